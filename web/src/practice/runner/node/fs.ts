/** Node's `fs` over the only files that a judge gives a program: its three standard streams. */
import { Buffer } from "buffer";
import path from "path";
import process from "process";
import { streamOf } from "./process";

type Options = BufferEncoding | { encoding?: BufferEncoding | null } | undefined;

const FILES = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/** The working folder is the root, so `./dev/stdin` is standard input, as on Baekjoon. */
function find(file: unknown): number {
  return typeof file === "number" ? file : FILES.indexOf(path.resolve(String(file)));
}

function open(file: unknown): number {
  if (FILES[find(file)]) return find(file);
  const error = new Error(`ENOENT: no such file or directory, open '${String(file)}'`);
  throw Object.assign(error, { code: "ENOENT" });
}

function encodingOf(options: Options): BufferEncoding | null | undefined {
  return typeof options === "string" ? options : options?.encoding;
}

function write(file: unknown, data: string | Uint8Array): number {
  (open(file) === 1 ? process.stdout : process.stderr).write(data);
  return Buffer.byteLength(data);
}

/** Gives the module, and the stream that is `process.stdin`. */
export function fileSystem(input: string): {
  fs: object;
  promises: object;
  stdin: ReturnType<typeof streamOf>;
} {
  const bytes = Buffer.from(input);
  let position = 0;
  const take = (most: number): Buffer => {
    const piece = bytes.subarray(position, position + most);
    position += piece.length;
    return piece;
  };
  const readFileSync = (file: unknown, options?: Options): string | Buffer => {
    open(file);
    // Opening the input by its name reads it from the start.
    const [all, encoding] = [file === 0 ? take(bytes.length) : bytes, encodingOf(options)];
    return encoding ? all.toString(encoding) : all;
  };
  const readFile = (file: unknown, options?: Options): Promise<string | Buffer> =>
    new Promise((resolve) => resolve(readFileSync(file, options)));
  const stat = (file: unknown): object => ({ size: open(file) === 0 ? bytes.length : 0 });
  const promises = { readFile };
  const fs = {
    promises,
    readFileSync,
    readFile(file: unknown, ...rest: unknown[]): void {
      const done = rest.pop() as (error: unknown, data?: unknown) => void;
      readFile(file, rest[0] as Options).then((data) => done(null, data), done);
    },
    readSync(_: number, into: Uint8Array, offset = 0, length = into.length - offset): number {
      const piece = take(length);
      into.set(piece, offset);
      return piece.length;
    },
    createReadStream(file: unknown, options?: Options & { fd?: number }): object {
      open(options?.fd ?? file);
      const encoding = encodingOf(options);
      return encoding ? streamOf(take).setEncoding(encoding) : streamOf(take);
    },
    existsSync: (file: unknown) => find(file) >= 0,
    openSync: open,
    closeSync: () => undefined,
    statSync: stat,
    fstatSync: stat,
    writeSync: (
      file: number,
      data: string | Uint8Array,
      offset = 0,
      length = data.length - offset,
    ) => write(file, typeof data === "string" ? data : data.subarray(offset, offset + length)),
    writeFileSync: write,
    appendFileSync: write,
  };
  return { fs, promises, stdin: streamOf(take) };
}
