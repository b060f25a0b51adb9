"""The rented room. Everything in it is placed with y = 0 on its floor."""

from ..layout import FLAT_FLOOR
from ..stage import Stage
from . import bedroom, desk, parlour, shell, window
from .shell import BACK, CEILING, FRONT, SIDE


def build(stage: Stage) -> None:
    # The box takes in the window's recess, so that lamplight fills the sill and what lies on it.
    stage.tables.add("room", id="flat", min=(-SIDE, FLAT_FLOOR, 0.02), max=(SIDE, FLAT_FLOOR + CEILING, BACK))
    # Each piece: the part that it joins, where it stands (x, z), and the way that it faces.
    pieces = (
        (shell.walls, "walls", 0, 0, 0),
        (shell.floor, "floor", 0, 0, 0),
        (window.window, "window", 0, 0, 0),
        (window.radiator, "window", 0, FRONT + 0.08, 180),
        (desk.desk, "desk", 1.725, 1.05, 90),
        (desk.chair, "desk", 1.39, 1.05, 270),
        (desk.pinboard, "desk", SIDE, 1.15, 90),
        (parlour.armchair, "parlour", -1.7, 1.36, 282),
        (parlour.standard_lamp, "parlour", -2.0, 0.72, 0),
        (parlour.bookcase, "parlour", -SIDE, 2.22, 270),
        (parlour.harbour_picture, "parlour", -SIDE, 1.45, 270),
        (bedroom.bed, "bed", -1.77, 3.62, 0),
        (bedroom.night_table, "bed", -0.98, BACK - 0.22, 0),
        (bedroom.suitcase, "bed", -1.74, 3.2, 258),
        (parlour.hill_picture, "bed", -SIDE, 3.6, 270),
        (bedroom.washstand, "washstand", SIDE, 2.45, 90),
        (bedroom.wardrobe, "washstand", SIDE, 3.85, 90),
        (shell.door, "entrance", 0.75, BACK, 0),
        (bedroom.coat_hooks, "entrance", -0.25, BACK, 0),
    )
    for piece, part, x, z, facing in pieces:
        mesh = stage.part(part)
        with mesh.at((x, FLAT_FLOOR, z), facing):
            piece(stage, mesh)
