/** Everything that the page says. English sets the shape, and the compiler holds Korean to it. */

import type * as en from "./en";

export type Words = typeof en;
export type Code = keyof Words["messages"];

/** Each language's name for itself, and its words, which are fetched only if it is chosen. */
export const LANGUAGES = {
  en: { name: "English", fetch: (): Promise<Words> => import("./en") },
  ko: { name: "한국어", fetch: (): Promise<Words> => import("./ko") },
};
