"""The tea party under the window, across which Long Jack has strung bells, and the wardrobe behind it."""

from collections.abc import Iterator

from modelling import Mesh

from .. import playthings as things
from ..paint import BLUE, CREAM, GREEN, OAK, PINK, RED, TIN, WHITE, YELLOW, post, slab, solid, tone

BELLS_X = (-15, -6, 3)


def parts() -> Iterator[Mesh]:
    yield _party()
    yield _guests()
    yield _furniture()


def _party() -> Mesh:
    mesh = Mesh("tea-party")
    checks = (WHITE, PINK, tone(RED, 1.0))
    for i in range(14):
        for j in range(7):
            x, z = -17 + 1.6 * i, -20.6 + 1.6 * j
            corners = [(x, 0.03, z + 1.6), (x + 1.6, 0.03, z + 1.6), (x + 1.6, 0.03, z), (x, 0.03, z)]
            mesh.polygon(corners, checks[i % 2 + j % 2])
    for x in BELLS_X:
        things.bell_string(mesh, (x, 0, -25.6), (x, 0, -7.1))
    for x, z, facing, paint in ((-17.5, -13, 100, BLUE), (-9.4, -11.5, 60, GREEN), (6.5, -12, 80, RED)):
        with mesh.at((x, 0.03, z), facing):
            things.cup(mesh, paint, 1.15)
    with mesh.at((-0.6, 0.03, -16), facing=100):
        things.teapot(mesh)
    with mesh.at((-10.5, 0.03, -17.6)):
        cake = [(2, 0), (2.2, 0.15), (1.6, 0.15), (1.6, 0.7), (1.6, 0.95), (1.6, 1.5), (1.4, 1.75), (0, 1.8)]
        things.banded(mesh, cake, (WHITE, WHITE, YELLOW, RED, YELLOW, PINK, PINK), 12)
        mesh.sphere((0, 2.05, 0), 0.32, RED, 6)
        post(mesh, 1.6, 1.8)
    for x, z, facing in ((-12.6, -14.2, 30), (-3.5, -10.4, 110)):
        with mesh.at((x, 0.08, z), facing):
            mesh.sphere((0, 0, 0), (0.32, 0.07, 0.48), TIN, 6)
            mesh.box((0, 0, 1.1), (0.14, 0.06, 1.5), TIN)
    return mesh


def _guests() -> Mesh:
    mesh = Mesh("tea-guests")
    with mesh.at((-10.5, 0, -22.6), facing=180, scale=1.2):
        things.plush(mesh, tone(WHITE, 0.95), BLUE, (0.3, 1.1, 0.16))
    with mesh.at((-1.5, 0, -22.6), facing=165, scale=1.1):
        things.plush(mesh, tone(OAK, 0.8), YELLOW)
    return mesh


def _furniture() -> Mesh:
    mesh = Mesh("wardrobe")
    with mesh.at((-27, 0, -17), facing=-90):
        slab(mesh, (-7, 0, -3), (7, 21, 3), OAK, 0.2)
        slab(mesh, (-7.4, 20.6, -3.4), (7.4, 21.8, 3), tone(OAK, 0.85), 0.3, hard=False)
        slab(mesh, (-7.2, 0, -3.2), (7.2, 1.4, 3), tone(OAK, 0.85), 0.2)
        for side in (-1, 1):
            for low, high in ((2.2, 8), (9, 19.6)):
                slab(mesh, (side * 0.9, low, -3.2), (side * 6.2, high, -2.8), tone(OAK, 1.15), 0.18, hard=False)
            mesh.sphere((side * 0.5, 10, -3.4), 0.35, YELLOW, 6)
    for i in range(13):
        x = -14.2 + 1.2 * i
        mesh.tube([(x, 1, -25.2), (x, 1.4, -25.2), (x, 7, -25.2), (x, 7.4, -25.2)], [0.2, 0.48, 0.48, 0.2], CREAM, 5)
    solid(mesh, (-14.8, 0, -26), (0.8, 7.4, -24.7))
    for at, letter, paint, facing in (((-21, 0, -23), "T", RED, 20), ((-18.6, 0, -23.6), "E", GREEN, -8)):
        with mesh.at(at, facing):
            things.letter_block(mesh, letter, paint, sides=(180, 270))
    with mesh.at((-18.7, 0, -8.6), facing=4):
        things.letter_block(mesh, "Z", YELLOW, 2.6, (0, 90, 180, 270))
    with mesh.at((-19.8, 2, -23.4), facing=5):
        things.letter_block(mesh, "A", BLUE, sides=(180, 270))
    return mesh
