/** The steps and programs that the tests of the Practice tab share. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { openProblem, writeProgram } from "../../tools/drive";
import { ROOT } from "../../tools/paths";
import { button } from "./harness";

export const RIGHT_2931 = readFileSync(join(ROOT, "examples/judge/follow_the_gas.py"), "utf8");
/** It never puts a crossing in the gap. */
export const WRONG_2931 = RIGHT_2931.replace("and sides ==", "and block != '+' and sides ==");

export const RIGHT_14939 = `const rows = require("fs").readFileSync("./dev/stdin").toString().trim().split("\\n")
  .map((line) => parseInt(line.replaceAll("O", "1").replaceAll("#", "0"), 2));
let best = Infinity;
for (let first = 0; first < 1024; first++) {
  let [above, here, count] = [0, first, 0];
  for (const row of rows) {
    count += here.toString(2).replaceAll("0", "").length;
    [above, here] = [here, (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & 1023];
  }
  if (here === 0) best = Math.min(best, count);
}
console.log("%d", best < Infinity ? best : -1);`;
/** It always presses something in the first row. */
export const WRONG_14939 = RIGHT_14939.replace("first = 0", "first = 1");

export async function practise(page: Page, problem: string): Promise<void> {
  await page.locator(".tabs input").last().check();
  await openProblem(page, problem);
}

export function editor(page: Page): Locator {
  return page.locator(".cm-content");
}

export function inputBox(page: Page): Locator {
  return page.locator(".bench textarea");
}

export function listing(page: Page, title: string): Locator {
  const has = page.getByRole("heading", { name: title, exact: true });
  return page.locator(".results .listing", { has }).locator("pre").first();
}

/** Writes a program and runs it on what is in the input box. */
export async function ran(
  page: Page,
  language: string,
  code: string,
): Promise<{ ending: string; output: string; errors: string }> {
  await writeProgram(page, language, code);
  await button(page, "Run").click();
  const ending = await page.locator(".trial:not(.stale) .headline").innerText();
  const textOf = async (title: string): Promise<string> =>
    (await listing(page, title).allTextContents()).join("");
  return { ending, output: await textOf("Your output"), errors: await textOf("Errors") };
}
