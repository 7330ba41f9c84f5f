## Rules

colors-range = { OPTION("colors") } takes 2 to 256, not { $colors }
nothing-changes = the pattern holds only its centre, so with { OPTION("no-self") } a press would change nothing
light-value = the light at { $at } is { $value }, which needs { OPTION("colors") } { $colors } or more
target-value = the target's light at { $at } is { $value }, which needs { OPTION("colors") } of { $colors } or more
target-size = the board is { $board } but the { OPTION("target") } is { $target }
target-hole = the board and the { OPTION("target") } disagree about the hole at { $at }
wiring-clash = a wiring or a Flip game ID already says what each switch changes: leave out { OPTION($option) }
graph-clash = a graph already says which lights are neighbours: leave out { OPTION($option) }
no-switches = the wiring has no switches
wired-twice = switch { $switch } of the wiring lists light { $light } twice
no-such-light = switch { $switch } of the wiring lists light { $light }, but the board has { $lights } lights
wiring-counts-holes = the wiring has a switch for every cell, but a hole has no switch and no number: leave the holes out of the { OPTION("wiring") }, or out of the board
matrix-ragged = row { $row } of the matrix has { COUNTED($length, "entry", "entries") }, but row 1 has { $first }
matrix-size = the matrix has { COUNTED($rows, "row", "rows") }, but the board has { COUNTED($lights, "light", "lights") }: it needs a row for each light, and a column for each switch
names-need-wiring = only the switches of a { OPTION("wiring") } or a { OPTION("matrix") } can have names
name-count = there { $names ->
        [1] is 1 name
       *[other] are { GROUPED($names) } names
    } for { COUNTED($switches, "switch", "switches") }
name-twice = two switches are both called { $name }
board-size = the board is { $board }, but the game is for boards of { $game }
board-holes = the board does not have the same holes as the game
light-in-hole = { $at } is a hole, so it must be 0
lit-only-free = { OPTION("lit-only") } needs a goal for every light, since each light's colour decides whether it may be pressed
lit-only-many = with { OPTION("lit-only") } an answer is a sequence and not a grid of presses, so solve the boards one at a time
graph-board-size = the graph has { COUNTED($vertices, "vertex", "vertices") }, but the board has { COUNTED($lights, "light", "lights") }: give one mark for each vertex
graph-board-rows = a board for a graph is one row, without holes
locked-size = the board is { $board } but the { OPTION("locked") } cells are { $locked }
needs-own-switches = { OPTION($option) } needs each light to have a switch of its own, which this wiring does not give
lit-only-colors = { OPTION("lit-only") } is for two colours: with more, no light is simply lit
lit-only-all = with { OPTION("lit-only") }, the same presses come in very many orders, so { OPTION("all") } does not list them
lit-only-unique = with { OPTION("lit-only") }, the same presses come in many orders, so { OPTION("unique") } has no meaning
lit-only-analysis = { OPTION("lit-only") } is analysed only where every press changes its own light and its neighbours, none is locked, and the goal is all off
lit-only-needs-order = with { OPTION("lit-only") } the order matters: give the presses in order, as `sequence` does

## Graphs

shape-unknown = a shape is ring:N, hex:N, triangle:N, honeycomb:RxC, box:AxBxC or cube:N, with sides of 1 or more
graph-empty = the graph has no vertices
graph-no-such-vertex = there is no vertex { $vertex } in a graph of { COUNTED($vertices, "vertex", "vertices") }
graph-loop = vertex { $vertex } is joined to itself; a press changes its own light unless { OPTION("no-self") } is given
graph-name-count = { COUNTED($names, "name", "names") } for { COUNTED($vertices, "vertex", "vertices") }

## Presses and searches

presses-size = the presses are { $presses } but the switches are { $switches }
press-on-hole = there is a press at { $at }, which is a hole
press-on-locked = there is a press at { $at }, which is locked
memory = too large for these rules: the work needs { $needed } MB or more, and the limit is { $allowed } MB of memory ({ OPTION("memory-limit") })

## Patterns

pattern-unknown = a pattern is plus, x, king, knight, lines, or a drawing such as 010/111/010
pattern-ragged = row { $row } of the drawing is not as long as row 1
pattern-no-centre = a drawing is centred on the switch, so it needs an odd number of rows and of columns
pattern-blank = the drawing has no 1, so a press would change nothing

## Making levels

no-such-board = No such board exists: no board of this size needs more than { COUNTED($most, "press", "presses") } under these rules.
boards-of-count = { COUNTED($total, "different board", "different boards") } can be solved in exactly { COUNTED($presses, "press", "presses") }
boards-of-game = this game has { COUNTED($total, "different board", "different boards") } to solve
too-few-levels = There are not enough levels: just { $boards }. Ask for no more than { GROUPED($fit) } of them, or let levels repeat.
too-few-unique = There are not enough levels: { $boards }, but only { GROUPED($fit) } of them meet { OPTION("unique") }. Ask for no more than { GROUPED($fit) } of them, or leave that option out.
none-drawn = { GROUPED($draws) } boards in a row were drawn, and none met { OPTION($option) }. Leave that option out, or ask for another number of presses or fewer levels.
none-so-hard = No board was found that needs { COUNTED($presses, "press", "presses") }. A smaller number may fit.
none-unique = There is no such level: { $boards }, but each has several shortest solutions. Leave out { OPTION("unique") }{ $most ->
        [0] {""}
       *[other] , or ask for at most { COUNTED($most, "press", "presses") }
    }.

## Learning the switches

observed-too-few = to learn a switch, give the board before a press and the board after it, titled with the switch's name
observed-clash = the switches are learnt from the boards, so leave out { OPTION("wiring") }, { OPTION("matrix") } and { OPTION("graph") }
observed-board = board { $number }: { $what }
observed-untitled = board { $number } has no title, so it is not known which switch was pressed to reach it
observed-twice = the switch { $name } did one thing to reach board { $earlier }, and another to reach board { $later }
observed-twice-hint = look for a slip in those boards and the ones just before them, and see that { OPTION("colors") } is right
observed-untried = The switches that were seen cannot solve this board. A switch may not have been tried yet: press one more in the game, and add the board that it leaves.

## Calls

answer-of-another-game = this answer belongs to another board or other rules
no-such-switch = press { $step }{ $named ->
        [true] , { $name },
       *[false] {""}
    } is on no switch of this game
many-length = { GROUPED($values) } values do not make a whole number of boards of { COUNTED($cells, "cell", "cells") }
many-board = the board at index { $index }: { $what }
any-and-all = { OPTION("all") } lists the shortest solutions, so it does not go with { OPTION("any") }
presses-malformed = give a number of presses, such as 7, or a range, such as 3..12
presses-fall = the levels rise, so write the smaller number first: { $last }..{ $first }
level-alone = { OPTION("level") } makes one board to play; for a pack with proven counts, give { OPTION("presses") }
nothing-to-scramble = under these rules every board that can be solved is solved already
