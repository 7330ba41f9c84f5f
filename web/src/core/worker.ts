/** Runs a part of the core off the page's thread, one call after another. */
import type { FromWorker, ToWorker } from "./types";

function send(message: FromWorker): void {
  postMessage(message);
}

/** The binding calls this by name, whenever a search raises its bound. */
function reportBound(lowerBound: number): void {
  send({ progress: { lowerBound } });
}

export function serveCalls(
  start: (from: { module: WebAssembly.Module }) => unknown,
  call: (name: string, request: string) => string,
): void {
  Object.assign(globalThis, { reportBound });
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
    try {
      if ("module" in data) start(data);
      else send(JSON.parse(call(data.name, JSON.stringify(data.request))) as FromWorker);
    } catch (error) {
      send({ crash: String(error) });
    }
  });
}
