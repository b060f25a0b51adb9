"""The room itself: walls, floor, ceiling, their trim, and the door."""

from modelling import Material, Mesh

from ..layout import WINDOW_EDGE, WINDOW_HEAD, WINDOW_SILL
from ..stage import Stage
from . import finishes, joinery
from .finishes import BLACK, BRASS, DARK_WOOD, GLOSS, PLASTER, PRINT, WAINSCOT, WALLPAPER, WALNUT

SIDE = 2.3
FRONT = 0.3
BACK = 4.6
CEILING = 2.8
WALL = 0.3
DADO = 0.86
PICTURE_RAIL = 2.36
CELL = 0.45

# Each trim: its height, and its section as (out from the wall, up) pairs.
SKIRTING = (0.0, [(0, 0), (0.022, 0), (0.022, 0.13), (0.008, 0.17), (0, 0.17)])
DADO_RAIL = (DADO - 0.03, [(0, 0), (0.014, 0.005), (0.028, 0.035), (0.028, 0.05), (0, 0.06)])
HANGING_RAIL = (PICTURE_RAIL - 0.02, [(0, 0), (0.024, 0.025), (0.024, 0.045), (0, 0.045)])
COVE = (CEILING - 0.14, [(0, 0), (0.02, 0), (0.035, 0.06), (0.08, 0.105), (0.13, 0.115), (0.13, 0.14)])


def walls(stage: Stage, mesh: Mesh) -> None:
    middle, half = (FRONT + BACK) / 2, (BACK - FRONT) / 2
    for x, z, facing, reach in ((-SIDE, middle, 270, half), (SIDE, middle, 90, half), (0, BACK, 0, SIDE)):
        with mesh.at((x, 0, z), facing):
            _papered(mesh, -reach, reach)
            _trim(mesh, COVE, -reach, reach)
            stage.solid(mesh, (-reach - WALL, 0, 0), (reach + WALL, CEILING, WALL), "collision-walls")
    with mesh.at((0, 0, FRONT), facing=180):
        _trim(mesh, COVE, -SIDE, SIDE)
        _trim(mesh, SKIRTING, -WINDOW_EDGE, WINDOW_EDGE)
        for left, right in ((-SIDE, -WINDOW_EDGE), (WINDOW_EDGE, SIDE)):
            _papered(mesh, left, right)
            stage.solid(mesh, (left, 0, 0), (right, CEILING, WALL), "collision-walls")
        for bottom, top, material in ((0, WINDOW_SILL - 0.02, WAINSCOT), (WINDOW_HEAD, CEILING, PLASTER)):
            _band(mesh, -WINDOW_EDGE, WINDOW_EDGE, bottom, top, material)
            stage.solid(mesh, (-WINDOW_EDGE, bottom, 0), (WINDOW_EDGE, top, WALL), "collision-walls")
    mesh.span((-SIDE, CEILING, FRONT), (SIDE, CEILING + WALL, BACK), PLASTER, omit="-x +x +y -z +z", cell=0.6)
    stage.solid(mesh, (-SIDE - WALL, CEILING, 0), (SIDE + WALL, CEILING + WALL, BACK + WALL), "collision-walls")
    with mesh.at((0, CEILING, middle)):
        mesh.lathe([(0, -0.05), (0.08, -0.045), (0.2, -0.015), (0.25, -0.03), (0.29, 0)], PLASTER, sides=12)
        mesh.cylinder((0, -0.3, 0), (0, 0, 0), 0.012, BRASS, sides=5, caps=False)
        mesh.lathe([(0.045, -0.34), (0, -0.28)], BRASS, sides=12)
        mesh.lathe([(0, -0.53), (0.1, -0.51), (0.17, -0.44), (0.15, -0.38), (0.04, -0.34)], finishes.CHINA, sides=12)


def _band(mesh: Mesh, left: float, right: float, bottom: float, top: float, material: Material) -> None:
    mesh.quad([(right, bottom, 0), (left, bottom, 0), (left, top, 0), (right, top, 0)], material, CELL)


def _papered(mesh: Mesh, left: float, right: float) -> None:
    for band in ((0, DADO, WAINSCOT), (DADO, PICTURE_RAIL, WALLPAPER), (PICTURE_RAIL, CEILING, PLASTER)):
        _band(mesh, left, right, *band)
    for trim in (SKIRTING, DADO_RAIL, HANGING_RAIL):
        _trim(mesh, trim, left, right)


def _trim(mesh: Mesh, trim: tuple[float, list], left: float, right: float) -> None:
    height, section = trim
    # The ends lie in dark corners; joints just inside them keep the occlusion from spreading along the run.
    rings = [[(x, height + up, -out) for out, up in section] for x in (left, left + 0.3, right - 0.3, right)]
    mesh.loft(rings, GLOSS, closed=False, smooth=False)


def floor(stage: Stage, mesh: Mesh) -> None:
    mesh.span((-SIDE, -WALL, FRONT), (SIDE, 0, BACK), finishes.BOARDS, omit="-x +x -y -z +z", cell=0.36)
    stage.solid(mesh, (-SIDE - WALL, -WALL, 0), (SIDE + WALL, 0, BACK + WALL), "collision-floor")
    with mesh.at((0, 0.006, 2.1), facing=3, pitch=90):
        mesh.picture((0, 0, 0), (1.9, 2.4), PRINT, finishes.rug())
        for end in (-1, 1):
            for tassel in range(24):
                mesh.picture((-0.92 + tassel * 0.08, end * 1.235, 0), (0.035, 0.07), finishes.LINEN)


def door(stage: Stage, mesh: Mesh) -> None:
    mesh.span((-0.43, 0, -0.035), (0.43, 2.04, 0), WALNUT, omit="+z -y", cell=0.7)
    for side in (-1, 1):
        mesh.span((side * 0.43, 0, -0.055), (side * 0.54, 2.04, 0), GLOSS, bevel=0.012, omit="+z")
        for y, height in ((0.52, 0.62), (1.48, 0.86)):
            joinery.panel(mesh, (side * 0.185, y, -0.035), (0.26, height), WALNUT, DARK_WOOD)
    mesh.span((-0.57, 2.04, -0.07), (0.57, 2.17, 0), GLOSS, bevel=0.015, omit="+z")
    mesh.box((0.37, 0.96, -0.037), (0.055, 0.2, 0.008), BRASS, omit="+z")
    mesh.picture((0.37, 0.905, -0.042), (0.01, 0.03), BLACK)
    joinery.knob(mesh, (0.37, 1.0, -0.04), 0.03)
    mesh.box((0.38, 1.4, -0.05), (0.16, 0.03, 0.03), BRASS, omit="+z")
    with mesh.at((0, 1.58, -0.052), roll=3):
        mesh.picture((0, 0, 0), (0.2, 0.26), PRINT, finishes.notice("NO GUESTS"))
    with mesh.at((0.68, 1.3, 0), pitch=-90):
        mesh.lathe([(0.04, 0), (0.035, 0.02), (0.008, 0.028), (0, 0.05)], DARK_WOOD, sides=8)
    mesh.span((-0.38, 0, -0.55), (0.38, 0.012, -0.1), finishes.TWEED, omit="-y")
    stage.solid(mesh, (-0.54, 0, -0.05), (0.54, 2.17, 0))
