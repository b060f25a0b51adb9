"""What the player uses, the paw that holds it, and the soldier's dart."""

import math

from people.model import Model, placed, turned, vec

from .shapes import BLACK, GOLD, RED, TIN, WHITE, grounded, slab

GLASS = ("#e83838", "#40c870", "#f8d030", "#4888f8", "#f8f2e4")
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
# Lays a turned shape along +Y.
FORWARDS = placed((0, 0, 0), turned(90))


def decoy() -> Model:
    model, yellow, orange = Model(), "#fcd830", "#f07820"
    model.ball((0, 0, 0.16), (0.12, 0.15, 0.115), yellow, 7, 4)
    model.ball((0, 0.08, 0.3), (0.085, 0.085, 0.085), yellow, 7, 4)
    model.tube([(0, 0.15, 0.29), (0, 0.23, 0.28)], [0.032, 0], orange, 4)
    model.tube([(0, -0.1, 0.18), (0, -0.21, 0.28)], [0.06, 0], orange, 4)
    model.tube([(0, -0.04, 0.24), (0, -0.07, 0.36)], 0.012, TIN, 3)
    for side in (-1, 1):
        model.ball((side * 0.052, 0.135, 0.325), (0.018, 0.018, 0.02), BLACK, 4, 2)
        model.ball((side * 0.115, -0.01, 0.17), (0.025, 0.1, 0.06), orange, 4, 2)
        model.ball((side * 0.045, -0.07, 0.37), (0.05, 0.012, 0.04), TIN, 4, 2)
        model.lathe([(0.045, 0), (0, 0.09)], orange, 3, (side * 0.055, 0.02, 0), 2)
    return model


def marbles() -> Model:
    """They bulge between the cords of their net."""
    model = Model()
    for i in range(5):
        out = vec(math.cos(math.tau * i / 4), math.sin(math.tau * i / 4))
        model.ball(out * 0.085 + vec(z=0.075) if i < 4 else vec(z=0.18), (0.08, 0.08, 0.075), GLASS[i], 5, 3)
        if i < 4:
            cord = [out * 0.12, out * 0.162 + vec(z=0.1), out * 0.08 + vec(z=0.225), vec(z=0.29)]
            model.tube(cord, 0.011, "#f0dcb0", 3)
    model.lathe([(0.03, 0.26), (0.02, 0.3), (0.07, 0.37), (0, 0.34)], [RED, "#f0dcb0", "#f0dcb0"], 5)
    return grounded(model)


def spilt_marbles() -> Model:
    model, count = Model(), 9
    for i in range(count):
        out, angle = 0.8 * ((i + 0.3) / (count - 0.7)) ** 0.4, i * GOLDEN_ANGLE
        model.ball((out * math.cos(angle), out * math.sin(angle), 0.07), (0.08, 0.08, 0.07), GLASS[i % 5], 5, 3)
    return model


def doorstop() -> Model:
    """The thin end is its front."""
    model = Model()
    with model.on(transform=placed((0, 0, 0), turned(turn=90))):
        slab(model, [(-0.2, 0.18), (-0.13, 0.18), (0.22, 0.015), (0.22, 0), (-0.2, 0)], 0.18, "#e08830", "#f0b058")
    for y in (-0.07, 0.02, 0.11):
        with model.on(transform=placed((0, y, 0.119 - 0.471 * y), turned(25))):
            model.box((0, 0, 0), (0.19, 0.035, 0.02), RED)
    return model


def torch() -> Model:
    model = Model()
    with model.on(transform=FORWARDS):
        profile = [
            (0, -0.21),
            (0.055, -0.2),
            (0.055, -0.16),
            (0.052, 0.06),
            (0.095, 0.14),
            (0.095, 0.2),
            (0.078, 0.2),
            (0, 0.21),
        ]
        model.lathe(profile, [TIN, TIN, RED, TIN, RED, TIN, "#fffad0"])
    model.box((0, -0.01, 0.058), (0.035, 0.07, 0.03), GOLD)
    return grounded(model)


def dart() -> Model:
    model, orange = Model(), "#ff5a1e"
    with model.on(transform=FORWARDS):
        model.lathe(
            [(0, -0.25), (0.016, -0.24), (0.016, 0.17), (0.045, 0.2), (0.07, 0.25), (0, 0.215)],
            [WHITE, WHITE, orange, orange, RED],
        )
        for turn in (0, 90):
            with model.on(transform=placed((0, 0, 0), turned(turn=turn))):
                slab(
                    model,
                    [(0, -0.07), (0.07, -0.19), (0.07, -0.25), (0, -0.22), (-0.07, -0.25), (-0.07, -0.19)],
                    0.008,
                    orange,
                )
    return model


def paw() -> Model:
    """Palm down, in the cuff of a blue sleeve."""
    model, cream = Model(), "#f2e4c8"
    path = [(0, y, 0) for y in (-0.46, -0.3, -0.26, -0.255, -0.09, -0.02, 0.045, 0.07)]
    model.tube(
        path, [0.075, 0.07, 0.076, 0.056, 0.048, 0.068, 0.058, 0], ["#8cb0d8", WHITE, WHITE, *[cream] * 4], 8, 0.8
    )
    for x in (-0.036, 0, 0.036):
        model.ball((x, 0.062 - 0.35 * abs(x), 0.004), (0.024, 0.036, 0.032), cream, 5, 3)
    model.ball((0, 0, -0.048), (0.035, 0.035, 0.012), "#e89aa0", 6, 2)
    return model
