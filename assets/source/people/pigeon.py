"""The pigeon: a plump grey bird with barred wings, and its five clips."""

from collections.abc import Callable

from .model import Model, ramp, turned, vec
from .pose import HIDDEN, Pose
from .rig import SIDES, Bone, Skeleton, sided
from .timing import beat, during, path, wave

# Paler than life, or it would vanish against brick and stone at dusk.
GREY, PALE, SLATE, BAR, SHEEN, PINK = "#d8d6d2", "#f6f0e4", "#9096a8", "#363947", "#4f8f7c", "#e0706a"
SHOULDER_X, WRIST_X, WING_HEIGHT = 0.045, 0.18, 0.165


def _skeleton() -> Skeleton:
    joints = {
        "root": (None, vec()),
        "body": ("root", vec(z=0.11)),
        "legs": ("root", vec(z=0.09)),
        "head": ("body", vec(0, 0.07, 0.16)),
        "tail": ("body", vec(0, -0.1, 0.125)),
    }
    for side in SIDES:
        joints[sided("wing", side)] = ("body", vec(side * SHOULDER_X, 0.07, WING_HEIGHT))
        joints[sided("tip", side)] = (sided("wing", side), vec(side * WRIST_X, 0.07, WING_HEIGHT))
    return {name: Bone(parent, at, at + vec(z=0.04)) for name, (parent, at) in joints.items()}


PIGEON = _skeleton()


def model() -> Model:
    bird = Model("body")
    trunk = [(0, -0.17, 0.128), (0, -0.06, 0.122), (0, 0.03, 0.12), (0, 0.105, 0.13), (0, 0.135, 0.14)]
    bird.tube(trunk, (0, 0.058, 0.076, 0.056, 0), [PALE, GREY, "#c4b8c8", "#c4b8c8"], 8)
    with bird.on(lambda at: {"body": ramp(at.z, 0.2, 0.16), "head": ramp(at.z, 0.16, 0.2)}):
        neck = [(0, 0.06, 0.14), (0, 0.092, 0.222), (0, 0.106, 0.265), (0, 0.1, 0.292)]
        bird.tube(neck, (0.062, 0.034, 0.036, 0), [SHEEN, SLATE, SLATE], 8)
    with bird.on("head"):
        bird.tube([(0, 0.13, 0.255), (0, 0.166, 0.245)], (0.013, 0), "#e8d8c0", 3)
        for side in SIDES:
            eye = [(side * 0.038, 0.106, 0.25), (side * 0.033, 0.124, 0.257), (side * 0.037, 0.11, 0.268)]
            bird.polygon(eye[::side], "#ff9a2e")
    with bird.on("tail"):
        rows = [[(-w, y, 0.12), (0, y, 0.142), (w, y, 0.12)] for y, w in ((-0.08, 0.03), (-0.21, 0.042), (-0.25, 0.04))]
        bird.sheet(rows[::-1], [BAR, GREY], SLATE)
    for side in SIDES:
        _wing(bird, side)
        with bird.on("legs"):
            bird.tube([(side * 0.028, 0, 0.075), (side * 0.028, 0.005, 0)], (0.013, 0), PINK, 3)
            bird.polygon([(side * 0.028 + x, y, 0.004) for x, y in ((0, -0.015), (0.02, 0.04), (-0.02, 0.04))], PINK)
    return bird


def _wing(bird: Model, side: int) -> None:
    # Along the span: x, the leading edge's y, the trailing edge's y, and the colour from there out.
    ribs = (
        (0.03, 0.08, -0.05, PALE),
        (0.15, 0.095, -0.06, BAR),
        (0.18, 0.1, -0.06, PALE),
        (0.215, 0.095, -0.058, BAR),
        (0.24, 0.09, -0.055, GREY),
        (0.31, 0.06, -0.05, SLATE),
        (0.4, -0.04, -0.04, SLATE),
    )
    rows = [[(side * x, y, WING_HEIGHT) for y in (front, back)[::side]] for x, front, back, _ in ribs]
    with bird.on(lambda at: {sided("tip" if abs(at.x) > WRIST_X + 0.01 else "wing", side): 1}):
        bird.loft(rows, [colour for *_, colour in ribs], closed=False)
        bird.loft([rows[i] for i in (6, 5, 2, 0)], [GREY, PALE, PALE], closed=False)


