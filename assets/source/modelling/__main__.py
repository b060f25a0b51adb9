"""Renders a quick preview of .glb files, evenly lit and without shadows. Back faces show in magenta."""

import argparse
import math
from pathlib import Path

import bpy

from .blender import reset, to_blender


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m modelling", description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("models", type=Path, nargs="+")
    parser.add_argument("--eye", type=float, nargs=3, action="append", required=True, help="repeat for more views")
    parser.add_argument("--target", type=float, nargs=3, action="append", required=True, help="one for each eye")
    parser.add_argument("--fov", type=float, default=70, help="horizontal, in degrees")
    parser.add_argument("--size", type=int, nargs=2, default=(640, 400))
    arguments = parser.parse_args()

    reset()
    for model in arguments.models:
        bpy.ops.import_scene.gltf(filepath=str(model))
    for item in bpy.data.objects:
        item.hide_render = item.name.startswith("collision")
    for material in bpy.data.materials:
        _light_evenly(material)
    camera = _set_up_scene(arguments.size, arguments.fov)
    for view, (eye, target) in enumerate(zip(arguments.eye, arguments.target, strict=True)):
        camera.location = to_blender(eye)
        camera.rotation_euler = (to_blender(target) - camera.location).to_track_quat("-Z", "Y").to_euler()
        output = arguments.output.with_stem(f"{arguments.output.stem}{view or ''}")
        bpy.context.scene.render.filepath = str(output.resolve())
        bpy.ops.render.render(write_still=True)


def _set_up_scene(size: tuple[int, int], fov: float) -> bpy.types.Object:
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = size
    scene.render.threads_mode, scene.render.threads = "FIXED", 1
    scene.render.use_persistent_data = True
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 3, 0, False
    scene.cycles.filter_width = 1.0
    scene.view_settings.view_transform = "Standard"
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (0.35, 0.48, 0.7)
    scene.camera = bpy.data.objects.new("eye", bpy.data.cameras.new("eye"))
    scene.camera.data.angle, scene.camera.data.clip_start = math.radians(fov), 0.02
    scene.collection.objects.link(scene.camera)
    return scene.camera


def _light_evenly(material: bpy.types.Material) -> None:
    """Shades by the normal alone, which needs no light rays and so has no noise, indoors or out."""
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    surface = nodes.get("Principled BSDF")
    if surface is None:
        return
    material.cycles.emission_sampling = "NONE"
    geometry = nodes.new("ShaderNodeNewGeometry")
    slope = nodes.new("ShaderNodeVectorMath")
    slope.operation = "DOT_PRODUCT"
    slope.inputs[1].default_value = to_blender((0.16, 0.3, 0.12))
    link(geometry.outputs["Normal"], slope.inputs[0])
    light = nodes.new("ShaderNodeMath")
    light.inputs[1].default_value = 0.8
    link(slope.outputs["Value"], light.inputs[0])
    link(light.outputs[0], surface.inputs["Emission Strength"])
    colour = nodes.new("ShaderNodeMixRGB")
    base = surface.inputs["Base Color"]
    colour.inputs[1].default_value, colour.inputs[2].default_value = base.default_value, (1, 0, 1, 1)
    colour.inputs[0].default_value = 0
    if base.links:
        link(base.links[0].from_socket, colour.inputs[1])
        material.node_tree.links.remove(base.links[0])
    if material.use_backface_culling and surface.inputs["Alpha"].default_value == 1:
        link(geometry.outputs["Backfacing"], colour.inputs[0])
    link(colour.outputs[0], surface.inputs["Emission Color"])
    base.default_value = (0, 0, 0, 1)
    surface.inputs["Specular IOR Level"].default_value = surface.inputs["Metallic"].default_value = 0


if __name__ == "__main__":
    main()
