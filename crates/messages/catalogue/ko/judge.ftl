## Statements

heading-problem = 문제
heading-input = 입력
heading-output = 출력
heading-sample-input = 예제 입력
heading-sample-output = 예제 출력
statement-limits = 시간 제한 { $seconds }초, 메모리 제한 { $memory }
story-lights = 격자의 칸마다 전구와 스위치가 하나씩 있고, 전구는 켜져 있거나 꺼져 있다. 스위치를 누르면 그 칸과 바로 위, 아래, 왼쪽, 오른쪽 칸의 전구가 모두 반대 상태로 바뀐다. 격자 밖으로 나가는 칸은 무시한다.
story-row = 전구가 한 줄로 늘어서 있고 전구마다 스위치가 하나씩 있다. 전구는 켜져 있거나 꺼져 있다. 스위치를 누르면 그 전구와 양옆의 전구가 모두 반대 상태로 바뀐다. 양 끝의 스위치는 전구 두 개만 바꾼다.
story-pipes = 격자 위에 가스관 설계도가 그려져 있다. 가스는 도시 `M`에서 출발해 도시 `Z`까지 가야 한다. 빈칸은 점으로 나타내고, 그 밖의 칸에는 일곱 가지 블록 중 하나가 놓여 있다.
story-blocks = `|`는 위아래로, `-`는 좌우로 뚫려 있다. `+`는 이 두 관이 서로 만나지 않고 지나가는 교차 블록이다. 꺾인 블록 `1`은 아래와 오른쪽, `2`는 위와 오른쪽, `3`은 위와 왼쪽, `4`는 아래와 왼쪽을 잇는다.
story-complete = 원래 설계도에서는 `M`을 떠난 가스가 한 줄기로 모든 블록을 지나 `Z`에 닿았고, `+`는 가로와 세로로 한 번씩 지났다. 각 도시는 정확히 한 블록과 이어져 있었으며, 두 도시가 맞닿아 있어도 서로 이어지지는 않는다.
story-one-beside = 입력에서 각 도시 옆에는 블록이 정확히 하나 있고, 도시는 그 블록과 이어져 있다.

# Each problem has seven lines, which `Definition::text` lists.
problem-boj-10472 =
    아홉 칸 뒤집기
    순서는 상관없으니 스위치의 부분집합을 전부 해 보기
    판의 수(1~50)와 *, .로 된 3 x 3 판들
    판마다 모두 .인 상태에서 그 판을 만드는 최소 횟수
    처음에는 전구가 모두 꺼져 있다. 목표는 주어진 모양대로 전구를 켜는 것이다.
    첫째 줄에 판의 수가 주어진다. 판은 1개 이상 50개 이하이다. 각 판은 세 줄에 걸쳐 문자가 세 개씩 주어진다. `*`는 켜야 하는 전구, `.`는 꺼져 있어야 하는 전구이다.
    판마다 그 모양을 만들기 위해 눌러야 하는 최소 횟수를 한 줄에 출력한다. 이 크기에서는 어떤 모양이든 만들 수 있다.
problem-boj-2138 =
    한 줄로 늘어선 전구
    하나만 정하면 나머지가 모두 정해지는 그리디
    N(2~100,000)과 0, 1로 된 현재 상태, 목표 상태
    최소 횟수, 불가능하면 -1
    목표는 전구들을 현재 상태에서 원하는 상태로 바꾸는 것이다.
    첫째 줄에 전구의 수 `N`이 주어진다. `N`은 2 이상 100,000 이하이다. 둘째 줄에 현재 상태가 숫자 `N`개로 공백 없이 주어진다. 1은 켜진 전구, 0은 꺼진 전구이다. 셋째 줄에 원하는 상태가 같은 형식으로 주어진다.
    원하는 상태를 만들려면 스위치를 최소 몇 번 눌러야 하는지 출력한다. 만들 수 없으면 `-1`을 출력한다.
problem-boj-14939 =
    전구 백 개
    첫 행만 정하면 나머지 행이 모두 정해진다는 관찰
    O(켜짐), #(꺼짐)로 된 10 x 10 판
    최소 횟수
    목표는 전구를 모두 끄는 것이다.
    열 줄에 걸쳐 문자가 열 개씩 주어진다. `O`는 켜진 전구, `#`은 꺼진 전구이다.
    전구를 모두 끄려면 스위치를 최소 몇 번 눌러야 하는지 출력한다. 이 크기의 판은 항상 풀 수 있다.
