## Plans

side-up = 위쪽
side-right = 오른쪽
side-down = 아래쪽
side-left = 왼쪽
plan-cell-count = { $size } 설계도는 { $found }칸이 아니라 { $cells }칸입니다
plan-repeated-city = { $second }: { PARTICLE($city, "이", "가") } 또 있습니다. 첫 번째는 { $first }에 있습니다
plan-occupied = { $at }은 빈칸이 아닙니다
not-a-repair = 이 블록들로는 설계도가 완성되지 않습니다
plan-too-small = { $size } 설계도는 너무 작습니다. 두 도시와 블록 하나를 놓으려면 1x3, 3x1, 2x2는 되어야 합니다
too-many-erased = 블록이 많아야 { $blocks }개인 설계도에서 { $erase }개를 지울 수는 없습니다. { OPTION("erase") } 값을 줄이거나 크기나 시드를 바꿔 보세요

## Faults

fault-into-nothing = 블록이 { $side } 빈칸으로 열려 있습니다
fault-off-edge = 블록이 설계도 { $side } 바깥으로 열려 있습니다
fault-against-closed-side = 블록이 { $side } 블록의 막힌 면으로 열려 있습니다
fault-city-unjoined = { $city }에 이어진 블록이 없습니다
fault-city-joined-to-several = { $city }에 블록 { $count }개가 이어져 있습니다. 하나만 이어져야 합니다
fault-ring = 가스가 들어가지 못하는 고리에 속한 블록입니다
fault-city-walled-in = { $city }에 이어진 블록이 없고 놓을 자리도 없습니다
fault-no-block-fits = 이 빈칸에 맞는 블록이 없습니다. 들어온 파이프가 나갈 길이 없습니다
fault-unpaired-end = 이 닫힌 구역으로 들어오는 파이프와 도시가 홀수 개라서 하나가 남습니다
fault-cut-off = 여기서 다른 도시의 파이프까지 이어지는 빈칸이 없습니다
fault-bypassed = M과 Z가 이미 이어져 있어 여기서 끝나는 파이프에는 가스가 닿지 못합니다
fault-forced-ring = 이 빈칸을 채우면 가스가 들어가지 못하는 고리가 생깁니다
fault-conflict = 빈칸을 어떻게 채워도 가스가 이곳과 함께 표시된 곳을 모두 지날 수 없습니다
no-loop = { $size } 설계도에는 모든 칸을 지나는 닫힌 고리가 없습니다. 크기를 바꿔 보세요
fault-unfilled = 블록이 있어야 하는 칸이 비어 있습니다
fault-short-loop = 다른 파이프나 칸을 빠뜨린 채 닫힌 고리에 속한 블록입니다
fault-dead-end = 반드시 놓아야 하는 블록을 놓고 나면 이 칸에 맞는 블록이 없습니다
fault-forced-short-circuit = 반드시 놓아야 하는 블록을 놓으면 다른 파이프나 칸을 빠뜨린 채 여기서 파이프가 닫힙니다
fault-unfillable = 이 칸과 아직 정해지지 않은 다른 칸을 어떻게 채워도 완성되지 않습니다

## Levels

pipes-easy = 쉬움
pipes-medium = 보통
pipes-hard = 어려움
pipes-unknown-level = 난이도는 easy, medium, hard 가운데 하나입니다

## Steps of reasoning

