"""A small jazz band: its instruments, and the notation that it reads.

A melody is bars between `|`, of notes such as `Bb4:1.5` (beats; an eighth note if none are given) and rests `r`.
A chart is bars of one or two chords such as `Gm7 C7`.
"""

import re
from collections.abc import Callable, Iterator

import numpy as np

from .dsp import TAU, Loop, Rng, Signal, burst, fade, mix, noise, phase, ring, swell, times, unit, wander
from .things import thud

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# Semitones over the root: the third, the fifth, and two notes of colour.
CHORDS = {
    "6": (4, 7, 9, 14),
    "maj7": (4, 7, 11, 14),
    "7": (4, 7, 10, 14),
    "7b9": (4, 7, 10, 13),
    "m7": (3, 7, 10, 14),
    "m6": (3, 7, 9, 14),
    "m7b5": (3, 6, 10, 12),
}

# Plays a pitch in hertz for so many seconds.
Instrument = Callable[[Rng, float, float], Signal]


def _wind(rng: Rng, hertz: float, seconds: float, timbre: Callable[[int], float]) -> Signal:
    """A blown note: scooped into, brighter as it is louder, with a vibrato that grows if it is held."""
    t = times(seconds + 0.04)
    vibrato = 0.2 * np.clip((t - 0.2) / 0.5, 0, 1) * np.sin(TAU * 5.4 * t)
    bend = vibrato - rng.uniform(0.3, 0.8) * np.exp(-t / 0.03) + 0.03 * wander(rng, seconds + 0.04, 18)
    turns = phase(hertz * 2 ** (bend / 12))
    force = fade(0.8 + 0.2 * np.exp(-t / 0.08) + 0.12 * np.sin(np.pi * t / t[-1]), 0.025, 0.06 + 0.15 * seconds)
    partials = [timbre(k) * force ** (1 + 0.2 * k) * np.sin(k * turns) for k in range(1, int(8000 / hertz))]
    return unit(np.sum(partials, axis=0)) + 0.035 * noise(rng, seconds + 0.04, 1000, 4000) * force


def trumpet(rng: Rng, hertz: float, seconds: float) -> Signal:
    return _wind(rng, hertz, seconds, lambda k: (k * hertz / 1300) ** 0.8 / (1 + (k * hertz / 1500) ** 3))


def saxophone(rng: Rng, hertz: float, seconds: float) -> Signal:
    return _wind(rng, hertz, seconds, lambda k: (1.0 if k % 2 else 0.65) / k**0.5 / (1 + (k * hertz / 2400) ** 3))


def vibraphone(rng: Rng, hertz: float, seconds: float) -> Signal:
    t = times(seconds + 0.35)
    bar = ring([(hertz, 1.3, 1), (4 * hertz, 0.25, rng.uniform(0.25, 0.4)), (10 * hertz, 0.04, 0.1)], 0.002)
    return fade(bar[: len(t)] * (1 + 0.25 * np.cos(TAU * 4.8 * t)), 0.001, 0.3)


def piano(rng: Rng, hertz: float, seconds: float) -> Signal:
    t = times(seconds + 0.08)
    strings = [
        np.sin(TAU * hertz * k * (1 + 0.0002 * k * k) * tuning * t) * np.exp(-t * (1.3 + 0.7 * k)) / k**1.1
        for k in range(1, 9)
        for tuning in (1, 1 + rng.uniform(0.001, 0.002))
    ]
    return fade(np.sum(strings, axis=0), 0.003, 0.08)


def bass(rng: Rng, hertz: float, seconds: float) -> Signal:
    t = times(seconds)
    turns = phase(hertz * (1 + 0.015 * np.exp(-t / 0.03)))
    string = np.sum([np.sin(k * turns) * np.exp(-t * (1.2 + 1.3 * k)) / k**0.8 for k in range(1, 9)], axis=0)
    return mix(fade(string, 0.006, 0.05), 0.15 * burst(rng, 0.008, 300, 1800))


