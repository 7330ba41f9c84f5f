import assert from "node:assert/strict";
import { test } from "node:test";
import * as en from "../../src/words/en";
import * as ko from "../../src/words/ko";

test("every Korean message is Korean", () => {
  for (const [code, wording] of Object.entries(ko.messages))
    assert.match(wording(), /[가-힣]/, code);
});

test("a hint does not run a column's number into the number of presses", () => {
  assert.doesNotMatch(en.lights.hint("row 1, column 2", 2), /\d \d/);
});
