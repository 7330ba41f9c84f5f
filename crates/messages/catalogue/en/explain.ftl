
## Phrases

explain-lit = lit
explain-dark = dark
explain-wrong = wrong
explain-of-value = at { $value }
explain-vertex = light { $name }
explain-switch-at = the switch at { $at }
explain-switch = switch { $number }
explain-light-at = the light at { $at }
explain-term = { $amount ->
        [1] { $switch }
       *[other] { $switch } (which counts { $amount } times)
    }
explain-nothing = nothing
explain-the-same = the same
explain-group = { $units } { $items }
explain-long-group = { GROUPED($count) } { $units }, starting with { $items }
explain-press = Press { $what }.
explain-in-row = In row { $row }, press { $what }.
explain-more-rows = And so on for { COUNTED($count, "more row", "more rows") }.
explain-at-first = at first

## Openings

explain-at-goal = The board is at its goal already, so it needs no press.
explain-stopped = The search stopped before it found either a solution or a proof that there is none, so nothing is known about this board yet. More time may settle it.
explain-any-order = The order of presses does not matter, and a second press of a switch undoes the first, so a solution is just a set of switches.
explain-any-order-colors = The order of presses does not matter, and { $colors } presses of a switch change nothing, so a solution presses each switch 0 to { $last } times.
explain-order-matters = Only a lit light may be pressed, so the order of presses matters.
explain-locked = A locked light has no switch of its own.
explain-free-lights = A light that may end in any colour sets no condition, so it is left out below.
explain-same = Any one colour will do as the goal, so each colour is solved as a game of its own. This answer leaves every light { $color }, and the steps below are for that goal.
explain-same-fewest = Every other colour was tried as the goal too, and none can be reached in fewer presses.

## Chasing

explain-single-row-title = Settle the switches of the only row
explain-single-row = There is no row below to chase the lights into. Each light depends on its own switch and those beside it, so once two neighbouring switches are settled, a light that is still { $state } forces the next one. Trying each choice for the start, and keeping one that also finishes the end, gives these presses:
explain-by-polynomials = On a plain board they come down to one division of polynomials, so no first row is ever tried at random.
explain-by-elimination = Elimination solves them.
explain-empty-first-row = Try pressing nothing in the first row. On this board that chase finishes the last row too, so the first row can stay empty.
explain-leaves-nothing = A chase with no press in the first row leaves nothing in the last row. Other first rows do so too, and this answer uses one of them:
explain-leaves = A chase with no press in the first row leaves these lights { $state } in the last row:
explain-leaves-colors = A chase with no press in the first row leaves the last row this far past its goal:
explain-left-over = left over
explain-effects = Each press in the first row, chased down, has a fixed effect on the last row, whatever else is pressed:
explain-column = column { $column }
explain-chase-title = Chase the lights down
explain-row-finished = Row { $upper } is finished, so in row { $lower } press { $what }.
explain-row-left = Row { $upper } is still { $state } in { $left }, so in row { $lower } press { $what }.
explain-below-holes = Below the holes, step 1 adds { $what }.
explain-after-row = after row { $row }
explain-last-row = The presses in the last row finish that row too, as step 1 arranged, so the board is solved.

## Equations

explain-equations-title = Write one equation for each light
explain-equations = Under these rules the lights cannot simply be chased down the board. But each light says something about the switches that change it: { $demand }. That makes { COUNTED($count, "equation", "equations") }.
explain-demand = an odd number must be pressed if the light is { $state }, and an even number if not
explain-demand-colors = the presses must add up to its goal less its value, modulo { $colors }
explain-demand-amounts = each press adds its switch's amount, and together they must add the light's goal less its value, modulo { $colors }
explain-equation-example = For example, { $light } is changed by pressing { $switches }, so those presses must total { $total }.
explain-remainder = { $remainder } modulo { $colors }
explain-elimination-title = Solve them by elimination
explain-elimination = Adding a multiple of one equation to another removes a switch from it, as in school algebra. Repeating that until each switch is settled or free gives these presses:

## Lit lights only

explain-ordinary-title = Start from the ordinary game
explain-ordinary = The board that a sequence leaves depends only on which switches it presses an odd number of times. Those switches solve the ordinary game, in which any light may be pressed. Here they number { GROUPED($count) }.
explain-no-detour = They can be put in an order in which each is lit when its turn comes, so no other press is needed.
explain-detours = The sequence also has { COUNTED($pairs, "pair", "pairs") } of presses that cancel out. Such a detour changes which lights are lit in between, and so which may be pressed.
explain-sequence-title = Press each light while it is lit
explain-turn = Press { $turn }: { $at }.
explain-more-presses = And so on for { COUNTED($count, "more press", "more presses") }.
explain-after-press = after press { $turn }
explain-sequence-fewest = No sequence is shorter than the fewest presses of the ordinary game. The search ruled out any that meets that bound and takes less than { COUNTED($count, "press", "presses") }.
explain-no-order = This board could be solved if any light might be pressed, but no order of lit lights does it.
explain-reachable-title = Try every allowed press
explain-reachable = A complete search of the allowed presses met { COUNTED($boards, "board", "boards") }, and found no way from this one to the goal.

