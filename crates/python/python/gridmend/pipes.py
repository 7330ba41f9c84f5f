"""Pipe repair: join M to Z with the fewest blocks. With `fill`, every cell takes one, as in Pipelink.

A plan is text, a list of rows, an array of characters, a puzz.link address, or a file's bytes or `Path`.

Every function takes the `Options`. Bad input raises an `InputError`.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, Unpack

from . import _fields, _native
from ._replies import Drawn, Explanation, Pack, Reply, keeping_answer
from ._search import SearchOptions, draw_seed, split
from ._values import Data, Size, Values, size_text
from .errors import warn

__all__ = [
    "Checked",
    "Explanation",
    "Hint",
    "Level",
    "Options",
    "Pack",
    "Solved",
    "check",
    "explain",
    "generate",
    "hint",
    "solve",
    "verify",
]


class Options(SearchOptions, total=False):
    """The rule, how to read a plan, and what a search may spend."""

    fill: bool
    """Every empty cell takes a block. A plan without cities must become one closed loop."""
    encoding: str
    """That of bytes, or of a file."""
    key: Mapping[str, str]
    """For `board` or `fill`, the key that holds it in another program's file."""


class Solved(Drawn, _fields.PipesSolved):
    """The answer for one plan. It is true if a repair was found. A field that does not apply is `None`."""

    def __init__(self, plan: _native.Plan, lang: str, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self._plan, self._lang = plan, lang

    def __bool__(self) -> bool:
        return bool(self.solvable)

    def explain(self) -> Explanation:
        """The reasoning that leads to this answer."""
        return Explanation(self._plan.explain(self.as_dict(), _native.Search(lang=self._lang)))

    def _draw(self, kind: str) -> bytes:
        return self._plan.draw(kind, self.as_dict(), None, _native.Search(lang=self._lang))


class Checked(Reply, _fields.PipesChecked):
    """The faults of a plan. It is true if there are none."""

    def __bool__(self) -> bool:
        return self.complete


class Hint(Reply, _fields.PipesReviewed):
    """A player's mistakes, and the block to place next."""


class Level(Drawn, _fields.PipesPuzzle):
    """A generated puzzle."""

    def __init__(self, fill: bool, lang: str, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self._plan, self._lang = _native.Plan(self.plan, fill), lang

    def _draw(self, kind: str) -> bytes:
        return self._plan.draw(kind, None, self.par, _native.Search(lang=self._lang))


def _prepare(options: Options) -> tuple[_native.Search, Values]:
    search, _ = split(options, Options.__optional_keys__)
    return _native.Search(**search), Values(search.get("lang", "en"))


def _read(plan: Data, options: Options) -> _native.Plan:
    search, values = _prepare(options)
    text, encoding = values.plain(plan, "plan"), options.get("encoding")
    if isinstance(text, list):
        rows = ("".join(map(str, row)) if isinstance(row, list) else str(row) for row in text)
        text = "\n".join(row.rstrip("\r\n") for row in rows)
    if not isinstance(text, str | bytes | dict):
        raise values.refusal("plan", "python-plan")
    text = values.file(text, "plan", encoding)
    reading = {"encoding": encoding, "key": dict(options.get("key") or {})}
    native, notes = _native.Plan.read(text, {"fill": options.get("fill")}, reading, search)
    warn(notes)
    return native


def solve(
    plan: Data, *, all: bool = False, most: int | None = None, flow: bool = False, **options: Unpack[Options]
) -> Solved:
    """Finds the fewest blocks that complete a plan, or the reasons why none do.

    >>> solve("M-.-Z").blocks
    [{'row': 0, 'column': 2, 'block': '-'}]

    A search that reaches its time limit gives its best answer, with `proven` false. After Ctrl-C, the
    `KeyboardInterrupt` holds that as `answer`.

    Args:
        all: List the smallest repairs.
        most: List no more than this; 100 by default.
        flow: Give the cells of the repaired flow.
    """
    search, values = _prepare(options)
    native, wanted = _read(plan, options), {"all": all, "most": values.plain(most, "most"), "flow": flow}
    return keeping_answer(
        lambda: native.solve(wanted, search), lambda fields: Solved(native, values.lang, fields)
    )


def check(plan: Data, **options: Unpack[Options]) -> Checked:
    """Lists the faults of a plan. The result is true if there are none.

    >>> check("M---Z").complete
    True
    """
    return verify(plan, [], **options)


def verify(
    plan: Data,
    blocks: Iterable[Mapping[str, object] | tuple[int, int, str]] | Solved,
    **options: Unpack[Options],
) -> Checked:
    """Checks a plan with blocks added: those of an answer, or each as a row, a column and one of `|-+1234`.

    >>> verify("M-.-Z", [(0, 2, "-")]).complete
    True
    """
    search, values = _prepare(options)
    added = (blocks.blocks or []) if isinstance(blocks, Solved) else blocks
    keys = ("row", "column", "block")
    placed = [dict(zip(keys, block, strict=False)) if isinstance(block, tuple) else block for block in added]
    return Checked(_read(plan, options).verify(values.plain(placed, "blocks"), search))


def hint(plan: Data, now: Data | None = None, **options: Unpack[Options]) -> Hint:
    """Finds the block that the easiest reasoning gives next, and any mistakes in `now`, the plan as played.

    >>> hint("M..Z", "M-.Z").next["block"]
    {'row': 0, 'column': 2, 'block': '-'}
    """
    search, _ = _prepare(options)
    start = _read(plan, options)
    played = start if now is None else _read(now, options)

    def worded(fields: dict[str, Any]) -> Hint:
        if step := fields.get("next"):
            step["reasons"] = [search.word(reason) for reason in step["reasons"]]
        return Hint(fields)

    return keeping_answer(lambda: start.review(played, search), worded)


def explain(plan: Data, **options: Unpack[Options]) -> Explanation:
    """Solves a plan, and says how. `Solved.explain` does the same for an answer that is at hand."""
    search, _ = _prepare(options)
    native = _read(plan, options)
    return keeping_answer(lambda: native.explain(None, search), Explanation)


def generate(
    size: Size,
    *,
    count: int | None = None,
    erase: int | tuple[int, int] | None = None,
    level: Literal["easy", "medium", "hard"] | None = None,
    unique: bool = False,
    solved: bool = False,
    seed: int | None = None,
    **options: Unpack[Options],
) -> Pack[Level]:
    """Makes plans to repair, or with `fill` Pipelinks. The time limit is for the whole pack.

    >>> [solve(level.plan).count for level in generate(6, erase=1)]
    [1]

    Args:
        size: The rows and columns.
        count: Make so many distinct puzzles, each with its proven answer.
        erase: The blocks to erase, or the first and the last number of a rising pack.
        level: The reasoning that each needs. It then has exactly one completion.
        unique: No other repair is as small. With `count`, there is no other of any length.
        solved: Even a single puzzle comes with its proven answer.
        seed: The same seed gives the same puzzles, as it does in the command.
    """
    (search, values), fill = _prepare(options), options.get("fill", False)
    wanted = {"count": count, "erase": erase, "level": level, "seed": draw_seed(seed)}
    request = values.plain(wanted | {"unique": unique, "solved": solved, "fill": fill}, "erase")

    def pack(fields: dict[str, Any]) -> Pack[Level]:
        return Pack(fields | {"levels": [Level(fill, values.lang, level) for level in fields["levels"]]})

    return keeping_answer(lambda: _native.generate_plans(size_text(size), request, search), pack)
