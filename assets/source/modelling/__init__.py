"""A small modelling kit on top of Blender's `bpy`, in glTF axes: metres, +Y up, the front towards -Z.

    oak = Material("#8a5a34")
    stool = Mesh("stool")
    with stool.at((2, 0, 1), facing=30):
        stool.box((0, 0.44, 0), (0.4, 0.04, 0.4), oak, bevel=0.01)
        stool.lathe([(0.2, 0), (0.03, 0.05), (0.03, 0.42)], oak)
    bake_occlusion([stool])
    export(ASSETS / "stool.glb", [stool])

`python -m modelling OUT.png MODEL.glb --eye X Y Z --target X Y Z` renders a preview.
"""

from pathlib import Path

from . import textures
from .blender import export, export_scene, reset, to_blender, to_object
from .material import Material, Texture, linear, shade
from .mesh import Mesh, Point
from .occlusion import bake_occlusion
from .setfile import SetFile

ASSETS = Path(__file__).resolve().parents[2]

__all__ = [
    "ASSETS",
    "Material",
    "Mesh",
    "Point",
    "SetFile",
    "Texture",
    "bake_occlusion",
    "export",
    "export_scene",
    "linear",
    "reset",
    "shade",
    "textures",
    "to_blender",
    "to_object",
]
