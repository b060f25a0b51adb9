"""Keys, which stand on their tips and are known by their bows."""

import math

from people.model import Model

from .shapes import GOLD, circle, grounded, hoop, slab


def _blade(colour: str, top: float = 0.28) -> Model:
    model = Model()
    model.lathe([(0, 0), (0.02, 0.01), (0.02, 0.2), (0.038, 0.22), (0.02, 0.24), (0.02, top)], colour, 5)
    bit = [(0, 0.13), (0.1, 0.13), (0.1, 0.095), (0.06, 0.095), (0.06, 0.06), (0.1, 0.06), (0.1, 0.02), (0, 0.02)]
    slab(model, bit, 0.024, colour)
    return model


def brass() -> Model:
    model = _blade("#d09a38")
    hoop(model, 0, 0.355, 0.08, 0.028, "#d09a38", 10)
    return model


def heart() -> Model:
    model = _blade("#f0a0b0")
    half = [(0.04, 0.45), (0.09, 0.455), (0.125, 0.41), (0.11, 0.35)]
    slab(model, [(0, 0.405), *half, (0, 0.24), *((-x, z) for x, z in half[::-1])], 0.05, "#e42848", "#f0a0b0")
    return model


def star() -> Model:
    model = _blade("#fff0a8", 0.3)
    slab(model, circle(0, 0.34, [0.14, 0.06] * 5), 0.05, "#ffdc30", "#fff0a8")
    return model


def moon() -> Model:
    model = _blade("#c4d4ec")
    outer = [(0.12 * math.sin(a), 0.37 + 0.12 * math.cos(a)) for a in map(math.radians, range(115, 380, 33))]
    inner = [(0.04 + 0.08 * math.sin(a), 0.39 + 0.08 * math.cos(a)) for a in map(math.radians, range(330, 150, -35))]
    slab(model, outer + inner, 0.05, "#9cc4ff", "#e8f0ff")
    return model


def winder() -> Model:
    """A clockwork's butterfly key."""
    model = Model()
    model.lathe([(0, 0.02), (0.045, 0), (0.045, 0.09), (0.028, 0.1), (0.028, 0.3), (0, 0.32)], GOLD, 6)
    for side in (-1, 1):
        hoop(model, side * 0.11, 0.29, 0.07, 0.04, GOLD)
    return grounded(model)
