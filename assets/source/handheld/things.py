"""Things worth throwing. Each stands on y = 0 with its front towards -Z."""

import math

from modelling import Material, Mesh

CREAM = Material("#f0e6cc", roughness=0.4)
INK = Material("#23222e")
RED = Material("#c42c2c", roughness=0.4)
GOLD = Material("#e2b055", roughness=0.35, metallic=0.45)
TEAL = Material("#3c8484", roughness=0.4)


def mug() -> Mesh:
    mesh, sides = Mesh("mug"), 12
    mesh.lathe([(0, 0), (0.036, 0), (0.042, 0.008), (0.042, 0.06)], CREAM, sides=sides)
    mesh.lathe([(0.042, 0.06), (0.043, 0.078)], TEAL, sides=sides)
    mesh.lathe([(0.043, 0.078), (0.045, 0.095), (0.039, 0.095), (0.035, 0.016)], CREAM, sides=sides)
    mesh.lathe([(0.035, 0.016), (0, 0.016)], Material("#4a2e20", roughness=0.2), sides=sides)
    turns = [math.radians(degrees) for degrees in range(-90, 91, 36)]
    mesh.tube([(0.04 + 0.03 * math.cos(a), 0.05 + 0.026 * math.sin(a), 0) for a in turns], 0.0065, CREAM, caps=False)
    return mesh


def book() -> Mesh:
    mesh, cloth = Mesh("book"), Material("#3a7058")
    width, length, thick, board = 0.072, 0.105, 0.036, 0.004
    for y in (0, thick - board):
        mesh.span((-width, y, -length), (width, y + board, length), cloth)
    mesh.span((-width, board, 0.004 - length), (width - 0.005, thick - board, length - 0.004), CREAM, omit="-y +y -x")
    spine = [(-width, 0), (-width - 0.006, 0.009), (-width - 0.006, thick - 0.009), (-width, thick)]
    mesh.extrude(spine, -length, length, cloth, smooth=True)
    for z in (-0.075, 0.06):
        mesh.extrude([(x - 0.001, y) for x, y in spine], z, z + 0.012, GOLD, smooth=True)
    with mesh.at((0, thick + 0.0006, 0), facing=180, pitch=90):
        mesh.text("BIRDS", (0, 0.058, 0), 0.026, GOLD)
        back = [(-0.05, 0), (-0.038, 0.006), (-0.03, 0.012), (-0.02, 0.008), (-0.012, -0.008), (0.02, -0.024)]
        belly = [(0.052, -0.044), (0.046, -0.052), (0.014, -0.046), (-0.014, -0.05), (-0.034, -0.03), (-0.038, -0.004)]
        mesh.polygon([(x, y, 0) for x, y in back + belly], GOLD)
        for x in (-0.012, -0.002):
            mesh.picture((x, -0.057, 0), (0.003, 0.018), GOLD)
    mesh.box((0.02, thick / 2, length + 0.004), (0.012, 0.001, 0.02), RED)
    return mesh


def baseball() -> Mesh:
    mesh, radius = Mesh("baseball"), 0.037
    with mesh.at((0, radius, 0)):
        mesh.sphere((0, 0, 0), radius, CREAM, sides=14)
        # A curve that lies on the unit sphere, as its two weights add up to 1.
        major, minor = 0.7, 0.3
        seam = [
            (
                major * math.cos(t) + minor * math.cos(3 * t),
                2 * math.sqrt(major * minor) * math.sin(2 * t),
                major * math.sin(t) - minor * math.sin(3 * t),
            )
            for t in (math.tau * i / 36 for i in range(37))
        ]
        with mesh.at(scale=radius - 0.0008):
            mesh.tube(seam, 0.07, RED, sides=3, caps=False)
    return mesh


def bottle() -> Mesh:
    mesh, glass, sides = Mesh("bottle"), Material("#3f8a54", roughness=0.15), 10
    mesh.lathe([(0, 0), (0.031, 0), (0.035, 0.006), (0.035, 0.04)], glass, sides=sides)
    for low, high, paper in ((0.04, 0.066, CREAM), (0.066, 0.09, RED), (0.09, 0.116, CREAM)):
        mesh.lathe([(0.035, low), (0.035, high)], paper, sides=sides)
    neck = [(0.035, 0.116), (0.034, 0.135), (0.024, 0.162), (0.015, 0.19), (0.0125, 0.228)]
    mesh.lathe(neck, glass, sides=sides)
    mesh.lathe([(0.0125, 0.228), (0.017, 0.229), (0.015, 0.238), (0, 0.238)], GOLD, sides=sides)
    return mesh


