"""Windup's sounds: clockwork and tin for the rabbit, toys for the room, and a music box and a bad throat for Jack."""

import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from sounds.dsp import (
    Loop,
    Rng,
    Signal,
    band,
    burst,
    contour,
    fade,
    mix,
    noise,
    phase,
    resonate,
    reverberate,
    ring,
    swell,
    times,
    unit,
    wander,
)
from sounds.master import encode_loop, encode_once, encode_speech
from sounds.things import bell, click, creak, metal, rustle, thud, wood

# A waltz in A minor, as MIDI notes: a bar's bass, then its three beats. 0 is a rest.
LULLABY = (
    (57, 76, 81, 84), (52, 83, 0, 80), (57, 81, 76, 72), (52, 75, 76, 0),
    (50, 77, 81, 86), (57, 84, 0, 81), (53, 83, 77, 75), (52, 76, 0, 0),
    (57, 76, 81, 84), (55, 88, 0, 87), (53, 86, 81, 77), (52, 76, 0, 72),
    (50, 74, 77, 82), (52, 80, 0, 83), (57, 81, 76, 72), (45, 69, 0, 0),
)  # fmt: skip
BEAT = 0.52


def _tine(note: float, life: float = 0.5) -> Signal:
    hertz = 440 * 2 ** ((note - 69) / 12)
    return ring([(hertz, life, 1), (hertz * 2.005, life / 2, 0.15), (hertz * 6.27, life / 9, 0.2)], 0.001)


def _room(rng: Rng, signal: Signal, seconds: float = 0.9) -> Signal:
    return reverberate(rng, signal, seconds, 0.4, loops=False)


def _throat(rng: Rng, seconds: float, pitches: tuple[float, ...], vowel: tuple[float, float], rasp: float) -> Signal:
    """A reed in a tin box."""
    turns = phase(contour(seconds, pitches) * (1 + 0.04 * rasp * noise(rng, seconds, 20, 90)))
    reed = sum((turns * detune / (2 * np.pi)) % 1 - 0.5 for detune in (1, 1.06, 0.5))
    breath = 0.25 * rasp * noise(rng, seconds, 500, 6000)
    return unit(resonate(reed + breath, [(vowel[0], 120, 1), (vowel[1], 160, 0.8), (2900, 300, 0.4)]))


def _jingle(rng: Rng, seconds: float, count: int) -> Signal:
    return mix(*((rng.uniform(0, seconds), metal(rng, rng.uniform(2200, 3100), 0.07)) for _ in range(count)))


def _ratchet(rng: Rng, starts: Signal, low: float, high: float) -> Signal:
    return mix(*((float(at), click(rng, hertz)) for at, hertz in zip(starts, np.linspace(low, high, len(starts)))))


def tick(rng: Rng) -> Signal:
    return mix(click(rng, 2600), 0.25 * metal(rng, 1500, 0.012))


def step(rng: Rng) -> Signal:
    return mix(0.6 * metal(rng, 880, 0.018), wood(rng, 420, 0.012))


def jump(rng: Rng) -> Signal:
    t = times(0.3)
    return fade(
        np.sin(phase(contour(0.3, (240, 520, 620)) * (1 + 0.08 * np.sin(190 * t)))) * np.exp(-9 * t), 0.004, 0.05
    )


def land(rng: Rng) -> Signal:
    return _room(rng, mix(metal(rng, 520, 0.05), 0.7 * thud(rng, 150), (0.06, 0.4 * metal(rng, 760, 0.03))), 0.4)


def flop(rng: Rng) -> Signal:
    clatter = ((0.0, 700, 0.5), (0.11, 480, 1.0), (0.2, 900, 0.4), (0.26, 640, 0.2))
    return mix(*((at, level * mix(metal(rng, hertz, 0.035), 0.5 * thud(rng, 170))) for at, hertz, level in clatter))


def rise(rng: Rng) -> Signal:
    return mix(0.5 * _ratchet(rng, np.linspace(0, 0.3, 9), 1400, 2600), (0.36, step(rng)))


def wind(rng: Rng) -> Signal:
    return mix(_ratchet(rng, np.linspace(0.1, 0.62, 11), 1300, 2100), 0.5 * creak(rng, 0.65, (60, 140), 900))


def catch(rng: Rng) -> Signal:
    return mix(click(rng, 1100), 0.7 * metal(rng, 1250, 0.09), 0.5 * thud(rng, 240, 0.015))


def run_down(rng: Rng) -> Signal:
    notes = [(0.1 * i * (1 + 0.35 * i), 0.3 * _tine(81 - 3.2 * i, 0.3)) for i in range(6)]
    return _room(rng, mix(_ratchet(rng, np.linspace(0, 1.3, 7) ** 2, 2400, 1100), *notes))


def smash(rng: Rng) -> Signal:
    pieces = [(0.05 + 0.7 * rng.random() ** 2, 0.4 * metal(rng, rng.uniform(700, 2400), 0.04)) for _ in range(12)]
    return _room(rng, mix(metal(rng, 380, 0.12), thud(rng, 90), (0.1, 0.5 * jump(rng)), *pieces))


def burn(rng: Rng) -> Signal:
    flare = noise(rng, 1.3, 150, 5000) * swell(1.3, 0.06) ** 2 * np.exp(0.5 * noise(rng, 1.3, 10, 80))
    return _room(rng, mix(0.2 * flare, thud(rng, 60, 0.2), (0.25, jump(rng)[::-1] * 0.4), (0.5, flop(rng))))


def star(rng: Rng) -> Signal:
    return _room(rng, mix(*((0.09 * i, _tine(note, 0.22)) for i, note in enumerate((81, 85, 88, 93)))))


