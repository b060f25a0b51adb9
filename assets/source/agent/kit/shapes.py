"""The greys, and the flat marks and edged blocks that the kit is drawn with."""

import math

from modelling import Material, Mesh, Point


def grey(level: float) -> Material:
    """From black at 0 to white at 1, in even steps to the eye."""
    return Material("#" + f"{round(255 * level):02x}" * 3)


BLACK, DARK, DIM, MID, LIGHT, PALE, WHITE = map(grey, (0.01, 0.2, 0.38, 0.54, 0.7, 0.84, 0.98))
PAINT = Material(roughness=1, name="paint")
SHINING = Material(roughness=1, emissive="#a0a0a0", name="shining")
# How far a mark stands off the surface that it is drawn on, and the width of a line that is sure to show. Metres.
LIFT, LINE = 0.008, 0.06


def patch(mesh: Mesh, centre: Point, size: Point, tone: Material) -> None:
    """A level rectangle."""
    (x, y, z), w, d = centre, size[0] / 2, size[1] / 2
    mesh.polygon([(x - w, y, z - d), (x - w, y, z + d), (x + w, y, z + d), (x + w, y, z - d)], tone)


def disc(mesh: Mesh, centre: Point, radius: float, tone: Material, sides: int = 8) -> None:
    """A level disc, whose corners meet those of a lathe with as many sides."""
    x, y, z = centre
    angles = (math.tau * (i + 0.5) / sides for i in range(sides))
    mesh.polygon([(x + radius * math.cos(a), y, z - radius * math.sin(a)) for a in angles], tone)


def dial(mesh: Mesh, centre: Point, radius: float, tone: Material, sides: int = 8) -> None:
    """An upright disc that faces -Z."""
    with mesh.at(centre, pitch=-90):
        disc(mesh, (0, 0, 0), radius, tone, sides)


def block(mesh: Mesh, foot: Point, size: Point, side: Material, top: Material, edge: Material = BLACK) -> None:
    """A box that stands on `foot`, with a line round its top to part it from the floor."""
    (x, y, z), (width, height, depth) = foot, size
    mesh.box((x, y + height / 2, z), size, side, omit="-y +y")
    patch(mesh, (x, y + height, z), (width, depth), edge)
    patch(mesh, (x, y + height + LIFT, z), (width - 2 * LINE, depth - 2 * LINE), top)


def lump(mesh: Mesh, foot: Point, size: Point, side: Material, top: Material | None = None) -> None:
    """A plain box that stands on `foot`."""
    (x, y, z), (width, height, depth) = foot, size
    mesh.box((x, y + height / 2, z), size, side, omit="-y +y")
    patch(mesh, (x, y + height, z), (width, depth), top or side)


def drum(mesh: Mesh, foot: Point, radius: float, height: float, side: Material, top: Material, sides: int = 8) -> None:
    """An upright cylinder that stands on `foot`."""
    mesh.lathe([(radius, 0), (radius, height)], side, foot, sides)
    disc(mesh, (foot[0], foot[1] + height, foot[2]), radius, top, sides)


def around(count: int, radius: float, y: float) -> list[Point]:
    """Points evenly spaced on a level circle."""
    angles = (math.tau * i / count for i in range(count))
    return [(radius * math.sin(a), y, radius * math.cos(a)) for a in angles]
