"""The dolls' clips, all of which loop."""

from agent.cast.gaits import Gait
from people.timing import beat, wave

from .puppet import Attitude, Clip, stride

WALK, RUN = Gait(1.2, 0.6, 0.5), Gait(3, 0.4, 0.25)


def idle(t: float) -> Attitude:
    hand = (0.35, 0.1, 0.47 + 0.015 * beat(t, 2))
    return Attitude(
        (hand, hand), hips=(0.01 * wave(t), 0, -0.008 * beat(t, 2)), head=(0, 5 * wave(t, 1, 0.2), 14 * wave(t))
    )


def potter(t: float) -> Attitude:
    """One hand steadies the work, and the other goes round."""
    hands = (0.13 + 0.06 * wave(t, 3), 0.31 + 0.05 * wave(t, 3, 0.25), 0.72), (0.14, 0.32, 0.62 + 0.03 * wave(t, 2))
    return Attitude(hands, body=(8, 0, 6 * wave(t)), head=(18, 4 * wave(t), 8 * wave(t)))


def talk(t: float) -> Attitude:
    right, left = beat(t, 2), beat(t, 1, 0.3)
    hands = (0.3 + 0.15 * right, 0.26, 0.6 + 0.2 * right), (0.32 + 0.12 * left, 0.2, 0.52 + 0.2 * left)
    return Attitude(hands, body=(3 * right, 0, 5 * wave(t)), head=(6 * wave(t, 4) - 3, 8 * wave(t), 0))


def walk(t: float) -> Attitude:
    lead = wave(t, 1, -0.25)
    hands = (0.38, 0.05 - 0.14 * lead, 0.5), (0.38, 0.05 + 0.14 * lead, 0.5)
    return Attitude(
        hands, stride(WALK, t, 0.08, 10), (0, 0, -0.02), (3, 5 * wave(t), 5 * lead), (0, 3 * wave(t, 1, 0.1), 0)
    )


def run(t: float) -> Attitude:
    hands = (0.5, 0.18, 0.95 + 0.12 * wave(t)), (0.5, 0.18, 0.95 - 0.12 * wave(t))
    hips = (0, 0, -0.05 + 0.04 * beat(t, 2, 0.25))
    return Attitude(hands, stride(RUN, t, 0.17, -20), hips, (13, 4 * wave(t), 0), (-4, 5 * wave(t, 1, 0.15), 0))


def cower(t: float) -> Attitude:
    shiver = wave(t, 5)
    hands = ((0.13, 0.33, 1.0),) * 2
    return Attitude(
        hands, ((0.04, 0, 0, 0),) * 2, (0, -0.1, -0.2), (30, 1.5 * shiver, 0), (48, 0, 3 * shiver + 7 * wave(t))
    )


def call(t: float) -> Attitude:
    hand = (0.48 + 0.12 * wave(t, 2), 0.14, 1.06 - 0.1 * wave(t, 2))
    hop = (0, 0, 0.07 * max(0, wave(t, 2)), 0)
    return Attitude((hand, hand), (hop, hop), (0, 0, 0.06 * wave(t, 2)), (-3, 5 * wave(t), 0), (-10, 8 * wave(t), 0))


def dangle(t: float) -> Attitude:
    """The scruff keeps still, and all below it swings."""
    sway, lag = wave(t), wave(t, 1, 0.15)
    feet = (0.06 * lag, -0.1 + 0.04 * lag, 0.04, -55), (-0.06 * lag, -0.1 - 0.04 * lag, 0.04, -55)
    return Attitude(
        ((0.32, 0.2, 0.42),) * 2, feet, (0.03 * sway, -0.1, 0.015), (13, -4 * sway, 0), (36, 12 + 4 * lag, 0)
    )


CLIPS = {
    "idle": Clip(idle, 4, 4),
    "potter": Clip(potter, 2, 12),
    "talk": Clip(talk, 2, 12),
    "walk": Clip(walk, WALK.seconds, 30),
    "run": Clip(run, RUN.seconds, 60),
    "cower": Clip(cower, 1, 20),
    "call": Clip(call, 1, 20),
    "dangle": Clip(dangle, 2, 6),
}
