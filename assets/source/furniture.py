"""Furniture and household things of the 1950s, each drawn into a mesh's current frame.

Every piece faces -Z and rests on y=0. One that stands against a wall, or hangs on it, has the wall at z=0; any other
is centred on the origin (a seat, on the sitter's hips). Colours are sRGB "#rrggbb".

    with flat.at((1.5, 6.9, 3.0), facing=90):
        furniture.armchair(flat, "#2f7f78")
"""

import math
import random
from itertools import product

from modelling import Material, Mesh, Point, shade

# The heights that the characters' clips are animated to, in metres.
SEAT, TABLE, COUNTER, MATTRESS = 0.46, 0.74, 0.90, 0.50

OAK, WALNUT, PINE, CREAM = "#9a6238", "#62391f", "#c99c62", "#efe6cf"
LINEN = Material(CREAM)
IRON = Material("#2e2d33", roughness=0.5)
BRASS = Material("#d2a344", roughness=0.4, metallic=0.4)
CHROME = Material("#c4c8cc", roughness=0.35, metallic=0.4)
LEAF = Material("#4f8f42", double_sided=True)
SPINES = ("#9c3129", "#2f5c7c", "#d2a344", "#3c6b48", CREAM, WALNUT)


def legs(m: Mesh, width: float, depth: float, height: float, colour: str, splay: float = 0.03) -> None:
    """Four tapered legs under the corners of a rectangle."""
    for x, z in product((-1, 1), repeat=2):
        foot = (x * (width / 2 + splay), 0, z * (depth / 2 + splay))
        m.cylinder(foot, (x * width / 2, height, z * depth / 2), 0.02, Material(colour), 4, 0.034, caps=False)


def disc(m: Mesh, centre: Point, radius: float, material: Material, sides: int = 8) -> None:
    """A flat round that faces -Z: a knob, a dial or a plate."""
    with m.at(centre):
        angles = (-math.tau * i / sides for i in range(sides))
        m.polygon([(radius * math.cos(a), radius * math.sin(a), 0) for a in angles], material)


def chair(m: Mesh, wood: str = OAK, cushion: str = "#9c3129") -> None:
    """A kitchen chair with a curved top rail."""
    legs(m, 0.34, 0.34, SEAT - 0.05, wood)
    m.lathe([(0.27, SEAT - 0.06), (0.27, SEAT - 0.02), (0.2, SEAT), (0, SEAT)], Material(cushion), sides=6)
    for x in (-0.17, 0, 0.17):
        m.cylinder((x, SEAT - 0.04, 0.19), (x, 0.82, 0.255 - abs(x) * 0.15), 0.019, Material(wood), 4, caps=False)
    rail = [(-0.23, 0.2), (0, 0.24), (0.23, 0.2), (0.23, 0.23), (0, 0.27), (-0.23, 0.23)]
    m.extrude(rail, 0.8, 0.93, Material(wood), "y")


def armchair(m: Mesh, colour: str, width: float = 0.56, back: float = 1.0) -> None:
    """An upholstered chair; a `width` between the arms of 1.2 or more makes it a sofa."""
    cloth = Material(colour)
    legs(m, width + 0.1, 0.44, 0.2, WALNUT)
    m.span((-width / 2, 0.2, -0.24), (width / 2, SEAT, 0.24), Material(shade(colour, 1.15)), 0.05, "-y", smooth=True)
    with m.at((0, 0.22, 0.26), pitch=9):
        m.span((-width / 2 - 0.05, 0, -0.07), (width / 2 + 0.05, back - 0.2, 0.09), cloth, 0.07, smooth=True)
    for side in (-1, 1):
        m.box((side * (width / 2 + 0.06), 0.41, 0.02), (0.15, 0.44, 0.56), cloth, 0.06, "-y", smooth=True)


def stool(m: Mesh, colour: str, height: float = 0.7) -> None:
    """A round seat on a chrome stem."""
    m.lathe([(0.17, 0), (0.03, 0.05), (0.03, height - 0.08)], CHROME, sides=6)
    m.lathe([(0.17, height - 0.09), (0.18, height - 0.03), (0.13, height), (0, height)], Material(colour), sides=8)


