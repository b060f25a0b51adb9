"""The sitting corner: an armchair under a standard lamp, a bookcase with a wireless, and the pictures."""

import random

from modelling import Material, Mesh, Point

from ..stage import Stage
from . import finishes, joinery
from .finishes import BRASS, DARK_WOOD, LINEN, TWEED, WALNUT
from .shell import PICTURE_RAIL

BINDINGS = ("#8f3f32", "#35586c", "#4f6f48", "#c9a458", "#d8cdb0", "#57404c")


def armchair(stage: Stage, mesh: Mesh) -> None:
    """A wing chair with rolled arms."""
    for x in (-0.29, 0.29):
        for z in (-0.28, 0.28):
            joinery.turned_leg(mesh, x, z, 0.17, 0.034)
    mesh.span((-0.34, 0.16, -0.34), (0.34, 0.35, 0.33), TWEED, bevel=0.025, smooth=True)
    mesh.span((-0.265, 0.34, -0.37), (0.265, 0.48, 0.2), TWEED, bevel=0.05, smooth=True)
    with mesh.at((0, 0.3, 0.24), pitch=10):
        crest = [(-0.32, 0), (0.32, 0), (0.33, 0.68), (0.24, 0.76), (0, 0.8), (-0.24, 0.76), (-0.33, 0.68)]
        layers = ((0.12, 0.95), (0.08, 1.0), (-0.02, 1.0), (-0.07, 0.86))
        mesh.loft([[(x * s, 0.4 + (y - 0.4) * s, z) for x, y in crest[::-1]] for z, s in layers], TWEED)
        for x, y in ((-0.13, 0.42), (0.13, 0.42), (0, 0.32)):
            mesh.sphere((x, y, -0.068), (0.014, 0.014, 0.008), DARK_WOOD, sides=5)
        mesh.polygon(
            [(0.15, 0.71, -0.073), (0.15, 0.6, -0.073), (0, 0.52, -0.073), (-0.15, 0.6, -0.073), (-0.15, 0.71, -0.073)],
            LINEN,
        )
        for side in (-1, 1):
            with mesh.at((side * 0.31, 0.5, -0.08), facing=-side * 14):
                mesh.box((0, 0, 0), (0.08, 0.42, 0.27), TWEED, bevel=0.038, smooth=True)
    for x in (-0.32, 0.32):
        mesh.span((x - 0.055, 0.2, -0.32), (x + 0.055, 0.58, 0.3), TWEED, omit="+y")
        mesh.tube([(x, 0.585, z) for z in (-0.35, -0.33, 0.3)], [0.06, 0.08, 0.07], TWEED, sides=10)
        stage.solid(mesh, (x - 0.07, 0, -0.35), (x + 0.07, 0.66, 0.3))
    with mesh.at((-0.09, 0.6, 0.1), facing=-18, pitch=22, roll=8):
        mesh.box((0, 0, 0), (0.32, 0.3, 0.11), finishes.TARTAN, bevel=0.05, smooth=True)
    stage.solid(mesh, (-0.27, 0, -0.36), (0.27, 0.47, 0.22))
    stage.solid(mesh, (-0.34, 0, 0.22), (0.34, 1.06, 0.42))


def standard_lamp(stage: Stage, mesh: Mesh) -> None:
    stem = [
        (0.16, 0),
        (0.15, 0.03),
        (0.04, 0.07),
        (0.018, 0.16),
        (0.016, 0.72),
        (0.034, 0.78),
        (0.016, 0.85),
        (0.013, 1.56),
    ]
    mesh.lathe(stem, DARK_WOOD, sides=8)
    silk = Material("#e3c78e", emissive="#ffb866", strength=0.9)
    lining = Material("#e9e4d4", emissive="#ffe0a8", strength=1.5)
    shade = stage.beside(mesh, "standard-lamp")
    shade.lathe([(0.25, 1.5), (0.18, 1.62), (0.13, 1.8)], silk, sides=12, smooth=False)
    shade.lathe([(0.125, 1.8), (0.175, 1.62), (0.245, 1.5)], lining, sides=12)
    shade.sphere((0, 1.61, 0), (0.035, 0.055, 0.035), lining, sides=6)
    for radius, y, height in ((0.253, 1.47, 0.035), (0.134, 1.79, 0.015)):
        mesh.lathe([(radius, y), (radius, y + height)], finishes.VELVET, sides=12, smooth=False)
    stage.solid(mesh, (-0.04, 0, -0.04), (0.04, 1.5, 0.04))
    stage.solid(mesh, (-0.18, 1.5, -0.18), (0.18, 1.8, 0.18))
    stage.tables.add(
        "light",
        id="standard-lamp",
        at=mesh.world((0.09, 1.46, 0.08)),
        aim=mesh.world((0.5, 0, 0.4)),
        colour="#ffc888",
        candela=90,
        bounce=0.22,
        range=4.5,
        cone=(44, 64),
        when="dark",
        room="flat",
        part="standard-lamp",
    )
    # What escapes through the top of the shade.
    stage.tables.add(
        "light",
        id="standard-lamp-top",
        at=mesh.world((0, 1.83, 0)),
        aim=mesh.world((0.05, 2.8, 0.05)),
        colour="#ffc888",
        candela=26,
        range=2.0,
        cone=(30, 50),
        when="dark",
    )


