"""What people do things with, all rather over life size so as to read from across the street."""

import math

from mathutils import Matrix

from .model import Model, placed, turned, vec
from .pose import Held, Prop, held
from .rig import LEFT, MOUTH, RIGHT

BRASS, STEEL, IRON, WOOD, STRAW = "#f0bd45", "#c3c9d0", "#3a3c45", "#a9713c", "#dfbc6a"
PAPER, PRINT, CHINA, RED, GREEN, BLUE = "#f4efdf", "#55525a", "#fbf8f0", "#d2322c", "#4c9048", "#3f6fb5"
KRAFT = "#c99a5e"

# Where things are on the furniture, and on props, that clips must aim at.
TABLE_TOP, COUNTER_TOP, MATTRESS_TOP, BED_MIDDLE = 0.74, 0.9, 0.5, -0.7
BOWL = vec(0, 0.29, TABLE_TOP)
SPOON_TIP, LADLE_TIP, BRUSH_TIP = vec(-0.19, 0, 0), vec(0, 0, -0.27), vec(0, 0.3, 0)
PAN_MIDDLE, CUP_RIM, GLASS_RIM = vec(0, 0.3, -0.05), vec(-0.085, -0.06, 0.05), vec(0, -0.05, 0.17)
MOUTHPIECE, PIPE_BIT, BROOM_FOOT = vec(0, -0.24, 0.03), vec(0, -0.15, 0.035), vec(0, 0, -0.92)
NEEDLE_TIP, IRON_SOLE = vec(0, 0.2, 0), vec(0, 0, -0.125)
NEWSPAPER_WIDTH, PARCEL_WIDTH, BARBELL_GRIP = 0.66, 0.34, 0.6

FORWARD, UP, DOWN = (0, 1, 0), (0, 0, 1), (0, 0, -1)


def upright(model: Model, side: int) -> Held:
    """Held by an upright handle, as in a handshake."""
    return held(model, side, (-0.25 * side, 1, 0), (side, 0, 0))


def fixed(model: Model, bone: str = "root") -> Prop:
    return Prop(model, bone, Matrix.Identity(4))


def _blanket() -> Prop:
    model = Model()
    # Along the bed: x, and how high the sleeper lifts the cloth.
    humps = (
        (-0.5, 0.14),
        (-0.42, 0.27),
        (-0.28, 0.33),
        (-0.1, 0.35),
        (0.15, 0.29),
        (0.4, 0.24),
        (0.62, 0.21),
        (0.88, 0.26),
        (1.0, 0),
    )
    across = (
        (0.48, -0.4),
        (0.46, 0.08),
        (0.36, 0.66),
        (0.15, 1),
        (-0.15, 1),
        (-0.36, 0.66),
        (-0.46, 0.08),
        (-0.48, -0.4),
    )
    rows = [[vec(x, BED_MIDDLE + y, MATTRESS_TOP + (h * s if s > 0 else -0.14)) for y, s in across] for x, h in humps]
    rows.insert(0, [vec(-0.5, point.y, MATTRESS_TOP - 0.02) for point in rows[0]])
    quilt = ("#c9553f", "#e8c77a", "#5b86a8")
    model.loft(rows, lambda band, i: CHINA if band < 3 else quilt[(band + 2 * i) % 3], closed=False)
    return fixed(model, "stand")


def _pan() -> Held:
    model = Model()
    model.tube([(0, -0.07, 0.005), (0, -0.06, 0.005), (0, 0.17, 0)], (0, 0.019, 0.014), IRON, 5)
    profile = [(0, 0), (0.125, 0), (0.165, 0.06), (0.152, 0.06), (0.13, 0.025), (0, 0.025)]
    model.lathe(profile, ["#c8703c"] * 3 + [IRON] * 2, 10, PAN_MIDDLE)
    model.lathe([(0.1, 0.028), (0.04, 0.042), (0, 0.062)], [CHINA, BRASS], 7, PAN_MIDDLE)
    return held(model, LEFT, (0.5, 1, -0.2), (-1, 0, 0.6))


