"""The back of the room: the bed and luggage, the washstand, the wardrobe and the coat by the door."""

import math

from modelling import Material, Mesh

from ..stage import Stage
from . import finishes, joinery
from .finishes import BLACK, BRASS, CHINA, DARK_WOOD, DELFT, LEATHER, LINEN, WALNUT

MATTRESS = 0.54


def bed(stage: Stage, mesh: Mesh) -> None:
    """Iron, with its foot to -Z."""
    w, length = 0.46, 0.94
    for z, height in ((-length, 0.82), (length, 1.12)):
        with mesh.at((0, 0, z)):
            _bed_end(mesh, w, height)
            stage.solid(mesh, (-w, 0, -0.02), (w, height, 0.02))
    mesh.span((-w, 0.3, -length), (w, 0.35, length), BLACK)
    mesh.span(
        (0.01 - w, 0.35, 0.03 - length), (w - 0.01, MATTRESS - 0.02, length - 0.03), LINEN, bevel=0.05, smooth=True
    )
    _bedding(mesh, w, (-0.9, -0.6, -0.3, 0, 0.3), 0, finishes.TARTAN)
    _bedding(mesh, w, (0.22, 0.32, 0.44), 0.012, LINEN)
    with mesh.at((0, MATTRESS + 0.05, 0.7), facing=4, pitch=-14):
        plump = ((-0.31, 0.012), (-0.24, 0.055), (0, 0.075), (0.24, 0.055), (0.31, 0.012))
        section = ((-0.2, 0), (-0.13, 0.8), (0, 1), (0.13, 0.8), (0.2, 0), (0.1, -0.8), (-0.1, -0.8))
        mesh.loft([[(x, y * thick, z) for z, y in section] for x, thick in plump], LINEN)
    stage.solid(mesh, (-w, 0.3, -length), (w, MATTRESS, length))


def _bed_end(mesh: Mesh, w: float, height: float) -> None:
    for x in (-w, w):
        mesh.cylinder((x, 0, 0), (x, height, 0), 0.018, BLACK, sides=6, caps=False)
        mesh.sphere((x, height + 0.025, 0), 0.035, BRASS, sides=7)
    arch = [(w * (i / 3 - 1), height - 0.1 + 0.12 * math.sin(math.pi * i / 6), 0) for i in range(7)]
    mesh.tube(arch, 0.013, BRASS, sides=5, caps=False)
    for x, y, _ in arch[1:-1]:
        mesh.cylinder((x, 0.33, 0), (x, y, 0), 0.008, BLACK, sides=4, caps=False)


def _bedding(mesh: Mesh, w: float, zs: tuple[float, ...], lift: float, cloth: Material) -> None:
    """A cover over the mattress that hangs in slight folds down both sides."""
    rings = []
    for z in zs:
        fold = 0.012 * math.sin(z * 16)
        half = [(w + 0.02 + fold, 0.26 + fold + lift * 8), (w + 0.012, MATTRESS - 0.07), (w - 0.05, MATTRESS - 0.005)]
        right = [(x + lift, y + lift, z) for x, y in half]
        rings.append([*right, (0, MATTRESS + lift, z), *((-x, y, z) for x, y, _ in right[::-1])])
    mesh.loft(rings, cloth, closed=False)


def night_table(stage: Stage, mesh: Mesh) -> None:
    for x in (-0.15, 0.15):
        for z in (-0.13, 0.13):
            mesh.cylinder((x * 1.1, 0, z * 1.1), (x, 0.46, z), 0.011, DARK_WOOD, 5, 0.02, caps=False)
    mesh.span((-0.18, 0.45, -0.16), (0.18, 0.6, 0.16), WALNUT, omit="+y")
    mesh.span((-0.2, 0.6, -0.18), (0.2, 0.625, 0.18), WALNUT, bevel=0.008)
    joinery.drawer(mesh, (0, 0.525, -0.16), (0.3, 0.11))
    with mesh.at((0.03, 0.695, 0), facing=-15):
        mesh.cylinder((0, 0, -0.025), (0, 0, 0.025), 0.058, BRASS, sides=12)
        joinery.disc(mesh, (0, 0, -0.026), 0.05, finishes.clock_face())
        for side in (-1, 1):
            with mesh.at(roll=side * 32):
                mesh.lathe([(0, 0.06), (0.027, 0.06), (0.018, 0.078), (0, 0.085)], BRASS, sides=6)
                mesh.cylinder((0, -0.085, 0), (0, -0.05, 0), 0.006, BRASS, sides=3, caps=False)
    stage.solid(mesh, (-0.2, 0, -0.18), (0.2, 0.625, 0.18))


