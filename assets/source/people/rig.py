"""The one skeleton that every resident shares, and how flesh and cloth are weighted to it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from mathutils import Matrix, Vector

from .model import Weights, Y, ramp, vec

RIGHT, LEFT = 1, -1
SIDES = (RIGHT, LEFT)

UPPER_ARM, FOREARM, PALM = 0.29, 0.27, 0.085
THIGH, SHIN = 0.43, 0.42
ANKLE_HEIGHT = 0.08
KNEE_HEIGHT = ANKLE_HEIGHT + SHIN
HIP_HEIGHT = KNEE_HEIGHT + THIGH
LEG_X = 0.095
# Where the sole touches the ground, along Y from the ankle.
HEEL, TOE = -0.062, 0.18
EYE_HEIGHT, BROW_HEIGHT = 1.615, 1.66
MOUTH = vec(0, 0.135, 1.512)
# The middle of a closed fist, in the frame of `hand_frame`.
GRIP = vec(0, 0.078, -0.032)
ARM_SPREAD = math.radians(38)
# A skirt lies this far from the thigh bone once its flare has collapsed.
LAP_DEPTH = 0.095
# And this far to either side of the middle.
LAP_HALF_WIDTH = 0.22


@dataclass(frozen=True)
class Bone:
    parent: str | None
    head: Vector
    tail: Vector


Skeleton = dict[str, Bone]


def sided(name: str, side: int) -> str:
    return f"{name}.{'R' if side == RIGHT else 'L'}"


def arm_direction(side: int) -> Vector:
    return vec(side * math.sin(ARM_SPREAD), 0, -math.cos(ARM_SPREAD))


def along_arm(side: int, distance: float) -> Vector:
    """The point of the resting arm that is `distance` from the shoulder."""
    return vec(side * 0.178, 0, 1.365) + arm_direction(side) * distance


def frame(along: Vector, up: Vector) -> Matrix:
    """The rotation that takes +Y to `along`, and +Z as near to `up` as it can."""
    y = along.normalized()
    x = y.cross(up).normalized()
    return Matrix((x, y, x.cross(y))).transposed()


def hand_frame(side: int) -> Matrix:
    """The resting hand: origin at the wrist, +Y along the fingers, +Z out of the back of the hand."""
    along = arm_direction(side)
    return Matrix.LocRotScale(along_arm(side, UPPER_ARM + FOREARM), frame(along, side * along.cross(Y)), None)


def _skeleton() -> Skeleton:
    def upright(parent: str | None, at: Vector, length: float = 0.08) -> Bone:
        return Bone(parent, at, at + vec(z=length))

    bones = {
        "root": upright(None, vec()),
        # Moves the props that stand by themselves: a typewriter's carriage, a blanket.
        "stand": upright("root", vec()),
        "hips": upright("root", vec(z=HIP_HEIGHT), 0.13),
        "spine": upright("hips", vec(z=1.06), 0.16),
        "chest": upright("spine", vec(z=1.22), 0.24),
        "head": upright("chest", vec(z=1.46), 0.29),
        "eyes": upright("head", vec(0, 0.12, EYE_HEIGHT - 0.006), 0.03),
        "lids": upright("head", vec(0, 0.12, EYE_HEIGHT - 0.012), 0.03),
        "brows": upright("head", vec(0, 0.12, BROW_HEIGHT), 0.03),
        "mouth": upright("head", MOUTH + vec(z=0.003), 0.03),
        "hat": upright("head", vec(z=1.64)),
        # These two carry the flare of a skirt, above and below the knee, so that it can collapse or swirl.
        "lap": upright("hips", vec(z=HIP_HEIGHT), -THIGH),
        "hem": upright("hips", vec(z=KNEE_HEIGHT), -SHIN),
    }
    for side in SIDES:
        reach = (0, UPPER_ARM, UPPER_ARM + FOREARM, UPPER_ARM + FOREARM + PALM, UPPER_ARM + FOREARM + 2 * PALM)
        arm = [along_arm(side, distance) for distance in reach]
        leg = [vec(side * LEG_X, 0, z) for z in (HIP_HEIGHT, KNEE_HEIGHT, ANKLE_HEIGHT)] + [vec(side * LEG_X, TOE, 0)]
        limbs = (("chest", ("arm", "forearm", "hand", "fingers"), arm), ("hips", ("thigh", "shin", "foot"), leg))
        for parent, names, joints in limbs:
            for name, head, tail in zip(names, joints, joints[1:]):
                bones[sided(name, side)] = Bone(parent, head, tail)
                parent = sided(name, side)
    return bones


HUMAN = _skeleton()


def _chain(value: float, first: str, *joints: tuple[float, float, str]) -> Weights:
    """Hands the weight on to the next bone as `value` crosses each (start, end)."""
    weights = {first: 1.0}
    for start, end, bone in joints:
        share = ramp(value, start, end)
        weights = {name: weight * (1 - share) for name, weight in weights.items()} | {bone: share}
    return weights


def trunk_weights(at: Vector) -> Weights:
    return _chain(at.z, "hips", (0.97, 1.14, "spine"), (1.14, 1.3, "chest"))


def neck_weights(at: Vector) -> Weights:
    return _chain(at.z, "chest", (1.43, 1.5, "head"))


def arm_weights(side: int) -> Callable[[Vector], Weights]:
    joints = (-0.09, 0.07, sided("arm", side)), (UPPER_ARM - 0.05, UPPER_ARM + 0.05, sided("forearm", side))
    return lambda at: _chain((at - along_arm(side, 0)).dot(arm_direction(side)), "chest", *joints)


def leg_weights(side: int) -> Callable[[Vector], Weights]:
    joints = (1.02, 0.84, sided("thigh", side)), (KNEE_HEIGHT + 0.06, KNEE_HEIGHT - 0.06, sided("shin", side))
    return lambda at: _chain(at.z, "hips", *joints)


def skirt_weights(at: Vector) -> Weights:
    """Cloth follows the nearer leg where it is close to the legs, and the flare bones where it stands off."""
    hanging = ramp(at.z, 1.0, 0.78)
    if hanging == 0:
        return trunk_weights(at)
    leg, flare = ("thigh", "lap") if at.z >= KNEE_HEIGHT - 0.01 else ("shin", "hem")
    loose = 1 - 1 / max(1.0, abs(at.y) / LAP_DEPTH, abs(at.x) / LAP_HALF_WIDTH)
    right = ramp(at.x, -0.09, 0.09)
    return {
        "hips": 1 - hanging,
        flare: hanging * loose,
        sided(leg, RIGHT): hanging * (1 - loose) * right,
        sided(leg, LEFT): hanging * (1 - loose) * (1 - right),
    }
