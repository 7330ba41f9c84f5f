"""Reading screenshots."""

from pathlib import Path

import numpy as np
import pytest
from gridmend import InputError, InputWarning, lights
from PIL import Image

EXAMPLE = Path(__file__).parents[3] / "examples" / "screenshot.png"
BOARD = [[1, 1, 1, 1, 0], [0, 1, 1, 1, 1], [1, 0, 0, 0, 0], [1, 1, 1, 1, 1], [1, 0, 0, 1, 0]]


def test_files_images_and_arrays_are_read_alike() -> None:
    reading = lights.read_screenshot(EXAMPLE)
    assert (reading.board, reading.crop, reading.notes) == (BOARD, (30, 110, 300, 300), [])
    assert lights.solve(reading.board).count == 4
    with Image.open(EXAMPLE) as image:
        assert lights.read_screenshot(image) == reading
        for mode in ("L", "RGB", "RGBA"):
            assert lights.read_screenshot(np.asarray(image.convert(mode))).board == BOARD
    assert lights.read_screenshot(str(EXAMPLE)) == lights.read_screenshot(EXAMPLE.read_bytes()) == reading


def test_a_size_and_a_crop_divide_the_picture_and_doubt_is_noted() -> None:
    pixels = np.array([[0, 0, 0, 0], [250, 150, 250, 250]], np.uint8)
    with pytest.warns(InputWarning):
        reading = lights.read_screenshot(pixels, size=(2, 4), crop=(0, 0, 4, 2), colors=2, invert=True)
    assert (reading.board, reading.doubtful) == ([[1, 1, 1, 1], [0, 0, 0, 0]], [(1, 1)])
    assert "row 2, column 2" in reading.notes[0]


def test_what_cannot_be_read_is_refused() -> None:
    with pytest.raises(InputError, match="crop"):
        lights.read_screenshot(np.zeros((50, 50, 3), np.uint8))
    with pytest.raises(InputError, match="uint8"):
        lights.read_screenshot(np.zeros((50, 50, 3)))
    with pytest.raises(InputError, match="damaged"):
        lights.read_screenshot(EXAMPLE.read_bytes()[:900])
