"""Reading a board from a screenshot."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from . import _native
from ._replies import Reply
from ._values import ArrayLike, Size, Values, size_text
from .errors import warn


class ScreenshotReading(Reply):
    """What was seen in a picture."""

    board: list[list[int]]
    """The lights. Colours are numbered from the darkest and dullest, which is 0."""
    crop: tuple[int, int, int, int]
    """The pixels that the board fills: left, top, width and height."""
    colors: int
    palette: list[tuple[int, int, int] | None]
    """The red, green and blue of each colour, or `None` for one that no cell shows."""
    doubtful: list[tuple[int, int]]
    """The row and column, from 0, of each cell whose colour is not clear."""
    notes: list[str]
    """What a person should check. Each is also given as an `InputWarning`."""


def read_screenshot(
    picture: str | os.PathLike[str] | bytes | ArrayLike,
    *,
    size: Size | None = None,
    crop: Sequence[int] | None = None,
    colors: int | None = None,
    invert: bool = False,
    lang: str = "en",
) -> ScreenshotReading:
    """Reads the board in a screenshot. A reading can be wrong, so look at it before solving it.

    `picture` is the name or the bytes of a PNG, JPEG or WebP file, a Pillow image, or an array of
    `uint8` pixels: rows of grey, RGB or RGBA. Of two colours the brighter or more vivid is lit, unless
    `invert` is set. If no grid is clearly the board, an `InputError` asks for its `size` and its `crop`,
    which is the left, top, width and height of its pixels.
    """
    values, extent = Values(lang), None
    if isinstance(picture, str | os.PathLike):
        data = Path(picture).read_bytes()
    elif isinstance(picture, bytes | bytearray | memoryview):
        data = bytes(picture)
    else:
        data, extent = _pixels(picture, values)
    known = {"size": size_text(size), "crop": crop, "colors": colors, "invert": invert}
    options = {name: values.plain(value, name) for name, value in known.items()}
    fields, notes = _native.read_screenshot(data, extent, options, lang)
    warn(notes)
    return ScreenshotReading({**fields, "notes": notes})


def _pixels(picture: object, values: Values) -> tuple[bytes, tuple[int, int]]:
    if hasattr(picture, "getbands"):
        from PIL import Image, ImageOps

        # As an array, a Pillow image could be the numbers of a palette, and lying on its side.
        upright = ImageOps.exif_transpose(cast(Image.Image, picture)).convert("RGBA")
        return upright.tobytes(), upright.size

    import numpy as np

    array = np.asarray(picture)
    if array.dtype != np.uint8 or array.ndim not in (2, 3):
        raise values.refusal("picture", "python-pixels", shape=array.shape, kind=array.dtype)
    return array.tobytes(), (array.shape[1], array.shape[0])
