"""Things that move. Each looks along -Z, so that what is read or looked into is on its +Z side."""

import math

from modelling import Material, Mesh

from .finishes import BAKELITE, BRASS, CHROME, CORK, CREAM, LEATHER, RED, WALNUT

FINDER = Material("#2a4660", roughness=0.15, name="lens", extras={"lens": 1})


def camera() -> Mesh:
    """A folding instant camera, with a long lens and a flash gun."""
    mesh = Mesh("camera")
    mesh.box((0, 0, 0.045), (0.17, 0.12, 0.05), LEATHER, bevel=0.012, smooth=True)
    mesh.box((0, 0.055, 0.045), (0.172, 0.022, 0.052), CHROME, bevel=0.006)
    mesh.box((0, 0, 0.071), (0.094, 0.094, 0.006), BAKELITE)
    with mesh.at((0, 0, 0.0745), facing=180):
        mesh.picture((0, 0, 0), (0.084, 0.084), FINDER)
    with mesh.at(pitch=-90):
        pleats = [(0.068 - 0.003 * i - 0.009 * (i % 2), -0.02 + 0.008 * i) for i in range(8)]
        mesh.lathe(pleats, BAKELITE, sides=4, smooth=False)
        mesh.lathe([(0, 0.036), (0.04, 0.036), (0.04, 0.046), (0.03, 0.048), (0.032, 0.08)], CHROME, sides=14)
        mesh.lathe([(0.032, 0.08), (0.027, 0.08), (0, 0.074)], Material("#5c9cb0", roughness=0.12), sides=14)
    mesh.cylinder((0.06, 0.06, 0.045), (0.06, 0.076, 0.045), 0.009, RED)
    with mesh.at((-0.075, 0.03, 0.0), pitch=-90):
        mesh.lathe([(0, -0.02), (0.022, -0.012), (0.036, 0.01), (0.033, 0.01), (0, -0.008)], CHROME, sides=12)
        mesh.sphere((0, 0.004, 0), 0.011, CREAM)
    return mesh


def handset() -> Mesh:
    """Lies along X, with its cups down."""
    mesh = Mesh("handset")
    arch = [(0.085 * i / 3, 0.05 - 0.012 * (i / 3) ** 2, 0) for i in range(-3, 4)]
    mesh.tube(arch, 0.015, RED, sides=7)
    for x in (-0.085, 0.085):
        mesh.lathe([(0, 0), (0.033, 0), (0.035, 0.014), (0.02, 0.04), (0, 0.05)], RED, (x, 0, 0), sides=10)
    return mesh


def _leaf(name: str, width: float, height: float) -> Mesh:
    mesh = Mesh(name)
    mesh.box((0, 0, 0), (width, height, 0.004), CREAM)
    return mesh


def paper() -> Mesh:
    return _leaf("paper", 0.22, 0.29)


def photograph() -> Mesh:
    return _leaf("photograph", 0.14, 0.17)


def notebook() -> Mesh:
    """Folded back on its spiral."""
    mesh = Mesh("notebook")
    mesh.box((0, 0, -0.005), (0.33, 0.25, 0.004), LEATHER)
    mesh.box((0, -0.004, 0.002), (0.32, 0.236, 0.01), CREAM)
    for i in range(13):
        mesh.box((-0.144 + 0.024 * i, 0.12, 0), (0.004, 0.01, 0.014), BRASS)
    return mesh


def board() -> Mesh:
    mesh, (w, h) = Mesh("board"), (0.76, 0.44)
    mesh.box((0, 0, -0.012), (2 * w, 2 * h, 0.02), CORK, cell=0.2)
    for side in (-1, 1):
        mesh.box((side * w, 0, -0.008), (0.035, 2 * h + 0.035, 0.035), WALNUT, bevel=0.006)
        mesh.box((0, side * h, -0.008), (2 * w, 0.035, 0.034), WALNUT, bevel=0.006)
    return mesh


def board_arms() -> Mesh:
    """Lazy tongs, one metre long, that the game squeezes between the board and the wall."""
    mesh = Mesh("board-arms")
    for x in (-0.55, 0.55):
        for side in (-1, 1):
            mesh.tube([(x, side * 0.1 * (-1) ** i, -i / 4) for i in range(5)], 0.009, BRASS, sides=4)
    return mesh


def slat() -> Mesh:
    """One metre of a Venetian blind."""
    mesh = Mesh("slat")
    with mesh.at(pitch=-14):
        mesh.box((0, 0, 0), (1, 0.004, 0.07), Material("#cdb98c"), omit="-x +x")
    return mesh


def cord() -> Mesh:
    """Its acorn is at the origin."""
    mesh = Mesh("cord")
    mesh.lathe([(0, -0.04), (0.018, -0.03), (0.02, 0), (0.004, 0.035)], RED, sides=8)
    mesh.cylinder((0, 0.03, 0), (0, 1.2, 0), 0.003, CREAM, sides=4, caps=False)
    return mesh


def toggle() -> Mesh:
    """The lever of the lamp's switch, which rocks about the origin."""
    mesh = Mesh("toggle")
    mesh.cylinder((0, -0.015, 0), (0, 0.03, 0), 0.005, CHROME, sides=6)
    mesh.sphere((0, 0.033, 0), 0.012, RED)
    return mesh


def dial() -> Mesh:
    """The radio's, which turns about Z."""
    mesh = Mesh("dial")
    mesh.cylinder((0, 0, -0.005), (0, 0, 0.011), 0.026, RED, sides=12)
    mesh.box((0, 0.012, 0.013), (0.007, 0.026, 0.006), CREAM)
    return mesh


def curtain() -> Mesh:
    """From 0 to 1 along X and Y. It glows as cloth does with a lamp behind it."""
    mesh, cloth = Mesh("curtain"), Material("#8a4a3c", emissive="#b8602c", strength=0.5, double_sided=True)
    rows = [[(i / 28, y, 0.035 * math.sin(math.tau * i / 4)) for i in range(29)] for y in (0, 1)]
    mesh.loft(rows, cloth, closed=False, smooth=False)
    return mesh


def flame() -> Mesh:
    mesh = Mesh("flame")
    for x, z, height, colour in (
        (0, 0, 0.42, "#ffc850"),
        (0.08, 0.03, 0.27, "#ff7828"),
        (-0.08, -0.03, 0.3, "#ff7828"),
    ):
        fire = Material("#000000", emissive=colour, strength=3)
        mesh.lathe([(0, 0), (0.08, 0.25 * height), (0.04, 0.6 * height), (0, height)], fire, (x, 0, z), sides=5)
    return mesh


def glare() -> Mesh:
    mesh = Mesh("glare")
    mesh.sphere((0, 0, 0), 0.12, Material("#000000", emissive="#d8fff0", strength=8))
    return mesh


ALL = (camera, handset, paper, photograph, notebook, board, board_arms, slat, cord, toggle, dial, curtain, flame, glare)
