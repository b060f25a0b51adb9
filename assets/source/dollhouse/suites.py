"""Moulded furniture that `furniture` lacks. Each piece faces -Z, and is centred on the origin at its foot."""

from itertools import product

import furniture
from modelling import Material, Mesh, shade

from .plastics import (
    BLACK,
    BLUE,
    CREAM,
    EMBER,
    GOLD,
    GREEN,
    GREY,
    LEMON,
    LILAC,
    MINT,
    MOONLIT,
    NAVY,
    PEACH,
    PINK,
    PLUM,
    RED,
    ROSE,
    SKY,
    TAN,
    TEAL,
    WHITE,
    block,
    dot,
    figure,
    heart,
    patch,
)
from .stickers import clock_face

TABLE = 0.85


def _legs(m: Mesh, width: float, depth: float, height: float, colour: str, radius: float = 0.09) -> None:
    for x, z in product((-width / 2, width / 2), (-depth / 2, depth / 2)):
        m.cylinder((x, 0, z), (x, height, z), radius * 0.65, Material(colour), 4, radius, caps=False)


def table(m: Mesh, width: float, depth: float, colour: str) -> None:
    _legs(m, width - 0.22, depth - 0.22, TABLE - 0.1, WHITE)
    block(m, (0, TABLE - 0.14, 0), (width, 0.14, depth), colour, 0.04)


def chair(m: Mesh, colour: str) -> None:
    _legs(m, 0.42, 0.42, 0.42, colour, 0.07)
    block(m, (0, 0.4, 0), (0.58, 0.12, 0.58), colour)
    back = [(-0.25, 0.5), (0.25, 0.5), (0.3, 1.1), (0.15, 1.28), (-0.15, 1.28), (-0.3, 1.1)]
    m.extrude(back, 0.2, 0.29, Material(colour))
    for turn, z in ((0, 0.195), (180, 0.295)):
        with m.at((0, 0.98, z), turn):
            heart(m, (0, 0, 0), 0.13, WHITE)


def fireplace(m: Mesh) -> None:
    block(m, (0, 0, 0), (1.7, 1.3, 0.4), WHITE)
    block(m, (0, 1.3, -0.04), (1.95, 0.14, 0.48), PINK, 0.04)
    figure(m, (0, 0, -0.204), [(0.25, 1.05), (0.55, 0.8), (0.55, 0)], BLACK)
    flames = [(0, 0.8), (0.12, 0.42), (0.27, 0.6), (0.4, 0.25), (0.3, 0.08), (-0.3, 0.08), (-0.42, 0.5), (-0.15, 0.36)]
    m.polygon([(x, y, -0.208) for x, y in flames], EMBER)
    figure(m, (0, 0.08, -0.212), [(0, 0.38), (0.16, 0.1), (0.1, 0)], LEMON)


def television(m: Mesh) -> None:
    _legs(m, 0.8, 0.4, 0.4, WHITE)
    block(m, (0, 0.38, 0), (1.15, 0.9, 0.65), TAN, 0.07)
    m.picture((0.1, 0.83, -0.33), (0.72, 0.62), MOONLIT)
    figure(m, (0.1, 0.7, -0.334), [(0.22, 0.06), (0.1, -0.06)], BLACK)
    for x, y in ((-0.04, 0.94), (0.24, 0.94), (-0.4, 1.0), (-0.4, 0.8)):
        dot(m, (x, y, -0.334), 0.05, BLACK, 6)
    for x in (-0.3, 0.35):
        m.cylinder((0, 1.28, 0), (x, 1.8, 0), 0.02, Material(GREY), 3)


def long_clock(m: Mesh, colour: str) -> None:
    block(m, (0, 0, 0), (0.75, 0.45, 0.45), colour)
    block(m, (0, 0.45, 0.02), (0.55, 1.35, 0.38), colour)
    m.extrude([(-0.4, 1.8), (0.4, 1.8), (0.4, 2.45), (0, 2.7), (-0.4, 2.45)], -0.22, 0.22, Material(colour))
    patch(m, (0, 1.12, -0.174), (0.34, 1.1), NAVY)
    patch(m, (0.04, 1.25, -0.178), (0.03, 0.8), GOLD, 6)
    dot(m, (0.08, 0.85, -0.182), 0.1, GOLD)
    with m.at((0, 2.17, -0.224)):
        clock_face(m)


def dresser(m: Mesh, colour: str) -> None:
    """Its plates are printed on."""
    block(m, (0, 0, 0), (1.8, 0.9, 0.48), colour, 0.04)
    block(m, (0, 0.9, 0.12), (1.7, 1.4, 0.24), colour)
    block(m, (0, 2.3, 0.08), (1.85, 0.12, 0.32), WHITE)
    for x in (-0.55, 0, 0.55):
        patch(m, (x, 0.45, -0.244), (0.45, 0.62), WHITE)
    for y in (1.32, 1.93):
        patch(m, (0, y, -0.004), (1.55, 0.52), shade(colour, 0.6))
        for x in (-0.52, 0, 0.52):
            dot(m, (x, y - 0.03, -0.008), 0.22, WHITE)
            dot(m, (x, y - 0.03, -0.012), 0.11, BLUE, 6)


