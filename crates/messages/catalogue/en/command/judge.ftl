## What the judge's commands say

statement-next-step =
    To judge a solution: { $stress }
    For a hint: { $hint }
judge-input = the input
list-entry =
    teaches: { $teaches }
    input:   { $input }
    output:  { $output }
editorial-heading = Step { $number } of { $count }: { $title }
editorial-no-step = the editorial of { $problem } has steps 1 to { $count }
editorial-next = For the next step: { $command }
editorial-solution = For a model solution: { $command }
export-done = wrote { COUNTED($cases, "case", "cases") }; try: { $command }
export-folder-name = the ICPC format wants a folder whose name has only the marks a-z and 0-9
export-taken = something else is there; nothing was written, so choose another folder
time-limit-zero = no program runs in no time; give more than 0, or `none`
advice-sanitize = { $is_source ->
    [true] Add { OPTION("sanitize") } to find the line with a bad index or other undefined behaviour.
    *[false] If this is C or C++, give its source file with { OPTION("sanitize") } to find the line.
    }
advice-pypy = PyPy often runs such loops many times faster. Baekjoon offers it as PyPy3; to try it here, end the command with `-- pypy3 FILE`.
advice-step = The editorial's step "{ $title }" may help: { $command }
advice-wide = Add { OPTION("wide") } for harder cases, in which a city may be joined to the gap.
advice-next =
    Next is { $name }, which teaches this: { $teaches }.
    To read it: { $command }
advice-last = That is the last problem of the ladder.
source-is-enough = this command does not run a program; a source file is enough, and gridmend compiles it: { $command }
source-compiling = compiling { $file }
reason-sanitizer = The sanitizer stopped it at line { $line } of { $file }.
note-shrink-longer = { OPTION("shrink-time") } allows longer
note-saved = saved { $file } and its .out file
note-saved-skipped = passing over a saved case: { $fault }
note-sanitized-limits = { OPTION("sanitize") } slows a program down, so the problem's own limits are lifted
note-memory-after-exit = this system tells a program's memory only after its exit, so { OPTION("memory-limit") } cannot stop it early

## The report in a terminal

report-input = Input:
report-expected = Expected:
report-actual = Actual:
report-errors = Standard error:
report-worked = Worked solution:
report-nothing = (nothing)
report-line-count = ... ({ GROUPED($count) } lines in all)
report-offer = Add { OPTION("explain") } for the worked solution of this input.
report-repeat = To repeat this run:
stage-testing = { GROUPED($passed) } of { GROUPED($cases) } cases passed
stage-shrinking = { $verdict }: shrinking the input; Ctrl-C shows the smallest so far
stage-surveying = looking for what the failing inputs have in common
report-ordinary = That input has nothing to solve. The program fails on this one too:
report-cut = (Long lines are cut in the middle. { OPTION("save") } keeps the whole input.)
