"""The open rug, and Long Jack's box, which stands over it."""

import math
from collections.abc import Iterator

from modelling import Mesh

from .. import playthings as things
from ..paint import BLUE, CREAM, FUR, GREEN, NAVY, PINK, RED, SOOT, TIN, YELLOW, post, slab, tone


def parts() -> Iterator[Mesh]:
    yield _rug()
    yield _box()
    yield _edges()


def _rug() -> Mesh:
    rug = Mesh("rug")
    with rug.at((-4, 0, 18), scale=(1.5, 1, 1)):
        rings = [(7, 0), (6.85, 0.04), *((radius, 0.04) for radius in (6.2, 5.8, 4.7, 4.3, 3.2, 2.8, 1.9, 0))]
        things.banded(rug, rings, (NAVY, NAVY, CREAM, tone(RED, 0.9), CREAM, BLUE, CREAM, GREEN, NAVY), 24)
    with rug.at((-4, 0.055, 18), pitch=90):
        things.star(rug, (0, 0, 0), 1.7, YELLOW)
    for x, z, facing in ((-12.5, 18.6, 30), (-5, 22.4, 140), (1.5, 16, 260)):
        things.burnt_toy(rug, (x, 0.05, z), facing)
    for x, z, facing, paint in ((-9, 14.5, 40, RED), (-8.2, 14, 75, GREEN), (4, 22.5, 120, BLUE)):
        things.crayon(rug, (x, 0.04, z), facing, paint)
    for x, z, facing in ((-1, 13.2, 10), (0.2, 12.6, 60), (6.6, 17.4, 100)):
        things.domino(rug, (x, 0.04, z), facing)
    return rug


def _box() -> Mesh:
    box = Mesh("jacks-box")
    with box.at((-2, 0, 5)):
        slab(box, (-4, 0, -4), (4, 7.6, 4), tone(RED, 0.8), 0.2)
        with box.at((0, 7.62, 0), pitch=90):
            box.picture((0, 0, 0), (6.8, 6.8), SOOT)
        for facing in (0, 90, 180, 270):
            with box.at(facing=facing):
                for y in (0, 7.1):
                    slab(box, (-4.15, y, -4.15), (4.15, y + 0.7, -3.6), YELLOW, hard=False)
                slab(box, (3.5, 0.6, -4.12), (4.12, 7.2, -3.5), YELLOW, hard=False)
                diamond = [(0, 6.8), (3.2, 3.9), (0, 1), (-3.2, 3.9)]
                box.polygon([(x, y, -4.02) for x, y in diamond], NAVY)
                if facing % 180:
                    things.star(box, (0, 3.9, -4.04), 1.6, CREAM)
                else:
                    box.text("JACK", (0, 3.9, -4.04), 1.25, CREAM, bold=0.035)
        # The lid hangs from one hinge.
        with box.at((-4, 7.8, 0), roll=152):
            slab(box, (0, 0, -4), (6, 0.4, 4), tone(RED, 0.8), hard=False)
        box.tube([(4, 5, 0), (5.3, 5, 0), (5.3, 6.8, 1), (6.6, 6.8, 1)], 0.18, TIN, 5)
        box.sphere((6.8, 6.8, 1), 0.5, RED)
    return box


def _edges() -> Mesh:
    mesh = Mesh("rug-edges")
    with mesh.at((-6, 0, 7.6), facing=180):
        things.book_row(mesh, 10.2, 3.6, 2.6)
    for x, letter, paint, facing in ((3.1, "R", BLUE, 4), (5.2, "U", GREEN, -5), (7.3, "N", RED, 3)):
        with mesh.at((x, 0, 8.2), facing):
            things.letter_block(mesh, letter, paint, 2.05)
    with mesh.at((3.6, 0, 24.4), facing=20, scale=1.0):
        things.plush(mesh, FUR, RED)
    with mesh.at((-13, 0, 11.6)):
        things.ball(mesh, 1.9, (RED, CREAM, BLUE, CREAM))
    with mesh.at((5.6, 0, 12)):
        rings = [(radius - i * 0.25, 0.62 * i + y) for i in range(5) for radius, y in ((1.4, 0), (1.75, 0.31))]
        paints = tuple(paint for paint in (BLUE, GREEN, YELLOW, PINK, RED) for _ in range(2))
        things.banded(mesh, [*rings, (0.2, 3.1), (0.4, 3.6), (0, 4)], paints)
        post(mesh, 1.6, 2.6)
    for i, paint in enumerate((RED, BLUE, GREEN)):
        with mesh.at((-13.4 + 1.3 * i, 0, 24.4 - 0.5 * math.sin(i * 2))):
            things.skittle(mesh, paint)
    return mesh
