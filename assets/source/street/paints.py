"""The materials of the street."""

import numpy as np
from modelling import Material, Texture, shade, textures
from modelling.material import srgb

from .canvas import mottle


def _weathered(texture: Texture, amount: float) -> Material:
    stains = 1 + amount * mottle(texture.pixels.shape, (24, 24), seed=3)
    return Material(texture=Texture(texture.name, texture.pixels * stains, texture.size), roughness=0.95)


def _brick(name: str, colour: str, mortar: str) -> Material:
    bond = textures.courses(name, colour, mortar, (0.34, 0.125), count=(8, 16), pixels=(16, 8), variation=0.12)
    return _weathered(bond, 0.02)


def _flecked(name: str, colour: str, metres: float, blotch: float, grit: float) -> Texture:
    tones = 1 + blotch * mottle((128, 128), (10, 26), seed=1) + grit * mottle((128, 128), (1.5, 1.5), seed=2)
    return Texture(name, np.round(tones * 50) / 50 * srgb(colour), (metres, metres))


def _slabs(name: str, colour: str, unit: tuple[float, float], stagger: float, variation: float) -> Material:
    slabs = textures.courses(name, colour, shade(colour, 0.68), unit, (4, 4), (32, 32), stagger, variation)
    return _weathered(slabs, 0.015)


RED_BRICK = _brick("red-brick", "#9c5240", "#a3806c")
BROWN_BRICK = _brick("brown-brick", "#7d5646", "#8f7a68")
BUFF_BRICK = _brick("buff-brick", "#bd9a68", "#9c8462")
GREY_BRICK = _brick("grey-brick", "#7f8a8a", "#69706f")
ASHLAR = _slabs("ashlar", "#b9ab92", (0.9, 0.42), 0.5, 0.04)
FLAGSTONES = _slabs("flagstones", "#a39d92", (1.0, 1.0), 0.0, 0.06)
SETTS = Material(texture=textures.courses("setts", "#77716c", "#4b4948", (0.3, 0.17), (8, 8), (12, 8), variation=0.16))
ASPHALT = Material(texture=_flecked("asphalt", "#62636a", 7.0, 0.025, 0.02), roughness=0.7)
LEAVES = Material(texture=_flecked("leaves", "#66874a", 5.0, 0.04, 0.12))

STONE = Material("#cdc0a6")
BROWNSTONE = Material("#93705a")
KERBSTONE = Material("#c2bcae")
TAR = Material("#55535a")
ROAD_WHITE = Material("#ddd8c8")
ROAD_YELLOW = Material("#d6b04e")
IRON = Material("#31363c", roughness=0.55)
ZINC = Material("#959da0", roughness=0.5, metallic=0.3)
TIMBER = Material("#6d523c")
PLANKS = Material("#a27a4c")
CLAY = Material("#b56a45")
CREAM = Material("#e6dcc0")
BRASS = Material("#c9a04c", roughness=0.4, metallic=0.4)
GREEN = Material("#35604f", roughness=0.55)
COPPER = Material("#62937f")
NAVY = Material("#34507a", roughness=0.55)
OXBLOOD = Material("#74332e", roughness=0.55)
SCARLET = Material("#b8402f", roughness=0.5)
OCHRE = Material("#d0a03c", roughness=0.55)
