"""The skyline: a water tower, chimneys and aerials, all tall enough to show over the cornice."""

import math

from modelling import Material, Mesh, textures

from .facade import BRICK, COPPER, IRON, STONE
from .plan import ROOF
from .stage import Stage

STAVES = Material(texture=textures.stripes("staves", ["#9a7452", "#87633f", "#a47e58", "#7c5a3c", "#93704c"], 0.2))


def build(stage: Stage) -> None:
    m = stage.part("roof")
    _water_tower(stage, m, 6.0, -16.4)
    for x, z, top, pots in ((-9.3, -15.0, 15.5, 3), (-3.9, -15.6, 15.9, 2), (10.1, -15.0, 15.3, 2)):
        _chimney(stage, m, x, z, top, pots)
    for x, z, top, facing in ((-7.4, -15.2, 17.4, 25), (-2.6, -16.0, 18.0, -35), (2.7, -15.0, 16.8, 15)):
        with m.at((x, ROOF, z), facing):
            _aerial(m, top - ROOF)


def _water_tower(stage: Stage, m: Mesh, x: float, z: float) -> None:
    deck, eaves, radius = 15.9, 18.2, 1.35
    with m.at((x, 0, z)):
        corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        for (ax, az), (bx, bz) in zip(corners, corners[1:] + corners[:1]):
            m.cylinder((ax * 1.2, ROOF, az * 1.2), (ax, deck, az), 0.09, IRON, 4, caps=False)
            for low, high in (((ax, az), (bx, bz)), ((bx, bz), (ax, az))):
                m.cylinder((low[0] * 1.13, 14.1, low[1] * 1.13), (high[0], deck, high[1]), 0.035, IRON, 3, caps=False)
        m.lathe([(0, deck - 0.14), (1.8, deck - 0.14), (1.8, deck), (0, deck)], Material("#6a5444"), sides=14)
        m.lathe([(radius, deck), (radius - 0.08, eaves)], STAVES, sides=14)
        for up in (0.2, 0.6, 1.15, 1.8):
            hoop = radius + 0.02 - up * 0.035
            m.lathe([(hoop, deck + up), (hoop, deck + up + 0.07)], IRON, sides=14)
        cap = [
            (0, eaves),
            (1.5, eaves),
            (1.5, eaves + 0.06),
            (0.07, eaves + 1.15),
            (0.12, eaves + 1.3),
            (0, eaves + 1.45),
        ]
        m.lathe(cap, COPPER, sides=14)
        m.cylinder((0, ROOF, 0), (0, deck, 0), 0.13, IRON, 6, caps=False)
    solid = stage.collision
    solid.lathe([(0, deck - 0.14), (1.8, deck - 0.14), (1.8, deck), (0, deck)], centre=(x, 0, z), sides=14)
    solid.lathe([(0, deck), (radius, deck), (radius, eaves), (0, eaves + 1.45)], centre=(x, 0, z), sides=8)
    for turn in (-50, -20, 10):
        angle = math.radians(turn)
        stage.perch((x + 1.7 * math.sin(angle), deck, z + 1.7 * math.cos(angle)), 180 + turn)
    stage.perch((x, eaves + 1.45, z))


def _chimney(stage: Stage, m: Mesh, x: float, z: float, top: float, pots: int) -> None:
    half = 0.15 + 0.22 * pots
    m.span((x - half, ROOF, z - 0.35), (x + half, top - 0.16, z + 0.35), BRICK, omit="-y +y")
    m.span((x - half - 0.08, top - 0.16, z - 0.43), (x + half + 0.08, top, z + 0.43), STONE, 0.03)
    stage.collision.span((x - half, ROOF, z - 0.43), (x + half, top, z + 0.43))
    for i in range(pots):
        height = 0.5 + 0.2 * (i % 2)
        profile = [(0.16, 0), (0.11, height), (0.15, height + 0.04), (0.14, height + 0.12), (0, height + 0.12)]
        m.lathe(profile, Material("#c47448"), (x + 0.44 * (i - (pots - 1) / 2), top, z - 0.1), 6)
    stage.perch((x, top, z + 0.36))


def _aerial(m: Mesh, height: float) -> None:
    m.cylinder((0, 0, 0), (0, height, 0), 0.03, IRON, 4)
    for y, length in ((height - 0.1, 0.75), (height - 0.8, 0.45)):
        m.cylinder((-length, y, 0), (length, y, 0), 0.022, IRON, 3, caps=False)
        for i in range(4):
            x, reach = length * (i / 1.5 - 1), 0.5 - 0.07 * i
            m.cylinder((x, y, -reach), (x, y, reach), 0.018, IRON, 3, caps=False)
