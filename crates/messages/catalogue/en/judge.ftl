## Statements

heading-problem = Problem
heading-input = Input
heading-output = Output
heading-sample-input = Sample input
heading-sample-output = Sample output
statement-limits = Time limit { $seconds } s, memory limit { $memory }
story-lights = Each cell of a grid holds a light, which is on or off, and a switch. Pressing a switch toggles the light in its own cell and the lights directly above, below, left and right of it, as far as those exist.
story-row = Some bulbs stand in a row, each on or off, and each with a switch. Pressing a switch toggles its own bulb and the bulbs on either side of it, as far as those exist.
story-pipes = A gas pipeline is drawn on a grid. The gas starts in the city `M` and must reach the city `Z`. An empty cell is drawn as a dot, and any other cell holds one of seven blocks.
story-blocks = The block `|` opens up and down, and `-` opens left and right. The block `+` holds both of these, one passing over the other. Of the bends, `1` opens down and right, `2` up and right, `3` up and left, and `4` down and left.
story-complete = The plan was complete: a single flow left `M`, passed through every block, through each `+` in both directions, and ended at `Z`. Each city was joined to exactly one block, and cities that touch are not joined to each other.
story-one-beside = In the input, each city has exactly one block beside it, and is joined to it.

# Each problem has seven lines, which `Definition::text` lists.
problem-boj-10472 =
    Nine Cells
    a solution is a set of switches, so you can try every set
    a count (1 to 50), then that many 3 x 3 boards of * and .
    the fewest presses that make each board from all .
    Every light starts off. The goal is to light exactly the pattern that is given.
    The first line holds the number of boards, from 1 to 50. Each board is three lines of three marks: `*` for a light that must end up on, and `.` for one that must end up off.
    For each board, print a line with the fewest presses that reach the goal. Every board of this size can be made.
problem-boj-2138 =
    A Row of Bulbs
    one choice can force all the others
    N (2 to 100,000), then the row as it is and as it is wanted, in 0/1
    the fewest presses, or -1
    The goal is to change the row from the state that it is in to the state that is wanted.
    The first line holds the number of bulbs `N`, from 2 to 100,000. The second line holds the state of the bulbs as `N` digits with no spaces: 1 for on, and 0 for off. The third line holds the wanted state in the same way.
    Print the fewest presses that reach the goal, or `-1` if no presses do.
problem-boj-14939 =
    A Hundred Lights
    the first row decides every other row
    10 lines of 10 marks, O (on) or # (off)
    the fewest presses
    The goal is to have every light off.
    Ten lines hold ten marks each: `O` for a light that is on, and `#` for one that is off.
    Print the fewest presses that reach the goal. Every board of this size can be solved.
problem-boj-2931 =
    The Missing Pipe Block
    following a path through a grid, with care for every special case
    R C (1 to 25), then the plan with one block erased
    ROW COLUMN BLOCK
    One block has been erased from that plan. The goal is to put it back.
    The first line holds the numbers of rows and columns, `R` and `C`, each from 1 to 25. Each of the next `R` lines holds `C` marks. Each city appears once, and exactly one way to add a block completes the plan.
    Print the row and the column of the erased block, counted from 1 at the top left, and its mark, with spaces between them.
problem-poj-1222 =
    Five by Six
    printing the presses themselves, for several boards
    a count, then that many 5 x 6 boards of spaced 0/1
    PUZZLE #k and its press grid, for each board
    The goal is to have every light off.
    The first line holds the number of boards, at least 1. Each board is five lines of six numbers: 1 for a light that is on, and 0 for one that is off.
    For board `k`, counted from 1, print the line `PUZZLE #k`. Then print five lines of six numbers: 1 for a switch that is pressed once, and 0 for one that is left alone. Exactly one such grid reaches the goal.
