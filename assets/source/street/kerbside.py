"""What stands on the pavements, and the spots among it. Each thing is made at its foot, with its front to -Z."""

import math
import random
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from modelling import Material, Mesh

from . import glazing, paints, signs
from .fittings import bar
from .layout import BUS_STOP, CROSSING, FAR_FRONT, FAR_KERB, NEAR_KERB, PAVEMENT, STOP_LINES
from .paints import CREAM, GREEN, IRON, PLANKS
from .stage import Stage

FAR_LINE = FAR_KERB - 0.45
NEAR_LINE = NEAR_KERB + 0.45
LAMP_HEIGHT = 4.5
LAMP_REACH = 0.95


def build(stage: Stage) -> None:
    # Seen from the flat, the lamps before the tenement line up with its corners and its stairwell.
    lamps = (
        (-22.5, FAR_LINE, 180),
        (-10.3, FAR_LINE, 180),
        (1.65, FAR_LINE, 180),
        (12.1, FAR_LINE, 180),
        (21.5, NEAR_LINE, 0),
    )
    things: list[tuple[Callable[[Stage, Mesh], None], float, float, float]] = [
        *((partial(_lamp, name=f"street-lamp-{i + 1}"), *place) for i, place in enumerate(lamps)),
        (_traffic_light, STOP_LINES[0] + 0.3, NEAR_LINE, 90),
        (_traffic_light, CROSSING[1] + 0.6, FAR_LINE, 270),
        (_bus_stop, BUS_STOP - 2.4, FAR_LINE, 150),
        (_bench, BUS_STOP + 0.2, FAR_FRONT + 0.98, 180),
        (_news_stand, 12.7, FAR_FRONT + 0.68, 180),
        (_hydrant, -5.8, FAR_LINE, 180),
        (_hydrant, 4.2, NEAR_LINE, 0),
        (_post_box, 7.9, FAR_LINE - 0.05, 180),
        (_dustbin, -17.5, FAR_FRONT + 0.5, 0),
        (_dustbin, -20.5, FAR_FRONT + 0.5, 70),
        (_dustbin, 22.1, FAR_FRONT + 0.45, 30),
        (_dustbin, -1.7, -0.45, 0),
        (_dustbin, -2.45, -0.45, 50),
        (_bicycle, -16.3, FAR_FRONT + 0.42, 180),
        (_bicycle, 3.0, -0.3, 0),
        (_tree, -13.5, NEAR_LINE + 0.15, 0),
        (_tree, -27.0, FAR_LINE - 0.15, 100),
        (_tree, 23.6, FAR_LINE - 0.15, 220),
    ]
    for thing, x, z, facing in things:
        mesh = stage.part(
            "kerb-" + ("near" if z > NEAR_KERB else "left" if x < -10 else "right" if x > 10 else "middle")
        )
        with mesh.at((x, PAVEMENT, z), facing):
            thing(stage, mesh)
    _spots(stage)


def _spots(stage: Stage) -> None:
    spots = (
        ("feed", [(5.2, -11.2, 150)]),
        ("smoke", [(2.45, -10.95, 170)]),
        ("sweep", [(-7.4, -11.6, 200)]),
        ("gossip", [(-4.1, -11.05, 270), (-3.1, -11.05, 90)]),
        ("gossip", [(10.1, -11.1, 270), (11.1, -11.1, 90)]),
    )
    for activity, places in spots:
        feet = [{"at": (x, PAVEMENT, z), "facing": facing} for x, z, facing in places]
        stage.tables.add("spot", activity=activity, room="street", places=feet)


def _post(stage: Stage, mesh: Mesh, radius: float, height: float) -> None:
    stage.solid(mesh, (-radius, 0, -radius), (radius, height, radius))


