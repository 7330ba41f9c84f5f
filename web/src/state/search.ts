import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Progress, Settings } from "gridmend";
import { isCancelled, type Problem, problemOf } from "../core/problem";

/**
 * Cancelling loses the round that is running, so a search is a few rounds of growing length, and
 * the best answer of the finished ones is always at hand.
 */
const ROUNDS_SECONDS = [1, 5, 30];
const LONGER_SECONDS = [60, 600];
const ASIDE_SECONDS = 5;
/** The last answer stays up this long, so that a quick search does not make the page flicker. */
const LINGER_MS = 150;

export interface SearchState<Puzzle, Answer> {
  readonly puzzle: Puzzle;
  readonly phase: "searching" | "finished" | "stopped";
  readonly answer: Answer | null;
  /** The highest bound that was reported, which may be newer than the answer's. */
  readonly lowerBound: number;
  readonly failure?: Problem;
}

export interface Solver<Puzzle, Answer> {
  solve(puzzle: Puzzle, known: Answer | undefined, settings: Settings): Promise<Answer>;
  isFinal(answer: Answer): boolean;
}

/** Keeps an answer current for whatever puzzle is on the page. */
export class Search<Puzzle extends object, Answer> {
  readonly state = signal<SearchState<Puzzle, Answer> | null>(null);
  /** The state, unless it lingers from another puzzle. */
  readonly current = computed(() =>
    this.state.value?.puzzle === this.puzzle.value ? this.state.value : null,
  );
  /** The best answer so far for each puzzle, so that undo needs no new search. */
  readonly known = new WeakMap<Puzzle, Answer>();
  private latest: SearchState<Puzzle, Answer> | null = null;
  private running = new AbortController();
  private linger: ReturnType<typeof setTimeout> | undefined;

  /** It rests while `puzzle` is `null`. */
  constructor(
    private readonly puzzle: ReadonlySignal<Puzzle | null>,
    private readonly solver: Solver<Puzzle, Answer>,
  ) {
    effect(() => {
      const next = puzzle.value;
      untracked(() => this.begin(next));
    });
  }

  cancel(): void {
    this.running.abort();
    if (this.latest?.phase === "searching") this.show({ phase: "stopped" });
  }

  searchLonger(): void {
    if (this.latest?.phase !== "stopped") return;
    this.show({ phase: "searching" });
    void this.run(this.latest.puzzle, LONGER_SECONDS);
  }

  /** The best answer so far for a puzzle that need not be on the board, or that of a short search. */
  async answerFor(puzzle: Puzzle): Promise<Answer> {
    const answer =
      this.known.get(puzzle) ??
      (await this.solver.solve(puzzle, undefined, { time_limit: ASIDE_SECONDS }));
    if (!this.known.has(puzzle)) this.known.set(puzzle, answer);
    return answer;
  }

  private begin(puzzle: Puzzle | null): void {
    this.running.abort();
    clearTimeout(this.linger);
    if (!puzzle) {
      this.latest = this.state.value = null;
      return;
    }
    const answer = this.known.get(puzzle) ?? null;
    this.latest = { puzzle, phase: "searching", answer, lowerBound: 0 };
    if (answer && this.solver.isFinal(answer)) {
      this.show({ phase: "finished" });
      return;
    }
    this.linger = setTimeout(() => this.show({}), LINGER_MS);
    void this.run(puzzle, ROUNDS_SECONDS);
  }

  private async run(puzzle: Puzzle, rounds: readonly number[]): Promise<void> {
    const { signal } = (this.running = new AbortController());
    const onProgress = (progress: Progress): void => this.raise(progress);
    try {
      for (const time_limit of rounds) {
        const start = performance.now();
        const answer = await this.solver.solve(puzzle, this.known.get(puzzle), {
          time_limit,
          signal,
          onProgress,
        });
        performance.clearMeasures("search");
        performance.measure("search", { start });
        this.known.set(puzzle, answer);
        if (signal.aborted) return;
        const final = this.solver.isFinal(answer);
        this.show({ answer, phase: final ? "finished" : "searching" });
        if (final) return;
      }
      this.show({ phase: "stopped" });
    } catch (error) {
      if (isCancelled(error) || this.latest?.puzzle !== puzzle) return;
      // A longer round may fail, as for memory, after a shorter one gave an answer.
      this.show(
        this.latest.answer
          ? { phase: "stopped" }
          : { phase: "finished", failure: problemOf(error) },
      );
    }
  }

  private raise({ lower_bound: lowerBound }: Progress): void {
    if (!this.latest || lowerBound <= this.latest.lowerBound) return;
    this.latest = { ...this.latest, lowerBound };
    if (this.state.peek()?.puzzle === this.latest.puzzle) this.show({});
  }

  private show(change: Partial<SearchState<Puzzle, Answer>>): void {
    clearTimeout(this.linger);
    this.latest &&= { ...this.latest, ...change };
    this.state.value = this.latest;
  }
}
