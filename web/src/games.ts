import { computed } from "@preact/signals";
import { lightsGame } from "./lights/game";
import { pipesGame } from "./pipes/game";
import { tab } from "./state/settings";

/** The game that is on the page. */
export const game = computed(() => (tab.value === "pipes" ? pipesGame : lightsGame));
