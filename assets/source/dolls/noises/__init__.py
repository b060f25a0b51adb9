"""Effects and tunes, from wood, tin, springs and a toy piano."""

import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from sounds import master
from sounds.dsp import Rng, Signal

from . import house, hunter, tunes

Recipe = Callable[[Rng], Signal]


def write(folder: Path) -> list[str]:
    """Returns no faults: a loop that clicks is an error."""
    sets: tuple[tuple[tuple[Recipe, ...], Callable[[Signal, str], bytes]], ...] = (
        ((*hunter.ONCE, *house.ONCE, tunes.checkpoint, tunes.won), master.encode_once),
        ((hunter.marked, *house.LOOPS), master.encode_loop),
        ((tunes.lullaby, tunes.chase), master.encode_tune),
    )
    (folder / "sounds").mkdir(parents=True, exist_ok=True)
    for recipes, encode in sets:
        for recipe in recipes:
            name = recipe.__name__.replace("_", "-")
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            (folder / "sounds" / f"{name}.ogg").write_bytes(encode(recipe(rng), master.THRIFTY))
    return []
