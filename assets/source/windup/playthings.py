"""What lies about in a nursery. Each is built on the origin of the mesh's current frame, with its front to -Z."""

import math
from collections.abc import Sequence
from itertools import cycle, pairwise

from mathutils import Vector
from modelling import Material, Mesh, Point

from .paint import (
    BLUE,
    BRIGHTS,
    CREAM,
    GREEN,
    NAVY,
    PINE,
    PINK,
    RED,
    SOOT,
    TIN,
    WHITE,
    YELLOW,
    post,
    slab,
    solid,
    tone,
)

BINDINGS = (RED, NAVY, GREEN, YELLOW, BLUE, PINK, tone(RED, 0.7))


def star_outline(radius: float, points: int = 5) -> list[tuple[float, float]]:
    angles = (math.pi * i / points for i in range(2 * points))
    return [(radius * r * math.sin(a), radius * r * math.cos(a)) for a, r in zip(angles, cycle((1, 0.46)))]


def star(mesh: Mesh, centre: Point, radius: float, material: Material) -> None:
    """A flat star that faces -Z."""
    mesh.polygon([(centre[0] + x, centre[1] + y, centre[2]) for x, y in star_outline(radius)], material)


def disc(mesh: Mesh, centre: Point, radius: float, material: Material, sides: int = 10) -> None:
    """A flat disc that faces -Z."""
    angles = (math.tau * i / sides for i in range(sides))
    x, y, z = centre
    mesh.polygon([(x + radius * math.sin(a), y + radius * math.cos(a), z) for a in angles], material)


def banded(mesh: Mesh, profile: Sequence[Point], paints: tuple[Material, ...], sides: int = 10) -> None:
    """A turned shape whose bands take the paints in turn."""
    for band, paint in zip(pairwise(profile), cycle(paints)):
        mesh.lathe(band, paint, sides=sides)


def letter_block(mesh: Mesh, letter: str, paint: Material, size: float = 2.0, sides: Point = (0, 180)) -> None:
    half = size / 2
    slab(mesh, (-half, 0, -half), (half, size, half), paint, 0.07 * size)
    for facing in sides:
        with mesh.at((0, half, 0), facing):
            mesh.picture((0, 0, -half - 0.015), (0.72 * size, 0.72 * size), CREAM)
            mesh.text(letter, (0, 0, -half - 0.03), 0.5 * size, tone(paint, 0.8), bold=0.015)


