/** The installed package in a browser: bare, bundled, under Vite, and from another origin. */
import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "esbuild";
import * as vite from "vite";
import { launch } from "../../tools/browser";
import { serve } from "../../tools/server";
import { blocks, INSTALLED, outside } from "./installed";

const browser = await launch();
after(() => browser.close());

function folderWith(name: string, html: string): string {
  const folder = join(outside, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), html);
  return folder;
}

/** A page that needs a worker, the reader and the words. */
function solvingPage(from: string): string {
  return `<!doctype html><script type="module">
    import { lights, pipes } from "${from}";
    const told = (work) => work.then(({ count }) => count, (error) => error.message);
    Promise.all([lights.solve("110/100"), pipes.solve("M-..Z"), pipes.solve("M-?")].map(told))
      .then((all) => (document.body.innerHTML = "<output>" + all.join(" ") + "</output>"));
  </script>`;
}

async function outputAt(url: string): Promise<string> {
  const page = await browser.newPage();
  await page.goto(url);
  return page.locator("output").innerText({ timeout: 90_000 });
}

const SOLVED = /^1 2 1:3: `\?` is not a block/;

test("the manual's hint button works with and without a bundler, and fetches only the lights", async (context) => {
  const [html = ""] = blocks("html");
  const [script = ""] = /(?<=<script type="module">)[^]*(?=<\/script>)/.exec(html) ?? [];
  const folder = folderWith("site", html.replace("./node_modules/gridmend/dist/", "./"));
  cpSync(INSTALLED, folder, { recursive: true });
  await build({
    stdin: { contents: script, resolveDir: outside },
    bundle: true,
    format: "esm",
    outfile: join(folder, "game.js"),
  });
  writeFileSync(join(folder, "bundled.html"), html.replace(script, 'import "./game.js";'));
  const site = await serve(0, "/", folder);
  context.after(() => site.close());
  for (const name of ["index.html", "bundled.html"]) {
    const page = await browser.newPage();
    await page.goto(site.url + name);
    await page.getByRole("button", { name: "Hint" }).click();
    await page.getByText("Press row 1, column 1").waitFor();
  }
  assert.deepEqual(
    [...site.sent.keys()].filter((name) => name.endsWith(".wasm")),
    ["lights.wasm"],
  );
});

test("it works from another origin, as from a CDN", async (context) => {
  const cdn = await serve(0, "/gridmend/", INSTALLED);
  const site = await serve(0, "/", folderWith("elsewhere", solvingPage(`${cdn.url}index.js`)));
  context.after(() => [cdn, site].forEach((server) => server.close()));
  assert.match(await outputAt(site.url), SOLVED);
});

test("it works under Vite's development server and in Vite's build, with no settings", async (context) => {
  // The project lies below the folder that holds `node_modules`, as in a workspace.
  const root = folderWith("app", solvingPage("gridmend"));
  const settings = { root, base: "/base/", configFile: false, logLevel: "error" } as const;
  const server = await vite.createServer({ ...settings, server: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  await server.listen();
  assert.match(await outputAt(server.resolvedUrls?.local[0] ?? ""), SOLVED);

  await vite.build({ ...settings, build: { assetsDir: "" } });
  const site = await serve(0, "/base/", join(root, "dist"));
  context.after(() => site.close());
  assert.match(await outputAt(site.url), SOLVED);
});
