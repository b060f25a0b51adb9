"""The toys that move: those that are pushed, the decoys, the balloon, and the stars that keep a player's place.

Each is a root node, built on the origin with its front to -Z.
"""

from pathlib import Path

import modelling
from modelling import Material, Mesh

from . import paint
from . import playthings as things
from .paint import BLUE, CREAM, FUR, GREEN, NAVY, PHOSPHOR, PINE, RED, SOOT, TIN, WHITE, YELLOW, slab, tone


def _lorry() -> Mesh:
    mesh = Mesh("lorry")
    slab(mesh, (-0.85, 0.35, -0.5), (0.85, 1.9, 1.5), RED, hard=False)
    slab(mesh, (-0.8, 0.35, -1.5), (0.8, 1.5, -0.5), YELLOW, 0.22, hard=False)
    mesh.picture((0, 1.1, -1.51), (1.1, 0.35), NAVY)
    things.wheels(mesh, 0.8, (-0.95, 0.9), 0.34, SOOT)
    with mesh.at(facing=180):
        mesh.picture((0, 1.2, -1.51), (1.35, 0.9), CREAM)
        mesh.text("POST", (0, 1.2, -1.53), 0.36, RED)
    return mesh


def _wagon() -> Mesh:
    mesh = Mesh("wagon")
    slab(mesh, (-1.2, 0.3, -1.6), (1.2, 2.5, 1.6), tone(RED, 0.9), 0.08, hard=False)
    mesh.extrude([(-1.3, 2.5), (1.3, 2.5), (0.7, 2.85), (-0.7, 2.85)], -1.7, 1.7, CREAM)
    things.wheels(mesh, 0.85, (-1, 1), 0.4, NAVY)
    for facing, away in ((0, 1.6), (90, 1.2), (180, 1.6), (270, 1.2)):
        with mesh.at(facing=facing):
            for y in (0.8, 2.1):
                mesh.picture((0, y, -away - 0.01), (2.1, 0.1), YELLOW)
            mesh.text("COAL" if facing % 180 else "7", (0, 1.45, -away - 0.02), 0.62, CREAM)
    return mesh


def _top() -> Mesh:
    mesh = Mesh("top")
    profile = [(0, 0), (0.1, 0.15), (0.55, 0.4), (0.8, 0.62), (0.8, 0.74), (0.55, 0.95), (0.25, 1.08), (0.05, 1.12)]
    things.banded(mesh, [*profile, (0.05, 1.5)], (TIN, RED, CREAM, YELLOW, BLUE, CREAM, RED, TIN), 12)
    mesh.sphere((0, 1.58, 0), 0.14, RED, 6)
    for i in range(4):
        with mesh.at(facing=90 * i):
            mesh.sphere((0, 0.87, -0.66), 0.09, (WHITE, GREEN)[i % 2], 5)
    return mesh


def _monkey() -> Mesh:
    mesh = Mesh("monkey")
    with mesh.at(scale=0.4):
        things.plush(mesh, tone(FUR, 0.75), RED, (0.4, 0.05, 0.15))
        things.banded(mesh, [(0.62, 4.15), (0.58, 4.4), (0.45, 5.1), (0, 5.1)], (YELLOW, RED, RED), 8)
        for side in (-1, 1):
            mesh.sphere((side * 1.25, 3.4, 0), (0.42, 0.45, 0.15), PINE, 7)
            with mesh.at((side * 1.05, 1.5, -1.4), roll=-90 * side):
                mesh.lathe([(0, 0), (0.95, -0.05), (0.3, 0.12), (0, 0.35)], YELLOW, sides=10)
    return mesh


def _balloon() -> Mesh:
    """Its origin is the end of its string."""
    mesh, rubber = Mesh("balloon"), Material("#e0483c", 0.3, emissive="#a01c18", strength=0.7)
    mesh.cylinder((0, 0, 0), (0, 2.2, 0), 0.02, WHITE, 3, caps=False)
    profile = [(0.16, 0), (0.05, 0.18), (0.6, 0.65), (1.1, 1.4), (1.25, 2.05), (1.05, 2.7), (0.55, 3.1), (0, 3.2)]
    mesh.lathe(profile, rubber, (0, 2.1, 0), 12)
    return mesh


def _star() -> Mesh:
    mesh = Mesh("star")
    mesh.extrude(things.star_outline(0.62), 0, 0.07, PHOSPHOR, axis="y")
    return mesh


def write(folder: Path) -> None:
    modelling.reset()
    for mesh in (_lorry(), _wagon(), _top(), _monkey(), _balloon(), _star()):
        paint.take_solids([mesh], "unused")
        modelling.bake_occlusion([mesh], reach=0.6, darkest=0.5)
        paint.add_painted(mesh)
    paint.write_scene(folder / "toys.glb")
