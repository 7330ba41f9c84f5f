import type { LightTile } from "../../model/tiles";
import type * as en from "../en";
import { ANY_COLOR, goalName, patternName, type Rules } from "../../model/puzzle";
import { number, signed } from "../numbers";

const often = (times: number): string => (times > 1 ? `${times}번 ` : "");
const parity = (count: number): string => (count % 2 ? "홀수" : "짝수");

function cell({ light, colors, presses, weight, locked, wired }: LightTile): string {
  if (light === null) return "구멍";
  if (light === ANY_COLOR) return "아무 색";
  const wire = colors > 2 ? `, ${signed(wired)} 연결됨` : ", 연결됨";
  const state = colors > 2 ? `${light}번 색` : light ? "켜짐" : "꺼짐";
  const marked = weight > 1 ? `, ${weight}배 표시` : weight ? ", 표시됨" : "";
  return `${state}${presses ? `, ${often(presses)}누를 칸` : ""}${marked}${locked ? ", 잠김" : ""}${wired ? wire : ""}`;
}

const GOALS = { off: "모두 끄기", on: "모두 켜기", same: "모두 같게", picture: "그림 맞추기" };
const PATTERNS = {
  plus: "상하좌우 4칸",
  x: "대각선 4칸",
  king: "주변 8칸",
  knight: "나이트의 이동",
  lines: "행과 열 전체",
  drawn: "직접 그린 모양",
};
const WRAPS = { none: "없음", rows: "왼쪽과 오른쪽", columns: "위와 아래", both: "네 변 모두" };

function inForce(rules: Rules): string[] {
  const { colors, wiring, wrap } = rules;
  const reach = rules.graph ? "이웃한 칸" : PATTERNS[patternName(rules)];
  return [
    `목표는 ${GOALS[goalName(rules)]}`,
    colors > 2 && `${colors}가지 색`,
    wiring ? `스위치 ${number(wiring.length)}개의 배선` : `바뀌는 칸은 ${reach}`,
    rules.directed && "단방향 연결",
    !rules.includesSelf && "누른 칸은 그대로",
    wrap !== "none" && `${WRAPS[wrap]} 연결`,
    rules.locked !== null && "잠긴 칸 있음",
    rules.litOnly && "켜진 칸만 누르기",
  ].filter((rule) => rule !== false);
}

function howToPlay(rules: Rules): string {
  const { colors } = rules;
  const isUsual = !rules.wiring && rules.pattern === "plus" && rules.includesSelf;
  const reach = isUsual ? "그 칸과 이웃한 칸" : "규칙에서 정한 칸";
  const effect =
    colors > 2
      ? `이 ${colors}가지 색을 차례로 돌고, 마지막 색 다음에는 0으로 돌아갑니다`
      : "의 불이 뒤바뀝니다";
  const goal = {
    off: colors > 2 ? "모든 칸을 0으로 만들면" : "불을 모두 끄면",
    on: colors > 2 ? "모든 칸을 1로 만들면" : "불을 모두 켜면",
    same: "어느 색으로든 모든 칸을 같게 만들면",
    picture: "판 아래의 그림과 같게(물음표는 아무 색) 만들면",
  }[goalName(rules)];
  const order = rules.litOnly
    ? "켜진 칸만 누를 수 있으므로 순서가 중요합니다."
    : `누르는 순서는 상관없고, 같은 곳을 ${colors}번 누르면 원래대로 돌아옵니다.`;
  return `누르면 ${reach}${effect}. ${goal} 성공입니다. ${order}${rules.locked ? " 자물쇠가 달린 칸은 바뀌기는 하지만 누를 수 없습니다." : ""}`;
}

