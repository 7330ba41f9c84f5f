"""Games with a huge number of solutions."""

from collections.abc import Iterator

from .. import cp_sat, peers, puzzle, searching, wirings
from ..measuring import Command, run
from ..table import Row, duration, with_memory
from ..verdicts import expect
from ..workshop import Workshop


def wired(shop: Workshop) -> Iterator[Row]:
    """Dominoes and colour codes that can be proven."""
    cases = [wirings.dominoes(12), wirings.colour_code(17)]
    if not shop.quick:
        cases += [
            wirings.dominoes(20),
            wirings.colour_code(21),
            wirings.colour_code(25),
            wirings.colour_code(35, 0.06),
        ]
    pairs = [(searching.lights(shop, case, 10), cp_sat.lights(case.puzzle, 30)) for case in cases]
    yield from searching.on_average("boards of dominoes and colour codes", pairs)


def beyond_proof(shop: Workshop) -> Iterator[Row]:
    """Larger wirings, with the same time for both."""
    limit = shop.sized(10, quick=1)
    for case in [
        wirings.colour_code(31),
        wirings.colour_code(41),
        wirings.at_random(150, 100),
    ]:
        ours, theirs = searching.lights(shop, case, limit), cp_sat.lights(case.puzzle, limit)
        yield searching.against(f"{case.name}, half pressed, in {limit} s", ours, "CP-SAT", theirs)


def whole_lines(shop: Workshop) -> Iterator[Row]:
    """All-on boards with `--pattern lines`."""
    for size, fewest in [("1001x1001", 1001), ("3x100001", 3), ("3x100000", 3)]:
        ours = run(shop, Command([shop.gridmend, "lights", "solve", "--pattern", "lines", "--all-on", size]))
        expect(int(ours.stdout) == fewest, "one whole column is the shortest solution")
        yield with_memory(
            Row(f"All-on {size.replace('x', ' x ')}, `--pattern lines`, proven", duration(ours.seconds)),
            ours.peak_bytes,
        )


def open_games(shop: Workshop) -> Iterator[Row]:
    """Games that end with a bound and no proof."""
    limit = shop.sized(10, quick=1)
    for side, options in [
        (31, "--wrap"),
        (15, "--wrap --colors 3"),
        (13, "--pattern lines --colors 3"),
        (24, "--colors 5"),
    ]:
        case = puzzle.scrambled(side, options.split())
        searches = (searching.lights(shop, case, limit, program) for program in shop.versions)
        yield peers.versions_searched(shop, f"{case.name}, in {limit} s", *searches)
