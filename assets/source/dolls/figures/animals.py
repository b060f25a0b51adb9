"""The four dolls. Ears and headgear tell them apart from across a room."""

import math
from collections.abc import Callable, Sequence

from mathutils import Vector
from people.model import Model, Paint, Point, Surface, Weights, placed, ramp, turned, vec
from people.rig import LEFT, RIGHT, SIDES, sided

from .puppet import Build

BUILD = Build(ankle=0.07, hip=0.45, shoulder=0.8, neck=0.88, leg_x=0.1, shoulder_x=0.19, arm=0.4)
BEAD, WHITE, PINK, GOLD = "#0a0708", "#f6f1e6", "#e89aa0", "#dcae3c"
# The height of the middle of the head, in metres.
HEAD = 1.1


def _hinge(upper: str, lower: str, height: float) -> Callable[[Vector], Weights]:
    def weights(at: Vector) -> Weights:
        share = ramp(at.z, height + 0.06, height - 0.06)
        return {upper: 1 - share, lower: share}

    return weights


def _cloth(at: Vector) -> Weights:
    """A hem goes part of the way with the nearer leg."""
    pull, right = 0.7 * ramp(at.z, 0.48, 0.2), ramp(at.x, -0.12, 0.12)
    return {"body": 1 - pull, sided("thigh", RIGHT): pull * right, sided("thigh", LEFT): pull * (1 - right)}


def _trunk(profile: Sequence[tuple[float, float]], paint: Paint) -> tuple[Model, Surface]:
    model = Model(_cloth)
    model.lathe([*profile, (0.07, 0.9)], paint, 10, depth=0.88)
    return model, Surface(model, [z for _, z in profile])


def _limbs(model: Model, fur: str, sleeve: str, leg: str, shoe: str, girth: float = 1) -> None:
    for side in SIDES:
        shoulder, elbow, hand = BUILD.arm_joints(side)
        with model.on(_hinge(sided("arm", side), sided("forearm", side), elbow.z)):
            path = [
                shoulder + vec(-side * 0.05, 0, 0.06),
                shoulder,
                elbow,
                elbow.lerp(hand, 0.55),
                hand,
                elbow.lerp(hand, 1.3),
            ]
            model.tube(path, [girth * r for r in (0, 0.07, 0.062, 0.052, 0.058, 0)], [sleeve] * 3 + [fur] * 2, 5)
        hip, knee, ankle, _ = BUILD.leg_joints(side)
        with model.on(_hinge(sided("thigh", side), sided("shin", side), knee.z)):
            model.tube([hip, knee, ankle - vec(z=0.02)], [girth * r for r in (0.085, 0.072, 0.06)], leg, 5)
        with model.on(sided("foot", side)):
            model.lathe([(0, 0), (0.085, 0), (0.075, 0.075), (0, 0.11)], shoe, 6, (ankle.x, 0.045, 0), 1.6)


def _head(model: Model, fur: str, muzzle: str, nose: str, width: float, snout: tuple[float, float]) -> Surface:
    """`snout` is its length and the radius of its tip. Leaves the model bound to the head."""
    model.binding = "head"
    model.ball((0, 0, HEAD), (width, 0.25, 0.245), fur, 12, 6)
    face = Surface(model)
    length, tip = snout
    end = 0.22 + length
    path = [(0, 0.17, HEAD - 0.07), (0, end - 0.025, HEAD - 0.075), (0, end, HEAD - 0.075)]
    model.tube(path, [0.125, tip, 0], muzzle, 8, 0.8)
    model.ball((0, end - 0.005, HEAD - 0.05), (0.018 + 0.3 * tip, 0.028, 0.026), nose, 5, 3)
    for side in SIDES:
        eye = face.at(side * 0.12, HEAD + 0.035, 0)
        model.ball(eye, (0.036, 0.028, 0.044), BEAD, 6, 3)
        model.polygon(
            [eye + vec(x, 0.031, z) for x, z in ((0.004, 0.008), (-0.012, 0.008), (-0.012, 0.024), (0.004, 0.024))],
            "#ffffff",
        )
        face.spot(side * 0.175, HEAD - 0.055, (0.034, 0.024), PINK, 0.006, 5)
    return face


