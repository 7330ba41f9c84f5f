"""Tests the judge's cases: every mutant of a right program that is wrong must fail one of them.

Usage: mutants.py SOURCE SECONDS POOL CASES...

POOL and each of CASES is a folder from `gridmend judge export`. A mutant is known to be wrong if it
fails an input of the pool, of which as many are used as the source gets through in SECONDS. It must
then fail in each of the other folders too. The mutants run inside this process, to be quick.
"""

import ast
import contextlib
import copy
import io
import signal
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

Case = tuple[str, list[str]]

SWAPS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.BitXor: [ast.BitOr, ast.BitAnd],
    ast.BitAnd: [ast.BitXor],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
    ast.FloorDiv: [ast.Mod],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}


def variants(node: ast.AST) -> Iterator[ast.AST]:
    """Small slips that could stand in place of a node."""
    yield from (other() for other in SWAPS.get(type(node), []))
    match node:
        case ast.Constant(value=int(number)):
            yield from (ast.Constant(number + step) for step in (-1, 1))
        case ast.Constant(value=str(text)) if len(text) < 5:
            yield from (ast.Constant(text[:at] + text[at + 1 :]) for at in range(len(text)))
            # In a table of openings, this takes a block that only touches for one that is joined.
            if text and set(text) <= set("URDL"):
                yield from (ast.Constant(text + side) for side in "URDL" if side not in text)
        case ast.BinOp(left=left, right=right) | ast.BoolOp(values=[left, right]):
            yield from (left, right)
        case ast.Compare():
            yield from (ast.Constant(True), ast.Constant(False))
        case ast.Name(id="min"):
            yield ast.Name("max", ast.Load())
        case ast.Call(func=ast.Name(id="range")):
            yield from (
                ast.parse(f"{ast.unparse(node)}[{cut}]", mode="eval").body for cut in ("1:", ":-1", "::-1")
            )
        case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.Continue():
            yield ast.Pass()


def mutants(tree: ast.Module) -> Iterator[tuple[str, CodeType]]:
    """Each program that differs from the tree in one node, with a description."""
    for node in ast.walk(tree):
        for field, value in ast.iter_fields(node):
            if field in ("annotation", "returns"):
                continue
            for index, child in enumerate(value if isinstance(value, list) else [value]):
                for variant in variants(child) if isinstance(child, ast.AST) else ():
                    changed = copy.copy(value)
                    if isinstance(changed, list):
                        changed[index] = variant
                    setattr(node, field, changed if isinstance(changed, list) else variant)
                    mutant = ast.unparse(node).splitlines()[0], compile(ast.unparse(tree), "mutant", "exec")
                    setattr(node, field, value)
                    yield mutant


def passes(program: CodeType, case: Case, seconds: float) -> bool:
    sys.stdin, output = io.StringIO(case[0]), io.StringIO()
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        with contextlib.redirect_stdout(output):
            exec(program, {})
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except Exception:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return False
    return output.getvalue().split() == case[1]


def cases_in(folder: str) -> list[Case]:
    inputs = sorted(Path(folder).glob("*.in"))
    return [(path.read_text(), path.with_suffix(".out").read_text().split()) for path in inputs]


def time_out(*_: object) -> None:
    raise TimeoutError


def main() -> None:
    source, seconds, pool_folder, *folders = sys.argv[1:]
    signal.signal(signal.SIGVTALRM, time_out)
    tree = ast.parse(Path(source).read_text())
    right = compile(tree, source, "exec")
    quick, deadline = float(seconds) / 20, time.process_time() + float(seconds)
    # The pool's first cases are the same for every seed, so it is used from its end.
    pool = [
        case
        for case in cases_in(pool_folder)[::-1]
        if time.process_time() < deadline and passes(right, case, quick)
    ]
    suites = [cases_in(folder) for folder in folders]
    wrong, missed = 0, []
    for description, mutant in mutants(tree):
        if not all(passes(mutant, case, 0.1 + 4 * quick) for case in pool):
            wrong += 1
            if any(all(passes(mutant, case, 0.5) for case in suite) for suite in suites):
                missed.append(description)
    print(
        f"{len(missed)} of {wrong} wrong mutants were missed; the pool has {len(pool)} inputs",
        *missed,
        sep="\n",
    )
    sys.exit(bool(missed) or wrong < 20)


main()
