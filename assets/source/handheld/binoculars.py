"""Prism binoculars in brass and leather. They look along -Z, and their eyepieces are big enough to use in a headset."""

from modelling import Material, Mesh

BRASS = Material("#e2b055", roughness=0.35, metallic=0.45)
LEATHER = Material("#7a3f26", roughness=0.6)
ENAMEL = Material("#2e2c36", roughness=0.35)
GLASS = Material("#5c9cb0", roughness=0.12)
LENS = Material("#2a4660", roughness=0.15, name="lens", extras={"lens": 1})

# Each axis's distance from the middle, and the lens's radius.
EYE, OBJECTIVE, LENS_RADIUS = 0.032, 0.05, 0.024
BACK, FRONT = 0.078, -0.085


def _eyepiece(mesh: Mesh) -> None:
    """Along +Y. The lens lies almost flush, so that the cup hides none of it."""
    centre, sides = (EYE, 0, 0), 18
    mesh.lathe([(0.021, 0.034), (0.021, 0.05)], BRASS, centre, 12)
    cup = [(0.019, 0.05), (0.0275, 0.057), (0.0285, BACK), (LENS_RADIUS, BACK - 0.002)]
    mesh.lathe(cup, ENAMEL, centre, sides)
    mesh.lathe([(LENS_RADIUS, BACK - 0.002), (0, BACK - 0.002)], LENS, centre, sides, smooth=False)


def _objective(mesh: Mesh) -> None:
    centre, sides = (OBJECTIVE, 0, 0), 14
    mesh.lathe([(0, FRONT + 0.003), (0.026, FRONT + 0.007)], GLASS, centre, sides)
    rim = [(0.026, FRONT + 0.007), (0.0305, FRONT), (0.0305, FRONT + 0.015), (0.027, FRONT + 0.016)]
    mesh.lathe(rim, BRASS, centre, sides)
    mesh.lathe([(0.028, FRONT + 0.015), (0.022, -0.018)], LEATHER, centre, sides)


def _prism_case(mesh: Mesh) -> None:
    half = [(0.076, 0.009), (0.068, 0.021), (0.054, 0.026), (0.03, 0.025), (0.016, 0.019), (0.009, 0.007)]
    outline = half + [(x, -z) for x, z in reversed(half)]
    mesh.extrude(outline, -0.016, 0.031, LEATHER, axis="y", caps=False, smooth=True)
    plate = [(0.0425 + (x - 0.0425) * 1.05, z * 1.07) for x, z in outline]
    for start in (-0.021, 0.031):
        mesh.extrude(plate, start, start + 0.005, BRASS, axis="y", smooth=True)


def _hinge(mesh: Mesh) -> None:
    """Lies along the top, which is -Z here."""
    height = -0.016
    mesh.cylinder((0, -0.03, height), (0, 0.052, height), 0.006, ENAMEL, sides=6)
    mesh.cylinder((0, 0.037, height - 0.002), (0, 0.049, height - 0.002), 0.012, BRASS, sides=10)
    for along in (-0.012, 0.02):
        mesh.box((0, along, height), (0.04, 0.009, 0.014), ENAMEL)


def binoculars() -> Mesh:
    mesh = Mesh("binoculars")
    with mesh.at(pitch=90):
        _hinge(mesh)
        for side in (-1, 1):
            with mesh.at(scale=(side, 1, 1)):
                _eyepiece(mesh)
                _prism_case(mesh)
                _objective(mesh)
    return mesh
