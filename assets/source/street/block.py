"""Which building stands where: the tenement's neighbours, the player's side, and the ends of the street."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from modelling import Material, Mesh

from . import fittings, glazing, layout, paints, signs
from .facade import PARAPET, Building, flank, raise_building
from .layout import BUILDING_DEPTH, CORNER, CROSS_ENDS, END_FRONT, FAR_FRONT, NEAR_FRONT, TENEMENT_EDGE
from .paints import ASHLAR, BROWN_BRICK, BROWNSTONE, BUFF_BRICK, COPPER, GREEN, GREY_BRICK, NAVY, OXBLOOD, RED_BRICK
from .stage import Stage

# Deep enough to close the side of an alley all the way to its yard's back wall.
DEEP = BUILDING_DEPTH + layout.YARD_DEPTH


def build(stage: Stage) -> None:
    glazing.add_glows(stage)
    for neighbour in (_laundry, _warehouse, _bakery, _hotel, _brownstone, _tavern, _own_house, _near_side, _yards):
        neighbour(stage)
    for side in (-1, 1):
        _street_end(stage, side)


@contextmanager
def _plot(stage: Stage, part: str, building: Building, left: float, front: float) -> Iterator[Mesh]:
    """The frame of a building on the main street whose -X corner is at `left`."""
    mesh = stage.part(part)
    with mesh.at((left + building.width / 2, 0, front), facing=180 if front == FAR_FRONT else 0):
        yield mesh


def _shop(stage: Stage, mesh: Mesh, building: Building, name: str, wares: str, paint: Material) -> None:
    raise_building(stage, mesh, building, building.upper_windows())
    fittings.shopfront(stage, mesh, building.width, name, wares, paint)


def _house(stage: Stage, mesh: Mesh, building: Building, door_bay: int, paint: Material) -> None:
    parlour = [building.window(0, bay) for bay in range(building.bays) if bay != door_bay]
    raise_building(stage, mesh, building, parlour + building.upper_windows())
    fittings.stoop(stage, mesh, building.bay(door_bay), building.trim, paint)


def _laundry(stage: Stage) -> None:
    """Low, so that the advertisement on the warehouse shows over it."""
    building = Building(6.8, 2, 3, BUFF_BRICK, cornice=NAVY, lintel="splayed")
    with _plot(stage, "laundry", building, -18, FAR_FRONT) as mesh:
        _shop(stage, mesh, building, "LAUNDRY", "washers", NAVY)
        fittings.drainpipe(mesh, building, -1)
        for bay, blossom in ((0, paints.SCARLET), (2, paints.CREAM)):
            fittings.window_box(mesh, building, 1, bay, blossom)
        top = building.roof + PARAPET
        gable = [(-1.5, 0), (1.5, 0), (1.5, 0.45), (0.8, 0.45), (0.8, 0.85), (-0.8, 0.85), (-0.8, 0.45), (-1.5, 0.45)]
        mesh.extrude([(x, top + y) for x, y in gable], -0.02, 0.3, paints.STONE)
        signs.board(mesh, "1909", (0, top + 0.5, -0.04), (1.2, 0.46), paints.STONE.colour, "#5a4c3c")
        mesh.lathe([(0.2, 0), (0.2, 0.7), (0.42, 0.7), (0, 1.05)], paints.ZINC, (-1.2, top, 3), sides=6)


def _warehouse(stage: Stage) -> None:
    building = Building(7.0, 5, 3, RED_BRICK, cornice=GREEN, depth=DEEP)
    with _plot(stage, "far-left", building, -27, FAR_FRONT) as mesh:
        _shop(stage, mesh, building, "RADIO REPAIRS", "wireless", GREEN)
        fittings.fire_escape(mesh, building, 0)
        fittings.water_tower(mesh, (-0.6, building.roof + PARAPET, 3.4))
        with mesh.at((-building.width / 2, 12.6, 4.2), facing=90):
            stage.beside(mesh, "advertisement").picture((0, 0, -0.03), (7.2, 7.2), signs.coffee_advertisement())
            stage.tables.add("glow", part="advertisement", when="dark")
            for across in signs.FLOODLIGHTS:
                fittings.gooseneck(mesh, (7.2 * (across - 0.5), 3.75, 0))


def _bakery(stage: Stage) -> None:
    building = Building(CORNER - 27, 3, 3, GREY_BRICK, cornice=paints.CREAM, lintel="gabled")
    with _plot(stage, "far-left", building, -CORNER, FAR_FRONT) as mesh:
        _shop(stage, mesh, building, "BAKERY", "loaves", OXBLOOD)
        fittings.awning(mesh, 5.4, paints.OCHRE)
        fittings.chimney(mesh, building, 2.2, 1.6)


def _hotel(stage: Stage) -> None:
    building = Building(19.5 - TENEMENT_EDGE, 5, 4, GREY_BRICK, cornice=COPPER, lintel="gabled")
    with _plot(stage, "hotel", building, TENEMENT_EDGE, FAR_FRONT) as mesh:
        _shop(stage, mesh, building, "HOTEL MERIDIAN", "lobby", OXBLOOD)
        fittings.awning(mesh, 2.0, GREEN, reach=1.6)
        fittings.blade_sign(stage, mesh, "HOTEL", (building.bay(2.5), 10.4, 0), "#7fe0d0")
        fittings.fire_escape(mesh, building, 0)
        fittings.chimney(mesh, building, 3.6, 2.2)
        fittings.aerial(mesh, (0.5, building.roof + PARAPET, 1))
        with mesh.at((building.width / 2, 15.55, 3.2), facing=-90):
            mesh.picture((0, 0, -0.03), (5.6, 2.4), signs.PRINT, signs.soap_advertisement())


def _brownstone(stage: Stage) -> None:
    building = Building(6.0, 4, 3, BROWN_BRICK, BROWNSTONE, OXBLOOD, "gabled", DEEP)
    with _plot(stage, "far-right", building, 21.5, FAR_FRONT) as mesh:
        _house(stage, mesh, building, 0, GREEN)
        fittings.drainpipe(mesh, building, 1)
        fittings.chimney(mesh, building, 2.4, 1.5)
        flank(stage, mesh, building, 1, range(1, 4))


def _tavern(stage: Stage) -> None:
    building = Building(CORNER - 27.5, 3, 3, RED_BRICK, cornice=paints.CREAM, lintel="splayed")
    with _plot(stage, "far-right", building, 27.5, FAR_FRONT) as mesh:
        _shop(stage, mesh, building, "THE ANCHOR", "bottles", GREEN)
        fittings.blade_sign(stage, mesh, "BAR", (building.bay(0.5), 7.4, 0), "#ffc45e")
        fittings.aerial(mesh, (-1, building.roof + PARAPET, 1.5))


def _own_house(stage: Stage) -> None:
    """The flat's window takes the place of two on the top storey; flat.glb has its reveals and the room behind."""
    building = Building(12.0, 3, 6, RED_BRICK, cornice=GREEN)
    edge, floor = layout.WINDOW_EDGE, layout.FLAT_FLOOR
    hole = (-edge, floor + layout.WINDOW_SILL - 0.1, edge, floor + layout.WINDOW_HEAD)
    windows = [w for w in building.upper_windows() if w[1] < floor or abs(w[0] + w[2]) > 4]
    windows += [building.window(0, bay) for bay in (0, 1, 4, 5)]
    with _plot(stage, "own-house", building, -6, NEAR_FRONT) as mesh:
        raise_building(stage, mesh, building, windows, hole)
        mesh.span((-edge - 0.2, hole[3] + 0.005, -0.08), (edge + 0.2, hole[3] + 0.3, 0), paints.STONE, omit="+z")
        fittings.stoop(stage, mesh, 0, paints.STONE, OXBLOOD)
        for storey, bay, blossom in ((1, 2, paints.SCARLET), (1, 4, paints.OCHRE)):
            fittings.window_box(mesh, building, storey, bay, blossom)
        for side in (-1, 1):
            fittings.drainpipe(mesh, building, side)
        top, depth = building.roof + PARAPET + 0.1, building.depth
        around_the_flat = (
            ((-6, -0.5, 0), (6, floor - 0.3, depth)),
            ((-6, floor + 3.1, 0), (6, top, depth)),
            ((-6, floor - 0.3, 0), (-2.6, floor + 3.1, depth)),
            ((2.6, floor - 0.3, 0), (6, floor + 3.1, depth)),
            ((-2.6, floor - 0.3, 4.9), (2.6, floor + 3.1, depth)),
        )
        for low, high in around_the_flat:
            stage.solid(mesh, low, high, "collision-buildings")


