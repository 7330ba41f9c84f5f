import type * as en from "../en";

const SIDES: Record<string, string> = { up: "위쪽", right: "오른쪽", down: "아래쪽", left: "왼쪽" };
const sideName = (side: string): string => SIDES[side] ?? side;

// A particle depends on the sound before it, so none follows a value directly.
export const messages: typeof en.messages = {
  // The page
  unworded: (text) => `처리할 수 없습니다. (${text})`,
  crash: () => "계산이 예기치 않게 멈췄습니다. 메모리가 부족할 수 있으니 더 작은 퍼즐로 해 보세요.",
  load: () =>
    "풀이 프로그램을 불러오지 못했습니다. 연결을 확인하고 새로 고치거나, 최신 브라우저에서 열어 보세요.",
  clipboard: () => "브라우저가 복사를 허용하지 않습니다. 링크를 직접 복사하거나 파일로 내보내세요.",
  "link-damaged": () =>
    "손상된 링크입니다. 복사하다가 잘렸을 수 있으니 전체 링크를 다시 받아 보세요.",
  "link-too-large": () =>
    "링크에 담기에는 너무 큰 퍼즐입니다. 대신 텍스트 파일로 공유할 수 있습니다.",
  "link-newer": () => "더 새로운 버전에서 만든 링크입니다. 페이지를 새로 고친 뒤 다시 열어 보세요.",
  "page-size": (most) =>
    `이 페이지는 ${most}행 ${most}열까지 다룹니다. 더 큰 퍼즐에는 gridmend 명령을 쓰세요.`,
  "input-too-large": () =>
    "이 페이지에서 읽기에는 너무 깁니다. 더 큰 퍼즐에는 gridmend 명령을 쓰세요.",
  limit: (_, most) => `너무 큽니다. 한도(${most})를 넘었습니다.`,
  memory: () => "이 크기와 규칙에는 메모리가 부족합니다. 판을 줄이거나 gridmend 명령을 쓰세요.",
  "no-answer": () => "아직 내보낼 풀이가 없습니다.",
  "not-generated": () => "이 크기와 규칙으로는 퍼즐을 만들지 못했습니다. 설정을 바꿔 보세요.",
  "review-stopped": () => "설계도가 너무 어려워 시간 안에 확인하지 못했습니다.",

  // Rules
  "nothing-changes": () =>
    "이 규칙에서는 눌러도 아무것도 바뀌지 않습니다. ‘규칙’에서 바뀌는 칸을 추가하세요.",
  "no-such-light": (index, light, lights) =>
    `배선의 ${index}번 스위치가 ${light}번 전구를 가리키지만, 판의 전구는 ${lights}개뿐입니다.`,
  "wiring-counts-holes": () => "모든 칸에 스위치가 있는 배선이므로 판에 구멍을 낼 수 없습니다.",
  "goal-size": () => "목표는 판과 크기가 같아야 합니다.",

  // Plans
  "missing-city": (city) => `설계도에 ${city} 도시가 없습니다. M과 Z가 하나씩 있어야 합니다.`,
  "repeated-city": (city) => `${city} 도시가 두 번 나옵니다. M과 Z가 하나씩만 있어야 합니다.`,
  "too-small": () => "도시 둘과 블록 하나가 들어가려면 적어도 세 칸이 필요합니다.",
  "into-nothing": (side) => `관의 ${sideName(side)} 끝이 빈칸으로 열려 있습니다.`,
  "off-edge": (side) => `관의 ${sideName(side)} 끝이 설계도 밖으로 나갑니다.`,
  "against-closed-side": (side) => `관의 ${sideName(side)} 끝이 옆 블록에 막혀 있습니다.`,
  "city-unjoined": (city) => `${city} 도시에 이어진 블록이 없습니다.`,
  "city-joined-to-several": (city, count) =>
    `${city} 도시에 블록이 ${count}개 이어져 있습니다. 하나만 이어져야 합니다.`,
  "city-walled-in": (city) => `${city} 도시에 이어진 블록이 없고, 놓을 자리도 없습니다.`,
  ring: () => "가스가 들어갈 수 없는 닫힌 고리의 일부입니다.",
  "no-block-fits": () => "들어온 관이 나갈 길이 없어, 이 빈칸에 맞는 블록이 없습니다.",
  conflict: () => "이곳과 표시된 다른 곳을 모두 지나는 흐름은 만들 수 없습니다.",

  // Text that is refused
  "not-text": () => "텍스트가 아닙니다. 그림 파일은 PBM 형식의 판만 읽을 수 있습니다.",
  empty: () => "읽을 내용이 없습니다.",
  "unknown-mark": (mark) =>
    `‘${mark}’ 기호를 알 수 없습니다. 고치거나, ‘켜짐 기호’에 켜진 칸의 기호를 적으세요.`,
  "unpaired-marks": (one, other) =>
    `‘${one}’, ‘${other}’ 중 어느 쪽이 켜진 칸인지 알 수 없습니다. 고치거나 ‘켜짐 기호’를 적으세요.`,
  "third-mark": (mark, on, off) =>
    `‘${mark}’ 기호는 이 판의 켜짐(‘${on}’)도 꺼짐(‘${off}’)도 아닙니다. 모양만 비슷한 글자일 수 있습니다.`,
  "second-off-mark": (mark, off) =>
    `‘${mark}’ 기호는 켜짐 기호가 아니고, 꺼짐에는 이미 ‘${off}’ 기호를 쓰고 있습니다.`,
  "not-a-number": (mark) =>
    `다른 칸과 달리 ‘${mark}’ 기호는 숫자가 아닙니다. 구멍은 밑줄(_)로 적으세요.`,
  "no-such-color": (value, colors) =>
    `색이 ${colors}가지일 때는 쓸 수 없는 값(${value})입니다. 색은 0부터 셉니다. 고치거나 ‘색의 수’를 늘리세요.`,
  "unknown-block": (text) => `‘${text}’ 기호는 블록도, 도시도, 빈칸도 아닙니다.`,
  "not-one-cell": (text) =>
    `‘${text}’ 부분은 한 칸이 아닙니다. 한 행의 칸은 모두 띄우거나 모두 붙여 쓰세요.`,
  "empty-cell": () => "이곳이나 첫 행에 빠진 칸이 있습니다. 꺼진 칸과 빈칸에도 기호가 필요합니다.",
  "uneven-row": (width, line) => `이 행의 길이가 ${line}번째 줄(${width}칸)과 다릅니다.`,
  "against-header": (rows, columns) =>
    `위에 적힌 크기(${rows}행 ${columns}열)와 맞지 않습니다. 고치거나 크기 줄을 지우세요.`,
  "header-or-row": (header, whole) =>
    `이 줄이 크기인지 첫 행인지 알 수 없습니다. 크기라면 ${header}처럼 고쳐 쓰고, 첫 행이라면 그 위에 ${whole}처럼 크기를 적으세요.`,
  "number-or-digits": (digits) =>
    `‘${digits}’ 부분이 한 칸인지 여러 칸인지 알 수 없습니다. 칸을 띄어 쓰거나 맨 위에 크기를 적으세요.`,
  "doubtful-dash": () =>
    "이 긴 줄표가 하이픈 몇 개인지 알 수 없습니다. 하이픈(-)으로 고치거나 맨 위에 크기를 적으세요.",
  "several-boards": () =>
    "이 줄은 위의 행들과 떨어져 있습니다. 퍼즐은 한 번에 하나씩 붙여넣으세요.",
  "uneven-gaps": () =>
    "모든 행에 넓은 틈이 있어 빈칸인지 두 판의 경계인지 알 수 없습니다. 칸 사이를 고르게 띄워 주세요.",
  "trailing-text": () => "퍼즐이 끝난 뒤에 다른 내용이 더 있습니다.",
  "markdown-table": () => "마크다운 표입니다. 구분선과 제목 칸, 칸 사이의 세로줄을 지워 주세요.",
  "bad-list": (text) => `리스트 형식이 잘못되었습니다. (${text})`,
  "bad-picture": (text) => `PBM 파일이 잘못되었습니다. (${text})`,
  "bad-flip-id": (text) =>
    `Flip 게임 ID가 잘못되었습니다. Flip의 Game 메뉴에서 ID 전체를 복사하세요. (${text})`,
  "bad-wiring": (text) => `배선 형식이 잘못되었습니다. (${text})`,

  // Text that is accepted
  "skipped-title": (title) => `제목(‘${title}’)은 건너뛰었습니다.`,
  "hash-is-off": () => "#만 있는 판은 모두 꺼진 것으로 읽었습니다.",
  "named-marks-absent": () => "켜짐 표시가 하나도 없어 모두 꺼진 것으로 읽었습니다.",
  "spaced-rows": () => "빈 줄로 떨어진 행들을 하나의 퍼즐로 읽었습니다.",
  "header-was-row": (line, size) =>
    `퍼즐이 ${size} 크기가 아니므로 ${line}번째 줄은 행으로 읽었습니다.`,
  "long-dashes": () => "행의 길이에 맞게 긴 줄표를 하이픈 여러 개로 읽었습니다.",
  "list-was-row": () => "리스트를 한 행으로 읽었습니다.",
};
