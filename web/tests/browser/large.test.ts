import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { allOn, firstLoadBytes, paste, timeSearch } from "../../tools/drive";
import {
  answers,
  browser,
  button,
  choose,
  command,
  eventually,
  exported,
  pageTest,
  PHONE,
  shows,
  site,
} from "./harness";

/** It has far too many solutions for any search to finish. */
const ENDLESS = allOn(383);

pageTest(
  "a long search shows its bounds, lets one play, and when cancelled leaves a solution",
  async (page) => {
    await paste(page, ENDLESS);
    await shows(
      page.locator(".verdict.searching .bounds"),
      /Needs at least\s+[\d,]+\s+Best so far\s+[\d,]+/,
    );
    await button(page, "Cancel").click();
    await shows(page.getByRole("status"), /Stopped, not proven\s+[\d,]+ presses/);

    const folder = mkdtempSync(join(tmpdir(), "gridmend-"));
    writeFileSync(join(folder, "presses.txt"), await exported(page, "Text", true));
    const verdict = command(
      ["lights", "verify", "--json", "-", join(folder, "presses.txt")],
      ENDLESS,
    );
    rmSync(folder, { recursive: true });
    assert.match(verdict, /"valid":true/);

    await choose(page, "Play");
    await button(page, "Search longer").click();
    await page.getByRole("grid").press("Space");
    await shows(page.locator(".tally"), "1 press made");
    await page.locator(".verdict.searching").waitFor();
    await paste(page, "010\n111\n010");
    await answers(page, "1 press");
  },
);

pageTest(
  "a 200 x 200 board is a few elements, and can be zoomed and tapped on a phone",
  async (page) => {
    await paste(page, `${"0".repeat(200)}\n`.repeat(200));
    await answers(page, "Nothing to press");
    assert.ok((await page.locator(".stage *").count()) < 150);
    await choose(page, "Play");
    const zoomIn = button(page, "Zoom in");
    while (await zoomIn.isEnabled()) await zoomIn.tap();
    await page.locator(".board-scroller").tap();
    await answers(page, "1 press");
    const cursor = page.getByRole("gridcell");
    await eventually(
      () => cursor.getAttribute("aria-label"),
      /^on, press, row \d{2,3}, column \d{2,3}$/,
    );
    assert.ok(((await cursor.boundingBox())?.width ?? 0) >= 40);
  },
  PHONE,
);

pageTest("the benchmark can read a search's time and its count", async (page) => {
  const { seconds, count } = await timeSearch(page, allOn(61));
  assert.equal(count, 1629);
  assert.ok(seconds > 0);
});

test("the first load is at most 437 KB compressed", async () => {
  const bytes = await firstLoadBytes(browser, site);
  assert.match(
    [...site.sent.keys()].filter((name) => name.endsWith(".wasm")).join(),
    /^lights[^,]*$/,
  );
  assert.ok(bytes <= 437_000, `${bytes} bytes`);
});
