"""The soldier. A sound that goes with a clip starts with it, unless it is a blow, which starts as it lands."""

from sounds import things
from sounds.dsp import Loop, Rng, Signal, burst, contour, mix, noise, swell
from sounds.things import click, metal, rustle, thud, wood

from .parts import clatter, clomp, glide, in_a_room, pawl, snare, spring


def _boot(rng: Rng, hertz: float) -> Signal:
    """The heel, the toe, and a loose joint."""
    return in_a_room(
        rng, mix(clomp(rng, hertz), (0.055, 0.3 * clomp(rng, 1.3 * hertz)), (0.11, 0.08 * click(rng, 1900)))
    )


def boot_1(rng: Rng) -> Signal:
    return _boot(rng, 92)


def boot_2(rng: Rng) -> Signal:
    return _boot(rng, 79)


def alert(rng: Rng) -> Signal:
    roll = [(0.04 * i + rng.uniform(0, 0.005), (0.35 + 0.03 * i) * (1 - 0.2 * (i % 2)) * snare(rng)) for i in range(17)]
    return in_a_room(rng, mix(snare(rng), *roll, (0.74, mix(1.6 * snare(rng), thud(rng, 70, 0.09), metal(rng, 620)))))


def ratchet(rng: Rng) -> Signal:
    return mix(pawl(rng, 0.2, (30, 24), (1500, 1300)), (0.22, 0.7 * wood(rng, 420, 0.02)))


def aim(rng: Rng) -> Signal:
    return mix(
        pawl(rng, 0.85, (10, 18, 34), (1200, 2600)),
        0.3 * glide(0.9, (240, 400, 900), 0.03),
        (0.88, metal(rng, 1300, 0.04)),
    )


def fire(rng: Rng) -> Signal:
    return in_a_room(
        rng, mix(3 * glide(0.05, (900, 200)), burst(rng, 0.012, 500, 5000), (0.02, 0.7 * spring(0.45, 260)))
    )


def dart_hit(rng: Rng) -> Signal:
    return mix(
        3 * glide(0.04, (250, 800)), thud(rng, 170, 0.025), burst(rng, 0.006, 900, 4000), (0.03, 0.6 * spring(0.5, 130))
    )


def marked(rng: Rng) -> Signal:
    loop = Loop(1)
    for i in range(6):
        loop.add(i / 6, mix(click(rng, 2700 if i % 2 else 3400), 0.3 * things.bell(3100, 0.03)))
    return loop.signal


def windup(rng: Rng) -> Signal:
    """Lower and rougher than `aim`, with a stamp, so that the two are told apart blind."""
    growl = glide(0.9, (60, 100, 210), 0.25, 33) * contour(0.9, (0.5, 1, 2))
    return mix(pawl(rng, 0.88, (16, 40, 70), (420, 950)), growl, (0.4, clomp(rng, 80)))


def dash(rng: Rng) -> Signal:
    boots = [(i / 6, clomp(rng, 85 + 14 * (i % 2))) for i in range(6)]
    return mix(*boots, 0.2 * noise(rng, 1, 300, 2200) * swell(1, 0.25), 0.35 * pawl(rng, 1, (75, 50), (1100, 700)))


def crash(rng: Rng) -> Signal:
    blow = mix(2 * clomp(rng, 62), 2 * burst(rng, 0.05, 200, 4000), metal(rng, 410, 0.2))
    return in_a_room(rng, mix(blow, (0.06, 0.5 * clatter(rng, 0.6, 9, 250, 900)), (0.12, 0.6 * spring(0.9, 170))))


def slip(rng: Rng) -> Signal:
    skid = [(t, things.china(rng, rng.uniform(1900, 3200), 0.015)) for t in rng.uniform(0, 0.4, 12)]
    fall = mix(2 * clomp(rng, 66), (0.14, clomp(rng, 110)), 0.6 * clatter(rng, 0.5, 8, 250, 700))
    return in_a_room(rng, mix(*skid, glide(0.45, (500, 1400, 900)), (0.48, fall)))


def dazzle(rng: Rng) -> Signal:
    """His works shriek, and run down."""
    shriek = mix(glide(1, (1500, 1900, 1100, 400), 0.05, 31), glide(1, (1590, 2010, 1180, 430), 0.05, 23))
    return mix(0.5 * shriek, pawl(rng, 1.1, (45, 20, 6), (2000, 800)))


def creak(rng: Rng) -> Signal:
    """The two knocks are the notches by which his head tilts."""
    bend = mix(things.creak(rng, 1.5, (9, 16, 38, 24, 60, 14), 240), 0.3 * glide(1.6, (58, 55)) * swell(1.6))
    return in_a_room(rng, mix(bend, (1.52, 0.5 * wood(rng, 520, 0.015)), (1.92, 0.7 * wood(rng, 440, 0.015))))


def rummage(rng: Rng) -> Signal:
    torn = mix(2 * rustle(rng, 0.35, 500, 5000, 1.2), clomp(rng, 130), 0.6 * clatter(rng, 0.4, 7, 250, 800))
    return in_a_room(rng, mix(0.6 * wood(rng, 260), things.creak(rng, 0.25, (60, 170), 420), (0.25, torn)))


def batter(rng: Rng) -> Signal:
    rattle = [(0.07 * i, 0.5 / i * mix(wood(rng, 210), metal(rng, 900, 0.025))) for i in range(1, 4)]
    return in_a_room(rng, mix(2 * clomp(rng, 68), 1.3 * wood(rng, 150, 0.06), burst(rng, 0.02, 400, 3500), *rattle))


def smash(rng: Rng) -> Signal:
    cracks = [(t, (2 - 5 * t) * burst(rng, rng.uniform(0.003, 0.012), 900, 6500)) for t in rng.uniform(0, 0.28, 22)]
    tearing = 2 * rustle(rng, 0.35, 600, 5000, 1.5)
    return in_a_room(rng, mix(2 * clomp(rng, 64), *cracks, tearing, (0.25, clatter(rng, 0.9, 18, 160, 800))))


def seize(rng: Rng) -> Signal:
    """A grab, a sour cluster that climbs as he lifts, and the jaw."""
    cluster = mix(*(glide(1.7, (hertz, 1.1 * hertz, 1.7 * hertz), 0.015, 9) for hertz in (110, 466, 494, 698, 1319)))
    grab = mix(1.5 * clomp(rng, 70), metal(rng, 520, 0.25), rustle(rng, 0.25, 400, 3000))
    lift = mix(0.6 * cluster * contour(1.7, (0.4, 0.6, 1.6)), 0.6 * pawl(rng, 1.55, (7, 12, 40), (700, 1400)))
    return in_a_room(rng, mix(grab, (0.25, lift), (1.9, mix(2 * wood(rng, 380), 1.5 * clomp(rng, 60)))))


ONCE = (
    boot_1,
    boot_2,
    alert,
    ratchet,
    aim,
    fire,
    dart_hit,
    windup,
    dash,
    crash,
    slip,
    dazzle,
    creak,
    rummage,
    batter,
    smash,
    seize,
)
