/** The installed package, used from Node. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command } from "../../tools/command";
import { WEB } from "../../tools/paths";
import { blocks, INSTALLED, node, outside, reply, run } from "./installed";

test("the answers are the command's", () => {
  for (const [call, words, input] of [
    ["lights.solve([[1, 1], [1, 0]])", "lights solve", "11/10"],
    ["lights.solve('O#')", "lights solve", "O#"],
    [
      "lights.solve('012/210/111', { colors: 3, wrap: 'both', target: 'same' })",
      "lights solve --colors 3 --wrap --target same",
      "012/210/111",
    ],
    [
      "lights.solve(Array(4).fill([1, 1, 1, 1]), { all: true })",
      "lights solve --all-on 4x4 --all",
      "",
    ],
    ["lights.analyze({ graph: 'hex:3' })", "lights analyze --graph hex:3", ""],
    [
      "lights.generate({ size: '5x5', presses: 7, seed: 1 }).then((pack) => pack.levels[0])",
      "lights generate 5x5 --presses 7 --seed 1",
      "",
    ],
  ] as const) {
    assert.deepEqual(
      reply(call),
      JSON.parse(command([...words.split(" "), "--json"], input)),
      call,
    );
  }
  const plan = command(["pipes", "generate", "9x9", "--erase", "20", "--seed", "1"]);
  const lines = `blocks.map(({ row, column, block }) => [row + 1, column + 1, block].join(" ") + "\\n").join("")`;
  assert.equal(
    reply(`pipes.solve(${JSON.stringify(plan)}).then(({ blocks }) => ${lines})`),
    command(["pipes", "solve"], plan),
  );
});

test("both puzzles are drawn as a PNG", () => {
  for (const call of ["lights.png('11/10')", "pipes.png('M-.-Z')"])
    assert.equal(
      reply(`${call}.then((bytes) => String.fromCharCode(...bytes.slice(1, 4)))`),
      "PNG",
    );
});

test("a search ends on its signal, and bad input says where it is", () => {
  const hard = "Array(159).fill(Array(159).fill(1))";
  assert.equal(
    reply(
      `lights.solve(${hard}, { signal: AbortSignal.timeout(300) }).catch((error) => error.name)`,
    ),
    "TimeoutError",
  );
  assert.deepEqual(
    reply(`pipes.solve("M--\\n.?Z").catch(({ name, place }) => [name, place.line, place.column])`),
    ["GridmendError", 2, 2],
  );
});

test("each kind of doubt is refused, and the option that its hint names settles it", () => {
  for (const [board, rules, option, settling, expected] of [
    ['"100000000"', "", "size", 'size: "3x3"', "[[1,0,0],[0,0,0],[0,0,0]]"],
    ["[1, 0, 0, 0, 0, 0, 0, 0, 0]", "", "size", 'size: "1x9"', "[[1,0,0,0,0,0,0,0,0]]"],
    ['"[1, 2]"', 'lit: true, size: "2x2"', "from", "from: 0", "[[0,1],[1,0]]"],
    ['"1 0 1 1"', 'wiring: "[[1, 2], [2, 3]]"', "from", "from: 1", "[[1,0,1,1]]"],
    ['"0,1,2\\n1,1,0\\n2,0,0"', "colors: 3", "header", "header: true", "[[1,1,0],[2,0,0]]"],
    [
      "Uint8Array.of(161, 220, 161, 219, 10, 161, 219, 161, 220)",
      "",
      "encoding",
      'encoding: "cp949"',
      "[[1,0],[0,1]]",
    ],
  ] as const) {
    const offered = `lights.solve(${board}, { ${rules} }).catch(({ hints }) => hints.map(({ args }) => args.option))`;
    assert.match(JSON.stringify(reply(offered)), new RegExp(`^\\[.*"${option}"`), board);
    const read = reply(
      `lights.read(${board}, { ${settling}, ${rules} }).then(({ board }) => board)`,
    );
    assert.equal(JSON.stringify(read), expected);
  }
});

test("a fault names its option and its place, and what was skipped is noted", () => {
  const fault = (call: string): string =>
    String(
      reply(
        `${call}.then(() => "no fault", (error) => [error.name, error.option, error.message].join(" "))`,
      ),
    );
  assert.match(
    fault('lights.solve([[1, 0]], { wiring: "1 2\\n1 ?" })'),
    /^GridmendError wiring wiring: 2:3: /,
  );
  assert.match(
    fault(`lights.read('{"board": [[1]]}', { key: { title: "label" } })`),
    /^GridmendError.*label/,
  );
  assert.match(
    fault(`lights.read('[["off", "blue"]]', { states: ["off", "red"] })`),
    /^GridmendError.*blue/,
  );
  assert.match(fault('lights.solve([[5]], { lang: "ko" })'), /^GridmendError.*[가-힣]/);
  assert.match(
    fault("lights.solve([[1]], { colours: 3 })"),
    /colours.*\ball\b.*colors.*time_limit/,
  );
  assert.match(fault('pipes.hint(["M.Z"], { colors: 3 })'), /colors(?!.*wiring).*fill/);
  assert.match(
    String(
      reply(
        `lights.solve('{"board": [[1]], "music": 3}').then(({ notes }) => JSON.stringify(notes))`,
      ),
    ),
    /music/,
  );
  assert.equal(
    reply(
      `pipes.solve('{"map": ["M.Z"], "old": ["MZ"]}', { key: { board: "map" } }).then(({ count }) => count)`,
    ),
    1,
  );
});

test("lists count from 0, whether or not the board is text", () => {
  const both = `Promise.all([[[0, 1, 1, 0]], "0 1 1 0"].map((board) =>
    lights.solve(board, { wiring: [[1, 2], [2]] }).then(({ count }) => count)))`;
  assert.deepEqual(reply(both), [1, 1]);
});

test("a game gives each board the answer that a single call gives", () => {
  node(`import assert from "node:assert/strict";
    import { lights } from "gridmend";
    for (const [size, rules] of [
      [[4, 4], {}],
      ["2x3", { colors: 3, wrap: true }],
      [null, { graph: "hex:2" }],
      [null, { board: [[0, null], [0, 0]] }],
      [null, { colors: 4, matrix: [[1, 0], [2, -1], [0, 1]] }],
      [[1, 3], { wiring: "a: 1 2\\nb: 2 3" }],
    ]) {
      const game = new lights.Game(size, rules);
      const boards = (await game.generate({ count: 2, seed: 1 })).levels.map(({ board }) => board);
      const many = await game.solveMany(boards);
      for (const [index, board] of boards.entries()) {
        const answer = await game.solve(board.flat());
        assert.deepEqual(answer, await lights.solve(board, rules));
        assert.deepEqual([many.count[index], many.presses[index]], [answer.count, answer.presses.flat()]);
        assert.ok((await game.verify(board, answer)).valid);
        assert.deepEqual(await game.hint(board), await lights.hint(board, rules));
        assert.deepEqual(await game.explain(board), await lights.explain(board, rules));
      }
      const [matrix, kernel] = [await game.matrix(), await game.kernel()];
      assert.equal(kernel.length, (await game.analyze()).nullity);
      for (const quiet of kernel) for (const row of matrix)
        assert.equal(row.reduce((sum, amount, at) => sum + amount * quiet[at], 0) % (rules.colors ?? 2), 0);
    }
    const game = new lights.Game([2, 3]);
    assert.equal((await game.solve(Uint8Array.of(1, 1, 0, 1, 0, 0))).count, 1);
    await assert.rejects(game.solve([[1, 0], [0, 1], [1, 1]]), { name: "GridmendError" });
    await assert.rejects(game.solveMany([[2, 0, 0, 0, 0, 0]]), { name: "GridmendError" });
    for (const board of [[256, 0, 0, 0, 0, 0], [1, 0], [[1, 0], [0, 1], [1, 1]]])
      await assert.rejects(game.solveMany([board]), /Board 0/);
    await assert.rejects(new lights.Game([2, 2], { colors: 1 }).matrix(), { name: "GridmendError" });`);
});

test("the package carries the licences of its crates", () => {
  assert.match(readFileSync(join(INSTALLED, "LICENSE-THIRD-PARTY"), "utf8"), /serde/);
});

test("the manual's examples print what their comments say, and fit the types", () => {
  assert.ok(blocks("js").length > 2);
  for (const [index, code] of blocks("js").entries()) {
    const expected = [...code.matchAll(/\/\/ => (.*)/g)].map(([, text]) => `${text ?? ""}\n`);
    assert.equal(node(code), expected.join(""));
    writeFileSync(join(outside, `example-${index}.js`), code);
  }
  const examples = readdirSync(outside).filter((name) => name.startsWith("example-"));
  const how = [
    "--noEmit",
    "--strict",
    "--checkJs",
    "--allowJs",
    "--module",
    "nodenext",
    "--target",
    "es2022",
  ];
  run(process.execPath, join(WEB, "node_modules/typescript/bin/tsc"), ...how, ...examples);
});
