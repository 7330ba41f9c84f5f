/** The page and the command give the same answers, cell for cell. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { allOn, paste } from "../../tools/drive";
import {
  answers,
  choose,
  command,
  eventually,
  exported,
  pageTest,
  picture,
  setNumber,
} from "./harness";

interface LightsJson {
  count?: number;
  presses?: number[][];
  witness?: number[][];
}

function solved(board: string, flags: string[]): LightsJson {
  const args = ["lights", "solve", "--json", "--time-limit", "none", ...flags];
  return JSON.parse(command(args, board)) as LightsJson;
}

async function agrees(page: Page, board: string, flags: string[] = []): Promise<void> {
  const { count, presses, witness } = solved(board, flags);
  await paste(page, board);
  await answers(page, witness ? "No solution" : new RegExp(`^${count ?? ""} press`));
  const times = (label: string): string => {
    const mark = /(?:press|marked)(?: (\d+) times)?/.exec(label);
    return mark ? (mark[1] ?? "1") : "0";
  };
  const expected = (presses ?? witness ?? []).map((row) => row.join("")).join("/");
  await eventually(() => picture(page, times), expected);
}

pageTest("plain boards, however they are written", async (page) => {
  for (const size of ["4x4", "5x5", "9x9", "10x10", "11x14", "16x16"]) {
    await agrees(page, command(["lights", "generate", size, "--seed", "7"]));
  }
  await agrees(page, "10000\n00000\n00000\n00000\n00000");
  await agrees(page, "Level 3\n■ □ ■\n□ □ ■\n■ ■ □\n");
  await agrees(page, "[[1,0,1,1],[0,1,1,0],[1,1,1,1]]");
  await agrees(page, "1_10\n0110\n11_1");
  await agrees(page, "3x3:d074191345d1644c17058,798");
});

pageTest("other rules", async (page) => {
  const flags: string[] = [];
  const alsoAgrees = (...more: string[]): Promise<void> => {
    flags.push(...more);
    return agrees(page, command(["lights", "generate", "5x6", "--seed", "3", ...flags]), flags);
  };
  await page.getByLabel("Joined edges").selectOption("Left and right");
  await alsoAgrees("--wrap=rows");
  await page.getByLabel("Goal", { exact: true }).selectOption("All on");
  await alsoAgrees("--target", "on");
  await page.getByLabel("A press changes", { exact: true }).selectOption("8 neighbours");
  await alsoAgrees("--pattern", "king");
  await page.getByLabel("its own light").uncheck();
  await alsoAgrees("--no-self");
  await setNumber(page, "Colours", 4);
  await alsoAgrees("--colors", "4");
});

pageTest("all-on 61 x 61, with its 2^40 solutions", async (page) => {
  await paste(page, allOn(61));
  await answers(page, "1,629 presses");
  const text = (await exported(page, "Text", true)).toString();
  const presses = text.trim().split("\n").slice(-61).join("").replace(/\D/g, "");
  assert.equal(presses, solved(allOn(61), []).presses?.flat().join(""));
});

pageTest("plans with one gap and with many", async (page) => {
  await choose(page, "Pipes");
  for (const [size, erased] of [
    ["4x6", "1"],
    ["9x9", "12"],
    ["20x20", "60"],
  ] as const) {
    const plan = command(["pipes", "generate", size, "--erase", erased, "--unique", "--seed", "5"]);
    await paste(page, plan);
    await answers(page, new RegExp(`^${erased} blocks? to add`));
    assert.equal(
      (await exported(page, "Text", true)).toString(),
      command(["pipes", "solve"], plan),
    );
    assert.equal((await exported(page, "Text", false)).toString(), plan);
  }
});
