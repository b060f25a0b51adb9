"""A head-and-shoulders picture of each resident, for their card on the corkboard."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from .model import Model, turned, vec

SIDE, FINER = 128, 4
# The metres that a picture spans, and the height of its middle.
SPAN, MIDDLE = 0.74, 1.6
BACKDROP = "#b9b09a"


def write(path: Path, body: Model) -> None:
    """Paints the faces from the back to the front, turned a little aside and lit from above."""
    side, turn, lamp = SIDE * FINER, turned(turn=-18), vec(0.35, 0.75, 0.55).normalized()
    picture = Image.new("RGB", (side, side), BACKDROP)
    canvas = ImageDraw.Draw(picture)
    faces = [([turn @ body.points[i] for i in face], colour) for face, colour in zip(body.faces, body.colours)]
    for corners, colour in sorted(faces, key=lambda face: sum(corner.y for corner in face[0]) / len(face[0])):
        normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized()
        if normal.y > 0:
            light = 0.55 + 0.5 * max(0, normal.dot(lamp))
            ink = tuple(min(255, round(int(colour[i : i + 2], 16) * light)) for i in (1, 3, 5))
            canvas.polygon([((0.5 - p.x / SPAN) * side, (0.5 - (p.z - MIDDLE) / SPAN) * side) for p in corners], ink)
    path.parent.mkdir(exist_ok=True)
    ImageOps.contain(picture, (SIDE, SIDE), Image.Resampling.LANCZOS).quantize(64).save(path, optimize=True)
