"""Heads: the skull, its features, hair and whiskers."""

import math
from collections.abc import Sequence

import numpy as np
from mathutils import Vector

from .model import Model, Surface, oval, vec
from .rig import BROW_HEIGHT, EYE_HEIGHT, MOUTH, SIDES, neck_weights

INK, EYE_WHITE = "#1d1518", "#fbf6ea"
COLUMNS = 16
# Height, half width, depth in front, depth behind, and the middle's y.
SKULL = (
    (1.438, 0, 0, 0, 0.06),
    (1.455, 0.058, 0.068, 0.06, 0.045),
    (1.505, 0.099, 0.112, 0.1, 0.02),
    (1.565, 0.118, 0.122, 0.122, 0.012),
    (1.655, 0.117, 0.12, 0.132, 0.01),
    (1.705, 0.099, 0.102, 0.113, 0.006),
    (1.738, 0.058, 0.06, 0.066, 0.002),
    (1.75, 0, 0, 0, 0),
)
# Hairlines: heights at even steps from the forehead round to the nape.
SHORT = (1.705, 1.71, 1.675, 1.6, 1.59, 1.53, 1.52)
BOB = (1.675, 1.675, 1.56, 1.49, 1.48, 1.48, 1.48)
PARTED = (1.715, 1.69, 1.63, 1.56, 1.53, 1.51, 1.5)


