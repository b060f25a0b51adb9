"""Refuses a house in which a door cannot swing, or a room, doorway or hiding place is hard to reach."""

import math

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree
from modelling import Mesh
from scipy import ndimage

from .house import House
from .plan import BACK, EAST, FRONT, LEAF, ROOMS, STOREY, WAYS, WEST

# The narrowest way, and the grid on which it is measured, in metres.
WAY, CELL = 1.2, 0.05
SWING = 95


class Floor:
    """Where on one storey there is a way of full width, joined to the foot of the west stairs."""

    def __init__(self, house: House, floor: int) -> None:
        self.xs, self.zs = np.arange(WEST, EAST, CELL) + CELL / 2, np.arange(BACK, FRONT, CELL) + CELL / 2
        tree = _tree(house.structure, house.furniture, house.fourth_wall)
        y = floor * STOREY
        self.free = np.array([[_is_floor(tree, Vector((x, y, z))) for z in self.zs] for x in self.xs])
        self.clearance = ndimage.distance_transform_edt(np.pad(self.free, 1))[1:-1, 1:-1] * CELL
        regions, _ = ndimage.label(self.clearance >= WAY / 2)
        self.wide = regions == regions[self.cell(-8.2, 2.5)]
        self.from_way = ndimage.distance_transform_edt(~self.wide) * CELL

    def cell(self, x: float, z: float) -> tuple[int, int]:
        return int((x - WEST) / CELL), int((z - BACK) / CELL)


def _tree(*meshes: Mesh) -> BVHTree:
    faces = [[mesh.points[i] for i in face.corners] for mesh in meshes for face in mesh.faces]
    numbers = iter(range(sum(map(len, faces))))
    return BVHTree.FromPolygons([p for face in faces for p in face], [[next(numbers) for _ in face] for face in faces])


def _is_floor(tree: BVHTree, foot: Vector) -> bool:
    """Whether a plumb line from above head height reaches the floor, and did not start inside something."""
    start = foot + Vector((0, 2.4, 0))
    below, above = (tree.ray_cast(start, Vector((0, sign, 0))) for sign in (-1, 1))
    if below[0] is None or abs(below[0].y - foot.y) > 0.01 or above[0] is None:
        return False
    # A solid's top may lie in the plane of the ceiling, so its sides are asked too.
    aside = tree.ray_cast(start, Vector((0.6, 0, 0.8)), 0.5), tree.ray_cast(start, Vector((-0.6, 0, -0.8)), 0.5)
    return above[1].y < 0 and not any(hit[0] is not None and hit[1].dot(hit[0] - start) > 0 for hit in aside)


def problems(house: House) -> list[str]:
    floors = [Floor(house, floor) for floor in range(3)]
    places = [(f"the way at {way.x}, {way.z}", way.floor, way.x, way.z) for way in WAYS if way.x != WEST]
    for node in house.hideouts:
        front = node.matrix @ Vector((0, 0, -0.7))
        places.append((node.name, round(front.y / STOREY), front.x, front.z))
    for room in (room for room in ROOMS.values() if room.has_stairs):
        x = math.copysign(EAST - 0.9, room.west)
        ends = (2.6, -3.6) if room.west == WEST else (-3.6, 2.6)
        places += [(f"the stairs in {room.id}", room.floor, x, z) for z in ends[room.floor // 2 : room.floor + 1]]
    faults = [
        f"{name} on floor {floor} is not on a way {WAY} m wide"
        for name, floor, x, z in places
        if floors[floor].from_way[floors[floor].cell(x, z)] > 0.15
    ]
    furniture = _tree(house.furniture)
    for door in house.doors:
        hinge = Vector(door.at) + Vector((0, 0.14, 0))
        angles = (math.radians(door.facing + turn) for turn in range(-SWING, SWING + 1, 5))
        if any(furniture.ray_cast(hinge, Vector((math.cos(a), 0, -math.sin(a))), LEAF[0] + 0.03)[0] for a in angles):
            faults.append(f"{door.name} swings into furniture")
    return faults
