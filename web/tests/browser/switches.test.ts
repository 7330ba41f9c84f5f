/** Games in which a switch may do anything: amounts, names, one-way links, and learning them. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { paste } from "../../tools/drive";
import {
  answers,
  button,
  cell,
  choose,
  command,
  enter,
  eventually,
  IN_CHROMIUM,
  lit,
  pageTest,
  preset,
  setNumber,
  shareLink,
  shows,
  toast,
  undo,
} from "./harness";

const WIRING = "lever: 1 2*2\nrope: 2 3*-1\nwheel: 1*2 3";

function pressSwitch(page: Page, name: string): Promise<void> {
  return page.locator(".switches").getByRole("button", { name }).click();
}

async function openShared(page: Page): Promise<Page> {
  const link = await shareLink(page);
  assert.match(link, /#v3\./);
  const other = await page.context().newPage();
  await other.goto(link);
  return other;
}

pageTest("named switches with amounts are entered, shared and played", async (page) => {
  await paste(page, 'rules: {"colors": 4}\n1x3\n132');
  await eventually(() => lit(page), "132");
  await enter(page, "wiring", WIRING);
  const args = [
    "lights",
    "solve",
    "--json",
    "--colors",
    "4",
    "--wiring",
    WIRING.replaceAll("\n", ";"),
  ];
  const { pressed } = JSON.parse(command(args, "132")) as { pressed: string[] };
  await answers(page, `${pressed.length} presses`);
  await shows(page.locator(".press-list"), /^lever (once|twice|3 times)/);
  const other = await openShared(page);
  for (const name of pressed) await pressSwitch(other, name);
  await answers(other, `Solved in ${pressed.length} presses`);
});

pageTest("amounts and names are set by hand", async (page) => {
  await preset(page, "statues");
  await choose(page, "Switches");
  await setNumber(page, "Adds", -1);
  await cell(page, 1, 4).click();
  await eventually(() => cell(page, 1, 4).getAttribute("aria-label"), /wired −1/);
  await page.getByLabel("Name of switch 1").fill("<b>owl");
  await page.keyboard.press("Enter");
  await pressSwitch(page, "2");
  await page.getByLabel("Name of switch 2").fill("<b>owl");
  await page.keyboard.press("Enter");
  await shows(toast(page), /already called “<b>owl”/);
  await choose(page, "Play");
  await pressSwitch(page, "<b>owl");
  await eventually(() => lit(page), "2001");
});

pageTest("a matrix brings as many lights as it has rows", async (page) => {
  await enter(page, "matrix", "1 0\n1 1\n0 1");
  await eventually(() => lit(page), "000");
  await cell(page, 1, 1).click();
  await cell(page, 1, 3).click();
  await answers(page, "2 presses");
});

pageTest("a one-way link changes only the light that it points at", async (page) => {
  await enter(page, "graph", "hall den\nden yard", "One-way links");
  const other = await openShared(page);
  await shows(other.locator(".in-force"), /links work one way/);
  await cell(other, 1, 2).click();
  await eventually(() => lit(other), "011");
  await choose(other, "All presses");
  await shows(other.locator(".press-list"), /^den \(2\) once$/);
});

pageTest("a light of the goal may end in any colour", async (page) => {
  await paste(page, "10");
  await answers(page, "No solution");
  await page.getByRole("combobox", { name: "Goal" }).selectOption("picture");
  await choose(page, "Any colour");
  await cell(page, 1, 2).click();
  await eventually(() => lit(page), "0?");
  await answers(page, "1 press");
  await enter(page, "goal", "?1");
  await eventually(() => lit(page), "?1");
  const other = await openShared(page);
  await cell(other, 1, 1).click();
  await answers(other, "Solved in 1 press");
});

async function record(page: Page, name: string, board: string): Promise<void> {
  await paste(page, board);
  await eventually(() => lit(page), board);
  await page.getByLabel("I pressed").fill(name);
  await button(page, "Record the press").click();
}

pageTest("switches are learnt from the boards that a player sees", async (page) => {
  await preset(page, "statues");
  await page.getByRole("combobox", { name: "Goal" }).selectOption("off");
  await button(page, "Fewer columns").click();
  await button(page, "Learn the switches").click();
  await paste(page, "132");
  await eventually(() => lit(page), "132");
  await button(page, "This is my board").click();
  await shows(page.locator(".verdict h2"), "No switch known yet");
  for (const column of [1, 2, 2]) await cell(page, 1, column).click();
  await page.getByLabel("I pressed").fill("lever");
  await page.keyboard.press("Enter");
  await shows(page.getByRole("status"), /1 switch known[^]*have not tried/);
  await record(page, "rope", "221");
  await shows(page.locator(".verdict h2"), "2 switches known");

  await record(page, "lever", "321");
  await shows(toast(page), /“lever” would then have done two different things/);
  await undo(page);
  await page.reload();
  await record(page, "wheel", "022");
  const seen = "Start\n132\n\nlever\n212\n\nrope\n221\n\nwheel\n022\n";
  const args = ["lights", "solve", "--observed", "--colors", "4", "--json"];
  const { pressed } = JSON.parse(command(args, seen)) as { pressed: string[] };
  await answers(page, `${pressed.length} presses`);
  await button(page, "Stop learning").click();
  const other = await openShared(page);
  for (const name of pressed) await pressSwitch(other, name);
  await answers(other, `Solved in ${pressed.length} presses`);
});

pageTest(
  "a switch's name can be composed in Hangul",
  async (page) => {
    await button(page, "Learn the switches").click();
    await button(page, "This is my board").click();
    await cell(page, 1, 1).click();
    await page.getByLabel("I pressed").focus();
    const input = await page.context().newCDPSession(page);
    for (const syllable of [
      ["ㄹ", "레"],
      ["ㅂ", "버"],
    ]) {
      for (const text of syllable) {
        await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      }
      await input.send("Input.insertText", { text: syllable.at(-1) ?? "" });
    }
    await button(page, "Record the press").click();
    await shows(page.locator(".switches"), /^레버$/);
  },
  IN_CHROMIUM,
);
