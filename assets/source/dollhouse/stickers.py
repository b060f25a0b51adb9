"""What is printed or moulded on the walls, in place of the real thing. Each is centred on the origin, and faces -Z."""

from modelling import Material, Mesh

from .plastics import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    GREY,
    LEMON,
    NAVY,
    PEACH,
    PINK,
    RED,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    dot,
    figure,
    patch,
)

# Between one ink and the next, in metres.
INK = -0.004


def sticker(m: Mesh, width: float, height: float, ground: str) -> None:
    """A white-edged label with one corner peeling. Its picture goes at 2 * INK and beyond."""
    patch(m, (0, 0, 0), (width + 0.1, height + 0.1), WHITE)
    patch(m, (0, 0, INK), (width, height), ground)
    x, y = width / 2 + 0.05, height / 2 + 0.05
    m.polygon([(x, y, 5 * INK), (x, y - 0.2, 5 * INK), (x - 0.2, y, 5 * INK)], Material(GREY))
    m.polygon([(x, y - 0.2, 5 * INK), (x - 0.17, y - 0.17, -0.09), (x - 0.2, y, 5 * INK)], Material(WHITE))


def window(m: Mesh) -> None:
    """It is always a sunny day."""
    with m.at(roll=2):
        sticker(m, 1.2, 1.2, SKY)
        figure(m, (0, -0.6, 2 * INK), [(0.2, 0.45), (0.6, 0.25), (0.6, 0)], GREEN)
        dot(m, (-0.3, 0.3, 2 * INK), 0.21, LEMON, 10)
        for x in (-0.37, -0.23):
            dot(m, (x, 0.34, 3 * INK), 0.025, BLACK, 4)
        figure(m, (-0.3, 0.24, 3 * INK), [(0.11, 0), (0.05, -0.07)], RED)
        patch(m, (0, 0, 4 * INK), (0.06, 1.2), WHITE)
        patch(m, (0, 0, 4 * INK), (1.2, 0.06), WHITE)


def portrait(m: Mesh, fur: str, ears: float, crossed_out: bool = False) -> None:
    """One of the family, with ears of that length."""
    dot(m, (0, 0, 0), 0.5, GOLD, 12)
    dot(m, (0, 0, INK), 0.42, TEAL, 12)
    figure(m, (0, -0.37, 2 * INK), [(0.1, 0.2), (0.22, 0.04), (0.1, -0.02)], ROSE)
    dot(m, (0, -0.04, 3 * INK), 0.19, fur)
    dot(m, (0, -0.1, 4 * INK), 0.025, ROSE, 4)
    for side in (-1, 1):
        figure(m, (side * 0.11, 0.06, 2 * INK), [(0.03, ears), (0.07, ears * 0.6), (0.04, 0)], fur)
        dot(m, (side * 0.08, -0.01, 4 * INK), 0.032, BLACK, 5)
        if crossed_out:
            patch(m, (0, 0, 5 * INK), (0.06, 0.8), RED, side * 40 + 5)


def scrawl(m: Mesh, words: str, colour: str = RED, height: float = 0.3) -> None:
    """A child's crayon."""
    with m.at(roll=5):
        m.text(words, (0, 0, 0), height, Material(colour))


def screw_boss(m: Mesh) -> None:
    """One of the screws that hold the house together."""
    with m.at(pitch=-90):
        m.lathe([(0.34, 0), (0.3, 0.14), (0.22, 0.14), (0.22, 0.06)], Material(PINK), sides=8, smooth=False)
    dot(m, (0, 0, -0.06), 0.23, GREY)
    for turn in (20, 110):
        patch(m, (0, 0, -0.064), (0.05, 0.3), BLACK, turn)


def mirror(m: Mesh) -> None:
    """Foil, which shows nothing."""
    with m.at(scale=(0.8, 1.1, 1)):
        dot(m, (0, 0, 0), 0.52, GOLD, 12)
        dot(m, (0, 0, INK), 0.44, SKY, 12)
    for x, width in ((-0.08, 0.09), (0.1, 0.04)):
        patch(m, (x, 0, 2 * INK), (width, 0.55), WHITE, 25)


def clock_face(m: Mesh, radius: float = 0.3) -> None:
    dot(m, (0, 0, 0), radius, GOLD, 10)
    dot(m, (0, 0, INK), radius * 0.84, WHITE, 10)
    for turn, length in ((-25, 0.75), (5, 0.5)):
        with m.at((0, 0, 2 * INK), roll=turn):
            patch(m, (0, radius * length / 2, 0), (radius * 0.12, radius * length), BLACK)


def blackboard(m: Mesh) -> None:
    sticker(m, 2.6, 1.2, "#2c4844")
    m.text("SIT STILL\nSIT STILL\nSIT ST", (0, 0, 2 * INK), 0.95, Material(WHITE))


def target(m: Mesh) -> None:
    """A rabbit, and three darts that found it."""
    for i, colour in enumerate((RED, WHITE, RED)):
        dot(m, (0, 0, i * INK), 0.7 - 0.16 * i, colour, 12)
    dot(m, (0, -0.08, 3 * INK), 0.2, CREAM)
    for side in (-1, 1):
        figure(m, (side * 0.1, 0.05, 4 * INK), [(0.03, 0.4), (0.07, 0.25), (0.04, 0)], CREAM)
    for x, y in ((0.08, -0.04), (-0.08, -0.05), (0.2, -0.3)):
        m.tube([(x, y, -0.01), (x, y, -0.08), (x * 1.5, y + 0.04, -0.4)], [0.07, 0.02, 0.035], Material(GOLD), 5)


def drawing(m: Mesh) -> None:
    """A child's picture of the soldier, and of someone lying down."""
    with m.at(roll=-6):
        sticker(m, 1.1, 1.1, CREAM)
        for y, size, colour in ((0.35, (0.16, 0.24), BLACK), (0.16, (0.16, 0.14), PEACH), (-0.05, (0.26, 0.3), RED)):
            patch(m, (0.22, y, 2 * INK), size, colour)
        for x in (0.15, 0.29):
            patch(m, (x, -0.33, 2 * INK), (0.07, 0.28), NAVY)
        patch(m, (-0.12, -0.4, 2 * INK), (0.26, 0.13), BLUE)
        dot(m, (-0.3, -0.38, 3 * INK), 0.09, BROWN, 6)
        for turn in (60, 85):
            patch(m, (-0.43, -0.38 + (85 - turn) * 0.003, 2 * INK), (0.04, 0.18), BROWN, -turn)
