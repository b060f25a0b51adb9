"""The things that say who lives in a room, placed as `furniture` is: facing -Z, on y=0, with any wall at z=0."""

import math
import random

import furniture
from furniture import BRASS, CHROME, IRON, LINEN, OAK, PINE, WALNUT
from modelling import Material, Mesh, Point, shade

from . import artwork

LEATHER = Material("#a8382a", roughness=0.55)


def stocked_shelf(m: Mesh, width: float, colours: tuple[str, ...], bottles: bool = False) -> None:
    """A wall shelf with a jar or a bottle of each colour."""
    furniture.shelf(m, width)
    for i, colour in enumerate(colours):
        with m.at((width * ((i + 0.5) / len(colours) - 0.5), 0, -0.11)):
            if bottles:
                furniture.bottle(m, colour)
            else:
                furniture.jar(m, colour, 0.27 - 0.05 * (i % 2))


def pans(m: Mesh) -> None:
    """Copper pans that hang from a rail."""
    m.span((-0.42, -0.02, -0.03), (0.42, 0.02, 0), Material(WALNUT), omit="+z")
    for x, radius in ((-0.27, 0.13), (0.02, 0.11), (0.27, 0.09)):
        m.picture((x, -0.1, -0.035), (0.03, 0.2), IRON)
        with m.at((x, -0.2 - radius, -0.01), pitch=-90):
            m.lathe([(radius, 0), (radius * 0.85, 0.06), (0, 0.06)], Material("#cf7440", roughness=0.4), sides=7)


def sausages(m: Mesh, count: int = 4) -> None:
    """Salamis that hang from the origin, along X."""
    for i in range(count):
        length = 0.42 + 0.12 * (i * 2 % 3)
        profile = [(0, -length), (0.05, 0.05 - length), (0.05, -0.18), (0.008, -0.13), (0.008, 0)]
        m.lathe(profile, Material(("#8f3226", "#b9683e")[i % 2]), ((i - count / 2) * 0.15, 0, -0.08), 4)


def barrel(m: Mesh, contents: str = "#6f8f38") -> None:
    """An open, hooped barrel."""
    m.lathe([(0.23, 0), (0.29, 0.25), (0.29, 0.5), (0.23, 0.75)], Material(OAK), sides=8)
    m.lathe([(0.23, 0.74), (0, 0.78)], Material(contents), sides=8)
    for y in (0.25, 0.45):
        m.lathe([(0.296, y), (0.296, y + 0.05)], IRON, sides=8)


def birdcage(m: Mesh) -> None:
    """A canary in a domed cage, on a stand."""
    m.lathe([(0.17, 0), (0.02, 0.06), (0.02, 1.1), (0.21, 1.14), (0.21, 1.2), (0, 1.2)], BRASS, sides=6)
    for turn in range(0, 180, 45):
        with m.at(facing=turn):
            hoop = [(-0.2, 1.2, 0), (-0.2, 1.52, 0), (-0.1, 1.68, 0), (0.1, 1.68, 0), (0.2, 1.52, 0), (0.2, 1.2, 0)]
            m.tube(hoop, 0.011, BRASS, 3, caps=False)
    m.sphere((0, 1.37, 0), (0.085, 0.055, 0.05), Material("#f8d838"), 5)
    m.sphere((0.06, 1.44, 0), 0.04, Material("#f8d838"), 4)


def cat(m: Mesh, colour: str = "#d9883c") -> None:
    """A cat that sits with its tail curled round."""
    fur = Material(colour)
    m.lathe([(0.1, 0), (0.125, 0.08), (0.08, 0.22), (0.045, 0.28)], fur, sides=6)
    m.sphere((0, 0.31, -0.02), (0.08, 0.068, 0.07), fur, 6)
    for x in (-0.045, 0.045):
        m.cylinder((x, 0.34, -0.02), (x * 1.3, 0.43, -0.02), 0.035, fur, 3, 0.002, caps=False)
        furniture.disc(m, (x * 0.65, 0.32, -0.085), 0.013, Material("#d8e070"), 4)
    m.tube([(0.08, 0.03, 0.05), (0.2, 0.03, 0), (0.24, 0.12, 0), (0.2, 0.2, 0)], 0.022, fur, 3)


def plate_rack(m: Mesh) -> None:
    """A dresser with the best china on show."""
    furniture.chest(m, OAK, 0.95, 0.85, 2)
    with m.at((0, 0.85, 0)):
        furniture.shelving(m, 0.86, [0.36, 0.72, 1.06], OAK, 0.16)
    for y in (0.99, 1.34, 1.7):
        for x in (-0.28, 0, 0.28):
            furniture.disc(m, (x, y, -0.07), 0.125, LINEN)
            furniture.disc(m, (x, y, -0.076), 0.065, Material("#4a72a8"), 6)


