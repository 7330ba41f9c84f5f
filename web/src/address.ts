/** Keeps the address bar and the puzzle in step, so that a reload or a bookmark loses nothing. */
import { effect } from "@preact/signals";
import { quick } from "./core/lane";
import { game } from "./games";
import { type LightsPlace, openLights } from "./lights/game";
import { openPipes, type PipesPlace } from "./pipes/game";
import { attempt, notice } from "./state/notice";
import { tab } from "./state/settings";

const WRITE_AFTER_MS = 250;
/** Raise it when a game's place changes its shape: an open tab may outlive a release. */
const PLACE_VERSION = 1;

interface Saved {
  version: number;
  link: string;
  place: unknown;
}

function addressWith(link: string): string {
  const address = new URL(location.href);
  address.hash = link;
  return address.href;
}

/** The address of the puzzle that is on the page. */
export async function shareAddress(): Promise<string> {
  return addressWith(await quick.call("writeLink", game.value.puzzle.value));
}

async function openAddress(isFirst: boolean): Promise<void> {
  const link = location.hash.slice(1);
  const saved = history.state as Saved | null;
  const place = saved?.version === PLACE_VERSION && saved.link === link ? saved.place : null;
  try {
    if (link === "" || link === "lights" || link === "pipes") {
      tab.value = link || (tab.value ?? "lights");
      return;
    }
    const puzzle = await quick.call("readLink", link);
    if ("lights" in puzzle) await openLights(puzzle.lights, place as LightsPlace | null, isFirst);
    else await openPipes(puzzle.pipes, place as PipesPlace | null, isFirst);
    tab.value = "lights" in puzzle ? "lights" : "pipes";
    notice.value = null;
  } finally {
    tab.value ??= "lights";
  }
}

function writeAddressOnChange(): void {
  let isUntouched = true;
  effect(() => {
    const [puzzle, place] = [game.value.puzzle.value, game.value.place.value];
    if (isUntouched) {
      isUntouched = false;
      return;
    }
    // The user has gone on, so a problem such as a damaged link is over.
    if (notice.peek()?.isProblem) notice.value = null;
    let isLatest = true;
    const write = async (): Promise<void> => {
      // A puzzle that is too large for a link gets none. Sharing it says so.
      const link = await quick.call("writeLink", puzzle).catch(() => "");
      const saved: Saved = { version: PLACE_VERSION, link, place };
      if (isLatest) history.replaceState(saved, "", addressWith(link));
    };
    const timer = setTimeout(() => attempt(write()), WRITE_AFTER_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  });
}

export function followAddress(): void {
  attempt(openAddress(true).finally(writeAddressOnChange));
  addEventListener("hashchange", () => attempt(openAddress(false)));
}
