"""Flat-colour drawing for signs and pictures, in coordinates from 0 to 100 across and down."""

import numpy as np
from modelling import textures
from PIL import Image, ImageDraw

OVERSAMPLE = 3


class Canvas:
    def __init__(self, width: int, height: int, ground: str) -> None:
        self.large = Image.new("RGB", (width * OVERSAMPLE, height * OVERSAMPLE), ground)
        self.draw = ImageDraw.Draw(self.large)

    def _pixels(self, *xy: float) -> list[float]:
        return [value * self.large.size[i % 2] / 100 for i, value in enumerate(xy)]

    def rect(self, colour: str, left: float, top: float, right: float, bottom: float) -> None:
        self.draw.rectangle(self._pixels(left, top, right, bottom), colour)

    def oval(self, colour: str, x: float, y: float, across: float, down: float) -> None:
        self.draw.ellipse(self._pixels(x - across, y - down, x + across, y + down), colour)

    def shape(self, colour: str, *xy: float) -> None:
        self.draw.polygon(self._pixels(*xy), colour)

    def line(self, colour: str, pixels: float, *xy: float) -> None:
        self.draw.line(self._pixels(*xy), colour, round(pixels * OVERSAMPLE), "curve")

    def border(self, colour: str, inset: float, pixels: float) -> None:
        """A rule that lies `inset` pixels inside the edge."""
        gap, (width, height) = inset * OVERSAMPLE, self.large.size
        self.draw.rectangle((gap, gap, width - gap - 1, height - gap - 1), None, colour, round(pixels * OVERSAMPLE))

    def words(self, colour: str, words: str, left: float, top: float, right: float, bottom: float) -> None:
        x0, y0, x1, y1 = self._pixels(left, top, right, bottom)
        textures.letter(self.large, words, (x0, y0, x1, y1), colour)

    def image(self) -> Image.Image:
        return self.large.reduce(OVERSAMPLE)


def mottle(shape: tuple[int, ...], grain: tuple[float, float], seed: int) -> np.ndarray:
    """Tiling noise of deviation 1, in blotches of about `grain` pixels (down, across)."""
    noise = np.random.default_rng(seed).normal(size=shape[:2])
    down, across = np.meshgrid(np.fft.fftfreq(shape[0]), np.fft.fftfreq(shape[1]), indexing="ij")
    blurred = np.fft.ifft2(np.fft.fft2(noise) * np.exp(-((down * grain[0]) ** 2 + (across * grain[1]) ** 2) * 4)).real
    return (blurred / blurred.std())[..., None]
