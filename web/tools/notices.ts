/** The licences of other people's code that the page carries. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, WEB } from "./paths";

const PYTHON_NOTICE =
  "Pyodide\n\nIt is served unchanged, under the Mozilla Public License 2.0: https://github.com/pyodide/pyodide\n" +
  "It holds CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html";

function npmNotice(folder: string): string {
  const text = (name: string): string => readFileSync(join(WEB, folder, name), "utf8");
  const { name } = JSON.parse(text("package.json")) as { name: string };
  const file = readdirSync(join(WEB, folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} has no licence file, so the page cannot carry it.`);
  return `${name}\n\n${text(file)}`;
}

/** Ours, those of the Rust crates, and that of every npm package from which one of the bundled `sources` came. */
export function pageNotices(sources: readonly string[]): string {
  const folders = sources.flatMap(
    (path) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const ours = `gridmend\n\n${readFileSync(join(ROOT, "LICENSE-MIT"), "utf8")}`;
  const crates = readFileSync(join(ROOT, "LICENSE-THIRD-PARTY"), "utf8");
  return [ours, crates, ...[...new Set(folders)].sort().map(npmNotice), PYTHON_NOTICE].join("\n\n");
}
