"""Generated from the Rust types by write_types.py. Do not edit."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class ReadOptions(TypedDict, total=False):
    encoding: Any
    """The encoding of text that is not UTF-8 and has no byte-order mark."""
    on: Any
    """The marks that are lit, in either letter case. Any one other mark is off."""
    key: Any
    """For `board`, `title`, `par`, `size` or a rule, the key that holds it in another program's file. Dots
    join the keys of nested objects, and an empty key ignores the name."""
    states: Any
    """The names of the colours, in order. Their number is the number of colours."""
    lit: bool
    """Whether a board is the list of the numbers of its lit cells."""
    from_: int
    """The number of the first light, 0 or 1, where the input does not show it."""
    header: bool
    """Whether a first line that could be either is a header, or else a row or an edge."""


class LightsRules(TypedDict, total=False):
    colors: int
    """The number of values that a light can hold."""
    pattern: Any
    """The lights that a press changes: a name, or a drawing such as `010/111/010`."""
    wrap: Any
    """The edges that are joined."""
    no_self: bool
    """Whether a press leaves its own light alone."""
    wiring: Any
    """For each switch, its lights. Each is a number, or a number and the amount that it gains."""
    switches: Any
    """The names of a wiring's switches."""
    target: Any
    """The goal. In a board, `None` is a light that may end in any colour."""
    locked: Any
    """A grid that is 1 for each light that has no switch."""
    graph: Any
    """The graph whose vertices are the lights."""
    lit_only: bool
    """Whether only a lit light may be pressed."""


Stop: TypeAlias = Literal["time", "cancelled", "memory", "gave_up"]


class Analyzed:
    nullity: int
    """The number of independent press patterns that change nothing."""
    solvable_share: str
    """The share of boards that can be solved, such as `1/4` or `1/2^9086`."""
    worst_case: int | None
    """The most presses that a solvable board needs, if its two bounds meet."""
    worst_case_at_least: int
    """Some board needs this many presses or more."""
    worst_case_at_most: int
    """No board needs more presses than this."""
    hardest: list[list[int | None]] | None
    """For small games, a board that needs exactly `worst_case_at_least` presses."""
    distribution: list[int] | None
    """For small games, the number of boards that need just 0, 1, 2, ... presses."""
    quiet_patterns: list[list[list[int]]] | None = None
    """The patterns that were asked for."""
    stop: Stop | None = None
    """Why the bounds are apart or something is missing, if more time or memory might mend that."""


class Explained:
    text: str
    """In lines of about 80 columns."""
    steps: list[Any]
    """For a reader that lays it out itself."""


class LightsHint:
    solvable: bool | None
    """Whether the goal can be reached; `None` if the search stopped before it knew."""
    press: Any | None
    """The switch to press; `None` at the goal, or with no solution."""
    count: int | None
    """The presses that are left, this one included."""
    proven: bool
    """Whether no fewer will do."""
    stop: Stop | None
    """Why the count is not proven, if it is not."""


class LightsLevel:
    seed: int
    """The seed of its pack."""
    board: list[list[int | None]]
    """The lights."""
    answer: Any | None = None
    """Its proven answer, if that was asked for."""


class LightsPack:
    levels: list[Any]
    """They are fewer than was asked for after a stop or a shortage."""
    repeats: int
    """How many equal an earlier one, perhaps after turning or mirroring."""
    shortage: Any | None
    """If it is proven that there are not enough such levels: the condition that ran out, and what would
    fit."""
    obstacle: Any | None
    """If the search gave up: the condition that no board met, and what may fit."""
    stop: Stop | None
    """Why the search ended early, if it did."""


class LightsSolved:
    solvable: bool | None
    """Whether the goal can be reached; `None` if the search stopped before it knew."""
    vertices: list[str] | None = None
    """The names of a graph's vertices, in the order of the presses and the witness."""
    switches: list[str] | None = None
    """The names of a wiring's switches, in the order of the presses."""
    solution_count: int | None = None
    """How many solutions have the fewest presses, if they were all counted."""
    all_listed: bool | None = None
    """Whether `solutions` holds every shortest solution."""
    solutions: list[list[list[int]]] | None = None
    """The first of the shortest solutions in reading order, if they were asked for."""
    total_solutions: str | None = None
    """How many press grids of any length reach the goal: in decimal up to 2^128, and then as powers."""
    stop: Stop | None = None
    """Why the search ended before it had done all that was asked, if it did."""
    count: int | None = None
    """The total of all presses."""
    proven: bool | None = None
    """Whether no solution has fewer presses: the count meets its lower bound."""
    lower_bound: int | None = None
    """No solution has fewer presses than this."""
    nullity: int | None = None
    """The number of independent press patterns that change nothing."""
    presses: list[list[int]] | None = None
    """How often each switch is pressed."""
    pressed: list[Any] | None = None
    """On a graph, or with named switches: each switch as often as it is pressed."""
    sequence: list[Any] | None = None
    """The presses in order, if only lit lights may be pressed. A switch may come more than once."""
    color: int | None = None
    """The colour that every light ends in, if the goal is to make them all the same."""
    witness: list[list[int]] | None = None
    """The weights that prove that there is no solution. With two colours, 1 marks a light. If any one colour
    will do as the goal, they also total a multiple of the colours."""
    boards_searched: int | None = None
    """If only lit lights may be pressed, and that alone is why there is no solution: the boards that a
    complete search met. The weights are then all 0."""


