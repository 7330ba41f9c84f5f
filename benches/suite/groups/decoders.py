"""Many boards of one sparse game from Python, beside two decoders of quantum codes.

To a decoder, a light is a detector and a switch is an error. PyMatching is exact where each switch has at
most two lights. Tesseract takes any wiring, and proves nothing. Both sides get one thread and one board to
warm up on, and the figure is the processor time for a board.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import geometric_mean

import numpy as np
from numpy.typing import NDArray

from .. import wirings
from ..puzzle import Case
from ..table import Row, beside
from ..verdicts import expect
from ..workshop import Workshop, importable

Wiring = list[list[int]]
Boards = NDArray[np.uint8]
# Gives the number of presses that it finds for a board.
Peer = Callable[[Boards], int]


@dataclass(frozen=True)
class Race:
    work: str
    ours: float
    theirs: float
    # For each board, how many more presses the peer needed.
    excess: list[int]


def _pymatching(wiring: Wiring, _lights: int) -> Peer:
    matching = importable("pymatching").Matching()
    for ends in wiring:
        matching.add_edge(*ends)
    return lambda board: len(matching.decode_to_edges_array(board))


def _tesseract(wiring: Wiring, lights: int) -> Peer:
    tesseract = importable("tesseract_decoder").tesseract
    errors = ("error(0.05) " + " ".join(f"D{light}" for light in switch) for switch in wiring)
    model = importable("stim").DetectorErrorModel("\n".join(errors))
    # One order of the lights is far quicker than its default of twenty, and seldom misses the fewest.
    config = tesseract.TesseractConfig(dem=model, det_beam=15, det_orders=[list(range(lights))])
    decoder = tesseract.TesseractDecoder(config)

    def count(board: Boards) -> int:
        pressed = decoder.decode_to_errors(board.view(np.bool_))
        return len(wiring) if decoder.low_confidence_flag else len(pressed)

    return count


def _effect(wiring: Wiring, presses: Boards, lights: int) -> Boards:
    boards = np.zeros((len(presses), lights), np.uint8)
    for switch, changed in enumerate(wiring):
        boards[:, changed] ^= presses[:, [switch]]
    return boards


def _race(shop: Workshop, case: Case, share: float, count: int, make: Callable[[Wiring, int], Peer]) -> Race:
    wiring = [list(case.puzzle.lights_of(switch)) for switch in range(case.puzzle.switches)]
    lights, count = len(case.puzzle.needed), shop.sized(count, quick=1)
    pressed = np.random.default_rng(1).random((count, len(wiring))) < share
    boards = _effect(wiring, pressed.astype(np.uint8), lights)
    game, peer = shop.lights.Game((1, lights), wiring=wiring), make(wiring, lights)
    dark = np.zeros((1, lights), np.uint8)
    game.solve_many(dark, threads=1)
    peer(dark[0])

    start = time.process_time()
    answers = game.solve_many(boards, threads=1)
    middle = time.process_time()
    theirs = [peer(board) for board in boards]
    end = time.process_time()

    presses = answers.presses.reshape(count, -1).astype(np.uint8)
    expect(np.array_equal(_effect(wiring, presses, lights), boards), "the presses do not solve the boards")
    expect(np.array_equal(presses.sum(axis=1), answers.count), "a count is not that of the presses")
    expect(bool(answers.proven.all()), "a count is not proven")
    excess = [other - own for other, own in zip(theirs, answers.count.tolist(), strict=True)]
    expect(min(excess) >= 0, "the peer needed fewer presses than were proven")
    return Race(f"{case.name}, {share:.0%} pressed", (middle - start) / count, (end - middle) / count, excess)


def pairs(shop: Workshop) -> Iterator[Row]:
    """Games with two lights to a switch."""
    for side, share, count in [(20, 0.05, 2000), (50, 0.05, 300), (50, 0.5, 30), (200, 0.5, 4)]:
        race = _race(shop, wirings.dominoes(shop.sized(side, quick=20)), share, count, _pymatching)
        expect(max(race.excess) == 0, "PyMatching is exact, and needed more presses")
        yield beside(race.work, race.ours, "PyMatching", race.theirs)


def codes(shop: Workshop) -> Iterator[Row]:
    """Colour codes and bicycle codes."""
    races = []
    for case, share, count in [
        (wirings.colour_code(9), 0.08, 2000),
        (wirings.colour_code(15), 0.08, 500),
        (wirings.colour_code(21), 0.08, 300),
        (wirings.colour_code(31), 0.05, 100),
        (wirings.bicycle(6), 0.05, 2000),
        (wirings.bicycle(12), 0.05, 1000),
    ]:
        races.append(race := _race(shop, case, share, count, _tesseract))
        missed = f"not the fewest on {np.count_nonzero(race.excess)} of {len(race.excess):,}"
        yield beside(race.work, race.ours, f"Tesseract ({missed})", race.theirs)
    ours, theirs = geometric_mean(race.ours for race in races), geometric_mean(race.theirs for race in races)
    yield beside("... their geometric mean", ours, "Tesseract", theirs)
