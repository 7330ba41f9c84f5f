## The command's help. `src/arguments/help.rs` says how an entry is found.

section-usage = Usage
section-commands = Commands
section-arguments = Arguments
section-options = Options
section-input = Input
section-output = Output
section-rules = Rules
section-search = Search
section-examples = Examples

help = An exact solver for Lights Out and pipe repair puzzles
help-notes =
    Exit status:
      0  solved, valid or accepted
      1  the answer is no: unsolvable, invalid, or a counterexample was found
      2  bad input or usage, a limit exceeded, or an I/O error
      3  stopped before a proof

## Shared options

help-help = Print help
help-version = Print the version
help-lang = The language of messages, explanations and books, en or ko [default: from the locale]
help-json = Print the answer as JSON
help-show = Draw a picture after the answer, as on a terminal
help-time-limit = End each search after this long, with its best answer [default: 10]
help-threads = Search with this many threads [default: one for each core]
help-memory-limit = The megabytes that a search's tables may take
help-size = The size of a grid whose cells come as one list, row or column
help-key = The key that holds the board, title, par, size or a rule in another program's file; an empty PATH ignores NAME
help-header = Whether a first line that could be either is a header
help-encoding = The encoding of text that is not UTF-8, such as windows-1252 or cp949

## The commands

help-lights = Switch every light off in the fewest presses
help-pipes = Restore the erased blocks of a gas pipeline
help-judge = Test a program against judge problems, offline
help-completions = Print a script that completes gridmend's commands in a shell
help-completions-shell = The shell that will load the script
help-manual = Print the manual page

## gridmend lights

help-lights-wrap = Join the edges into a torus, or only the ends of the rows or of the columns
help-lights-pattern = What a press changes: plus, x, king, knight, lines, or a drawing such as 010/111/010
help-lights-no-self = A press leaves its own light alone
help-lights-colors = Lights hold 0 to K-1, and a press adds 1 modulo K (2 to 256) [default: 2]
help-lights-target = Reach this board, all on, or any one colour, instead of all off; a light marked ? may end in any colour
help-lights-wiring = A line for each switch with its lights, numbered from 1 in reading order, as in "lever: 1 3*2"
help-lights-matrix = What a press adds to each light, with a row for each light and a column for each switch
help-lights-graph = Play on ring:N, hex:N, triangle:N, honeycomb:RxC, box:AxBxC, cube:N, or an edge list, graph6 or DIMACS file
help-lights-directed = An edge A B of the graph means that pressing A changes B, and not the other way
help-lights-locked = A board whose lit cells mark the lights that have no switch
help-lights-lit-only = Only a lit light may be pressed, so the order matters
help-lights-on = The marks that stand for a lit light, if they are not the usual ones
help-lights-states = The names of the colours in order, such as off,red,green; sets the number of colours
help-lights-lit = A board is the list of the numbers of its lit cells, in reading order; needs a size
help-lights-from = The number of the first light in lists that do not show it
help-lights-rxc = Rows x columns, such as 5x5; a graph or a matrix needs none
help-lights-shape = Take the size and the holes from this board, and any rules that come with it
help-lights-observed = The --shape is a pack of boards seen in turn, which gives the switches
help-lights-solve = Print the fewest presses that solve a board, or -1 if none do
help-lights-solve-file = The board, or with --each any number of packs [default: standard input]
help-lights-solve-all-on = Solve a board with every light on, instead of reading one; a graph needs no size
help-lights-solve-any = Report some solution, without searching for a shorter one
help-lights-solve-all = Count the shortest solutions, and list them with a blank line before each
help-lights-solve-most = With --all, list no more solutions than this
help-lights-solve-each = Solve every level of a pack or a level file, or every graph of a graph6 file, a line for each
help-lights-solve-observed = Learn the switches from boards seen in turn, each after the first titled with the switch that was pressed, and solve the last
help-lights-solve-explain = Teach the method on this board
help-lights-solve-output = Write the presses (.txt, .pbm), a picture (.png, .svg), or the game as a level file (.json)
help-lights-solve-checkpoint = Save the search in this file now and then, and go on from it if it exists
help-lights-verify = Check that some presses solve a board
help-lights-verify-board = The board, or - for standard input
help-lights-verify-presses = How often each switch is pressed, or with --lit-only the presses in order; or - for standard input
help-lights-verify-all-on = Play on a board with every light on, instead of reading one; a graph needs no size
help-lights-verify-observed = BOARD is a pack of boards seen in turn, which gives the switches; play on the last
help-lights-verify-output = Write the board that the presses leave (.txt, .pbm, .png, .svg)
help-lights-generate = Make solvable boards
help-lights-generate-presses = Make boards whose proven fewest presses are exactly K, or distinct ones that rise from A to B
help-lights-generate-unique = Exactly one solution has the fewest presses
help-lights-generate-distinct = No two levels are equal, also after turning or mirroring
help-lights-generate-count = Make a pack of N levels, which `lights solve --each` reads
help-lights-generate-seed = The same seed gives the same boards [default: a fresh one, noted on standard error]
help-lights-generate-output = Write there instead: the boards (.txt, .pbm), a level file (.json) or a book (.html); or a picture as well (.png, .svg)
help-lights-analyze = Tell what is true of all the boards of one size
help-lights-analyze-show = Also give a hardest board, and the press patterns that change nothing
help-lights-read = Print the board that a screenshot shows
help-lights-read-picture = A PNG, JPEG or WebP screenshot, or - for standard input
help-lights-read-size = The board's rows and columns
help-lights-read-crop = The pixels that the board fills: left, top, width and height
help-lights-read-colors = The number of colours in the game [default: as many as the picture shows]
help-lights-read-invert = Take the darker colour as lit, or reverse the order of more colours
help-lights-read-output = Draw what was read over the picture (.png)

