"""The city behind the street: stepped towers, pale with distance, whose windows are a texture."""

import numpy as np
from modelling import Material, Mesh, Texture
from modelling.material import srgb

from . import fittings
from .stage import Stage

PART = "skyline"
# Windows across and up one repeat of the texture, and the metres from one to the next.
WINDOWS = 16
PITCH = (2.2, 3.1)

# x, z, width, and the height of each step. Behind the tenement only what rises a third of its distance shows.
TOWERS = (
    (-31, -88, 17, (40, 49, 55)),
    (-9, -112, 15, (52, 58)),
    (17, -98, 15, (44, 57, 66)),
    (39, -82, 17, (41, 45)),
    (-55, -72, 18, (30, 38)),
    (-48, -112, 16, (50, 56)),
    (62, -66, 16, (36, 44, 49)),
    (-78, -46, 20, (32, 41, 46)),
    (84, -34, 20, (34, 40)),
    (-88, -10, 18, (30, 39)),
    (92, -2, 18, (33, 42, 48)),
)
# x, z, width and height of the nearer blocks, which hide the horizon wherever the street's roofs are low.
BLOCKS = ((-20, -36, 14, 14), (-4, -42, 16, 15), (18, -40, 16, 19), (-62, -28, 16, 17), (63, -24, 16, 18))


def build(stage: Stage) -> None:
    mesh = stage.part(PART)
    stage.tables.add("glow", part=PART, when="dark")
    walls, lamps = _windows()
    far, near = (
        Material(tint, texture=walls, emissive="#d9d9d9", emissive_texture=lamps) for tint in ("#9aa5b8", "#a08f88")
    )
    for x, z, width, steps in TOWERS:
        with mesh.at((x, 0, z)):
            _tower(mesh, width, steps, far)
    for x, z, width, height in BLOCKS:
        with mesh.at((x, 0, z)):
            _storeys(mesh, width, 0, height, near, Material("#7d7470"))
    fittings.water_tower(mesh, (14, 19, -36))
    mesh.span((-130, -1, -130), (130, -0.6, 60), Material("#55535a"), omit="-y -x +x -z +z")


def _tower(mesh: Mesh, width: float, steps: tuple[int, ...], walls: Material) -> None:
    stone = Material("#98a1b2")
    for step, (bottom, top) in enumerate(zip((0, *steps), steps)):
        _storeys(mesh, width * (1 - 0.27 * step), bottom, top, walls, stone)
    if len(steps) == 3:
        spire = [(width * 0.27, 0), (width * 0.1, 4), (0.3, 6), (0, 13)]
        mesh.lathe(spire, Material("#7f9d9b"), (0, steps[-1] + 0.6, 0), sides=4, smooth=False)


def _storeys(mesh: Mesh, width: float, bottom: float, top: float, walls: Material, coping: Material) -> None:
    half = width / 2
    columns, rows = round(width / PITCH[0]) / WINDOWS, round((top - bottom) / PITCH[1]) / WINDOWS
    # Each block starts at its own window, so that no two are lit alike.
    u, v = (round(abs(c)) / WINDOWS for c in mesh.world((top, 0, width)).xz)
    uvs = [(u, v), (u + columns, v), (u + columns, v + rows), (u, v + rows)]
    for facing in (90, 180, 270):
        with mesh.at(facing=facing):
            mesh.picture((0, (bottom + top) / 2, -half), (width, top - bottom), walls, uvs)
    mesh.span((-half - 0.25, top, -half - 0.25), (half + 0.25, top + 0.7, half + 0.25), coping)


def _windows() -> tuple[Texture, Texture]:
    pane = np.zeros((8, 8))
    pane[2:6, 2:6] = 1
    chance = np.random.default_rng(4)
    brightness = (chance.random((WINDOWS, WINDOWS)) < 0.27) * chance.uniform(0.55, 1, (WINDOWS, WINDOWS))
    walls = 1 - 0.3 * np.tile(pane, (WINDOWS, WINDOWS))[..., None] * np.array([1.1, 1, 0.85])
    lamps = np.kron(brightness, pane)[..., None] * srgb("#f3c980")
    return Texture("towers", walls), Texture("towers-lit", lamps)
