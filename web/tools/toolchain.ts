/** Finds or installs a Rust toolchain that builds WebAssembly. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { WEB } from "./paths";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.94.0";
const OWN_FOLDER = join(WEB, ".toolchain");

/** The environment in which `cargo` builds for {@link TARGET}. */
export function wasmEnvironment(): NodeJS.ProcessEnv {
  const named = process.env.GRIDMEND_WASM_TOOLCHAIN;
  if (named) {
    if (hasTarget(named)) return environmentOf(resolve(named));
    throw new Error(`GRIDMEND_WASM_TOOLCHAIN: ${named} holds no Rust with the ${TARGET} target.`);
  }
  if (hasTarget(defaultSysroot())) return process.env;
  if (hasTarget(OWN_FOLDER)) return environmentOf(OWN_FOLDER);
  if (succeeds("rustup", ["target", "add", TARGET])) return process.env;

  console.error(`rustup could not add ${TARGET}. Installing Rust ${CONDA_RUST} from conda-forge.`);
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
  const create = ["create", "--yes", "--quiet", "--prefix", OWN_FOLDER, "-c", "conda-forge"];
  if (succeeds("micromamba", [...create, ...packages])) return environmentOf(OWN_FOLDER);
  throw new Error(
    `Found no Rust with the ${TARGET} target. Install rustup or micromamba, ` +
      "or name a toolchain's folder in GRIDMEND_WASM_TOOLCHAIN.",
  );
}

function defaultSysroot(): string | null {
  const rustc = spawnSync("rustc", ["--print", "sysroot"], { encoding: "utf8" });
  return rustc.status === 0 ? rustc.stdout.trim() : null;
}

function hasTarget(sysroot: string | null): boolean {
  return sysroot !== null && existsSync(join(sysroot, "lib", "rustlib", TARGET));
}

function environmentOf(sysroot: string): NodeJS.ProcessEnv {
  const bin = join(sysroot, "bin");
  const path = [bin, process.env.PATH].join(delimiter);
  return { ...process.env, PATH: path, RUSTC: join(bin, "rustc") };
}

function succeeds(command: string, args: string[]): boolean {
  return spawnSync(command, args, { stdio: ["ignore", 2, 2] }).status === 0;
}
