"""The big window: its sill, frame, open casements and curtains, and the radiator under it."""

import math

from modelling import Material, Mesh

from ..layout import WINDOW_EDGE as EDGE
from ..layout import WINDOW_HEAD as HEAD
from ..layout import WINDOW_SILL as SILL
from ..stage import Stage
from . import joinery
from .finishes import BRASS, DARK_WOOD, GLASS, GLOSS, OAK, SILVER, VELVET
from .shell import FRONT

SILL_OUTER = -0.1
SILL_INNER = 0.55
FRAME = 0.045
LEAF_WIDTH = 0.62
# The casements are folded well back, so that they frame the tenement and hide none of it.
LEAF_SWING = 140


def window(stage: Stage, mesh: Mesh) -> None:
    mesh.span((-EDGE - 0.15, SILL - 0.14, SILL_OUTER), (EDGE + 0.15, SILL, 0.04), Material("#cdc0a6"), bevel=0.012)
    mesh.span((-EDGE, SILL - 0.05, 0.03), (EDGE, SILL, FRONT), OAK, omit="-x +x -y -z +z", cell=0.3)
    nosing = [
        (FRONT, SILL - 0.05),
        (SILL_INNER - 0.015, SILL - 0.05),
        (SILL_INNER, SILL - 0.025),
        (SILL_INNER - 0.015, SILL),
        (FRONT, SILL),
    ]
    rings = [[(x, y, z) for z, y in nosing] for x in (1.245, 1.0, 0, -1.0, -1.245)]
    mesh.loft(rings, OAK, smooth=False)
    mesh.span((-EDGE, SILL, 0.02), (EDGE, SILL + 0.002, 0.045), BRASS, omit="-y")
    stage.solid(mesh, (-EDGE, SILL - 0.1, SILL_OUTER), (EDGE, SILL, SILL_INNER))
    mesh.span((-EDGE, HEAD, 0), (EDGE, HEAD + 0.1, FRONT), GLOSS, omit="-x +x +y -z +z", cell=0.7)
    mesh.span((-EDGE, HEAD - FRAME, 0.005), (EDGE, HEAD, 0.08), GLOSS, omit="-x +x +y")
    mesh.span((-EDGE - 0.12, HEAD, FRONT), (EDGE + 0.12, HEAD + 0.11, FRONT + 0.03), GLOSS, bevel=0.01, omit="-z")
    mesh.cylinder((-1.85, HEAD + 0.14, FRONT + 0.08), (1.85, HEAD + 0.14, FRONT + 0.08), 0.016, BRASS, sides=6)
    for side in (-1, 1):
        with mesh.at(scale=(side, 1, 1)):
            _jamb(mesh)
            _curtain(mesh)
            with mesh.at((EDGE - FRAME, SILL + 0.015, -0.005), facing=-LEAF_SWING):
                _casement(mesh, HEAD - SILL - FRAME - 0.025)


def _jamb(mesh: Mesh) -> None:
    mesh.span((EDGE, SILL - 0.05, 0), (EDGE + 0.1, HEAD, FRONT), GLOSS, omit="+x -y +y -z +z", cell=0.45)
    mesh.span((EDGE - FRAME, SILL, 0.005), (EDGE, HEAD, 0.08), GLOSS, omit="+x -y +y", cell=0.6)
    mesh.span((EDGE, SILL - 0.1, FRONT), (EDGE + 0.1, HEAD, FRONT + 0.03), GLOSS, bevel=0.01, omit="-z")
    with mesh.at((EDGE, 0, 0.19), facing=90):
        for y in (SILL + 0.44, HEAD - 0.44):
            joinery.panel(mesh, (0, y, 0), (0.15, 0.72), GLOSS)
    bracket = [(FRONT, SILL - 0.3), (FRONT + 0.05, SILL - 0.16), (FRONT + 0.2, SILL - 0.05), (FRONT, SILL - 0.05)]
    mesh.extrude(bracket, 1.0, 1.05, DARK_WOOD, axis="x")
    mesh.sphere((1.88, HEAD + 0.14, FRONT + 0.08), 0.036, BRASS, sides=6)


