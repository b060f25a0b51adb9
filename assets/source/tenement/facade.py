"""The outside: brickwork, windows, the entrance, the cornice, drainpipes and the fire escape."""

import random
from itertools import pairwise

import furniture as kit
from modelling import Material, Mesh, textures

from . import plan, shell
from .plan import BACK, CAFE, FLATS, FLOORS, FRONT, HALF_WIDTH, INSIDE, PAVEMENT, PIER, ROOF, SHOP, Bay, Rect
from .stage import Stage, glowing

BRICK = Material(texture=textures.brick("tenement-brick", "#a8563e", "#b8907a"))
STONE = Material("#d4c4a4")
ASHLAR = Material(texture=textures.courses("tenement-ashlar", "#c8b898", "#8f8068", (0.8, 0.36), variation=0.04))
COPPER = Material("#5f8f80")
IRON = Material("#34383c", roughness=0.6)
SASH = shell.PAINTWORK

CORNICE_TOP, CORNICE_OUT = 13.75, 0.5
SILL_OUT = 0.16
# Which flats keep a window box, where along the sill, and what grows in it.
WINDOW_BOXES = {"2c": (2.2, "#f0d040"), "2d": (1.2, "#d8362c"), "3c": (3.4, "#f4f1e6"), "3d": (1.1, "#e0607c")}


def build(stage: Stage) -> None:
    _walls(stage)
    for bay in FLATS.values():
        _flat_window(stage, bay)
    _stair_bay(stage)
    _entrance(stage)
    _cornice(stage)
    _drainpipes(stage.part("ironwork"))
    _fire_escape(stage)


def _walls(stage: Stage) -> None:
    windows = [*(bay.window for bay in (*FLATS.values(), SHOP, CAFE)), *plan.STAIR_WINDOWS]
    holes = [*windows, SHOP.doorway, CAFE.doorway, plan.STREET_DOOR]
    m, well = stage.part("brickwork"), plan.STAIRWELL
    shell.sheet(m, "+z", FRONT, (-well, 0, well, ROOF), ASHLAR, holes, 1.2)
    for left, right in ((-HALF_WIDTH, -well), (well, HALF_WIDTH)):
        shell.sheet(m, "+z", FRONT, (left, 0, right, ROOF), BRICK, holes, 1.3)
    for left, right in pairwise((-HALF_WIDTH, -well, well, HALF_WIDTH)):
        for bottom, top in pairwise((0, FLOORS[1], ROOF) if left != -well else (0, ROOF)):
            inside = [h for h in holes if left < h[0] < right and bottom < h[1] < top]
            shell.solid_wall(stage.collision, INSIDE, FRONT, (left, bottom, right, top), inside)
    for hole in holes:
        shell.reveal(m, hole, INSIDE, FRONT, STONE)
    for left, bottom, right, top in windows:
        stage.glass.span((left, bottom, INSIDE), (right, top, INSIDE + 0.06))
    for normal, x in (("-x", -HALF_WIDTH), ("+x", HALF_WIDTH)):
        shell.sheet(m, normal, x, (BACK, 0, FRONT, ROOF), BRICK, cell=4)
    shell.sheet(m, "-z", BACK, (-HALF_WIDTH, 0, HALF_WIDTH, ROOF), BRICK)
    shell.sheet(m, "+y", ROOF, (-HALF_WIDTH, BACK, HALF_WIDTH, FRONT), Material("#5a5654"), cell=6)
    for floor in FLOORS[2:]:
        for side in (-1, 1):
            _ledge(m, side * well, side * HALF_WIDTH, floor + 0.2, floor + 0.33, 0.05)


def _ledge(m: Mesh, x0: float, x1: float, bottom: float, top: float, out: float, bevel: float = 0) -> None:
    m.span((x0, bottom, FRONT), (x1, top, FRONT + out), STONE, bevel, "-z")


def _bar(m: Mesh, left: float, bottom: float, right: float, top: float) -> None:
    ends = "-x +x" if right - left > top - bottom else "-y +y"
    # Uprights stand a little proud, so that no two faces share a plane where bars cross.
    m.span((left, bottom, FRONT - 0.14), (right, top, FRONT - (0.09 if "x" in ends else 0.08)), SASH, omit=f"{ends} -z")


def _casing(stage: Stage, m: Mesh, hole: Rect) -> None:
    """A window's sill and outer frame."""
    left, bottom, right, top = hole
    _ledge(m, left - 0.12, right + 0.12, bottom - 0.12, bottom + 0.002, SILL_OUT, 0.02)
    stage.collision.span((left, bottom - 0.12, FRONT), (right, bottom, FRONT + SILL_OUT))
    for x in (left, right - 0.06):
        _bar(m, x, bottom, x + 0.06, top)
    for y in (bottom, top - 0.05):
        _bar(m, left, y, right, y + 0.05)


def _keystone(m: Mesh, x: float, y: float, height: float) -> None:
    m.extrude(
        [(x - 0.11, y), (x + 0.11, y), (x + 0.18, y + height), (x - 0.18, y + height)], FRONT, FRONT + 0.13, STONE
    )


