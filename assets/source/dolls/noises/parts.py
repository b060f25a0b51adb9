"""The mechanisms that several sounds share."""

import numpy as np
from sounds.dsp import TAU, Rng, Signal, burst, contour, fade, mix, phase, reverberate, ring, times
from sounds.things import click, thud, wood


def in_a_room(rng: Rng, signal: Signal) -> Signal:
    return reverberate(rng, signal, 0.45, 0.28, loops=False)


def clomp(rng: Rng, hertz: float) -> Signal:
    """Hollow wood on boards. Most of it lies under 400 Hz, which is what a wall lets through."""
    hollow = ring([(hertz, 0.08, 1), (2.3 * hertz, 0.06, 0.8), (3.7 * hertz, 0.04, 0.5)], 0.002)
    return mix(0.6 * hollow, 0.6 * thud(rng, 0.75 * hertz, 0.06), 0.6 * wood(rng, 3 * hertz))


def pawl(rng: Rng, seconds: float, rates: tuple[float, ...], pitches: tuple[float, ...]) -> Signal:
    """A ratchet, through `rates` of clicks a second and `pitches` in hertz."""
    teeth = np.flatnonzero(np.diff(phase(contour(seconds, rates)) // TAU, prepend=-1))
    at, hertz = times(seconds)[teeth], contour(seconds, pitches)[teeth]
    return mix(
        *((t, rng.uniform(0.7, 1) * mix(click(rng, h), 0.4 * wood(rng, h / 3, 0.01))) for t, h in zip(at, hertz))
    )


def glide(seconds: float, pitches: tuple[float, ...], wobble: float = 0, hertz: float = 20) -> Signal:
    """A whistle through `pitches`, which wavers by the share `wobble`, `hertz` times a second."""
    turns = phase(contour(seconds, pitches) * (1 + wobble * np.sin(TAU * hertz * times(seconds))))
    return 0.25 * fade(np.sin(turns) + 0.3 * np.sin(2 * turns) + 0.15 * np.sin(3 * turns), 0.008, seconds / 3)


def spring(seconds: float, hertz: float) -> Signal:
    return (
        2 * glide(seconds, (1.5 * hertz, hertz, hertz, 0.9 * hertz), 0.14, 24) * np.exp(-4 * times(seconds) / seconds)
    )


def snare(rng: Rng) -> Signal:
    return mix(burst(rng, 0.035, 900, 6000), 0.4 * ring([(230, 0.025, 1), (370, 0.02, 0.6)]))


def clatter(rng: Rng, seconds: float, count: int, low: float, high: float) -> Signal:
    """Bits of wood coming down, thick at first and then few and faint."""
    shares = rng.random(count) ** 1.7
    return mix(*((seconds * s, (1 - 0.85 * s) * wood(rng, rng.uniform(low, high), 0.02)) for s in shares))
