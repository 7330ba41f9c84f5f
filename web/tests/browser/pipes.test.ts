import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { paste } from "../../tools/drive";

import {
  answers,
  button,
  cell,
  choose,
  drag,
  eventually,
  IN_CHROMIUM,
  pageTest,
  picture,
  plan,
  preset,
  shows,
  toast,
  undo,
} from "./harness";

async function openPlan(page: Page, rows: string, headline: string): Promise<void> {
  await choose(page, "Pipes");
  await paste(page, rows.replaceAll("/", "\n"));
  await answers(page, headline);
}

pageTest("a drag lays pipe, and an erased block is mended with gas in it", async (page) => {
  await openPlan(page, "..../M..Z/....", "2 blocks to add");
  await drag(page, [2, 1], [2, 3], [1, 3], [1, 2], [3, 2], [3, 4], [2, 4]);
  await answers(page, "Nothing to repair");
  assert.equal(await plan(page), ".14./M+3Z/.2-3");
  await choose(page, "Erase");
  await cell(page, 2, 2).click();
  await answers(page, "1 block to add");
  const mended = "crossing, to be added, with gas, row 2, column 2";
  await eventually(() => cell(page, 2, 2).getAttribute("aria-label"), mended);
});

pageTest("faults are marked where they are, and worded in both languages", async (page) => {
  await openPlan(page, "M-.-Z/14.../23...", "Cannot be repaired");
  await shows(page.locator(".places"), /ring that gas never enters/);
  await choose(page, "Faults");
  const faulty = (label: string): string => (label.includes("at fault") ? "!" : ".");
  await eventually(() => picture(page, faulty), ".!.!./...../.!...");
  await button(page, "한국어").click();
  await shows(page.locator(".places"), /1행 2열\s+블록.*오른쪽.*빈/);
});

pageTest("a check finds a wrong block, and the puzzle's own blocks stay", async (page) => {
  await openPlan(page, "M-.-.Z/......", "2 blocks to add");
  await choose(page, "Play");
  await choose(page, "vertical pipe");
  await drag(page, [1, 2], [1, 3]);
  await eventually(() => plan(page), "M-|-.Z/......");
  await button(page, "Check my work").click();
  await shows(page.locator(".verdict .note"), /^1 block, marked/);
  await button(page, "Hint").click();
  await shows(page.locator(".verdict .note"), "First take away the block at row 1, column 3.");
  await choose(page, "horizontal pipe");
  await cell(page, 1, 3).click();
  await eventually(() => plan(page), "M---.Z/......");
  await button(page, "Check my work").click();
  await shows(page.locator(".verdict .note"), "No mistakes so far.");
});

pageTest("hints alone solve a new puzzle with the fewest blocks", async (page) => {
  await openPlan(page, "M.Z../...../...../.....", "1 block to add");
  await button(page, "New puzzle").click();
  await answers(page, /^\d+ blocks to add/);
  const count = parseInt(await page.locator(".verdict h2").innerText());
  for (let placed = 1; placed <= count; placed++) {
    await answers(page, new RegExp(`^${count + 1 - placed} blocks? to add`));
    await button(page, "Hint").click();
    await shows(page.locator(".verdict .note"), /^Put/);
    const hint = /the (.*) at row (\d+), column (\d+)/.exec(
      await page.locator(".verdict .note").innerText(),
    );
    await choose(page, hint?.[1] ?? "");
    await cell(page, Number(hint?.[2]), Number(hint?.[3])).click();
    await shows(page.locator(".tally"), new RegExp(`^${placed} block`));
  }
  await shows(page.getByRole("status"), new RegExp(`Repaired with ${count} blocks\\s+Perfect`));
});

pageTest("a plan pasted among the lights opens the pipes tab", async (page) => {
  await paste(page, "M-.-Z");
  await answers(page, "1 block to add");
  assert.equal(await plan(page), "M---Z");
});

