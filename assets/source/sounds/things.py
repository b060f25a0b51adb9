"""Short sounds of things being struck, handled and trodden on."""

import numpy as np

from .dsp import Rng, Signal, burst, contour, mix, noise, phase, resonate, reverberate, ring, swell, unit


def wood(rng: Rng, hertz: float, life: float = 0.03) -> Signal:
    """A knock on a board."""
    ratios = np.array([1, 1.58, 2.31, 3.4, 4.7, 6.3]) * rng.uniform(0.95, 1.05, 6)
    modes = [(hertz * r, life / r**0.6, rng.uniform(0.6, 1) / r**0.6) for r in ratios]
    return mix(0.5 * ring(modes), 0.35 * burst(rng, 0.004, 600, 5000))


def metal(rng: Rng, hertz: float, life: float = 0.15) -> Signal:
    """A clank. Each mode is split in two, and so beats."""
    ratios = np.array([1, 1.47, 2.09, 2.76, 3.9, 5.4, 6.8]) * rng.uniform(0.97, 1.03, 7)
    modes = [(hertz * r * split, life / r**0.7, rng.uniform(0.4, 1) / r**0.4) for r in ratios for split in (1, 1.006)]
    return mix(0.18 * ring(modes), 0.4 * burst(rng, 0.003, 1500, 9000))


def china(rng: Rng, hertz: float, life: float = 0.06) -> Signal:
    """A clink of crockery or, with a longer life, of glass."""
    modes = [(hertz * r, life / r**0.8, rng.uniform(0.6, 1) / r) for r in (1, 1.004, 2.32, 2.74, 4.2)]
    return mix(0.35 * ring(modes), 0.25 * burst(rng, 0.002, 2000, 10000))


def thud(rng: Rng, hertz: float, life: float = 0.04) -> Signal:
    return mix(
        0.7 * ring([(hertz, life, 1), (hertz * 1.7, life / 2, 0.5)], 0.003), burst(rng, life / 2, 90, 700, 0.003)
    )


def click(rng: Rng, hertz: float) -> Signal:
    """A small mechanism."""
    return mix(0.4 * ring([(hertz, 0.006, 1), (hertz * 1.83, 0.004, 0.6)]), 0.6 * burst(rng, 0.003, hertz / 2, 9000))


def rustle(rng: Rng, seconds: float, low: float, high: float, grain: float = 0.7) -> Signal:
    """Cloth or, with a coarser `grain`, paper."""
    crinkle = unit(np.exp(grain * noise(rng, seconds, 8, 120)))
    return 0.25 * noise(rng, seconds, low, high) * crinkle * swell(seconds, 0.35)


def creak(rng: Rng, seconds: float, rates: tuple[float, ...], hertz: float) -> Signal:
    """Wood that sticks and slips, at `rates` of slips a second."""
    turns = phase(contour(seconds, rates) * (1 + 0.07 * noise(rng, seconds, 3, 40))) // (2 * np.pi)
    body = [(hertz, 40.0, 1.0), (hertz * 1.9, 60, 0.8), (hertz * 3.1, 110, 0.5), (hertz * 4.9, 200, 0.25)]
    return 0.2 * unit(resonate(np.diff(turns, prepend=0), body)) * swell(seconds, 0.4)


def bell(hertz: float, life: float) -> Signal:
    return 0.3 * ring([(hertz, life, 1), (hertz * 1.003, life, 0.5), (hertz * 2.71, life / 3, 0.5)])


def _in_the_flat(rng: Rng, signal: Signal) -> Signal:
    return reverberate(rng, signal, 0.35, 0.25, loops=False)


def step(rng: Rng) -> Signal:
    """A leather heel, then the sole, on floorboards."""
    pitch = rng.uniform(0.88, 1.12)
    heel = mix(thud(rng, 95 * pitch), 0.6 * wood(rng, 210 * pitch, 0.025))
    sole = mix(0.3 * wood(rng, 290 * pitch, 0.018), 0.2 * rustle(rng, 0.09, 900, 4000))
    return _in_the_flat(rng, mix(heel, (rng.uniform(0.06, 0.085), sole)))


def creaking_step(rng: Rng) -> Signal:
    return mix(step(rng), (0.05, 0.2 * creak(rng, 0.22, (70, 120, 95), 430)))


def grab(rng: Rng) -> Signal:
    return _in_the_flat(rng, mix(0.5 * rustle(rng, 0.11, 500, 3500), (0.035, 0.5 * thud(rng, 230, 0.016))))


def knock_wood(rng: Rng) -> Signal:
    return _in_the_flat(rng, mix(wood(rng, 320, 0.035), 0.4 * thud(rng, 140, 0.025)))


def knock_metal(rng: Rng) -> Signal:
    return _in_the_flat(rng, mix(metal(rng, 610, 0.13), 0.3 * thud(rng, 170, 0.02)))


def knock_china(rng: Rng) -> Signal:
    return _in_the_flat(rng, mix(china(rng, 1870), 0.25 * wood(rng, 420, 0.012), (0.045, 0.3 * china(rng, 1870))))


def knock_soft(rng: Rng) -> Signal:
    return _in_the_flat(rng, mix(thud(rng, 120, 0.035), 0.3 * burst(rng, 0.025, 300, 1600, 0.004)))


def whoosh(rng: Rng) -> Signal:
    bands = ((250, 0.5, 0.8), (550, 0.4, 1.0), (1100, 0.33, 0.7), (2200, 0.28, 0.3))
    return mix(*(level * noise(rng, 0.38, low, 1.8 * low) * swell(0.38, peak) ** 3 for low, peak, level in bands))


def focus(rng: Rng) -> Signal:
    """A strap, and a few notches of a knurled wheel."""
    notches = [(0.16 + 0.032 * i + 0.003 * i * i, rng.uniform(0.2, 0.35) * click(rng, 2300)) for i in range(5)]
    return _in_the_flat(rng, mix(0.4 * rustle(rng, 0.24, 400, 2800), *notches))


def door_open(rng: Rng) -> Signal:
    latch = mix(0.6 * click(rng, 1500), (0.07, 0.6 * metal(rng, 820, 0.02)), (0.08, 0.4 * wood(rng, 190)))
    return reverberate(rng, mix(latch, (0.14, 0.6 * creak(rng, 0.6, (45, 130, 210, 150), 520))), 0.6, 0.4, False)


def door_shut(rng: Rng) -> Signal:
    slam = mix(thud(rng, 78, 0.07), wood(rng, 150, 0.055), (0.035, 0.5 * metal(rng, 950, 0.018)))
    return reverberate(rng, mix(0.3 * click(rng, 1300), (0.04, slam)), 0.7, 0.45, False)
