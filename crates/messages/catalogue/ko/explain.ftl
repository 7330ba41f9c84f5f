
## Phrases

explain-lit = 켜진
explain-dark = 꺼진
explain-wrong = 목표와 다른
explain-of-value = 값이 { $value }인
explain-vertex = 전구 { $name }
explain-switch-at = { $at }의 스위치
explain-switch = { $number }번 스위치
explain-light-at = { $at }의 전구
explain-term = { $amount ->
        [1] { $switch }
       *[other] { $switch }({ $amount }배로 셈)
    }
explain-nothing = 없음
explain-the-same = 같은 열
explain-group = { $items }
explain-long-group = { $items } 등 { $units } { GROUPED($count) }개
explain-press = 누를 곳: { $what }.
explain-in-row = { $row }행에서 누를 곳: { $what }.
explain-more-rows = 남은 { GROUPED($count) }행도 같은 방법으로 누릅니다.
explain-at-first = 처음

## Openings

explain-at-goal = 판이 이미 목표와 같아서 누를 필요가 없습니다.
explain-stopped = 풀이도, 풀이가 없다는 증명도 찾기 전에 탐색이 멈춰서 이 판에 대해서는 아직 아는 것이 없습니다. 시간을 더 주면 결론이 날 수 있습니다.
explain-any-order = 누르는 순서는 상관없고 같은 스위치를 두 번 누르면 원래대로 돌아옵니다. 그래서 풀이는 누를 스위치를 고르는 일일 뿐입니다.
explain-any-order-colors = 누르는 순서는 상관없고 같은 스위치를 { $colors }번 누르면 원래대로 돌아옵니다. 그래서 풀이는 각 스위치를 0번에서 { $last }번까지 누릅니다.
explain-order-matters = 켜진 전구만 누를 수 있으므로 누르는 순서가 중요합니다.
explain-locked = 잠긴 전구에는 자기 스위치가 없습니다.
explain-free-lights = 어떤 색으로 끝나도 되는 전구는 조건이 없으므로 아래에서는 뺍니다.
explain-same = 모두 같기만 하면 어느 색이든 되므로 색마다 따로 풉니다. 이 답은 모든 전구를 { $color } 상태로 만들며, 아래 설명은 그 목표에 대한 것입니다.
explain-same-fewest = 다른 색도 모두 목표로 삼아 보았고, 더 적게 눌러서 만들 수 있는 색은 없습니다.

## Chasing

explain-single-row-title = 하나뿐인 행의 스위치 정하기
explain-single-row = 불을 밀어 내릴 아래 행이 없습니다. 각 전구는 자기 스위치와 양옆 스위치에만 달려 있으므로, 이웃한 두 스위치가 정해지면 아직 { $state } 전구가 다음 스위치를 정합니다. 시작 부분을 하나씩 시도해 끝까지 맞는 것을 고르면 다음과 같습니다.
explain-by-polynomials = 기본 규칙의 판에서는 이 방정식들이 다항식 나눗셈 한 번으로 풀리므로 첫 행을 무작정 시도할 필요가 없습니다.
explain-by-elimination = 이 방정식들은 소거법으로 풉니다.
explain-empty-first-row = 첫 행을 누르지 않고 밀어 내려 봅니다. 이 판에서는 그렇게 해도 마지막 행까지 맞으므로 첫 행은 누르지 않아도 됩니다.
explain-leaves-nothing = 첫 행을 누르지 않고 밀어 내려도 마지막 행에는 아무것도 남지 않습니다. 그런 첫 행이 더 있고, 이 답은 그중 하나를 씁니다.
explain-leaves = 첫 행을 누르지 않고 밀어 내리면 마지막 행에 { $state } 전구가 다음과 같이 남습니다.
explain-leaves-colors = 첫 행을 누르지 않고 밀어 내리면 마지막 행은 목표를 다음만큼 지나칩니다.
explain-left-over = 남은 것
explain-effects = 첫 행의 스위치 하나를 누르고 밀어 내릴 때 마지막 행이 바뀌는 모양은 다른 스위치와 상관없이 늘 같습니다.
explain-column = { $column }열
explain-chase-title = 불을 아래로 밀어 내리기
explain-row-finished = { $upper }행은 이미 맞았습니다. { $lower }행에서 누를 곳: { $what }.
explain-row-left = { $upper }행 { $left }에 { $state } 전구가 남았으므로 { $lower }행에서 { PARTICLE($what, "을", "를") } 누릅니다.
explain-below-holes = 구멍 아래에서는 1단계에서 정한 { $what }도 누릅니다.
explain-after-row = { $row }행 다음
explain-last-row = 1단계에서 맞춰 둔 대로 마지막 행을 누르면 그 행까지 맞아서 판이 풀립니다.

## Equations

