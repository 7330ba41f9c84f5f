## The command's help. `src/arguments/help.rs` says how an entry is found.

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-input = 입력
heading-output = 출력
heading-rules = 규칙
heading-search = 탐색
heading-examples = 예시

help = 불 끄기와 가스관 복구 퍼즐의 최적해를 구하고 증명합니다
help-notes =
    종료 코드:
      0  풀었거나, 올바르거나, 맞았습니다
      1  풀 수 없거나, 올바르지 않거나, 반례를 찾았습니다
      2  입력이나 사용법이 잘못되었거나, 한도를 넘었거나, 입출력 오류가 났습니다
      3  증명을 마치기 전에 멈췄습니다
help-help = 도움말을 보여 줍니다
help-version = 버전을 보여 줍니다
help-lang = 메시지, 풀이, 문제집의 언어: en 또는 ko [기본값: 로캘에 따름]
help-lights = 가장 적게 눌러 불을 모두 끕니다
help-pipes = 가스관에서 지워진 블록을 복구합니다
help-judge = 온라인 저지 문제의 풀이를 내 컴퓨터에서 채점합니다
help-completions = 셸 자동 완성 스크립트를 출력합니다
help-manual = man 페이지를 출력합니다
