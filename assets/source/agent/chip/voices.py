"""Pulse, triangle and noise. Waves are summed from their harmonics, so that high notes do not alias."""

from collections.abc import Callable

import numpy as np
from sounds.dsp import RATE, Rng, Signal, contour, fade, phase, samples, times

# Harmonics fade out towards this, in hertz, which takes the edge off a pulse.
BRIGHTEST = 7000


def _wave(hertz: Signal, level: Callable[[int], float]) -> Signal:
    turns = phase(hertz)
    harmonics = range(1, int(BRIGHTEST / hertz.min()) + 1)
    return np.sum([level(k) * np.cos(k * turns) * np.clip(1 - k * hertz / BRIGHTEST, 0, 1) for k in harmonics], axis=0)


def pulse(hertz: Signal, duty: float = 0.5) -> Signal:
    """Hollow at a `duty` of a half, and more nasal below that."""
    return _wave(hertz, lambda k: np.sin(np.pi * k * duty) / k)


def triangle(hertz: Signal) -> Signal:
    return _wave(hertz, lambda k: k % 2 / k**2)


def hiss(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A coin tossed `hertz` times a second: a rumble when slow, and a hiss when fast."""
    tosses = (times(seconds) * hertz).astype(int)
    return rng.choice([-0.6, 0.6], tosses[-1] + 1)[tosses]


def glide(seconds: float, *hertz: float) -> Signal:
    """A pitch that slides through the values."""
    return contour(seconds, hertz)


def steps(seconds: float, *hertz: float) -> Signal:
    """A pitch that holds each of the values for `seconds`."""
    return np.repeat(hertz, samples(seconds))


def held(signal: Signal) -> Signal:
    return fade(signal, 0.003, 0.02)


def struck(signal: Signal, decay: float = 4) -> Signal:
    """Dies away, to e to the minus `decay` by its end."""
    return fade(signal * np.exp(-np.linspace(0, decay, len(signal))), 0.001, len(signal) / RATE / 5)
