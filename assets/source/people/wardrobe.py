"""A figure from the neck down: its build, and the garments that the cast is dressed from."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mathutils import Matrix

from .faces import mix
from .model import Model, Paint, Surface, oval, placed, ramp, turned, vec
from .rig import (
    KNEE_HEIGHT,
    LEG_X,
    PALM,
    SIDES,
    UPPER_ARM,
    along_arm,
    arm_weights,
    hand_frame,
    leg_weights,
    sided,
    skirt_weights,
    trunk_weights,
)

COLUMNS = 16
WAIST = 1.07
# Half width, depth in front, depth behind.
Girth = tuple[float, float, float]
# A place along a limb, the radius there, and the colour from there on.
Station = tuple[float, float, str]


@dataclass(frozen=True)
class Build:
    hips: Girth
    waist: Girth
    chest: Girth
    shoulders: Girth
    arm: float
    hand: float = 1.0


def _between(first: Girth, second: Girth, share: float) -> Girth:
    width, front, back = (a + (b - a) * share for a, b in zip(first, second))
    return width, front, back


class Figure:
    """Dresses one build. Call `trunk` first, and `skirt` next if there is one: details are laid on those."""

    def __init__(self, build: Build, skin: str) -> None:
        self.model = Model(skirt_weights)
        self.build, self.skin = build, skin
        self._creases: list[float] = []

    def trunk(
        self, top: str, seat: str | None = None, belt: str | None = None, yoke: str | None = None, bib: int = 0
    ) -> None:
        """The torso; with no `seat` it stops at the waist, for a skirt to carry on.

        `yoke` colours the shoulders, except for `bib` columns each side of the breastbone and the spine.
        """
        build = self.build
        ribs = _between(build.waist, build.chest, 0.55)
        width, front, back = build.shoulders
        levels = [
            (WAIST - 0.025, build.waist, belt or top),
            (WAIST + 0.025, build.waist, top),
            (1.18, ribs, top),
            (1.28, build.chest, yoke or top),
            (1.385, build.shoulders, yoke or top),
            (1.43, (width * 0.66, front * 0.78, back * 0.8), yoke or top),
            (1.455, (0.035, 0.035, 0.035), top),
        ]
        if seat:
            levels = [(0.82, (0, 0, 0), seat), (0.91, build.hips, seat), *levels]
            self.model.binding = trunk_weights

        def paint(band: int, column: int) -> str:
            _, girth, colour = levels[band]
            return top if girth is build.chest and (column + bib) % (COLUMNS // 2) < 2 * bib else colour

        self.model.loft([oval(z, *girth, COLUMNS) for z, girth, _ in levels], paint)
        self._creases = [z for z, *_ in levels]
        self.cloth = Surface(self.model, self._creases)

    def skirt(
        self, colour: str, hem: float, girth: Girth, trim: str | None = None, pleat: float = 0, apron: str | None = None
    ) -> None:
        """A skirt or coat-tails from the waist down to `hem`, where it has this girth.

        An `apron` is painted on down to the knee, since a second layer would be pierced by the first in a stride.
        """
        heights = [z for z in (0.3, KNEE_HEIGHT - 0.06, KNEE_HEIGHT, 0.76) if z > hem + 0.055]
        heights = [hem, *([hem + 0.05] if trim else []), *heights, 0.93]
        rings = []
        for z in heights:
            fall = ramp(z, 0.93, hem) ** 0.75
            ring = oval(z, *_between(self.build.hips, girth, fall), COLUMNS)
            swell = [1 + pleat * fall * (-1) ** i for i in range(COLUMNS)]
            rings.append([vec(point.x * s, point.y * s, z) for point, s in zip(ring, swell)])
        rings.append(oval(WAIST - 0.025, *self.build.waist, COLUMNS))
        self.model.binding = skirt_weights

        def paint(band: int, column: int) -> str:
            if apron and heights[band] >= KNEE_HEIGHT and (column + 2) % COLUMNS < 4:
                return apron
            return trim if trim and band == 0 else colour

        self.model.loft(rings, paint)
        self.model.loft([[vec(z=hem + 0.05)] * COLUMNS, rings[0]], mix(trim or colour, "#000000", 0.25))
        self.cloth = Surface(self.model, heights + self._creases)

    def arms(self, stations: Sequence[Station]) -> None:
        """Stations are measured from the shoulder, with radii as multiples of the build's."""
        radius = self.build.arm
        # Broad and narrow shoulders share one joint, so the flesh is shifted instead, less and less towards the elbow.
        shift = self.build.shoulders[0] - 0.185
        top = stations[0]
        cap = [(-0.06, 0, top[2]), (-0.025, top[1] * 0.92, top[2]), *stations]
        for side in SIDES:
            path = [along_arm(side, d) + vec(side * shift * ramp(d, UPPER_ARM, 0), 0, -0.008) for d, *_ in cap]
            # The top of the arm turns in level, to be buried in the shoulder.
            path[0] += vec(-side * radius, 0, -0.035)
            path[1] += vec(-side * radius * 0.25, 0, -0.008)
            with self.model.on(arm_weights(side)):
                self.model.tube(path, [r * radius for _, r, _ in cap], [colour for *_, colour in cap], 8)

    def long_sleeves(self, colour: str, cuff: str, wrist: float = 0.8) -> None:
        upper = [(0.02, 1.08, colour), (0.23, 0.95, colour), (0.34, 0.92, colour)]
        self.arms([*upper, (0.5, wrist, cuff), (0.555, wrist, cuff), (0.556, 0, cuff)])

    def short_sleeves(self, colour: str, cuff: str, length: float = 0.2) -> None:
        sleeve = [(0.02, 1.15, colour), (length - 0.05, 1.1, cuff), (length, 1.2, cuff)]
        self.arms([*sleeve, (length + 0.005, 0.85, self.skin), (0.36, 0.88, self.skin), (0.57, 0.55, self.skin)])

    def hands(self, colour: str | None = None) -> None:
        """Three fingers and a thumb, a little over life size."""
        colour = colour or self.skin
        size = self.build.hand
        for side in SIDES:
            # Modelled as a right hand, whose thumb is at -X.
            with self.model.on(sided("hand", side), hand_frame(side) @ Matrix.Diagonal((side * size, 1, size, 1))):
                palm = [(0, -0.015, 0), (0, 0.04, 0), (0, PALM + 0.005, 0), (0, PALM + 0.018, 0)]
                self.model.tube(palm, (0.036, 0.052, 0.05, 0), colour, 6, flat=0.48)
                thumb = [(-0.025, 0.02, -0.005), (-0.06, 0.065, -0.028), (-0.062, 0.095, -0.04)]
                self.model.tube(thumb, (0.022, 0.017, 0), colour, 4)
                with self.model.on(sided("fingers", side)):
                    for x, length in ((-0.028, 0.078), (0, 0.085), (0.028, 0.07)):
                        path = [
                            (x, PALM - 0.01, 0),
                            (x * 1.1, PALM + length * 0.68, -0.008),
                            (x * 1.1, PALM + length, -0.028),
                        ]
                        self.model.tube(path, (0.018, 0.017, 0), colour, 4)

    def legs(self, stations: Sequence[Station], sides: int = 8) -> None:
        """Stations are heights, falling, with radii in metres."""
        for side in SIDES:
            with self.model.on(leg_weights(side)):
                path = [(side * LEG_X * (1 - 0.25 * ramp(z, 0.8, 0.97)), 0, z) for z, *_ in stations]
                self.model.tube(path, [r for _, r, _ in stations], [colour for *_, colour in stations], sides)

    def trousers(self, colour: str, thigh: float, knee: float, ankle: float) -> None:
        radii = (0.075, thigh, knee * 1.04, knee, ankle, 0)
        self.legs([(z, r, colour) for z, r in zip((0.97, 0.8, 0.56, 0.44, 0.085, 0.084), radii)])

    def calves(self, colour: str, hem: float, calf: float = 0.05, ankle: float = 0.032) -> None:
        """As much of the legs as shows under a hem: what is not there cannot poke through the cloth."""
        shape = [(0.66, calf * 1.25), (0.55, calf * 1.05), (0.45, calf * 0.98), (0.33, calf * 1.05), (0.07, ankle)]
        shown = [(z, r, colour) for z, r in shape if z < hem + 0.05]
        self.legs([(hem + 0.14, calf * 0.5, colour), *shown], 7)

    def shoes(self, colour: str, toecap: str | None = None, width: float = 0.052, length: float = 1.0) -> None:
        # Along the foot: y, half width as a share of the widest, height.
        last = (
            (-0.075, 0, 0.04),
            (-0.062, 0.75, 0.1),
            (0.035, 0.9, 0.115),
            (0.11, 1, 0.068),
            (0.18, 0.72, 0.055),
            (0.205, 0, 0.03),
        )
        section = ((1, 0), (1, 0.55), (0.45, 1), (-0.45, 1), (-1, 0.55), (-1, 0))
        for side in SIDES:
            rings = [
                [vec(side * LEG_X - x * w * width, y * length, z * height if w else height / 2) for x, z in section]
                for y, w, height in last
            ]
            with self.model.on(sided("foot", side)):
                self.model.loft(rings, [colour] * 3 + [toecap or colour] * 2)

    def collar(self, colour: str, radius: float = 0.066, height: float = 0.04, flare: float = 0) -> None:
        with self.model.on("chest", placed((0, 0, 1.425), turned(lean=14))):
            profile = [(radius + 0.012, 0), (radius + flare, height), (0.03, height * 0.5)]
            self.model.lathe(profile, colour, 8)

    def shirt_front(self, colour: str, depth: float = 1.22, width: float = 0.06) -> None:
        self.cloth.patch([(depth, 0, 0), (1.43, -width, width)], colour, 0.005)

    def lapels(self, colour: str, depth: float = 1.17, width: float = 0.06) -> None:
        for s in SIDES:
            rows = [(depth, 0, 0), (1.35, s * 0.042, s * (0.042 + width)), (1.43, s * 0.058, s * 0.09)]
            self.cloth.patch(rows, colour, 0.014)

    def tie(self, colour: str, tip: float = 1.22) -> None:
        self.cloth.patch([(tip, 0, 0), (tip + 0.035, -0.024, 0.024), (1.425, -0.012, 0.012)], colour, 0.011)

    def bow(self, colour: str, size: float = 0.06, height: float = 1.405) -> None:
        knot = self.cloth.at(0, height, 0.022)
        for side in SIDES:
            path = [knot, knot + vec(side * size), knot + vec(side * size * 1.05)]
            self.model.tube(path, (size * 0.15, size * 0.55, 0), colour, 4, flat=0.4)

    def buttons(self, colour: str, heights: Sequence[float], columns: Sequence[float] = (0,)) -> None:
        for z in heights:
            for x in columns:
                self.cloth.spot(x, z, (0.014, 0.014), colour, 0.012, 5)

    def straps(self, colour: str, x: float, bottom: float = WAIST, width: float = 0.03) -> None:
        """Braces or apron strings, over both shoulders."""
        for side in SIDES:
            front, back = (
                [
                    [
                        self.cloth.at(side * (foot + (0.07 - foot) * ramp(z, start, 1.43) + dx), z, 0.011, facing)
                        for dx in (width, 0)[::side]
                    ]
                    for z in (start, *(z - 0.002 for z in self._creases if start + 0.02 < z < 1.44))
                ]
                for facing, start, foot in ((1, bottom, x), (-1, bottom, x))
            )
            over = [vec(point.x, 0, 1.455) for point in front[-1]]
            self.model.loft([*front, over, *back[::-1]], colour, closed=False)

    def apron(self, colour: str, hem: float, width: float, bib: float = 0) -> None:
        top = [(1.31, -bib, bib)] if bib else []
        self.cloth.patch([(hem, -width, width), (WAIST + 0.025, -width * 0.85, width * 0.85), *top], colour, 0.02)

    def cape(self, paint: Paint, lining: str, hem: Callable[[float], float], girth: Girth, gap: int = 1) -> None:
        """A shoulder cape, open for `gap` columns each side of the front. `hem` maps cos(bearing) to height."""
        width, front, back = self.build.shoulders
        low = oval(0, *girth, COLUMNS)
        for i, point in enumerate(low):
            point.z = hem(math.cos(math.tau * i / COLUMNS))
        rings = [
            low,
            oval(1.405, width + 0.065, front + 0.03, back + 0.03, COLUMNS),
            oval(1.47, 0.06, 0.06, 0.07, COLUMNS),
        ]
        with self.model.on("chest"):
            self.model.sheet([(ring + ring[:1])[gap : COLUMNS + 1 - gap] for ring in rings], paint, lining)
