"""A solution to boj-14939 with one bug, for `gridmend judge stress` to find.

Once the presses of the first row are chosen, every later row is forced: a light that is still on
can only be switched off from the row below. So it tries the first rows and keeps the best.
"""

import sys

SIDE = 10
FULL_ROW = (1 << SIDE) - 1


def chase(lights: list[int], first_row: int) -> int | None:
    """The number of presses that follow from a first row, or None if a light stays on."""
    above, here, count = 0, first_row, 0
    for row in lights:
        count += here.bit_count()
        above, here = here, (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & FULL_ROW
    return None if here else count


def main() -> None:
    lights = [int(line.replace("O", "1").replace("#", "0"), 2) for line in sys.stdin.read().split()]
    counts = (chase(lights, first_row) for first_row in range(1, FULL_ROW + 1))
    print(min((count for count in counts if count is not None), default=-1))


main()
