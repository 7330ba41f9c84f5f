/** Runs a part of the core off the page's thread, one call after another. */
import type { FromWorker, ToWorker } from "./types";

function send(message: FromWorker): void {
  postMessage(message);
}

/** The binding calls this by name, whenever a search raises its bound. */
function reportBound(lowerBound: number): void {
  send({ progress: { lowerBound } });
}

/** Keeps the duration of the latest call of each name, for a profiler or the benchmark to read. */
function measured(name: string, call: () => string): string {
  const start = performance.now();
  const reply = call();
  performance.clearMeasures(name);
  performance.measure(name, { start });
  return reply;
}

export function serveCalls(
  start: (from: { module: WebAssembly.Module }) => unknown,
  call: (name: string, request: string) => string,
): void {
  Object.assign(globalThis, { reportBound });
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
    try {
      if ("module" in data) {
        start(data);
        return;
      }
      const reply = measured(data.name, () => call(data.name, JSON.stringify(data.request)));
      send(JSON.parse(reply) as FromWorker);
    } catch (error) {
      send({ crash: String(error) });
    }
  });
}
