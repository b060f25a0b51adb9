"""The cast. Each must be told from the rest by outline alone, so each has a build and a headpiece of its own."""

import math
from collections.abc import Callable

from . import hats
from .faces import BOB, PARTED, Head
from .model import Model, vec
from .rig import LEFT, SIDES, along_arm, sided, skirt_weights
from .wardrobe import Build, Figure

LINEN, BLACK, GOLD, RED, TAN_LEATHER = "#f3eee0", "#2b2930", "#e3b347", "#c9312b", "#7b4528"

STOUT = Build((0.245, 0.22, 0.17), (0.26, 0.265, 0.165), (0.225, 0.205, 0.145), (0.2, 0.125, 0.12), 0.066, 1.12)
BROAD = Build((0.275, 0.19, 0.22), (0.22, 0.18, 0.15), (0.22, 0.225, 0.135), (0.19, 0.12, 0.115), 0.068, 1.05)
STOOPED = Build((0.18, 0.13, 0.15), (0.15, 0.115, 0.13), (0.15, 0.11, 0.19), (0.155, 0.085, 0.19), 0.044, 0.88)
HULKING = Build((0.175, 0.115, 0.125), (0.16, 0.115, 0.105), (0.275, 0.185, 0.15), (0.265, 0.14, 0.15), 0.088, 1.3)
SLENDER = Build((0.185, 0.115, 0.14), (0.108, 0.085, 0.08), (0.152, 0.145, 0.09), (0.162, 0.082, 0.082), 0.043, 0.88)
SMOCKED = Build((0.235, 0.19, 0.19), (0.2, 0.168, 0.155), (0.17, 0.145, 0.11), (0.165, 0.09, 0.09), 0.052, 0.9)
THIN = Build((0.165, 0.11, 0.115), (0.128, 0.095, 0.09), (0.148, 0.105, 0.1), (0.172, 0.085, 0.09), 0.046)
AVERAGE = Build((0.185, 0.125, 0.13), (0.155, 0.118, 0.108), (0.19, 0.135, 0.118), (0.2, 0.105, 0.105), 0.057)
BARREL = Build((0.215, 0.17, 0.15), (0.205, 0.185, 0.14), (0.225, 0.2, 0.135), (0.22, 0.13, 0.12), 0.064, 1.05)


def _headed(figure: Figure, jaw: float, nose: tuple[float, float], neck: float = 0.048) -> Head:
    return Head(figure.model, figure.skin, jaw, nose, neck)


def grocer() -> Model:
    figure = Figure(STOUT, "#e8ac88")
    figure.trunk("#7fa8c4", belt=LINEN)
    figure.skirt("#5b4636", 0.76, (0.235, 0.195, 0.15))
    figure.apron(LINEN, 0.765, 0.19, bib=0.11)
    columns = (0.19, 0.095, 0, -0.095, -0.19)
    drop = [[vec(x, y - 3 * x * x, z) for x in columns] for z, y in ((0.3, 0.18), (0.44, 0.185), (0.5, 0.19))]
    # Weighted as if it hung closer than it does, so that the knees push it ahead of them.
    with figure.model.on(lambda at: skirt_weights(at if at.z > 0.7 else vec(at.x, at.y / 2, at.z))):
        figure.model.sheet([*drop, [figure.cloth.at(x, 0.765, 0.02) for x in columns]], LINEN, LINEN)
    figure.straps(LINEN, 0.075, 1.31)
    figure.bow("#2f6b4a")
    figure.short_sleeves("#7fa8c4", "#a9c8dc", 0.26)
    figure.hands()
    figure.legs([(z, r, "#5b4636") for z, r in ((0.84, 0.085), (0.56, 0.08), (0.44, 0.08), (0.08, 0.06))])
    figure.shoes(BLACK, width=0.06)
    head = _headed(figure, 1.22, (0.03, 0.045), 0.07)
    head.ears()
    head.eyes("#46342b", 0.004, 0.013)
    head.mouth(0)
    head.fringe("#46342b")
    head.moustache("#46342b", 0.1, 0.03, 0.07)
    return figure.model


