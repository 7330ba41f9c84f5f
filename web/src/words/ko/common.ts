import type * as en from "../en";
import { number } from "../numbers";

export const page: typeof en.page = {
  title: "gridmend: 불 끄기와 가스관 퍼즐 풀이",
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
  retry: "다시 시도",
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
  readFile: "이 파일 불러오기",
  dropFile: "파일 빼기",
  part: "입력할 내용",
  parts: {
    puzzle: "퍼즐 (규칙 포함)",
    board: "판만 (지금 규칙 유지)",
    goal: "목표",
    wiring: "배선",
    matrix: "행렬",
    graph: "그래프",
  },
  help: {
    puzzle:
      "1과 0, O와 #, 스프레드시트에서 복사한 칸, 중첩 리스트, 레벨 파일, Flip 게임 ID, 이 페이지의 링크 등을 읽습니다. 밑줄(_)은 구멍입니다. 스크린샷도 열 수 있습니다.",
    board: "지금 고른 규칙은 그대로 두고 전구만 바꿉니다.",
    goal: "완성할 판을 적으세요. 어떤 색으로 끝나도 되는 칸에는 물음표를 씁니다.",
    wiring:
      "스위치마다 한 줄씩, 그 스위치가 바꾸는 전구의 번호를 적으세요. 번호는 읽는 순서대로 1부터 매깁니다. 줄 앞에 이름을 붙일 수 있고, 3*2는 3번 전구에 2를 더한다는 뜻입니다.",
    matrix: "행은 전구, 열은 스위치입니다. 각 수는 한 번 누를 때 그 전구에 더해지는 값입니다.",
    graph: "서로 이어진 전구를 한 줄에 한 쌍씩 적으세요.",
    plan: "도시는 M과 Z, 빈칸은 마침표, 블록은 | - + 1 2 3 4 또는 선 문자로 적으세요. 레벨 파일, 이 페이지의 링크, puzz.link의 파이프링크 주소도 열 수 있습니다.",
  },
  more: "읽는 방법 정하기",
  choices: {
    size: "크기",
    colors: "색의 수",
    on: "켜짐 기호",
    states: "색 이름",
    key: "키 지정",
    from: "시작 번호",
    header: "머리글",
    encoding: "인코딩",
    lit: "켜진 칸 목록",
    directed: "단방향 연결",
    each: "여러 레벨",
    fill: "모든 칸 채우기",
  },
  values: { 0: "0", 1: "1", yes: "예", no: "아니요" },
  unsaid: "정하지 않음",
  example: (value) => `예: ${value}`,
  plainRules: "규칙이 적혀 있지 않아 기본 규칙으로 열었습니다.",
  keepRules: "이전 규칙 유지",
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
    "Ctrl+V": "퍼즐, 링크, 스크린샷 붙여넣기",
  },
};

export const pack: typeof en.pack = {
  title: "레벨 묶음",
  level: "레벨",
  previous: "이전 레벨",
  next: "다음 레벨",
  close: "묶음 닫기",
  closed: "묶음을 닫았습니다.",
  resumed: "전에 풀던 곳부터 이어집니다.",
  restart: "묶음 새로 시작",
  elsewhere: "레벨로 돌아가기…",
  par: {
    stated: (par) => `레벨에 적힌 기준은 ${number(par)}입니다.`,
    right: (par) => `레벨에 적힌 기준(${number(par)})이 최소와 같습니다.`,
    high: (par, count) =>
      `레벨에 적힌 기준은 ${number(par)}이지만, 더 짧은 풀이(${number(count)})가 있습니다.`,
    low: (par, count) =>
      `레벨에 적힌 기준은 ${number(par)}이지만, 실제 최소는 ${number(count)}입니다.`,
    impossible: (par) => `레벨에 적힌 기준은 ${number(par)}이지만, 풀 수 없는 레벨입니다.`,
  },
  solved: (solved, all) => `${number(all)}개 중 ${number(solved)}개 성공`,
};

const PARTS: typeof en.losses.parts = {
  lights: "입력한 전구",
  picture: "목표 그림",
  locks: "잠금",
  wiring: "배선",
  graph: "그래프",
  names: "이름",
  observed: "기록한 판",
  blocks: "블록",
  cities: "도시",
};

export const losses: typeof en.losses = {
  parts: PARTS,
  removed: (lost) =>
    `지워진 내용: ${lost.map(({ part, isWhole }) => PARTS[part] + (isWhole ? "" : " 일부")).join(", ")}.`,
};

export const explanation: typeof en.explanation = { open: "풀이 과정 보기", title: "풀이 과정" };
