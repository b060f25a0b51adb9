"""Signals, and the few operations that every sound is made from.

Filters work on the spectrum, so they wrap round: a signal that loops still loops after filtering.
"""

from collections.abc import Sequence

import numpy as np
from scipy import fft

RATE = 32000
TAU = 2 * np.pi

Signal = np.ndarray
Rng = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds)) / RATE


def unit(signal: Signal) -> Signal:
    """Scaled to an RMS of 1."""
    return signal / np.sqrt(np.mean(signal**2))


def frequencies(count: int) -> Signal:
    """Hertz of each bin of a spectrum, kept off zero."""
    return np.maximum(fft.rfftfreq(count, 1 / RATE), 1e-3)


def band(signal: Signal, low: float, high: float, order: int = 2) -> Signal:
    """Keeps what lies between two frequencies, falling by 6 dB an octave for each `order` outside them."""
    hertz = frequencies(len(signal))
    gain = 1 / np.sqrt((1 + (low / hertz) ** (2 * order)) * (1 + (hertz / high) ** (2 * order)))
    return fft.irfft(fft.rfft(signal) * gain, len(signal))


def resonate(signal: Signal, peaks: Sequence[tuple[float, float, float]]) -> Signal:
    """Rings a body with resonances of (hertz, width in hertz, gain)."""
    hertz = frequencies(len(signal))
    gain = sum(level / (1 + 1j * (hertz**2 - centre**2) / (hertz * width)) for centre, width, level in peaks)
    return fft.irfft(fft.rfft(signal) * gain, len(signal))


def noise(rng: Rng, seconds: float, low: float, high: float, order: int = 2) -> Signal:
    """A band of noise with an RMS of 1."""
    return unit(band(rng.standard_normal(samples(seconds)), low, high, order))


def wander(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A smooth drift with an RMS of 1 that changes about `hertz` times a second, and loops."""
    return noise(rng, seconds, hertz / 8, hertz, 4)


def contour(seconds: float, values: Sequence[float], at: Sequence[float] | None = None) -> Signal:
    """Eases through `values`, spread evenly or `at` given shares of the length."""
    shares = np.linspace(0, 1, len(values)) if at is None else at
    index, part = np.divmod(np.interp(times(seconds) / seconds, shares, np.arange(len(values))), 1)
    return np.interp(index + part * part * (3 - 2 * part), np.arange(len(values)), values)


def swell(seconds: float, peak: float = 0.5) -> Signal:
    """Rises from 0 to 1, which it reaches `peak` of the way along, and falls to 0."""
    return contour(seconds, (0, 1, 0), (0, peak, 1))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Brings both ends to zero over the given seconds."""
    t = np.arange(len(signal)) / RATE
    return signal * np.sin(np.pi / 2 * np.minimum(1, np.minimum(t / attack, t[::-1] / release))) ** 2


def phase(hertz: Signal) -> Signal:
    """Radians turned by an oscillator that follows a changing pitch."""
    return TAU * np.cumsum(hertz) / RATE


def ring(modes: Sequence[tuple[float, float, float]], attack: float = 0.0006) -> Signal:
    """A struck thing, from its modes: (hertz, seconds to fall to a third, level)."""
    t = times(6 * max(life for _, life, _ in modes))
    parts = [level * np.sin(TAU * hertz * t) * np.exp(-t / life) for hertz, life, level in modes if hertz < RATE / 2]
    return fade(np.sum(parts, axis=0), attack, 0.01)


def burst(rng: Rng, life: float, low: float, high: float, attack: float = 0.0006) -> Signal:
    """A puff of noise that falls to a third in `life` seconds."""
    seconds = 6 * life + attack
    return fade(noise(rng, seconds, low, high) * np.exp(-times(seconds) / life), attack, life) * 0.5


def mix(*parts: Signal | tuple[float, Signal]) -> Signal:
    """Adds signals of any lengths; a pair is (seconds of delay, signal)."""
    timed = [(samples(part[0]), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    total = np.zeros(max(start + len(signal) for start, signal in timed))
    for start, signal in timed:
        total[start : start + len(signal)] += signal
    return total


class Loop:
    """A ring of tape: what runs off the end carries on at the start."""

    def __init__(self, seconds: float) -> None:
        self.signal = np.zeros(samples(seconds))

    def add(self, at: float, signal: Signal, level: float = 1.0) -> None:
        np.add.at(self.signal, (samples(at) + np.arange(len(signal))) % len(self.signal), level * signal)


def reverberate(rng: Rng, signal: Signal, seconds: float, wet: float, loops: bool = True) -> Signal:
    """Adds a room whose echo dies in `seconds`, the treble sooner. Unless it `loops`, the signal grows a tail."""
    t = times(seconds)
    bass = noise(rng, seconds, 120, 1500) * np.exp(-6.9 * t / seconds)
    treble = noise(rng, seconds, 1500, 6000) * np.exp(-13 * t / seconds)
    echo = fade(bass + treble, 0.012, seconds / 4)
    dry = signal if loops else np.pad(signal, (0, len(t)))
    tail = fft.irfft(fft.rfft(dry) * fft.rfft(echo, len(dry)), len(dry))
    return dry + wet * unit(tail) * np.sqrt(np.mean(dry**2))


def indoors(rng: Rng, signal: Signal) -> Signal:
    """A loop as it comes out of a small room's open window."""
    return band(reverberate(rng, signal, 0.5, 0.45), 70, 7000)
