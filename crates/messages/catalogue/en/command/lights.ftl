## What `gridmend lights` says

## Solving

solve-unknown = It is not known whether the board can be solved.
solve-best = The best solution found has { COUNTED($count, "press", "presses") }, and the proven lower bound is { $bound }.
solve-uncounted = The fewest is { COUNTED($count, "press", "presses") }, but not every such solution was counted.
solve-untied = the count is proven, but the search stopped before it knew which grid of that count comes first in reading order
solve-any = this is one solution, and a shorter one may exist; leave out { OPTION("any") } to search
solve-no-presses = there are no presses to write
solve-listed-all = Listed { COUNTED($listed, "shortest solution", "shortest solutions") }; there is no other.
solve-listed-some = Listed { COUNTED($listed, "shortest solution", "shortest solutions") } of { $total }; raise { OPTION("most") } to see more.
solve-listed-uncounted = Listed { COUNTED($listed, "shortest solution", "shortest solutions") }; there are too many to count.
solve-named = Press { $presses }.
solve-named-then = { $first }, then { $next }
solve-named-press = { $times ->
        [1] { $name }
        [2] { $name } twice
       *[other] { $name } { $times } times
    }

## Packs

each-all-on = { OPTION("each") } takes a pack of boards; with { OPTION("all-on") } it takes a { OPTION("graph") } file, and no size
each-in-level = level { $level }: { $what }
each-totals = { COUNTED($levels, "level", "levels") }: { $solvable } solvable, { $unsolvable } unsolvable
each-unsolvable = unsolvable: { $levels }
each-off-par = wrong par: { $levels }
each-ambiguous = more than one completion: { $levels }
each-unproven = Not proven: { $levels }.
each-unread = The rest of the pack was not read.
each-levels = { $total ->
        [1] level
       *[other] levels
    } { $first }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
each-remark = { $level } ({ $what })
each-par = par is { $par }, but the fewest is { $count }
each-par-range = par is { $par }, but the fewest is { $bound } to { $count }
each-best = best { $count }, lower bound { $bound }
each-no-answer = no answer

## Verifying

verify-usage = give a board and its presses, or { OPTION("all-on") } and the presses
verify-reached = The goal is reached after { COUNTED($count, "press", "presses") }.
verify-dark = Press { $press } is on a light that is off, which { OPTION("lit-only") } forbids.
verify-missed = After { COUNTED($count, "press", "presses") }, the goal is missed by { COUNTED($wrong, "light", "lights") }: { $places }{ $more ->
        [true] ; and more
       *[false] {""}
    }.
verify-vertex = vertex { $name }
sequence-missing = the answer has no `sequence`
sequence-malformed = line { $line }: with { OPTION("lit-only") } the order matters, so give each press as { $graph ->
        [true] its vertex
       *[false] ROW COLUMN
    }, counted from 1
sequence-json = this is not an answer in JSON: { $cause }

## Generating

generate-repeats = { $repeats } of the levels repeat an earlier one, perhaps turned or mirrored; { OPTION("distinct") } prevents that
generate-none = No such board was found, though one may exist.
generate-some = Only { $made } of the { $total } boards were found.
generate-obstacle = { $found } { $obstacle }

## Analysing

analyze-facts =
    nullity: { $nullity }
    share of boards that can be solved: { $share }
analyze-worst = worst case: { COUNTED($count, "press", "presses") }
analyze-bounds = bounds on the most presses: { $least } to { $most }
analyze-presses = presses
analyze-boards = boards
analyze-hardest = A board that needs { COUNTED($count, "press", "presses") }:
analyze-pattern = Pattern { $number } of { $nullity } that changes nothing:
analyze-nothing-yet = The analysis has no result yet.
analyze-no-counts = The boards at each count are missing.
analyze-no-patterns = The patterns that change nothing are missing.
analyze-patterns-left-out = the patterns that change nothing are left out: { $why }
analyze-unproven = the worst case is not proven: { $found ->
        [true] a board was found that needs
       *[false] counting shows that some board needs
    } { COUNTED($least, "press", "presses") }, and the patterns that change nothing shorten any solution to { $most }{ $timed ->
        [true] ; a longer { OPTION("time-limit") } may narrow that
       *[false] {""}
    }
