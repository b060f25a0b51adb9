"""What is seen only as the rocket leaves. It all shines, so that it needs no light."""

from modelling import Material, Mesh

from .shapes import around, dial

MOON_RADIUS = 26
# Across, up and radius, as shares of the Moon's.
SEAS = ((-0.3, 0.38, 0.3), (0.12, 0.5, 0.2), (0.42, 0.2, 0.24), (-0.52, -0.05, 0.2), (0.5, -0.25, 0.12))
CRATERS = ((-0.12, -0.58, 0.15), (0.28, -0.62, 0.08), (-0.05, -0.08, 0.09), (-0.55, -0.5, 0.07), (0.78, 0.05, 0.06))


def _glowing(level: float) -> Material:
    return Material("#000000", 1, emissive="#" + f"{round(255 * level):02x}" * 3, name=f"glowing-{level}")


BLAZE, PLAIN, SEA, SHADOW = map(_glowing, (1, 0.72, 0.52, 0.3))


def flame(mesh: Mesh) -> None:
    """Hangs from the origin."""
    mesh.lathe([(0, -4.6), (0.4, -2), (0.52, -0.7), (0.25, 0.1)], BLAZE, sides=6)
    for foot in around(3, 0.45, 0):
        mesh.lathe([(0, -2.8), (0.34, -1), (0.08, 0)], PLAIN, foot, 4)


def moon(mesh: Mesh) -> None:
    """Flat, and faces -Z."""

    def spot(x: float, y: float, radius: float, layer: int, tone: Material, sides: int) -> None:
        dial(mesh, (x * MOON_RADIUS, y * MOON_RADIUS, -0.1 * layer), radius * MOON_RADIUS, tone, sides)

    spot(0, 0, 1, 0, PLAIN, 40)
    for x, y, radius in SEAS:
        spot(x, y, radius, 1, SEA, 11)
    for x, y, radius in CRATERS:
        spot(x, y, radius, 2, BLAZE, 10)
        spot(x + 0.12 * radius, y + 0.12 * radius, 0.8 * radius, 3, SHADOW, 10)


ALL = (flame, moon)
