"""The soldier and the dolls: bodies and clips, each lot on a skeleton of its own."""

from collections.abc import Mapping
from pathlib import Path

import bpy
import modelling
from people import scene
from people.model import Model

from ..squeeze import squeeze
from . import animals, drill, manners, soldier
from .puppet import Build, Clip

# How far a foot may fall short of where its clip puts it, in metres.
SLACK = 0.005


def write_soldier(folder: Path) -> list[str]:
    """Returns what is wrong with the result."""
    return _write(folder / "soldier.glb", soldier.BUILD, {"soldier": soldier.body()}, drill.CLIPS, 1600)


def write_dolls(folder: Path) -> list[str]:
    """Returns what is wrong with the result."""
    bodies = {dress.__name__: dress() for dress in animals.ALL}
    return _write(folder / "dolls.glb", animals.BUILD, bodies, manners.CLIPS, 1000)


def _write(path: Path, build: Build, bodies: Mapping[str, Model], clips: Mapping[str, Clip], budget: int) -> list[str]:
    modelling.reset()
    armature = scene.add_armature("rig", build.skeleton)
    faults = []
    for name, body in bodies.items():
        scene.add_body(armature, name, body)
        _light_eyes(bpy.data.objects[name].data, body)
        if body.triangles >= budget:
            faults.append(f"{name} has {body.triangles} triangles, and must have under {budget}")
    posed = {name: clip.posed(build) for name, clip in clips.items()}
    for name, (_, poses) in posed.items():
        if (shortfall := max(pose.shortfall for pose in poses)) > SLACK:
            faults.append(f"{name}: a leg is {shortfall:.3f} m short")
    scene.add_clips(armature, posed)
    scene.write(path)
    squeeze(path)
    return faults


def _light_eyes(mesh: bpy.types.Mesh, body: Model) -> None:
    """Makes whatever is painted `soldier.EMBER` glow."""
    if soldier.EMBER in body.colours:
        ember = mesh.materials[0].copy()
        ember.name = "ember"
        inputs = ember.node_tree.nodes["Principled BSDF"].inputs
        inputs["Emission Color"].default_value = (*modelling.linear(soldier.EMBER), 1)
        inputs["Emission Strength"].default_value = 4
        mesh.materials.append(ember)
        mesh.polygons.foreach_set("material_index", [colour == soldier.EMBER for colour in body.colours])
