/** What this part of the page says. English sets the shape, and the compiler holds Korean to it. */
import { computed } from "@preact/signals";
import type { Place } from "../model/sheet";
import { language } from "../state/settings";
import { MOST_BYTES, MOST_PIXELS } from "./picture";

const en = {
  title: "Read a screenshot",
  reading: "Looking for the board…",
  refusals: {
    "too-large": `This picture is too large. The limits are ${MOST_PIXELS / 1e6} million pixels and ${MOST_BYTES / 1e6} MB.`,
    damaged:
      "This picture is damaged, or in a format that the browser cannot open. Try a PNG or a JPEG.",
  },
  origins: {
    found:
      "Check the marks against your game, and tap any cell that is wrong. The picture stays in your browser.",
    reused:
      "This is the grid of your last screenshot. Check the marks, and tap any cell that is wrong.",
    default:
      "No board was found. Drag the corners onto the corners of the board, and set its rows and columns.",
  },
  grid: "The board in the picture",
  corners: {
    topLeft: "Top left corner",
    topRight: "Top right corner",
    bottomLeft: "Bottom left corner",
    bottomRight: "Bottom right corner",
  },
  cell: ({ row, column }: Place, light: number, colors: number, isDoubtful: boolean): string =>
    `Row ${row + 1}, column ${column + 1}: ${colors > 2 ? `colour ${light}` : light ? "on" : "off"}${isDoubtful ? ", doubtful" : ""}`,
  doubtful: (count: number): string =>
    count === 1
      ? "The cell with a dashed frame is doubtful."
      : `The ${count} cells with dashed frames are doubtful.`,
  oneColor: "Every cell looks the same. Check whether they are lit or unlit.",
  rows: "Rows",
  columns: "Columns",
  colors: "Colours",
  swap: "Swap lit and unlit",
  order: "The order in which a press changes the colours, from off",
  earlier: (value: number): string => `Swap colours ${value - 1} and ${value}`,
  whole: "Show the whole picture",
  accept: "Use this board",
  pressed: "The presses on your screenshot",
  press: ({ row, column }: Place, times: number): string =>
    `Press row ${row + 1}, column ${column + 1}${times > 1 ? ` ${times} times` : ""}`,
};

const ko: typeof en = {
  title: "스크린샷 읽기",
  reading: "판을 찾고 있습니다…",
  refusals: {
    "too-large": `이미지가 너무 큽니다. ${MOST_PIXELS / 1e4}만 픽셀, ${MOST_BYTES / 1e6}MB까지 읽을 수 있습니다.`,
    damaged:
      "이미지가 손상되었거나 브라우저에서 열 수 없는 형식입니다. PNG나 JPEG로 다시 시도해 보세요.",
  },
  origins: {
    found:
      "표시가 게임 화면과 맞는지 확인하고, 틀린 칸은 눌러서 고치세요. 이미지는 브라우저 밖으로 나가지 않습니다.",
    reused: "지난 스크린샷의 격자를 그대로 썼습니다. 표시를 확인하고, 틀린 칸은 눌러서 고치세요.",
    default: "판을 찾지 못했습니다. 네 모서리를 끌어 판에 맞추고 행과 열 수를 정하세요.",
  },
  grid: "이미지 속의 판",
  corners: {
    topLeft: "왼쪽 위 모서리",
    topRight: "오른쪽 위 모서리",
    bottomLeft: "왼쪽 아래 모서리",
    bottomRight: "오른쪽 아래 모서리",
  },
  cell: ({ row, column }, light, colors, isDoubtful) =>
    `${row + 1}행 ${column + 1}열: ${colors > 2 ? `${light}번 색` : light ? "켜짐" : "꺼짐"}${isDoubtful ? ", 확인 필요" : ""}`,
  doubtful: (count) => `점선으로 표시한 ${count}칸은 색이 분명하지 않습니다.`,
  oneColor: "모든 칸이 똑같아 보입니다. 켜진 것인지 꺼진 것인지 확인하세요.",
  rows: "행",
  columns: "열",
  colors: "색 수",
  swap: "켜짐·꺼짐 바꾸기",
  order: "누를 때 색이 바뀌는 순서(꺼진 색부터)",
  earlier: (value) => `${value - 1}번 색과 ${value}번 색 맞바꾸기`,
  whole: "이미지 전체 보기",
  accept: "이 판 사용",
  pressed: "스크린샷에서 누를 칸",
  press: ({ row, column }, times) =>
    `${row + 1}행 ${column + 1}열 ${times > 1 ? `${times}번 ` : ""}누르기`,
};

export const words = computed(() => ({ en, ko })[language.value]);