class Band:
    """Each method plays one part right through the chart, as a loop with an RMS of 1."""

    def __init__(self, rng: Rng, tempo: float, chart: str) -> None:
        self.rng = rng
        self.beat = 60 / tempo
        self.bars = [[_chord(name) for name in bar.split()] for bar in chart.split("|")]
        self.beats = 4 * len(self.bars)

    def melody(self, instrument: Instrument, score: str, transpose: int = 0) -> Signal:
        loop = self._loop()
        for start, beats, note in _notes(score, len(self.bars)):
            seconds = self._swung(start + beats) - self._swung(start)
            accent = 1.0 if start % 1 or beats >= 1 else 0.82
            tone = instrument(self.rng, _hertz(note + transpose), 0.94 * seconds)
            loop.add(self._played(start), tone, accent * 2 ** ((note - 70) / 36))
        return unit(loop.signal)

    def walking_bass(self) -> Signal:
        """The root, notes of the chord, then a step that leads to the next root."""
        loop = self._loop()
        for beat in range(self.beats):
            root, (third, fifth, *_) = self._chord_at(beat)
            low, target = (36 + note % 12 for note in (root, self._chord_at(beat + 1)[0]))
            length = 4 // len(self.bars[beat // 4])
            leading = target + self.rng.choice([-1, 1]) if target != low else low + third
            note = leading if beat % length == length - 1 else low + (0, third, fifth)[beat % length]
            loop.add(self._played(beat), bass(self.rng, _hertz(note), self.beat), 1 - 0.12 * (beat % 2))
        return unit(loop.signal)

    def comping(self, rhythms: tuple[tuple[float, ...], ...], beats: float) -> Signal:
        """Piano chords, `beats` long, close round middle C; the bars take the `rhythms` in turn."""
        loop = self._loop()
        for bar in range(len(self.bars)):
            for offset in rhythms[bar % len(rhythms)]:
                start = 4 * bar + offset
                root, intervals = self._chord_at(start + 0.5)
                for interval in intervals:
                    tone = piano(self.rng, _hertz(55 + (root + interval - 55) % 12), beats * self.beat)
                    loop.add(self._played(start), tone, self.rng.uniform(0.7, 1))
        return unit(loop.signal)

    def drums(self, backbeat: float) -> Signal:
        """One brush stirs the snare while the other taps the ride pattern; `backbeat` adds a stick on two and four."""
        loop, rng = self._loop(), self.rng
        for beat in range(self.beats):
            stir = 1.3 * self.beat
            loop.add(self._played(beat - 0.5), noise(rng, stir, 1500, 6000) * swell(stir, 0.4), 0.1)
            loop.add(self._played(beat), burst(rng, 0.05, 1800, 8000, 0.003), rng.uniform(0.6, 0.8))
            if beat % 2:
                loop.add(self._played(beat + 0.5), burst(rng, 0.035, 1800, 8000, 0.003), 0.45)
                loop.add(self._played(beat), burst(rng, 0.012, 4000, 9000), 0.8)
                loop.add(self._played(beat), mix(burst(rng, 0.05, 500, 5000), 0.6 * thud(rng, 190)), backbeat)
        return unit(loop.signal)

    def _loop(self) -> Loop:
        return Loop(self.beats * self.beat)

    def _chord_at(self, beat: float) -> tuple[int, tuple[int, ...]]:
        bar = self.bars[int(beat // 4) % len(self.bars)]
        return bar[int(beat % 4 * len(bar) / 4)]

    def _swung(self, beat: float) -> float:
        return self.beat * (beat // 1 + float(np.interp(beat % 1, (0, 0.5, 1), (0, 0.64, 1))))

    def _played(self, beat: float) -> float:
        return self._swung(beat) + self.rng.normal(0, 0.004)


def _hertz(note: int) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def _pitch_class(name: str) -> tuple[int, str]:
    """Semitones over C, and the rest of the name."""
    letter, accidental, rest = re.split(r"^([A-G])([b#]?)", name)[1:]
    return LETTERS[letter] + {"b": -1, "": 0, "#": 1}[accidental], rest


def _chord(name: str) -> tuple[int, tuple[int, ...]]:
    root, quality = _pitch_class(name)
    return root, CHORDS[quality]


def _notes(score: str, bars: int) -> Iterator[tuple[float, float, int]]:
    """(Starting beat, beats, MIDI note) of each note."""
    for number, bar in zip(range(bars), score.split("|"), strict=True):
        beat = 0.0
        for name, _, length in (word.partition(":") for word in bar.split()):
            beats = float(length or 0.5)
            if name != "r":
                semitones, octave = _pitch_class(name)
                yield 4 * number + beat, beats, 12 * (int(octave) + 1) + semitones
            beat += beats
        if beat != 4:
            raise ValueError(f"bar {number + 1} has {beat} beats: {bar.strip()}")
