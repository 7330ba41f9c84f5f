import { computed, type ReadonlySignal, signal, type Signal } from "@preact/signals";

const MOST_STEPS = 2000;
/** Large boards keep fewer steps, so that the history stays within about 100 MB. */
const MOST_CELLS = 20_000_000;

interface Timeline<T> {
  readonly past: readonly T[];
  readonly present: T;
  readonly future: readonly T[];
}

/** A value with undo and redo. Changes may wait for the core, and still happen in order. */
export class History<T extends object> {
  readonly present: ReadonlySignal<T> = computed(() => this.timeline.value.present);
  readonly canUndo = computed(() => this.timeline.value.past.length > 0);
  readonly canRedo = computed(() => this.timeline.value.future.length > 0);
  private readonly timeline: Signal<Timeline<T>>;
  private queue: Promise<unknown> = Promise.resolve();
  private gesture: { id: object; before: Timeline<T> } | null = null;

  constructor(
    first: T,
    private readonly cellsOf: (value: T) => number,
  ) {
    this.timeline = signal({ past: [], present: first, future: [] });
  }

  /**
   * Makes one step. Changes with the same `gesture`, such as those of a drag, each start from the
   * value before the first of them, and are undone together.
   */
  change(next: (value: T) => T | Promise<T>, gesture: object = {}): Promise<void> {
    return this.inOrder(async () => {
      if (this.gesture?.id !== gesture) this.gesture = { id: gesture, before: this.timeline.value };
      const { before } = this.gesture;
      const present = await next(before.present);
      const steps = Math.min(MOST_STEPS, Math.ceil(MOST_CELLS / this.cellsOf(present)));
      const past = [...before.past, before.present].slice(-steps);
      this.timeline.value = present === before.present ? before : { past, present, future: [] };
    });
  }

  /** Begins anew, with nothing to undo. */
  reset(present: T): Promise<void> {
    return this.travel(() => ({ past: [], present, future: [] }));
  }

  undo(): Promise<void> {
    return this.travel(({ past, present, future }) => {
      const last = past.at(-1);
      return last && { past: past.slice(0, -1), present: last, future: [present, ...future] };
    });
  }

  redo(): Promise<void> {
    return this.travel(
      ({ past, present, future: [next, ...future] }) =>
        next && { past: [...past, present], present: next, future },
    );
  }

  private travel(move: (from: Timeline<T>) => Timeline<T> | undefined): Promise<void> {
    return this.inOrder(() => {
      this.gesture = null;
      this.timeline.value = move(this.timeline.value) ?? this.timeline.value;
    });
  }

  private inOrder(task: () => void | Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
