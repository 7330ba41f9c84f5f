"""Runs main.py as a judge would. All that it changes is put back afterwards."""

import atexit
import functools
import gc
import importlib
import json
import random
import sys
import threading
import traceback
import types
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

# The `Ending` of protocol.ts.
Ending = str | dict[str, str]

# Each would otherwise be compiled again for every case.
for usual in ["bisect", "collections", "copy", "heapq", "itertools", "math", "re", "typing"]:
    importlib.import_module(usual)


def without_threads() -> None:
    """Programs start a thread only to get a deep stack, and a browser has none to give."""
    changes: list[tuple[object, str, Callable[..., object]]] = [
        (threading, "stack_size", lambda *_: 0),
        (threading.Thread, "start", lambda thread: thread.run()),
        (threading.Thread, "join", lambda *_, **__: None),
    ]
    for owner, name, replacement in changes:
        setattr(owner, name, replacement)


def with_caches_in_python() -> None:
    """A call through C takes the browser's small stack, so `lru_cache` uses its version in Python."""
    loaded = {name: sys.modules.pop(name) for name in ["functools", "_functools"]}
    sys.modules["_functools"] = types.ModuleType("_functools")
    plain_wrapper = vars(importlib.import_module("functools"))["_lru_cache_wrapper"]
    sys.modules.update(loaded)

    def wrapper(function: Callable[..., object], *settings: object) -> object:
        def call(*args: object, **keywords: object) -> object:
            # The version in C adds no frames, so the two that this adds must not count.
            sys.setrecursionlimit(sys.getrecursionlimit() + 2)
            try:
                return function(*args, **keywords)
            finally:
                sys.setrecursionlimit(sys.getrecursionlimit() - 2)

        return plain_wrapper(call, *settings)

    vars(functools)["_lru_cache_wrapper"] = wrapper


def ending_of(error: BaseException) -> Ending:
    """Prints the traceback, unless it is the browser that fell short."""
    if isinstance(error, MemoryError):
        return {"lacks": "memory"}
    if isinstance(error, ModuleNotFoundError) and error.name and error.name in sys.stdlib_module_names:
        return {"lacks": "library", "name": error.name}
    report = traceback.TracebackException.from_exception(error)
    # Well short of Python's limit, the only one left to reach is that of the browser's stack.
    if isinstance(error, RecursionError) and len(report.stack) < sys.getrecursionlimit() * 0.9:
        return {"lacks": "stack"}
    report.stack[:] = [
        frame for frame in report.stack if frame.filename not in ("<exec>", functools.__file__)
    ]
    sys.stderr.writelines(report.format())
    return "threw"


def run_main(main: types.ModuleType) -> Ending:
    try:
        program = compile(Path("main.py").read_bytes(), "main.py", "exec")
    except (SyntaxError, ValueError) as error:
        sys.stderr.writelines(traceback.format_exception_only(error))
        return "not_compiled"
    try:
        exec(program, vars(main))
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        return "threw" if stop.code else "finished"
    except BaseException as error:
        return ending_of(error)
    return "finished"


def judge() -> None:
    Path("/dev/stdin").unlink(missing_ok=True)
    Path("/dev/stdin").symlink_to("/tmp/input")
    # Each line goes out at once, so that a program that never ends still shows what it printed.
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(number, "w" if number else "r", buffering=1, closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    sys.argv = ["main.py"]
    random.seed()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = "main.py"
    ending: Ending = "threw"
    # The program may have closed or replaced any of its streams.
    with suppress(OSError, ValueError):
        ending = run_main(main)
    atexit._run_exitfuncs()
    for name in ["stdout", "stderr", "__stdout__", "__stderr__"]:
        with suppress(AttributeError, OSError, ValueError):
            getattr(sys, name).flush()
    # As at Python's exit, the files that the program left open are flushed as they are freed.
    vars(main).clear()
    gc.collect()
    Path("/tmp/ending").write_text(json.dumps(ending))


without_threads()
with_caches_in_python()
gc.freeze()