def _round_ear(model: Model, at: Point, radius: float, fur: str, lining: str, sides: int) -> None:
    with model.on(transform=placed(at, turned(90))):
        model.lathe([(0, -0.05), (radius, 0), (0.72 * radius, 0.025), (0, 0.005)], [fur, fur, lining], sides)


def _whiskers(model: Model, y: float) -> None:
    for side in SIDES:
        for rise in (-0.04, 0.025):
            model.tube(
                [(side * 0.05, y, HEAD - 0.08), (side * 0.3, y + 0.02, HEAD - 0.08 + rise)], [0.008, 0], WHITE, 3
            )


def mouse() -> Model:
    fur, dress = "#b3a9a8", "#5f93c4"
    model, front = _trunk(
        [(0, 0.3), (0.3, 0.22), (0.25, 0.42), (0.18, 0.6), (0.18, 0.65), (0.175, 0.8)],
        [dress] * 3 + [WHITE, dress, WHITE],
    )
    front.patch([(0.27, -0.17, 0.17), (0.6, -0.11, 0.11), (0.8, -0.09, 0.09)], WHITE, 0.024)
    front.patch([(0.43, -0.035, 0.035), (0.52, -0.06, 0.06)], "#d2504e", 0.038)
    model.tube(
        [(0, -0.18, 0.42), (0, -0.4, 0.36), (0.05, -0.53, 0.52), (0.1, -0.46, 0.74)], [0.025, 0.022, 0.018, 0], PINK, 4
    )
    _limbs(model, fur, dress, fur, "#7c4634", 0.9)
    _head(model, fur, "#e6dcd4", "#d9707e", 0.255, (0.16, 0.03))
    _whiskers(model, 0.3)
    for side in SIDES:
        _round_ear(model, (side * 0.29, -0.02, 1.31), 0.17, fur, PINK, 10)
    model.lathe([(0.11, 1.3), (0.105, 1.41), (0.165, 1.46), (0.13, 1.54), (0, 1.56)], WHITE, 8, (0, 0.04, 0))
    return model


def bear() -> Model:
    fur, waistcoat, trousers = "#96643c", "#3f7d56", "#57505e"
    profile = [(0, 0.3), (0.24, 0.34), (0.315, 0.47), (0.315, 0.6), (0.22, 0.8)]
    model, front = _trunk(profile, [trousers, trousers, waistcoat, waistcoat, waistcoat])
    front.patch([(0.66, -0.004, 0.004), (0.86, -0.09, 0.09)], WHITE, 0.012)
    for z in (0.5, 0.57, 0.635):
        front.spot(0, z, (0.02, 0.02), GOLD, 0.012, 5)
    model.tube([front.at(x, z, 0.012) for x, z in ((0.02, 0.57), (0.1, 0.51), (0.19, 0.58))], 0.01, GOLD, 3)
    for side in SIDES:
        model.tube(
            [(0, 0.2, 0.82), (side * 0.09, 0.19, 0.82), (side * 0.092, 0.19, 0.82)], [0.01, 0.045, 0], "#b8303c", 4, 0.4
        )
    _limbs(model, fur, WHITE, trousers, "#3a2a24", 1.3)
    face = _head(model, fur, "#e2c89c", BEAD, 0.3, (0.12, 0.085))
    for side in SIDES:
        _round_ear(model, (side * 0.235, 0, 1.3), 0.095, fur, "#e2c89c", 7)
        model.tube(
            [face.at(side * x, z, 0.012) for x, z in ((0.06, 1.215), (0.12, 1.215), (0.19, 1.17))],
            [0, 0.024, 0],
            WHITE,
            4,
        )
        model.tube(
            [(0, 0.335, 1.01), (side * 0.07, 0.33, 0.995), (side * 0.17, 0.27, 0.97)], [0.012, 0.035, 0], WHITE, 4
        )
    with model.on(transform=placed((0, 0, 1.32), turned(0, 7))):
        model.lathe(
            [(0, 0), (0.18, 0.01), (0.11, 0.03), (0.115, 0.07), (0.13, 0.22), (0, 0.22)],
            ["#34303a"] * 2 + ["#b8303c"] + ["#34303a"] * 2,
            8,
        )
    return model