def punchbag(m: Mesh, ceiling: float = 2.9) -> None:
    """A heavy bag, hung from the ceiling."""
    m.lathe([(0, 0.7), (0.17, 0.73), (0.22, 0.84), (0.22, 1.7), (0.16, 1.8), (0, 1.82)], LEATHER)
    m.lathe([(0.226, 1.2), (0.226, 1.36)], LINEN)
    m.lathe([(0.12, 1.8), (0.012, 2.05), (0.012, ceiling)], IRON, sides=3)


def gloves(m: Mesh) -> None:
    """Boxing gloves that hang from a nail."""
    for x, y in ((-0.1, -0.38), (0.1, -0.46)):
        m.sphere((x, y, -0.08), (0.1, 0.13, 0.08), LEATHER, 6)
        m.tube([(x, y + 0.1, -0.07), (x, y + 0.19, -0.06), (0, 0, -0.01)], [0.06, 0.055, 0.004], LINEN, 4, caps=False)


def trophy(m: Mesh, height: float = 0.35) -> None:
    with m.at((0, 0, -0.11), scale=height):
        m.lathe([(0.22, 0), (0.05, 0.16), (0.05, 0.42), (0.26, 0.62), (0.3, 1), (0, 0.95)], BRASS, sides=6)


def dumbbell(m: Mesh) -> None:
    m.cylinder((-0.16, 0.1, 0), (0.16, 0.1, 0), 0.02, CHROME, 4, caps=False)
    for x in (-0.2, 0.2):
        m.sphere((x, 0.1, 0), 0.1, IRON, 6)


def washing(m: Mesh, length: float, colours: tuple[str, ...]) -> None:
    """Shirts and towels pegged to a line along X."""
    m.cylinder((-length / 2, 0, 0), (length / 2, 0, 0), 0.008, LINEN, 3, caps=False)
    shirt = [(0.28, 0), (0.28, -0.16), (0.16, -0.17), (0.17, -0.55)]
    towel = [(0.15, 0), (0.16, -0.44)]
    for i, colour in enumerate(colours):
        x, half = length * ((i + 0.5) / len(colours) - 0.5), (shirt, towel)[i % 2]
        outline = [*half, *((-u, y) for u, y in half[::-1])]
        m.polygon([(x + u, y, y * 0.08) for u, y in outline], Material(colour, double_sided=True))


def canvas(m: Mesh, name: str, width: float, height: float) -> None:
    """An unframed painting that leans back on whatever is at z=0."""
    with m.at((0, 0, -0.03 - height * 0.14), pitch=8), m.at((0, height / 2, 0)):
        m.box((0, 0, 0), (width, height, 0.035), LINEN)
        artwork.hang(m, name, width, height)


def easel(m: Mesh) -> None:
    """An easel whose canvas is at the origin, at the height of a brush."""
    wood = Material(PINE)
    for foot in ((-0.36, 0, -0.12), (0.36, 0, -0.12), (0, 0, 0.5)):
        m.cylinder(foot, (foot[0] * 0.1, 2.0, 0.17), 0.028, wood, 4)
    m.box((0, 0.9, -0.05), (0.8, 0.04, 0.12), wood)
    with m.at((0, 0.92, 0.09)):
        canvas(m, "sunflowers", 0.75, 0.85)


def splashes(m: Mesh) -> None:
    """Paint on the floor."""
    chance = random.Random(2)
    for i in range(12):
        with m.at((chance.uniform(-0.7, 0.7), 0.015 + i * 0.0005, chance.uniform(-0.6, 0.6)), pitch=90):
            furniture.disc(m, (0, 0, 0), chance.uniform(0.04, 0.11), Material(furniture.SPINES[i % 4]), 6)


def piano(m: Mesh) -> None:
    """An upright piano with music on its stand."""
    wood = Material("#5a3326", roughness=0.4)
    m.span((-0.7, 0, -0.34), (0.7, 1.25, 0), wood, 0.025, "-y +z")
    m.span((-0.7, 0.62, -0.58), (0.7, 0.72, -0.33), wood, omit="+z")
    m.span((-0.63, 0.7, -0.57), (0.63, 0.755, -0.34), LINEN, omit="-y +z")
    for key in (k for k in range(20) if k % 7 not in (2, 6)):
        x = -0.59 + key * 0.061
        m.span((x, 0.755, -0.5), (x + 0.034, 0.785, -0.34), IRON, omit="-y +z -x +x")
    for side in (-1, 1):
        m.cylinder((side * 0.63, 0, -0.52), (side * 0.63, 0.62, -0.52), 0.03, wood, 5, 0.05, caps=False)
        m.picture((side * 0.125, 1.0, -0.35), (0.23, 0.3), LINEN)


