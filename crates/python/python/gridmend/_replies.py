"""What all answers have in common."""

import reprlib
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from . import _fields
from .errors import LimitError

_LARGEST_INLINE_SVG = 5_000_000
_MOST_INLINE_LEVELS = 12

Answer = TypeVar("Answer")


class Reply:
    """The fields of the command's JSON, as attributes. One that does not apply is `None`."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.__dict__.update(fields)

    def as_dict(self) -> dict[str, Any]:
        """The fields that the command's JSON would have."""
        return {name: _unwrapped(value) for name, value in vars(self).items() if name[0] != "_"}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.as_dict() == other.as_dict()

    def __repr__(self) -> str:
        fields = (f"{name}={reprlib.repr(value)}" for name, value in vars(self).items() if name[0] != "_")
        return f"{type(self).__name__}({', '.join(fields)})"


def _unwrapped(value: object) -> object:
    if isinstance(value, list) and value and isinstance(value[0], Reply):
        return [item.as_dict() for item in value]
    return value.as_dict() if isinstance(value, Reply) else value


class Drawn(Reply):
    """A reply that has a picture. A notebook shows it, and `print` draws it as text."""

    def _draw(self, kind: str) -> bytes:
        raise NotImplementedError

    def svg(self) -> str:
        """The picture, as the source of an SVG."""
        return self._draw("svg").decode()

    def png(self) -> bytes:
        """The picture, as the bytes of a PNG."""
        return self._draw("png")

    def __str__(self) -> str:
        return self._draw("text").decode().rstrip("\n")

    def _repr_svg_(self) -> str | None:
        try:
            svg = self.svg()
        except LimitError:
            return None
        return svg if len(svg) <= _LARGEST_INLINE_SVG else None


class Explanation(Reply, _fields.Explained):
    """How an answer is found, and why it is right. `print` gives its text."""

    def __str__(self) -> str:
        return self.text.rstrip("\n")

    def _repr_html_(self) -> str:
        import html

        return f"<pre>{html.escape(self.text)}</pre>"


Level = TypeVar("Level", bound=Drawn)


class Pack(Reply, _fields.LightsPack, Generic[Level]):
    """Generated levels, which can be indexed and looped over."""

    levels: list[Level]
    shortage: str | None = None
    obstacle: str | None = None
    repeats: int = 0
    stop: _fields.Stop | None = None

    def __len__(self) -> int:
        return len(self.levels)

    def __getitem__(self, index: int) -> Level:
        return self.levels[index]

    def __iter__(self) -> Iterator[Level]:
        return iter(self.levels)

    def _repr_html_(self) -> str:
        shown = "".join(level._repr_svg_() or "" for level in self.levels[:_MOST_INLINE_LEVELS])
        return shown + ("<p>…</p>" if len(self) > _MOST_INLINE_LEVELS else "")


def keeping_answer(search: Callable[[], Any], answer: Callable[[Any], Answer]) -> Answer:
    """Runs a search. If an exception such as Ctrl-C's stops it, that gets the best so far as `answer`."""
    try:
        reply = search()
    except BaseException as interruption:
        if "_reply" in vars(interruption):
            vars(interruption)["answer"] = answer(vars(interruption).pop("_reply"))
        raise
    return answer(reply)
