missing-city = 설계도에 { PARTICLE($city, "이", "가") } 없습니다. M과 Z가 하나씩 있어야 합니다

## Places

read-digit = 숫자 { $mark }
read-letter = 글자 { $mark }
read-cells = { GROUPED($count) }칸
read-more-cells = 그보다 많은 칸

## Refusals

read-io = 입력을 읽을 수 없습니다: { $why }
read-out-of-memory = 너무 큽니다. 입력이 메모리 한도를 넘습니다
read-not-text = NUL 바이트가 있습니다. 바이너리 파일이거나 BOM이 없는 UTF-16입니다
read-other-kind = 텍스트가 아니라 { $kind } 파일입니다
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
read-repeated-city = 도시 { PARTICLE($city, "이", "가") } 두 번 나옵니다
read-not-one-cell = 한 칸으로 읽을 수 없습니다: { $text }
read-empty-cell = 이 행이나 첫 행에 비어 있는 칸이 있습니다
read-uneven-gaps = 모든 행에 이런 넓은 틈이 있어서 칸이 빠진 것인지 판이 둘인지 알 수 없습니다
read-empty-row = 이 행에는 칸이 없습니다
read-uneven-row = 첫 행은 { $width }칸인데 이 행은 { $found }입니다
read-wrong-width = 크기는 { $size }(행 x 열)인데 이 행은 { $found }입니다
read-missing-rows = 크기는 { $size }(행 x 열)인데 { $found }행뿐입니다
read-extra-row = 크기는 { $size }(행 x 열)인데 행이 더 있습니다
read-other-size = 행이 주어진 크기 { $size }(행 x 열)에 맞지 않습니다
read-too-many-cells = { $size } 크기는 { GROUPED($cells) }칸인데 칸이 더 있습니다
read-too-few-cells = { $size } 크기는 { GROUPED($cells) }칸인데 { GROUPED($found) }칸뿐입니다
read-graph-too-many = 그래프의 꼭짓점은 { GROUPED($vertices) }개인데 판의 전구가 더 많습니다. 꼭짓점마다 기호를 하나씩 적으세요
read-number-or-digits = { PARTICLE($number, "은", "는") } 한 칸일 수도 있고 숫자마다 한 칸일 수도 있습니다
read-doubtful-dash = 이 긴 줄표가 하이픈 몇 개인지 알 수 없습니다
read-several-levels = 입력에 레벨이 { GROUPED($count) }개 있습니다. 두 번째 레벨은 여기서 시작합니다
read-case-count = 레벨 수로 보이는 이 줄에는 { GROUPED($count) }개라고 적혀 있는데 실제로는 { GROUPED($found) }개입니다
read-markdown-table = 마크다운 표라서 첫 행이 칸인지 제목인지 알 수 없습니다
read-undecodable = UTF-8이나 지정한 인코딩으로 읽을 수 없는 글자입니다
read-not-a-state = { $text }: 상태는 { $states } 중 하나여야 합니다
read-graph-too-few = 그래프의 꼭짓점은 { GROUPED($vertices) }개인데 판의 전구는 { GROUPED($found) }개입니다. 꼭짓점마다 기호를 하나씩 적으세요
read-several-grids = 이 줄은 위의 행들과 이어지지 않습니다. 퍼즐이 여러 개일 수 있습니다
read-misplaced = 여기에 올 수 없는 내용입니다: { $text }
read-target-hole = 판에는 전구가 있는 { $at }이 목표에서는 구멍입니다. 아무 색이어도 되는 전구는 `?`로 적으세요
observed-other-rules = 관찰한 판들의 규칙은 모두 같아야 합니다
no-light-numbered = 전구 번호는 { $first }부터 { $last }까지입니다: { $text }
address-flag = { $flag } 표시는 변형 규칙을 쓰는 파이프링크라는 뜻인데, 그 규칙은 주소에 들어 있지 않습니다. 기본 규칙으로 풀려면 표시를 지우세요
read-rule-in-text = 이 줄은 { $rule } 규칙을 적은 것으로 보이는데, 격자 주변의 글은 읽지 않습니다

