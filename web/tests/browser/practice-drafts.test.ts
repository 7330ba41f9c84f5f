/** Nothing that a learner has typed is lost. */
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { openProblem, writeProgram } from "../../tools/drive";
import { button, choose, eventually, IN_CHROMIUM, pageTest, shows, site } from "./harness";
import { editor, inputBox, listing, practise, ran } from "./practising";

const OTHER = "Another version of this program was kept";

async function anotherTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(`${site.url}#practice`);
  await editor(tab).waitFor();
  return tab;
}

pageTest("a draft and a choice that the first release kept open unchanged", async (page) => {
  await page.evaluate(() => {
    localStorage.setItem("gridmend.code.boj-2931.javascript", "// 초안");
    localStorage.setItem("gridmend.practice.language", "javascript");
  });
  await shows(editor(await anotherTab(page)), "// 초안");
  await page.evaluate(() => sessionStorage.setItem("gridmend.1.practice.problem", '"poj-3279"'));
  await choose(page, "Practice");
  await shows(page.locator(".reading h2"), /poj-3279/);
});

pageTest("a draft that is edited in two tabs survives in both versions", async (first) => {
  await choose(first, "Practice");
  await editor(first).waitFor();
  const second = await anotherTab(first);
  for (const [tab, code] of [
    [first, "one"],
    [second, "two"],
    [first, "one more"],
    [second, "two more"],
  ] as const) {
    await tab.bringToFront();
    await writeProgram(tab, "Python", code);
    // A tab hears of another's writing a moment later.
    await eventually(
      () => (tab === first ? second : first).locator(".warning pre").allTextContents(),
      [code],
    );
  }
  await first.reload();
  await shows(editor(first), "one more");
  await Promise.all([first.close(), second.close()]);

  const later = await anotherTab(first);
  await shows(editor(later), "two more");
  await later.getByText(OTHER).click();
  await button(later, "Swap with this version").click();
  await shows(editor(later), "one more");
  await later.getByText(OTHER).click();
  await button(later, "Discard this version").click();
  await later.getByText(OTHER).waitFor({ state: "detached" });
  await button(later, "Undo").click();
  await eventually(() => later.locator(".warning pre").allTextContents(), ["two more"]);
});

pageTest("undo lasts through a change of language, of problem and of tab", async (page) => {
  await practise(page, "boj-14939");
  await writeProgram(page, "Python", "kept");
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await choose(page, "JavaScript");
  await choose(page, "Python");
  await button(page, "한국어").click();
  await button(page, "English").click();
  await openProblem(page, "boj-2931");
  await choose(page, "Pipes");
  await practise(page, "boj-14939");
  await editor(page).press("ControlOrMeta+z");
  await shows(editor(page), "kept");
});

for (const [state, script] of Object.entries({
  full: `for (let size = 1 << 23, key = 0; size > 0; ) try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }`,
  "switched off": `for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })`,
})) {
  pageTest(
    `with storage ${state}, a draft lasts for the visit and can be downloaded`,
    async (page) => {
      await page.addInitScript(`if (window === top) { ${script} }`);
      await page.reload();
      await practise(page, "boj-14939");
      const code = "console.log('한 번뿐인 초안')";
      assert.equal((await ran(page, "JavaScript", code)).output, "한 번뿐인 초안\n");
      await openProblem(page, "boj-2931");
      await openProblem(page, "boj-14939");
      await shows(editor(page), code);
      await shows(page.locator(".code [role=alert]"), /storage is full or switched off/);
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByText("Download the code").click(),
      ]);
      assert.equal(await readFile(await download.path(), "utf8"), code);
    },
    IN_CHROMIUM,
  );
}

pageTest(
  "Hangul is composed in the editor and in the input box",
  async (page) => {
    await practise(page, "boj-14939");
    const keyboard = await page.context().newCDPSession(page);
    const compose = async (): Promise<void> => {
      for (const stages of ["ㅎ하한", "ㄱ그글"]) {
        for (const text of stages)
          await keyboard.send("Input.imeSetComposition", {
            text,
            selectionStart: 1,
            selectionEnd: 1,
          });
        await keyboard.send("Input.insertText", { text: stages.slice(-1) });
      }
    };
    await inputBox(page).fill("");
    await compose();
    await writeProgram(page, "JavaScript", "console.log(require('fs').readFileSync(0) + '')// ");
    await compose();
    await button(page, "Run").click();
    await shows(listing(page, "Your output"), "한글\n");
    await page.reload();
    await shows(editor(page), /\)\/\/ 한글$/);
    assert.equal(await inputBox(page).inputValue(), "한글");
  },
  IN_CHROMIUM,
);
