"""Wallpapers and floors. The patterns are large, so that they survive the distance and the dither."""

from modelling import Texture, textures
from PIL import Image, ImageDraw

TILE = 64
# A motif is drawn about its centre as ovals (four numbers) and polygons, in pixels of a tile.
MOTIFS: dict[str, list[tuple[int, ...]]] = {
    "rose": [(-8, -4, 0, 4), (0, -4, 8, 4), (-4, -8, 4, 0), (-4, 0, 4, 8)],
    "diamond": [(0, -15, 9, 0, 0, 15, -9, 0)],
    "dot": [(-5, -5, 5, 5)],
    "star": [(0, -12, 3, -3, 12, 0, 3, 3, 0, 12, -3, 3, -12, 0, -3, -3)],
    "lily": [(-3, -14, 3, 10), (-11, -4, -3, 3), (3, -4, 11, 3), (0, 6, 6, 13, -6, 13)],
    "fan": [(0, 10, -15, -3, -8, -10, 0, -13, 8, -10, 15, -3)],
    "leaf": [(-9, 10, -7, -2, 1, -9, 10, -11, 8, 0, 1, 7)],
}


def printed(name: str, motif: str, ground: str, ink: str, repeat: float = 0.5) -> Texture:
    """A motif in a half-drop pattern that repeats every `repeat` metres."""
    image = Image.new("RGB", (TILE, TILE), ground)
    draw = ImageDraw.Draw(image)
    for centre in (TILE // 4, TILE * 3 // 4):
        for shape in MOTIFS[motif]:
            (draw.ellipse if len(shape) == 4 else draw.polygon)([centre + c for c in shape], ink)
    return textures.from_image(f"paper-{name}", image, (repeat, repeat))


def striped(name: str, colours: list[str], width: float = 0.08) -> Texture:
    return textures.stripes(f"paper-{name}", colours, width)


def tiled(name: str, colour: str, grout: str) -> Texture:
    return textures.courses(f"tiles-{name}", colour, grout, (0.3, 0.15), variation=0.03)


def chequer(name: str, light: str, dark: str, square: float = 0.35) -> Texture:
    image = Image.new("RGB", (TILE, TILE), light)
    for corner in (0, TILE // 2):
        image.paste(dark, (corner, corner, corner + TILE // 2, corner + TILE // 2))
    return textures.from_image(f"chequer-{name}", image, (2 * square, 2 * square))


PALE_BOARDS = textures.boards("pale-boards", "#b98f5c", "#6b4a2c")
DARK_BOARDS = textures.boards("dark-boards", "#855636")
GREY_BOARDS = textures.boards("grey-boards", "#94836e", "#51443a")
