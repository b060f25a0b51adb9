"""The soldier: turned wood on ball joints, each piece rigid on one bone."""

import math

from mathutils import Vector
from people.model import Model, Surface, oval, placed, turned, vec
from people.rig import RIGHT, SIDES, Bone, frame, sided

from .puppet import Build

RED, NAVY, BLACK, WHITE, GOLD = "#b81c22", "#222c54", "#19161c", "#e9e2d0", "#d6a335"
FACE, ROUGE, WOOD, GULLET, HOLLOW = "#ecdcc6", "#d4484a", "#a87c4c", "#3c060a", "#000000"
EMBER = "#ffb648"

# Metres: the radius of his head, and the height of the middle of his smile.
SKULL, BITE = 0.185, 1.535
HAND = vec(0.29 + 0.28 * 0.74, 0, 1.31 - 0.96 * 0.74)
BUILD = Build(
    ankle=0.1,
    hip=0.88,
    shoulder=1.31,
    neck=1.42,
    leg_x=0.115,
    shoulder_x=0.29,
    arm=0.74,
    extras={
        "jaw": Bone("head", vec(0, -0.1, 1.6), vec(0, 0.1, 1.6)),
        "key": Bone("body", vec(0, -0.15, 1.17), vec(0, -0.35, 1.17)),
        "gun": Bone("forearm.R", HAND, HAND + vec(y=0.1)),
    },
)


def body() -> Model:
    model = Model("body")
    _coat(model)
    with model.on("head"):
        _head(model)
        _bearskin(model)
    with model.on("jaw"):
        _jaw(model)
    with model.on("key"):
        _key(model)
    for side in SIDES:
        _arm(model, side)
        _leg(model, side)
    return model


def _chip(model: Model, surface: Surface, x: float, z: float, size: float, facing: int = 1) -> None:
    """A ragged flake where the paint has gone."""
    radii = (1, 0.5, 0.9, 0.75, 0.35, 1.1, 0.6)
    angles = (math.tau * i / len(radii) + 40 * z for i in range(len(radii)))
    rim = [(x - facing * size * r * math.cos(a), z + 1.3 * size * r * math.sin(a)) for r, a in zip(radii, angles)]
    model.polygon([surface.at(u, v, 0.007, facing) for u, v in rim], WOOD)


def _coat(model: Model) -> None:
    profile = [(0, 0.8), (0.27, 0.76), (0.195, 0.95), (0.19, 1.02), (0.255, 1.28), (0.22, 1.37), (0, 1.39)]
    model.lathe(profile, [BLACK, RED, WHITE, RED, RED, RED], 10, depth=0.74)
    coat = Surface(model, [1.28])
    for side in SIDES:
        for facing in SIDES:
            sash = [(1.02, -0.12, -0.07), (1.15, -0.03, 0.025), (1.34, 0.1, 0.15)]
            coat.patch([(z, side * a, side * b) for z, a, b in sash], WHITE, 0.017 + 0.002 * side, facing)
        for z in (1.1, 1.19):
            coat.spot(side * 0.125, z, (0.017, 0.017), GOLD, 0.008, 5)
    coat.spot(0, 1.155, (0.04, 0.045), GOLD, 0.026)
    coat.patch([(0.955, -0.035, 0.035), (1.015, -0.035, 0.035)], GOLD, 0.012)
    for x, z, size, facing in (
        (-0.1, 0.85, 0.04, 1),
        (0.17, 1.24, 0.025, 1),
        (0.12, 0.86, 0.04, -1),
        (0.06, 0.8, 0.02, 1),
    ):
        _chip(model, coat, x, z, size, facing)
    model.lathe([(0.1, 1.36), (0.095, 1.42), (0, 1.42)], [GOLD, BLACK], 6)


