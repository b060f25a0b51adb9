"""The street's three tunes. All have one flat, so that they can be heard together."""

import numpy as np

from . import band as players
from .band import Band
from .dsp import Loop, Rng, Signal, band, burst, indoors, noise, reverberate, unit

BLUES_CHART = "Dm7 | Gm7 | Dm7 | Dm7 | Gm7 | Gm7 | Dm7 | Dm7 | Bb7 | A7b9 | Dm7 | A7b9"
BLUES = """
    r A3 D4 F4 G4 Ab4 G4 F4 | G4:2.5 F4 D4:1 | r F4 G4 A4 C5:1 A4 C5 | D5:3 r:1 |
    r D4 G4 Bb4 C5 Db5 C5 Bb4 | D5:2.5 C5 Bb4 G4 | A4:1.5 Ab4 G4 F4 D4 C4 | D4:2 r:2 |
    r F4 Ab4 Bb4 D5:1 C5 D5 | E5:2.5 C#5 Bb4 A4 | F5:1 D5 A4 Ab4 G4 F4 D4 | E4:2 r:2
"""

JIVE_CHART = "F6 | F6 | F6 | F7 | Bb7 | Bb7 | F6 | D7b9 | Gm7 | C7 | F6 | Gm7 C7"
JIVE = """
    C5 D5 F5:1 D5 F5:1 r | Ab5 A5 F5 D5 C5:1 r:1 | C5 D5 F5:1 D5 F5:1 r | A5 G5 F5 Eb5:1.5 r:1 |
    C5 D5 F5:1 D5 F5:1 r | Ab5 G5 F5 D5 Bb4:1 r:1 | C5 D5 F5:1 A5 G5 F5 E5 | Eb5 D5:1 F#5:1.5 r:1 |
    G5:1 G5 F5 D5 Bb4:1 r | E5:1 E5 G5 A5 G5:1 r | Ab5 A5 F5 D5 C5 D5 F5:1 | r:2 r G4 A4 Bb4
"""

BALLAD_CHART = """
    Fmaj7 | Em7b5 A7b9 | Dm7 | Cm7 F7 | Bbmaj7 | Bbm6 | Am7 D7b9 | Gm7 C7 |
    Fmaj7 | Em7b5 A7b9 | Dm7 | G7 | Gm7 | C7b9 | F6 | Gm7 C7
"""
BALLAD = """
    r C5 E5 G5 A5:1.5 E5 | G5:1.5 Bb4 C#5:1 E5:1 | F5 E5 D5 A4:2.5 | r G4 Bb4 D5 Eb5:1 G5:1 |
    F5:1.5 D5 A5:2 | G5:1.5 F5 Db5:1 Bb4:1 | C5 E5:1 G5 F#5:1 Eb5:1 | D5:2.5 r A4 Bb4 |
    r C5 E5 G5 A5:1.5 C6 | Bb5:1.5 G5 E5:1 C#5:1 | D5 F5 A5 E5:2.5 | r B4 D5 F5 A5:1 G5:1 |
    Bb5:1.5 A5 F5:1 D5:1 | E5 G5:1 Db5 C5:1 E5:1 | G5 F5:3.5 | r:2 D5 Bb4 G4:1
"""


def _loudspeaker(rng: Rng, music: Signal, seconds: float, crackles: int) -> Signal:
    """A valve amplifier, a paper cone, and dust."""
    dust = Loop(seconds)
    for start in rng.uniform(0, seconds, crackles):
        dust.add(start, burst(rng, 0.002, 1000, 6000), 0.8 * rng.random() ** 4)
    driven = np.tanh(0.25 * unit(band(music, 110, 5000))) / 0.25
    return indoors(rng, band(driven + dust.signal + 0.012 * noise(rng, seconds, 500, 6000), 90, 4800, 3))


def trumpet(rng: Rng) -> Signal:
    """A minor blues, alone."""
    return indoors(rng, reverberate(rng, Band(rng, 120, BLUES_CHART).melody(players.trumpet, BLUES), 1.3, 0.35))


def dance(rng: Rng) -> Signal:
    """A jump blues on the gramophone, at the dancers' tempo."""
    combo = Band(rng, 160, JIVE_CHART)
    horns = 0.8 * combo.melody(players.saxophone, JIVE, -12) + 0.45 * combo.melody(players.trumpet, JIVE)
    rhythm = 0.9 * combo.walking_bass() + 0.45 * combo.comping(((0.5, 1.5, 2.5, 3.5),), 0.3) + 0.35 * combo.drums(1.4)
    return _loudspeaker(rng, horns + rhythm, combo.beats * combo.beat, 160)


def radio(rng: Rng) -> Signal:
    """Vibraphone, piano, bass and brushes."""
    combo = Band(rng, 120, BALLAD_CHART)
    chords = combo.comping(((0, 2.5), (0, 1.5), (0.5, 3), (0, 2)), 1.1)
    music = combo.melody(players.vibraphone, BALLAD) + 0.55 * chords + 0.9 * combo.walking_bass() + 0.2 * combo.drums(0)
    return _loudspeaker(rng, reverberate(rng, music, 1.2, 0.25), combo.beats * combo.beat, 60)