problem-boj-2931 =
    사라진 가스관 블록
    격자에서 경로 따라가기와 꼼꼼한 예외 처리
    R, C(1~25)와 블록 하나가 지워진 설계도
    행, 열, 블록
    이 설계도에서 블록 하나가 지워졌다. 목표는 지워진 블록을 찾아내는 것이다.
    첫째 줄에 행의 수 `R`과 열의 수 `C`가 주어진다. 둘 다 1 이상 25 이하이다. 다음 `R`개의 줄에 문자가 `C`개씩 주어진다. 각 도시는 한 번씩 나오며, 블록 하나를 놓아 설계도를 완성하는 방법은 하나뿐이다.
    지워진 블록의 행과 열, 그리고 블록의 문자를 공백으로 구분해 출력한다. 행과 열은 왼쪽 위에서 1부터 센다.
problem-poj-1222 =
    다섯 줄, 여섯 칸
    여러 판에 대해 누를 스위치까지 출력하기
    판의 수와 0, 1로 된 5 x 6 판들
    판마다 PUZZLE #k와 누를 스위치
    목표는 전구를 모두 끄는 것이다.
    첫째 줄에 판의 수가 주어진다. 판은 하나 이상이다. 각 판은 다섯 줄에 걸쳐 수가 여섯 개씩 주어진다. 1은 켜진 전구, 0은 꺼진 전구이다.
    `k`번째 판에 대해 먼저 `PUZZLE #k`를 한 줄에 출력한다. `k`는 1부터 센다. 이어서 다섯 줄에 수를 여섯 개씩 출력한다. 한 번 누르는 스위치는 1, 누르지 않는 스위치는 0이다. 전구를 모두 끄는 답은 하나뿐이다.
problem-uva-10309 =
    이름 붙은 전구판
    끝 표시가 나올 때까지 읽기와 판마다 초기화하기
    이름과 O, #로 된 10 x 10 판이 end가 나올 때까지 반복
    판마다 이름과 최소 횟수
    목표는 전구를 모두 끄는 것이다.
    판이 여러 개 주어진다. 각 판의 첫째 줄에는 공백 없는 1자 이상 100자 이하의 이름이, 다음 열 줄에는 문자가 열 개씩 주어진다. `O`는 켜진 전구, `#`은 꺼진 전구이다. 마지막 판 다음 줄에는 `end`가 주어진다.
    판마다 이름과, 전구를 모두 끄기 위해 눌러야 하는 최소 횟수를 한 줄에 출력한다. 이 크기의 판은 항상 풀 수 있다.
problem-poj-3279 =
    가장 적게, 그중 가장 앞서게
    해가 없거나 여럿인 판과 사전순 비교
    M, N(1~15)과 0, 1로 된 M x N 판
    최소 횟수 중 사전순으로 가장 앞선 답, 불가능하면 IMPOSSIBLE
    목표는 전구를 모두 끄는 것이다.
    첫째 줄에 행의 수 `M`과 열의 수 `N`이 주어진다. 둘 다 1 이상 15 이하이다. 다음 `M`개의 줄에 수가 `N`개씩 주어진다. 1은 켜진 전구, 0은 꺼진 전구이다.
    누르는 횟수의 합이 최소가 되도록, 각 스위치를 누르는 횟수를 `M`개의 줄에 `N`개씩 출력한다. 그런 답이 여럿이면 윗줄부터 차례로 읽었을 때 사전순으로 가장 앞서는 것을 출력한다. 전구를 모두 끌 수 없으면 `IMPOSSIBLE`을 출력한다.
problem-boj-14927 =
    정사각형 전구판
    첫 행이 262,144가지일 때 쓰는 비트마스크
    N(2~18)과 0, 1로 된 N x N 판
    최소 횟수, 불가능하면 -1
    목표는 전구를 모두 끄는 것이다.
    첫째 줄에 정사각형 판의 한 변의 길이 `N`이 주어진다. `N`은 2 이상 18 이하이다. 다음 `N`개의 줄에 수가 `N`개씩 주어진다. 1은 켜진 전구, 0은 꺼진 전구이다.
    전구를 모두 끄려면 스위치를 최소 몇 번 눌러야 하는지 출력한다. 모두 끌 수 없으면 `-1`을 출력한다.
