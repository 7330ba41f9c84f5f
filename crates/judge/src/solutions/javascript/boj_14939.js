const FULL_ROW = (1 << 10) - 1;

// en: A row is one integer, with a bit for each light.
// ko: 한 행을 정수 하나로 나타낸다. 비트 하나가 전구 하나다.
const lines = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const lights = lines.map((line) => parseInt(line.replace(/O/g, "1").replace(/#/g, "0"), 2));

let best = Infinity;
// en: Try every first row, the empty one too.
// ko: 하나도 누르지 않는 경우까지 첫 행을 전부 해 본다.
for (let first = 0; first <= FULL_ROW; first++) {
  let [above, here, count] = [0, first, 0];
  for (const row of lights) {
    count += here.toString(2).replace(/0/g, "").length;
    // en: A light that is still on can be switched off only from the row below.
    // ko: 아직 켜져 있는 불은 바로 아래 스위치로만 끌 수 있다.
    const stillOn = row ^ above ^ here ^ (here << 1) ^ (here >> 1);
    [above, here] = [here, stillOn & FULL_ROW];
  }
  // en: No row lies below the last, so it must be dark already.
  // ko: 마지막 행 아래에는 스위치가 없으므로 이미 다 꺼져 있어야 한다.
  if (here === 0) best = Math.min(best, count);
}
console.log(best);