def _wooden_spoon() -> Held:
    model = Model()
    model.tube([(0, 0, 0.13), (0, 0, 0.12), (0, 0, -0.2)], (0, 0.015, 0.011), STRAW, 5)
    model.ball(LADLE_TIP + vec(z=0.045), (0.045, 0.016, 0.062), STRAW, 6, 4)
    return upright(model, RIGHT)


def _spoon() -> Held:
    model = Model()
    model.tube([(0.07, 0, 0), (0.06, 0, 0), (-0.15, 0, 0)], (0, 0.014, 0.008), STEEL, 4)
    model.ball(SPOON_TIP + vec(0.015), (0.05, 0.034, 0.016), STEEL)
    return held(model, RIGHT, FORWARD, UP)


def _bowl() -> Prop:
    model = Model()
    profile = [(0.06, 0), (0.115, 0.05), (0.13, 0.095), (0.118, 0.095), (0.11, 0.075), (0, 0.075)]
    model.lathe(profile, [CHINA, BLUE, CHINA, CHINA, "#d9622b"], 10, BOWL)
    model.ball(BOWL + vec(-0.25, 0.05, 0.035), (0.06, 0.09, 0.045), KRAFT, 6, 4)
    return fixed(model)


def _newspaper() -> Held:
    model = Model()
    half = NEWSPAPER_WIDTH / 2
    # Each page in its own frame: from the fold (0) to the edge (1).
    blocks = (
        (0.1, 0.9, 0.2, 0.26),
        (0.1, 0.5, 0.02, 0.17),
        (0.56, 0.9, 0.14, 0.17),
        (0.56, 0.9, 0.08, 0.11),
        (0.56, 0.9, 0.02, 0.05),
        (0.1, 0.9, -0.05, -0.02),
        (0.1, 0.9, -0.11, -0.08),
    )
    for side in (LEFT, RIGHT):
        with model.on(transform=placed((-half, 0, 0)) @ Matrix.Diagonal((side, 1, 1, 1))):
            for (inner, outer, low, high), lift in (((0, 1, -0.15, 0.3), 0), *((block, 0.004) for block in blocks)):
                corners = ((outer, low), (inner, low), (inner, high), (outer, high))
                for face in (1, -1):
                    points = [(u * half, 0.13 * (1 - u) + face * lift, z) for u, z in corners]
                    model.polygon(points[::face], PRINT if lift else PAPER)
    return held(model, RIGHT, (-0.3, 1, 0.5), (1, 0, 0))


def _needle(side: int) -> Held:
    model = Model()
    model.tube([(0, -0.2, 0), (0, 0.2, 0), (0, 0.25, 0)], (0.009, 0.009, 0), STEEL, 4)
    model.ball((0, -0.2, 0), (0.02, 0.02, 0.02), RED, 4)
    if side == LEFT:
        fall = (
            (0, 0),
            (0.03, -0.07),
            (0.08, -0.13),
            (0.14, -0.18),
            (0.2, -0.24),
            (0.24, -0.33),
            (0.26, -0.43),
            (0.27, -0.53),
            (0.27, -0.63),
        )
        section = ((0, 0.23), (0.03, 0.125), (0, 0.02), (-0.03, 0.125))
        rings = [[(x * (z < 0) - out * 0.65, y + out * 0.3, z) for x, y in section] for out, z in fall]
        model.loft(rings, lambda band, _: (RED, PAPER)[band % 2])
    return held(model, side, (side * 0.7, 1, 0), (side * 0.3, 0, 1))


