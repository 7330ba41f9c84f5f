/** Programs behave on the page as on a judge, and where they cannot, the page says so. */
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { judged } from "../../tools/drive";
import { pageTest, site } from "./harness";
import { inputBox, practise, ran, RIGHT_2931 } from "./practising";

const INPUT = "3 한글\nab\n\ncd";
const CANNOT_JUDGE = /^The browser cannot judge/;

const AS_IN_NODE = [
  `const fs = require("fs"), path = require("node:path"), { EOL } = require("os");
  for (const file of ["/dev/stdin", "./dev/stdin", "dev/stdin", __dirname + "/dev/stdin", path.join(__dirname, "dev", "stdin"), 0])
    console.log(fs.readFileSync(file, { encoding: "utf8" }).split(EOL));
  console.log(fs.existsSync("/dev/stdin"), fs.existsSync("input.txt"), fs.readFileSync("/dev/stdin")[0]);
  try { fs.readFileSync("input.txt") } catch ({ code }) { console.log(code) }
  console.log(require.main === module, process.platform);`,
  `const fs = require("fs"), bytes = Buffer.alloc(fs.fstatSync(0).size);
  console.log(fs.readSync(0, bytes, 0, 2), fs.readSync(0, bytes, 2, bytes.length - 2), fs.readSync(0, bytes));
  fs.writeSync(1, bytes.toString()); process.stdout.write(Buffer.from("한")); fs.writeFileSync(1, "!");`,
  `console.log("%d and %s", 4, "x", { a: [1, [2, [3, [4]]]], b: new Map([[1, 2n]]) }, new Set("a"), -0);
  console.log(Array.from({ length: 30 }, (_, index) => index), [, "a"], new Uint8Array(2));
  console.warn("aside"); console.info(require("util").format("%j", { a: 1 }));
  require("assert").deepStrictEqual([1], [1]); location = 3; console.log(location);`,
  `const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
  rl.once("line", (first) => rl.on("line", (line) => console.log(first, line)));
  rl.on("close", () => { console.log("closed"); process.exit(); console.log("never"); });`,
  `const rl = require("readline").createInterface(process.stdin);
  rl.question("", (line) => { console.log(line); rl.close(); });`,
  `(async () => { for await (const line of require("readline").createInterface({ input: require("fs").createReadStream("/dev/stdin") })) console.log([line]); })();`,
  `let all = ""; process.stdin.resume(); process.stdin.setEncoding("utf8");
  process.stdin.on("data", (piece) => (all += piece)).on("end", () => setTimeout(console.log, 20, all));
  process.on("exit", () => console.log("exit"));`,
  `(async () => { for await (const piece of process.stdin) console.log(piece.length); })();`,
];