def cook() -> Model:
    figure = Figure(BROAD, "#eeb694")
    figure.trunk("#3d62ad", belt="#f2dfae")
    figure.skirt("#3d62ad", 0.34, (0.31, 0.24, 0.27), "#26386b", 0.04, apron="#f2dfae")
    figure.shirt_front(figure.skin, 1.33)
    figure.buttons(LINEN, (1.16, 1.23, 1.3))
    figure.short_sleeves("#3d62ad", LINEN, 0.22)
    figure.hands()
    figure.calves("#c9a58a", 0.34, 0.064, 0.042)
    figure.shoes(TAN_LEATHER, length=0.9)
    head = _headed(figure, 1.2, (0.024, 0.032), 0.062)
    head.eyes("#5a3524", 0.009, lashes=True)
    head.mouth(-0.002, "#c05a52")
    head.blush()
    head.hair("#f0c23e", PARTED, 0.024)
    with figure.model.on("head"):
        figure.model.ball((0, 0.112, 1.705), (0.07, 0.04, 0.03), "#5a3524", 5)
        for side in SIDES:
            ear = [(0, 0.06, 1.755), (side * 0.075, 0.065, 1.825), (side * 0.16, 0.06, 1.885)]
            figure.model.tube(ear, (0.022, 0.052, 0), "#f0c23e", 5, flat=0.6)
    return figure.model


def widow() -> Model:
    figure = Figure(STOOPED, "#ecc6ae")
    figure.trunk("#4e4160")
    figure.skirt("#4e4160", 0.16, (0.25, 0.22, 0.24), "#332a42", 0.04)
    lace, shawl = "#efe6d8", "#b79ac8"
    figure.cape(shawl, lace, lambda c: 1.25 - 0.2 * c * c, (0.265, 0.15, 0.24), gap=0)
    with figure.model.on("chest"):
        figure.model.ball((0, -0.115, 1.39), (0.17, 0.15, 0.15), shawl, 10, 6)
        figure.model.ball((0, 0.125, 1.38), (0.026, 0.014, 0.03), GOLD, 5)
    figure.collar(lace, 0.07, flare=0.02)
    figure.long_sleeves("#4e4160", lace)
    figure.hands()
    figure.calves("#8a8088", 0.16, 0.04)
    figure.shoes(BLACK, width=0.042, length=0.85)
    head = _headed(figure, 0.96, (0.018, 0.042), 0.04)
    head.eyes("#cfcad0", -0.007)
    head.mouth(0.011)
    head.blush()
    head.spectacles("#a9803a")
    head.hair("#f1f0f2", PARTED, 0.022)
    with figure.model.on("head"):
        figure.model.ball((0, -0.05, 1.81), (0.078, 0.078, 0.068), "#f1f0f2", 9, 5)
        figure.model.tube([(-0.14, -0.05, 1.79), (0.14, -0.05, 1.86)], 0.007, TAN_LEATHER, 3)
    return figure.model


def boxer() -> Model:
    skin = "#e2a077"
    figure = Figure(HULKING, skin)
    figure.trunk(LINEN, RED, GOLD, yoke=skin, bib=2)
    figure.straps(LINEN, 0.11, 1.35, 0.065)
    muscles = ((0.02, 1.0), (0.07, 1.14), (0.13, 0.95), (0.19, 1.02), (0.28, 0.68), (0.37, 0.84))
    figure.arms([*((d, r, skin) for d, r in muscles), (0.5, 0.55, LINEN), (0.57, 0.5, LINEN)])
    figure.hands()
    shorts = [(0.97, 0.075, RED), (0.8, 0.108, RED), (0.66, 0.115, skin), (0.665, 0.07, skin)]
    figure.legs(
        [
            *shorts,
            (0.54, 0.058, skin),
            (0.4, 0.066, skin),
            (0.28, 0.053, LINEN),
            (0.23, 0.05, BLACK),
            (0.07, 0.045, BLACK),
        ],
        7,
    )
    figure.shoes(BLACK)
    head = _headed(figure, 1.25, (0.03, 0.025), 0.088)
    head.ears(0.038)
    head.eyes("#a4501f", 0.011, 0.012)
    head.mouth(0.002)
    head.hair("#b85c24", bulk=0.011)
    return figure.model