problem-uva-10309 =
    Named Boards
    reading until a closing word, and starting each board afresh
    a one-word name and 10 lines of 10 O/#, repeated until the name end
    NAME COUNT, for each board
    The goal is to have every light off.
    Each board is a line with its name, which is one word of 1 to 100 characters, then ten lines of ten marks: `O` for a light that is on, and `#` for one that is off. The line `end` follows the last board.
    For each board, print a line with its name and the fewest presses that reach the goal. Every board of this size can be solved.
problem-poj-3279 =
    The First of the Fewest
    boards with no solution or several, and breaking ties
    M N (1 to 15), then M rows of N spaced 0/1
    the least press grid among the fewest, or IMPOSSIBLE
    The goal is to have every light off.
    The first line holds the numbers of rows and columns, `M` and `N`, each from 1 to 15. Each of the next `M` lines holds `N` numbers: 1 for a light that is on, and 0 for one that is off.
    Print `M` lines of `N` numbers that say how often each switch is pressed, with the fewest presses in all. If several grids have the fewest, print the one that has a 0 where they first differ, reading row by row. If no presses reach the goal, print `IMPOSSIBLE`.
problem-boj-14927 =
    A Square of Lights
    bit masks, when the first row has 262,144 choices
    N (2 to 18), then N rows of spaced 0/1
    the fewest presses, or -1
    The goal is to have every light off.
    The first line holds the side `N` of a square board, from 2 to 18. Each of the next `N` lines holds `N` numbers: 1 for a light that is on, and 0 for one that is off.
    Print the fewest presses that reach the goal, or `-1` if no presses do.
problem-poj-1681 =
    White to Yellow
    Gaussian elimination in place of trying every first row
    a count (1 to 20); each board has n (1 to 15) and n lines of w/y
    the fewest presses that make all y, or inf, for each board
    The goal is to have every light off.
    The first line holds the number of boards, from 1 to 20. Each board is a line with its side `n`, from 1 to 15, then `n` lines of `n` letters: `w` for a light that is on, and `y` for one that is off.
    For each board, print a line with the fewest presses that reach the goal, or `inf` if no presses do.

judge-first-boards = (the first { $shown } of { $count } boards)
judge-unknown-problem = there is no such problem; choose { $known }
solution-missing = { $problem } has no model solution in { $language }; choose { $known }
worked-row =
    Once the first switch is settled, each bulb that is still wrong forces the next
    switch. So there are two attempts to make. In them, 1 marks a press.
worked-row-attempt =
    { $first ->
        [true] Press
       *[false] Do not press
    } the first switch:
      start    { $start }
      presses  { $presses }
      result   { $result }
      wanted   { $goal }
    { $works ->
        [true] The last bulb is right too, so this works, with { COUNTED($count, "press", "presses") }.
       *[false] The last bulb is wrong and no switch is left, so this fails.
    }
worked-row-answer = The answer is { $answer }.

## Inputs that break a rule

input-broken = broken { $rule }: { $fault }
input-board-count = the number of boards
input-name-or-end = a name or the closing `end`
input-one-word = a one-word name
input-row = row { $row } of { $rows }
input-end = the end of the input
input-missing = { $name } is missing
input-unprintable = { $word } is not printable text
input-long-name = a name has at most { $most } characters, but this one has { GROUPED($length) }
input-row-length = a row has { $columns } cells, but row { $row } has { $found }
input-unexpected = unexpected { $word } after { $after }
input-ends-early = the input ends before { $what }
input-mark = { $mark } is not one of the marks { $known }
input-not-a-number = { $name } must be a whole number, not { $word }
input-out-of-range = { $name } must be from { $least } to { $most }, not { $word }
layout-bom = the file starts with a byte order mark
layout-cr = lines end in LF alone, but here is a CR
layout-blank-line = a blank line
layout-no-newline = the last line has no newline
layout-extra-space = extra white space, or a tab
layout-no-space = a space is missing
layout-leading-zero = a number has a leading zero
promise-second-city = each city appears once, but here is a second { $city }
promise-no-city = each city appears once, but there is no { $city }
promise-one-beside = each city has exactly one block beside it and is joined to it, but { $city } { $fault ->
    [none] has none
    [several] has several
    *[unjoined] is not joined to its block
    } ({ OPTION("wide") } admits this)
