"""The player, the dolls, the doors and the tools."""

from sounds import things, voice
from sounds.dsp import Loop, Rng, Signal, band, burst, mix, noise, resonate, swell
from sounds.things import bell, china, creak, metal, rustle, thud, wood
from sounds.voice import Voice

from .parts import glide, in_a_room


def paw(rng: Rng) -> Signal:
    return mix(band(thud(rng, 130, 0.022), 60, 500), 0.25 * rustle(rng, 0.11, 400, 2200))


def pant(rng: Rng) -> Signal:
    loop = Loop(1.5)
    for start in (0, 0.75):
        for since, seconds, mouth, level in ((0, 0.27, 1.25, 0.55), (0.3, 0.36, 1, 1)):
            formants = [(hertz * mouth * rng.uniform(0.96, 1.04), 260.0, 1.0) for hertz in (900, 1500, 2900)]
            loop.add(start + since, resonate(noise(rng, seconds, 400, 4000), formants) * swell(seconds, 0.3), level)
    return loop.signal


def heart(rng: Rng) -> Signal:
    loop = Loop(1.2)
    for start in (0, 0.6):
        loop.add(start, thud(rng, 62, 0.045))
        loop.add(start + 0.2, thud(rng, 78, 0.03), 0.7)
    return band(loop.signal, 35, 240)


def door_open(rng: Rng) -> Signal:
    return in_a_room(
        rng, mix(0.6 * things.click(rng, 1300), 0.3 * wood(rng, 300), (0.06, creak(rng, 0.6, (50, 130, 190, 80), 520)))
    )


def door_shut(rng: Rng) -> Signal:
    return in_a_room(rng, mix(thud(rng, 120), 0.7 * wood(rng, 240), (0.05, 0.6 * things.click(rng, 1500))))


def locked(rng: Rng) -> Signal:
    return mix(
        *(
            (t, mix(metal(rng, hertz, 0.02), 0.6 * wood(rng, 230)))
            for t, hertz in ((0, 950), (0.09, 800), (0.24, 950), (0.32, 780))
        )
    )


def pickup(rng: Rng) -> Signal:
    return mix(0.5 * rustle(rng, 0.12, 600, 4000), (0.04, bell(1319, 0.07)), (0.12, bell(1976, 0.12)))


def page(rng: Rng) -> Signal:
    return mix(rustle(rng, 0.28, 1200, 6500, 1.1), (0.24, 0.4 * burst(rng, 0.012, 400, 3000)))


def hide(rng: Rng) -> Signal:
    return mix(
        rustle(rng, 0.45, 300, 2500), (0.1, 0.4 * creak(rng, 0.25, (70, 120), 600)), (0.38, 0.5 * thud(rng, 150))
    )


def click(rng: Rng) -> Signal:
    return mix(things.click(rng, 2100), (0.05, 0.6 * things.click(rng, 1500)))


def decoy(rng: Rng) -> Signal:
    loop = Loop(1.6)
    for i in range(16):
        loop.add(i / 10, things.click(rng, 1400 + 400 * (i % 2)), 0.4)
    for start in (0, 0.2, 0.8, 1, 1.2):
        loop.add(start, glide(0.11, (2100, 3100, 2500), 0.03, 60))
    return loop.signal


def spill(rng: Rng) -> Signal:
    """Each marble bounces sooner and softer than it did before."""
    bounces = []
    for _ in range(9):
        start, hertz, span = rng.uniform(0, 0.2), rng.uniform(1700, 3300), rng.uniform(0.5, 1)
        bounces += [(start + span * (1 - 0.72**i), 0.75**i * china(rng, hertz, 0.012)) for i in range(7)]
    return mix(*bounces, 0.04 * noise(rng, 1.3, 200, 900) * swell(1.3, 0.3))


def wedge(rng: Rng) -> Signal:
    return mix(
        rustle(rng, 0.18, 300, 1800),
        (0.1, creak(rng, 0.14, (220, 90), 450)),
        (0.22, mix(wood(rng, 280), thud(rng, 130))),
    )


def squeak(rng: Rng) -> Signal:
    """A squeezed toy's reed, out and in again."""
    return in_a_room(
        rng, mix(glide(0.42, (900, 1750, 1850, 1300), 0.04, 27), (0.45, 0.5 * glide(0.2, (1400, 1000), 0.05, 33)))
    )


def voice_mouse(rng: Rng) -> Signal:
    return voice.say(rng, Voice(410, 1.5, 9, 0.5), 1, voice.OUTBURST)


def voice_bear(rng: Rng) -> Signal:
    return voice.say(rng, Voice(98, 0.88, 4.4), 1.1)


def voice_kitten(rng: Rng) -> Signal:
    return voice.say(rng, Voice(480, 1.6, 5, 0.15), 0.95, voice.QUESTION)


def voice_hedgehog(rng: Rng) -> Signal:
    quaver = (1.0, 3.0, 0.5, 3.0, 0.0, 2.0, -1.0, 1.0, -2.0, 0.0, -3.0, -1.5, -4.0)
    return voice.say(rng, Voice(245, 1.2, 5.5), 1.1, quaver)


VOICES = (squeak, voice_mouse, voice_bear, voice_kitten, voice_hedgehog)
ONCE = (paw, door_open, door_shut, locked, pickup, page, hide, click, spill, wedge, *VOICES)
LOOPS = (pant, heart, decoy)
