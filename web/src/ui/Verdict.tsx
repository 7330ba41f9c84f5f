import {
  BadgeCheck,
  Ban,
  BookOpen,
  CirclePause,
  Info,
  LoaderCircle,
  type LucideIcon,
  PartyPopper,
} from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { game } from "../games";
import { whenFetched } from "../state/notice";
import type { SearchState } from "../state/search";
import { number } from "../words/numbers";
import { Button } from "./controls";
import { words, sayProblem } from "./words";

export type Tone = "proven" | "won" | "impossible" | "searching" | "stopped" | "plain";

const ICONS: Record<Tone, LucideIcon> = {
  proven: BadgeCheck,
  won: PartyPopper,
  impossible: Ban,
  searching: LoaderCircle,
  stopped: CirclePause,
  plain: Info,
};

export interface Summary {
  tone: Tone;
  /** What to call the tone, if the usual word does not fit. */
  badge?: string;
  headline: string;
  detail?: string;
}

/** What there is to say while a search has given no answer. */
export function summaryWithoutAnswer(state: SearchState<unknown, unknown> | null): Summary {
  const { verdict } = words.value;
  if (!state) return { tone: "plain", headline: verdict.loading };
  if (state.failure)
    return { tone: "plain", headline: verdict.refused, detail: sayProblem(state.failure) };
  return {
    tone: state.phase === "searching" ? "searching" : "stopped",
    headline: verdict.noAnswerYet,
  };
}

interface Props {
  summary: Summary;
  search: {
    current: { value: SearchState<unknown, unknown> | null };
    state: { value: SearchState<unknown, unknown> | null };
    cancel(): void;
    searchLonger(): void;
  };
  /** The size of the best answer so far, and the bound that came with it. */
  best: number | undefined;
  lowerBound: number | undefined;
  /** The rules that the answer is for. */
  rules: readonly string[];
  /** What is known of the puzzle from its start, to compare with a level's par. */
  atStart: Fewest | undefined;
  /** Whether more than the search must finish before the summary is final. */
  isWaiting?: boolean;
  children: ComponentChildren;
}

interface Fewest {
  solvable: boolean | null;
  count?: number;
  proven?: boolean;
}

function explain(): void {
  whenFetched(import("./Explanation"), ({ open }) => open());
}

/** Compares the par that a level states with what the search has shown. */
function Par({ solvable, count = Infinity, proven }: Partial<Fewest>): JSX.Element | null {
  const par = game.value.pack.level.value?.par ?? null;
  if (par === null) return null;
  const text = words.value.pack.par;
  if (solvable === false) return <p class="note warning">{text.impossible(par)}</p>;
  if (count < par) return <p class="note warning">{text.high(par, count)}</p>;
  if (count > par && proven) return <p class="note warning">{text.low(par, count)}</p>;
  return <p class="aside">{proven ? text.right(par) : text.stated(par)}</p>;
}

/** The answer in a few words, and while it is unproven, its bounds and the means to go on. */
export function Verdict({
  summary,
  search,
  best,
  lowerBound,
  rules,
  atStart,
  isWaiting,
  children,
}: Props): JSX.Element {
  const { tone, headline, detail } = summary;
  const { verdict, controls } = words.value;
  const state = search.state.value;
  const isSearching = state?.phase === "searching";
  const Icon = ICONS[tone];
  return (
    <section
      class={`card stack verdict ${tone}`}
      aria-label={verdict.title}
      data-phase={isWaiting ? "waiting" : (search.current.value?.phase ?? "waiting")}
    >
      <div role="status">
        <p class="badge">
          <Icon size={16} class={tone === "searching" ? "spinner" : undefined} />
          {summary.badge ?? verdict.tones[tone]}
        </p>
        <h2>{headline}</h2>
        {detail && <p class="aside">{detail}</p>}
      </div>
      <p class="aside in-force">
        <strong>{verdict.rules}</strong> {rules.join(" · ")}
      </p>
      <Par {...atStart} />
      {state && (tone === "searching" || tone === "stopped") && (
        <>
          <Bounds lower={Math.max(state.lowerBound, lowerBound ?? 0)} best={best} />
          <Button
            label={isSearching ? controls.cancel : verdict.searchLonger}
            onClick={() => (isSearching ? search.cancel() : search.searchLonger())}
          />
        </>
      )}
      {children}
      {tone !== "plain" && tone !== "searching" && tone !== "won" && (
        <Button icon={BookOpen} label={words.value.explanation.open} onClick={explain} />
      )}
    </section>
  );
}

function Bounds({ lower, best }: { lower: number; best: number | undefined }): JSX.Element {
  const { verdict } = words.value;
  return (
    <div class="bounds">
      <dl>
        <div>
          <dt>{verdict.lowerBound}</dt>
          <dd>{number(lower)}</dd>
        </div>
        <div>
          <dt>{verdict.best}</dt>
          <dd>{best === undefined ? "–" : number(best)}</dd>
        </div>
      </dl>
      <div class="meter">
        <div style={{ width: `${best ? (100 * lower) / best : 0}%` }} />
      </div>
    </div>
  );
}