def kitten() -> Model:
    fur, stripe, shirt, trim = "#eaa65c", "#b8642a", "#f2ecf4", "#b49ad8"
    profile = [(0, 0.26), (0.235, 0.17), (0.225, 0.23), (0.19, 0.45), (0.15, 0.8)]
    model, front = _trunk(profile, [shirt, trim, shirt, shirt, trim])
    for z in (0.58, 0.66, 0.74):
        front.spot(0, z, (0.018, 0.018), trim, 0.01, 5)
    tail = [
        (0, -0.14, 0.42),
        (0.08, -0.32, 0.42),
        (0.22, -0.38, 0.6),
        (0.3, -0.34, 0.8),
        (0.4, -0.32, 0.86),
        (0.45, -0.32, 0.82),
    ]
    model.tube(tail, [0.035, 0.045, 0.05, 0.05, 0.04, 0], [fur, stripe, fur, stripe, WHITE], 5)
    _limbs(model, fur, shirt, fur, WHITE, 0.85)
    face = _head(model, fur, WHITE, "#d9707e", 0.285, (0.06, 0.07))
    _whiskers(model, 0.25)
    for x in (-0.06, 0, 0.06):
        face.patch(
            [(1.19 + 0.3 * abs(x), x - 0.003, x + 0.003), (1.225, x - 0.013, x + 0.013), (1.29, x - 0.017, x + 0.017)],
            stripe,
            0.008,
        )
    for side in SIDES:
        with model.on(transform=placed((side * 0.16, 0, 1.24), turned(0, side * 22))):
            model.lathe([(0.12, 0), (0.085, 0.12), (0, 0.25)], fur, 6, depth=0.45)
            model.polygon([(0.06, 0.056, 0.05), (-0.06, 0.056, 0.05), (0, 0.025, 0.21)], PINK)
    return model


def hedgehog() -> Model:
    fur, quill, dress, shawl = "#dcc09a", "#5e4838", "#7a5a86", "#c8505c"
    model, _ = _trunk(
        [(0, 0.24), (0.32, 0.15), (0.31, 0.21), (0.28, 0.42), (0.18, 0.78)], [dress, WHITE, dress, dress, dress]
    )

    def fringe(out: float, drop: float) -> list[Vector]:
        """The shawl's edge, which hangs in a point in front and behind."""
        angles = (math.tau * i / 8 for i in range(8))
        return [vec(-out * math.sin(a), 0.92 * out * math.cos(a), drop - 0.17 * math.cos(a) ** 4) for a in angles]

    collar = [[vec(p.x, p.y, z) for p in fringe(out, 0)] for out, z in ((0.245, 0.83), (0.08, 0.92))]
    model.loft([fringe(0.315, 0.65), fringe(0.305, 0.7), *collar], [WHITE, shawl, shawl])
    model.ball((0, 0.24, 0.78), (0.035, 0.02, 0.035), GOLD, 5, 2)
    _limbs(model, fur, dress, fur, "#4a3630", 0.95)
    _head(model, fur, fur, BEAD, 0.26, (0.17, 0.028))
    model.ball((0, -0.075, HEAD + 0.03), (0.295, 0.25, 0.27), quill, 8, 4)
    # Rings of quills, from those that frame her face to those at the back: (degrees from the front, how many).
    for degrees, count in ((70, 11), (98, 12), (130, 9), (162, 4)):
        for i in range(count):
            away, about = math.radians(degrees), math.radians(250) * (i / (count - 1) - 0.5)
            out = vec(math.sin(away) * math.sin(about), math.cos(away), math.sin(away) * math.cos(about))
            root = vec(0, -0.03, HEAD + 0.01) + out * 0.22
            model.tube(
                [root, root + out * 0.21 - vec(y=0.06)], [0.075, 0], "#b8a894" if (i + count) % 3 == 0 else quill, 3
            )
    return model


ALL = (mouse, bear, kitten, hedgehog)