def mix(first: str, second: str, share: float) -> str:
    """The colour `share` of the way from one to the other."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


class Head:
    """A head on a model. `jaw` widens the lower face; `nose` is its (half width, length) in metres."""

    def __init__(
        self, model: Model, skin: str, jaw: float = 1, nose: tuple[float, float] = (0.02, 0.035), neck: float = 0.048
    ) -> None:
        self.model, self.skin = model, skin
        with model.on("head"):
            swell = (1, jaw**2, jaw, jaw**0.4, 1, 1, 1, 1)
            rings = [oval(z, w * s, f * s**0.3, b, COLUMNS, y) for (z, w, f, b, y), s in zip(SKULL, swell)]
            model.loft(rings, skin)
            self.face = Surface(model)
            self._nose(*nose)
        with model.on(neck_weights):
            model.tube([(0, -0.005, 1.41), (0, 0.005, 1.51)], neck, skin, 6)

    def _nose(self, width: float, length: float) -> None:
        path = [(0, 0.118, 1.615), (0, 0.125 + length * 0.55, 1.572), (0, 0.125 + length * 0.6, 1.552), (0, 0.13, 1.54)]
        ruddy = mix(self.skin, "#c8503c", 0.2)
        self.model.tube(path, (0.009, width * 0.95, width, 0), ruddy, 5, flat=max(1.0, length * 0.55 / width))

    def ears(self, size: float = 0.03) -> None:
        with self.model.on("head"):
            for side in SIDES:
                radii = (size * 0.8, 0.014, size * 1.15)
                self.model.ball((side * 0.124, 0.005, 1.585), radii, mix(self.skin, "#c8503c", 0.12), 4)

    def eyes(self, brows: str, frown: float = 0, bushy: float = 0.008, lashes: bool = False) -> None:
        """`frown` is how far the brows' inner ends drop, in metres; below zero they look worried."""
        for side in SIDES:
            x = side * 0.047
            with self.model.on("lids"):
                lid = (0.031, 0.025) if lashes else (0.026, 0.023)
                self.face.spot(x + side * 0.003 * lashes, EYE_HEIGHT + 0.002, lid, INK, 0.003, 8)
            with self.model.on("eyes"):
                self.face.spot(x, EYE_HEIGHT - 0.003, (0.024, 0.021), EYE_WHITE, 0.005, 8)
                self.face.spot(x - side * 0.003, EYE_HEIGHT - 0.001, (0.014, 0.018), INK, 0.008, 8)
            with self.model.on("brows"):
                arch = ((0.018, -frown), (0.052, 0.007), (0.085, frown * 0.4 - 0.005))
                path = [self.face.at(side * across, BROW_HEIGHT + rise, 0.004) for across, rise in arch]
                self.model.tube(path, (bushy * 0.8, bushy, 0), brows, 3)

    def mouth(self, smile: float = 0.008, lipstick: str | None = None) -> None:
        """`smile` lifts the corners. The mouth bone opens the middle by stretching it."""
        if lipstick:
            with self.model.on("head"):
                self.face.spot(0, MOUTH.z, (0.031, 0.017), lipstick, 0.004)
        outline = ((0.036, smile), (0.015, 0.003), (-0.015, 0.003), (-0.036, smile), (-0.016, -0.005), (0.016, -0.005))
        with self.model.on(lambda at: {"head" if abs(at.x) > 0.03 else "mouth": 1}):
            rim = [self.face.at(-x, MOUTH.z + z, 0.008) for x, z in outline]
            self.model.loft([rim, [self.face.at(0, MOUTH.z, 0.009)] * len(rim)], "#4a1518")

    def blush(self) -> None:
        with self.model.on("head"):
            for side in SIDES:
                self.face.spot(side * 0.07, 1.558, (0.021, 0.017), mix(self.skin, "#e0483e", 0.3), 0.003, 8)

    def hair(self, colour: str, line: Sequence[float] = SHORT, bulk: float = 0.014, flare: float = 0) -> None:
        """A shell `bulk` thick over the skull above a hairline. `flare` thickens it where it hangs low."""
        steps = np.linspace(0, COLUMNS / 2, len(line))
        edge = [float(np.interp(min(i, COLUMNS - i), steps, line)) for i in range(COLUMNS)]
        rings = [[_on_skull(i, z, -0.006) for i, z in enumerate(edge)]]
        for share in (0.0, 0.4, 0.75, 1.0):
            heights = [z + (1.735 - z) * share for z in edge]
            rings.append([_on_skull(i, z, bulk + flare * max(0.0, 1.68 - z) / 0.2) for i, z in enumerate(heights)])
        with self.model.on("head"):
            self.model.loft([*rings, [vec(z=1.752 + bulk)] * COLUMNS], colour)

    def fringe(self, colour: str, thickness: float = 0.03) -> None:
        """What a bald man has left."""
        path = [_on_skull(column, 1.59 + 0.008 * abs(column - 8), 0) for column in (3, 4, 6, 8, 10, 12, 13)]
        with self.model.on("head"):
            self.model.tube(path, (0, *[thickness] * 5, 0), colour, 4)

    def moustache(self, colour: str, width: float, thickness: float, droop: float) -> None:
        with self.model.on("head"):
            for side in SIDES:
                path = [(0, 0.142, 1.54), (side * width * 0.5, 0.14, 1.53), (side * width, 0.12, 1.535 - droop)]
                self.model.tube(path, (thickness * 0.7, thickness, 0), colour, 5)

    def spectacles(self, colour: str) -> None:
        with self.model.on("head"):
            for side in SIDES:
                angles = [math.tau * i / 8 for i in range(8)]
                rims = [
                    [
                        vec(
                            side * 0.047 - r * math.cos(a),
                            0.146 - side * -r * math.cos(a) * 0.25,
                            EYE_HEIGHT + r * math.sin(a),
                        )
                        for a in angles
                    ]
                    for r in (0.043, 0.034)
                ]
                self.model.loft(rims, colour)
                self.model.tube([(side * 0.088, 0.135, 1.62), (side * 0.128, 0.02, 1.615)], 0.005, colour, 3)


def _on_skull(column: int, z: float, lift: float) -> Vector:
    heights, *measures = zip(*SKULL)
    width, front, back, y = (float(np.interp(z, heights, measure)) for measure in measures)
    rise = lift * max(0.0, z - 1.66) / 0.09
    return oval(z + rise, width + lift, front + lift, back + lift, COLUMNS, y)[column]
