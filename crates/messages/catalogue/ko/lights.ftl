## Rules

colors-range = { OPTION("colors") } 값은 2부터 256까지입니다. { PARTICLE($colors, "은", "는") } 안 됩니다
nothing-changes = 패턴에 가운데 칸밖에 없어서, { OPTION("no-self") } 규칙에서는 눌러도 아무것도 바뀌지 않습니다
light-value = { $at }의 전구 값이 { $value }이므로 색이 { $colors }가지 이상이어야 합니다({ OPTION("colors") })
target-value = 목표의 { $at } 전구 값이 { $value }이므로 색이 { $colors }가지 이상이어야 합니다({ OPTION("colors") })
target-size = 판은 { $board }인데 목표({ OPTION("target") })는 { $target }입니다
target-hole = 판과 목표({ OPTION("target") })의 구멍이 { $at }에서 서로 다릅니다
wiring-clash = 배선이나 Flip 게임 ID가 이미 각 스위치의 동작을 정합니다. { OPTION($option) } 옵션은 빼세요
graph-clash = 그래프가 이미 전구의 이웃을 정합니다. { OPTION($option) } 옵션은 빼세요
no-switches = 배선에 스위치가 없습니다
wired-twice = 배선의 { $switch }번 스위치에 { $light }번 전구가 두 번 적혀 있습니다
no-such-light = 배선의 { $switch }번 스위치에 { $light }번 전구가 적혀 있지만 판의 전구는 { $lights }개입니다
wiring-counts-holes = 배선에는 모든 칸에 스위치가 있지만 구멍에는 스위치도 번호도 없습니다. 배선({ OPTION("wiring") })이나 판에서 구멍을 빼세요
matrix-ragged = 행렬의 { $row }행에는 값이 { GROUPED($length) }개인데 1행에는 { $first }개입니다
matrix-size = 행렬은 { GROUPED($rows) }행인데 판의 전구는 { GROUPED($lights) }개입니다. 전구마다 한 행, 스위치마다 한 열이 있어야 합니다
names-need-wiring = 스위치 이름은 배선({ OPTION("wiring") })이나 행렬({ OPTION("matrix") })이 있을 때만 붙일 수 있습니다
name-count = 스위치는 { GROUPED($switches) }개인데 이름은 { GROUPED($names) }개입니다
name-twice = 이름이 { $name }인 스위치가 둘입니다
board-size = 판은 { $board }인데 이 게임의 크기는 { $game }입니다
board-holes = 판의 구멍이 이 게임의 구멍과 다릅니다
light-in-hole = { $at }은 구멍이므로 값이 0이어야 합니다
lit-only-free = { OPTION("lit-only") } 규칙에서는 전구의 상태가 누를 수 있는지를 정하므로 모든 전구에 목표가 있어야 합니다
lit-only-many = { OPTION("lit-only") } 규칙의 답은 격자가 아니라 누르는 순서입니다. 판을 하나씩 푸세요
graph-board-size = 그래프의 꼭짓점은 { GROUPED($vertices) }개인데 판의 전구는 { GROUPED($lights) }개입니다. 꼭짓점마다 기호를 하나씩 적으세요
graph-board-rows = 그래프의 판은 구멍 없는 한 줄이어야 합니다
locked-size = 판은 { $board }인데 잠긴 칸({ OPTION("locked") })은 { $locked }입니다
needs-own-switches = { OPTION($option) } 규칙에서는 전구마다 자기 스위치가 있어야 하는데 이 배선은 그렇지 않습니다
lit-only-colors = { OPTION("lit-only") } 규칙은 두 가지 색에서만 씁니다. 색이 더 많으면 켜진 전구를 가릴 수 없습니다
lit-only-all = { OPTION("lit-only") } 규칙에서는 같은 누름도 순서가 매우 많아 { OPTION("all") } 옵션으로 나열하지 않습니다
lit-only-unique = { OPTION("lit-only") } 규칙에서는 같은 누름도 순서가 여러 가지라서 { OPTION("unique") } 옵션은 뜻이 없습니다
lit-only-analysis = { OPTION("lit-only") } 규칙은 누른 전구와 그 이웃이 바뀌고, 잠긴 칸이 없고, 목표가 모두 끄기일 때만 분석합니다
lit-only-needs-order = { OPTION("lit-only") } 규칙에서는 순서가 중요합니다. `sequence`처럼 누르는 순서대로 적으세요

## Graphs

shape-unknown = 모양은 ring:N, hex:N, triangle:N, honeycomb:RxC, box:AxBxC, cube:N 중 하나이고 변의 길이는 1 이상입니다
graph-empty = 그래프에 꼭짓점이 없습니다
graph-no-such-vertex = 꼭짓점이 { GROUPED($vertices) }개인 그래프에 { $vertex }번 꼭짓점은 없습니다
graph-loop = 꼭짓점 { PARTICLE($vertex, "이", "가") } 자기 자신과 이어져 있습니다. { OPTION("no-self") } 규칙이 없으면 누른 전구는 저절로 바뀝니다
graph-name-count = 꼭짓점은 { GROUPED($vertices) }개인데 이름은 { GROUPED($names) }개입니다

