"""The floor, the papered walls, the roof with its skylights, the window, the door, and the night outside."""

import math
import random
from collections.abc import Iterator
from itertools import pairwise

from modelling import Material, Mesh

from ..paint import BRIGHTS, CREAM, NAVY, OAK, PHOSPHOR, PINK, RED, SOOT, WHITE, YELLOW, slab, solid, tone
from ..playthings import disc, star

X, Z, HEIGHT = 30, 26, 26
WINDOW_X, WINDOW_Y = (-16, 2), (9.6, 23)
# West, east, north and south edges. The moon falls through them on the rug and on the town.
SKYLIGHTS = ((-22, -6, -10, 2), (2, 18, -16, 2))
BOARD = Material("#a08464")
PAPERS = (Material("#86a8c0"), Material("#b4c8cc"))


def parts() -> Iterator[Mesh]:
    yield from _floor()
    for name, facing, half_length, away in (("south", 0, X, Z), ("east", 90, Z, X), ("west", -90, Z, X)):
        wall = Mesh(f"wall-{name}")
        with wall.at(facing=facing), wall.at((0, 0, away)):
            _wall(wall, half_length)
            solid(wall, (-half_length - 2, -1, 0), (half_length + 2, HEIGHT, 2))
        yield wall
    yield _north_wall()
    yield _roof()
    yield _door()
    yield _hangings()


