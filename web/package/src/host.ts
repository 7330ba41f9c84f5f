/** What differs between Node.js and a browser: how files are read, and how threads are started. */
import type { Program } from "./programs.js";

/** Node's own modules are asked for by name, so that a bundler finds nothing to resolve. @internal */
export const node: NodeJS.Process["getBuiltinModule"] | undefined = (
  globalThis as { process?: Partial<NodeJS.Process> }
).process?.getBuiltinModule;

/** A file that the package fetches when it first needs it. */
export type FileName = `${Program}.wasm` | "worker.js";

/** Each is spelled out, since that is the form in which a bundler finds and copies a file. */
const BESIDE: Record<FileName, () => URL> = {
  "worker.js": () => new URL("./worker.js", import.meta.url),
  "lights.wasm": () => new URL("./lights.wasm", import.meta.url),
  "studio.wasm": () => new URL("./studio.wasm", import.meta.url),
  "pipes.wasm": () => new URL("./pipes.wasm", import.meta.url),
  "png.wasm": () => new URL("./png.wasm", import.meta.url),
  "reader.wasm": () => new URL("./reader.wasm", import.meta.url),
  "words.wasm": () => new URL("./words.wasm", import.meta.url),
  "screenshot.wasm": () => new URL("./screenshot.wasm", import.meta.url),
  "decoder.wasm": () => new URL("./decoder.wasm", import.meta.url),
};

let locate: ((file: FileName) => string | URL) | undefined;

/** Says where the package's files are served, if that is not beside its module. Call it first. */
export function locateFiles(addressOf: (file: FileName) => string | URL): void {
  locate = addressOf;
}

const compiled = new Map<Program, WebAssembly.Module>();
const fetching = new Map<Program, Promise<WebAssembly.Module>>();

function placeOf(file: FileName): string | URL {
  return locate?.(file) ?? BESIDE[file]();
}

/** Vite's development server moves the module away from its files, so it is asked where they are. */
async function addressOf(file: FileName): Promise<string | URL> {
  // Vite defines this only where it is spelled out.
  const env = (import.meta as { env?: { DEV?: boolean; BASE_URL?: string } }).env;
  if (locate || node || !env?.DEV || !env.BASE_URL) return placeOf(file);
  const question = `${env.BASE_URL}@id/gridmend/dist/${file}?url`;
  return import(/* @vite-ignore */ /* webpackIgnore: true */ question).then(
    (answer: { default: string }) => answer.default,
    // A copy that is not installed under its name has not been moved.
    () => placeOf(file),
  );
}

/** A program that is at hand without waiting, as any is in Node. */
export function moduleAtHand(program: Program): WebAssembly.Module | undefined {
  if (node && !compiled.has(program)) {
    compiled.set(
      program,
      new WebAssembly.Module(node("node:fs").readFileSync(placeOf(`${program}.wasm`))),
    );
  }
  return compiled.get(program);
}

/** A program, compiled once for all threads, so that replacing a worker is cheap. */
export async function moduleOf(program: Program): Promise<WebAssembly.Module> {
  const known = moduleAtHand(program) ?? fetching.get(program);
  if (known) return known;
  const coming = fetched(program).finally(() => fetching.delete(program));
  fetching.set(program, coming);
  return coming;
}

/** Not by `compileStreaming`, which fails on a host that does not know the file's media type. */
async function fetched(program: Program): Promise<WebAssembly.Module> {
  const response = await fetch(await addressOf(`${program}.wasm`));
  if (!response.ok) throw new Error(`gridmend could not load ${response.url}: ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  compiled.set(program, module);
  return module;
}

/** A worker, on either host. */
export interface Thread {
  send(message: unknown): void;
  /** An idle thread does not keep Node running. */
  setIdle(isIdle: boolean): void;
  end(): void;
}

let script: string | URL | undefined;

/** Where workers start from. A browser starts none from another origin, but lets one import from there. */
export async function workerScript(): Promise<string | URL> {
  if (node) return placeOf("worker.js");
  if (script) return script;
  const base = "document" in globalThis ? document.baseURI : location.href;
  const address = new URL(await addressOf("worker.js"), base);
  const importer = new Blob([`import ${JSON.stringify(address)};`], { type: "text/javascript" });
  return (script ??= address.origin === location.origin ? address : URL.createObjectURL(importer));
}

export function startThread(
  address: string | URL,
  onMessage: (data: never) => void,
  onError: (error: Error) => void,
): Thread {
  if (node) {
    // The caller's own flags, such as --input-type, are not meant for it.
    const worker = new (node("node:worker_threads").Worker)(address, { execArgv: [] });
    worker.on("message", (data) => onMessage(data as never)).on("error", onError);
    return {
      send: (message) => worker.postMessage(message),
      setIdle: (isIdle) => (isIdle ? worker.unref() : worker.ref()),
      end: () => void worker.terminate(),
    };
  }
  const worker = new Worker(address, { type: "module" });
  worker.onmessage = ({ data }) => onMessage(data as never);
  worker.onerror = () =>
    onError(
      new Error(
        `gridmend could not start a worker from ${String(address)}. Check that the file is served, and that the page's Content-Security-Policy allows it.`,
      ),
    );
  return {
    send: (message) => worker.postMessage(message),
    setIdle: () => undefined,
    end: () => worker.terminate(),
  };
}
