/** The part of a worker that is the same for every language. `sandbox.html` keeps the worker in. */
import type { Files, FromRunner, Interpreter, Terminal, ToRunner } from "./protocol";

/** As for the command. */
const MOST_OUTPUT = 4 << 20;
/** So many writes are each sent at once. Later ones go in batches, lest they swamp the page. */
const PROMPT_WRITES = 2000;
const BATCH_MS = 50;

function terminalFor(send: (message: FromRunner) => void): Terminal {
  let unsent = { output: "", errors: "" };
  let [writes, printed, sentAt, hasEnded] = [0, 0, 0, false];
  const flush = (): void => {
    send(unsent);
    [unsent, sentAt] = [{ output: "", errors: "" }, Date.now()];
  };
  const write = (stream: "output" | "errors", text: string): void => {
    if (hasEnded) return;
    unsent[stream] += text;
    if (++writes <= PROMPT_WRITES || Date.now() - sentAt > BATCH_MS) flush();
  };
  const end: Terminal["end"] = (ending, canServeAgain = false) => {
    if (hasEnded) return;
    hasEnded = true;
    flush();
    send({ ending, canServeAgain });
  };
  return {
    end,
    print(text) {
      write("output", text);
      if ((printed += text.length) > MOST_OUTPUT) end("flooded");
    },
    complain: (text) => write("errors", text),
  };
}

/** Starts the interpreter when its files come, and then runs each program that the page sends. */
export function serve(start: (files: Files) => Interpreter | Promise<Interpreter>): void {
  const listen = (port: MessagePort): void => {
    const send = (message: FromRunner): void => port.postMessage(message);
    let run: Interpreter;
    port.onmessage = async ({ data }: MessageEvent<ToRunner>) => {
      try {
        if ("code" in data) {
          run(data.code, data.input, terminalFor(send));
        } else {
          run = await start(data.files);
          send("ready");
        }
      } catch (error) {
        send({ broken: String(error) });
      }
    };
  };
  addEventListener("message", ({ ports }) => ports.forEach(listen), { once: true });
}

/** Whether an error is the browser's way of saying that its stack is used up. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/.test(error.message);
}