## gridmend judge

help-judge-problem = The problem, or its bare number; `gridmend judge list` describes them
help-judge-wide = For boj-2931, admit every plan that has exactly one one-block repair, such as M.Z
help-judge-file = The input; none or `-` is standard input
help-judge-list = List the problems, in the order in which to learn them
help-judge-show = Print a problem's statement, with its limits and a sample
help-judge-editorial = Explain how to solve a problem, a step at a time
help-judge-editorial-step = Print only this step. Step 1 gives away no more than a hint
help-judge-solution = Print a short model solution with comments
help-judge-solution-language = The programming language. Only 14939 and 2931 have Java and JavaScript
help-judge-solve = Print exactly what the judge expects for an input
help-judge-solve-json = Print a JSON object that holds the output as text
help-judge-solve-explain = Show how to find the answer by hand
help-judge-validate = Check an input's format, limits and promises
help-judge-generate = Print a legal input
help-judge-generate-seed = The same seed gives the same input on every platform
help-judge-generate-json = Print a JSON object with the seed, the input and the expected output
help-judge-stress = Judge a program: find a small input that it fails on, and say why
help-judge-stress-notes = The program reads a case on standard input and prints its answer. It runs with your rights, and not in a sandbox. A source file is held to the problem's own limits, and a command to 10 s and 1024 MB.
help-judge-stress-source = The solution, in C, C++, Java, Kotlin, Rust, Go, Python or JavaScript
help-judge-stress-command = Instead of a source file: a program and its arguments. No shell is used
help-judge-stress-sanitize = Make a C or C++ program stop at a bad index, and name the line
help-judge-stress-languages = Changes to the table that `gridmend judge languages` prints
help-judge-stress-case = Run only this input, such as a saved failure. May be given several times
help-judge-stress-cases = How many inputs to try [default: 200]
help-judge-stress-seed = The same seed gives the same inputs
help-judge-stress-time-limit = Seconds for each run, or `none`: on the processor for a source file, else on the clock
help-judge-stress-memory-limit = Megabytes of memory in use for each run, children included
help-judge-stress-shrink-time = Seconds for shrinking a failure, or `none` [default: 30]
help-judge-stress-threads = How many runs go on at once [default: one for each core, up to 8]
help-judge-stress-save = Save a failing case in this folder, and try the cases saved there first
help-judge-stress-show = Draw a failing case even when the output is not a terminal
help-judge-stress-explain = Show how to solve a failing case by hand
help-judge-languages = Print the table that says how source files are compiled and run
help-judge-languages-notes = Save the table, change what you need, and name the file in GRIDMEND_LANGUAGES or with `stress --languages`.
help-judge-export = Write a test set or a problem package for other judging tools
help-judge-export-dir = The folder to write to. It is made if need be, and no file in it is overwritten
help-judge-export-format = A test set for online-judge-tools, or a problem package in the legacy ICPC format
help-judge-export-cases = How many cases to write; the edge cases come first
help-judge-export-seed = The same seed gives the same files

## gridmend pipes

help-pipes-file = The plan, or a Pipelink's address at puzz.link [default: standard input]
help-pipes-fill = Every empty cell takes a block; a plan without cities must become one closed loop
help-pipes-solve = Print the fewest blocks that complete a plan, one ROW COLUMN BLOCK a line
help-pipes-solve-each = Solve every plan of a pack or a level file, and print its fewest blocks, a line for each
help-pipes-solve-all = List every repair of the fewest size, with a blank line between them
help-pipes-solve-most = With --all, list no more repairs than this
help-pipes-solve-explain = Teach the method on this plan
help-pipes-solve-output = Write the completed plan (.txt) or a picture (.pbm, .png, .svg)
help-pipes-check = List every fault of a plan, with its place
help-pipes-check-output = Write the faults (.txt) or a picture (.pbm, .png, .svg)
help-pipes-generate = Make plans to repair, or Pipelinks
help-pipes-generate-rxc = Rows x columns, such as 10x10
help-pipes-generate-erase = Erase this many blocks, or from A to B over a pack [default: 1; with --count, --fill or --level, as many as possible]
help-pipes-generate-unique = Prove that the erased blocks are the only smallest repair; with --count, the only repair of any size
help-pipes-generate-fill = Make Pipelinks: one closed loop through every cell, with exactly one completion
help-pipes-generate-cities = With --fill, run the pipe from M to Z and not in a loop
help-pipes-generate-level = The reasoning that a person needs: single cells, rings and parity, or trying a case
help-pipes-generate-count = Make a rising pack of N distinct puzzles, which `pipes solve --each` reads
help-pipes-generate-seed = The same seed gives the same plans [default: a fresh one, noted on standard error]
help-pipes-generate-output = Write there instead: the plans (.txt), a level file (.json) or a book (.html); or a picture as well (.pbm, .png, .svg)
