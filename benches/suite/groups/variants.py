"""Other rules, against a constraint solver, Flip and dense elimination."""

from collections.abc import Iterator
from statistics import geometric_mean

from .. import peers, puzzle
from ..measuring import Command, race, run
from ..table import MB, Row, duration, faster, memory, met
from ..verdicts import expect
from ..workshop import Workshop, installed

CP_SAT_SECONDS = 2
DEFAULT_TIME_LIMIT = 10


def cases(shop: Workshop) -> Iterator[Row]:
    """The variant cases, in process."""
    ours, theirs = [], []
    for case in shop.cases("variants"):
        options, files = case["args"][2:], case.get("files", {})
        for name, text in files.items():
            shop.write(name, text)
        board = shop.write("board.txt", case["input"])
        answer = run(shop, Command([shop.in_process, "lights", board, *options])).json()
        model = puzzle.parse(case["input"], options, files)
        count = model.check(answer)
        expect(count == int(case["stdout"]) and answer.get("proven", True), f"{case['name']}: got {count}")
        search = peers.cp_sat_lights(model, CP_SAT_SECONDS)
        search.check(count if count >= 0 else None)
        ours.append(answer["seconds"])
        theirs.append(search)
    stopped = sum(not search.finished for search in theirs)
    peer = f"CP-SAT ({stopped} stopped at {CP_SAT_SECONDS} s)" if stopped else "CP-SAT"
    work = f"{len(ours)} variant cases, in process, geometric mean"
    yield faster(work, geometric_mean(ours), peer, geometric_mean(search.seconds for search in theirs), 20)


def flip_games(shop: Workshop) -> Iterator[Row]:
    """Flip's own games."""
    for name, parameters in {"10 x 10 Flip game": "10x10c", "20 x 20 random Flip game": "20x20r"}.items():
        game = run(
            shop, Command([installed("sgt-flip"), "--generate", "1", f"{parameters}#1"])
        ).stdout.strip()
        command = Command([shop.gridmend, "lights", "solve", "--json"], shop.write("flip.txt", game))
        ours, flip = race(shop, command, peers.flip_solving(game), rounds=shop.sized(15, quick=1))
        expect(puzzle.parse(game).check(ours.json()) >= 0, "Flip's games can be solved")
        yield faster(f"A {name}", ours.seconds, "Flip", flip.seconds, 1)


def holes(shop: Workshop) -> Iterator[Row]:
    """A board with holes, against M4RI."""
    side = shop.sized(150, quick=50)
    text = puzzle.scrambled(side, [], hole_share=0.05)
    board, model = shop.write("holes.txt", text), puzzle.parse(text)
    (ours,) = race(shop, Command([shop.gridmend, "lights", "solve", "--any", "--json", board]), rounds=5)
    model.check(ours.json())
    work = f"{side} x {side} with 5% holes, `--any`"
    yield faster(work, ours.seconds, "M4RI's solve alone", peers.m4ri(shop, board, side, model), 10)


def large_boards(shop: Workshop) -> Iterator[Row]:
    """Large boards under other rules."""
    for full_side, name, options, hole_share in [
        (300, "with 5% holes", [], 0.05),
        (1000, "on a torus", ["--wrap"], 0),
        (200, "with 3 colours", ["--colors", "3"], 0),
        (200, "with 4 colours", ["--colors", "4"], 0),
    ]:
        side = shop.sized(full_side, quick=full_side // 5)
        text = puzzle.scrambled(side, options, hole_share)
        board = shop.write("board.txt", text)
        words = ["lights", "solve", "--any", "--json", "--time-limit", "60", *options]
        ours = run(shop, Command([shop.gridmend, *words, board]))
        puzzle.parse(text, options).check(ours.json())
        in_time = met(ours.seconds <= DEFAULT_TIME_LIMIT)
        work, target = f"{side:,} x {side:,} {name}, `--any`", f"at most {DEFAULT_TIME_LIMIT} s"
        yield Row(work, duration(ours.seconds), target=target, result=in_time)
        yield memory(ours.peak_bytes, 1000 * MB)
