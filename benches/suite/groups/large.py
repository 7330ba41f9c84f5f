"""Huge boards and plans, against the time that it takes only to read them."""

from collections.abc import Iterator

from .. import peers, plain, plans
from ..measuring import Command, race
from ..table import Row, beside, with_memory
from ..verdicts import expect
from ..workshop import Workshop


def lights(shop: Workshop) -> Iterator[Row]:
    """Huge boards, `--any`."""
    side = shop.sized(10_000, quick=1_000)
    path = plain.write(shop.scratch / "board.txt", plain.scrambled(side, side), side)
    command = Command([shop.gridmend, "lights", "solve", "--any", path])
    ours, wc = race(shop, command, peers.line_count(path), rounds=15)
    plain.confirm(shop, command, ours, plain.scrambled(side, side), side)
    work = f"A random {side:,} x {side:,} text board, `--any`"
    yield with_memory(beside(work, ours.seconds, "`wc -l`", wc.seconds), ours.peak_bytes)

    side *= 10
    words = ["lights", "solve", "--any", "--all-on", f"{side}x{side}"]
    commands = [Command([program, *words]) for program in shop.versions]
    ours, *earlier = race(shop, *commands, rounds=9)
    plain.confirm(shop, commands[0], ours, plain.all_on(side, side), side)
    work = f"All-on {side:,} x {side:,}, `--any`"
    yield with_memory(peers.versions_timed(shop, work, ours, *earlier), ours.peak_bytes)


def column(shop: Workshop) -> Iterator[Row]:
    """One long column."""
    rows = shop.sized(1_000_000, quick=10_000)
    path = plain.write(shop.scratch / "column.txt", plain.scrambled(rows, 1), 1)
    commands = [Command([program, "lights", "solve", path]) for program in shop.versions]
    ours, *earlier = race(shop, *commands, rounds=9)
    plain.confirm(shop, commands[0], ours, plain.scrambled(rows, 1), 1)
    work = f"One column of {rows:,} lights"
    yield with_memory(peers.versions_timed(shop, work, ours, *earlier), ours.peak_bytes)


def pipes(shop: Workshop) -> Iterator[Row]:
    """One gap in a huge plan."""
    side = shop.sized(10_000, quick=1_000)
    for shape in ("serpentine", "winding"):
        plan = plans.serpentine(shop, side) if shape == "serpentine" else plans.winding(shop, side, erase=1)
        ours, wc = race(
            shop, Command([shop.gridmend, "pipes", "solve", plan]), peers.line_count(plan), rounds=5
        )
        expect(plans.check(shop, plan, ours.stdout.splitlines()) == 1, "one block is enough")
        work = f"One gap in a {shape} {side:,} x {side:,} plan"
        yield with_memory(beside(work, ours.seconds, "`wc -l`", wc.seconds), ours.peak_bytes)