pageTest(
  "the board does not slide over the help",
  async (page) => {
    await openPlan(page, "M-.-Z", "1 block to add");
    await page.locator("footer").scrollIntoViewIfNeeded();
    const board = await page.locator(".stage").boundingBox();
    const help = await page.locator("main > .folder").boundingBox();
    assert.ok(board && help && board.y + board.height <= help.y);
  },
  { viewport: { width: 1280, height: 760 } },
);

pageTest("every fault and every added block can be read", async (page) => {
  await openPlan(page, "M.-.-.-.-.-.-.-.Z", "8 blocks to add");
  await button(page, "Show 2 more").click();
  await shows(page.locator(".places li").last(), /column 16/);
  await choose(page, "Faults");
  await button(page, "Show 10 more").click();
  await eventually(() => page.locator(".places li").count(), 16);
});

pageTest("the M key places the city under a Korean layout too", async (page) => {
  await openPlan(page, ".M.Z", "1 block to add");
  await page.getByRole("grid").dispatchEvent("keydown", { key: "ㅡ", code: "KeyM" });
  await answers(page, "2 blocks to add");
});

pageTest("wrong blocks are no progress", async (page) => {
  await openPlan(page, "M...Z/.....", "3 blocks to add");
  await choose(page, "Play");
  await choose(page, "horizontal pipe");
  await drag(page, [2, 1], [2, 2]);
  await shows(page.locator(".tally"), "2 blocks placed");
  await answers(page, "3 blocks to add");
  await drag(page, [1, 2], [1, 3]);
  await answers(page, "1 block to add");
  await cell(page, 1, 4).click();
  await answers(page, "2 blocks to take away");
});

pageTest("the first strand of a crossing is unfinished, and not wrong", async (page) => {
  await openPlan(page, "..1-M/1-.4./Z.23.", "1 block to add");
  await choose(page, "Play");
  await drag(page, [2, 2], [2, 4]);
  await eventually(() => plan(page), "..1-M/1--4./Z.23.");
  await button(page, "Check my work").click();
  await shows(page.locator(".verdict .note"), /^No mistakes.*missing from 1 crossing/);
  await button(page, "Hint").click();
  await shows(page.locator(".verdict .note"), "Put the crossing at row 2, column 3.");
  await drag(page, [1, 3], [3, 3]);
  await answers(page, "Repaired with 1 block");
});

pageTest("a stroke that ends in an empty cell lays only what was drawn", async (page) => {
  await openPlan(page, "M...Z/.....", "3 blocks to add");
  await choose(page, "Play");
  await drag(page, [1, 1], [1, 3], [2, 3]);
  await eventually(() => plan(page), "M-4.Z/.....");
});

pageTest("a new puzzle is of the kind that was chosen, and can be undone", async (page) => {
  await openPlan(page, "M.../..../..../Z...", "2 blocks to add");
  await preset(page, "fill");
  await answers(page, "14 blocks to add");
  const before = await plan(page);
  await button(page, "New puzzle").click();
  await shows(page.locator(".tally"), "0 blocks placed");
  assert.match(await plan(page), /M.*Z|Z.*M/);
  await shows(page.locator(".in-force"), /From M to Z, every cell filled/);
  await shows(page.getByRole("status"), /exactly one way/);
  await undo(page);
  await eventually(() => plan(page), before);
});

pageTest(
  "if the core's words do not load, the page says so and tries again",
  async (page) => {
    await page.route(/words-.*wasm/, (route) => route.fulfill({ body: "cut short" }));
    await openPlan(page, "M-.-Z/14.../23...", "Cannot be repaired");
    await shows(toast(page), /could not be loaded/);
    await shows(page.locator(".places"), /reason could not be loaded/);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await shows(page.locator(".places"), /ring that gas never enters/);
    await toast(page).waitFor({ state: "detached" });
  },
  IN_CHROMIUM,
);
