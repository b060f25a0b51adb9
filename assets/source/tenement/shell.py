"""Walls, floors, corridors and doors, and their collision."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import furniture
from modelling import Material, Mesh, Point, Texture, shade

from . import plan
from .plan import Bay, Rect
from .stage import Stage

PAINTWORK = Material("#e9e0c8")
CEILING = Material("#e6dcc4")


@dataclass(frozen=True)
class Decor:
    """How a room is finished. `dado` is the colour of panelling up to waist height, if there is any."""

    paper: Texture
    floor: Texture
    curtains: str = ""
    dado: str = ""
    woodwork: str = PAINTWORK.colour
    # People are seen against the door, so it is kept pale enough to show a dark suit.
    door: str = PAINTWORK.colour


def sheet(
    m: Mesh, normal: str, level: float, rect: Rect, material: Material, holes: Sequence[Rect] = (), cell: float = 99
) -> None:
    """A plane with holes that faces `normal`, such as "+z". Rects are (x, y) across z, (z, y) across x, else (x, z)."""
    sign, axis = normal[0], normal[1]
    across, up = (_cuts(rect, holes, i, cell) for i in (0, 1))
    points = [{"x": (level, b, a), "y": (a, level, b), "z": (a, b, level)}[axis] for b in up for a in across]
    step, n = (1 if (sign == "+") == (axis == "z") else -1), len(across)
    faces = [
        (j * n + i, j * n + i + 1, (j + 1) * n + i + 1, (j + 1) * n + i)[::step]
        for j, (b0, b1) in enumerate(pairwise(up))
        for i, (a0, a1) in enumerate(pairwise(across))
        if not any(h[0] < (a0 + a1) / 2 < h[2] and h[1] < (b0 + b1) / 2 < h[3] for h in holes)
    ]
    m.add(points, faces, material)


def _cuts(rect: Rect, holes: Sequence[Rect], axis: int, cell: float) -> list[float]:
    low, high = rect[axis], rect[axis + 2]
    edges = sorted({round(min(high, max(low, r[i])), 4) for r in (rect, *holes) for i in (axis, axis + 2)})
    cuts = []
    for a, b in pairwise(edges):
        count = math.ceil((b - a) / cell)
        cuts += [a + (b - a) * i / count for i in range(count)]
    return [*cuts, high]


def solid_wall(
    m: Mesh, back: float, front: float, rect: Rect, holes: Sequence[Rect] = (), material: Material = PAINTWORK
) -> None:
    """Boxes that fill a wall between two planes of z, leaving its holes open."""
    for left, right in pairwise(_cuts(rect, holes, 0, 99)):
        gaps = sorted(y for h in holes if h[0] < (left + right) / 2 < h[2] for y in (h[1], h[3]))
        levels = [rect[1], *gaps, rect[3]]
        for bottom, top in zip(levels[::2], levels[1::2]):
            if top - bottom > 0.001:
                m.span((left, bottom, back), (right, top, front), material)


def reveal(m: Mesh, hole: Rect, back: float, front: float, material: Material) -> None:
    """The four faces that line an opening through a wall."""
    left, bottom, right, top = hole
    rings = [[(left, bottom, z), (right, bottom, z), (right, top, z), (left, top, z)] for z in (front, back)]
    m.loft(rings, material, caps=False, smooth=False)


def enclose(stage: Stage, bay: Bay, decor: Decor) -> None:
    """A room's floor, ceiling and walls."""
    m = stage.part(f"room-{bay.id}")
    left, floor, right, ceiling = bay.elevation
    back, paper, woodwork = plan.INSIDE - bay.depth, Material(texture=decor.paper), Material(decor.woodwork)
    area = (left, back, right, plan.INSIDE)
    sheet(m, "+y", floor, area, Material(texture=decor.floor, roughness=0.7), cell=0.65 if floor < plan.EYE[1] else 2)
    sheet(m, "-y", ceiling, area, CEILING, cell=1.3 if ceiling > plan.EYE[1] else 99)
    sheet(m, "-z", plan.INSIDE, bay.elevation, CEILING, [bay.window] if bay.upstairs else [bay.window, bay.doorway])
    holes = [bay.doorway] if bay.upstairs else []
    waist = floor + (0.95 if decor.dado else 0.16)
    for bottom, top, material in ((floor, waist, Material(decor.dado or decor.woodwork)), (waist, ceiling, paper)):
        sheet(m, "+z", back, (left, bottom, right, top), material, holes, 0.8)
        for normal, x in (("+x", left), ("-x", right)):
            sheet(m, normal, x, (back, bottom, plan.INSIDE, top), material, cell=1.0)
    for bottom, top in ((waist - 0.03, waist + 0.03), (ceiling - 0.16, ceiling)):
        sheet(m, "+z", back + 0.02, (left, bottom, right, top), woodwork, holes)
        for normal, x in (("+x", left + 0.02), ("-x", right - 0.02)):
            sheet(m, normal, x, (back, bottom, plan.INSIDE, top), woodwork)
    solid_wall(stage.collision, back - plan.PARTITION, back, bay.elevation, holes)
    if bay.upstairs:
        _architrave(m, bay.doorway, back, woodwork)
    stage.markers.add("room", id=bay.id, min=(left, floor, back), max=(right, ceiling, plan.INSIDE))


