"""A game of Lights Out, prepared once for any number of boards."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, Unpack

from . import _native, _puzzle
from ._lights_replies import Analyzed, Answers, Hint, Level, Solved, Verified
from ._puzzle import Options, Puzzle
from ._replies import Explanation, Pack, keeping_answer
from ._search import SearchOptions, draw_seed, split
from ._values import Data, Size
from .errors import warn

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Game:
    """Lights, switches, colours and a goal. What it works out for one board serves for the next.

    >>> game = Game((2, 2))
    >>> [game.solve(board).count for board in ([[1, 1], [1, 0]], [1, 1, 1, 1])]
    [1, 4]

    A game can be pickled, and threads can share it. Search options that are given here hold for every
    call that does not give its own.

    Args:
        size: The rows and columns. A graph or a matrix needs none.
        shape: In place of a size, a board whose holes the game has.
    """

    def __init__(
        self, size: Size | None = None, *, shape: Data | None = None, **options: Unpack[Options]
    ) -> None:
        self._read(False if shape is None else shape, size, options)

    @classmethod
    def _with_board(cls, board: object, size: Size | None, options: Mapping[str, Any]) -> Self:
        game = cls.__new__(cls)
        game._read(board, size, options)
        return game

    def _read(self, board: object, size: Size | None, options: Mapping[str, Any]) -> None:
        self._defaults, others = split(options, Options.__optional_keys__)
        self._puzzle = _puzzle.read(board, size, others, self._defaults.get("lang", "en"))
        self._is_lit, self._shape = others.get("lit", False), others.get("graph")
        if not isinstance(self._shape, str):
            self._shape = None

    def _search(self, options: Mapping[str, Any]) -> _native.Search:
        return _native.Search(**{**self._defaults, **options})

    def _on(self, board: Any) -> Puzzle:  # noqa: ANN401
        if isinstance(board, Puzzle):
            return board
        native, values = self._puzzle.native, self._puzzle.values
        # An array of the game's own shape needs no reader, which would take longer than a small search.
        is_array = type(board).__name__ == "ndarray" and board.dtype.char in "?B" and not self._is_lit
        if is_array and board.shape in (native.size, (native.size[0] * native.size[1],)):
            return self._puzzle.on(bytearray(board.tobytes()))
        puzzle = self._puzzle.on(values.board(board, "board", is_lit=self._is_lit, shape=self._shape))
        warn(puzzle.notes)
        return puzzle

    def __repr__(self) -> str:
        return f"<Game of {self._puzzle.native.lights} lights, size {self.size}>"

    @property
    def size(self) -> tuple[int, int]:
        """The rows and columns of its boards. On a graph there is one row."""
        return self._puzzle.native.size

    @property
    def rules(self) -> dict[str, Any]:
        """The rules as a level file holds them. They can be passed on as options."""
        return self._puzzle.native.rules()

    def solve(
        self,
        board: Data,
        *,
        any: bool = False,
        all: bool = False,
        most: int | None = None,
        **search: Unpack[SearchOptions],
    ) -> Solved:
        """Finds the fewest presses, or a witness that there are none.

        A search that reaches its time limit gives its best answer, with `proven` false. After Ctrl-C, the
        `KeyboardInterrupt` holds that as `answer`.

        Args:
            any: Some solution will do.
            all: Count the shortest solutions, and list them.
            most: List no more than this; 100 by default.
        """
        puzzle, budget = self._on(board), self._search(search)
        wanted = {"any": any, "all": all, "most": puzzle.values.plain(most, "most")}
        return keeping_answer(
            lambda: puzzle.native.solve(wanted, budget), lambda found: Solved(puzzle, found)
        )

    def solve_many(self, boards: Data, **search: Unpack[SearchOptions]) -> Answers:
        """Solves an array of boards, each a grid or flat, with 0 at any hole. This needs NumPy.

        >>> Game((1, 2)).solve_many([[1, 1], [1, 0], [0, 0]]).count
        array([ 1, -1,  0])

        The threads share the boards, and the time limit is for each board.
        """
        native, values, budget = self._puzzle.native, self._puzzle.values, self._search(search)
        array, (rows, columns) = values.bytes_array(boards, "boards"), self.size
        if array.shape != (0,) and array.shape[1:] not in ((rows, columns), (rows * columns,)):
            raise values.refusal("boards", "python-many-shape", shape=array.shape, rows=rows, columns=columns)
        each = native.switches if array.ndim == 3 else (native.switches[0] * native.switches[1],)

        def answers(found: tuple[Any, ...]) -> Answers:
            count, proven, presses, stop = found
            return Answers(count, proven, presses.reshape(len(array), *each), stop)

        return keeping_answer(lambda: native.solve_many(array.reshape(-1), budget), answers)

    def verify(
        self, board: Data, presses: Data | Solved | None = None, *, sequence: Iterable[Any] | None = None
    ) -> Verified:
        """Plays presses on a board, with no help from the solver. The result is true if they reach the goal.

        Args:
            presses: How often each switch is pressed, or what `solve` gave.
            sequence: In place of `presses`, the switches in the order in which they are pressed.
        """
        puzzle = self._on(board)
        if isinstance(presses, Solved):
            sequence = presses.sequence
            presses = presses.presses if sequence is None else None
        if sequence is not None and presses is None:
            attempt = {"sequence": puzzle.values.names(sequence, "sequence")}
        elif presses is not None and sequence is None:
            attempt = {"presses": puzzle.values.board(presses, "presses", shape=self._shape)}
        else:
            raise puzzle.values.refusal("presses", "python-presses-or-sequence")
        return Verified(puzzle, attempt, puzzle.native.verify(attempt, puzzle.wording()))

    def hint(self, board: Data, **search: Unpack[SearchOptions]) -> Hint:
        """Finds the first press of a shortest solution."""
        puzzle, budget = self._on(board), self._search(search)
        return keeping_answer(lambda: puzzle.native.hint(budget), lambda fields: Hint(puzzle, fields))

    def explain(self, board: Data, **search: Unpack[SearchOptions]) -> Explanation:
        """Solves a board, and says how. `Solved.explain` does the same for an answer that is at hand."""
        puzzle, budget = self._on(board), self._search(search)
        return keeping_answer(lambda: puzzle.native.explain(None, budget), Explanation)

    def generate(
        self,
        *,
        count: int = 1,
        presses: int | tuple[int, int] | None = None,
        level: Literal["easy", "medium", "hard"] | None = None,
        unique: bool = False,
        distinct: bool = False,
        solved: bool = False,
        seed: int | None = None,
        **search: Unpack[SearchOptions],
    ) -> Pack[Level]:
        """Makes solvable boards. The time limit is for the whole pack.

        Args:
            count: The number of levels.
            presses: Their proven fewest presses, or the first and the last of a rising pack.
            level: In place of `presses`, a difficulty for one board.
            unique: Each has just one shortest solution.
            distinct: No two are equal, also after turning or mirroring.
            solved: Each comes with its proven `answer`.
            seed: The same seed gives the same levels, as it does in the command.
        """
        puzzle, budget = self._puzzle, self._search(search)
        wanted = {"count": count, "presses": presses, "level": level, "seed": draw_seed(seed)}
        request = puzzle.values.plain(
            wanted | {"unique": unique, "distinct": distinct, "solved": solved}, "presses"
        )

        def pack(fields: dict[str, Any]) -> Pack[Level]:
            reasons = {name: budget.word(fields[name]) for name in ("shortage", "obstacle") if fields[name]}
            return Pack(fields | reasons | {"levels": [Level(puzzle, it) for it in fields["levels"]]})

        return keeping_answer(lambda: puzzle.native.generate(request, budget), pack)

    def analyze(self, *, quiet_patterns: int | bool = False, **search: Unpack[SearchOptions]) -> Analyzed:
        """Finds how many boards can be solved, and how many presses the hardest needs.

        Args:
            quiet_patterns: Also give the independent press patterns that change nothing: all of them for
                `True`, or up to so many.
        """
        puzzle, budget = self._puzzle, self._search(search)
        most = (
            puzzle.native.switches[0] * puzzle.native.switches[1]
            if quiet_patterns is True
            else quiet_patterns
        )
        wanted = {"quiet_patterns": None if most is False else puzzle.values.plain(most, "quiet_patterns")}
        return keeping_answer(lambda: puzzle.native.analyze(wanted, budget), lambda it: Analyzed(puzzle, it))

    def matrix(self) -> "NDArray[np.uint8]":
        """What a press adds to each light: a row for each light, and a column for each switch."""
        return self._puzzle.native.matrix(self._puzzle.wording())

    def kernel(self, **search: Unpack[SearchOptions]) -> "NDArray[np.uint8]":
        """A row for each independent press pattern that changes nothing."""
        return self._puzzle.native.kernel(self._search(search))
