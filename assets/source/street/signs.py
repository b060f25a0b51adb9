"""Everything printed or painted in the street, mostly on one sheet."""

import random
from functools import cache

import numpy as np
from modelling import Material, Mesh, Point, Texture, textures

from .canvas import Canvas
from .sheet import Sheet

SHEET = Sheet("signs", 1024, 512)
PRINT = Material(texture=SHEET.texture)
LIT_PRINT = Material(texture=SHEET.texture, emissive="#b8a078", emissive_texture=SHEET.texture)
PAPER = "#eadfc2"
# How far across the coffee advertisement each of its lamps hangs.
FLOODLIGHTS = (0.2, 0.5, 0.8)


@cache
def _lettered(words: str, ink: str, ground: str, width: int, height: int) -> list[Point]:
    canvas = Canvas(width, height, ground)
    canvas.border(ink, 1.5, 1)
    half = min(43, 42 * max(map(len, words.split("\n"))) * height / width)
    canvas.words(ink, words, 50 - half, 22, 50 + half, 78)
    return SHEET.add(canvas.image())


def board(mesh: Mesh, words: str, centre: Point, size: Point, ground: str, ink: str = PAPER, lit: bool = False) -> None:
    """A lettered board that faces -Z."""
    height = 32 * (words.count("\n") + 1)
    mesh.picture(
        centre,
        size,
        LIT_PRINT if lit else PRINT,
        _lettered(words, ink, ground, min(240, int(height * size[0] / size[1])), height),
    )


def coffee_advertisement() -> Material:
    """A painted wall, on which the light of three lamps along its top is painted too."""
    canvas = Canvas(256, 256, "#35605f")
    canvas.border(PAPER, 5, 3)
    canvas.oval("#dba545", 50, 52, 27, 25)
    for x in (42, 50, 58):
        canvas.line(PAPER, 4, x, 45, x - 2, 41, x + 2, 36, x, 32)
    canvas.oval(PAPER, 68, 56, 8, 6)
    canvas.oval("#dba545", 68, 56, 4.5, 3.2)
    canvas.shape(PAPER, 33, 48, 66, 48, 64, 62, 58, 69, 41, 69, 35, 62)
    canvas.oval("#4a2e22", 49.5, 48.5, 15, 2)
    canvas.oval(PAPER, 50, 70, 25, 2.6)
    canvas.words(PAPER, "NIGHT OWL", 8, 8, 92, 23)
    canvas.words("#dba545", "COFFEE", 18, 80, 82, 93)
    paint = textures.from_image("coffee", canvas.image())
    down, across = np.mgrid[0:1:256j, 0:1:256j]
    beams = sum(np.exp(-(((across - x) / (0.07 + 0.3 * down)) ** 2)) for x in FLOODLIGHTS)
    lit = Texture("coffee-lit", paint.pixels * (np.minimum(beams, 1) * (1 - 0.5 * down))[..., None])
    return Material(texture=paint, emissive="#e0c498", emissive_texture=lit)


@cache
def soap_advertisement() -> list[Point]:
    canvas = Canvas(240, 104, PAPER)
    canvas.rect("#3d6a94", 0, 0, 36, 100)
    for x, y, radius in ((17, 62, 12), (26, 28, 7), (9, 22, 4.5)):
        canvas.oval(PAPER, x, y, radius, radius * 2.3)
        canvas.oval("#9cc0d0", x + 0.8, y + 2, radius * 0.8, radius * 1.85)
    canvas.words("#a8452f", "HALO", 41, 12, 95, 58)
    canvas.words("#2d4058", "SOAP FLAKES", 41, 68, 95, 86)
    return SHEET.add(canvas.image())


@cache
def magazines() -> list[Point]:
    chance = random.Random(5)
    canvas = Canvas(120, 64, "#2a2622")
    for top in (3, 36, 69):
        for left in range(2, 98, 12):
            cover, figure = chance.sample([PAPER, "#c9553c", "#dba545", "#4d7fa3", "#6d9a72"], 2)
            canvas.rect(cover, left, top, left + 10, top + 28)
            canvas.rect(figure, left + 1, top + 2, left + 9, top + 7)
            canvas.oval(figure, left + 5, top + 18, 2.6, 7)
    return SHEET.add(canvas.image())


@cache
def manhole() -> list[Point]:
    canvas = Canvas(56, 56, "#35363a")
    for radius, colour in ((42, "#7a756c"), (35, "#45454a"), (26, "#7a756c"), (19, "#45454a"), (9, "#7a756c")):
        canvas.oval(colour, 50, 50, radius, radius)
    for spoke in ((50, 8, 50, 92), (8, 50, 92, 50), (20, 20, 80, 80), (20, 80, 80, 20)):
        canvas.line("#35363a", 1.5, *spoke)
    return SHEET.add(canvas.image())
