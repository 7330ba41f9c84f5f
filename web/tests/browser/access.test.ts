import assert from "node:assert/strict";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { allOn, paste } from "../../tools/drive";
import type { Words } from "../../src/words";
import * as en from "../../src/words/en";
import * as ko from "../../src/words/ko";
import { answers, button, choose, eventually, lit, pageTest, PHONE, shows } from "./harness";

async function audit(page: Page): Promise<void> {
  const { violations } = await page.evaluate<axe.AxeResults>(`${axe.source}; axe.run()`);
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(found, []);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize()?.width, "the page scrolls sideways");
}

async function auditEveryState(page: Page, words: Words): Promise<void> {
  const { modes } = words.controls;
  const folded = page.locator("details:not([open]) > summary");
  while ((await folded.count()) > 0) await folded.first().click();
  await audit(page);
  await choose(page, modes.chase);
  await page.locator(".note").waitFor();
  await audit(page);
  await paste(page, allOn(39));
  await answers(page, words.lights.presses(561));
  await button(page, words.board.zoomIn).click();
  await audit(page);
  await paste(page, "10");
  await answers(page, words.lights.unsolvable);
  await audit(page);
  await paste(page, "10\n1");
  await page.getByRole("alert").waitFor();
  await audit(page);
  await page.keyboard.press("Escape");

  await page.getByLabel(words.lights.preset, { exact: true }).selectOption("levers");
  await choose(page, words.lights.layers.switches);
  await audit(page);
  await button(page, words.lights.learning.begin).click();
  await button(page, words.lights.learning.first).click();
  await page.getByLabel(words.lights.learning.pressed).waitFor();
  await audit(page);
  await button(page, words.lights.learning.finish).click();
  await paste(
    page,
    JSON.stringify({ gridmend: 1, levels: [{ board: [[1, 1]], par: 2 }, { board: [[1]] }] }),
  );
  await page.locator(".pack").waitFor();
  await audit(page);

  await choose(page, words.page.pipes);
  await choose(page, words.pipes.faults);
  await audit(page);
  await choose(page, modes.play);
  await button(page, words.pipes.hint).click();
  await page.locator(".verdict .note").waitFor();
  await audit(page);
  await button(page, words.share.open).click();
  await page.getByRole("dialog").waitFor();
  await audit(page);
}

pageTest("axe finds nothing on a desktop, light, in English", (page) => auditEveryState(page, en));

pageTest(
  "axe finds nothing, and nothing overflows, on a narrow phone, dark, in Korean",
  (page) => auditEveryState(page, ko),
  {
    ...PHONE,
    viewport: { width: 320, height: 640 },
    colorScheme: "dark",
    locale: "ko-KR",
  },
);

pageTest("the keyboard alone edits and plays", async (page) => {
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (key: string, selector: string): Promise<void> => {
    for (let left = 40; left > 0 && !(await page.locator(`${selector}:focus`).count()); left--)
      await press(key);
  };
  await paste(page, "000\n000\n000");
  await answers(page, "Nothing to press");
  await tabTo("Tab", "[role=grid]");
  await press("ArrowDown", "Shift+ArrowRight", "Control+Home", "ArrowRight", "Space");
  await press("End", "ArrowDown", "1", "ArrowDown", "ArrowLeft", "Enter");
  await eventually(() => lit(page), "010/111/010");
  await tabTo("Shift+Tab", ".stage-bar input");
  await press("ArrowRight");
  await tabTo("Tab", "[role=grid]");
  await press("ArrowUp", "Space");
  await answers(page, "Solved in 1 press");
});

pageTest("the chosen language and theme are kept", async (page) => {
  await button(page, "Dark theme").click();
  await button(page, "한국어").click();
  await page.reload();
  await shows(page.locator(".verdict h2"), /번 누르기/);
  await page.locator("html[lang=ko][data-theme=dark]").waitFor();
});
