"""The bedroom. It runs from -30 to 30 along X and from -26 to 26 along Z, with its window to the north, at -Z.

The way out winds round Long Jack's box: from under the bed, east over the rug, north through the town, west along
the railway, east through the tea party, up the drawers, and west along the desk to the sill.
"""

from pathlib import Path

import modelling
from mathutils import Vector

from .. import paint
from . import bed, desk, railway, rug, shell, tea, town

# Towards the moonlight that has bounced off the walls.
FILL = Vector((-0.6, 0.7, 0.38))


def _shading(point: Vector, normal: Vector) -> float:
    """Gives shape to what the moon does not reach, and the room darkens towards its ceiling."""
    return (0.72 + 0.28 * normal.dot(FILL)) * (1 - 0.55 * min(1, max(0, point.y - 10) / 16))


def write(folder: Path) -> None:
    # Many small parts, so that a view or a beam draws only those that it meets.
    parts = [part for place in (shell, bed, rug, town, railway, tea, desk) for part in place.parts()]
    solids = paint.take_solids(parts, "collision")
    modelling.bake_occlusion(parts, reach=3.6, rays=20, darkest=0.22)
    modelling.reset()
    for part in [*parts, shell.outside()]:
        paint.add_painted(part, _shading)
    paint.add_painted(solids)
    paint.write_scene(folder / "bedroom.glb")
    print(f"the bedroom has {sum(part.triangles for part in parts)} triangles")
