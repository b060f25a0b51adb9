"""Brings sounds to one loudness, and writes them as Ogg Vorbis."""

import subprocess
from pathlib import Path

import numpy as np
from scipy import fft, ndimage

from .dsp import RATE, Signal, band, fade, frequencies, samples

# Every file is this loud, in LUFS, so that the volumes in a level can be compared with each other.
LOUDNESS = -20.0
# Leaves room for the encoder's overshoot.
CEILING = 0.75


def loudness(signal: Signal) -> float:
    """LUFS, close to ITU-R BS.1770: weighted like the ear, and leaving out the pauses."""
    padded = np.pad(signal, (0, max(0, samples(0.4) - len(signal))))
    hertz = frequencies(len(padded))
    weight = np.sqrt((1 + 2.5 * (hertz / 1700) ** 4) / (1 + (hertz / 1700) ** 4)) / (1 + (38 / hertz) ** 2)
    power = ndimage.uniform_filter1d(fft.irfft(fft.rfft(padded) * weight, len(padded)) ** 2, samples(0.4), mode="wrap")
    return float(10 * np.log10(power[power > power.mean() / 10].mean()) - 0.691)


def master(signal: Signal, loops: bool) -> Signal:
    """Evens the loudness and holds down the peaks. A loop is turned to start at a calm sample."""
    signal = band(signal, 30, 14000) if loops else _trimmed(signal)
    for _ in range(3):
        signal = _limited(signal * 10 ** ((LOUDNESS - loudness(signal)) / 20))
    if not loops:
        return signal
    # The encoder's error differs at the two ends of a file, and is least where the sound is quietest.
    power = ndimage.uniform_filter1d(signal**2, samples(0.03), mode="wrap")
    return np.roll(signal, -int(np.argmin(power)))


def write(path: Path, signal: Signal) -> None:
    """The fixed serial number makes the same signal give the same bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    options = f"--quiet --raw --raw-chan 1 --raw-rate {RATE} --quality 3 --serial 1".split()
    pcm = np.round(signal * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", *options, "--output", str(path), "-"], input=pcm, check=True)


def _trimmed(signal: Signal) -> Signal:
    audible = np.flatnonzero(np.abs(signal) > 0.001 * np.abs(signal).max())
    return fade(np.pad(signal[: audible[-1]], (samples(0.002), 0)), 0.002, 0.02)


def _limited(signal: Signal) -> Signal:
    width = samples(0.004) + 1
    gain = CEILING / np.maximum(CEILING, ndimage.maximum_filter1d(np.abs(signal), width, mode="wrap"))
    return signal * ndimage.uniform_filter1d(gain, width, mode="wrap")
