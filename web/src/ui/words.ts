import { computed } from "@preact/signals";
import { language } from "../state/settings";
import { LANGUAGES } from "../words";

/** The page's words in the chosen language. */
export const words = computed(() => LANGUAGES[language.value]);
