"""Work done standing: in the kitchen, about the house and in the shop."""

from .. import props
from ..model import ramp, vec
from ..pose import HumanPose
from ..props import COUNTER_TOP
from ..rig import LEFT, RIGHT
from ..timing import beat, blend, during, path, wave
from .clip import akimbo, clip, stand


@clip(6, props.PAN, props.WOODEN_SPOON)
def cook(pose: HumanPose, t: float) -> None:
    """Stirs, tastes, and tosses the pan twice."""
    taste, toss = during(t, 0.38, 0.7, 0.1), during(t, 0.7, 1, 0.06)
    flick = toss * beat(ramp(t, 0.74, 0.96), 2)
    stir = vec(wave(t, 8), wave(t, 8, 0.25)) * (1 - taste) * (1 - toss)
    stand(
        pose,
        (9 - 10 * taste - 7 * flick, 0, 3 * stir.x),
        (22 - 28 * taste - 26 * flick, 6 * taste, 0),
        0.4 * stir.y,
        0.03 * toss - 0.025 * flick,
    )
    pan = vec(-0.03, 0.57, COUNTER_TOP + 0.03)
    pose.hold(props.PAN, pan + vec(0, 0, 0.08 * toss + 0.27 * flick), (-28 * flick, 0, -38), props.PAN_MIDDLE)
    tip = blend(pan + stir * 0.06 + vec(0.02, -0.02, 0.03), (0.42, 0.45, 1.0), toss)
    angles = blend((-22, 22, 0), (10, 95, 35), taste)
    pose.hold(
        props.WOODEN_SPOON, blend(tip, pose.lips + vec(0, 0.03, 0), taste), angles, props.LADLE_TIP, (1, -0.3, -0.5)
    )
    pose.face(during(t, 0.5, 0.64, 0.03), taste + flick, 0.6 * during(t, 0.42, 0.54, 0.04))


@clip(5, props.FLAT_IRON)
def iron(pose: HumanPose, t: float) -> None:
    """Long strokes, then a look at the sole, and a burnt finger."""
    lift = during(t, 0.58, 0.98, 0.09)
    touch, burnt = during(t, 0.66, 0.78, 0.06), during(t, 0.75, 0.95, 0.04)
    stroke = wave(t, 4) * (1 - lift)
    stand(
        pose,
        (15 - 15 * lift - 6 * burnt, 3 * stroke, 8 - 12 * stroke),
        (26 - 22 * lift, 0, -12 * stroke - 12 * lift + 35 * burnt),
        0.8 * stroke,
    )
    at = blend((0.14 + 0.19 * stroke, 0.48, COUNTER_TOP), (0.1, 0.46, 1.3), lift)
    pose.hold(props.FLAT_IRON, at, blend((0, 0, 55), (-80, 0, 65), lift), props.IRON_SOLE)
    hand = blend((-0.26, 0.39, COUNTER_TOP - 0.005 + 0.26 * lift), (0.02, 0.46, 1.3), touch)
    hand = blend(hand, (-0.36, 0.3, 1.36 + 0.05 * wave(t, 19)), burnt)
    pose.hand(LEFT, hand, (0.3 + touch, 1, 0.5 * burnt * wave(t, 19, 0.2)), (0, 0, 1), 0)
    pose.face(brows=burnt, mouth=burnt)


@clip(5, props.WATERING_CAN)
def water(pose: HumanPose, t: float) -> None:
    pour = during(t, 0.08, 0.72, 0.16)
    across = wave(t, 3) * pour
    stand(pose, (14 * pour - 2, -4, 8 * across - 8), (10 + 18 * pour, 12 * (1 - pour) * wave(t, 2), 6 * across), -0.5)
    at = blend((0.3, 0.26, 1.17), (0.17 - 0.06 * across, 0.47, 1.36), pour)
    pose.hold(props.WATERING_CAN, at, (48 * pour + 3 * wave(t, 9) * pour, 0, 22 + 14 * across), elbow=(1, -0.3, -0.3))
    akimbo(pose, LEFT)
    pose.face(0.3 * pour, 0.7)