def _on_smile(degrees: float, above: float, radius: float = SKULL) -> Vector:
    """A point near where the jaws meet, so many degrees round to his left. The line climbs almost to his ears."""
    angle = math.radians(degrees)
    climb = 0.075 * min(1, math.acos(math.cos(angle)) / math.radians(67.5)) ** 2
    return vec(-radius * math.sin(angle), radius * math.cos(angle), BITE + climb + above)


def _lip(above: float, radius: float = SKULL) -> list[Vector]:
    return [_on_smile(22.5 * i, above, radius) for i in range(16)]


def _teeth(model: Model, up: int, missing: int) -> None:
    """One row on a painted gum, tapering to the corners of the mouth. `up` is 1 above and -1 below."""

    def edge(degrees: float, share: float, lift: float) -> Vector:
        return _on_smile(degrees, up * share * (1 - (degrees / 76) ** 2), SKULL + lift)

    rows = [[edge(11.25 * i, share, 0.003) for i in range(-6, 7)] for share in (0, 0.04, 0.052)]
    model.loft(rows[::up], [HOLLOW, RED][::up], closed=False)
    for tooth in range(-5, 5):
        a, b = 12.5 * tooth + 1.3, 12.5 * tooth + 11.2
        if tooth != missing:
            corners = [
                edge(a + 1.2, 0.003, 0.007),
                edge(b - 1.2, 0.003, 0.007),
                edge(b, 0.035, 0.007),
                edge(a, 0.035, 0.007),
            ]
            model.polygon(corners[::up], "#fffbea")


def _head(model: Model) -> None:
    def paint(band: int, column: int) -> str:
        return GULLET if band == 0 else BLACK if 4 < column < 11 else FACE

    model.loft([[vec(z=1.63)] * 16, _lip(0), oval(1.8, SKULL, SKULL, SKULL, 16)], paint)
    face = Surface(model)
    _teeth(model, 1, missing=2)
    model.lathe([(0.04, 1.22), (0.04, 1.63)], GULLET, 5, (0, -0.02, 0))
    for side in SIDES:
        face.spot(side * 0.074, 1.695, (0.047, 0.046 + 0.005 * side), HOLLOW, 0.007, 8)
        face.spot(side * 0.069, 1.692, (0.014, 0.015), EMBER, 0.014)
        face.spot(side * 0.122, 1.635, (0.027, 0.022), ROUGE, 0.005)
        brow = [(0.018, 1.728), (0.075, 1.752), (0.135, 1.765), (0.075, 1.775)]
        model.polygon([face.at(side * x, z, 0.01) for x, z in brow][::-side], HOLLOW)
    # A split in the wood runs down from one eye like a tear.
    face.patch([(1.59, 0.058, 0.062), (1.62, 0.074, 0.084), (1.66, 0.06, 0.074)], BLACK, 0.005)
    _chip(model, face, -0.135, 1.72, 0.022)
    model.tube([(0, 0.17, 1.65), (0, 0.25, 1.62), (0, 0.255, 1.618)], [0.028, 0.012, 0], [FACE, WOOD], 4)


def _jaw(model: Model) -> None:
    rings = [[vec(z=1.45)] * 16, oval(1.44, 0.11, 0.16, 0.1, 16), _lip(-0.055), _lip(0), [vec(z=1.5)] * 16]
    model.loft(rings, lambda band, column: GULLET if band == 3 else BLACK if 4 < column < 11 else FACE)
    _teeth(model, -1, missing=-3)
    for side in SIDES:
        model.tube(
            [(side * 0.16, -0.03, 1.61), (side * 0.2, -0.03, 1.61), (side * 0.21, -0.03, 1.61)],
            [0.03, 0.03, 0],
            GOLD,
            5,
        )


def _bearskin(model: Model) -> None:
    profile = [(0.17, 1.775), (0.215, 1.77), (0.215, 1.805), (0.24, 1.97), (0.18, 2.07), (0, 2.1)]
    model.lathe(profile, [BLACK, GOLD, BLACK, BLACK, BLACK], 10)
    model.polygon([(0, 0.245, 1.83), (-0.055, 0.235, 1.9), (0, 0.255, 1.98), (0.055, 0.235, 1.9)], GOLD)
    model.tube([(-0.21, 0.06, 1.8), (-0.26, 0.06, 1.98), (-0.25, 0.04, 2.09)], [0.012, 0.045, 0], [WHITE, RED], 5)


