"""Loops of what people do alone. Each keeps the tempo of the clip that it is named for."""

import numpy as np

from .dsp import (
    TAU,
    Loop,
    Rng,
    Signal,
    burst,
    contour,
    fade,
    indoors,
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
from .things import bell, china, click, creak, metal, rustle, thud, wood
from .voice import OLD_MAN, UH, exclaim


def _bubble(hertz: float) -> Signal:
    """Rises in pitch as it nears the surface."""
    t = times(40 / hertz)
    return fade(np.sin(TAU * hertz * t * (1 + 0.2 * t / t[-1])) * np.exp(-t * hertz / 9), 0.0005, 0.003)


def cook(rng: Rng) -> Signal:
    loop = Loop(6)
    loop.add(0, noise(rng, 6, 2200, 7000) * (1 + 0.25 * wander(rng, 6, 3)), 0.03)
    for start in rng.uniform(0, 6, 420):
        loop.add(start, burst(rng, 0.002, 1800, 8000), 0.35 * rng.random() ** 3)
    for start in rng.uniform(0, 6, 40):
        loop.add(start, _bubble(rng.uniform(250, 600)), 0.08)
    for i in range(5):
        scrape = resonate(rustle(rng, 0.35, 400, 4000), [(720, 50, 1), (1310, 70, 1), (2150, 90, 0.8)])
        loop.add(0.2 + 0.5 * i, scrape, 1.2)
    for start in (4.1, 4.9):
        loop.add(start, metal(rng, 430, 0.07), 0.6)
        loop.add(start + 0.1, burst(rng, 0.22, 2000, 7000, 0.04), 0.25)
    return indoors(rng, loop.signal)


def eat(rng: Rng) -> Signal:
    loop = Loop(9)
    for start in (0, 3, 6):
        for delay in (0.1, rng.uniform(0.3, 0.5), 2.6):
            loop.add(start + delay, china(rng, rng.uniform(1900, 2100), 0.05), rng.uniform(0.4, 0.9))
        loop.add(start + 0.15, resonate(rustle(rng, 0.3, 1000, 6000), [(2000, 90, 1), (4600, 150, 1)]), 0.8)
        for delay in rng.uniform(1.3, 1.7, 30):
            loop.add(start + delay, _bubble(900 + 3000 * (delay - 1.3) * rng.uniform(0.7, 1.3)), 0.06)
        loop.add(start + 1.25, rustle(rng, 0.5, 1200, 3000, 1), 0.2)
    return indoors(rng, loop.signal)


def typewriter(rng: Rng) -> Signal:
    loop = Loop(10)
    for line in (0, 5):
        at = float(line)
        while at < line + 2.7:
            strike = mix(0.3 * wood(rng, 380, 0.01), (0.022, click(rng, rng.uniform(1500, 2100))))
            loop.add(at, mix(strike, (0.024, 0.5 * metal(rng, 900, 0.012))), rng.uniform(0.65, 1))
            at += rng.uniform(0.085, 0.16)
            if rng.random() < 0.2:
                loop.add(at, thud(rng, 210, 0.015), 0.4)
                at += 0.14
        loop.add(line + 2.75, bell(2349, 0.35), 0.55)
        for i in range(16):
            loop.add(line + 3.1 + 0.021 * i, click(rng, 2600), 0.3)
        loop.add(line + 3.46, mix(metal(rng, 520, 0.04), thud(rng, 150, 0.025)), 0.7)
    return indoors(rng, loop.signal)


def sweep(rng: Rng) -> Signal:
    loop = Loop(4)
    for i in range(4):
        loop.add(i, rustle(rng, rng.uniform(0.45, 0.55), 1100, 5000, 0.3), rng.uniform(0.8, 1))
        loop.add(i + 0.62, rustle(rng, 0.22, 1800, 6000, 0.4), 0.2)
    return indoors(rng, loop.signal)


def water(rng: Rng) -> Signal:
    loop = Loop(5)
    loop.add(0.5, fade(noise(rng, 3, 1500, 6000), 0.5, 0.8), 0.05)
    for start in rng.triangular(0.5, 1.6, 3.5, 520):
        loop.add(start, _bubble(700 * 2 ** rng.uniform(0, 2.3)), 0.4 * rng.random() ** 2)
    for start in (3.6, 3.85, 4.3):
        loop.add(start, _bubble(rng.uniform(900, 1300)), 0.4)
    loop.add(0.2, metal(rng, 540, 0.05), 0.25)
    return indoors(rng, loop.signal)


def sleep(rng: Rng) -> Signal:
    """A rattling breath in, and a whistle out."""
    loop = Loop(10)
    for start, rate in ((0, 34), (5, 29)):
        flaps = phase(contour(1.6, (rate, rate * 1.35, rate * 1.1)) * (1 + 0.05 * wander(rng, 1.6, 20)))
        flutter = (0.5 + 0.5 * np.sin(flaps)) ** 12 * (1 + 0.6 * noise(rng, 1.6, 100, 3000))
        snore = unit(resonate(flutter, [(170, 80, 0.6), (480, 110, 1), (1050, 160, 1), (2400, 300, 0.5)]))
        loop.add(start, snore * swell(1.6, 0.65))
        whistle = np.sin(phase(contour(1.7, (1250, 1380, 1100, 880)) * rate / 32))
        loop.add(start + 2.1, (noise(rng, 1.7, 500, 2200) + 0.6 * whistle) * swell(1.7, 0.2), 0.2)
    return indoors(rng, loop.signal)


def iron(rng: Rng) -> Signal:
    loop = Loop(5)
    for i in range(4):
        loop.add(0.7 * i, rustle(rng, 0.65, 400, 2000 + 700 * (i % 2), 0.2), 0.5)
    loop.add(1.35, creak(rng, 0.3, (60, 100, 70), 610), 0.3)
    loop.add(3.5, burst(rng, 0.2, 3000, 8000, 0.03), 0.45)
    loop.add(4.8, mix(thud(rng, 140), 0.4 * metal(rng, 700, 0.03)), 0.6)
    return indoors(rng, loop.signal)


def lift(rng: Rng) -> Signal:
    loop = Loop(8)
    for start in (0, 4):
        loop.add(start + 0.3, noise(rng, 0.5, 800, 2800) * swell(0.5, 0.7), 0.05)
        loop.add(start + 1.0, exclaim(rng, OLD_MAN.shouting(), 0.6, (-3, 2 + start / 3, 3, -2), UH), 0.25)
        loop.add(start + 2.9, burst(rng, 0.2, 500, 2200, 0.05), 0.2)
        for delay, level in ((1.45, 0.5), (1.52, 0.3), (2.1, 0.12), (2.25, 0.12), (3.4, 0.9), (3.46, 0.5)):
            loop.add(start + delay, metal(rng, rng.uniform(380, 460), 0.09), level)
    return indoors(rng, loop.signal)


def serve(rng: Rng) -> Signal:
    """Brown paper, the till, and change."""
    loop = Loop(10)
    for start in (0.1, 0.7, 1.5, 5.2, 5.9):
        loop.add(start, rustle(rng, rng.uniform(0.35, 0.6), 1200, 6500, 1.1), 0.35)
    for start in (1.2, 2.2, 6.6, 6.9):
        loop.add(start, thud(rng, 170, 0.02), 0.4)
    for start in (3.0, 3.2, 3.45):
        loop.add(start, mix(click(rng, 1200), metal(rng, 480, 0.02)), 0.5)
    loop.add(3.65, bell(2093, 0.4), 0.7)
    loop.add(3.9, wood(rng, 200), 0.6)
    for start in (*rng.uniform(3.9, 4.15, 7), 8.0, 8.3, 8.38):
        loop.add(start, china(rng, rng.uniform(3300, 4600), 0.04), 0.3)
    return indoors(rng, loop.signal)


def walk(rng: Rng) -> Signal:
    """Two steps on stone."""
    loop = Loop(1)
    for start, hertz in ((0.0, 520), (0.5, 460)):
        loop.add(start, mix(wood(rng, hertz, 0.012), 0.5 * thud(rng, 130, 0.018)))
        loop.add(start + 0.07, mix(0.25 * wood(rng, hertz * 1.4, 0.008), 0.2 * rustle(rng, 0.08, 1200, 5000)))
    return reverberate(rng, loop.signal, 0.6, 0.35)