def house(mesh: Mesh, size: Point, wall: Material, roof: Material) -> None:
    """A building block with printed windows on both long sides, under a roof block."""
    x, height, z = size[0] / 2, size[1], size[2] / 2
    slab(mesh, (-x, 0, -z), (x, height, z), wall)
    mesh.extrude([(-x - 0.1, height), (x + 0.1, height), (0, height + 0.75 * x)], -z - 0.1, z + 0.1, roof)
    columns = max(1, int(size[0] / 1.1))
    for facing in (0, 180):
        with mesh.at(facing=facing):
            for floor in range(int(height / 1.25)):
                for column in range(columns):
                    across = (column - (columns - 1) / 2) * 1.0
                    if (floor, column) == (0, columns // 2):
                        mesh.picture((across, 0.62, -z - 0.02), (0.62, 1.05), tone(roof, 0.75))
                    else:
                        mesh.picture((across, 0.85 + 1.25 * floor, -z - 0.02), (0.48, 0.62), NAVY)
            disc(mesh, (0, height + 0.28 * x, -z - 0.12), 0.16 * x, CREAM, 6)


def tower(mesh: Mesh, radius: float, height: float, wall: Material, roof: Material) -> None:
    banded(mesh, [(radius, height * i / 3) for i in range(4)], (wall, CREAM))
    mesh.lathe([(0, height), (radius * 1.25, height), (0, height + 2.2 * radius)], roof)
    post(mesh, radius, height + radius)


def arch(mesh: Mesh, width: float, height: float, depth: float, paint: Material) -> None:
    """A bridge block, which is walked through along Z."""
    half, gap, spring = width / 2, width / 2 - 0.9, height - width / 2
    curve = [(gap * math.cos(a), spring + gap * math.sin(a)) for a in (math.pi * i / 8 for i in range(9))]
    outline = [(-half, 0), (-half, height), (half, height), (half, 0), (gap, 0), *curve, (-gap, 0)]
    mesh.extrude(outline, -depth / 2, depth / 2, paint)
    for side in (-1, 1):
        solid(mesh, (side * gap, 0, -depth / 2), (side * half, height, depth / 2))
    solid(mesh, (-half, height - 1.2, -depth / 2), (half, height, depth / 2))


def book(mesh: Mesh, size: Point, cover: Material, hard: bool = True) -> None:
    """Lies flat, with its spine to the front."""
    x, thick, z, board = size[0] / 2, size[1], size[2] / 2, 0.09
    back = [(-z + 0.12, 0), (-z, 0.25 * thick), (-z, 0.75 * thick), (-z + 0.12, thick)]
    inside = [(z, thick), (z, thick - board), (-z + 0.2, thick - board), (-z + 0.2, board), (z, board), (z, 0)]
    mesh.extrude(back + inside, -x, x, cover, axis="x")
    mesh.span((-x + 0.12, board, -z + 0.2), (x - 0.12, thick - board, z - 0.12), CREAM, omit="-y +y -z")
    for across, width in ((-0.75 * x, 0.12), (0.75 * x, 0.12), (0.1 * x, 0.7 * x)):
        mesh.picture((across, thick / 2, -z - 0.015), (width, 0.42 * thick), CREAM if cover == YELLOW else YELLOW)
    if hard:
        solid(mesh, (-x, 0, -z), (x, thick, z))


def book_row(mesh: Mesh, length: float, height: float, depth: float, first: int = 0) -> None:
    """Stands along +X, spines to the front."""
    count = round(length / 0.95)
    for i in range(count):
        tall = height * (1 + 0.1 * math.sin(2.4 * (i + first)))
        with mesh.at(((i + 1) * length / count, tall / 2, 0.12 * math.sin(i * 1.7)), roll=90):
            book(mesh, (tall, length / count - 0.03, depth), BINDINGS[(3 * i + first) % len(BINDINGS)], hard=False)
    solid(mesh, (0, 0, -depth / 2 - 0.1), (length, height, depth / 2 + 0.1))


def carton(mesh: Mesh, low: Point, high: Point, paint: Material, lid: Material) -> None:
    slab(mesh, low, (high[0], high[1] - 0.1, high[2]), paint, 0.06)
    slab(mesh, (low[0] - 0.08, high[1] - 0.6, low[2] - 0.08), (high[0] + 0.08, high[1], high[2] + 0.08), lid, 0.06)


def crayon(mesh: Mesh, at: Point, facing: float, paint: Material, length: float = 1.8) -> None:
    with mesh.at((at[0], at[1] + 0.1, at[2]), facing, pitch=90):
        mesh.lathe([(0, 0), (0.11, 0), (0.11, 0.2)], paint, sides=5)
        mesh.lathe([(0.12, 0.2), (0.12, length - 0.45)], tone(paint, 0.75), sides=5)
        mesh.lathe([(0.11, length - 0.45), (0.11, length - 0.3), (0, length)], paint, sides=5)


def button(mesh: Mesh, at: Point, paint: Material) -> None:
    with mesh.at(at, facing=37 * at[0]):
        mesh.lathe([(0.34, 0), (0.3, 0.07), (0, 0.07)], paint, sides=8)
        with mesh.at((0, 0.08, 0), pitch=90):
            for x in (-0.09, 0.09):
                disc(mesh, (x, 0, 0), 0.05, SOOT, 4)


def domino(mesh: Mesh, at: Point, facing: float) -> None:
    with mesh.at(at, facing):
        slab(mesh, (-0.35, 0, -0.7), (0.35, 0.14, 0.7), NAVY, 0.04, hard=False)
        with mesh.at((0, 0.15, 0), pitch=90):
            for x, y in ((0, 0.35), (-0.15, -0.2), (0.15, -0.5)):
                disc(mesh, (x, y, 0), 0.08, WHITE, 5)


def ball(mesh: Mesh, radius: float, paints: tuple[Material, ...]) -> None:
    with mesh.at((0, radius, 0), pitch=35, roll=25):
        angles = (math.pi * i / 7 for i in range(1, 7))
        ring = [(radius * math.sin(a), -radius * math.cos(a)) for a in angles]
        banded(mesh, [(0, -radius), *ring, (0, radius)], paints, 12)
    post(mesh, 0.9 * radius, 2 * radius)


def skittle(mesh: Mesh, paint: Material) -> None:
    profile = [(0.35, 0), (0.58, 0.9), (0.4, 1.6), (0.22, 2.1), (0.36, 2.6), (0, 2.95)]
    banded(mesh, profile, (CREAM, CREAM, paint, CREAM, paint), 8)
    post(mesh, 0.55, 2.8)


def stick_fence(mesh: Mesh, length: float) -> None:
    """Pick-up sticks along +X, which stop a toy and hardly stop the light."""
    count = round(length / 0.55)
    for i in range(count):
        x = (i + 0.5) * length / count
        lean = 0.1 * math.sin(i * 2.1)
        mesh.cylinder((x, 0, 0), (x + lean, 2.5, 0), 0.05, BRIGHTS[i % 5], 4, end_radius=0.015, caps=False)
    mesh.span((0, 0, -0.16), (length, 0.2, 0.16), PINE, omit="-y")
    solid(mesh, (0, 0, -0.1), (length, 2.3, 0.1))


def tree(mesh: Mesh) -> None:
    mesh.lathe([(0.45, 0), (0.4, 0.12), (0.1, 0.14), (0.1, 0.8)], PINE, sides=6)
    mesh.lathe([(0, 0.8), (0.75, 0.8), (0.3, 1.7), (0.55, 1.7), (0, 2.9)], GREEN, sides=7)
    post(mesh, 0.4, 2.6)


def wheels(mesh: Mesh, half_width: float, along: Point, radius: float, paint: Material) -> None:
    for z in along:
        for side in (-1, 1):
            with mesh.at((side * half_width, radius, z), roll=-90 * side):
                mesh.lathe([(radius, -0.1), (radius, 0.08), (0, 0.14)], paint, sides=8)


def carriage(mesh: Mesh, paint: Material) -> None:
    """Six metres long, along Z."""
    slab(mesh, (-1, 0.5, -2.8), (1, 2.5, 2.8), paint, hard=False)
    mesh.extrude([(-1.1, 2.5), (1.1, 2.5), (0.6, 2.9), (-0.6, 2.9)], -2.95, 2.95, CREAM)
    mesh.span((-0.7, 0.15, -3.1), (0.7, 0.6, 3.1), SOOT, omit="+y -y")
    wheels(mesh, 1, (-1.8, 1.8), 0.5, NAVY)
    for facing in (90, -90):
        with mesh.at(facing=facing):
            for x in (-1.95, -0.65, 0.65, 1.95):
                mesh.picture((x, 1.75, -1.02), (0.85, 0.8), NAVY)
    solid(mesh, (-1.1, 0, -3.1), (1.1, 2.9, 3.1))


def engine(mesh: Mesh) -> None:
    slab(mesh, (-1, 0.5, -3), (1, 0.95, 3), RED, hard=False)
    slab(mesh, (-1, 0.9, 0.8), (1, 3.2, 2.9), GREEN, hard=False)
    slab(mesh, (-1.2, 3.2, 0.6), (1.2, 3.45, 3.1), RED, hard=False)
    with mesh.at((0, 1.7, 0.8), pitch=-90):
        profile = [(0.85, 0), (0.85, 1.2), (0.85, 1.4), (0.85, 2.8), (0.85, 3.0), (0.8, 3.6), (0, 3.8)]
        banded(mesh, profile, (GREEN, YELLOW, GREEN, YELLOW, NAVY, CREAM))
    mesh.lathe([(0.3, 2.4), (0.3, 3.2), (0.55, 3.8), (0, 3.7)], NAVY, (0, 0, -2), 8)
    mesh.sphere((0, 2.6, -0.4), 0.42, YELLOW)
    wheels(mesh, 1.05, (-2.1, -0.6, 1.7), 0.65, RED)
    for facing, x in ((90, -1.85), (-90, 1.85)):
        with mesh.at(facing=facing):
            mesh.picture((x, 2.4, -1.02), (1.1, 0.9), NAVY)
    solid(mesh, (-1.1, 0, -3.1), (1.1, 2.9, 3.1))


def plush(mesh: Mesh, fur: Material, bow: Material, ears: Point = (0.42, 0.42, 0.2)) -> None:
    """A stuffed animal that sits, 4.4 high without its ears."""
    pale = tone(CREAM, 0.95)
    mesh.sphere((0, 1.3, 0), (1.25, 1.45, 1.1), fur, 10)
    mesh.sphere((0, 3.35, -0.15), (1.15, 1.0, 1.0), fur, 10)
    mesh.sphere((0, 3.1, -1.0), (0.5, 0.4, 0.4), pale, 7)
    mesh.sphere((0, 3.25, -1.38), (0.17, 0.12, 0.1), SOOT, 5)
    for side in (-1, 1):
        mesh.sphere((side * 0.75, 3.85 + ears[1], 0), ears, fur, 7)
        mesh.sphere((side * 0.45, 3.6, -1.0), 0.13, SOOT, 5)
        arm = [(side * 0.9, 2.3, 0), (side * 1.5, 1.7, -0.4), (side * 1.5, 1.0, -0.9), (side * 1.45, 0.8, -1.0)]
        mesh.tube(arm, [0.42, 0.45, 0.4, 0.15], fur, 7)
        mesh.tube([(side * 0.6, 0.55, -0.4), (side * 1.1, 0.55, -2)], 0.55, fur, 7, caps=False)
        mesh.sphere((side * 1.12, 0.65, -2.05), (0.58, 0.7, 0.3), pale, 7)
        mesh.cylinder((0, 2.4, -0.95), (side * 0.7, 2.35, -0.9), 0.08, bow, 5, end_radius=0.33)
    solid(mesh, (-1.6, 0, -2.2), (1.6, 2.4, 1.1))


def burnt_toy(mesh: Mesh, at: Point, facing: float) -> None:
    """One who did not lie down in time, on its scorch mark."""
    ash = Material("#4a4450")
    with mesh.at(at, facing):
        with mesh.at((0, 0.02, 0), pitch=90):
            mesh.polygon([(1.3 * x, 1.5 * y, 0) for x, y in star_outline(1, 9)], SOOT)
        mesh.cylinder((0, 0.2, -0.2), (0, 0.2, 0.25), 0.2, ash, 6)
        mesh.sphere((0.12, 0.2, -0.55), 0.21, ash, 6)
        for x, z in ((0.55, -0.3), (-0.5, 0.0), (0.25, 0.75), (-0.2, 0.7)):
            mesh.cylinder((0.3 * x, 0.15, 0.35 * z), (x, 0.3 * abs(x), z), 0.055, ash, 4)
        coil = [(0.1 * math.cos(i * 1.3) + 0.002 * i * i, 0.35 + 0.04 * i, 0.1 * math.sin(i * 1.3)) for i in range(13)]
        mesh.tube(coil, 0.018, TIN, 3, caps=False)


def cup(mesh: Mesh, paint: Material, size: float = 1.0) -> None:
    with mesh.at(scale=size):
        mesh.lathe([(1.0, 0), (1.5, 0.16), (0, 0.1)], WHITE, sides=12)
        banded(mesh, [(0.6, 0.1), (1.0, 0.7), (1.1, 1.3), (1.15, 1.75), (1.0, 1.7), (0, 1.2)], (WHITE, paint), 12)
        mesh.tube([(1.05, 1.45, 0), (1.6, 1.45, 0), (1.6, 0.9, 0), (0.9, 0.6, 0)], 0.1, WHITE, 4, caps=False)
        post(mesh, 1.1, 1.75)


def teapot(mesh: Mesh) -> None:
    profile = [(1.3, 0), (2.1, 0.9), (2.25, 1.7), (2.0, 2.6), (1.1, 3.3), (0.2, 3.7), (0.4, 4.1), (0, 4.3)]
    banded(mesh, profile, (WHITE, BLUE, WHITE), 12)
    mesh.tube([(1.9, 1.2, 0), (2.9, 1.7, 0), (3.2, 2.8, 0), (3.8, 3.2, 0)], [0.55, 0.42, 0.28, 0.22], WHITE)
    mesh.tube([(-1.8, 2.7, 0), (-3, 2.9, 0), (-3.3, 1.9, 0), (-2, 1, 0)], 0.2, BLUE, 5, caps=False)
    post(mesh, 2.2, 3.5)


def bell_string(mesh: Mesh, start: Point, end: Point) -> None:
    """A ribbon of sleigh bells, along the floor."""
    a, b = Vector(start), Vector(end)
    count = round((b - a).length / 0.9)
    lift = Vector((0, 0.16, 0))
    mesh.cylinder(a + lift, b + lift, 0.045, RED, 4, caps=False)
    for i in range(count):
        mesh.sphere(a.lerp(b, (i + 0.5) / count) + lift, 0.16, YELLOW, 5)