def record(m: Mesh, label: str) -> None:
    """A record on a wall."""
    furniture.disc(m, (0, 0, -0.012), 0.17, IRON, 10)
    furniture.disc(m, (0, 0, -0.02), 0.065, Material(label), 6)


def double_bass(m: Mesh) -> None:
    """A bass that leans on a wall."""
    half = [(0.16, 0.1), (0.33, 0.25), (0.33, 0.55), (0.19, 0.7), (0.26, 0.92), (0.2, 1.1), (0.04, 1.22)]
    with m.at((0, 0, -0.36), pitch=9):
        m.extrude([*half, *((-x, y) for x, y in half[::-1])], -0.09, 0.09, Material("#c47a34", roughness=0.4))
        m.span((-0.035, 0.62, -0.12), (0.035, 1.8, -0.06), IRON)
        m.sphere((0, 1.85, -0.09), 0.06, Material("#c47a34"), 4)
        m.cylinder((0, 0, -0.1), (0, 0.45, -0.1), 0.012, IRON, 4, 0.05)


def longcase_clock(m: Mesh) -> None:
    wood = Material(WALNUT)
    m.span((-0.24, 0, -0.3), (0.24, 0.45, 0), wood, omit="-y +z")
    m.span((-0.17, 0.45, -0.25), (0.17, 1.55, 0), wood, omit="-y +y +z")
    m.extrude([(-0.25, 1.55), (0.25, 1.55), (0.25, 2.02), (0, 2.18), (-0.25, 2.02)], -0.28, 0, wood)
    m.picture((0, 1.0, -0.255), (0.2, 0.85), IRON)
    m.picture((0, 1.1, -0.26), (0.02, 0.62), BRASS)
    furniture.disc(m, (0, 0.76, -0.265), 0.08, BRASS)
    with m.at((0, 1.8, -0.25)):
        furniture.clock(m, 0.21, BRASS.colour)


def cartons(m: Mesh, count: int, colour: str = "#c9a068", band: str = "#efe6cf") -> None:
    """A stack of taped boxes, each smaller than the last; in bright colours, presents."""
    y = 0.0
    for i in range(count):
        size = 0.52 - 0.09 * i
        with m.at((0, y + size * 0.4, 0), facing=i * 23 % 35 - 10):
            m.box((0, 0, 0), (size, size * 0.8, size), Material(colour), omit="-y")
            m.box((0, 0.004, 0), (0.07, size * 0.8, size + 0.012), Material(band), omit="-y -x +x")
        y += size * 0.8


def bunting(m: Mesh, length: float) -> None:
    """A sagging string of flags along X."""
    count = round(length / 0.24)
    line = [(length * (i / count - 0.5), -0.28 * math.sin(math.pi * i / count), -0.06) for i in range(count + 1)]
    for i, (a, b) in enumerate(zip(line, line[1:])):
        tip = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2 - 0.25, -0.06)
        m.polygon([a, b, tip], Material(("#d2463a", "#fff4dc", "#3560a0")[i % 3], double_sided=True))


def lifebuoy(m: Mesh) -> None:
    for quarter in range(4):
        angles = [math.pi / 2 * (quarter + i / 3) for i in range(4)]
        path = [(0.24 * math.cos(a), 0.24 * math.sin(a), -0.06) for a in angles]
        m.tube(path, 0.065, (LINEN, LEATHER)[quarter % 2], 5)


def vanity(m: Mesh) -> None:
    """A dressing table under a tall mirror."""
    furniture.chest(m, "#e8d8c0", 1.1, 0.78, 2)
    with m.at((0, 1.5, -0.02)):
        artwork.hang(m, "mirror", 0.75, 1.05, BRASS.colour)
    for x, colour in ((-0.4, "#d0507a"), (0.32, "#e2b040"), (0.44, "#58a0a0")):
        with m.at((x, 0.78, -0.25), scale=0.7):
            furniture.bottle(m, colour)


def mirror_bulbs(m: Mesh, material: Material) -> None:
    """The bulbs round a `vanity`'s mirror."""
    for x, y in ((0.48, 1.15), (0.48, 1.5), (0.48, 1.85), (0.2, 2.13)):
        for side in (-1, 1):
            m.sphere((side * x, y, -0.07), 0.055, material, 5)


