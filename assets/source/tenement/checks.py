"""Proves by ray casts that the set works as a stage: each spot is seen, and is reached from its door."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree
from modelling import Mesh, Point
from scipy import ndimage

from . import plan
from .stage import Place, Spot, Stage

SEATED = {"eat", "read", "knit", "type", "tea", "cards", "dine"}
# How far a person may be turned from the player, in degrees. A ring of card players cannot all face one way.
MOST_TURNED = 128
# Half the width of the way that must lead to each spot, and the side of the cells in which it is sought.
HALF_WAY, CELL = 0.36, 0.04


def problems(stage: Stage) -> list[str]:
    """One line for each fault found."""
    drawn, solid = _tree(stage.parts.values()), _tree([stage.collision, stage.glass])
    found = [
        f"perch at {tuple(at)}: hidden" for at in stage.perches if not _seen(drawn, Vector(at) + Vector((0, 0.2, 0)))
    ]
    for spot in stage.spots:
        found += [
            f"{spot.room} {spot.activity}: {fault}" for place in spot.places for fault in _unseen(drawn, spot, place)
        ]
    for bay in (*plan.FLATS.values(), plan.SHOP, plan.CAFE):
        found += _unreachable(solid, bay, [spot for spot in stage.spots if spot.room == bay.id])
    return found


def _tree(meshes: Iterable[Mesh]) -> BVHTree:
    points: list[Vector] = []
    faces = []
    for mesh in meshes:
        faces += [[len(points) + i for i in face.corners] for face in mesh.faces]
        points += mesh.points
    return BVHTree.FromPolygons(points, faces)


def _seen(drawn: BVHTree, point: Vector) -> bool:
    """Whether most of a patch the size of a head shows, so that a glazing bar does not count as hiding it."""
    eye = Vector(plan.EYE)
    rays = [
        point + Vector((x, y, 0)) - eye for x, y in ((0, 0), (-0.08, -0.04), (0.08, 0.04), (-0.04, 0.08), (0.04, -0.08))
    ]
    return sum(drawn.ray_cast(eye, ray.normalized(), ray.length)[0] is None for ray in rays) >= 3


def _unseen(drawn: BVHTree, spot: Spot, place: Place) -> Iterator[str]:
    if spot.activity == "sleep":
        return
    feet, angle = Vector(place.at), math.radians(place.facing)
    forward = Vector((-math.sin(angle), 0, -math.cos(angle)))
    targets = (
        {"head": (-0.25, 1.25), "hands": (0.2, 0.9)}
        if spot.activity in SEATED
        else {"head": (0, 1.7), "hands": (0.35, 1.08)}
    )
    for name, (reach, height) in targets.items():
        if not _seen(drawn, feet + forward * reach + Vector((0, height, 0))):
            yield f"{name} hidden"
    turned = math.degrees(forward.xz.angle((Vector(plan.EYE) - feet).xz))
    if turned > MOST_TURNED and spot.activity != "cards":
        yield f"turned {turned:.0f} degrees from the player"


def _unreachable(solid: BVHTree, bay: plan.Bay, spots: list[Spot]) -> Iterator[str]:
    """Floods the floor, at shin height, from just inside the door."""
    us, ds = np.arange(0, bay.width, CELL), np.arange(0, bay.depth, CELL)
    clear = [[solid.find_nearest(bay.point(u, d, HALF_WAY + 0.02), HALF_WAY)[0] is None for d in ds] for u in us]
    regions, _ = ndimage.label(clear)

    def region(point: Point) -> int:
        return regions[round((bay.outer - abs(point[0])) / CELL), round((plan.INSIDE - point[2]) / CELL)]

    door = region(bay.point(*bay.threshold))
    for spot in spots:
        if not door or any(region(place.at) != door for place in spot.places):
            yield f"{bay.id} {spot.activity}: no way from the door"
