import assert from "node:assert/strict";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { judged, openProblem, writeProgram } from "../../tools/drive";
import { button, choose, eventually, IN_CHROMIUM, pageTest, PHONE, shows } from "./harness";
import {
  editor,
  inputBox,
  listing,
  practise,
  ran,
  RIGHT_14939,
  RIGHT_2931,
  WRONG_14939,
  WRONG_2931,
} from "./practising";

pageTest("Run shows the output and the errors beside the answer and the drawing", async (page) => {
  await practise(page, "boj-2931");
  const sample = await inputBox(page).inputValue();
  await inputBox(page).fill("1 5\nM-.-Z\n");
  await shows(listing(page, "Expected"), "1 3 -\n");
  await page.locator(".results .drawings img").waitFor();
  const right = await ran(page, "JavaScript", "console.error('<b>look'); console.log('1 3 -')");
  assert.deepEqual([right.output, right.errors], ["1 3 -\n", "<b>look\n"]);
  assert.match(right.ending, /output is right/);
  assert.match((await ran(page, "JavaScript", "console.log('1 3 +')")).ending, /output is wrong/);

  await inputBox(page).fill("1 5\nM-?-Z\n");
  await shows(page.locator(".trial .warning"), /Out of date/);
  await shows(page.locator(".results .problem"), /Line 2, column 3/);
  assert.equal((await ran(page, "JavaScript", "console.log(7)")).output, "7\n");
  await button(page, "Sample").click();
  await eventually(() => inputBox(page).inputValue(), sample);
  await button(page, "Undo").click();
  await eventually(() => inputBox(page).inputValue(), "1 5\nM-?-Z\n");
});

pageTest("a counterexample can be run, is kept over a reload, and is tried first", async (page) => {
  await practise(page, "boj-14939");
  assert.match(await judged(page, "JavaScript", WRONG_14939), /^WA/);
  const input = await listing(page, "Input").innerText();
  await button(page, "Run on this input").first().click();
  await shows(page.locator(".trial .headline"), /output is wrong/);
  assert.equal(await inputBox(page).inputValue(), input);
  await page.reload();
  await shows(editor(page), /first = 1/);
  await button(page, "Sample").click();
  await button(page, "Counterexample 1").click();
  await eventually(() => inputBox(page).inputValue(), input);
  assert.match(await judged(page, "JavaScript", WRONG_14939), /^WA.*(saved|earlier|kept)/);
});

pageTest("a double click judges, and AC is out of date while the code differs", async (page) => {
  await practise(page, "boj-14939");
  await writeProgram(page, "JavaScript", RIGHT_14939);
  await button(page, "Judge").dblclick();
  await shows(page.locator(".report"), /^AC/);
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("x");
  await shows(page.locator(".report"), /^Out of date/);
  await page.keyboard.press("Backspace");
  await shows(page.locator(".report"), /^AC/);
  await page.getByRole("button", { name: "Next problem" }).click();
  await shows(page.locator(".reading h2"), /^(?!.*14939)/);
  await page.reload();
  await shows(page.locator(".ladder summary"), /1 of \d+ solved/);
});

pageTest(
  "an endless loop gets TLE at once with its output, and Cancel keeps that",
  async (page) => {
    await practise(page, "boj-14939");
    const endless = "print('begun')\nwhile True: pass";
    assert.match(await judged(page, "Python", endless), /^TLE[^]*Your output\s+begun/);
    // It ends only on the dark board, so the judge has smaller boards to try.
    await writeProgram(
      page,
      "JavaScript",
      `if (require("fs").readFileSync(0).includes("O")) for (console.log("begun");;); console.log(0)`,
    );
    await button(page, "Judge").click();
    await shows(page.locator(".report"), /^TLE[^]*Your output\s+begun/);
    await button(page, "Cancel").click();
    await shows(page.locator(".report"), /^TLE[^]*Expected[^]*Your output\s+begun/);
    assert.match(
      (await ran(page, "JavaScript", "for (;;) console.log('x'.repeat(999));")).ending,
      /printed too much/,
    );
  },
);