place-above = 위쪽
place-right = 오른쪽
place-below = 아래쪽
place-left = 왼쪽
closing-loop = 고리가 너무 일찍 닫힙니다
closing-flow = 고리가 생기거나 M과 Z가 너무 일찍 이어집니다
so-opens = 따라서 이 칸은 { $sides }으로 열립니다.
so-shut = 따라서 이 칸은 { $sides }이 막힙니다.
step-fits = { $at }은 { $open }에서 파이프가 들어오고 { $shut }이 막혀 있으므로 { $block } 블록을 놓습니다.
step-entered = { $at }은 { $open }에서 파이프가 들어오므로 교차하는 { $block } 블록을 놓습니다.
step-must-fill = { $at }은 { $shut }이 막혀 있고 비워 둘 수 없으므로 { $block } 블록을 놓습니다.
step-empty = { $at }은 { $shut }이 막혀 있으므로 빈칸으로 남습니다.
step-city-way = { $at }의 { $city }에서 나갈 길은 { $sides }뿐입니다.
step-city-joined = { $at }의 { PARTICLE($city, "은", "는") } { $sides }으로 이어져 있으므로 나머지 면은 막힙니다.
step-ring = { $at }에서 { $sides }으로 이으면 { $closing }. 따라서 그쪽은 막힙니다.
step-crossing = { $at }에서 꺾으면 { $closing }. 따라서 두 파이프는 교차합니다.
step-parity = { $at }의 { $sides }은 { $cells } 칸에서 나가는 유일한 길입니다. 이 구역에는 이어지지 않은 끝이 { $ends }개 있고, 끝은 둘씩 짝을 이룹니다.
suppose-opens = { $at }이 { $sides }으로 열린다고 가정해 봅시다.
suppose-shut = { $at }의 { $sides }이 막힌다고 가정해 봅시다.
case-chain = 그러면 차례로 { $links }입니다.
link-block = { $at } 칸은 { $block }
link-empty = { $at } 칸은 빈칸
link-city = { $at } 칸은 { $sides } 연결
link-ring = { $at } 칸은 고리를 피해 { $sides } 막힘
link-crossing = { $at } 칸은 고리를 피해 교차
case-no-block = 그런데 { $at }에 맞는 블록이 없어집니다.
case-closes = 그런데 { $at }에서 { $closing }.
step-complete = { $at }에는 완성된 파이프가 지나가고 다른 파이프는 남아 있지 않으므로 { $block } 블록을 놓습니다.
step-chosen = { $at }은 여러 가지로 채울 수 있고, 이 답은 { $block } 블록을 고릅니다.
step-deep-case = { $at }은 가정 안에서 다시 가정해 보아야 다른 블록이 안 된다는 것을 알 수 있습니다. { $block } 블록을 놓습니다.
step-fewest = { $at }에는 블록이 가장 적은 모든 답에 { $block } 블록이 놓인다는 것을 탐색으로 확인했습니다.
step-search = { $at }은 규칙만으로는 정해지지 않습니다. 탐색으로 찾은 답에는 { $block } 블록이 놓입니다.

## Requests

cell-outside = { $size } 설계도에는 { $row }행 { $column }열이 없습니다
not-a-block = '{ $mark }' 기호는 블록이 아닙니다. 블록은 | - + 1 2 3 4입니다
plan-unknown-mark = { $at }: { $what }
plan-uneven-row = 첫 행은 { $width }칸인데 { $row }행은 { $found }칸입니다
erase-malformed = 블록 수를 7처럼 쓰거나, 늘어나는 범위를 3..12처럼 써 주세요
erase-falls = { OPTION("erase") } 범위는 늘어나야 하는데 첫 값({ $first })이 끝 값({ $last })보다 큽니다
cities-need-fill = { OPTION("cities") } 옵션은 모든 칸을 채우는 설계도에만 쓸 수 있습니다. { OPTION("fill") } 옵션을 함께 주세요
no-full-flow = { $size } 설계도의 모든 칸을 지나는 경로를 찾지 못했습니다. 크기를 바꿔 보세요
no-repair-to-write = 저장할 답이 없습니다
no-address = puzz.link 주소는 도시가 없는 파이프링크에만 있습니다

## Addresses at puzz.link

address-of-another-puzzle = 파이프링크 주소가 아닙니다. 파이프링크 주소는 물음표 뒤에 pipelink/가 옵니다
address-without-size = 이 자리에 pipelink/10/8/처럼 열 수와 행 수가 있어야 합니다
address-question-mark = 이 점은 아직 정하지 않은 단서인 물음표를 뜻합니다
address-unknown-letter = 파이프링크 주소의 칸은 a부터 z까지의 글자로 적습니다
address-too-long = 주소에 적힌 칸이 크기({ $size })보다 많습니다
address-cut-off = { $size } 설계도의 주소가 { $found }칸에서 끊겼습니다. 주소 전체를 복사해 주세요

## Explanations

