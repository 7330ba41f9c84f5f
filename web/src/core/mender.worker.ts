import { call, initSync } from "../../generated/mender";
import { serveCalls } from "./worker";

serveCalls(initSync, call);