def bar(rng: Rng) -> Signal:
    return _room(rng, mix(bell(1047, 0.2), 0.3 * click(rng, 2000)), 0.6)


def bells(rng: Rng) -> Signal:
    return _room(rng, _jingle(rng, 0.5, 14), 0.6)


def wake(rng: Rng) -> Signal:
    crank = [(0.26 * i - 0.014 * i * i, 0.4 * _tine(note, 0.2)) for i, note in enumerate((69, 72, 76, 75, 76, 80, 83))]
    laugh = _throat(rng, 1.3, (210, 260, 170, 110), (750, 1200), 1) * swell(1.3, 0.1) * np.sin(16 * times(1.3)) ** 2
    return _room(rng, mix(*crank, (1.1, thud(rng, 55, 0.2)), (1.1, _jingle(rng, 0.4, 6)), (1.2, 0.4 * laugh)), 1.3)


def hark(rng: Rng) -> Signal:
    """Hm?"""
    return _room(
        rng, mix(0.3 * _throat(rng, 0.5, (95, 100, 175), (320, 900), 0.5) * swell(0.5, 0.7), _jingle(rng, 0.2, 2))
    )


def shriek(rng: Rng) -> Signal:
    cry = _throat(rng, 0.8, (420, 760, 800, 700), (950, 1700), 1.6) * swell(0.8, 0.08)
    return _room(rng, mix(0.4 * cry, thud(rng, 65, 0.15), *(0.4 * _tine(note, 0.2) for note in (88, 89, 94))))


def sniff(rng: Rng) -> Signal:
    puffs = [(0.2 * i, noise(rng, 0.16, 900 + 300 * i, 4200) * swell(0.16, 0.7)) for i in range(3)]
    return _room(rng, mix(*puffs, (0.3, creak(rng, 0.5, (30, 70), 300) * 3)))


def sigh(rng: Rng) -> Signal:
    return _room(rng, _throat(rng, 0.9, (150, 120, 72), (520, 950), 1.2) * swell(0.9, 0.2))


def escape(rng: Rng) -> Signal:
    """The lullaby's opening, in the major at last."""
    tune = (76, 81, 85, 83, 0, 80, 81, 85, 88, 93)
    notes = [(0.33 * i, _tine(note)) for i, note in enumerate(tune) if note]
    return _room(rng, mix(*notes, *((0.99 * i, _tine(note)) for i, note in enumerate((57, 64, 61, 69)))), 1.4)


def lullaby(rng: Rng) -> Signal:
    """On a comb that has gone a little out of tune."""
    loop = Loop(3 * BEAT * len(LULLABY))
    sour = rng.normal(0, 0.09, 128)
    for number, (bass, *beats) in enumerate(LULLABY):
        for beat, note, level in (
            (0, bass, 0.6),
            (1, bass + 12, 0.2),
            *((i, n, 1.0) for i, n in enumerate(beats) if n),
        ):
            loop.add((3 * number + beat) * BEAT + rng.normal(0, 0.012), _tine(note + sour[note], 0.6), level)
    return band(reverberate(rng, loop.signal, 1.8, 0.6), 60, 5000, 4)


def glare(rng: Rng) -> Signal:
    """The beams, where they fall."""
    t = times(2)
    hum = sum(np.sin(2 * np.pi * hertz * t) / (1 + i) for i, hertz in enumerate((55, 110, 116.5, 165, 233, 330)))
    return hum + 0.12 * noise(rng, 2, 1500, 5000) * np.exp(0.7 * noise(rng, 2, 10, 60))


def sizzle(rng: Rng) -> Signal:
    t = times(1)
    return np.sin(2 * np.pi * 880 * t) * (1 + np.sin(2 * np.pi * 12 * t)) + 0.6 * noise(rng, 1, 2500, 8000)


def roll(rng: Rng) -> Signal:
    loop = Loop(1.5)
    for at in (0, 0.75):
        loop.add(at, creak(rng, 0.4, (200, 330, 260), 1100), 2)
        loop.add(at + 0.5, wood(rng, 200))
    return loop.signal + 0.15 * noise(rng, 1.5, 60, 400)


def hum(rng: Rng) -> Signal:
    """A humming top."""
    t = times(2)
    chord = sum(np.sin(2 * np.pi * hertz * t) for hertz in (392, 494, 587, 784))
    return chord * (1 + 0.4 * np.sin(2 * np.pi * 6 * t)) + 0.2 * noise(rng, 2, 300, 2000) * (
        1 + 0.3 * wander(rng, 2, 8)
    )


def cymbals(rng: Rng) -> Signal:
    loop = Loop(1.2)
    for at in (0, 0.3, 0.6, 0.9):
        loop.add(
            at, mix(burst(rng, 0.07, 3000, 9000), metal(rng, 1350, 0.1), (0.15, 0.4 * rustle(rng, 0.1, 400, 2000)))
        )
    return loop.signal


Recipe = Callable[[Rng], Signal]
BRIGHT: tuple[Recipe, ...] = (tick, step, land, flop, rise, wind, catch, smash, bells, shriek)
# These have little treble, and are stored at the rate of speech.
MELLOW = (jump, run_down, burn, star, bar, wake, hark, sniff, sigh, escape)
LOOPS = (lullaby, glare, sizzle, roll, hum, cymbals)


def write(folder: Path) -> None:
    (folder / "sounds").mkdir(parents=True, exist_ok=True)
    for recipes, encode in ((BRIGHT, encode_once), (MELLOW, encode_speech), (LOOPS, encode_loop)):
        for recipe in recipes:
            name = recipe.__name__.replace("_", "-")
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            (folder / "sounds" / f"{name}.ogg").write_bytes(encode(recipe(rng)))
