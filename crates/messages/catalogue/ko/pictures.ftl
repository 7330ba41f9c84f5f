
## Captions

caption = { $subject }, { $verdict }
caption-with-goal = { $subject }, { $goal }: { $verdict }
caption-size = { $rows } x { $columns }
caption-shape = { $shape }
caption-graph = 꼭짓점 { GROUPED($count) }개
caption-lit-only = { $subject }, 켜진 전구만 누르기
caption-to-on = 모두 켜기
caption-to-off = 모두 끄기
caption-to-value = 모두 { PARTICLE($value, "으로", "로") } 맞추기
caption-to-same = 모두 같게 맞추기
caption-presses = { GROUPED($count) }번 누름
caption-fewest = { $amount }(최소)
caption-unproven = { $amount }(더 줄일 수 있을지도 모름)
caption-at-least = { $amount }(최소는 { GROUPED($bound) } 이상)
caption-no-solution = 풀 수 없음
caption-stopped = 답을 찾기 전에 멈춤
caption-reached = { GROUPED($count) }번 눌러 목표에 도달
caption-wrong = { GROUPED($count) }번 누른 뒤 전구 { GROUPED($wrong) }개가 목표와 다름
caption-dark-press = 꺼진 전구를 누르는 { GROUPED($press) }번째 차례 직전
caption-added = 블록 { GROUPED($count) }개 추가
caption-to-add = 블록 { GROUPED($count) }개를 놓으세요
caption-complete = 완성
caption-faults = 잘못된 곳 { GROUPED($count) }개
caption-no-repair = 고칠 수 없음

## Panels

panel-board = 판
panel-goal = 목표
panel-switches = 스위치
panel-plan = 설계도
picture-layer = { $layer }층
picture-cropped = (일부만 표시: { $parts })
picture-rows = { GROUPED($all) }행 중 { GROUPED($first) }-{ GROUPED($last) }행
picture-columns = { GROUPED($all) }열 중 { GROUPED($first) }-{ GROUPED($last) }열

## Legends

legend-hole = 구멍
legend-off = 꺼짐
legend-on = 켜짐
legend-value = 전구의 값
legend-any = 아무 색이나
legend-switch = 스위치 번호
legend-locked = 잠김
legend-press = 누름
legend-presses = 2번 누름
legend-turn = 누르는 순서
legend-witness = 증거에 속한 전구
legend-weight = 증거의 가중치 2
legend-wrong = 목표와 다름
legend-dry = 가스 없음
legend-source = M에서 온 가스
legend-sink = Z에 이어짐
legend-added = 추가한 블록
legend-forced = 추가한 블록(필수)
legend-chosen = 추가한 블록(선택)
legend-undecided = 추가한 블록(필수인지 모름)
legend-fault = 잘못된 곳

## Refusals

picture-limit = { $limit }. PBM과 텍스트는 크기 제한이 없습니다
picture-not-binary = PBM은 흑백이라 색이나 구멍을 담을 수 없습니다. 텍스트, PNG, SVG를 쓰세요
picture-io = 그림을 쓰지 못했습니다: { $cause }

## Books

