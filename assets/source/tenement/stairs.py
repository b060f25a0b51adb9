"""The stairwell. People climb towards the window on the left, turn on a half landing, and climb away on the right."""

import furniture as kit
from modelling import Material, Mesh

from . import artwork, papers, plan, shell
from .plan import CORRIDOR_BACK, CORRIDOR_FRONT, FLOORS, INSIDE, LANDINGS, STAIRWELL
from .stage import Place, Stage, glowing

LANDING_EDGE = -15.45
# The lowest flight climbs furthest, so it starts further back.
FIRST_STEP = -18.42
# Half the gap between two flights.
WELL = 0.08
RAIL = 0.92

WALL = Material(texture=papers.striped("stairs", ["#d4c08c", "#d4c08c", "#c0a874"], 0.1))
STEP, CARPET, WOOD = Material("#d8ccb0"), Material("#a03c30"), Material(kit.WALNUT)
LINO = Material("#c8b080", roughness=0.6)

# A point on a flight's slope: z, y.
Level = tuple[float, float]


def build(stage: Stage) -> None:
    _walls(stage)
    for storey, landing in enumerate(LANDINGS):
        m = stage.part(f"stairs-{storey}")
        foot = (CORRIDOR_FRONT if storey else FIRST_STEP, FLOORS[storey])
        _flight(m, stage.collision, -1, foot, (LANDING_EDGE, landing))
        _flight(m, stage.collision, 1, (LANDING_EDGE, landing), (CORRIDOR_FRONT, FLOORS[storey + 1]))
        _landing(stage, m, storey)
    _balustrade(m, stage.collision, (-STAIRWELL, FLOORS[3], CORRIDOR_FRONT), (WELL, FLOORS[3], CORRIDOR_FRONT))
    for y in LANDINGS[1:]:
        z = INSIDE - 0.42
        stage.spot("gossip", "stairwell", Place((-0.5, y, z), 270), Place((0.5, y, z), 90))
    stage.spot("smoke", "stairwell", Place((0.8, LANDINGS[2], INSIDE - 0.42), 180))
    stage.spot("sweep", "stairwell", Place((-0.7, LANDINGS[1], INSIDE - 0.5), 220))
    low, high = (-STAIRWELL, FLOORS[0], CORRIDOR_BACK), (STAIRWELL, plan.ROOF - plan.SLAB, INSIDE)
    stage.markers.add("room", id="stairwell", min=low, max=high)


def _walls(stage: Stage) -> None:
    m, bottom, top = stage.part("stairwell"), FLOORS[0], plan.ROOF - plan.SLAB
    hall = FLOORS[1] - plan.SLAB
    for normal, x in (("+x", -STAIRWELL), ("-x", STAIRWELL)):
        shell.sheet(m, normal, x, (CORRIDOR_FRONT, bottom, INSIDE, top), WALL, cell=1.3)
        shell.sheet(m, normal, x, (CORRIDOR_BACK, bottom, CORRIDOR_FRONT, hall), WALL)
    shell.sheet(m, "+z", CORRIDOR_BACK, (-STAIRWELL, bottom, STAIRWELL, hall), WALL)
    holes = [plan.STREET_DOOR, *plan.STAIR_WINDOWS]
    shell.sheet(m, "-z", INSIDE, (-STAIRWELL, bottom, STAIRWELL, top), shell.CEILING, holes)
    shell.sheet(m, "+y", bottom, (-STAIRWELL, CORRIDOR_BACK, STAIRWELL, INSIDE), LINO, cell=1.5)
    shell.sheet(m, "-y", top, (-STAIRWELL, CORRIDOR_FRONT, STAIRWELL, INSIDE), shell.CEILING, cell=1.3)
    shell.sheet(m, "-y", hall, (-STAIRWELL, CORRIDOR_BACK, STAIRWELL, CORRIDOR_FRONT), shell.CEILING)
    for floor, picture in zip(FLOORS[1:], ("ship", "hills", "sunflowers")):
        shell.sheet(m, "+z", CORRIDOR_FRONT, (-STAIRWELL, floor - plan.SLAB, STAIRWELL, floor), STEP)
        with m.at((0.8, floor + 1.75, CORRIDOR_BACK), 180):
            artwork.hang(m, picture, 0.9, 0.65, kit.WALNUT)


