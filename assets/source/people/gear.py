"""What spies carry, and what innocent people are unlucky enough to be seen with."""

import math

from .model import Model, placed, turned, vec
from .pose import Held, Prop, held
from .props import BRASS, CHINA, FORWARD, IRON, KRAFT, PAPER, RED, STEEL, TABLE_TOP, UP, WOOD, fixed, upright
from .rig import RIGHT

KEY = vec(0.17, 0.2, TABLE_TOP + 0.05)
FIRE = vec(0, 0.52, 0.86)


def _transmitter() -> Prop:
    model, olive = Model(), "#55663f"
    model.box((-0.06, 0.4, TABLE_TOP + 0.14), (0.44, 0.22, 0.28), olive)
    for x in (-0.18, -0.04, 0.08):
        model.ball((x, 0.285, TABLE_TOP + 0.17), (0.04, 0.015, 0.04), CHINA, 5)
    for x in (-0.17, 0.05):
        model.lathe([(0.03, 0), (0.035, 0.08), (0, 0.12)], "#f2a03c", 5, (x, 0.4, TABLE_TOP + 0.28))
    model.tube([(-0.06, 0.46, TABLE_TOP + 0.28), (-0.06, 0.46, TABLE_TOP + 0.5)], 0.012, STEEL, 4)
    turns = [math.tau * i / 8 for i in range(9)]
    loop = [
        (-0.06 + 0.13 * math.sin(a), 0.46 + 0.13 * math.sin(a), TABLE_TOP + 0.68 - 0.18 * math.cos(a)) for a in turns
    ]
    model.tube(loop, 0.016, BRASS, 3)
    model.box(KEY - vec(z=0.035), (0.07, 0.14, 0.03), BRASS)
    return fixed(model)


def _headphones() -> Prop:
    model = Model()
    arc = [(0.17 * math.cos(math.pi * i / 6), 0, 1.6 + 0.23 * math.sin(math.pi * i / 6)) for i in range(7)]
    model.tube(arc, 0.02, IRON, 4)
    for side in (-1, 1):
        model.ball((side * 0.16, 0, 1.59), (0.05, 0.075, 0.075), IRON, 6, 4)
    return fixed(model, "head")


def _lantern() -> Held:
    model = Model()
    with model.on(transform=placed((0, 0.11, 0))):
        profile = [(0, -0.15), (0.1, -0.15), (0.1, 0.1), (0.04, 0.16), (0.04, 0.2), (0, 0.21)]
        model.lathe(profile, [IRON, RED, IRON, BRASS, BRASS], 7)
    model.tube([(0, 0.18, 0), (0, 0.25, 0)], (0.07, 0.095), BRASS, 7)
    return upright(model, RIGHT)


def _brazier() -> Prop:
    model = Model()
    profile = [(0, -0.24), (0.13, -0.24), (0.19, 0.02), (0.175, 0.02), (0, -0.05)]
    model.lathe(profile, [STEEL, STEEL, IRON, "#e8642c"], 8, FIRE)
    for leg in range(3):
        out = vec(math.sin(math.tau * leg / 3), math.cos(math.tau * leg / 3))
        model.tube([vec(0, FIRE.y) + out * 0.22, FIRE + out * 0.08 - vec(z=0.24)], 0.018, WOOD, 4)
    return fixed(model)


def _sheaf() -> Held:
    model = Model()
    for leaf in range(3):
        with model.on(transform=placed((0, 0, 0.008 * leaf), turned(turn=16 * leaf - 16))):
            model.box((0, 0.15, 0), (0.22, 0.3, 0.004), PAPER)
    return held(model, RIGHT, FORWARD, UP)


def _homer() -> Held:
    model, grey = Model(), "#e6e8ee"
    with model.on(transform=placed((-0.1, 0.03, 0.03))):
        model.ball((0, 0, 0), (0.085, 0.15, 0.085), grey, 7, 4)
        model.ball((0, 0.13, 0.1), (0.05, 0.055, 0.055), "#7f93b5", 6, 4)
        model.tube([(0, 0.17, 0.1), (0, 0.23, 0.09)], (0.015, 0), BRASS, 4)
        model.tube([(0.03, 0, -0.14), (0.03, 0, -0.07)], 0.018, RED, 4)
        for side in (-1, 0, 1):
            tip = (side * 0.3, -0.1, 0.24) if side else (0, -0.32, 0.04)
            feather = [(0.04 - side * side * 0.04, 0.06 * side * side - 0.05, 0.05), tip, (-0.04, -0.12, 0.03)]
            model.polygon(feather, grey)
            model.polygon(feather[::-1], grey)
    return upright(model, RIGHT)


def _packet() -> Held:
    model = Model()
    model.box((0, 0.1, 0), (0.09, 0.26, 0.18), KRAFT)
    model.box((0, 0.1, 0), (0.096, 0.03, 0.186), RED)
    return upright(model, RIGHT)


def _chalk() -> Held:
    model = Model()
    model.tube([(0, 0.1, -0.2), (0, -0.02, 0.04)], 0.022, CHINA, 5)
    return upright(model, RIGHT)


def _chalk_mark() -> Prop:
    model = Model()
    for turn in (45, -45):
        with model.on(transform=placed((0.1, 0.55, 0.012), turned(turn=turn))):
            model.box((0, 0, 0), (0.7, 0.07, 0.004), CHINA)
    return fixed(model)


def _envelope() -> Held:
    model = Model()
    model.box((0, 0.14, 0), (0.2, 0.3, 0.025), "#f0d27a")
    model.ball((0, 0.17, 0.012), (0.03, 0.03, 0.008), RED, 5)
    return held(model, RIGHT, FORWARD, UP)


def _briefcase() -> Held:
    model = Model()
    model.box((0, 0, -0.22), (0.12, 0.46, 0.32), "#8a4526")
    model.box((0, 0, -0.12), (0.126, 0.07, 0.07), BRASS)
    model.tube([(0, -0.08, -0.07), (0, -0.05, 0), (0, 0.05, 0), (0, 0.08, -0.07)], 0.013, IRON, 4)
    return held(model, RIGHT, (0, 0.4, -1), (1, 0, 0))


TRANSMITTER, HEADPHONES, LANTERN, BRAZIER, SHEAF = _transmitter(), _headphones(), _lantern(), _brazier(), _sheaf()
HOMER, PACKET, CHALK, CHALK_MARK = _homer(), _packet(), _chalk(), _chalk_mark()
ENVELOPE, BRIEFCASE = _envelope(), _briefcase()
