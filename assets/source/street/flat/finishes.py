"""The materials of the flat, and its printed things."""

import math
from functools import cache

import numpy as np
from modelling import Material, Point, Texture, textures
from modelling.material import srgb

from ..canvas import Canvas, mottle
from ..sheet import Sheet


def _wallpaper() -> Material:
    """Sprigs between pinstripes, dropped by half in every other row."""
    canvas = Canvas(256, 256, "#7fa888")
    for x in (0, 50, 100):
        canvas.rect("#6b9678", x - 6, 0, x + 6, 100)
        for edge in (-6, 6):
            canvas.line("#c0cc9c", 1.5, x + edge, 0, x + edge, 100)
    for x, y in ((25, 25), (75, 75)):
        canvas.line("#40705a", 2, x, y + 14, x, y - 4)
        for side in (-1, 1):
            for rise, reach in ((11, 9), (5, 6.5)):
                tip = (x + side * reach, y + rise - 7)
                canvas.shape(
                    "#40705a",
                    x,
                    y + rise,
                    x + side * reach * 0.3,
                    y + rise - 6,
                    *tip,
                    x + side * reach * 0.75,
                    y + rise - 1.5,
                )
        for petal in range(5):
            angle = math.tau * petal / 5
            canvas.oval("#e2d9b8", x + 3.2 * math.sin(angle), y - 8 - 3.2 * math.cos(angle), 2.2, 2.2)
        canvas.oval("#c98f55", x, y - 8, 1.6, 1.6)
        canvas.shape("#c0cc9c", x, 97.5 - y, x + 1.8, 100 - y, x, 102.5 - y, x - 1.8, 100 - y)
    return Material(texture=textures.from_image("wallpaper", canvas.image(), (0.44, 0.44)))


def _grained(texture: Texture, grain: tuple[float, float], amount: float, roughness: float) -> Material:
    streaks = 1 + amount * np.round(mottle(texture.pixels.shape, grain, seed=7) * 1.5) / 1.5
    return Material(texture=Texture(texture.name, texture.pixels * streaks, texture.size), roughness=roughness)


def _plain(name: str, colour: str, metres: float) -> Texture:
    return Texture(name, np.ones((256, 256, 1)) * srgb(colour), (metres, metres))


def _tartan() -> Material:
    threads = np.repeat([srgb(c) for c in ("#9a4a3a", "#3d4d5c", "#d8c08a", "#3d4d5c")], (32, 14, 4, 14), axis=0)
    return Material(texture=Texture("tartan", (threads[:, None] + threads[None, :]) / 2, (0.22, 0.22)))


WALLPAPER = _wallpaper()
BOARDS = _grained(
    textures.courses("boards", "#a0764c", "#4a3220", (1.6, 0.13), (2, 8), (192, 32), 0.375), (2, 40), 0.04, 0.6
)
WAINSCOT = Material(
    texture=textures.stripes("wainscot", ["#38544c", "#567a6c", *["#4c6e62"] * 8], 0.011), roughness=0.55
)
WALNUT = _grained(_plain("walnut", "#8a5834", 0.6), (90, 3), 0.04, 0.5)
OAK = _grained(_plain("oak", "#8c623e", 0.5), (3, 110), 0.035, 0.5)
TWEED = _grained(_plain("tweed", "#b5793a", 0.35), (2, 2), 0.04, 1.0)
TARTAN = _tartan()

PLASTER = Material("#ddd5bf")
GLOSS = Material("#e2d9c0", roughness=0.45)
DARK_WOOD = Material("#573722", roughness=0.5)
VELVET = Material("#94463a", double_sided=True)
LINEN = Material("#e9e4d4")
CHINA = Material("#eeeadc", roughness=0.25)
DELFT = Material("#4d6f9c", roughness=0.25)
BRASS = Material("#cfa44e", roughness=0.35, metallic=0.45)
BLACK = Material("#2e2f33", roughness=0.45)
SILVER = Material("#b4b4a8", roughness=0.45, metallic=0.3)
LEATHER = Material("#a8703c", roughness=0.6)
BAIZE = Material("#41664f", roughness=0.7)
GLASS = Material("#cfe4ee", roughness=0.1, alpha=0.1, double_sided=True)

SHEET = Sheet("prints", 768, 512)
PRINT = Material(texture=SHEET.texture)
PAPER = "#e9dfc4"
INK = "#3a342e"


def rug() -> list[Point]:
    canvas = Canvas(288, 360, "#93412f")
    for inset, colour, pixels in ((0, "#2f4356", 38), (5, PAPER, 3), (34, "#cf9f52", 4), (44, "#2f4356", 2)):
        canvas.border(colour, inset, pixels)

    def diamond(colour: str, x: float, y: float, size: float) -> None:
        canvas.shape(colour, x - size, y, x, y - size, x + size, y, x, y + size)

    for i in range(11):
        for x, y in ((7.2, 5.8 + i * 8.84), (92.8, 5.8 + i * 8.84), (7.2 + i * 8.56, 5.8), (7.2 + i * 8.56, 94.2)):
            diamond("#cf9f52" if i % 2 else PAPER, x, y, 3.1)
            diamond("#93412f", x, y, 1.3)
    for size, colour in ((27, PAPER), (25.5, "#2f4356"), (19, "#cf9f52"), (17, "#93412f"), (10, PAPER), (5, "#2f4356")):
        diamond(colour, 50, 50, size)
    for x, y in ((27, 24), (73, 24), (27, 76), (73, 76)):
        for size, colour in ((8, "#cf9f52"), (6.5, "#2f4356"), (2.5, PAPER)):
            diamond(colour, x, y, size)
    return SHEET.add(canvas.image())


