"""The tools of a case, and what the neighbours get up to."""

import numpy as np

from .dsp import TAU, Loop, Rng, Signal, burst, fade, indoors, mix, noise, reverberate, ring, swell, times, wander
from .things import bell, click, metal, rustle, thud, wood


def telephone(rng: Rng) -> Signal:
    """Two bells and a clapper, in double rings."""
    loop = Loop(3)
    for start in (0.05, 0.7):
        for stroke in range(10):
            loop.add(start + stroke * 0.042, bell((1320, 1660)[stroke % 2], 0.12), rng.uniform(0.8, 1))
    return reverberate(rng, loop.signal, 0.4, 0.3)


def fax(rng: Rng) -> Signal:
    t = times(1.9)
    drum = noise(rng, 1.9, 150, 900) * (0.6 + 0.4 * np.sin(TAU * 7 * t)) * 0.12
    warble = 0.05 * np.sin(TAU * 1500 * t) * (wander(rng, 1.9, 18) > 0)
    return mix(click(rng, 900), (0.05, fade(drum + warble, 0.1, 0.1)), (1.95, bell(2100, 0.25)))


def shutter(rng: Rng) -> Signal:
    motor = 0.06 * noise(rng, 0.5, 500, 2200) * swell(0.5, 0.2)
    return mix(click(rng, 2600), (0.045, click(rng, 1700)), (0.05, 0.3 * metal(rng, 1400, 0.02)), (0.2, motor))


def flash(rng: Rng) -> Signal:
    return mix(thud(rng, 180, 0.02), burst(rng, 0.07, 1500, 9000), (0.15, 0.3 * rustle(rng, 0.4, 3000, 9000, 1.6)))


def page(rng: Rng) -> Signal:
    return rustle(rng, 0.28, 1200, 8000, 1.1)


def pin(rng: Rng) -> Signal:
    return mix(0.5 * rustle(rng, 0.12, 1200, 7000, 1.1), (0.1, wood(rng, 380, 0.014)))


def stamp(rng: Rng) -> Signal:
    return mix(thud(rng, 130, 0.03), 0.6 * wood(rng, 240, 0.02))


def switch(rng: Rng) -> Signal:
    return mix(click(rng, 1900), (0.03, 0.5 * wood(rng, 600, 0.008)))


def blinds(rng: Rng) -> Signal:
    slats = [(0.04 * i + rng.uniform(0, 0.02), 0.3 * wood(rng, rng.uniform(700, 1100), 0.008)) for i in range(18)]
    return mix(0.5 * rustle(rng, 0.7, 900, 4000), *slats)


def curtains(rng: Rng) -> Signal:
    rings = [(0.05 * i + rng.uniform(0, 0.03), 0.25 * metal(rng, rng.uniform(1800, 2600), 0.02)) for i in range(12)]
    return mix(rustle(rng, 0.8, 500, 3500), *rings)


def _chord(notes: tuple[int, ...], gap: float, life: float) -> Signal:
    """A vibraphone's, spread. Notes are semitones from middle C."""
    bars = [
        ring([(hertz, life, 1), (4 * hertz, life / 5, 0.25)], 0.004) for hertz in 261.6 * 2 ** (np.array(notes) / 12)
    ]
    chord = mix(*((gap * i, bar) for i, bar in enumerate(bars)))
    return chord * (1 + 0.25 * np.sin(TAU * 5 * np.arange(len(chord)) / len(times(1))))


def noticed(rng: Rng) -> Signal:
    return mix(_chord((-6, 0, 5, 11), 0.02, 0.3), thud(rng, 70, 0.1))


def won(rng: Rng) -> Signal:
    return reverberate(rng, _chord((-7, 0, 4, 9, 14, 19), 0.11, 0.5), 0.9, 0.3, loops=False)


def lost(rng: Rng) -> Signal:
    return reverberate(rng, _chord((7, 3, 0, -6, -12), 0.2, 0.5), 0.9, 0.3, loops=False)


def morse(rng: Rng) -> Signal:
    loop, at = Loop(5), 0.05
    while at < 3.2:
        length = rng.choice((0.06, 0.18))
        loop.add(at, fade(np.sin(TAU * 740 * times(length)), 0.005, 0.005))
        at += length + rng.choice((0.06, 0.06, 0.2))
    return indoors(rng, loop.signal + 0.03 * noise(rng, 5, 400, 2500))


def fire(rng: Rng) -> Signal:
    loop = Loop(4)
    for at in rng.uniform(0, 4, 50):
        loop.add(at, burst(rng, 0.004, 1200, 7000), rng.uniform(0.2, 1) ** 2)
    return indoors(rng, loop.signal + 0.05 * noise(rng, 4, 90, 700) * (1 + 0.3 * wander(rng, 4, 3)))
