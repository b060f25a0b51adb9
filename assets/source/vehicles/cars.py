"""Three cars on one chassis: a finned sedan, an open coupe and a round-backed taxi."""

from dataclasses import dataclass

from modelling import Material, Mesh, Point

from .coachwork import (
    GLASS,
    HEADLAMP,
    Curve,
    along,
    both_sides,
    bumper,
    grille,
    headlamps,
    middles,
    mirrors,
    on_both_flanks,
    paint,
    signwriting,
    sill,
    skin,
    tail_lamps,
)
from .vehicle import BLACK, CHROME, Vehicle

BUDGET = 1300
AXLES = (-1.42, 1.25)
WHEEL_RADIUS = 0.35
NOSE, TAIL = -2.14, 2.14
HALF_WIDTH: Curve = {NOSE: 0.78, -1.86: 0.86, -1.3: 0.89, 1.4: 0.89, 1.9: 0.85, TAIL: 0.8}
CREAM = paint("#f3e9cf")


@dataclass(frozen=True)
class Styling:
    """Heights of the bonnet and boot (`deck`), the wings' crests, and the chrome spear that parts the two paints."""

    upper: Material
    lower: Material
    deck: Curve
    wing: Curve
    spear: Curve
    # The z between which the deck is left open, for the cabin.
    cockpit: tuple[float, float]


def _car(name: str, style: Styling) -> Vehicle:
    car = Vehicle(name, BUDGET)
    bottom = sill(AXLES, WHEEL_RADIUS, 0.28)
    stations = sorted({NOSE, *bottom, -0.55, 0.15, 1.95, TAIL})
    bays = middles(stations)

    def finish(bay: int, strake: int) -> Material | None:
        if strake > 4 and style.cockpit[0] < bays[bay] < style.cockpit[1]:
            return None
        return (style.lower, CHROME)[strake] if strake < 2 else style.upper

    skin(car.body, [_rib(style, z, along(bottom, z)) for z in stations], finish, (style.upper, style.upper))
    car.add_axles(AXLES, WHEEL_RADIUS, 0.88, style.upper)
    bumper(car.body, 0.87, 0.38, NOSE - 0.08)
    bumper(car.body, 0.88, 0.38, TAIL + 0.08)
    grille(car.body, (0, 0.58, NOSE - 0.02), (0.95, 0.22), 7)
    headlamps(car, (0.63, along(style.wing, NOSE) - 0.1, NOSE))
    tail_lamps(car, (0.69, along(style.wing, TAIL) - 0.14, TAIL))
    trim = [(0, along(style.deck, z) + lift, z) for z, lift in ((-2.08, 0.11), (-1.8, 0.02), (-1.0, 0.005))]
    car.body.tube(trim, [0.015, 0.045, 0.02], CHROME, sides=3, caps=False)
    return car


def _rib(style: Styling, z: float, bottom: float) -> list[Point]:
    width, deck, wing = along(HALF_WIDTH, z), along(style.deck, z), along(style.wing, z)
    spear = max(along(style.spear, z), bottom + 0.015)
    # A wing that stands well over the deck narrows into a fin.
    fin = min(1.0, max(0.0, (wing - deck - 0.04) / 0.14))
    valley = min(deck - 0.07, wing - 0.02)
    section = [
        (width * (0.94 if bottom < 0.4 else 1), bottom),
        (width, spear),
        (width, spear + 0.045),
        (width * 0.97, max(spear + 0.06, min(wing, deck + 0.05) - 0.09)),
        (width * (0.84 + 0.09 * fin), wing),
        (width * (0.66 + 0.08 * fin), valley),
        (width * 0.42, deck - 0.015),
        (0, deck),
    ]
    return [(x, y, z) for x, y in section]


