"""What hangs on a building or stands on its roof, in the building's own frame."""

from itertools import pairwise

from modelling import Material, Mesh, Point

from . import glazing, paints, signs
from .facade import PARAPET, STOREY, Building
from .layout import PAVEMENT
from .stage import Stage


def bar(mesh: Mesh, start: Point, end: Point, radius: float = 0.022, material: Material = paints.IRON) -> None:
    """The cheapest rod that shows from every side."""
    mesh.cylinder(start, end, radius, material, sides=3, caps=False)


def shopfront(stage: Stage, mesh: Mesh, width: float, name: str, wares: str, paint: Material) -> None:
    """Two display windows with a door between them, under a lettered fascia."""
    half = width / 2 - 0.25
    mesh.span((-half, PAVEMENT, -0.06), (half, 3.0, 0), paint, omit="+z -y +y")
    mesh.span((-half, 2.95, -0.24), (half, 3.72, 0), paint, omit="+z")
    fascia = stage.beside(mesh, glazing.shop_part(wares))
    signs.board(fascia, name, (0, 3.33, -0.255), (min(2 * half - 0.4, 5.2), 0.64), paint.colour, lit=True)
    for side in (-1, 1):
        mesh.span((side * half, PAVEMENT, -0.18), (side * (half - 0.26), 2.95, 0), paint, omit="+z -y +y")
        mesh.span((side * 0.62, 0.72, -0.15), (side * (half - 0.26), 0.82, 0), paints.CREAM, omit="+z -y")
        glazing.display(stage, mesh, (side * (half + 0.38) / 2, 1.84, -0.075), (half - 0.95, 2.0), wares)
    door(stage, mesh, (0, PAVEMENT, -0.075), paints.TIMBER)


def door(stage: Stage, mesh: Mesh, foot: Point, paint: Material) -> None:
    """A panelled door under a fanlight."""
    with mesh.at(foot):
        mesh.picture((0, 1.3, 0), (1.12, 2.6), paints.CREAM)
        mesh.picture((0, 1.05, -0.015), (0.94, 2.1), paint)
        for x in (-0.21, 0.21):
            mesh.picture((x, 1.5, -0.03), (0.28, 0.85), paints.IRON)
        mesh.picture((0, 0.16, -0.03), (0.84, 0.2), paints.BRASS)
        fanlight = Material("#4a5c6a", emissive="#f0b45e")
        stage.beside(mesh, glazing.ALL_NIGHT).picture((0, 2.35, -0.015), (0.94, 0.32), fanlight)


def awning(mesh: Mesh, width: float, colour: Material, reach: float = 1.1) -> None:
    """Striped canvas with a scalloped edge."""
    count = round(width / 0.8) * 2 + 1
    edges = [width * (0.5 - i / count) for i in range(count + 1)]
    for i, (x0, x1) in enumerate(pairwise(edges)):
        canvas = Material((colour if i % 2 == 0 else paints.CREAM).colour)
        slope = [(x0, 2.55, -reach), (x1, 2.55, -reach), (x1, 2.97, -0.2), (x0, 2.97, -0.2)]
        mesh.polygon(slope, canvas)
        mesh.polygon([(x, y - 0.02, z) for x, y, z in slope[::-1]], canvas)
        hem = [(x0, 2.55), (x0, 2.4), ((x0 + x1) / 2, 2.33), (x1, 2.4), (x1, 2.55)]
        mesh.polygon([(x, y, -reach) for x, y in hem], canvas)
        mesh.polygon([(x, y, 0.02 - reach) for x, y in hem[::-1]], canvas)


def stoop(stage: Stage, mesh: Mesh, x: float, stone: Material, paint: Material) -> None:
    """Three steps between railings, up to a hooded door."""
    with mesh.at((x, PAVEMENT, 0)):
        for step in range(3):
            mesh.span((-0.8, step * 0.17, -1.1 + step * 0.28), (0.8, step * 0.17 + 0.17, 0), stone, omit="-y +z")
        door(stage, mesh, (0, 0.51, -0.02), paint)
        mesh.extrude([(-1, 3.11), (1, 3.11), (1, 3.26), (0, 3.58), (-1, 3.26)], -0.36, 0, stone)
        for side in (-0.72, 0.72):
            mesh.span((side - 0.13, 0.51, -0.16), (side + 0.13, 3.11, 0), stone, omit="+z -y +y")
            mesh.tube([(side, 0.17, -1), (side, 1.02, -1), (side, 1.4, -0.45), (side, 1.4, -0.1)], 0.03, paints.IRON, 3)
            bar(mesh, (side, 0.34, -0.6), (side, 1.3, -0.6))
        stage.solid(mesh, (-0.8, 0, -1.1), (0.8, 1.1, 0))


def fire_escape(mesh: Mesh, building: Building, first_bay: int) -> None:
    """Railed landings across two bays, with a flight between each pair and a ladder at the bottom."""
    left, right, out = building.bay(first_bay) - 0.8, building.bay(first_bay + 1) + 0.8, -0.95
    for storey in range(1, building.storeys):
        y = building.floor(storey) + 0.4
        mesh.span((left, y - 0.07, out), (right, y, 0), paints.IRON, omit="+z")
        corners = [(left, 0.0), (left, out), (right, out), (right, 0.0)]
        for (x0, z0), (x1, z1) in pairwise(corners):
            bar(mesh, (x0, y + 0.9, z0), (x1, y + 0.9, z1), 0.032)
        for i in range(11):
            x = left + (right - left) * i / 10
            bar(mesh, (x, y, out), (x, y + 0.9, out))
        for x in (left, right):
            bar(mesh, (x, y - 0.65, 0), (x, y, out), 0.03)
            bar(mesh, (x, y, out / 2), (x, y + 0.9, out / 2))
        if storey + 1 < building.storeys:
            _ladder(mesh, (left + 0.6, y, -0.8), (right - 0.9, y + STOREY, -0.8), (0, 0, 0.45))
    y = building.floor(1)
    _ladder(mesh, (right - 0.55, y - 1.1, out - 0.05), (right - 0.55, y + 1.6, out - 0.05), (0.42, 0, 0))


