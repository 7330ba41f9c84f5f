"""Plans with many erased blocks, against a CP-SAT model."""

import itertools
import random
from collections.abc import Iterator

from .. import cp_sat, plans, searching
from ..measuring import Command, run
from ..table import Row, duration
from ..verdicts import expect
from ..workshop import Workshop


def cases(shop: Workshop) -> Iterator[Row]:
    """Plans of everyday sizes, in process."""
    pairs = []
    for side, share in itertools.product(
        [6, 8] if shop.quick else [6, 8, 10, 12, 16], [0.1, 0.2, 0.4, 0.6, 0.8]
    ):
        plan = plans.winding_share(shop, side, share)
        pairs.append((searching.pipes_in_process(shop, plan), cp_sat.pipes(plans.rows_of(plan), 10)))
    yield from searching.on_average("plans with 10% to 80% erased, in process", pairs)


def large_plans(shop: Workshop) -> Iterator[Row]:
    """Large plans."""
    for side, share, limit in [
        (1000, 0.05, 10),
        (1000, 0.5, 10),
        (50, 0.6, 10),
        (50, 0.6, 0.1),
        (50, 0.9, 0.1),
    ]:
        side = shop.sized(side, quick=side // 5)
        ours = searching.pipes(shop, plans.winding_share(shop, side, share), limit)
        yield Row(f"{side:,} x {side:,} with {share:.0%} erased, in {limit} s", searching.told(ours))


def sparse_plans(shop: Workshop) -> Iterator[Row]:
    """Plans with most blocks erased."""
    limit = shop.sized(30, quick=1)
    for share in (0.6, 0.8):
        plan = plans.winding_share(shop, 25, share)
        ours, theirs = searching.pipes(shop, plan, limit), cp_sat.pipes(plans.rows_of(plan), limit)
        yield searching.against(f"25 x 25 with {share:.0%} erased, in {limit} s", ours, "CP-SAT", theirs)


def strays(shop: Workshop) -> Iterator[Row]:
    """Two cities and one stray block, or several."""
    source, searches = random.Random(1), []
    for _ in range(shop.sized(20, quick=2)):
        cells = dict(zip(source.sample(range(25 * 25), 3), ["M", "Z", source.choice("|-+1234")], strict=True))
        rows = ("".join(cells.get(25 * row + column, ".") for column in range(25)) for row in range(25))
        searches.append(
            searching.pipes(
                shop, shop.write("plan.txt", "25 25\n" + "\n".join(rows) + "\n"), shop.sized(10, quick=1)
            )
        )
    proven = [search.seconds for search in searches if search.finished]
    result = f"{len(proven)} proven, the slowest in {duration(max(proven, default=0))}"
    yield Row(f"{len(searches)} plans of 25 x 25 with M, Z and one stray block", result)

    side = shop.sized(300, quick=30)
    places = source.sample(list(itertools.product(range(2, side - 2, 2), repeat=2)), 10)
    marks = dict(zip(places, ["M", "Z", *source.choices("|-1234", k=8)], strict=True))
    text = "".join(
        "".join(marks.get((row, column), ".") for column in range(side)) + "\n" for row in range(side)
    )
    ours = searching.pipes(shop, shop.write("plan.txt", f"{side} {side}\n{text}"), 1)
    yield Row(f"{side} x {side} with M, Z and eight stray blocks, in 1 s", searching.told(ours))


def open_ground(shop: Workshop) -> Iterator[Row]:
    """Two cities in opposite corners of an empty plan, whose repairs are the shortest paths."""
    side = shop.sized(2_000, quick=200)
    rows = ["M".ljust(side, "."), *["." * side] * (side - 2), "Z".rjust(side, ".")]
    plan = shop.write("plan.txt", f"{side} {side}\n" + "\n".join(rows) + "\n")
    work = f"Two cities on open ground, {side:,} x {side:,}"
    yield Row(work, searching.told(searching.pipes(shop, plan, 10)))

    listed = run(shop, Command([shop.gridmend, "pipes", "solve", "--all", "--most", "10", plan]))
    repairs = set(listed.stdout.strip().split("\n\n"))
    counts = [plans.check(shop, plan, repair.splitlines()) for repair in repairs]
    expect(counts == [2 * side - 3] * 10, "ten different shortest paths are listed")
    yield Row("... ten of its smallest repairs", duration(listed.seconds))
