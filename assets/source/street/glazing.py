"""The neighbours' windows. They are pictures, with one look by day and another when the lamp inside is on."""

import random
from functools import cache

from modelling import Material, Mesh, Point, shade

from .canvas import Canvas
from .sheet import Sheet
from .stage import Stage

BY_DAY = Sheet("panes", 512, 256)
BY_LAMP = Sheet("panes-lit", 512, 256)
DARK = Material(texture=BY_DAY.texture, roughness=0.4)
# Under white, so that the tenement's real rooms stay the brightest things in view.
LIT = Material(texture=BY_DAY.texture, roughness=0.4, emissive="#e6e6e6", emissive_texture=BY_LAMP.texture)

HOUSEHOLDS = {
    "windows-early": ("16:50", "21:40"),
    "windows-supper": ("17:50", "22:50"),
    "windows-evening": ("18:40", "23:50"),
    "windows-late": ("19:40", "02:10"),
    "windows-dawn": ("04:30", "07:30"),
}
SHOPS = "windows-shops"
ALL_NIGHT = "lit-all-night"
DRESSINGS = ("blind", "curtains", "lamp", "slats", "plant", "nets", "cat", "half-blind")


def add_glows(stage: Stage) -> None:
    for part, hours in (*HOUSEHOLDS.items(), (SHOPS, ("16:30", "22:30"))):
        stage.tables.add("glow", part=part, when="dark", hours=hours)
    stage.tables.add("glow", part=ALL_NIGHT, when="dark")


def sash(stage: Stage, mesh: Mesh, centre: Point, size: Point, chance: random.Random) -> None:
    """A sash window of some household, or of an empty room."""
    uvs = _sash(chance.choice(DRESSINGS))
    if chance.random() < 0.3:
        mesh.picture(centre, size, DARK, uvs)
    else:
        stage.beside(mesh, chance.choice(list(HOUSEHOLDS))).picture(centre, size, LIT, uvs)


def shop_part(wares: str) -> str:
    """Lobbies, the bar and the chemist stay lit all night; the other shops close."""
    return ALL_NIGHT if wares in ("lobby", "bottles") else SHOPS


def display(stage: Stage, mesh: Mesh, centre: Point, size: Point, wares: str) -> None:
    """A shop window."""
    stage.beside(mesh, shop_part(wares)).picture(centre, size, LIT, _display(wares))


def _add(by_day: Canvas, by_lamp: Canvas) -> list[Point]:
    BY_LAMP.add(by_lamp.image())
    return BY_DAY.add(by_day.image())


def _glass(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height, "#37444f")
    canvas.shape("#4a5c6a", 0, 62, 100, 12, 100, 36, 0, 86)
    return canvas


@cache
def _sash(dressing: str) -> list[Point]:
    by_day, by_lamp = _glass(48, 80), Canvas(48, 80, "#f0b45e" if len(dressing) % 2 else "#f3c980")
    looks = ((by_day, "#b5aa8e", "#28302f", "#d9d0b8"), (by_lamp, "#b9772f", "#3d2412", "#1c1008"))
    for canvas, cloth, thing, frame in looks:
        _dress(canvas, dressing, cloth, thing)
        canvas.border(frame, 0, 3.5)
        canvas.line(frame, 3, 0, 50, 100, 50)
        canvas.line(frame, 2, 50, 0, 50, 50)
    return _add(by_day, by_lamp)


def _dress(canvas: Canvas, dressing: str, cloth: str, thing: str) -> None:
    if dressing in ("curtains", "lamp", "cat"):
        for edge, inward in ((0, 1), (100, -1)):
            canvas.shape(
                cloth, edge, 0, edge + 44 * inward, 0, edge + 17 * inward, 62, edge + 22 * inward, 100, edge, 100
            )
    if dressing in ("blind", "half-blind", "plant"):
        canvas.rect(cloth, 0, 0, 100, {"blind": 70, "half-blind": 38, "plant": 20}[dressing])
    if dressing == "slats":
        for y in range(4, 80, 10):
            canvas.rect(cloth, 0, y, 100, y + 5)
    if dressing == "nets":
        canvas.rect(cloth, 0, 60, 100, 100)
    if dressing == "lamp":
        canvas.shape(thing, 42, 62, 60, 62, 68, 77, 53, 77, 55, 96, 47, 96, 49, 77, 34, 77)
    if dressing == "plant":
        canvas.shape(thing, 36, 84, 64, 84, 59, 97, 41, 97)
        for x, y in ((22, 70), (36, 58), (58, 56), (76, 68)):
            canvas.line(thing, 3.5, 50, 86, (x + 50) / 2, y + 4, x, y)
    if dressing == "cat":
        canvas.oval(thing, 52, 88, 15, 11)
        canvas.shape(thing, 37, 66, 44, 70, 50, 70, 57, 66, 58, 77, 48, 82, 37, 77)


@cache
def _display(wares: str) -> list[Point]:
    by_day, by_lamp = _glass(112, 72), Canvas(112, 72, "#bcd0a8" if wares == "washers" else "#eebf74")
    for canvas, brightness, frame in ((by_day, 0.9, "#2b2826"), (by_lamp, 0.62, "#140c08")):
        _stock(canvas, wares, [shade(c, brightness) for c in ("#d8c8a0", "#b0603c", "#5c8a74", "#6a4630")])
        canvas.border(frame, 0, 2)
        canvas.line(frame, 2.5, 0, 20, 100, 20)
        for x in (25, 50, 75):
            canvas.line(frame, 1.5, x, 0, x, 20)
    return _add(by_day, by_lamp)


def _stock(canvas: Canvas, wares: str, colours: list[str]) -> None:
    chance, dark = random.Random(wares), colours[3]
    if wares == "washers":
        for x in (19, 50, 81):
            canvas.rect(colours[0], x - 13, 52, x + 13, 100)
            canvas.oval(dark, x, 76, 9, 14)
            canvas.oval(colours[2], x, 76, 6.5, 10)
    elif wares == "lobby":
        canvas.rect(dark, 42, 68, 96, 100)
        canvas.rect(colours[1], 14, 82, 28, 100)
        for x, y in ((5, 56), (12, 40), (28, 38), (37, 54)):
            canvas.line(colours[2], 4, 21, 82, (x + 21) / 2, y + 4, x, y)
        canvas.shape(colours[1], 76, 42, 84, 42, 88, 56, 81, 56, 81, 68, 79, 68, 79, 56, 72, 56)
    else:
        width = {"bottles": 6, "books": 4, "wireless": 22, "loaves": 15}[wares]
        for shelf in (58, 92):
            canvas.rect(dark, 0, shelf, 100, shelf + 4)
            for x in range(5, 96 - width, width + 1):
                _ware(canvas, wares, x, shelf, width, chance.uniform(17, 27), chance.choice(colours[1:]), colours[0])


def _ware(canvas: Canvas, wares: str, x: float, y: float, width: float, height: float, body: str, trim: str) -> None:
    middle = x + width / 2
    if wares == "loaves":
        canvas.oval(body, middle, y - 8, width / 2, 8)
        canvas.line(trim, 1.5, middle - 3, y - 7, middle + 2, y - 13)
    elif wares == "bottles":
        canvas.rect(body, x + 0.5, y - height * 0.65, x + width - 0.5, y)
        canvas.line(body, 2, middle, y, middle, y - height)
    else:
        canvas.rect(body, x, y - height, x + width - 0.5, y)
        canvas.oval(trim, middle, y - height * 0.6, width * 0.28, height * 0.24)