def _architrave(m: Mesh, doorway: Rect, z: float, material: Material) -> None:
    left, bottom, right, top = doorway
    for x in (left - 0.1, right):
        m.span((x, bottom, z), (x + 0.1, top, z + 0.035), material, omit="-y +y -z")
    m.span((left - 0.13, top, z), (right + 0.13, top + 0.13, z + 0.05), material, omit="-z")
    reveal(m, doorway, z - plan.PARTITION, z, material)


def door(stage: Stage, name: str, hole: Rect, z: float, hinge: int, opens: int, colour: str, glazed: bool) -> None:
    """A panelled leaf hung on the -X (`hinge` -1) or +X side of its hole, that opens towards `opens` times +Z."""
    width, height = hole[2] - hole[0], hole[3] - hole[1]
    pivot = (hole[0] if hinge < 0 else hole[2], hole[1], z)
    m, paint = stage.part(f"door-{name}", pivot), Material(colour)
    light = [(0.15, 0.9, width - 0.15, height - 0.15)] if glazed else []
    with m.at(pivot, scale=(-hinge, 1, 1)):
        solid_wall(m, -0.025, 0.025, (0, 0, width, height), light, paint)
        for side in (-1, 1):
            with m.at(scale=(1, 1, side)):
                for centre, size in _panels(width, height, glazed):
                    m.picture(centre, size, Material(shade(colour, 0.72)))
                    m.picture((*centre[:2], centre[2] - 0.005), (size[0] - 0.06, size[1] - 0.06), paint)
                m.sphere((width - 0.08, 1.0, -0.055), 0.04, furniture.BRASS, 4)
        if glazed:
            m.box((width / 2, (height + 0.75) / 2, 0), (0.04, height - 1.05, 0.04), paint, omit="-y +y")
            m.box((width / 2, (height + 0.75) / 2, 0), (width - 0.3, 0.04, 0.03), paint, omit="-x +x")
    stage.markers.add("door", part=m.name, swing=88 * hinge * opens)


def _panels(width: float, height: float, glazed: bool) -> Iterator[tuple[Point, Point]]:
    for bottom, top in [(0.2, 0.78), (1.02, height - 0.16)][: 1 if glazed else 2]:
        for x in (0.3, 0.7):
            yield (width * x, (bottom + top) / 2, -0.031), (width * 0.28, top - bottom)


def corridors(stage: Stage) -> None:
    """The passage behind each upper floor, which shows only through open doors."""
    m, wall, end = stage.part("corridors"), Material("#b9a878"), plan.HALF_WIDTH - 0.2
    for floor, above in pairwise((*plan.FLOORS[1:], plan.ROOF)):
        ceiling = above - plan.SLAB
        area = (-end, plan.CORRIDOR_BACK, end, plan.CORRIDOR_FRONT)
        sheet(m, "+y", floor, area, Material("#8a4436"), cell=4)
        sheet(m, "-y", ceiling, area, CEILING, cell=4)
        sheet(m, "+z", plan.CORRIDOR_BACK, (-end, floor, end, floor + 1.1), Material("#5c8068"), cell=2)
        sheet(m, "+z", plan.CORRIDOR_BACK, (-end, floor + 1.1, end, ceiling), wall, cell=2)
        holes = [(-plan.STAIRWELL, floor, plan.STAIRWELL, ceiling), *(bay.doorway for bay in plan.FLATS.values())]
        sheet(m, "-z", plan.CORRIDOR_FRONT, (-end, floor, end, ceiling), wall, holes)
        for normal, x in (("+x", -end), ("-x", end)):
            sheet(m, normal, x, (plan.CORRIDOR_BACK, floor, plan.CORRIDOR_FRONT, ceiling), wall)


def structure(stage: Stage) -> None:
    """The collision of the slabs and of every wall but the front and the rooms' backs."""
    solid, half, well = stage.collision, plan.HALF_WIDTH, plan.STAIRWELL
    solid.span((-half, 0, plan.BACK), (half, plan.FLOORS[0], plan.FRONT))
    solid.span((-half, plan.ROOF - plan.SLAB, plan.BACK), (half, plan.ROOF, plan.FRONT))
    solid.span((-half, 0, plan.BACK), (half, plan.ROOF, plan.CORRIDOR_BACK))
    for floor in plan.FLOORS[1:]:
        solid.span((-well, floor - plan.SLAB, plan.BACK), (well, floor, plan.CORRIDOR_FRONT))
    for side in (-1, 1):
        with solid.at(scale=(side, 1, 1)):
            for floor in plan.FLOORS[1:]:
                solid.span((well, floor - plan.SLAB, plan.BACK), (half, floor, plan.INSIDE))
            solid.span((half - 0.2, 0, plan.BACK), (half, plan.ROOF, plan.INSIDE))
            solid.span((well, 0, plan.CORRIDOR_FRONT), (well + plan.PARTITION, plan.ROOF, plan.INSIDE))
            solid.span((6.4, plan.FLOORS[1], plan.CORRIDOR_FRONT), (6.55, plan.ROOF, plan.INSIDE))
            solid.span((well, 0, plan.BACK), (half, plan.FLOORS[1], plan.INSIDE - plan.SHOP.depth))