problem-poj-1681 =
    흰색을 노란색으로
    첫 행을 전부 해 보는 대신 쓰는 가우스 소거법
    판의 수(1~20), 판마다 n(1~15)과 w, y로 된 n x n 판
    판마다 모두 y로 만드는 최소 횟수, 불가능하면 inf
    목표는 전구를 모두 끄는 것이다.
    첫째 줄에 판의 수가 주어진다. 판은 1개 이상 20개 이하이다. 각 판의 첫째 줄에는 한 변의 길이 `n`이 주어지며, `n`은 1 이상 15 이하이다. 다음 `n`개의 줄에 문자가 `n`개씩 주어진다. `w`는 켜진 전구, `y`는 꺼진 전구이다.
    판마다 전구를 모두 끄기 위해 눌러야 하는 최소 횟수를 한 줄에 출력한다. 모두 끌 수 없으면 `inf`를 출력한다.

judge-first-boards = (판 { $count }개 중 처음 { $shown }개)
judge-unknown-problem = 그런 문제는 없습니다. { $known } 중에서 고르세요
solution-missing = { $problem }에는 { $language } 모범 답안이 없습니다. { $known } 중에서 고르세요
worked-row =
    첫 스위치를 정하고 나면, 목표와 다른 전구가 나올 때마다 다음 스위치를 눌러야
    합니다. 그러니 두 경우만 해 보면 됩니다. 누르는 스위치는 1로 나타냅니다.
worked-row-attempt =
    첫 스위치를 { $first ->
        [true] 누르는
       *[false] 누르지 않는
    } 경우:
      처음    { $start }
      스위치  { $presses }
      결과    { $result }
      목표    { $goal }
    { $works ->
        [true] 마지막 전구까지 맞으므로 { GROUPED($count) }번 만에 성공합니다.
       *[false] 마지막 전구가 다른데 남은 스위치가 없으므로 실패합니다.
    }
worked-row-answer = 답은 { $answer }입니다.

## Inputs that break a rule

input-broken = { $rule ->
    [limit] 제한
    [promise] 조건
    *[format] 형식
    } 위반: { $fault }
input-board-count = 판의 수
input-name-or-end = 이름이나 마지막 `end`
input-one-word = 한 단어짜리 이름
input-row = { $rows }개의 행 중 { $row }행
input-end = 입력의 끝
input-missing = { $name } 값이 없습니다
input-unprintable = { $word }에 출력할 수 없는 글자가 있습니다
input-long-name = 이름은 { $most }자 이하여야 하는데 { GROUPED($length) }자입니다
input-row-length = 한 행은 { $columns }칸이어야 하는데 { $row }행은 { $found }칸입니다
input-unexpected = { $after } 뒤에 다른 내용이 있습니다: { $word }
input-ends-early = { $what } 앞에서 입력이 끝났습니다
input-mark = { $mark } 문자는 쓸 수 없습니다. 쓸 수 있는 문자: { $known }
input-not-a-number = { $name } 값은 정수여야 하는데 { $word }입니다
input-out-of-range = { $name } 값은 { $least } 이상 { $most } 이하여야 하는데 { $word }입니다
layout-bom = 파일이 BOM으로 시작합니다
layout-cr = 줄은 LF로만 끝나야 하는데 CR이 있습니다
layout-blank-line = 빈 줄이 있습니다
layout-no-newline = 마지막 줄에 줄바꿈이 없습니다
layout-extra-space = 불필요한 공백이나 탭이 있습니다
layout-no-space = 공백이 빠졌습니다
layout-leading-zero = 수가 0으로 시작합니다
promise-second-city = 각 도시는 한 번만 나와야 하는데 { PARTICLE($city, "이", "가") } 또 나옵니다
promise-no-city = 각 도시는 한 번씩 나와야 하는데 { PARTICLE($city, "이", "가") } 없습니다
promise-one-beside = 각 도시 옆에는 그 도시와 이어진 블록 하나만 있어야 하는데, { $city } 옆{ $fault ->
    [none] 에는 블록이 없습니다
    [several] 에는 블록이 여러 개입니다
    *[unjoined] 의 블록은 도시와 이어져 있지 않습니다
    } ({ OPTION("wide") } 옵션은 이런 입력도 허용합니다)
