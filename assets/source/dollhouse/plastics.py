"""The colours that everything is moulded in, and the casting of a piece of furniture as a mesh of its own."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import furniture
from mathutils import Vector
from modelling import Material, Mesh, Point, bake_occlusion

WHITE, CREAM, PINK, ROSE, RED = "#f6f0e6", "#eedcb4", "#f0a8b8", "#d0688c", "#c83438"
MINT, TEAL, SKY, BLUE, NAVY = "#a4dcc0", "#48a09c", "#a8ccec", "#5c80c4", "#303864"
LILAC, PLUM, LEMON, GOLD, PEACH = "#c4a8dc", "#7c4c84", "#f4e08c", "#e0a840", "#f4bc94"
TAN, BROWN, GREY, BLACK, GREEN = "#c8946c", "#84543c", "#a8a8b8", "#241c2c", "#5ca060"

LAMP = Material(PEACH, emissive="#ffc880")
EMBER = Material(RED, emissive="#f04830")
MOONLIT = Material(NAVY, emissive="#7890d0")

# What the wood and iron of the shared furniture become.
REMOULDED = {furniture.WALNUT: WHITE, furniture.OAK: TAN, furniture.IRON.colour: NAVY}
REMOULDED |= dict(zip(furniture.SPINES[:4], (ROSE, BLUE, GOLD, TEAL)))
# Toy furniture is stouter than the real thing.
CHUNKY = (1.35, 1.15, 1.35)


@cache
def cast(draw: Callable[..., None], *details: object, scale: float | tuple[float, float, float] = 1) -> Mesh:
    """What `draw` makes, with its own occlusion baked. The same arguments give the same mesh."""
    mesh = Mesh(draw.__name__.replace("_", "-"))
    with mesh.at(scale=scale):
        draw(mesh, *details)
    for face in mesh.faces:
        face.material = replace(face.material, colour=REMOULDED.get(face.material.colour, face.material.colour))
    bake_occlusion([mesh], reach=0.3, rays=8, darkest=0.55)
    return mesh


def chunky(draw: Callable[..., None], *details: object) -> Mesh:
    """A piece of the shared furniture, as a toy."""
    return cast(draw, *details, scale=CHUNKY)


def bounds(mesh: Mesh) -> tuple[Vector, Vector]:
    """Its least and greatest corners."""
    axes = list(zip(*mesh.points))
    return Vector([min(axis) for axis in axes]), Vector([max(axis) for axis in axes])


def block(m: Mesh, centre: Point, size: Point, colour: str, bevel: float = 0) -> None:
    """A box that stands on `centre`."""
    m.box((centre[0], centre[1] + size[1] / 2, centre[2]), size, Material(colour), bevel)


def patch(m: Mesh, centre: Point, size: Point, colour: str, roll: float = 0) -> None:
    """A printed rectangle that faces -Z."""
    with m.at(centre, roll=roll):
        m.picture((0, 0, 0), size, Material(colour))


def dot(m: Mesh, centre: Point, radius: float, colour: str, sides: int = 8) -> None:
    """A printed round that faces -Z."""
    furniture.disc(m, centre, radius, Material(colour), sides)


def figure(m: Mesh, centre: Point, half: list[tuple[float, float]], colour: str, scale: float = 1) -> None:
    """A printed shape that faces -Z, from its +X half, listed from the top down."""
    outline = [*half, *((-x, y) for x, y in half[::-1] if x)]
    with m.at(centre, scale=scale):
        m.polygon([(x, y, 0) for x, y in outline], Material(colour))


def heart(m: Mesh, centre: Point, radius: float, colour: str) -> None:
    figure(m, centre, [(0, 0.45), (0.4, 0.9), (0.85, 0.75), (1, 0.2), (0, -1)], colour, radius)
