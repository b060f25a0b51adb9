"""Joint activities. Partners play one clip half a loop apart, so each has a half to lead and a half to answer."""

from .. import props
from ..model import ramp, turned, vec
from ..pose import HumanPose
from ..props import TABLE_TOP
from ..rig import LEFT, RIGHT, SIDES
from ..timing import beat, blend, during, ease, path, wave
from .clip import akimbo, clip, sit, stand

# Dancers stand 0.9 apart, so their hands meet this far ahead of each.
DANCE_REACH = 0.45


@clip(4, props.ROLLED_NEWSPAPER)
def quarrel(pose: HumanPose, t: float) -> None:
    """Rants, brandishing the paper; then recoils and shrugs it all off."""
    rant, shrug = during(t, 0, 0.52, 0.08), during(t, 0.56, 0.98, 0.1)
    shake = wave(t, 8) * rant
    chest = (15 * rant + 4 * shake - 13 * shrug, 0, 10 * rant)
    stand(
        pose,
        chest,
        (6 * shake - 4 * rant - 12 * shrug, 8 * shrug, 26 * shrug * wave(t, 7)),
        0.5 * shrug,
        0.02 * rant,
        0.17,
    )
    stamp = during(t, 0.24, 0.38, 0.06)
    pose.foot(RIGHT, (0.17, 0.06 * stamp - 0.02, 0.16 * stamp), -12)
    at = blend(blend((0.32, 0.25, 1.15), (0.3, 0.33 + 0.1 * shake, 1.66 - 0.1 * shake), rant), (0.5, 0.12, 1.25), shrug)
    pose.hold(props.ROLLED_NEWSPAPER, at, (10 - 15 * rant + 38 * shake, 50 * shrug, -40 * shrug))
    akimbo(pose, LEFT, 1 - shrug, (-0.5, 0.14, 1.27 + 0.04 * wave(t, 5)), (-1, 0.6, 0.2), (-0.2, 0, -1))
    pose.face(0.6 * shrug, shrug - rant, rant * (0.4 + 0.6 * beat(t, 12)))


@clip(6, props.ROSE, keys_per_second=30)
def dance(pose: HumanPose, t: float) -> None:
    """A jive of sixteen beats: kicks, hand in hand; a twirl; more kicks; and the partner's twirl."""
    twirl, lead = during(t, 0.24, 0.51, 0.07), during(t, 0.74, 1.01, 0.07)
    spin = 360 * ease(ramp(t, 0.28, 0.48))
    free = 1 - twirl
    rock = wave(t, 8) * free
    at = (0.05 * rock, -0.05 * free, 0.865 + 0.04 * beat(t, 16) * free + 0.055 * twirl)
    pose.body(at, (0, -7 * rock, spin + 16 * rock), (5 * free, 6 * rock, spin - 5 * rock), (-6, 8 * rock, spin))
    heading = turned(turn=spin)
    for side in SIDES:
        kick = max(0.0, -side * wave(t, 8)) ** 1.5 * free
        patter = twirl * beat(t, 24, 0.25 * side)
        foot = vec(side * (0.12 - 0.04 * twirl + 0.12 * kick), 0.24 * kick - 0.06, 0.11 * kick + 0.04 * patter)
        pose.foot(side, heading @ foot, spin - side * 14, -25 * kick - 22 * twirl)
        # The partner's opposite hand must be at the same place, so this depends on `side` only through its sign.
        joined = vec(side * 0.24, DANCE_REACH - 0.02, 1.17 + 0.07 * wave(t, 16, 0.2))
        if side == RIGHT:
            hand = blend(blend(joined, (0.29, 0.14, 1.91), twirl), (0.66, -0.02, 1.45), lead)
            raised = twirl + 0.5 * lead
        else:
            hand = blend(blend(joined, (-0.68, 0.05, 1.3), twirl), (-0.12, 0.38, 1.74), lead)
            raised = lead
        out = twirl if side == LEFT else lead
        fingers, back = (
            vec(side * 1.5 * out, 1 - 0.8 * max(raised, out), 0.2 + raised),
            vec(side * (1 - out), -raised, 0.5),
        )
        pose.hand(side, heading @ hand, heading @ fingers, heading @ back, 0.7 - 0.7 * out, (0.8, -0.1, -0.6))
    pose.swirl = during(t, 0.28, 0.54, 0.1)
    pose.face(0.8 * twirl, 1)