def suitcase(stage: Stage, mesh: Mesh) -> None:
    """Still packed, on the bed."""
    with mesh.at((0, MATTRESS, 0)):
        mesh.box((0, 0.085, 0), (0.62, 0.17, 0.42), LEATHER, bevel=0.022, smooth=True)
        mesh.box((0, 0.115, 0), (0.624, 0.008, 0.424), DARK_WOOD, omit="-y +y")
        for x in (-0.19, 0.19):
            mesh.box((x, 0.087, 0), (0.035, 0.174, 0.428), DARK_WOOD, bevel=0.016)
            mesh.box((x, 0.1, -0.215), (0.045, 0.04, 0.008), BRASS, omit="+z")
        grip = [(-0.07, 0.08, -0.21), (-0.055, 0.07, -0.255), (0.055, 0.07, -0.255), (0.07, 0.08, -0.21)]
        mesh.tube(grip, 0.011, DARK_WOOD, sides=5, caps=False)
        for x, z, sides, label in ((-0.07, 0.06, 10, DELFT), (0.07, -0.07, 4, LINEN)):
            mesh.lathe([(0.06, 0.171), (0, 0.171)], label, (x, 0, z), sides)
        stage.solid(mesh, (-0.31, 0, -0.21), (0.31, 0.17, 0.21))


def washstand(stage: Stage, mesh: Mesh) -> None:
    for x in (-0.33, 0.33):
        for z in (-0.42, -0.07):
            joinery.turned_leg(mesh, x, z, 0.64)
    mesh.span((-0.33, 0.18, -0.42), (0.33, 0.2, -0.07), WALNUT)
    mesh.span((-0.36, 0.64, -0.45), (0.36, 0.78, -0.03), WALNUT, omit="+y +z")
    joinery.drawer(mesh, (0, 0.71, -0.45), (0.58, 0.1))
    mesh.span((-0.39, 0.78, -0.48), (0.39, 0.81, -0.01), Material("#c8c6bc", roughness=0.3), bevel=0.008)
    for column in range(6):
        for row in range(2):
            tile = DELFT if (column + row) % 2 else CHINA
            mesh.picture((-0.3 + column * 0.12, 0.87 + row * 0.12, -0.04), (0.115, 0.115), tile)
    mesh.span((-0.38, 0.81, -0.038), (0.38, 1.07, 0), DARK_WOOD, omit="+z -y")
    with mesh.at((0.11, 0.81, -0.26)):
        mesh.lathe([(0.08, 0), (0.15, 0.04), (0.185, 0.1)], CHINA, sides=12)
        mesh.lathe([(0.185, 0.1), (0.19, 0.108), (0.172, 0.104)], DELFT, sides=12)
        mesh.lathe([(0.172, 0.104), (0.13, 0.045), (0, 0.02)], CHINA, sides=12)
    with mesh.at((-0.23, 0.81, -0.2), facing=-30):
        mesh.lathe([(0.05, 0), (0.082, 0.07), (0.075, 0.14), (0.04, 0.21), (0.056, 0.27), (0, 0.2)], CHINA, sides=10)
        mesh.tube([(-0.045, 0.245, 0), (-0.11, 0.24, 0), (-0.125, 0.17, 0), (-0.075, 0.1, 0)], 0.009, DELFT, 4, False)
    for i, towel in enumerate((LINEN, DELFT)):
        mesh.box((0.05, 0.225 + i * 0.05, -0.26), (0.32 - i * 0.03, 0.05, 0.24), towel, bevel=0.02, smooth=True)
    joinery.framed(mesh, (0, 1.55, 0), (0.42, 0.56), finishes.mirror())
    stage.solid(mesh, (-0.39, 0, -0.48), (0.39, 0.81, 0))


