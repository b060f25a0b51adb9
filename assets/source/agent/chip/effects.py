"""The effects. A guard's three states are told by pitch: a rising question, a falling grumble, a shrill whistle."""

from collections.abc import Callable

import numpy as np
from sounds.dsp import TAU, Rng, Signal, band, mix, swell, times

from .voices import glide, held, hiss, pulse, steps, struck, triangle

Recipe = Callable[[Rng], Signal]


def _thump(high: float, low: float, seconds: float = 0.1) -> Signal:
    return struck(triangle(glide(seconds, high, low, low)), 3)


def step_tile(rng: Rng) -> Signal:
    return mix(struck(pulse(glide(0.07, 620, 380), 0.25)), 0.5 * struck(hiss(rng, 0.03, 6000)))


def step_carpet(rng: Rng) -> Signal:
    return mix(_thump(190, 110), 0.4 * struck(band(hiss(rng, 0.08, 900), 80, 600)))


def step_grate(rng: Rng) -> Signal:
    clang = sum(pulse(glide(0.22, hertz, hertz * 0.98)) for hertz in (415, 587, 1130))
    return mix(0.5 * struck(np.asarray(clang), 5), struck(hiss(rng, 0.04, 9000)))


def step_wrap(rng: Rng) -> Signal:
    pops = ((0, 1500), (0.045, 2100), (0.075, 1200), (0.14, 1800), (0.2, 2400))
    return mix(*((at, mix(_thump(hertz, hertz / 3, 0.04), struck(hiss(rng, 0.015, 8000)))) for at, hertz in pops))


def march(rng: Rng) -> Signal:
    """One boot."""
    return mix(_thump(210, 80, 0.13), 0.7 * struck(hiss(rng, 0.09, 2200), 5))


def knock(rng: Rng) -> Signal:
    rap = mix(_thump(460, 230, 0.09), 0.6 * struck(hiss(rng, 0.025, 2500)))
    return mix(rap, (0.2, rap))


def throw(rng: Rng) -> Signal:
    return (triangle(glide(0.3, 350, 1100, 1300)) + 0.3 * hiss(rng, 0.3, 7000)) * swell(0.3, 0.3)


def duck(_: Rng) -> Signal:
    """Squeezed, and filling again."""
    return mix(held(pulse(glide(0.16, 850, 1500, 1250), 0.15)), (0.2, 0.7 * held(pulse(glide(0.2, 1300, 750), 0.15))))


def door_open(rng: Rng) -> Signal:
    creak = pulse(steps(0.03, 150, 190, 170, 230, 210, 290, 270, 360), 0.12)
    return mix(struck(hiss(rng, 0.03, 4000)), (0.05, held(creak)))


def door_shut(rng: Rng) -> Signal:
    return mix(_thump(200, 65, 0.2), struck(hiss(rng, 0.12, 1000)), (0.09, 0.4 * struck(hiss(rng, 0.03, 6000))))


def locked(rng: Rng) -> Signal:
    rattle = mix(held(pulse(steps(0.1, 117), 0.3)), struck(hiss(rng, 0.05, 3000)))
    return mix(rattle, (0.15, rattle))


def refuse(_: Rng) -> Signal:
    """Two low notes, falling: there is nothing to knock on, or to throw."""
    return mix(held(triangle(steps(0.07, 330))), (0.09, struck(triangle(steps(0.14, 247)), 2)))


def key(_: Rng) -> Signal:
    jingle = struck(pulse(steps(0.05, 1175, 1760, 1397, 2349, 2349, 2349), 0.25), 2)
    return mix(jingle, (0.15, 0.3 * jingle))


def secret(_: Rng) -> Signal:
    """Up the tunes' minor chord, to shimmer on its ninth."""
    rise = held(pulse(steps(0.07, 294, 349, 440, 554, 587, 698, 880, 1109), 0.25))
    shimmer = struck(pulse(steps(0.04, *(1319, 880, 1109) * 5), 0.25), 2.5)
    return mix(rise, (0.56, shimmer), (0.56, struck(triangle(steps(0.6, 147)), 2)))


def hide(rng: Rng) -> Signal:
    return mix(held(triangle(glide(0.2, 950, 220))), (0.16, 0.5 * struck(hiss(rng, 0.1, 1800))))


