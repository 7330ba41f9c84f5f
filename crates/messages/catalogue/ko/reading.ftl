missing-city = 설계도에 { PARTICLE($city, "이", "가") } 없습니다. M과 Z가 하나씩 있어야 합니다

## Places

read-digit = 숫자 { $mark }
read-letter = 글자 { $mark }
read-cells = { GROUPED($count) }칸
read-more-cells = 그보다 많은 칸

## Refusals

read-io = 입력을 읽을 수 없습니다: { $why }
read-out-of-memory = 너무 큽니다. 입력이 메모리 한도를 넘습니다
read-not-text = NUL 바이트가 있어 텍스트가 아닙니다
read-other-kind = { $kind } 파일은 읽을 수 없습니다
read-lists-only = 이 호출에는 텍스트가 아니라 목록을 주어야 합니다
unknown-encoding = 알 수 없는 인코딩입니다: { $label }. utf-8, windows-1252, euc-kr, shift_jis 등을 쓸 수 있습니다
read-empty = 입력이 비어 있습니다
read-unknown-mark = 전구 기호로 알 수 없는 문자입니다: { $mark }
read-unpaired-marks = 두 기호({ $mark }, { $other })는 짝이 아니라서 어느 쪽이 켜진 것인지 알 수 없습니다
read-third-mark = 이 판의 기호는 { $on }(켜짐), { $off }(꺼짐)인데 다른 문자가 있습니다: { $mark }
read-second-off-mark = 꺼진 전구는 이미 { $off }인데, 켜진 기호가 아닌 문자가 또 있습니다: { $mark }
read-not-a-number = 다른 칸은 모두 수인데 이 칸은 아닙니다: { $mark }
read-no-such-color = { PARTICLE($value, "은", "는") } 너무 큽니다. 색이 { $colors }가지이면 칸의 값은 0부터 { $highest }까지입니다
read-doubtful-hash = 이 레벨에는 `#`밖에 없는데, 묶음 안에서 `#`이 켜짐인 레벨도 있고 꺼짐인 레벨도 있습니다
read-unknown-block = 블록도 도시도 빈칸도 아닙니다: { $text }
read-missing-city = 여기서 시작하는 설계도에 도시 { PARTICLE($city, "이", "가") } 없습니다
read-repeated-city = 도시 { PARTICLE($city, "이", "가") } 두 번 나옵니다
read-not-one-cell = 한 칸으로 읽을 수 없습니다: { $text }
read-empty-cell = 이 행이나 첫 행에 비어 있는 칸이 있습니다
read-uneven-gaps = 모든 행에 이런 넓은 틈이 있어서 칸이 빠진 것인지 판이 둘인지 알 수 없습니다
read-empty-row = 이 행에는 칸이 없습니다
read-uneven-row = { $line }번째 줄의 행은 { $width }칸인데 이 행은 { $found }입니다
read-wrong-width = 크기 줄에는 { $size }(행 x 열)라고 적혀 있는데 이 행은 { $found }입니다
read-missing-rows = 크기 줄에는 { $rows }행이라고 적혀 있는데 아래에는 { $found }행뿐입니다
read-extra-row = 크기 줄에는 { $size }(행 x 열)라고 적혀 있는데 행이 더 있습니다
read-other-size = 행이 주어진 크기 { $size }(행 x 열)에 맞지 않습니다
read-too-many-cells = { $size } 크기는 { GROUPED($cells) }칸인데 칸이 더 있습니다
read-too-few-cells = { $size } 크기는 { GROUPED($cells) }칸인데 { GROUPED($found) }칸뿐입니다
read-graph-too-many = 그래프의 꼭짓점은 { GROUPED($vertices) }개인데 판의 전구가 더 많습니다. 꼭짓점마다 기호를 하나씩 적으세요
read-header-or-row = 이 줄은 { $header } 판의 크기일 수도 있고 { $rows } 판의 첫 행일 수도 있습니다
read-number-or-digits = { PARTICLE($number, "은", "는") } 한 칸일 수도 있고 숫자마다 한 칸일 수도 있습니다
read-doubtful-dash = 이 긴 줄표가 하이픈 몇 개인지 알 수 없습니다
read-several-boards = 이 줄은 위의 행들과 떨어져 있어서 판이 여러 개일 수 있습니다
read-several-levels = 입력에 레벨이 { GROUPED($count) }개 있습니다. 두 번째 레벨은 여기서 시작합니다
read-case-count = 레벨 수로 보이는 이 줄에는 { GROUPED($count) }개라고 적혀 있는데 실제로는 { GROUPED($found) }개입니다
read-trailing-text = 격자가 끝난 뒤에 내용이 더 있습니다
read-markdown-table = 마크다운 표라서 첫 행이 칸인지 제목인지 알 수 없습니다
read-malformed = { $what }

