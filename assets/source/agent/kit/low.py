"""Furniture under 0.9 m, which guards see over."""

from itertools import product

from modelling import Mesh

from .shapes import BLACK, DARK, DIM, LIFT, LIGHT, MID, PALE, WHITE, block, disc, drum, lump, patch

DESK_TOP = 0.6


def _bare_desk(mesh: Mesh) -> None:
    for x in (-0.33, 0.33):
        mesh.box((x, 0.26, 0), (0.28, 0.52, 0.74), MID, omit="-y +y")
        for y in (0.14, 0.34):
            mesh.picture((x, y, -0.37 - LIFT), (0.14, 0.07), BLACK)
    block(mesh, (0, 0.52, 0), (0.98, DESK_TOP - 0.52 - LIFT, 0.82), DARK, LIGHT)


def desk(mesh: Mesh) -> None:
    _bare_desk(mesh)
    with mesh.at((0, DESK_TOP, 0)):
        lump(mesh, (0, 0, -0.06), (0.48, 0.08, 0.38), BLACK)
        lump(mesh, (0, 0, 0.1), (0.64, 0.14, 0.12), BLACK)
        for x, z in product((-0.14, 0, 0.14), (-0.17, -0.05)):
            patch(mesh, (x, 0.08 + LIFT, z), (0.07, 0.06), WHITE)
        with mesh.at((0, 0.2, 0.2), pitch=55):
            mesh.box((0, 0, 0), (0.3, 0.26, 0.01), WHITE)


def desk_phone(mesh: Mesh) -> None:
    _bare_desk(mesh)
    with mesh.at((0.16, DESK_TOP, 0)):
        lump(mesh, (0, 0, -0.05), (0.3, 0.1, 0.34), BLACK)
        disc(mesh, (0, 0.1 + LIFT, -0.09), 0.09, WHITE, 6)
        mesh.tube([(-0.2, 0.06, 0.12), (-0.16, 0.19, 0.12), (0.16, 0.19, 0.12), (0.2, 0.06, 0.12)], 0.07, BLACK, 4)
    with mesh.at((-0.25, DESK_TOP, -0.06), facing=12):
        lump(mesh, (0, 0, 0), (0.24, 0.12, 0.34), DARK, WHITE)


def table(mesh: Mesh) -> None:
    """Laid for tea."""
    mesh.lathe([(0.3, 0), (0.07, 0.1), (0.07, 0.52)], DARK, sides=6)
    drum(mesh, (0, 0.48, 0), 0.5, 0.1, DARK, BLACK, 12)
    disc(mesh, (0, 0.58 + LIFT, 0), 0.44, MID, 12)
    mesh.sphere((0, 0.71, 0.08), 0.16, WHITE, 6)
    disc(mesh, (0, 0.58 + 2 * LIFT, 0.08), 0.23, BLACK)
    mesh.cylinder((0.08, 0.68, 0.08), (0.29, 0.8, 0.08), 0.05, WHITE, 4)
    for x in (-0.22, 0.16):
        drum(mesh, (x, 0.59, -0.2), 0.09, 0.08, WHITE, WHITE, 6)
        disc(mesh, (x, 0.67 + LIFT, -0.2), 0.045, BLACK, 4)


def sofa(mesh: Mesh) -> None:
    lump(mesh, (0, 0, 0.03), (1, 0.28, 0.86), BLACK)
    mesh.box((0, 0.54, 0.33), (0.98, 0.56, 0.24), LIGHT, bevel=0.07)
    for side in (-1, 1):
        mesh.box((side * 0.41, 0.43, -0.1), (0.17, 0.32, 0.6), LIGHT, bevel=0.05)
        lump(mesh, (side * 0.155, 0.28, -0.12), (0.25, 0.1, 0.52), MID, PALE)
    patch(mesh, (0, 0.82 + LIFT, 0.33), (0.3, 0.12), WHITE)


def counter(mesh: Mesh) -> None:
    """As wide as its tile, so that several make one long desk. It has a bell that nobody answers."""
    lump(mesh, (0, 0, 0), (1, 0.72, 0.76), DIM, BLACK)
    patch(mesh, (0, 0.72 + LIFT, 0), (1, 0.62), LIGHT)
    for facing in (0, 180):
        with mesh.at(facing=facing):
            mesh.picture((0, 0.36, -0.38 - LIFT), (0.76, 0.4), MID)
    disc(mesh, (0.22, 0.72 + 2 * LIFT, -0.06), 0.14, BLACK)
    mesh.lathe([(0.09, 0), (0.07, 0.08), (0, 0.13)], WHITE, (0.22, 0.73, -0.06), 6)
    patch(mesh, (-0.2, 0.72 + 2 * LIFT, 0.02), (0.26, 0.32), DIM)