explain-equations-title = 전구마다 방정식 세우기
explain-equations = 이 규칙에서는 불을 한 행씩 밀어 내릴 수 없습니다. 대신 전구마다 그 전구를 바꾸는 스위치들에 조건이 하나씩 붙습니다. { $demand }. 이렇게 방정식 { GROUPED($count) }개가 나옵니다.
explain-demand = { $state } 전구라면 그중 홀수 개를, 아니라면 짝수 개를 눌러야 합니다
explain-demand-colors = 누른 횟수의 합과 목표에서 현재 값을 뺀 수는 { PARTICLE($colors, "으로", "로") } 나눈 나머지가 같아야 합니다
explain-demand-amounts = 누를 때마다 그 스위치의 양만큼 더해지고, 그 합을 { PARTICLE($colors, "으로", "로") } 나눈 나머지가 목표에서 현재 값을 뺀 것과 같아야 합니다
explain-equation-example = 예를 들어 { $light }의 값을 바꾸는 스위치({ $switches })를 누른 횟수의 합은 { $total }여야 합니다.
explain-remainder = { PARTICLE($colors, "으로", "로") } 나눈 나머지가 { $remainder }인 수
explain-elimination-title = 소거법으로 풀기
explain-elimination = 연립방정식을 풀 때처럼 한 식의 배수를 다른 식에 더하면 스위치 하나가 없어집니다. 모든 스위치가 정해지거나 자유롭게 남을 때까지 되풀이하면 다음 답이 나옵니다.

## Lit lights only

explain-ordinary-title = 보통 규칙에서 출발하기
explain-ordinary = 다 누른 뒤의 판은 어떤 스위치를 홀수 번 눌렀는지에만 달려 있습니다. 그 스위치들은 아무 전구나 누를 수 있는 보통 규칙의 풀이이기도 합니다. 여기서는 { GROUPED($count) }개입니다.
explain-no-detour = 차례가 올 때마다 켜져 있도록 순서를 정할 수 있으므로 더 누를 필요가 없습니다.
explain-detours = 여기에 서로 상쇄되는 누름 { GROUPED($pairs) }쌍이 더해집니다. 이렇게 돌아가면 그 사이에 켜져 있는 전구, 곧 누를 수 있는 전구가 달라집니다.
explain-sequence-title = 켜져 있을 때 차례로 누르기
explain-turn = { $turn }번째: { $at }.
explain-more-presses = 이어서 { GROUPED($count) }번 더 누릅니다.
explain-after-press = { $turn }번째 다음
explain-sequence-fewest = 어떤 순서도 보통 규칙의 최소 횟수보다 짧을 수 없습니다. 그 하한 이상이면서 { GROUPED($count) }번보다 짧은 순서도 없음을 확인했습니다.
explain-no-order = 아무 전구나 누를 수 있다면 풀리는 판이지만, 켜진 전구만 눌러서는 어떤 순서로도 풀리지 않습니다.
explain-reachable-title = 가능한 누름을 모두 해 보기
explain-reachable = 가능한 누름을 빠짐없이 탐색하며 판 { GROUPED($boards) }개를 살폈지만 이 판에서 목표로 가는 길은 없었습니다.

## The fewest

explain-fewest-title = 더 짧은 답이 없는 이유
explain-unproven-title = 증명된 것과 증명되지 않은 것
explain-only-one = 풀이가 둘이라면 그 차이는 눌러도 아무것도 바뀌지 않는 패턴이어야 하는데 이 판에는 그런 패턴이 없습니다. 그래서 { GROUPED($count) }번 누르는 이 풀이가 유일합니다.
explain-all-counts = 각각 { $counts }번 누르므로 최소는 { $count }번입니다.
explain-searched = 탐색은 횟수를 직접 세거나 묶음 전체의 하한을 구해 이 풀이들을 빠짐없이 살폈고, { GROUPED($count) }번보다 적게 누르는 것은 없었습니다.
explain-unproven = 이 풀이는 { GROUPED($count) }번 눌러 목표에 이르지만 다른 풀이를 모두 살피지는 못해 더 짧은 것이 있을 수 있습니다. 증명된 것은 어떤 풀이든 { GROUPED($bound) }번 이상 눌러야 한다는 점입니다.

## Witnesses