def _typewriter() -> Prop:
    model = Model()
    outline = ((0.17, 0), (0.17, 0.035), (0.3, 0.085), (0.32, 0.15), (0.46, 0.15), (0.46, 0))
    ends = [[vec(x, y, TABLE_TOP + z) for y, z in outline] for x in (0.19, -0.19)]
    model.loft(ends, "#2f4a44")
    model.polygon(ends[0][::-1], "#2f4a44")
    model.polygon(ends[1], "#2f4a44")
    for row in range(3):
        for column in range(7):
            at = (0.048 * (column - 3), 0.195 + 0.04 * row, TABLE_TOP + 0.045 + 0.015 * row)
            model.lathe([(0.02, 0), (0, 0.018)], PAPER, 4, at)
    model.box((0, 0.462, TABLE_TOP + 0.09), (0.2, 0.004, 0.03), BRASS)
    return fixed(model)


def _carriage() -> Prop:
    model = Model()
    height = TABLE_TOP + 0.175
    path = [(x, 0.41, height) for x in (-0.25, -0.249, -0.2, 0.2, 0.249, 0.25)]
    model.tube(path, (0, 0.032, 0.032, 0.032, 0.032, 0), [STEEL, STEEL, IRON, STEEL, STEEL])
    model.tube([(-0.22, 0.4, height), (-0.24, 0.3, height + 0.04)], 0.01, STEEL, 4)
    model.sheet(
        [[(x, y, height + z) for x in (-0.12, 0.12)] for y, z in ((0.39, 0), (0.43, 0.13), (0.5, 0.22))], CHINA, CHINA
    )
    return fixed(model, "stand")


def _brush() -> Held:
    model = Model()
    path = [(0, y, 0) for y in (-0.12, 0.05, 0.17, 0.21, 0.25, BRUSH_TIP.y)]
    model.tube(path, (0, 0.013, 0.011, 0.014, 0.025, 0), [STRAW, STRAW, STEEL, RED, RED], 5)
    return held(model, RIGHT, (0.3, 1, 0.5), (1, 0, 0.5))


def _palette() -> Held:
    model = Model()
    model.lathe([(0, 0), (0.2, 0.004), (0.2, 0.016), (0, 0.02)], "#dcae72", 10, (0.03, 0.05, 0), 0.78)
    for i, colour in enumerate((RED, BRASS, CHINA, BLUE, GREEN)):
        at = (0.03 + 0.135 * math.cos(i * 0.85), 0.05 + 0.1 * math.sin(i * 0.85), 0.018)
        model.lathe([(0.038, 0), (0, 0.025)], colour, 5, at)
    return held(model, LEFT, (0.4, 1, 0), DOWN)


def _trumpet() -> Held:
    model = Model()
    path = [(0, y, MOUTHPIECE.z) for y in (MOUTHPIECE.y, -0.21, 0.16, 0.28, 0.35, 0.27)]
    model.tube(path, (0.02, 0.012, 0.02, 0.045, 0.115, 0), [BRASS] * 4 + ["#8a5c1c"], 8)
    loop = [(0.12, 0.02), (0.17, -0.02), (0.12, -0.07), (-0.1, -0.07), (-0.15, -0.025), (-0.1, 0.02)]
    model.tube([(0, y, z) for y, z in loop], 0.014, BRASS, 4)
    for y in (-0.04, 0, 0.04):
        model.tube([(0, y, -0.08), (0, y, 0.075), (0, y, 0.095)], (0.016, 0.016, 0), [BRASS, CHINA], 4)
    return held(model, LEFT, (0.5, 0.5, 1), (-1, 0, 0))


def _iron() -> Held:
    model = Model()
    outline = ((0, 0.19), (-0.06, 0.1), (-0.08, 0), (-0.075, -0.11), (0.075, -0.11), (0.08, 0), (0.06, 0.1))
    levels = ((0, 0), (1, 0), (1, 0.02), (0.8, 0.075), (0, 0.085))
    model.loft(
        [[(x * s, y * s, IRON_SOLE.z + z) for x, y in outline] for s, z in levels], [STEEL, STEEL, "#4aa39a", "#4aa39a"]
    )
    model.tube([(0, -0.075, -0.06), (0, -0.07, 0), (0, 0.08, 0), (0, 0.1, -0.06)], 0.018, IRON, 5)
    return held(model, RIGHT, (-0.6, 1, -0.4), (0.4, 0, 1))


