"""Many small boards of one game."""

import re
import statistics
import sys
import timeit
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from .. import peers, plain
from ..measuring import Command, race, run
from ..table import Row, beside
from ..verdicts import expect
from ..workshop import ROOT, Workshop, installed


def _median(work: Callable[[], object]) -> float:
    return statistics.median(timeit.repeat(work, number=1, repeat=9))


def arrays(shop: Workshop) -> Iterator[Row]:
    """`solve_many` on an array of boards."""
    count = shop.sized(300_000, quick=3_000)
    boards = np.random.default_rng(1).integers(2, size=(count, 100), dtype=np.uint8)
    game = shop.lights.Game((10, 10))
    # Every 10 x 10 board has one solution, so NumPy can solve them all by one product.
    inverse = game.solve_many(np.eye(100, dtype=np.uint8)).presses.reshape(100, 100).astype(np.float32)
    for light, presses in enumerate(inverse.astype(int).reshape(100, 10, 10)):
        board = [1 << light % 10 if row == light // 10 else 0 for row in range(10)]
        plain.replay(board, (presses << np.arange(10)).sum(axis=1).tolist(), 10)

    def by_product() -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        presses = (boards.astype(np.float32) @ inverse).astype(np.uint8) & 1
        return presses, presses.sum(axis=1, dtype=np.uint8)

    answers, (presses, counts) = game.solve_many(boards, threads=2), by_product()
    expect(np.array_equal(answers.presses.reshape(count, 100), presses), "NumPy found other presses")
    expect(np.array_equal(answers.count, counts), "NumPy found other counts")
    one = _median(lambda: game.solve_many(boards, threads=1))
    two = _median(lambda: game.solve_many(boards, threads=2))
    work = f"`solve_many` on {count:,} boards of 10 x 10"
    yield beside(work, one, "NumPy's float32 product", _median(by_product))
    yield beside("... on two threads", two, "one thread", one)


def cluster(shop: Workshop) -> Iterator[Row]:
    """The Dask example, on a local cluster."""
    count = shop.sized(20_000, quick=2_000)

    def measured(workers: int) -> tuple[int, float]:
        script = [sys.executable, str(ROOT / "examples/python/sweep.py"), str(workers), str(count)]
        printed = run(shop, Command([installed("env"), f"PYTHONPATH={shop.package}", *script])).stdout
        ((presses, seconds),) = re.findall(r"need (\d+) presses; ([\d.]+) s", printed)
        return int(presses), float(seconds)

    (presses, one), (same, two) = measured(1), measured(2)
    expect(presses == same, "two workers found other counts than one")
    yield beside(f"{count:,} boards of 19 x 19 on two Dask workers", two, "one worker", one)


def each(shop: Workshop) -> Iterator[Row]:
    """`--each` on a pack of small boards."""
    count = shop.sized(100_000, quick=1_000)
    boards = [list(plain.scrambled(5, 5, seed)) for seed in range(count)]
    texts = ("".join(plain.judge_line(f"{row:05b}") for row in board) for board in boards)
    words = ["lights", "solve", "--each", "--threads", "1", str(shop.write("pack.txt", "\n".join(texts)))]
    commands = (Command([program, *words]) for program in shop.versions)
    ours, *earlier = race(shop, *commands, rounds=3)
    counts = [int(line.split()[-1]) for line in ours.stdout.splitlines()]
    expect(counts == [plain.fewest(board, 5) for board in boards], "a count in the pack is wrong")
    yield peers.versions_timed(shop, f"`--each` on {count:,} boards of 5 x 5", ours, *earlier)
