## Plans

side-up = up
side-right = right
side-down = down
side-left = left
plan-cell-count = a { $size } plan has { $cells } cells, not { $found }
plan-repeated-city = { $second }: a second { $city }; the first is at { $first }
plan-occupied = { $at } is not empty
not-a-repair = the blocks are not a repair of this plan
plan-too-small = a { $size } plan is too small: two cities and a block need 1x3, 3x1 or 2x2
too-many-erased = cannot erase { $erase } blocks from a plan that has at most { $blocks }; lower { OPTION("erase") }, or try another size or seed

## Faults

fault-into-nothing = the block opens { $side } into an empty cell
fault-off-edge = the block opens { $side } off the edge of the plan
fault-against-closed-side = the block opens { $side } against a closed side
fault-city-unjoined = { $city } is joined to no block
fault-city-joined-to-several = { $city } is joined to { $count } blocks, but must join one
fault-ring = the block is part of a ring that gas never enters
fault-city-walled-in = { $city } is joined to no block and has no room for one
fault-no-block-fits = no block fits this gap: a pipe that enters has no way out
fault-unpaired-end = an odd number of pipes and cities lead into this closed area, so one is left over
fault-cut-off = no empty cells lead from here to the other city's pipe
fault-bypassed = a pipe ends here that gas cannot reach: M is already joined to Z
fault-forced-ring = filling this gap closes a ring that gas never enters
fault-conflict = the flow cannot pass here and through every other place named, however the gaps are filled
no-loop = no closed loop passes through every cell of a { $size } plan; try another size
fault-unfilled = the cell is empty, but must hold a block
fault-short-loop = the block is part of a loop that leaves other pipes or cells out
fault-dead-end = once the forced blocks are placed, nothing fits this cell
fault-forced-short-circuit = the forced blocks close the pipe here, and leave other pipes or cells out
fault-unfillable = every way of filling this cell and the other undecided ones fails

## Levels

pipes-easy = easy
pipes-medium = medium
pipes-hard = hard
pipes-unknown-level = the levels are easy, medium and hard

## Steps of reasoning

place-above = above
place-right = on the right
place-below = below
place-left = on the left
closing-loop = close the loop too early
closing-flow = close a ring, or join M to Z too early
so-opens = So it opens { $sides }.
so-shut = So it is shut { $sides }.
step-fits = At { $at }, pipe enters { $open }, and it is shut { $shut }: place { $block }.
step-entered = At { $at }, pipe enters { $open }, so it crosses: place { $block }.
step-must-fill = At { $at }, the cell is shut { $shut }, and may not stay empty: place { $block }.
step-empty = At { $at }, the cell is shut { $shut }, so it stays empty.
step-city-way = At { $at }, the only way out of { $city } is { $sides }.
step-city-joined = At { $at }, { $city } is joined { $sides }, so its other sides are shut.
step-ring = At { $at }, a pipe { $sides } would { $closing }, so that side is shut.
step-crossing = At { $at }, a corner would { $closing }, so the two pipes cross.
step-parity = At { $at }, the side { $sides } is the only way out of the cells { $cells }, which hold { COUNTED($ends, "loose end", "loose ends") }. Ends pair up.
suppose-opens = Suppose that { $at } opens { $sides }.
suppose-shut = Suppose that { $at } is shut { $sides }.
case-chain = Then { $links }.
link-block = { $at } is { $block }
link-empty = { $at } is empty
link-city = { $at } is joined { $sides }
link-ring = { $at } is shut { $sides } against a ring
link-crossing = { $at } crosses against a ring
case-no-block = That leaves nothing that fits { $at }.
case-closes = At { $at }, that would { $closing }.
step-complete = At { $at }, the finished pipe passes, and no other is left: place { $block }.
step-chosen = At { $at }, there is a choice, and this answer takes { $block }.
step-deep-case = At { $at }, only cases within cases show that nothing else works: place { $block }.
step-fewest = At { $at }, the search shows that every smallest repair has { $block }.
step-search = No rule decides { $at }; the answer that the search found has { $block }.

## Requests

