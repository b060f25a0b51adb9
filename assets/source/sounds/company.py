"""Loops of people talking."""

from .dsp import Loop, Rng, Signal, band, indoors
from .things import china, rustle, thud, wood
from .voice import AH, MAN, MATRON, OLD_MAN, OUTBURST, QUESTION, STATEMENT, UH, WOMAN, Voice, exclaim, laugh, say


def _talk(rng: Rng, seconds: float, lines: list[tuple[float, Voice, float, tuple[float, ...]]]) -> Loop:
    """Each line is (start, speaker, seconds, tune)."""
    loop = Loop(seconds)
    for start, voice, length, tune in lines:
        loop.add(start, say(rng, voice, length, tune), rng.uniform(0.8, 1))
    return loop


def quarrel(rng: Rng) -> Signal:
    he, she = MAN.shouting(), MATRON.shouting()
    lines: list[tuple[float, Voice, float, tuple[float, ...]]] = [
        (0.0, she, 1.9, OUTBURST),
        (2.0, he, 0.6, QUESTION),
        (2.8, he, 1.3, OUTBURST),
        (3.9, she, 1.1, QUESTION),
        (5.2, she, 0.9, OUTBURST),
        (6.0, he, 1.9, STATEMENT),
        (8.7, she, 1.6, OUTBURST),
        (9.7, he, 1.7, OUTBURST),
        (12.0, she, 1.4, QUESTION),
        (14.3, OLD_MAN, 1.3, STATEMENT),
    ]
    loop = _talk(rng, 16, lines)
    loop.add(8.1, exclaim(rng, she, 0.4, (5, 8, 1), AH))
    loop.add(13.6, exclaim(rng, he, 0.45, (3, 2, -6), AH))
    for start in (5.2, 11.4):
        loop.add(start, wood(rng, 160), 3)
    return indoors(rng, loop.signal)


def gossip(rng: Rng) -> Signal:
    lines: list[tuple[float, Voice, float, tuple[float, ...]]] = [
        (0.0, MATRON, 2.1, STATEMENT),
        (2.3, MATRON, 0.9, QUESTION),
        (4.3, WOMAN, 1.2, QUESTION),
        (5.7, MATRON, 1.7, OUTBURST),
        (9.2, WOMAN, 2.2, STATEMENT),
        (12.1, WOMAN, 1.5, STATEMENT),
    ]
    loop = _talk(rng, 15, lines)
    loop.add(3.4, exclaim(rng, WOMAN, 0.7, (3, 10, 7, -1)))
    loop.add(7.5, laugh(rng, WOMAN, 6), 0.9)
    loop.add(7.8, laugh(rng, MATRON, 4), 0.6)
    loop.add(11.5, exclaim(rng, MATRON, 0.4, (0, -2, 3), UH), 0.6)
    loop.add(13.8, exclaim(rng, MATRON, 0.6, (6, 7, -2)), 0.8)
    return indoors(rng, loop.signal)


def phone(rng: Rng) -> Signal:
    """A voice that could be anyone's, and the squawk of the earpiece."""
    caller = Voice(160, 1.08)
    loop = _talk(rng, 12, [(0, caller, 0.5, QUESTION), (1.9, caller, 2.2, STATEMENT), (7.6, caller, 1.6, QUESTION)])
    for start in (5.3, 6.4):
        loop.add(start, exclaim(rng, caller, 0.3, (-1, -2, 2), UH), 0.6)
    loop.add(10.6, laugh(rng, caller, 4), 0.7)
    other = MAN.shouting()
    line = _talk(rng, 12, [(0.8, other, 0.9, STATEMENT), (4.4, other, 2.9, OUTBURST), (9.4, other, 1.1, OUTBURST)])
    return indoors(rng, loop.signal + 0.5 * band(line.signal.clip(-0.8, 0.8), 1100, 2800, 4))


def dine(rng: Rng) -> Signal:
    loop = _talk(rng, 12, [(0.9, MAN, 2.2, STATEMENT), (3.4, WOMAN, 1.3, QUESTION), (6.9, WOMAN, 2.0, STATEMENT)])
    loop.add(4.9, say(rng, MAN, 0.7))
    loop.add(9.2, say(rng, MAN, 1.1, QUESTION))
    loop.add(10.4, laugh(rng, WOMAN, 5), 0.8)
    for start in (0.1, 6.1):
        loop.add(start, china(rng, 1480, 0.35), 3)
        loop.add(start, china(rng, 1735, 0.3), 2.5)
    for start in rng.uniform(0, 12, 9):
        loop.add(start, china(rng, rng.uniform(2400, 3400), 0.025), rng.uniform(0.6, 1.5))
    return indoors(rng, loop.signal)


def cards(rng: Rng) -> Signal:
    loop = _talk(rng, 12, [(2.6, OLD_MAN, 0.8, STATEMENT), (5.4, MAN, 0.7, QUESTION)])
    loop.add(9.6, laugh(rng, OLD_MAN, 4), 0.8)
    for i in range(26):
        loop.add(0.3 + 0.03 * i - 0.0003 * i * i, rustle(rng, 0.014, 1200, 6000), 4)
    for start in (1.9, 4.4, 6.9, 9.1):
        loop.add(start - 0.12, rustle(rng, 0.14, 1500, 6000), 1.5)
        loop.add(start, thud(rng, 190, 0.02), 4)
    for i in range(12):
        loop.add(7.5 + 0.42 * (i // 4) + 0.06 * (i % 4), wood(rng, 260, 0.012), 1.2)
    for start in rng.uniform(10.7, 11.2, 6):
        loop.add(start, china(rng, rng.uniform(3200, 4200), 0.02), 1.5)
    return indoors(rng, loop.signal)
