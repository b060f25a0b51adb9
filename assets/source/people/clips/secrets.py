"""What people would rather not be seen doing, and how they look when they find that they are."""

from .. import gear
from ..model import vec
from ..pose import HumanPose
from ..props import TABLE_TOP
from ..rig import LEFT, RIGHT
from ..timing import beat, blend, during, wave
from .clip import akimbo, clip, hang, sit, stand


def _furtive(t: float, start: float) -> float:
    """Degrees of a glance over each shoulder, which takes the last part of the loop from `start`."""
    middle = (start + 1) / 2
    return 55 * (during(t, start, middle, 0.06) - during(t, middle, 1, 0.06))


@clip(5, gear.TRANSMITTER, gear.HEADPHONES)
def transmit(pose: HumanPose, t: float) -> None:
    glance, tap = _furtive(t, 0.66), beat(t, 20) * during(t, 0, 0.66, 0.04)
    sit(pose, (24, 0, glance * 0.2), (14 + 2 * tap, 0, glance))
    pose.hand(RIGHT, gear.KEY + vec(z=0.03 + 0.07 * tap), (0, 1, 0.3 * tap - 0.3), (0, 0, 1), 0.6, (1, -0.3, -0.3))
    dial = vec(-0.18, 0.22, TABLE_TOP + 0.17)
    pose.hand(LEFT, dial, (0, 1, 0.2), (-1, 0, wave(t, 2)), 0.6, (1, -0.3, -0.5))
    pose.face(0.4, -0.8)


@clip(4, gear.LANTERN)
def signal(pose: HumanPose, t: float) -> None:
    """Holds a lantern up, and works its shutter."""
    stand(pose, (3, 0, 0), (-4, 0, _furtive(t, 0.7) * 0.6))
    pose.hold(gear.LANTERN, (0.12, 0.3, 1.45))
    pose.hand(LEFT, (-0.08 - 0.08 * beat(t, 8), 0.4, 1.45), (0.2, 0.5, 1), (-1, 0, 0), 0.1)
    pose.face(0.4, -0.6)


@clip(4, gear.SHEAF, gear.BRAZIER)
def burn(pose: HumanPose, t: float) -> None:
    """Reads a page for the last time, and holds it to the flame."""
    feed = during(t, 0.25, 0.72, 0.14)
    stand(pose, (4 + 16 * feed, 0, 0), (20 + 8 * feed, 0, _furtive(t, 0.68)), 0.4 * feed, 0.03 * feed)
    pose.hold(gear.SHEAF, blend((0.18, 0.27, 1.27), (0.13, 0.33, 1.08), feed), (-50 + 75 * feed, 0, 25))
    pose.hand(LEFT, pose.on("chest", -0.16, 0.25, 1.2 + 0.25 * feed), (0.5, 0.3, 1), (0, -1, 0), 0.2)
    pose.face(0.6 * feed, -feed)


@clip(5, gear.HOMER)
def release(pose: HumanPose, t: float) -> None:
    """Ties something to a pigeon's leg, and lifts it to the sky."""
    lift = during(t, 0.45, 0.98, 0.16)
    stand(pose, (6 - 12 * lift, 0, 0), (22 - 40 * lift, 0, 0))
    bird = pose.hold(gear.HOMER, blend((0.1, 0.36, 1.27), (0.1, 0.38, 1.66 + 0.03 * wave(t, 10)), lift))
    pose.hand(LEFT, bird @ vec(-0.2, 0, -0.04 * beat(t, 12) * (1 - lift)), (0.3, 1, 0), (-1, 0, 0), 0.4)
    pose.face(brows=lift, mouth=0.3 * lift)


@clip(5, gear.PACKET)
def drop(pose: HumanPose, t: float) -> None:
    """Stoops to tuck a packet behind a litter bin, and then has never seen it before."""
    stoop = during(t, 0.05, 0.62, 0.16)
    stand(pose, (36 * stoop, 0, 10 * stoop), (20 * stoop, 0, _furtive(t, 0.6)), 0, 0.2 * stoop)
    pose.hold(gear.PACKET, blend((0.24, 0.24, 1.1), (0.18, 0.42 + 0.03 * wave(t, 8), 0.8), stoop), (25 * stoop, 0, 0))
    akimbo(pose, LEFT)
    pose.face(0.4, -0.5)


@clip(4, gear.CHALK, gear.CHALK_MARK)
def chalk(pose: HumanPose, t: float) -> None:
    draw, glance = during(t, 0, 0.68, 0.06), _furtive(t, 0.66)
    stand(pose, (58, 0, 6 * wave(t, 4) * draw), (20 + 20 * draw, 0, glance), 0, 0.44, 0.2)
    pose.hold(gear.CHALK, vec(0.16 + 0.08 * wave(t, 4) * draw, 0.3, 0.36 - 0.1 * draw))
    pose.hand(LEFT, (-0.24, 0.24, 0.5), (0.3, 1, -0.4), (0, 0, 1), 0.4)


@clip(5, gear.ENVELOPE, name="pass")
def brush_pass(pose: HumanPose, t: float) -> None:
    """Holds out an envelope, while taking a great interest in something else."""
    offer = during(t, 0.04, 0.5, 0.12)
    stand(pose, (3 * offer, 0, 14 * offer), (-4, 0, 42 * wave(t, 1, 0.1)), 0.5 * wave(t))
    pose.hold(gear.ENVELOPE, blend((0.25, 0.16, 1.02), (0.1, 0.36, 1.08), offer), (10, 0, 15))
    hang(pose, LEFT)
    pose.face(0.4, 0.5, 0.25)


@clip(6, gear.BRIEFCASE)
def meet(pose: HumanPose, t: float) -> None:
    """Looks up the road, signs to a driver, and bends to have a word."""
    hail, bend = during(t, 0.1, 0.45, 0.1), during(t, 0.48, 0.98, 0.12)
    stand(pose, (24 * bend, 0, 18 * hail), (-8 * bend, 0, 45 * hail), 0, 0.03 * bend)
    pose.hold(gear.BRIEFCASE, pose.on("chest", 0.33, 0.1, 0.93))
    hand = blend(pose.on("chest", -0.3, 0.15, 1.0), (-0.4, 0.2 + 0.04 * wave(t, 12), 1.72), hail)
    pose.hand(LEFT, hand, (0, 1, 3 * hail - 1), (-1, 0, 0), 0.2)
    pose.face(mouth=0.6 * bend * beat(t, 16))


@clip(4)
def stare(pose: HumanPose, t: float) -> None:
    """Shades the eyes and peers; then points."""
    point = during(t, 0.5, 0.98, 0.12)
    stand(pose, (14 - 8 * point, 3 * wave(t, 2), 8 * point), (-8, 5 * wave(t, 2), 0), 0.4 * wave(t))
    brow = pose.on("head", 0.07, 0.2, 1.69)
    pose.hand(RIGHT, blend(brow, (0.2, 0.6, 1.5), point), (point - 1, 0.4 + point, 0), (0, 0, 1), 0.5 * point)
    akimbo(pose, LEFT)
    pose.face(0.45, -1, 0.6 * point)