book-too-large = 책에 싣기에는 너무 큽니다. 한 쪽에는 가로세로 { $side }칸까지 들어가고, 그래프의 변은 꼭짓점 { $vertices }개까지만 그립니다
book-answers = 정답
book-lights = 불 끄기
book-goal-off = 되도록 적게 눌러 전구를 모두 끄세요.
book-goal-on = 되도록 적게 눌러 전구를 모두 켜세요.
book-goal-value = 되도록 적게 눌러 전구의 값을 모두 { PARTICLE($value, "으로", "로") } 만드세요.
book-goal-same = 되도록 적게 눌러 전구를 모두 같게 만드세요. 어느 쪽으로 맞춰도 됩니다.
book-goal-picture = 되도록 적게 눌러 판을 목표 그림과 같게 만드세요.
book-two-colors = 회색으로 칠한 것이 켜진 전구입니다. 전구가 바뀌면 켜진 것은 꺼지고 꺼진 것은 켜집니다.
book-colors = 전구에는 0부터 { $last }까지의 수가 적혀 있습니다. 전구가 바뀌면 1 커지고, { $last } 다음은 다시 0입니다.
book-press = 전구를 누르면 그 전구와 함께 { $reach }가 바뀝니다.
book-press-no-self = 전구를 누르면 그 전구는 그대로이고 { $reach }가 바뀝니다.
book-reach-sides = 변을 맞댄 전구
book-reach-corners = 대각선으로 이웃한 전구
book-reach-king = 둘레 여덟 칸의 전구
book-reach-knight = 체스의 나이트가 한 번에 가는 칸의 전구
book-reach-lines = 같은 행과 같은 열의 다른 모든 전구
book-reach-drawn = 보기에 칠한 자리의 전구
book-reach-edges = 선으로 이어진 전구
book-reach-arrows = 그 전구에서 나가는 화살표가 가리키는 전구
book-reach-box = 변을 맞댄 전구, 그리고 바로 위층과 아래층에서 같은 자리에 있는 전구
book-reach-cube = 여섯 면을 정육면체로 접었을 때 변을 맞대는 네 전구
book-wired = 전구마다 번호가 있고 같은 번호의 스위치가 달려 있습니다. 각 스위치가 바꾸는 전구는 아래 표와 같습니다.
book-wired-apart = 전구마다 번호가 있습니다. 각 스위치가 바꾸는 전구는 아래 표와 같습니다.
book-wire = { $switch }번 스위치: { $lights }
book-wrap-rows = 왼쪽 끝과 오른쪽 끝은 이어져 있습니다.
book-wrap-columns = 위쪽 끝과 아래쪽 끝은 이어져 있습니다.
book-holes = 칸이 빠진 곳에는 전구가 없고 누를 수도 없습니다.
book-amounts = 표에서 괄호 안에 양이 적힌 전구는 그 양만큼 바뀝니다.
book-free = 목표에 물음표가 있는 전구는 어떤 색으로 끝나도 됩니다.
book-locked = 자물쇠가 그려진 전구는 누를 수 없지만 다른 전구를 누를 때 함께 바뀝니다.
book-pencil-dots = 순서는 상관없고 같은 전구를 두 번 누를 필요도 없습니다. 누를 전구에 점을 찍으세요.
book-pencil-times = 순서는 상관없습니다. 전구마다 누르는 횟수를 적으세요.
book-pencil-order = 켜진 전구만 누를 수 있으므로 순서가 중요합니다. 누르는 차례대로 1, 2, 3, … 번호를 적으세요.
book-pencil-switches = 순서는 상관없습니다. 스위치를 누를 때마다 그 번호를 적으세요.
book-one-press = 점을 한 번 누른 모습
book-goal = 목표
book-par = { GROUPED($count) }번 눌러 푸세요
book-at-most = { GROUPED($count) }번 안에 푸세요
book-switches = 스위치: { $switches }
book-pipes = 가스관 고치기
book-pipelink = 파이프링크
book-join-cities = 빈칸에 블록을 그려 M에서 Z까지 가스관 하나를 이으세요. 가스관은 모든 블록을 지나야 하고, 갈라지거나 중간에 끊기면 안 됩니다.
book-one-loop = 닫힌 고리 하나를 그리세요. 선은 갈라지거나 끊기면 안 됩니다.
book-fill-all = 모든 빈칸에 일곱 가지 블록 중 하나가 들어갑니다.
book-add-so-many = 문제에 적힌 개수만큼 블록을 놓으세요. 그것이 가장 적은 개수이고, 나머지 칸은 비워 둡니다.
book-given-blocks = 이미 그려진 블록은 바꾸거나 선을 덧붙일 수 없습니다.
book-crossing = 선은 스스로 교차할 수 있습니다. 교차하는 칸에서는 꺾지 않고 가로와 세로로 한 번씩 곧게 지나갑니다.
book-blocks = 일곱 가지 블록
book-add = 블록 { GROUPED($count) }개를 놓으세요
book-fill = 모든 칸을 채우세요
caption-filled = 블록 { GROUPED($count) }개로 채움
caption-to-fill = 모든 칸을 채우세요
caption-no-filling = 채울 수 없음