def harbour() -> list[Point]:
    canvas = Canvas(192, 132, "#e3b878")
    canvas.rect("#d99c66", 0, 42, 100, 64)
    canvas.oval("#f4e6bc", 74, 50, 9, 13)
    canvas.rect("#456c7c", 0, 64, 100, 100)
    for i in range(5):
        canvas.line("#e3c48e", 2, 66 + i * 1.5, 68 + i * 6, 82 - i, 68 + i * 6)
    canvas.shape("#2e3138", 14, 68, 56, 66, 50, 77, 19, 77)
    canvas.shape(PAPER, 34, 12, 34, 64, 16, 64)
    canvas.shape("#a8523a", 36, 18, 54, 63, 36, 64)
    canvas.line("#2e3138", 1.5, 35, 8, 35, 68)
    canvas.border(PAPER, 0, 7)
    return SHEET.add(canvas.image())


def hills() -> list[Point]:
    canvas = Canvas(160, 112, "#b5cbcf")
    canvas.shape("#7f93a8", 0, 60, 24, 26, 42, 48, 62, 18, 100, 62, 100, 100, 0, 100)
    canvas.shape(PAPER, 62, 18, 73, 31, 65, 29, 61, 35, 54, 30)
    canvas.oval("#6f8f5c", 20, 92, 60, 34)
    canvas.oval("#a5a45c", 85, 104, 60, 34)
    for x in (12, 22, 31):
        canvas.shape("#35533f", x, 42 + x / 2, x + 5, 70 + x / 4, x - 5, 70 + x / 4)
    canvas.border(PAPER, 0, 7)
    return SHEET.add(canvas.image())


def town_map() -> list[Point]:
    canvas = Canvas(176, 144, PAPER)
    for x in range(4, 92, 16):
        for y in range(5, 90, 19):
            canvas.rect("#8fa878" if (x, y) == (20, 24) else "#cdb88c", x, y, x + 12.5, y + 14.5)
    canvas.line("#7fa3b5", 13, 58, 104, 70, 76, 88, 62, 104, 30)
    canvas.line(PAPER, 5, 0, 90, 62, 0)
    canvas.draw.ellipse((250, 160, 350, 260), None, "#b03a2a", 7)
    return SHEET.add(canvas.image())


@cache
def notice(heading: str) -> list[Point]:
    canvas = Canvas(80, 104, PAPER)
    canvas.words(INK, heading, 10, 8, 90, 23)
    for i in range(8):
        canvas.line("#8a806c", 1.5, 10, 34 + i * 8, 90 - (i * 37) % 24, 34 + i * 8)
    return SHEET.add(canvas.image())


def calendar() -> list[Point]:
    canvas = Canvas(104, 144, PAPER)
    canvas.rect("#a8452f", 0, 0, 100, 30)
    canvas.words(PAPER, "JUNE 1954", 8, 8, 92, 22)
    for day in range(1, 31):
        x, y = 5 + (day + 1) % 7 * 13, 37 + (day + 1) // 7 * 12.4
        canvas.words(INK if x > 5 else "#a8452f", str(day), x + 4 * (day < 10), y, x + 9, y + 7)
    return SHEET.add(canvas.image())


def snapshot() -> list[Point]:
    canvas = Canvas(52, 64, "#a89f8a")
    canvas.oval(INK, 50, 92, 34, 30)
    canvas.oval("#6a6152", 50, 48, 14, 15)
    canvas.oval(INK, 50, 37, 27, 4)
    canvas.rect(INK, 36, 21, 64, 37)
    canvas.border(PAPER, 0, 5)
    return SHEET.add(canvas.image())


def clock_face() -> list[Point]:
    canvas = Canvas(64, 64, PAPER)
    for hour in range(12):
        c, s = math.cos(math.tau * hour / 12), math.sin(math.tau * hour / 12)
        canvas.line(INK, 2, 50 + 35 * c, 50 + 35 * s, 50 + 44 * c, 50 + 44 * s)
    canvas.line(INK, 2.5, 32, 38, 50, 50, 76, 30)
    return SHEET.add(canvas.image())


def mirror() -> list[Point]:
    """The renderer draws no reflections, so the glint is painted."""
    canvas = Canvas(48, 64, "#9fb4b4")
    canvas.shape("#c4d4d0", 0, 58, 100, 8, 100, 28, 0, 78)
    canvas.shape("#c4d4d0", 0, 84, 100, 34, 100, 39, 0, 89)
    return SHEET.add(canvas.image())