def nurse() -> Model:
    figure = Figure(SLENDER, "#8a5638")
    figure.trunk("#a8cbe0", belt="#24365e")
    figure.skirt("#a8cbe0", 0.42, (0.235, 0.2, 0.2), apron=LINEN)
    figure.cloth.patch([(1.095, -0.06, 0.06), (1.33, -0.075, 0.075)], LINEN)
    figure.cape("#2b4278", RED, lambda c: 1.2 + 0.1 * min(c, 0), (0.3, 0.17, 0.19))
    figure.collar(LINEN, 0.055)
    figure.long_sleeves("#a8cbe0", LINEN)
    figure.hands()
    figure.calves("#e8e2d8", 0.42)
    figure.shoes(LINEN, width=0.043, length=0.88)
    head = _headed(figure, 0.98, (0.022, 0.024), 0.04)
    head.eyes("#1e1618", -0.002, 0.006, lashes=True)
    head.mouth(0.011, "#9c3038")
    head.hair("#231a1c", PARTED, 0.022)
    with figure.model.on("head"):
        figure.model.ball((0, -0.15, 1.57), (0.07, 0.06, 0.06), "#231a1c")
    hats.winged_cap(figure.model, "#ffffff", RED)
    return figure.model


def painter() -> Model:
    figure = Figure(SMOCKED, "#f0c8a8")
    figure.trunk("#4f9a9a")
    figure.skirt("#4f9a9a", 0.6, (0.33, 0.27, 0.27), pleat=0.07)
    daubs = ((0.08, 1.12, GOLD), (-0.1, 0.98, RED), (0.12, 0.84, LINEN), (-0.03, 0.8, GOLD), (-0.07, 1.2, LINEN))
    for x, z, colour in daubs:
        figure.cloth.spot(x, z, (0.028, 0.022), colour, 0.012, 5)
    figure.bow(BLACK, 0.1, 1.385)
    figure.collar(LINEN, 0.06)
    puffed = ((0.02, 1), (0.23, 1.2), (0.34, 1.4), (0.45, 1.55))
    figure.arms([*((d, r, "#4f9a9a") for d, r in puffed), (0.51, 0.62, LINEN), (0.565, 0.6, LINEN)])
    figure.hands()
    figure.calves(BLACK, 0.6, 0.047)
    figure.shoes(RED, width=0.042, length=0.9)
    head = _headed(figure, 0.93, (0.015, 0.038), 0.038)
    head.eyes("#241c24", 0.002, 0.006, lashes=True)
    head.mouth(0.005, RED)
    head.hair("#2a2029", BOB, 0.018, 0.045)
    hats.beret(figure.model, "#b8262c")
    return figure.model


def trumpeter() -> Model:
    figure = Figure(THIN, "#7d4c30")
    figure.trunk("#f4e3b4", "#6f6a94", "#6f6a94")
    figure.straps("#3a2630", 0.055)
    figure.tie("#d9862b", 1.15)
    figure.collar("#f4e3b4", 0.056)
    figure.short_sleeves("#f4e3b4", LINEN, 0.27)
    figure.hands()
    figure.trousers("#6f6a94", 0.1, 0.112, 0.06)
    figure.shoes(LINEN, TAN_LEATHER, length=1.1)
    head = _headed(figure, 0.97, (0.026, 0.028), 0.042)
    head.ears()
    head.eyes("#1b1416", -0.004)
    head.mouth(0.012)
    head.moustache("#1b1416", 0.045, 0.008, 0.008)
    head.hair("#1b1416", bulk=0.011)
    with figure.model.on("head"):
        figure.model.tube([(0, 0.11, 1.488), (0, 0.118, 1.46), (0, 0.135, 1.415)], (0.012, 0.025, 0), "#1b1416", 4)
    hats.pork_pie(figure.model, "#b98a4c", "#3a2630")
    return figure.model


