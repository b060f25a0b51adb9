"""Shapes and paints that the things share."""

import math
from collections.abc import Sequence

from people.model import Model, Point, vec

GOLD, RED, WHITE, BLACK, TIN = "#e8b434", "#d42c34", "#f8f2e4", "#16121a", "#b8c0c8"


def circle(x: float, z: float, radii: Sequence[float]) -> list[Point]:
    """An outline with a corner for each radius, clockwise from the top as seen from behind."""
    angles = (math.tau * i / len(radii) for i in range(len(radii)))
    return [(x + r * math.sin(a), z + r * math.cos(a)) for r, a in zip(radii, angles)]


def slab(
    model: Model, outline: Sequence[Point], thickness: float, face: str, edge: str | None = None, y: float = 0
) -> None:
    """An upright plate. Its outline is (x, z), running as `circle`'s does."""
    back, front = ([vec(x, y + side * thickness / 2, z) for x, z in outline] for side in (-1, 1))
    model.loft([back, front], edge or face)
    model.polygon(back[::-1], face)
    model.polygon(front, face)


def hoop(model: Model, x: float, z: float, radius: float, wire: float, colour: str, sides: int = 8) -> None:
    """An upright ring."""
    section = ((radius + wire, 0), (radius - wire / 2, wire), (radius - wire / 2, -wire), (radius + wire, 0))
    model.loft([[vec(u, y, v) for u, v in circle(x, z, [r] * sides)] for r, y in section], colour)


def grounded(model: Model) -> Model:
    """Moved up or down until it rests on the floor."""
    lowest = min(point.z for point in model.points)
    for point in model.points:
        point.z -= lowest
    return model
