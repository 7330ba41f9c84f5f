## The command's help. `src/arguments/help.rs` says how an entry is found.

section-usage = 사용법
section-commands = 명령
section-arguments = 인자
section-options = 옵션
section-input = 입력
section-output = 출력
section-rules = 규칙
section-search = 탐색
section-examples = 예시

help = 불 끄기와 가스관 복구 퍼즐의 최적해를 구하고 증명합니다
help-notes =
    종료 코드:
      0  풀었거나, 올바르거나, 맞았습니다
      1  풀 수 없거나, 올바르지 않거나, 반례를 찾았습니다
      2  입력이나 사용법이 잘못되었거나, 한도를 넘었거나, 입출력 오류가 났습니다
      3  증명을 마치기 전에 멈췄습니다

## Shared options

help-help = 도움말을 보여 줍니다
help-version = 버전을 보여 줍니다
help-lang = 메시지, 풀이, 문제집의 언어: en 또는 ko [기본값: 로캘에 따름]
help-json = 답을 JSON으로 출력합니다
help-show = 터미널이 아니어도 답 뒤에 그림을 그립니다
help-time-limit = 탐색마다 이 시간이 지나면 그때까지 찾은 가장 좋은 답을 냅니다 [기본값: 10]
help-threads = 탐색에 쓸 스레드 수 [기본값: 코어마다 하나]
help-memory-limit = 탐색용 표에 쓸 수 있는 메모리(MB)
help-size = 칸이 리스트 하나, 한 행, 한 열로 이어져 있을 때의 격자 크기
help-key = 다른 프로그램의 파일에서 board, title, par, size나 규칙이 들어 있는 키. PATH를 비우면 NAME을 무시합니다
help-header = 첫 줄이 머리글인지 애매할 때 어느 쪽인지 정합니다
help-encoding = UTF-8이 아닌 텍스트의 인코딩 (예: cp949, windows-1252)

## The commands

help-lights = 가장 적게 눌러 불을 모두 끕니다
help-pipes = 가스관에서 지워진 블록을 복구합니다
help-judge = 온라인 저지 문제의 풀이를 내 컴퓨터에서 채점합니다
help-completions = 셸 자동 완성 스크립트를 출력합니다
help-completions-shell = 스크립트를 쓸 셸
help-manual = man 페이지를 출력합니다

## gridmend lights

