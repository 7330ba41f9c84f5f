"""The answers of `gridmend.lights`. Each can be pickled."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _fields, _native
from ._puzzle import Puzzle
from ._replies import Drawn, Explanation

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Solved(Drawn, _fields.LightsSolved):
    """The answer for one board. It is true if a solution was found. A field that does not apply is `None`."""

    def __init__(self, puzzle: Puzzle, native: _native.Solved) -> None:
        fields = native.fields()
        if puzzle.values.nodes is not None:
            for name in fields.keys() & {"pressed", "sequence", "vertices"}:
                fields[name] = list(map(puzzle.values.node, fields[name]))
        super().__init__(fields)
        self._puzzle, self._native = puzzle, native

    def __bool__(self) -> bool:
        return bool(self.solvable)

    @property
    def presses(self) -> list[list[int]] | None:  # type: ignore[override]
        """How often each switch is pressed. For a large board, `to_numpy` is far quicker."""
        return self._lists if self.solvable else None

    @property
    def witness(self) -> list[list[int]] | None:  # type: ignore[override]
        """The weights of the lights that prove that there is no solution."""
        return None if self.solvable else self._lists

    @cached_property
    def _lists(self) -> list[list[int]] | None:
        if (grid := self._native.grid(self._puzzle.wording())) is None:
            return None
        columns, cells = grid
        return [list(cells[start : start + columns]) for start in range(0, len(cells), columns)]

    def to_numpy(self) -> "NDArray[np.uint8] | None":
        """The presses, or else the witness, as a new array."""
        import numpy as np

        if (grid := self._native.grid(self._puzzle.wording())) is None:
            return None
        columns, cells = grid
        return np.frombuffer(cells, np.uint8).reshape(-1, columns)

    def as_dict(self) -> dict[str, Any]:
        grid = {} if self._lists is None else {"presses" if self.solvable else "witness": self._lists}
        return super().as_dict() | grid

    def explain(self) -> Explanation:
        """How this answer is found, and why it is right."""
        return Explanation(self._puzzle.native.explain(self._native, self._puzzle.wording()))

    def _draw(self, kind: str) -> bytes:
        return self._puzzle.native.draw(kind, self._native, self._puzzle.wording())


@dataclass(frozen=True, eq=False)
class Answers:
    """The answers for many boards, as arrays with an entry for each board."""

    count: "NDArray[np.int64]"
    """The presses of the best solution, or -1 where there is none or none was found."""
    proven: "NDArray[np.bool_]"
    """Whether it is proven that no solution is shorter, or that there is none."""
    presses: "NDArray[np.uint8]"
    """How often each switch is pressed: flat if the boards were, and all 0 where there is no solution."""
    stop: _fields.Stop | None
    """Why some count is not proven, if one is not."""


class Verified(Drawn, _fields.LightsVerified):
    """What some presses do. It is true if they reach the goal. Its picture is the board that is left."""

    def __init__(self, puzzle: Puzzle, attempt: dict[str, Any], fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self._puzzle, self._attempt = puzzle, attempt

    def __bool__(self) -> bool:
        return self.valid

    def _draw(self, kind: str) -> bytes:
        return self._puzzle.native.draw_attempt(kind, self._attempt, True, self._puzzle.wording())


class Hint(Drawn, _fields.LightsHint):
    """The next press: a row and a column, a switch's name, or a vertex of a graph."""

    def __init__(self, puzzle: Puzzle, fields: dict[str, Any]) -> None:
        press = fields["press"]
        super().__init__(fields | {"press": puzzle.values.node(press)})
        self._puzzle, self._attempt = puzzle, {"sequence": [] if press is None else [press]}

    def _draw(self, kind: str) -> bytes:
        return self._puzzle.native.draw_attempt(kind, self._attempt, False, self._puzzle.wording())


class Level(Drawn, _fields.LightsLevel):
    """A generated board."""

    answer: Solved | None

    def __init__(self, puzzle: Puzzle, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self._puzzle = puzzle.on(self.board, is_reply=True)
        if fields.get("answer"):
            self.answer = Solved(self._puzzle, _native.Solved(json.dumps(fields["answer"])))

    def _draw(self, kind: str) -> bytes:
        return self._puzzle.native.draw(kind, None, self._puzzle.wording())


class Analyzed(Drawn, _fields.Analyzed):
    """What is true of all the boards of a game. The picture shows the hardest board, if there is one."""

    def __init__(self, puzzle: Puzzle, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self._puzzle = puzzle.on(self.hardest, is_reply=True) if self.hardest else puzzle

    def __str__(self) -> str:
        return repr(self)

    def _repr_svg_(self) -> None:
        """A notebook shows the figures, which a picture would hide."""

    def _draw(self, kind: str) -> bytes:
        return self._puzzle.native.draw(kind, None, self._puzzle.wording())