def _pipe() -> Held:
    model = Model()
    model.tube(
        [PIPE_BIT, (0, -0.09, 0.025), (0, -0.04, -0.01), (0, 0.03, -0.005)], (0.008, 0.011, 0.014, 0.02), IRON, 5
    )
    profile = [(0, -0.035), (0.04, -0.01), (0.042, 0.075), (0.03, 0.075), (0, 0.07)]
    model.lathe(profile, ["#8a4424"] * 3 + ["#ff7a2a"], 7, (0, 0.03, 0))
    for at, radius in (((0, 0.035, 0.125), 0.018), ((0.015, 0.05, 0.185), 0.028), ((-0.005, 0.075, 0.27), 0.04)):
        model.ball(at, (radius,) * 3, "#e6e6ea", 6, 4)
    return held(model, RIGHT, (-0.3, 0.5, 1), (1, 0.3, 0))


def _watering_can() -> Held:
    model, paint = Model(), "#58a86a"
    model.lathe(
        [(0, -0.3), (0.115, -0.3), (0.1, -0.09), (0.07, -0.085), (0, -0.1)], [paint] * 3 + [IRON], 9, (0, 0.04, 0), 1.15
    )
    model.tube([(0, -0.08, -0.24), (0, -0.13, -0.1), (0, -0.06, 0), (0, 0.06, 0), (0, 0.13, -0.09)], 0.014, paint, 4)
    spout = [(0, 0.13, -0.26), (0, 0.34, -0.1), (0, 0.385, -0.065), (0, 0.39, -0.06)]
    model.tube(spout, (0.03, 0.016, 0.055, 0), [paint, BRASS, BRASS])
    return held(model, RIGHT, (-0.4, 1, -0.6), (0.7, 0.3, 0.7))


def _broom() -> Held:
    model = Model()
    model.tube([(0, 0, -0.6), (0, 0, 0.42), (0, 0, 0.43)], (0.018, 0.018, 0), WOOD, 5)
    profile = [(0, 0), (0.2, 0), (0.13, 0.2), (0.12, 0.24), (0.07, 0.33), (0.018, 0.37)]
    model.lathe(profile, [STRAW, STRAW, RED, STRAW, STRAW], 8, BROOM_FOOT, 0.35)
    return held(model, RIGHT, (-0.4, 1, -0.5), (1, 0.2, 0))


def _parcel() -> Held:
    model = Model()
    middle, (x, y, z) = (-PARCEL_WIDTH / 2, 0.02, 0), (PARCEL_WIDTH, 0.22, 0.17)
    model.box(middle, (x, y, z), KRAFT)
    model.box(middle, (0.025, y + 0.008, z + 0.008), PAPER)
    model.box(middle, (x + 0.008, 0.025, z + 0.006), PAPER)
    for side in (LEFT, RIGHT):
        model.ball((middle[0] + side * 0.035, 0.02, z / 2 + 0.02), (0.035, 0.014, 0.022), PAPER, 4)
    return upright(model, RIGHT)


def _basket() -> Held:
    model = Model()
    profile = [(0, -0.4), (0.11, -0.4), (0.135, -0.3), (0.15, -0.2), (0.13, -0.2), (0, -0.25)]
    model.lathe(profile, lambda band, i: (STRAW, WOOD)[(band + i) % 2], 10, depth=1.45)
    model.tube([(0, -0.2, -0.21), (0, -0.14, -0.05), (0, 0, 0), (0, 0.14, -0.05), (0, 0.2, -0.21)], 0.014, WOOD, 4)
    model.tube([(-0.04, 0, -0.3), (-0.06, -0.2, -0.03), (-0.065, -0.24, 0.01)], (0.04, 0.038, 0), "#d9964a", 5)
    model.ball((0.02, 0.09, -0.19), (0.08, 0.08, 0.07), GREEN)
    model.ball((0.05, -0.06, -0.2), (0.05, 0.05, 0.05), RED, 5)
    return held(model, LEFT, (0, 0.7, -1), (-1, 0, 0))