help-lights-wrap = 가장자리를 이어 토러스로 만들거나, 행 또는 열의 양 끝만 잇습니다
help-lights-pattern = 누르면 바뀌는 모양: plus, x, king, knight, lines 또는 010/111/010 같은 그림
help-lights-no-self = 누른 칸의 불은 바뀌지 않습니다
help-lights-colors = 불의 값은 0부터 K-1까지이고, 누르면 1을 더해 K로 나눈 나머지가 됩니다 (2~256) [기본값: 2]
help-lights-target = 모두 끄는 대신 이 판, 모두 켜진 판, 모두 같은 색인 판을 만듭니다. ?로 표시한 불은 어느 색이어도 됩니다
help-lights-wiring = 스위치마다 한 줄씩, 바뀌는 불의 번호를 적습니다. 번호는 읽는 순서로 1부터입니다 (예: "lever: 1 3*2")
help-lights-matrix = 누를 때 각 불에 더해지는 값의 행렬. 행은 불, 열은 스위치입니다
help-lights-graph = 그래프 위에서 풉니다: ring:N, hex:N, triangle:N, honeycomb:RxC, box:AxBxC, cube:N 또는 간선 목록, graph6, DIMACS 파일
help-lights-directed = 간선 A B를 A를 누르면 B가 바뀌는 단방향 간선으로 봅니다
help-lights-locked = 누를 수 없는 칸을 켜진 칸으로 표시한 판
help-lights-lit-only = 켜진 불만 누를 수 있습니다. 그래서 누르는 순서가 중요합니다
help-lights-on = 켜진 불을 나타내는 문자. 흔히 쓰는 문자가 아닐 때 지정합니다
help-lights-states = 색 이름을 순서대로 적습니다 (예: off,red,green). 색의 수도 함께 정해집니다
help-lights-lit = 판을 켜진 칸의 번호 목록으로 읽습니다. 번호는 읽는 순서이며, 크기가 필요합니다
help-lights-from = 목록만으로 알 수 없을 때, 첫 번째 불의 번호
help-lights-rxc = 행 x 열 (예: 5x5). 그래프나 행렬에는 필요 없습니다
help-lights-shape = 크기와 구멍, 그리고 함께 적힌 규칙을 이 판에서 가져옵니다
help-lights-observed = --shape 파일을 차례로 관찰한 판의 묶음으로 보고 스위치를 알아냅니다
help-lights-solve = 판을 푸는 데 필요한 최소 누름 횟수를 출력합니다. 풀 수 없으면 -1입니다
help-lights-solve-file = 판 파일. --each와 함께라면 묶음 파일 여러 개 [기본값: 표준 입력]
help-lights-solve-all-on = 파일을 읽는 대신 불이 모두 켜진 판을 풉니다. 그래프에는 크기가 필요 없습니다
help-lights-solve-any = 더 짧은 해를 찾지 않고 아무 해나 하나 출력합니다
help-lights-solve-all = 최소 해의 개수를 세고, 빈 줄로 구분해 모두 출력합니다
help-lights-solve-most = --all로 출력할 해의 최대 개수
help-lights-solve-each = 묶음이나 레벨 파일의 모든 레벨, 또는 graph6 파일의 모든 그래프를 풀어 한 줄에 하나씩 출력합니다
help-lights-solve-observed = 차례로 관찰한 판에서 스위치를 알아내고 마지막 판을 풉니다. 두 번째 판부터는 누른 스위치를 제목으로 적습니다
help-lights-solve-explain = 이 판으로 풀이 과정을 설명합니다
help-lights-solve-output = 누를 칸(.txt, .pbm), 그림(.png, .svg), 게임을 담은 레벨 파일(.json)을 저장합니다
help-lights-solve-checkpoint = 탐색 상태를 이 파일에 틈틈이 저장하고, 파일이 있으면 이어서 탐색합니다
help-lights-verify = 주어진 대로 누르면 판이 풀리는지 확인합니다
help-lights-verify-board = 판 파일. -는 표준 입력입니다
help-lights-verify-presses = 스위치별 누름 횟수. --lit-only에서는 누르는 순서. -는 표준 입력입니다
help-lights-verify-all-on = 파일을 읽는 대신 불이 모두 켜진 판에서 눌러 봅니다. 그래프에는 크기가 필요 없습니다
help-lights-verify-observed = BOARD를 차례로 관찰한 판의 묶음으로 보고, 알아낸 스위치를 마지막 판에서 눌러 봅니다
help-lights-verify-output = 누르고 난 뒤의 판을 저장합니다 (.txt, .pbm, .png, .svg)
help-lights-generate = 풀 수 있는 판을 만듭니다
help-lights-generate-presses = 최소 누름 횟수가 정확히 K인 판, 또는 A부터 B까지 늘어나는 서로 다른 판을 만듭니다
help-lights-generate-unique = 최소 해가 하나뿐인 판만 만듭니다
help-lights-generate-distinct = 돌리거나 뒤집어도 서로 겹치지 않는 레벨만 만듭니다
help-lights-generate-count = 레벨 N개의 묶음을 만듭니다. `lights solve --each`로 읽을 수 있습니다
help-lights-generate-seed = 시드가 같으면 같은 판이 나옵니다 [기본값: 새 시드를 뽑아 표준 오류에 알림]
help-lights-generate-output = 화면 대신 판(.txt, .pbm), 레벨 파일(.json), 문제집(.html)으로 저장합니다. 그림(.png, .svg)은 화면 출력과 함께 저장합니다
help-lights-analyze = 같은 크기의 모든 판에 대해 성립하는 성질을 알려 줍니다
help-lights-analyze-show = 가장 어려운 판과, 눌러도 아무것도 바뀌지 않는 패턴도 보여 줍니다
help-lights-read = 스크린샷에 보이는 판을 읽어 출력합니다
help-lights-read-picture = PNG, JPEG, WebP 스크린샷. -는 표준 입력입니다
help-lights-read-size = 판의 행과 열의 수
help-lights-read-crop = 판이 차지하는 픽셀 영역: 왼쪽, 위, 너비, 높이
help-lights-read-colors = 게임의 색 수 [기본값: 그림에 보이는 만큼]
help-lights-read-invert = 어두운 쪽을 켜진 불로 봅니다. 색이 셋 이상이면 순서를 뒤집습니다
help-lights-read-output = 읽은 결과를 그림 위에 그려 저장합니다 (.png)

