"""What people do alone in a chair, at a table or in bed."""

from .. import props
from ..model import ramp, turned, vec
from ..pose import HIDDEN, HumanPose
from ..props import BED_MIDDLE, MATTRESS_TOP, TABLE_TOP
from ..rig import HIP_HEIGHT, LEFT, RIGHT, SIDES, sided
from ..timing import beat, blend, during, ease, wave
from .clip import clip, sit


@clip(5, props.BLANKET)
def sleep(pose: HumanPose, t: float) -> None:
    breath = beat(t)
    pose.offset["hips"] = vec(-0.11, BED_MIDDLE, MATTRESS_TOP + 0.06 - HIP_HEIGHT)
    pose.rotation["hips"] = turned(turn=-90) @ turned(lean=-90)
    pose.rotation["chest"] = turned(lean=10 + 2 * breath)
    pose.rotation["head"] = turned(20 - 7 * breath, 0, 30)
    for side in SIDES:
        pose.rotation[sided("foot", side)] = turned(lean=8)
    pose.hand(
        LEFT, (-0.42, BED_MIDDLE + 0.15, 0.78 + 0.02 * breath), (0.2, -1, 0.3), (-0.3, 0.3, 1), 0.4, (1, -0.1, -0.6)
    )
    pose.hand(RIGHT, (-0.84, BED_MIDDLE - 0.24, 0.7), (-1, 0.4, 0), (0, 0, -1), 0.5 + 0.2 * breath, (1, 0.3, 0))
    pose.offset["stand"].z = 0.022 * breath
    pose.scale["hat"] = vec(HIDDEN, HIDDEN, HIDDEN)
    pose.face(1, 0.5 * breath, 0.8 * breath)


@clip(3, props.SPOON, props.SOUP)
def eat(pose: HumanPose, t: float) -> None:
    up, chew = during(t, 0.25, 0.85, 0.22), during(t, 0.6, 1.1, 0.1)
    sit(pose, (24 - 6 * up, 0, 6), (26 - 26 * up + 3 * chew * wave(t, 7), 0, -6 * up))
    scoop = props.BOWL + vec(0.03 * wave(t, 3), 0.04 * wave(t, 3, 0.25) - 0.02, 0.085)
    at = blend(scoop, pose.lips + vec(0, 0.025, 0), up) + vec(z=0.22 * up * (1 - up))
    pose.hold(props.SPOON, at, (-25 * up, -22 * (1 - up), 35 * up - 10), props.SPOON_TIP, (1, -0.2, -0.4))
    pose.hand(LEFT, props.BOWL + vec(-0.15, -0.06, 0.05), (0.3, 1, 0), (-1, 0, 0.4), 0.4, (1, -0.3, -0.3))
    pose.face(0.8 * during(t, 0.58, 0.8, 0.06), up, during(t, 0.36, 0.56, 0.08) + 0.3 * chew * beat(t, 7))


@clip(6, props.NEWSPAPER)
def read(pose: HumanPose, t: float) -> None:
    """Scans the columns, lowers the paper to peer over it, and shakes it straight."""
    peer, shake = during(t, 0.52, 0.86, 0.08), during(t, 0.86, 1, 0.04) * wave(t, 21)
    scan = 16 * wave(t, 4) * (1 - peer)
    sit(pose, (-5 + 12 * peer, 0, 0), (12 - 16 * peer, 0, scan + 38 * peer * wave(t, 3, 0.57)), 14 * beat(t, 6))
    at = blend((0, 0.08, 0.93), (0, 0.13, 0.79), peer) + vec(z=0.02 * shake)
    paper = pose.hold(props.NEWSPAPER, at, (20 + 42 * peer + 7 * shake, 0, 0), (-props.NEWSPAPER_WIDTH / 2, 0, 0))
    attitude = paper.to_quaternion()
    pose.hand(
        LEFT, paper @ vec(-props.NEWSPAPER_WIDTH), attitude @ vec(0.3, 1, 0.5), (-1, 0, 0), 0.85, (0.6, -0.4, -0.7)
    )
    pose.face(0.3 * (1 - peer), 1.5 * peer - 0.5)


