import { Cancelled, Failure, failure } from "./failure";
import { moduleOf, type Part } from "./module";
import type { Calls, FromWorker, Progress, Reply, Request, ToWorker } from "./types";

/** How long a replaced call may take to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 100;

interface Job {
  message: ToWorker;
  resolve(reply: unknown): void;
  reject(error: unknown): void;
  onProgress?: (progress: Progress) => void;
}

/**
 * A worker and the calls that wait for it.
 *
 * A running search cannot hear a message, and shared memory needs headers that a static host may
 * not send. So a call is cancelled by ending its worker.
 */
export class Lane {
  private worker: Worker | null = null;
  private running: Job | null = null;
  private waiting: Job[] = [];

  constructor(private readonly part: Part = "solver") {}

  /** Runs a call after those before it. */
  call<Name extends keyof Calls>(
    name: Name,
    request: Request<Name>,
    onProgress?: (progress: Progress) => void,
  ): Promise<Reply<Name>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ message: { name, request }, resolve, reject, onProgress });
      this.advance();
    });
  }

  /** Rejects every unfinished call with {@link Cancelled}. */
  cancel(): void {
    for (const job of this.waiting.splice(0)) job.reject(new Cancelled());
    const job = this.running;
    if (!job) return;
    job.reject(new Cancelled());
    job.onProgress = undefined;
    setTimeout(() => {
      if (this.running === job) this.discardWorker(new Cancelled());
    }, GRACE_MS);
  }

  private advance(): void {
    const job = this.running ? undefined : this.waiting.shift();
    if (!job) return;
    this.running = job;
    moduleOf(this.part)
      .then((module) => {
        if (this.running === job) (this.worker ??= this.spawn(module)).postMessage(job.message);
      })
      .catch((error: unknown) => {
        if (this.running === job) this.discardWorker(error);
      });
  }

  private spawn(module: WebAssembly.Module): Worker {
    const worker = new Worker(new URL(WORKER_FILES[this.part], import.meta.url), {
      type: "module",
    });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker === this.worker) this.receive(data);
    };
    worker.onerror = () => {
      if (worker === this.worker) this.discardWorker(failure("load"));
    };
    worker.postMessage({ module } satisfies ToWorker);
    return worker;
  }

  private receive(data: FromWorker): void {
    if ("progress" in data) {
      this.running?.onProgress?.(data.progress);
    } else if ("crash" in data) {
      this.discardWorker(failure("crash", data.crash));
    } else {
      if ("reply" in data) this.running?.resolve(data.reply);
      else this.running?.reject(new Failure(data.refusal));
      this.running = null;
      this.advance();
    }
  }

  private discardWorker(reason: unknown): void {
    this.worker?.terminate();
    this.worker = null;
    this.running?.reject(reason);
    this.running = null;
    this.advance();
  }
}

/** For calls that take moments, such as a press. No search ever runs here. */
export const quick = new Lane();

/** For `readBoard`, `readWiring` and `readPlan`, which no other lane knows. */
export const reader = new Lane("reader");

/** For `exportLights` and `exportPipes`, likewise. */
export const writer = new Lane("writer");