def _key(model: Model) -> None:
    model.tube([(0, -0.14, 1.17), (0, -0.36, 1.17)], 0.022, GOLD, 4)
    for side in SIDES:
        model.ball((side * 0.09, -0.37, 1.17), (0.095, 0.08, 0.02), GOLD, 6, 2)


def _arm(model: Model, side: int) -> None:
    shoulder, elbow, hand = BUILD.arm_joints(side)
    with model.on(sided("arm", side)):
        model.lathe([(0, -0.02), (0.1, -0.03), (0.095, 0.05), (0, 0.085)], GOLD, 6, shoulder)
        model.tube([shoulder, shoulder.lerp(elbow, 0.92)], [0.068, 0.055], RED)
    with model.on(sided("forearm", side)):
        model.ball(elbow, (0.062, 0.062, 0.062), WOOD, 5)
        sleeve = [elbow.lerp(hand, share) for share in (0.08, 0.6, 0.78, 0.8)]
        model.tube(sleeve, [0.052, 0.056, 0.072, 0], [RED, GOLD, BLACK])
    # From here on +Y runs along the fingers and +Z to the front.
    grip = placed(hand, frame(hand - elbow, vec(y=1)).to_quaternion())
    with model.on(sided("forearm", side), grip):
        model.ball((0, -0.02, 0), (0.045, 0.075, 0.07), WHITE, 5)
        for z in (-0.045, 0, 0.045):
            finger = [(0, 0.01, 0.8 * z), (-side * 0.01, 0.1, 1.2 * z), (side * 0.055, 0.155, 1.2 * z)]
            model.tube(finger, [0.024, 0.021, 0], [WHITE, WOOD], 3)
        model.tube([(0, -0.03, 0.04), (side * 0.05, 0.05, 0.11)], [0.028, 0], WHITE, 3)
    if side == RIGHT:
        with model.on("gun", grip):
            model.box((0, -0.01, 0.06), (0.045, 0.07, 0.14), WOOD)
            with model.on(transform=placed((0, 0, 0.13), turned(90))):
                barrel = [
                    (0, -0.14),
                    (0.055, -0.1),
                    (0.04, 0.2),
                    (0.08, 0.32),
                    (0.01, 0.26),
                    (0.012, 0.37),
                    (0.055, 0.41),
                    (0, 0.39),
                ]
                model.lathe(barrel, [GOLD, "#3f8f96", GOLD, HOLLOW, WHITE, "#ff5a1e", "#ff5a1e"], 6)


def _leg(model: Model, side: int) -> None:
    hip, knee, ankle, _ = BUILD.leg_joints(side)
    with model.on(sided("thigh", side)):
        model.tube(
            [hip, hip.lerp(knee, 0.93)], [0.078, 0.074], lambda _, column: WHITE if column == 2.5 - 1.5 * side else NAVY
        )
    with model.on(sided("shin", side)):
        model.ball(knee, (0.075, 0.075, 0.075), WOOD, 5)
        model.lathe([(0.062, 0.07), (0.082, 0.39), (0.092, 0.44), (0, 0.44)], [BLACK, GOLD, BLACK], 6, (ankle.x, 0, 0))
    with model.on(sided("foot", side), placed((ankle.x, 0, 0))):
        sole = oval(0, 0.1, 0.23, 0.11, 6)
        model.loft(
            [[vec()] * 6, sole, oval(0.025, 0.1, 0.23, 0.11, 6), oval(0.1, 0.085, 0.2, 0.09, 6), [vec(z=0.16)] * 6],
            [WOOD, WOOD, BLACK, BLACK],
        )
