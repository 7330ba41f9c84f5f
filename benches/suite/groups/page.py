"""The web page's download and its speed in a browser, which a script in web/ measures."""

import json
import subprocess
from collections.abc import Iterator

from ..table import Row, at_most, met
from ..verdicts import MissingError, expect
from ..workshop import ROOT, Workshop, installed
from .fewest import all_on

MOST_KILOBYTES = 500


def _script(name: str) -> str:
    command = [str(installed("npm")), "run", "--silent", name]
    script = subprocess.run(command, cwd=ROOT / "web", capture_output=True, text=True, check=False)
    expect(script.returncode == 0, f"the page's {name} script failed: {script.stderr[-300:]}")
    return script.stdout


def page(shop: Workshop) -> Iterator[Row]:
    """The web page."""
    if not (ROOT / "web" / "node_modules").exists():
        raise MissingError("the page's packages are not installed; see docs/web.md")
    _script("build")
    figures = json.loads(_script("bench").splitlines()[-1])

    kilobytes = figures["first_load_bytes"] / 1000
    target, result = f"at most {MOST_KILOBYTES} KB", met(kilobytes <= MOST_KILOBYTES)
    yield Row("The first load, compressed", f"{kilobytes:.0f} KB", target=target, result=result)

    native = all_on(shop, 61, "--threads", "1", rounds=5)
    expect(native.proven and figures["count"] == native.count, "the page and the command disagree")
    for work, key in [
        ("All-on 61 x 61, proven in Chromium", "all_on_61_seconds"),
        ("... the first time on a new page", "all_on_61_cold_seconds"),
    ]:
        yield at_most(work, figures[key], "the command on one thread", native.seconds, 5)