## Hints

hint-not-text = 일반 텍스트나 CSV로 저장하세요. 그림은 전구 하나가 픽셀 하나인 PBM만 읽을 수 있습니다
hint-name-marks = 고치거나, 켜진 기호를 { OPTION("on", "CHARS") } 옵션으로 알려 주세요
hint-name-every-mark = 고치거나, 켜진 기호를 모두 { OPTION("on", "CHARS") } 옵션으로 알려 주세요. `_`는 구멍입니다
hint-numbers = 전구는 수로, 구멍은 `_`로 적으세요
hint-colors = 고치거나, 색의 가짓수를 { OPTION("colors", "K") } 옵션으로 알려 주세요
hint-blocks = 설계도는 . | - + 1 2 3 4 M Z로 적습니다. 괘선 문자와 F L J 7도 됩니다
hint-cities = 설계도에는 `M`과 `Z`가 하나씩 있어야 합니다. 둘 다 없는 파이프링크에는 { OPTION("fill") } 옵션이 필요합니다
hint-one-cell = 한 칸은 기호 하나나 정수 하나입니다. 칸을 모두 띄우거나 모두 붙이고, 빈 칸을 두지 마세요
hint-empty-cell = 꺼진 칸이나 블록이 없는 칸에도 기호가 있어야 합니다
hint-uneven-gaps = 칸 간격을 고르게 하거나 맨 위에 `3x6`처럼 크기를 적으세요
hint-uneven-row = 모든 행의 칸 수가 같아야 합니다
hint-header = 행이나 크기 줄을 고치거나 크기 줄을 지우세요
hint-header-or-row = 크기라면 `{ $header }` 꼴로 고치고, 행이라면 그 위에 `{ $rows }` 줄을 넣으세요
hint-number-or-digits = 칸을 띄어 쓰거나 맨 위에 `4x1`처럼 크기를 적으세요
hint-dash = 하이픈으로 적으세요. 맨 위에 `3x5`처럼 크기를 적어도 풀릴 수 있습니다
hint-each = 여러 레벨은 { OPTION("each") } 옵션으로 읽습니다. 판 하나는 행을 붙여서 적으세요
hint-case-count = 레벨 수를 고치세요. 레벨 사이에는 빈 줄이나 이름, 크기 줄이 있어야 하고, 없다면 { OPTION("size") } 옵션이 필요합니다
hint-trailing-text = 마지막 행 아래를 지우세요. 여러 설계도는 { OPTION("each") } 옵션으로 읽습니다
hint-markdown-table = 이 줄과 제목 칸, 칸 사이의 세로줄을 지우세요
hint-list = 행의 목록 하나로 적으세요. 각 행은 칸의 목록이나 문자열입니다
hint-document = 레벨은 JSON이나 JavaScript, Python의 단순한 목록과 객체로 읽습니다. 식은 계산하지 않습니다
hint-flip = Flip의 Game > Specific 메뉴에서 ID 전체(WxH:MATRIX,GRID)를 복사하세요
hint-wiring = 스위치마다 한 줄에 전구 번호를 1부터 세어 적고, 전구가 없으면 `-`를 적으세요. 간선 목록은 { OPTION("graph") } 옵션으로 읽습니다
hint-machine = 기계는 `[.##.] (3) (1,3)`처럼 적고 전구는 0부터 셉니다
hint-graph = 그래프는 한 줄에 이름이 둘인 간선 목록이나 graph6, DIMACS로 적습니다
hint-graph-each = 한 줄에 그래프가 하나씩이면 { OPTION("each") } 옵션으로 읽습니다
hint-graph6-relative = nauty의 `copyg -g`로 바꿀 수 있습니다
hint-dimacs = DIMACS는 `p edge N M` 다음에 간선마다 `e U V`를 적고, 꼭짓점은 1부터 N까지입니다

## Lists and documents

list-more-follows = 목록이 끝난 뒤에 내용이 더 있습니다
list-never-closed = 목록의 괄호가 닫히지 않았습니다
list-open-quote = 따옴표가 이 줄에서 닫히지 않았습니다
list-second-grid = 이 객체에 행의 목록이 또 있습니다
list-rows-expected = 여기에는 행의 목록이 와야 합니다
list-no-key = 이 JSON 객체에 "{ $key }" 키가 없습니다
list-misplaced = 여기에 올 수 없는 내용입니다: { $text }
list-not-a-row = 위의 행들은 괄호 안에 있는데 이 줄은 그런 행이 아닙니다
document-comma = 이 앞에 쉼표나 닫는 괄호가 있어야 합니다
document-syntax = 단순한 값이 아니거나 이 앞에 빠진 것이 있습니다
document-no-grid = 여기에는 "{ $key }" 키도 없고 격자인 다른 값도 없습니다
document-two-grids = 격자가 여러 개입니다: { $keys }. 읽을 격자 하나에만 "{ $key }" 키를 쓰세요