def clerk() -> Model:
    suit = "#393842"
    figure = Figure(THIN, "#f0cdb4")
    figure.trunk(suit)
    figure.skirt(suit, 0.8, (0.175, 0.12, 0.135))
    figure.shirt_front(LINEN, 1.18)
    figure.lapels("#55545f", 1.14, 0.04)
    figure.tie("#7a2430", 1.24)
    figure.cloth.patch([(1.29, -0.115, -0.075), (1.33, -0.1, -0.1)], LINEN, 0.016)
    figure.collar(LINEN, 0.05, 0.055)
    figure.long_sleeves(suit, LINEN)
    figure.hands()
    figure.legs(
        [(z, r, suit) for z, r in ((0.88, 0.07), (0.56, 0.054), (0.44, 0.05))]
        + [(0.16, 0.042, LINEN), (0.07, 0.04, LINEN)],
        6,
    )
    figure.shoes(BLACK, width=0.045, length=1.1)
    head = _headed(figure, 0.88, (0.015, 0.055), 0.036)
    head.ears(0.034)
    head.eyes("#4a3a30", -0.008, 0.006)
    head.mouth(-0.004)
    head.spectacles(BLACK)
    head.hair("#4a3a30", bulk=0.011)
    hats.bowler(figure.model, "#302f37", "#62606c")
    return figure.model


def bride() -> Model:
    dress, hair = "#f08c9c", "#5a2f1c"
    figure = Figure(SLENDER, "#d9a074")
    figure.trunk(LINEN, belt=RED)
    figure.skirt(dress, 0.42, (0.42, 0.4, 0.4), LINEN, 0.07)
    figure.shirt_front(figure.skin, 1.33, 0.07)
    figure.collar(RED, 0.046, 0.03)
    figure.buttons(RED, (1.15, 1.21, 1.27))
    figure.short_sleeves(LINEN, dress, 0.13)
    figure.hands()
    figure.legs(
        [(z, r, figure.skin) for z, r in ((0.56, 0.03), (0.45, 0.046), (0.35, 0.052))]
        + [(0.17, 0.034, LINEN), (0.07, 0.037, LINEN)],
        6,
    )
    figure.shoes(RED, width=0.042, length=0.85)
    head = _headed(figure, 0.94, (0.015, 0.024), 0.038)
    head.eyes(hair, -0.004, 0.006, lashes=True)
    head.mouth(0.013, RED)
    head.blush()
    head.hair(hair, PARTED, 0.018)
    with figure.model.on("head"):
        tail = [(0, -0.08, 1.73), (0, -0.16, 1.81), (0.02, -0.25, 1.76), (0.04, -0.27, 1.6), (0.07, -0.32, 1.47)]
        figure.model.tube(tail, (0.028, 0.045, 0.068, 0.052, 0), hair, 6)
        figure.model.ball((0.015, 0.105, 1.715), (0.085, 0.045, 0.034), hair)
        for side in SIDES:
            figure.model.tube(
                [(0, -0.09, 1.77), (side * 0.09, -0.085, 1.81), (side * 0.1, -0.085, 1.815)],
                (0.01, 0.048, 0),
                RED,
                4,
                0.4,
            )
    return figure.model


def sailor() -> Model:
    navy = "#2c4680"
    figure = Figure(AVERAGE, "#c68a5c")
    figure.trunk(LINEN, LINEN, navy)
    figure.shirt_front(figure.skin, 1.3, 0.05)
    figure.lapels(navy, 1.24, 0.11)
    figure.cloth.patch([(1.22, -0.15, 0.15), (1.435, -0.13, 0.13)], navy, 0.018, facing=-1)
    figure.cloth.patch([(1.245, -0.14, 0.14), (1.26, -0.14, 0.14)], LINEN, 0.024, facing=-1)
    figure.cloth.patch([(1.12, -0.035, 0.035), (1.25, -0.008, 0.008)], RED, 0.02)
    figure.bow(RED, 0.04, 1.26)
    figure.long_sleeves(LINEN, navy)
    figure.hands()
    figure.trousers(LINEN, 0.092, 0.062, 0.125)
    figure.shoes(BLACK)
    head = _headed(figure, 1.1, (0.021, 0.034), 0.056)
    head.ears()
    head.eyes("#231a18", -0.002, 0.01)
    head.mouth(0.014)
    head.hair("#231a18")
    hats.sailor_cap(figure.model, "#ffffff", navy, RED)
    return figure.model


