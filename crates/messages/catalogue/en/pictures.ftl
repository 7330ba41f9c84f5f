
## Captions

caption = { $subject }, { $verdict }
caption-with-goal = { $subject }, { $goal }: { $verdict }
caption-size = { $rows } x { $columns }
caption-shape = { $shape }
caption-graph = { COUNTED($count, "vertex", "vertices") }
caption-lit-only = { $subject }, lit only
caption-to-on = to all on
caption-to-off = to all off
caption-to-value = to all { $value }
caption-to-same = to all the same
caption-presses = { COUNTED($count, "press", "presses") }
caption-fewest = { $amount }, the fewest
caption-unproven = { $amount }; fewer may do
caption-at-least = { $amount }; at least { GROUPED($bound) } needed
caption-no-solution = no solution
caption-stopped = stopped before an answer
caption-reached = at the goal after { COUNTED($count, "press", "presses") }
caption-wrong = { COUNTED($wrong, "light", "lights") } wrong after { COUNTED($count, "press", "presses") }
caption-dark-press = before press { GROUPED($press) }, which is on a dark light
caption-added = { COUNTED($count, "block", "blocks") } added
caption-to-add = add { COUNTED($count, "block", "blocks") }
caption-complete = complete
caption-faults = { COUNTED($count, "fault", "faults") }
caption-no-repair = no repair exists

## Panels

panel-board = board
panel-goal = goal
panel-switches = switches
panel-plan = plan
picture-layer = layer { $layer }
picture-cropped = (showing { $parts })
picture-rows = rows { GROUPED($first) }-{ GROUPED($last) } of { GROUPED($all) }
picture-columns = columns { GROUPED($first) }-{ GROUPED($last) } of { GROUPED($all) }

## Legends

legend-hole = hole
legend-off = off
legend-on = on
legend-value = a light's value
legend-any = any colour
legend-switch = a switch's number
legend-locked = locked
legend-press = press
legend-presses = press 2 times
legend-turn = press in this order
legend-witness = in the witness
legend-weight = weight 2 in the witness
legend-wrong = not at its goal
legend-dry = no gas
legend-source = flow from M
legend-sink = joined to Z
legend-added = added
legend-forced = added, forced
legend-chosen = added, chosen
legend-undecided = added, perhaps forced
legend-fault = fault

## Refusals

picture-limit = { $limit }; PBM and text hold any size
picture-not-binary = PBM is black and white, so it cannot hold colours or holes; use text, PNG or SVG
picture-io = { $cause }

## Books

book-too-large = too large for a book: a page holds { $side } cells each way, and a graph's edges are drawn for up to { $vertices } vertices
book-answers = Answers
book-lights = Lights Out
book-goal-off = Turn every light off, in as few presses as you can.
book-goal-on = Turn every light on, in as few presses as you can.
book-goal-value = Bring every light to { $value }, in as few presses as you can.
book-goal-same = Make all the lights the same, whichever way, in as few presses as you can.
book-goal-picture = Make the board look like the goal, in as few presses as you can.
book-two-colors = A shaded light is on. A light that changes goes from on to off, or from off to on.
book-colors = Each light shows a number from 0 to { $last }. A light that changes goes up by 1, and from { $last } back to 0.
book-press = Pressing a light changes it, and { $reach }.
book-press-no-self = Pressing a light leaves it as it is, and changes { $reach }.
book-reach-sides = each light that shares a side with it
book-reach-corners = the lights at its four corners
book-reach-king = the eight lights around it
book-reach-knight = each light a knight's move away
book-reach-lines = every other light in its row and its column
book-reach-drawn = the lights around it that the example shows
book-reach-edges = each light that a line joins to it
book-reach-arrows = each light that an arrow leads to from it
book-reach-box = each light that shares a side with it or has the same place one layer up or down
book-reach-cube = the four lights that share a side with it when the six faces are folded into a cube
book-wired = The lights are numbered, and each has a switch of the same number. The table says which lights a switch changes.
book-wired-apart = The lights are numbered. The table says which of them each switch changes.
book-wire = Switch { $switch }: { $lights }
book-wrap-rows = The left edge is joined to the right edge.
book-wrap-columns = The top edge is joined to the bottom edge.
book-holes = A missing cell has no light, and cannot be pressed.
book-amounts = Where the table gives an amount in brackets, the light changes by that amount instead.
book-free = A light with a question mark in the goal may end in any colour.
book-locked = A light with a padlock cannot be pressed, but other presses change it.
book-pencil-dots = The order does not matter, and no light needs two presses. Put a dot on each one that you press.
book-pencil-times = The order does not matter. Write on each light how often you press it.
book-pencil-order = Only a light that is on may be pressed, so the order matters. Number your presses 1, 2, 3 and so on.
book-pencil-switches = The order does not matter. Write down the number of a switch each time that you press it.
book-one-press = One press, at the dot
book-goal = Goal
book-par = Solve it in { COUNTED($count, "press", "presses") }
book-at-most = Solve it in { COUNTED($count, "press", "presses") } or fewer
book-switches = Switches: { $switches }
book-pipes = Pipe repair
book-pipelink = Pipelink
book-join-cities = Draw blocks in empty cells, so that one pipe runs from M to Z. It must pass through every block, and never branch or end in nothing.
book-one-loop = Draw one closed loop. It never branches or ends.
book-fill-all = Every empty cell takes one of the seven blocks.
book-add-so-many = Add as many blocks as the puzzle says, which is the fewest that will do. The other cells stay empty.
book-given-blocks = A block that is printed cannot be changed or added to.
book-crossing = The pipe may cross itself. At a crossing it goes straight on, once each way.
book-blocks = The seven blocks
book-add = Add { COUNTED($count, "block", "blocks") }
book-fill = Fill every cell
caption-filled = filled with { COUNTED($count, "block", "blocks") }
caption-to-fill = fill every cell
caption-no-filling = no filling exists
