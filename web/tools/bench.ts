/** Measures the built page in Chromium, and prints the figures as JSON. */
import { existsSync } from "node:fs";
import type { Browser } from "playwright-core";
import { launch } from "./chromium";
import { allOn, firstLoadBytes, paste } from "./drive";
import { DIST } from "./paths";
import { serve } from "./server";

const RUNS = 5;

/** From pasting the board to the proven answer on the page, once the reader has been loaded. */
async function proveAllOn(
  browser: Browser,
  url: string,
): Promise<{ seconds: number; count: number }> {
  const page = await browser.newPage({ locale: "en" });
  page.setDefaultTimeout(120_000);
  await page.goto(url);
  await page.locator(".verdict.proven").waitFor();
  await paste(page, allOn(2));
  await page.getByRole("heading", { name: "4 presses" }).waitFor();
  await page.evaluate(() => {
    addEventListener("paste", () => performance.mark("pasted"), { capture: true });
    const first = document.querySelector(".verdict h2")?.textContent;
    new MutationObserver((_, observer) => {
      const headline = document.querySelector(".verdict.proven h2")?.textContent ?? first;
      if (headline === first) return;
      document.body.dataset.ms = String(performance.measure("proof", "pasted").duration);
      observer.disconnect();
    }).observe(document.body, { subtree: true, attributes: true, characterData: true });
  });
  await paste(page, allOn(61));
  const milliseconds = Number(await page.locator("body[data-ms]").getAttribute("data-ms"));
  const headline = await page.locator(".verdict h2").innerText();
  await page.close();
  return { seconds: Math.round(milliseconds) / 1000, count: Number(headline.replace(/\D/g, "")) };
}

if (!existsSync(DIST)) throw new Error("Build the page first, with: npm run build");
const site = await serve(0, "/");
const browser = await launch();
try {
  const bytes = await firstLoadBytes(browser, site);
  const runs = [];
  while (runs.length < RUNS) runs.push(await proveAllOn(browser, site.url));
  if (new Set(runs.map((run) => run.count)).size > 1) throw new Error("The runs disagree.");
  const median = runs.sort((one, other) => one.seconds - other.seconds)[Math.floor(RUNS / 2)];
  const figures = {
    first_load_bytes: bytes,
    all_on_61_seconds: median?.seconds,
    count: median?.count,
  };
  console.log(JSON.stringify(figures));
} finally {
  await browser.close();
  site.close();
}
