/**
 * A learner's code, which the browser keeps for each problem and language.
 *
 * The latest text is shared by all tabs of the browser, and each tab also keeps its own over a reload.
 * A tab never writes over a text that it has not shown: that text is set aside, and offered.
 */
import { computed, signal, type Signal } from "@preact/signals";
import { SCRIPT_LANGUAGES, type ScriptLanguage } from "./runner/protocol";
import { perKey, SharedList, store, stored } from "./storage";

const OPENINGS: Record<ScriptLanguage, string> = {
  python: "import sys\n\nlines = sys.stdin.read().splitlines()\n",
  javascript: 'const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");\n',
};

export class Draft {
  readonly key: string;
  readonly code: Signal<string>;
  /** Whether the code will still be here on a later visit. */
  readonly isKept = signal(true);
  /** The versions that other tabs wrote, or that were replaced as a whole. */
  readonly others = computed(() => {
    const all = new Set([this.latest.value ?? "", ...this.setAside.items.value]);
    return [...all].filter((text) => text.trim() !== "" && text !== this.code.value);
  });

  private readonly latest: Signal<string | null>;
  private readonly setAside: SharedList;
  /** The text that this tab last read from the shared storage or wrote to it. */
  private lastSeen: string | null;

  constructor(
    readonly problem: string,
    readonly language: ScriptLanguage,
  ) {
    this.key = `code.${problem}.${language}`;
    this.setAside = new SharedList(`${this.key}.others`);
    this.latest = signal(stored(this.key));
    this.lastSeen = stored(this.key, "sessionStorage") ?? this.latest.peek();
    this.code = signal(this.lastSeen ?? OPENINGS[language]);
    addEventListener("storage", () => (this.latest.value = stored(this.key)));
  }

  save(code: string): void {
    const [before, latest] = [this.code.peek(), stored(this.key)];
    const unseen = latest === null || latest === this.lastSeen ? [] : [latest];
    const isSafe = this.setAside.change((texts) =>
      [...unseen, ...texts].filter((text) => text !== before && text !== code),
    );
    this.code.value = code;
    this.isKept.value = isSafe && store(this.key, code);
    if (this.isKept.peek()) this.lastSeen = code;
    this.latest.value = this.isKept.peek() ? code : null;
    if (!store(this.key, code, "sessionStorage")) store(this.key, null, "sessionStorage");
  }

  /** Puts other code in the editor, and sets aside what was there. */
  replace(code: string): void {
    const before = this.code.peek();
    this.save(code);
    if (before !== OPENINGS[this.language]) this.offer(before);
  }

  offer(version: string): void {
    this.setAside.change((texts) => [version, ...texts]);
  }

  discard(version: string): void {
    this.save(this.code.peek());
    this.setAside.change((texts) => texts.filter((text) => text !== version));
  }
}

const draftsOf = perKey((problem) => ({
  python: new Draft(problem, "python"),
  javascript: new Draft(problem, "javascript"),
}));

export function draftOf(problem: string, language: ScriptLanguage): Draft {
  return draftsOf(problem)[language];
}

export function isBegun(problem: string): boolean {
  return SCRIPT_LANGUAGES.some((language) => stored(`code.${problem}.${language}`) !== null);
}

export function fileNameOf({ language }: Draft): string {
  return { python: "main.py", javascript: "main.js" }[language];
}
