"""What the rabbit and Long Jack share: skeletons from tables of joints, and clips from functions of time.

Figures are in Blender's axes, as in `people`: they face +Y, with +Z up.
"""

from collections.abc import Callable, Mapping, Sequence

from people.model import Point, vec
from people.pose import Pose
from people.rig import Bone, Skeleton

# Poses a figure at a time from 0 to 1.
Action = Callable[[Pose, float], None]


def skeleton(joints: Mapping[str, tuple[str | None, Point]]) -> Skeleton:
    """From each joint's parent and place."""
    return {name: Bone(parent, vec(*at), vec(*at) + vec(z=0.1)) for name, (parent, at) in joints.items()}


def clips(bones: Skeleton, actions: Sequence[tuple[Action, float, int]]) -> dict[str, tuple[float, list[Pose]]]:
    """From each action, its seconds and how many steps it is keyed in."""
    made = {}
    for action, seconds, steps in actions:
        poses = [Pose(bones) for _ in range(steps + 1)]
        for key, pose in enumerate(poses):
            action(pose, key / steps)
        made[action.__name__] = (seconds, poses)
    return made
