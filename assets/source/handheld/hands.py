"""Two gloved hands with cuffs, on one skeleton, with the clips `open` and `fist`.

Each lies in OpenXR's grip space: the origin is inside the closed fist, -Z runs from the little finger to the thumb,
+X comes out of the back of the right hand, and so +Y runs back towards the wrist. The left is the right's mirror image.
"""

import math
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import bpy
from mathutils import Quaternion, Vector
from modelling import Material, Mesh, Point, bake_occlusion, export_scene, reset, to_blender, to_object

LEATHER = Material("#c08a4c", roughness=0.55)
STITCHING = Material("#74482a")
SHIRT = Material("#f0ead8")
SLEEVE = Material("#4c5470")
BUTTON = Material("#e2b055", roughness=0.35, metallic=0.45)

SIDES = {"left": -1, "right": 1}
CLIPS = ("open", "fist")
Weights = dict[str, float]


@dataclass
class Digit:
    """A chain of three bones of the right hand, and the way that each points in each clip."""

    name: str
    joints: list[Vector]
    radii: list[float]
    aims: dict[str, list[Vector]]


def _finger(name: str, y: float, z: float, length: float, radius: float) -> Digit:
    def curled(degrees: tuple[float, ...], spread: float) -> list[Vector]:
        return [Vector((-math.sin(a), -math.cos(a), spread * z)) for a in map(math.radians, degrees)]

    joints = [Vector((0.029, y - length * share, z)) for share in (0, 0.44, 0.74, 1)]
    aims = {"open": curled((8, 24, 36), 3.5), "fist": curled((66, 152, 205), -0.8)}
    return Digit(name, joints, [radius * share for share in (1.08, 1, 0.94, 0.84)], aims)


def _thumb() -> Digit:
    joints = [(0.024, 0.062, -0.004), (0.014, 0.034, -0.04), (0.008, 0.007, -0.058), (0.005, -0.018, -0.068)]
    aims = {
        "open": [(-0.012, -0.028, -0.036), (-0.008, -0.026, -0.02), (-0.004, -0.024, -0.014)],
        "fist": [(-0.022, -0.028, -0.03), (-0.02, -0.026, -0.004), (-0.008, -0.02, 0.014)],
    }
    vectors = {clip: [Vector(aim) for aim in chain] for clip, chain in aims.items()}
    return Digit("thumb", [Vector(joint) for joint in joints], [0.018, 0.0155, 0.0125, 0.0105], vectors)


DIGITS = [
    _finger("index", -0.013, -0.031, 0.083, 0.0108),
    _finger("middle", -0.016, -0.01, 0.09, 0.011),
    _finger("ring", -0.013, 0.011, 0.084, 0.0106),
    _finger("little", -0.006, 0.031, 0.068, 0.0098),
    _thumb(),
]


def _ring(y: float, z: float, thick: float, wide: float, tilt: float = 0) -> list[Point]:
    """A rounded oblong across the arm, whose little-finger side is `tilt` nearer to the fingers."""
    turns = [(math.cos(a), math.sin(a)) for a in (math.tau * (i + 0.5) / 10 for i in range(10))]
    plump = [(math.copysign(abs(c) ** 0.7, c), math.copysign(abs(s) ** 0.7, s)) for c, s in turns]
    return [(0.029 + thick * c, y + tilt * s, z - wide * s) for c, s in plump]


def _palm_and_cuff(mesh: Mesh) -> None:
    palm = [
        _ring(-0.017, 0, 0.009, 0.039, -0.004),
        _ring(-0.004, 0, 0.0155, 0.044, -0.003),
        _ring(0.04, 0.008, 0.018, 0.042, 0.004),
        _ring(0.074, 0.021, 0.018, 0.028, 0.009),
        _ring(0.094, 0.03, 0.025, 0.034, 0.012),
    ]
    mesh.loft(palm, LEATHER)
    mesh.loft([_ring(0.092, 0.029, 0.028, 0.036, 0.013), _ring(0.114, 0.039, 0.028, 0.036, 0.013)], SHIRT)
    mesh.loft([_ring(0.112, 0.038, 0.033, 0.041, 0.015), _ring(0.165, 0.062, 0.036, 0.044, 0.016)], SLEEVE)
    mesh.sphere((0.058, 0.103, 0.034), (0.003, 0.006, 0.006), BUTTON, sides=6)
    for z in (-0.019, 0, 0.019):
        mesh.cylinder((0.0442, 0.002, z), (0.0466, 0.043, 0.009 + 0.65 * z), 0.0016, STITCHING, sides=3, caps=False)