@clip(6, props.KNITTING, props.NEEDLE)
def knit(pose: HumanPose, t: float) -> None:
    """Rocks as the needles click, and pauses to admire the work."""
    admire, rock = during(t, 0.66, 0.98, 0.1), wave(t, 3)
    sit(pose, (9 + 5 * rock - 10 * admire, 0, 0), (24 + 3 * rock - 22 * admire, 14 * admire * wave(t, 4), 0))
    crossing = pose.on("chest", 0, 0.47, 1.31 + 0.05 * admire)
    for prop, delay in ((props.KNITTING, 0), (props.NEEDLE, 0.3)):
        click = wave(t, 14, delay) * (1 - admire) * (1 if prop.side == RIGHT else 0.4)
        at = crossing + vec(prop.side * (0.025 * click - 0.03), 0, 0.01 * prop.side)
        pose.hold(prop, at, (-16 - 17 * click, 0, prop.side * (62 + 6 * click)), props.NEEDLE_TIP, (1, -0.3, -0.7))
    pose.face(0.4 * (1 - admire), admire)


@clip(5, props.TYPEWRITER, props.CARRIAGE, name="type")
def typewrite(pose: HumanPose, t: float) -> None:
    """Hammers out a line, slams the carriage back, and scratches for the next."""
    slam, think = during(t, 0.54, 0.76, 0.06), during(t, 0.72, 1, 0.08)
    typing = during(t, 0.97, 1.58, 0.04)
    carriage = 0.09 - 0.18 * ramp(t, 0, 0.55) + 0.18 * ease(ramp(t, 0.62, 0.69))
    pose.offset["stand"].x = carriage
    sit(
        pose,
        (24 - 14 * think + 6 * slam, 2 * typing * wave(t, 15), -14 * slam),
        (16 - 36 * think + 2 * wave(t, 15) * typing, 10 * think, 14 * think),
    )
    for side in SIDES:
        peck = beat(t, 15, 0.25 + 0.25 * side) * typing
        at = vec(side * 0.1 + 0.03 * wave(t, 4, 0.3 * side), 0.17, TABLE_TOP + 0.1 + 0.13 * peck)
        if side == LEFT:
            at = blend(at, (carriage - 0.25, 0.28, TABLE_TOP + 0.22), slam)
            pose.hand(side, at, (0.2, 1, 0.5 * peck - 0.2), (-slam, 0, 1 - 0.7 * slam), 0.45, (1, -0.3, -0.3))
        else:
            at = blend(at, pose.on("head", 0.17, 0.03, 1.66 + 0.02 * wave(t, 20)), think)
            fingers, back = blend((-0.2, 1, 0.5 * peck - 0.2), (-0.4, 0, 1), think), (think, 0, 1 - 0.8 * think)
            pose.hand(side, at, fingers, back, 0.45, (1, think - 0.3, -0.3))
    pose.face(brows=2 * think - 1)


@clip(5, props.CUP, props.SAUCER)
def tea(pose: HumanPose, t: float) -> None:
    up, sip = during(t, 0.12, 0.68, 0.16), during(t, 0.28, 0.54, 0.1)
    sit(pose, (3 - 5 * sip, 0, 0), (8 - 6 * up - 14 * sip, 7 * during(t, 0.66, 1.05), 26 * during(t, 0.7, 1.05, 0.12)))
    saucer = pose.hold(props.SAUCER, (-0.05, 0.05, 0.86 + 0.04 * up))
    at = blend(saucer @ vec(0, -0.06, 0.115), pose.lips + vec(0, 0.005, -0.004), up)
    pose.hold(props.CUP, at, (-38 * sip, 0, 0), props.CUP_RIM, (0.9, -0.1, -0.7))
    pose.face(sip, up)
