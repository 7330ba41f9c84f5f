/** Builds the package, and the page into `dist/`. With `--page-only`, it keeps the last WebAssembly. */

import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { basename, extname, join } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { PYTHON_FILES } from "../src/practice/runner/protocol";
import { pageNotices } from "./notices";
import { bindPackage, BROWSERS, buildPackage, GLUE, PROGRAMS } from "./package";
import { DIST, GENERATED, WEB } from "./paths";
import { compile } from "./wasm";

const MODULES = join(WEB, "node_modules");

/** The ports that stand for Node's modules in a learner's JavaScript. The others keep Node's names. */
const NODE_PORTS = { os: "os-browserify", path: "path-browserify", stream: "readable-stream" };

/** The files that have gone into the page's scripts and styles. */
const sources: string[] = [];

/** Every name holds a hash, so that a cached file is never mixed with those of a later build. */
const BUNDLE = {
  absWorkingDir: WEB,
  outdir: DIST,
  entryNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  splitting: true,
  loader: { ".woff2": "file", ".py": "text" },
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: BROWSERS,
} satisfies BuildOptions;

/** Copies a file into the page, and gives its name there. */
function copied(path: string, name = basename(path)): string {
  const hash = createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 8);
  const hashed = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  cpSync(path, join(DIST, hashed));
  return hashed;
}

/** Bundles one entry point, and gives a way to look up its files by their ending. */
async function bundle(
  entry: string,
  options: BuildOptions = {},
): Promise<(ending: string) => string> {
  const { metafile } = await build({ ...BUNDLE, entryPoints: [entry], ...options, metafile: true });
  sources.push(...Object.keys(metafile.inputs));
  const stem = basename(entry).replace(/\.\w+$/, "");
  const names = Object.keys(metafile.outputs).map((path) => basename(path));
  return (ending) => {
    const files = names.filter((name) => name.endsWith(`.${ending}`));
    const name = files.find((name) => name.startsWith(`${stem}-`)) ?? files[0];
    if (!name) throw new Error(`${entry} gave no .${ending} file`);
    return name;
  };
}

/** The names of the functions in each of Node's modules, by which the page knows what it lacks. */
function nodeFunctions(): Record<string, string[]> {
  const names = builtinModules.filter((name) => !/^(_|node:|sys$|punycode$|wasi$)/.test(name));
  const functionsOf = (name: string): string[] =>
    Object.entries(Object.getOwnPropertyDescriptors(process.getBuiltinModule(name)))
      .filter(([key, { value }]) => typeof value === "function" && !key.startsWith("_"))
      .map(([key]) => key);
  return Object.fromEntries(names.map((name) => [name, functionsOf(name)]));
}

/** A worker that runs learners' programs. It can fetch nothing, so it is a single classic script. */
async function runner(language: string, options: BuildOptions = {}): Promise<string> {
  const entry = `src/practice/runner/${language}.ts`;
  return (await bundle(entry, { splitting: false, format: "iife", ...options }))("js");
}

async function buildPage(): Promise<void> {
  rmSync(DIST, { recursive: true, force: true });
  cpSync(join(WEB, "public"), DIST, { recursive: true });
  const files: Record<string, string> = {
    "worker.js": (await bundle("package/src/worker.ts"))("js"),
    "python.js": await runner("python"),
    "javascript.js": await runner("javascript", {
      alias: NODE_PORTS,
      define: { NODE_FUNCTIONS: JSON.stringify(nodeFunctions()) },
      // A learner sees the names of the ports' classes, as in `<Buffer 31>` and `AssertionError`.
      keepNames: true,
    }),
    "judge.wasm": copied(join(GENERATED, "judge_bg.wasm"), "judge.wasm"),
  };
  for (const name of PROGRAMS)
    files[`${name}.wasm`] = copied(join(GLUE, `${name}_bg.wasm`), `${name}.wasm`);
  for (const name of PYTHON_FILES) files[name] = copied(join(MODULES, "pyodide", name));
  const page = await bundle("src/main.tsx", { define: { FILES: JSON.stringify(files) } });
  const template = readFileSync(join(WEB, "src", "index.html"), "utf8");
  const html = template.replace(/\{\{(\w+)\}\}/g, (_, ending: string) => page(ending));
  writeFileSync(join(DIST, "index.html"), html);
  writeFileSync(join(DIST, "licences.txt"), pageNotices(sources));
}

try {
  if (!process.argv.includes("--page-only")) {
    compile(["gridmend-wasm"]);
    await bindPackage();
    await buildPackage();
  }
  await buildPage();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