promise-unique = 답은 하나뿐이어야 하는데 `{ $first }`, `{ $second }` 둘 다 답이 됩니다
promise-complete = 블록이 정확히 하나 지워져 있어야 하는데 설계도가 이미 완성되어 있습니다
promise-no-repair = 블록이 정확히 하나 지워져 있어야 하는데 블록 하나로는 완성할 수 없습니다. { $fault }

## Source files

languages-malformed = 언어 표의 형식이 잘못되었습니다: { $cause }
languages-no-run = [{ $language }] 언어의 `run`에 실행 명령이 있어야 합니다
source-unknown-ending = { $file }: 확장자로 언어를 알 수 없습니다. { $known } 파일을 주거나, `--` 뒤에 실행 명령을 적으세요
source-unreadable = { $file } 파일을 읽을 수 없습니다: { $cause }
source-too-long = { $file } 파일이 소스 파일의 한도인 { $megabytes } MB보다 큽니다
source-no-sanitizer = { OPTION("sanitize") } 옵션은 C와 C++용입니다. 언어 표의 { $language }에는 `sanitize` 항목이 없습니다
source-no-scratch = 컴파일할 임시 폴더를 만들 수 없습니다: { $cause }
source-compiler-stopped = 컴파일러가 { $ending }
source-no-program = 컴파일러가 실행할 수 있는 프로그램을 만들지 않았습니다. 언어 표의 `compile` 항목을 확인하세요
source-no-tool = { $language } 코드에는 { $tools } 명령이 필요한데 PATH에 없습니다. 다음을 설치하세요: { $install }
source-stub = { $language } 코드에는 { $tools } 명령이 필요한데 설치되어 있지 않습니다. { $file } 파일은 이름만 있고 동작하지 않습니다. 다음을 설치하세요: { $install }
run-failed = `{ $command }` 명령을 실행할 수 없습니다: { $reason }
run-folder = 폴더입니다
run-not-in-path = PATH에 없습니다. 현재 폴더의 프로그램은 이름 앞에 ./를 붙이세요
run-not-a-program = 실행 파일이 아닙니다. 먼저 컴파일하거나 `python3 main.py`처럼 인터프리터를 앞에 적으세요
run-no-interpreter = #! 줄에 적힌 인터프리터를 찾을 수 없습니다(그 줄이 CRLF로 끝나지 않는지 확인하세요)
run-quoted = 그런 명령이 없습니다. 셸을 거치지 않으므로 명령과 인자를 따옴표로 한데 묶으면 안 됩니다
run-no-command = 그런 명령이 없습니다

## Verdicts

verdict = { $code }: { $code ->
    [WA] 틀렸습니다
    [TLE] 시간 초과
    [RTE] 런타임 에러
    [MLE] 메모리 초과
    [OLE] 출력 초과
    [CE] 컴파일 에러
    *[AC] 맞았습니다
    }