def table(
    m: Mesh, width: float = 0.8, depth: float = 0.8, wood: str = OAK, top: str = "", height: float = TABLE
) -> None:
    """A four-legged table, with a top of another colour if one is given."""
    legs(m, width - 0.16, depth - 0.16, height - 0.04, wood)
    m.box((0, height - 0.08, 0), (width - 0.1, 0.08, depth - 0.1), Material(wood), omit="+y")
    m.box((0, height - 0.02, 0), (width, 0.04, depth), Material(top or wood), 0.012)


def round_table(m: Mesh, radius: float = 0.4, cloth: str = CREAM, drop: float = 0.2, height: float = TABLE) -> None:
    """A pedestal table under a cloth that hangs down by `drop`."""
    m.lathe([(radius * 0.65, 0), (0.04, 0.08), (0.06, height * 0.45), (0.03, height - 0.02)], Material(WALNUT), sides=6)
    profile = [(radius + drop * 0.1, height - drop), (radius, height), (0, height)]
    m.lathe(profile, Material(cloth, double_sided=True), sides=12)


def bed(m: Mesh, blanket: str, frame: str = WALNUT, bars: bool = False) -> None:
    """A single bed that lies along X, with its head at -X; with `bars`, an iron bedstead."""
    material = Material(frame)
    m.span((-0.97, 0.2, -0.44), (0.97, 0.32, 0.44), material, omit="-y +y")
    m.span((-0.97, 0.3, -0.44), (-0.3, MATTRESS - 0.01, 0.44), LINEN, omit="-y +x")
    m.span((-0.45, 0.24, -0.46), (0.97, MATTRESS, 0.46), Material(blanket), 0.05, "-y", smooth=True)
    m.sphere((-0.75, MATTRESS + 0.01, 0), (0.21, 0.08, 0.36), LINEN, 6)
    for x, top in ((-1.0, 1.05), (1.0, 0.72)):
        if bars:
            hoop = [(0, -0.44), (top - 0.1, -0.44), (top, -0.32), (top, 0.32), (top - 0.1, 0.44), (0, 0.44)]
            m.tube([(x, y, z) for y, z in hoop], 0.028, material, 4, caps=False)
            for z in (-0.22, 0, 0.22):
                m.cylinder((x, 0.25, z), (x, top, z), 0.016, material, 3, caps=False)
        else:
            half = [(0.38, 0.15), (0.4, 0), (0.47, 0), (0.47, top - 0.14), (0.22, top)]
            m.extrude([*half, *((-z, y) for z, y in half[::-1])], x - 0.025, x + 0.025, material, "x")


def stove(m: Mesh, enamel: str = CREAM) -> None:
    """A gas cooker, 0.6 deep, against a wall. The front burners are left free."""
    m.span((-0.33, 0, -0.55), (0.33, 0.1, 0), IRON, omit="+y -y +z")
    m.span((-0.36, 0.1, -0.6), (0.36, COUNTER - 0.01, 0), Material(enamel, roughness=0.4), 0.035, "-y +z")
    m.span((-0.36, COUNTER - 0.05, -0.08), (0.36, 1.1, 0), Material(enamel, roughness=0.4), omit="-y +z")
    m.picture((0, 0.44, -0.604), (0.44, 0.26), IRON)
    m.cylinder((-0.25, 0.66, -0.62), (0.25, 0.66, -0.62), 0.018, CHROME, 4)
    for x in (-0.24, -0.08, 0.08, 0.24):
        disc(m, (x, 0.79, -0.604), 0.03, IRON, 5)
    for x, z in product((-0.17, 0.17), (-0.45, -0.21)):
        m.lathe([(0.1, COUNTER - 0.005), (0, COUNTER)], IRON, (x, 0, z), 6)
    with m.at((0.17, COUNTER, -0.21)):
        kettle(m)


def kettle(m: Mesh, colour: str = "#c46a3a") -> None:
    """A kettle; in a pale colour, a teapot."""
    body = Material(colour, roughness=0.4)
    m.lathe([(0.09, 0), (0.105, 0.07), (0.06, 0.14), (0, 0.16)], body, sides=6)
    m.cylinder((-0.07, 0.06, 0), (-0.17, 0.15, 0), 0.024, body, 3, 0.012, caps=False)
    m.tube([(-0.06, 0.13, 0), (-0.04, 0.23, 0), (0.05, 0.23, 0), (0.07, 0.12, 0)], 0.012, IRON, 3, caps=False)


