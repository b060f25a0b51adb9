"""The house's one texture: a strip of each wallpaper, from skirting to cornice, stacked one above another."""

import math
from collections.abc import Callable

from modelling import Material, shade, textures
from PIL import Image
from PIL.ImageDraw import ImageDraw as Pen

from .plan import CEILING
from .plastics import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    GREY,
    LEMON,
    LILAC,
    MINT,
    NAVY,
    PEACH,
    PINK,
    PLUM,
    RED,
    ROSE,
    SKY,
    TAN,
    TEAL,
    WHITE,
)

# A strip is drawn in pixels of 2.5 mm, from the ceiling down, and shrunk to `STRIP`.
REPEAT, WIDE, HIGH, STRIP = 0.8, 320, 1280, (64, 256)
DADO, SKIRTING, CORNICE = 880, 1200, 70


def _round(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), colour)


def _rose(pen: Pen, x: int, y: int) -> None:
    for side in (-1, 1):
        _round(pen, x + side * 32, y + 24, 17, GREEN)
    for radius, colour in ((34, ROSE), (20, PINK), (10, RED)):
        _round(pen, x, y, radius, colour)


def _daisy(pen: Pen, x: int, y: int) -> None:
    for i in range(5):
        _round(pen, x + 26 * math.sin(i * math.tau / 5), y - 26 * math.cos(i * math.tau / 5), 17, WHITE)
    _round(pen, x, y, 14, GOLD)


def _diamond(pen: Pen, x: int, y: int) -> None:
    pen.polygon([(x, y - 95), (x + 55, y), (x, y + 95), (x - 55, y)], PEACH)


def _note(pen: Pen, x: int, y: int) -> None:
    _round(pen, x - 10, y + 30, 20, PLUM)
    pen.line([(x + 5, y + 30), (x + 5, y - 45), (x + 35, y - 20)], PLUM, 11)


def _cherries(pen: Pen, x: int, y: int) -> None:
    pen.line([(x - 22, y + 15), (x + 5, y - 40), (x + 22, y + 20)], GREEN, 8)
    _round(pen, x - 22, y + 15, 18, RED)
    _round(pen, x + 22, y + 22, 18, RED)


def _eye(pen: Pen, x: int, y: int) -> None:
    pen.polygon([(x + 6 * i, y + side * (30 - 0.3 * i * i)) for side in (1, -1) for i in range(-10, 11)[::side]], WHITE)
    _round(pen, x, y, 22, PLUM)
    _round(pen, x, y, 10, NAVY)


def _cloud(pen: Pen, x: int, y: int) -> None:
    for across, down, radius in ((-36, 8, 22), (0, -2, 32), (36, 8, 22)):
        _round(pen, x + across, y + down, radius, WHITE)


def _heart(pen: Pen, x: int, y: int) -> None:
    for side in (-1, 1):
        _round(pen, x + side * 18, y - 10, 21, ROSE)
    pen.polygon([(x - 36, y + 2), (x + 36, y + 2), (x, y + 42)], ROSE)


def _bubble(pen: Pen, x: int, y: int) -> None:
    pen.ellipse((x - 32, y - 32, x + 32, y + 32), outline=WHITE, width=10)
    _round(pen, x + 45, y - 50, 12, WHITE)


def _chevron(pen: Pen, x: int, y: int) -> None:
    pen.line([(x - 50, y - 20), (x, y + 20), (x + 50, y - 20)], RED, 24)


# The ground, the colour of its stripes, its motif, and the colour below the dado rail, if it has one.
PAPERS: dict[str, tuple[str, str, Callable[[Pen, int, int], None] | None, str]] = {
    "candy": (WHITE, PINK, None, ROSE),
    "roses": (CREAM, "", _rose, PINK),
    "harlequin": (LEMON, "", _diamond, TEAL),
    "notes": (LILAC, "", _note, PLUM),
    "bare": (GREY, "#9898ac", None, ""),
    "gingham": (WHITE, MINT, None, TEAL),
    "cherries": (LEMON, "", _cherries, MINT),
    "ticking": (WHITE, SKY, None, BLUE),
    "eyes": (PINK, "", _eye, PLUM),
    "clouds": (SKY, "", _cloud, LEMON),
    "hearts": (PINK, "", _heart, WHITE),
    "bubbles": (MINT, "", _bubble, SKY),
    "regency": (MINT, "#80bc9c", None, BROWN),
    "daisies": (PEACH, "", _daisy, MINT),
    "planks": (TAN, "#ac7c58", None, ""),
    "bunting": (CREAM, "", _chevron, NAVY),
}


def _strip(name: str) -> Image.Image:
    ground, stripe, motif, dado = PAPERS[name]
    image = Image.new("RGB", (WIDE, HIGH), ground)
    pen = Pen(image)
    if stripe:
        for x in (0, 160):
            pen.rectangle((x, 0, x + 79, HIGH), stripe)
    if name == "gingham":
        for y in range(80, DADO, 160):
            for x in range(0, WIDE, 80):
                pen.rectangle((x, y, x + 79, y + 79), stripe if x % 160 else shade(stripe, 0.85))
    if motif:
        for row, y in enumerate(range(190, DADO - 60, 145)):
            motif(pen, 80 + 160 * (row % 2), y)
    if dado:
        pen.rectangle((0, DADO, WIDE, HIGH), dado)
        pen.rectangle((40, DADO + 70, WIDE - 40, SKIRTING - 45), outline=shade(dado, 0.76), width=12)
        for top, bottom in ((DADO, DADO + 28), (SKIRTING, HIGH), (0, CORNICE)):
            pen.rectangle((0, top, WIDE, bottom), WHITE)
        for x in range(40, WIDE, 80):
            _round(pen, x, CORNICE, 38, WHITE)
    return image.resize(STRIP, Image.Resampling.BOX)


def _roll() -> Material:
    image = Image.new("RGB", (STRIP[0], STRIP[1] * len(PAPERS)))
    for i, name in enumerate(PAPERS):
        image.paste(_strip(name), (0, i * STRIP[1]))
    return Material(texture=textures.from_image("wallpaper", image))


PAPER = _roll()


def uv(name: str, along: float, height: float) -> tuple[float, float]:
    """Where a point of a wall is in the texture, from its top left. It keeps clear of the strips on either side."""
    down = min(max(1 - height / CEILING, 0.01), 0.99)
    return along / REPEAT, (list(PAPERS).index(name) + down) / len(PAPERS)
