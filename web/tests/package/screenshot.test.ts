/** Reading screenshots with the installed package. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { command } from "../../tools/command";
import { ROOT } from "../../tools/paths";
import { reply } from "./installed";

const EXAMPLE = join(ROOT, "examples", "screenshot.png");
const FILE = `process.getBuiltinModule("node:fs").readFileSync(${JSON.stringify(EXAMPLE)})`;

test("a file is read as the command reads it", () => {
  const expected = JSON.parse(command(["lights", "read", EXAMPLE, "--json"])) as object;
  assert.deepEqual(reply(`lights.readScreenshot(${FILE})`), { ...expected, notes: [] });
});

test("pixels are divided by a size and a crop", () => {
  const pixels =
    "{ width: 4, height: 2, data: Uint8ClampedArray.of(0, 0, 0, 0, 250, 150, 250, 250) }";
  const options = "{ size: [2, 4], crop: [0, 0, 4, 2], colors: 2, invert: true }";
  const parts =
    "({ board, doubtful, notes }) => [board.join('/'), doubtful, notes[0].message.code]";
  assert.deepEqual(reply(`lights.readScreenshot(${pixels}, ${options}).then(${parts})`), [
    "1,1,1,1/0,0,0,0",
    [[1, 1]],
    "screenshot-doubtful",
  ]);
});

test("what cannot be read is refused", () => {
  for (const [picture, code] of [
    ["{ width: 50, height: 50, data: new Uint8Array(2500) }", "screenshot-no-grid"],
    ["{ width: 50, height: 50, data: new Uint8Array(7) }", "screenshot-pixels"],
    [`${FILE}.subarray(0, 900)`, "screenshot-damaged"],
    ["'shot.png'", "TypeError"],
  ]) {
    const refusal = `lights.readScreenshot(${picture}).catch((error) => error.code ?? error.name)`;
    assert.equal(reply(refusal), code);
  }
});
