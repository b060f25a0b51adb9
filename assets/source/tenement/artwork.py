"""Paintings, posters and charts, drawn into one texture so that a room's pictures cost one draw."""

import random
from collections.abc import Callable
from functools import cache
from pathlib import Path

import furniture
from modelling import Material, Mesh, textures
from PIL import Image, ImageDraw, ImageFont

FONTS = Path("/usr/share/fonts/opentype")
BLOCK, SCRIPT = FONTS / "league-spartan/LeagueSpartan-Bold.otf", FONTS / "lobster/lobster.otf"
CELL, COLUMNS, ROWS = 128, 8, 3
# Pictures are drawn on a square of 100 units, at this many pixels to the unit, and then reduced.
ZOOM = 4

INK, PAPER, RED, GOLD = "#26222c", "#efe4c6", "#c0362c", "#e2b040"
BLUE, SKY, GREEN, SKIN = "#2b4f86", "#9cc4d4", "#4c8050", "#e2aa82"


def lettering(words: str, font: Path, width: float, height: float) -> Image.Image:
    """A mask of the words, stretched to a size in pixels."""
    mask = Image.new("L", (130 * len(words) + 60, 240))
    ImageDraw.Draw(mask).text((30, 30), words, 255, ImageFont.truetype(str(font), 128))
    return mask.crop(mask.getbbox()).resize((round(width), round(height)), Image.Resampling.LANCZOS)


class Canvas:
    """Coordinates run from 0 to 100, rightwards and down."""

    def __init__(self, ground: str) -> None:
        self.image = Image.new("RGB", (100 * ZOOM, 100 * ZOOM), ground)
        self.draw = ImageDraw.Draw(self.image)

    def box(self, colour: str, *corners: float) -> None:
        self.draw.rectangle([c * ZOOM for c in corners], colour)

    def oval(self, colour: str, *corners: float) -> None:
        self.draw.ellipse([c * ZOOM for c in corners], colour)

    def shape(self, colour: str, *points: float) -> None:
        self.draw.polygon([c * ZOOM for c in points], colour)

    def line(self, colour: str, width: int, *points: float) -> None:
        self.draw.line([c * ZOOM for c in points], colour, width * ZOOM, "curve")

    def words(self, colour: str, words: str, top: int, bottom: int, margin: int = 8, font: Path = BLOCK) -> None:
        mask = lettering(words, font, (100 - 2 * margin) * ZOOM, (bottom - top) * ZOOM)
        self.image.paste(colour, (margin * ZOOM, top * ZOOM), mask)

    def bust(self, x: float, clothes: str, hair: str, size: float = 1) -> None:
        self.oval(clothes, x - 30 * size, 58, x + 30 * size, 150)
        self.oval(hair, x - 17 * size, 18, x + 17 * size, 50)
        self.oval(SKIN, x - 14 * size, 27, x + 14 * size, 62)
        for eye in (x - 6 * size, x + 6 * size):
            self.oval(INK, eye - 2, 39, eye + 2, 43)


PICTURES: dict[str, tuple[str, Callable[[Canvas], None]]] = {}


def on(ground: str) -> Callable[[Callable[[Canvas], None]], None]:
    """Registers a picture under its function's name."""
    return lambda paint: PICTURES.update({paint.__name__: (ground, paint)})


@on("#8a9a84")
def gentleman(c: Canvas) -> None:
    c.bust(50, INK, "#d8d4cc")
    c.shape(PAPER, 40, 62, 60, 62, 50, 85)
    c.shape("#5a4636", 34, 56, 50, 47, 66, 56, 50, 53)


@on("#b79a6c")
def wedding(c: Canvas) -> None:
    c.bust(32, INK, INK, 0.75)
    c.bust(68, "#fff8e8", "#fff8e8", 0.75)
    c.oval(RED, 58, 74, 74, 90)


@on(SKY)
def hills(c: Canvas) -> None:
    c.oval(GOLD, 66, 10, 82, 32)
    c.shape("#6a7fa8", 0, 62, 28, 24, 50, 55, 66, 42, 100, 70, 0, 80)
    c.oval(GREEN, -30, 62, 80, 150)
    c.oval("#86a650", 30, 70, 150, 150)
    c.box(PAPER, 24, 66, 38, 78)
    c.shape(RED, 21, 66, 31, 54, 41, 66)


@on("#f0d2a0")
def ship(c: Canvas) -> None:
    c.box(BLUE, 0, 70, 100, 100)
    c.shape(INK, 10, 58, 92, 54, 82, 76, 16, 76)
    c.box("#ffffff", 24, 45, 74, 57)
    for x in (34, 54):
        c.box(RED, x, 24, x + 9, 45)