@clip(4, props.BROOM)
def sweep(pose: HumanPose, t: float) -> None:
    stroke, bearing = wave(t, 4), wave(t)
    stand(
        pose,
        (17, -3 * stroke, 12 * stroke + 8 * bearing + 4),
        (27, 0, 8 * stroke + 14 * bearing),
        -0.7 * stroke,
        0.025,
        0.17,
    )
    foot = vec(0.2 - 0.27 * stroke - 0.05 * bearing, 0.6, 0.05 * max(0, -wave(t, 4, -0.25)) + 0.03)
    broom = pose.hold(props.BROOM, foot, (-11, -9 + 12 * stroke + 2 * bearing, 0), props.BROOM_FOOT)
    pose.hand(LEFT, broom @ vec(z=0.33), (0.9, 0.6, 0.2), (-0.6, 1, 0), 0.85, (1, -0.2, -0.5))
    pose.face(0.25, 0.3, 0.25 * beat(t, 4))


@clip(5, props.PARCEL)
def serve(pose: HumanPose, t: float) -> None:
    """Pats a parcel, weighs it in the hands, and offers it across the counter with a nod."""
    rest = (0, 0.49, COUNTER_TOP + 0.085)
    at = path(
        t,
        (0, rest),
        (0.3, rest),
        (0.42, (0, 0.44, 1.28)),
        (0.54, (0, 0.44, 1.25)),
        (0.66, (0, 0.65, 1.2)),
        (0.82, (0, 0.65, 1.2)),
        (0.95, rest),
    )
    weigh, offer, pat = during(t, 0.34, 0.62, 0.08), during(t, 0.55, 0.93, 0.11), during(t, 0, 0.3, 0.05)
    stand(
        pose,
        (10 - 11 * weigh + 7 * offer, 0, 0),
        (20 - 18 * weigh - 24 * offer + 8 * offer * wave(t, 6), 14 * weigh, 0),
    )
    parcel = pose.hold(
        props.PARCEL, at + vec(z=0.025 * weigh * wave(t, 14)), (0, 0, 0), (-props.PARCEL_WIDTH / 2, 0, 0)
    )
    hand = blend(parcel @ vec(-props.PARCEL_WIDTH), parcel @ vec(-0.2, 0, 0.09 + 0.16 * beat(t, 10)), pat)
    pose.hand(
        LEFT, hand + vec(-0.06, 0, 0.06) * (4 * pat * (1 - pat)), (0.25, 1, 0), blend((-1, 0, 0), (0, 0, 1), pat), 0.2
    )
    pose.face(brows=offer, mouth=0.6 * offer * beat(t, 14))


@clip(6, props.BASKET)
def shop(pose: HumanPose, t: float) -> None:
    """Ponders, reaches for something high up, and drops it in the basket."""
    ponder, stretch, drop = during(t, 0, 0.42, 0.1), during(t, 0.38, 0.72, 0.12), during(t, 0.68, 0.98, 0.12)
    head = (-18 * stretch + 26 * drop, 8 * ponder, 28 * ponder * wave(t, 3) + 30 * drop)
    stand(pose, (5 * stretch + 5 * drop, 3 - 8 * stretch, 12 * stretch + 22 * drop), head, 0.6 * wave(t))
    basket = vec(-0.32, 0.27, 1.12)
    pose.hold(props.BASKET, basket, (4 * wave(t, 3), 0, -15))
    chin, shelf, inside = pose.lips + vec(0.02, 0.06, -0.09), (0.2, 0.5, 1.68), basket + vec(0.14, 0.1, -0.02)
    at = path(
        t,
        (0, (0.14, 0.36, 1.15)),
        (0.1, chin),
        (0.36, chin),
        (0.52, shelf),
        (0.62, shelf),
        (0.8, inside),
        (0.88, inside),
    )
    fingers = blend(blend((-0.4, 0.2, 1), (0, 1, 0.6), stretch), (-1, 0.4, -0.4), drop)
    pose.hand(RIGHT, at, fingers, (0.6 - 0.6 * drop, 0.8 * ponder, 0.3 + drop), 0.8 - 0.8 * during(t, 0.4, 0.6, 0.05))
    pose.face(brows=stretch - ponder)
