import { call, initSync } from "../../generated/solver";
import { serveCalls } from "./worker";

serveCalls(initSync, call);
