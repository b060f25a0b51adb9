"""The road and its markings, the kerbs and pavements, and the floors of the alleys."""

import math
from itertools import pairwise

from modelling import Material, Mesh, Point

from . import layout, paints, signs
from .layout import CORNER, CROSS_ENDS, CROSS_INNER_KERB, CROSS_OUTER_KERB, END_FRONT, FAR_KERB, NEAR_KERB, PAVEMENT
from .stage import Stage

KERB_WIDTH = 0.22
GUTTER_WIDTH = 0.55
# Paint lies this far above what it is on, to stay out of its depth at the far end of the street.
PAINT = 0.012
SLAB = 0.5
# Each side of the street: its facade, its kerb, and the end of the cross streets behind it.
SIDES = ((layout.NEAR_FRONT, NEAR_KERB, CROSS_ENDS[1]), (layout.FAR_FRONT, FAR_KERB, CROSS_ENDS[0]))


def build(stage: Stage) -> None:
    mesh = stage.part("ground")
    _road(stage, mesh)
    for front, kerb, end in SIDES:
        _pavement(stage, mesh, front, kerb, end)
    for x, front, way in layout.ALLEYS:
        _alley(stage, mesh, x, front, way)
    _markings(mesh)
    _ironwork(mesh)
    _hopscotch(mesh, -3.6, -1.9)


def _patch(mesh: Mesh, xs: Point, zs: Point, y: float, material: Material, cell: float | None = None) -> None:
    (x0, x1), (z0, z1) = sorted(xs), sorted(zs)
    mesh.quad([(x0, y, z1), (x1, y, z1), (x1, y, z0), (x0, y, z0)], material, cell)


def _road(stage: Stage, mesh: Mesh) -> None:
    length = (-CROSS_INNER_KERB, CROSS_INNER_KERB)
    across = (NEAR_KERB, NEAR_KERB - GUTTER_WIDTH, FAR_KERB + GUTTER_WIDTH, FAR_KERB)
    for zs, material in zip(pairwise(across), (paints.SETTS, paints.ASPHALT, paints.SETTS)):
        _patch(mesh, length, zs, 0, material, cell=8)
    edges = (length[0], *layout.CROSSING, length[1])
    for (x0, x1), name in zip(pairwise(edges), ("collision-road", "collision-walk-crossing", "collision-road")):
        stage.solid(mesh, (x0, -SLAB, FAR_KERB), (x1, 0, NEAR_KERB), name)
    for side in (-1, 1):
        with mesh.at(scale=(side, 1, 1)):
            _patch(mesh, (CROSS_INNER_KERB, CROSS_OUTER_KERB), CROSS_ENDS, 0, paints.ASPHALT, cell=12)
            stage.solid(
                mesh, (CROSS_INNER_KERB, -SLAB, CROSS_ENDS[0]), (CROSS_OUTER_KERB, 0, CROSS_ENDS[1]), "collision-road"
            )
            _side_pavement(stage, mesh, CROSS_OUTER_KERB, END_FRONT, CROSS_ENDS)


def _side_pavement(stage: Stage, mesh: Mesh, kerb: float, front: float, zs: Point) -> None:
    """Beside a cross street, where nobody walks: it counts as road, to keep the navmesh small."""
    inner = kerb + math.copysign(KERB_WIDTH, front - kerb)
    _patch(mesh, (inner, front), zs, PAVEMENT, paints.FLAGSTONES, cell=12)
    mesh.span((kerb, 0, zs[0]), (inner, PAVEMENT, zs[1]), paints.KERBSTONE, omit="-y")
    stage.solid(mesh, (kerb, -SLAB, zs[0]), (front, PAVEMENT, zs[1]), "collision-road")


def _pavement(stage: Stage, mesh: Mesh, front: float, kerb: float, end: float) -> None:
    inwards = math.copysign(1, front - kerb)
    inner, reach = kerb + inwards * KERB_WIDTH, CROSS_INNER_KERB
    for zs in pairwise((inner, front - inwards * 0.8, front)):
        _patch(mesh, (-reach, reach), zs, PAVEMENT, paints.FLAGSTONES, cell=2.4)
    mesh.span((-reach, 0, kerb), (reach, PAVEMENT, inner), paints.KERBSTONE, omit="-y -x +x", cell=8)
    stage.solid(mesh, (-reach, -SLAB, kerb), (reach, PAVEMENT, front), "collision-walk")
    for side in (-1, 1):
        with mesh.at(scale=(side, 1, 1)):
            _side_pavement(stage, mesh, reach, CORNER, (front, end))


