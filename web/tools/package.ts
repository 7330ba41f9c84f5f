/** Builds the JavaScript package into `package/dist`. */
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { PACKAGE, ROOT, WEB } from "./paths";
import { bind } from "./wasm";

/** The programs in `crates/wasm/src/bin` that the package carries. */
export const PROGRAMS = [
  "lights",
  "studio",
  "pipes",
  "png",
  "reader",
  "words",
  "screenshot",
  "decoder",
];
export const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

const SOURCE = join(PACKAGE, "src");
export const GLUE = join(SOURCE, "generated");
const OUT = join(PACKAGE, "dist");

interface Declarations {
  initSync(from: { module: Uint8Array }): unknown;
  declarations(): string;
}

/** Writes the glue and the schema's types, once `gridmend-wasm` has been compiled. */
export async function bindPackage(): Promise<void> {
  for (const program of [...PROGRAMS, "declarations"]) bind(program, GLUE);
  bind("judge");
  const glue = (await import(pathToFileURL(join(GLUE, "declarations.js")).href)) as Declarations;
  glue.initSync({ module: readFileSync(join(GLUE, "declarations_bg.wasm")) });
  writeFileSync(join(GLUE, "schema.ts"), glue.declarations());
}

export async function buildPackage(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  await build({
    entryPoints: [join(SOURCE, "index.ts"), join(SOURCE, "worker.ts")],
    outdir: OUT,
    bundle: true,
    format: "esm",
    target: BROWSERS,
  });
  for (const program of PROGRAMS)
    cpSync(join(GLUE, `${program}_bg.wasm`), join(OUT, `${program}.wasm`));
  for (const licence of ["LICENSE-MIT", "LICENSE-APACHE", "LICENSE-THIRD-PARTY"])
    cpSync(join(ROOT, licence), join(OUT, licence));
  const tsc = join(WEB, "node_modules", "typescript", "bin", "tsc");
  execFileSync(process.execPath, [tsc, "--project", PACKAGE], { stdio: "inherit" });
}