def bookcase(m: Mesh, colour: str) -> None:
    """Its books are printed on."""
    block(m, (0, 0, 0), (1.5, 2.5, 0.45), colour, 0.04)
    spines = (ROSE, GOLD, TEAL, CREAM, BLUE, RED, LILAC)
    for row in range(4):
        y = 0.2 + row * 0.56
        patch(m, (0, y + 0.24, -0.229), (1.3, 0.48), BLACK)
        for i in range(7):
            tall = 0.3 + 0.035 * ((i * 3 + row * 2) % 5)
            patch(m, (-0.54 + i * 0.18, y + tall / 2, -0.233), (0.15, tall), spines[(i * (row + 1) + row) % 7])


def shelves(m: Mesh, stock: str) -> None:
    """Full of "jars" or of "linen"."""
    levels = [0.15, 0.8, 1.45, 2.1]
    furniture.shelving(m, 1.7, levels, WHITE, 0.42)
    colours = (RED, GOLD, GREEN, PLUM) if stock == "jars" else (PINK, SKY, LEMON, MINT)
    for (row, y), i in product(enumerate(levels[:3]), range(3)):
        with m.at((-0.55 + 0.55 * i, y, -0.23)):
            if stock == "jars":
                furniture.jar(m, colours[(i + row) % 4], 0.36 + 0.05 * ((i + 2 * row) % 3))
            else:
                furniture.pile(m, 1 + (i + row) % 3, colours, (0.44, 0.15, 0.3))


def piano(m: Mesh) -> None:
    """A pink grand, with its lid up."""
    case = [(-0.85, -0.7), (0.85, -0.7), (0.85, 0.75), (0.55, 1.1), (0.1, 1.05), (-0.2, 0.35), (-0.85, 0)]
    m.extrude(case, 0.65, 1.05, Material(PINK), "y")
    m.extrude([(x * 0.88, z * 0.88) for x, z in case], 1.05, 1.056, Material(GOLD), "y")
    with m.at((0.85, 1.06, 0), roll=-42):
        m.extrude([(x - 0.85, z) for x, z in case], 0, 0.07, Material(PINK), "y")
    m.cylinder((-0.6, 1.05, -0.3), (-0.3, 2.1, -0.3), 0.03, Material(WHITE), 4)
    block(m, (0, 0.68, -0.86), (1.7, 0.16, 0.32), WHITE)
    for i in (0, 1, 3, 4, 5, 7, 8, 10, 11):
        m.box((-0.7 + i * 0.127, 0.86, -0.8), (0.07, 0.04, 0.2), Material(BLACK), omit="-y +z")
    for x, z in ((-0.7, -0.55), (0.7, -0.55), (0.45, 0.85)):
        m.cylinder((x, 0, z), (x, 0.65, z), 0.07, Material(WHITE), 5, 0.13, caps=False)


def harp(m: Mesh) -> None:
    block(m, (0.2, 0, 0), (0.6, 0.15, 0.45), GOLD)
    loop = [(0.35, 0.1), (0.4, 2.1), (0.15, 2.15), (-0.15, 1.75), (-0.55, 1.8), (-0.5, 1.45), (0.1, 0.1)]
    m.tube([(x, y, 0) for x, y in loop], 0.08, Material(GOLD), 5)
    for x, low, high in ((0.2, 0.15, 2.1), (0.03, 0.3, 1.95), (-0.14, 0.65, 1.75), (-0.31, 1.05, 1.75)):
        m.cylinder((x, low, 0), (x, high, 0), 0.014, Material(WHITE), 3, caps=False)


def sink(m: Mesh, colour: str, width: float) -> None:
    """Its water is printed on."""
    block(m, (0, 0, 0), (width, 0.9, 0.7), colour)
    block(m, (0, 0.9, -0.02), (width + 0.06, 0.12, 0.74), WHITE, 0.04)
    for x in (-width / 4, width / 4):
        patch(m, (x, 0.47, -0.354), (width / 2 - 0.12, 0.66), WHITE)
    with m.at((0, 1.025, -0.06), pitch=90):
        dot(m, (0, 0, 0), 0.26, BLUE)
    m.tube([(0, 1, 0.27), (0, 1.35, 0.27), (0, 1.42, 0.1), (0, 1.28, 0)], 0.05, Material(GOLD), 5)


def washer(m: Mesh) -> None:
    block(m, (0, 0, 0), (1.05, 1.25, 0.85), WHITE, 0.08)
    dot(m, (0, 0.58, -0.43), 0.38, GREY, 12)
    dot(m, (0, 0.58, -0.434), 0.3, NAVY, 12)
    heart(m, (0.04, 0.5, -0.438), 0.14, RED)
    for x in (-0.3, -0.1, 0.3):
        dot(m, (x, 1.07, -0.43), 0.06, ROSE, 6)


def bath(m: Mesh) -> None:
    _legs(m, 1.3, 0.5, 0.25, GOLD, 0.12)
    with m.at(scale=(2.1, 1, 1)):
        m.lathe(
            [(0.3, 0.15), (0.48, 0.4), (0.5, 0.8), (0.56, 0.86), (0.45, 0.88), (0.42, 0.7)], Material(PINK), sides=12
        )
        m.lathe([(0.44, 0.72), (0, 0.72)], Material(BLUE), sides=12)


