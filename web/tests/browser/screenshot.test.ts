/** From a picture of a game to its presses. The pictures are painted here, on a canvas. */
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import {
  answers,
  button,
  cell,
  choose,
  eventually,
  lit,
  pageTest,
  PHONE,
  setNumber,
  shareLink,
  shows,
  site,
} from "./harness";

const BOARD = "11110/01111/10000/11111/10010";
const BACKGROUND = "#141a2e";

/** Pastes a phone's screenshot of a game whose cells fill 600 pixels each way, from 60 and 400. */
async function pastePicture(
  page: Page,
  board: string,
  colors = ["#2b3450", "#ffc24b"],
): Promise<void> {
  await page.evaluate(
    async ([board, colors, background]) => {
      const canvas = new OffscreenCanvas(720, 1480);
      const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
      pen.fillStyle = background;
      pen.fillRect(0, 0, 720, 1480);
      pen.font = "64px sans-serif";
      pen.fillStyle = "#3d6be0";
      pen.fillText("Level 7", 250, 250);
      for (const left of [66, 266, 466]) pen.fillRect(left, 1060, 188, 80);
      const rows = board.split("/");
      const pitch = 600 / rows.length;
      for (const [row, marks] of rows.entries()) {
        for (const [column, mark] of marks.split("").entries()) {
          pen.fillStyle = colors[Number(mark)] ?? background;
          pen.fillRect(66 + pitch * column, 406 + pitch * row, pitch - 12, pitch - 12);
        }
      }
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([await canvas.convertToBlob()], "image.png", { type: "image/png" }),
      );
      document.body.dispatchEvent(
        Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
      );
    },
    [board, colors, BACKGROUND] as const,
  );
}

function marked(page: Page, row: number, column: number): Locator {
  return page.getByRole("dialog").getByRole("button", { name: `Row ${row}, column ${column}:` });
}

/** What the dialog has read, with no marks between the rows. */
async function read(page: Page): Promise<string> {
  const labels = await page
    .locator(".shot-cell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
  return labels
    .map((label) => /colour (\d)/.exec(label)?.[1] ?? Number(label.includes(": on")))
    .join("");
}

async function accept(page: Page, board: string): Promise<void> {
  await eventually(() => read(page), board.replaceAll("/", ""));
  await button(page, "Use this board").click();
  await eventually(() => lit(page), board);
}

pageTest(
  "on a phone, the presses drawn on a pasted picture make the board dark",
  async (page) => {
    const fetched = (): string[] =>
      [...site.sent.keys()].filter((name) => /screenshot|decoder/.test(name));
    assert.deepEqual(fetched(), []);
    await pastePicture(page, BOARD);
    await accept(page, BOARD);
    assert.ok(fetched().some((name) => name.endsWith(".wasm")));
    await answers(page, "4 presses");
    assert.ok((await shareLink(page)).length < site.url.length + 60);

    const presses = page.locator(".shot-press > span");
    await eventually(() => presses.count(), 4);
    const labels = await presses.evaluateAll((marks) => marks.map((mark) => mark.ariaLabel ?? ""));
    await choose(page, "Play");
    for (const label of labels) {
      const [row = 0, column = 0] = label.match(/\d+/g)?.map(Number) ?? [];
      await cell(page, row, column).tap();
    }
    await eventually(() => lit(page), "00000/00000/00000/00000/00000");
    assert.equal(await presses.count(), 0);
  },
  PHONE,
);

pageTest(
  "a grid that is not found is placed by hand, and the next picture reuses it",
  async (page) => {
    // Unlit cells are just the background, so nothing shows where the board ends.
    const colors = [BACKGROUND, "#ffffff"];
    await pastePicture(page, "1000/0000/0000/0000", colors);
    await shows(page.getByRole("dialog"), /No board was found/);
    await setNumber(page, "Rows", 4);
    await eventually(() => page.locator(".shot-cell").count(), 20);
    await setNumber(page, "Columns", 4);
    const { x = 0, y = 0, width = 0 } = (await page.locator(".shot img").boundingBox()) ?? {};
    for (const [corner, left, top] of [
      ["Top left corner", 60, 400],
      ["Bottom right corner", 660, 1000],
    ] as const) {
      await button(page, corner).hover();
      await page.mouse.down();
      await page.mouse.move(x + (left * width) / 720, y + (top * width) / 720);
      await page.mouse.up();
    }
    await eventually(() => read(page), "1000000000000000");
    await button(page, "Swap lit and unlit").click();
    await marked(page, 4, 4).click();
    await accept(page, "0111/1111/1111/1110");

    await pastePicture(page, "0000/0010/0000/0000", colors);
    await shows(page.getByRole("dialog"), /grid of your last screenshot/);
    await accept(page, "1111/1101/1111/1111");
  },
);

pageTest(
  "colours are put in order, and a doubtful cell is marked until it is corrected",
  async (page) => {
    await pastePicture(page, "012/201/110", ["#555555", "#2e9e40", "#ffe040"]);
    await eventually(() => read(page), "012201110");
    await button(page, "Swap colours 1 and 2").click();
    await accept(page, "021/102/220");

    await pastePicture(page, "01100/10011/01210/10001/01010", ["#404040", "#ffffff", "#bbbbbb"]);
    await marked(page, 5, 5).waitFor();
    await shows(page.getByRole("dialog"), /dashed frame is doubtful/);
    await marked(page, 3, 3).click();
    assert.equal(await marked(page, 3, 3).getAttribute("aria-label"), "Row 3, column 3: off");
  },
);

pageTest("a damaged picture is refused", async (page) => {
  await button(page, "Paste or open").click();
  const buffer = Buffer.from("89504e470d0a1a0a0000", "hex");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await shows(page.getByRole("dialog").getByRole("alert"), /damaged/);
});

pageTest("switches are learnt from screenshots", async (page) => {
  await button(page, "Learn the switches").click();
  await pastePicture(page, BOARD);
  await accept(page, BOARD);
  await button(page, "This is my board").click();
  const next = "00110/11111/10000/11111/10010";
  await pastePicture(page, next);
  await shows(page.getByRole("dialog"), /grid of your last screenshot/);
  await accept(page, next);
  await page.getByLabel("I pressed").fill("corner");
  await button(page, "Record the press").click();
  await shows(page.locator(".verdict h2"), "1 switch known");
});
