/**
 * Node's globals and modules, in a browser's worker. The build maps the modules' names to their ports.
 * A program that calls for any other part of Node ends as one that the browser cannot judge.
 */
import { installProcess } from "./process";
import buffer from "buffer";
import events from "events";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import os from "os";
import path from "path";
import process from "process";
import stream from "stream";
import string_decoder from "string_decoder";
import type { Terminal } from "../protocol";
import { consoleOf } from "./console";
import { fileSystem } from "./fs";
import { readline } from "./readline";

/** Each module of the Node that built the page, with the names of its functions. */
declare const NODE_FUNCTIONS: Record<string, string[] | undefined>;

export const MAIN_FILE = "/main.js";

/** A browser's globals that ignore or convert what is assigned, as a program may do without `let`. */
const BROWSER_NAMES = ["location", "navigator", "self", "onmessage", "onerror"];

/* eslint-disable @typescript-eslint/no-require-imports -- An import would load them at once. */
/** These take a while to load and are seldom used, and every case needs a new worker. */
const SLOW_PORTS = {
  assert: () => require("assert") as { strict: object },
  util: () => require("util") as object,
};

/** Sets up the globals for one run, and gives `require`. */
export function installNode(input: string, terminal: Terminal): (name: string) => unknown {
  const { fs, promises, stdin } = fileSystem(input);
  const console = consoleOf(terminal);
  installProcess(stdin, terminal);
  const ready: Record<string, object | undefined> = {
    ...{ buffer, console, events, fs, os, path, process, readline, stream, string_decoder },
    "fs/promises": promises,
    "readline/promises": readline,
    perf_hooks: { performance },
  };
  const portOf = (name: string): object | undefined => {
    if (name === "assert") return SLOW_PORTS.assert();
    if (name === "assert/strict") return SLOW_PORTS.assert().strict;
    if (name !== "util") return ready[name];
    return { ...SLOW_PORTS.util(), format, formatWithOptions, inspect, TextDecoder, TextEncoder };
  };
  const lack = (name: string): never => {
    terminal.end({ lacks: "library", name });
    throw new Error(`A browser has no ${name}.`);
  };
  const load = (asked: string): object => {
    const name = asked.replace(/^node:/, "");
    const functions = NODE_FUNCTIONS[name];
    if (!functions)
      throw Object.assign(new Error(`Cannot find module '${asked}'`), { code: "MODULE_NOT_FOUND" });
    const module = portOf(name) ?? lack(name);
    for (const key of functions.filter((key) => !(key in module))) {
      // It is no arrow function, since it may stand for a class.
      Reflect.set(module, key, function () {
        lack(`${name}.${key}`);
      });
    }
    return module;
  };
  for (const name of BROWSER_NAMES)
    Object.defineProperty(globalThis, name, { value: undefined, writable: true });
  Object.assign(globalThis, {
    console: load("console"),
    process: load("process"),
    Buffer: buffer.Buffer,
  });
  return load;
}
