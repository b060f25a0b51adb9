"""Brick buildings. Each is made about the middle of its front at road level, and faces -Z."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from modelling import Material, Mesh

from . import glazing, paints
from .layout import BUILDING_DEPTH
from .stage import Stage

GROUND_STOREY = 3.8
STOREY = 3.1
PARAPET = 0.9
REVEAL = 0.16
# Left, bottom, right and top.
Opening = tuple[float, float, float, float]


@dataclass(frozen=True)
class Building:
    """`plain` buildings stand far off: their windows lie on the wall, and their cornices have no brackets."""

    width: float
    storeys: int
    bays: int
    brick: Material
    trim: Material = paints.STONE
    cornice: Material = paints.STONE
    lintel: str = "flat"
    depth: float = BUILDING_DEPTH
    plain: bool = False

    @property
    def roof(self) -> float:
        return self.floor(self.storeys)

    def floor(self, storey: int) -> float:
        return GROUND_STOREY + STOREY * (storey - 1) if storey else 0.6

    def bay(self, index: float) -> float:
        return (self.width - 0.5) * ((index + 0.5) / self.bays - 0.5)

    def window(self, storey: int, bay: int) -> Opening:
        x, y = self.bay(bay), self.floor(storey)
        return (x - 0.55, y + 0.75, x + 0.55, y + 2.5)

    def upper_windows(self) -> list[Opening]:
        return [self.window(storey, bay) for storey in range(1, self.storeys) for bay in range(self.bays)]


def raise_building(
    stage: Stage, mesh: Mesh, building: Building, windows: Sequence[Opening], hole: Opening | None = None
) -> None:
    """The walls, roof, cornice and windows. A building with a `hole` gets no collision, since it has an inside."""
    half, top = building.width / 2, building.roof + PARAPET
    chance = random.Random(str(mesh.world((0, 0, 0)).to_tuple(1)))
    _wall(mesh, building, [] if building.plain else [*windows, *([hole] if hole else [])])
    mesh.span(
        (-half, 0, 0), (half, top, building.depth), building.brick, omit="-z -y +y", cell=None if building.plain else 7
    )
    mesh.span((-half - 0.04, top, -0.04), (half + 0.04, top + 0.1, building.depth), paints.TAR)
    for opening in windows:
        _window(stage, mesh, building, opening, chance)
    _cornice(mesh, building)
    mesh.span((-half, GROUND_STOREY - 0.05, -0.1), (half, GROUND_STOREY + 0.2, 0), building.trim, omit="+z")
    if not hole:
        stage.solid(mesh, (-half, -0.5, 0), (half, top + 0.1, building.depth), "collision-buildings")


def flank(stage: Stage, mesh: Mesh, building: Building, side: int, storeys: range) -> None:
    """Windows in the side wall at +X (`side` 1) or -X."""
    chance = random.Random(building.width)
    with mesh.at((side * building.width / 2, 0, building.depth / 2), facing=-90 * side):
        for storey in storeys:
            for x in (-1.4, 1.4):
                y = building.floor(storey)
                _flat_window(stage, mesh, building, (x - 0.5, y + 0.85, x + 0.5, y + 2.4), chance)


def _wall(mesh: Mesh, building: Building, openings: Sequence[Opening]) -> None:
    half, top = building.width / 2, building.roof + PARAPET
    xs = sorted({-half, half, *(round(x, 3) for opening in openings for x in opening[0::2])}, reverse=True)
    ys = sorted({0, GROUND_STOREY, top, *(round(y, 3) for opening in openings for y in opening[1::2])})
    cells = [
        (j * len(xs) + i, j * len(xs) + i + 1, (j + 1) * len(xs) + i + 1, (j + 1) * len(xs) + i)
        for j, rows in enumerate(pairwise(ys))
        for i, columns in enumerate(pairwise(xs))
        if not any(x0 < sum(columns) / 2 < x1 and y0 < sum(rows) / 2 < y1 for x0, y0, x1, y1 in openings)
    ]
    mesh.add([(x, y, 0) for y in ys for x in xs], cells, building.brick)


def _window(stage: Stage, mesh: Mesh, building: Building, opening: Opening, chance: random.Random) -> None:
    if building.plain:
        _flat_window(stage, mesh, building, opening, chance)
        return
    x0, y0, x1, y1 = opening
    x = (x0 + x1) / 2
    jambs = [[(x0, y0, z), (x0, y1, z), (x1, y1, z), (x1, y0, z)] for z in (0, REVEAL)]
    mesh.loft(jambs, building.trim, closed=False, smooth=False)
    glazing.sash(stage, mesh, (x, (y0 + y1) / 2, REVEAL), (x1 - x0, y1 - y0), chance)
    mesh.span((x0 - 0.1, y0 - 0.13, -0.12), (x1 + 0.1, y0 + 0.005, REVEAL), building.trim, omit="+z")
    outlines = {
        "flat": [(-0.68, 0), (0.68, 0), (0.68, 0.26), (-0.68, 0.26)],
        "splayed": [(-0.57, 0), (0.57, 0), (0.76, 0.32), (-0.76, 0.32)],
        "gabled": [(-0.74, 0), (0.74, 0), (0.74, 0.14), (0, 0.42), (-0.74, 0.14)],
    }
    outline = [(x + dx, y1 + dy) for dx, dy in outlines[building.lintel]]
    mesh.extrude(outline, -0.09, 0, building.trim, caps=False)
    mesh.polygon([(px, py, -0.09) for px, py in outline[::-1]], building.trim)


def _flat_window(stage: Stage, mesh: Mesh, building: Building, opening: Opening, chance: random.Random) -> None:
    x0, y0, x1, y1 = opening
    glazing.sash(stage, mesh, ((x0 + x1) / 2, (y0 + y1) / 2, -0.03), (x1 - x0, y1 - y0), chance)
    for y, height in ((y0 - 0.08, 0.16), (y1 + 0.13, 0.26)):
        mesh.picture(((x0 + x1) / 2, y, -0.03), (x1 - x0 + 0.24, height), building.trim)


def _cornice(mesh: Mesh, building: Building) -> None:
    half, y = building.width / 2, building.roof + 0.1
    profile = [(0, 0), (-0.08, 0), (-0.08, 0.5), (-0.42, 0.56), (-0.42, 0.68), (-0.56, 0.86), (0, 0.95)]
    mesh.extrude([(z, y + rise) for z, rise in profile], -half + 0.02, half - 0.02, building.cornice, axis="x")
    if building.plain:
        return
    count = round(building.width / 0.95)
    for i in range(count + 1):
        x = (building.width - 0.4) * (i / count - 0.5)
        bracket = [(-0.08, y + 0.02), (-0.38, y + 0.55), (-0.08, y + 0.55)]
        mesh.extrude(bracket, x - 0.09, x + 0.09, building.trim, axis="x")