## Hints

hint-numbers = 전구는 수로, 구멍은 `_`로 적으세요
hint-colors = 고치거나, 색의 가짓수를 { OPTION("colors", "K") } 옵션으로 알려 주세요
hint-blocks = 설계도는 . | - + 1 2 3 4 M Z로 적습니다. 괘선 문자와 F L J 7도 됩니다
hint-cities = 도시가 없는 파이프링크에는 { OPTION("fill") } 옵션이 필요합니다
hint-one-cell = 한 칸은 기호 하나나 정수 하나입니다. 칸을 모두 띄우거나 모두 붙이고, 빈 칸을 두지 마세요
hint-empty-cell = 꺼진 칸이나 블록이 없는 칸에도 기호가 있어야 합니다
hint-uneven-gaps = 칸 간격을 고르게 하거나 맨 위에 `3x6`처럼 크기를 적으세요
hint-uneven-row = 모든 행의 칸 수가 같아야 합니다
hint-number-or-digits = 칸을 띄어 쓰거나 맨 위에 `4x1`처럼 크기를 적으세요
hint-dash = 하이픈으로 적으세요. 맨 위에 `3x5`처럼 크기를 적어도 풀릴 수 있습니다
hint-each = 여러 개라면 { OPTION("each") } 옵션으로 읽으세요
hint-case-count = 레벨 수를 고치세요. 레벨 사이에는 빈 줄이나 이름, 크기 줄이 있어야 하고, 없다면 { OPTION("size") } 옵션이 필요합니다
hint-markdown-table = 이 줄과 제목 칸, 칸 사이의 세로줄을 지우세요
hint-flip = Flip의 Game > Specific 메뉴에서 ID 전체(WxH:MATRIX,GRID)를 복사하세요
hint-wiring = 스위치마다 한 줄에 `1 2`나 `레버: 1 3*2`처럼 전구 번호를 1부터 세어 적고, 전구가 없으면 `-`를 적으세요
hint-machine = 기계는 `[.##.] (3) (1,3)`처럼 적고 전구는 0부터 셉니다
hint-graph = 그래프는 한 줄에 이름이 둘인 간선 목록이나 graph6, DIMACS로 적습니다
hint-graph-each = 한 줄에 그래프가 하나씩이면 { OPTION("each") } 옵션으로 읽습니다
hint-graph6-relative = nauty의 `copyg -g`로 바꿀 수 있습니다
hint-dimacs = DIMACS는 `p edge N M` 다음에 간선마다 `e U V`를 적고, 꼭짓점은 1부터 N까지입니다
hint-screenshot = 스크린숏 속의 판은 `gridmend lights read`로 읽으세요(Python은 `read_screenshot`, JavaScript는 `readScreenshot`)
hint-save-as-text = 일반 텍스트나 CSV로 저장하세요
hint-encoding = UTF-8로 저장하거나 { OPTION("encoding", "LABEL") } 옵션으로 인코딩(cp949, shift_jis, { $example } 등)을 알려 주세요
hint-on = 고치거나, 켜진 기호를 모두 { OPTION("on", "CHARS") } 옵션으로 알려 주세요. `_`는 구멍입니다
hint-states = 색을 나타내는 값이라면 { OPTION("states", "A,B,...") } 옵션에 모든 색을 순서대로 적으세요
hint-size = { $value } 판이라면 { OPTION("size", $value) } 옵션을 쓰세요
hint-any-size = { OPTION("size", "RxC") } 옵션으로 행과 열의 수를 알려 주세요
hint-header-yes = 머리줄이라면 { OPTION("header", $value) } 옵션을 쓰세요
hint-header-no = 머리줄이 아니라면 { OPTION("header", $value) } 옵션을 쓰세요
hint-from = { $value }부터 센 번호라면 { OPTION("from", $value) } 옵션을 쓰세요
hint-as-matrix = 행렬이라면 { OPTION("matrix") } 옵션을 쓰세요. 행이 전구, 열이 스위치입니다
hint-matrix = 행렬의 모든 성분은 정수여야 합니다. 행이 전구, 열이 스위치입니다
hint-transpose = 열의 수가 전구 수와 같습니다. 전치해야 하는지 확인하세요
hint-directed = 한 방향 간선이라면 { OPTION("directed") } 옵션을 쓰고, 보통 간선이라면 `A B`나 `A -- B`로 적으세요
hint-key-board = 그 값이 판이라면 { OPTION("key", $value) } 옵션을 쓰세요
hint-key-rule = 적용하려면 { OPTION("key", $value) } 옵션을 쓰세요
hint-key-ignore = 다른 뜻의 키라면 { OPTION("key", $value) } 옵션을 쓰세요
hint-one-plan = 설계도에는 `M`과 `Z`가 하나씩 있습니다. 여러 설계도는 { OPTION("each") } 옵션으로 읽으세요
hint-plain-values = 단순한 목록과 문자열만 읽습니다. 식은 계산하지 않습니다
hint-rules-line = 이 줄을 지우고 규칙을 옵션으로 주거나, `rules: { "{" }"wrap": true{ "}" }` 꼴의 줄로 적으세요
hint-lit = 켜진 칸의 번호를 적은 것이라면 { OPTION("lit") } 옵션을 쓰세요
hint-key-colors = 색의 가짓수가 파일의 다른 키에 있다면 { OPTION("key", "colors=KEY") } 옵션으로 알려 주세요