def _cabin(body: Mesh, roof: Material, pillars: Material, height: float, back: float) -> None:
    """A wrap-round windscreen, two side windows and a rear window that ends at `back`."""
    # (z at the waist, z at the gutter, z on the centre line, half width at the waist, share of the full height)
    frames = [
        (-0.62, -0.86, -1.02, 0.76, 0.0),
        (-0.56, -0.42, -0.52, 0.77, 0.92),
        (-0.47, -0.33, -0.3, 0.77, 0.98),
        (0.22, 0.22, 0.2, 0.78, 1.0),
        (0.32, 0.32, 0.3, 0.78, 1.0),
        (0.95, 0.76, 0.75, 0.77, 0.98),
        (1.2, 0.95, 1.05, 0.76, 0.88),
        (1.3, back - 0.17, back, 0.74, 0.0),
    ]
    ribs = []
    for waist, gutter, centre, width, share in frames:
        top = 0.94 + (height - 0.94) * share
        ribs.append(
            [
                (width, 0.94, waist),
                (0.66, top - 0.15 * share, gutter),
                (0.56, top - 0.05 * share, (2 * gutter + centre) / 3),
                (0.3, top - 0.01 * share, centre),
                (0, top, centre),
            ]
        )

    def finish(bay: int, strake: int) -> Material:
        if bay in (0, 6):
            return GLASS
        return roof if strake else {1: CHROME, 3: pillars, 5: pillars}.get(bay, GLASS)

    skin(body, ribs, finish)


def sedan() -> Vehicle:
    teal = paint("#3fa39a")
    deck = {NOSE: 0.78, -1.86: 0.94, -1.5: 1.0, -1.0: 1.03, 1.4: 1.0, 1.95: 0.92, TAIL: 0.78}
    wing = {NOSE: 0.9, -1.8: 0.97, -1.3: 0.99, 0.8: 0.98, 1.4: 1.08, 1.95: 1.17, TAIL: 1.16}
    spear = {NOSE: 0.68, -1.6: 0.79, -1.0: 0.78, 0.15: 0.68, 0.8: 0.46, 1.1: 0.78, TAIL: 0.72}
    car = _car("sedan", Styling(teal, CREAM, deck, wing, spear, (-0.55, 1.1)))
    _cabin(car.body, CREAM, CREAM, 1.52, 1.6)
    mirrors(car.body, (0.76, 0.98, -0.95))
    _luggage(car.body, 1.52)
    return car


def _luggage(body: Mesh, roof: float) -> None:
    """Two strapped cases on a rack."""
    for _ in both_sides(body):
        rail = [
            (0.44, roof - 0.04, -0.28),
            (0.44, roof + 0.08, -0.2),
            (0.44, roof + 0.08, 0.7),
            (0.44, roof - 0.05, 0.8),
        ]
        body.tube(rail, 0.025, CHROME, sides=3, caps=False)
    for z, facing, size, colour in ((0.0, 5, (0.7, 0.2, 0.42), "#9a5a30"), (0.48, -8, (0.56, 0.15, 0.36), "#b8362c")):
        with body.at((0, roof + size[1] / 2 - 0.02, z), facing=facing):
            body.box((0, 0, 0), size, Material(colour), omit="-y")
            for x in (-0.17, 0.17):
                body.box((x, 0, 0), (0.06, size[1] + 0.03, size[2] + 0.03), Material("#3a2a22"), omit="-y -x +x")


def taxi() -> Vehicle:
    yellow, green = paint("#f0b62a"), paint("#2f6b4c")
    deck = {NOSE: 0.84, -1.86: 1.02, -1.5: 1.07, -1.0: 1.07, 1.4: 1.05, 1.7: 0.99, 1.95: 0.88, TAIL: 0.66}
    wing = {NOSE: 0.86, -1.8: 0.95, -1.3: 0.98, 1.4: 0.99, 1.7: 0.94, 1.95: 0.87, TAIL: 0.76}
    spear = {NOSE: 0.5, -1.0: 0.44, 1.7: 0.44, TAIL: 0.48}
    car = _car("taxi", Styling(yellow, green, deck, wing, spear, (-0.55, 1.1)))
    _cabin(car.body, green, yellow, 1.64, 1.62)
    mirrors(car.body, (0.76, 0.98, -0.95))
    car.body.cylinder((0, 1.02, -0.96), (0, 1.59, -0.52), 0.03, CHROME, sides=4, caps=False)
    car.lamps.extrude([(-0.1, 1.6), (0.1, 1.6), (0.06, 1.84), (-0.06, 1.84)], -0.3, 0.3, HEADLAMP, axis="x")
    word = signwriting("taxi", (1.2, 0.3), [("TAXI", 0, 0.25, "#1c1b20")])
    on_both_flanks(car.body, (0.9, 0.66, -0.08), (1.0, 0.25), word)
    for facing in (0, 180):
        with car.body.at((0, 1.74, 0), facing=facing, pitch=9.5):
            car.body.picture((0, 0, -0.085), (0.72, 0.18), word)
    for _ in both_sides(car.body):
        for i in range(15):
            inner, z = 0.4 + 0.085 * (i % 2), -0.3 + 0.07 * i
            drop = 0.01 + 0.014 * (i % 2) + 0.014 * abs(z - 0.25) / 0.5
            edge = [(inner, 1.632 - drop), (inner + 0.085, 1.619 - drop)]
            car.body.polygon([(*edge[0], z), (*edge[0], z + 0.07), (*edge[1], z + 0.07), (*edge[1], z)], CREAM)
    return car


