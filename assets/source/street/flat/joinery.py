"""Small parts that several pieces of furniture share. Their fronts face -Z."""

import math
from collections.abc import Sequence

from modelling import Material, Mesh, Point

from .finishes import BRASS, DARK_WOOD, PRINT, WALNUT


def moulding(mesh: Mesh, centre: Point, size: Point, profile: Sequence[Point], material: Material) -> None:
    """A mitred rectangle. The profile is (inwards, forwards) pairs, from the outer edge to the inner."""
    (x, y, z), w, h = centre, size[0] / 2, size[1] / 2
    corners = ((1, -1), (-1, -1), (-1, 1), (1, 1))
    rings = [[(x + u * (w - inset), y + v * (h - inset), z - rise) for u, v in corners] for inset, rise in profile]
    mesh.loft(rings, material, caps=False, smooth=False)


def panel(mesh: Mesh, centre: Point, size: Point, material: Material, bead: Material | None = None) -> None:
    """A raised field, standing on a flat face."""
    x, y, z = centre
    edge = min(0.028, min(size) / 6)
    moulding(mesh, centre, size, [(0, 0), (edge, 0.014)], bead or material)
    mesh.picture((x, y, z - 0.014), (size[0] - 2 * edge, size[1] - 2 * edge), material)


def knob(mesh: Mesh, root: Point, radius: float = 0.015) -> None:
    with mesh.at(root, pitch=-90, scale=radius):
        mesh.lathe([(0.4, 0), (0.45, 0.9), (1, 1.4), (0, 2.1)], BRASS, sides=6)


def drawer(mesh: Mesh, centre: Point, size: Point) -> None:
    panel(mesh, centre, size, WALNUT, DARK_WOOD)
    knob(mesh, (centre[0], centre[1], centre[2] - 0.014))


def turned_leg(mesh: Mesh, x: float, z: float, height: float, radius: float = 0.026) -> None:
    profile = [(0.55, 0), (1, 0.68), (0.6, 0.74), (1.1, 0.8), (1, 1)]
    mesh.lathe([(r * radius, t * height) for r, t in profile], DARK_WOOD, (x, 0, z), sides=6)


def framed(mesh: Mesh, centre: Point, size: Point, uvs: Sequence[Point], frame: Material = DARK_WOOD) -> None:
    x, y, z = centre
    moulding(
        mesh, centre, (size[0] + 0.09, size[1] + 0.09), [(0, 0), (0.004, 0.035), (0.02, 0.035), (0.045, 0.012)], frame
    )
    mesh.picture((x, y, z - 0.012), size, PRINT, uvs)


def disc(mesh: Mesh, centre: Point, radius: float, uvs: Sequence[Point], sides: int = 12) -> None:
    """The round middle of a print."""
    (x, y, z), ((left, bottom), _, (right, top), _) = centre, uvs
    ring = [(math.cos(math.tau * (i + 0.5) / sides), math.sin(math.tau * (i + 0.5) / sides)) for i in range(sides)]
    mapped = [(left + (right - left) * (c + 1) / 2, bottom + (top - bottom) * (s + 1) / 2) for c, s in ring]
    mesh.polygon([(x - radius * c, y + radius * s, z) for c, s in ring], PRINT, mapped)