def _digit(mesh: Mesh, digit: Digit, bones: list[str]) -> list[Weights]:
    """Adds a tube with a ring at each joint, shared by the bones that meet there. Returns each new point's weights."""
    sides, (base, first, second, tip) = 7, digit.joints
    heading = (tip - second).normalized()
    path = [base - (first - base).normalized() * 0.012, base, first, second, tip - heading * 0.006, tip]
    mesh.tube(path, [digit.radii[0], *digit.radii, digit.radii[-1] * 0.55], LEATHER, sides)
    rings = [{bones[0]: 1.0}, *({a: 0.5, b: 0.5} for a, b in pairwise(bones)), {bones[-1]: 1.0}, {bones[-1]: 1.0}]
    return [weights for weights in (*rings, rings[0], rings[-1]) for _ in range(sides)]


def _bones(side: str, digit: Digit) -> list[str]:
    """From the palm outwards."""
    return [f"palm-{side}", *(f"{digit.name}-{index}-{side}" for index in (1, 2, 3))]


def _sided(point: Point, side: str) -> Vector:
    """A point of the right hand, on either hand, in Blender's axes."""
    return to_blender((point[0] * SIDES[side], point[1], point[2]))


def _skeleton() -> bpy.types.Object:
    armature = bpy.data.objects.new("hands", bpy.data.armatures.new("hands"))
    bpy.context.scene.collection.objects.link(armature)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    bones = armature.data.edit_bones
    for side in SIDES:
        bones.new(f"palm-{side}").tail = _sided((0, 0.05, 0), side)
        for digit in DIGITS:
            for (parent, name), (head, tail) in zip(pairwise(_bones(side, digit)), pairwise(digit.joints), strict=True):
                bone = bones.new(name)
                bone.head, bone.tail, bone.parent = _sided(head, side), _sided(tail, side), bones[parent]
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def _glove(armature: bpy.types.Object, side: str) -> Mesh:
    mesh = Mesh(side)
    with mesh.at(scale=(SIDES[side], 1, 1)):
        _palm_and_cuff(mesh)
        weights = [{f"palm-{side}": 1.0}] * len(mesh.points)
        for digit in DIGITS:
            weights += _digit(mesh, digit, _bones(side, digit))
    bake_occlusion([mesh], reach=0.02, darkest=0.65)
    glove = to_object(mesh)
    for index, shares in enumerate(weights):
        for bone, share in shares.items():
            (glove.vertex_groups.get(bone) or glove.vertex_groups.new(name=bone)).add([index], share, "REPLACE")
    glove.parent = armature
    glove.modifiers.new("skin", "ARMATURE").object = armature
    return mesh


def _clip(armature: bpy.types.Object, clip: str) -> None:
    """One pose, held."""
    action = bpy.data.actions.new(clip)
    for side in SIDES:
        for digit in DIGITS:
            parent = Quaternion()
            for name, aim in zip(_bones(side, digit)[1:], digit.aims[clip], strict=True):
                bone = armature.data.bones[name]
                turn = (bone.tail_local - bone.head_local).rotation_difference(parent.inverted() @ _sided(aim, side))
                axes, parent = bone.matrix_local.to_quaternion(), parent @ turn
                for index, value in enumerate(axes.inverted() @ turn @ axes):
                    keys = action.fcurves.new(f'pose.bones["{name}"].rotation_quaternion', index=index).keyframe_points
                    for frame in (0, 24):
                        keys.insert(frame, value).interpolation = "LINEAR"
    track = armature.animation_data.nla_tracks.new()
    track.strips.new(clip, 0, action)
    track.mute = True


def write(path: Path) -> list[Mesh]:
    """Returns the two meshes."""
    reset()
    armature = _skeleton()
    meshes = [_glove(armature, side) for side in SIDES]
    armature.animation_data_create()
    for clip in CLIPS:
        _clip(armature, clip)
    export_scene(path, export_animation_mode="ACTIONS", export_force_sampling=False, export_texcoords=False)
    return meshes