/** What Node itself prints, with the input in the places where Baekjoon has it. */
function underNode(code: string): string {
  const cwd = mkdtempSync(join(tmpdir(), "gridmend-"));
  try {
    mkdirSync(join(cwd, "dev"));
    writeFileSync(join(cwd, "dev/stdin"), INPUT);
    writeFileSync(join(cwd, "main.cjs"), code);
    return execSync(`"${process.execPath}" main.cjs < dev/stdin`, {
      cwd,
      encoding: "utf8",
      stdio: "pipe",
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

pageTest("JavaScript prints what it prints under Node", async (page) => {
  await practise(page, "boj-14927");
  await inputBox(page).fill(INPUT);
  for (const code of AS_IN_NODE) {
    const { ending, output, errors } = await ran(page, "JavaScript", code);
    assert.match(ending, /^The program finished/, `${code}\n${errors}`);
    assert.equal(output, underNode(code), code);
  }
  assert.match((await ran(page, "JavaScript", "console.table([[7, 8]])")).output, /│ 0 +│ 7 │ 8 │/);
});

pageTest(
  "JavaScript's errors have their line, and the browser's limits blame nobody",
  async (page) => {
    await practise(page, "boj-14927");
    assert.match(
      await judged(page, "JavaScript", "let a;\n\nlet b = (;"),
      /^CE[^]*main\.js:3\nlet b = \(;\n {9}\^[^]*SyntaxError/,
    );
    assert.match(
      (await ran(page, "JavaScript", "1;\nnull.cell")).errors,
      /^main\.js:2\n[^]*TypeError/,
    );
    assert.match((await ran(page, "JavaScript", 'require("lodash")')).errors, /Cannot find module/);
    assert.match((await ran(page, "JavaScript", "process.exitCode = 1")).ending, /with an error/);
    for (const code of ['require("vm")', 'require("fs").watch(".")', 'import fs from "fs";'])
      assert.match((await ran(page, "JavaScript", code)).ending, CANNOT_JUDGE, code);
    const deep = "const deep = (n) => n && 1 + deep(n - 1); console.log(deep(500000));";
    const report = await judged(page, "JavaScript", deep);
    assert.match(report, CANNOT_JUDGE);
    assert.match(report, /recursion went deeper/);
  },
);

pageTest("Python may close its output and recurse through a cache", async (page) => {
  await practise(page, "boj-14927");
  assert.ok(![...site.sent.keys()].some((name) => name.startsWith("pyodide")));
  const cached =
    "import functools, sys\n@functools.lru_cache(None)\ndef deep(n): return n and 1 + deep(n - 1)\n";
  for (const [code, expected] of [
    ["import sys; sys.stdout.write('1'); sys.stdout.close(); sys.stdin.close()", "1"],
    ["import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print('한')", "한\n"],
    ["out = open(1, 'w'); out.write('2')", "2"],
    ["import os; os.write(1, b'3'); exit()", "3"],
    [`${cached}print(deep(900), deep.cache_info().misses)`, "900 901\n"],
    [`${cached}sys.setrecursionlimit(10**6); print(deep(50_000))`, "50000\n"],
  ] as const) {
    const { ending, output, errors } = await ran(page, "Python", code);
    assert.deepEqual([output, errors], [expected, ""], code);
    assert.match(ending, /^The output is/, code);
  }
  assert.match((await ran(page, "Python", `${cached}deep(5000)`)).errors, /RecursionError/);
  assert.match((await ran(page, "Python", "import numpy")).errors, /ModuleNotFoundError/);
  const throughC =
    "import sys; sys.setrecursionlimit(10**6)\ndeep = lambda n: n and max(map(deep, [n - 1]))\ndeep(50_000)";
  for (const code of ["import sqlite3", throughC])
    assert.match((await ran(page, "Python", code)).ending, CANNOT_JUDGE, code);
});

pageTest("Python is judged as on a judge, and nothing carries over between cases", async (page) => {
  await practise(page, "boj-2931");
  const demands = [
    "import builtins, os, sys, threading",
    "assert not hasattr(builtins, 'seen') and not os.path.exists('seen')",
    "builtins.seen = open('seen', 'w')",
    "assert os.fstat(0).st_size > 5",
    "sys.setrecursionlimit(10**6)",
    "deep = lambda n: n and 1 + deep(n - 1)",
    "threading.Thread(target=deep, args=[50_000]).start()",
  ];
  assert.match(await judged(page, "Python", [...demands, RIGHT_2931].join("\n")), /^AC/);
  assert.match(
    await judged(page, "Python", "print(open(0).read()[999])"),
    /^RTE[^]*line 1[^]*IndexError/,
  );
  assert.match(await judged(page, "Python", "print("), /^CE[^]*SyntaxError/);
});

pageTest("a program reaches neither the page's server nor its storage", async (page) => {
  await practise(page, "boj-14927");
  site.sent.clear();
  const tries = `const tell = (what) => (error) => console.log(what, error ? "refused" : "open");
    try { indexedDB.open("a"); tell("storage")() } catch (error) { tell("storage")(error) }
    const request = new XMLHttpRequest();
    try { request.open("GET", "${site.url}licences.txt", false); request.send(); tell("network")() }
    catch (error) { tell("network")(error) }`;
  // The browser logs each refusal as an error.
  page.context().removeAllListeners("console").removeAllListeners("weberror");
  assert.equal((await ran(page, "JavaScript", tries)).output, "storage refused\nnetwork refused\n");
  assert.ok(!site.sent.has("licences.txt"));
});
