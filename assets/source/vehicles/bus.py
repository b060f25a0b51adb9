"""The city bus: a green and cream loaf with slanted windows, and passengers in them."""

import math

from modelling import Material, Mesh, Point

from .coachwork import (
    GLASS,
    Curve,
    along,
    both_sides,
    bumper,
    grille,
    headlamps,
    on_both_flanks,
    paint,
    signwriting,
    sill,
    skin,
    tail_lamps,
)
from .vehicle import BLACK, CHROME, Vehicle

AXLES = (-2.55, 2.45)
WHEEL_RADIUS = 0.5
END, FLANK = 4.34, 1.19
GREEN, CREAM, ORANGE = paint("#3d8560"), paint("#efe4c6"), paint("#dd7a30")
LIT_GLASS = Material("#4a6478", roughness=0.2, emissive="#ffd68a", strength=1.0)

HALF_WIDTH: Curve = {-END: 0.88, -4.2: 1.1, -3.9: FLANK, 3.7: FLANK, 4.15: 1.08, END: 0.82}
HEIGHT: Curve = {-END: 2.6, -4.2: 2.77, -3.9: 2.88, -3.1: 2.93, 3.1: 2.93, 3.7: 2.86, 4.15: 2.68, END: 2.42}
WINDOW_SILL, WINDOW_HEAD = 1.58, 2.28


def bus() -> Vehicle:
    vehicle = Vehicle("bus", 1800)
    body = vehicle.body
    bottom = sill(AXLES, WHEEL_RADIUS, 0.36)
    stations = sorted({*HALF_WIDTH, *bottom} - {-3.1, 3.1})
    strakes = (GREEN, CHROME, ORANGE, CREAM, CREAM, GREEN, CREAM, CREAM)
    skin(body, [_rib(z, along(bottom, z)) for z in stations], lambda _, strake: strakes[strake])
    for facing, z in ((0, -END), (180, END)):
        _end(vehicle, facing, _rib(z, 0.36), strakes)
    vehicle.add_axles(AXLES, WHEEL_RADIUS, FLANK - 0.01, ORANGE)
    bumper(body, 1.17, 0.46, -END - 0.08)
    bumper(body, 1.15, 0.46, END + 0.08)
    grille(body, (0, 0.82, -END - 0.02), (0.7, 0.3), 6)
    headlamps(vehicle, (0.66, 0.86, -END), 0.15)
    tail_lamps(vehicle, (0.64, 1.0, END - 0.02), 0.22)
    _windows(vehicle)
    _doors(body)
    _roof(body)
    company = signwriting("transit", (3.2, 0.3), [("RIVERSIDE LINES", 0, 0.24, "#f3e9cf")])
    on_both_flanks(body, (FLANK + 0.012, 0.86, -0.5), (2.6, 0.3), company)
    return vehicle


def _rib(z: float, bottom: float) -> list[Point]:
    width, height = along(HALF_WIDTH, z), along(HEIGHT, z)
    flank = [(width, y) for y in (bottom, 1.12, 1.3, 1.44, 2.32)]
    dome = [(width * x, 2.32 + (height - 2.32) * y) for x, y in ((0.96, 0.4), (0.8, 0.76), (0.45, 0.95), (0, 1))]
    return [(x, y, z) for x, y in (*flank, *dome)]


def _end(vehicle: Vehicle, facing: float, rib: list[Point], strakes: tuple[Material, ...]) -> None:
    """Carries the stripes round an end, and glazes it with two panes."""
    body = vehicle.body
    with body.at(facing=facing), vehicle.lamps.at(facing=facing):
        for (x0, y0, _), (x1, y1, _), material in zip(rib, rib[1:], strakes):
            corners = dict.fromkeys([(x0, y0, -END), (-x0, y0, -END), (-x1, y1, -END), (x1, y1, -END)])
            body.polygon(list(corners), material)
        for x in (-0.41, 0.41):
            vehicle.lamps.picture((x, 1.92, -END - 0.012), (0.74, 0.68), LIT_GLASS)
        if facing == 0:
            body.box((0, 2.36, -END - 0.08), (1.7, 0.04, 0.24), GREEN, omit="+z")
            with body.at((-0.42, WINDOW_SILL, -END - 0.025)):
                _passenger(body, 0.2)


def _windows(vehicle: Vehicle) -> None:
    # Each window's passenger, by the half width of the hat's brim.
    hats = (0.17, None, 0.22, 0.1, None, 0.19, 0.1, None)
    for side in (-1, 1):
        for i, hat in enumerate(hats[::side]):
            z = -3.42 + 0.93 * i
            if side > 0 and i in (0, 5):
                continue
            for mesh, material, margin, out in (
                (vehicle.body, BLACK, 0.04, 0.008),
                (vehicle.lamps, LIT_GLASS, 0, 0.02),
            ):
                low, high, half = WINDOW_SILL - margin, WINDOW_HEAD + margin, 0.37 + margin
                pane = [(low, 0.06 - half), (high, -0.06 - half), (high, half - 0.06), (low, half + 0.06)]
                mesh.polygon([(side * (FLANK + out), y, z + ahead) for y, ahead in pane][::side], material)
            if hat:
                with vehicle.body.at((side * (FLANK + 0.032), WINDOW_SILL, z), facing=-90 * side):
                    _passenger(vehicle.body, hat)


def _passenger(body: Mesh, brim: float) -> None:
    """A silhouette that faces -Z."""
    half = [(0.22, 0), (0.19, 0.15), (0.06, 0.21), (0.1, 0.38), (brim, 0.4), (0.1, 0.44), (0.07, 0.54)]
    body.polygon([(x, y, 0) for x, y in (*((-x, y) for x, y in half), *half[::-1])], BLACK)


def _doors(body: Mesh) -> None:
    """Two pairs of folding leaves, on the kerb side."""
    for z in (-3.55, 1.25):
        with body.at((FLANK + 0.012, 0, z), facing=-90):
            body.picture((0, 1.36, 0), (0.72, 1.92), BLACK)
            for x in (-0.175, 0.175):
                body.picture((x, 1.36, -0.012), (0.31, 1.84), CREAM)
                for y in (0.95, 1.82):
                    body.picture((x, y, -0.024), (0.2, 0.7), GLASS)


def _roof(body: Mesh) -> None:
    """Hatches, ventilators, and the route's number for those who live upstairs."""
    for z in (-2.2, 2.3):
        body.box((0, 2.95, z), (0.8, 0.14, 0.9), GREEN, bevel=0.05, omit="-y")
    for _ in both_sides(body):
        for z in (-3.2, -1.2, 1.3):
            body.lathe([(0.16, 0), (0.12, 0.1), (0, 0.13)], CHROME, centre=(0.5, 2.87, z), sides=5)
    angles = [math.tau * i / 16 for i in range(16)]
    body.extrude([(0.6 * math.cos(a), 0.6 * math.sin(a)) for a in angles], 2.87, 2.945, ORANGE, axis="y")
    with body.at((0, 2.96, 0), facing=90, pitch=90):
        body.text("17", (0, 0, 0), 0.6, CREAM, bold=0.03)