class LightsVerified:
    valid: bool
    """Whether they reach the goal."""
    count: int
    """How many were made."""
    wrong: int | None = None
    """The number of lights that miss the goal, if the presses are not valid."""
    left: list[list[int | None]] | None = None
    """The board that is left, if the presses are not valid."""
    dark_press: int | None = None
    """If only lit lights may be pressed: the place in the sequence of the first press of a dark one. The
    presses end before it."""


class Position(TypedDict):
    row: int
    """The row, from the top."""
    column: int
    """The column, from the left."""


class PlacedFault(TypedDict):
    kind: str
    """A fixed name for scripts, such as `off-edge`."""
    message: str
    """In the caller's language."""
    reason: Any
    """The same, before it is worded."""
    row: int
    """The row, from the top."""
    column: int
    """The column, from the left."""


class PipesChecked:
    complete: bool
    """Whether it has no fault."""
    flow: list[Position] | None = None
    """The cells that the gas passes, in order, if they were asked for."""
    fault_count: int
    """The number of faults."""
    faults: list[PlacedFault]
    """Up to 10,000 of them."""


class AddedBlock(TypedDict):
    block: str
    """One of `|-+1234`."""
    row: int
    """The row, from the top."""
    column: int
    """The column, from the left."""


PipesLevel: TypeAlias = Literal["easy", "medium", "hard"]


class PipesPuzzle:
    seed: int
    """The seed of its pack."""
    plan: list[str]
    """The rows."""
    erased: list[AddedBlock]
    """The blocks that were taken from it. They are a repair, but need not be a smallest one."""
    par: int | None = None
    """The proven fewest blocks."""
    blocks: list[AddedBlock] | None = None
    """A repair with so many."""
    level: PipesLevel | None = None
    """The reasoning that it takes, if it was made to have one completion."""
    address: str | None = None
    """A Pipelink's address at puzz.link."""


class PipesHint(TypedDict):
    block: AddedBlock
    """The block and its cell."""
    level: PipesLevel | None
    """The hardest rule that it takes, unless no rule gives it."""
    reasons: list[Any]
    """The sentences that lead to it."""


class PipesReviewed:
    solvable: bool | None
    """Whether the puzzle has a repair, unless the search stopped before it knew."""
    mistakes: list[Position]
    """The cells whose blocks must go, in reading order."""
    unfinished: list[Position]
    """The cells that hold one strand of a crossing, and still lack the other."""
    left: int | None
    """The blocks of the repair that are not in place yet, if a repair is known."""
    next: PipesHint | None
    """What to do once the mistakes are gone, unless the plan is then complete."""
    stop: Stop | None
    """Why the review ended early, if it did."""


class PipesSolved:
    flow: list[Position] | None = None
    """The cells of the repaired flow, in order, if they were asked for."""
    unique: bool | None = None
    """Whether there is no other completion, of any length, if that is known."""
    level: PipesLevel | None = None
    """The reasoning that completes the plan, if any does."""
    all_listed: bool | None = None
    """Whether `repairs` holds every smallest repair. If not, there are more, unless the search stopped."""
    repairs: list[list[AddedBlock]] | None = None
    """Different smallest repairs, if they were asked for. There are none until that size is proven."""
    stop: Stop | None = None
    """Why the search ended early, if it did."""
    solvable: bool | None
    """`None` if the search stopped before it knew."""
    count: int | None = None
    """The number of added blocks."""
    proven: bool | None = None
    """Whether `count` meets `lower_bound`, so that no repair has fewer."""
    lower_bound: int | None = None
    """No repair has fewer blocks than this."""
    flow_length: int | None = None
    """The steps of the repaired flow: each block once, and each `+` twice."""
    blocks: list[AddedBlock] | None = None
    """The added blocks, in reading order."""
    fault_count: int | None = None
    """The number of reasons why there is no repair."""
    faults: list[PlacedFault] | None = None
    """Up to 10,000 of them."""
