"""Large boards of the plain game, made and checked a row at a time. A row is one big integer."""

import itertools
import random
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from .measuring import Command, Measurement, run
from .verdicts import expect
from .workshop import Workshop

JUDGE_MARKS = str.maketrans("10", "O#")


def toggled(presses: Iterable[int], columns: int) -> Iterator[int]:
    """The lights that these rows of presses change."""
    full, rows = (1 << columns) - 1, iter(presses)
    above, here = 0, next(rows)
    for below in itertools.chain(rows, [0]):
        yield (above ^ below ^ here ^ here << 1 ^ here >> 1) & full
        above, here = here, below


def scrambled(rows: int, columns: int, seed: int = 1) -> Iterator[int]:
    """A random board that can be solved."""
    source = random.Random(seed)
    return toggled((source.getrandbits(columns) for _ in range(rows)), columns)


def all_on(rows: int, columns: int) -> Iterator[int]:
    return itertools.repeat((1 << columns) - 1, rows)


def judge_line(digits: str) -> str:
    return digits.translate(JUDGE_MARKS) + "\n"


def write(path: Path, board: Iterable[int], columns: int, line: Callable[[str], str] = judge_line) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        file.writelines(line(f"{row:0{columns}b}") for row in board)
    return path


def read_pbm(path: Path, columns: int) -> Iterator[int]:
    with path.open("rb") as file:
        expect(
            file.readline() == b"P4\n" and int(file.readline().split()[0]) == columns, "a wrong PBM header"
        )
        while packed := file.read((columns + 7) // 8):
            yield int.from_bytes(packed) >> -columns % 8


def replay(board: Iterable[int], presses: Iterable[int], columns: int) -> int:
    """Checks that the presses put every light out, and gives their number."""
    count = 0

    def counted() -> Iterator[int]:
        nonlocal count
        for row in presses:
            count += row.bit_count()
            yield row

    pairs = itertools.zip_longest(board, toggled(counted(), columns))
    expect(all(lit == changed for lit, changed in pairs), "the presses leave lights on")
    return count


def confirm(shop: Workshop, command: Command, timed: Measurement, board: Iterable[int], columns: int) -> None:
    """Runs a timed command again to get its presses, which must be as many as it printed, and work."""
    image = shop.scratch / "presses.pbm"
    run(shop, Command([*command.words, "--output", image], command.stdin))
    count = replay(board, read_pbm(image, columns), columns)
    image.unlink()
    expect(count == int(timed.stdout), f"printed {timed.stdout.strip()}, but pressed {count}")


def fewest(board: list[int], columns: int) -> int:
    """The fewest presses by trying every first row, or -1."""
    counts = []
    for first in range(1 << columns):
        above, here, count = 0, first, 0
        for lit in board:
            count += here.bit_count()
            above, here = here, (lit ^ above ^ here ^ here << 1 ^ here >> 1) & ((1 << columns) - 1)
        if here == 0:
            counts.append(count)
    return min(counts, default=-1)
