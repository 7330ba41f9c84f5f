/** Runs programs in a worker inside a frame that has no origin, and so no storage, and no network. */
import type { Ran } from "gridmend";
import { addressOf } from "../core/files";
import { failure } from "../core/problem";
import {
  type BrowserLimit,
  type FromRunner,
  PYTHON_FILES,
  type ScriptLanguage,
  type ToRunner,
} from "./runner/protocol";

const START_SECONDS = 120;
/** The end of standard error is kept, as by the command. */
const MOST_ERRORS = 1 << 14;

const FILES_OF = { python: PYTHON_FILES, javascript: [] };

const fetched = new Map<string, ArrayBuffer>();

export async function fileOf(name: string): Promise<ArrayBuffer> {
  const known = fetched.get(name);
  if (known) return known;
  const response = await fetch(addressOf(name));
  if (!response.ok) throw failure("load");
  const bytes = await response.arrayBuffer();
  fetched.set(name, bytes);
  return bytes;
}

let frame: Promise<HTMLIFrameElement> | null = null;
/** A worker that is fit for another run. */
let idle: { language: ScriptLanguage; port: MessagePort } | null = null;

function openFrame(): Promise<HTMLIFrameElement> {
  return new Promise((resolve) => {
    const element = Object.assign(document.createElement("iframe"), {
      hidden: true,
      src: "sandbox.html",
    });
    element.sandbox.add("allow-scripts");
    element.onload = () => resolve(element);
    document.body.append(element);
  });
}

/** Ends the worker, and starts another if its text is given. */
async function replaceWorker(text: string | null, ports: MessagePort[] = []): Promise<void> {
  idle = null;
  (await (frame ??= openFrame())).contentWindow?.postMessage(text, "*", ports);
}

type Printed = Extract<FromRunner, { output: string }>;

/** Gives the worker's answer, or `null` if none comes in time. */
function ask(
  port: MessagePort,
  message: ToRunner,
  seconds: number,
  signal: AbortSignal,
  onPrint?: (printed: Printed) => void,
): Promise<Exclude<FromRunner, Printed> | null> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const onAbort = (): void => {
      settle(null);
      void replaceWorker(null);
    };
    const timer = setTimeout(settle, seconds * 1000, null);
    function settle(answer: Exclude<FromRunner, Printed> | null): void {
      clearTimeout(timer);
      port.onmessage = null;
      signal.removeEventListener("abort", onAbort);
      if (signal.aborted) reject(signal.reason as Error);
      else resolve(answer);
    }
    signal.addEventListener("abort", onAbort);
    port.onmessage = ({ data }: MessageEvent<FromRunner>) => {
      if (data !== "ready" && "output" in data) onPrint?.(data);
      else settle(data);
    };
    port.postMessage(message);
  });
}

/** Gets a worker ready, which for Python may take a download and some seconds. */
export async function prepare(language: ScriptLanguage, signal: AbortSignal): Promise<MessagePort> {
  if (idle?.language === language) return idle.port;
  // A frame does not say that it failed to load, so its file is asked for first.
  const [worker] = await Promise.all([fileOf(`${language}.js`), fileOf("sandbox.html")]);
  const named = FILES_OF[language].map(async (name) => [name, await fileOf(name)] as const);
  const files = Object.fromEntries(await Promise.all(named));
  signal.throwIfAborted();
  const { port1: port, port2 } = new MessageChannel();
  await replaceWorker(new TextDecoder().decode(worker), [port2]);
  if ((await ask(port, { files }, START_SECONDS, signal)) !== "ready") {
    (await frame)?.remove();
    frame = null;
    throw failure("load");
  }
  idle = { language, port };
  return port;
}

export interface Program {
  readonly language: ScriptLanguage;
  readonly code: string;
}

/** What a program did with one input. */
export type Outcome = Omit<Ran, "ending"> & { ending: Ran["ending"] | BrowserLimit };

/** Half of a pair of surrogates is no text, and the judge would refuse it. */
export function wellFormed(text: string): string {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}

export async function run(
  { language, code }: Program,
  input: string,
  limit: number,
  signal: AbortSignal,
): Promise<Outcome> {
  const port = await prepare(language, signal);
  const start = performance.now();
  let [output, errors] = ["", ""];
  const answer = await ask(port, { code, input }, limit, signal, (printed) => {
    output += printed.output;
    errors = (errors + printed.errors).slice(-MOST_ERRORS);
  });
  const seconds = (performance.now() - start) / 1000;
  const ended = answer !== "ready" && answer && "ending" in answer ? answer : null;
  if (!ended?.canServeAgain) await replaceWorker(null);
  if (answer && !ended) throw failure("crash");
  const ending = ended?.ending ?? "out_of_time";
  return { ending, output: wellFormed(output), errors: wellFormed(errors), seconds };
}