def _flight(m: Mesh, solid: Mesh, side: int, foot: Level, head: Level) -> None:
    """Steps whose treads are centred on the ramp that people really walk."""
    (z0, y0), (z1, y1) = foot, head
    count = round((y1 - y0) / 0.19)
    going, rise = (z1 - z0) / count, (y1 - y0) / count
    profile = [(z0 + (i + 0.5) * going, y0 + (i + up) * rise) for i in range(count) for up in (0, 1)]
    soffit = [(z1, y1 - plan.SLAB), (z0, y0 - plan.SLAB)]
    inner, outer = side * WELL, side * STAIRWELL
    m.extrude([foot, *profile, head, *soffit], inner, outer, STEP, "x")
    left, right = sorted((side * 0.45, side * 1.43))
    runner = [[(x, y + 0.012, z - going * 0.04) for x in (left, right)[::-side]] for z, y in (foot, *profile, head)]
    m.loft([ring[::-1] for ring in runner], CARPET, closed=False, smooth=False)
    # The lowest ramp is filled in, so that nobody finds a way under it.
    underside = [(z1, y0)] if y0 == FLOORS[0] else soffit
    solid.extrude([foot, head, *underside], inner, outer, axis="x")
    _balustrade(m, solid, (inner + side * 0.03, y0, z0), (inner + side * 0.03, y1, z1))
    dado = [(outer - side * 0.015, y + up, z) for (z, y), up in ((foot, 0), (head, 0), (head, 1.1), (foot, 1.1))]
    m.polygon(dado[::-1], Material("#5c8068"))


def _balustrade(m: Mesh, solid: Mesh, start: tuple[float, float, float], end: tuple[float, float, float]) -> None:
    count = 8
    feet = [tuple(a + (b - a) * i / count for a, b in zip(start, end)) for i in range(count + 1)]
    for x, y, z in feet[1:-1]:
        m.cylinder((x, y - 0.1, z), (x, y + RAIL, z), 0.02, kit.LINEN, 4, caps=False)
    for foot in (start, end):
        m.lathe(
            [(0.06, -0.1), (0.06, RAIL + 0.05), (0.03, RAIL + 0.08), (0.07, RAIL + 0.15), (0, RAIL + 0.22)],
            WOOD,
            foot,
            4,
        )
    tops = [(x, y + RAIL, z) for x, y, z in (start, end)]
    m.tube(tops, 0.04, WOOD, 4, caps=False)
    (x0, y0, z0), (x1, y1, z1) = start, end
    if z0 == z1:
        solid.span((x0, y0, z0 - 0.06), (x1, y0 + RAIL, z0))
    else:
        solid.extrude([(z0, y0), (z1, y1), (z1, y1 + RAIL), (z0, y0 + RAIL)], x0 - 0.03, x0 + 0.03, axis="x")


def _landing(stage: Stage, m: Mesh, storey: int) -> None:
    y = LANDINGS[storey]
    low, high = (-STAIRWELL, y - 0.15, LANDING_EDGE), (STAIRWELL, y, INSIDE)
    stage.collision.span(low, high)
    m.span(low, high, STEP, omit="+y -x +x +z")
    shell.sheet(m, "+y", y, (-STAIRWELL, LANDING_EDGE, STAIRWELL, INSIDE), LINO, cell=0.9)
    ceiling = LANDINGS[storey + 1] - 0.15 if storey < 2 else plan.ROOF - plan.SLAB
    lamp, z = min(ceiling - 0.42, y + 3.0), INSIDE - 0.3
    part = stage.light(
        f"lamp-stairs-{storey}", (0, lamp, z), (0, y, z - 1.9), 240, 6.0, "dark", "stairwell", "#ffc878", 0.14
    )
    part.sphere((0, lamp + 0.19, z), 0.15, glowing(kit.CREAM, "#ffd596"))
    part.cylinder((0, lamp + 0.3, z), (0, ceiling, z), 0.015, kit.BRASS, 4, caps=False)