def fridge(m: Mesh, enamel: str = CREAM) -> None:
    """A round-shouldered refrigerator against a wall."""
    m.span((-0.33, 0.02, -0.58), (0.33, 1.48, 0), Material(enamel, roughness=0.4), 0.09, "-y +z", smooth=True)
    m.box((0.2, 0.9, -0.6), (0.04, 0.26, 0.04), CHROME, omit="+z")
    m.picture((0, 0.3, -0.584), (0.5, 0.025), IRON)
    m.picture((0, 1.28, -0.584), (0.18, 0.04), BRASS)


def chest(m: Mesh, wood: str = OAK, width: float = 0.9, height: float = 0.9, drawers: int = 3) -> None:
    """A chest of drawers, 0.42 deep, against a wall."""
    with m.at((0, 0, -0.21)):
        legs(m, width - 0.12, 0.3, 0.15, WALNUT, 0.01)
    m.span((-width / 2, 0.14, -0.42), (width / 2, height, 0), Material(wood), 0.02, "-y +z")
    pitch = (height - 0.2) / drawers
    for i in range(drawers):
        y = 0.17 + (i + 0.5) * pitch
        m.picture((0, y, -0.426), (width - 0.1, pitch - 0.04), Material(shade(wood, 1.25)))
        m.picture((0, y, -0.436), (0.14, 0.035), BRASS)


def wardrobe(m: Mesh, wood: str = WALNUT, width: float = 0.9) -> None:
    """A two-door wardrobe, 1.85 high, against a wall."""
    m.span((-width / 2, 0, -0.48), (width / 2, 1.78, 0), Material(wood), omit="-y +y +z")
    m.span((-width / 2 - 0.04, 1.77, -0.52), (width / 2 + 0.04, 1.85, 0), Material(wood), 0.025, "+z")
    for side in (-1, 1):
        for y, height in ((1.2, 0.95), (0.4, 0.5)):
            m.picture((side * width / 4, y, -0.486), (width / 2 - 0.12, height), Material(shade(wood, 1.3)))
        disc(m, (side * 0.035, 0.95, -0.494), 0.022, BRASS, 5)


def shelf(m: Mesh, width: float = 0.9, wood: str = OAK) -> None:
    """A wall shelf on brackets, 0.22 deep, whose top is at y=0."""
    m.span((-width / 2, -0.035, -0.22), (width / 2, 0, 0), Material(wood), omit="+z")
    for x in (-width * 0.38, width * 0.38):
        m.extrude([(0, -0.035), (-0.17, -0.035), (0, -0.19)], x - 0.015, x + 0.015, Material(wood), "x")


def shelving(m: Mesh, width: float, levels: list[float], wood: str = WALNUT, depth: float = 0.3) -> None:
    """An open case against a wall, with a board at each of `levels`; the last is its top."""
    m.picture((0, levels[-1] / 2, -0.035), (width, levels[-1]), Material(shade(wood, 0.7)))
    for side in (-1, 1):
        m.span((side * width / 2, 0, -depth), (side * (width / 2 + 0.035), levels[-1], 0), Material(wood), omit="-y +z")
    for y in levels:
        m.span((-width / 2, y - 0.04, -depth), (width / 2, y, 0), Material(wood), omit="-x +x +z")


def books(m: Mesh, width: float, seed: int = 0) -> None:
    """A row of books with their fore-edges to a wall."""
    chance, x = random.Random(seed), -width / 2
    while x < width / 2 - 0.1:
        thickness, cover = chance.uniform(0.06, 0.1), Material(chance.choice(SPINES))
        if chance.random() > 0.1:
            m.span((x, 0, -0.21), (x + thickness, chance.uniform(0.19, 0.3), -0.03), cover, omit="-y +z")
        x += thickness


def bookcase(m: Mesh, width: float = 0.9, rows: int = 4, wood: str = WALNUT, seed: int = 0) -> None:
    """Shelving full of books."""
    levels = [0.1 + 0.38 * row for row in range(rows + 1)]
    shelving(m, width, levels, wood)
    for row, y in enumerate(levels[:-1]):
        with m.at((0, y, -0.04)):
            books(m, width, seed * 10 + row)


def pile(m: Mesh, count: int, colours: tuple[str, ...] = SPINES, size: Point = (0.3, 0.06, 0.22)) -> None:
    """An untidy stack of books, papers or linen."""
    chance = random.Random(count)
    for i in range(count):
        with m.at((chance.uniform(-0.02, 0.02), (i + 0.5) * size[1], 0), chance.uniform(-18, 18)):
            m.box((0, 0, 0), size, Material(colours[(i + count) % len(colours)]))


