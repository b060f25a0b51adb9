"""What people do on their feet, alone, for pleasure."""

from .. import props
from ..model import turned, vec
from ..pose import HumanPose
from ..rig import LEFT, RIGHT
from ..timing import beat, blend, during, path, wave
from .clip import clip, stand

EASEL = 0.65


@clip(6, props.BRUSH, props.PALETTE)
def paint(pose: HumanPose, t: float) -> None:
    """Sweeping strokes, a dab at the palette, and a long look from further back."""
    dab, judge = during(t, 0.44, 0.68, 0.08), during(t, 0.64, 1, 0.1)
    work = during(t, 0.93, 1.5, 0.09)
    stroke = vec(wave(t, 5), 0, wave(t, 7, 0.2)) * work
    chest = (6 * work - 11 * judge + 5 * dab, 3 * stroke.x - 4 * judge, 6 - 7 * stroke.x + 10 * dab)
    stand(
        pose,
        chest,
        (26 * dab - 6 * stroke.z - 4 * judge, 20 * judge * wave(t, 3), 26 * dab - 6 * stroke.x),
        0.6 * stroke.x - 0.5 * judge,
        feet=0.15,
    )
    palette = pose.hold(props.PALETTE, (-0.3, 0.33, 1.13), (-14, 16, 0))
    tip = blend(
        vec(0.08, EASEL - 0.02, 1.42) + stroke * 0.17, palette @ vec(0.07, 0.05, 0.04 + 0.05 * beat(t, 18)), dab
    )
    angles = blend(blend((-18 - 14 * stroke.z, 0, 32 - 12 * stroke.x), (28, 0, 85), dab), (-85, 0, 20), judge)
    pose.hold(props.BRUSH, blend(tip, (0.17, 0.5, 1.78), judge), angles, props.BRUSH_TIP)
    pose.face(0.55 * judge, work - judge)


@clip(4, props.TRUMPET)
def trumpet(pose: HumanPose, t: float) -> None:
    """Swings low through a chorus, then leans back for the high note."""
    high, swing = during(t, 0.52, 0.98, 0.16), wave(t, 2)
    head = vec(14 - 50 * high + 4 * wave(t, 8), 5 * swing, 20 * swing * (1 - 0.7 * high))
    stand(
        pose,
        (8 - 24 * high, 3 * swing, head.z * 0.7),
        head,
        0.7 * swing,
        0.015 + 0.035 * beat(t, 8) * (1 - high) + 0.04 * high,
        0.16,
    )
    pose.foot(RIGHT, (0.17, 0.05, 0), -20, 20 * beat(t, 8, 0.5))
    horn = pose.hold(props.TRUMPET, pose.lips, head, props.MOUTHPIECE, (0.8, 0.2, -0.7))
    attitude = turned(*head)
    pose.hand(
        RIGHT,
        horn @ vec(0.03, 0, 0.07),
        attitude @ vec(-0.7, 0.3, 0.7),
        attitude @ vec(1, 0, 0.7),
        0.35 + 0.35 * beat(t, 15),
        (1, 0.1, -0.4),
    )
    pose.face(0.4 + 0.6 * high, high)


@clip(6, props.PIPE)
def smoke(pose: HumanPose, t: float) -> None:
    draw, sigh = during(t, 0.05, 0.55, 0.13), during(t, 0.52, 0.88, 0.1)
    head = vec(3 * draw - 24 * sigh, -5 * sigh, 22 * wave(t, 1, 0.4))
    stand(pose, (-2 - 5 * sigh - 2 * draw * beat(t, 6), 2, head.z * 0.35), head, 0.7 + 0.2 * wave(t))
    at = blend((0.27, 0.22, 1.27), pose.lips + vec(0.015), draw)
    pose.hold(props.PIPE, at, (0, 0, head.z * draw - 22), props.PIPE_BIT, (0.4, 0, -1))
    pose.hand(LEFT, pose.on("hips", -0.06, -0.21, 1.0), (1, -0.2, -0.5), (0, 1, 0), 0.6, (1, -0.7, 0))
    pose.face(0.7 * draw * beat(t, 6) + 0.4 * sigh, sigh, 0.6 * sigh)


