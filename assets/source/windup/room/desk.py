"""The way up and out: books, open drawers with a scarf and a tape to climb, and the desk that leads to the sill."""

from collections.abc import Iterator
from itertools import pairwise

from mathutils import Vector
from modelling import Material, Mesh

from .. import playthings as things
from ..paint import (
    BLUE,
    BRIGHTS,
    CREAM,
    GREEN,
    NAVY,
    OAK,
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

TOP, BACK, FRONT = 9.0, -25.7, -19.0


def parts() -> Iterator[Mesh]:
    yield _drawers()
    yield _desk()
    yield _on_top()


def _drawers() -> Mesh:
    mesh, paint = Mesh("drawers"), tone(GREEN, 1.1)
    slab(mesh, (18, 0, BACK), (29.7, TOP - 0.4, FRONT), paint, 0.15)
    slab(mesh, (17.9, TOP - 0.4, BACK), (29.7, TOP, FRONT + 0.2), CREAM, 0.12)
    for low, high, front in ((0.3, 2.4, -13.4), (3.3, 5.6, -16.2), (6.3, 8.3, -18.8)):
        slab(mesh, (18.6, low, FRONT - 0.5), (29.2, high - 0.06, front - 0.3), PINE, 0.06, hard=False)
        slab(mesh, (18.3, low - 0.1, front - 0.35), (29.5, high, front), CREAM, hard=False)
        solid(mesh, (18.4, low - 0.3, FRONT), (29.7, high, front))
        for x in (22.2, 25.2):
            mesh.sphere((x, (low + high) / 2, front + 0.15), 0.3, RED, 9)
            post(mesh, 0.3, 0.6, (x, (low + high) / 2 - 0.3, front + 0.15))
        with mesh.at((0, (low + high) / 2, front), facing=180):
            mesh.picture((-23.7, 0, -0.02), (10.2, 1.5), BLUE)
            for x in (21, 23.7, 26.2):
                things.star(mesh, (-x, 0, -0.04), 0.5, YELLOW)
        # Folded clothes fill it to the brim.
        for i in range(5 if front > -18 else 0):
            cloth = (BLUE, WHITE, PINK, NAVY, YELLOW)[(i + round(low)) % 5]
            slab(mesh, (18.8 + 2.05 * i, high - 0.5, FRONT), (20.8 + 2.05 * i, high, front - 0.4), cloth, 0.2, False)
    with mesh.at((18, 0, 0), facing=90):
        mesh.picture((22.3, 4.6, -0.02), (5.2, 6.4), tone(GREEN, 0.85))
    for i, (x, z, size, facing) in enumerate(((15.4, -13.6, 5.6, 4), (16.3, -14.6, 4.2, -3))):
        with mesh.at((x, 0.8 * i, z), facing=180 + facing):
            things.book(mesh, (size, 0.8, size * 0.85), things.BINDINGS[2 * i])
    _strip(
        mesh, 27.6, 2.4, 5.6, -16.2, 1.1, (RED, CREAM), ((27.6, -15.2), (26.6, -14.75), (25.4, -15.3), (23.9, -15.5))
    )
    _strip(
        mesh, 19.9, 5.6, TOP, -18.8, 0.6, (YELLOW, WHITE), ((19.9, -18), (20.7, -17.5), (21.8, -17.9), (22.9, -17.8))
    )
    # Balled socks are the only cover on the way up.
    for x, y, z, sock in ((24, 2.4, -14.2, RED), (24, 5.6, -16.9, BLUE)):
        mesh.sphere((x, y + 0.7, z), (1.2, 0.85, 0.6), sock, 8)
        mesh.sphere((x + 0.7, y + 0.75, z), (0.6, 0.8, 0.62), CREAM, 8)
        solid(mesh, (x - 1, y, z - 0.45), (x + 1.1, y + 1.5, z + 0.5))
    return mesh


def _strip(
    mesh: Mesh,
    x: float,
    low: float,
    high: float,
    z: float,
    width: float,
    paints: tuple[Material, ...],
    tail: tuple[tuple[float, float], ...],
) -> None:
    """Something striped that hangs over an edge, to be climbed.

    It is come upon from the side, so it hangs in folds, and its `tail` lies along the way to it.
    """
    for i in range(8):
        y, fold = low + (high - low) * i / 8, 0.14 + 0.06 * (i % 2)
        mesh.span((x - width / 2, y, z), (x + width / 2, y + (high - low) / 8, z + fold), paints[i % 2], omit="-z")
    mesh.span((x - width / 2, high, z - 1.4), (x + width / 2, high + 0.05, z + 0.2), paints[0], omit="-y")
    bends = [Vector((u, low + 0.04, v)) for u, v in ((x, z), *tail)]
    line = [a.lerp(b, share / 3) for a, b in pairwise(bends) for share in range(3)]
    ways = [(line[min(i + 2, len(line) - 1)] - line[max(i - 2, 0)]).normalized() for i in range(len(line))]
    sides = [Vector((way.z, 0, -way.x)) * width * 0.4 for way in ways]
    for i, ((a, u), (b, v)) in enumerate(pairwise(zip(line, sides))):
        mesh.polygon([a - u, b - v, b + v, a + u], paints[(i + 1) % 2])


def _desk() -> Mesh:
    mesh = Mesh("desk")
    slab(mesh, (2.2, TOP - 0.6, BACK), (17.9, TOP, -17.6), PINE, 0.15)
    # Whoever runs along the wall is kept out by this from the window's frame, which would stop the jump to the sill.
    slab(mesh, (2.5, TOP, BACK - 0.3), (29.7, TOP + 1.4, BACK + 0.05), PINE)
    mesh.quad([(4, TOP + 0.02, -18.4), (16, TOP + 0.02, -18.4), (16, TOP + 0.02, -25), (4, TOP + 0.02, -25)], NAVY, 1.2)
    slab(mesh, (3.6, TOP - 2, BACK), (17.4, TOP - 0.6, -18.2), OAK, hard=False)
    mesh.sphere((10.5, TOP - 1.3, -18), 0.3, YELLOW, 6)
    for x in (4.2, 16.8):
        for z in (-25, -18.9):
            mesh.lathe([(0.3, 0), (0.5, 5.4), (0.32, 5.9), (0.55, 6.4), (0.55, 7.2)], OAK, (x, 0, z), 7)
            post(mesh, 0.45, 7, (x, 0, z))
    with mesh.at((10.5, 0, -22.5)):
        things.banded(mesh, [(1.6, 0), (1.75, 1), (1.85, 1.6), (2.1, 3.6), (1.9, 3.6), (0, 1)], (BLUE, CREAM, BLUE))
        post(mesh, 2, 3.6)
    things.crayon(mesh, (11, 0, -15), 30, RED)
    with mesh.at((12.1, 0, -10.6), facing=40):
        things.letter_block(mesh, "P", RED, 2.4, (0, 90, 180, 270))
        with mesh.at((0, 2.4, 0), facing=12):
            things.letter_block(mesh, "U", BLUE, 1.6, (0, 90, 180, 270))
    return mesh


def _on_top() -> Mesh:
    mesh = Mesh("desk-things")
    with mesh.at((0, TOP, 0)):
        with mesh.at((29.4, 0, -24.2), facing=180):
            things.book_row(mesh, 5.7, 3.4, 2.6, first=1)
        # An alarm clock.
        with mesh.at((17.2, 1.5, -21.4), facing=150):
            mesh.cylinder((0, 0, -0.5), (0, 0, 0.5), 1.4, RED, 12)
            things.disc(mesh, (0, 0, -0.52), 1.15, CREAM, 12)
            with mesh.at(facing=180):
                things.disc(mesh, (0, 0, -0.52), 1.05, TIN, 12)
                mesh.box((0.3, 0.2, -0.7), (0.7, 0.3, 0.3), YELLOW, 0.08, smooth=True)
            mesh.picture((0, 0.45, -0.54), (0.1, 0.9), SOOT)
            mesh.picture((-0.3, 0, -0.54), (0.6, 0.12), SOOT)
            for side in (-1, 1):
                mesh.sphere((side * 0.8, 1.45, 0), (0.55, 0.38, 0.55), YELLOW, 7)
                mesh.cylinder((side * 0.7, -1, 0), (side * 1.0, -1.5, 0), 0.12, YELLOW, 4)
            solid(mesh, (-1.3, -1.5, -0.5), (1.3, 1.5, 0.5))
        with mesh.at((11.4, 0, -22.8)):
            things.banded(mesh, [(1.1, 0), (1.1, 0.7), (1.1, 1.5), (1.1, 2.2), (0, 1.9)], (YELLOW, RED, YELLOW, SOOT))
            for i, pencil in enumerate(BRIGHTS):
                with mesh.at((0, 1.5, 0), facing=72 * i, roll=16):
                    things.banded(mesh, [(0.12, 0.4), (0.12, 2.4), (0, 2.9)], (pencil, PINE), 5)
            post(mesh, 1.1, 2.2)
        for i in range(3):
            with mesh.at((4.6, 0.75 * i, -21.4), facing=-90 + 5 * (-1) ** i):
                things.book(mesh, (3.8 - 0.2 * i, 0.75, 2.6), things.BINDINGS[2 * i + 2])
        # A globe.
        with mesh.at((21.4, 0, -24)):
            mesh.lathe([(1.1, 0), (0.2, 0.4), (0.15, 1.4)], OAK, sides=8)
            post(mesh, 0.8, 1.4)
            with mesh.at((0, 1.3, 0)):
                things.ball(mesh, 1.6, (WHITE, BLUE, GREEN, BLUE, GREEN, BLUE))
        with mesh.at((14, 0.04, -20), facing=20, pitch=90):
            mesh.picture((0, 0, 0), (2.4, 3), WHITE)
            things.star(mesh, (0, 0.2, -0.01), 0.9, YELLOW)
        things.crayon(mesh, (14.6, 0, -24.4), 80, PINK)
    things.burnt_toy(mesh, (-5, 9.6, -26.6), 80)
    with mesh.at((-14.4, 9.6, -26.4)):
        # The bobbin that the balloon is tied to.
        things.banded(mesh, [(0.4, 0), (0.4, 0.12), (0.28, 0.12), (0.28, 0.6), (0.4, 0.6), (0, 0.7)], (PINE, PINE, RED))
        post(mesh, 0.4, 0.7)
    return mesh
