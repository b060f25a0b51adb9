"""Telegraph poles, the wires that sag between them, and the perches on both."""

from collections.abc import Sequence
from itertools import pairwise

from modelling import Material, Mesh, Point

from . import paints
from .fittings import bar
from .kerbside import FAR_LINE, NEAR_LINE
from .layout import PAVEMENT
from .stage import Stage

SEGMENTS = 12
WIRE = Material("#24272c")
# Both lines are high enough that, from the flat, they cross the sky and not the tenement's windows.
FAR_POLES, FAR_HEIGHT = (-31.0, -9.2, 9.2, 31.0), 13.6
NEAR_POLES, NEAR_HEIGHT = (-28.0, -8.5, 7.4, 27.0), 11.4


def build(stage: Stage) -> None:
    far, near = stage.part("wires-far"), stage.part("wires-near")
    for mesh, xs, z, height in ((far, FAR_POLES, FAR_LINE, FAR_HEIGHT), (near, NEAR_POLES, NEAR_LINE, NEAR_HEIGHT)):
        for x in xs:
            with mesh.at((x, 0, z)):
                _pole(stage, mesh, height, perch=abs(x) < 20)
    far_perches = {-0.7: (3, 7, 8), 0.7: (2, 4, 5, 6, 9, 10)}
    for x0, x1 in pairwise(FAR_POLES):
        for offset, perches in far_perches.items():
            y, z = FAR_HEIGHT - 0.3, FAR_LINE + offset
            _wire(stage, far, (x0, y, z), (x1, y, z), 0.55, 0.024, perches if x0 < 0 < x1 else ())
    for x0, x1 in pairwise(NEAR_POLES):
        for offset, perches in ((-0.7, (4, 5, 7, 8)), (0.7, ())):
            y, z = NEAR_HEIGHT - 0.3, NEAR_LINE + offset
            _wire(stage, near, (x0, y, z), (x1, y, z), 0.55, 0.011, perches if x0 < 0 < x1 else ())
    for x0, x1 in zip(NEAR_POLES[1:3], FAR_POLES[1:3]):
        start, end = (x0, NEAR_HEIGHT - 1.0, NEAR_LINE - 0.7), (x1, FAR_HEIGHT - 1.0, FAR_LINE + 0.7)
        _wire(stage, near, start, end, 0.5, 0.018, (5, 8))


def _pole(stage: Stage, mesh: Mesh, height: float, perch: bool) -> None:
    mesh.lathe([(0.15, PAVEMENT), (0.14, 2), (0.095, height), (0, height)], paints.TIMBER, sides=7)
    for y in (height - 0.5, height - 1.2):
        mesh.box((0, y, 0), (0.1, 0.12, 1.7), paints.TIMBER)
        for z in (-0.7, 0.7):
            mesh.lathe([(0.06, 0.06), (0.06, 0.16), (0, 0.23)], paints.COPPER, (0, y, z), sides=4)
    for z in (-0.55, 0.55):
        bar(mesh, (0, height - 1.8, 0), (0, height - 1.2, z))
    stage.solid(mesh, (-0.12, 0, -0.12), (0.12, height - 0.05, 0.12))
    if perch:
        mesh.lathe([(0, 0), (0.24, 0), (0.24, 0.7), (0, 0.78)], paints.ZINC, (0, height - 2.8, 0.36), sides=7)
        stage.tables.add("perch", at=mesh.world((0, height, 0)), facing=180)


def _wire(
    stage: Stage, mesh: Mesh, start: Point, end: Point, sag: float, radius: float, perches: Sequence[int]
) -> None:
    """A hanging wire, with a perch on each of the joints that `perches` counts from its start."""
    path = []
    for joint in range(SEGMENTS + 1):
        t = joint / SEGMENTS
        x, y, z = (a + (b - a) * t for a, b in zip(start, end))
        path.append((x, y - 4 * sag * t * (1 - t), z))
    mesh.tube(path if perches else path[::2], radius, WIRE, sides=3, caps=False)
    across = 180 if start[2] == end[2] else 90
    for joint in perches:
        x, y, z = path[joint]
        stage.tables.add("perch", at=(x, y + radius / 2, z), facing=across if joint % 3 else across - 180)