## gridmend judge

help-judge-problem = 문제 이름이나 번호. `gridmend judge list`로 목록을 볼 수 있습니다
help-judge-wide = boj-2931에서 M.Z처럼 블록 하나로 고치는 방법이 하나뿐인 설계도를 모두 허용합니다
help-judge-file = 입력 파일. 생략하거나 `-`이면 표준 입력입니다
help-judge-list = 문제를 공부하기 좋은 순서로 보여 줍니다
help-judge-show = 문제 지문을 제한, 예제와 함께 보여 줍니다
help-judge-editorial = 문제의 풀이를 한 단계씩 설명합니다
help-judge-editorial-step = 이 단계만 보여 줍니다. 1단계는 힌트만 줍니다
help-judge-solution = 주석이 달린 짧은 모범 코드를 출력합니다
help-judge-solution-language = 프로그래밍 언어. Java와 JavaScript는 14939와 2931에만 있습니다
help-judge-solve = 입력에 대한 정답 출력을 그대로 보여 줍니다
help-judge-solve-json = 출력을 문자열로 담은 JSON 객체를 출력합니다
help-judge-solve-explain = 손으로 답을 구하는 과정을 보여 줍니다
help-judge-validate = 입력이 형식, 제한, 문제의 조건에 맞는지 검사합니다
help-judge-generate = 조건에 맞는 입력을 하나 만듭니다
help-judge-generate-seed = 시드가 같으면 어느 플랫폼에서나 같은 입력이 나옵니다
help-judge-generate-json = 시드, 입력, 정답을 담은 JSON 객체를 출력합니다
help-judge-stress = 프로그램을 채점해 작은 반례를 찾고, 틀린 이유를 알려 줍니다
help-judge-stress-notes = 프로그램은 표준 입력으로 테스트 케이스를 읽고 답을 출력해야 합니다. 샌드박스 없이 사용자의 권한으로 실행됩니다. 소스 파일에는 문제의 제한이, 명령에는 10초와 1024 MB가 적용됩니다.
help-judge-stress-source = C, C++, Java, Kotlin, Rust, Go, Python, JavaScript로 쓴 풀이
help-judge-stress-command = 소스 파일 대신 실행할 프로그램과 인자. 셸을 거치지 않습니다
help-judge-stress-sanitize = C나 C++ 프로그램이 배열 범위를 벗어나면 멈추고 그 줄을 알려 줍니다
help-judge-stress-languages = `gridmend judge languages`가 출력하는 표에서 바꿀 내용
help-judge-stress-case = 저장해 둔 반례 등 이 입력만 실행합니다. 여러 번 지정할 수 있습니다
help-judge-stress-cases = 시험할 입력의 수 [기본값: 200]
help-judge-stress-seed = 시드가 같으면 같은 입력으로 채점합니다
help-judge-stress-time-limit = 실행 한 번의 제한 시간(초) 또는 `none`. 소스 파일은 CPU 시간, 명령은 실제 시간으로 잽니다
help-judge-stress-memory-limit = 실행 한 번의 메모리 제한(MB). 자식 프로세스도 포함합니다
help-judge-stress-shrink-time = 반례를 줄이는 데 쓸 시간(초) 또는 `none` [기본값: 30]
help-judge-stress-threads = 동시에 실행할 개수 [기본값: 코어마다 하나, 최대 8]
help-judge-stress-save = 반례를 이 폴더에 저장하고, 저장된 반례부터 먼저 시험합니다
help-judge-stress-show = 터미널이 아니어도 반례를 그림으로 보여 줍니다
help-judge-stress-explain = 반례를 손으로 푸는 과정을 보여 줍니다
help-judge-languages = 언어별 컴파일·실행 방법을 적은 표를 출력합니다
help-judge-languages-notes = 표를 파일로 저장해 고친 다음, GRIDMEND_LANGUAGES 환경 변수나 `stress --languages`로 그 파일을 지정하세요.
help-judge-export = 다른 채점 도구에서 쓸 테스트 세트나 문제 패키지를 만듭니다
help-judge-export-dir = 저장할 폴더. 없으면 만들고, 이미 있는 파일은 덮어쓰지 않습니다
help-judge-export-format = online-judge-tools용 테스트 세트, 또는 기존(legacy) ICPC 형식의 문제 패키지
help-judge-export-cases = 만들 테스트 케이스의 수. 경계 사례가 앞에 옵니다
help-judge-export-seed = 시드가 같으면 같은 파일이 나옵니다