def _floor() -> Iterator[Mesh]:
    chance = random.Random(1)
    for name, rows in (("north", range(-Z, -6, 2)), ("middle", range(-6, 8, 2)), ("south", range(8, Z, 2))):
        floor = Mesh(f"floor-{name}")
        for z in rows:
            joints = [-X, *range(-X + 4 + 2 * (z * 5 // 2 % 7), X - 2, 16), X]
            for west, east in pairwise(joints):
                corners = [(west, 0, z + 2), (east - 0.07, 0, z + 2), (east - 0.07, 0, z + 0.07), (west, 0, z + 0.07)]
                floor.quad(corners, tone(BOARD, chance.uniform(0.86, 1.08)), cell=2)
        low, high = rows[0], rows[-1] + 2
        floor.quad([(-X, -0.05, high), (X, -0.05, high), (X, -0.05, low), (-X, -0.05, low)], SOOT)
        solid(floor, (-X, -1, low), (X, 0, high))
        yield floor


def _wall(mesh: Mesh, half_length: int, hole: range = range(0)) -> None:
    """Faces -Z. The strips of paper that begin in `hole` leave room for the window."""
    for index, x in enumerate(range(-half_length, half_length, 2)):
        runs = [(0, 5, WINDOW_Y[0]), (WINDOW_Y[1], HEIGHT)] if x in hole else [(0, 5, 12, 20, HEIGHT)]
        for heights in runs:
            rows = [[(x + 2, y, 0), (x, y, 0)] for y in heights]
            mesh.loft(rows, PAPERS[index % 2], closed=False, smooth=False)
        if index % 2 == 0 and x not in hole:
            for y in (4.5, 9.5, 14.5):
                star(mesh, (x + 1, y + 2.5 * (index // 2 % 2), -0.03), 0.55, CREAM)
    skirting = [(0, 0), (-0.3, 0), (-0.3, 1.5), (-0.12, 1.9), (0, 1.9)]
    for west, east in pairwise(range(-half_length, half_length + 1, half_length // 2)):
        mesh.extrude(skirting, west, east, CREAM, axis="x", caps=False)
    solid(mesh, (-half_length, 0, -0.3), (half_length, 1.9, 0))
    mesh.span((-half_length, 20, -0.25), (half_length, 20.5, 0), CREAM, omit="+z")


def _north_wall() -> Mesh:
    wall, (west, east), (low, high) = Mesh("wall-north"), WINDOW_X, WINDOW_Y
    with wall.at((0, 0, -Z), facing=180):
        _wall(wall, X, range(-east, -west))
    for a, b in (((-X, -1), (west, HEIGHT)), ((east, -1), (X, HEIGHT)), ((west, -1), (east, low - 0.5))):
        solid(wall, (*a, -Z - 2), (*b, -Z))
    solid(wall, (west, low, -Z - 3), (east, high, -Z - 2))
    slab(wall, (west - 1, low - 0.6, -Z - 2), (east + 0.5, low, -Z + 2.4), WHITE, 0.15)
    for x in (west, east):
        slab(wall, (x - 0.5, low, -Z - 2), (x + 0.5, high, -Z + 0.3), WHITE)
    slab(wall, (west - 0.5, high - 0.4, -Z - 2), (east + 0.5, high + 0.6, -Z + 0.3), WHITE, hard=False)
    # The sash is raised, so all its bars are in the upper half.
    for y in (16.2, 19.5):
        wall.box(((west + east) / 2, y, -Z - 1.6), (east - west, 0.8 if y < 17 else 0.3, 0.5), WHITE)
    for bar in (-11.5, -7, -2.5):
        wall.span((bar - 0.15, 16.2, -Z - 1.8), (bar + 0.15, high, -Z - 1.4), WHITE, omit="-y +y")
    wall.cylinder((west - 5, 24.3, -Z + 1), (east + 5, 24.3, -Z + 1), 0.25, OAK, 6)
    for edge, side in ((west - 4, 1), (east + 4, -1)):
        _curtain(wall, edge, side)
    return wall


def _curtain(mesh: Mesh, edge: float, side: int) -> None:
    rows = [
        [(edge + side * width * i / 10, y, -Z + 0.9 + 0.4 * (-1) ** i) for i in range(11)][::side]
        for y, width in ((12, 3.2), (15, 2.2), (19, 4.6), (24.2, 6.5))
    ]
    mesh.loft(rows, tone(RED, 0.85), closed=False)


def _roof() -> Mesh:
    roof, plaster = Mesh("roof"), PAPERS[1]
    xs = sorted({-X, X, *(x for light in SKYLIGHTS for x in light[:2])})
    zs = sorted({-Z, Z, *(z for light in SKYLIGHTS for z in light[2:])})
    for west, east in pairwise(xs):
        for north, south in pairwise(zs):
            if not any(w <= west < e and n <= north < s for w, e, n, s in SKYLIGHTS):
                corners = ((west, north), (east, north), (east, south), (west, south))
                roof.quad([(x, HEIGHT, z) for x, z in corners], plaster)
    for west, east, north, south in SKYLIGHTS:
        for i in range(4):
            x, z = west + (east - west) * i / 3, north + (south - north) * i / 3
            roof.span((x - 0.2, HEIGHT - 0.3, north), (x + 0.2, HEIGHT, south), WHITE)
            roof.span((west, HEIGHT - 0.25, z - 0.2), (east, HEIGHT, z + 0.2), WHITE)
    chance = random.Random(2)
    for _ in range(22):
        with roof.at((chance.uniform(-27, 27), HEIGHT - 0.05, chance.uniform(5, 24)), chance.uniform(0, 72), -90):
            star(roof, (0, 0, 0), chance.uniform(0.3, 0.6), PHOSPHOR)
    return roof


def _door() -> Mesh:
    """Shut, with the landing's light under it."""
    door = Mesh("door")
    with door.at((-4, 0, Z)):
        door.span((-5, 0.22, -0.55), (5, 22, 0), CREAM, omit="-x +x +y +z", cell=3.4)
        solid(door, (-5, 0, -0.7), (5, 22, 0))
        for side in (-1, 1):
            slab(door, (side * 5, 0, -0.8), (side * 6, 22, 0), WHITE)
            for low, high in ((2, 9), (12, 20.5)):
                slab(door, (side * 0.6, low, -0.7), (side * 4, high, -0.4), tone(CREAM, 0.85), 0.14, hard=False)
        slab(door, (-6, 22, -0.8), (6, 23, 0), WHITE, hard=False)
        door.sphere((-4.2, 10.5, -1.2), 0.6, YELLOW)
        door.picture((0, 0.11, -0.4), (10, 0.22), Material("#000000", emissive="#ffe6b0"))
    return door


def _hangings() -> Mesh:
    """Bunting, and a child's pictures."""
    mesh = Mesh("hangings")
    for facing, away in ((90, X), (0, Z), (-90, X)):
        with mesh.at(facing=facing):
            for i in range(20):
                x, sag = -24 + 2.4 * i, [18.5 - 2.2 * math.sin(math.pi * (j % 10) / 10) for j in (i, i + 0.85)]
                if facing or not -12 < x < 2:
                    corners = [(x, sag[0]), (x + 2, sag[1]), (x + 1, min(sag) - 2)]
                    mesh.polygon([(*corner, away - 0.35) for corner in corners], BRIGHTS[i % 5])
    for at, facing in (((X, 11, 14), 90), ((-X, 12, -2), -90), ((14, 11.5, Z), 0)):
        with mesh.at(at, facing):
            slab(mesh, (-4, -3, -0.35), (4, 3, 0), OAK, hard=False)
            mesh.picture((0, 0, -0.37), (7, 5), CREAM)
            disc(mesh, (-2.2, 1.3, -0.39), 0.8, YELLOW)
            mesh.picture((0, -1.9, -0.39), (7, 1.2), NAVY)
            mesh.polygon([(2.6, -0.8, -0.41), (2, -1.6, -0.41), (-0.8, -1.6, -0.41), (-1.4, -0.8, -0.41)], RED)
            mesh.polygon([(0.5, 2, -0.41), (2.2, -0.6, -0.41), (0.5, -0.6, -0.41)], PINK)
    return mesh


def outside() -> Mesh:
    """Roofs against the sky."""
    mesh, chance = Mesh("outside"), random.Random(3)
    slate, lamp = Material("#000000", emissive="#1c2448"), Material("#000000", emissive="#f0c070")
    # The second row is seen only from the balloon.
    for at, facing in (((0, 0, -90), 180), ((-140, 0, 0), 270)):
        with mesh.at(at, facing):
            for x in range(-120, 140, 20):
                eaves = chance.uniform(4, 13)
                ridge = [(x, eaves), (x + 4, eaves + 3), (x + 4, eaves + 9), (x + 6, eaves + 9), (x + 6, eaves + 4.5)]
                outline = [(x, -40), *ridge, (x + 10, eaves + 7), (x + 20, eaves), (x + 20, -40)]
                mesh.polygon([(*corner, 0) for corner in outline], slate)
                mesh.picture((x + chance.choice((6, 10, 14)), eaves - 2, -0.2), (2, 3), lamp)
    return mesh