def unhide(rng: Rng) -> Signal:
    return mix(0.5 * struck(hiss(rng, 0.07, 1800)), (0.03, held(triangle(glide(0.17, 240, 1000)))))


def switch(rng: Rng) -> Signal:
    clunk = mix(_thump(260, 90), struck(hiss(rng, 0.05, 2500)))
    return mix(struck(hiss(rng, 0.02, 8000)), (0.07, clunk), (0.1, 0.4 * struck(pulse(steps(0.25, 100), 0.15), 2)))


def huh(_: Rng) -> Signal:
    return held(pulse(glide(0.34, 220, 196, 260, 440), 0.25))


def shrug(_: Rng) -> Signal:
    return mix(held(pulse(glide(0.15, 262, 247), 0.3)), (0.2, struck(pulse(glide(0.4, 208, 196, 139), 0.3), 1.2)))


def whistle(rng: Rng) -> Signal:
    def blast(seconds: float) -> Signal:
        pea = np.sin(TAU * 34 * times(seconds))
        tone = triangle(glide(seconds, 2000, 2350, 2350, 2350, 2250) + 130 * pea)
        return held(tone * (0.8 + 0.2 * pea) + 0.08 * hiss(rng, seconds, 9000))

    return mix(blast(0.14), (0.2, blast(0.55)))


def siren(_: Rng) -> Signal:
    """Its mean pitch makes a whole number of cycles, so the wave meets itself."""
    return pulse(660 - 190 * np.cos(TAU * times(1.2) / 1.2), 0.4)


def camera(_: Rng) -> Signal:
    return mix(
        *((0.12 * i, held(pulse(glide(0.08, hertz, hertz * 1.06)))) for i, hertz in enumerate((880, 1109, 1397)))
    )


def caught(rng: Rng) -> Signal:
    """A slam, and a long droop."""
    droop = pulse(glide(0.9, 220, 220, 208, 147) * (1 + 0.03 * np.sin(TAU * 7 * times(0.9))), 0.25)
    sighs = [(0.25 + 0.22 * i, held(pulse(glide(0.18, f, f * 0.96), 0.25))) for i, f in enumerate((349, 294, 277))]
    return mix(struck(hiss(rng, 0.3, 2600)), _thump(220, 55, 0.3), *sighs, (0.91, struck(droop, 1.2)))


def won(rng: Rng) -> Signal:
    """The opening of `sneak`, in the major at last."""
    notes = ((0, 440), (0.12, 554), (0.24, 587), (0.48, 740), (0.6, 831), (0.72, 880), (0.96, 1109))
    call = [(at, struck(pulse(steps(0.12, hertz), 0.25), 1)) for at, hertz in notes]
    chord = struck(pulse(steps(0.035, *(1175, 740, 880, 988) * 6), 0.25), 2)
    bass = [(at, struck(triangle(steps(0.4, hertz)), 2)) for at, hertz in ((0.24, 147), (0.72, 110), (1.2, 147))]
    return mix(*call, *bass, (1.2, chord), (1.2, 0.4 * struck(hiss(rng, 0.5, 9000))))


def lift_off(rng: Rng) -> Signal:
    """A rumble that thins as it climbs, and the winner's call again, slowly and from a long way up."""
    roar = struck(hiss(rng, 7, 500) + 0.5 * hiss(rng, 7, 2400), 3.5) * np.minimum(times(7) / 0.4, 1)
    climb = 0.5 * triangle(glide(5, 55, 73, 147, 294, 587)) * swell(5, 0.6)
    notes = ((0, 440), (0.3, 554), (0.6, 587), (1.2, 740), (1.5, 831), (1.8, 880), (2.4, 1109))
    call = [(4.2 + at, 0.6 * struck(pulse(steps(0.4, hertz), 0.25), 1.5)) for at, hertz in notes]
    chord = 0.6 * struck(pulse(steps(0.05, *(1175, 740, 880, 988) * 9), 0.25), 3)
    return mix(roar, climb, *call, (7.2, chord), (7.2, 0.6 * struck(triangle(steps(1.8, 147)), 3)))


ALL = (
    *(step_tile, step_carpet, step_grate, step_wrap, march, knock, throw, duck, door_open, door_shut, locked),
    *(refuse, key, secret, hide, unhide, switch, huh, shrug, whistle, camera, caught, won, lift_off),
)
