import type * as en from "../en";
import { number } from "../numbers";

const marks: typeof en.pipes.marks = {
  ".": "빈칸",
  "-": "가로 블록",
  "|": "세로 블록",
  "+": "교차 블록",
  "1": "아래·오른쪽 블록",
  "2": "위·오른쪽 블록",
  "3": "위·왼쪽 블록",
  "4": "아래·왼쪽 블록",
  M: "출발 도시 M",
  Z: "도착 도시 Z",
};

const ORIGINS = { plan: "", player: ", 내가 놓음", solver: ", 추가할 블록" };

type Outcomes = typeof en.pipes.outcomes.repair;

const REPAIR: Outcomes = {
  answer: "복구 방법",
  complete: "고칠 곳이 없습니다",
  completeHelp: "하나의 흐름이 모든 관을 지납니다. 블록을 몇 개 지워 보세요.",
  impossible: "복구할 수 없습니다",
  won: (count) => `블록 ${number(count)}개로 복구했습니다`,
};
const FILLING: Outcomes = {
  answer: "풀이",
  complete: "채울 칸이 없습니다",
  completeHelp: "관이 모든 칸을 지납니다. 블록을 몇 개 지우면 퍼즐이 됩니다.",
  impossible: "풀 수 없는 퍼즐입니다",
  won: () => "모든 칸을 채웠습니다",
};
const LOOP: Outcomes = { ...FILLING, won: () => "고리를 완성했습니다" };

export const pipes: typeof en.pipes = {
  plan: "설계도",
  marks,
  cell: ({ mark, origin, gas, faulty }) =>
    `${marks[mark]}${ORIGINS[origin]}${gas ? ", 가스 흐름" : ""}${faulty ? ", 문제 있음" : ""}`,
  captions: {
    edit: "드래그해서 관을 놓거나, 칸을 클릭해 블록을 바꾸세요. 그리는 대로 풀이가 나타납니다.",
    editPlayed:
      "시작할 때의 설계도입니다. 고치면 게임이 처음부터 시작되며, 실행 취소로 되돌릴 수 있습니다.",
    play: {
      repair:
        "가스가 M에서 모든 관을 지나 Z에 닿도록 빈칸을 채우세요. 드래그하거나, 클릭해서 블록을 바꿉니다.",
      fill: "가스가 M에서 모든 관을 지나 Z에 닿도록 모든 칸을 채우세요. 드래그하거나, 클릭해서 블록을 바꿉니다.",
      loop: "관이 닫힌 고리 하나가 되도록 모든 칸을 채우세요. 드래그하거나, 클릭해서 블록을 바꿉니다.",
    },
    erase: "클릭하거나 드래그해서 블록을 지우세요.",
    place: "놓을 칸을 클릭하세요.",
  },
  tool: "도구",
  draw: "그리기",
  erase: "지우개",
  clear: "비우기",
  placed: (count) => `블록 ${number(count)}개 놓음`,

  blocks: (count) => `블록 ${number(count)}개 추가`,
  fewest: "이보다 적은 블록으로는 복구할 수 없습니다.",
  unproven: "복구는 되지만, 더 적은 블록으로도 가능할 수 있습니다.",
  outcomes: { repair: REPAIR, fill: FILLING, loop: LOOP },
  solvable: "풀 수 있음",
  surplus: (count) => `블록 ${number(count)}개 치우기`,
  reasons: "빈칸을 어떻게 채워도 표시된 곳은 해결되지 않습니다.",
  par: (placed, fewest) =>
    placed === fewest
      ? "완벽합니다. 이보다 적은 블록으로는 안 됩니다."
      : `${number(fewest)}개로 복구하는 방법도 있습니다.`,
  show: "보여 줄 내용",
  faults: "문제 있는 곳",
  unlisted: (listed, total) =>
    `전체 ${number(total)}개 가운데 처음 ${number(listed)}개입니다. 일부를 고치면 나머지가 나타납니다.`,
  unfinished: "아직 완성되지 않았습니다",
  soFar: (placed, fewest) =>
    `지금까지 ${number(placed)}개를 놓았고, 가장 적게는 ${number(fewest)}개로 복구할 수 있습니다.`,
  completions: (isUnique) =>
    isUnique === undefined
      ? "모든 칸을 채울 수 있습니다."
      : isUnique
        ? "채우는 방법은 하나뿐입니다."
        : "채우는 방법이 여러 가지입니다.",
  game: "게임",
  games: {
    repair: "M에서 Z까지, 가장 적은 블록",
    fill: "M에서 Z까지, 모든 칸 채우기",
    loop: "파이프링크: 모든 칸을 지나는 고리",
  },

  hint: "힌트",
  check: "실수 확인",
  checked: (mistakes, unfinished) =>
    (mistakes === 0
      ? "지금까지는 실수가 없습니다."
      : `표시된 블록 ${number(mistakes)}개를 치우거나 바꿔야 합니다.`) +
    (unfinished === 0 ? "" : ` 교차 ${number(unfinished)}곳은 아직 한 가닥만 놓였습니다.`),
  setAside: (count) =>
    `지금의 설계도에서, 치우거나 바꿔야 할 블록 ${number(count)}개를 빼고 설명합니다.`,
  takeAway: (place) => `먼저 ${place}의 블록을 치우세요.`,
  put: (block, place) => `${place}에 ${block}을 놓으세요.`,

  help: [
    "가스는 M에서 출발해 모든 관을 지나 Z에 도착해야 합니다. 교차 블록은 서로 만나지 않는 두 개의 관이며, 가스는 둘 다 지나야 합니다. 도시는 저마다 블록 하나와만 이어집니다.",
    "‘편집’에서 설계도를 그리거나 붙여넣고 블록을 지우면, 복구에 필요한 최소한의 블록이 점선 테두리로 나타납니다. ‘플레이’에서는 직접 찾아볼 수 있습니다. 백준 2931번과 같은 퍼즐이며, 지워진 블록이 여러 개여도 됩니다.",
    "파이프링크는 같은 블록을 쓰지만 도시가 없습니다. 닫힌 고리 하나가 모든 칸을 지나야 합니다.",
  ],
  keys: { "- | + 1 2 3 4": "블록 놓기", "M, Z": "도시 옮기기", Delete: "지우기" },
};
