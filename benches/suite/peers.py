"""The programs that gridmend is measured against."""

from functools import cache
from pathlib import Path

from . import searching
from .cp_sat import Search
from .measuring import Command, Measurement, run
from .puzzle import Puzzle
from .table import Row, beside, duration
from .verdicts import expect
from .workshop import Workshop, installed


def versions_timed(shop: Workshop, work: str, ours: Measurement, *earlier: Measurement) -> Row:
    """The row for one measurement of each of `shop.versions`."""
    if earlier:
        return beside(work, ours.seconds, f"`{shop.earlier_commit}`", earlier[0].seconds)
    return Row(work, duration(ours.seconds))


def versions_searched(shop: Workshop, work: str, ours: Search, *earlier: Search) -> Row:
    """The row for one search by each of `shop.versions`."""
    if earlier:
        return searching.against(work, ours, f"`{shop.earlier_commit}`", earlier[0])
    return Row(work, searching.told(ours))


def line_count(path: Path) -> Command:
    return Command([installed("wc"), "-l", path])


def flip_solving(game: str) -> Command:
    return Command([installed("sgt-flip"), "--generate", "1", "--test-solve", game])


@cache
def flip_19(shop: Workshop) -> float:
    """Flip's seconds for 19 x 19, measured once for all the rows that use it. A quick run uses 9 x 9."""
    side = shop.sized(19, quick=9)
    return run(shop, flip_solving(f"{side}x{side}c")).seconds


def m4ri(shop: Workshop, board: Path, side: int, puzzle: Puzzle) -> float:
    words: list[str | Path] = [shop.tool("m4ri_solve", "m4ri", "m"), str(side), str(side)]
    seconds, presses = run(shop, Command(words, board)).stdout.split()
    expect(puzzle.effect([int(digit) for digit in presses]) == puzzle.needed, "M4RI's presses are wrong")
    return float(seconds)