def screen(m: Mesh) -> None:
    """A folding screen of three painted leaves, with a boa thrown over it."""
    for i in (-1, 0, 1):
        with m.at((i * 0.39, 0.98, -0.15), facing=28 * (-1) ** i):
            m.box((0, 0, 0), (0.44, 1.9, 0.035), BRASS)
            artwork.hang(m, "cranes", 0.37, 1.78)
    boa = [(0.2, 1.1, -0.3), (0.27, 1.6, -0.28), (0.3, 1.96, -0.2), (0.45, 1.96, -0.16), (0.5, 1.45, -0.2)]
    m.tube(boa, 0.055, Material("#f08cae"), 4)


def antlers(m: Mesh) -> None:
    """A stag's head on a shield."""
    m.extrude([(-0.17, 0.18), (0.17, 0.18), (0.17, -0.1), (0, -0.26), (-0.17, -0.1)], -0.03, 0, Material(WALNUT))
    neck = [(0, -0.04, -0.03), (0, 0.08, -0.2), (0, 0.06, -0.3), (0, -0.02, -0.46)]
    m.tube(neck, [0.13, 0.1, 0.09, 0.04], Material("#a8744a"), 6)
    m.sphere((0, -0.02, -0.47), 0.04, IRON, 4)
    for side in (-1, 1):
        with m.at((0, 0.14, -0.22), scale=(side, 1, 1)):
            m.sphere((0.065, -0.03, -0.11), 0.025, IRON, 4)
            m.tube([(0.06, -0.04, 0), (0.16, -0.02, 0), (0.25, 0, 0)], [0.02, 0.05, 0.005], Material("#a8744a"), 3)
            beam = [(0.04, 0, 0), (0.22, 0.1, 0), (0.38, 0.24, 0), (0.42, 0.46, -0.04)]
            m.tube(beam, [0.03, 0.028, 0.024, 0.008], LINEN, 3, caps=False)
            for x, y, z in ((0.12, 0.04, 0), *beam[1:3]):
                m.cylinder((x, y, z), (x - 0.06, y + 0.2, -0.06), 0.022, LINEN, 3, 0.006, caps=False)


def sabres(m: Mesh) -> None:
    """Two sabres, crossed on a wall."""
    for side in (-1, 1):
        with m.at((0, 0, -0.035 - side * 0.01), roll=side * 48):
            m.tube([(0, -0.32, 0), (0, 0.2, 0), (side * 0.05, 0.55, 0)], [0.026, 0.026, 0.006], CHROME, 3, caps=False)
            m.box((0, -0.33, 0), (0.16, 0.035, 0.03), BRASS)
            m.box((0, -0.42, 0), (0.04, 0.16, 0.03), IRON)


def globe(m: Mesh) -> None:
    m.lathe([(0.2, 0), (0.03, 0.08), (0.05, 0.5), (0.02, 0.85)], Material(WALNUT), sides=6)
    m.sphere((0, 1.08, 0), 0.24, Material("#6a9cac"))
    for centre in ((0.06, 1.14, -0.08), (-0.08, 1.02, -0.07), (0, 1.1, 0.1)):
        m.sphere(centre, 0.15, Material("#d8c080"), 5)


def fireplace(m: Mesh) -> None:
    """A marble surround, with its mantel at 1.2."""
    marble = Material("#d8d0c0")
    m.picture((0, 0.45, -0.04), (0.8, 0.9), IRON)
    for side in (-1, 1):
        m.box((side * 0.48, 0.45, -0.1), (0.2, 0.9, 0.2), marble, omit="-y +y +z")
    m.span((-0.58, 0.9, -0.2), (0.58, 1.13, 0), marble, omit="+y +z")
    m.span((-0.68, 1.13, -0.28), (0.68, 1.2, 0), marble, 0.02, "+z")


def luggage(m: Mesh, colours: tuple[str, ...]) -> None:
    """A stack of suitcases."""
    for i, colour in enumerate(colours):
        with m.at((0, i * 0.2, 0), facing=i * 17 % 24 - 10):
            furniture.suitcase(m, colour, 0.8 - 0.07 * i)


