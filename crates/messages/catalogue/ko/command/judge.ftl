## What the judge's commands say

statement-next-step =
    풀이를 채점하려면: { $stress }
    힌트를 보려면: { $hint }
judge-input = 테스트 데이터
list-entry =
    배울 것: { $teaches }
    입력:    { $input }
    출력:    { $output }
editorial-heading = { $number }/{ $count }단계: { $title }
editorial-no-step = { $problem }의 해설은 1단계부터 { $count }단계까지 있습니다
editorial-next = 다음 단계: { $command }
editorial-solution = 모범 답안: { $command }
export-done = 테스트 { GROUPED($cases) }개를 저장했습니다. 이렇게 써 보세요: { $command }
export-folder-name = ICPC 형식에서는 폴더 이름에 영어 소문자와 숫자만 쓸 수 있습니다
export-taken = 내용이 다른 파일이 이미 있어서 아무것도 쓰지 않았습니다. 다른 폴더를 지정하세요
time-limit-zero = 0보다 큰 값이나 `none`을 주세요
advice-sanitize = { $is_source ->
    [true] { OPTION("sanitize") } 옵션을 붙이면 배열 범위를 벗어나거나 정의되지 않은 동작을 하는 줄을 찾아 줍니다.
    *[false] C나 C++ 프로그램이라면 소스 파일을 { OPTION("sanitize") } 옵션과 함께 주세요. 문제가 된 줄을 찾아 줍니다.
    }
advice-pypy = 이런 반복문은 PyPy에서 몇 배씩 빨라지곤 합니다. 백준에서는 PyPy3로 제출하면 되고, 여기서는 명령 끝에 `-- pypy3 파일`을 적으면 됩니다.
advice-step = 해설의 "{ $title }" 단계를 읽어 보세요: { $command }
advice-wide = { OPTION("wide") } 옵션을 붙이면 도시가 지워진 칸과 바로 이어지는, 더 어려운 테스트도 나옵니다.
advice-next =
    다음 문제는 { $name }입니다. 배울 것: { $teaches }
    문제를 보려면: { $command }
advice-last = 마지막 문제까지 풀었습니다.
source-is-enough = 이 명령은 프로그램을 실행하지 않습니다. 소스 파일만 주면 gridmend가 컴파일합니다: { $command }
source-compiling = { $file } 컴파일 중
reason-sanitizer = 검사기가 { $file }의 { $line }번째 줄에서 오류를 잡았습니다.
note-shrink-longer = { OPTION("shrink-time") } 옵션으로 시간을 늘릴 수 있습니다
note-saved = { $file } 파일과 정답 .out 파일을 저장했습니다
note-saved-skipped = 저장해 둔 테스트 하나를 건너뜁니다: { $fault }
note-sanitized-limits = { OPTION("sanitize") } 옵션을 쓰면 프로그램이 느려지므로 문제의 시간·메모리 제한을 적용하지 않습니다
note-memory-after-exit = 이 운영체제에서는 메모리 사용량을 프로그램이 끝난 뒤에야 알 수 있어서, { OPTION("memory-limit") } 옵션으로 도중에 멈출 수는 없습니다

## The report in a terminal

report-input = 입력:
report-expected = 정답:
report-actual = 프로그램의 출력:
report-errors = 표준 에러:
report-worked = 풀이 과정:
report-nothing = (없음)
report-line-count = ... (모두 { GROUPED($count) }줄)
report-offer = { OPTION("explain") } 옵션을 붙이면 이 입력의 풀이 과정을 볼 수 있습니다.
report-repeat = 똑같이 다시 실행하려면:
stage-testing = 테스트 { GROUPED($cases) }개 중 { GROUPED($passed) }개 통과
stage-shrinking = { $verdict }: 입력을 줄이는 중. Ctrl-C를 누르면 지금까지의 결과를 보여 줍니다
stage-surveying = 틀리는 입력들의 공통점을 찾는 중
report-ordinary = 위 입력은 누를 것이 없는 특수한 경우입니다. 다음 입력에서도 틀립니다:
report-cut = (긴 줄은 가운데를 줄였습니다. 입력 전체는 { OPTION("save") } 옵션으로 저장할 수 있습니다.)
