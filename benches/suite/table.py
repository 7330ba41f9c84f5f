"""Rows of results, and the Markdown that holds them."""

import os
import platform
import re
import subprocess
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

START, END = "<!-- benchmarks:start -->", "<!-- benchmarks:end -->"
MB = 1_000_000


@dataclass(frozen=True)
class Row:
    work: str
    gridmend: str = ""
    peer: str = ""
    ratio: str = ""
    target: str = ""
    result: str = ""

    def markdown(self) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in vars(self).values()) + " |"


def figure(number: float) -> str:
    """Three significant digits, or the whole number."""
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{figure(seconds * scale)} {unit}"


def megabytes(size: float) -> str:
    return f"{figure(size / MB)} MB"


def met(condition: bool) -> str:
    return "met" if condition else "**missed**"


def at_most(work: str, ours: float, peer: str, theirs: float, times: float) -> Row:
    """A target of at most so many times the peer's time."""
    ratio = ours / theirs
    timings = duration(ours), f"{peer}: {duration(theirs)}"
    return Row(work, *timings, f"{figure(ratio)}x its time", f"at most {times:g}x", met(ratio <= times))


def faster(work: str, ours: float, peer: str, theirs: float, times: float) -> Row:
    """A target of being so many times faster than the peer."""
    ratio = theirs / ours
    timings = duration(ours), f"{peer}: {duration(theirs)}"
    target = "faster" if times == 1 else f"at least {times:,g}x faster"
    return Row(work, *timings, f"{figure(ratio)}x faster", target, met(ratio >= times))


def memory(peak: int, most: float) -> Row:
    """The memory target of the row above."""
    return Row(
        "... peak memory", megabytes(peak), target=f"at most {megabytes(most)}", result=met(peak <= most)
    )


def section(rows: Iterable[Row]) -> str:
    head = Row("Work", "gridmend", "Peer", "Ratio", "Target", "Result")
    return "\n".join(row.markdown() for row in [head, Row(*["---"] * 6), *rows])


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    cpu = model[1] if model else platform.machine()
    gigabytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 1e9
    rust = subprocess.run(["rustc", "--version"], capture_output=True, text=True, check=True).stdout.split()[
        1
    ]
    return (
        f"Measured on {cpu}, {len(os.sched_getaffinity(0))} cores, {gigabytes:.0f} GB, "
        f"{platform.system()} {platform.machine()}, Rust {rust}, Python {platform.python_version()}."
    )


def report(sections: Mapping[str, str]) -> str:
    return "\n\n".join([hardware(), *(f"### {title}\n\n{rows}" for title, rows in sections.items())])


def rewrite(page: Path, sections: Mapping[str, str]) -> None:
    """Replaces these sections between the page's markers, and keeps the others."""
    before, rest = page.read_text().split(START)
    old, after = rest.split(END)
    kept = (part.partition("\n") for part in old.split("\n### ")[1:])
    merged = {title: rows.strip() for title, _, rows in kept} | dict(sections)
    page.write_text(f"{before}{START}\n\n{report(merged)}\n\n{END}{after}")
