/** The built page under a sub-path, a browser, and the steps that the tests share. */
import assert from "node:assert/strict";

import { readFile } from "node:fs/promises";

import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { pipes } from "../../src/words/en";
import { IS_FIREFOX, launch } from "../../tools/browser";
import { serve } from "../../tools/server";

export { command } from "../../tools/command";

/** Only a failing test waits this long, so it can be generous to a loaded machine. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** For a test that needs what only Chromium's driver offers, such as touch or downloads. */
export const IN_CHROMIUM = { needsChromium: true };
export const PHONE = {
  ...IN_CHROMIUM,
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
};

export const site = await serve(0, "/some/sub-path/");
export const browser = await launch();
after(async () => {
  await browser.close();
  site.close();
});

/** A test in a new tab. It fails if the page logs an error or asks for anything outside its folder. */
export function pageTest(
  name: string,
  steps: (page: Page) => Promise<void>,
  { needsChromium = false, ...options }: BrowserContextOptions & { needsChromium?: boolean } = {},
): void {
  test(name, { skip: needsChromium && IS_FIREFOX }, async () => {
    const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    // The same "new" puzzle in every run.
    await context.addInitScript("Math.random = () => 0.25");
    const problems: string[] = [];
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site.url) && !/^(blob|data):/.test(url))
        problems.push(`asked for ${url}`);
    });
    context.on("weberror", (error) => problems.push(String(error.error())));
    context.on("console", (line) => line.type() === "error" && problems.push(line.text()));
    try {
      const page = await context.newPage();
      await page.goto(site.url);
      await page.locator(".verdict.proven").waitFor();
      await steps(page);
      assert.deepEqual(problems, []);
    } finally {
      await context.close();
    }
  });
}

/** Waits until `read` gives `expected`, or text that matches it. */
export async function eventually<T>(read: () => Promise<T>, expected: T | RegExp): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    try {
      if (expected instanceof RegExp) assert.match(String(actual), expected);
      else assert.deepEqual(actual, expected);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(40);
    }
  }
}

export function shows(element: Locator, text: string | RegExp): Promise<void> {
  return eventually(() => element.innerText(), text);
}

/** Waits for the final answer to the puzzle that is on the board. */
export function answers(page: Page, headline: string | RegExp): Promise<void> {
  return shows(page.locator("[data-phase=finished] h2"), headline);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** The notice that is up, apart from any about work in progress. */
export function toast(page: Page): Locator {
  return page.locator(".toast:not(.errand)");
}

/** The button above the board, and not the offer in a notice. */
export function undo(page: Page): Promise<void> {
  return page.locator(".history").getByRole("button", { name: "Undo" }).click();
}

export function preset(page: Page, name: string): Promise<unknown> {
  return page.getByLabel("Game", { exact: true }).selectOption(name);
}

/** Enters a part of the puzzle through the dialog, with any of its boxes ticked. */
export async function enter(
  page: Page,
  part: string,
  text: string,
  ...ticked: string[]
): Promise<void> {
  await button(page, "Paste or open").click();
  await page.getByLabel("This text is").selectOption(part);
  await page.locator("dialog textarea").fill(text);
  if (ticked.length > 0) await page.getByText("How to read it").click();
  for (const name of ticked) await page.getByLabel(name).check();
  await button(page, "Use this text").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function shareLink(page: Page): Promise<string> {
  await button(page, "Share").click();
  const field = page.getByRole("textbox", { name: "Link" });
  await eventually(() => field.inputValue(), /#v\d/);
  const link = await field.inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export function choose(page: Page, name: string): Promise<void> {
  return page.getByRole("radio", { name, exact: true }).check();
}

export function cell(page: Page, row: number, column: number): Locator {
  return page.locator(`[aria-rowindex="${row}"] > [aria-colindex="${column}"]`).first();
}

/** The board as a screen reader hears it, with a character for each cell and rows joined by `/`. */
export async function picture(page: Page, mark: (label: string) => string): Promise<string> {
  const rows = await page
    .getByRole("grid")
    .first()
    .evaluate((grid) =>
      [...grid.querySelectorAll("[role=row]")].map((row) =>
        [...row.children].map((cell) => cell.ariaLabel ?? ""),
      ),
    );
  return rows.map((labels) => labels.map(mark).join("")).join("/");
}

export function lit(page: Page): Promise<string> {
  const marks: Record<string, string> = { "any colour": "?", on: "1", off: "0", hole: "_" };
  return picture(
    page,
    (label) => marks[label.split(",")[0] ?? ""] ?? label.charAt("colour ".length),
  );
}

export function plan(page: Page): Promise<string> {
  const marks = Object.entries(pipes.marks);
  return picture(page, (label) => marks.find(([, name]) => label.startsWith(name))?.[0] ?? "?");
}

export async function drag(page: Page, ...stops: [number, number][]): Promise<void> {
  for (const [index, [row, column]] of stops.entries()) {
    const stop = cell(page, row, column);
    if (index === 0) {
      await stop.hover();
      await page.mouse.down();
    }
    // In Firefox a hover scrolls the cell to the pointer, which then does not move.
    const box = await stop.boundingBox();
    assert.ok(box);
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  }
  await page.mouse.up();
}

export async function setNumber(page: Page, name: string, value: number): Promise<void> {
  const field = page.getByRole("spinbutton", { name }).last();
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(String(value));
  await field.press("Enter");
}

export async function exported(page: Page, format: string, withAnswer: boolean): Promise<Buffer> {
  await button(page, "Share").click();
  await page.getByLabel("Export the answer").setChecked(withAnswer);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, format).click(),
  ]);
  await page.keyboard.press("Escape");
  return readFile(await download.path());
}
