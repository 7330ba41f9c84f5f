/**
 * Node's globals and modules, in a browser's worker. The build maps the modules' names to their ports.
 * A program that calls for any other part of Node ends as one that the browser cannot judge.
 */
import { installProcess } from "./process";
import assert from "assert";
import buffer from "buffer";
import events from "events";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import os from "os";
import path from "path";
import process from "process";
import stream from "stream";
import string_decoder from "string_decoder";
import util from "util";
import type { Terminal } from "../protocol";
import { consoleOf } from "./console";
import { fileSystem } from "./fs";
import { readline } from "./readline";

/** Each module of the Node that built the page, with the names of its functions. */
declare const NODE_FUNCTIONS: Record<string, string[] | undefined>;

export const MAIN_FILE = "/main.js";

/** A browser's globals that ignore or convert what is assigned, as a program may do without `let`. */
const BROWSER_NAMES = ["location", "navigator", "self", "onmessage", "onerror"];

/** Sets up the globals for one run, and gives `require`. */
export function installNode(input: string, terminal: Terminal): (name: string) => unknown {
  const { fs, promises, stdin } = fileSystem(input);
  const console = consoleOf(terminal);
  installProcess(stdin, terminal);
  const modules: Record<string, object | undefined> = {
    ...{ assert, buffer, console, events, fs, os, path, process, readline, stream, string_decoder },
    "assert/strict": assert.strict,
    "fs/promises": promises,
    "readline/promises": readline,
    perf_hooks: { performance },
    util: { ...util, format, formatWithOptions, inspect, TextDecoder, TextEncoder },
  };
  const lack = (name: string): never => {
    terminal.end({ lacks: "library", name });
    throw new Error(`A browser has no ${name}.`);
  };
  for (const [name, module = {}] of Object.entries(modules)) {
    for (const key of NODE_FUNCTIONS[name]?.filter((key) => !(key in module)) ?? []) {
      // It is no arrow function, since it may stand for a class.
      Reflect.set(module, key, function () {
        lack(`${name}.${key}`);
      });
    }
  }
  for (const name of BROWSER_NAMES)
    Object.defineProperty(globalThis, name, { value: undefined, writable: true });
  Object.assign(globalThis, { console, Buffer: buffer.Buffer });
  return (asked) => {
    const name = asked.replace(/^node:/, "");
    if (name in NODE_FUNCTIONS) return modules[name] ?? lack(name);
    throw Object.assign(new Error(`Cannot find module '${asked}'`), { code: "MODULE_NOT_FOUND" });
  };
}
