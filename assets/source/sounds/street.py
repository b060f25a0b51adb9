"""Vehicles, traffic lights and pigeons."""

import numpy as np

from .dsp import (
    TAU,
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
    swell,
    times,
    unit,
    wander,
)
from .things import click, metal, rustle, thud, wood


def _outdoors(rng: Rng, signal: Signal) -> Signal:
    """With the slap that comes back from the other side of the street."""
    return reverberate(rng, mix(signal, (0.08, 0.2 * signal)), 0.9, 0.3, loops=False)


def _engine(rng: Rng, cylinders: int, firings: int, pipe: float, clatter: float) -> Signal:
    """Uneven cylinders, firing so many times a second into an exhaust that rings at `pipe` hertz, and tyres."""
    seconds = 4
    exhaust, valves = Loop(seconds), Loop(seconds)
    strengths, lags = rng.uniform(0.55, 1, cylinders), rng.normal(0, 0.04, cylinders)
    for i in range(seconds * firings):
        at = (i + lags[i % cylinders] + rng.normal(0, 0.012)) / firings
        strength = strengths[i % cylinders] * rng.uniform(0.88, 1.12)
        exhaust.add(at, mix(swell(0.003, 0.3), 0.25 * burst(rng, 0.004, 200, 2500)), strength)
        valves.add(at + 0.4 / firings, burst(rng, 0.0025, 900, 3800), strength**3)
    body = [(pipe, 50.0, 1.0), (pipe * 2.3, 80, 0.9), (pipe * 4.1, 140, 0.6), (pipe * 7.5, 300, 0.4)]
    tyres = noise(rng, seconds, 350, 1300) * (1 + 0.1 * wander(rng, seconds, 5))
    gears = np.sin(TAU * firings * 9 * times(seconds) + 1.5 * wander(rng, seconds, 3))
    return unit(resonate(exhaust.signal, body)) + clatter * unit(valves.signal) + 0.2 * tyres + 0.035 * gears


def engine_car(rng: Rng) -> Signal:
    return _engine(rng, 8, 64, 115, 0.06)


def engine_van(rng: Rng) -> Signal:
    return _engine(rng, 4, 41, 135, 0.15)


def engine_bus(rng: Rng) -> Signal:
    return _engine(rng, 6, 36, 78, 0.25)


def horn(rng: Rng) -> Signal:
    """Two horns a third apart: a short toot and a long one."""

    def toot(seconds: float) -> Signal:
        bend = 1 - 0.06 * np.exp(-times(seconds) / 0.02)
        reeds = [np.sin(k * phase(hertz * bend)) / k**0.7 for hertz in (349, 437) for k in range(1, 14)]
        flare = [(700.0, 400.0, 0.7), (1750, 500, 1), (2700, 500, 0.6)]
        return fade(resonate(np.sum(reeds, axis=0), flare), 0.012, 0.04)

    return _outdoors(rng, mix(toot(0.15), (0.23, toot(0.45))))


def brakes(rng: Rng) -> Signal:
    turns = phase(contour(0.9, (1750, 1830, 1790, 1620)) * (1 + 0.004 * wander(rng, 0.9, 35)))
    squeal = (np.sin(turns) + 0.25 * np.sin(2 * turns)) * (1 + 0.35 * np.sin(phase(contour(0.9, (14, 5)))))
    return _outdoors(rng, squeal * swell(0.9, 0.65) + 0.7 * noise(rng, 0.9, 300, 1800) * swell(0.9, 0.3))


def bus_doors(rng: Rng) -> Signal:
    rattles = [(at, 0.25 * metal(rng, rng.uniform(300, 500), 0.025)) for at in (0.35, 0.47, 0.55, 0.84)]
    stop = mix(thud(rng, 110), 0.6 * wood(rng, 240))
    return _outdoors(rng, mix(0.6 * burst(rng, 0.2, 1800, 6500, 0.015), *rattles, (0.75, stop)))


def signal(rng: Rng) -> Signal:
    clunk = mix(metal(rng, 340, 0.03), 0.6 * thud(rng, 160, 0.02))
    return _outdoors(rng, mix(0.5 * click(rng, 1700), (0.055, clunk)))


def wings(rng: Rng) -> Signal:
    """The tips clap on the first few beats."""
    beats = []
    for i in range(10):
        at = 0.095 * i + 0.003 * i * i
        beats.append((at, 0.8**i * mix(rustle(rng, 0.09, 250, 1800, 0.3), 0.4 * rustle(rng, 0.08, 2000, 6000))))
        beats.append((at + 0.04, 0.55**i * burst(rng, 0.006, 700, 3800)))
    return _outdoors(rng, mix(*beats))


def coo(rng: Rng) -> Signal:
    def note(seconds: float, pitches: tuple[float, ...], roll: float) -> Signal:
        trill = roll * np.sin(TAU * 27 * times(seconds)) * contour(seconds, (1, 0.7, 0))
        turns = phase(contour(seconds, pitches) * (1 + 0.05 * trill + 0.008 * wander(rng, seconds, 30)))
        tone = np.sin(turns) + 0.22 * np.sin(2 * turns) + 0.06 * np.sin(3 * turns)
        return fade(band(tone * (1 + trill), 150, 2000), 0.05, seconds / 2)

    rolled = note(0.5, (300, 370, 470, 430), 0.7)
    return _outdoors(rng, mix(0.6 * note(0.16, (310, 350), 0.3), (0.2, rolled), (0.7, note(0.45, (430, 390, 310), 0))))