## Lists and documents

document-no-grid = 여기에는 { $key } 키도, 읽을 수 있는 다른 격자도 없습니다
document-two-grids = 격자가 또 있어서 어느 것이 판인지 알 수 없습니다
literal-never-closed = 이 괄호가 닫히지 않았습니다
literal-comma = 이 키 앞에 쉼표가 있어야 합니다
document-not-a-row = 행이 아닙니다. 행은 칸의 목록이나 문자열이어야 합니다
document-key-twice = { $key } 값이 두 번 나옵니다
lit-needs-size = 켜진 칸의 목록만으로는 판의 크기를 알 수 없습니다
lit-not-a-list = { OPTION("lit") } 옵션을 쓰면 판은 켜진 칸 번호의 목록이어야 합니다
lit-pairs = 행과 열의 쌍으로 보입니다. { OPTION("lit") } 옵션에서는 켜진 칸마다 번호 하나를 적습니다
lit-twice = { $light }번 칸이 두 번 적혀 있습니다

## Level files

level-version = 이 레벨 파일의 버전은 { $found }인데 이 gridmend는 버전 { $known }만 읽습니다
level-numbered = 레벨 { $number }: { $what }
level-titled = 레벨 { $number }({ $title }): { $what }
level-par = "par"는 0 이상의 정수여야 합니다: { $par }
level-rules = 규칙은 규칙 이름을 키로 하는 객체여야 합니다
level-has-rules = 이 텍스트에는 규칙이 들어 있는데 여기에는 판만 쓸 수 있습니다
rule-unknown = 없는 규칙입니다: { $rule }. 쓸 수 있는 규칙은 { $rules }입니다
rule-value = { $rule } 규칙에 쓸 수 없는 값입니다: { $value }
rule-wrap = { OPTION("wrap") } 값은 rows, columns, both, none 중 하나입니다: { $value }
rule-fault = { $rule } 규칙: { $what }
rule-size-needed = 5x5 같은 크기나 그래프({ OPTION("graph") }), 행렬({ OPTION("matrix") })을 알려 주세요
rule-colors = { OPTION("colors") } 값은 2부터 256까지의 수입니다: { $value }
rule-directed-alone = { OPTION("directed") } 옵션은 { OPTION("graph") } 옵션과 함께 써야 합니다
rule-two-wirings = 스위치가 두 번 주어졌습니다. { OPTION("wiring") }, { OPTION("matrix") }, 스위치가 딸린 판 중 하나만 쓰세요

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