def _flat_window(stage: Stage, bay: Bay) -> None:
    """One wide pane between two narrow sashes, under a stone lintel."""
    m = stage.part("windows")
    left, bottom, right, top = bay.window
    _casing(stage, m, bay.window)
    for edge, mullion in ((left, left + 0.4), (right, right - 0.4)):
        _bar(m, mullion - 0.02, bottom, mullion + 0.02, top)
        _bar(m, min(edge, mullion), top - 0.62, max(edge, mullion), top - 0.58)
    _ledge(m, left - 0.16, right + 0.16, top, top + 0.24, 0.06)
    _keystone(m, (left + right) / 2, top - 0.01, 0.34)
    if bay.id in WINDOW_BOXES:
        u, colour = WINDOW_BOXES[bay.id]
        with m.at((bay.x(u), bottom - 0.26, FRONT + SILL_OUT + 0.1)):
            _window_box(m, colour)
    # The fire escape stands before the sills of the upper floors on the left.
    if bay.side > 0 or bay.floor == FLOORS[1]:
        stage.perch((bay.x(1.2 if bay.id[1] == "c" else 2.4), bottom, FRONT + 0.07), 150 if bay.id[1] in "ac" else 215)


def _window_box(m: Mesh, colour: str) -> None:
    chance = random.Random(colour)
    m.box((0, 0.08, 0), (1.2, 0.2, 0.2), Material("#3c6b48"))
    for i in range(6):
        x = -0.5 + i * 0.2
        m.lathe([(0.1, 0.16), (0.15, 0.24), (0, 0.33)], kit.LEAF, (x, 0, 0), 4)
        m.sphere(
            (x + chance.uniform(-0.05, 0.05), chance.uniform(0.27, 0.36), 0.07),
            (0.08, 0.055, 0.07),
            Material(colour),
            5,
        )


def _stair_bay(stage: Stage) -> None:
    m = stage.part("windows")
    for hole in plan.STAIR_WINDOWS:
        left, bottom, right, top = hole
        _casing(stage, m, hole)
        _ledge(m, left - 0.16, right + 0.16, top, top + 0.2, 0.08)
        _keystone(m, 0, top - 0.01, 0.32)
        for x in (left + 0.36, right - 0.36):
            _bar(m, x - 0.02, bottom, x + 0.02, top)
    for y in (11.0, 11.95):
        _bar(m, left, y, right, y + 0.05)
    for x, y in ((-0.7, 5.7), (0.6, 8.8)):
        stage.perch((x, y, FRONT + 0.07))
    for side in (-1, 1):
        _ledge(m, side * 1.62, side * 1.98, PAVEMENT, ROOF, 0.1)
        _ledge(m, side * 1.56, side * 2.04, 12.55, 12.75, 0.17, 0.03)
        for i in range(15):
            y = 4.25 + i * 0.58
            _ledge(m, side * HALF_WIDTH, side * (HALF_WIDTH - 0.28 - 0.16 * (i % 2)), y, y + 0.42, 0.04)


def _entrance(stage: Stage) -> None:
    """The stoop, with a lantern on each cheek, and the door under its hood."""
    m, floor = stage.part("ground-floor"), FLOORS[0]
    for top, out in ((floor, 0.55), ((floor + PAVEMENT) / 2, 0.88)):
        m.span((-1.1, 0.1, FRONT), (1.1, top, FRONT + out), STONE, 0.015, "-y -z")
        stage.collision.span((-1.1, 0, FRONT), (1.1, top, FRONT + out))
    lanterns = stage.part("stoop-lanterns")
    stage.markers.add("glow", part=lanterns.name, when="dark")
    for side in (-1, 1):
        x, z = side * 1.28, FRONT + 0.7
        m.span((x - 0.18, 0.1, FRONT), (x + 0.18, 0.8, FRONT + 0.86), ASHLAR, omit="-y -z +y")
        m.span((x - 0.22, 0.8, FRONT), (x + 0.22, 0.9, FRONT + 0.9), STONE, 0.025, "-z")
        stage.collision.span((x - 0.18, 0, FRONT), (x + 0.18, 0.9, FRONT + 0.86))
        m.lathe([(0.12, 0.9), (0.04, 1.05), (0.03, 1.7), (0.09, 1.78)], IRON, (x, 0, z), 6)
        lanterns.sphere((x, 1.92, z), 0.17, glowing(kit.CREAM, strength=2.5))
        _ledge(m, side * 0.6, side * 0.85, floor, 2.35, 0.1, 0.02)
    _ledge(m, -0.95, 0.95, 2.35, 2.62, 0.14)
    m.extrude([(-1.1, 2.62), (1.1, 2.62), (1.1, 2.7), (0, 2.98), (-1.1, 2.7)], FRONT, FRONT + 0.24, STONE)
    with m.at((0, 2.47, FRONT + 0.146), 180):
        m.text("No. 48", (0, 0, 0), 0.17, IRON)
    shell.door(stage, "street", plan.STREET_DOOR, INSIDE + 0.03, -1, -1, "#2f5478", glazed=True)