def produce(m: Mesh, colour: str, size: Point = (0.62, 0.16, 0.46)) -> None:
    """A tray heaped with fruit."""
    m.box((0, size[1] / 2, 0), size, Material(PINE), omit="-y")
    for i in range(12):
        centre = (size[0] * ((i % 4 + 0.5) / 4 - 0.5) * 0.92, size[1], size[2] * ((i // 4 + 0.5) / 3 - 0.5) * 0.92)
        m.lathe([(0.085, 0), (0.06, 0.075 + 0.012 * (i * 5 % 3)), (0, 0.11)], Material(colour), centre, 4)


def stall(m: Mesh, colours: tuple[str, ...]) -> None:
    """A trestle along X with a tilted tray of each colour of fruit."""
    furniture.table(m, 0.68 * len(colours), 0.46, "#3c6b48", height=0.42)
    for i, colour in enumerate(colours):
        with m.at((0.68 * (i + 0.5 - len(colours) / 2), 0.47, 0.02), pitch=-14):
            produce(m, colour)


def counter(m: Mesh, length: float, body: str, top: str) -> None:
    """A panelled counter along X, 0.56 deep."""
    m.box((0, 0.43, 0), (length - 0.06, 0.86, 0.48), Material(body), omit="-y +y")
    m.box((0, furniture.COUNTER - 0.025, 0), (length, 0.05, 0.56), Material(top, roughness=0.5), 0.015)
    for i in (-1, 0, 1):
        m.picture((i * length * 0.31, 0.46, -0.246), (length * 0.25, 0.56), LINEN)


def till(m: Mesh) -> None:
    m.extrude([(-0.18, 0), (0.18, 0), (0.18, 0.1), (0, 0.3), (0, 0.42), (-0.18, 0.42)], -0.17, 0.17, BRASS, "x")
    m.picture((0, 0.33, -0.185), (0.24, 0.1), LINEN)


def urn(m: Mesh) -> None:
    """A domed coffee boiler."""
    m.lathe([(0.19, 0), (0.16, 0.06), (0.17, 0.42), (0.1, 0.54), (0.02, 0.58), (0, 0.68)], CHROME, sides=8)
    m.lathe([(0.176, 0.26), (0.176, 0.33)], BRASS, sides=8)


def jukebox(m: Mesh, lit: Material) -> None:
    """A jukebox against a wall, whose arch is of a material that glows."""
    arch = [(0.4 * math.cos(a), 1.0 + 0.42 * math.sin(a)) for a in (math.pi * i / 6 for i in range(7))]
    outline = [(0.4, 0), *arch, (-0.4, 0)]
    m.extrude(outline, -0.4, 0, Material(WALNUT))
    m.tube([(x * 0.85, y * 0.96, -0.41) for x, y in outline], 0.055, lit, 4, caps=False)
    m.picture((0, 1.0, -0.405), (0.44, 0.3), LINEN)
    for x in (-0.14, 0, 0.14):
        m.picture((x, 0.45, -0.405), (0.06, 0.55), BRASS)


def hanging_plant(m: Mesh, drop: float) -> None:
    """Ivy that trails from a basket, `drop` below a hook at the origin."""
    m.lathe([(0, -drop - 0.14), (0.12, -drop - 0.11), (0.17, -drop), (0, 0.06 - drop)], Material("#b9603a"), sides=6)
    m.cylinder((0, -drop, 0), (0, 0, 0), 0.008, IRON, 3, caps=False)
    for i in range(20):
        strand, leaf = divmod(i, 4)
        with m.at((0, 0.08 - drop - leaf * (0.08 + strand % 3 * 0.035), 0), facing=strand * 72 + leaf * 14):
            m.polygon(
                [(0, 0.04, -0.13), (0.075, -0.03, -0.2), (0, -0.14, -0.21), (-0.075, -0.03, -0.2)], furniture.LEAF
            )


def garment(m: Mesh, colour: str, length: float) -> None:
    """A coat, gown or apron on a hanger, whose hook is at the origin."""
    cloth = Material(colour)
    with m.at((0, 0, -0.05), scale=(1, 1, 0.25)):
        m.lathe([(0, -length), (0.25, -length), (0.15, -0.45), (0.2, -0.14), (0.05, -0.05), (0, 0)], cloth, sides=8)
        for side in (-1, 1):
            sleeve = [(side * 0.15, -0.12, 0), (side * 0.23, -0.22, 0), (side * 0.27, -0.66, 0)]
            m.tube(sleeve, 0.06, Material(shade(colour, 0.85)), 4)
        m.lathe([(0.165, -0.5), (0.16, -0.44)], Material(shade(colour, 0.6)), sides=8)


def hat(m: Mesh, colour: str, brim: float, band: str = "#a8382a") -> None:
    """A hat on a peg."""
    with m.at((0, 0, -0.02), pitch=-80):
        m.lathe([(brim, 0), (0.1, 0.02)], Material(colour))
        m.lathe([(0.1, 0.02), (0.097, 0.06)], Material(band))
        m.lathe([(0.097, 0.06), (0.08, 0.13), (0, 0.15)], Material(colour))


def wool(m: Mesh, colour: str) -> None:
    m.sphere((0, 0, 0), 0.08, Material(colour), 6)