def _lamp(stage: Stage, mesh: Mesh, name: str) -> None:
    """A fluted post whose crook hangs a shaded globe over the gutter."""
    base = [(0.2, 0), (0.2, 0.12), (0.14, 0.2), (0.13, 0.8), (0.16, 0.86), (0.075, 1.02), (0.05, LAMP_HEIGHT - 0.1)]
    mesh.lathe(base, GREEN, sides=8)
    radius, spring = LAMP_REACH / 2, LAMP_HEIGHT - 0.1
    arc = [math.pi * i / 6 for i in range(7)]
    mesh.tube([(0, spring + radius * math.sin(a), radius * (math.cos(a) - 1)) for a in arc], 0.042, GREEN, sides=5)
    bar(mesh, (0, spring - 0.5, 0), (0, spring + 0.4, -0.68), material=GREEN)
    with mesh.at((0, spring, -LAMP_REACH)):
        mesh.lathe([(0, -0.2), (0.27, -0.22), (0.12, -0.08), (0.06, 0.04)], GREEN, sides=8)
        globe = Material("#e8e0c8", emissive="#ffd9a0", strength=3)
        stage.beside(mesh, name).lathe([(0, -0.62), (0.15, -0.54), (0.21, -0.38), (0.16, -0.21)], globe, sides=8)
        stage.tables.add(
            "light",
            id=name,
            at=mesh.world((0, -0.68, 0)),
            aim=mesh.world((0, -spring, 0.2)),
            colour="#ffc47e",
            candela=1600,
            range=9.0,
            cone=(32, 60),
            when="dark",
            part=name,
        )
    stage.tables.add("perch", at=mesh.world((0, spring + radius + 0.04, -radius)), facing=90)
    _post(stage, mesh, 0.13, 3.0)


def _traffic_light(stage: Stage, mesh: Mesh) -> None:
    """Lenses to the traffic both ways and to the flat, and a walk sign across the road."""
    mesh.lathe([(0.17, 0), (0.15, 0.5), (0.06, 0.62), (0.055, 2.9)], paints.OCHRE, sides=6)
    mesh.span((-0.19, 2.9, -0.19), (0.19, 3.95, 0.19), paints.OCHRE)
    mesh.lathe([(0.3, 3.95), (0, 4.15)], paints.OCHRE, sides=4, smooth=False)
    lenses = (
        ("red", 3.75, "#4a1c18", "#ff4630"),
        ("amber", 3.43, "#4d3814", "#ffb030"),
        ("green", 3.11, "#173c2c", "#50f0a0"),
    )
    for facing in (0, 180, 270):
        with mesh.at(facing=facing):
            mesh.picture((0, 3.43, -0.195), (0.3, 0.98), IRON)
            for name, y, off, on in lenses:
                with mesh.at((0, y, -0.2), pitch=-90):
                    lens = Material(off, emissive=on, strength=3)
                    stage.beside(mesh, f"signal-{name}").lathe([(0.125, 0), (0, 0.06)], lens, sides=8)
    with mesh.at((0, 2.45, 0), facing=270):
        mesh.box((0, 0, -0.1), (0.62, 0.3, 0.16), IRON)
        walk = Material("#3a4044", emissive="#e8fff0", strength=2.5)
        stage.beside(mesh, "signal-walk").text("WALK", (0, 0, -0.19), 0.13, walk, bold=0.03)
    _post(stage, mesh, 0.12, 3.0)


def _bus_stop(stage: Stage, mesh: Mesh) -> None:
    mesh.lathe([(0.12, 0), (0.045, 0.2), (0.04, 2.4)], CREAM, sides=6)
    mesh.cylinder((0, 2.72, -0.03), (0, 2.72, 0.03), 0.38, paints.NAVY, sides=12)
    signs.board(mesh, "BUS", (0, 2.72, -0.04), (0.64, 0.32), signs.PAPER, paints.NAVY.colour)
    mesh.box((0, 1.55, 0), (0.4, 0.56, 0.12), paints.NAVY)
    signs.board(mesh, "17\n42", (0, 1.55, -0.07), (0.32, 0.48), signs.PAPER, paints.NAVY.colour)
    _post(stage, mesh, 0.08, 2.4)


