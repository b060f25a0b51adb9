"""Short-range ambient occlusion, cast along fixed rays so that it is the same on every run."""

import math
from collections.abc import Sequence

from mathutils import Vector, geometry
from mathutils.bvhtree import BVHTree

from .mesh import Mesh

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
# Samples start this far (metres) off the surface and in from the corner, clear of faces that only touch it.
LIFT = 0.004
INSET = 0.03


def bake_occlusion(
    meshes: Sequence[Mesh],
    occluders: Sequence[Mesh] = (),
    reach: float = 0.6,
    rays: int = 16,
    darkest: float = 0.4,
) -> None:
    """Darkens the corners of `meshes` by what of them, and of `occluders`, lies within `reach` metres.

    Collision meshes, glass and emissive faces are left alone.
    """
    drawn = [mesh for mesh in meshes if not mesh.name.startswith("collision")]
    tree = _tree([*drawn, *occluders])
    directions = _hemisphere(rays)
    for mesh in drawn:
        # Faces that share a point share its value where they are smooth or lie in one plane.
        samples: dict[tuple[int, ...], list[float]] = {}
        shaded = []
        for face in mesh.faces:
            points = [mesh.points[i] for i in face.corners]
            normal = geometry.normal(points)
            if face.material.emissive or face.material.alpha < 1 or normal.length < 0.5:
                continue
            turn = normal.to_track_quat("Z", "Y")
            fan = [turn @ direction for direction in directions]
            middle = sum(points, Vector()) / len(points)
            plane = () if face.smooth else tuple(round(c * 8) for c in normal)
            keys = [(i, *plane) for i in face.corners]
            for key, point in zip(keys, points):
                start = point.lerp(middle, min(0.5, INSET / (middle - point).length)) + normal * LIFT
                samples.setdefault(key, []).append(_openness(tree, start, fan, reach))
            shaded.append((face, keys))
        for face, keys in shaded:
            face.light = [darkest + (1 - darkest) * sum(samples[key]) / len(samples[key]) for key in keys]


def _tree(meshes: Sequence[Mesh]) -> BVHTree:
    points: list[Vector] = []
    faces = []
    for mesh in meshes:
        solid = (face for face in mesh.faces if face.material.alpha == 1 and not face.material.cutout)
        faces += [[len(points) + i for i in face.corners] for face in solid]
        points += mesh.points
    return BVHTree.FromPolygons(points, faces)


def _hemisphere(count: int) -> list[Vector]:
    """A cosine-weighted spiral of directions about +Z."""
    spiral = [(math.sqrt((i + 0.5) / count), i * GOLDEN_ANGLE) for i in range(count)]
    return [Vector((r * math.cos(a), r * math.sin(a), math.sqrt(1 - r * r))) for r, a in spiral]


def _openness(tree: BVHTree, start: Vector, directions: Sequence[Vector], reach: float) -> float:
    distances = (tree.ray_cast(start, direction, reach)[3] for direction in directions)
    return sum(1 if d is None else (d / reach) ** 2 for d in distances) / len(directions)
