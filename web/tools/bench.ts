/** Measures the built page in Chromium, and prints the figures as JSON. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { launch } from "./browser";
import { allOn, firstLoadBytes, judged, openProblem, timeSearch } from "./drive";
import { DIST, PACKAGE, ROOT } from "./paths";
import { serve } from "./server";

const REPEATS = 7;
/** A visitor takes at least this long to paste a board, and meanwhile the page warms up. */
const PAUSE_MS = 2000;

/** Solves all-on 61 x 61 on a new page, and then again and again. No answer is reused. */
async function proveAllOn(browser: Browser, url: string): Promise<Record<string, unknown>> {
  const page = await browser.newPage({ locale: "en" });
  page.setDefaultTimeout(120_000);
  await page.goto(url);
  await page.locator(".verdict.proven").waitFor();
  await page.waitForTimeout(PAUSE_MS);
  const first = await timeSearch(page, allOn(61));
  const later = [];
  while (later.length < REPEATS) later.push(await timeSearch(page, allOn(61)));
  if (later.some((run) => run.count !== first.count)) throw new Error("The runs disagree.");
  later.sort((one, other) => one.seconds - other.seconds);
  return {
    all_on_61_seconds: later[Math.floor(REPEATS / 2)]?.seconds,
    all_on_61_cold_seconds: first.seconds,
    count: first.count,
  };
}

async function judgingSeconds(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${url}#practice`);
  await openProblem(page, "boj-2931");
  const report = await judged(
    page,
    "Python",
    readFileSync(join(ROOT, "examples/judge/follow_the_gas.py"), "utf8"),
  );
  if (!report.startsWith("AC")) throw new Error(report);
  return page.evaluate(() => (performance.getEntriesByName("judging")[0]?.duration ?? NaN) / 1000);
}

function lightsOnlyBytes(compress: (bytes: Buffer) => Buffer): number {
  const files = ["index.js", "worker.js", "lights.wasm"].map((name) =>
    readFileSync(join(PACKAGE, "dist", name)),
  );
  return files.reduce((sum, bytes) => sum + compress(bytes).length, 0);
}

if (!existsSync(DIST)) throw new Error("Build the page first, with: npm run build");
const site = await serve(0, "/");
const browser = await launch();
try {
  // This comes first, so that the browser has no compiled code from another visit.
  const proof = await proveAllOn(browser, site.url);
  const figures = {
    first_load_bytes: await firstLoadBytes(browser, site),
    lights_only_gzip_bytes: lightsOnlyBytes(gzipSync),
    lights_only_brotli_bytes: lightsOnlyBytes(brotliCompressSync),
    judging_seconds: await judgingSeconds(browser, site.url),
  };
  console.log(JSON.stringify({ ...figures, ...proof }));
} finally {
  await browser.close();
  site.close();
}
