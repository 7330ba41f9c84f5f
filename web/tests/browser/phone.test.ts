import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { paste } from "../../tools/drive";
import {
  answers,
  button,
  cell,
  choose,
  eventually,
  lit,
  pageTest,
  PHONE,
  preset,
  shows,
} from "./harness";

/** Puts a finger on a cell, rests it, and moves it by some pixels. */
async function swipe(
  page: Page,
  from: Locator,
  rest: number,
  across: number,
  down: number,
): Promise<void> {
  const touch = await page.context().newCDPSession(page);
  const { x = 0, y = 0 } = (await from.boundingBox()) ?? {};
  const at = (step: number): { x: number; y: number }[] => [
    { x: x + 40 + (across * step) / 6, y: y + 40 + (down * step) / 6 },
  ];
  const start = touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  if (rest > 0) await start.then(() => page.waitForTimeout(rest));
  const moves = [1, 2, 3, 4, 5, 6].map((step) =>
    touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) }),
  );
  await Promise.all([start, ...moves]);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

function comesIntoView(element: Locator): Promise<void> {
  return eventually(async () => {
    const box = await element.boundingBox();
    return box !== null && box.y >= 0 && box.y + box.height <= PHONE.viewport.height;
  }, true);
}

pageTest(
  "a finger taps, draws and scrolls, and scrolling edits nothing",
  async (page) => {
    await paste(page, "000\n000\n000");
    await answers(page, "Nothing to press");
    await comesIntoView(page.locator(".glance"));
    await cell(page, 1, 1).tap();
    await swipe(page, cell(page, 3, 1), 0, 180, 0);
    await eventually(() => lit(page), "100/000/111");
    await swipe(page, cell(page, 1, 3), 900, 0, 90);
    await eventually(() => lit(page), "101/001/111");
    // A screen reader's click counts once.
    await cell(page, 2, 1).dispatchEvent("click");
    await swipe(page, cell(page, 2, 2), 0, 0, -180);
    await eventually(() => page.evaluate(() => scrollY > 0), true);
    assert.equal(await lit(page), "101/101/111");
  },
  PHONE,
);

pageTest(
  "a paste, a fault, a hint and a new puzzle are brought into view",
  async (page) => {
    const fromBelow = async (act: () => Promise<unknown>): Promise<void> => {
      await page.locator("footer").scrollIntoViewIfNeeded();
      await act();
      await comesIntoView(page.locator(".glance"));
      await comesIntoView(page.getByRole("grid"));
    };
    await fromBelow(() => paste(page, "M-.-Z\n.....\n.....\n....."));
    await choose(page, "Faults");
    await fromBelow(() => page.locator(".places button").last().tap());
    await choose(page, "Play");
    await fromBelow(() => button(page, "Hint").tap());
    await fromBelow(() => button(page, "New puzzle").tap());
  },
  PHONE,
);

pageTest(
  "the pattern pad is large enough for a finger",
  async (page) => {
    await page.getByRole("heading", { name: "Rules" }).tap();
    assert.ok(((await button(page, "1 left").boundingBox())?.width ?? 0) >= 44);
  },
  PHONE,
);

pageTest(
  "the board stays put as a hint or a check comes and goes",
  async (page) => {
    await paste(page, "M....Z\n......\n......");
    await answers(page, "4 blocks to add");
    await choose(page, "Play");
    const top = (): Promise<number> =>
      page.getByRole("grid").evaluate((grid) => grid.getBoundingClientRect().top + scrollY);
    const first = await top();
    for (const [column, name] of ["Hint", "Check my work", "Hint"].entries()) {
      await button(page, name).tap();
      await shows(page.locator(".glance-hint"), /row|marked/);
      const asked = await cell(page, 3, column + 1).boundingBox();
      assert.equal(await top(), first);
      await cell(page, 3, column + 1).tap();
      await page.locator(".glance-hint").waitFor({ state: "detached" });
      assert.deepEqual(await cell(page, 3, column + 1).boundingBox(), asked);
    }
  },
  PHONE,
);

pageTest(
  "a chosen game's board and goal come into view",
  async (page) => {
    await page.locator("footer").scrollIntoViewIfNeeded();
    await preset(page, "door");
    await shows(page.locator(".glance .goal"), "Goal: all on");
    await comesIntoView(page.locator(".glance .goal"));
    await comesIntoView(page.getByRole("grid"));
  },
  PHONE,
);
