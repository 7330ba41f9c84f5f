## Phrases

position = { $row }행 { $column }열
list-and = { $rest }, { $last }
list-or = { $rest } 또는 { $last }
list-more = 그 밖의 { GROUPED($count) }개
size-malformed = 크기는 5x7처럼 행 x 열로 적습니다
size-empty = 행과 열이 하나 이상 있어야 합니다
unknown-language = 언어는 en과 ko 중에서 고를 수 있습니다

## Diagnostics

read-at = { $line }번째 줄 { $column }번째 글자: { $what }
read-hint = 도움말: { $hint }
option-fault = { OPTION($option) }: { $what }

## Searches

stop-time = 제한 시간 안에 탐색을 마치지 못했습니다. { OPTION("time-limit") } 값을 늘려 보세요.
stop-cancelled = 탐색이 중단되었습니다.
stop-memory = 탐색에 쓸 메모리가 부족합니다. { OPTION("memory-limit") } 값을 늘려 보세요.
stop-gave-up = 탐색을 포기했습니다. 시간을 늘려도 결과는 같습니다.
internal-check = 내부 오류: 답이 마지막 검사를 통과하지 못해 내보내지 않습니다. gridmend의 결함이니 입력과 함께 알려 주세요
at-place = { $place }: { $what }
checkpoint-damaged = 이 버전의 온전한 체크포인트가 아닙니다. 처음부터 하려면 파일을 지우세요
checkpoint-of-another-game = 다른 판이나 다른 규칙의 체크포인트입니다
