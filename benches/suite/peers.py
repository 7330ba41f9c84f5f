"""The programs that gridmend is measured against."""

import runpy
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from unittest import mock

from .measuring import Command, run
from .puzzle import Puzzle
from .verdicts import MissingError, expect
from .workshop import Workshop, installed


@dataclass(frozen=True)
class Search:
    """What CP-SAT found. `count` is None if it found nothing; the time leaves out building the model."""

    seconds: float
    finished: bool
    count: int | None
    lower_bound: int

    def check(self, fewest: int | None) -> None:
        """Compares with a proven answer, which is None if there is no solution."""
        if self.finished:
            expect(fewest == self.count, f"gridmend says {fewest}, and CP-SAT {self.count}")
        elif self.count is not None:
            expect(fewest is not None and self.lower_bound <= fewest <= self.count, "outside CP-SAT's bounds")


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


def _cp_model() -> Any:  # noqa: ANN401 - a module that may be absent
    try:
        from ortools.sat.python import cp_model
    except ImportError as error:
        raise MissingError("ortools is not installed") from error
    return cp_model


def cp_sat_lights(puzzle: Puzzle, seconds: float) -> Search:
    """For each light, its switches' presses sum to what it needs plus a multiple of the colours."""
    cp_model = _cp_model()
    model = cp_model.CpModel()
    presses = [model.new_int_var(0, puzzle.colors - 1, "") for _ in range(puzzle.switches)]
    reaching: list[list[Any]] = [[] for _ in puzzle.needed]
    for switch, times in enumerate(presses):
        for light in puzzle.lights_of(switch):
            reaching[light].append(times)
    for terms, needed in zip(reaching, puzzle.needed, strict=True):
        model.add(sum(terms) == needed + puzzle.colors * model.new_int_var(0, len(terms), ""))
    model.minimize(sum(presses))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = 2
    status = solver.solve(model)
    count = round(solver.objective_value) if status in (cp_model.OPTIMAL, cp_model.FEASIBLE) else None
    finished = status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return Search(solver.wall_time, finished, count, round(solver.best_objective_bound))


@cache
def cp_sat_pipes(shop: Workshop, plan: str, seconds: float) -> Search:
    """Runs the outside baseline's model, with a solver of ours so that its clock can be read."""
    cp_model = _cp_model()
    restore = runpy.run_path(str(shop.outside("baselines/pipes_cpsat.py")))["restore"]
    solver = cp_model.CpSolver()
    with mock.patch.object(cp_model, "CpSolver", return_value=solver):
        status, count, lower_bound = restore(plan.split()[2:], seconds)
    return Search(solver.wall_time, status in ("OPTIMAL", "INFEASIBLE"), count, lower_bound)
