/** The tarball, installed outside the checkout, and ways to use it there. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { PACKAGE, ROOT } from "../../tools/paths";

export const outside = mkdtempSync(join(tmpdir(), "gridmend-"));
after(() => rmSync(outside, { recursive: true }));

export function run(program: string, ...words: string[]): string {
  return execFileSync(program, words, { cwd: outside, encoding: "utf8", timeout: 120_000 });
}

writeFileSync(join(outside, "package.json"), '{"type": "module"}');
run("npm", "install", "--silent", "--offline", run("npm", "pack", "--silent", PACKAGE).trim());
export const INSTALLED = join(outside, "node_modules", "gridmend", "dist");

export function node(code: string): string {
  return run(process.execPath, "--input-type=module", "--eval", code);
}

export function reply(expression: string): unknown {
  return JSON.parse(
    node(
      `import { lights, pipes } from "gridmend"; console.log(JSON.stringify(await ${expression}))`,
    ),
  );
}

/** The examples of the manual's page. */
export function blocks(kind: string): string[] {
  const page = readFileSync(join(ROOT, "docs", "javascript.md"), "utf8");
  return [...page.matchAll(new RegExp(`\`\`\`${kind}\n([^]*?)\`\`\``, "g"))].map(
    ([, code = ""]) => code,
  );
}
