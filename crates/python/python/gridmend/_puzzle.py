"""A board of Lights Out with its game, read from Python's values."""

from collections.abc import Callable, Mapping
from typing import Any

from . import _native
from ._fields import LightsRules, ReadOptions
from ._search import SearchOptions
from ._values import Data, Size, Values, is_sparse, size_text
from .errors import warn


class Options(LightsRules, ReadOptions, SearchOptions, total=False):
    """The rules, how to read the input, and what a search may spend. The default is the plain game."""

    matrix: Data
    """The A of A x = b, dense or sparse: a row for each light, and a column for each switch."""
    directed: bool
    """Pressing the first end of an edge changes the second, and not the reverse."""
    observed: bool
    """The board is a list of boards seen in turn. Each after the first is a pair of a switch and a board."""


class Puzzle:
    """What an answer keeps in order to draw itself. It pickles as the plain values that it was read from."""

    def __init__(self, values: Values, make: Callable[..., Any], *arguments: object) -> None:
        self.values, self._source = values, (make, *arguments)
        self.native: _native.Puzzle
        self.native, self.notes = make(*arguments, values.lang)

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (self.values, *self._source)

    def on(self, board: object, *, is_reply: bool = False) -> "Puzzle":
        """The same game on another board: plain values, a `bytearray` of cells, or the rows of a reply."""
        return Puzzle(self.values, _on, self, board, is_reply)

    def wording(self) -> _native.Search:
        return _native.Search(lang=self.values.lang)


def _on(puzzle: Puzzle, board: object, is_reply: bool, lang: str) -> object:
    return puzzle.native.on(board, is_reply, lang)


def read(board: object, size: Size | None, options: Mapping[str, Any], lang: str) -> Puzzle:
    """`board` may be `True` for all on, or `False` for no particular board."""
    values = Values(lang)
    rules, reading = settings(values, size, options)
    if is_sparse(matrix := options.get("matrix")) and isinstance(board, bool) and "graph" not in rules:
        reading["size"] = reading["size"] or f"1x{matrix.shape[0]}"  # type: ignore[union-attr]
    if is_observed := bool(options.get("observed")) and not isinstance(board, bool):
        board = values.file(_observations(values, board), "board", reading.get("encoding"))
    else:
        board = values.board(board, "board", is_lit=reading.get("lit", False), shape=rules.get("graph"))
    puzzle = Puzzle(values, _native.read_puzzle, board, rules, reading, is_observed)
    if is_sparse(matrix) and (rows := matrix.shape[0]) != puzzle.native.lights:  # type: ignore[union-attr]
        raise values.refusal("matrix", "matrix-size", rows=rows, lights=puzzle.native.lights)
    warn(puzzle.notes)
    return puzzle


def settings(
    values: Values, size: Size | None, options: Mapping[str, Any]
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The rules and the reading options, in plain values."""
    rules: dict[str, Any] = {"graph": values.graph(options["graph"])} if "graph" in options else {}
    reading: dict[str, Any] = {"size": size_text(size)}
    for name, value in options.items():
        if name in ReadOptions.__optional_keys__:
            reading[name.removesuffix("_")] = values.plain(value, name)
        elif name in ("target", "locked"):
            rules[name] = values.board(value, name, shape=rules.get("graph"))
        elif name == "wiring":
            rules[name] = values.wiring(value, is_lists="from_" in options)
        elif name == "matrix" and is_sparse(value) and "wiring" not in options:
            rules["wiring"] = values.columns(value, options.get("from_", 0))
        elif name not in ("graph", "observed"):
            rules[name] = values.plain(value, name)
    return rules, reading


def _observations(values: Values, seen: object) -> object:
    """A list of what was seen, as a pack whose titles are the switches. Text or a file is such a pack."""
    steps = values.plain(seen, "board")
    if not isinstance(steps, list):
        return steps
    if not steps or not all(isinstance(step, list) and len(step) == 2 for step in steps[1:]):
        raise values.refusal("board", "python-observed")
    levels = [{"board": steps[0]}] + [{"title": str(switch), "board": board} for switch, board in steps[1:]]
    return {"levels": levels}
