/** The page never loses or alters a player's puzzle. */
import assert from "node:assert/strict";
import { paste } from "../../tools/drive";
import {
  answers,
  button,
  cell,
  choose,
  eventually,
  lit,
  pageTest,
  plan,
  preset,
  setNumber,
  shows,
  site,
  toast,
  undo,
} from "./harness";

pageTest("a reload at once keeps both tabs' puzzles, places and undo", async (page) => {
  await paste(page, "010\n111\n010");
  await answers(page, "1 press");
  await choose(page, "Play");
  await cell(page, 1, 1).click();
  await paste(page, "M-..Z");
  await answers(page, "2 blocks to add");
  await choose(page, "Play");
  await cell(page, 1, 3).click();
  await page.reload();
  await eventually(() => plan(page), "M--.Z");
  await button(page, "Undo").click();
  await eventually(() => plan(page), "M-..Z");

  await choose(page, "Lights Out");
  await cell(page, 3, 3).click();
  await page.reload();
  await eventually(() => lit(page), "100/010/001");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await eventually(() => lit(page), "010/111/010");
});

pageTest("Back returns to the moves made, and so does a reload after it", async (page) => {
  await page.goto(`${site.url}#v1.AAEAAQAQBOGzrzLoAN3Yj0E`);
  await answers(page, "1 press");
  await cell(page, 1, 1).click();
  await page.goto(`${site.url}#v1.AACAAIDAC2DFgvYsGK9gxYVBkqAABzHAQkkgJw`);
  await eventually(() => lit(page), "2_/01");
  await page.evaluate(() => history.back());
  await eventually(() => lit(page), "100/011/010");
  await page.reload();
  await eventually(() => lit(page), "100/011/010");
});

pageTest("a reload keeps a plan that is too large for a link", async (page) => {
  const empty = `${".".repeat(500)}\n`;
  await choose(page, "Pipes");
  await paste(page, `M-.-Z${empty.slice(5)}${empty.repeat(499)}`);
  await answers(page, "1 block to add");
  await page.getByRole("grid").press("ArrowRight");
  await page.keyboard.press("Delete");
  await page.reload();
  await answers(page, "2 blocks to add");
  await button(page, "Undo").click();
  await answers(page, "1 block to add");
});

pageTest("undo stays within its mode", async (page) => {
  await paste(page, "000\n111");
  await eventually(() => lit(page), "000/111");
  await cell(page, 1, 1).click();
  await choose(page, "Play");
  await cell(page, 2, 3).click();
  for (const key of ["z", "z", "z", "y"]) await page.keyboard.press(`Control+${key}`);
  await eventually(() => lit(page), "101/100");
  await choose(page, "Edit");
  await button(page, "Undo").click();
  await eventually(() => lit(page), "000/111");
});

pageTest("a change says what it removed, and undo restores that", async (page) => {
  const takeBack = (): Promise<void> => toast(page).getByRole("button", { name: "Undo" }).click();
  await paste(page, "3x3:d074191345d1644c17058,798");
  await shows(page.locator(".in-force"), /9 switches, wired/);
  await paste(page, "10\n11");
  await shows(toast(page), /removed the wiring/);
  await takeBack();
  await shows(page.locator(".in-force"), /9 switches, wired/);
  await button(page, "Fewer columns").click();
  await shows(toast(page), /some of the wiring/);
  await takeBack();
  await shows(page.locator(".in-force"), /9 switches, wired/);
  await toast(page).waitFor({ state: "detached" });

  await preset(page, "ring");
  await eventually(() => lit(page), "00000000");
  for (const light of [1, 8]) await cell(page, 1, light).click();
  await button(page, "More lights").click();
  await eventually(() => lit(page), "100000010");
  await setNumber(page, "Lights", 5);
  await shows(toast(page), /removed some of the lights/);
  await takeBack();
  await eventually(() => lit(page), "100000010");

  await paste(page, "M-..-Z");
  await answers(page, "2 blocks to add");
  await setNumber(page, "Columns", 4);
  await shows(toast(page), /removed some of the blocks/);
  await choose(page, "Lights Out");
  await toast(page).waitFor({ state: "detached" });
});

