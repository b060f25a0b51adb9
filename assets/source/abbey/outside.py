"""What is seen from the yards and the belfry: outer walls, roofs, the spire and the hills."""

import math
import random
from dataclasses import replace

from modelling import Material, Mesh

from . import finishes as f
from . import masonry
from .plan import CRYPT, GARTH, SIDES, SPACES, Edge, Space, yard_beyond
from .shell import openings_between
from .site import Site, piece

EAVES, VERGE = 0.55, 0.25


def build(site: Site) -> None:
    for space in SPACES.values():
        _walls(site, space)
    m = site.roots["outside"].mesh
    for name, rise in (
        ("nave", 4),
        ("library", 3.4),
        ("refectory", 3.4),
        ("chapel", 2.2),
        ("stair", 0.9),
        ("night-stair", 0.9),
    ):
        _gable(m, SPACES[name], rise, EAVES)
    catacomb = SPACES["catacomb"]
    low = [SPACES[name] for name in ("tomb", "crypt", "ossuary", "cellar", "chapter-house")]
    for space in (*low, replace(catacomb, north=30), replace(catacomb, east=-16, south=30)):
        # Eaves would come through the taller walls next door.
        _gable(m, space, 0.7, VERGE)
    _lean_to(m, SPACES["north-aisle"], -1)
    _lean_to(m, SPACES["south-aisle"], 1)
    walk = SPACES["cloister"]
    m.loft([_corners(walk, 0, walk.top + 0.55), _corners(GARTH, -EAVES, walk.top)], f.SLATE, caps=False, smooth=False)
    _spire(m, SPACES["tower"])
    _country(m)


def _corners(space: Space, grown: float, y: float) -> list[tuple[float, float, float]]:
    """Anticlockwise from above."""
    west, north, east, south = space.west - grown, space.north - grown, space.east + grown, space.south + grown
    return [(west, y, south), (east, y, south), (east, y, north), (west, y, north)]


def _is_overlooked(edge: Edge) -> bool:
    """Whether its outer face is turned towards a yard or the belfry. The others are never seen."""
    dx, dz = next(way for *way, facing in SIDES.values() if facing == edge.facing)
    eyes = [(-19, 17), (-19, 11), (8, -2), (8, 14)] + [(-35, -21)] * (edge.x < -12)
    return any((x - edge.x) * dx + (z - edge.z) * dz > 0 for x, z in eyes)


def _walls(site: Site, space: Space) -> None:
    """From the top of whatever is next door, or from the ground."""
    for edge in space.edges():
        beside = next((other for other in SPACES.values() if other.holds(*edge.beyond)), None)
        yard = yard_beyond(edge)
        low = 0 if yard else beside.top if beside else CRYPT - 0.2
        # The sun would leak past a wall of one face, at the ends of the stair's treads and in the catacomb's corner.
        leaks = (space.id, edge.x) == ("stair", 12) or (edge.x, edge.z) == (-18, 34)
        if low >= space.top or not (yard or space.id == "tower" or leaks or _is_overlooked(edge)):
            continue
        height, root = round(space.top - low, 2), yard.id if yard else "outside"
        wall = piece(masonry.wall, edge.length, height, f.WEATHERED, openings_between(edge, low, space.top), False)
        site.place(root, wall, (edge.x, low, edge.z), edge.facing + 180)
        if height > 3:
            turn = math.radians(edge.facing)
            x, z = edge.x + math.cos(turn) * edge.length / 2, edge.z - math.sin(turn) * edge.length / 2
            site.place(root, piece(masonry.buttress, height), (x, low, z), edge.facing + 180)
            if yard:
                site.block(piece(masonry.buttress, height), (x, low, z), edge.facing + 180)


def _gable(m: Mesh, space: Space, rise: float, eaves: float) -> None:
    """A roof whose ridge runs the long way."""
    wide, deep = space.east - space.west, space.south - space.north
    with m.at((space.west + wide / 2, space.top, space.north + deep / 2), facing=0 if wide > deep else 90):
        long, half = max(wide, deep) / 2 + VERGE, min(wide, deep) / 2 + eaves
        for facing in (0, 180):
            with m.at(facing=facing):
                m.polygon([(-long, 0, half), (long, 0, half), (long, rise, 0), (-long, rise, 0)], f.SLATE)
                m.polygon([(long, 0, half), (long, 0, -half), (long, rise, 0)], f.ashlar(f.WEATHERED))


def _lean_to(m: Mesh, aisle: Space, outwards: int) -> None:
    middle = (aisle.north + aisle.south) / 2
    section = [(middle + outwards * (2 + EAVES), aisle.top), (middle - outwards * 2, aisle.top)]
    m.extrude([*section, (middle - outwards * 2, aisle.top + 0.6)], aisle.west - 0.3, aisle.east + 0.3, f.SLATE, "x")


def _spire(m: Mesh, tower: Space) -> None:
    middle = ((tower.west + tower.east) / 2, tower.top, (tower.north + tower.south) / 2)
    m.lathe([(0, 0), (6.5, 0), (4.2, 1.6), (0, 11)], f.SLATE, middle, 4, smooth=False)
    for corner in _corners(tower, 0, tower.top):
        m.lathe([(0.7, -0.5), (0.7, 1.2), (0.9, 1.3), (0, 4)], masonry.dressed(f.WEATHERED), corner, 4, smooth=False)
    with m.at(middle, facing=45):
        m.box((0, 11.6, 0), (0.2, 2, 0.2), f.GOLD)
        m.box((0, 12, 0), (1.2, 0.2, 0.2), f.GOLD)


def _country(m: Mesh) -> None:
    rng = random.Random(4)
    m.lathe([(170, CRYPT - 0.2), (0, CRYPT - 0.2)], Material("#48644c"), sides=8, smooth=False)
    for count, near, far, radius, height, colour in ((16, 130, 160, 55, 26, "#586c80"), (44, 50, 75, 3, 11, "#30544c")):
        for i in range(count):
            angle, distance, size = math.tau * (i + rng.random()) / count, rng.uniform(near, far), rng.uniform(0.6, 1.1)
            at = (distance * math.cos(angle), CRYPT - 0.2, 4 + distance * math.sin(angle))
            m.lathe([(radius * size, 0), (0, height * size)], Material(colour), at, 5, smooth=False)
