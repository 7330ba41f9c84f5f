/**
 * The page's main jobs in WebKitGTK. Playwright drives only its own build of WebKit, so this speaks
 * WebDriver to Debian's `webkit2gtk-driver`. It needs a display, which `xvfb-run` gives.
 */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { allOn } from "../../tools/drive";
import { serve } from "../../tools/server";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** Tries until the work no longer throws. */
async function eventually<T>(work: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      return await work();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

// The driver cannot choose a port and tell it, so a second server finds a free one.
const [site, spare] = [await serve(0, "/"), await serve(0, "/")];
spare.close();
const driver = spawn("WebKitWebDriver", [`--port=${new URL(spare.url).port}`], { stdio: "ignore" });

async function send(path: string, body: object, method = "POST"): Promise<unknown> {
  const response = await fetch(`${spare.url}session${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = (await response.json()) as { value: unknown };
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

const { sessionId } = (await eventually(() => send("", { capabilities: {} }))) as {
  sessionId: string;
};
after(async () => {
  await send(`/${sessionId}`, {}, "DELETE");
  driver.kill();
  site.close();
});

function evaluate(script: string, ...args: string[]): Promise<unknown> {
  return send(`/${sessionId}/execute/sync`, { script, args });
}

async function shows(selector: string, pattern: RegExp): Promise<void> {
  const read = "return document.querySelector(arguments[0])?.innerText";
  await eventually(async () => assert.match(String(await evaluate(read, selector)), pattern));
}

async function click(text: string): Promise<void> {
  const script = `[...document.querySelectorAll("button, label")]
    .findLast((control) => control.textContent.includes(arguments[0])).click()`;
  await eventually(() => evaluate(script, text));
}

async function paste(text: string, target = "document.body"): Promise<void> {
  const script = `const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", arguments[0]);
    ${target}.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }))`;
  await evaluate(script, text);
}

test("a board and a plan are solved", async () => {
  await send(`/${sessionId}/url`, { url: site.url });
  await shows(".verdict.proven", /press/);
  await paste(allOn(19));
  await shows(".verdict.proven h2", /141 presses/);
  await paste("M-..-Z");
  await shows("[data-tab=pipes] .verdict.proven h2", /2/);
});

test("model solutions are accepted, and an endless loop is ended with its output", async () => {
  await click("Practice");
  await click("boj-14939");
  for (const language of ["Python", "JavaScript"]) {
    await click(language);
    await click("Statement");
    await click("Solution");
    await click("Put it in the editor");
    await click("Judge");
    await shows(".report", /^AC/);
  }
  await paste(
    "console.log('begun'); for (;;);",
    'document.querySelector(".editor").shadowRoot.querySelector(".cm-content")',
  );
  await click("Run");
  await shows(".trial", /time limit[^]*begun/);
});
