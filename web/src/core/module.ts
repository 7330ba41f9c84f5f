import mender from "../../generated/mender_bg.wasm";
import reader from "../../generated/reader_bg.wasm";
import solver from "../../generated/solver_bg.wasm";
import writer from "../../generated/writer_bg.wasm";
import { failure } from "./failure";

const ADDRESSES = { solver, mender, reader, writer };

export type Part = keyof typeof ADDRESSES;

const compiled: Partial<Record<Part, Promise<WebAssembly.Module>>> = {};

/** A part of the core, fetched and compiled once for all workers, so that replacing one is cheap. */
export function moduleOf(part: Part): Promise<WebAssembly.Module> {
  return (compiled[part] ??= compile(part).catch(() => {
    compiled[part] = undefined;
    throw failure("load");
  }));
}

/** Not `compileStreaming`, which fails on a host that does not know the file's media type. */
async function compile(part: Part): Promise<WebAssembly.Module> {
  const response = await fetch(new URL(ADDRESSES[part], import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer());
}
