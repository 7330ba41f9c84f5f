"""Lights Out: reach the goal in the fewest presses, on any board and under any rules.

A board is text, nested lists, a NumPy array, or a file's bytes or `Path`. `None` or a masked cell is a
hole. On a networkx graph it may also be a set of lit nodes, or a dict or Series from nodes to values.

Each function makes a `Game` from the `Options` and calls its method of the same name, which describes
the remaining arguments. For several boards of one game, make the `Game` yourself. Bad input raises an
`InputError`.
"""

from collections.abc import Iterable
from typing import Any, Literal, Unpack

from . import _native
from ._game import Game
from ._lights_replies import Analyzed, Answers, Hint, Level, Solved, Verified
from ._puzzle import Options, settings
from ._replies import Explanation, Pack
from ._screenshot import ScreenshotReading, read_screenshot
from ._search import split
from ._values import Data, Size, Values
from .errors import warn

__all__ = [
    "Analyzed",
    "Answers",
    "Explanation",
    "Game",
    "Hint",
    "Level",
    "Options",
    "Pack",
    "ScreenshotReading",
    "Solved",
    "Verified",
    "analyze",
    "explain",
    "generate",
    "hint",
    "read_levels",
    "read_screenshot",
    "solve",
    "verify",
]


def _open(board: Data | None, all_on: Size | bool, size: Size | None, options: Options) -> tuple[Game, Any]:
    """The game that a board belongs to, and that board as the game's methods take it."""
    if (board is None) == (all_on is False) or isinstance(board, bool):
        raise Values(options.get("lang", "en")).refusal("board", "python-board-or-all-on")
    game = Game._with_board(
        True if board is None else board, size if isinstance(all_on, bool) else all_on, options
    )
    return game, game._puzzle


def solve(
    board: Data | None = None,
    *,
    all_on: Size | bool = False,
    size: Size | None = None,
    any: bool = False,
    all: bool = False,
    most: int | None = None,
    **options: Unpack[Options],
) -> Solved:
    """Finds the fewest presses, or a witness that there are none. See `Game.solve`.

    >>> solve(all_on="5x5").count
    15

    Args:
        board: The lights.
        all_on: In place of a board, the size of one with every light on. With a graph or a matrix, `True`.
        size: The rows and columns of a board that is a flat list.
    """
    game, start = _open(board, all_on, size, options)
    return game.solve(start, any=any, all=all, most=most)


def verify(
    board: Data | None = None,
    presses: Data | Solved | None = None,
    *,
    sequence: Iterable[Any] | None = None,
    all_on: Size | bool = False,
    size: Size | None = None,
    **options: Unpack[Options],
) -> Verified:
    """Plays presses on a board. The result is true if they reach the goal. See `Game.verify`.

    >>> verify("OO/O#", sequence=[(0, 0)]).valid
    True
    """
    game, start = _open(board, all_on, size, options)
    return game.verify(start, presses, sequence=sequence)


def hint(
    board: Data | None = None,
    *,
    all_on: Size | bool = False,
    size: Size | None = None,
    **options: Unpack[Options],
) -> Hint:
    """Finds the first press of a shortest solution.

    >>> hint([[0, 1], [1, 1]]).press
    (1, 1)
    """
    game, start = _open(board, all_on, size, options)
    return game.hint(start)


def explain(
    board: Data | None = None,
    *,
    all_on: Size | bool = False,
    size: Size | None = None,
    **options: Unpack[Options],
) -> Explanation:
    """Solves a board, and says how."""
    game, start = _open(board, all_on, size, options)
    return game.explain(start)


def generate(
    size: Size | None = None,
    *,
    shape: Data | None = None,
    count: int = 1,
    presses: int | tuple[int, int] | None = None,
    level: Literal["easy", "medium", "hard"] | None = None,
    unique: bool = False,
    distinct: bool = False,
    solved: bool = False,
    seed: int | None = None,
    **options: Unpack[Options],
) -> Pack[Level]:
    """Makes solvable boards. See `Game.generate`.

    >>> [solve(level.board).count for level in generate(5, count=3, presses=(2, 6))]
    [2, 4, 6]
    """
    return Game(size, shape=shape, **options).generate(
        count=count, presses=presses, level=level, unique=unique, distinct=distinct, solved=solved, seed=seed
    )


def analyze(
    size: Size | None = None,
    *,
    shape: Data | None = None,
    quiet_patterns: int | bool = False,
    **options: Unpack[Options],
) -> Analyzed:
    """Finds how many boards can be solved, and how many presses the hardest needs. See `Game.analyze`.

    >>> analyze(5).worst_case
    15
    """
    return Game(size, shape=shape, **options).analyze(quiet_patterns=quiet_patterns)


def read_levels(pack: Data, *, size: Size | None = None, **options: Unpack[Options]) -> list[dict[str, Any]]:
    """Reads a pack, a level file or a game's source. Each level has a `board`, `rules`, `title` and `par`.

    >>> levels = read_levels([{"board": [[1, 1, 1]], "wrap": True}])
    >>> [solve(level["board"], **level["rules"]).count for level in levels]
    [1]
    """
    search, others = split(options, Options.__optional_keys__ - {"observed"})
    values = Values(search.get("lang", "en"))
    text = values.file(pack, "pack", others.get("encoding"))
    levels, notes = _native.read_levels(text, *settings(values, size, others), values.lang)
    warn(notes)
    return levels
