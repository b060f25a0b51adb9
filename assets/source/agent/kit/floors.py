"""Floors. The louder one is to walk on, the louder its pattern; all but the way out are darker than a sight cone."""

from itertools import product

from modelling import Mesh

from .shapes import BLACK, SHINING, disc, grey, patch

# Patterns lie this far above the floor, in metres: under anything that the game draws on it.
INLAY = 0.003


def floor_tile(mesh: Mesh) -> None:
    for x, z in product((-0.25, 0.25), repeat=2):
        patch(mesh, (x, 0, z), (0.5, 0.5), grey(0.36 if x == z else 0.25))


def floor_carpet(mesh: Mesh) -> None:
    patch(mesh, (0, 0, 0), (1, 1), grey(0.22))


def floor_grate(mesh: Mesh) -> None:
    patch(mesh, (0, 0, 0), (1, 1), grey(0.42))
    for x, z in product((-0.375, -0.125, 0.125, 0.375), (-0.25, 0.25)):
        patch(mesh, (x, INLAY, z), (0.125, 0.38), BLACK)


def floor_wrap(mesh: Mesh) -> None:
    patch(mesh, (0, 0, 0), (1, 1), grey(0.2))
    for x, z in product((-0.25, 0.25), repeat=2):
        disc(mesh, (x, INLAY, z), 0.215, grey(0.46), 6)
        patch(mesh, (x - 0.05, 2 * INLAY, z - 0.05), (0.1, 0.1), grey(0.85))


def floor_exit(mesh: Mesh) -> None:
    """The arrow points towards -Z."""
    patch(mesh, (0, 0, 0), (1, 1), SHINING)
    patch(mesh, (0, INLAY, 0), (0.86, 0.86), BLACK)
    patch(mesh, (0, 2 * INLAY, 0.17), (0.24, 0.34), SHINING)
    mesh.polygon([(0, 2 * INLAY, -0.38), (-0.34, 2 * INLAY, 0.02), (0.34, 2 * INLAY, 0.02)], SHINING)


def floor_lawn(mesh: Mesh) -> None:
    for z, level in ((-0.25, 0.24), (0.25, 0.28)):
        patch(mesh, (0, 0, z), (1, 0.5), grey(level))
    for (x, z), lean in product(((-0.26, -0.16), (0.22, 0.36)), (-0.11, 0.11)):
        mesh.polygon([(x + lean, INLAY, z - 0.2), (x - 0.05, INLAY, z), (x + 0.05, INLAY, z)], grey(0.46))


ALL = (floor_tile, floor_carpet, floor_grate, floor_wrap, floor_exit, floor_lawn)
