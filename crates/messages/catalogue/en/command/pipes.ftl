## What `gridmend pipes` says

plan-is-complete = The plan is complete.
plan-is-impossible = The plan cannot be completed:
plan-reason = { "  " }{ $reason }
faults-unlisted = and { $count } more
repair-not-found = No repair was found, and the proven lower bound is { COUNTED($bound, "block", "blocks") }.
repair-unproven = The best repair found has { COUNTED($blocks, "block", "blocks") }, and the proven lower bound is { GROUPED($bound) }.
repairs-listed = Listed { COUNTED($count, "repair", "repairs") } of { COUNTED($blocks, "block", "blocks") }{ $rest ->
        [none] ; there is no other.
        [more] ; there are more, so raise { OPTION("most") } to see them.
       *[unknown] , and there may be more.
    }
completion-level = It has exactly one completion, and its level is { $level }.
completion-unique = It has exactly one completion.
completion-several = This is one of several completions; { OPTION("all") } lists them.
completion-unknown = It is not known whether there is another completion.
plan-of-level-not-found = No such puzzle was found; another size or level makes one likelier.
unique-plan-not-found = No plan with a unique repair was found; a smaller { OPTION("erase") } makes one likelier.
plan-not-ready = The plan is not ready.
plans-too-few = Only { $found } of the { $count } puzzles were found.
plan-address = to play it, open { $address }

## Help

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
help-pipes-generate-size = Rows x columns, such as 10x10
help-pipes-generate-erase = Erase this many blocks, or from A to B over a pack [default: 1; with --count, --fill or --level, as many as possible]
help-pipes-generate-unique = Prove that the erased blocks are the only smallest repair; with --count, the only repair of any size
help-pipes-generate-fill = Make Pipelinks: one closed loop through every cell, with exactly one completion
help-pipes-generate-cities = With --fill, run the pipe from M to Z and not in a loop
help-pipes-generate-level = The reasoning that a person needs: single cells, rings and parity, or trying a case
help-pipes-generate-count = Make a rising pack of N distinct puzzles, which `pipes solve --each` reads
help-pipes-generate-seed = The same seed gives the same plans [default: a fresh one, noted on standard error]
help-pipes-generate-output = Write there instead: the plans (.txt), a level file (.json) or a book (.html); or a picture as well (.pbm, .png, .svg)