def writer() -> Model:
    gown, scarf, hair = "#8e2f3c", "#e0b040", "#9a948f"
    figure = Figure(AVERAGE, "#e6bd9c")
    figure.trunk(gown, belt="#d8a878")
    figure.skirt(gown, 0.22, (0.25, 0.21, 0.22), "#5c1c2a", 0.03)
    figure.lapels("#5c1c2a", 1.1)
    figure.collar(scarf, 0.095, 0.06, 0.008)
    figure.cloth.patch([(0.86, 0.03, 0.1), (1.42, 0.01, 0.08)], scarf, 0.028)
    figure.cloth.patch([(1.1, -0.1, -0.03), (1.43, -0.08, -0.01)], scarf, 0.02, facing=-1)
    figure.long_sleeves(gown, "#5c1c2a", 1.2)
    figure.hands()
    figure.calves("#a9c0d6", 0.22, 0.055, 0.052)
    figure.shoes("#a06a3c")
    head = _headed(figure, 0.95, (0.019, 0.055))
    head.eyes("#55504e", -0.01, 0.012)
    head.mouth(-0.003)
    head.hair(hair, bulk=0.026)
    with figure.model.on("head"):
        for i in range(15):
            # Tufts on a golden-angle spiral, pushed back off the face.
            rise = 0.98 - i * 0.072
            spread = math.sqrt(1 - rise * rise)
            out = vec(spread * math.sin(i * 2.4), min(0.3, spread * math.cos(i * 2.4)) - 0.1, rise).normalized()
            root, length = vec(0, -0.005, 1.645), 0.235 + 0.03 * math.sin(i * 5)
            path = [root + out * 0.09, root + out * 0.165, root + out * length + vec(z=0.03)]
            figure.model.tube(path, (0.06, 0.042, 0), hair, 4)
    return figure.model


def singer() -> Model:
    gown, fur = "#1f8062", "#f4ead8"
    figure = Figure(SLENDER, "#b87a52")
    figure.trunk(gown, belt=GOLD, yoke=figure.skin)
    figure.skirt(gown, 0.07, (0.25, 0.22, 0.33), pleat=0.05)
    with figure.model.on("chest"):
        half = [(0.1, 0.17, 0.98), (0.11, 0.165, 1.1), (0.135, 0.135, 1.29), (0.2, 0.02, 1.395), (0.11, -0.11, 1.39)]
        path = half + [(-x, y, z) for x, y, z in reversed(half)]
        figure.model.tube(path, (0, 0.05, 0.052, 0.075, 0.066, 0.066, 0.075, 0.052, 0.05, 0), fur, 6)
    figure.collar(LINEN, 0.046, 0.02)
    figure.arms([(0.02, 1, figure.skin), (0.22, 0.92, BLACK), (0.35, 0.92, BLACK), (0.57, 0.6, BLACK)])
    figure.hands(BLACK)
    figure.calves(figure.skin, 0.07, 0.04)
    figure.shoes(GOLD, width=0.038, length=0.9)
    head = _headed(figure, 0.92, (0.016, 0.028), 0.037)
    head.eyes("#24161a", 0.003, 0.006, lashes=True)
    head.mouth(0.006, "#c4182c")
    head.hair("#2e1a1c", (1.71, 1.69, 1.6, 1.5, 1.48, 1.47, 1.47), 0.014, 0.06)
    hats.cartwheel(figure.model, "#5b2c6a", GOLD, fur)
    return figure.model


def colonel() -> Model:
    coat, white = "#a3b4d4", "#f4f2ee"
    figure = Figure(BARREL, "#e59c82")
    figure.trunk(coat, belt="#4a2c1c")
    figure.skirt(coat, 0.34, (0.29, 0.24, 0.24))
    figure.buttons(GOLD, (1.15, 1.23, 1.31), (-0.05, 0.05))
    figure.cloth.patch([(1.29, -0.16, -0.09), (1.33, -0.16, -0.09)], RED, 0.012)
    figure.collar(RED, 0.078, 0.045)
    with figure.model.on("chest"):
        for side in SIDES:
            figure.model.lathe([(0.085, -0.05), (0.08, 0), (0, 0.02)], GOLD, 6, (side * 0.225, 0, 1.435))
    figure.long_sleeves(coat, RED, 0.9)
    figure.hands(LINEN)
    figure.calves(BLACK, 0.34, 0.062, 0.05)
    figure.shoes(BLACK, width=0.056)
    head = _headed(figure, 1.14, (0.027, 0.046), 0.064)
    head.eyes(white, 0.01, 0.014)
    head.mouth(-0.004)
    head.moustache(white, 0.135, 0.024, -0.04)
    head.fringe(white)
    with figure.model.on("head"):
        for side in SIDES:
            chop = [(side * 0.112, 0.04, 1.63), (side * 0.128, 0.055, 1.53), (side * 0.16, 0.07, 1.45)]
            figure.model.tube(chop, (0.015, 0.045, 0), white, 4)
    hats.peaked_cap(figure.model, coat, RED, GOLD)
    return figure.model


