import { batch, computed, signal, type Signal } from "@preact/signals";
import { isEqual } from "../model/patch";
import { type Mode, newRound, type Position, type Round, type Rounds } from "../model/rounds";
import { advanced, begun, redone, undone } from "../model/timeline";

const MOST_STEPS = 2000;
/** Large boards keep fewer steps, so that a line of them stays within about 100 MB. */
const MOST_CELLS = 20_000_000;

type Change<Puzzle> = (puzzle: Puzzle) => Puzzle | Promise<Puzzle>;
type OpenPack<Puzzle> = Round<Puzzle>["pack"];

/** What a step leads to. Without a mode, the mode stays. */
interface State<Puzzle> {
  readonly rounds: Rounds<Puzzle>;
  readonly mode?: Mode;
}

/**
 * A tab's document: the puzzle, the moves made in it, the open pack, and undo for all of them.
 *
 * Edits and moves are undone apart, each in its own mode, and undoing an edit brings back the moves
 * that it ended. The opening of a puzzle can be undone in any mode.
 *
 * Changes may wait for the core, and still happen in order. Those with the same `gesture`, such as
 * a drag's, each start from the state before the first of them, and are undone together.
 */
export class Session<Puzzle extends object> {
  readonly mode = signal<Mode>("edit");
  readonly rounds: Signal<Rounds<Puzzle>>;
  readonly start = computed(() => this.rounds.value.present.start);
  readonly now = computed(() => this.rounds.value.present.play.present.now);
  readonly moves = computed(() => this.rounds.value.present.play.present.moves);
  readonly pack = computed(() => this.rounds.value.present.pack);
  /** The puzzle on the board. */
  readonly shown = computed(() => (this.mode.value === "edit" ? this.start : this.now).value);
  readonly canUndo = computed(() => back(this.rounds.value, this.mode.value) !== null);
  readonly canRedo = computed(() => forward(this.rounds.value, this.mode.value) !== null);
  private queue: Promise<unknown> = Promise.resolve();
  private gesture: { id: object; before: Rounds<Puzzle> } | null = null;

  /** `onChange` hears of each change as soon as it is asked for. */
  constructor(
    first: Puzzle,
    private readonly cellsOf: (puzzle: Puzzle) => number,
    private readonly onChange: () => void,
  ) {
    this.rounds = signal(begun(newRound(first)));
  }

  /** Changes the puzzle itself, and turns to the mode in which that can be undone. */
  edit(change: Change<Puzzle>, gesture?: object): Promise<void> {
    return this.step(async (rounds) => {
      const { start: before, pack } = rounds.present;
      const start = await change(before);
      const round = { ...newRound(start), pack };
      return { mode: "edit", rounds: isEqual(start, before) ? rounds : this.onTo(rounds, round) };
    }, gesture);
  }

  /**
   * Turns to a puzzle, and to another `pack` if one is given, or to none for `null`. A puzzle that
   * was here before comes back with its moves, unless they belong to another way through a pack.
   */
  open(puzzle: Puzzle, mode: Mode, pack?: OpenPack<Puzzle> | null): Promise<void> {
    return this.step((rounds) => {
      const { present } = rounds;
      const known = this.latest(
        (round) => (!pack || round.pack?.attempt === pack.attempt) && isEqual(round.start, puzzle),
      );
      const round = {
        ...(known ?? newRound(puzzle)),
        pack: pack === null ? undefined : (pack ?? present.pack),
        opened: { from: this.mode.value, to: mode },
      };
      const isHere = known === present && isEqual(round.pack, present.pack);
      return { mode, rounds: isHere ? rounds : this.onTo(rounds, round) };
    });
  }

  /** The present round if it passes a test, or else the latest that does. */
  latest(test: (round: Round<Puzzle>) => boolean): Round<Puzzle> | undefined {
    const { past, present, future } = this.rounds.value;
    return [...past, ...future, present].findLast(test);
  }

  /** Records progress in the open pack. That is no step of its own. */
  track(pack: OpenPack<Puzzle>): void {
    this.rounds.value = withRound(this.rounds.peek(), { pack });
  }

  move(change: Change<Puzzle>, gesture?: object): Promise<void> {
    return this.step(async (rounds) => {
      const position = rounds.present.play.present;
      const now = await change(position.now);
      const next = { now, moves: position.moves + 1 };
      return { rounds: now === position.now ? rounds : this.played(rounds, next) };
    }, gesture);
  }

  restart(): Promise<void> {
    return this.step((rounds) => ({
      rounds: this.played(rounds, { now: rounds.present.start, moves: 0 }),
    }));
  }

  /** Takes back the last step that `mode` can undo, which is the present mode unless one is given. */
  undo(mode?: Mode): Promise<void> {
    return this.step((rounds) => back(rounds, mode ?? this.mode.value) ?? { rounds });
  }

  redo(): Promise<void> {
    return this.step((rounds) => forward(rounds, this.mode.value) ?? { rounds });
  }

  private onTo(rounds: Rounds<Puzzle>, round: Round<Puzzle>): Rounds<Puzzle> {
    return advanced(rounds, round, this.mostSteps(round.start));
  }

  private played(rounds: Rounds<Puzzle>, position: Position<Puzzle>): Rounds<Puzzle> {
    const play = advanced(rounds.present.play, position, this.mostSteps(position.now));
    return withRound(rounds, { play });
  }

  private mostSteps(puzzle: Puzzle): number {
    return Math.min(MOST_STEPS, Math.ceil(MOST_CELLS / this.cellsOf(puzzle)));
  }

  private step(
    next: (rounds: Rounds<Puzzle>) => State<Puzzle> | Promise<State<Puzzle>>,
    gesture: object = {},
  ): Promise<void> {
    this.onChange();
    const done = this.queue.then(async () => {
      if (this.gesture?.id !== gesture) this.gesture = { id: gesture, before: this.rounds.value };
      const { rounds, mode } = await next(this.gesture.before);
      batch(() => {
        this.rounds.value = rounds;
        if (mode) this.mode.value = mode;
      });
    });
    this.queue = done.catch(() => undefined);
    return done;
  }
}

function withRound<Puzzle>(rounds: Rounds<Puzzle>, change: Partial<Round<Puzzle>>): Rounds<Puzzle> {
  return { ...rounds, present: { ...rounds.present, ...change } };
}

/** One step back, if the mode has one. */
function back<Puzzle>(rounds: Rounds<Puzzle>, mode: Mode): State<Puzzle> | null {
  const { play, opened } = rounds.present;
  if (mode === "play" && play.past.length > 0) {
    return { rounds: withRound(rounds, { play: undone(play) }) };
  }
  const canLeave = rounds.past.length > 0 && (mode === "edit" || opened);
  return canLeave ? { rounds: undone(rounds), mode: opened?.from } : null;
}

/** One step on, if the mode has one. */
function forward<Puzzle>(rounds: Rounds<Puzzle>, mode: Mode): State<Puzzle> | null {
  const { play } = rounds.present;
  if (mode === "play" && play.future.length > 0) {
    return { rounds: withRound(rounds, { play: redone(play) }) };
  }
  const [next] = rounds.future;
  const canLeave = next && (mode === "edit" || next.opened);
  return canLeave ? { rounds: redone(rounds), mode: next.opened?.to } : null;
}
