"""Many small pictures packed into one texture, so that a mesh draws them all at once."""

import numpy as np
from modelling import Point, Texture
from PIL import Image

# Each picture's edge is repeated this many pixels outwards, so that filtering does not pull in its neighbours.
MARGIN = 4


class Sheet:
    def __init__(self, name: str, width: int, height: int) -> None:
        self.texture = Texture(name, np.full((height, width, 3), 0.3))
        self.used = np.zeros(width, int)

    def add(self, image: Image.Image) -> list[Point]:
        """Puts the picture as high as it fits, and returns its UVs for `Mesh.picture`."""
        padded = np.pad(np.asarray(image) / 255, ((MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0)), "edge")
        (h, w), (height, width) = padded.shape[:2], self.texture.pixels.shape[:2]
        y, x = min((int(self.used[x : x + w].max()), x) for x in range(0, width - w + 1, MARGIN))
        if y + h > height:
            raise ValueError(f"the sheet {self.texture.name} has no room for {image.size} more pixels")
        self.texture.pixels[y : y + h, x : x + w] = padded
        self.used[x : x + w] = y + h
        left, right = (x + MARGIN) / width, (x + w - MARGIN) / width
        top, bottom = 1 - (y + MARGIN) / height, 1 - (y + h - MARGIN) / height
        return [(left, bottom), (right, bottom), (right, top), (left, top)]