cell-outside = a { $size } plan has no cell at row { $row }, column { $column }
not-a-block = '{ $mark }' is not a block; the blocks are | - + 1 2 3 4
plan-unknown-mark = { $at }: { $what }
plan-uneven-row = row { $row } has { COUNTED($found, "cell", "cells") }, but the first has { $width }
erase-malformed = write a number of blocks, such as 7, or a rising range, such as 3..12
erase-falls = { OPTION("erase") } must rise, but { $first } is more than { $last }
cities-need-fill = { OPTION("cities") } applies only to a plan to fill; add { OPTION("fill") }
no-full-flow = no flow was found that passes through every cell of a { $size } plan; try another size
no-repair-to-write = there is no repair to write
no-address = only a Pipelink, which has no cities, has an address at puzz.link

## Addresses at puzz.link

address-of-another-puzzle = this is not the address of a Pipelink, which has pipelink/ after the question mark
address-without-size = the address needs its columns and rows here, as in pipelink/10/8/
address-question-mark = this dot stands for a question mark, a clue that is still to be filled in
address-unknown-letter = the cells of a Pipelink's address are the letters a to z
address-too-long = the address has more cells than its size, { $size }
address-cut-off = the address ends after { COUNTED($found, "cell", "cells") } of a { $size } plan; copy all of it

## Explanations

pipes-rule-repair = A plan is complete when one flow leaves M, passes through every strand of every block, and ends at Z.
pipes-rule-fill = Every empty cell takes a block, so that one flow leaves M, passes through every strand, and ends at Z.
pipes-rule-loop = Every empty cell takes a block, so that one closed loop passes through every strand.
pipes-rule-crossing = A crossing is two separate straight strands. A side of a cell is shut if it is on the edge, or if no pipe can cross it.
pipes-title-journeys = Follow the pipe from each city
pipes-title-cells = Single cells
pipes-title-rings = Rings and parity
pipes-title-case = Try a case
pipes-title-search = Where the rules end
pipes-title-whole = Follow the whole pipe
pipes-title-fewest = Why no smaller repair exists
pipes-title-unproven = What is and is not proven
pipes-title-forced = Which blocks are forced
pipes-title-impossible = Why no repair exists
journey = From { $city }, at { $at }, the pipe goes { $route }. After { COUNTED($strands, "strand", "strands") }, it { $ending }.
journey-run = { $side } { $length }
journey-so-on = and so on
journey-unjoined = No block opens towards { $city }, at { $at }, so a block must be added beside it.
journey-city = reaches { $city }
journey-gap = stops at the empty cell in { $at }
journey-closed = stops against a closed side of the block in { $at }
journey-edge = runs off the edge of the plan from { $at }
pipes-already-complete = The plan is already complete.
pipes-stopped = The search stopped before it found either a repair or a proof that there is none.
pipes-at-least = It is proven that any repair adds at least { COUNTED($count, "block", "blocks") }.
pipes-unexplained = The plan is too large, or the time too short, to reason through { COUNTED($count, "block", "blocks") } of the answer.
pipes-whole = The pipe now passes { COUNTED($strands, "strand", "strands") }, which is all of them.
pipes-all-deduced = Every step was forced, so there is no other completion, of any length. The level is { $level }.
pipes-no-rival = No other repair of this size exists.
pipes-forced = Forced: { COUNTED($count, "block", "blocks") }, in every repair of this size.
pipes-chosen = Chosen: { COUNTED($count, "block", "blocks") }, which some other repair of this size does without.
pipes-undecided = Undecided: { COUNTED($count, "block", "blocks") }, since the search stopped before it could tell.
pipes-demanded = Blocks open into { COUNTED($count, "empty cell", "empty cells") }, which every repair must fill.
pipes-no-other-cell = This repair fills no other.
pipes-proven = Joining everything into one flow takes { COUNTED($count, "block", "blocks") } in all: the search proved that no way of adding { GROUPED($fewer) } or fewer completes the plan.
pipes-unproven = This repair adds { COUNTED($count, "block", "blocks") }, but the search stopped early, so a smaller one may exist.
pipes-bracketed = ({ $at })
pipes-conflict = The search proved that, however the empty cells are filled, one flow cannot pass through all of these places: { $places }.
pipes-incurable = A repair only fills empty cells, and that cannot cure what is wrong here:
pipes-fault-at = At { $fault }.
pipes-more-faults = And { COUNTED($count, "more fault", "more faults") }.
