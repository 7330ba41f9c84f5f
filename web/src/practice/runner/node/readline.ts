/** Node's `readline` for input that is no terminal. No port of it runs in a browser. */
import { EventEmitter } from "events";
import { Readable, type Writable } from "stream";
import { StringDecoder } from "string_decoder";

interface Streams {
  input: Readable;
  output?: Writable;
  prompt?: string;
}

class Interface extends EventEmitter {
  private answer: ((line: string) => void) | null = null;
  private unfinished = "";
  private isClosed = false;

  constructor(private readonly streams: Streams) {
    super();
    const decoder = new StringDecoder();
    streams.input.on("data", (chunk: Buffer | string) => {
      if (this.isClosed) return;
      const lines = (this.unfinished + decoder.write(chunk)).split(/\r?\n/);
      this.unfinished = lines.pop() ?? "";
      // As in Node, closing does not hold back the lines that came in the same piece.
      for (const line of lines) this.deliver(line);
    });
    streams.input.on("end", () => {
      if (this.unfinished && !this.isClosed) this.emit("line", this.unfinished);
      this.close();
    });
  }

  private deliver(line: string): void {
    const { answer } = this;
    this.answer = null;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  /** Without a callback it gives a promise, as in `readline/promises`. */
  question(query: string, answer?: (line: string) => void): Promise<string> {
    this.streams.output?.write(query);
    return new Promise((resolve) => (this.answer = answer ?? resolve));
  }

  setPrompt(prompt: string): void {
    this.streams.prompt = prompt;
  }

  prompt(): void {
    this.streams.output?.write(this.streams.prompt ?? "> ");
  }

  pause(): this {
    this.streams.input.pause();
    return this;
  }

  resume(): this {
    this.streams.input.resume();
    return this;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.pause().emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterator<string> {
    const lines = new Readable({ objectMode: true, read: () => undefined });
    this.on("line", (line) => lines.push(line)).on("close", () => lines.push(null));
    return lines[Symbol.asyncIterator]() as AsyncIterator<string>;
  }
}

export const readline = {
  createInterface: (given: Streams | Readable, output?: Writable): Interface =>
    new Interface("input" in given ? { ...given } : { input: given, output }),
};