headline-accepted = AC: 맞았습니다 (테스트 { GROUPED($cases) }개 통과)
headline-stopped = 중단됨: 테스트 { GROUPED($cases) }개 중 { GROUPED($passed) }개까지 통과
headline-failed = { $verdict } ({ $case })
headline-shrunk = { $verdict } ({ $case }, 아래 입력으로 줄임)
case-numbered = { $number }번 테스트
case-saved = 저장해 둔 테스트
case-largest = 가장 큰 크기의 입력
ending-code = 종료 코드 { PARTICLE($code, "으로", "로") } 끝났습니다
ending-signal = 비정상 종료되었습니다({ $signal })
ending-time = 시간 제한을 넘겼습니다
ending-memory = 메모리 제한을 넘겼습니다
ending-flood = { $megabytes } MB 넘게 출력했습니다
ending-threw = 오류를 내고 멈췄습니다
reason-ending = 프로그램이 { $ending }.
reason-time = 프로그램이 시간 제한 { $seconds }초를 넘겼습니다.
reason-idle = 프로그램이 CPU를 거의 쓰지 않은 채 { $seconds }초 동안 멈춰 있었습니다.
reason-memory = 프로그램이 메모리 제한 { $most }를 넘겼습니다. 재귀가 끝나지 않을 때도 이렇게 됩니다.
growth = 크기에 따라 시간이 이렇게 늘어납니다: { $timings }.
growth-quick = 크기가 { GROUPED($size) }일 때까지는 금방 끝납니다.
growth-timing = { GROUPED($size) }일 때 { $seconds }초
growth-fails = 크기가 { GROUPED($size) }일 때 처음 시간을 넘기는데, 입력은 { GROUPED($largest) }까지 커집니다.
growth-estimate = 한 단계마다 약 { $factor }배씩 느려집니다. 이대로라면 크기 { GROUPED($size) }쯤부터 시간을 넘기는데, 입력은 { GROUPED($largest) }까지 커집니다.
growth-largest = 입력의 크기는 { GROUPED($largest) }까지 커집니다.
reason-doubtful = 이 설계도는 복구하고 나면 도시 옆에 블록이 두 개가 됩니다. 문제의 조건이 이런 경우를 제외한다고 읽을 수도 있어서, 원래 채점 데이터에는 없을지도 모릅니다. 그 밖의 테스트에서는 틀리지 않았습니다.
hint-recursion = 재귀가 너무 깊어졌습니다.
hint-index = 배열의 범위를 벗어난 인덱스를 썼습니다.
hint-end-of-input = 입력이 끝난 뒤에도 더 읽으려 한 것으로 보입니다.
hint-bad-address = 대개 잘못된 인덱스나 끝나지 않는 재귀 때문입니다.
usage-processor = CPU 시간 { $seconds }초
usage-clock = { $seconds }초
usage-of-time = { $used }(제한 { $seconds }초)
usage-time-only = 가장 느린 실행: { $time }.
usage-both = 가장 느린 실행: { $time }. 최대 메모리: { $used }(제한 { $most }).
note-interfered = 여러 개를 동시에 실행할 때만 틀린 테스트가 있어서 나머지는 하나씩 실행했습니다. 프로그램이 고정된 파일을 쓰거나 결과가 우연에 좌우되는지 확인하세요
note-needs-wide = 이 입력은 문제의 조건에 어긋나므로 원래 채점 데이터에는 없을 가능성이 큽니다
note-not-shrunk = 입력 줄이기를 도중에 멈췄으므로 더 작은 반례가 있을 수 있습니다
note-past-real-time = { $used }초가 걸린 실행이 있습니다. 문제의 시간 제한은 { $most }초이므로 원래 채점에서는 시간 초과입니다
note-past-real-memory = 메모리를 { $used } 쓴 실행이 있습니다. 문제의 메모리 제한은 { $most }이므로 원래 채점에서는 메모리 초과입니다

## Wrong outputs

