import { ChevronLeft, ChevronRight, RotateCcw, X } from "lucide-preact";
import type { JSX } from "preact";
import { game } from "../games";
import { attempt } from "../state/notice";
import { IconButton } from "./controls";
import { words } from "./words";

/** The way through a pack of levels, if one is open. */
export function PackBar(): JSX.Element | null {
  const { pack, session } = game.value;
  if (!session.pack.value) return null;
  const { levels, chosen, solved } = session.pack.value;
  const text = words.value.pack;
  const isOnBoard = pack.level.value !== undefined;
  const goTo = (index: number): void => attempt(pack.goTo(index));
  const isLast = chosen === levels.length - 1;
  return (
    <div class="pack" role="group" aria-label={text.title}>
      <IconButton
        icon={ChevronLeft}
        label={text.previous}
        disabled={chosen === 0}
        onClick={() => goTo(chosen - 1)}
      />
      <label class="field">
        <span class="unseen">{text.level}</span>
        <select
          value={isOnBoard ? chosen : -1}
          onChange={(event) => goTo(Number(event.currentTarget.value))}
        >
          {!isOnBoard && <option value={-1}>{text.elsewhere}</option>}
          {levels.map(({ title }, index) => (
            <option key={index} value={index}>
              {`${solved.includes(index) ? "✓ " : ""}${index + 1} / ${levels.length}${title ? `: ${title}` : ""}`}
            </option>
          ))}
        </select>
      </label>
      <IconButton
        isUrged={isOnBoard && solved.includes(chosen) && !isLast}
        icon={ChevronRight}
        label={text.next}
        disabled={isLast}
        onClick={() => goTo(chosen + 1)}
      />
      <div class="row progress">
        <span class="aside">{text.solved(solved.length, levels.length)}</span>
        <IconButton icon={RotateCcw} label={text.restart} onClick={() => attempt(pack.restart())} />
        <IconButton icon={X} label={text.close} onClick={() => attempt(pack.close())} />
      </div>
    </div>
  );
}