def _cornice(stage: Stage) -> None:
    """Pressed copper on brackets, with a stone tablet over the stairwell."""
    m, end = stage.part("cornice"), HALF_WIDTH + 0.1
    profile = [(-0.3, 13.0), (0.06, 13.0), (0.06, 13.38), (0.38, 13.44), (0.38, 13.54), (CORNICE_OUT, 13.68)]
    outline = [(FRONT + out, y) for out, y in (*profile, (CORNICE_OUT, CORNICE_TOP), (-0.3, CORNICE_TOP))]
    m.extrude(outline, -end, end, COPPER, "x")
    stage.collision.span((-end, 13.4, INSIDE), (end, CORNICE_TOP, FRONT + CORNICE_OUT))
    stage.collision.span((-HALF_WIDTH, ROOF, INSIDE), (HALF_WIDTH, 13.4, FRONT))
    bracket = [
        (FRONT + out, y)
        for out, y in ((0, 12.95), (0.14, 13.0), (0.18, 13.22), (0.35, 13.3), (0.35, 13.44), (0, 13.44))
    ]
    for i in range(25):
        x = (i - 12) * 0.915
        m.extrude(bracket, x - 0.08, x + 0.08, STONE, "x")
    half = [(2.0, CORNICE_TOP), (2.0, 14.25), (1.5, 14.3), (1.2, 14.8), (0.6, 15.05)]
    tablet = [*half, *((-x, y) for x, y in half[::-1])]
    m.extrude(tablet, FRONT - 0.1, FRONT + 0.25, ASHLAR)
    stage.collision.extrude(tablet, FRONT - 0.1, FRONT + 0.25)
    m.tube([(x, y, FRONT + 0.22) for x, y in tablet[1:-1]], 0.09, COPPER, 4)
    with m.at((0, 14.42, FRONT + 0.256), 180):
        m.text("1911", (0, 0, 0), 0.42, Material("#6a5c48"))
    for i, x in enumerate((-10.4, -9.5, -8.2, -7.6, -4.9, -3.8, -3.1, 2.9, 3.6, 5.0, 6.3, 6.9, 8.4, 9.8, 10.5)):
        stage.perch((x, CORNICE_TOP, FRONT + CORNICE_OUT - 0.08), 140 + i * 37 % 80)


def _drainpipes(m: Mesh) -> None:
    for x in (-2.14, 2.14):
        z = FRONT + 0.1
        m.tube([(x, 12.7, z), (x, 4.3, z), (x * 0.86, 4.0, z + 0.1), (x * 0.86, PAVEMENT, z + 0.1)], 0.055, COPPER, 5)
        m.lathe([(0.06, 12.55), (0.17, 12.75), (0.17, 12.95), (0, 12.95)], COPPER, (x, 0, z), 4)
        for y in (5.4, 7.8, 10.2):
            m.lathe([(0.075, y), (0.075, y + 0.1)], COPPER, (x, 0, z), 5)


def _fire_escape(stage: Stage) -> None:
    """Balconies slung low between the windows, joined by ladders that the player sees against the pier."""
    m, out = stage.part("ironwork"), FRONT + 0.75
    left, right, ladder = -PIER - 3.0, -PIER + 3.2, -PIER + 0.2
    for floor in FLOORS[2:]:
        deck, rail = floor - 0.18, floor + 0.38
        m.span((left, deck - 0.07, out - 0.05), (right, deck, out), IRON)
        for z in (0.1, 0.26, 0.42, 0.58):
            m.span((left, deck - 0.03, FRONT + z), (right, deck, FRONT + z + 0.09), IRON, omit="-x +x -z")
        stage.collision.span((left, deck - 0.07, FRONT), (right, deck, out))
        m.tube([(left, rail, FRONT), (left, rail, out), (right, rail, out), (right, rail, FRONT)], 0.028, IRON, 4)
        for i in range(21):
            x = left + (right - left) * i / 20
            m.cylinder((x, deck, out), (x, rail, out), 0.015 if i % 5 else 0.028, IRON, 3, caps=False)
        m.cylinder((-PIER, deck - 0.7, FRONT), (-PIER, deck - 0.05, out), 0.03, IRON, 4, caps=False)
        for x in (left + 0.6, right - 0.9):
            stage.perch((x, rail + 0.025, out))
    z = FRONT + 0.5
    for x in (ladder - 0.2, ladder + 0.2):
        hook = [(x, 13.2, z), (x, 13.5, z + 0.12), (x, 14.3, z + 0.12), (x, 14.5, z - 0.3), (x, CORNICE_TOP, z - 0.6)]
        m.tube([(x, 4.7, z), *hook], 0.028, IRON, 4)
    for i in range(30):
        y, forward = 4.85 + i * 0.32, 0.12 * (i > 26)
        m.cylinder((ladder - 0.2, y, z + forward), (ladder + 0.2, y, z + forward), 0.02, IRON, 3, caps=False)