@on(GOLD)
def bout(c: Canvas) -> None:
    c.bust(50, "#c98a62", "#7a4426")
    for x in (8, 64):
        c.oval(RED, x, 44, x + 28, 70)
    c.box(INK, 0, 78, 100, 100)
    c.words(PAPER, "MALLOY", 82, 96)
    c.words(RED, "TONIGHT", 3, 15)


@on(PAPER)
def title_fight(c: Canvas) -> None:
    c.box(RED, 0, 0, 100, 28)
    c.words(PAPER, "BOXING", 5, 23)
    c.words(INK, "MALLOY", 35, 52)
    c.words(RED, "v", 56, 64, 45)
    c.words(INK, "KID OTTO", 68, 82)
    c.words(BLUE, "TEN ROUNDS", 88, 95, 18)


@on(INK)
def jazz(c: Canvas) -> None:
    c.oval(BLUE, 14, 6, 86, 66)
    c.shape(GOLD, 8, 50, 60, 32, 82, 10, 92, 46, 62, 38, 9, 55)
    c.line(GOLD, 3, 28, 46, 32, 58, 58, 50, 56, 38)
    c.words(PAPER, "JAZZ", 72, 94)


@on("#a9c6c4")
def campaign(c: Canvas) -> None:
    c.shape("#e4d098", 0, 0, 58, 0, 50, 18, 68, 30, 60, 48, 78, 72, 64, 84, 44, 58, 30, 66, 22, 90, 0, 84)
    c.shape("#b6bc78", 74, 0, 100, 0, 100, 66, 88, 50, 80, 26)
    c.line(RED, 3, 10, 70, 22, 42, 42, 30)
    c.shape(RED, 36, 22, 54, 24, 44, 40)
    c.line(BLUE, 3, 66, 70, 52, 46, 60, 32)
    for x, y in ((14, 18), (30, 12), (88, 22), (10, 44)):
        c.oval(INK, x, y, x + 3, y + 5)


@on(INK)
def stamps(c: Canvas) -> None:
    for i in range(16):
        x, y = 6 + i % 4 * 23, 6 + i // 4 * 23
        c.box(PAPER, x, y, x + 18, y + 18)
        c.box((RED, BLUE, GREEN, GOLD, "#7a4a8a")[i * 2 % 5], x + 3, y + 3, x + 15, y + 15)


@on("#fbf8ee")
def eye_chart(c: Canvas) -> None:
    for words, top, bottom, margin in (("E", 6, 32, 32), ("F P", 39, 55, 24), ("T O Z", 62, 73, 18)):
        c.words(INK, words, top, bottom, margin)
    c.words(INK, "L P E D C", 81, 89, 12)


@on("#fbf8ee")
def first_aid(c: Canvas) -> None:
    c.box(GREEN, 38, 16, 62, 84)
    c.box(GREEN, 16, 38, 84, 62)


@on("#e8843c")
def cubist(c: Canvas) -> None:
    c.shape(BLUE, 0, 0, 44, 0, 20, 100, 0, 100)
    c.shape(PAPER, 30, 14, 66, 10, 82, 52, 62, 54, 64, 80, 28, 70)
    c.shape(GREEN, 30, 14, 48, 12, 44, 74, 28, 70)
    c.oval(INK, 54, 28, 66, 36)
    c.oval(GOLD, 32, 36, 44, 48)
    c.shape(RED, 46, 62, 66, 60, 56, 70)


@on(BLUE)
def sunflowers(c: Canvas) -> None:
    c.box("#b8683a", 0, 82, 100, 100)
    for x, y in ((26, 34), (54, 20), (74, 42)):
        c.line(GREEN, 3, x, y, 50, 70)
        c.oval(GOLD, x - 15, y - 13, x + 15, y + 13)
        c.oval("#62391f", x - 6, y - 5, x + 6, y + 5)
    c.oval(PAPER, 36, 60, 64, 92)


@on(PAPER)
def mobile(c: Canvas) -> None:
    c.oval(RED, 10, 10, 54, 54)
    c.shape(BLUE, 44, 90, 92, 82, 74, 30)
    c.box(GOLD, 12, 64, 36, 88)
    c.line(INK, 3, 4, 62, 94, 14)


@on("#5a2450")
def diva(c: Canvas) -> None:
    c.shape(GOLD, 44, 0, 56, 0, 92, 80, 8, 80)
    c.shape(RED, 44, 30, 56, 30, 53, 48, 70, 78, 30, 78, 47, 48)
    c.oval(SKIN, 44, 18, 56, 31)
    c.oval(INK, 28, 14, 72, 22)
    c.words(PAPER, "Delacroix", 82, 97, 6, SCRIPT)


