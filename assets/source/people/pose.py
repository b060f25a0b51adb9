"""Posing a skeleton for one key: joints by angle, and hands and feet by where they must be (two-bone IK)."""

import math
from dataclasses import dataclass

from mathutils import Matrix, Quaternion, Vector

from .model import Model, Point, Y, Z, placed, ramp, turned, vec
from .rig import (
    ANKLE_HEIGHT,
    GRIP,
    HEEL,
    HIP_HEIGHT,
    HUMAN,
    MOUTH,
    SIDES,
    THIGH,
    TOE,
    Skeleton,
    frame,
    hand_frame,
    sided,
)

# Angles in degrees, as `turned` takes them: lean, tilt, turn.
Angles = Point
LEVEL = (0, 0, 0)
# The scale of something put away. Zero would leave its normals undefined.
HIDDEN = 0.02


class Pose:
    """Each bone's change from rest, in the axes of the resting figure. Pose parents before their children."""

    def __init__(self, skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self.rotation = {name: Quaternion() for name in skeleton}
        self.offset = {name: vec() for name in skeleton}
        self.scale = {name: vec(1, 1, 1) for name in skeleton}
        # The most by which a limb has fallen short of its target, in metres.
        self.shortfall = 0.0

    def motion(self, name: str | None) -> Matrix:
        """Takes a point of the resting figure to where the bone has carried it, leaving scale aside."""
        if name is None:
            return Matrix.Identity(4)
        bone = self.skeleton[name]
        return (
            self.motion(bone.parent) @ placed(bone.head + self.offset[name], self.rotation[name]) @ placed(-bone.head)
        )

    def joint(self, name: str) -> Vector:
        return self.motion(name) @ self.skeleton[name].head

    def orient(self, name: str, rotation: Quaternion) -> None:
        """Turns a bone from rest by `rotation` in all, whatever its parents have done."""
        self.rotation[name] = self.motion(self.skeleton[name].parent).to_quaternion().inverted() @ rotation

    def reach(self, upper: str, lower: str, target: Vector, pole: Vector, rest_pole: Vector) -> None:
        """Bends a limb so that it ends at `target`, its middle joint pointing to `pole` as at rest to `rest_pole`."""
        rest = [self.skeleton[name].tail - self.skeleton[name].head for name in (upper, lower)]
        first, second = (bone.length for bone in rest)
        start = self.joint(upper)
        along = (target - start).normalized()
        distance = min((target - start).length, first + second - 1e-4)
        self.shortfall = max(self.shortfall, (target - start).length - distance)
        ahead = (first**2 - second**2 + distance**2) / (2 * distance)
        hinge = along.cross(pole).normalized()
        middle = along * ahead + hinge.cross(along) * math.sqrt(max(0, first**2 - ahead**2))
        for name, before, after in zip((upper, lower), rest, (middle, along * distance - middle)):
            self.orient(name, (frame(after, hinge) @ frame(before, before.cross(rest_pole)).inverted()).to_quaternion())


@dataclass(frozen=True)
class Prop:
    """A rigid thing on a bone. `rest` takes the model to its place on the resting figure."""

    model: Model
    bone: str
    rest: Matrix


@dataclass(frozen=True)
class Held(Prop):
    """A prop modelled about the middle of the fist, with the directions of the fingers and the back of the hand."""

    side: int
    fingers: Vector
    back: Vector


def held(model: Model, side: int, fingers: Point, back: Point) -> Held:
    grip = frame(Vector(fingers), Vector(back)).to_4x4() @ placed(-GRIP)
    return Held(model, sided("hand", side), hand_frame(side) @ grip.inverted(), side, Vector(fingers), Vector(back))


class HumanPose(Pose):
    def __init__(self) -> None:
        super().__init__(HUMAN)
        # How far a skirt has swung out, from 0 to 1.
        self.swirl = 0.0

    def body(self, at: Point, hips: Angles = LEVEL, chest: Angles = LEVEL, head: Angles = LEVEL) -> None:
        """Puts the hips at `at`. All three sets of angles are from upright, not from each other."""
        self.offset["hips"] = Vector(at) - vec(z=HIP_HEIGHT)
        self.orient("hips", turned(*hips))
        self.orient("spine", turned(*Vector(hips).lerp(Vector(chest), 0.6)))
        self.orient("chest", turned(*chest))
        self.orient("head", turned(*head))

    def face(self, lids: float = 0, brows: float = 0, mouth: float = 0) -> None:
        """Closes the eyes (0 to 1), raises the brows (-1 to 1) and opens the mouth (0 to 1)."""
        self.shut_eyes(lids)
        self.offset["brows"].z = 0.014 * brows
        self.scale["mouth"].z = 1 + 3.6 * mouth

    def shut_eyes(self, share: float) -> None:
        """Closes the eyes by at least this much. Shut, only a dark line of lashes is left."""
        for bone, shut in (("eyes", HIDDEN), ("lids", 0.28)):
            self.scale[bone].z = min(self.scale[bone].z, 1 + (shut - 1) * share)

    @property
    def lips(self) -> Vector:
        return self.motion("head") @ MOUTH

    def on(self, bone: str, x: float, y: float, z: float) -> Vector:
        """Where a point given on the resting figure is now."""
        return self.motion(bone) @ vec(x, y, z)

    def foot(self, side: int, at: Point, turn: float = 0, toe_up: float = 0) -> None:
        """Sets the sole under the ankle at `at`, then rocks it back on its heel or, below zero, up on its toe."""
        pivot = vec(y=HEEL if toe_up > 0 else TOE)
        rocked = pivot + turned(lean=-toe_up) @ (vec(z=ANKLE_HEIGHT) - pivot)
        heading = turned(turn=turn)
        knee = heading @ Y + self.motion("hips").to_quaternion() @ vec(0, 0.5, 0.4)
        self.reach(sided("thigh", side), sided("shin", side), Vector(at) + heading @ rocked, knee, Y)
        self.orient(sided("foot", side), turned(-toe_up, 0, turn))

    def hand(
        self, side: int, at: Point, fingers: Point, back: Point, curl: float = 0.3, elbow: Point = (0.6, -0.5, -0.6)
    ) -> None:
        """Puts the middle of the fist at `at`. `elbow` is where it points, from the chest: (out, forwards, up)."""
        attitude = frame(Vector(fingers), Vector(back))
        pole = self.motion("chest").to_quaternion() @ vec(side * elbow[0], elbow[1], elbow[2])
        self.reach(sided("arm", side), sided("forearm", side), Vector(at) - attitude @ GRIP, pole, -Y)
        rest = hand_frame(side).to_3x3()
        self.orient(sided("hand", side), (attitude @ rest.inverted()).to_quaternion())
        self.rotation[sided("fingers", side)] = Quaternion(rest.col[0], -math.radians(105 * curl))

    def hold(
        self, prop: Held, at: Point, angles: Angles = LEVEL, by: Point = (0, 0, 0), elbow: Point = (0.6, -0.4, -0.7)
    ) -> Matrix:
        """Carries a prop so that its point `by` is at `at`. Returns its placing, for the other hand to use."""
        rotation = turned(*angles)
        placing = placed(at, rotation) @ placed(-Vector(by))
        self.hand(prop.side, placing.translation, rotation @ prop.fingers, rotation @ prop.back, 0.85, elbow)
        return placing

    def drape(self) -> None:
        """Hangs a skirt's flare along the legs: a stiff bell when upright, collapsed on a level lap. Call it last."""
        hips = self.motion("hips")
        upright = hips.to_quaternion()
        thighs, shins = (
            sum((self.motion(sided(bone, side)).to_quaternion() @ -Z for side in SIDES), vec()).normalized()
            for bone in ("thigh", "shin")
        )
        seated = ramp(-thighs.z, 0.8, 0.2)
        legs = (thighs + shins).normalized()
        above, below = (legs.lerp(bone, seated).normalized() for bone in (thighs, shins))
        swung, shortened = 1 + 0.45 * self.swirl, 1 - 0.3 * self.swirl
        for name, hang in (("lap", above), ("hem", below)):
            self.orient(name, (upright @ -Z).rotation_difference(hang) @ upright)
            self.scale[name] = vec(swung * (1 - 0.3 * seated), swung * (1 - 0.87 * seated), shortened)
        self.offset["hem"] = (upright.inverted() @ above * shortened + Z) * THIGH