## Level files

level-version = 이 레벨 파일의 버전은 { $found }인데 이 gridmend는 버전 { $known }만 읽습니다
level-none = 이 레벨 파일에 "levels" 목록이 없거나 비어 있습니다
level-numbered = 레벨 { $number }: { $what }
level-titled = 레벨 { $number }({ $title }): { $what }
level-lacks = "{ $key }" 키가 없습니다. 불 끄기 레벨에는 "board", 가스관 레벨에는 "plan"이 있어야 합니다
level-par = "par"는 0 이상의 정수여야 합니다: { $par }
level-rules = "rules"는 옵션 이름을 키로 하는 객체여야 합니다
level-key-twice = 같은 키가 두 번 나옵니다: { $key }
level-has-rules = 이 레벨 파일에는 규칙이 있는데 여기에는 판만 쓸 수 있습니다
rule-unknown = 없는 규칙입니다: { $rule }. 규칙은 colors, pattern, wrap, no_self, wiring, target, locked, graph, lit_only입니다
rule-value = { $rule } 규칙에 쓸 수 없는 값입니다: { $value }
rule-wrap = { OPTION("wrap") } 값은 rows, columns, both, none 중 하나입니다: { $value }
rule-fault = { $rule } 규칙: { $what }
rule-size-needed = 5x5 같은 크기나 그래프({ OPTION("graph") })를 알려 주세요

## Pictures and game IDs

read-bad-picture = 이 PBM 그림은 { $what }
pbm-size-expected = 여기에 너비와 높이가 있어야 합니다
pbm-no-size = 너비와 높이가 나오기 전에 끝납니다
pbm-no-pixels = 픽셀이 없습니다
pbm-pixel = 픽셀이 0이나 1이어야 하는데 다른 문자가 있습니다: { $text }
pbm-extra-pixels = 적힌 크기보다 픽셀이 많습니다
pbm-extra-bytes = 적힌 크기보다 바이트가 많습니다
pbm-missing-pixels = 픽셀 { $pixels }개 중 { $found }개만 있습니다
pbm-missing-rows = { $rows }행 중 { $found }행만 있습니다
pbm-several = 뒤에 그림이 더 있습니다. 그림이 여러 개인 파일은 읽을 수 없으니 `pamsplit` 등으로 나누세요
read-bad-flip-id = 이 Flip 게임 ID는 { $what }
flip-no-cells = 칸이 없습니다
flip-seed = 난수 시드입니다. 시드는 Flip만 판으로 바꿀 수 있습니다
flip-digit = 16진수가 아닌 문자가 있습니다: { $text }
flip-length = { $part } 부분이 { $needed }자여야 하는데 { $found }자입니다
flip-spare-bits = { $part } 부분의 끝을 넘어선 비트가 있습니다

## Wirings

machine-light = 전구 번호는 0부터 { $highest }까지입니다: { $text }
wiring-not-a-light = 전구 번호가 아닙니다: { $text }
wiring-not-lists = 배선은 스위치마다 전구 목록이 하나씩 든 목록이어야 합니다
wiring-no-lights = 이 스위치에는 전구가 적혀 있지 않습니다
wiring-twice = 이 스위치에 { $light }번 전구가 두 번 적혀 있습니다
wiring-labels = 이름표의 번호는 0이나 1부터 모든 스위치를 차례로 세어야 합니다
wiring-uneven-matrix = 배선이 0/1 행렬로 시작하는데 이 행은 첫 행과 모양이 다릅니다
wiring-matrix-width = 배선은 열이 { GROUPED($width) }개인 0/1 행렬인데 판의 전구는 { GROUPED($lights) }개입니다. 행렬의 행은 스위치, 열은 전구입니다
wiring-zero-and-last = 배선에 0과 { PARTICLE($lights, "이", "가") } 모두 있습니다. 전구 { $lights }개는 0부터 세거나 1부터 세어야 합니다

## Graphs

graph-several = 여기서 두 번째 그래프가 시작합니다
graph-not-pairs = 그래프의 간선은 쌍의 목록이어야 합니다
graph-third-name = 간선의 끝은 둘인데 세 번째 값이 있습니다: { $text }. 가중치나 이웃 목록은 읽지 않습니다
graph6-relative = sparse6이나 digraph6 형식입니다. graph6만 읽을 수 있습니다
graph6-character = graph6에 쓰이지 않는 문자입니다: { $text }
graph6-length = graph6으로 읽으면 꼭짓점이 { GROUPED($vertices) }개라서 크기 뒤에 { GROUPED($needed) }자가 있어야 하는데 { GROUPED($found) }자입니다
dimacs-count = `p` 줄에는 간선이 { GROUPED($count) }개라고 적혀 있고 파일에는 { GROUPED($found) }개가 있습니다