@on(PAPER)
def calendar(c: Canvas) -> None:
    c.box(RED, 0, 0, 100, 34)
    c.words(PAPER, "OCT", 7, 27, 20)
    for day in range(28):
        x, y = 6 + day % 7 * 13, 42 + day // 7 * 14
        c.box(INK if day % 7 else RED, x, y, x + 8, y + 7)


@on(PAPER)
def sampler(c: Canvas) -> None:
    for words, top in (("Bless", 8), ("this House", 36)):
        c.words(BLUE, words, top, top + 24, 26 - 2 * len(words), SCRIPT)
    c.line(GREEN, 3, 10, 84, 30, 74, 50, 84, 70, 74, 90, 84)
    for x in (24, 44, 64):
        c.oval(RED, x, 72, x + 12, 86)


@on("#a87a48")
def notes(c: Canvas) -> None:
    chance = random.Random(3)
    for i in range(9):
        x, y = 5 + i % 3 * 31 + chance.uniform(-3, 3), 5 + i // 3 * 31 + chance.uniform(-3, 3)
        c.box(chance.choice((PAPER, "#ffffff", "#f0d878")), x, y, x + 24, y + 27)
        for row in range(3):
            c.line("#6a6670", 1, x + 4, y + 8 + row * 6, x + chance.uniform(12, 21), y + 8 + row * 6)
        c.oval(RED, x + 10, y, x + 14, y + 4)


@on("#26362e")
def menu(c: Canvas) -> None:
    c.words(GOLD, "Today", 6, 30, 20, SCRIPT)
    for row, words in enumerate(("SOUP . . . . 15", "PIE . . . . . . 20", "COFFEE . . . 5")):
        c.words(PAPER, words, 40 + row * 19, 52 + row * 19)


@on(RED)
def soap(c: Canvas) -> None:
    c.oval(GOLD, 18, 6, 82, 66)
    c.words(BLUE, "Larkin's", 24, 48, 12, SCRIPT)
    c.words(PAPER, "SOAP", 72, 93, 14)


@on("#4a3222")
def tins(c: Canvas) -> None:
    for row, colours in enumerate(((RED, GOLD), (GREEN, PAPER), (GOLD, BLUE), (PAPER, RED))):
        for i in range(6):
            x, y, colour = 2 + i * 16.3, row * 25, colours[i // 3]
            c.box(colour, x, y + 5 + i // 3 * 4, x + 13, y + 25)
            c.box("#b4b8bc", x, y + 5 + i // 3 * 4, x + 13, y + 7 + i // 3 * 4)
            c.oval(RED if colour == PAPER else PAPER, x + 3, y + 13, x + 10, y + 21)


@on("#a6c2cc")
def mirror(c: Canvas) -> None:
    c.shape("#d6e6e8", 50, 0, 76, 0, 0, 90, 0, 58)
    c.shape("#d6e6e8", 86, 0, 94, 0, 10, 100, 2, 100)


@on("#1f4a4c")
def cranes(c: Canvas) -> None:
    c.oval(GOLD, 40, 6, 88, 20)
    c.oval(PAPER, 14, 46, 74, 58)
    c.line(PAPER, 5, 64, 52, 76, 42, 60, 33, 72, 28)
    c.line(RED, 2, 72, 28, 94, 31)
    for x in (38, 52):
        c.line(GOLD, 2, x, 57, x - 3, 88)


@cache
def _atlas() -> Material:
    sheet = Image.new("RGB", (CELL * COLUMNS, CELL * ROWS))
    for i, (ground, paint) in enumerate(PICTURES.values()):
        canvas = Canvas(ground)
        paint(canvas)
        sheet.paste(canvas.image.resize((CELL, CELL), Image.Resampling.BOX), (i % COLUMNS * CELL, i // COLUMNS * CELL))
    return Material(texture=textures.from_image("pictures", sheet))


def hang(m: Mesh, name: str, width: float, height: float, frame: str = "") -> None:
    """A picture centred on the origin, just off a wall at z=0, in a frame of that colour if one is given."""
    row, column = divmod(list(PICTURES).index(name), COLUMNS)
    near, far = 0.02, 0.98
    corners = ((near, far), (far, far), (far, near), (near, near))
    uvs = [((column + u) / COLUMNS, 1 - (row + v) / ROWS) for u, v in corners]
    m.picture((0, 0, -0.024), (width, height), _atlas(), uvs)
    if frame:
        furniture.frame(m, width, height, frame)
