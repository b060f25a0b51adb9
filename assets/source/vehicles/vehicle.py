"""What every vehicle has: a body, lamps, brake lamps, and axles that the clip `roll` turns."""

import math
from pathlib import Path

import bpy
from modelling import Material, Mesh, bake_occlusion, export_scene, reset, to_object

BLACK = Material("#1c1b20")
TYRE = Material("#2a282c")
WHITEWALL = Material("#f2ecdc")
CHROME = Material("#e4e8ec", roughness=0.25, metallic=0.3)

FRAMES_A_TURN = 24


class Vehicle:
    """Faces -Z, with its origin on the ground at its centre."""

    def __init__(self, name: str, budget: int) -> None:
        self.name = name
        self.budget = budget
        self.body, self.lamps, self.brakes = Mesh("body"), Mesh("lamps"), Mesh("brakes")
        self.axles: list[Mesh] = []

    def add_axles(self, places: tuple[float, float], radius: float, half_track: float, rim: Material) -> None:
        """`half_track` reaches to the outside of a tyre."""
        for name, z in zip(("axle-front", "axle-rear"), places):
            axle = Mesh(name, origin=(0, radius, z))
            for side in (-1, 1):
                with axle.at((side * half_track, radius, z), roll=-90 * side, scale=radius):
                    _wheel(axle, rim)
            self.axles.append(axle)
        inner = half_track - 0.62 * radius
        low, high = (-inner, 0.2, places[0] - 1.3 * radius), (inner, 0.5, places[1] + 1.3 * radius)
        self.body.span(low, high, BLACK, omit="+y")
        for z in places:
            self.body.box((0, 1.6 * radius, z), (2 * inner, 1.3 * radius, 2.6 * radius), BLACK, omit="-y +y -z +z")
            well = [(-1.27, 0.85), (-1.27, 2.2), (1.27, 2.2), (1.27, 0.85)]
            sides = (half_track - 0.06, 0.06 - half_track)
            liner = [[(x, up * radius, z + ahead * radius) for ahead, up in well] for x in sides]
            self.body.loft(liner, BLACK, closed=False, smooth=False)

    def write(self, folder: Path) -> None:
        triangles = sum(mesh.triangles for mesh in (self.body, self.lamps, self.brakes, *self.axles))
        if triangles > self.budget:
            raise ValueError(f"{self.name} has {triangles} triangles, and may have {self.budget}")
        bake_occlusion([self.body], reach=0.25, rays=32, darkest=0.6)
        reset()
        for mesh in (self.body, self.lamps, self.brakes):
            to_object(mesh)
        wheels = bpy.data.objects.new("wheels", None)
        bpy.context.scene.collection.objects.link(wheels)
        for axle in map(to_object, self.axles):
            axle.parent = wheels
            for frame in range(FRAMES_A_TURN + 1):
                axle.rotation_euler.x = -math.tau * frame / FRAMES_A_TURN
                axle.keyframe_insert("rotation_euler", frame=frame)
        scene = bpy.context.scene
        scene.render.fps, scene.frame_start, scene.frame_end = FRAMES_A_TURN, 0, FRAMES_A_TURN
        scene.frame_set(0)
        export_scene(
            folder / f"{self.name}.glb",
            export_animation_mode="ACTIVE_ACTIONS",
            export_nla_strips_merged_animation_name="roll",
        )
        print(f"{self.name}: {triangles} triangles")


def _wheel(axle: Mesh, rim: Material) -> None:
    """Of radius 1, lying on its back. The bar across the hub is there to be seen turning."""
    axle.lathe([(1, -0.6), (1, -0.04)], TYRE, sides=12)
    for radius, height, material in ((1, -0.04, TYRE), (0.8, 0, WHITEWALL), (0.54, 0.03, rim)):
        angles = [math.tau * (i + 0.5) / 12 for i in range(12)]
        axle.polygon([(radius * math.cos(a), height, -radius * math.sin(a)) for a in angles], material)
    axle.lathe([(0.32, 0.03), (0, 0.17)], CHROME, sides=6)
    axle.polygon([(0.56, 0.06, 0), (0, 0.06, -0.16), (-0.56, 0.06, 0), (0, 0.06, 0.16)], CHROME)
