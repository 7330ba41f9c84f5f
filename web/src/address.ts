/** Keeps the address bar and the puzzle in step, so that a bookmark or a copied address opens it. */
import { computed, effect, signal } from "@preact/signals";
import { game, openPuzzle } from "./games";
import { decode, encode } from "./link";
import { keep } from "./state/kept";
import { attempt, notice } from "./state/notice";
import { tab, TABS } from "./state/settings";
import { closeDialog } from "./state/view";

/** Safari allows 100 changes of the address in 30 seconds. */
const WRITE_AFTER_MS = 400;

/** The fragment that the page last opened or wrote. The puzzle may have changed since. */
const followed = keep("address", signal<string | null>(null));

function addressWith(fragment: string): string {
  const address = new URL(location.href);
  address.hash = fragment;
  return address.href;
}

/** The address of the puzzle that is on the page. */
export function shareAddress(): string {
  return addressWith(encode(game.value.puzzle.value));
}

async function openAddress(): Promise<void> {
  const fragment = location.hash.slice(1);
  followed.value = null;
  try {
    const named = TABS.find((name) => name === fragment);
    if (named) tab.value = named;
    else if (fragment !== "") await openPuzzle(decode(fragment));
    notice.value = null;
  } finally {
    followed.value = fragment;
    tab.value ??= "lights";
  }
}

function fragmentOfPage(): string {
  try {
    return tab.value === "practice" ? tab.value : encode(game.value.puzzle.value);
  } catch {
    // A puzzle that is too large for a link gets none. Sharing it says so.
    return tab.value ?? "";
  }
}

function writeAddress(): void {
  const fragment = fragmentOfPage();
  if (location.hash.slice(1) !== fragment) history.replaceState(null, "", addressWith(fragment));
  followed.value = fragment;
}

function writeAddressOnChange(isBehind: boolean): void {
  const page = computed(() => [tab.value, game.value.puzzle.value]);
  const first = isBehind ? null : page.value;
  effect(() => {
    if (page.value === first) return;
    // The user has gone on, so a problem such as a damaged link is over.
    if (notice.peek()?.isProblem) notice.value = null;
    const timer = setTimeout(writeAddress, WRITE_AFTER_MS);
    return () => clearTimeout(timer);
  });
}

/** Whether what was kept is at least as new as the address. */
function isBackAgain(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A reload takes the address when it starts, and the old page may write another before it closes.
  if (arrival?.type === "reload") return followed.value !== null;
  return followed.value === location.hash.slice(1);
}

export function followAddress(): void {
  if (isBackAgain()) {
    keep("tab", tab).value ??= "lights";
    writeAddressOnChange(true);
  } else {
    keep("tab", tab).value = null;
    attempt(openAddress().finally(() => writeAddressOnChange(false)));
  }
  addEventListener("hashchange", () => {
    // Back and Forward change the puzzle that a dialog is about.
    closeDialog();
    attempt(openAddress());
  });
}
