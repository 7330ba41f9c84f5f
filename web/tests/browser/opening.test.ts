/** What is opened brings its own rules, and what leaves the page carries them. */
import assert from "node:assert/strict";
import { paste } from "../../tools/drive";
import {
  answers,
  button,
  cell,
  choose,
  enter,
  eventually,
  exported,
  lit,
  pageTest,
  plan,
  preset,
  shareLink,
  shows,
  toast,
  undo,
} from "./harness";

const CROSS = "010\n111\n010";

function levelFile(...levels: object[]): string {
  return JSON.stringify({ gridmend: 1, levels });
}

pageTest("a board, a pack and a level file inherit no rules", async (page) => {
  for (const text of [CROSS, `${CROSS}\n\n11\n10`, levelFile({ board: CROSS.split("\n") })]) {
    await preset(page, "door");
    await page.getByLabel("Joined edges").selectOption("both");
    await shows(page.locator(".in-force"), /all on.*joined/);
    await paste(page, text);
    await answers(page, "1 press");
    await shows(page.locator(".in-force"), "Rules: goal: all off · a press changes 4 neighbours");
  }
  await paste(page, "M..\nZ..");
  await preset(page, "fill");
  await answers(page, "4 blocks to add");
  await paste(page, "M.Z\n...");
  await answers(page, "1 block to add");
});

pageTest("a bare board can take the rules that were chosen", async (page) => {
  await preset(page, "door");
  await choose(page, "Next press");
  await paste(page, "00000\n".repeat(5));
  await answers(page, "Nothing to press");
  await button(page, "Keep my rules").click();
  await answers(page, "15 presses");
  await shows(page.locator("main > .folder"), /switch every light on/);
  assert.equal(await page.getByRole("gridcell", { name: "press" }).count(), 1);
  await enter(page, "board", "101\n000\n101");
  await answers(page, "1 press");
});

pageTest("exported text carries the rules", async (page) => {
  for (const name of ["mini", "statues", "levers", "hexagon", "litOnly"]) {
    await preset(page, name);
    const [link, text] = [await shareLink(page), await exported(page, "Text", false)];
    await preset(page, "threeColors");
    await paste(page, text.toString());
    await eventually(() => page.getByLabel("Game", { exact: true }).inputValue(), name);
    assert.equal(await shareLink(page), link);
  }
  await paste(page, "M..\nZ..");
  await preset(page, "fill");
  await answers(page, "4 blocks to add");
  const text = await exported(page, "Text", false);
  await paste(page, "M.Z");
  await answers(page, "1 block to add");
  await paste(page, text.toString());
  await answers(page, "4 blocks to add");
});

pageTest("a level's par is compared with the fewest", async (page) => {
  const board = [
    [1, 0, 0],
    [0, 1, 1],
    [0, 1, 0],
  ];
  const cases = [
    [{ board, par: 2 }, /par of 2 is the fewest/],
    [{ board, par: 5 }, /par is 5, but it can be done in 2/],
    [{ board, par: 1 }, /par is 1, but it cannot be done in fewer than 2/],
    [{ board: [[1, 0]], par: 1 }, /par is 1, but it has no solution/],
    [{ plan: ["M..Z"], par: 3 }, /par is 3, but it can be done in 2/],
  ] as const;
  for (const [level, text] of cases) {
    await paste(page, levelFile(level));
    await shows(page.locator(".verdict"), text);
  }
  await choose(page, "Edit");
  await cell(page, 1, 2).click();
  await answers(page, "1 block to add");
  assert.doesNotMatch(await page.locator(".verdict").innerText(), /par is/);
});

