"""Smooth, coloured, skinned surfaces made of rings: all that a figure or a prop is modelled with."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from mathutils import Matrix, Quaternion, Vector
from mathutils.bvhtree import BVHTree

Point = Sequence[float]
Weights = dict[str, float]
# One bone's name, or the weights at each point.
Binding = str | Callable[[Vector], Weights]
# One sRGB colour, a colour for each band between two rings, or a colour for each (band, column).
Paint = str | Sequence[str] | Callable[[int, int], str]

X, Y, Z = Vector((1, 0, 0)), Vector((0, 1, 0)), Vector((0, 0, 1))


def vec(x: float = 0, y: float = 0, z: float = 0) -> Vector:
    return Vector((x, y, z))


def turned(lean: float = 0, tilt: float = 0, turn: float = 0) -> Quaternion:
    """A rotation in degrees that leans an upright thing forwards, tilts it to its right and turns it to its left."""
    return Quaternion(Z, math.radians(turn)) @ Quaternion(X, -math.radians(lean)) @ Quaternion(Y, math.radians(tilt))


def placed(at: Point, rotation: Quaternion | None = None) -> Matrix:
    return Matrix.LocRotScale(Vector(at), rotation, None)


def ramp(value: float, start: float, end: float) -> float:
    """0 at `start`, 1 at `end`, level beyond both."""
    return min(1.0, max(0.0, (value - start) / (end - start)))


def oval(z: float, half_width: float, front: float, back: float, sides: int, y: float = 0) -> list[Vector]:
    """A level ring that starts at the front and runs anticlockwise seen from above."""
    angles = (math.tau * i / sides for i in range(sides))
    return [vec(-half_width * math.sin(a), y + math.cos(a) * (front if math.cos(a) > 0 else back), z) for a in angles]


class Model:
    """Faces being gathered. Shapes are bound to `binding` and moved by `transform` as they are added."""

    def __init__(self, binding: Binding = "root") -> None:
        self.points: list[Vector] = []
        self.weights: list[Weights] = []
        self.faces: list[tuple[int, ...]] = []
        self.colours: list[str] = []
        self.binding = binding
        self.transform = Matrix.Identity(4)

    @property
    def triangles(self) -> int:
        return sum(len(face) - 2 for face in self.faces)

    @contextmanager
    def on(self, binding: Binding | None = None, transform: Matrix | None = None) -> Iterator[None]:
        """Binds and moves the shapes added inside the block."""
        before = self.binding, self.transform
        self.binding = binding or self.binding
        if transform is not None:
            self.transform = self.transform @ transform
        yield
        self.binding, self.transform = before

    def _add_point(self, point: Point) -> int:
        at = self.transform @ Vector(point)
        self.points.append(at)
        self.weights.append({self.binding: 1.0} if isinstance(self.binding, str) else self.binding(at))
        return len(self.points) - 1

    def _add_face(self, corners: Sequence[int], colour: str) -> None:
        face = tuple(dict.fromkeys(corners))
        if len(face) >= 3:
            self.faces.append(face[::-1] if self.transform.is_negative else face)
            self.colours.append(colour)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        self._add_face([self._add_point(corner) for corner in corners], colour)

    def loft(self, rings: Sequence[Sequence[Point]], paint: Paint, closed: bool = True) -> None:
        """Skins rings that run anticlockwise seen from the last one. A ring of no size becomes one point."""
        rows = []
        for ring in rings:
            pinched = all((Vector(point) - Vector(ring[0])).length < 1e-6 for point in ring)
            rows.append([self._add_point(ring[0])] * len(ring) if pinched else [self._add_point(p) for p in ring])
        count = len(rows[0])
        for band, (low, high) in enumerate(zip(rows, rows[1:])):
            for i in range(count if closed else count - 1):
                j = (i + 1) % count
                colour = paint if isinstance(paint, str) else paint(band, i) if callable(paint) else paint[band]
                self._add_face((low[i], low[j], high[j], high[i]), colour)

    def sheet(self, rows: Sequence[Sequence[Point]], paint: Paint, behind: str, closed: bool = False) -> None:
        """A loft that can be seen from both sides."""
        self.loft(rows, paint, closed)
        self.loft(rows[::-1], behind, closed)

    def lathe(
        self,
        profile: Sequence[tuple[float, float]],
        paint: Paint,
        sides: int = 8,
        at: Point = (0, 0, 0),
        depth: float = 1,
    ) -> None:
        """Turns (radius, height) pairs, listed up the outside, about an upright axis. `depth` stretches it along Y."""
        with self.on(transform=placed(at)):
            self.loft([oval(z, r, r * depth, r * depth, sides) for r, z in profile], paint)

    def ball(self, at: Point, radii: Point, paint: Paint, sides: int = 6, bands: int = 3) -> None:
        angles = [math.pi * i / bands for i in range(bands + 1)]
        profile = [(radii[0] * math.sin(a), -radii[2] * math.cos(a)) for a in angles]
        self.lathe(profile, paint, sides, at, radii[1] / radii[0])

    def tube(
        self, path: Sequence[Point], radii: float | Sequence[float], paint: Paint, sides: int = 6, flat: float = 1
    ) -> None:
        """Sweeps a circle along a path. `flat` squashes it along Y, or along Z if the path sets off along Y."""
        centres = [Vector(point) for point in path]
        sizes = radii if isinstance(radii, Sequence) else [radii] * len(centres)
        across = None
        rings = []
        for i, (centre, radius) in enumerate(zip(centres, sizes, strict=True)):
            along = (centres[min(i + 1, len(centres) - 1)] - centres[max(i - 1, 0)]).normalized()
            if along.length == 0:
                along = (centres[-1] - centres[0]).normalized()
            if across is None:
                across = Y if abs(along.y) < 0.8 else Z
            across = (across - along * across.dot(along)).normalized()
            other = along.cross(across)
            angles = (math.tau * k / sides for k in range(sides))
            rings.append([centre + (across * math.cos(a) * flat + other * math.sin(a)) * radius for a in angles])
        self.loft(rings, paint)

    def box(self, at: Point, size: Point, colour: str) -> None:
        x, y, z = (extent / 2 for extent in size)
        low, high = ([vec(x, y, h), vec(-x, y, h), vec(-x, -y, h), vec(x, -y, h)] for h in (-z, z))
        with self.on(transform=placed(at)):
            self.loft([low, high], colour)
            self.polygon(low[::-1], colour)
            self.polygon(high, colour)


class Surface:
    """What a model looks like so far, for laying flat details (eyes, lapels, buttons) on its front or back."""

    def __init__(self, model: Model, creases: Sequence[float] = ()) -> None:
        """`creases` are the heights at which the surface bends, where a patch must bend too."""
        self._model = model
        self._tree = BVHTree.FromPolygons(model.points, model.faces)
        self._creases = creases

    def at(self, x: float, z: float, lift: float = 0.006, facing: int = 1) -> Vector:
        """The point `lift` above the surface, seen from the front (1) or from behind (-1)."""
        point, normal, _, _ = self._tree.ray_cast(vec(x, facing, z), -facing * Y)
        if point is None:
            point, normal, _, _ = self._tree.find_nearest(vec(x, facing * 0.03, z))
        return point + (normal + facing * Y).normalized() * lift

    def patch(
        self, rows: Sequence[tuple[float, float, float]], colour: str, lift: float = 0.008, facing: int = 1
    ) -> None:
        """Covers the area given by rising rows of (height, one edge's x, the other's)."""
        cut = [rows[0]]
        for low, high in zip(rows, rows[1:]):
            inside = [z for z in self._creases if low[0] + 0.01 < z < high[0] - 0.01]
            cut += [tuple(Vector(low).lerp(Vector(high), ramp(z, low[0], high[0]))) for z in inside] + [high]
        widest = max(abs(a - b) for _, a, b in cut)
        columns = 1 if widest < 0.075 else 2 if widest < 0.2 else 4
        grid = []
        for z, *edges in cut:
            start, end = sorted(edges, reverse=facing > 0)
            grid.append([self.at(start + (end - start) * i / columns, z, lift, facing) for i in range(columns + 1)])
        self._model.loft(grid, colour, closed=False)

    def spot(self, x: float, z: float, radii: tuple[float, float], colour: str, lift: float, sides: int = 6) -> None:
        """A low dome on the front."""
        angles = [math.tau * i / sides for i in range(sides)]
        rim = [self.at(x - radii[0] * math.cos(a), z + radii[1] * math.sin(a), lift) for a in angles]
        self._model.loft([rim, [self.at(x, z, lift + 0.002)] * sides], colour)
