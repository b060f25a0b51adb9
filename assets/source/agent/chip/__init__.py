"""Effects and tunes, from the three voices of an old games machine."""

import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from sounds import master
from sounds.dsp import Signal

from . import effects, tunes


def write(folder: Path) -> list[str]:
    """Returns no faults: a loop that clicks is an error."""
    sets: tuple[tuple[tuple[effects.Recipe, ...], Callable[[Signal], bytes]], ...] = (
        (effects.ALL, master.encode_once),
        ((effects.siren,), master.encode_loop),
        ((tunes.sneak, tunes.chase), master.encode_tune),
    )
    (folder / "sounds").mkdir(parents=True, exist_ok=True)
    for recipes, encode in sets:
        for recipe in recipes:
            name = recipe.__name__.replace("_", "-")
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            (folder / "sounds" / f"{name}.ogg").write_bytes(encode(recipe(rng)))
    return []