def bookcase(stage: Stage, mesh: Mesh) -> None:
    half, depth, top = 0.36, 0.28, 1.12
    for side in (-1, 1):
        mesh.span((side * half, 0, -depth), (side * (half - 0.022), top, -0.02), WALNUT, omit="+z -y +y", cell=0.6)
    mesh.picture((0, top / 2, -0.035), (2 * half - 0.04, top), DARK_WOOD)
    mesh.span((-half - 0.015, top, -depth - 0.015), (half + 0.015, top + 0.03, 0), WALNUT, bevel=0.008)
    chance = random.Random(3)
    for y, thickness, fill in ((0.1, 0.1, 0.3), (0.45, 0.022, 0.05), (0.79, 0.022, 0.2)):
        mesh.span((0.022 - half, y - thickness, 0.005 - depth), (half - 0.022, y, -0.03), WALNUT, omit="-x +x +z")
        _books(mesh, (0.025 - half, y, 0.04 - depth), fill, chance)
    with mesh.at((0.08, top + 0.03, -0.14)):
        _wireless(stage, mesh)
    with mesh.at((-0.25, top + 0.03, -0.15)):
        _pot_plant(mesh)
    stage.solid(mesh, (-half, 0, -depth), (half, top + 0.03, 0))


def _books(mesh: Mesh, start: Point, end: float, chance: random.Random) -> None:
    x, y, z = start
    while x < end - 0.05:
        width, height, front = chance.uniform(0.035, 0.06), chance.uniform(0.19, 0.27), z + chance.uniform(0, 0.025)
        mesh.span(
            (x, y, front), (x + width - 0.002, y + height, z + 0.18), Material(chance.choice(BINDINGS)), omit="-y +z"
        )
        mesh.picture((x + width / 2, y + height * 0.75, front - 0.001), (width - 0.014, 0.025), BRASS)
        x += width
    with mesh.at((x + 0.065, y, z), roll=17):
        mesh.span((0, 0, 0), (0.035, 0.22, 0.17), Material(chance.choice(BINDINGS)), omit="+z")


def _wireless(stage: Stage, mesh: Mesh) -> None:
    mesh.box((0, 0.125, 0), (0.4, 0.25, 0.19), DARK_WOOD, bevel=0.035, smooth=True)
    mesh.picture((0.06, 0.125, -0.096), (0.2, 0.16), TWEED)
    for y in (0.085, 0.125, 0.165):
        mesh.box((0.06, y, -0.098), (0.21, 0.012, 0.008), DARK_WOOD, omit="+z")
    mesh.picture((-0.105, 0.165, -0.096), (0.1, 0.07), LINEN)
    mesh.picture((-0.12, 0.165, -0.098), (0.005, 0.06), Material("#b03a2a"))
    for x in (-0.135, -0.075):
        joinery.knob(mesh, (x, 0.075, -0.095))
    stage.solid(mesh, (-0.2, 0, -0.095), (0.2, 0.25, 0.095))


def _pot_plant(mesh: Mesh) -> None:
    mesh.lathe([(0.045, 0), (0.066, 0.09), (0.072, 0.115), (0.06, 0.115), (0, 0.095)], Material("#b56a45"), sides=8)
    leaf = Material("#4f7d48", double_sided=True)
    for i in range(9):
        with mesh.at((0, 0.1, 0), facing=i * 137.5, pitch=i * 3 - 8, scale=0.75 + 0.04 * i):
            spine = ((0, 0, 0.003), (0.13, -0.03, 0.02), (0.23, -0.08, 0.028), (0.28, -0.15, 0.002))
            mesh.loft([[(-w, y, z), (w, y, z)] for y, z, w in spine], leaf, closed=False)


def _hung(stage: Stage, mesh: Mesh, y: float, size: Point, uvs: list[Point], frame: Material) -> None:
    """On a cord from the picture rail."""
    joinery.framed(mesh, (0, y, 0), size, uvs, frame)
    w, h = size[0] / 2, size[1] / 2
    for x in (-w * 0.7, w * 0.7):
        mesh.cylinder((x, y + h + 0.04, -0.01), (0, PICTURE_RAIL + 0.02, -0.028), 0.003, DARK_WOOD, sides=3, caps=False)
    stage.solid(mesh, (-w, y - h, -0.035), (w, y + h, 0))


def harbour_picture(stage: Stage, mesh: Mesh) -> None:
    _hung(stage, mesh, 1.68, (0.64, 0.44), finishes.harbour(), BRASS)


def hill_picture(stage: Stage, mesh: Mesh) -> None:
    _hung(stage, mesh, 1.62, (0.56, 0.39), finishes.hills(), DARK_WOOD)