wiring-not-a-light = 전구 번호(또는 번호*정수)가 아닙니다: { $text }
wiring-not-lists = 배선은 스위치마다 전구 목록이 하나씩 든 목록이어야 합니다
wiring-no-lights = 이 스위치에는 전구가 적혀 있지 않습니다
wiring-twice = 이 스위치에 { $light }번 전구가 두 번 적혀 있습니다
wiring-labels = 이름표의 번호는 0이나 1부터 모든 스위치를 차례로 세어야 합니다
wiring-matrix-width = 배선이 열 { GROUPED($width) }개짜리 0/1 행렬로 보이는데 판의 전구는 { GROUPED($lights) }개입니다. 배선으로 쓰려면 전구마다 열이 하나씩 있어야 합니다
wiring-unnamed = 다른 스위치와 달리 이 스위치에는 이름이나 번호가 없습니다
wiring-name-twice = 같은 이름의 스위치가 또 있습니다: { $name }
matrix-entry = 정수가 아닙니다: { $text }
matrix-rows = 행렬은 { GROUPED($rows) }행인데 판의 전구는 { GROUPED($lights) }개입니다. 전구마다 한 행이 있어야 합니다

## Graphs

graph-several = 여기서 두 번째 그래프가 시작합니다
graph-not-pairs = 그래프의 간선은 쌍의 목록이어야 합니다
graph-third-name = 간선의 끝은 둘인데 세 번째 값이 있습니다: { $text }. 가중치나 이웃 목록은 읽지 않습니다
graph6-relative = sparse6이나 digraph6 형식입니다. graph6만 읽을 수 있습니다
graph6-character = graph6에 쓰이지 않는 문자입니다: { $text }
graph6-length = graph6으로 읽으면 꼭짓점이 { GROUPED($vertices) }개라서 크기 뒤에 { GROUPED($needed) }자가 있어야 하는데 { GROUPED($found) }자입니다
dimacs-count = `p` 줄에는 간선이 { GROUPED($count) }개라고 적혀 있고 파일에는 { GROUPED($found) }개가 있습니다
graph-header-count = 머리줄이라면 간선이 { GROUPED($count) }개여야 하는데 아래에는 { GROUPED($found) }줄이 있습니다
graph-has-no-directions = { OPTION("directed") } 옵션에는 간선 목록이 필요합니다. 이름으로 고르는 모양과 graph6에는 방향이 없습니다

## Notes

note-skipped-code = 다음 내용을 건너뛰었습니다: { $text }
note-hash-is-off = `#`만 있는 판은 모두 꺼진 것으로 읽습니다. 모두 켜진 판이라면 { OPTION("on", "'#'") } 옵션을 쓰세요
note-hash-is-on = 다른 판에서 `#`이 켜짐이므로 `#`만 있는 판을 모두 켜진 것으로 읽었습니다
note-named-marks-absent = { OPTION("on") } 옵션에 적은 기호가 하나도 없어서 모두 꺼진 판으로 읽었습니다
note-spaced-rows = 빈 줄로 떨어진 행들을 판 하나로 읽었습니다. 행마다 레벨이라면 { OPTION("each") } 옵션을 쓰세요
note-long-dashes = 행의 너비에 맞추어 긴 줄표를 하이픈 여러 개로 읽었습니다
note-flat-list = 중첩되지 않은 목록을 한 행으로 읽었습니다
note-empty-row = { $line }번째 줄의 빈 행을 건너뛰었습니다. 판의 일부라면 칸을 채우세요
note-empty-column = { $line }번째 줄부터 가장자리의 빈 열을 건너뛰었습니다. 판의 일부라면 칸을 채우세요
note-flip = Flip은 1을 어두운 칸으로 그리고 모든 칸을 밝히는 것이 목표입니다. 꺼야 할 전구가 Flip의 어두운 칸입니다
note-rule-replaced = { $rule } 규칙은 주어진 값 대신 입력에 적힌 값을 씁니다
note-wiring-matrix = 배선을 스위치마다 한 행인 0/1 행렬로 읽었습니다
note-wiring-from-zero = 배선에 0이 있어서 전구를 0부터 세었습니다
note-graph-gaps = 꼭짓점은 { $first }번부터 { $last }번까지이고 그중 { GROUPED($count) }개에는 간선이 없습니다
note-graph-lone = 한 줄에 혼자 있는 이름은 꼭짓점으로 읽었습니다: { $name }
note-graph-mixed = 수가 아닌 이름({ $name })이 있어서 꼭짓점을 처음 나온 순서대로 놓았습니다
note-skipped = { $line }번째 줄을 건너뛰었습니다: { $text }
note-unused-keys = 쓰지 않은 키: { $keys }
note-strip = gridmend가 쓰는 모양 그대로라서 한 줄짜리 { $strip } 판으로 읽었습니다
note-graph-first-edge = 첫 줄의 이름은 다시 나오지 않지만 그래프의 일부로 읽었습니다. 머리줄이라면 { OPTION("header", "yes") } 옵션을 쓰세요
note-graph-twins = 비슷한 두 이름({ $one }, { $other })을 서로 다른 꼭짓점으로 읽었습니다