def _near_side(stage: Stage) -> None:
    """No higher than the player's house, so that the sun reaches the tenement over it."""
    houses = (
        ("near-left", -CORNER, Building(CORNER - 24, 3, 3, BROWN_BRICK, plain=True), 1, GREEN),
        ("near-left", -24.0, Building(9.0, 2, 3, GREY_BRICK, plain=True), 2, OXBLOOD),
        ("near-left", -15.0, Building(9.0, 3, 3, BUFF_BRICK, BROWNSTONE, OXBLOOD, "gabled"), 1, NAVY),
        ("near-right", 20.0, Building(CORNER - 20, 3, 5, BUFF_BRICK, depth=DEEP, plain=True), 2, GREEN),
    )
    for part, left, building, door_bay, paint in houses:
        with _plot(stage, part, building, left, NEAR_FRONT) as mesh:
            _house(stage, mesh, building, door_bay, paint)
    building = Building(12.0, 3, 4, BROWN_BRICK, cornice=COPPER, lintel="splayed")
    with _plot(stage, "near-right", building, 6, NEAR_FRONT) as mesh:
        raise_building(stage, mesh, building, building.upper_windows())
        for x, name, wares, paint in ((-3, "BOOKS", "books", GREEN), (3, "CHEMIST", "bottles", NAVY)):
            with mesh.at((x, 0, 0)):
                fittings.shopfront(stage, mesh, 6, name, wares, paint)
                fittings.awning(mesh, 5.2, paint)