def _casement(mesh: Mesh, height: float) -> None:
    """One leaf, hinged at x = 0 and reaching towards -X."""
    centre, size = (-LEAF_WIDTH / 2, height / 2, 0), (LEAF_WIDTH, height)
    section = [(0, -0.018), (0, 0.018), (0.04, 0.018), (0.055, 0), (0.04, -0.018), (0, -0.018)]
    joinery.moulding(mesh, centre, size, section, GLOSS)
    for i in (1, 2, 3):
        mesh.box((centre[0], height * i / 4, 0), (LEAF_WIDTH - 0.08, 0.018, 0.022), GLOSS, omit="-x +x")
    mesh.box(centre, (0.018, height - 0.08, 0.024), GLOSS, omit="-y +y")
    mesh.picture(centre, (LEAF_WIDTH - 0.1, height - 0.1), GLASS)
    x = 0.022 - LEAF_WIDTH
    mesh.tube(
        [(x, 0.72, 0.018), (x, 0.72, 0.05), (x, 0.66, 0.055), (x, 0.6, 0.065)], [0.012, 0.008, 0.007, 0.011], BRASS, 5
    )
    for y in (0.25, height - 0.25):
        mesh.cylinder((0, y - 0.04, 0.018), (0, y + 0.04, 0.018), 0.009, BRASS, sides=5)


def _curtain(mesh: Mesh) -> None:
    """Pleats that hang from the pole and are gathered by a cord."""
    # Height, inner edge, outer edge, and depth of the pleats.
    rows = (
        (0.8, 1.4, 1.78, 0.036),
        (1.08, 1.46, 1.76, 0.032),
        (1.3, 1.56, 1.73, 0.02),
        (1.44, 1.43, 1.75, 0.034),
        (1.7, 1.29, 1.78, 0.038),
        (2.1, 1.19, 1.8, 0.034),
        (HEAD + 0.125, 1.15, 1.81, 0.022),
    )
    steps, pleats = 24, 6
    rings = [
        [
            (
                inner + (outer - inner) * i / steps,
                y,
                FRONT + 0.08 + depth * math.sin(math.tau * pleats * i / steps + 0.6),
            )
            for i in range(steps + 1)
        ]
        for y, inner, outer, depth in rows
    ]
    mesh.loft(rings, VELVET, closed=False)
    cord = [(1.76, 1.4, FRONT), (1.75, 1.36, FRONT + 0.11), (1.56, 1.28, FRONT + 0.115), (1.54, 1.28, FRONT + 0.04)]
    mesh.tube(cord, 0.011, BRASS, sides=4, caps=False)
    mesh.lathe(
        [(0, 0), (0.022, 0), (0.014, 0.07), (0.004, 0.09), (0.004, 0.2)], BRASS, (1.73, 1.15, FRONT + 0.125), sides=5
    )


def radiator(stage: Stage, mesh: Mesh) -> None:
    for i in range(13):
        with mesh.at((-0.48 + i * 0.08, 0, 0), scale=(0.45, 1, 1)):
            mesh.lathe([(0, 0.1), (0.06, 0.14), (0.06, 0.58), (0, 0.63)], SILVER, sides=6)
    for y in (0.17, 0.55):
        mesh.cylinder((-0.52, y, 0), (0.52, y, 0), 0.022, SILVER, sides=5)
    for x in (-0.48, 0.48):
        mesh.cylinder((x, 0, 0), (x, 0.14, 0), 0.026, SILVER, sides=5, end_radius=0.016, caps=False)
    mesh.tube([(0.5, 0.17, 0), (0.6, 0.17, 0), (0.63, 0.14, 0), (0.63, 0, 0)], 0.014, BRASS, sides=5, caps=False)
    mesh.lathe([(0.008, 0.17), (0.008, 0.23), (0.035, 0.24), (0, 0.26)], DARK_WOOD, (0.6, 0, 0), sides=6)
    stage.solid(mesh, (-0.52, 0, -0.06), (0.52, 0.63, 0.08))
