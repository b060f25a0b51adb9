"""What is done standing still. Hands are thrown wide or far forwards, since a hat hides whatever is under it."""

from people.rig import LEFT, RIGHT, SIDES
from people.timing import beat, during, path, wave

from .puppet import Clip, Puppet

HANGING, ON_HIP, BEHIND = (0.41, 0.04, 0.52), (0.34, 0.04, 0.66), (0.12, -0.3, 0.66)


def _hop(t: float) -> float:
    """The height of a jump that takes the first 0.6 of the loop, from 0 to 1."""
    return max(0.0, 1 - (t % 1 / 0.3 - 1) ** 2)


def _landing(t: float) -> float:
    return during(t, 0.6, 1, 0.2)


def idle(pose: Puppet, t: float) -> None:
    """A shifty look each way."""
    glance = 50 * (during(t, 0.1, 0.45, 0.1) - during(t, 0.55, 0.9, 0.1))
    pose.body((0, 0, 0.53 + 0.025 * beat(t, 3)), (4, 0, 0.25 * glance), (-4, 0, glance))
    pose.plant()
    for side in SIDES:
        pose.hand(side, (0.4, 0.1, 0.58))


def stand(pose: Puppet, t: float) -> None:
    """At ease, rocking on his heels."""
    pose.body((0, 0.025 * wave(t), 0.55 + 0.015 * beat(t, 2)), (-5 + 3 * wave(t), 0, 0), (-5, 0, 0))
    pose.plant()
    for side in SIDES:
        pose.hand(side, (0.36, -0.1, 0.58))


def peer(pose: Puppet, t: float) -> None:
    pose.body((0, -0.06, 0.52), (26 + 6 * wave(t), 0, 0), (-6, 0, 0))
    pose.plant()
    pose.hand(RIGHT, (0.12, 0.24, 1.34), (1, 0.2, 0))
    pose.hand(LEFT, BEHIND)


def alarm(pose: Puppet, t: float) -> None:
    """Jumps, blowing the whistle and waving."""
    hop = _hop(t)
    pose.body((0, 0, 0.55 + 0.32 * hop - 0.12 * _landing(t)), (-10 * hop, 0, 0), (-20 * hop, 0, 0))
    for side in SIDES:
        pose.foot(side, (side * (0.14 + 0.2 * hop), 0, 0.42 * hop), 0, -side * 20)
    pose.hand(RIGHT, (0.08, 0.36, 1.06), (1, 0, -0.2))
    pose.hand(LEFT, (0.55 + 0.15 * wave(t, 2), 0.05, 1.3))


def knock(pose: Puppet, t: float) -> None:
    rap = beat(t, 2)
    pose.body((0, 0.02, 0.54), (6 + 6 * rap, 0, 8 + 14 * rap), (0, -10, -20))
    pose.plant()
    pose.hand(RIGHT, (0.4, 0.18 + 0.26 * rap, 1.1 - 0.1 * rap), (0.6, 0, -1))
    pose.hand(LEFT, ON_HIP)


def throw(pose: Puppet, t: float) -> None:
    """Lets go half way through."""
    chest = path(t, (0, (0, 0, 0)), (0.33, (-16, 6, -35)), (0.56, (26, -4, 30)))
    pose.body((0, 0.003 * chest.x, 0.52), chest, chest * 0.3)
    pose.plant()
    hand = path(
        t, (0, (0.44, 0.1, 0.62)), (0.33, (0.52, -0.22, 1.2)), (0.5, (0.36, 0.34, 1.2)), (0.7, (0.3, 0.42, 0.8))
    )
    pose.hand(RIGHT, hand)
    pose.hand(LEFT, path(t, (0, HANGING), (0.33, (0.4, 0.38, 0.95)), (0.56, (0.45, -0.25, 0.65))))


def reach(pose: Puppet, t: float) -> None:
    out = beat(t)
    pose.body((0, 0.06 * out, 0.54 - 0.06 * out), (4 + 28 * out, 0, 22 * out), (8 * out, 0, 0))
    pose.plant()
    pose.hand(RIGHT, path(t, (0, HANGING), (0.5, (0.36, 0.46, 1.02))))
    pose.hand(LEFT, path(t, (0, HANGING), (0.5, (0.5, -0.3, 0.75))))


def caught(pose: Puppet, t: float) -> None:
    """Hands up, and knees knocking."""
    pose.body((0.025 * wave(t, 2), 0, 0.5), (-8, 0, 0), (-22, 4 * wave(t, 2, 0.25), 0))
    pose.plant()
    for side in SIDES:
        pose.hand(side, (0.5 + 0.02 * wave(t, 2), 0.08, 1.3), (1, 0, -0.6))


def cheer(pose: Puppet, t: float) -> None:
    """Jumps, and clicks his heels to one side."""
    hop = _hop(t)
    pose.body((0, 0, 0.55 + 0.3 * hop - 0.12 * _landing(t)), (-6, -14 * hop, 0), (-20, -10 * hop, 0))
    for side in SIDES:
        pose.foot(side, (side * (0.14 - 0.05 * hop) + 0.26 * hop, 0, 0.46 * hop), 0, -side * 20)
        pose.hand(side, (0.5 + 0.06 * hop, 0.1, 0.95 + 0.35 * hop), (1, 0, -0.8))


ALL = (
    Clip(idle, 3, 10),
    Clip(stand, 2, 5),
    Clip(peer, 1.6, 5),
    Clip(alarm, 0.5, 30),
    Clip(knock, 0.4, 30),
    Clip(throw, 0.6, 30),
    Clip(reach, 0.5, 20),
    Clip(caught, 0.4, 20),
    Clip(cheer, 0.75, 20),
)
