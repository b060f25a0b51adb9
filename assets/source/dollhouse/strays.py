"""Toys, and things from the child's world that have strayed into the house, where they are huge."""

import math

from modelling import Material, Mesh, shade

from .plastics import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    GREY,
    LEMON,
    MINT,
    NAVY,
    PEACH,
    PINK,
    RED,
    ROSE,
    SKY,
    TAN,
    WHITE,
    block,
    dot,
    figure,
    heart,
    patch,
)


def thimble(m: Mesh) -> None:
    m.lathe([(0.5, 0), (0.52, 0.12), (0.45, 0.16), (0.37, 0.9), (0.25, 1.05), (0, 1.08)], Material(GREY), sides=10)
    for row in range(3):
        for i in range(10):
            with m.at(facing=36 * i):
                dot(m, (0, 0.36 + 0.2 * row, -0.415 + 0.021 * row), 0.045, NAVY, 4)


def crayon(m: Mesh, colour: str) -> None:
    """It leans back, against a wall."""
    with m.at((0, 0.02, 0), pitch=8):
        m.lathe([(0.15, 0), (0.15, 2.1), (0.11, 2.1), (0.03, 2.5), (0, 2.5)], Material(colour), sides=7)
        for low, high, ink in ((0.2, 0.35, BLACK), (0.35, 1.75, shade(colour, 1.25)), (1.75, 1.9, BLACK)):
            m.lathe([(0.16, low), (0.16, high)], Material(ink), sides=7)


def reel(m: Mesh, colour: str) -> None:
    m.lathe([(0.55, 0), (0.55, 0.1), (0.43, 0.18)], Material(TAN))
    m.lathe([(0.43, 0.18), (0.45, 0.55), (0.43, 0.92)], Material(colour))
    m.lathe([(0.43, 0.92), (0.55, 1.0), (0.55, 1.1), (0.12, 1.1), (0, 0.8)], Material(TAN))


def reels(m: Mesh) -> None:
    """Two, with a needle through the upper one."""
    reel(m, BLUE)
    with m.at((0.04, 1.1, 0), 15):
        reel(m, RED)
    m.cylinder((-0.45, 1.3, -0.4), (0.4, 2.6, -0.3), 0.008, Material(WHITE), 4, 0.035)


def blocks(m: Mesh, letters: str) -> None:
    """A tower that reads from the top down."""
    for i, letter in enumerate(reversed(letters)):
        with m.at((0.04 * (-1) ** i, i * 0.8, 0), 9 * (-1) ** i):
            colour = (ROSE, BLUE, GOLD)[i % 3]
            block(m, (0, 0, 0), (0.8, 0.8, 0.8), colour, 0.04)
            for turn in range(0, 360, 90):
                with m.at(facing=turn):
                    patch(m, (0, 0.4, -0.404), (0.62, 0.62), WHITE)
                    m.text(letter, (0, 0.4, -0.408), 0.44, Material(colour))


def matchboxes(m: Mesh, count: int) -> None:
    for i in range(count):
        with m.at((0, i * 0.46, 0), 7 * (-1) ** i * (i % 3)):
            block(m, (0, 0, 0), (1.25, 0.46, 0.9), (LEMON, SKY, ROSE)[i % 3])
            block(m, (0.06 * (-1) ** i, 0.05, 0), (1.3, 0.36, 0.8), CREAM)
            for turn in (0, 180):
                with m.at(facing=turn):
                    patch(m, (0, 0.23, -0.454), (1.1, 0.28), BROWN)


def die(m: Mesh) -> None:
    block(m, (0, 0, 0), (0.8, 0.8, 0.8), WHITE, 0.08)
    faces = ([(0, 0)], [(-1, -1), (1, 1)], [(x, y) for x in (-1, 1) for y in (-1, 0, 1)], [(-1, 1), (0, 0), (1, -1)])
    for side, pips in enumerate(faces):
        with m.at(facing=90 * side):
            for x, y in pips:
                dot(m, (0.19 * x, 0.4 + 0.19 * y, -0.404), 0.07, BLACK, 6)


