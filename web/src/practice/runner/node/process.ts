/** Node's `process` and timers. Some ports read the global `process` as they load, so this is first. */
import { EventEmitter } from "events";
import process from "process";
import { Readable, Writable } from "stream";
import type { Terminal } from "../protocol";

Object.assign(globalThis, { process, global: globalThis });

type Work = (...values: unknown[]) => unknown;

/** Node reads a file in pieces of this size, and a program that expects only one fails there too. */
const CHUNK_BYTES = 64 << 10;

/** Runs work in a later task, without the 4 ms that a browser adds to nested timeouts. */
function soon(work: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    work();
  };
  port2.postMessage(null);
}

/** Replaces the timers by ones that call `whenIdle` once none is left, which is when Node exits. */
function installTimers(whenIdle: () => void): void {
  const [wait, pending] = [setTimeout, new Set<object>()];
  const checkIdle = (): void => soon(() => pending.size === 0 && whenIdle());
  const start = (work: () => unknown, delay: number | null, repeats: boolean): object => {
    const timer = {};
    const schedule = (): unknown => (delay === null ? soon(fire) : wait(fire, delay));
    const fire = (): void => {
      if (!pending.has(timer)) return;
      if (repeats) schedule();
      else pending.delete(timer);
      work();
      checkIdle();
    };
    pending.add(timer);
    schedule();
    return timer;
  };
  const clear = (timer: object): void => void pending.delete(timer);
  Object.assign(globalThis, {
    setTimeout: (work: Work, delay = 0, ...values: unknown[]) =>
      start(() => work(...values), delay, false),
    setInterval: (work: Work, delay = 0, ...values: unknown[]) =>
      start(() => work(...values), delay, true),
    setImmediate: (work: Work, ...values: unknown[]) => start(() => work(...values), null, false),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  });
  checkIdle();
}

/** A stream of what `take` gives, which is an empty piece at the end. */
export function streamOf(take: (most: number) => Uint8Array): Readable {
  return new Readable({
    read() {
      setImmediate(() => {
        const piece = take(CHUNK_BYTES);
        this.push(piece.length > 0 ? piece : null);
      });
    },
  });
}

function writerOf(fd: number, put: (text: string) => void): Writable {
  const decoder = new TextDecoder();
  const stream = new Writable({
    decodeStrings: false,
    write(chunk: string | Uint8Array, _, done) {
      put(typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true }));
      done();
    },
  });
  return Object.assign(stream, { fd });
}

function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
  const passed = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(passed / 1e9), passed % 1e9];
}

/** Completes the port of `process`, which has no streams, no events and no exit. */
export function installProcess(stdin: Readable, { print, complain, end }: Terminal): void {
  let isExiting = false;
  const finish = (code = Number(process.exitCode ?? 0)): void => {
    if (!isExiting) {
      isExiting = true;
      process.emit("exit", code);
    }
    end(code === 0 ? "finished" : "threw");
  };
  Object.assign(process, EventEmitter.prototype, {
    platform: "linux",
    argv: ["node", "/main.js"],
    stdin: Object.assign(stdin, { fd: 0 }),
    stdout: writerOf(1, print),
    stderr: writerOf(2, complain),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(Math.round(performance.now() * 1e6)) }),
    nextTick: (work: Work, ...values: unknown[]) => queueMicrotask(() => work(...values)),
    exit(code?: number): never {
      finish(code);
      throw new Error("The program has exited.");
    },
  });
  installTimers(finish);
}