def _cup() -> Held:
    model = Model()
    profile = [(0, -0.05), (0.035, -0.05), (0.06, -0.005), (0.068, 0.03), (0.07, 0.05), (0.06, 0.035), (0, 0.035)]
    model.lathe(profile, [CHINA, CHINA, CHINA, BLUE, CHINA, "#7a3f1c"], 8, (CUP_RIM.x, 0, 0))
    model.tube([(-0.025, 0, 0.03), (0.015, 0, 0.02), (0.005, 0, -0.02), (-0.04, 0, -0.03)], 0.008, CHINA, 4)
    return held(model, RIGHT, (-0.4, 1, 0.3), (1, 0.2, 0.2))


def _saucer() -> Held:
    model = Model()
    model.lathe([(0, -0.005), (0.12, 0.022), (0.095, 0.02), (0, 0.01)], [CHINA, BLUE, CHINA], 10)
    return held(model, LEFT, (0.7, 1, 0), DOWN)


def _paper_bag() -> Held:
    model = Model()
    profile = [(0, -0.12), (0.1, -0.12), (0.11, 0), (0.085, 0.09), (0.115, 0.15), (0, 0.08)]
    model.lathe(profile, [PAPER, PAPER, RED, PAPER, KRAFT], 6, (0.085, 0.02, 0), 0.8)
    return upright(model, LEFT)


def _telephone() -> Held:
    model = Model()
    profile = [(0, -0.2), (0.09, -0.2), (0.08, -0.17), (0.022, -0.14), (0.022, 0.12), (0, 0.15)]
    model.lathe(profile, [IRON, IRON, IRON, BRASS, BRASS], 8)
    model.tube(
        [(0, 0.035, 0.13), (0, 0.02, 0.135), (0, -0.03, 0.15), (0, -0.08, 0.17), (0, -0.04, 0.155)],
        (0, 0.035, 0.022, 0.055, 0),
        IRON,
        7,
    )
    model.tube(
        [(0, 0, -0.2), (0.02, 0, -0.36), (0.15, -0.04, -0.4), (0.26, -0.1, -0.25), (0.3, -0.14, 0.1)], 0.007, IRON, 3
    )
    return held(model, LEFT, (0.6, 1, 0.3), (-1, 0.5, 0))


def _earpiece() -> Held:
    model = Model()
    model.tube(
        [(x, 0, 0) for x in (-0.07, -0.069, -0.04, 0.09, 0.1)],
        (0, 0.052, 0.026, 0.026, 0),
        [IRON, BRASS, IRON, IRON],
        7,
    )
    return held(model, RIGHT, (0, -0.3, 1), (0.3, 1, 0))


def _barbell() -> Held:
    model = Model()
    middle = -BARBELL_GRIP / 2
    model.tube([(middle - 0.45, 0, 0), (middle + 0.45, 0, 0)], 0.02, STEEL)
    for side in (LEFT, RIGHT):
        with model.on(transform=placed((middle + side * 0.54, 0, 0), turned(tilt=90))):
            model.ball((0, 0, 0), (0.145, 0.145, 0.135), [IRON, IRON, RED, IRON, IRON], 10, 5)
    return held(model, RIGHT, UP, (0, -1, 0))


def _rolled_newspaper() -> Held:
    model = Model()
    profile = [
        (0, -0.1),
        (0.026, -0.1),
        (0.034, 0.12),
        (0.037, 0.18),
        (0.04, 0.24),
        (0.042, 0.27),
        (0.052, 0.4),
        (0, 0.36),
    ]
    model.lathe(profile, [PAPER, PAPER, PRINT, PAPER, PRINT, PAPER, PRINT], 7)
    return upright(model, RIGHT)