wrong-nothing = 프로그램이 아무것도 출력하지 않았습니다.
wrong-spacing = 답은 맞지만 공백이나 줄바꿈이 다릅니다. { $line }번째 줄부터 확인하세요.
wrong-letter-case = 답은 맞지만 대소문자가 다릅니다. { $line }번째 줄부터 확인하세요.
wrong-extra-after = 정답을 출력한 뒤에 다른 내용을 더 출력했습니다.
wrong-extra-before = 정답 앞에 안내 문구나 디버깅 출력 같은 다른 내용이 있습니다.
wrong-ends-early = 앞부분은 맞지만 출력이 도중에 끝났습니다.
wrong-form = 문제에서 요구하는 출력 형식이 아닙니다. { $line }번째 줄부터 다릅니다.
wrong-on-board = { $number }번째 판에서 처음 틀렸습니다.
wrong-heading = 답 앞에 다음 내용이 와야 합니다: `{ $heading }`
wrong-solves-unsolvable = 이 판은 어떻게 눌러도 풀 수 없는데 프로그램은 답을 냈습니다. 올바른 출력은 `{ $word }`입니다.
wrong-word-for-unsolvable = 이 판은 풀 수 없습니다. 그럴 때의 출력은 { $given } 대신 `{ $word }`입니다.
wrong-gives-up = 프로그램은 풀 수 없다고 답했지만, 이 판은 { $fewest }번 눌러서 풀 수 있습니다.
wrong-too-few = 프로그램은 { $count }번이라고 답했지만 그렇게 적게 눌러서는 풀 수 없습니다. 최소 횟수는 { $fewest }번입니다.
wrong-count-of-another = { $count }번 누르는 풀이도 있지만 최소가 아닙니다. 최소 횟수는 { $fewest }번입니다.
wrong-more-than-switches = 프로그램의 답 { PARTICLE($count, "은", "는") } 스위치의 수보다 큽니다. 풀이를 찾지 못해 초깃값이 그대로 출력된 것일 수 있습니다. 최소 횟수는 { $fewest }번입니다.
wrong-too-many = 프로그램은 { $count }번이라고 답했지만 최소 횟수는 { $fewest }번이고, 스위치를 정확히 { $count }개 누르는 풀이는 없습니다.
wrong-leaves-lights = 출력한 대로 누르면 { $row }행 { $column }열을 비롯해 전구 { $count }개가 켜진 채 남습니다.
wrong-not-fewest = 출력한 대로 누르면 풀리기는 하지만 최소가 아닙니다. { $count }번을 눌렀는데 { $fewest }번이면 됩니다.
wrong-not-least = 출력한 대로 누르면 풀리고 횟수도 최소이지만, 사전순으로 가장 앞서는 답이 아닙니다. 똑같이 { $fewest }번 누르면서 { $row }행 { $column }열을 누르지 않는 답이 있습니다.
wrong-unused = 이 블록을 놓으면 가스가 `M`에서 `Z`까지 가기는 하지만 블록 { $count }개를 지나지 않습니다. 가스는 모든 블록을 지나야 합니다.
wrong-block = 칸은 맞았지만 블록이 틀렸습니다. { $given } 대신 `{ $block }` 블록이 와야 합니다.
gap-joined-to = 지워진 블록과 이어져 있던 것은 { $neighbours }입니다.
gap-touched-by = 맞닿아 있기만 한 것은 { $neighbours }입니다.
neighbour = { $side ->
    [up] 위쪽
    [down] 아래쪽
    [left] 왼쪽
    *[right] 오른쪽
    }의 `{ $mark }` 칸
wrong-swapped = 블록은 맞았지만 행과 열의 순서가 바뀌었습니다.
wrong-from-zero = 블록은 맞았지만 행과 열이 1씩 작습니다. 0이 아니라 1부터 세어야 합니다.
wrong-cell = 프로그램이 { $there ->
    [outside] 설계도 밖의 칸
    [taken] 비어 있지 않은 칸
    *[empty] 엉뚱한 빈칸
    }을 답했습니다. 블록이 지워진 곳은 { $row }행 { $column }열입니다.

## What failing inputs have in common. A feature completes "inputs ..." or "... 입력".

pattern-feature = { $feature } 입력 { $runs }개 중 { $failed }개에서 { $verdict ->
    [any] 틀렸고
    *[other] { $verdict } 판정을 받았고
    }, 나머지 { $others }개 중에서는 { $others_failed ->
    [0] 그런 일이 없었습니다
    *[other] { $others_failed }개에서 그랬습니다
    }.
pattern-always = 실행해 본 입력 { $runs }개에서 모두 틀렸습니다.
pattern-none = 입력 { $runs }개 중 { $failed }개에서 틀렸지만, 틀린 입력들만의 공통점은 찾지 못했습니다.
pattern-unsteady = 틀렸던 입력을 다시 실행하자 맞았습니다. 초기화하지 않은 변수처럼 실행할 때마다 달라지는 것이 있는지 확인하세요.
feature-dark = 처음부터 전구가 모두 꺼져 있는
feature-all-lit = 전구가 모두 켜져 있는
feature-unsolvable = 풀 수 없는 판이 있는
feature-solvable = 풀 수 있는 판이 있는
feature-several-solutions = 풀이가 여러 가지인
feature-unequal-solutions = 풀이마다 누르는 횟수가 다른
feature-tie = 최소 횟수의 풀이가 둘 이상인
feature-all-pressed = 모든 스위치를 눌러야 하는
feature-first-row-empty = 첫 행을 하나도 누르지 않는 것이 정답인
feature-first-row-full = 첫 행을 모두 누르는 것이 정답인
feature-presses-first-row = 첫 행의 스위치를 눌러야 하는
feature-presses-last-row = 마지막 행의 스위치를 눌러야 하는
feature-presses-first-column = 첫 열의 스위치를 눌러야 하는
feature-presses-last-column = 마지막 열의 스위치를 눌러야 하는
feature-lit-last-row = 마지막 행에 켜진 전구가 있는
feature-no-press = 처음부터 목표와 같은
feature-starts-lit = 처음에 켜져 있는 전구가 있는
feature-first-switch = 첫 스위치를 { $pressed ->
    [true] 눌러야 하는
    *[false] 누르면 안 되는
    }