## Input with two readings

read-strip-or-square = 이 칸들은 한 줄짜리 { $strip } 판일 수도 있고 { $square } 판일 수도 있습니다
read-rows-or-boards = { $one } 판 하나일 수도 있고 { $each } 판 여러 개일 수도 있습니다
read-wrapped-list = 이 목록의 줄바꿈이 행을 나눈 것인지 길어서 줄을 바꾼 것인지 알 수 없습니다
read-size-or-row = 이 줄은 크기({ $size })일 수도 있고 첫 행일 수도 있습니다
read-labels-or-row = 이 줄은 열 이름일 수도 있고 첫 행일 수도 있습니다
read-from-doubt = 번호에 0도 { $last }도 없어서 0부터 센 것인지 1부터 센 것인지 알 수 없습니다
wiring-lists-or-matrix = 이 배선은 전구 번호의 목록으로도, 행렬로도 읽을 수 있습니다
wiring-first-column = 첫 열이 스위치 번호인지 전구 번호인지 알 수 없습니다
graph-sizes-or-edge = 이 줄은 간선일 수도 있고, 꼭짓점 { GROUPED($vertices) }개와 간선 { GROUPED($edges) }개라는 머리줄일 수도 있습니다
graph-count-or-vertex = 이 줄은 간선이 없는 꼭짓점일 수도 있고 꼭짓점의 개수일 수도 있습니다
graph-header-or-edge = 이 줄의 이름은 다시 나오지 않아서 머리줄인지 그래프의 일부인지 알 수 없습니다
graph-from-doubt = 0번 꼭짓점에 간선이 없어서 0부터 센 것인지 1부터 센 것인지 알 수 없습니다
graph-arrow = 이 화살표가 한 방향 간선인지 보통 간선인지 알 수 없습니다
document-grids-under = 격자가 든 키가 여러 개({ $keys })라서 어느 것이 판인지 알 수 없습니다
document-stray-rule = { $path } 키는 규칙으로 보이는데, 판의 옆에도 판을 감싼 객체에도 있지 않습니다
document-unordered-size = 크기가 수 두 개로 적혀 있어서 어느 쪽이 행의 수인지 알 수 없습니다

## Options

key-unknown = { OPTION("key") } 옵션에 쓸 수 없는 이름입니다: { $name }. 쓸 수 있는 이름은 { $names }입니다
key-unseen = { OPTION("key") } 옵션에 적은 { $path } 키가 어느 레벨에도 없습니다
key-value = { $path } 키의 값({ $value })은 레벨의 { $name } 값으로 쓸 수 없습니다
states-name = 상태의 이름은 비어 있거나 겹치면 안 됩니다: { $name }
states-count = 상태는 2개부터 256개까지 적을 수 있습니다
states-and-on = { OPTION("on") } 옵션과 함께 쓸 수 없습니다
states-and-colors = { OPTION("states") } 옵션에 적은 색은 { $states }가지인데 규칙의 색은 { $colors }가지입니다
from-range = 번호는 0이나 1부터 셉니다
