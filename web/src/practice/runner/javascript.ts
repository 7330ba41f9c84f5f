/** Runs JavaScript as Node runs a CommonJS file. A worker serves for one run. */
import { installNode, MAIN_FILE } from "./node";
import type { Terminal } from "./protocol";
import { isStackOverflow, serve } from "./serve";
import { inspect } from "node-inspect-extracted";

/** The lines that `new Function` puts before the code. */
const HEAD_LINES = 2;

/** The start of Node's report of an error: the line's number and text, and a mark under the place. */
function quoted(code: string, line: number, column?: number): string {
  const text = code.split("\n")[line - 1] ?? "";
  const mark = column === undefined ? "" : `${text.slice(0, column).replace(/[^\t]/g, " ")}^\n`;
  return `main.js:${line}\n${text}\n${mark}\n`;
}

/** A browser does not say where a syntax error is, so a parser is asked. */
async function reportSyntax(code: string, error: unknown, terminal: Terminal): Promise<void> {
  const { parse } = await import("acorn");
  const faultAs = (sourceType: "commonjs" | "module"): { line: number; column: number } | null => {
    try {
      parse(code, { ecmaVersion: "latest", sourceType });
      return null;
    } catch (fault) {
      return (fault as { loc: { line: number; column: number } }).loc;
    }
  };
  const place = faultAs("commonjs");
  if (place && !faultAs("module")) {
    terminal.end({ lacks: "import" });
    return;
  }
  terminal.complain(`${place ? quoted(code, place.line, place.column) : ""}${String(error)}\n`);
  terminal.end("not_compiled");
}

function reportThrow(code: string, error: unknown, { complain, end }: Terminal): void {
  if (isStackOverflow(error)) {
    end({ lacks: "stack" });
  } else if (error instanceof Error && /allocation failed|out of memory/i.test(error.message)) {
    end({ lacks: "memory" });
  } else if (error instanceof Error) {
    const line = /main\.js:(\d+)/.exec(error.stack ?? "")?.[1];
    complain(`${line ? quoted(code, Number(line) - HEAD_LINES) : ""}${String(error)}\n`);
  } else {
    complain(`Uncaught ${inspect(error)}\n`);
  }
  end("threw");
}

function runJavaScript(code: string, input: string, terminal: Terminal): void {
  const body = `${code.replace(/^#!/, "//")}\n//# sourceURL=main.js`;
  let main;
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- Running this text is the job.
    main = new Function("exports", "require", "module", "__filename", "__dirname", body);
  } catch (error) {
    void reportSyntax(code, error, terminal);
    return;
  }
  addEventListener("error", (event) => {
    event.preventDefault();
    reportThrow(code, event.error, terminal);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reportThrow(code, event.reason, terminal);
  });
  const module = { exports: {} };
  const require = Object.assign(installNode(input, terminal), { main: module });
  try {
    main.call(module.exports, module.exports, require, module, MAIN_FILE, "/");
  } catch (error) {
    reportThrow(code, error, terminal);
  }
}

serve(() => runJavaScript);