## Notes

note-title = { $line }번째 줄의 제목을 건너뛰었습니다: { $text }
note-words-below = { $line }번째 줄의 글을 건너뛰었습니다: { $text }
note-skipped-code = 목록과 객체만 읽고 그 밖의 내용은 건너뛰었습니다: { $text }
note-header-was-row = 판의 크기가 { PARTICLE($size, "이", "가") } 아니라서 { $line }번째 줄을 행으로 읽었습니다
note-hash-is-off = `#`만 있는 판은 모두 꺼진 것으로 읽습니다. 모두 켜진 판이라면 { OPTION("on", "'#'") } 옵션을 쓰세요
note-hash-is-on = 다른 판에서 `#`이 켜짐이므로 `#`만 있는 판을 모두 켜진 것으로 읽었습니다
note-named-marks-absent = { OPTION("on") } 옵션에 적은 기호가 하나도 없어서 모두 꺼진 판으로 읽었습니다
note-spaced-rows = 빈 줄로 떨어진 행들을 판 하나로 읽었습니다. 행마다 레벨이라면 { OPTION("each") } 옵션을 쓰세요
note-long-dashes = 행의 너비에 맞추어 긴 줄표를 하이픈 여러 개로 읽었습니다
note-list-was-row = 목록을 한 행으로 읽었습니다. 한 열이라면 칸마다 따로 목록에 넣으세요
note-flat-list = 한 줄짜리 목록을 한 행으로 읽었습니다. 정사각형 판이라면 { OPTION("size", $size) } 옵션을 쓰세요
note-empty-row = { $line }번째 줄의 빈 행을 건너뛰었습니다. 판의 일부라면 칸을 채우세요
note-empty-column = { $line }번째 줄부터 가장자리의 빈 열을 건너뛰었습니다. 판의 일부라면 칸을 채우세요
note-guessed-encoding = UTF-8이 아니라서 { $label } 인코딩으로 짐작해 읽었습니다. 다른 인코딩은 { OPTION("encoding") } 옵션으로 알려 주세요
note-flip = Flip은 1을 어두운 칸으로 그리고 모든 칸을 밝히는 것이 목표입니다. 꺼야 할 전구가 Flip의 어두운 칸입니다
note-ignored-rule = 규칙일 수 있는 키를 무시했습니다: { $key }. 규칙은 옵션이나 gridmend 레벨 파일로 알려 주세요
note-ignored-grid = 읽은 값보다 판일 가능성이 낮은 값을 무시했습니다: { $key }
note-unknown-key = 알 수 없는 키를 무시했습니다: { $key }
note-rule-replaced = { $rule } 규칙은 주어진 값 대신 레벨 파일의 값을 씁니다
note-wiring-matrix = 배선을 스위치마다 한 행인 0/1 행렬로 읽었습니다
note-wiring-from-zero = 배선에 0이 있어서 전구를 0부터 세었습니다
note-wiring-empty-row = { $line }번째 줄의 빈 행을 전구가 없는 스위치로 읽었습니다
note-wiring-like-edges = 모든 스위치가 전구 두 개를 바꿉니다. 그래프의 간선 목록이라면 { OPTION("graph") } 옵션을 쓰세요
note-graph-header = { $line }번째 줄을 머리줄로 읽었습니다. 꼭짓점 { GROUPED($vertices) }개, 간선 { GROUPED($edges) }개입니다
note-graph-count = { $line }번째 줄을 머리줄로 읽었습니다. 꼭짓점 { GROUPED($vertices) }개입니다
note-graph-no-header = 아래 줄이 { GROUPED($found) }개라서 { $line }번째 줄을 머리줄이 아닌 간선으로 읽었습니다
note-graph-gaps = 꼭짓점은 { $first }번부터 { $last }번까지이고 그중 { GROUPED($count) }개에는 간선이 없습니다
note-named-rows = 이름 붙은 목록들을 판 하나의 행으로 읽었습니다. 목록마다 레벨이라면 { OPTION("each") } 옵션을 쓰세요
note-flat-without-size = 한 줄짜리 목록을 한 행으로 읽었습니다. 직사각형 판이라면 { OPTION("size") } 옵션이나 "rows", "cols" 키로 크기를 알려 주세요
note-graph-lone = 한 줄에 혼자 있는 이름은 꼭짓점으로 읽었습니다: { $name }
note-graph-mixed = 수가 아닌 이름({ $name })이 있어서 꼭짓점을 처음 나온 순서대로 놓았습니다
note-graph-first-edge = { $line }번째 줄의 이름은 다시 나오지 않지만 간선으로 읽었습니다. 머리줄이라면 앞에 `#`을 붙이세요
