"""Games with many more switches than lights."""

import random
from collections.abc import Sequence

from .puzzle import Case, Puzzle


def _scrambled(name: str, switches: Sequence[Sequence[int]], lights: int, share: float = 0.5) -> Case:
    source = random.Random(1)
    blank = Puzzle(2, [0] * lights, len(switches), switches.__getitem__)
    needed = blank.effect([int(source.random() < share) for _ in switches])
    wiring = "".join(" ".join(str(light + 1) for light in switch) + "\n" for switch in switches)
    board = "".join("#O"[light] for light in needed)
    return Case(name, Puzzle(2, needed, len(switches), switches.__getitem__), board, wiring=wiring)


def dominoes(side: int) -> Case:
    """A switch between each two adjacent lights."""
    cells = range(side * side)
    switches = [[cell, cell + 1] for cell in cells if (cell + 1) % side]
    switches += [[cell, cell + side] for cell in cells[:-side]]
    return _scrambled(f"Dominoes on {side} x {side}", switches, len(cells))


def colour_code(distance: int, share: float = 0.5) -> Case:
    """A triangle of hexagons, with a light in each and a switch at each corner."""
    side = 3 * (distance - 1) // 2
    points = [(row, column) for row in range(side + 1) for column in range(side + 1 - row)]
    centres = [(row, column) for row, column in points if (row - column) % 3 == 1]
    lights = {centre: light for light, centre in enumerate(centres)}
    steps = [(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)]
    around = (
        [(row + down, column + right) for down, right in steps]
        for row, column in points
        if (row, column) not in lights
    )
    switches = [[lights[point] for point in near if point in lights] for near in around]
    return _scrambled(f"A colour code of distance {distance}", switches, len(lights), share)


def bicycle(rows: int) -> Case:
    """The bivariate bicycle code of 72 switches for 6 rows, and of 144 for 12."""
    halves = [(3, 0), (0, 1), (0, 2)], [(0, 3), (1, 0), (2, 0)]
    switches = [
        [(row + down) % rows * 6 + (column + right) % 6 for down, right in half]
        for half in halves
        for row in range(rows)
        for column in range(6)
    ]
    return _scrambled(f"A bicycle code of {len(switches)} switches", switches, 6 * rows)


def at_random(switches: int, lights: int) -> Case:
    source = random.Random(2)
    wiring = [source.sample(range(lights), 5) for _ in range(switches)]
    return _scrambled(f"{switches} random switches on {lights} lights", wiring, lights)