pageTest("a new puzzle is undone from where the player is, back to their drawing", async (page) => {
  await paste(page, "110\n000\n000");
  await eventually(() => lit(page), "110/000/000");
  await button(page, "New puzzle").click();
  await shows(page.locator(".tally"), "0 presses made");
  await undo(page);
  await eventually(() => lit(page), "110/000/000");
  assert.ok(await page.getByRole("radio", { name: "Edit" }).isChecked());
});

pageTest("the explanation is of the board as it is now", async (page) => {
  const explained = async (): Promise<string> => {
    await button(page, "Explain step by step").click();
    const text = await page.locator(".explanation").innerText();
    await page.keyboard.press("Escape");
    return text;
  };
  await paste(page, "100\n011\n010");
  await answers(page, "2 presses");
  const direct = await explained();
  await paste(page, "010\n111\n010");
  await answers(page, "1 press");
  await choose(page, "Play");
  await cell(page, 1, 1).click();
  await answers(page, "2 presses");
  assert.equal(await explained(), direct);

  await paste(page, "M--..Z");
  await answers(page, "2 blocks to add");
  const rest = await explained();
  await paste(page, "M-...Z");
  await answers(page, "3 blocks to add");
  await choose(page, "Play");
  await cell(page, 1, 3).click();
  await answers(page, "2 blocks to add");
  assert.equal(await explained(), rest);
});

pageTest(
  "a tab that keeps its pack apart, and has none of the newer rules, opens whole",
  async (page) => {
    const rules = {
      wrap: "none",
      pattern: "plus",
      includesSelf: true,
      colors: 2,
      goal: "off",
      wiring: null,
      graph: null,
      locked: null,
      litOnly: false,
    };
    const level = (cells: number[]): object => ({ board: { rows: 1, columns: 3, cells }, rules });
    const play = { past: [{ now: 0, moves: 0 }], present: { now: 1, moves: 1 }, future: [] };
    const kept = {
      address: "",
      tab: "lights",
      "lights.mode": "play",
      "lights.rounds": [
        [[level([1, 0, 1])], { board: { cells: [[0, 1, 1]] } }],
        { past: [], present: { start: 0, play }, future: [] },
      ],
      "lights.levels": [
        { puzzle: level([1, 1, 0]), title: "First" },
        { puzzle: level([1, 0, 1]), title: "Second" },
      ],
      "lights.solved": [0],
      "lights.level": 1,
    };
    await page.goto(`${site.url}licences.txt`);
    await page.evaluate((kept) => {
      for (const [key, value] of Object.entries(kept)) {
        sessionStorage.setItem(`gridmend.1.${key}`, JSON.stringify(value));
      }
    }, kept);
    await page.goto(site.url);
    for (const visit of ["first", "reloaded"]) {
      await eventually(() => lit(page), "011");
      await shows(page.locator(".pack"), /1 of 2 solved/);
      assert.equal(
        await page.locator(".pack option:checked").textContent(),
        "2 / 2: Second",
        visit,
      );
      await page.reload();
    }
    await undo(page);
    await eventually(() => lit(page), "101");
  },
);

pageTest("the page works with its storage switched off", async (page) => {
  await page.context().addInitScript(`for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })`);
  await page.reload();
  await paste(page, "010\n111\n010");
  await answers(page, "1 press");
  await page.waitForURL(/#v1.AAEAAQAQBOGzrzLoAN3Yj0E/);
  await page.reload();
  await eventually(() => lit(page), "010/111/010");
});

pageTest("a slow new puzzle is cancelled by another board", async (page) => {
  await choose(page, "Pipes");
  await paste(page, `MZ${".".repeat(298)}\n${`${".".repeat(300)}\n`.repeat(299)}`);
  await page.getByRole("grid", { name: /300 rows/ }).waitFor();
  await button(page, "New puzzle").click();
  await page.locator(".errand").waitFor();
  await page.getByRole("grid").press("End");
  await page.keyboard.press("+");
  await page.locator(".errand").waitFor({ state: "detached" });
  await eventually(() => page.getByRole("gridcell").getAttribute("aria-label"), /^crossing/);
  assert.ok(await page.getByRole("radio", { name: "Edit" }).isChecked());
});
