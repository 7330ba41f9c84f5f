/** Everything that the page says. English sets the shape, and the compiler holds Korean to it. */
import type { Message } from "../core/types";
import * as en from "./en";
import * as ko from "./ko";

export type Words = typeof en;
export type Code = keyof Words["messages"];

export const LANGUAGES: Record<"en" | "ko", Words> = { en, ko };

export function explain(words: Words, { code, values }: Message): string {
  const wordings: Record<string, ((...values: string[]) => string) | undefined> = words.messages;
  return wordings[code]?.(...values) ?? words.messages.unworded(code);
}