def cooler(mesh: Mesh) -> None:
    block(mesh, (0, 0, 0.1), (0.62, 0.42, 0.62), LIGHT, DARK)
    mesh.lathe([(0.09, 0.42), (0.25, 0.55), (0.25, 0.8), (0.18, 0.88), (0, 0.88)], PALE, (0, 0, 0.12))
    disc(mesh, (0, 0.88 + LIFT, 0.12), 0.11, MID, 6)
    mesh.picture((0, 0.2, -0.21 - LIFT), (0.34, 0.3), BLACK)
    lump(mesh, (0, 0.26, -0.26), (0.1, 0.08, 0.12), WHITE)
    drum(mesh, (0.2, 0, -0.34), 0.07, 0.14, WHITE, WHITE, 5)


def trolley(mesh: Mesh) -> None:
    """The tea urn, and a plate of buns."""
    for y in (0.14, 0.46):
        block(mesh, (0, y, 0), (0.86, 0.05, 0.64), DARK, LIGHT)
    for x, z in product((-0.39, 0.39), (-0.3, 0.3)):
        mesh.cylinder((x, 0.1, z), (x, 0.5, z), 0.04, LIGHT, 4, caps=False)
        lump(mesh, (x, 0, z), (0.16, 0.14, 0.1), BLACK)
    mesh.tube([(0.4, 0.5, -0.27), (0.47, 0.74, -0.25), (0.47, 0.74, 0.25), (0.4, 0.5, 0.27)], 0.04, PALE, 4, False)
    mesh.lathe([(0.16, 0.52), (0.2, 0.74), (0, 0.84)], WHITE, (-0.17, 0, 0.03))
    lump(mesh, (-0.17, 0.8, 0.03), (0.08, 0.08, 0.08), BLACK)
    for z in (-0.13, 0.12):
        mesh.lathe([(0.09, 0.52), (0, 0.62)], WHITE, (0.2, 0, z), 6)


def flowerbed(mesh: Mesh) -> None:
    block(mesh, (0, 0, 0), (0.96, 0.22, 0.96), DIM, BLACK, LIGHT)
    for x, y, z in ((-0.23, 0.5, -0.22), (0.22, 0.42, -0.2), (-0.2, 0.44, 0.22), (0.23, 0.54, 0.23)):
        mesh.lathe([(0.03, 0.22), (0.17, y - 0.06)], MID, (x, 0, z), 4)
        for facing in (0, 90):
            with mesh.at((x, y, z), facing=facing + 100 * x):
                patch(mesh, (0, 0, 0), (0.3, 0.12), WHITE)
        disc(mesh, (x, y + LIFT, z), 0.055, BLACK, 4)


def console(mesh: Mesh) -> None:
    """A radar screen, some lamps, and the button that must not be pressed."""
    mesh.extrude([(-0.36, 0), (0.42, 0), (0.42, 0.78), (-0.42, 0.5)], -0.49, 0.49, DIM, "x")
    with mesh.at((0, 0.64 + LIFT, 0), pitch=-18.4):
        patch(mesh, (0, 0, 0), (0.98, 0.88), BLACK)
        patch(mesh, (0, LIFT, 0), (0.86, 0.76), LIGHT)
        disc(mesh, (0.14, 2 * LIFT, 0.1), 0.26, BLACK)
        mesh.polygon([(0.14, 3 * LIFT, 0.1), (0.17, 3 * LIFT, 0.33), (0.34, 3 * LIFT, 0.22)], WHITE)
        drum(mesh, (-0.27, 0, 0.14), 0.13, 0.03, BLACK, BLACK, 6)
        drum(mesh, (-0.27, 0, 0.14), 0.08, 0.1, WHITE, WHITE, 6)
        for i in range(4):
            patch(mesh, (0.2 * i - 0.3, 2 * LIFT, -0.26), (0.12, 0.12), WHITE if i == 1 else BLACK)


ALL = (desk, desk_phone, table, sofa, counter, cooler, trolley, flowerbed, console)
