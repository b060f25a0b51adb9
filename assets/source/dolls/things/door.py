"""A panelled door in six pieces, which fit together along their jagged edges."""

import random

from people.model import Model, Point, placed

from .shapes import slab

# Of one piece, in metres.
WIDTH, HEIGHT, THICKNESS = 1.3 / 2, 2.5 / 3, 0.08
PAINT, MOULDING, PANEL, RAW = "#ece2d0", "#b8ac98", "#e0d4c0", "#c89858"


def _edge(start: tuple[int, int], end: tuple[int, int]) -> list[Point]:
    """From one corner of the grid up to the next, the same for the pieces on both sides of it."""
    (column, row), (last_column, last_row) = low, high = sorted((start, end))
    upright = column == last_column
    outside = column in (0, 2) if upright else row in (0, 3)
    rng, count = random.Random(str((low, high))), 1 if outside else 7
    points: list[Point] = []
    for i in range(count + 1):
        # The grain runs up the door, so a break across it has the longer teeth. They shorten towards the corners.
        share = i / count
        tooth = (-1) ** i * rng.uniform(0.4, 1) * min(1, 3 * min(share, 1 - share))
        x, z = (column + share * (last_column - column)) * WIDTH, (row + share * (last_row - row)) * HEIGHT
        points.append((x + 0.06 * tooth, z) if upright else (x, z + 0.14 * tooth))
    return (points if start == low else points[::-1])[:-1]


def splinter(column: int, row: int) -> Model:
    """About the middle of its cell."""
    corners = [(column, row), (column, row + 1), (column + 1, row + 1), (column + 1, row)]
    outline = [point for start, end in zip(corners, corners[1:] + corners[:1]) for point in _edge(start, end)]
    model = Model()
    with model.on(transform=placed((-(column + 0.5) * WIDTH, 0, -(row + 0.5) * HEIGHT))):
        slab(model, outline, THICKNESS - 0.012, PAINT, RAW)
    for x, z, thickness, colour in ((0.22, 0.27, THICKNESS - 0.006, MOULDING), (0.18, 0.23, THICKNESS, PANEL)):
        slab(model, [(-x, z), (x, z), (x, -z), (-x, -z)], thickness, colour)
    return model