def _bench(stage: Stage, mesh: Mesh) -> None:
    """Made about the feet of whoever sits on it."""
    for z in (0.17, 0.31, 0.45):
        mesh.box((0, 0.44, z), (1.9, 0.04, 0.115), PLANKS, omit="-y")
    for y, z in ((0.62, 0.56), (0.8, 0.6)):
        mesh.box((0, y, z), (1.9, 0.13, 0.035), PLANKS)
    for x in (-0.88, 0.88):
        mesh.tube([(x, 0, 0.1), (x, 0.62, 0.14), (x, 0.68, 0.3), (x, 0.66, 0.58)], 0.03, IRON, sides=4)
        mesh.tube([(x, 0, 0.66), (x, 0.42, 0.56), (x, 0.9, 0.65)], 0.03, IRON, sides=4)
        bar(mesh, (x, 0.4, 0.12), (x, 0.4, 0.56), 0.03)
    stage.solid(mesh, (-0.95, 0, 0.4), (0.95, 0.85, 0.98))
    stage.tables.add("spot", activity="read", room="street", places=[{"at": mesh.world((0, 0, 0)), "facing": 180}])


def _news_stand(stage: Stage, mesh: Mesh) -> None:
    mesh.span((-1.05, 0, -0.3), (1.05, 2.1, 0.45), GREEN, omit="-y +y")
    mesh.span((-1.05, 0, -0.55), (1.05, 0.72, -0.3), GREEN, omit="-y +z")
    lit = stage.beside(mesh, glazing.SHOPS)
    lit.picture((0, 1.38, -0.315), (1.9, 1.15), signs.LIT_PRINT, signs.magazines())
    mesh.extrude(
        [(-0.62, 2.05), (-0.62, 2.12), (0, 2.42), (0.5, 2.12), (0.5, 2.05)], -1.18, 1.18, paints.COPPER, axis="x"
    )
    mesh.box((0, 2.4, -0.42), (1.5, 0.42, 0.05), GREEN)
    signs.board(lit, "NEWS", (0, 2.4, -0.455), (1.44, 0.38), GREEN.colour, lit=True)
    for x, height in ((-0.72, 0.14), (-0.25, 0.08), (0.24, 0.18), (0.72, 0.1)):
        mesh.span((x - 0.18, 0.72, -0.54), (x + 0.18, 0.72 + height, -0.32), CREAM, omit="-y +z")
    signs.board(mesh, "EXTRA", (0.3, 0.38, -0.56), (0.9, 0.4), signs.PAPER, "#2b2826")
    stage.solid(mesh, (-1.05, 0, -0.55), (1.05, 2.3, 0.68))


def _hydrant(stage: Stage, mesh: Mesh) -> None:
    mesh.lathe([(0.19, 0), (0.19, 0.06), (0.125, 0.09), (0.125, 0.56)], paints.SCARLET, sides=8)
    mesh.lathe([(0.125, 0.54), (0.18, 0.58), (0.12, 0.72), (0.04, 0.77), (0.04, 0.83), (0, 0.83)], CREAM, sides=8)
    mesh.cylinder((-0.23, 0.43, 0), (0.23, 0.43, 0), 0.06, CREAM, sides=6)
    mesh.cylinder((0, 0.38, 0), (0, 0.38, -0.21), 0.08, CREAM, sides=6)
    _post(stage, mesh, 0.15, 0.8)


def _post_box(stage: Stage, mesh: Mesh) -> None:
    hood = [(-0.26 * math.cos(math.pi * i / 6), 1.0 + 0.26 * math.sin(math.pi * i / 6)) for i in range(7)]
    mesh.extrude([(-0.26, 0.2), *hood, (0.26, 0.2)], -0.28, 0.28, paints.NAVY, axis="x", smooth=True)
    for x in (-0.24, 0.24):
        for z in (-0.22, 0.22):
            mesh.box((x, 0.1, z), (0.06, 0.2, 0.06), paints.NAVY, omit="-y +y")
    mesh.box((0, 0.98, -0.27), (0.42, 0.1, 0.06), IRON, omit="+z")
    signs.board(mesh, "MAIL", (0, 0.66, -0.27), (0.44, 0.22), signs.PAPER, paints.NAVY.colour)
    _post(stage, mesh, 0.27, 1.25)


