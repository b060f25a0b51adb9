"""The desk by the window, with its chair and lamp, and the notes pinned above it."""

import math

from modelling import Material, Mesh

from ..stage import Stage
from . import finishes, joinery
from .finishes import BAIZE, BLACK, BRASS, DARK_WOOD, PRINT, WALNUT

TOP = 0.76
HALF_WIDTH = 0.65
HALF_DEPTH = 0.475


def desk(stage: Stage, mesh: Mesh) -> None:
    w, d = HALF_WIDTH, HALF_DEPTH
    mesh.span((-w, TOP - 0.04, -d), (w, TOP, d), WALNUT, bevel=0.012)
    mesh.span((-0.42, TOP, -0.36), (0.36, TOP + 0.002, 0.16), BAIZE, omit="-y")
    stage.solid(mesh, (-w, TOP - 0.13, -d), (w, TOP, d))
    mesh.span((-0.27, TOP - 0.14, 0.04 - d), (0.27, TOP - 0.04, d - 0.03), WALNUT, omit="+y -x +x")
    joinery.drawer(mesh, (0, TOP - 0.09, 0.04 - d), (0.48, 0.08))
    for side in (-1, 1):
        x = side * 0.445
        mesh.span((x - 0.175, 0.08, 0.03 - d), (x + 0.175, TOP - 0.04, d - 0.03), WALNUT, omit="+y -y +z", cell=0.45)
        mesh.span((x - 0.19, 0, 0.015 - d), (x + 0.19, 0.08, d - 0.015), DARK_WOOD, omit="-y")
        stage.solid(mesh, (x - 0.175, 0, 0.03 - d), (x + 0.175, TOP - 0.13, d))
        for y, height in ((0.23, 0.25), (0.46, 0.17), (0.635, 0.14)):
            joinery.drawer(mesh, (x, y, 0.03 - d), (0.3, height))
        with mesh.at((side * 0.62, 0.4, 0), facing=-90 * side):
            joinery.panel(mesh, (0, 0, 0), (0.72, 0.5), WALNUT, DARK_WOOD)
    with mesh.at((0.4, TOP, 0.33), facing=12):
        _lamp(stage, mesh)
    with mesh.at((-0.33, TOP, 0.37)):
        _stationery(stage, mesh)


def _lamp(stage: Stage, mesh: Mesh) -> None:
    """Brass, with a trough of green glass."""
    mesh.lathe([(0.085, 0), (0.08, 0.014), (0.025, 0.035), (0.011, 0.07)], BRASS, sides=10)
    mesh.tube([(0, 0.05, 0), (0, 0.28, 0.02), (0, 0.37, -0.01), (0, 0.39, -0.07)], 0.009, BRASS, sides=5)
    trough = [(-0.11 - 0.075 * math.cos(math.pi * i / 5), 0.335 + 0.07 * math.sin(math.pi * i / 5)) for i in range(6)]
    shade = stage.beside(mesh, "desk-lamp")
    shade.extrude(trough, -0.125, 0.125, Material("#2f7050", 0.3, emissive="#3f9f62", strength=0.8), "x", smooth=True)
    shade.span(
        (-0.11, 0.33, -0.17), (0.11, 0.335, -0.05), Material("#eeeadc", emissive="#ffe0a8", strength=2), omit="+y"
    )
    mesh.cylinder((0.07, 0.24, -0.04), (0.07, 0.335, -0.04), 0.003, BRASS, sides=3)
    stage.solid(mesh, (-0.06, 0, -0.06), (0.06, 0.32, 0.06))
    stage.solid(mesh, (-0.125, 0.335, -0.185), (0.125, 0.405, 0.02))
    stage.tables.add(
        "light",
        id="desk-lamp",
        at=mesh.world((0, 0.32, -0.12)),
        aim=mesh.world((-0.22, 0, -0.36)),
        colour="#ffd9a0",
        candela=24,
        range=1.8,
        cone=(40, 62),
        when="dark",
        part="desk-lamp",
    )


