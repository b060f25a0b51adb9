"""Walking, and standing about."""

import math

from ..model import ramp, vec
from ..pose import HumanPose
from ..rig import LEFT, RIGHT, SIDES, sided
from ..timing import beat, blend, during, ease, path, wave
from .clip import akimbo, clip, hang, stand

# Metres covered by one loop of `walk`, which lasts a second.
STRIDE = 1.5
# The share of the loop for which a foot is down, and where it lands.
STANCE, LANDING = 17 / 30, 0.35
HEEL_STRIKE, TOE_OFF = 24, -58


def _step(phase: float) -> tuple[float, float, float]:
    """A foot's y, height and toe-up angle, `phase` of a loop after its heel struck."""
    if phase <= STANCE:
        rock = HEEL_STRIKE * ramp(phase, 0.1, 0) + TOE_OFF * ramp(phase, 0.3, STANCE) ** 1.8
        return LANDING - STRIDE * phase, 0, rock
    swing = ramp(phase, STANCE, 1)
    # The ground keeps sliding by, so the foot leaves it and meets it at the ground's own speed.
    y = LANDING - STRIDE * phase + STRIDE * ease(swing)
    return y, 0.06 * math.sin(math.pi * swing), TOE_OFF + (HEEL_STRIKE - TOE_OFF) * ease(ramp(swing, 0.1, 1))


@clip(1, keys_per_second=30)
def walk(pose: HumanPose, t: float) -> None:
    lead = wave(t, 1, -0.25)
    at = (0.018 * wave(t), 0, 0.878 + 0.042 * beat(t, 2, 0.02))
    pose.body(at, (3, -3 * wave(t), 9 * lead), (5, 1.5 * wave(t), -8 * lead), (1.5 * wave(t, 2, 0.1), 0, -1.5 * lead))
    for side in SIDES:
        y, height, rock = _step((t + 0.5 * (side == LEFT)) % 1)
        pose.foot(side, (side * 0.09, y, height), 0, rock)
        swing = -side * wave(t, 1, -0.22)
        hand = vec(side * (0.135 - 0.025 * swing), 0.06 + 0.27 * swing, -0.565 + 0.06 * swing + 0.08 * swing**2)
        fingers = (0, 0.35 + 0.9 * swing, -1)
        pose.hand(
            side,
            pose.joint(sided("arm", side)) + hand,
            fingers,
            (side, 0, 0),
            0.55,
            (0.35, -1, -0.2),
        )


@clip(6)
def idle(pose: HumanPose, t: float) -> None:
    look = path(
        t,
        (0, (0, 0, 0)),
        (0.12, (0, 0, 0)),
        (0.22, (-3, 3, 32)),
        (0.42, (0, 3, 28)),
        (0.56, (3, -3, -30)),
        (0.78, (0, -4, -34)),
        (0.88, (0, 0, 0)),
    )
    stand(pose, (1.2 * wave(t, 2), 1.5 * wave(t), look.z * 0.2), look, 0.8 * wave(t))
    for side in SIDES:
        hang(pose, side, 0.015 * wave(t, 2, 0.2))
    pose.face(brows=0.6 * during(t, 0.5, 0.8))


@clip(5)
def wait(pose: HumanPose, t: float) -> None:
    watch = during(t, 0.08, 0.52, 0.09)
    look = blend((-4, 0, 42 * wave(ramp(t, 0.52, 1)) * during(t, 0.5, 1, 0.08)), (26, -5, 10), watch)
    stand(pose, (5 * watch - 2, -2, look.z * 0.25), look, -0.8)
    pose.foot(RIGHT, (0.15, 0.07, 0), -24, 26 * beat(t, 10))
    akimbo(pose, RIGHT)
    akimbo(pose, LEFT, 1 - watch, (0.06, 0.37, 1.29 + 0.008 * wave(t, 10)), (1, 0.2, 0), (0, -0.4, 1), 0.9)
    pose.face(0.3 * watch, during(t, 0.3, 0.55, 0.05) - 0.6)
