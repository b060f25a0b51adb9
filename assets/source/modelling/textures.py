"""Small textures. Each is named by its caller, and names must differ within one model."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .material import Texture, srgb


def from_image(name: str, image: Image.Image, size: tuple[float, float] = (1.0, 1.0)) -> Texture:
    """A texture from something drawn with Pillow, in RGB or RGBA."""
    return Texture(name, np.asarray(image) / 255, size)


def courses(
    name: str,
    colour: str,
    joint: str,
    unit: tuple[float, float],
    count: tuple[int, int] = (4, 8),
    pixels: tuple[int, int] = (32, 16),
    stagger: float = 0.5,
    variation: float = 0.1,
    joint_pixels: int = 1,
) -> Texture:
    """Rows of bricks, boards or tiles: `count` (across, up) of them, each `unit` metres and `pixels` in size."""
    tones = 1 + np.random.default_rng(1).uniform(-variation, variation, count[::-1])
    y, x = np.mgrid[: count[1] * pixels[1], : count[0] * pixels[0]]
    row = y // pixels[1]
    x = x + (row * stagger * pixels[0]).astype(int)
    image = tones[row, x // pixels[0] % count[0], None] * srgb(colour)
    image[(x % pixels[0] < joint_pixels) | (y % pixels[1] < joint_pixels)] = srgb(joint)
    return Texture(name, image, (unit[0] * count[0], unit[1] * count[1]))


def brick(name: str, colour: str, mortar: str = "#b8a898") -> Texture:
    """Bricks a little over life size, so that they read from across a street."""
    return courses(name, colour, mortar, (0.32, 0.11), count=(8, 16), pixels=(16, 8))


def boards(name: str, colour: str, gap: str = "#3a281c") -> Texture:
    """Floorboards that run along X."""
    return courses(name, colour, gap, (1.6, 0.14), count=(2, 8), pixels=(128, 16), stagger=0.375)


def stripes(name: str, colours: list[str], width: float) -> Texture:
    """Upright stripes, each `width` metres; repeat a colour for a wider one."""
    row = np.repeat([srgb(colour) for colour in colours], 8, axis=0)
    return Texture(name, np.tile(row, (4, 1, 1)), (width * len(colours), 1.0))


def sign(name: str, words: str, ink: str, ground: str, pixels: tuple[int, int] = (256, 64)) -> Texture:
    """Centred lettering for `Mesh.picture`."""
    image = Image.new("RGB", pixels, ground)
    letter(image, words, (pixels[0] * 0.06, pixels[1] * 0.18, pixels[0] * 0.94, pixels[1] * 0.82), ink)
    return from_image(name, image)


def letter(image: Image.Image, words: str, box: tuple[float, float, float, float], ink: str, bold: int = 2) -> None:
    """Paints words on an image, stretched to fill a box of pixels (left, top, right, bottom)."""
    mask = Image.new("L", (80 * len(words) + 40, 120 * (words.count("\n") + 1)))
    font = ImageFont.load_default(72)
    ImageDraw.Draw(mask).text((10, 10), words, 255, font, align="center", stroke_width=bold)
    left, top, right, bottom = (round(edge) for edge in box)
    image.paste(ink, (left, top, right, bottom), mask.crop(mask.getbbox()).resize((right - left, bottom - top)))
