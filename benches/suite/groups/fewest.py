"""Proving the fewest presses of the plain game."""

from collections.abc import Iterator
from pathlib import Path

from .. import peers, plain, puzzle, searching
from ..cp_sat import Search
from ..measuring import Command, Measurement, race
from ..published import ALL_ON_MINIMA
from ..table import Row, beside, with_memory
from ..verdicts import expect
from ..workshop import Workshop

FLIP = "Flip on 19 x 19"
LIMIT = 600


def _solving(program: Path, side: int, *options: str, limit: float = LIMIT) -> Command:
    words = ["lights", "solve", "--json", "--all-on", f"{side}x{side}", "--time-limit", str(limit), *options]
    return Command([program, *words], exit_codes=(0, 3))


def _replayed(side: int, timed: Measurement) -> Search:
    answer = timed.json()
    presses = [int("".join(map(str, row)), 2) for row in answer["presses"]]
    count = plain.replay(plain.all_on(side, side), presses, side)
    expect(answer["lower_bound"] <= answer["count"] == count, f"a wrong count or bound for {side} x {side}")
    return Search(timed.seconds, answer["proven"], count, answer["lower_bound"])


def all_on(shop: Workshop, side: int, *options: str, limit: float = LIMIT, rounds: int = 1) -> Search:
    """Solves an all-on square and replays its presses."""
    return _replayed(side, *race(shop, _solving(shop.gridmend, side, *options, limit=limit), rounds=rounds))


def published(shop: Workshop) -> Iterator[Row]:
    """The published squares."""
    minima = ALL_ON_MINIMA[: shop.sized(78, quick=20)]
    squares = [all_on(shop, side) for side in range(1, len(minima) + 1)]
    expect([square.finished and square.count for square in squares] == minima, "not the published minima")
    yield beside("All-on 19 x 19, proven", all_on(shop, 19, rounds=15).seconds, FLIP, peers.flip_19(shop))
    seconds = sum(square.seconds for square in squares)
    yield beside(f"All {len(minima)} published squares, a process each", seconds, FLIP, peers.flip_19(shop))


def threads(shop: Workshop) -> Iterator[Row]:
    """All-on 79 x 79, on two threads and on one."""
    side = shop.sized(79, quick=30)
    two, one = race(
        shop, *(_solving(shop.gridmend, side, "--threads", threads) for threads in "21"), rounds=7
    )
    expect(one.stdout == two.stdout, "the answer depends on the threads")
    yield beside(f"All-on {side} x {side} on two threads", two.seconds, "one thread", one.seconds)


def squares(shop: Workshop) -> Iterator[Row]:
    """Squares beyond the published table."""
    for side in [33] if shop.quick else [79, 95, 119, 123, 125, 126, 128, 129]:
        commands = (_solving(program, side) for program in shop.versions)
        runs = race(shop, *commands, rounds=1 if side == 123 else 5)
        expect(runs[0].json()["presses"] == runs[-1].json()["presses"], f"two different grids for {side}")
        searches = (_replayed(side, timed) for timed in runs)
        yield with_memory(
            peers.versions_searched(shop, f"All-on {side} x {side}", *searches), runs[0].peak_bytes
        )
    limit = shop.sized(60, quick=1)
    yield Row(f"All-on 159 x 159, in {limit} s", str(all_on(shop, 159, limit=limit)))


def boards(shop: Workshop) -> Iterator[Row]:
    """Random boards of high nullity."""
    for case in [
        puzzle.scrambled(shop.sized(79, quick=39)),
        puzzle.scrambled(shop.sized(40, quick=10), ["--wrap"]),
    ]:
        searches = (searching.lights(shop, case, LIMIT, program) for program in shop.versions)
        yield peers.versions_searched(shop, case.name, *searches)