def _fly(pose: Pose, lift: float, tip: float, sweep: float = 0, twist: float = 0) -> None:
    """Spreads the wings, `lift` degrees above level, and their tips `tip` more."""
    for side in SIDES:
        pose.rotation[sided("wing", side)] = turned(-twist, -side * lift, side * sweep)
        pose.rotation[sided("tip", side)] = turned(tilt=-side * tip)


def _streamline(pose: Pose) -> None:
    pose.rotation["head"] = turned(lean=14)
    pose.offset["head"] = vec(0, 0.04, -0.05)
    pose.scale["legs"] = vec(HIDDEN, HIDDEN, HIDDEN)


def _settle(pose: Pose, lean: float) -> None:
    """Stands, with the wings folded along the flanks."""
    pose.rotation["body"] = turned(lean=lean)
    for side in SIDES:
        wing = sided("wing", side)
        pose.rotation[wing] = turned(turn=-side * 97) @ turned(lean=68)
        pose.offset[wing] = vec(side * 0.046, 0.02, -0.05)
        pose.scale[wing] = vec(0.74, 0.74, 0.74)


def flap(pose: Pose, t: float) -> None:
    _streamline(pose)
    _fly(pose, 12 + 52 * wave(t), 30 * wave(t, 1, 0.2) - 8, -10 * wave(t, 1, -0.25))
    pose.offset["body"].z = -0.012 * wave(t)
    pose.rotation["tail"] = turned(lean=6 * wave(t))


def glide(pose: Pose, t: float) -> None:
    _streamline(pose)
    _fly(pose, 22 + 3 * wave(t, 2), -14 + 4 * wave(t, 3), -5)
    pose.rotation["body"] = turned(tilt=5 * wave(t))
    pose.scale["tail"].x = 1.5


def land(pose: Pose, t: float) -> None:
    pose.rotation["body"], pose.rotation["head"] = turned(lean=-48), turned(lean=52)
    pose.rotation["legs"], pose.rotation["tail"] = turned(lean=-30), turned(lean=12)
    pose.scale["tail"].x = 2.4
    _fly(pose, 22 + 46 * wave(t), 24 * wave(t, 1, 0.2), 8, 10)


def perch(pose: Pose, t: float) -> None:
    _settle(pose, -20 + 1.5 * wave(t, 2))
    ahead, left, right = (16, 0, 0), (14, 12, 55), (18, -16, -50)
    look = path(t, (0, ahead), (0.16, ahead), (0.2, left), (0.42, left), (0.47, right), (0.72, right), (0.76, ahead))
    pose.rotation["head"] = turned(*look)
    pose.offset["head"].y = 0.018 * during(t, 0.8, 0.98, 0.03) * beat(t, 12)
    pose.rotation["tail"] = turned(lean=6 + 16 * during(t, 0.55, 0.63, 0.04))


def peck(pose: Pose, t: float) -> None:
    down = during(t, 0.05, 0.75, 0.15)
    jab = down * beat(t, 5)
    _settle(pose, -16 + 48 * down)
    pose.rotation["head"] = turned(14 + 18 * down + 26 * jab, 0, 30 * during(t, 0.76, 0.98, 0.06))
    pose.offset["head"] = vec(0, 0.025 * jab, -0.015 * jab)


# Each clip, and its length in seconds.
CLIPS: tuple[tuple[Callable[[Pose, float], None], float], ...] = (
    (flap, 0.3),
    (glide, 2),
    (land, 0.2),
    (perch, 4),
    (peck, 1.6),
)
