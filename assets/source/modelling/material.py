"""Colours, textures and materials, as plain values."""

from dataclasses import dataclass, field

import numpy as np


def srgb(colour: str) -> np.ndarray:
    """The channels of "#rrggbb", from 0 to 1, still in sRGB."""
    return np.array([int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)])


def linear(colour: str) -> tuple[float, ...]:
    """The channels of "#rrggbb" in linear light."""
    return tuple(float(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4) for c in srgb(colour))


def shade(colour: str, factor: float) -> str:
    """The colour made darker (a factor under 1) or lighter."""
    return "#" + "".join(f"{min(255, round(c * factor * 255)):02x}" for c in srgb(colour))


@dataclass(frozen=True, eq=False)
class Texture:
    """An sRGB image (rows from the top, 3 or 4 channels from 0 to 1) that repeats every `size` metres."""

    name: str
    pixels: np.ndarray
    size: tuple[float, float] = (1.0, 1.0)


@dataclass(frozen=True)
class Material:
    """A glTF material; equal materials are exported once.

    `colour` multiplies `texture`. `emissive` times `strength` multiplies `emissive_texture`. An `alpha` under 1
    blends, and `cutout` masks by the texture's alpha. `extras` become glTF extras.
    """

    colour: str = "#ffffff"
    roughness: float = 0.85
    metallic: float = 0.0
    emissive: str | None = None
    strength: float = 1.0
    alpha: float = 1.0
    texture: Texture | None = None
    emissive_texture: Texture | None = None
    cutout: bool = False
    double_sided: bool = False
    name: str = ""
    extras: dict[str, str | float | bool] = field(default_factory=dict, hash=False)