## The fewest

explain-fewest-title = Why no shorter answer exists
explain-unproven-title = What is and is not proven
explain-only-one = Two different solutions would differ by a pattern of presses that changes nothing, and this board has no such pattern. So this solution, with { COUNTED($count, "press", "presses") }, is the only one.
explain-all-counts = They take { $counts } presses, so the fewest is { $count }.
explain-searched = The search accounted for every one of them, by counting its presses or by a lower bound on a whole group, and none takes less than { COUNTED($count, "press", "presses") }.
explain-unproven = This one reaches the goal with { COUNTED($count, "press", "presses") }, but not all the others were ruled out, so a shorter one may exist. What is proven is that every solution takes at least { GROUPED($bound) }.

## Witnesses

explain-even-in-any-order = That holds even if dark lights may be pressed too.
explain-invariant-title = Find what no press can change
explain-invariant = Every press changes an even number of marked lights. So the number of marked lights that are { $state } stays odd if it is odd, and even if it is even.
explain-invariant-colors = Multiply each light by its weight, and add them up. The weights of the lights that a press changes always total a multiple of { $colors }, so no press changes the sum modulo { $colors }.
explain-invariant-amounts = Multiply each light by its weight, and add them up. What a press adds to the lights, weighed in the same way, always totals a multiple of { $colors }, so no press changes the sum modulo { $colors }.
explain-example-amounts = For example, { $switch } adds { $total } to the sum.
explain-out-of-reach = In fact, no switch reaches a light of the witness at all.
explain-example = For example, { $switch } changes { $count } of them.
explain-example-colors = For example, { $switch } changes lights that weigh { $weights }, which total { $total }.
explain-compare-title = Compare the board with the goal
explain-odd = An odd number of marked lights are { $state } now, and at the goal none is.
explain-odd-count = The witness has { COUNTED($lights, "light", "lights") }, and the number that are { $state } is { GROUPED($odd) }, which is odd. At the goal it is 0, which is even.
explain-sums-differ = Modulo { $colors }, the board's sum is not the goal's.
explain-sums = Modulo { $colors }, the sum is { $now } on this board and { $wanted } at the goal.
explain-never = So no presses, however many, lead from this board to the goal.

## Wordings that vary

explain-units = { $unit ->
        [column] column
        [switch] switch
       *[vertex] light
    }{ $count ->
        [1] {""}
       *[other] { $unit ->
            [switch] es
           *[other] s
        }
    }
explain-item = { $times ->
        [1] { $name }
        [2] { $name } (twice)
       *[other] { $name } ({ $times } times)
    }
explain-parity = { $remainder ->
        [0] an even number
       *[other] an odd number
    }
explain-chasing = Work from the top. Once a row has been pressed, a light in it that is still { $state } can be changed only by the switch just below, so that switch must be { $colors ->
        [2] pressed
       *[other] pressed, as often as that light needs
    }. This is called chasing the lights.
explain-free = { $holes ->
        [true] Only the first row and the switches just below holes are free to choose.
       *[false] Only the first row is free to choose.
    }
explain-first-row-title = { $holes ->
        [true] Find the first row and the presses below holes
       *[false] Find the first row
    }
explain-free-presses = A chase finishes every light but those { $holes ->
        [true] in the last row and just above holes
       *[false] in the last row
    }. Each free press has a fixed effect on those lights, whatever else is pressed, so each of them gives one equation in the free presses.
explain-chosen = { $times ->
        [1] press
       *[other] press { $times } times
    }
explain-cancel = The chosen lines cancel what is left over: { $colors ->
        [2] together with it, they have an even number of ● in every column.
       *[other] each counted once for each press, and added to it, they make a multiple of { $colors } in every column.
    }
explain-patterns = Some patterns of presses change nothing, and adding one to a solution gives another solution. Every solution arises so. This board has { COUNTED($nullity, "independent pattern", "independent patterns") }, which makes { $at_most ->
        [true] at most { $number }
       *[false] { $number }
    } solutions in all.
explain-witness = This board cannot be solved, and { $colors ->
        [2] a set of marked lights
       *[other] a weight for each light
    }, the witness, proves it.
explain-any-color = { $colors ->
        [2] An even number of lights are marked, so the count is even in the other colour too.
       *[other] All the weights total a multiple of { $colors }, so that goes for a goal of any one colour.
    }
