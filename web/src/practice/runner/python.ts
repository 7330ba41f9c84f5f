/**
 * Runs Python with Pyodide. Starting it takes seconds, so one interpreter serves many runs, and after
 * each its whole memory and its files are put back as they were.
 */
import type { loadPyodide } from "pyodide";
import judge from "./judge.py";
import type { Ending, Files, Interpreter, Terminal } from "./protocol";
import { isStackOverflow, serve } from "./serve";

const HOME = "/home/pyodide";

/** The parts of Emscripten's module that are used. A raw call leaves no object on the JavaScript side. */
interface Raw {
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  FS: {
    streams: (object | null)[];
    open(path: string, flags: string): void;
    close(stream: object): void;
    writeFile(path: string, text: string): void;
    readFile(path: string, how: { encoding: "utf8" }): string;
    readdir(path: string): string[];
    lstat(path: string): { mode: number };
    isDir(mode: number): boolean;
    rmdir(path: string): void;
    unlink(path: string): void;
    chdir(path: string): void;
  };
}

declare function importScripts(address: string): void;

function load(files: Files): ReturnType<typeof loadPyodide> {
  for (const name of ["pyodide.js", "pyodide.asm.js"]) {
    importScripts(URL.createObjectURL(new Blob([files[name] ?? ""], { type: "text/javascript" })));
  }
  const fetch = (address: unknown): Promise<Response> => {
    const file = files[String(address).split("/").at(-1) ?? ""];
    const headers = { "content-type": "application/wasm" };
    return Promise.resolve(new Response(file, { headers, status: file ? 200 : 404 }));
  };
  const host = Object.assign(globalThis, { fetch }) as unknown as {
    loadPyodide: typeof loadPyodide;
  };
  return host.loadPyodide({ indexURL: "https://python.invalid/", jsglobals: {} });
}

function empty(files: Raw["FS"], folder: string): void {
  for (const name of files.readdir(folder).filter((name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    if (files.isDir(files.lstat(path).mode)) {
      empty(files, path);
      files.rmdir(path);
    } else {
      files.unlink(path);
    }
  }
}

/** The input is a true file, since programs ask for its size. */
function prepareFiles(files: Raw["FS"], code: string, input: string): void {
  for (const stream of files.streams) if (stream) files.close(stream);
  files.chdir(HOME);
  for (const folder of [HOME, "/tmp"]) empty(files, folder);
  files.writeFile("main.py", code);
  files.writeFile("/tmp/input", input);
  files.open("/tmp/input", "r");
  files.open("/dev/stdout", "w");
  files.open("/dev/stderr", "w");
}

function writer(put: Terminal["print"]): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      put(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

async function startPython(files: Files): Promise<Interpreter> {
  const python = await load(files);
  python.runPython(judge);
  const raw = (python as unknown as { _module: Raw })._module;
  const call = raw.stringToNewUTF8("judge()");
  const memory = raw.HEAPU8.slice();
  return (code, input, { print, complain, end }) => {
    python.setStdout(writer(print));
    python.setStderr(writer(complain));
    prepareFiles(raw.FS, code, input);
    try {
      raw._PyRun_SimpleString(call);
      const ending = JSON.parse(raw.FS.readFile("/tmp/ending", { encoding: "utf8" })) as Ending;
      raw.HEAPU8.set(memory);
      end(ending, true);
    } catch (error) {
      // It left by `os._exit`, or ran out of the browser's stack. The interpreter is lost.
      const { status } = error as { status?: number };
      if (isStackOverflow(error)) end({ lacks: "stack" });
      else if (status !== undefined) end(status === 0 ? "finished" : "threw");
      else throw error;
    }
  };
}

serve(startPython);
