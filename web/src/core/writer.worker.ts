import { call, initSync } from "../../generated/writer";
import { serveCalls } from "./worker";

serveCalls(initSync, call);
