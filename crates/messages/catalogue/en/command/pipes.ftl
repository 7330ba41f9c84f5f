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
