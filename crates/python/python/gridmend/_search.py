"""The options that every search takes."""

import os
from collections.abc import Callable, Mapping, Set
from typing import Any, Literal, TypedDict


class SearchOptions(TypedDict, total=False):
    """What a call may spend, and its language."""

    time_limit: float | None
    """Seconds after which the best answer so far is given: 10, or `None` for no limit."""
    threads: int | None
    """One for each core by default."""
    memory_limit: int
    """The megabytes that a search's tables may take: 2,000."""
    progress: Callable[[int | None, int], object] | None
    """Called during a long search with the best count so far and the lower bound."""
    lang: Literal["en", "ko"]
    """The language of errors, pictures and explanations."""


def split(options: Mapping[str, Any], known: Set[str]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The `SearchOptions`, and the others. One that is `None` counts as left out, but for the time limit."""
    search: dict[str, Any] = {}
    others: dict[str, Any] = {}
    for name, value in options.items():
        if name not in known:
            raise TypeError(f"there is no option {name!r}")
        if value is not None or name == "time_limit":
            (search if name in SearchOptions.__optional_keys__ else others)[name] = value
    return search, others


def draw_seed(seed: int | None) -> int:
    """The given seed, or a fresh one that JSON and JavaScript hold exactly."""
    return int.from_bytes(os.urandom(6)) if seed is None else seed
