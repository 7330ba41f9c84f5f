"""Proving the fewest presses for all-on squares, against Flip's time for 19 x 19."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .. import peers, plain
from ..measuring import Command, Measurement, race
from ..table import Row, at_most, duration, faster, megabytes, met
from ..verdicts import expect
from ..workshop import Workshop, installed

FLIP = "Flip on 19 x 19"


@dataclass(frozen=True)
class Square:
    seconds: float
    peak_bytes: int
    count: int
    proven: bool
    lower_bound: int
    presses: list[int]

    def verdict(self) -> str:
        return f"{self.count:,}, proven" if self.proven else f"{self.lower_bound:,} to {self.count:,}"


def _solving(shop: Workshop, side: int, *options: str, limit: float = 120) -> Command:
    words = ["lights", "solve", "--json", "--all-on", f"{side}x{side}", "--time-limit", str(limit), *options]
    return Command([shop.gridmend, *words], exit_codes=(0, 3))


def all_on(shop: Workshop, side: int, *options: str, limit: float = 120, rounds: int = 1) -> Square:
    """Solves an all-on square and replays its presses."""
    (ours,) = race(shop, _solving(shop, side, *options, limit=limit), rounds=rounds)
    return _replayed(side, ours)


def _replayed(side: int, ours: Measurement) -> Square:
    answer = ours.json()
    presses = [int("".join(map(str, row)), 2) for row in answer["presses"]]
    count = plain.replay(plain.all_on(side, side), presses, side)
    expect(answer["lower_bound"] <= answer["count"] == count, f"a wrong count or bound for {side} x {side}")
    return Square(ours.seconds, ours.peak_bytes, count, answer["proven"], answer["lower_bound"], presses)


def _beside_flip(shop: Workshop, side: int, square: Square, times: float) -> Row:
    work = f"All-on {side} x {side}: {square.verdict()}"
    row = at_most(work, square.seconds, FLIP, peers.flip_19(shop), times)
    row = replace(row, gridmend=f"{row.gridmend}, {megabytes(square.peak_bytes)}")
    return row if square.proven else replace(row, result=met(False))


def nineteen(shop: Workshop) -> Iterator[Row]:
    """All-on 19 x 19."""
    square = all_on(shop, 19, rounds=15)
    expect(square.proven and square.count == 141, "the published minimum is 141")
    yield faster(f"All-on 19 x 19: {square.verdict()}", square.seconds, FLIP, peers.flip_19(shop), 1000)


def published(shop: Workshop) -> Iterator[Row]:
    """The published squares."""
    lines = shop.outside("data/all_on_minima.txt").read_text().splitlines()
    minima = [map(int, line.split()) for line in lines if not line.startswith("#")][
        : shop.sized(78, quick=20)
    ]
    seconds = 0.0
    for side, minimum in minima:
        square = all_on(shop, side)
        expect(square.proven and square.count == minimum, f"the published minimum for {side} is {minimum}")
        seconds += square.seconds
    yield at_most(
        f"All {len(minima)} published squares, a process each", seconds, FLIP, peers.flip_19(shop), 0.1
    )


def threads(shop: Workshop) -> Iterator[Row]:
    """All-on 79 x 79, on two threads and on one."""
    side = shop.sized(79, quick=30)
    on_two, on_one = (_solving(shop, side, "--threads", threads) for threads in "21")
    twice = Command([installed("sh"), "-c", '"$@" >/dev/null & "$@" >/dev/null; wait', "sh", *on_one.words])
    *runs, both = race(shop, on_two, on_one, twice, rounds=shop.sized(15, quick=1))
    two, one = (_replayed(side, ours) for ours in runs)
    yield _beside_flip(shop, side, two, 3)
    row = faster(f"All-on {side} x {side} on two threads", two.seconds, "one thread", one.seconds, 1.7)
    if one.proven and two.proven:
        expect(one.presses == two.presses, "the answer depends on the threads")
    yield row if one.proven and two.proven else replace(row, result=met(False))
    # Virtual cores may share hardware, so this is the most that two threads could gain.
    gain = f"{2 * one.seconds / both.seconds:.2f}x faster"
    in_turn = f"in turn: {duration(2 * one.seconds)}"
    yield Row("... the machine's ceiling: two one-thread runs at once", duration(both.seconds), in_turn, gain)


def beyond(shop: Workshop) -> Iterator[Row]:
    """Larger squares beyond the published table."""
    for side in [33] if shop.quick else [119, 125, 126, 128, 129]:
        yield _beside_flip(shop, side, all_on(shop, side, limit=60), 2)


def hardest(shop: Workshop) -> Iterator[Row]:
    """All-on 95 and 123."""
    for side in (95, 123):
        square = all_on(shop, side, limit=0.5 if shop.quick else shop.hard_seconds)
        yield Row(
            f"All-on {side} x {side}: {square.verdict()}",
            f"{duration(square.seconds)}, {megabytes(square.peak_bytes)}",
            target="proven, or else bounds",
            result="met" if square.proven else "bounds only",
        )
