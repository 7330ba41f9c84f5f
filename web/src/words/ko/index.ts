export * from "./common";
export { lights } from "./lights";
export { messages } from "./messages";
export { pipes } from "./pipes";
