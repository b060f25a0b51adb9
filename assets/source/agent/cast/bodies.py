"""The two figures. From above the spy is a wide white brim, and the guard a peaked white dome on dark shoulders."""

from people.model import Model, placed, turned, vec
from people.rig import RIGHT, SIDES, sided

from .puppet import LEG_X, arm_joints, leg_joints

BLACK, DARK, MID, SKIN, PALE, WHITE = "#020202", "#101010", "#707070", "#b0b0b0", "#dcdcdc", "#fafafa"


def _limbs(model: Model, cloth: str, glove: str, trousers: str, shoe: str) -> None:
    for side in SIDES:
        shoulder, elbow, hand = arm_joints(side)
        hip, knee, ankle, _ = leg_joints(side)
        pieces = (
            ("arm", shoulder, elbow, cloth),
            ("forearm", elbow, hand, cloth),
            ("thigh", hip, knee, trousers),
            ("shin", knee, ankle, trousers),
        )
        for bone, start, end, colour in pieces:
            with model.on(sided(bone, side)):
                model.tube([start.lerp(end, -0.3), start, end], [0, 0.085, 0.07], colour, 5)
        with model.on(sided("forearm", side)):
            model.ball(hand, (0.105, 0.105, 0.105), glove)
        with model.on(sided("foot", side)):
            model.ball((side * LEG_X, 0.09, 0.065), (0.1, 0.2, 0.065), shoe)


def spy() -> Model:
    model = Model("hips")
    _limbs(model, PALE, WHITE, MID, WHITE)
    model.lathe([(0, 0.4), (0.32, 0.33), (0.23, 0.6), (0.235, 0.7)], [BLACK, WHITE, BLACK], depth=0.9)
    with model.on("chest"):
        # The last two bands are the collar, turned up.
        profile = [(0.22, 0.66), (0.28, 0.9), (0.17, 0.99), (0.25, 1.1), (0, 1)]
        model.lathe(profile, [WHITE, WHITE, PALE, BLACK], depth=0.85)
    with model.on("head"):
        model.ball((0, 0.02, 1.14), (0.19, 0.19, 0.19), MID, 8, 4)
        model.tube([(0, 0.14, 1.14), (0, 0.3, 1.12), (0, 0.5, 1.08)], [0.07, 0.07, 0], WHITE, 5)
        for side in SIDES:
            model.ball((side * 0.095, 0.18, 1.19), (0.085, 0.05, 0.065), BLACK)
        with model.on(transform=placed((0, -0.04, 1.28), turned(-10))):
            brim = [(0, -0.02), (0.35, -0.02), (0.31, 0.01), (0.2, 0.02)]
            crown = [(0.155, 0.11), (0.135, 0.23), (0.05, 0.23), (0, 0.19)]
            model.lathe(brim + crown, [BLACK, BLACK, WHITE, BLACK, WHITE, WHITE, MID], 10, depth=1.05)
    return model


def guard() -> Model:
    model = Model("hips")
    _limbs(model, DARK, WHITE, BLACK, WHITE)
    model.lathe([(0, 0.42), (0.29, 0.42), (0.34, 0.57), (0.33, 0.68)], [BLACK, DARK, WHITE], depth=0.92)
    with model.on("chest"):
        model.lathe([(0.3, 0.66), (0.32, 0.86), (0.24, 0.99), (0, 1.02)], DARK, depth=0.88)
        for side in SIDES:
            model.ball((side * 0.27, 0, 0.93), (0.14, 0.14, 0.1), DARK)
    with model.on(sided("forearm", RIGHT)):
        hand = arm_joints(RIGHT)[-1]
        model.tube([hand, hand + vec(0, 0.15, -0.02), hand + vec(0, 0.17, -0.02)], [0.035, 0.04, 0], MID, 4)
    with model.on("head"):
        model.ball((0, 0.03, 1.14), (0.19, 0.2, 0.19), MID, 8, 4)
        model.ball((0, 0.3, 1.11), (0.07, 0.11, 0.07), SKIN)
        for side in SIDES:
            whisker = [(0, 0.28, 1.05), (side * 0.15, 0.31, 1.02), (side * 0.33, 0.3, 1.12)]
            model.tube(whisker, [0.04, 0.065, 0], PALE, 4)
        with model.on(transform=placed((0, -0.02, 1.22), turned(-6))):
            dome = [(0, -0.02), (0.28, -0.02), (0.24, 0.03), (0.21, 0.16), (0.12, 0.26), (0, 0.29)]
            model.lathe(dome, [BLACK, BLACK, WHITE, WHITE, WHITE], 10)
            # The peak and the crest both point where he looks.
            for colour, x, tip, z in ((PALE, 0.23, 0.42, 0.02), (BLACK, 0.18, 0.36, 0.035)):
                model.polygon([(x, 0.1, z), (0.6 * x, tip, z), (-0.6 * x, tip, z), (-x, 0.1, z)], colour)
            crest = [(0, 0.24, 0.06), (0, 0.19, 0.19), (0, 0.09, 0.28), (0, -0.05, 0.29)]
            model.tube(crest, [0.06, 0.05, 0.045, 0], BLACK, 4)
    return model
