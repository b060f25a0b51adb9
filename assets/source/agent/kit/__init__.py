"""The tiles that levels are laid from: each a metre square about the origin, with its front towards -Z."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from modelling import Material, Mesh, bake_occlusion, export, linear

from . import floors, hiding, low, space, tall, things, walls
from .shapes import PAINT, patch

FLOOR_TRIANGLES, PROP_TRIANGLES = 30, 250
GLOWS = {
    "glow-dim": Material("#000000", 1, emissive="#ffffff", alpha=0.28, double_sided=True),
    "glow-bright": Material("#000000", 1, emissive="#ffffff", alpha=0.6, double_sided=True),
}


def _built(model: Callable[[Mesh], None]) -> Mesh:
    mesh = Mesh(model.__name__.replace("_", "-"))
    model(mesh)
    return mesh


def _painted(mesh: Mesh) -> Mesh:
    """Moves each face's grey into its vertices, so that a tile is drawn with one material."""
    for face in mesh.faces:
        if not face.material.emissive:
            grey = linear(face.material.colour)[0]
            face.light = [grey * light for light in face.light or [1.0] * len(face.corners)]
            face.material = PAINT
    return mesh


def _glow(name: str, material: Material) -> Mesh:
    """A unit triangle, which the game stretches into sight cones and rings of noise."""
    mesh = Mesh(name)
    mesh.polygon([(0, 0, 0), (0, 0, 1), (1, 0, 0)], replace(material, name=name))
    return mesh


def write(folder: Path) -> list[str]:
    """Returns what is wrong with the result."""
    ground = Mesh("ground")
    patch(ground, (0, 0, 0), (4, 4), PAINT)
    flat = [_built(model) for model in floors.ALL]
    # These are left without occlusion: walls must match where they join, and the rest are seen off the floor.
    even = [_built(model) for model in (*walls.ALL, *things.LOOSE, *space.ALL)]
    standing = [_built(model) for model in (*low.ALL, *tall.ALL, *hiding.ALL, *things.FIXED)]
    for mesh in standing:
        bake_occlusion([mesh], [ground], reach=0.15, darkest=0.6)
    export(folder / "kit.glb", [*map(_painted, flat + even + standing), *(_glow(*glow) for glow in GLOWS.items())])
    budgets = ((flat, FLOOR_TRIANGLES), (even + standing, PROP_TRIANGLES))
    return [
        f"{mesh.name} has {mesh.triangles} triangles, and must have under {budget}"
        for meshes, budget in budgets
        for mesh in meshes
        if mesh.triangles >= budget
    ]
