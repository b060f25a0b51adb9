"""The two tunes, in the notation of `sounds.band`. Both are in D minor, so that either can cut in on the other."""

import numpy as np
from sounds.band import Band
from sounds.dsp import TAU, Rng, Signal, mix, samples, times

from .voices import glide, held, hiss, pulse, steps, struck, triangle

SNEAK_CHART = """
    Dm6 | Dm6 | Dm6 | Dm6 | Gm6 | Dm6 | Bb7 | A7 |
    Gm6 | Dm6 | E7 | A7 | Dm6 | Bb7 | Em7b5 A7 | Dm6
"""
SNEAK_BASS = """
    D2:1 F2:1 A2 G#2 A2:1 | D2:1 F2:1 Bb2 A2 r C#2 | D2:1 F2:1 A2 G#2 A2:1 | D2:1 F2:1 A2 F2 r F#2 |
    G2:1 Bb2:1 D3 C#3 D3:1 | D2:1 F2:1 A2 G#2 A2:1 | Bb2:1 F2:1 Ab2:1 Bb2:1 | A2:1 r:1 r E2 F2 F#2 |
    G2:1 D3:1 Bb2:1 G2:1 | F2:1 A2:1 D3:1 F2:1 | E2:1 G#2:1 B2:1 Bb2:1 | A2:1 G2:1 F2:1 E2:1 |
    D2:1 F2:1 A2 G#2 A2:1 | Bb2:1 F2:1 Ab2:1 F2:1 | E2:1 G2:1 A2:1 C#2:1 | D2:1 r:1 A2 C#2 r:1
"""
SNEAK_MELODY = """
    r:4 | r:3 A4 C#5 | D5 r r F5 G#5 A5:1.5 | r F5 D5 r B4:1 r:1 |
    r:1 G4 Bb4 C#5 D5:1.5 | r A4 F4 r E4 F4 D4 r | r F4 Ab4 Bb4 D5 r F5 E5 | r:1 A5 r r:2 |
    Bb5:1.5 A5 G5 r D5 E5 | F5:1.5 E5 D5 r A4 r | G#4 B4 D5 F5 E5:1 r D5 | C#5 r Bb4 r A4 r A4 C#5 |
    D5 r r F5 G#5 A5:1.5 | r Ab5 F5 D5 Ab5:1.5 r | G5 r Bb4 r A4 C#5 F5 E5 | D5 r r:3
"""
# Someone answers from behind the furniture.
SNEAK_REPLY = """
    r:4 | r:4 | r:4 | r:3 F4 r | r:4 | r:4 | r:4 | r:1 C#5 r r:2 |
    r:1 Bb3:1 r:1 E4:1 | r:1 A3:1 r:1 F4:1 | r:1 G#3:1 r:1 D4:1 | r:1 G4:1 r:1 C#4:1 |
    r:4 | r:3 D4:1 | r:4 | r:1 B4 r r:2
"""

# Written at twice its speed, a note to a beat, so that it does not swing.
CHASE_CHART = " | ".join(["Dm6"] * 4 + ["Gm6"] * 2 + ["A7"] * 2 + ["Dm6"] * 4 + ["Bb7"] * 2 + ["A7"] * 2)
CHASE_BASS = """
    D2 D3 A2 D3 | D2 D3 G#2 A2 | D2 D3 A2 D3 | D2 D3 F2 F#2 | G2 G3 D3 G3 | G2 G3 Bb2 G#2 | A2 A3 E3 A3 | A2 G2 F2 E2 |
    D2 D3 A2 D3 | D2 D3 G#2 A2 | D2 D3 A2 D3 | D2 D3 G2 A2 | Bb2 Bb3 F3 Bb3 | Bb2 Bb3 Ab3 F3 | A2 A3 E3 A3 | A2 E2 C#2 r
"""
CHASE_MELODY = """
    D5 r F5 G#5 | A5 G#5 A5 r | F5 D5 r A4 | C#5 D5 r r | G5 r Bb5 C#6 | D6 C#6 Bb5 G5 | A5 r E5 r | A5 G#5 G5 E5 |
    D5 r F5 G#5 | A5 G#5 A5 r | D6 A5 r F5 | G#5 A5 r r | Bb5 Ab5 F5 D5 | Bb5 Ab5 F5 D5 | C#5 E5 G5 Bb5 | A5 r A4 r
"""


def _bass(_: Rng, hertz: float, seconds: float) -> Signal:
    """Plucked short. The pulse in it carries the line on loudspeakers too small for the triangle."""
    pitch = steps(min(seconds, 0.3), hertz)
    return struck(triangle(pitch) + 0.4 * pulse(pitch, 0.3), 1.5)


def _lead(_: Rng, hertz: float, seconds: float) -> Signal:
    """Short notes are tiptoed; long ones are slid into, and waver."""
    if seconds < 0.45:
        return struck(pulse(steps(min(seconds, 0.17), hertz), 0.25), 1.2)
    t = times(seconds)
    semitones = 0.35 * t / seconds * np.sin(TAU * 6 * t) - np.exp(-t / 0.04)
    return 0.8 * struck(pulse(hertz * 2 ** (semitones / 12), 0.25), 0.8)


def _reply(_: Rng, hertz: float, seconds: float) -> Signal:
    return held(pulse(steps(min(seconds, 0.11), hertz)))


def _drum(rng: Rng, hertz: float, _: float) -> Signal:
    """By octave: C3 is the bass drum, C4 the snare and C5 the hi-hat."""
    if hertz < 200:
        return 2 * struck(triangle(glide(0.09, 170, 60, 50)), 2)
    if hertz < 400:
        return mix(struck(hiss(rng, 0.09, 4500)), 0.5 * struck(triangle(glide(0.05, 300, 180))))
    return 0.35 * struck(hiss(rng, 0.03, 14000))


def _even(score: str) -> str:
    """Makes every note a beat long."""
    return " ".join(word if word == "|" else f"{word}:1" for word in score.split())


def sneak(rng: Rng) -> Signal:
    combo = Band(rng, 104, SNEAK_CHART)
    melody = combo.melody(_lead, SNEAK_MELODY)
    echo = np.roll(melody, samples(combo.beat))
    drums = combo.melody(_drum, " | ".join(["C5:1 C4 C5 C5:1 C4:1"] * 16))
    backing = combo.melody(_bass, SNEAK_BASS) + 0.17 * combo.melody(_reply, SNEAK_REPLY) + 0.12 * drums
    return backing + 0.5 * melody + 0.1 * echo


def chase(rng: Rng) -> Signal:
    combo = Band(rng, 320, CHASE_CHART)
    drums = combo.melody(_drum, _even(" | ".join(["C3 C5 C4 C5"] * 15 + ["C4 C4 C4 r"])))
    return combo.melody(_bass, _even(CHASE_BASS)) + 0.7 * combo.melody(_lead, _even(CHASE_MELODY)) + 0.5 * drums
