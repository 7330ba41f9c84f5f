import assert from "node:assert/strict";
import { paste } from "../../tools/drive";
import {
  answers,
  button,
  cell,
  choose,
  drag,
  enter,
  eventually,
  lit,
  pageTest,
  setNumber,
  shows,
} from "./harness";

pageTest("clicks and drags edit single lights, and a drag is one step to undo", async (page) => {
  await paste(page, "000\n000\n000");
  await answers(page, "Nothing to press");
  await drag(page, [2, 1], [2, 3]);
  await eventually(() => lit(page), "000/111/000");
  await cell(page, 1, 2).click();
  await cell(page, 3, 2).click();
  await answers(page, "1 press");
  await choose(page, "Holes");
  await cell(page, 1, 1).click();
  await eventually(() => lit(page), "_10/111/010");
  for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
  await eventually(() => lit(page), "000/000/000");
  await button(page, "Redo").click();
  await eventually(() => lit(page), "000/111/000");
});

pageTest("the answer follows the play, and a slip in the editor can be undone", async (page) => {
  await paste(page, "010\n111\n010");
  await answers(page, "1 press");
  await choose(page, "Play");
  await cell(page, 1, 1).click();
  await answers(page, "2 presses");
  await choose(page, "Edit");
  await eventually(() => lit(page), "010/111/010");
  await cell(page, 3, 3).click();
  await button(page, "Undo").click();
  await choose(page, "Play");
  await eventually(() => lit(page), "100/011/010");
  await cell(page, 2, 2).click();
  await cell(page, 1, 1).click();
  await answers(page, "Solved in 3 presses");
  await shows(page.getByRole("status"), /It can be done in 1\./);
});

pageTest("hints alone solve a new puzzle in the fewest presses", async (page) => {
  await choose(page, "Easy");
  await button(page, "New puzzle").click();
  await answers(page, "4 presses");
  const hinted = page.getByRole("gridcell", { name: "press" });
  await eventually(() => hinted.count(), 0);
  await choose(page, "Next press");
  for (let left = 4; left > 0; left--) {
    await answers(page, new RegExp(`^${left} press`));
    await hinted.click();
  }
  await shows(page.getByRole("status"), /Solved in 4 presses\s+Perfect/);
});

pageTest("an unsolvable board is explained, and stays so during play", async (page) => {
  await paste(page, "10");
  await answers(page, "No solution");
  await shows(
    page.locator(".verdict"),
    /the 2 marked lights\.\s+Right now 1 of them is on, an odd number/,
  );
  await choose(page, "Play");
  await cell(page, 1, 1).click();
  await eventually(() => lit(page), "01");
  await answers(page, "No solution");
});

pageTest("the chase clears a row at each step", async (page) => {
  await paste(page, "111\n111\n111");
  await answers(page, "5 presses");
  await choose(page, "Chase");
  await shows(page.locator(".note"), /Step 1 of 4\s+Start with the first row: 2 presses/);
  for (const board of ["010/010/111", "000/101/101", "000/000/000"]) {
    await button(page, "Next").click();
    await eventually(() => lit(page), board);
  }
  await shows(page.locator(".note"), /the board is solved/);
});

pageTest("presets, sizes, drawn shapes and goal pictures change the game", async (page) => {
  await page.getByLabel("Game", { exact: true }).selectOption("Ring of eight, all on");
  await answers(page, "8 presses");
  await page.getByLabel("Game", { exact: true }).selectOption("Classic, 5 × 5");
  await setNumber(page, "Rows", 1);
  await setNumber(page, "Columns", 3);
  await button(page, "1 left").click();
  await page.getByLabel("Goal", { exact: true }).selectOption("A picture");
  await drag(page, [1, 2], [1, 3]);
  await choose(page, "Play");
  const goal = page.getByRole("grid", { name: /^Goal/ });
  await eventually(() => goal.getByRole("gridcell", { name: /^on/ }).count(), 2);
  await cell(page, 1, 2).click();
  await answers(page, "Solved in 1 press");
  assert.equal(await lit(page), "011");
});

pageTest("a wiring with fewer switches than lights gets a row of switches", async (page) => {
  await paste(page, "101");
  await eventually(() => lit(page), "101");
  await enter(page, "A wiring", "1 2\n2 3");
  await choose(page, "Play");
  await page.getByRole("grid", { name: "Switches" }).getByRole("gridcell").first().click();
  await eventually(() => lit(page), "011");
  await answers(page, "1 press");
});

pageTest("refused text shows its place and stays text, and an option settles it", async (page) => {
  await paste(page, "O#O#\nO<b>");
  await shows(page.getByRole("alert"), /Line 2, column \d[^]*O<b>/);
  await page.getByLabel("Almost any layout").fill("qw\nww");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.getByText("How to read it").click();
  await page.getByLabel("Lit marks").fill("q");
  await button(page, "Use this text").click();
  await eventually(() => lit(page), "10/00");
  await paste(page, `${"10".repeat(251)}\n`.repeat(2));
  await shows(page.getByRole("alert"), /up to 500 rows/);
  const buffer = Buffer.from("\ufeff011\r\n100\r\n", "utf16le");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await eventually(() => lit(page), "011/100");
});

pageTest(
  "a goal that cannot be reached shows its marked lights while it is drawn",
  async (page) => {
    await paste(page, "00000\n".repeat(5));
    await answers(page, "Nothing to press");
    await page.getByRole("combobox", { name: "Goal" }).selectOption("picture");
    await cell(page, 1, 1).click();
    await answers(page, "No solution");
    await page.getByRole("grid", { name: /^Goal/ }).waitFor();
    await eventually(() => page.getByRole("gridcell", { name: "marked" }).count(), 12);
  },
);

pageTest("the board is painted without reading a canvas back", async (page) => {
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => {
      throw new Error("A browser that resists fingerprinting would give noise.");
    };
  });
  const painted = (): Promise<string> =>
    page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  for (const side of [7, 200]) {
    await paste(page, `${"0".repeat(side)}\n`.repeat(side));
    await page.getByRole("grid", { name: `${side} rows` }).waitFor();
    const dark = await painted();
    await button(page, "All on").click();
    await eventually(async () => dark === (await painted()), false);
  }
});