def coupe() -> Vehicle:
    red = paint("#c8402f")
    deck = {NOSE: 0.74, -1.86: 0.89, -1.5: 0.95, -1.0: 0.98, 1.4: 0.97, 1.95: 0.89, TAIL: 0.76}
    wing = {NOSE: 0.89, -1.8: 0.96, -1.3: 0.97, 0.15: 0.93, 0.8: 0.98, 1.4: 1.1, 1.95: 1.24, TAIL: 1.27}
    spear = {NOSE: 0.5, -1.0: 0.5, 0.15: 0.62, 1.1: 0.8, TAIL: 0.86}
    car = _car("coupe", Styling(red, CREAM, deck, wing, spear, (-0.55, 0.9)))
    _cockpit(car.body)
    with car.body.at((-0.3, 0.72, 0.02)):
        _driver(car.body)
    return car


def _cockpit(body: Mesh) -> None:
    """Cream leather, a folded hood, and a windscreen."""
    tub = [[(x, y, z) for x, z in ((0.62, -0.56), (0.62, 0.92), (-0.62, 0.92), (-0.62, -0.56))] for y in (0.56, 0.91)]
    body.loft(tub, paint("#7a2a22"), caps=False, smooth=False)
    body.polygon(tub[0][::-1], BLACK)
    body.box((0, 0.9, -0.55), (1.26, 0.17, 0.1), CREAM, omit="-y")
    seat = [(-0.2, 0.56), (-0.2, 0.7), (0.14, 0.68), (0.24, 1.02), (0.36, 1.0), (0.36, 0.56)]
    for z in (0, 0.62):
        body.extrude([(depth + z, y) for depth, y in seat], -0.6, 0.6, CREAM, axis="x")
    hood = [(0.7, 0.95, 0.7), (0.55, 1.0, 1.05), (-0.55, 1.0, 1.05), (-0.7, 0.95, 0.7)]
    body.tube(hood, [0.04, 0.13, 0.13, 0.04], Material("#c9b58c"), sides=4, caps=False)
    plan = ((0.76, -0.4), (0.56, -0.72), (0, -0.82), (-0.56, -0.72), (-0.76, -0.4))
    foot, top = [(x, 0.91, z) for x, z in plan], [(0.9 * x, 1.3, 0.7 * z + 0.02) for x, z in plan]
    body.loft([foot, top], Material("#8fb4c0", roughness=0.2, double_sided=True), closed=False)
    body.tube([foot[0], *top, foot[-1]], 0.03, CHROME, sides=3, caps=False)


def _driver(body: Mesh) -> None:
    """In a headscarf that streams behind her, and dark glasses."""
    coat, scarf = Material("#35507c"), Material("#f2c84a", double_sided=True)
    with body.at(scale=(1, 1, 0.6)):
        body.lathe([(0.17, 0), (0.23, 0.36), (0, 0.48)], coat, sides=6)
    for side in (-1, 1):
        body.cylinder((0.2 * side, 0.35, 0), (0.14 * side, 0.27, -0.44), 0.06, coat, sides=3, caps=False)
    body.sphere((0, 0.58, 0.01), 0.145, scarf, sides=6)
    body.sphere((0, 0.56, -0.07), 0.105, Material("#e6b08a"), sides=4)
    body.picture((0, 0.59, -0.15), (0.19, 0.05), BLACK)
    body.polygon([(0, 0.56, 0.12), (-0.12, 0.62, 0.48), (0.08, 0.52, 0.44)], scarf)
    with body.at((0, 0.25, -0.45), pitch=60):
        body.lathe([(0.2, 0), (0.15, 0.02)], CREAM, sides=6)
