import assert from "node:assert/strict";
import { paste } from "../../tools/drive";
import {
  answers,
  button,
  cell,
  choose,
  eventually,
  exported,
  lit,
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

pageTest("a reload keeps the player's place", async (page) => {
  await page.goto(`${site.url}#${CROSS}`);
  await answers(page, "1 press");
  await cell(page, 1, 1).click();
  await eventually(() => page.evaluate(() => JSON.stringify(history.state)), /"presses":1/);
  await page.reload();
  await answers(page, "2 presses");
  assert.equal(await lit(page), "100/011/010");
});

pageTest("a damaged, oversized or newer link gets a message and a working page", async (page) => {
  const links = [
    [CROSS.slice(0, -3), /damaged/],
    [`v1.${"A".repeat(130_000)}`, /too large/],
    ["%E0%A4%A<script>", /damaged/],
    ["v2.AAAA", /newer version/],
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