promise-unique = the repair is unique, but both `{ $first }` and `{ $second }` work
promise-complete = exactly one block is missing, but the plan is complete
promise-no-repair = exactly one block is missing, but no single block completes the plan; { $fault }

## Source files

languages-malformed = the table of languages is not well formed: { $cause }
languages-no-run = the language [{ $language }] needs a command in `run`
source-unknown-ending = { $file }: no known language has this ending; use { $known }, or give the command that runs it after `--`
source-unreadable = cannot read { $file }: { $cause }
source-too-long = { $file } is larger than the { $megabytes } MB that a source file may be
source-no-sanitizer = { OPTION("sanitize") } is for C and C++; { $language } has no `sanitize` entry in the table of languages
source-no-scratch = cannot make a scratch folder to compile in: { $cause }
source-compiler-stopped = the compiler { $ending }
source-no-program = the compiler made no program that can be run; see `compile` in the table of languages
source-no-tool = { $language } needs { $tools }, which is not in PATH; install it from: { $install }
source-stub = { $language } needs { $tools }, which is not installed: { $file } is only a stub, and does not work; install it from: { $install }
run-failed = cannot run `{ $command }`: { $reason }
run-folder = it is a folder
run-not-in-path = it is not in PATH; write ./ before a program in this folder
run-not-a-program = it is not executable; compile it, or put its interpreter first, as in `python3 main.py`
run-no-interpreter = the interpreter on its #! line was not found (does that line end in CRLF?)
run-quoted = no such command; no shell is used, so do not quote the command and its arguments as one word
run-no-command = no such command

## Verdicts

verdict = { $code }: { $code ->
    [WA] wrong answer
    [TLE] time limit exceeded
    [RTE] run-time error
    [MLE] memory limit exceeded
    [OLE] output limit exceeded
    [CE] compile error
    *[AC] accepted
    }
headline-accepted = AC: { COUNTED($cases, "case", "cases") } passed
headline-stopped = stopped: { GROUPED($passed) } of { COUNTED($cases, "case", "cases") } passed so far
headline-failed = { $verdict } on { $case }
headline-shrunk = { $verdict } on { $case }, shrunk to the input below
case-numbered = case { $number }
case-saved = a saved case
case-largest = an input of the largest size
ending-code = exited with code { $code }
ending-signal = was ended by { $signal }
ending-time = passed the time limit
ending-memory = passed the memory limit
ending-flood = printed more than { $megabytes } MB
ending-threw = stopped with an error
reason-ending = The program { $ending }.
reason-time = The program ran past the time limit of { $seconds } s.
reason-idle = The program slept or waited for { $seconds } s, and hardly used the processor.
reason-memory = The program went past the memory limit of { $most }. Endless recursion can do that too.
growth = Its time grows with the size: { $timings }.
growth-quick = It is still quick at size { GROUPED($size) }.
growth-timing = { $seconds } s at { GROUPED($size) }
growth-fails = It first runs out of time at size { GROUPED($size) }, and sizes go up to { GROUPED($largest) }.
growth-estimate = Each of these sizes takes about { $factor } times as long as the one before. At that rate it runs out of time from about size { GROUPED($size) }, and sizes go up to { GROUPED($largest) }.
growth-largest = Sizes go up to { GROUPED($largest) }.
reason-doubtful = Once this plan is repaired, a city has two blocks beside it. The statement can be read as excluding that, so the original judge may not hold such an input. The program failed on no other kind of case.
hint-recursion = Its recursion went too deep.
hint-index = It used an index outside an array.
hint-end-of-input = It seems to have read past the end of the input.
hint-bad-address = That usually means a bad index or endless recursion.
usage-processor = { $seconds } s of processor time
usage-clock = { $seconds } s on the clock
usage-of-time = { $used } (limit { $seconds } s)
usage-time-only = Slowest run: { $time }.
usage-both = Slowest run: { $time }. Most memory: { $used } (limit { $most }).
note-interfered = a case failed beside other runs but not alone, so the rest ran one at a time; the program may use a fixed file, or depend on chance
note-needs-wide = this input breaks a promise of the statement, so the original judge would probably not hold it
note-not-shrunk = shrinking was stopped early, so a smaller input may fail too
note-past-real-time = a run took { $used } s, but the problem's own time limit is { $most } s, so the original judge would say TLE
note-past-real-memory = a run held { $used }, but the problem's own memory limit is { $most }, so the original judge would say MLE