## Presses and searches

presses-size = 누름은 { $presses }인데 스위치는 { $switches }입니다
press-on-hole = { $at }은 구멍인데 누름이 적혀 있습니다
press-on-locked = { $at }은 잠겨 있는데 누름이 적혀 있습니다
memory = 이 규칙으로는 너무 큽니다. 메모리가 { $needed } MB 이상 필요한데 한도는 { $allowed } MB입니다({ OPTION("memory-limit") })

## Patterns

pattern-unknown = 패턴은 plus, x, king, knight, lines 중 하나이거나 010/111/010 같은 그림입니다
pattern-ragged = 그림의 { $row }행 길이가 1행과 다릅니다
pattern-no-centre = 그림의 가운데가 스위치이므로 행과 열의 수가 모두 홀수여야 합니다
pattern-blank = 그림에 1이 없어서 눌러도 아무것도 바뀌지 않습니다

## Making levels

no-such-board = 그런 판은 없습니다. 이 크기와 규칙에서는 어떤 판도 { GROUPED($most) }번보다 많이 누를 필요가 없습니다.
boards-of-count = 최소 { GROUPED($presses) }번에 풀리는 판은 서로 다른 것이 { GROUPED($total) }개
boards-of-game = 이 게임에서 풀 수 있는 판은 서로 다른 것이 { GROUPED($total) }개
too-few-levels = 레벨이 모자랍니다. { $boards }뿐입니다. { GROUPED($fit) }개 이하로 줄이거나 중복을 허용하세요.
too-few-unique = 레벨이 모자랍니다. { $boards }이지만 { OPTION("unique") } 조건에 맞는 것은 { GROUPED($fit) }개뿐입니다. { GROUPED($fit) }개 이하로 줄이거나 그 옵션을 빼세요.
none-drawn = 판을 { GROUPED($draws) }번 연달아 뽑았지만 { OPTION($option) } 조건에 맞는 것이 없었습니다. 그 옵션을 빼거나, 횟수를 바꾸거나, 레벨 수를 줄이세요.
none-so-hard = { GROUPED($presses) }번 눌러야 하는 판은 찾지 못했습니다. 횟수를 줄여 보세요.
none-unique = 그런 레벨은 없습니다. { $boards }이지만 모두 최단 풀이가 여러 가지입니다. { $most ->
        [0] {""}
       *[other] 횟수를 { GROUPED($most) }번 이하로 줄이거나{" "}
    }{ OPTION("unique") } 옵션을 빼세요.

## Learning the switches

observed-too-few = 스위치를 알아내려면 누르기 전의 판과, 스위치 이름을 제목으로 붙인 누른 뒤의 판이 필요합니다
observed-clash = 스위치는 판을 보고 알아내므로 { OPTION("wiring") }, { OPTION("matrix") }, { OPTION("graph") } 옵션은 빼세요
observed-board = { $number }번째 판: { $what }
observed-untitled = { $number }번째 판에 제목이 없어서 어느 스위치를 눌렀는지 알 수 없습니다
observed-twice = 스위치 { $name }의 동작이 { $earlier }번째 판과 { $later }번째 판에서 서로 다릅니다
observed-twice-hint = 그 두 판과 각각의 바로 앞 판을 잘못 옮겨 적지 않았는지, 색의 수({ OPTION("colors") })가 맞는지 확인하세요
observed-untried = 지금까지 본 스위치만으로는 이 판을 풀 수 없습니다. 아직 눌러 보지 않은 스위치가 있을 수 있으니, 게임에서 하나 더 눌러 보고 그 판을 추가하세요.

## Calls

answer-of-another-game = 이 답은 다른 판이나 다른 규칙의 답입니다
no-such-switch = { $step }번째로 누른 스위치{ $named ->
        [true] ({ $name })
       *[false] {""}
    }가 이 게임에 없습니다
many-length = 값 { GROUPED($values) }개는 { GROUPED($cells) }칸짜리 판으로 나누어떨어지지 않습니다
many-board = 인덱스 { $index }의 판: { $what }
any-and-all = { OPTION("all") } 옵션은 가장 짧은 풀이를 나열하므로 { OPTION("any") } 옵션과 함께 쓸 수 없습니다
presses-malformed = 누르는 횟수를 7처럼 숫자로, 또는 3..12처럼 범위로 적으세요
presses-fall = 레벨은 점점 어려워지므로 작은 수를 먼저 적으세요: { $last }..{ $first }
level-alone = { OPTION("level") } 옵션은 플레이할 판 하나를 만듭니다. 횟수가 증명된 묶음을 만들려면 { OPTION("presses") } 옵션을 쓰세요
nothing-to-scramble = 이 규칙에서는 풀 수 있는 판이 모두 이미 풀려 있습니다