def batteries(m: Mesh) -> None:
    """The hatch of two cells, of which one has been taken."""
    patch(m, (0, 0, 0), (2.7, 1.6), NAVY)
    for y, colour, start, end in ((0.38, RED, -1.1, 0.4), (0.38, GOLD, 0.4, 1.1)):
        m.cylinder((start, y, -0.03), (end, y, -0.03), 0.3, Material(colour), 8)
    m.cylinder((1.1, 0.38, -0.03), (1.25, 0.38, -0.03), 0.1, Material(GREY), 6)
    coil = [(-1.3 + i * 0.03, -0.38 + 0.2 * math.cos(i * 1.3), -0.12 + 0.1 * math.sin(i * 1.3)) for i in range(16)]
    m.tube(coil, 0.02, Material(WHITE), 3)
    for size in ((0.4, 0.09), (0.09, 0.4)):
        patch(m, (0.9, -0.38, -0.005), size, WHITE)


def duck(m: Mesh) -> None:
    m.sphere((0, 0.3, 0.05), (0.42, 0.36, 0.6), Material(LEMON))
    m.sphere((0, 0.85, -0.25), 0.33, Material(LEMON))
    m.sphere((0, 0.78, -0.58), (0.2, 0.07, 0.2), Material(RED), 6)
    for x in (-0.19, 0.19):
        m.sphere((x, 0.95, -0.47), 0.06, Material(BLACK), 4)


def dolls_head(m: Mesh) -> None:
    """From a much larger doll. One eye has stuck shut."""
    with m.at((0, 0.66, 0), roll=18):
        m.sphere((0, 0, 0), 0.68, Material(PEACH), 12)
        m.sphere((0, 0.17, 0.14), (0.72, 0.62, 0.62), Material(GOLD), 8)
        m.sphere((0, -0.1, -0.65), 0.07, Material(PEACH), 5)
        for side in (-1, 1):
            with m.at(facing=side * 32, pitch=-16):
                dot(m, (0, 0, -0.675), 0.11, PINK)
        with m.at(facing=22, pitch=7):
            for i, (radius, colour) in enumerate(((0.15, WHITE), (0.1, BLUE), (0.05, BLACK))):
                dot(m, (0, 0, -0.675 - 0.005 * i), radius, colour)
        with m.at(facing=-22, pitch=7):
            figure(m, (0, 0, -0.675), [(0, -0.02), (0.16, 0.02), (0.09, -0.08)], BLACK)
        with m.at(pitch=-28):
            heart(m, (0, 0, -0.68), 0.1, RED)


def rocking_horse(m: Mesh) -> None:
    for z in (-0.25, 0.25):
        m.tube([(x, 0.06 + 0.3 * x * x, z) for x in (-0.9, -0.45, 0, 0.45, 0.9)], 0.06, Material(RED), 4)
        for x in (-0.5, 0.5):
            m.cylinder((x, 0.14, z), (x * 0.7, 0.8, z * 0.4), 0.05, Material(WHITE), 4, 0.1, caps=False)
    m.sphere((0, 0.88, 0), (0.58, 0.27, 0.25), Material(WHITE))
    m.tube([(0.35, 0.9, 0), (0.52, 1.42, 0), (0.62, 1.48, 0), (0.9, 1.28, 0)], [0.2, 0.14, 0.16, 0.1], Material(WHITE))
    m.extrude([(0.15, 1.05), (0.3, 1.55), (0.58, 1.72), (0.5, 1.3)], -0.04, 0.04, Material(ROSE))
    m.cylinder((0.66, 1.5, -0.15), (0.66, 1.5, 0.15), 0.035, Material(BLACK), 5)
    m.sphere((-0.05, 1.05, 0), (0.24, 0.13, 0.25), Material(BLUE), 6)
    m.cylinder((-0.52, 0.98, 0), (-0.85, 0.6, 0), 0.04, Material(ROSE), 4, 0.11)