def _alley(stage: Stage, mesh: Mesh, x: float, front: float, way: int) -> None:
    turn = -math.copysign(1, x)
    corner = front + way * layout.BUILDING_DEPTH
    back = corner + way * layout.YARD_DEPTH
    for xs, zs in (((x - 1, x + 1), (front, back)), ((x + turn, x + turn * (1 + layout.YARD_LENGTH)), (corner, back))):
        _patch(mesh, xs, zs, PAVEMENT, paints.SETTS, cell=3)
        stage.solid(mesh, (xs[0], -SLAB, zs[0]), (xs[1], PAVEMENT, zs[1]), "collision-walk")
    places = [
        {"at": (x + turn * along, PAVEMENT, corner + way * across), "facing": 90 if turn < 0 else 270}
        for along in (5.4, 4.2, 3.0)
        for across in (0.7, 2.3)
    ]
    stage.tables.add("spot", activity="away", room="street", places=places)


def _markings(mesh: Mesh) -> None:
    middle = layout.CENTRE_LINE
    for dash in range(-34, 34, 4):
        if not layout.STOP_LINES[0] - 2 < dash < layout.STOP_LINES[1]:
            _patch(mesh, (dash, dash + 2.2), (middle - 0.08, middle + 0.08), PAINT, paints.ROAD_YELLOW)
    for stripe in range(-3, 4):
        z = middle + stripe * 0.94
        _patch(mesh, layout.CROSSING, (z - 0.26, z + 0.26), PAINT, paints.ROAD_WHITE)
    for x, gutter in zip(layout.STOP_LINES, (NEAR_KERB - GUTTER_WIDTH, FAR_KERB + GUTTER_WIDTH)):
        _patch(mesh, (x - 0.15, x + 0.15), (middle, gutter), PAINT, paints.ROAD_WHITE)
    stop = layout.BUS_STOP
    for x in (stop - 4.5, stop + 4.5):
        _patch(mesh, (x - 0.06, x + 0.06), (FAR_KERB + GUTTER_WIDTH, -7.9), PAINT, paints.ROAD_YELLOW)
    for words, x, z, paint in (("BUS STOP", stop, -8.9, paints.ROAD_YELLOW), ("SLOW", 5.5, -5.1, paints.ROAD_WHITE)):
        with mesh.at((x, PAINT, z), facing=180 if x < 0 else 90, pitch=90, scale=(0.75, 1.2, 1)):
            mesh.text(words, (0, 0, 0), 0.8, paint)
    for x, z, length, width in ((-6.5, -5.6, 2.6, 1.3), (3.2, -9.3, 1.5, 1.6), (21, -6, 3.2, 1.1), (-23, -9, 2, 1.5)):
        _patch(mesh, (x, x + length), (z, z + width), PAINT / 2, paints.TAR)


def _hopscotch(mesh: Mesh, x: float, z: float) -> None:
    """Chalked under the flat's window, for whoever leans out."""
    squares = ((0, 0), (1, 0), (2, -0.5), (2, 0.5), (3, 0), (4, -0.5), (4, 0.5), (5, 0))
    with mesh.at((x, PAVEMENT + PAINT / 2, z), facing=4, scale=(0.48, 1, 0.48)):
        for u, v in squares:
            corners = ((-1, 1), (1, 1), (1, -1), (-1, -1))
            rings = [[(u + i * half, 0, v + j * half) for i, j in corners] for half in (0.5, 0.44)]
            mesh.loft(rings, paints.ROAD_WHITE, caps=False, smooth=False)


def _ironwork(mesh: Mesh) -> None:
    (left, bottom), _, (right, top), _ = signs.manhole()
    ring = [(math.cos(math.tau * i / 12), math.sin(math.tau * i / 12)) for i in range(12)]
    uvs = [(left + (right - left) * (c + 1) / 2, bottom + (top - bottom) * (s + 1) / 2) for c, s in ring]
    for x, z in ((-2.2, -7.9), (8.4, -5.6), (-20, -5.4), (26, -8)):
        mesh.polygon([(x + 0.48 * c, PAINT, z - 0.48 * s) for c, s in ring], signs.PRINT, uvs)
    for x, z in ((-6.4, FAR_KERB + 0.04), (7.2, FAR_KERB + 0.04), (-1.5, NEAR_KERB - 0.48), (18, NEAR_KERB - 0.48)):
        _patch(mesh, (x, x + 0.86), (z, z + 0.44), PAINT / 2, paints.ZINC)
        for slot in range(5):
            _patch(mesh, (x + 0.06 + slot * 0.16, x + 0.16 + slot * 0.16), (z + 0.05, z + 0.39), PAINT, paints.IRON)
