import { computed } from "@preact/signals";
import { lightsGame, openLights } from "./lights/game";
import type { Puzzle } from "./model/puzzle";
import { openPipes, pipesGame } from "./pipes/game";
import { tab } from "./state/settings";

/** The game that is on the page. */
export const game = computed(() => (tab.value === "pipes" ? pipesGame : lightsGame));

/** Opens a puzzle in its tab, to be played. */
export async function openPuzzle(puzzle: Puzzle): Promise<void> {
  await ("lights" in puzzle ? openLights(puzzle.lights) : openPipes(puzzle.pipes));
  tab.value = "lights" in puzzle ? "lights" : "pipes";
}