feature-last-switch = 마지막 스위치를 눌러야 하는
feature-bulbs = 전구가 { GROUPED($least) }개 이상인
feature-one-row = 행이 하나뿐인
feature-one-column = 열이 하나뿐인
feature-tall = 행이 열보다 많은
feature-wide = 열이 행보다 많은
feature-oblong = 정사각형이 아닌
feature-name-starts-with-end = 이름이 `end`로 시작하는
feature-name-holds-end = 이름에 대소문자 구분 없이 `end`가 들어 있는
feature-several-boards = 판이 둘 이상인
feature-rising-answers = 앞의 판보다 더 많이 눌러야 하는 판이 있는
feature-sides = 크기가 { $least } x { $least } 이상인
feature-rows = 행이 { $least }개 이상인
feature-columns = 열이 { $least }개 이상인
feature-presses = { $least }번 이상 눌러야 하는
feature-name-length = 이름이 { $least }자 이상인
feature-boards = 판이 { $least }개 이상인
feature-gap-is = 지워진 블록이 `{ $block }`인
feature-gap-beside-city = 지워진 칸이 도시 옆에 있는
feature-gap-beside-city-named = 지워진 칸이 `{ $mark }` 옆에 있는
feature-gap-joined = 지워진 칸이 { $neighbour }과 이어지는
feature-gap-touched = 지워진 칸이 { $neighbour }과 이어지지 않고 맞닿아 있기만 한
feature-gap-touched-by-bend = 지워진 칸이 꺾인 블록과 이어지지 않고 맞닿아 있기만 한
neighbour-described = { $side ->
    [up] 위쪽의{" "}
    [down] 아래쪽의{" "}
    [left] 왼쪽의{" "}
    [right] 오른쪽의{" "}
    *[any] {""}
    }{ $mark ->
    [any] 블록
    *[other] `{ $mark }` 블록
    }
feature-gap-joins-city = 지워진 블록이 도시와 바로 이어지는
feature-gap-beside-stranger = 지워진 칸 옆에 그 칸과 이어지지 않는 블록이 있는
feature-gap-at = 지워진 칸이 { $edge }에 있는
feature-city-at = { PARTICLE($city, "이", "가") } { $edge }에 있는
feature-pipeline-at = 가스관이 { $edge }에 닿는
edge = { $side ->
    [up] 첫 행
    [down] 마지막 행
    [left] 첫 열
    [right] 마지막 열
    [near] 첫 행이나 첫 열
    [far] 마지막 행이나 마지막 열
    *[any] 가장자리
    }
feature-gap-in-corner = 지워진 칸이 { $corner ->
    [up-left] 왼쪽 위
    [up-right] 오른쪽 위
    [down-left] 왼쪽 아래
    *[down-right] 오른쪽 아래
    } 구석에 있는
feature-shortcut = 오답인 블록을 놓아도 `M`에서 `Z`까지 이어지는
feature-cities-touch = 두 도시가 맞닿아 있는
feature-flow-starts = 가스가 `M`에서 { $side ->
    [up] 위쪽
    [down] 아래쪽
    [left] 왼쪽
    *[right] 오른쪽
    }으로 나가는
feature-has-cross = `+` 블록이 있는
feature-cross-before-gap = `M`에서 지워진 칸까지 가는 길에 `+`를 지나는
feature-cross-twice = `M`에서 지워진 칸까지 가는 길에 같은 `+`를 두 번 지나는
feature-steps-to-gap = `M`에서 지워진 칸까지 { GROUPED($least) }칸 이상 가야 하는
feature-reaches-row = 가스관이 { $least }행까지 내려가는
feature-reaches-column = 가스관이 { $least }열까지 뻗어 있는
feature-reaches-both = 행과 열이 모두 { $least } 이상인 칸에 가스관이 닿는
feature-blocks = 블록이 { $least }개 이상인