## Wrong outputs

wrong-nothing = The program printed nothing.
wrong-spacing = The answer is right, but its spaces or line breaks are not, first on line { $line }.
wrong-letter-case = The answer is right but for upper and lower case, first on line { $line }.
wrong-extra-after = The right answer is there, but more is printed after it.
wrong-extra-before = The right answer is there, but something is printed before it, such as a prompt or a debugging line.
wrong-ends-early = The output starts right, but ends too early.
wrong-form = The output is not in the form that the problem asks for; it first differs on line { $line }.
wrong-on-board = The first wrong answer is that of board { $number }.
wrong-heading = The answer should start with `{ $heading }`.
wrong-solves-unsolvable = The program gives an answer, but no presses solve this board, so it should print `{ $word }`.
wrong-word-for-unsolvable = No presses solve this board, and the problem's word for that is `{ $word }`, not { $given }.
wrong-gives-up = The program says that the board cannot be solved, but it can, in { COUNTED($fewest, "press", "presses") }.
wrong-too-few = The program says { $count }, but no solution is that short: the fewest is { COUNTED($fewest, "press", "presses") }.
wrong-count-of-another = There is a solution with { COUNTED($count, "press", "presses") }, so the count is valid but not the fewest, which is { $fewest }.
wrong-more-than-switches = The program says { $count }, which is more than there are switches. It may be a starting value that no solution replaced; the fewest is { $fewest }.
wrong-too-many = The program says { $count }, but the fewest is { $fewest }, and no solution presses exactly { COUNTED($count, "switch", "switches") }.
wrong-leaves-lights = These presses do not solve the board: they leave { COUNTED($count, "light", "lights") } on, the first at row { $row }, column { $column }.
wrong-not-fewest = These presses are valid but not the fewest: there are { $count }, and { $fewest } will do.
wrong-not-least = These presses solve the board and are equally short, but they are not the least in reading order: another solution with { $fewest } leaves row { $row }, column { $column } alone.
wrong-unused = With this block the gas gets from `M` to `Z`, but it leaves { COUNTED($count, "block", "blocks") } unused, and it must pass through every block.
wrong-block = The cell is right, but the block is wrong: it is `{ $block }`, not { $given }.
gap-joined-to = The erased block was joined to { $neighbours }.
gap-touched-by = It only touched { $neighbours }.
neighbour = the `{ $mark }` { $side ->
    [up] above it
    [down] below it
    [left] on its left
    *[right] on its right
    }
wrong-swapped = The block is right, but the row and the column are swapped.
wrong-from-zero = The block is right, but its row and column are both one too small: they count from 1, not 0.
wrong-cell = The program names { $there ->
    [outside] a cell outside the plan
    [taken] a cell that is not empty
    *[empty] the wrong empty cell
    }. The block was erased at row { $row }, column { $column }.

## What failing inputs have in common. A feature completes "inputs ..." or "... 입력".

pattern-feature = It { $verdict ->
    [any] fails
    *[other] gets { $verdict }
    } on { $failed } of { COUNTED($runs, "input", "inputs") } { $feature }, and on { $others_failed } of the other { $others }.