def _stationery(stage: Stage, mesh: Mesh) -> None:
    """A rack of letters, a bottle of ink and a pot of pencils."""
    mesh.span((-0.2, 0, -0.05), (0.08, 0.012, 0.07), DARK_WOOD, omit="-y")
    for z, height in ((-0.05, 0.06), (0.06, 0.14)):
        mesh.span((-0.2, 0, z), (0.08, height, z + 0.01), DARK_WOOD, omit="-y")
    for i, paper in enumerate(("#e9dfc4", "#c9a878", "#b5c8d4")):
        with mesh.at((-0.08 + i * 0.02, 0.07, -0.02 + i * 0.025), pitch=8, roll=5 - i * 6):
            mesh.box((0, 0, 0), (0.19, 0.11 + i * 0.015, 0.003), Material(paper), omit="-y")
    mesh.lathe(
        [(0.028, 0), (0.03, 0.035), (0.012, 0.048), (0.015, 0.065), (0, 0.065)], BLACK, (0.16, 0, -0.02), sides=8
    )
    with mesh.at((0.26, 0, 0.02)):
        mesh.lathe([(0.032, 0), (0.036, 0.09), (0.031, 0.09), (0, 0.02)], finishes.DELFT, sides=8)
        for x, z, paint in ((0.03, 0, "#d0a03c"), (-0.025, 0.02, "#a8452f"), (-0.005, -0.03, "#d0a03c")):
            mesh.cylinder((0, 0.02, 0), (x * 1.5, 0.17, z * 1.5), 0.004, Material(paint), sides=4)
    stage.solid(mesh, (-0.2, 0, -0.05), (0.3, 0.1, 0.07))


def chair(stage: Stage, mesh: Mesh) -> None:
    """Bentwood, pushed in under the desk."""
    mesh.lathe([(0, 0.42), (0.19, 0.42), (0.2, 0.445), (0.18, 0.46)], DARK_WOOD, sides=12)
    mesh.lathe([(0.18, 0.46), (0.12, 0.475), (0, 0.48)], finishes.LEATHER, sides=12)
    for side in (-1, 1):
        mesh.cylinder((side * 0.17, 0, -0.16), (side * 0.13, 0.43, -0.12), 0.012, DARK_WOOD, 5, 0.017, caps=False)
    outer = [(0.18, 0.0, 0.22), (0.15, 0.44, 0.14), (0.18, 0.72, 0.2), (0.155, 0.84, 0.23), (0.07, 0.9, 0.25)]
    inner = [(0.05, 0.45, 0.17), (0.09, 0.7, 0.21), (0.05, 0.79, 0.23)]
    for half, radius in ((outer, 0.015), (inner, 0.011)):
        mesh.tube([*half, *((-x, y, z) for x, y, z in half[::-1])], radius, DARK_WOOD, sides=5, caps=False)
    stage.solid(mesh, (-0.19, 0, -0.19), (0.19, 0.47, 0.2))
    stage.solid(mesh, (-0.18, 0.47, 0.18), (0.18, 0.9, 0.25))


def pinboard(stage: Stage, mesh: Mesh) -> None:
    joinery.moulding(mesh, (0, 1.62, 0), (1.04, 0.74), [(0, 0), (0, 0.028), (0.03, 0.028), (0.035, 0.012)], DARK_WOOD)
    mesh.picture((0, 1.62, -0.012), (0.98, 0.68), finishes.TWEED)
    snapshot = finishes.snapshot()
    papers = (
        (0.2, 1.68, (0.48, 0.39), 2, finishes.town_map()),
        (-0.17, 1.77, (0.17, 0.22), -5, finishes.notice("MISSING")),
        (-0.37, 1.74, (0.11, 0.135), 7, snapshot),
        (-0.3, 1.46, (0.17, 0.22), 4, finishes.notice("RENT DUE")),
        (0.05, 1.385, (0.11, 0.135), -8, snapshot),
    )
    red, pins = Material("#b03a2a"), []
    for x, y, size, tilt, uvs in papers:
        with mesh.at((x, y, -0.015), roll=tilt):
            mesh.picture((0, 0, 0), size, PRINT, uvs)
        pins.append((x, y + size[1] / 2 - 0.015, -0.022))
        mesh.sphere(pins[-1], 0.009, red, sides=4)
    mesh.tube([pins[2], (0.17, 1.69, -0.02), pins[4]], 0.002, red, sides=3, caps=False)
    mesh.picture((-0.76, 1.66, -0.005), (0.26, 0.36), PRINT, finishes.calendar())
    stage.solid(mesh, (-0.52, 1.25, -0.028), (0.52, 1.99, 0))
