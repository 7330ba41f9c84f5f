"""What the judge adds to the cost of running a compiled solution."""

from collections.abc import Iterator
from pathlib import Path

from ..measuring import Command, race, run
from ..table import Row, at_most
from ..verdicts import expect
from ..workshop import Workshop


def overhead(shop: Workshop) -> Iterator[Row]:
    """The judge's own cost for a case."""
    cases = shop.sized(3000, quick=100)
    solutions: dict[str, list[str | Path]] = {
        "boj-14939": [shop.tool("ten_by_ten")],
        "boj-2931": [shop.gridmend, "judge", "solve", "boj-2931"],
    }
    for problem, solution in solutions.items():
        case = shop.generate("case.txt", "judge", "generate", problem, "--seed", "1")
        (alone,) = race(shop, Command(solution, case), rounds=cases // 10)
        options = ["--json", "--threads", "1", "--seed", "1", "--cases", str(cases)]
        stress = run(shop, Command([shop.gridmend, "judge", "stress", problem, *options, "--", *solution]))
        report = stress.json()
        expect((report["verdict"], report["cases"]) == ("AC", cases), f"a right solution got {stress.stdout}")
        own_cost = max(stress.seconds / cases - alone.seconds, 0)
        work = f"`stress {problem}`, one thread: a case, less the solution's run"
        yield at_most(work, own_cost, "the solution's run", alone.seconds, 1)