def _yards(stage: Stage) -> None:
    """The walls that close each alley's yard at its back and its end."""
    for x, front, way in layout.ALLEYS:
        mesh = stage.part("near-right" if way > 0 else "far-left" if x < 0 else "far-right")
        end = 1 + layout.YARD_LENGTH
        with mesh.at((x, 0, front), scale=(-math.copysign(1, x), 1, way)):
            for low, high in (
                ((-1, 0, DEEP), (end, 5, DEEP + 0.3)),
                ((end, 0, BUILDING_DEPTH), (end + 0.3, 5, DEEP + 0.3)),
            ):
                mesh.span(low, high, BROWN_BRICK, omit="-y")
                stage.solid(mesh, low, high, "collision-buildings")


def _street_end(stage: Stage, side: int) -> None:
    """The row that closes the view, and plain walls along the stretches of the cross street that it cannot see."""
    mesh = stage.part("end-left" if side < 0 else "end-right")
    rows = {
        -1: (
            (9, 4, BUFF_BRICK, "TAILOR", "books"),
            (10, 5, ASHLAR, "SAVINGS BANK", "lobby"),
            (9, 4, RED_BRICK, "PAWN", "wireless"),
        ),
        1: (
            (9, 5, BROWN_BRICK, "DINER", "loaves"),
            (10, 4, ASHLAR, "RIALTO", "lobby"),
            (9, 5, BUFF_BRICK, "RECORDS", "wireless"),
        ),
    }
    z = first = -21.0
    for (width, storeys, brick, name, wares), paint in zip(rows[side], (GREEN, OXBLOOD, NAVY)):
        building = Building(width, storeys, 4, brick, cornice=paint if brick != ASHLAR else COPPER, plain=True)
        with mesh.at((side * END_FRONT, 0, z + width / 2), facing=90 * side):
            _shop(stage, mesh, building, name, wares, paint)
            if brick == ASHLAR:
                _pediment(stage, mesh, building)
            else:
                fittings.chimney(mesh, building, 3, 1.2)
        z += width
    with mesh.at(scale=(side, 1, 1)):
        south, north = CROSS_ENDS
        masses = (
            ((END_FRONT, 0, south), (END_FRONT + 6, 13, first)),
            ((END_FRONT, 0, z), (END_FRONT + 6, 11, north)),
            ((CORNER - 6, 0, south - 3), (END_FRONT + 6, 12, south)),
            ((CORNER - 6, 0, north), (END_FRONT + 6, 10, north + 3)),
            ((CORNER - 5.8, 0, south), (CORNER, 10, FAR_FRONT - BUILDING_DEPTH)),
            ((CORNER - 5.8, 0, DEEP if side > 0 else BUILDING_DEPTH), (CORNER, 9, north)),
        )
        for low, high in masses:
            mesh.span(low, high, BROWN_BRICK, omit="-y")
            stage.solid(mesh, low, high, "collision-buildings")


def _pediment(stage: Stage, mesh: Mesh, building: Building) -> None:
    """A gable with a round window that is lit all night."""
    top, half = building.roof + PARAPET, building.width / 2
    mesh.extrude([(-half, top), (half, top), (0, top + 2.6)], -0.1, 0.5, paints.STONE)
    for side in (-1, 1):
        mesh.cylinder((side * half, top + 0.1, 0), (0, top + 2.7, 0), 0.32, COPPER, sides=4)
    lamp = Material("#4a5c6a", emissive="#f3c980")
    stage.beside(mesh, glazing.ALL_NIGHT).cylinder((0, top + 1.1, -0.15), (0, top + 1.1, 0), 0.65, lamp, sides=10)
