## What every command may say

label-error = 오류
label-note = 참고
verbatim = { $text }
fresh-seed = 같은 결과를 다시 얻으려면 { OPTION("seed", $seed) } 옵션을 붙이세요

## Mistakes on the command line

usage-unknown = 알 수 없는 인자입니다: `{ $name }`
usage-unknown-command = `{ $name }` 명령은 없습니다
usage-no-command = 명령을 골라 주세요: { $names }
usage-missing = 필요한 인자가 빠졌습니다: { $names }
usage-repeated = { $name } 옵션은 한 번만 쓸 수 있습니다
usage-conflict = { $name } 인자는 { $others } 인자와 함께 쓸 수 없습니다
usage-no-value = { $name } 옵션에 값이 없습니다
usage-extra-value = { $name } 옵션에 필요 없는 값이 붙었습니다: `{ $value }`
usage-value = { $name }의 값으로 `{ $value }`을(를) 쓸 수 없습니다: { $cause }
usage-not-text = 올바른 UTF-8이 아닌 인자가 있습니다
usage-near = 혹시 { $names } 아닌가요?
usage-help = 끝에 { OPTION("help") } 옵션을 붙이면 사용법과 예시를 볼 수 있습니다
value-choices = { $choices } 중에서 고르세요
value-whole = 너무 크지 않은 0 이상의 정수를 적으세요
value-positive = 1 이상의 정수를 적으세요
value-range = { $least }부터 { $most }까지의 정수를 적으세요
value-seconds = 60이나 0.5처럼 초 단위로 적거나 `none`이라고 적으세요
with-choices = { $help } [{ $choices }]
with-default = { $help } [기본값: { $value }]

## Files

standard-input = 표준 입력
standard-output = 표준 출력
cannot-read = { $file }에서 읽을 수 없습니다: { $cause }
cannot-write = { $file }에 쓸 수 없습니다: { $cause }
cannot-catch-signals = Ctrl-C 처리를 준비하지 못했습니다: { $cause }
io-not-found = 그런 파일이 없습니다
io-denied = 권한이 없습니다
io-folder = 파일이 아니라 폴더입니다
io-not-folder = 폴더가 아닙니다
io-no-folder = { $folder } 폴더가 없습니다
io-full = 디스크에 남은 공간이 없습니다
io-too-large = 파일이 너무 큽니다
io-read-only = 읽기 전용 디스크입니다
io-interrupted = 중단되었습니다
overwrite = { OPTION($option, $file) } 옵션대로 저장하면 이 명령이 쓰는 { PARTICLE($other, "을", "를") } 덮어쓰게 됩니다
overwrite-file = { $file } 파일
overwrite-hint = 다른 파일에 저장하세요
output-ending = { OPTION("output", $file) }: 확장자로 형식을 정하므로 { $endings } 중 하나로 끝나야 합니다
output-one-picture = 그림 한 장에는 퍼즐 하나만 담깁니다. { OPTION("count") } 옵션을 쓸 때는 { OPTION("output") } 파일이 .txt, .json, .html 중 하나여야 합니다
output-not-written = { $file } 파일은 만들지 않았습니다: { $reason }
checkpoint-not-a-file = { OPTION("checkpoint") } 옵션에는 일반 파일의 이름을 적어야 합니다

## Searches. `$known` is one or more sentences on what the search has established.

stopped =
    { $why }
    { $known }
stopped-time =
    제한 시간 { $seconds }초 안에 탐색을 마치지 못했습니다.
    { $known }
    { $saved ->
        [true] 더 오래 탐색하려면
       *[false] 시간을 늘려 다시 하려면
    } { OPTION("time-limit", $longer) } 또는 { OPTION("time-limit", "none") } 옵션을 붙이세요.
stopped-memory =
    메모리가 { $megabytes } MB보다 많이 필요해 탐색을 멈췄습니다.
    { $known }
    { OPTION("memory-limit") } 값을 늘려 보세요.
stopped-saved =
    { $known }
    체크포인트를 저장했습니다. 같은 명령을 실행하면 이어서 탐색합니다.
stopped-other-seed =
    { $known }
    { OPTION("seed") } 값을 바꿔 보세요.
bar = { $parts } (멈추려면 Ctrl-C)
bar-level = 레벨 { $level }/{ $total }
bar-best = 현재 최선 { $count }
bar-bound = 하한 { $count }
bar-left = { $seconds }초 남음
bar-spent = { $seconds }초 경과