@clip(6, props.CARDS)
def cards(pose: HumanPose, t: float) -> None:
    """Picks a card and slaps it down; then sits back, drumming, and steals a look at the next hand."""
    slap, peek = during(t, 0.26, 0.48, 0.06), during(t, 0.62, 0.92, 0.1)
    sit(
        pose,
        (14 + 15 * slap - 4 * peek, 12 * peek, 12 * slap),
        (16 - 8 * slap - 20 * peek, 12 * peek, 10 - 10 * slap - 24 * peek),
    )
    fan = pose.hold(props.CARDS, pose.on("chest", -0.12, 0.36, 1.27), (12 - 20 * peek, 0, -15))
    rest, pick, table = (0.24, 0.2, TABLE_TOP + 0.01), fan @ vec(0.1, 0, 0.2), (0.06, 0.44, TABLE_TOP + 0.005)
    high = (0.3, 0.12, 1.38)
    at = path(
        t,
        (0, rest),
        (0.08, pick),
        (0.17, pick + vec(0.04)),
        (0.25, high),
        (0.28, high),
        (0.33, table),
        (0.42, table),
        (0.52, rest),
    )
    up = during(t, 0.02, 0.33, 0.06)
    pose.hand(
        RIGHT,
        at,
        (-0.2 - 0.4 * up, 1, up),
        (0.6 * up, 0, 1),
        0.7 * up + 0.5 * during(t, 0.54, 1, 0.04) * beat(t, 24),
        (1, -0.3, -0.4),
    )
    pose.face(0.5 * peek, slap + peek - 0.5, 0.8 * slap)


@clip(6, props.WINE_GLASS)
def dine(pose: HumanPose, t: float) -> None:
    """Both toast at once, twice a loop; after each toast one drinks while the other holds forth."""
    toast = during(t * 2 % 1, 0, 0.4, 0.16)
    drink, talk = during(t, 0.2, 0.48, 0.09), during(t, 0.7, 0.99, 0.07)
    sip = during(t, 0.27, 0.43, 0.06)
    sit(
        pose,
        (14 + 9 * toast - 14 * drink, 0, 14 * toast),
        (2 - 6 * toast - 22 * sip + 5 * talk * wave(t, 12), 9 * talk, 0),
    )
    at = blend(blend((0.2, 0.17, TABLE_TOP + 0.24), (0.05, 0.36, 1.36), toast), pose.lips, drink)
    pose.hold(props.WINE_GLASS, at, (6 * toast - 62 * sip, 0, 25 * drink), props.GLASS_RIM)
    hand = blend(
        (-0.2, 0.2, TABLE_TOP + 0.005), (-0.34 + 0.08 * wave(t, 8), 0.17, 1.04 + 0.06 * wave(t, 8, 0.25)), talk
    )
    pose.hand(LEFT, hand, (0.4 - talk, 1, 0.6 * talk), (-1.5 * talk, 0, 1 - 1.6 * talk), 0.15, (1, -0.3, -0.5))
    pose.face(sip, toast + talk, 0.7 * talk * beat(t, 24))


@clip(6, props.HANDBAG)
def gossip(pose: HumanPose, t: float) -> None:
    """Whispers behind a hand and points up the street; then is scandalised, and laughs."""
    whisper, point = during(t, 0, 0.28, 0.07), during(t, 0.25, 0.5, 0.07)
    gasp, laugh = during(t, 0.6, 0.8, 0.04), during(t, 0.78, 1, 0.06)
    shake = laugh * wave(t, 24)
    chest = (15 * whisper - 10 * gasp + 9 * laugh + 2.5 * shake, 4 * whisper, -14 * point)
    stand(pose, chest, (-6 * gasp - 12 * laugh + 4 * shake, 10 * whisper, 14 * whisper - 42 * point), 0.7 * wave(t))
    pose.hold(props.HANDBAG, pose.on("spine", -0.22, 0.3, 1.1), (0, 5 * wave(t, 4), 25))
    rest, aside, out = pose.on("chest", 0.2, 0.33, 1.17), pose.lips + vec(0.09, 0.05, 0), (0.7, 0.12, 1.48)
    covered, breast = pose.lips + vec(0.01, 0.035, -0.02), pose.on("chest", 0.05, 0.22, 1.3)
    at = path(
        t,
        (0, rest),
        (0.07, aside),
        (0.23, aside),
        (0.32, out),
        (0.43, out),
        (0.53, rest),
        (0.59, rest),
        (0.64, covered),
        (0.76, covered),
        (0.84, breast),
        (0.93, breast),
    )
    fingers = blend(
        blend(blend((-0.3, 1, 0.2), (-0.2, 0.2, 1), whisper + gasp), (1, 0.2, 0.3), point), (-1, 0, 0.4), laugh
    )
    pose.hand(RIGHT, at, fingers, (1 - gasp - laugh - point, gasp + laugh, point), 0.15, (0.6, -0.1, -0.8))
    pose.face(0.4 * whisper + 0.9 * laugh, gasp + point, max(gasp, 0.8 * laugh, 0.6 * (whisper + point) * beat(t, 24)))
