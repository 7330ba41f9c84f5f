import assert from "node:assert/strict";
import { test } from "node:test";
import { base64urlnopad } from "@scure/base";
import { decode, encode, LinkError, MOST_CHARACTERS, sealed } from "../../src/link";
import type { Version } from "../../src/link/layout";
import { rulesFromJson } from "../../src/link/rules";
import {
  ANY_COLOR,
  type Light,
  type Mark,
  PLAIN,
  type Puzzle,
  type Rules,
} from "../../src/model/puzzle";

function lights(rows: number, cells: Light[], rules: Partial<Rules> = {}): Puzzle {
  const board = { rows, columns: cells.length / rows, cells };
  return { lights: { board, rules: { ...PLAIN, ...rules } } };
}

function plan(rows: number, marks: string, fill = false): Puzzle {
  return {
    pipes: { rows, columns: marks.length / rows, cells: Array.from(marks) as Mark[], fill },
  };
}

const PINNED: [Puzzle, string][] = [
  [lights(3, [0, 1, 0, 1, 1, 1, 0, 1, 0]), "v1.AAEAAQAQBOGzrzLoAN3Yj0E"],
  [
    lights(2, [2, null, 0, 1], {
      wrap: "columns",
      pattern: "010/101/010",
      includesSelf: false,
      colors: 3,
      goal: { picture: [1, 0, 2, 2] },
      wiring: [[0, 2], [], [3]],
    }),
    "v1.AACAAIDAC2DFgvYsGK9gxYVBkqAABzHAQkkgJw",
  ],
  [plan(3, "..1-M1-+..Z.23."), "v1.gAEAAgAhQhGASCsAZxDung"],
  [plan(2, "1..3", true), "v2.gACAAKADQCAVyi0"],
  [
    lights(1, [1, 0, 2], { graph: "triangle:2", colors: 3, goal: "same", locked: [0, 1, 0] }),
    "v2.AAAAAQCQBOGzrzJZSAV05acO7PsyumT5eDzH",
  ],
  [
    lights(1, [1, 0, 1], {
      graph: [
        [0, 1],
        [1, 2],
      ],
      litOnly: true,
    }),
    "v2.AAAAAQAQBOGzrzUUAABCwMobWWE",
  ],
  [
    lights(1, [2, null, 0], {
      colors: 3,
      wiring: [[0, [1, -1]]],
      names: ["레버"],
      goal: { picture: [ANY_COLOR, 0, 1] },
    }),
    "v3.AAAAAQCQBOGzrzqAAACi9kTG3tje5OZEdGZYRO7S5NLczkR0trZgWLZiWFpiurq6WETm7tLoxtDK5kR0tkXXQRHXZQhEulhE6MLkzsroRHS2ttzq2NhY3OrY2Fhiurr6NcFAcQ",
  ],
  [
    lights(1, [1, 0], { graph: [[1, 0]], directed: true, names: ["a", "b"] }),
    "v3.AAAAAIAQBOGzrzQAAA9eyJncmFwaCI6eyJuYW1lcyI6WyJhIiwiYiJdLCJlZGdlcyI6W1sxLDBdXSwiZGlyZWN0ZWQiOnRydWV9fQAV4wtc",
  ],
];

function refusal(work: () => unknown): string | null {
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof LinkError) return error.code;
    throw error;
  }
}

test("shared links keep their meaning", () => {
  for (const [puzzle, link] of PINNED) {
    assert.equal(encode(puzzle), link);
    assert.deepEqual(decode(link), puzzle);
  }
});

test("a link that is cut, or has a character changed, never gives a puzzle", () => {
  for (const [, link] of PINNED) {
    for (let at = 0; at < link.length; at++) {
      assert.equal(
        refusal(() => decode(link.slice(0, at))),
        "link-damaged",
      );
      for (const other of "AQaz012-_=% .\n한".replace(link.charAt(at), "")) {
        const changed = link.slice(0, at) + other + link.slice(at + 1);
        assert.notEqual(
          refusal(() => decode(changed)),
          null,
          changed,
        );
      }
    }
  }
});

test("any two bits changed behind a right checksum are refused or read consistently", () => {
  let accepted = 0;
  for (const [, link] of PINNED) {
    const bytes = [...base64urlnopad.decode(link.slice(3))].slice(0, -4);
    const flipped = (from: number[], bit: number): number[] =>
      from.with(bit >> 3, (from[bit >> 3] ?? 0) ^ (1 << (bit & 7)));
    for (let one = 0; one < 8 * bytes.length; one++) {
      for (let other = one % 7; other < one; other += 7 * Math.ceil(bytes.length / 30) ** 2) {
        const mutant = sealed(flipped(flipped(bytes, one), other), Number(link[1]) as Version);
        if (refusal(() => decode(mutant))) continue;
        assert.deepEqual(decode(encode(decode(mutant))), decode(mutant));
        accepted++;
      }
    }
  }
  assert.ok(accepted > 1000, `only ${accepted} mutants were read`);
});

test("the largest 200 x 200 puzzle fits", () => {
  const picture = Array.from({ length: 40_000 }, (_, cell) => cell % 256);
  const puzzle = lights(200, [null, ...picture.slice(1)], { colors: 256, goal: { picture } });
  assert.deepEqual(decode(encode(puzzle)), puzzle);
});

test("oversized and newer links are told apart from damaged ones", () => {
  assert.equal(
    refusal(() => encode(plan(500, "-".repeat(250_000)))),
    "link-too-large",
  );
  assert.equal(
    refusal(() => decode(`v1.${"A".repeat(MOST_CHARACTERS)}`)),
    "link-too-large",
  );
  assert.equal(
    refusal(() => decode(sealed(new Array<number>(9).fill(255), 1))),
    "link-too-large",
  );
  assert.equal(
    refusal(() => decode("v4.AAAA")),
    "link-newer",
  );
});

test("a rule that the page does not know, or of the wrong form, is never left out", () => {
  const bare = { board: { rows: 1, columns: 2, cells: [0, 1] }, rules: PLAIN };
  const refusalOf = (json: string): string | null => refusal(() => rulesFromJson(json, bare));
  assert.equal(refusalOf('{"costs": [1, 2]}'), "link-newer");
  for (const json of [
    '{"switches": [{}]}',
    '{"target": [[0]]}',
    '{"wiring": [[2]]}',
    '{"graph": null}',
    "{",
  ]) {
    assert.equal(refusalOf(json), "link-damaged", json);
  }
});