explain-even-in-any-order = 꺼진 전구까지 누를 수 있다고 해도 마찬가지입니다.
explain-invariant-title = 눌러도 바뀌지 않는 것 찾기
explain-invariant = 어느 스위치를 눌러도 표시된 전구는 짝수 개가 바뀝니다. 그래서 표시된 전구 중 { $state } 것의 개수는 홀수면 계속 홀수이고 짝수면 계속 짝수입니다.
explain-invariant-colors = 전구마다 값에 가중치를 곱해 모두 더합니다. 한 번 누를 때 바뀌는 전구들의 가중치 합은 늘 { $colors }의 배수이므로, 이 합을 { PARTICLE($colors, "으로", "로") } 나눈 나머지는 눌러도 바뀌지 않습니다.
explain-invariant-amounts = 각 전구의 값에 가중치를 곱해 모두 더합니다. 한 번 누를 때 더해지는 양도 같은 식으로 계산하면 언제나 { $colors }의 배수이므로, 무엇을 눌러도 이 합의 나머지는 바뀌지 않습니다.
explain-example-amounts = 예를 들어 { PARTICLE($switch, "은", "는") } 합을 { $total }만큼 늘립니다.
explain-out-of-reach = 실은 증거에 속한 전구를 바꾸는 스위치가 하나도 없습니다.
explain-example = 예를 들어 { $switch }는 그중 { $count }개를 바꿉니다.
explain-example-colors = 예를 들어 { $switch }가 바꾸는 전구의 가중치는 { $weights }이고 합은 { $total }입니다.
explain-compare-title = 판과 목표 비교하기
explain-odd = 표시된 전구 중 { $state } 것이 지금은 홀수 개이고 목표에서는 하나도 없습니다.
explain-odd-count = 증거의 전구 { GROUPED($lights) }개 중 { $state } 것은 { GROUPED($odd) }개로 홀수입니다. 목표에서는 0개로 짝수입니다.
explain-sums-differ = 판의 합과 목표의 합은 { PARTICLE($colors, "으로", "로") } 나눈 나머지가 다릅니다.
explain-sums = 합을 { PARTICLE($colors, "으로", "로") } 나눈 나머지는 이 판에서 { $now }이고 목표에서 { $wanted }입니다.
explain-never = 그러므로 아무리 눌러도 이 판에서 목표에 이를 수 없습니다.

## Wordings that vary

explain-units = { $unit ->
        [column] 열
        [switch] 스위치
       *[vertex] 전구
    }
explain-item = { $unit ->
        [column] { $name }열
        [switch] { $name }번 스위치
       *[vertex] 전구 { $name }
    }{ $times ->
        [1] {""}
       *[other] ({ $times }번)
    }
explain-parity = { $remainder ->
        [0] 짝수
       *[other] 홀수
    }
explain-chasing = 맨 위부터 풉니다. 한 행을 누르고 나면 그 행에 남은 { $state } 전구는 바로 아래 스위치로만 바꿀 수 있으므로 그 스위치를 { $colors ->
        [2] 반드시
       *[other] 필요한 횟수만큼
    } 눌러야 합니다. 이것을 불 밀어 내리기라고 합니다.
explain-free = { $holes ->
        [true] 마음대로 고를 수 있는 것은 첫 행과 구멍 바로 아래의 스위치뿐입니다.
       *[false] 마음대로 고를 수 있는 것은 첫 행뿐입니다.
    }
explain-first-row-title = { $holes ->
        [true] 첫 행과 구멍 아래 정하기
       *[false] 첫 행 정하기
    }
explain-free-presses = 밀어 내리고 나면 { $holes ->
        [true] 마지막 행과 구멍 바로 위의
       *[false] 마지막 행의
    } 전구만 남습니다. 고를 수 있는 스위치가 이 전구들을 바꾸는 모양은 다른 스위치와 상관없이 늘 같으므로, 남은 전구마다 방정식이 하나씩 나옵니다.
explain-chosen = { $times ->
        [1] 누름
       *[other] { $times }번 누름
    }
explain-cancel = 고른 줄들이 남은 것을 없앱니다. { $colors ->
        [2] 남은 것까지 합치면 모든 열에서 ●가 짝수 개입니다.
       *[other] 각 줄을 누른 횟수만큼 남은 것에 더하면 모든 열이 { $colors }의 배수가 됩니다.
    }
explain-patterns = 눌러도 아무것도 바뀌지 않는 패턴이 있고, 이것을 풀이에 더하면 다른 풀이가 됩니다. 모든 풀이는 이렇게 나옵니다. 이 판에는 서로 독립인 패턴이 { GROUPED($nullity) }개 있어서 풀이는 { $at_most ->
        [true] 많아야
       *[false] 모두
    } { $number }개입니다.
explain-witness = 이 판은 풀 수 없습니다. { $colors ->
        [2] 아래에 표시한 전구들이
       *[other] 전구마다 매긴 가중치가
    } 그 증거입니다.
explain-any-color = { $colors ->
        [2] 표시된 전구가 짝수 개이므로 다른 색으로 맞춰도 그 개수는 짝수입니다.
       *[other] 가중치를 모두 더하면 { $colors }의 배수이므로 어느 색으로 맞춰도 마찬가지입니다.
    }
