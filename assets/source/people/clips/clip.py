"""The list of clips, and the stances that they start from."""

from collections.abc import Callable
from dataclasses import dataclass

from mathutils import Vector

from ..model import Point, Y, Z, vec
from ..pose import LEVEL, Angles, HumanPose, Prop
from ..rig import SIDES, frame, sided
from ..timing import blend, during

Action = Callable[[HumanPose, float], None]
BLINK_SECONDS = 0.27


@dataclass(frozen=True)
class Clip:
    name: str
    action: Action
    seconds: float
    props: tuple[Prop, ...]
    keys_per_second: int

    def pose(self, t: float) -> HumanPose:
        pose = HumanPose()
        self.action(pose, t)
        if self.seconds > 2:
            length = BLINK_SECONDS / self.seconds
            pose.shut_eyes(during(t, 0.3, 0.3 + length, length / 3))
        pose.drape()
        return pose

    def poses(self) -> list[HumanPose]:
        """One for each key; the last closes the loop."""
        count = round(self.seconds * self.keys_per_second)
        return [self.pose(key / count) for key in range(count + 1)]


CLIPS: list[Clip] = []


def clip(seconds: float, *props: Prop, name: str = "", keys_per_second: int = 15) -> Callable[[Action], Action]:
    """Lists a function as a clip, under its own name unless given another."""

    def register(action: Action) -> Action:
        CLIPS.append(Clip(name or action.__name__, action, seconds, props, keys_per_second))
        return action

    return register


def stand(
    pose: HumanPose, chest: Angles = LEVEL, head: Angles = LEVEL, sway: float = 0, dip: float = 0, feet: float = 0.125
) -> None:
    """Plants both feet. `sway` shifts the weight to the right foot (1) or the left (-1); `dip` bends the knees."""
    lean, _, turn = chest
    at = (0.04 * sway, -0.0022 * lean - 0.35 * dip, 0.917 - dip - 0.004 * sway**2 - 0.00002 * lean**2)
    pose.body(at, (lean * 0.4, -3 * sway, turn * 0.35), chest, head)
    for side in SIDES:
        pose.foot(side, (side * feet, -0.02, 0), -12 * side)


def sit(pose: HumanPose, chest: Angles = LEVEL, head: Angles = LEVEL, tap: float = 0) -> None:
    """On a seat 0.46 high, the hips 0.32 behind the feet. `tap` raises the right toe, in degrees."""
    lean, _, turn = chest
    pose.body((0, -0.32, 0.565), (lean * 0.6 - 4, 0, turn * 0.15), chest, head)
    for side in SIDES:
        pose.foot(side, (side * 0.11, 0.06 + 0.03 * side, 0), -7 * side, tap * (side > 0))


def hang(pose: HumanPose, side: int, swing: float = 0) -> None:
    """Lets an arm hang, clear of the widest hips; `swing` is in metres forwards."""
    at = pose.joint(sided("arm", side)) + vec(side * 0.125, 0.05 + swing, -0.605 + abs(swing) * 0.2)
    pose.hand(side, at, (side * 0.1, 0.25 + 2 * swing, -1), (side, 0.3, 0), 0.35, (0.35, -1, 0))


def akimbo(
    pose: HumanPose,
    side: int,
    share: float = 1,
    at: Point = LEVEL,
    fingers: Point = (0, 1, 0),
    back: Point = (0, 0, 1),
    curl: float = 0.1,
) -> None:
    """A fist on the hip; with a `share` under 1, on its way there from the attitude given."""
    hip = pose.on("hips", side * 0.215, 0.04, 1.01)
    raised, planted = frame(Vector(fingers), Vector(back)), frame(vec(-side * 0.6, 0.4, -0.7), vec(side, 0, 0.2))
    attitude = raised.to_quaternion().slerp(planted.to_quaternion(), share)
    pose.hand(
        side,
        blend(at, hip, share) + vec(side, 1) * 0.3 * share * (1 - share),
        attitude @ Y,
        attitude @ Z,
        curl + (0.9 - curl) * share,
        blend((0.6, -0.4, -0.7), (1, -0.45, 0), share),
    )
