"""Runs every benchmark beside its peer, checks the answers, and prints the table."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from . import table
from .groups import GROUPS, Trial
from .table import Row
from .verdicts import MissingError, WrongAnswerError
from .workshop import ROOT, Workshop

WRONG = "**wrong**"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="benches/run", description=__doc__)
    add = parser.add_argument
    add("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)} (default: all)")

    add(
        "--quick", action="store_true", help="use small inputs, to try the rows out; the figures mean nothing"
    )
    add("--profile", default="release", help="the Cargo profile to build (default: release)")
    add("--against", metavar="COMMIT", help="race the heaviest rows against the command at this commit")
    add("--write", action="store_true", help="put the tables into docs/performance.md")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"no group is called {unknown.pop()}; choose from {', '.join(GROUPS)}")
    if options.write and (options.quick or options.profile != "release"):
        parser.error("--write takes only the figures of a full-size release run")
    return options


def attempt(shop: Workshop, trial: Trial) -> Iterator[Row]:
    """The rows of a trial, and then one that says why, if it ends early."""
    work = (trial.__doc__ or trial.__name__).splitlines()[0].rstrip(".")
    try:
        yield from trial(shop)
    except MissingError as reason:
        yield Row(work, f"skipped: {reason}")
    except WrongAnswerError as reason:
        yield Row(work, WRONG, " ".join(str(reason).split()))


def main() -> int:
    options = arguments()
    results: dict[str, list[Row]] = {}
    (ROOT / "target").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="bench-", dir=ROOT / "target") as scratch:
        shop = Workshop(Path(scratch), options.profile, options.quick, options.against)
        for title, trials in (GROUPS[name] for name in options.groups or GROUPS):
            results[title] = []
            for row in (row for trial in trials for row in attempt(shop, trial)):
                print(row.markdown(), file=sys.stderr, flush=True)
                results[title].append(row)
    sections = {title: table.section(rows) for title, rows in results.items()}
    print(table.report(sections))
    if any(row.gridmend == WRONG for rows in results.values() for row in rows):
        print("An answer was wrong, so these figures do not count.", file=sys.stderr)
        return 1
    if options.write:
        table.rewrite(ROOT / "docs" / "performance.md", sections)
    return 0


if __name__ == "__main__":
    sys.exit(main())