def salesman() -> Model:
    coat, facing = "#c39a5e", "#a37c46"
    figure = Figure(AVERAGE, "#dfb294")
    figure.trunk(coat, belt="#7d5a30")
    figure.skirt(coat, 0.44, (0.26, 0.22, 0.22), pleat=0.025)
    figure.shirt_front(LINEN)
    figure.lapels(facing, width=0.085)
    figure.tie(RED)
    figure.buttons("#3e2a1c", (0.96, 1.15), (-0.06, 0.06))
    figure.cloth.spot(0, 1.07, (0.03, 0.028), GOLD, 0.01, 4)

    with figure.model.on("chest"):
        arcs = ((0.08, 1.42), (0.135, 1.53))
        bearings = [math.radians(b) for b in range(55, 306, 50)]
        figure.model.sheet(
            [[vec(-r * math.sin(b), r * math.cos(b) - 0.01, z) for b in bearings] for r, z in arcs], facing, facing
        )
    figure.long_sleeves(coat, facing, 0.9)
    figure.hands()
    figure.calves("#44454f", 0.44, 0.06, 0.056)
    figure.shoes(TAN_LEATHER)
    head = _headed(figure, 1.06, (0.019, 0.046))
    head.ears()
    head.eyes("#33282a", 0.008, 0.009)
    head.mouth(0)
    head.hair("#33282a", bulk=0.011)
    hats.fedora(figure.model, "#77777f", BLACK)
    return figure.model


def waiter() -> Model:
    waistcoat, hair = "#a3262e", "#211a1e"
    figure = Figure(THIN, "#dba676")
    figure.trunk(waistcoat, "#33313a")
    figure.shirt_front(LINEN, 1.2, 0.075)
    figure.buttons(GOLD, (1.08, 1.13, 1.18))
    figure.bow(BLACK, 0.065)
    figure.collar(LINEN, 0.054)
    figure.long_sleeves(LINEN, LINEN, 0.9)
    figure.hands()
    with figure.model.on(sided("forearm", LEFT)):
        # At rest the back of the forearm faces -Y; that side is underneath when the arm is carried level.
        fold = ((-0.045, -0.19), (-0.056, 0.02), (0, 0.06), (0.056, 0.02), (0.045, -0.15))
        rows = [[along_arm(LEFT, d) + vec(-0.79 * out, y, 0.62 * out) for out, y in fold] for d in (0.36, 0.49)]
        figure.model.sheet(rows, "#ffffff", "#ffffff")
    figure.trousers("#33313a", 0.08, 0.06, 0.052)
    figure.shoes(BLACK, width=0.046, length=1.1)
    head = _headed(figure, 0.95, (0.019, 0.052), 0.041)
    head.ears()
    head.eyes(hair, -0.006, 0.009)
    head.mouth(0.012)
    head.moustache(hair, 0.075, 0.009, -0.025)
    head.hair(hair)
    with figure.model.on("head"):
        quiff = [
            (0, -0.08, 1.72),
            (0, 0.02, 1.765),
            (0.01, 0.1, 1.785),
            (0.025, 0.15, 1.835),
            (0.05, 0.125, 1.89),
            (0.11, 0.06, 1.89),
        ]
        figure.model.tube(quiff, (0.06, 0.1, 0.105, 0.095, 0.065, 0), hair, 8, flat=0.6)
    return figure.model


CAST: tuple[Callable[[], Model], ...] = (
    *(grocer, cook, widow, boxer, nurse, painter, trumpeter, clerk),
    *(bride, sailor, writer, singer, colonel, salesman, waiter),
)