export const lights: typeof en.lights = {
  inForce,
  goal: (rules) => `목표: ${GOALS[goalName(rules)]}`,
  cell,
  switch: ({ number, presses, chosen }, name) =>
    `${name ?? `${number}번 스위치`}${presses ? `, ${often(presses)}누를 곳` : ""}${chosen ? ", 선택됨" : ""}`,
  lightName: (index, name) => `${index}번${name ? `(${name})` : ""} 전구`,
  switchList: (numbers) => `스위치 ${numbers.join(", ")}`,
  lightList: (numbers) => `전구 ${numbers.join(", ")}`,
  switchName: (index, name) => `${name ? `‘${name}’` : `${index}번`} 스위치`,
  times: (times) => `${["한 ", "두 ", "세 "][times - 1] ?? times}번`,
  captions: {
    edit: "클릭하거나 드래그해서 판을 입력하세요. 편집 중에는 누른 칸만 바뀝니다.",
    editPlayed:
      "시작할 때의 판입니다. 고치면 게임이 처음부터 시작되며, 실행 취소로 되돌릴 수 있습니다.",
    goal: "클릭하거나 드래그해서 완성할 그림을 그리세요.",
    switches:
      "스위치를 고른 다음, 그 스위치가 바꾸는 전구를 클릭하세요. 다시 클릭하면 연결이 끊깁니다.",
    playSwitches: "스위치를 눌러 보세요. 누를 때마다 풀이도 함께 바뀝니다.",
    learnFirst:
      "크기와 색의 수를 맞추고, 게임에 보이는 대로 판을 입력하세요. 텍스트나 스크린샷을 붙여넣어도 됩니다.",
    learnNext:
      "게임에서 스위치 하나를 한 번만 누르세요. 바뀐 전구를 여기에 옮긴 뒤 기록하면 됩니다.",
    play: "칸을 눌러 보세요. 누를 때마다 풀이도 함께 바뀝니다.",
    chase: "풀이를 한 줄씩 따라가 보세요.",
  },
  layer: "편집할 대상",
  layers: { board: "판", goal: "목표", switches: "스위치" },
  brush: "칠할 것",
  brushes: { light: "전구", hole: "구멍", lock: "잠금", any: "아무 색" },
  amount: "변화량",
  nameField: (index) => `${index}번 스위치 이름`,
  allOff: "모두 끄기",
  allOn: "모두 켜기",
  pressesMade: (count) => `${number(count)}번 누름`,

  presses: (count) => `${number(count)}번 누르기`,
  fewest: "여러 풀이 가운데 가장 짧습니다.",
  onlySolution: "풀이는 이것 하나뿐입니다.",
  unproven: "맞는 풀이이지만, 더 짧은 풀이가 있을 수 있습니다.",
  endsIn: (color, colors) =>
    `모든 칸이 ${colors > 2 ? `${color}번 색이 됩니다` : color ? "켜집니다" : "꺼집니다"}.`,
  atGoal: "누를 것이 없습니다",
  atGoalHelp: "이미 목표와 같은 판입니다. 판을 입력하거나 붙여넣거나, 새 퍼즐을 만들어 보세요.",
  won: (count) => `${number(count)}번 만에 풀었습니다`,
  par: (made, fewest) =>
    made === fewest
      ? "완벽합니다. 이보다 적게 누를 수는 없습니다."
      : `${number(fewest)}번 만에 푸는 방법도 있습니다.`,
  reveal: "풀이를 보여 줄 범위",
  reveals: { none: "숨기기", next: "다음 한 수", all: "전체 풀이" },
  hint: (place, times) => `${place}${place.endsWith("열") ? "을" : "를"} ${often(times)}누르세요.`,
  pressInOrder: "표시된 칸을 이 순서대로 누르세요.",
  pressSwitches: "다음 스위치를 누르세요. 순서는 상관없습니다.",
  pressRings: "표시된 칸을 누르세요. 순서는 상관없습니다.",
  row: (row) => `${row}행`,
  columns: (columns) => columns.map((column) => column.replace(/^\d+/, "$&열")).join(", "),

  unsolvable: "풀 수 없는 판입니다",
  witness: {
    look: (marked) => `표시된 전구 ${number(marked)}개를 보세요.`,
    searched: (boards) =>
      `켜진 칸만 눌러서 만들 수 있는 판은 ${number(boards)}가지뿐이고, 그 가운데 목표는 없습니다.`,
    parity: ([sum, goalSum], { goal }) => [
      `이 가운데 켜진 것은 ${number(sum)}개로, ${parity(sum)}입니다.`,
      `어느 칸을 눌러도 이 전구들은 짝수 개씩 바뀌므로, 켜진 개수는 언제나 ${parity(sum)}입니다.`,
      goal === "same"
        ? "모든 칸이 같아지면 켜진 개수는 짝수이므로 결코 도달할 수 없습니다."
        : `목표에서는 ${number(goalSum)}개, 즉 ${parity(goalSum)} 개가 켜져 있어야 하므로 결코 도달할 수 없습니다.`,
    ],
    sums: ([sum, goalSum], { goal, colors }) => [
      `적힌 수를 모두 더하되 ×2처럼 표시된 전구는 그만큼 곱해서 더하면 ${number(sum)}입니다. 이 합을 색의 수(${colors})로 나눈 나머지는 ${sum % colors}입니다.`,
      `어느 칸을 눌러도 합은 ${colors}의 배수만큼만 바뀌므로, 나머지는 변하지 않습니다.`,
      `${goal === "same" ? "모든 칸이 같아지면" : "목표에서는"} 나머지가 ${goalSum % colors}이므로 결코 도달할 수 없습니다.`,
    ],
    advice: "게임에서 옮겨 온 판이라면 잘못 입력한 칸은 없는지, 규칙은 맞는지 확인해 보세요.",
  },

  learning: {
    begin: "스위치 알아내기",
    finish: "알아내기 끝내기",
    first: "이 판에서 시작",
    pressed: "누른 스위치",
    record: "기록하기",
    unpressed: "누르지 않았는데 판이 바뀜",
    replace: "새 기록으로 바꾸기",
    known: (count) => (count === 0 ? "아직 기록이 없습니다" : `스위치 ${number(count)}개 확인`),
    more: (count) =>
      count === 0
        ? "한 번 기록할 때마다 스위치 하나의 동작을 알아냅니다."
        : "지금까지의 스위치만으로는 풀 수 없습니다. 아직 누르지 않은 스위치를 눌러 보세요. 모두 눌러 봤다면, 알아내기를 끝내고 풀 수 없는 이유를 확인하세요.",
    soFar: "기록한 스위치만 쓴 풀이이므로, 다른 스위치가 있다면 더 짧아질 수 있습니다.",
  },

  chase: {
    back: "이전",
    next: "다음",
    tooLarge: "판이 너무 커서 한 줄씩 볼 수 없습니다.",
    slider: "풀이 단계",
    title: (step, steps) => `${steps}단계 중 ${step}단계`,
    first: (count) =>
      count > 0
        ? `첫 행에서 표시된 대로 ${count}번 누릅니다. 마지막 행까지 맞아떨어지도록 계산해서 고른 칸입니다.`
        : "첫 행은 누르지 않습니다. 이 판은 그대로 내려가도 마지막 행이 맞아떨어집니다.",
    forced: (count, row) =>
      count > 0
        ? `이제 ${row - 1}행을 바꿀 수 있는 것은 ${row}행뿐입니다. 목표와 다른 전구의 바로 아래 칸을 누릅니다. 모두 ${count}번입니다.`
        : `${row - 1}행이 이미 맞으므로 ${row}행은 누르지 않습니다.`,
    chosen: (count, row) =>
      count > 0
        ? `${row}행에서 표시된 대로 ${count}번 누릅니다. 이 규칙에서는 윗줄만 보고 누를 칸을 정할 수 없습니다.`
        : `${row}행은 누르지 않습니다.`,
    end: () => "마지막 행까지 맞아떨어져 판이 풀렸습니다.",
  },

  shape: "판 모양",
  shapes: {
    rectangle: "직사각형",
    hex: "육각형",
    triangle: "삼각형",
    honeycomb: "벌집",
    ring: "고리",
    cube: "정육면체 겉면",
    box: "여러 층의 상자",
    graph: "파일에서 읽은 그래프",
  },
  sides: { side: "한 변", lights: "전구 수", layers: "층", rows: "행", columns: "열" },
  preset: "게임",
  presets: {
    classic: "클래식, 5 × 5",
    mini: "미니, 4 × 4, 가장자리 연결",
    threeColors: "세 가지 색, 5 × 5",
    deluxe: "디럭스, 6 × 6",
    door: "잠금장치, 3 × 3, 모두 켜기",
    ring: "여덟 칸 고리, 모두 켜기",
    lines: "행과 열 전체, 4 × 4",
    litOnly: "켜진 칸만 누르기, 5 × 5",
    statues: "석상 네 개, 같은 방향 보기",
    levers: "다이얼을 돌리는 레버 세 개",
    hexagon: "육각형 19칸, 모두 켜기",
    cube: "큐브, 3 × 3 × 3, 모두 켜기",
    judge: "백준 14939번, 10 × 10",
    custom: "직접 정한 크기와 규칙",
  },

  rules: {
    title: "규칙",
    goal: "목표",
    goals: GOALS,
    colors: "색의 수",
    pattern: "누르면 바뀌는 칸",
    patterns: PATTERNS,
    pad: "직접 그리기",
    padCell: (down, right) =>
      [
        down && `${down > 0 ? "아래" : "위"}로 ${Math.abs(down)}칸`,
        right && `${right > 0 ? "오른쪽" : "왼쪽"}으로 ${Math.abs(right)}칸`,
      ]
        .filter(Boolean)
        .join(", ") || "누른 칸",
    wrap: "이어진 가장자리",
    wraps: WRAPS,
    includesSelf: "누른 칸도 함께 바뀜",
    wired: (count) => `스위치 ${number(count)}개의 배선에 따라 바뀌는 전구가 정해집니다.`,
    litOnly: "켜진 칸만 누를 수 있음",
    wire: "스위치를 직접 연결하기",
    unwire: "배선 없애기",
  },

  help: (rules) => [
    howToPlay(rules),
    "게임을 하다 막혔나요? 크기와 규칙을 고르고 ‘편집’에서 판을 옮겨 적은 뒤, 표시된 칸을 게임에서 누르세요. ‘플레이’에서는 직접 풀어 볼 수 있고, ‘한 줄씩’에서는 윗줄에 따라 다음 줄이 정해지는 과정을 볼 수 있습니다.",
    "함께 돌아가는 석상이나 레버, 횃불 퍼즐인가요? 행과 열, 색의 수를 맞추고 ‘스위치 알아내기’를 누르세요. 스위치의 동작을 이미 안다면 ‘편집’의 ‘스위치’에서 직접 연결해도 됩니다.",
  ],
  keys: {
    "0~9, _": "전구 값 입력, 구멍 만들기",
    L: "전구 잠그기, 풀기",
    "?": "목표에서 아무 색이나 허용",
  },
};