def _ladder(mesh: Mesh, foot: Point, head: Point, rung: Point) -> None:
    for offset in ((0, 0, 0), rung):
        with mesh.at(offset):
            bar(mesh, foot, head, 0.04)
    for i in range(1, 9):
        with mesh.at([a + (b - a) * i / 9 for a, b in zip(foot, head)]):
            bar(mesh, (0, 0, 0), rung, 0.03)


def window_box(mesh: Mesh, building: Building, storey: int, bay: int, blossom: Material) -> None:
    x0, y, x1, _ = building.window(storey, bay)
    with mesh.at(((x0 + x1) / 2, y, -0.18)):
        mesh.span((-0.55, -0.1, -0.12), (0.55, 0.12, 0.12), paints.CLAY)
        for i, x in enumerate((-0.36, 0.0, 0.36)):
            mesh.sphere((x, 0.2, 0), (0.24, 0.17, 0.19), paints.LEAVES, sides=5)
            for dx, dy, dz in ((-0.1, 0.29, -0.08), (0.11, 0.31 - 0.05 * i, -0.03 - 0.04 * i)):
                mesh.sphere((x + dx, dy, dz), 0.07, blossom, sides=4)


def gooseneck(mesh: Mesh, root: Point) -> None:
    """A shaded lamp that leans over a sign."""
    with mesh.at(root):
        mesh.tube([(0, 0, 0), (0, 0.35, -0.3), (0, 0.2, -0.6)], 0.03, paints.IRON, sides=3, caps=False)
        mesh.lathe([(0, -0.02), (0.28, -0.02), (0, 0.24)], paints.GREEN, (0, 0, -0.6), sides=6)


def drainpipe(mesh: Mesh, building: Building, side: int) -> None:
    x = side * (building.width / 2 - 0.14)
    mesh.cylinder((x, PAVEMENT, -0.1), (x, building.roof - 0.3, -0.1), 0.065, paints.IRON, sides=4, caps=False)
    mesh.lathe([(0.07, -0.35), (0.19, -0.1), (0.19, 0.05)], paints.IRON, (x, building.roof, -0.1), sides=4)


def chimney(mesh: Mesh, building: Building, x: float, z: float) -> None:
    with mesh.at((x, building.roof + PARAPET, z)):
        mesh.span((-0.35, 0, -0.7), (0.35, 1.5, 0.7), building.brick, omit="-y +y")
        mesh.span((-0.43, 1.5, -0.78), (0.43, 1.66, 0.78), building.trim)
        for pot in (-0.42, 0.0, 0.42):
            mesh.cylinder((0, 1.66, pot), (0, 2.2, pot), 0.15, paints.CLAY, sides=5, end_radius=0.11, caps=False)


def aerial(mesh: Mesh, foot: Point) -> None:
    with mesh.at(foot, facing=25):
        bar(mesh, (0, 0, 0), (0, 3.2, 0), 0.035)
        for y, reach in ((3.1, 0.5), (2.75, 0.7), (2.4, 0.9)):
            bar(mesh, (-reach, y, 0), (reach, y, 0), 0.028)


def water_tower(mesh: Mesh, foot: Point) -> None:
    with mesh.at(foot):
        legs = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]
        for (x0, z0), (x1, z1) in pairwise(legs):
            bar(mesh, (x0 * 1.2, 0, z0 * 1.2), (x0, 2.2, z0), 0.09)
            bar(mesh, (x0 * 1.2, 0, z0 * 1.2), (x1, 2.2, z1), 0.045)
        mesh.lathe([(0, 2.2), (1.55, 2.2), (1.45, 5)], paints.PLANKS, smooth=False)
        mesh.lathe([(0, 5), (1.7, 4.95), (0, 6.1)], paints.TAR, smooth=False)
        for y in (2.6, 3.4, 4.4):
            mesh.lathe([(1.57, y), (1.57, y + 0.1)], paints.IRON)


def blade_sign(stage: Stage, mesh: Mesh, word: str, top: Point, neon: str) -> None:
    """Neon letters down both faces of a board that juts from the wall, turned so that it reads from across the way."""
    tube = Material(neon, emissive=neon, strength=2.2)
    height = len(word) * 0.86 + 0.3
    with mesh.at(top):
        wedge = [(-0.42, 0), (-0.05, -1.05), (0.05, -1.05), (0.42, 0)]
        mesh.extrude(wedge, -height, 0, Material("#263340"), axis="y")
        for y in (0.0, -height - 0.1):
            mesh.extrude([(x * 1.15, z * 1.08) for x, z in wedge], y, y + 0.1, paints.BRASS, axis="y")
        for side in (-1, 1):
            with mesh.at((side * 0.255, 0, -0.53), facing=-side * 70.6):
                for i, letter in enumerate(word):
                    stage.beside(mesh, glazing.ALL_NIGHT).text(letter, (0, -0.58 - i * 0.86, 0), 0.64, tube)
