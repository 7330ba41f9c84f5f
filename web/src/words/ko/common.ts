import type * as en from "../en";
import { number } from "../numbers";

export const page: typeof en.page = {
  title: "gridmend: 불 끄기와 가스관 퍼즐 풀이",
  language: "한국어",
  tabs: "퍼즐 종류",
  lights: "불 끄기",
  pipes: "가스관",
  practice: "연습",
  lightTheme: "밝은 화면",
  darkTheme: "어두운 화면",
  privacy: "모든 계산은 브라우저에서 이루어지며, 퍼즐은 어디로도 전송되지 않습니다.",
  licences: "라이선스",
};

export const controls: typeof en.controls = {
  mode: "모드",
  modes: { edit: "편집", play: "플레이", chase: "한 줄씩" },
  undo: "실행 취소",
  redo: "다시 실행",
  restart: "처음부터",
  close: "닫기",
  cancel: "중단",
  working: "계산하고 있습니다…",
  showMore: (count, hidden) =>
    `${count < hidden ? `남은 ${number(hidden)}개 가운데 ` : ""}${number(count)}개 더 보기`,
  less: (what) => `${what} 줄이기`,
  more: (what) => `${what} 늘리기`,
  range: (least, most) => `${least}부터 ${most}까지의 정수만 쓸 수 있습니다.`,
};

export const board: typeof en.board = {
  stage: "판과 도구",
  label: (name, { rows, columns }) => `${name}, ${rows}행 ${columns}열`,
  place: ({ row, column }) => `${row + 1}행 ${column + 1}열`,
  zoomIn: "확대",
  zoomOut: "축소",
  fit: "판 전체 보기",
  fingerDraws: "손가락으로 스크롤하지 않고 바로 그리기",
  fingerHelp: "잠깐 누르고 있다가 끌면 그려지고, 바로 끌면 화면이 움직입니다.",
};

export const verdict: typeof en.verdict = {
  title: "풀이",
  tones: {
    proven: "최소임을 증명함",
    won: "성공",
    impossible: "불가능함을 증명함",
    searching: "탐색 중",
    stopped: "증명 전에 멈춤",
    plain: "풀이",
  },
  rules: "규칙:",
  loading: "준비하고 있습니다…",
  refused: "아직 풀 수 없습니다",
  noAnswerYet: "아직 답이 없습니다",
  lowerBound: "증명된 하한",
  best: "지금까지의 최선",
  searchLonger: "더 오래 탐색",
};

export const puzzle: typeof en.puzzle = {
  title: "퍼즐",
  rows: "행",
  columns: "열",
  difficulty: "난이도",
  easy: "쉬움",
  medium: "보통",
  hard: "어려움",
  generate: "새 퍼즐",
};

export const paste: typeof en.paste = {
  open: "붙여넣기·열기",
  title: "퍼즐 붙여넣기",
  file: "파일 열기",
  read: "불러오기",
  where: (line, column) => `${line}번째 줄, ${column}번째 글자`,
};

export const share: typeof en.share = {
  open: "공유",
  title: "공유와 내보내기",
  link: "링크",
  linkHelp: "링크 안에 퍼즐이 담겨 있습니다. 열면 답이 가려진 채로 바로 풀어 볼 수 있습니다.",
  copyLink: "링크 복사",
  copyText: "텍스트 복사",
  copied: "복사됨",
  export: "내보내기",
  withAnswer: "풀이를 내보내기",
  unproven: (lower, best) =>
    `최소임이 증명되지 않은 풀이입니다. 이 풀이는 ${number(best)}, 증명된 하한은 ${number(lower)}입니다.`,
  png: "PNG",
  svg: "SVG",
  txt: "텍스트",
};

export const help: typeof en.help = {
  title: "도움말",
  keysTitle: "단축키",
  keys: {
    "← ↑ → ↓": "판 위에서 이동",
    "Space, Enter": "클릭과 같은 동작",
    "Shift + 방향키": "드래그와 같은 동작",
    "Ctrl+Z, Ctrl+Y": "실행 취소, 다시 실행",
    "Ctrl+V": "퍼즐 붙여넣기",
  },
};

export const pack: typeof en.pack = {
  title: "레벨 묶음",
  level: "레벨",
  previous: "이전 레벨",
  next: "다음 레벨",
  close: "묶음 닫기",
  elsewhere: "레벨로 돌아가기…",
  solved: (solved, all) => `${number(all)}개 중 ${number(solved)}개 성공`,
};

export const explanation: typeof en.explanation = { open: "풀이 과정 보기", title: "풀이 과정" };
