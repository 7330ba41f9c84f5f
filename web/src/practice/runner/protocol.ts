/** What the page and the worker that runs a program say to each other. */

export const SCRIPT_LANGUAGES = ["python", "javascript"] as const;

/** A programming language that the page can run. */
export type ScriptLanguage = (typeof SCRIPT_LANGUAGES)[number];

export const PYTHON_FILES = [
  "pyodide.js",
  "pyodide.asm.js",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/** An interpreter's files by name. The worker can fetch nothing itself. */
export type Files = Record<string, ArrayBuffer | undefined>;

export type ToRunner = { files: Files } | { code: string; input: string };

/** What a program needed that a judge has and a browser lacks. It is no fault of the program. */
export type BrowserLimit =
  { lacks: "stack" | "memory" | "import" } | { lacks: "library"; name: string };

export type Ending = "finished" | "threw" | "flooded" | "not_compiled" | BrowserLimit;

/** Text is sent as it is printed, because a worker that has to be ended can hand nothing over. */
export type FromRunner =
  | "ready"
  | { output: string; errors: string }
  | { ending: Ending; canServeAgain: boolean }
  | { broken: string };

/** A run's output, and the way to end it. Nothing counts after the first `end`. */
export interface Terminal {
  readonly print: (text: string) => void;
  readonly complain: (text: string) => void;
  readonly end: (ending: Ending, canServeAgain?: boolean) => void;
}

export type Interpreter = (code: string, input: string, terminal: Terminal) => void;
