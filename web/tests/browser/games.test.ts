import assert from "node:assert/strict";
import { paste } from "../../tools/drive";
import {
  answers,
  button,
  cell,
  choose,
  command,
  eventually,
  lit,
  pageTest,
  plan,
  preset,
  shareLink,
  shows,
} from "./harness";

pageTest("shapes give the command's answers, and come back from their links", async (page) => {
  for (const [name, graph] of [
    ["hexagon", "hex:3"],
    ["cube", "cube:3"],
    ["ring", "ring:8"],
  ] as const) {
    await preset(page, name);
    const headline = `${command(["lights", "solve", "--graph", graph, "--all-on"]).trim()} presses`;
    await answers(page, headline);
    const link = await shareLink(page);
    assert.match(link, /#v2\./);
    const other = await page.context().newPage();
    await other.goto(link);
    await answers(other, headline);
    await other.close();
  }
});

pageTest("statues are wired by tapping a switch and then its lights", async (page) => {
  await preset(page, "statues");
  const solve = (wiring: string): string => {
    const count = command(
      ["lights", "solve", "--colors", "4", "--target", "same", "--wiring", wiring],
      "1302",
    ).trim();
    return count === "-1" ? "No solution" : `${count} presses`;
  };
  await answers(page, solve("1 2; 1 2 3; 2 3 4; 3 4"));
  await choose(page, "Switches");
  await page
    .getByRole("grid", { name: /^Switches/ })
    .getByRole("gridcell")
    .nth(1)
    .click();
  await cell(page, 1, 3).click();
  await answers(page, solve("1 2; 1 2; 2 3 4; 3 4"));
});

pageTest(
  "a level file opens as a pack, with its rules, and a dark light cannot be pressed",
  async (page) => {
    const levels = [
      {
        title: "<i>One",
        board: [
          [1, 1],
          [1, 0],
        ],
      },
      {
        board: [
          [1, 1, 0],
          [0, 0, 1],
        ],
      },
    ];
    await paste(page, JSON.stringify({ gridmend: 1, rules: { lit_only: true }, levels }));
    await answers(page, "1 press");
    await eventually(() => page.locator(".pack option:checked").textContent(), "1 / 2: <i>One");
    await cell(page, 2, 2).click();
    await cell(page, 1, 1).click();
    await eventually(() => lit(page), "00/00");
    await shows(page.locator(".pack"), /1 of 2 solved/);
    await button(page, "Next level").click();
    await answers(page, "2 presses");
  },
);

pageTest(
  "a Pipelink opens unsolved from its address, in its own words, and is explained in both languages",
  async (page) => {
    const made = command(["pipes", "generate", "5x5", "--fill", "--seed", "1", "--json"]);
    const {
      address,
      plan: rows,
      erased,
    } = JSON.parse(made) as { address: string; plan: string[]; erased: unknown[] };
    await paste(page, address);
    await answers(page, `${erased.length} blocks to add`);
    await eventually(() => plan(page), rows.join("/"));
    assert.ok(await page.getByRole("radio", { name: "Play" }).isChecked());
    assert.doesNotMatch(await page.locator(".verdict").innerText(), /repair|fewest/i);
    await choose(page, "Edit");
    assert.doesNotMatch(
      await page.locator(".verdict, #caption").allInnerTexts().then(String),
      /repair/i,
    );
    await choose(page, "Play");
    await button(page, "Explain step by step").click();
    await shows(page.getByRole("dialog"), /one closed loop[^]*Single cells/);
    await page.keyboard.press("Escape");
    await button(page, "한국어").click();
    await page.locator(".verdict > button").last().click();
    await shows(page.locator(".explanation"), /[가-힣]/);
    assert.doesNotMatch(await page.locator(".explanation").innerText(), /[a-z]{4}/);
  },
);

pageTest("the lights of a shape have the numbers that the list of presses uses", async (page) => {
  for (const [name, count] of [
    ["hexagon", 19],
    ["ring", 8],
    ["cube", 54],
  ] as const) {
    await preset(page, name);
    const numbers = Array.from({ length: count }, (_, light) => String(light + 1));
    await eventually(() => page.locator(".numbers .number").allTextContents(), numbers);
    await shows(page.locator(".press-list"), /^Lights \d+, /);
  }
});

pageTest("where only lit lights can be pressed, the board shows the order", async (page) => {
  await paste(page, 'rules: {"lit_only": true}\n111\n111\n111');
  await shows(page.locator(".in-force"), /only lit lights/);
  await answers(page, /presses/);
  const count = parseInt(await page.locator(".verdict h2").innerText());
  const steps = await page.locator(".tag.step").evaluateAll((tags) =>
    tags.flatMap((tag) => {
      const [x = 0, y = 0] =
        tag
          .getAttribute("transform")
          ?.match(/[\d.]+/g)
          ?.map(Number) ?? [];
      return tag.textContent.split(",").map((turn) => [Number(turn), Math.ceil(y), Math.ceil(x)]);
    }),
  );
  await choose(page, "Play");
  for (const [, row = 0, column = 0] of steps.sort(([one = 0], [other = 0]) => one - other)) {
    await cell(page, row, column).click();
  }
  await answers(page, `Solved in ${count} presses`);
});
