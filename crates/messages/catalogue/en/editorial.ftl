## The lessons of the judge's editorials. The first paragraph of each is its title.

lesson-order = A hint

    Press two switches, and then imagine pressing them in the other order. What is different? What happens if you press one switch twice?

    Once you have both answers, count how many different things there really are to try.
lesson-set = A solution is a set of switches

    A light ends up changed exactly when it is toggled an odd number of times. That number does not depend on the order of the presses, so the order does not matter.

    Two presses of one switch toggle the same lights twice, and cancel. A shortest solution therefore presses each switch once or not at all. You are looking for a set of switches, and not for a sequence.
lesson-every-set = Try every set

    Nine switches have 2^9 = 512 sets, which is few enough to try them all. Count from 0 to 511, and let bit `k` of the number say whether switch `k` is pressed. Apply the set to a dark board, and see what it makes.

    On a 3 x 3 board the 512 sets make 512 different boards. So every board can be made, by exactly one set, and the answer is the size of that set. The same presses switch that board off again, which is how the worked example shows them.
lesson-every-set-cost = The cost

    One set takes at most nine presses, so all of them take under 5,000. You can afford that for each of the 50 boards, or fill one table from board to count before you read any.

    A breadth-first search over the 512 boards works too. Neither method survives growth: a 10 x 10 board has 2^100 sets. The next problems show how to avoid trying them.
lesson-first-switch = The first switch decides the rest

    Bulb 1 is changed only by switches 1 and 2. Suppose that you have decided about switch 1. If bulb 1 is then wrong, you must press switch 2, and if it is right, you must not.

    Bulb 2 is now in the same position: only switch 3 can still change it. Going from left to right, every later switch is forced. No switch follows the last bulb, so that bulb tells you whether the attempt worked.

    Nothing tells you whether to press switch 1, so try both. If both attempts work, take the smaller count. If neither does, print `-1`.
lesson-first-switch-cost = The cost

    Two passes over `N` bulbs take about `2N` steps, where trying every set would take 2^N.

    With 100,000 bulbs, each step must take constant time. Building a new string, or copying the row, at every press makes the work grow as N^2.
lesson-row-mistakes = The usual mistakes

    Trying only one choice for the first switch, or stopping at the first attempt that works. When `N` leaves 2 on division by 3, both may work, with different counts.

    Starting the second attempt from the row that the first one changed, or forgetting to count the press of the first switch.

    Toggling a bulb beyond either end. In Python, index `-1` silently means the last bulb.

    Taking a count of 0 for "impossible". If the two rows are equal, the answer is 0.
lesson-first-row = The first row decides the rest

    There are too many sets to try, but most of the choices are forced. Suppose that you have decided which switches of the first row to press. A light in that row that is still on can now be changed by only one switch: the one directly below it. So you must press that switch, and you must leave alone each switch below a dark light.

    That settles the second row. The same argument settles the third, and so on to the bottom. This is called chasing the lights. No row lies below the last, so the first row was a good choice exactly when the last row ends up dark.

    Every solution has some first row. Try them all, the empty one included, and keep the fewest presses among those that work.
lesson-first-row-cost = The cost

    A row of { $columns } switches can be pressed in 2^{ $columns } = { $choices } ways. Each chase visits { $cells } cells, so one board takes about { GROUPED($steps) } steps. C++ does some hundreds of millions of simple steps in a second, and Python about ten million.

    To go faster, keep each row as the bits of one integer. If `here` holds the presses of a row and `above` those of the row before, the lights that stay on are `row ^ above ^ here ^ (here << 1) ^ (here >> 1)`, cut to the width of the board. A chase then takes one step for each row, and never copies the board.
lesson-algebra = Further: linear algebra

    Toggling is addition modulo 2. Each light gives one equation: the switches that reach it must add up to 1 if it is on, and to 0 if it is off. Gaussian elimination, with XOR for subtraction, solves such equations without trying anything.

    Chasing makes the system small. Chase each single switch of the first row down a dark board, and note what it leaves in the last row. These effects add up, whatever else is pressed. So you need a set of them that cancels what an empty first row leaves on: { $columns } equations in { $columns } unknowns, in place of { $choices } attempts.

    If elimination leaves `k` unknowns free, a board has either no solution or 2^k of them, and you must compare them all to find the fewest presses. With none free, as on 10 x 10 and 5 x 6, every board has exactly one solution.