def toilet(m: Mesh) -> None:
    m.lathe([(0.26, 0), (0.18, 0.2), (0.36, 0.5), (0.36, 0.58), (0.24, 0.58), (0, 0.35)], Material(PINK), (0, 0, -0.15))
    block(m, (0, 0.4, 0.32), (0.75, 0.8, 0.3), PINK, 0.06)
    heart(m, (0, 0.92, 0.165), 0.14, WHITE)


def cot(m: Mesh) -> None:
    block(m, (0, 0.35, 0), (1.7, 0.2, 0.9), WHITE)
    m.sphere((0.1, 0.6, 0), (0.5, 0.2, 0.28), Material(PINK), 6)
    m.sphere((-0.5, 0.7, 0), 0.19, Material(PEACH), 6)
    for x in (-0.88, 0.88):
        board = [(-0.48, 0), (0.48, 0), (0.48, 1.3), (0.2, 1.5), (-0.2, 1.5), (-0.48, 1.3)]
        m.extrude(board, x - 0.04, x + 0.04, Material(MINT), "x")
    for z in (-0.44, 0.44):
        m.cylinder((-0.85, 1.2, z), (0.85, 1.2, z), 0.06, Material(WHITE), 4, caps=False)
        for i in range(6):
            x = -0.62 + i * 0.25
            m.cylinder((x, 0.5, z), (x, 1.2, z), 0.035, Material(WHITE), 4, caps=False)


def screen(m: Mesh) -> None:
    """Three folding leaves, too tall to see over."""
    for i in (-1, 0, 1):
        with m.at((i * 0.6, 0, 0), 28 * (-1) ** i):
            m.extrude([(-0.34, 0), (0.34, 0), (0.34, 2.15), (0, 2.35), (-0.34, 2.15)], -0.03, 0.03, Material(WHITE))
            for turn in (0, 180):
                with m.at(facing=turn):
                    patch(m, (0, 1.15, -0.034), (0.52, 1.85), TEAL)
                    heart(m, (0, 1.55, -0.038), 0.17, PINK)


def sewing_machine(m: Mesh) -> None:
    block(m, (0, 0, 0), (0.95, 0.07, 0.4), NAVY)
    arm = [(-0.3, 0.05), (-0.3, 0.5), (0.25, 0.52), (0.33, 0.45), (0.33, 0.25)]
    m.tube([(x, y, 0) for x, y in arm], [0.14, 0.12, 0.09, 0.1, 0.07], Material(NAVY), 6)
    m.cylinder((0.33, 0.05, 0), (0.33, 0.3, 0), 0.015, Material(GREY), 3)
    m.cylinder((-0.5, 0.42, 0), (-0.44, 0.42, 0), 0.22, Material(GOLD), 8)


def dummy(m: Mesh) -> None:
    """A dressmaker's, with no head."""
    m.lathe([(0.3, 0), (0.04, 0.1), (0.04, 0.5)], Material(WHITE), sides=6)
    m.lathe([(0, 0.45), (0.45, 0.4), (0.36, 0.85), (0.16, 1.2)], Material(ROSE), sides=8, smooth=False)
    m.lathe([(0.16, 1.2), (0.27, 1.5), (0.24, 1.66), (0.07, 1.74), (0.07, 1.88), (0, 1.9)], Material(CREAM), sides=8)


def cake(m: Mesh) -> None:
    m.lathe([(0.38, 0), (0.38, 0.24), (0.24, 0.24)], Material(PINK))
    m.lathe([(0.24, 0.24), (0.24, 0.45), (0, 0.45)], Material(WHITE))
    m.sphere((0, 0.52, 0), 0.09, Material(RED), 6)


def supper(m: Mesh) -> None:
    """A fried egg that is stuck to its plate."""
    with m.at(pitch=90):
        for i, (radius, colour) in enumerate(((0.22, SKY), (0.14, WHITE), (0.06, GOLD))):
            dot(m, (0, 0, -0.006 * (i + 1)), radius, colour)


def dust_sheet(m: Mesh, height: float) -> None:
    """Over something that might be standing up."""
    profile = [(0.55, 0), (0.42, 0.5), (0.44, 0.72), (0.2, 0.8), (0.22, 0.93), (0, 1)]
    with m.at(scale=(1, height, 0.75)):
        m.lathe(profile, Material(WHITE), sides=7, smooth=False)


def truss(m: Mesh, span: float) -> None:
    """A beam along Z, with a brace at each end. It hangs from the origin."""
    m.box((0, -0.12, 0), (0.22, 0.24, span), Material(shade(TAN, 0.7)), omit="+y -z +z")
    for side in (-1, 1):
        brace = [(side * span / 2, -1.0), (side * span / 2, -0.7), (side * (span / 2 - 0.9), -0.2), (side * 1.0, -0.2)]
        m.extrude(brace, -0.09, 0.09, Material(shade(TAN, 0.7)), "x")
