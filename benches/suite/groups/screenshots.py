"""Reading a board from a phone's screenshot, beside decoding the file."""

import json
import random
from collections.abc import Iterator

from PIL import Image, ImageDraw, ImageFont

from ..measuring import Command, run
from ..table import Row, beside
from ..verdicts import expect
from ..workshop import Workshop

WIDTH, HEIGHT = 1170, 2532
PITCH = 210


def game(board: list[list[int]]) -> Image.Image:
    """A game on a fading background, with a heading and buttons."""
    fade = Image.linear_gradient("L").resize((WIDTH, HEIGHT))
    light, dark = (Image.new("RGB", fade.size, color) for color in ("#27365e", "#10152a"))
    picture = Image.composite(light, dark, fade)
    draw = ImageDraw.Draw(picture)
    for top, text, size in [(300, "Lights Out", 110), (480, "Level 7    Moves 12", 60)]:
        draw.text((WIDTH / 2, top), text, "white", ImageFont.load_default(size), "mm")
    for row, lights in enumerate(board):
        for column, is_lit in enumerate(lights):
            left, top = 70 + PITCH * column, 700 + PITCH * row
            draw.rounded_rectangle((left, top, left + 190, top + 190), 30, "#ffc24b" if is_lit else "#39456b")
    for left, text in [(70, "New"), (420, "Undo"), (770, "Menu")]:
        draw.rounded_rectangle((left, 1900, left + 330, 2040), 30, "#3d6be0")
        draw.text((left + 165, 1970), text, "white", ImageFont.load_default(56), "mm")
    return picture


def phone(shop: Workshop) -> Iterator[Row]:
    """A phone's screenshot, in process."""
    dice = random.Random(1)
    board = [[dice.randrange(2) for _ in range(5)] for _ in range(5)]
    for kind in ("PNG", "JPEG"):
        path = shop.scratch / "screenshot"
        game(board).save(path, kind)
        answer = json.loads(run(shop, Command([shop.in_process, "screenshot", path])).stdout)
        expect(answer["board"] == board, "the board was misread")
        work = f"Reading a {WIDTH} x {HEIGHT} {kind} screenshot once it is decoded"
        yield beside(work, answer["seconds"], "decoding it", answer["decoding"])