def plant(m: Mesh, height: float = 0.7, pot: str = "#b9603a", fronds: int = 8) -> None:
    """A potted fern or palm."""
    with m.at(scale=height):
        m.lathe([(0.12, 0), (0.19, 0.28), (0, 0.25)], Material(pot), sides=6)
        for i in range(fronds):
            rise = 0.6 + 0.4 * (i + 1) / fronds
            reach = 1.25 - rise
            with m.at(facing=i * 137.5):
                spine = [(0.012, 0.25, 0), (0.1, rise * 0.82, reach * 0.4), (0.085, rise, reach * 0.75)]
                points = [(side * w, y + side * w * 0.5, z) for w, y, z in spine for side in (-1, 1)]
                m.add([*points, (0, rise * 0.92, reach * 1.15)], [(0, 1, 3, 2), (2, 3, 5, 4), (4, 5, 6)], LEAF, True)


def flowers(m: Mesh, colour: str = "#d13a3a", vase: str = "#2f5c7c") -> None:
    """A bunch in a vase, 0.45 high."""
    m.lathe([(0.04, 0), (0.07, 0.09), (0.03, 0.19)], Material(vase), sides=5)
    for i in range(4):
        with m.at((0, 0.17, 0), facing=i * 100, pitch=8 + i * 7):
            m.cylinder((0, 0, 0), (0, 0.22, 0), 0.005, LEAF, 3, 0.022, caps=False)
            m.sphere((0, 0.24, 0), (0.065, 0.05, 0.065), Material(colour), 5)


def bottle(m: Mesh, colour: str = "#3c6b48") -> None:
    """A wine bottle."""
    m.lathe([(0.045, 0), (0.045, 0.17), (0.016, 0.23), (0.016, 0.31)], Material(colour, roughness=0.3), sides=5)


def jar(m: Mesh, colour: str = "#7f9a3c", height: float = 0.2) -> None:
    """A jar or a tin, with a pale lid."""
    m.lathe([(height * 0.38, 0), (height * 0.38, height * 0.8)], Material(colour, roughness=0.3), sides=6)
    m.lathe([(height * 0.38, height * 0.8), (height * 0.3, height), (0, height)], LINEN, sides=6)


def radio(m: Mesh, wood: str = WALNUT) -> None:
    """An arched table wireless, 0.42 high."""
    half = [(0.19, 0), (0.19, 0.26), (0.14, 0.37), (0.05, 0.42)]
    m.extrude([*half, *((-x, y) for x, y in half[::-1])], -0.11, 0.11, Material(wood))
    disc(m, (0, 0.25, -0.114), 0.125, Material(PINE), 10)
    for x in (-0.055, 0, 0.055):
        m.picture((x, 0.25, -0.119), (0.02, 0.25), Material(wood))
    for x in (-0.11, 0, 0.11):
        disc(m, (x, 0.065, -0.114), 0.028, LINEN, 6)


def gramophone(m: Mesh) -> None:
    """A wind-up gramophone with a brass horn."""
    m.span((-0.18, 0, -0.18), (0.18, 0.14, 0.18), Material(WALNUT), omit="-y")
    m.lathe([(0.15, 0.145), (0, 0.155)], IRON, sides=8)
    path = [(0, 0.14, 0.15), (0, 0.34, 0.16), (0, 0.46, 0.04), (0, 0.53, -0.1), (0, 0.56, -0.17)]
    horn = Material("#e0b04c", roughness=0.4, double_sided=True)
    m.tube(path, [0.02, 0.03, 0.06, 0.13, 0.25], horn, 8, caps=False)


def clock(m: Mesh, radius: float = 0.18, rim: str = WALNUT) -> None:
    """A round wall clock, centred on the origin."""
    m.cylinder((0, 0, 0), (0, 0, -0.05), radius, Material(rim), 10)
    disc(m, (0, 0, -0.056), radius * 0.8, LINEN, 10)
    for turn, length in ((60, 0.72), (-55, 0.5)):
        with m.at((0, 0, -0.062), roll=turn):
            m.picture((0, radius * length / 2, 0), (radius * 0.12, radius * length), IRON)


