"""The dairy's van, with a milk bottle on its roof."""

from modelling import Material, Mesh, Point

from .coachwork import (
    GLASS,
    Curve,
    along,
    bumper,
    grille,
    headlamps,
    middles,
    mirrors,
    on_both_flanks,
    paint,
    signwriting,
    sill,
    skin,
    tail_lamps,
)
from .vehicle import CHROME, Vehicle

AXLES = (-1.6, 1.35)
WHEEL_RADIUS = 0.38
NOSE, TAIL = -2.34, 2.34
BLUE, CREAM, RED = paint("#3c68a8"), paint("#f3e9cf"), paint("#c8402f")

HALF_WIDTH: Curve = {NOSE: 0.76, -2.07: 0.89, -1.7: 0.94, 2.15: 0.94, TAIL: 0.86}
WING: Curve = {NOSE: 0.82, -2.0: 0.98, -1.5: 1.03, 2.15: 1.03, TAIL: 1.0}
BONNET: Curve = {NOSE: 1.06, -2.07: 1.25, -1.7: 1.32, -1.1: 1.35}


def van() -> Vehicle:
    vehicle = Vehicle("van", 1300)
    body = vehicle.body
    _chassis(body)
    _box(body)
    vehicle.add_axles(AXLES, WHEEL_RADIUS, 0.93, RED)
    bumper(body, 0.9, 0.42, NOSE - 0.08)
    bumper(body, 0.94, 0.42, TAIL + 0.08)
    grille(body, (0, 0.74, NOSE - 0.02), (0.7, 0.42), 6)
    headlamps(vehicle, (0.62, 0.8, NOSE + 0.02), 0.135)
    tail_lamps(vehicle, (0.72, 0.9, TAIL - 0.03))
    lines = [("LARKIN'S", 0.13, 0.34, "#b5301f"), ("MILK & CREAM", -0.22, 0.2, "#28487c")]
    name = signwriting("larkins", (2.4, 0.75), lines)
    on_both_flanks(body, (0.915, 1.46, 0.98), (2.4, 0.75), name)
    body.cylinder((0, 1.3, -1.27), (0, 1.96, -0.92), 0.035, CREAM, sides=4, caps=False)
    mirrors(body, (0.88, 1.4, -1.05))
    with body.at((0, 1.55, TAIL - 0.01), facing=180):
        for x in (-0.3, 0.3):
            body.picture((x, 0, 0), (0.46, 0.36), GLASS)
    with body.at((0, 2.36, 1.55), pitch=-84):
        body.lathe([(0, 0), (0.29, 0.03), (0.29, 0.35)], paint("#ffffff"), sides=8)
        body.lathe([(0.29, 0.35), (0.29, 0.7)], RED, sides=8)
        body.lathe([(0.29, 0.7), (0.29, 0.95), (0.15, 1.35), (0.15, 1.55)], paint("#ffffff"), sides=8)
        body.lathe([(0.14, 1.53), (0.19, 1.55), (0.19, 1.64), (0, 1.65)], RED, sides=8)
    body.box((0, 2.14, 0.9), (0.2, 0.2, 0.7), CHROME, omit="-y +y")
    return vehicle


def _chassis(body: Mesh) -> None:
    """Everything below the waist, with a tall bonnet between low wings."""
    bottom = sill(AXLES, WHEEL_RADIUS, 0.32)
    stations = sorted({NOSE, *bottom, -0.8, 2.15, TAIL})
    bays = middles(stations)

    def rib(z: float) -> list[Point]:
        width, wing, bonnet = along(HALF_WIDTH, z), along(WING, z), along(BONNET, z)
        flank = [(width, along(bottom, z)), (width, wing - 0.15), (0.88 * width, wing)]
        top = [(0.6 * width, wing - 0.01), (0.52 * width, bonnet - 0.1), (0.3 * width, bonnet - 0.02), (0, bonnet)]
        return [(x, y, z) for x, y in (*flank, *top)]

    def finish(bay: int, strake: int) -> Material | None:
        return BLUE if strake < 2 else None if bays[bay] > -0.8 else BLUE if strake == 2 else CREAM

    ribs = [rib(z) for z in stations]
    skin(body, ribs, finish, (BLUE, None))
    body.polygon([*ribs[-1][:3], *((-x, y, z) for x, y, z in ribs[-1][2::-1])], BLUE)


def _box(body: Mesh) -> None:
    """The cab and the load space, under one rounded roof."""
    # (z at the waist, z at the roof, half width, height)
    frames = [
        (-1.2, -1.26, 0.74, 1.3),
        (-0.98, -0.92, 0.86, 1.95),
        (-0.88, -0.72, 0.88, 2.05),
        (-0.25, -0.25, 0.9, 2.11),
        (0.9, 0.9, 0.9, 2.12),
        (2.05, 2.0, 0.9, 2.08),
        (TAIL - 0.02, TAIL - 0.02, 0.8, 1.9),
    ]
    ribs = []
    for waist, roof, width, height in frames:
        rise = min(1.0, (height - 1.25) / 0.8)
        side = [(width, 0.92, waist), (width, 1.26, waist), (width, height - 0.27 * rise, (waist + 3 * roof) / 4)]
        dome = [(0.88 * width, height - 0.11 * rise, roof), (0.55 * width, height - 0.02, roof), (0, height, roof)]
        ribs.append([*side, *dome])

    def finish(bay: int, strake: int) -> Material:
        if (bay == 0 and strake > 0) or (bay, strake) == (2, 1):
            return GLASS
        return BLUE if strake > 2 else CREAM

    skin(body, ribs, finish, (CREAM, CREAM))
