## What `gridmend lights` says

## Solving

solve-unknown = 이 판을 풀 수 있는지는 아직 모릅니다.
solve-best = 지금까지 찾은 가장 짧은 풀이는 { GROUPED($count) }번이고, 증명된 하한은 { $bound }번입니다.
solve-uncounted = 최소 횟수는 { GROUPED($count) }번이지만 그런 풀이를 모두 세지는 못했습니다.
solve-untied = 횟수는 증명되었지만, 같은 횟수의 풀이 중 사전순으로 가장 앞선 것을 가리기 전에 탐색이 멈췄습니다
solve-any = 풀이 하나를 찾았을 뿐이고 더 짧은 풀이가 있을 수 있습니다. 최소 횟수를 찾으려면 { OPTION("any") } 옵션을 빼세요
solve-no-presses = 저장할 풀이가 없습니다
solve-listed-all = 최단 풀이 { GROUPED($listed) }개를 모두 나열했습니다.
solve-listed-some = 최단 풀이 { $total }개 중 { GROUPED($listed) }개를 나열했습니다. 더 보려면 { OPTION("most") } 값을 늘리세요.
solve-listed-uncounted = 최단 풀이 { GROUPED($listed) }개를 나열했습니다. 전체는 너무 많아 세지 못했습니다.
solve-named = { $presses } 누르세요.
solve-named-then = { $first }, { $next }
solve-named-press = { $name } { $times }번

## Packs

each-all-on = { OPTION("each") } 옵션에는 판 묶음을 줍니다. { OPTION("all-on") } 옵션과 함께 쓸 때는 크기 없이 { OPTION("graph") } 파일을 주세요
each-in-level = 레벨 { $level }: { $what }
each-totals = 레벨 { GROUPED($levels) }개: 풀리는 것 { $solvable }개, 풀리지 않는 것 { $unsolvable }개
each-unsolvable = 풀리지 않음: { $levels }
each-off-par = 기준 횟수가 틀림: { $levels }
each-ambiguous = 답이 여러 개: { $levels }
each-unproven = 증명하지 못함: { $levels }.
each-unread = 묶음의 나머지는 읽지 않았습니다.
each-levels = 레벨 { $first }{ $more ->
        [0] {""}
       *[other] {" "}외 { $more }개
    }
each-remark = { $level } ({ $what })
each-par = 기준 횟수는 { $par }인데 최소 횟수는 { $count }입니다
each-par-range = 기준 횟수는 { $par }인데 최소 횟수는 { $bound } 이상 { $count } 이하입니다
each-best = 최선 { $count }, 하한 { $bound }
each-no-answer = 답 없음

## Verifying

verify-usage = 판과 풀이를 주거나, { OPTION("all-on") } 옵션과 풀이를 주세요
verify-reached = { GROUPED($count) }번 눌러 목표에 도달했습니다.
verify-dark = { $press }번째에 꺼진 전구를 눌렀습니다. { OPTION("lit-only") } 규칙에서는 그럴 수 없습니다.
verify-missed = { GROUPED($count) }번 누른 뒤에도 전구 { GROUPED($wrong) }개가 목표와 다릅니다: { $places }{ $more ->
        [true] {" "}등
       *[false] {""}
    }.
verify-vertex = 꼭짓점 { $name }
sequence-missing = 이 답에는 `sequence`가 없습니다
sequence-malformed = { $line }번째 줄: { OPTION("lit-only") } 규칙에서는 순서가 중요하므로 누를 곳을 하나씩 { $graph ->
        [true] 꼭짓점 번호로
       *[false] 행과 열로
    } 적으세요. 번호는 1부터 셉니다
sequence-json = JSON으로 된 답이 아닙니다: { $cause }

## Generating

generate-repeats = 레벨 { $repeats }개가 앞의 레벨과 같습니다(돌리거나 뒤집은 것 포함). { OPTION("distinct") } 옵션을 주면 겹치지 않습니다
generate-none = 그런 판을 찾지 못했습니다. 없다는 뜻은 아닙니다.
generate-some = 판 { $total }개 중 { $made }개만 찾았습니다.
generate-obstacle = { $found } { $obstacle }

## Analysing

analyze-facts =
    영공간의 차원: { $nullity }
    풀 수 있는 판의 비율: { $share }
analyze-worst = 최악의 경우: { GROUPED($count) }번
analyze-bounds = 최악의 경우: { $least }번 이상 { $most }번 이하
analyze-presses = 횟수
analyze-boards = 판
analyze-hardest = { GROUPED($count) }번 눌러야 하는 판:
analyze-pattern = 아무것도 바꾸지 않는 패턴 { $number }/{ $nullity }:
analyze-nothing-yet = 아직 분석 결과가 없습니다.
analyze-no-counts = 횟수별 판의 수는 구하지 못했습니다.
analyze-no-patterns = 아무것도 바꾸지 않는 패턴은 구하지 못했습니다.
analyze-patterns-left-out = 아무것도 바꾸지 않는 패턴은 생략합니다: { $why }
analyze-unproven = 최악의 경우는 증명되지 않았습니다. { GROUPED($least) }번 눌러야 하는 판{ $found ->
        [true] 을 찾았고
       *[false] 이 있다는 것은 개수를 세어 알 수 있고
    }, 아무것도 바꾸지 않는 패턴을 더하면 어떤 풀이든 { $most }번 이하로 줄어듭니다{ $timed ->
        [true] . { OPTION("time-limit") } 값을 늘리면 범위가 좁아질 수 있습니다
       *[false] {""}
    }
