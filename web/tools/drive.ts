/** Using the page as a person does, for the tests and the benchmark. */
import type { Browser, Page } from "playwright-core";
import type { Site } from "./server";

/** Pastes with no dialog, as Ctrl+V does. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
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

export function allOn(side: number): string {
  return `${"1".repeat(side)}\n`.repeat(side);
}
