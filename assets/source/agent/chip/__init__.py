"""Effects and tunes, from the three voices of an old games machine."""

import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from sounds import master
from sounds.dsp import Signal, band, samples

from . import effects, tunes

# oggenc's options for a tune: about 25 kbit/s.
THRIFTY = "--resample 16000 --quality 0"


def _encode_tune(signal: Signal) -> bytes:
    """Unlike other loops, a tune must start at its first bar: so it is cut in the rest just before that."""
    ogg = master._encoded(np.roll(master._levelled(band(signal, 30, 6000)), samples(0.03)), THRIFTY)
    if not master._joins_up(ogg):
        raise ValueError("the tune clicks where it loops: end it with a rest")
    return ogg


def write(folder: Path) -> list[str]:
    """Returns no faults: a loop that clicks is an error."""
    sets: tuple[tuple[tuple[effects.Recipe, ...], Callable[[Signal], bytes]], ...] = (
        (effects.ALL, master.encode_once),
        ((effects.siren,), master.encode_loop),
        ((tunes.sneak, tunes.chase), _encode_tune),
    )
    (folder / "sounds").mkdir(parents=True, exist_ok=True)
    for recipes, encode in sets:
        for recipe in recipes:
            name = recipe.__name__.replace("_", "-")
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            (folder / "sounds" / f"{name}.ogg").write_bytes(encode(recipe(rng)))
    return []