pattern-always = It fails on all { $runs } inputs that were tried.
pattern-none = It fails on { $failed } of { $runs } inputs, and no feature that gridmend knows sets those apart.
pattern-unsteady = An input that had failed passed when it was run again. Look for a variable with no starting value, or anything else that depends on chance.
feature-dark = with a board that is already dark
feature-all-lit = with a board that has every light on
feature-unsolvable = with a board that cannot be solved
feature-solvable = with a board that can be solved
feature-several-solutions = with a board that has several solutions
feature-unequal-solutions = with a board that has solutions of different lengths
feature-tie = with a tie for the fewest presses
feature-all-pressed = whose answer presses every switch
feature-first-row-empty = whose answer presses nothing in the first row
feature-first-row-full = whose answer presses the whole first row
feature-presses-first-row = whose answer has a press in the first row
feature-presses-last-row = whose answer has a press in the last row
feature-presses-first-column = whose answer has a press in the first column
feature-presses-last-column = whose answer has a press in the last column
feature-lit-last-row = with a light on in the last row
feature-no-press = whose two rows are already equal
feature-starts-lit = in which some bulb starts on
feature-first-switch = whose answer { $pressed ->
    [true] must
    *[false] must not
    } press the first switch
feature-last-switch = whose answer presses the last switch
feature-bulbs = with at least { COUNTED($least, "bulb", "bulbs") }
feature-one-row = with a single row
feature-one-column = with a single column
feature-tall = with more rows than columns
feature-wide = with more columns than rows
feature-oblong = that are not square
feature-name-starts-with-end = with a name that starts with `end`
feature-name-holds-end = with a name that holds `end`, in upper or lower case
feature-several-boards = with more than one board
feature-rising-answers = in which a board needs more presses than an earlier one
feature-sides = of at least { $least } x { $least }
feature-rows = with at least { COUNTED($least, "row", "rows") }
feature-columns = with at least { COUNTED($least, "column", "columns") }
feature-presses = that need at least { COUNTED($least, "press", "presses") }
feature-name-length = with a name of at least { COUNTED($least, "character", "characters") }
feature-boards = with at least { COUNTED($least, "board", "boards") }
feature-gap-is = whose erased block is `{ $block }`
feature-gap-beside-city = whose gap is beside a city
feature-gap-beside-city-named = whose gap is beside `{ $mark }`
feature-gap-joined = whose gap is joined to { $neighbour }
feature-gap-touched = whose gap touches { $neighbour } that does not open toward it
feature-gap-touched-by-bend = whose gap touches a bend that does not open toward it
neighbour-described = a { $mark ->
    [any] block
    *[other] `{ $mark }`
    }{ $side ->
    [up] {" "}above
    [down] {" "}below
    [left] {" "}on the left
    [right] {" "}on the right
    *[any] {""}
    }
feature-gap-joins-city = whose erased block is joined to a city
feature-gap-beside-stranger = whose gap is beside a block that it does not join
feature-gap-at = whose gap is { $edge }
feature-city-at = with `{ $city }` { $edge }
feature-pipeline-at = with some of the pipeline { $edge }
edge = { $side ->
    [up] in the first row
    [down] in the last row
    [left] in the first column
    [right] in the last column
    [near] in the first row or column
    [far] in the last row or column
    *[any] at the edge of the plan
    }
feature-gap-in-corner = whose gap is in the { $corner ->
    [up-left] top left
    [up-right] top right
    [down-left] bottom left
    *[down-right] bottom right
    } corner
feature-shortcut = in which a wrong block also leads from `M` to `Z`
feature-cities-touch = whose cities touch
feature-flow-starts = whose flow leaves `M` going { $side }
feature-has-cross = that hold a `+`
feature-cross-before-gap = whose flow passes a `+` between `M` and the gap
feature-cross-twice = whose flow passes the same `+` twice between `M` and the gap
feature-steps-to-gap = whose flow takes at least { COUNTED($least, "step", "steps") } from `M` to the gap
feature-reaches-row = whose pipeline reaches row { $least }
feature-reaches-column = whose pipeline reaches column { $least }
feature-reaches-both = whose pipeline has a cell whose row and column are both { $least } or more
feature-blocks = with at least { COUNTED($least, "block", "blocks") }