pageTest("a pack can be started again, and closing it can be undone", async (page) => {
  const pack = levelFile({ board: [[1, 1]] }, { board: [[1, 1, 0]] });
  await paste(page, pack);
  await eventually(() => lit(page), "11");
  await cell(page, 1, 1).click();
  await button(page, "Next level").click();
  await eventually(() => lit(page), "110");
  await cell(page, 1, 1).click();
  await shows(page.locator(".pack"), /2 of 2 solved/);
  await button(page, "Close the pack").click();
  await page.locator(".pack").waitFor({ state: "detached" });
  await page.reload();
  await choose(page, "Edit");
  await undo(page);
  await shows(page.locator(".pack"), /2 of 2 solved/);
  await button(page, "Close the pack").click();
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await shows(page.locator(".pack"), /2 of 2 solved/);

  await paste(page, pack);
  await toast(page).getByRole("button", { name: "Start the pack again" }).click();
  await shows(page.locator(".pack"), /0 of 2 solved/);
  await button(page, "Next level").click();
  await eventually(() => lit(page), "110");
  await undo(page);
  await undo(page);
  await shows(page.locator(".pack"), /2 of 2 solved/);
});

pageTest("the page's own link opens when it is pasted, in either tab", async (page) => {
  const [board, link] = [await lit(page), await shareLink(page)];
  await choose(page, "Pipes");
  await paste(page, ` ${link}\n`);
  await eventually(() => lit(page), board);
  await paste(page, "https://example.org/gridmend/#v1.gAEAAgAhQhGASCsAZxDung");
  await eventually(() => plan(page), "..1-M/1-+../Z.23.");
  await paste(page, link.slice(0, -3));
  await shows(page.getByRole("alert"), /link is damaged/);
});

pageTest("a refusal offers the control that settles it, and names no flag", async (page) => {
  const cases = [
    ["110100000", "Size", "3x3", "110/100/000"],
    ["012\n210", "Colours", "3", "012/210"],
    ["qw\nww", "Lit marks", "q", "10/00"],
    ['[["off", "red"], ["green", "red"]]', "Colour names", "off, red, green", "01/21"],
    ['{"a": [[1, 0], [0, 1]], "b": [[1, 1], [0, 1]]}', "Keys", "board=b", "11/01"],
  ] as const;
  for (const [text, control, value, board] of cases) {
    await paste(page, text);
    await shows(page.getByRole("alert"), new RegExp(`“${control}”`));
    assert.doesNotMatch(
      await page.getByRole("alert").innerText(),
      /--[a-z]|`(size|colors|on|key|states)/,
    );
    await page.getByRole("textbox", { name: control, exact: true }).fill(value);
    await button(page, "Use this text").click();
    await eventually(() => lit(page), board);
  }
});

pageTest(
  "a file is read again after a choice, and lit cells need a size and a first number",
  async (page) => {
    await button(page, "Paste or open").click();
    const buffer = Buffer.from([0xb0, 0xa1, 0xb3, 0xaa, ...Buffer.from("\n110\n001\n")]);
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await page.getByRole("alert").waitFor();
    await page.getByLabel("Encoding").fill("cp949");
    await button(page, "Use this file").click();
    await eventually(() => lit(page), "110/001");

    await button(page, "Paste or open").click();
    await page.locator("dialog textarea").fill("[1, 2, 4]");
    await page.keyboard.press("Escape");
    await button(page, "Paste or open").click();
    await page.getByText("How to read it").click();
    await page.getByLabel("List of lit cells").check();
    await page.getByLabel("Size").fill("3x3");
    await button(page, "Use this text").click();
    await shows(page.getByRole("alert"), /Numbers start at/);
    await button(page, "Numbers start at: 1").click();
    await eventually(() => lit(page), "110/100/000");
  },
);

pageTest("a typing error in a pack is named by its level and line", async (page) => {
  await choose(page, "Pipes");
  for (const pack of ["M-.Z\n....\n\nM..Z\n.x..", "14\n2.\n\n1.\n2x"]) {
    await paste(page, pack);
    await shows(page.getByRole("alert"), /Line 5, column 2[^]*level 2/i);
    await page.keyboard.press("Escape");
  }
});
