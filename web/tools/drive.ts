/** Using the page as a person does, for the tests and the benchmark. */
import type { Browser, Page } from "playwright-core";
import type { Site } from "./server";

/** Pastes with no dialog, as Ctrl+V does. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    // Firefox's ClipboardEvent takes no data from a script.
    document.body.dispatchEvent(
      Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
    );
  }, text);
}

/** All that a first visit fetches until its answer is up, compressed with gzip. */
export async function firstLoadBytes(browser: Browser, site: Site): Promise<number> {
  site.sent.clear();
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(site.url, { waitUntil: "networkidle" });
  await page.locator(".verdict.proven").waitFor();
  await page.close();
  return [...site.sent.values()].reduce((sum, bytes) => sum + bytes);
}

/** Pastes a board that takes several presses, and gives their count and the search's own time. */
export async function timeSearch(
  page: Page,
  board: string,
): Promise<{ seconds: number; count: number }> {
  const headline = page.locator(".verdict.proven[data-phase=finished] h2");
  // A board in between tells the new answer from the last.
  await paste(page, "010\n111\n010");
  await headline.getByText("1 press", { exact: true }).waitFor();
  await paste(page, board);
  const count = Number((await headline.getByText("presses").innerText()).replace(/\D/g, ""));
  const taken = await page.evaluate(
    () => performance.getEntriesByName("search")[0]?.duration ?? NaN,
  );
  return { seconds: Math.round(taken * 10) / 10_000, count };
}

/** Replaces the program in the Practice tab's editor. */
export async function writeProgram(page: Page, language: string, code: string): Promise<void> {
  await page.locator(".code").getByRole("radio", { name: language, exact: true }).check();
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText(code);
}

/** Writes a program, has it judged to the end, and gives the report. */
export async function judged(page: Page, language: string, code: string): Promise<string> {
  await writeProgram(page, language, code);
  await page.evaluate(() => performance.clearMeasures("judging"));
  await page.locator(".actions .primary").click();
  await page.waitForFunction(() => performance.getEntriesByName("judging").length, null, {
    timeout: 240_000,
  });
  return page.locator(".report").innerText();
}

export async function openProblem(page: Page, name: string): Promise<void> {
  await page.locator(".ladder summary").click();
  await page.locator(".ladder button", { hasText: name }).click();
}

export function allOn(side: number): string {
  return `${"1".repeat(side)}\n`.repeat(side);
}
