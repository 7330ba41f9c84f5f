"""The time and peak memory of whole processes."""

import json
import os
import statistics
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .verdicts import expect
from .workshop import Workshop

NOTHING = Path(os.devnull)


@dataclass(frozen=True)
class Command:
    words: Sequence[str | Path]
    stdin: Path = NOTHING
    exit_codes: tuple[int, ...] = (0,)


@dataclass(frozen=True)
class Measurement:
    seconds: float
    peak_bytes: int
    exit_code: int
    stdout: str
    stderr: str

    def json(self) -> dict[str, Any]:
        answer: dict[str, Any] = json.loads(self.stdout)
        return answer


def run(shop: Workshop, command: Command) -> Measurement:
    output = shop.scratch / "stdout"
    words = [shop.tool("stopwatch"), command.stdin, output, *command.words]
    watch = subprocess.run(words, cwd=shop.scratch, capture_output=True, text=True, check=True)
    seconds, kilobytes, code = watch.stdout.split()
    name = " ".join(map(str, command.words))[:200]
    expect(int(code) in command.exit_codes, f"{name} exited with {code}: {watch.stderr.strip()[:300]}")
    return Measurement(float(seconds), int(kilobytes) * 1024, int(code), output.read_text(), watch.stderr)


def own_processor_time(words: Sequence[str | Path]) -> tuple[float, str]:
    """The seconds that a command's own threads ran, without its children's, and what it printed."""
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        stdout = process.stdout.read()
        # Reaping would mix in the children's time, so the figures are read just before it.
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK"), stdout


def race(shop: Workshop, *commands: Command, rounds: int) -> list[Measurement]:
    """Runs the commands in turn, so that any drift of the machine falls on all alike.

    Each gets its median time and its highest peak, and must print the same every time.
    """
    laps = [[run(shop, command) for command in commands] for _ in range(rounds)]
    return [_summary(runs) for runs in zip(*laps, strict=True)]


def _summary(runs: Sequence[Measurement]) -> Measurement:
    first = runs[0]
    expect(all(one.stdout == first.stdout for one in runs), "the answer changed between runs")
    seconds = statistics.median(one.seconds for one in runs)
    peak = max(one.peak_bytes for one in runs)
    return Measurement(seconds, peak, first.exit_code, first.stdout, first.stderr)