def clock() -> Mesh:
    mesh, height, sides = Mesh("clock"), 0.066, 14
    with mesh.at((0, height, 0), pitch=-90):
        mesh.lathe([(0, -0.026), (0.046, -0.026), (0.053, -0.018), (0.053, 0.018)], RED, sides=sides)
        mesh.lathe([(0.053, 0.018), (0.052, 0.026), (0.045, 0.022)], GOLD, sides=sides)
        mesh.lathe([(0.045, 0.022), (0, 0.022)], CREAM, sides=sides)
    with mesh.at((0, height, -0.023)):
        for hour in range(12):
            with mesh.at(roll=30 * hour):
                mesh.picture((0, 0.037, 0), (0.003, 0.006 if hour % 3 else 0.011), INK)
        for turn, length in ((-55, 0.025), (60, 0.035)):
            with mesh.at(roll=turn):
                mesh.picture((0, length / 2 - 0.003, -0.001), (0.0045, length), INK)
    for side in (-1, 1):
        with mesh.at((0, height, 0), roll=32 * side):
            bell = [(0, 0.052), (0.025, 0.058), (0.021, 0.071), (0.008, 0.078), (0, 0.084)]
            mesh.lathe(bell, GOLD, sides=8)
        for z in (-0.03, 0.03):
            mesh.cylinder((0.038 * side, 0.003, z), (0.026 * side, 0.028, z / 3), 0.005, GOLD, sides=4)
    mesh.box((0, height + 0.062, 0), (0.008, 0.022, 0.006), INK)
    return mesh


def apple() -> Mesh:
    mesh = Mesh("apple")
    skin = [(0, 0.006), (0.018, 0), (0.033, 0.016), (0.041, 0.042), (0.037, 0.063), (0.022, 0.074), (0, 0.066)]
    mesh.lathe(skin, Material("#d0382c", roughness=0.3), sides=10)
    mesh.cylinder((0, 0.066, 0), (0.004, 0.088, 0), 0.002, Material("#4a2e20"), sides=4)
    leaf = [(0.003, 0.08, 0), (0.016, 0.086, 0.009), (0.034, 0.084, 0), (0.016, 0.088, -0.009)]
    mesh.polygon(leaf, Material("#6c9c48", double_sided=True))
    return mesh


def hat() -> Mesh:
    mesh, felt, sides = Mesh("hat"), Material("#d4c4a4"), 14

    def ring(radius: float, y: float, curl: float = 0, pinch: float = 0) -> list[tuple[float, float, float]]:
        """An oval whose sides rise by `curl` and whose front narrows by `pinch`."""
        turns = [(math.cos(a), math.sin(a)) for a in (math.tau * i / sides for i in range(sides))]
        return [(radius * c * (1 - pinch * max(s, 0)), y + curl * c * c, -1.15 * radius * s) for c, s in turns]

    lining = [ring(0.06, 0.07), ring(0.078, 0.001)]
    mesh.polygon(lining[0][::-1], RED)
    mesh.loft(lining, RED, caps=False)
    brim = [lining[1], ring(0.135, 0, 0.02), ring(0.135, 0.005, 0.02), ring(0.086, 0.008)]
    mesh.loft(brim, felt, caps=False)
    mesh.loft([brim[-1], ring(0.084, 0.036)], INK, caps=False)
    crown = [ring(0.084, 0.036), ring(0.076, 0.096, 0, 0.3), ring(0.058, 0.108, 0.004, 0.35), ring(0.025, 0.088)]
    mesh.loft(crown, felt, caps=False)
    mesh.polygon(crown[-1], felt)
    return mesh


def tin() -> Mesh:
    mesh, radius, sides = Mesh("tin"), 0.042, 12
    mesh.lathe([(0, 0), (radius + 0.002, 0), (radius, 0.008)], GOLD, sides=sides)
    mesh.lathe([(radius, 0.008), (radius, 0.088)], Material("#3c5c9c", roughness=0.35), sides=sides)
    lid = [(radius, 0.088), (radius + 0.002, 0.089), (radius + 0.002, 0.106), (0.034, 0.11), (0, 0.11)]
    mesh.lathe(lid, GOLD, sides=sides)
    for letter, facing in zip("TEA", (-30, 0, 30), strict=True):
        with mesh.at(facing=facing):
            mesh.text(letter, (0, 0.05, -radius), 0.022, CREAM)
    return mesh


ALL = (mug, book, baseball, bottle, clock, apple, hat, tin)
