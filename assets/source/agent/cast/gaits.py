"""Ways of getting about, on the spot. A foot that is down moves back at exactly the speed that its gait is made for."""

import math
from dataclasses import dataclass

from people.model import ramp, vec
from people.rig import LEFT, SIDES, sided
from people.timing import beat, ease, wave

from .puppet import ANKLE, LEG, LEG_X, Clip, Puppet


@dataclass(frozen=True)
class Gait:
    metres_per_second: float
    # Of one loop, which is two steps. The right foot lands at its start.
    seconds: float
    # The share of the loop for which a foot is down.
    stance: float

    def foot(self, side: int, t: float) -> tuple[float, float]:
        """How far ahead of the hips a foot is, and how far through its swing: 0 for as long as it is down."""
        stride = self.metres_per_second * self.seconds
        phase = (t + 0.5 * (side == LEFT)) % 1
        swing = ramp(phase, self.stance, 1)
        return stride * (self.stance / 2 - phase + ease(swing)), swing


SNEAK, WALK, RUN, MARCH = Gait(1.1, 0.8, 7 / 12), Gait(2.2, 0.5, 7 / 15), Gait(4, 0.4, 0.25), Gait(1.3, 0.8, 0.5)


def _arch(swing: float) -> float:
    return math.sin(math.pi * swing)


def sneak(pose: Puppet, t: float) -> None:
    """On tiptoe, with the knees high and the paws up, rearing back before each step."""
    rear = wave(t, 2, 0.2)
    pose.body((0.03 * wave(t), 0, 0.55 + 0.07 * beat(t, 2, 0.05)), (14 - 13 * rear, 0, 0), (2 - 7 * rear, 0, 0))
    for side in SIDES:
        y, swing = SNEAK.foot(side, t)
        lift = _arch(swing)
        pose.foot(side, (side * (0.15 + 0.07 * lift), y - 0.08 + 0.2 * lift**2, 0.2 * lift), 35)
        pose.hand(side, (0.3, 0.32 - 0.07 * side * wave(t), 0.98 + 0.05 * rear), (1, -0.2, -0.7))


def walk(pose: Puppet, t: float) -> None:
    lead = wave(t, 1, -0.25)
    pose.body((0, 0, 0.475 + 0.06 * beat(t, 2)), (6, 3 * wave(t), -9 * lead), (0, 3 * wave(t), 0))
    for side in SIDES:
        y, swing = WALK.foot(side, t)
        pose.foot(side, (side * LEG_X, y, 0.12 * _arch(swing)), 25 * _arch(swing))
        pose.hand(side, (0.42, 0.04 - 0.28 * side * lead, 0.6))


def run(pose: Puppet, t: float) -> None:
    """One hand holds the hat on."""
    lead = wave(t, 1, -0.2)
    pose.body((0, 0.02, 0.48 + 0.07 * beat(t, 2, 0.25)), (24, 0, -12 * lead), (8, 4 * wave(t), 0))
    for side in SIDES:
        y, swing = RUN.foot(side, t)
        pose.foot(side, (side * 0.15, y, 0.26 * _arch(swing) ** 0.7), 35 * wave(swing))
        pose.hand(side, (0.34, 0, 1.32) if side == LEFT else (0.42, 0.05 - 0.36 * lead, 0.78), (1, -0.5, -0.4))


def march(pose: Puppet, t: float) -> None:
    """The goose step."""
    lead = wave(t, 1, -0.38)
    pose.body((0, 0, 0.5 + 0.07 * beat(t, 2)), (-7, 3 * wave(t), 6 * lead), (-4, 0, 0))
    for side in SIDES:
        y, swing = MARCH.foot(side, t)
        kick = ease(ramp(swing, 0.15, 0.6)) * ease(ramp(swing, 1, 0.7))
        hip = pose.joint(sided("thigh", side))
        low = vec(side * LEG_X, y, ANKLE + 0.1 * _arch(swing)) - hip
        leg = low.lerp(vec(0, LEG, 0), kick)
        leg.length = low.length + (0.995 * LEG - low.length) * kick
        pose.foot(side, hip + leg - vec(z=ANKLE), -50 * kick)
        swung = -side * lead
        pose.hand(side, (0.42, 0.5 * swung, 0.48 + 0.3 * swung**2), (0.5, -0.6, -0.6))


ALL = (
    Clip(sneak, SNEAK.seconds, 30),
    Clip(walk, WALK.seconds, 60),
    Clip(run, RUN.seconds, 60),
    Clip(march, MARCH.seconds, 30),
)