def _rose() -> Prop:
    model = Model()
    model.tube([(-0.16, 0, -0.01), (0.15, 0.01, 0.01)], 0.007, GREEN, 4)
    model.tube([(-0.08, 0, 0), (-0.11, 0.01, -0.04), (-0.14, 0.01, -0.08)], (0.004, 0.024, 0), GREEN, 4, 0.3)
    model.tube(
        [(x, 0.01, 0.01) for x in (0.13, 0.17, 0.23, 0.21, 0.245)],
        (0, 0.05, 0.058, 0.03, 0),
        [RED, RED, "#8c1820", RED],
        7,
    )
    return Prop(model, "head", placed(MOUTH + vec(y=0.012)))


def _cards() -> Held:
    model = Model()
    for i in range(5):
        with model.on(transform=placed((0.02, 0.004 * i, 0), turned(tilt=22 * (i - 2)))):
            card = [(-0.04, 0, 0.02), (0.04, 0, 0.02), (0.045, 0, 0.19), (-0.045, 0, 0.19)]
            model.polygon(card, CHINA)
            model.polygon(card[::-1], CHINA)
            model.polygon([(x * 0.75, 0.002, 0.105 + (z - 0.105) * 0.86) for x, _, z in card[::-1]], RED)
            pip = [(0, -0.002, 0.12), (0.02, -0.002, 0.15), (0, -0.002, 0.18), (-0.02, -0.002, 0.15)]
            model.polygon(pip, (RED, IRON)[i % 2])
    return held(model, LEFT, (0.7, 0.7, 0.4), (-0.5, 1, 0))


def _wine_glass() -> Held:
    model, glass = Model(), "#dcebf0"
    profile = [
        (0, -0.07),
        (0.05, -0.07),
        (0.009, -0.05),
        (0.009, 0.04),
        (0.055, 0.08),
        (0.062, 0.13),
        (0.052, 0.175),
        (0, 0.13),
    ]
    model.lathe(profile, [glass] * 3 + ["#a01834"] * 2 + [glass, "#a01834"], 8)
    return upright(model, RIGHT)


def _handbag() -> Held:
    model = Model()
    model.lathe(
        [(0, -0.31), (0.16, -0.31), (0.165, -0.22), (0.12, -0.125), (0.115, -0.11), (0, -0.105)],
        ["#b8402e"] * 3 + [BRASS] * 2,
        8,
        depth=0.42,
    )
    model.tube([(-0.085, 0, -0.12), (-0.05, 0, 0), (0.05, 0, 0), (0.085, 0, -0.12)], 0.01, IRON, 4)
    return held(model, LEFT, (0.3, 1, -0.2), UP)


BLANKET, PAN, WOODEN_SPOON, SPOON, SOUP = _blanket(), _pan(), _wooden_spoon(), _spoon(), _bowl()
NEWSPAPER, KNITTING, NEEDLE = _newspaper(), _needle(LEFT), _needle(RIGHT)
TYPEWRITER, CARRIAGE, BRUSH, PALETTE = _typewriter(), _carriage(), _brush(), _palette()
TRUMPET, FLAT_IRON, PIPE, WATERING_CAN, BROOM = _trumpet(), _iron(), _pipe(), _watering_can(), _broom()
PARCEL, BASKET, CUP, SAUCER, PAPER_BAG = _parcel(), _basket(), _cup(), _saucer(), _paper_bag()
TELEPHONE, EARPIECE, BARBELL, ROLLED_NEWSPAPER = _telephone(), _earpiece(), _barbell(), _rolled_newspaper()
ROSE, CARDS, WINE_GLASS, HANDBAG = _rose(), _cards(), _wine_glass(), _handbag()