pipes-rule-repair = 가스가 M에서 나와 모든 블록의 모든 가닥을 지나 Z에 닿으면 설계도가 완성됩니다.
pipes-rule-fill = 모든 빈칸에 블록을 놓아, 가스가 M에서 나와 모든 가닥을 지나 Z에 닿게 합니다.
pipes-rule-loop = 모든 빈칸에 블록을 놓아, 모든 가닥을 지나는 닫힌 고리 하나를 만듭니다.
pipes-rule-crossing = 교차 블록은 서로 이어지지 않은 곧은 두 가닥입니다. 가장자리이거나 파이프가 지날 수 없는 면은 막혔다고 합니다.
pipes-title-journeys = 두 도시에서 파이프 따라가기
pipes-title-cells = 한 칸씩 정하기
pipes-title-rings = 고리와 홀짝 따지기
pipes-title-case = 가정해 보기
pipes-title-search = 규칙으로 정해지지 않는 칸
pipes-title-whole = 파이프 전체 따라가기
pipes-title-fewest = 더 적은 블록으로는 안 되는 이유
pipes-title-unproven = 증명된 것과 증명되지 않은 것
pipes-title-forced = 반드시 놓이는 블록
pipes-title-impossible = 완성할 수 없는 이유
journey = { $at }의 { $city }에서 파이프는 { $route } 순으로 갑니다. { GROUPED($strands) }가닥을 지난 뒤 { $ending }.
journey-run = { $side } { $length }칸
journey-so-on = …
journey-unjoined = { $at }의 { $city } 쪽으로 열린 블록이 없으므로 그 옆에 블록을 놓아야 합니다.
journey-city = { $city }에 닿습니다
journey-gap = { $at }의 빈칸에서 멈춥니다
journey-closed = { $at }에 있는 블록의 막힌 면에서 멈춥니다
journey-edge = { $at }에서 설계도 밖으로 나갑니다
pipes-already-complete = 설계도가 이미 완성되어 있습니다.
pipes-stopped = 답을 찾거나 답이 없음을 증명하기 전에 탐색이 멈췄습니다.
pipes-at-least = 어떤 답이든 블록이 적어도 { GROUPED($count) }개 필요하다는 것은 증명되었습니다.
pipes-unexplained = 설계도가 너무 크거나 시간이 모자라 답의 블록 { GROUPED($count) }개는 풀이를 싣지 못했습니다.
pipes-whole = 이제 파이프 하나가 { GROUPED($strands) }가닥을 모두 지납니다.
pipes-all-deduced = 모든 단계가 필연이므로 길이가 다른 것까지 따져도 다른 답은 없습니다. 난이도는 { $level }입니다.
pipes-no-rival = 블록 수가 같은 다른 답은 없습니다.
pipes-forced = 필수 { GROUPED($count) }개: 블록 수가 같은 모든 답에 들어 있습니다.
pipes-chosen = 선택 { GROUPED($count) }개: 이 블록을 쓰지 않는, 블록 수가 같은 답이 있습니다.
pipes-undecided = 미정 { GROUPED($count) }개: 가려내기 전에 탐색이 멈췄습니다.
pipes-demanded = 블록이 열려 있는 빈칸 { GROUPED($count) }개는 어떤 답에서든 채워야 합니다.
pipes-no-other-cell = 이 답은 그 밖의 칸을 채우지 않습니다.
pipes-proven = 모두 하나로 이으려면 블록이 { GROUPED($count) }개 듭니다. { GROUPED($fewer) }개 이하로는 완성할 수 없음을 탐색으로 증명했습니다.
pipes-unproven = 이 답은 블록 { GROUPED($count) }개를 놓지만, 탐색이 일찍 멈췄으므로 더 적은 답이 있을 수 있습니다.
pipes-bracketed = ({ $at })
pipes-conflict = 빈칸을 어떻게 채워도 가스가 다음 칸을 모두 지날 수는 없음을 탐색으로 증명했습니다: { $places }.
pipes-incurable = 빈칸만 채울 수 있으므로 다음 문제는 고칠 수 없습니다.
pipes-fault-at = { $fault }.
pipes-more-faults = 그 밖에 문제가 { GROUPED($count) }개 더 있습니다.