@clip(4, props.PAPER_BAG)
def feed(pose: HumanPose, t: float) -> None:
    """Scatters crumbs, to one side and then the other."""
    half, aim = t * 2 % 1, wave(t, 1, 0.05)
    throw = during(half, 0.3, 0.95, 0.25)
    stand(
        pose,
        (7 + 15 * throw, 0, 10 - throw * (18 + 14 * aim)),
        (26, 0, 14 - throw * (22 + 22 * aim)),
        0.6 * throw - 0.3,
        0.03 * throw,
    )
    bag = pose.hold(props.PAPER_BAG, pose.on("chest", -0.19, 0.34, 1.16), (8, 10, 0))
    inside, out = bag @ vec(0.1, 0.02, 0.15), vec(0.36 + 0.14 * aim, 0.56 - 0.07 * aim, 1.08)
    at = path(
        half,
        (0, inside + vec(z=0.06)),
        (0.15, inside),
        (0.32, inside + vec(0.06, 0.03, 0.1)),
        (0.56, out),
        (0.72, out + vec(z=0.05)),
    )
    pose.hand(
        RIGHT, at, blend((-1, 0.4, -0.7), (0.5, 1, 0.1), throw), (0.5, 0, 1), 0.9 - 0.9 * during(half, 0.45, 0.9, 0.1)
    )
    pose.face(brows=0.8, mouth=0.3 * throw)


@clip(6, props.TELEPHONE, props.EARPIECE)
def phone(pose: HumanPose, t: float) -> None:
    """Talks, listens, and is shouted at."""
    talk, shouted = during(t, 0, 0.42, 0.05), during(t, 0.68, 0.95, 0.05)
    head = vec(4 + 5 * talk * wave(t, 9) - 8 * shouted, 9 - 26 * shouted, 16 * wave(t))
    stand(pose, (5 * talk - 7 * shouted, -7 * shouted, head.z * 0.8), head, 0.8 * wave(t, 1, 0.1))
    pose.hold(props.TELEPHONE, pose.on("chest", -0.06, 0.3, 1.29 + 0.03 * talk), (0, 0, head.z))
    ear = pose.on("head", 0.2, 0.02, 1.58) + vec(0.2 + 0.015 * wave(t, 30), 0.05, 0.03) * shouted
    pose.hold(props.EARPIECE, ear, (0, 0, head.z), elbow=(0.6, 0.6, -0.8))
    pose.face(0.9 * shouted, talk * wave(t, 4) - shouted, 0.8 * talk * beat(t, 20))


@clip(4, props.BARBELL)
def lift(pose: HumanPose, t: float) -> None:
    """Squats, drives the bar overhead, and holds it there, trembling."""
    squat, press = during(t, 0.02, 0.42, 0.19), during(t, 0.32, 0.94, 0.17)
    wobble = during(t, 0.46, 0.82, 0.06) * (3 * wave(t, 5) + wave(t, 20))
    stand(pose, (16 * squat - 4 * press, wobble * 0.5, 0), (-8 * squat - 14 * press, 0, 0), 0, 0.02 + 0.3 * squat, 0.23)
    at = pose.on("chest", 0, 0.27 - 0.2 * press**3, 1.4 + 0.55 * press)
    elbow = (0.8, 0.3, -0.8)
    bar = pose.hold(props.BARBELL, at, (0, wobble, 0), (-props.BARBELL_GRIP / 2, 0, 0), elbow)
    pose.hand(LEFT, bar @ vec(-props.BARBELL_GRIP), (0, 0, 1), (0, -1, 0), 0.85, elbow)
    pose.face(0.8 * squat, press - squat, 0.8 * press)