lesson-several-solutions = No solution, or several

    On some sizes, such as 4 x 4 and 5 x 5, there are sets of presses that change nothing at all. Adding such a set to a solution gives another solution, often of another length. So the first solution that you find need not be the shortest: go on through all the first rows, and count the presses of the first row too.

    On the same sizes most boards have no solution, because no first row leaves the last row dark. Keep "none found" apart from every real count, and from 0 above all.
lesson-ties = Choosing among equally short answers

    The count comes first. Dictionary order decides only between answers that both have the fewest presses.

    Two different solutions differ in their first rows, since the first row decides the rest. So try the first rows in dictionary order, and replace the best answer only by a strictly shorter one. If you count from 0 upwards, the first column must be the highest bit of the number.
lesson-several-boards = Several boards in one input

    Solve one board in a function of its own, so that nothing is left over from the board before. The best count so far, and the grid of presses, must start afresh each time.

    Print each answer exactly as the statement shows it, with its name or heading if it has one. Where a word ends the input, compare the whole word: `endless` is a name like any other.
lesson-lights-mistakes = The usual mistakes

    Leaving out the first or the last choice. Pressing nothing is a choice, and so is pressing everything; 0 is a real answer.

    Starting an attempt from the board that the attempt before it changed. In Python, `board[:]` copies the list of rows, but not the rows.

    Toggling a light beyond the edge. In Python, index `-1` silently means the far side; with bits, `<< 1` pushes a bit out of the row.

    Starting the minimum too low. An answer may press every switch.

    Leaving some presses out of the count, or accepting an attempt without checking every light.
lesson-open-ends = A hint

    In a complete plan, every opening of a block meets another opening or a city. What does erasing one block do to the blocks beside it?

    Or think as the gas does: if it leaves `M` now, how far does it get?
lesson-follow = Follow the flow

    The complete plan was a single flow from `M` to `Z` through every block. Up to the erased block, that flow is unchanged. So start at `M`, and the first empty cell that the gas runs into is the gap.

    Keep a position and a direction. Write down, once, the sides on which each of the seven blocks opens. The gas can enter a block only by an open side, and leaves by the other one.

    Then try each of the seven blocks in the gap, and follow the flow again from `M`. The right block is the one with which the gas reaches `Z` and passes every block.
lesson-neighbours = Or read the neighbours

    You can also find the block without trying any. The erased block opened on exactly those sides where a neighbour opens toward the gap. Collect these sides: four mean `+`, and two name one of the other six blocks.

    A neighbour that only touches the gap does not count. A `-` above the gap does not open downwards, and neither does a `2` or a `3`. Test the neighbour's side that faces the gap, and not just whether it is a block.

    This even finds the gap: it is the only empty cell toward which any block opens.
lesson-crossings = Crossings

    A `+` is two separate pipes. The gas goes straight through it and never turns, and it comes back later to pass the other way. A search that visits each cell only once stops too early.

    If the erased block is a `+`, a bend in its place may still lead the gas to `Z`, but it cuts off a loop. That is why reaching `Z` is not enough. Count the blocks that the gas passes, with each `+` twice, or check whether all four neighbours open toward the gap.
lesson-cities = Cities

    A city has no direction of its own, and is joined to exactly one block. Leave `M` toward the block that opens toward it. `Z` may lie right beside `M`, but the gas never goes straight from one to the other.

    A city may also lie beside the gap. If it already has its block, it is not joined to the gap, so do not count it as an opening. The statement promises that each city has its block. Without that promise, as in `M.Z`, a city that has none is joined to the gap.
lesson-pipes-cost = The cost

    A plan has at most 625 cells, and the gas passes each at most twice. Following it once for each of seven blocks takes under 10,000 steps, and reading the neighbours of every cell takes 2,500.

    So a time-out here almost always means an endless loop: the gas turns back the way it came, or turns in a `+`. A flow can be over 1,000 steps long, which is past Python's usual limit on recursion; use a loop.
lesson-pipes-mistakes = The usual mistakes

    Taking a block that touches the gap for one that is joined to it, or accepting the first block that leads to `Z`.

    Mixing up the four bends. `1` opens down and right, `2` up and right, `3` up and left, and `4` down and left.

    Looking beyond the edge of the plan, from the gap or from a city. In Python, index `-1` silently means the far side.

    Printing the row and the column from 0, or in the wrong order.
lesson-example = A worked example

    Here is the sample, solved step by step. Try it on paper first, and then compare.
