// en: Sides are numbered clockwise from the top, so `side ^ 2` is the opposite side.
// ko: 방향은 위부터 시계 방향으로 0, 1, 2, 3이다. 그래서 `side ^ 2`가 반대 방향이다.
const ROW_STEP = [-1, 0, 1, 0];
const COLUMN_STEP = [0, 1, 0, -1];
const OPENINGS = { "|": [0, 2], "-": [1, 3], "+": [0, 1, 2, 3], 1: [1, 2], 2: [0, 1], 3: [0, 3], 4: [2, 3] };

const lines = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).slice(2);
const plan = lines.map((line) => [...line]);
const sourceRow = lines.findIndex((line) => line.includes("M"));
const sourceColumn = lines[sourceRow].indexOf("M");

// en: Follows the gas that leaves M by a side, up to the cell that stops it.
// ko: M에서 한 방향으로 나간 가스를, 더 갈 수 없는 칸까지 따라간다.
function follow(side) {
  let [row, column] = [sourceRow, sourceColumn];
  for (let passed = 0; ; passed++) {
    row += ROW_STEP[side];
    column += COLUMN_STEP[side];
    const mark = plan[row]?.[column];
    const entry = side ^ 2;
    if (!OPENINGS[mark]?.includes(entry)) return { row, column, mark, passed };
    // en: The gas goes straight through a crossing, and leaves any other block by its other end.
    // ko: 교차 블록에서는 직진하고, 다른 블록에서는 들어오지 않은 쪽으로 나간다.
    if (mark !== "+") side = OPENINGS[mark].find((exit) => exit !== entry);
  }
}

for (let side = 0; side < 4; side++) {
  const gap = follow(side);
  if (gap.mark !== ".") continue;
  for (const block of Object.keys(OPENINGS)) {
    plan[gap.row][gap.column] = block;
    const end = follow(side);
    // en: Reaching Z is not enough: the gas must pass every block, and each crossing twice.
    // ko: Z에 닿는 것만으로는 부족하다. 모든 블록을 지나야 하고, 교차 블록은 두 번 지나야 한다.
    const needed = plan.flat().reduce((sum, mark) => sum + (OPENINGS[mark]?.length ?? 0) / 2, 0);
    if (end.mark === "Z" && end.passed === needed) console.log(`${gap.row + 1} ${gap.column + 1} ${block}`);
  }
  plan[gap.row][gap.column] = ".";
}