def _dustbin(stage: Stage, mesh: Mesh) -> None:
    mesh.lathe([(0.24, 0), (0.29, 0.7)], paints.ZINC, smooth=False)
    mesh.lathe([(0.32, 0.68), (0.32, 0.74), (0, 0.84)], paints.ZINC)
    mesh.tube([(-0.09, 0.8, 0), (-0.06, 0.9, 0), (0.06, 0.9, 0), (0.09, 0.8, 0)], 0.018, IRON, sides=3, caps=False)
    _post(stage, mesh, 0.25, 0.8)


def _bicycle(stage: Stage, mesh: Mesh) -> None:
    """Leaning on the wall behind it."""
    rear, crank, seat, head, front = (
        (-0.54, 0.34, 0),
        (-0.1, 0.3, 0),
        (-0.26, 0.82, 0),
        (0.36, 0.86, 0),
        (0.54, 0.34, 0),
    )
    with mesh.at(pitch=9):
        for x, y, _ in (rear, front):
            rim = [
                (x + 0.32 * math.cos(math.tau * i / 10), y + 0.32 * math.sin(math.tau * i / 10), 0) for i in range(11)
            ]
            mesh.tube(rim, 0.026, IRON, sides=3, caps=False)
        for start, end in pairwise((seat, rear, crank, seat, head, crank)):
            bar(mesh, start, end, 0.024, paints.SCARLET)
        bar(mesh, front, (0.32, 1.0, 0), 0.022, paints.ZINC)
        bar(mesh, (0.3, 1.0, -0.25), (0.3, 1.0, 0.14), 0.022, paints.ZINC)
        mesh.box((-0.28, 0.88, 0), (0.26, 0.07, 0.14), paints.TIMBER)
        mesh.box((0.52, 0.86, 0), (0.26, 0.22, 0.3), PLANKS)
    stage.solid(mesh, (-0.86, 0, -0.08), (0.86, 1.0, 0.3))


def _tree(stage: Stage, mesh: Mesh) -> None:
    """A pollarded plane: a forked trunk under many small clumps of leaves."""
    chance = random.Random(round(mesh.world((0, 0, 0)).x))
    mesh.box((0, 0, 0), (0.85, 0.05, 0.7), Material("#4f4034"), omit="-y")
    mesh.tube(
        [(0, 0, 0), (0.02, 0.4, 0), (-0.05, 1.6, 0.03), (0, 2.7, 0)],
        [0.22, 0.15, 0.13, 0.12],
        paints.TIMBER,
        caps=False,
    )
    for count, spread, y in ((7, 1.25, 3.75), (6, 0.95, 4.6), (2, 0.35, 5.3)):
        for i in range(count):
            with mesh.at(facing=360 * i / count + y * 50):
                centre = (spread * chance.uniform(0.85, 1.15), y + chance.uniform(-0.25, 0.25), 0)
                if y < 4:
                    bar(mesh, (0, 2.3 + 0.05 * i, 0), centre, 0.06, paints.TIMBER)
                _clump(mesh, centre, chance)
    _post(stage, mesh, 0.16, 3.2)
    stage.solid(mesh, (-1.4, 3.3, -1.4), (1.4, 5.4, 1.4))


def _clump(mesh: Mesh, centre: tuple[float, float, float], chance: random.Random) -> None:
    first, radius = len(mesh.points), chance.uniform(0.68, 0.9)
    with mesh.at(centre, chance.uniform(0, 360), chance.uniform(-25, 25)):
        mesh.sphere((0, 0, 0), (radius, radius * 0.75, radius), paints.LEAVES, sides=6)
    for point in mesh.points[first:]:
        point.xyz = [c + chance.uniform(-0.11, 0.11) for c in point]
