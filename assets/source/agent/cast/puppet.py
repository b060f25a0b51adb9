"""The skeleton, how it is posed, and what a clip is."""

from collections.abc import Callable
from dataclasses import dataclass

from mathutils import Vector
from people.model import Point, Y, turned, vec
from people.pose import LEVEL, Angles, Pose
from people.rig import SIDES, Bone, Skeleton, sided

# Heights and lengths, in metres.
ANKLE, KNEE, HIP, WAIST, SHOULDER, NECK = 0.08, 0.33, 0.58, 0.66, 0.92, 1.0
LEG = HIP - ANKLE
LEG_X, TOE = 0.13, 0.26


def arm_joints(side: int) -> list[Vector]:
    """The shoulder, elbow and hand at rest."""
    return [vec(side * (0.24 + 0.08 * i), 0, SHOULDER - 0.22 * i) for i in range(3)]


def leg_joints(side: int) -> list[Vector]:
    """The hip, knee, ankle and toe at rest."""
    return [*(vec(side * LEG_X, 0, z) for z in (HIP, KNEE, ANKLE)), vec(side * LEG_X, TOE, 0)]


def _skeleton() -> Skeleton:
    bones = {
        "hips": Bone(None, vec(z=HIP), vec(z=WAIST)),
        "chest": Bone("hips", vec(z=WAIST), vec(z=NECK)),
        "head": Bone("chest", vec(z=NECK), vec(z=1.4)),
    }
    for side in SIDES:
        limbs = (("chest", ("arm", "forearm"), arm_joints(side)), ("hips", ("thigh", "shin", "foot"), leg_joints(side)))
        for parent, names, joints in limbs:
            for name, head, tail in zip(names, joints, joints[1:]):
                bones[sided(name, side)] = Bone(parent, head, tail)
                parent = sided(name, side)
    return bones


SKELETON = _skeleton()


class Puppet(Pose):
    def __init__(self) -> None:
        super().__init__(SKELETON)

    def body(self, at: Point, chest: Angles = LEVEL, head: Angles = LEVEL) -> None:
        """Puts the hips at `at`. Both sets of angles are from upright."""
        self.offset["hips"] = Vector(at) - vec(z=HIP)
        self.orient("hips", turned(*Vector(chest) * 0.4))
        self.orient("chest", turned(*chest))
        self.orient("head", turned(*head))

    def foot(self, side: int, at: Point, heel_up: float = 0, turn: float = 0) -> None:
        """Sets the sole under the ankle at `at`, then raises the heel about the toe, or below zero raises the toe."""
        pivot = vec(y=TOE if heel_up > 0 else 0)
        ankle = Vector(at) + turned(turn=turn) @ (pivot + turned(heel_up) @ (vec(z=ANKLE) - pivot))
        self.reach(sided("thigh", side), sided("shin", side), ankle, vec(side * 0.3, 1, 0.6), Y)
        self.orient(sided("foot", side), turned(heel_up, 0, turn))

    def plant(self, height: float = 0) -> None:
        """Both feet side by side, with the toes turned out."""
        for side in SIDES:
            self.foot(side, (side * 0.14, 0, height), 0, -side * 20)

    def hand(self, side: int, at: Point, elbow: Point = (1, -0.6, -0.4)) -> None:
        """Stretches a hand towards `at`, which is (out, forwards, up) on the resting chest, as is the elbow's aim."""
        chest = self.motion("chest")
        pole = chest.to_quaternion() @ vec(side * elbow[0], *elbow[1:])
        # An arm that falls short is only straight; it is a foot that would slide.
        shortfall = self.shortfall
        self.reach(sided("arm", side), sided("forearm", side), chest @ vec(side * at[0], *at[1:]), pole, -Y)
        self.shortfall: float = shortfall


@dataclass(frozen=True)
class Clip:
    """A loop. Its action poses a puppet at a time from 0 to 1."""

    action: Callable[[Puppet, float], None]
    seconds: float
    keys_per_second: int

    def poses(self) -> list[Puppet]:
        """One for each key; the last closes the loop."""
        count = round(self.seconds * self.keys_per_second)
        poses = [Puppet() for _ in range(count + 1)]
        for key, pose in enumerate(poses):
            self.action(pose, key / count)
        return poses