def frame(m: Mesh, width: float, height: float, wood: str = WALNUT) -> None:
    """A picture frame, centred on the origin, for a picture of that size at z=-0.02."""
    corners = ((1, -1), (-1, -1), (-1, 1), (1, 1))
    rings = [
        [(x * (width / 2 + out), y * (height / 2 + out), z) for x, y in corners]
        for out, z in ((0.055, 0), (0.045, -0.045), (0, -0.02))
    ]
    m.loft(rings, Material(wood), caps=False, smooth=False)


def rug(m: Mesh, width: float, depth: float, colours: tuple[str, ...]) -> None:
    """An oval rug of rings, from the rim inwards."""
    with m.at(scale=(width / 2, 1, depth / 2)):
        for i, colour in enumerate(colours):
            inner = 0 if i == len(colours) - 1 else 0.85 - 0.15 * i
            m.lathe([(1 - 0.15 * i, 0.012), (inner, 0.012)], Material(colour), sides=14)


def curtain(m: Mesh, colour: str, height: float, width: float = 0.45) -> None:
    """A pleated curtain, tied back to x=0, that spreads towards +X at the top."""
    rows = ((0, 0.55), (0.34, 0.35), (0.6, 0.75), (1, 1))
    rings = [[(width * spread * i / 6, height * y, 0.035 * (-1) ** i) for i in range(7)] for y, spread in rows]
    m.loft(rings, Material(colour, double_sided=True), closed=False, smooth=False)


def lampshade(m: Mesh, material: Material, radius: float = 0.24, height: float = 0.22, taper: float = 0.5) -> None:
    """A closed shade whose bottom is at y=0, for a material that glows. Hang the light itself below it."""
    m.lathe([(0, 0.01), (radius, 0), (radius * taper, height), (0, height)], material, sides=10)


def standard_lamp(m: Mesh, material: Material, height: float = 1.65) -> None:
    """A floor lamp with a shade of `material`; half a metre high, a table lamp."""
    size = 0.1 + height * 0.09
    m.lathe([(size * 0.65, 0), (0.02, 0.05), (0.015, height - size)], BRASS, sides=6)
    with m.at((0, height - size * 1.1, 0)):
        lampshade(m, material, size, size * 1.1, 0.6)


def coat_stand(m: Mesh, coat: str = "#8c7650") -> None:
    """A stand with a coat and a hat on it."""
    m.lathe([(0.2, 0), (0.025, 0.08), (0.02, 1.75)], Material(WALNUT), sides=5)
    with m.at((0, 0, -0.08), scale=(1, 1, 0.5)):
        m.lathe([(0.24, 0.6), (0.18, 1.15), (0.22, 1.48), (0.03, 1.62)], Material(coat), sides=6)
    with m.at((0, 1.72, 0), roll=15):
        m.lathe([(0, 0), (0.18, 0), (0.1, 0.025), (0.09, 0.12), (0, 0.13)], IRON, sides=8)


def suitcase(m: Mesh, colour: str = OAK, width: float = 0.7) -> None:
    """A strapped case that lies flat, 0.2 high, with its handle to the front."""
    m.span((-width / 2, 0, -0.22), (width / 2, 0.2, 0.22), Material(colour), 0.03)
    for x in (-width * 0.28, width * 0.28):
        m.box((x, 0.105, 0), (0.05, 0.2, 0.45), Material(shade(colour, 0.6)), omit="+z")
    m.box((0, 0.1, -0.235), (0.16, 0.03, 0.03), IRON, omit="+z")


def crate(m: Mesh, size: Point = (0.55, 0.36, 0.4), wood: str = PINE) -> None:
    """A slatted crate."""
    width, height, depth = size
    m.box((0, height / 2 - 0.01, 0), (width - 0.03, height - 0.02, depth - 0.03), Material(shade(wood, 0.6)), omit="-y")
    for y in (0.2, 0.8):
        m.box((0, height * y, 0), (width, height * 0.4, depth), Material(wood), omit="-y +y")


def ironing_board(m: Mesh, cover: str = "#a9cbd6") -> None:
    """A board that lies along X, 0.38 deep, at the height of a counter."""
    outline = [(-0.55, -0.19), (0.3, -0.19), (0.62, -0.05), (0.62, 0.05), (0.3, 0.19), (-0.55, 0.19)]
    m.extrude(outline, COUNTER - 0.04, COUNTER, Material(cover), "y")
    for x, z in product((-0.42, 0.42), (-0.13, 0.13)):
        m.cylinder((x, 0, z), (-x * 0.7, COUNTER - 0.04, z * 0.6), 0.018, CHROME, 4, caps=False)
