"""Panel beating and trim: skins that are the same on both sides, bumpers, lamps and signwriting."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from modelling import Material, Mesh, Point, Texture
from modelling.lettering import outline_text
from PIL import Image, ImageDraw

from .vehicle import BLACK, CHROME, Vehicle

GLASS = Material("#27394a", roughness=0.2)
HEADLAMP = Material("#fff6d8", emissive="#ffe9b0", strength=3)
TAIL_LAMP = Material("#a8201c", emissive="#ff2a18", strength=1.2)
BRAKE_LAMP = Material("#8c1816", emissive="#ff3018", strength=3.5)
PLATE = Material("#e8c040")

# A measure that changes along the vehicle, as {z: value}.
Curve = dict[float, float]


def paint(colour: str) -> Material:
    return Material(colour, roughness=0.35)


def along(curve: Curve, z: float) -> float:
    return float(np.interp(z, list(curve), list(curve.values())))


def sill(axles: Sequence[float], radius: float, height: float) -> Curve:
    """The lower edge of a body, which rises in an arch over each wheel."""
    arch = ((-1.25, 0.0), (-1.02, 1.72), (-0.42, 2.16), (0.42, 2.16), (1.02, 1.72), (1.25, 0.0))
    return {round(z + ahead * radius, 3): max(height, up * radius) for z in axles for ahead, up in arch}


def both_sides(*meshes: Mesh) -> Iterator[None]:
    """What is built in the body of the loop, at +X, is built again in mirror image."""
    yield
    for mesh in meshes:
        mesh.transform[0][0] *= -1
    yield
    for mesh in meshes:
        mesh.transform[0][0] *= -1


def skin(
    mesh: Mesh,
    ribs: Sequence[Sequence[Point]],
    finish: Callable[[int, int], Material | None],
    ends: tuple[Material | None, Material | None] = (None, None),
) -> None:
    """Smooth panels over ribs, given from front to back. Each rib climbs the +X side to end on the centre line.

    `finish(bay, strake)` paints the panel behind rib `bay` and above point `strake`, or leaves a hole.
    """
    rings = [[*rib, *((-x, y, z) for x, y, z in rib[-2::-1])] for rib in ribs]
    first, across = len(mesh.faces), len(rings[0]) - 1
    mesh.loft(rings, closed=False)
    panels = mesh.faces[first:]
    del mesh.faces[first:]
    for index, face in enumerate(panels):
        bay, strake = divmod(index, across)
        if material := finish(bay, min(strake, across - 1 - strake)):
            face.material = material
            mesh.faces.append(face)
    for ring, material in zip((rings[0][::-1], rings[-1]), ends):
        if material:
            mesh.polygon(ring, material)


def middles(stations: Sequence[float]) -> list[float]:
    return [(a + b) / 2 for a, b in pairwise(stations)]


def bumper(body: Mesh, half_width: float, y: float, z: float) -> None:
    """Wraps round the end at `z`, and carries the number plate."""
    out = math.copysign(1, z)
    half = [(half_width, y, z - 0.38 * out), (0.9 * half_width, y, z - 0.08 * out), (0.4 * half_width, y, z)]
    path = [*half, *((-x, y, depth) for x, y, depth in half[::-1])]
    body.tube(path, [0.05, 0.1, 0.1, 0.1, 0.1, 0.05], CHROME, sides=4)
    with body.at((0, y, z + 0.08 * out), facing=90 + 90 * out):
        body.picture((0, 0, 0), (0.34, 0.13), PLATE)


def grille(body: Mesh, centre: Point, size: Point, bars: int) -> None:
    x, y, z = centre
    body.picture(centre, size, BLACK)
    for i in range(bars):
        body.picture((x + size[0] * (i / (bars - 1) - 0.5), y, z - 0.015), (0.5 * size[0] / bars, size[1]), CHROME)
    body.box((x, y + size[1] / 2, z), (size[0] + 0.12, 0.05, 0.08), CHROME, omit="-y +z")


def headlamps(vehicle: Vehicle, at: Point, radius: float = 0.125) -> None:
    """The lenses bulge, so that they show from above and from the side."""
    for _ in both_sides(vehicle.body, vehicle.lamps):
        with vehicle.body.at(at, pitch=-90), vehicle.lamps.at(at, pitch=-90):
            vehicle.body.lathe([(0.8 * radius, -0.16), (radius, 0.03)], CHROME, sides=8)
            vehicle.lamps.lathe([(radius, 0.03), (0, 0.12)], HEADLAMP, sides=8)


def tail_lamps(vehicle: Vehicle, at: Point, drop: float = 0.17) -> None:
    """A rocket's exhaust on each side, with the brake lamp `drop` below it."""
    x, y, z = at
    for mesh, material, height in ((vehicle.lamps, TAIL_LAMP, y), (vehicle.brakes, BRAKE_LAMP, y - drop)):
        for _ in both_sides(mesh):
            with mesh.at((x, height, z), pitch=90):
                mesh.lathe([(0.06, -0.08), (0.09, 0.04), (0, 0.19)], material, sides=5)


def mirrors(body: Mesh, at: Point) -> None:
    x, y, z = at
    for _ in both_sides(body):
        body.cylinder((x - 0.04, y - 0.05, z), (x + 0.07, y + 0.1, z), 0.02, CHROME, sides=3, caps=False)
        body.sphere((x + 0.08, y + 0.13, z), (0.09, 0.07, 0.05), CHROME, sides=4)


def signwriting(name: str, size: Point, lines: Sequence[tuple[str, float, float, str]]) -> Material:
    """Letters on a clear ground of `size` metres. Each line is (words, metres over the middle, height, colour)."""
    scale = 512 / size[0]
    image = Image.new("RGBA", (512, round(size[1] * scale)), lines[0][3] + "00")
    pen = ImageDraw.Draw(image)
    for words, rise, height, colour in lines:
        points, faces = outline_text(words, 0.03)
        flat = [(256 + p[0] * height * scale, image.height / 2 - (rise + p[1] * height) * scale) for p in points]
        for face in faces:
            pen.polygon([flat[i] for i in face], fill=colour)
    return Material(texture=Texture(name, np.asarray(image.reduce(2)) / 255), cutout=True, roughness=0.35)


def on_both_flanks(mesh: Mesh, centre: Point, size: Point, material: Material) -> None:
    """A picture that reads the right way round from either side."""
    x, y, z = centre
    for side in (-1, 1):
        with mesh.at((side * x, y, z), facing=-90 * side):
            mesh.picture((0, 0, 0), size, material)
