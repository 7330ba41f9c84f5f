"""Plans with many erased blocks, against a CP-SAT model."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import geometric_mean

from .. import peers, plans
from ..measuring import Command, run
from ..table import MB, Row, duration, faster, memory, met
from ..verdicts import expect
from ..workshop import Workshop


def _case_limit(shop: Workshop) -> int:
    return shop.sized(50, quick=2)


def cases(shop: Workshop) -> Iterator[Row]:
    """The many-gap cases, in process."""
    timings = []
    for case in shop.cases("gaps"):
        plan = shop.write("plan.txt", case["input"])
        answer = run(shop, Command([shop.in_process, "pipes", plan])).json()
        count = None if answer["blocks"] is None else plans.check(shop, plan, answer["blocks"])
        expect(answer["proven"] and count == case.get("blocks"), f"{case['name']}: got {count}")
        search = peers.cp_sat_pipes(shop, case["input"], _case_limit(shop))
        search.check(count)
        timings.append((case["name"], answer["seconds"], search.seconds))
    names, ours, theirs = zip(*timings, strict=True)
    work = f"{len(names)} many-gap cases, in process, geometric mean"
    yield faster(work, geometric_mean(ours), "CP-SAT", geometric_mean(theirs), 10)
    name, our_seconds, their_seconds = min(timings, key=lambda timing: timing[2] / timing[1])
    yield faster(f"... the closest case ({name})", our_seconds, "CP-SAT", their_seconds, 1)


def large_plan(shop: Workshop) -> Iterator[Row]:
    """A large plan with 5% erased."""
    largest = max((case["input"] for case in shop.cases("gaps")), key=len)
    search = peers.cp_sat_pipes(shop, largest, _case_limit(shop))
    side = shop.sized(1000, quick=100)
    plan = plans.winding_share(shop, side, 0.05)
    ours = run(
        shop, Command([shop.gridmend, "pipes", "solve", "--time-limit", "60", plan], exit_codes=(0, 3))
    )
    proven = ours.exit_code == 0
    count = plans.check(shop, plan, ours.stdout.splitlines()) if proven or ours.stdout else 0
    work = f"{side:,} x {side:,} with 5% erased: {f'{count:,} blocks, proven' if proven else 'not proven'}"
    row = faster(work, ours.seconds, "CP-SAT on {} x {}".format(*largest.split()), search.seconds, 1)
    yield row if proven else replace(row, result=met(False))
    yield memory(ours.peak_bytes, 500 * MB)


def sparse_plans(shop: Workshop) -> Iterator[Row]:
    """Plans with most blocks erased."""
    limit = shop.sized(60, quick=2)
    for share in (0.6, 0.8):
        plan = plans.winding_share(shop, 25, share)
        theirs = peers.cp_sat_pipes(shop, plan.read_text(), limit)
        words = ["pipes", "solve", "--json", "--time-limit", str(limit)]
        timed = run(shop, Command([shop.gridmend, *words, plan], exit_codes=(0, 3)))
        answer = timed.json()
        blocks = ["{row} {column} {block}".format_map(block) for block in answer.get("blocks") or []]
        count = plans.check(shop, plan, blocks) if blocks else None
        ours = peers.Search(timed.seconds, timed.exit_code == 0, count, answer["lower_bound"])
        for one, other in ((ours, theirs), (theirs, ours)):
            expect(one.count is None or one.count >= other.lower_bound, "a repair is below the other's bound")
        as_small = count is not None and (theirs.count is None or count <= theirs.count)
        yield Row(
            f"25 x 25 with {share:.0%} erased, in {limit} s",
            _bounds(ours),
            f"CP-SAT: {_bounds(theirs)}",
            target="a repair and a bound as good",
            result=met(as_small and ours.lower_bound >= theirs.lower_bound),
        )


def _bounds(search: peers.Search) -> str:
    if search.finished:
        return f"{search.count} blocks, proven in {duration(search.seconds)}"
    found = "no repair" if search.count is None else f"{search.count} blocks"
    return f"{found}, bound {search.lower_bound}"
