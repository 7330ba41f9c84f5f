"""The Python package, and the JavaScript package with the page, which a script in web/ measures."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from .. import plain, puzzle, searching
from ..measuring import Command, race, run
from ..table import Row, beside, duration
from ..verdicts import MissingError, expect
from ..workshop import BENCHES, ROOT, Workshop, installed
from .fewest import all_on


def _output(folder: Path, *words: str | Path) -> str:
    script = subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)
    expect(script.returncode == 0, f"{words} failed: {script.stderr[-300:]}")
    return script.stdout


def python(shop: Workshop) -> Iterator[Row]:
    """Calls from Python."""
    small, side = puzzle.scrambled(5), shop.sized(10_000, quick=1_000)
    large = plain.write(shop.scratch / "large.txt", plain.scrambled(side, side), side)
    script = [
        sys.executable,
        str(BENCHES / "tools" / "from_python.py"),
        str(shop.write("small.txt", small.board)),
    ]
    timed = run(shop, Command([installed("env"), f"PYTHONPATH={shop.package}", *script, large])).json()
    library = searching.lights_in_process(shop, small)
    (command,) = race(shop, Command([shop.gridmend, "lights", "solve", "--any", large]), rounds=7)
    expect([timed["small"][1], timed["large"][1]] == [library.count, int(command.stdout)], "other counts")
    yield beside("A 5 x 5 solve from Python", timed["small"][0], "the library", library.seconds)
    yield beside(
        f"A {side:,} x {side:,} NumPy board, `any`",
        timed["large"][0],
        "the command, from text",
        command.seconds,
    )


def page(shop: Workshop) -> Iterator[Row]:
    """The web page."""
    if not (ROOT / "web" / "node_modules").exists():
        raise MissingError("the page's packages are not installed; see docs/web.md")
    _output(ROOT / "web", installed("npm"), "run", "--silent", "build")
    figures = json.loads(_output(ROOT / "web", installed("npm"), "run", "--silent", "bench").splitlines()[-1])
    yield Row("The page's first load, with gzip", f"{figures['first_load_bytes'] / 1000:.0f} KB")
    gzip, brotli = (figures[f"lights_only_{kind}_bytes"] / 1000 for kind in ("gzip", "brotli"))
    yield Row(
        "The JavaScript package, for lights alone", f"{gzip:.0f} KB with gzip, {brotli:.0f} KB with Brotli"
    )
    native = all_on(shop, 61, "--threads", "1", rounds=5)
    expect(native.finished and figures["count"] == native.count, "the page and the command disagree")
    for work, key in [
        ("All-on 61 x 61, proven in Chromium", "all_on_61_seconds"),
        ("... the first time on a new page", "all_on_61_cold_seconds"),
    ]:
        yield beside(work, figures[key], "the command on one thread", native.seconds)
    yield Row(
        "100 cases of problem 2931 in the page's Python, once it is loaded",
        duration(figures["judging_seconds"]),
    )
