/**
 * The workers, and the calls that wait for one.
 *
 * A running search cannot hear a message, and shared memory needs headers that a static host may
 * not send. So a call is aborted by ending its worker.
 */
import { moduleOf, startThread, type Thread, workerScript } from "./host.js";
import type { Progress, Request, Response } from "./programs.js";

/** How long an aborted call may take to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 100;
const MOST_WORKERS = 4;

export interface ToWorker {
  module: object;
  request: Request;
}

export type FromWorker = Response | { progress: Progress } | { crash: string };

/** How a caller follows and ends a search. */
export interface Watching {
  /** Aborting it ends the search, and the call rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears of each better bound. */
  onProgress?: (progress: Progress) => void;
}

interface Job extends Watching {
  message: ToWorker;
  script: string | URL;
  resolve(response: Response): void;
  reject(error: unknown): void;
}

const waiting: Job[] = [];
const runners = new Set<Runner>();

class Runner {
  job: Job | null = null;
  private readonly thread: Thread;

  constructor(script: string | URL) {
    this.thread = startThread(
      script,
      (data: FromWorker) => this.receive(data),
      (error) => this.end(error),
    );
  }

  take(job: Job): void {
    this.job = job;
    this.thread.setIdle(false);
    this.thread.send(job.message);
  }

  end(reason: unknown): void {
    this.thread.end();
    runners.delete(this);
    this.job?.reject(reason);
    this.job = null;
    advance();
  }

  private receive(data: FromWorker): void {
    if ("crash" in data) {
      this.end(
        new WebAssembly.RuntimeError(`gridmend stopped, perhaps for lack of memory: ${data.crash}`),
      );
    } else if ("progress" in data) {
      if (!this.job?.signal?.aborted) this.job?.onProgress?.(data.progress);
    } else {
      this.job?.resolve(data);
      this.job = null;
      this.thread.setIdle(true);
      advance();
    }
  }
}

function advance(): void {
  for (let job = waiting[0]; job; job = waiting[0]) {
    const idle = [...runners].find((runner) => !runner.job);
    if (!idle && runners.size >= MOST_WORKERS) return;
    waiting.shift();
    try {
      const runner = idle ?? new Runner(job.script);
      runners.add(runner);
      runner.take(job);
    } catch (error) {
      job.reject(error);
    }
  }
}

function abandon(job: Job): void {
  job.reject(job.signal?.reason);
  if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
  setTimeout(() => [...runners].find((runner) => runner.job === job)?.end(null), GRACE_MS);
}

export async function runInWorker(
  request: Request,
  { signal, onProgress }: Watching,
): Promise<Response> {
  const [module, script] = await Promise.all([moduleOf(request.program), workerScript()]);
  signal?.throwIfAborted();
  let onAbort = (): void => undefined;
  try {
    return await new Promise((resolve, reject) => {
      const job = { message: { module, request }, script, signal, onProgress, resolve, reject };
      signal?.addEventListener("abort", (onAbort = () => abandon(job)));
      waiting.push(job);
      advance();
    });
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}
