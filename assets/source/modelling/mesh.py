"""The mesh builder: shapes placed through a stack of transforms."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise, product

import bpy  # noqa: F401  (importing bpy is what makes mathutils available)
from mathutils import Matrix, Vector

from .lettering import outline_text
from .material import Material

Point = Sequence[float]
PLAIN = Material("#808080")
WHOLE_IMAGE = ((0, 0), (1, 0), (1, 1), (0, 1))


@dataclass
class Face:
    """A polygon, anticlockwise from outside. Without `uvs`, textures are projected along the nearest axis."""

    corners: list[int]
    material: Material
    smooth: bool = False
    uvs: Sequence[Point] | None = None
    light: list[float] | None = None


class Mesh:
    """One glTF root node. Shapes are given in world space; `origin` is where the node's pivot lies."""

    def __init__(self, name: str, origin: Point = (0, 0, 0), extras: dict[str, str | float] | None = None) -> None:
        self.name = name
        self.origin = Vector(origin)
        self.extras = extras or {}
        self.points: list[Vector] = []
        self.faces: list[Face] = []
        self.transform = Matrix.Identity(4)

    @property
    def triangles(self) -> int:
        return sum(len(face.corners) - 2 for face in self.faces)

    @contextmanager
    def at(
        self,
        position: Point = (0, 0, 0),
        facing: float = 0,
        pitch: float = 0,
        roll: float = 0,
        scale: float | Point = 1,
    ) -> Iterator[None]:
        """Scales (negative mirrors), rolls about Z, pitches about X, turns about Y (degrees), then moves."""
        factors = (scale,) * 3 if isinstance(scale, int | float) else scale
        outer = self.transform
        self.transform = outer @ Matrix.Translation(position)
        for degrees, axis in ((facing, "Y"), (pitch, "X"), (roll, "Z")):
            self.transform = self.transform @ Matrix.Rotation(math.radians(degrees), 4, axis)
        self.transform = self.transform @ Matrix.Diagonal((*factors, 1))
        try:
            yield
        finally:
            self.transform = outer

    def world(self, point: Point) -> Vector:
        """Where a point of the current frame lies in the world."""
        return self.transform @ Vector(point)

    def add(
        self,
        points: Sequence[Point],
        faces: Sequence[Sequence[int]],
        material: Material = PLAIN,
        smooth: bool = False,
        uvs: Sequence[Point] | None = None,
    ) -> None:
        """Raw polygons, anticlockwise from outside; `uvs` has one entry for each point."""
        first = len(self.points)
        self.points += [self.world(point) for point in points]
        step = -1 if self.transform.is_negative else 1
        for face in faces:
            order = list(face)[::step]
            self.faces.append(Face([first + i for i in order], material, smooth, uvs and [uvs[i] for i in order]))

    def polygon(self, points: Sequence[Point], material: Material = PLAIN, uvs: Sequence[Point] | None = None) -> None:
        """One flat face, anticlockwise from the side that shows."""
        self.add(points, [range(len(points))], material, uvs=uvs)

    def quad(self, corners: Sequence[Point], material: Material = PLAIN, cell: float | None = None) -> None:
        """Four corners, anticlockwise, cut into cells of at most `cell` metres so that occlusion has vertices."""
        a, b, c, d = (Vector(corner) for corner in corners)
        across, up = (max(1, math.ceil(edge.length / cell - 1e-4)) if cell else 1 for edge in (b - a, d - a))
        rows = [
            [a.lerp(b, i / across).lerp(d.lerp(c, i / across), j / up) for i in range(across + 1)]
            for j in range(up + 1)
        ]
        self.loft(rows, material, closed=False, caps=False, smooth=False)

    def picture(self, centre: Point, size: Point, material: Material, uvs: Sequence[Point] = WHOLE_IMAGE) -> None:
        """An upright rectangle that faces -Z and shows its whole texture once."""
        (x, y, z), w, h = centre, size[0] / 2, size[1] / 2
        self.polygon([(x + w, y - h, z), (x - w, y - h, z), (x - w, y + h, z), (x + w, y + h, z)], material, uvs)

    def box(
        self,
        centre: Point,
        size: Point,
        material: Material = PLAIN,
        bevel: float = 0,
        omit: str = "",
        cell: float | None = None,
        smooth: bool = False,
    ) -> None:
        """A box of 12 triangles, or 44 with a bevel (`smooth` makes that a cushion). `omit` is like "-y +z"."""
        half = [abs(extent) / 2 for extent in size]
        bevel = min(bevel, 0.95 * min(half))
        with self.at(centre):
            if bevel:
                self._bevelled_box(half, bevel, material, omit, smooth)
                return
            for axis, sign in _sides(omit):
                corners = [[s * h for s, h in zip(signs, half)] for signs in _side_corners(axis, sign)]
                self.quad(corners, material, cell)

    def span(
        self,
        low: Point,
        high: Point,
        material: Material = PLAIN,
        bevel: float = 0,
        omit: str = "",
        cell: float | None = None,
        smooth: bool = False,
    ) -> None:
        """A box between two opposite corners."""
        a, b = Vector(low), Vector(high)
        self.box((a + b) / 2, b - a, material, bevel, omit, cell, smooth)

    def _bevelled_box(self, half: Point, bevel: float, material: Material, omit: str, smooth: bool) -> None:
        # Each corner splits into three points, one on each side that meets there.
        corners = list(product((-1, 1), repeat=3))
        keys = [(corner, axis) for corner in corners for axis in range(3)]
        points = [Vector([c[i] * (half[i] - (i != axis) * bevel) for i in range(3)]) for c, axis in keys]
        faces = [[(corner, axis) for corner in _side_corners(axis, sign)] for axis, sign in _sides(omit)]
        faces += [[(corner, axis) for axis in range(3)] for corner in corners]
        for along in range(3):
            u, v = (along + 1) % 3, (along + 2) % 3
            for start in (corner for corner in corners if corner[along] < 0):
                end = tuple(1 if i == along else s for i, s in enumerate(start))
                faces.append([(start, u), (end, u), (end, v), (start, v)])
        indexed = [[keys.index(key) for key in face] for face in faces]
        for face in indexed:
            a, b, c = (points[i] for i in face[:3])
            if (b - a).cross(c - a).dot(a) < 0:
                face.reverse()
        self.add(points, indexed, material, smooth)

    def loft(
        self,
        rings: Sequence[Sequence[Point]],
        material: Material = PLAIN,
        closed: bool = True,
        caps: bool = True,
        smooth: bool = True,
    ) -> None:
        """A skin over rings of equal length, each anticlockwise as seen from beyond the last one."""
        n = len(rings[0])
        faces = [
            (j * n + i, j * n + (i + 1) % n, (j + 1) * n + (i + 1) % n, (j + 1) * n + i)
            for j in range(len(rings) - 1)
            for i in range(n if closed else n - 1)
        ]
        self.add([point for ring in rings for point in ring], faces, material, smooth)
        if caps and closed:
            self.polygon(rings[0][::-1], material)
            self.polygon(rings[-1], material)

    def lathe(
        self,
        profile: Sequence[Point],
        material: Material = PLAIN,
        centre: Point = (0, 0, 0),
        sides: int = 10,
        smooth: bool = True,
    ) -> None:
        """Spins (radius, y) pairs, from the bottom up, about Y. A radius of 0 closes an end."""
        points: list[Point] = []
        rings = []
        for radius, y in profile:
            count = sides if radius else 1
            rings.append([len(points) + i % count for i in range(sides + 1)])
            points += [(radius * c, y, -radius * s) for c, s in _circle(count)]
        faces = [
            list(dict.fromkeys((lower[i], lower[i + 1], upper[i + 1], upper[i])))
            for lower, upper in pairwise(rings)
            for i in range(sides)
        ]
        with self.at(centre):
            self.add(points, faces, material, smooth)

    def sphere(self, centre: Point, radius: float | Point, material: Material = PLAIN, sides: int = 8) -> None:
        """A ball, or with three radii an ellipsoid."""
        bands = max(2, round(sides * 0.6))
        angles = [math.pi * i / bands for i in range(1, bands)]
        with self.at(centre, scale=radius):
            self.lathe([(0, -1), *((math.sin(a), -math.cos(a)) for a in angles), (0, 1)], material, sides=sides)

    def cylinder(
        self,
        start: Point,
        end: Point,
        radius: float,
        material: Material = PLAIN,
        sides: int = 8,
        end_radius: float | None = None,
        caps: bool = True,
    ) -> None:
        """A rod between two points, tapering to `end_radius`."""
        self.tube([start, end], [radius, radius if end_radius is None else end_radius], material, sides, caps)

    def tube(
        self,
        path: Sequence[Point],
        radius: float | Sequence[float],
        material: Material = PLAIN,
        sides: int = 6,
        caps: bool = True,
    ) -> None:
        """A pipe along points, with one radius or one for each point."""
        points = [Vector(point) for point in path]
        radii = [radius] * len(points) if isinstance(radius, int | float) else radius
        steps = [(b - a).normalized() for a, b in pairwise(points)]
        side = Vector((1, 0, 0)) if abs(steps[0].y) > 0.9 else Vector((0, 1, 0))
        rings = []
        for point, r, before, after in zip(points, radii, steps[:1] + steps, steps + steps[-1:]):
            ahead = (before + after).normalized()
            side = (side - side.project(ahead)).normalized()
            rings.append([point + (side * c + ahead.cross(side) * s) * r for c, s in _circle(sides)])
        self.loft(rings, material, caps=caps)

    def extrude(
        self,
        outline: Sequence[Point],
        start: float,
        end: float,
        material: Material = PLAIN,
        axis: str = "z",
        caps: bool = True,
        smooth: bool = False,
    ) -> None:
        """A prism. The outline, in either winding, is (x, y) along "z", (x, z) along "y" and (z, y) along "x"."""
        area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*outline, outline[0]]))
        ordered = outline if (area > 0) == (axis == "z") else outline[::-1]
        rings = [
            [{"x": (w, v, u), "y": (u, w, v), "z": (u, v, w)}[axis] for u, v in ordered] for w in sorted((start, end))
        ]
        self.loft(rings, material, caps=caps, smooth=smooth)

    def text(self, words: str, centre: Point, height: float, material: Material = PLAIN, bold: float = 0.02) -> None:
        """Flat letters that face -Z, about 15 triangles each; `height` is that of the whole block."""
        points, faces = outline_text(words, bold)
        with self.at(centre, facing=180, scale=height):
            self.add(points, faces, material)


def _circle(sides: int) -> list[tuple[float, float]]:
    """Starts half a step round, so that four sides make a square that lies along the axes."""
    return [(math.cos(a), math.sin(a)) for a in (math.tau * (i + 0.5) / sides for i in range(sides))]


def _sides(omit: str) -> list[tuple[int, int]]:
    return [(axis, sign) for axis in range(3) for sign in (-1, 1) if "-+"[sign > 0] + "xyz"[axis] not in omit]


def _side_corners(axis: int, sign: int) -> list[tuple[int, ...]]:
    """The corners of one side of the cube from -1 to 1, anticlockwise from outside."""
    square = [(sign, u, v) for u, v in ((-1, -1), (1, -1), (1, 1), (-1, 1))][::sign]
    return [tuple(corner[(i - axis) % 3] for i in range(3)) for corner in square]
