"""What every part of the house has: doors, lamps, and the four kinds of hiding place."""

from modelling import Material, Mesh, shade

from .plan import LEAF
from .plastics import BLACK, CREAM, GOLD, LEMON, PINK, RED, ROSE, SKY, WHITE, block, dot, figure, heart, patch

# From the ceiling to the rim of a pendant's shade.
DROP = 0.45


def door(m: Mesh) -> None:
    width, height, thickness = LEAF
    m.span((0, 0, -thickness / 2), (width, height, thickness / 2), Material(WHITE))
    for side in (-1, 1):
        with m.at(scale=(1, 1, side)):
            for y, tall in ((0.55, 0.7), (1.75, 1.1)):
                for x in (0.37, 0.93):
                    patch(m, (x, y, -0.043), (0.42, tall), shade(PINK, 0.85))
                    patch(m, (x, y, -0.046), (0.32, tall - 0.1), CREAM)
            with m.at((width - 0.13, 1.05, -thickness / 2), pitch=-90):
                m.lathe([(0.03, 0), (0.08, 0.07), (0, 0.12)], Material(GOLD), sides=6)


def pendant(m: Mesh, material: Material) -> None:
    """A tulip shade that hangs from the origin."""
    m.cylinder((0, -0.2, 0), (0, 0, 0), 0.03, Material(WHITE), 4, 0.09, caps=False)
    m.lathe([(0, 0.03 - DROP), (0.32, -DROP), (0.22, -0.26), (0, -0.17)], material, sides=8, smooth=False)


def wardrobe(m: Mesh, colour: str) -> None:
    block(m, (0, 0, 0.375), (1.5, 2.3, 0.75), colour, 0.05)
    crest = [(-0.78, 2.26), (0.78, 2.26), (0.78, 2.42), (0.4, 2.46), (0, 2.66), (-0.4, 2.46), (-0.78, 2.42)]
    m.extrude(crest, 0, 0.75, Material(WHITE))
    heart(m, (0, 2.45, -0.005), 0.11, ROSE)
    patch(m, (0, 1.18, -0.004), (0.05, 2.05), BLACK)
    for x in (-0.37, 0.37):
        patch(m, (x, 1.18, -0.004), (0.56, 1.95), WHITE)
        patch(m, (x, 0.6, -0.008), (0.4, 0.55), colour)
        dot(m, (x * 0.4, 1.1, -0.012), 0.055, GOLD, 6)
        for slat in range(5):
            patch(m, (x, 1.35 + slat * 0.15, -0.008), (0.4, 0.055), shade(colour, 0.45))


def bed(m: Mesh, colour: str) -> None:
    """High enough to get under, with its long side to the front."""
    block(m, (0, 0.5, 0.7), (2.2, 0.28, 1.34), WHITE)
    m.box((0.28, 0.7, 0.7), (1.66, 0.36, 1.4), Material(colour), 0.1, smooth=True)
    m.sphere((-0.8, 0.85, 0.7), (0.27, 0.14, 0.5), Material(WHITE), 8)
    for i in range(7):
        figure(m, (-0.93 + i * 0.31, 0.54, -0.004), [(0.155, 0.04), (0.14, -0.06), (0.06, -0.12)], CREAM)
    for x, top in ((-1.13, 1.55), (1.13, 1.1)):
        board = [(0.08, 0.4), (1.32, 0.4), (1.32, top - 0.25), (0.95, top), (0.45, top), (0.08, top - 0.25)]
        m.extrude(board, x - 0.04, x + 0.04, Material(PINK), "x")
        for z in (0.08, 1.32):
            post = [(0.07, 0), (0.07, top - 0.15), (0.1, top - 0.03), (0, top + 0.08)]
            m.lathe(post, Material(WHITE), (x, 0, z), 5)


def curtain(m: Mesh, colour: str) -> None:
    """A drawn pair that hang from a deep pelmet, and do not quite meet."""
    patch(m, (0, 1.3, 0.2), (1.3, 2.6), BLACK)
    for side in (-1, 1):
        with m.at(scale=(side, 1, 1)):
            rows = [
                [(0.85, y, 0.55), *((0.85 - (0.85 - gap) * i / 8, y, 0.13 * (i % 2)) for i in range(9))]
                for y, gap in ((0.02, 0.09), (1.2, 0.03), (2.7, 0))
            ]
            m.loft(rows, Material(colour), closed=False, smooth=False)
    block(m, (0, 2.62, 0.26), (1.8, 0.28, 0.58), WHITE)
    for i in range(5):
        figure(m, (-0.72 + i * 0.36, 2.62, -0.03), [(0.18, 0), (0.14, -0.11), (0.05, -0.16)], WHITE)


def toy_chest(m: Mesh, colour: str) -> None:
    """Its lid is ajar."""
    block(m, (0, 0, 0.425), (1.4, 0.74, 0.85), colour, 0.04)
    block(m, (0, 0.73, 0.43), (1.28, 0.09, 0.76), BLACK)
    m.extrude(
        [(0, 0.82), (0.85, 0.74), (0.85, 0.9), (0.62, 1.05), (0.25, 1.07), (0, 0.95)], -0.72, 0.72, Material(RED), "x"
    )
    for i, (letter, ground) in enumerate(zip("TOYS", (LEMON, WHITE, PINK, SKY))):
        with m.at((0.45 - 0.3 * i, 0.38, -0.004), roll=8 * (-1) ** i):
            patch(m, (0, 0, 0), (0.27, 0.32), ground)
            m.text(letter, (0, 0, -0.004), 0.2, Material(BLACK))
