"""Furnishing one room: pieces, the spots that go with them, and collision that leaves the spots clear."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import furniture
from mathutils import Matrix, Vector
from modelling import Material, Mesh

from . import artwork, plan, shell
from .plan import Bay
from .stage import WARM, Place, Stage, glowing

Piece = Callable[..., None]
# A place in a room's frame: u, d, facing.
Stand = tuple[float, float, float]

# Furniture's collision is cut back to this far from any spot, so that the spot is on the navmesh.
CLEARANCE = 0.41
# From a person's feet, as the clips are animated: back to the hips, on to a table or counter, back to a bed's middle.
HIPS, TABLE_GAP, COUNTER_GAP, BED_GAP = 0.32, 0.16, 0.36, 0.70


def ahead(stand: Stand, distance: float, turn: float = 0) -> Stand:
    """The place `distance` in front of another, turned by `turn` degrees."""
    u, d, facing = stand
    angle = math.radians(facing)
    return (u - math.sin(angle) * distance, d + math.cos(angle) * distance, facing + turn)


class Room:
    """Positions are in the bay's frame, so a layout reads the same on both sides of the stairwell."""

    def __init__(self, stage: Stage, bay: Bay, decor: shell.Decor) -> None:
        self.stage, self.bay = stage, bay
        self.mesh = stage.part(f"room-{bay.id}")
        self._places: list[Place] = []
        self._blocks: list[tuple[Matrix, list[float], float]] = []
        self._lamps = 0
        if bay.upstairs:
            self._hang_door(decor.door)
        shell.enclose(stage, bay, decor)
        if decor.curtains:
            self._hang_curtains(decor.curtains)

    def _hang_door(self, colour: str) -> None:
        bay = self.bay
        hinge = -bay.side if bay.door > bay.width / 2 else bay.side
        shell.door(self.stage, bay.id, bay.doorway, plan.INSIDE - bay.depth - 0.02, hinge, 1, colour, glazed=False)

    def _hang_curtains(self, colour: str) -> None:
        # The inner curtain is the narrower, since it stands between the player and the back wall.
        bay = self.bay
        start, sill, end, head = bay.opening
        for u, spread, width in ((start - 0.12, -bay.side, 0.5), (end + 0.04, bay.side, 0.4)):
            with self.mesh.at(bay.point(u, 0.05, sill - 0.1), scale=(spread, 1, 1)):
                furniture.curtain(self.mesh, colour, head - sill + 0.15, width)

    @contextmanager
    def at(self, stand: Stand, y: float = 0, mesh: Mesh | None = None) -> Iterator[Mesh]:
        mesh = mesh or self.mesh
        with mesh.at(self.bay.point(stand[0], stand[1], y), self.bay.facing(stand[2])):
            yield mesh

    def back(self, u: float) -> Stand:
        """Against the back wall."""
        return (u, self.bay.depth, plan.WINDOW)

    def side(self, d: float) -> Stand:
        """Against the outer wall, which is the side wall that the player sees."""
        return (0, d, plan.IN)

    def put(self, stand: Stand, piece: Piece, *args: Any, **options: Any) -> None:
        """A piece on the floor, that people walk round."""
        with self.at(stand) as m:
            first, frame = len(m.points), m.transform.copy()
            piece(m, *args, **options)
        to_local = frame.inverted()
        xs, ys, zs = zip(*(to_local @ point for point in m.points[first:]))
        self._blocks.append((frame, [min(xs), min(zs), max(xs), max(zs)], max(ys)))

    def dress(self, stand: Stand, y: float, piece: Piece, *args: Any, **options: Any) -> None:
        """A piece at a height, with no collision."""
        with self.at(stand, y) as m:
            piece(m, *args, **options)

    def on_door(self, y: float, piece: Piece, *args: Any) -> None:
        """A piece that hangs on the back of the door, and swings with it."""
        with self.at(
            (self.bay.door, self.bay.depth - 0.01, plan.WINDOW), y, self.stage.part(f"door-{self.bay.id}")
        ) as m:
            piece(m, *args)

    def picture(self, stand: Stand, y: float, name: str, width: float, height: float, frame: str = "") -> None:
        self.dress(stand, y, artwork.hang, name, width, height, frame)

    def spot(self, activities: str, *stands: Stand) -> None:
        places = [Place(self.bay.point(u, d), self.bay.facing(facing)) for u, d, facing in stands]
        self._places += places
        self.stage.spot(activities, self.bay.id, *places)

    def pair(self, activities: str, u: float, d: float, apart: float) -> None:
        """A joint spot for two who stand face to face, in profile to the window."""
        self.spot(activities, (u - apart / 2, d, plan.IN), (u + apart / 2, d, plan.OUT))

    def bed(self, stand: Stand, blanket: str, frame: str = furniture.WALNUT, bars: bool = False) -> None:
        self.put(stand, furniture.bed, blanket, frame, bars)
        self.spot("sleep", ahead(stand, BED_GAP))

    def stove(self, d: float, enamel: str = furniture.CREAM) -> None:
        self.put(self.side(d), furniture.stove, enamel)
        self.spot("cook", ahead(self.side(d), 0.6 + COUNTER_GAP, 180))

    def armchair(self, activities: str, stand: Stand, colour: str, back: float = 1.0) -> None:
        self.put(stand, furniture.armchair, colour, back=back)
        self.spot(activities, ahead(stand, HIPS))

    def seat(self, table: Stand, reach: float, facing: float, wood: str, cushion: str) -> Stand:
        """Draws a chair up to a table whose edge is `reach` from its middle; returns where the sitter's feet go."""
        feet = ahead((table[0], table[1], facing), -reach - TABLE_GAP)
        self.put(ahead(feet, -HIPS), furniture.chair, wood, cushion)
        return feet

    def ironing(self, stand: Stand, cover: str) -> None:
        self.put(ahead(stand, COUNTER_GAP + 0.19), furniture.ironing_board, cover)
        self.spot("iron", stand)

    def lamp(self, shade: str, colour: str = WARM, candela: float = 400, u: float = 2.1, taper: float = 0.5) -> Mesh:
        """A pendant near the window, aimed inwards so that faces are lit from the player's side. Returns its part."""
        bay, d = self.bay, 0.36
        self._lamps += 1
        name = f"lamp-{bay.id}" + (f"-{self._lamps}" if self._lamps > 1 else "")
        y, bounce = bay.height - 0.56, 0.52 if bay.upstairs else 0.26
        part = self.stage.light(
            name, bay.point(u, d, y), bay.point(u, d + 1.9), candela, 5.5, "occupied", bay.id, colour, bounce
        )
        with self.at((u, d, 0), y + 0.05, part) as m:
            furniture.lampshade(m, glowing(shade, colour), taper=taper)
            m.cylinder((0, 0.2, 0), (0, 0.51, 0), 0.012, Material(furniture.WALNUT), 3, caps=False)
        return part

    def standard_lamp(self, stand: Stand, shade: str, y: float = 0, height: float = 1.65, glow: str = WARM) -> None:
        """A second lamp that glows with the pendant, and gives no light of its own."""
        with self.at(stand, y, self.stage.part(f"lamp-{self.bay.id}")) as m:
            furniture.standard_lamp(m, glowing(shade, glow), height)

    def finish(self) -> None:
        """Writes the furniture's collision, once all the spots are known."""
        solid = self.stage.collision
        for frame, rect, height in self._blocks:
            for place in self._places:
                feet = frame.inverted() @ Vector(place.at)
                rect = _cut_back(rect, feet.x, feet.z)
            if min(rect[2] - rect[0], rect[3] - rect[1]) > 0.05:
                with solid.at():
                    solid.transform = frame
                    solid.span((rect[0], 0, rect[1]), (rect[2], height, rect[3]))


def _cut_back(rect: list[float], x: float, z: float) -> list[float]:
    """The largest part of a rectangle that moving one edge leaves clear of a point."""
    x0, z0, x1, z1 = rect
    if math.hypot(max(x0 - x, 0, x - x1), max(z0 - z, 0, z - z1)) >= CLEARANCE:
        return rect
    options = (
        [x + CLEARANCE, z0, x1, z1],
        [x0, z + CLEARANCE, x1, z1],
        [x0, z0, x - CLEARANCE, z1],
        [x0, z0, x1, z - CLEARANCE],
    )
    return max(options, key=lambda r: max(0, r[2] - r[0]) * max(0, r[3] - r[1]))
