"""Spreads two kinds of work over a Dask cluster: many boards of one game, and a sweep over sizes.

    pip install 'dask[distributed]' numpy
    python examples/python/sweep.py [WORKERS [BOARDS]]

It starts a cluster on this machine. For a real one, pass its scheduler's address to `Client`.
"""

import sys
import time
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from distributed import Client, Future, LocalCluster, as_completed
from gridmend import lights
from numpy.typing import NDArray

Report = Callable[[int, int], None]


def show_progress(done: int, total: int) -> None:
    print(f"\r{done} of {total} tasks", end="\n" if done == total else "", file=sys.stderr)


def gather(futures: list["Future[Any]"], report: Report) -> list[Any]:
    """The results in order. If a worker dies, Dask runs its tasks again on another."""
    for done, _ in enumerate(as_completed(futures), 1):
        report(done, len(futures))
    return [future.result() for future in futures]


def counts_of(game: lights.Game, boards: NDArray[Any]) -> NDArray[np.int64]:
    # The workers already fill the cores. With no time limit, an answer does not depend on a worker's speed.
    return game.solve_many(boards, threads=1, time_limit=None).count


def count_presses(
    client: Client, game: lights.Game, boards: NDArray[Any], batch: int = 1000, report: Report = show_progress
) -> NDArray[np.int64]:
    """The fewest presses of each board, or -1."""
    # The game and the boards travel inside the tasks. Scattered data would be lost with its worker.
    starts = range(0, len(boards), batch)
    futures = [client.submit(counts_of, game, boards[start : start + batch], pure=False) for start in starts]
    return np.concatenate(gather(futures, report))


def all_on_minimum(side: int) -> int | None:
    return lights.solve(all_on=side, threads=1, time_limit=None).count


def all_on_minima(client: Client, sides: Iterable[int]) -> list[int | None]:
    """The fewest presses of the all-on square of each side."""
    return gather([client.submit(all_on_minimum, side) for side in sides], show_progress)


def main(workers: int = 2, count: int = 20_000) -> None:
    game = lights.Game(19)
    presses = np.random.default_rng(1).integers(0, 2, (count, 19 * 19), np.uint8)
    boards = (presses.astype(np.float32) @ game.matrix().T % 2).astype(np.uint8)
    cluster = LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        print("All-on squares:", all_on_minima(client, range(1, 31)))
        start = time.perf_counter()
        counts = count_presses(client, game, boards)
        print(f"{len(boards)} boards need {counts.sum()} presses; {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
