import { call, initSync } from "../../generated/reader";
import { serveCalls } from "./worker";

serveCalls(initSync, call);