## gridmend pipes

help-pipes-file = 설계도 파일 또는 puzz.link의 파이프링크 주소 [기본값: 표준 입력]
help-pipes-fill = 모든 빈칸을 블록으로 채웁니다. 도시가 없는 설계도는 닫힌 고리 하나가 되어야 합니다
help-pipes-solve = 설계도를 완성하는 최소 블록을 한 줄에 하나씩 '행 열 블록'으로 출력합니다
help-pipes-solve-each = 묶음이나 레벨 파일의 설계도를 모두 풀고, 최소 블록 수를 한 줄에 하나씩 출력합니다
help-pipes-solve-all = 블록 수가 최소인 복구 방법을 빈 줄로 구분해 모두 출력합니다
help-pipes-solve-most = --all로 출력할 복구 방법의 최대 개수
help-pipes-solve-explain = 이 설계도로 풀이 과정을 설명합니다
help-pipes-solve-output = 완성한 설계도(.txt)나 그림(.pbm, .png, .svg)을 저장합니다
help-pipes-check = 설계도의 결함을 위치와 함께 모두 출력합니다
help-pipes-check-output = 결함 목록(.txt)이나 그림(.pbm, .png, .svg)을 저장합니다
help-pipes-generate = 복구할 설계도나 파이프링크를 만듭니다
help-pipes-generate-rxc = 행 x 열 (예: 10x10)
help-pipes-generate-erase = 지울 블록 수. 묶음에서는 A개부터 B개까지 늘립니다 [기본값: 1. --count, --fill, --level과 함께 쓰면 지울 수 있는 만큼]
help-pipes-generate-unique = 지운 블록이 유일한 최소 복구임을 증명합니다. --count와 함께 쓰면 블록 수와 상관없이 유일한 복구임을 증명합니다
help-pipes-generate-fill = 파이프링크를 만듭니다. 닫힌 고리 하나가 모든 칸을 지나며, 답은 하나뿐입니다
help-pipes-generate-cities = --fill과 함께 쓰면 고리 대신 M에서 Z까지 가는 파이프를 만듭니다
help-pipes-generate-level = 푸는 데 필요한 추론: 한 칸씩 보기, 고리와 홀짝, 가정해 보기
help-pipes-generate-count = 점점 어려워지는 서로 다른 퍼즐 N개의 묶음을 만듭니다. `pipes solve --each`로 읽을 수 있습니다
help-pipes-generate-seed = 시드가 같으면 같은 설계도가 나옵니다 [기본값: 새 시드를 뽑아 표준 오류에 알림]
help-pipes-generate-output = 화면 대신 설계도(.txt), 레벨 파일(.json), 문제집(.html)으로 저장합니다. 그림(.pbm, .png, .svg)은 화면 출력과 함께 저장합니다
