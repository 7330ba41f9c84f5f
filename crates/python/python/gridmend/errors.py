"""What bad input raises, and what skipped input warns of."""

import re
import sys
import warnings
from typing import Any


class InputError(ValueError):
    """A puzzle or an option that makes no sense, or that could be read in two ways."""

    code: str
    """What is wrong, such as `graph-board-size`. It is the same in every language."""
    arguments: dict[str, Any]
    """The values that the message speaks of."""
    option: str | None = None
    """The option whose value is at fault, if that is known."""
    hint: str | None = None
    """What settles it."""


class ReadError(InputError):
    """Text that cannot be read, and the place where that shows."""

    line: int
    """Counted from 1, as editors do."""
    column: int
    """The character in the line, counted from 1."""
    excerpt: str
    """The text around the place."""


class LimitError(InputError):
    """Input that is larger than gridmend takes."""


class InputWarning(UserWarning):
    """Part of the input was skipped."""


def refusal(text: str, hints: list[str], diagnostic: dict[str, Any]) -> InputError:
    """The exception for one of the library's diagnostics, whose text and hints are already in words."""
    message, place = diagnostic["message"], diagnostic["place"]
    kind = ReadError if place else LimitError if _is_limit(message) else InputError
    error = kind(_with_keywords(text))
    if isinstance(error, ReadError):
        error.line, error.column, error.excerpt = place["line"], place["column"], "".join(place["excerpt"])
    error.code, error.arguments, error.option = message["code"], message["args"], diagnostic["option"]
    error.hint = _with_keywords("\n".join(hints)) or None
    return error


def warn(notes: list[str]) -> None:
    """Warns at the line that called into this package."""
    for note in notes:
        level, frame = 1, sys._getframe()
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            level, frame = level + 1, frame.f_back
        warnings.warn(_with_keywords(note), InputWarning, stacklevel=level)


def _with_keywords(text: str) -> str:
    """Spells options as a Python call does: `from` is a keyword, and `header` takes a truth value."""
    text = text.replace("`header: yes`", "`header=True`").replace("`header: no`", "`header=False`")
    return re.sub(r"`from(?=[`:])", "`from_", text)


def _is_limit(value: object) -> bool:
    """Whether a message, or one within it, names a limit."""
    if not isinstance(value, dict):
        return False
    return value["code"].startswith("limit-") or any(map(_is_limit, value["args"].values()))
