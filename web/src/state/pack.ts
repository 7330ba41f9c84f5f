import { computed, effect } from "@preact/signals";
import type { Progress } from "../model/pack";
import { isEqual } from "../model/patch";
import type { Levels } from "../model/rounds";
import { tell, undoing } from "./notice";
import type { Session } from "./session";

type OpenPack<Puzzle> = Progress<Levels<Puzzle>>;

/** What a player can do with the pack in a session. */
export class Pack<Puzzle extends object> {
  /** The level on the board, unless it has been edited or replaced. */
  readonly level = computed(() => {
    const { levels = [], chosen = 0 } = this.session.pack.value ?? {};
    return isEqual(levels[chosen]?.puzzle, this.session.start.value) ? levels[chosen] : undefined;
  });

  constructor(
    private readonly session: Session<Puzzle>,
    private readonly open: (puzzle: Puzzle, pack: OpenPack<Puzzle>) => Promise<void>,
  ) {}

  /** Ticks off the level on the board whenever `isWon` holds. */
  tickWhen(isWon: () => boolean): void {
    effect(() => {
      const pack = this.session.pack.value;
      if (!pack || !isWon() || !this.level.value || pack.solved.includes(pack.chosen)) return;
      this.session.track({ ...pack, solved: [...pack.solved, pack.chosen] });
    });
  }

  /** Opens some levels. If they were open before, they come back as they were left. */
  async begin(levels: Levels<Puzzle>): Promise<void> {
    const earlier = this.session.latest(({ pack }) => isEqual(pack?.levels, levels))?.pack;
    if (!earlier) return this.restart(levels);
    await this.goTo(earlier.chosen, earlier);
    tell(({ pack }) => pack.resumed, {
      label: ({ pack }) => pack.restart,
      take: () => this.restart(),
    });
  }

  restart(levels = this.session.pack.value?.levels ?? []): Promise<void> {
    return this.goTo(0, { levels, chosen: 0, solved: [], attempt: Date.now() });
  }

  async goTo(chosen: number, pack = this.session.pack.value): Promise<void> {
    const level = pack?.levels[chosen];
    if (pack && level) await this.open(level.puzzle, { ...pack, chosen });
  }

  async close(): Promise<void> {
    const { session } = this;
    await session.open(session.start.value, session.mode.value, null);
    tell(({ pack }) => pack.closed, undoing(session));
  }
}
