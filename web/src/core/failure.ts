import type { Code } from "../words";
import type { Message } from "./types";

/** A call that gave no reply, with what to tell the user. */
export class Failure extends Error {
  constructor(readonly detail: Message) {
    super(detail.code);
  }
}

/** A call that was cancelled, or replaced by a later one. There is nothing to tell. */
export class Cancelled extends Error {}

export function failure(code: Code, ...values: string[]): Failure {
  return new Failure({ code, values });
}

export function messageOf(error: unknown): Message {
  return (error instanceof Failure ? error : failure("crash", String(error))).detail;
}
