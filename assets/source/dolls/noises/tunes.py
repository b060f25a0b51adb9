"""The toy piano's music. A score has one word for each step: a note such as `G#5`, or `.` for none."""

from collections.abc import Iterator

import numpy as np
from sounds.band import LETTERS
from sounds.dsp import Loop, Rng, Signal, fade, mix, reverberate, ring
from sounds.things import thud, wood

from .parts import clomp, glide, snare

# Cents by which each rod of the octave is out, from C up. A note is always wrong in the same way.
MISTUNING = (-14, 9, 17, -8, -4, 24, -19, 6, -27, 3, 12, 21)

LULLABY = """E5 . C5 | B4 . A4 | E5 . F5 | E5 . . | D5 . F5 | E5 C5 A4 | A#4 . . | . . . |
             E5 . C5 | B4 . A5 | G#5 . F5 | D#5 . . | E5 . B4 | A4 . . """
ROCKING = """A3 . . | . . . | F3 . . | . C4 . | D4 . . | . . . | G3 . . | . E4 . |
             A3 . . | . . . | D4 . . | . A3 . | G#3 . . | . . ."""
# The lullaby's opening, at the double and climbing.
MARCH = """E5 E5 C5 . B4 C5 A4 . | E5 E5 F5 . E5 D#5 E5 . | E5 E5 C5 . B4 C5 A4 . | A#4 D5 F5 A#5 A5 F5 E5 . |
           F5 F5 C#5 . C5 C#5 A#4 . | F5 F5 F#5 . F5 E5 F5 . | F#5 F#5 D5 . G5 G5 D#5 . | G#5 A5 A#5 B5 C6 B5 G#5 ."""
OOMPAH = """A2 . E3 . A2 . D#3 . | A2 . E3 . A2 . D#3 . | A2 . E3 . A2 . D#3 . | A#2 . F3 . A#2 . E3 . |
            A#2 . F3 . A#2 . E3 . | A#2 . F3 . A#2 . E3 . | B2 . F3 . C3 . F#3 . | E3 . D#3 . D3 . B2 ."""


def _steps(score: str) -> list[str]:
    return score.replace("|", " ").split()


def _notes(score: str, step: float) -> Iterator[tuple[float, float]]:
    """(Seconds, hertz) of each note."""
    for i, name in enumerate(_steps(score)):
        if name != ".":
            note = 12 * (int(name[-1]) + 1) + LETTERS[name[0]] + ("#" in name)
            yield i * step, 440 * 2 ** ((note - 69 + MISTUNING[note % 12] / 100) / 12)


def _rod(rng: Rng, hertz: float, life: float) -> Signal:
    """A hammer on a clamped rod, whose overtones are not harmonics."""
    modes = [
        (hertz, life, 1),
        (hertz * 1.005, life, 0.35),
        (hertz * 2.02, life / 2, 0.2),
        (hertz * 6.27, life / 6, 0.3),
    ]
    return mix(0.4 * ring(modes, 0.001), 0.1 * wood(rng, 340, 0.015))


def checkpoint(rng: Rng) -> Signal:
    return mix(*((at, _rod(rng, hertz, 0.22)) for at, hertz in _notes("A4 E5 A5", 0.15)))


def won(rng: Rng) -> Signal:
    """The lullaby's opening, in the major at last."""
    notes = *_notes("E5 . C#5 B4 . A4 C#5 E5 A5", 0.2), *_notes("A3 . . D4 . . E4 . A3", 0.2)
    return mix(*((at, _rod(rng, hertz, 0.4)) for at, hertz in notes))


def lullaby(rng: Rng) -> Signal:
    step = 0.72
    loop = Loop(step * len(_steps(LULLABY)))
    for score, level in ((LULLABY, 1), (ROCKING, 0.55)):
        for at, hertz in _notes(score, step):
            loop.add(at + rng.uniform(0, 0.05), _rod(rng, hertz, 0.45), level * rng.uniform(0.7, 1))
    return reverberate(rng, loop.signal, 1.6, 0.4)


def chase(rng: Rng) -> Signal:
    step, count = 0.15, len(_steps(MARCH))
    loop = Loop(step * count)
    for at, hertz in _notes(MARCH, step):
        loop.add(at, mix(_rod(rng, hertz, 0.09), 0.6 * glide(0.13, (1.94 * hertz, 2 * hertz, 2 * hertz), 0.012)))
    for at, hertz in _notes(OOMPAH, step):
        loop.add(at, np.tanh(9 * glide(0.2, (hertz, hertz))), 0.16)
    for i in range(count - 1):
        loop.add(i * step, snare(rng), 0.55 if i % 4 == 2 else 0.22)
        if i % 8 > 4:
            loop.add((i + 0.5) * step, snare(rng), 0.25)
        if i % 2 == 0:
            loop.add(i * step, thud(rng, 65) if i % 4 else clomp(rng, 70), 0.45)
    # A catch of breath before it comes round again, where the loop is cut.
    return fade(np.pad(loop.signal[:-1600], (0, 1600)), 0.001, 0.1)