def wardrobe(stage: Stage, mesh: Mesh) -> None:
    w, depth, top = 0.56, 0.56, 1.98
    mesh.span((-w, 0.12, -depth), (w, top, -0.03), WALNUT, omit="+z -y +y", cell=0.65)
    mesh.span((-w - 0.02, 0, -depth - 0.02), (w + 0.02, 0.12, -0.03), DARK_WOOD, bevel=0.012)
    crown = [(0.0, top - 0.02), (0.015, top + 0.02), (0.05, top + 0.06), (0.05, top + 0.09)]
    rings = [[(w + o, y, -0.03), (w + o, y, -depth - o), (-w - o, y, -depth - o), (-w - o, y, -0.03)] for o, y in crown]
    mesh.loft(rings, DARK_WOOD, smooth=False)
    joinery.drawer(mesh, (0, 0.26, -depth), (1.0, 0.2))
    mesh.picture((0, 1.17, -depth - 0.002), (0.008, 1.52), BLACK)
    for side in (-1, 1):
        for y, height in ((0.66, 0.44), (1.41, 0.96)):
            joinery.panel(mesh, (side * 0.285, y, -depth), (0.42, height), WALNUT, DARK_WOOD)
        joinery.knob(mesh, (side * 0.038, 1.1, -depth))
    with mesh.at((w, 1.05, -0.3), facing=-90):
        joinery.panel(mesh, (0, 0, 0), (0.38, 1.62), WALNUT, DARK_WOOD)
    hatbox = [(0.17, 0), (0.17, 0.15), (0.178, 0.15), (0.178, 0.2), (0, 0.2)]
    mesh.lathe(hatbox, Material("#c9b48a"), (0.25, top + 0.09, -0.33), sides=10)
    stage.solid(mesh, (-w, 0, -depth), (w, top + 0.09, 0))


def coat_hooks(stage: Stage, mesh: Mesh) -> None:
    mesh.span((-0.33, 1.7, -0.02), (0.33, 1.8, 0), DARK_WOOD, bevel=0.006, omit="+z")
    for x in (-0.22, 0.0, 0.22):
        mesh.tube([(x, 1.74, -0.02), (x, 1.73, -0.07), (x, 1.79, -0.09)], 0.007, BRASS, sides=4)
    _coat(mesh, 0.2)
    with mesh.at((-0.22, 1.74, -0.035), pitch=-80, scale=(0.88, 1, 1)):
        felt = Material("#6a6258")
        mesh.lathe([(0, 0), (0.17, 0.012), (0.1, 0.014), (0.088, 0.11), (0.055, 0.125), (0, 0.1)], felt, sides=12)
        mesh.lathe([(0.103, 0.014), (0.099, 0.048)], BLACK, sides=12)
    stage.solid(mesh, (0, 0.65, -0.13), (0.4, 1.75, 0))


def _coat(mesh: Mesh, x: float) -> None:
    cloth, facing = Material("#b09868"), Material("#8f7a50")
    with mesh.at((x, 0, -0.075)):
        rows = ((0.64, 0.21, 0.055), (1.15, 0.16, 0.045), (1.55, 0.17, 0.055), (1.66, 0.12, 0.045), (1.76, 0.02, 0.02))
        folds = [
            (math.cos(math.tau * i / 14), math.sin(math.tau * i / 14) * (1.2 if i % 2 else 0.8)) for i in range(14)
        ]
        mesh.loft([[(w * c, y, -d * s) for c, s in folds] for y, w, d in rows], cloth)
        mesh.box((0, 1.16, 0), (0.33, 0.05, 0.115), facing, bevel=0.022)
        for side in (-1, 1):
            sleeve = [(side * 0.1, 1.65, -0.01), (side * 0.17, 1.5, -0.03), (side * 0.17, 1.0, -0.05)]
            mesh.tube(sleeve, [0.035, 0.05, 0.042], cloth, sides=6)
            lapel = [(0, 1.38, -0.068), (side * 0.1, 1.62, -0.062), (side * 0.02, 1.74, -0.035)]
            mesh.polygon(lapel[::-side], facing)
