"""The Dask example, on a local cluster."""

import os
import runpy
import signal
from pathlib import Path

import numpy as np
import pytest
from distributed import Client, LocalCluster
from gridmend import lights

EXAMPLE = runpy.run_path(str(Path(__file__).parents[3] / "examples/python/sweep.py"))


@pytest.fixture(scope="module")
def client():
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        yield client


def test_a_sweep_gives_the_answers_of_one_process_and_shows_progress(client, capsys) -> None:
    sides = range(1, 13)
    assert EXAMPLE["all_on_minima"](client, sides) == [lights.solve(all_on=side).count for side in sides]
    assert "12 of 12" in capsys.readouterr().err


def test_a_killed_worker_costs_no_answer(client) -> None:
    game = lights.Game(5, colors=3)
    boards = np.random.default_rng(1).integers(0, 3, (1000, 5, 5))
    workers = set(client.run(os.getpid).values())

    def kill_one(done: int, total: int) -> None:
        if done == 1:
            os.kill(min(workers), signal.SIGKILL)

    counts = EXAMPLE["count_presses"](client, game, boards, batch=25, report=kill_one)
    assert np.array_equal(counts, game.solve_many(boards).count)
    assert min(workers) not in client.run(os.getpid, on_error="ignore").values()