def peg_doll(m: Mesh, colour: str) -> None:
    """It has no face."""
    m.lathe([(0.27, 0), (0.24, 0.7), (0.09, 0.98)], Material(colour), sides=7)
    m.sphere((0, 1.15, 0), 0.22, Material(PEACH), 7)


def drum(m: Mesh) -> None:
    m.lathe([(0.5, 0), (0.5, 0.75)], Material(RED))
    m.lathe([(0.53, 0), (0.53, 0.12), (0.5, 0.12)], Material(GOLD))
    m.lathe([(0.53, 0.68), (0.53, 0.8), (0, 0.8)], Material(CREAM))
    cord = [
        (0.52 * math.cos(i * math.tau / 12), 0.1 + 0.6 * (i % 2), 0.52 * math.sin(i * math.tau / 12)) for i in range(13)
    ]
    m.tube(cord, 0.025, Material(WHITE), 3, caps=False)


def carton(m: Mesh) -> None:
    """What the soldier came in: his shape is in the tray, and the ties are cut."""
    block(m, (0, 0, 0.2), (1.6, 2.95, 0.1), LEMON)
    for x in (-0.76, 0.76):
        block(m, (x, 0, -0.08), (0.08, 2.5, 0.46), RED)
    block(m, (0, 2.5, -0.08), (1.6, 0.45, 0.46), RED)
    m.text("HE WALKS!", (0, 2.72, -0.315), 0.2, Material(WHITE))
    half = [(0.2, 2.35), (0.2, 1.65), (0.46, 1.55), (0.5, 0.85), (0.3, 0.85), (0.28, 0.08), (0.05, 0.08), (0, 0.8)]
    figure(m, (0, 0, 0.145), half, NAVY)
    for x, y in ((-0.3, 0.4), (0.3, 0.4), (-0.5, 1.2), (0.5, 1.2)):
        m.tube([(x, y, 0.15), (x * 1.1, y + 0.04, -0.05), (x * 0.7, y - 0.1, -0.2)], 0.018, Material(WHITE), 3)


def globe(m: Mesh) -> None:
    """A marble on a stand."""
    m.lathe([(0.35, 0), (0.07, 0.12), (0.07, 0.6), (0.25, 0.75)], Material(GOLD), sides=6)
    m.sphere((0, 1.1, 0), 0.42, Material(SKY), 10)
    for turn, rise in ((0, 20), (80, -10), (170, 30), (260, 0)):
        with m.at((0, 1.1, 0), turn, rise):
            m.sphere((0, 0, -0.28), (0.24, 0.26, 0.16), Material(GREEN), 5)


def button(m: Mesh, colour: str) -> None:
    """It serves as a mat."""
    m.lathe([(0.75, 0), (0.72, 0.03), (0.6, 0.03)], Material(colour), sides=14, smooth=False)
    m.lathe([(0.6, 0.03), (0, 0.02)], Material(shade(colour, 0.85)), sides=14, smooth=False)
    with m.at((0, 0.032, 0), pitch=90):
        for x, y in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            dot(m, (0.18 * x, 0.18 * y, 0), 0.09, BLACK, 6)


def toothpaste_cap(m: Mesh) -> None:
    """It serves as a water tank."""
    rings = [
        [
            ((r + 0.05 * (i % 2)) * math.cos(i * math.tau / 24), y, -(r + 0.05 * (i % 2)) * math.sin(i * math.tau / 24))
            for i in range(24)
        ]
        for r, y in ((0.6, 0), (0.48, 1.6))
    ]
    m.loft(rings, Material(MINT), smooth=False)
    m.cylinder((0, 1.6, 0), (0, 3.2, 0), 0.09, Material(WHITE), 6, caps=False)