pageTest(
  "a failed download can be tried again, and its message then goes",
  async (page) => {
    page.context().removeAllListeners("console");
    for (const file of ["**/judge-*.wasm", "**/javascript-*.js"])
      await page.route(file, (route) => route.abort(), { times: 1 });
    await choose(page, "Practice");
    await button(page, "Try again").click();
    await writeProgram(page, "JavaScript", "console.log(5)");
    await button(page, "Run").click();
    await shows(page.getByRole("alert"), /could not be downloaded/);
    await button(page, "Try again").click();
    await shows(listing(page, "Your output"), "5\n");
    assert.equal(await page.getByRole("alert").count(), 0);
  },
  IN_CHROMIUM,
);

pageTest(
  "the editorial comes a step at a time, and a model solution displaces nothing",
  async (page) => {
    await practise(page, "boj-14939");
    await shows(page.locator(".reading"), /get 5 s for each case.*three times the limit plus 2 s/);
    await page.getByText("Ctrl+Enter judges").waitFor();
    await choose(page, "Editorial");
    await eventually(() => page.locator(".lesson").count(), 1);
    await page.getByRole("button", { name: "Show step 2" }).click();
    await eventually(() => page.locator(".lesson").count(), 2);
    await writeProgram(page, "JavaScript", "// mine");
    await choose(page, "Solution");
    await button(page, "Put it in the editor").click();
    await eventually(() => page.locator(".warning pre").allTextContents(), ["// mine"]);
    await button(page, "Run").click();
    await shows(page.locator(".trial .headline"), /output is right/);
  },
);

/** The names that Korean programmers write in Latin letters. */
const NAMES = /^(gridmend|English|Python|PyPy|Java|JavaScript|boj|poj|uva|UVa|mod|[A-Z]+)$/;

/** Checks all that is shown, said to a screen reader or drawn, but for code. */
async function assertKoreanAndAccessible(page: Page): Promise<void> {
  const words = await page.evaluate(() => {
    const copy = document.querySelector(".app")?.cloneNode(true) as HTMLElement;
    for (const code of copy.querySelectorAll("code, .source, .for-keyboard")) code.remove();
    const said = [...copy.querySelectorAll("*")].flatMap((element) => [
      ...["aria-label", "alt", "title"].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => node.nodeValue),
    ]);
    const drawn = [...copy.querySelectorAll<HTMLImageElement>(".drawings img")].map(({ src }) =>
      decodeURIComponent(src.slice(src.indexOf(",") + 1)).replace(
        /<style[^]*<\/style>|<[^>]*>/g,
        " ",
      ),
    );
    return [...said, ...drawn].join(" ").match(/[a-z]{3,}/gi) ?? [];
  });
  assert.deepEqual(
    words.filter((word) => !NAMES.test(word)),
    [],
  );
  const { violations } = await page.evaluate<axe.AxeResults>(
    `${axe.source}; axe.run({ iframes: false })`,
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
}

pageTest(
  "a wrong program of 14939 and of 2931 is taken to AC on a phone, with no English on the way",
  async (page) => {
    await choose(page, "연습");
    for (const [problem, language, wrong, right] of [
      ["boj-14939", "JavaScript", WRONG_14939, RIGHT_14939],
      ["boj-2931", "Python", WRONG_2931, RIGHT_2931],
    ] as const) {
      await openProblem(page, problem);
      assert.ok(!(await page.getByText("Ctrl+Enter").isVisible()));
      assert.match(await judged(page, language, wrong), /^WA/);
      await assertKoreanAndAccessible(page);
      await page.getByRole("button", { name: /해설 \d단계 보기/ }).click();
      const more = page.getByRole("button", { name: "다음 단계 보기" });
      await page.locator(".lesson").first().waitFor();
      while (await more.isVisible()) await more.click();
      await button(page, "이 입력으로 실행").first().click();
      await shows(page.locator(".trial .headline"), /정답과 다릅니다/);
      await assertKoreanAndAccessible(page);
      await choose(page, "모범 답안");
      await shows(page.locator(".source"), /[가-힣]/);
      assert.match(await judged(page, language, right), /^AC/);
      await assertKoreanAndAccessible(page);
    }
  },
  { ...PHONE, viewport: { width: 320, height: 640 }, locale: "ko", colorScheme: "dark" },
);
