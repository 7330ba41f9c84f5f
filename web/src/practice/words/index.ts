/** What the Practice tab says. English sets the shape, and the compiler holds Korean to it. */
import { computed } from "@preact/signals";
import { language } from "../../state/settings";
import { en } from "./en";
import { ko } from "./ko";

export const text = computed(() => ({ en, ko })[language.value]);

export const LANGUAGE_NAMES = {
  python: "Python",
  cpp: "C++",
  java: "Java",
  javascript: "JavaScript",
};
