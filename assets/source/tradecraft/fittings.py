"""What the Office has put in the flat, and the bin across the road. `desk.toml` gives the game the same places."""

import math
from collections.abc import Callable

from modelling import Material, Mesh, Point

from .finishes import BAKELITE, BRASS, CHROME, CREAM, ENAMEL, RED, WALNUT

DESK, SILL = 7.66, 7.65


def _fax(mesh: Mesh) -> None:
    """A drum machine: paper goes in under the drum, and comes out on to the tray in front."""
    mesh.box((0, 0.055, 0.02), (0.38, 0.11, 0.3), ENAMEL, bevel=0.02, smooth=True)
    mesh.cylinder((-0.14, 0.15, 0.08), (0.14, 0.15, 0.08), 0.05, CHROME, sides=14)
    for x in (-0.16, 0.16):
        mesh.box((x, 0.14, 0.08), (0.04, 0.14, 0.14), ENAMEL, bevel=0.018, smooth=True)
    mesh.box((0, 0.112, -0.02), (0.26, 0.008, 0.03), BAKELITE)
    mesh.box((0, 0.06, -0.131), (0.26, 0.022, 0.004), BAKELITE)
    mesh.text("FAX", (0, 0.092, -0.132), 0.018, CREAM)
    for x, paint in ((-0.155, RED), (0.155, CREAM)):
        mesh.cylinder((x, 0.06, -0.145), (x, 0.06, -0.12), 0.013, paint)
    with mesh.at((0, 0.03, -0.2), pitch=-8):
        mesh.box((0, 0, 0), (0.24, 0.004, 0.15), BRASS)


def _telephone(mesh: Mesh) -> None:
    mesh.lathe([(0, 0), (0.125, 0), (0.125, 0.025), (0.075, 0.085), (0, 0.085)], RED, sides=4, smooth=False)
    for x in (-0.04, 0.04):
        mesh.box((x, 0.1, 0.02), (0.012, 0.04, 0.04), CHROME)
    with mesh.at((0, 0.057, -0.073), pitch=-58):
        mesh.lathe([(0.038, -0.004), (0.038, 0.005), (0, 0.005)], CREAM, sides=14, smooth=False)
        for hole in range(9):
            turn = 0.6 + math.tau * hole / 11
            mesh.lathe([(0.006, 0.006), (0, 0.006)], BAKELITE, (0.027 * math.cos(turn), 0, 0.027 * math.sin(turn)), 6)


def _clock(mesh: Mesh) -> None:
    """The game writes the day and the time on its face."""
    mesh.box((0, 0.05, 0), (0.2, 0.1, 0.06), WALNUT, bevel=0.012, smooth=True)
    mesh.box((0, 0.05, -0.03), (0.176, 0.076, 0.004), BRASS)


def _radio(mesh: Mesh) -> None:
    mesh.box((0, 0.065, 0), (0.22, 0.13, 0.09), CREAM, bevel=0.025, smooth=True)
    for y in (0.04, 0.056, 0.072, 0.088):
        mesh.box((0.035, y, -0.045), (0.1, 0.007, 0.004), BAKELITE)
    mesh.cylinder((0.08, 0.12, 0.02), (0.13, 0.33, 0.03), 0.0025, CHROME, sides=4)


def _switch(mesh: Mesh) -> None:
    """For the standard lamp, on a long flex."""
    mesh.lathe([(0.04, 0), (0.038, 0.018), (0.02, 0.03), (0, 0.03)], BRASS, sides=12)


def _bin(mesh: Mesh) -> None:
    green = Material("#3f6a52", roughness=0.5)
    mesh.lathe([(0.18, 0), (0.23, 0.62), (0.25, 0.63), (0.25, 0.68), (0.21, 0.68), (0, 0.5)], green, sides=10)
    mesh.lathe([(0.208, 0.3), (0.218, 0.42)], CREAM, sides=10)


def build() -> tuple[list[Mesh], Mesh]:
    """What is drawn, and what is solid."""
    inside, outside, solid = Mesh("fittings"), Mesh("litter-bin"), Mesh("collision-fittings")
    pieces: tuple[tuple[Callable[[Mesh], None], Point, float, Point], ...] = (
        (_fax, (1.5, DESK, 1.28), 90, (0.38, 0.1, 0.26)),
        (_telephone, (1.4, DESK, 0.74), 100, (0.17, 0.07, 0.17)),
        (_clock, (-0.56, SILL, 0.3), 205, (0.2, 0.1, 0.06)),
        (_radio, (-1.06, SILL, 0.36), 220, (0.22, 0.13, 0.09)),
        (_switch, (-0.78, SILL, 0.46), 0, (0.05, 0.02, 0.05)),
    )
    for piece, at, facing, size in pieces:
        with inside.at(at, facing), solid.at(at, facing):
            piece(inside)
            solid.box((0, size[1] / 2, 0), size)
    flex = [
        (-0.78, SILL + 0.006, 0.48),
        (-0.82, SILL + 0.006, 0.56),
        (-1.0, 7.1, 0.6),
        (-1.4, 6.91, 0.65),
        (-1.9, 6.91, 0.72),
    ]
    inside.tube(flex, 0.004, BAKELITE, sides=4, caps=False)
    with outside.at((-1.6, 0.15, -10.85)):
        _bin(outside)
    return [inside, outside], solid
