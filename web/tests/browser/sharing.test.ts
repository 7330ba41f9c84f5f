import assert from "node:assert/strict";
import { allOn, paste } from "../../tools/drive";
import {
  answers,
  button,
  cell,
  choose,
  eventually,
  exported,
  lit,
  IN_CHROMIUM,
  pageTest,
  shows,
  site,
} from "./harness";

const CROSS = "v1.AAEAAQAQBOGzrzLoAN3Yj0E";
const PLAN = "v1.gAEAAgAhQhGASCsAZxDung";

pageTest(
  "a link holds the puzzle, and opens it to be played with the answer hidden",
  async (page) => {
    await paste(page, "010\n111\n010");
    await answers(page, "1 press");
    await button(page, "Share").click();
    const link = page.getByRole("textbox", { name: "Link" });
    await eventually(() => link.inputValue(), `${site.url}#${CROSS}`);

    const other = await page.context().newPage();
    await other.goto(`${site.url}#${CROSS}`);
    await answers(other, "1 press");
    assert.equal(await other.getByRole("gridcell", { name: "press" }).count(), 0);
    await cell(other, 2, 2).click();
    await answers(other, "Solved in 1 press");
    await other.goto(`${site.url}#${PLAN}`);
    await answers(other, "1 block to add");
  },
);

pageTest("a damaged, oversized or newer link gets a message and a working page", async (page) => {
  const links = [
    [CROSS.slice(0, -3), /damaged/],
    [`v1.${"A".repeat(130_000)}`, /too large/],
    ["%E0%A4%A<script>", /damaged/],
    ["v4.AAAA", /newer version/],
  ] as const;
  for (const [link, message] of links) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#${link}`);
    await shows(page.getByRole("alert"), message);
    await answers(page, /presses/);
  }
  await cell(page, 1, 1).click();
  await page.getByRole("alert").waitFor({ state: "detached" });
});

pageTest("both puzzles export pictures, and text that reads back", async (page) => {
  const board = await lit(page);
  const text = await exported(page, "Text", false);
  await button(page, "All off").click();
  await answers(page, "Nothing to press");
  await paste(page, text.toString());
  await eventually(() => lit(page), board);
  for (const [tab, headline] of [
    ["Lights Out", /presses/],
    ["Pipes", /blocks/],
  ] as const) {
    await choose(page, tab);
    await answers(page, headline);
    assert.equal((await exported(page, "PNG", true)).toString("latin1", 1, 4), "PNG");
    const bare = (await exported(page, "SVG", false)).toString();
    assert.match(bare, /<svg[^]*<\/svg>/);
    assert.notEqual((await exported(page, "SVG", true)).toString(), bare);
  }
});

pageTest(
  "an export holds the puzzle and not the play, and says if it is unproven",
  async (page) => {
    await paste(page, "010\n111\n010");
    await answers(page, "1 press");
    const [board, answer] = [
      await exported(page, "Text", false),
      await exported(page, "Text", true),
    ];
    await choose(page, "Play");
    await cell(page, 1, 1).click();
    await answers(page, "2 presses");
    assert.deepEqual(
      [await exported(page, "Text", false), await exported(page, "Text", true)],
      [board, answer],
    );

    await paste(page, "M-.-Z");
    await answers(page, "1 block to add");
    await choose(page, "Play");
    await choose(page, "vertical pipe");
    await cell(page, 1, 3).click();
    await shows(page.locator(".tally"), "1 block placed");
    assert.match(String(await exported(page, "Text", false)), /M-\.-Z/);

    await choose(page, "Lights Out");
    await paste(page, allOn(383));
    await shows(page.locator(".verdict h2"), /^[\d,]{5,} presses/);
    await button(page, "Cancel").click();
    await button(page, "Share").click();
    await page.getByLabel("Export the answer").check();
    await shows(page.locator("dialog .note"), /not proven.* at least [\d,]+ are needed/);
  },
  IN_CHROMIUM,
);

pageTest(
  "text is copied during the click itself, and Copied ends with the choice",
  async (page) => {
    // As Safari does, this refuses a write once the click is over.
    await page.evaluate(`navigator.clipboard.writeText = async (text) => {
    if (window.event?.type !== "click") throw new Error("refused");
    window.copiedText = text;
  }; undefined`);
    await paste(page, "10\n11");
    await answers(page, "1 press");
    await button(page, "Share").click();
    await button(page, "Copy text").click();
    await button(page, "Copied").waitFor();
    assert.match(await page.evaluate("copiedText"), /^O#\nOO/);
    await page.getByLabel("Export the answer").check();
    await button(page, "Copy text").waitFor();
  },
);

pageTest("the address is written at most 100 times in 30 seconds", async (page) => {
  await page.evaluate(`window.writes = [];
    const write = history.replaceState.bind(history);
    history.replaceState = (...all) => { writes.push(performance.now()); write(...all); }; undefined`);
  for (const [column, pause] of [0, 260, 260, 450, 0].entries()) {
    await cell(page, 1, column + 1).click();
    await page.waitForTimeout(pause);
  }
  await eventually(() => page.evaluate("writes.length > 1"), true);
  const times = await page.evaluate<number[]>("writes");
  assert.ok(times.slice(1).every((time, index) => time - (times[index] ?? 0) >= 300));
});
