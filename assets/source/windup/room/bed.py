"""The bed, with the sleeper's shape under its quilt, and the lost things beneath it, where a run begins."""

import math
from collections.abc import Iterator

from modelling import Material, Mesh

from .. import playthings as things
from ..paint import BLUE, CREAM, GREEN, NAVY, OAK, PINE, PINK, RED, TIN, WHITE, YELLOW, post, slab, solid, tone

WEST, EAST, FOOT, HEAD, UNDERSIDE, TOP = -30, -16, 2, 26, 4.2, 7.6
PATCHES = (RED, CREAM, BLUE, YELLOW, CREAM, GREEN, PINK)


def parts() -> Iterator[Mesh]:
    yield _frame()
    yield _quilt()
    yield _beneath()


def _frame() -> Mesh:
    bed = Mesh("bed")
    for x in (WEST + 1, EAST - 0.6):
        for z, height in ((FOOT + 0.5, 9.5), (HEAD - 1, 13)):
            profile = [(0.4, 0), (0.62, 0.8), (0.4, 1.4), (0.65, 3), (0.6, height), (0.3, height + 0.3)]
            bed.lathe([*profile, (0.8, height + 1), (0.6, height + 1.7), (0, height + 1.9)], OAK, (x, 0, z), 8)
            post(bed, 0.6, height, (x, 0, z))
    slab(bed, (WEST, UNDERSIDE + 0.3, FOOT + 0.4), (EAST - 0.3, TOP - 0.4, HEAD), tone(CREAM, 0.8), 0.4)
    for z in range(FOOT + 2, HEAD, 3):
        bed.span((WEST, UNDERSIDE, z), (EAST - 0.4, UNDERSIDE + 0.3, z + 1.2), PINE, omit="+y -x")
    solid(bed, (WEST, UNDERSIDE - 0.05, FOOT), (EAST, TOP, HEAD))
    slab(bed, (WEST + 1, 6, HEAD - 1.2), (EAST - 0.6, 12.5, HEAD - 0.6), OAK, hard=False)
    # The footboard's bars come down to the floor, so that the room is seen long before it is reached.
    for y in (0, 8.2):
        slab(bed, (WEST + 1, y, FOOT + 0.2), (EAST - 0.6, y + 0.35 + y / 16, FOOT + 0.8), OAK, hard=False)
    for i in range(15):
        x = WEST + 2 + 0.76 * i
        bed.cylinder((x, 0.3, FOOT + 0.5), (x, 8.3, FOOT + 0.5), 0.13, PINE, 5, caps=False)
    solid(bed, (WEST, 0, FOOT + 0.2), (EAST, 8.5, FOOT + 0.8))
    bed.sphere((-23, TOP + 0.7, 22.6), (4.6, 1.3, 2.3), WHITE, 10)
    bed.sphere((-22.5, TOP + 2.2, 21.8), (1.5, 1.4, 1.6), tone(OAK, 0.6), 8)
    return bed


def _quilt() -> Mesh:
    quilt = Mesh("quilt")
    across = [(WEST + 2.3 * i, TOP) for i in range(6)] + [(EAST - 0.4, TOP - 0.1), (EAST + 0.3, 6), (EAST + 0.3, 4.4)]
    across.append((EAST + 0.4, 2.9))

    def point(i: int, j: int) -> tuple[float, float, float]:
        (x, y), z = across[i], FOOT + 1.2 + 1.9 * j
        sleeper = 2.3 * math.exp(-(((x + 22.5) / 3) ** 2)) * min(1, j / 4)
        return (x + (0.25 * (-1) ** j if i > 7 else 0), y + sleeper, z)

    for i in range(len(across) - 1):
        for j in range(9):
            corners = [point(i, j), point(i, j + 1), point(i + 1, j + 1), point(i + 1, j)]
            patch = PATCHES[(2 * i + 3 * j) % len(PATCHES)]
            quilt.polygon(corners, patch)
            if i > 6:
                quilt.polygon([(x - 0.05, y, z) for x, y, z in corners[::-1]], patch)
    solid(quilt, (EAST, 2.9, FOOT + 1.2), (EAST + 0.6, TOP, FOOT + 18.3))
    return quilt


def _beneath() -> Mesh:
    mesh = Mesh("beneath")
    # Boxes shut in the east side, as far as the way out.
    things.carton(mesh, (-19.4, 0, 3.2), (-16.2, 2.6, 9), CREAM, RED)
    things.carton(mesh, (-19, 0, 9.2), (-16.3, 2.9, 14), BLUE, CREAM)
    # Books to jump on to.
    for x, width, cover, facing in ((-27.1, 5.3, RED, 0), (-21.8, 5.3, GREEN, 0)):
        with mesh.at((x, 0, 10), facing):
            things.book(mesh, (width, 0.75, 2.6), cover)
    # Two more boxes, with the lorry in the gap between them.
    things.carton(mesh, (-29.7, 0, 15), (-25.05, 2.6, 17.5), YELLOW, NAVY)
    things.carton(mesh, (-22.95, 0, 15), (-16.2, 2.6, 17.5), GREEN, CREAM)
    solid(mesh, (-19, 0, 14), (-16.3, 2.6, 15))
    mesh.text("PUZZLE", (-27.3, 1.1, 14.97), 0.6, NAVY)
    mesh.text("SHOES", (-20.9, 1.1, 14.97), 0.6, CREAM)
    with mesh.at((-28.2, 0.55, 4.6), facing=-133, pitch=-90):
        things.banded(mesh, [(0, -1.6), (0.42, -1.6), (0.42, 0.2), (0.42, 0.5), (0.58, 0.9)], (TIN, RED, TIN, TIN))
        mesh.lathe([(0.58, 0.9), (0, 0.86)], Material("#000000", emissive="#e0f4ff", strength=2), sides=10)
    post(mesh, 0.7, 1.0, (-28.3, 0, 4.4))
    with mesh.at((-21, 0, 24.2), facing=80):
        mesh.sphere((0, 0.15, 0), (1.0, 0.2, 2.3), CREAM, 10)
        mesh.sphere((0, 0.35, -0.9), (1.0, 1.0, 1.4), PINK, 10)
        mesh.sphere((0, 1.4, -1.2), 0.4, WHITE, 6)
        solid(mesh, (-0.8, 0, -2.1), (0.8, 1.3, 0.3))
    with mesh.at((-21, 0, 5), facing=25):
        things.letter_block(mesh, "W", BLUE, 1.4, (0, 90, 180))
    with mesh.at((-28, 0, 23.5)):
        things.ball(mesh, 1.3, (YELLOW, RED))
    for x, z, paint in ((-23.4, 7.4, RED), (-26.5, 13.2, BLUE), (-19.5, 19, YELLOW), (-26.5, 20, CREAM)):
        things.button(mesh, (x, 0, z), paint)
    things.crayon(mesh, (-27.8, 0, 7.6), 70, BLUE)
    things.crayon(mesh, (-21, 0, 12.4), 20, YELLOW)
    things.domino(mesh, (-22.3, 0, 6.6), 50)
    return mesh
