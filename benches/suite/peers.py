"""The programs that gridmend is measured against."""

from functools import cache
from pathlib import Path

from .measuring import Command, run
from .puzzle import Puzzle
from .verdicts import expect
from .workshop import Workshop, installed

RELEASE = "the first release"
SECOND_RELEASE = "the second release"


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
