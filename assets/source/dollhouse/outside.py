"""The house's outer mouldings and its porch, and the child's room that it stands in."""

from itertools import pairwise, product

from modelling import Material, Mesh, shade

from .house import WARM, House
from .plan import BACK, CEILING, EAST, FRONT, HALF_WALL, PORCH, ROOMS, STOREY, WAYS, WEST
from .plastics import (
    BLACK,
    BROWN,
    CREAM,
    GOLD,
    GREY,
    LAMP,
    LILAC,
    PEACH,
    PINK,
    RED,
    ROSE,
    SKY,
    TAN,
    TEAL,
    WHITE,
    block,
    heart,
)

EAVES = 3 * STOREY
# The child's room. The house stands on a table, and the window is where the moon of look.toml shines from.
CARPET, TOP, SIDE, FAR, NEAR = -11, 56, 75, 70, -14
WINDOW = ((4, 10), (56, 52))


def build(house: House) -> None:
    _mouldings(house.part("outside"))
    _porch(house)
    _childs_room(house.part("childs-room"))


def _mouldings(m: Mesh) -> None:
    pink, white = Material(PINK), Material(WHITE)
    for floor in range(4):
        y = floor * STOREY
        m.span((WEST - 0.2, y + CEILING - STOREY - 0.02, FRONT - HALF_WALL), (EAST + 0.2, y + 0.1, FRONT + 0.1), white)
    for y, x in sorted({(r.y, x) for r in ROOMS.values() if r.south == FRONT for x in (r.west, r.east)}):
        m.span((x - 0.12, y, FRONT - 0.1), (x + 0.12, y + CEILING, FRONT + 0.08), white, omit="-y +y")
    m.span((WEST, -0.2, BACK - 0.1), (EAST, EAVES, BACK), pink)
    m.span((EAST, -0.2, BACK), (EAST + 0.1, EAVES, FRONT), pink)
    door = WAYS[0]
    left, right = door.z - door.width / 2, door.z + door.width / 2
    for north, south, y in ((BACK, left, -0.2), (left, right, door.height), (right, FRONT, -0.2)):
        m.span((WEST - HALF_WALL + 0.002, y + 0.002, north - 0.002), (WEST, EAVES, south + 0.002), pink, omit="-z +z")
    m.extrude([(BACK - 0.6, EAVES), (FRONT + 0.3, EAVES), (0, EAVES + 4)], WEST - 0.5, EAST + 0.5, Material(TEAL), "x")
    block(m, (6, EAVES + 2, 0), (1.8, 3.4, 1.6), ROSE)


def _porch(house: House) -> None:
    m, solid = house.part("porch"), house.structure
    west, east, north, south = PORCH
    m.span((west, -0.2, north), (east, 0, south), Material(CREAM))
    solid.span((west, -0.2, north), (east, 0, south))
    m.extrude([(north - 0.2, 3.1), (south + 0.2, 3.1), (WAYS[0].z, 4.3)], west - 0.2, east - 0.1, Material(TEAL), "x")
    for low, high in (((west, north), (east, north)), ((west, south), (east, south)), ((west, north), (west, south))):
        solid.span((low[0] - 0.06, 0, low[1] - 0.06), (high[0] + 0.06, 1.1, high[1] + 0.06))
        house.fourth_wall.span((low[0] - 0.06, 1.1, low[1] - 0.06), (high[0] + 0.06, 3.1, high[1] + 0.06))
        m.cylinder((low[0], 0.7, low[1]), (high[0], 0.7, high[1]), 0.05, Material(WHITE), 4)
        for i in range(1, 8):
            x, z = (a + (b - a) * i / 8 for a, b in zip(low, high))
            m.lathe([(0.09, 0), (0.09, 0.95), (0, 1.1)], Material(WHITE), (x, 0, z), 4, smooth=False)
    for z in (north, south):
        m.cylinder((west, 0, z), (west, 3.1, z), 0.16, Material(WHITE), 8, caps=False)
    for z in (WAYS[0].z - 0.75, WAYS[0].z + 0.75):
        block(m, (east - 0.08, 0, z), (0.12, 2.52, 0.17), WHITE)
    block(m, (east - 0.1, 2.52, WAYS[0].z), (0.16, 0.2, 1.85), WHITE)
    x = (west + east) / 2
    with m.at((x + 0.6, 0.006, WAYS[0].z), 90, 90):
        heart(m, (0, 0, 0), 0.6, RED)
    m.sphere((x, 2.98, WAYS[0].z), 0.2, LAMP, 6)
    house.markers.add("room", id="porch", min=(west - 0.2, 0, north - 0.2), max=(east - 0.04, 3.1, south + 0.2))
    house.light("porch", (x, 2.7, WAYS[0].z), (x, 0, WAYS[0].z), WARM, 200, room="porch", bounce=0.2)


def _childs_room(m: Mesh) -> None:
    # Its walls, floor and ceiling are a box turned inside out.
    first = len(m.faces)
    m.span((-SIDE, CARPET, NEAR), (SIDE, TOP, FAR), Material(shade(LILAC, 0.7)), omit="+z -y +y")
    m.span((-SIDE, CARPET, NEAR), (SIDE, TOP, FAR), Material(shade(GREY, 0.6)), omit="-x +x -z +z")
    for face in m.faces[first:]:
        face.corners.reverse()
    _window_wall(m)
    block(m, (-1, -1.7, 0), (34, 1.5, 17), TAN)
    for x in (-16, 14):
        block(m, (x, CARPET, 6.5), (2, 9.3, 2), TAN)
    with m.at((-26, CARPET, 50)):
        _bed(m)
    with m.at((20, CARPET, 36), 25, scale=8):
        _bear(m)
    m.sphere((42, CARPET + 6, 24), 6, Material(RED), 10)
    with m.at((-SIDE + 0.3, CARPET, 14), 270):
        for x in range(-25, 56, 10):
            m.picture((x, (TOP - CARPET) / 2, 0.15), (5, TOP - CARPET), Material(shade(SKY, 0.75)))
        m.picture((0, 22, 0), (22, 44), Material(GREY))
        for x, y in product((-5, 4), (11, 31)):
            m.picture((x, y, -0.2), (6.5, 16), Material(shade(GREY, 0.75)))
        m.picture((10, 21.5, -0.2), (1.2, 43), LAMP)
        m.sphere((8, 21, -1), 1.2, Material(GOLD), 6)


def _window_wall(m: Mesh) -> None:
    (left, sill), (right, head) = WINDOW
    edges = sorted({*range(-SIDE, SIDE + 1, 5), left, right})
    for x0, x1 in pairwise(edges):
        for low, high in ((CARPET, sill), (head, TOP)) if left <= x0 < right else ((CARPET, TOP),):
            centre = ((x0 + x1) / 2, (low + high) / 2, FAR)
            m.picture(centre, (x1 - x0, high - low), Material(LILAC if x0 // 5 % 2 else SKY))
    for x in (left, (left + right) / 2, right):
        block(m, (x, sill, FAR), (1.2, head - sill, 1), WHITE)
    for y in (sill - 1, (sill + head) / 2, head):
        block(m, ((left + right) / 2, y, FAR), (right - left + 2, 1.1, 1.4), WHITE)
    for x, side in ((left - 10, 1), (right + 10, -1)):
        rows = [[(x + side * w * i / 6, y, FAR - 2 - 1.5 * (i % 2)) for i in range(7)] for y, w in ((0, 7), (TOP, 12))]
        m.loft(rows, Material(ROSE, double_sided=True), closed=False, smooth=False)


def _bed(m: Mesh) -> None:
    """Someone is in it, and is facing this way."""
    block(m, (0, 4, 0), (46, 7, 24), WHITE)
    m.box((5, 9, 0), (36, 8, 26), Material(PINK), 2.5, smooth=True)
    m.sphere((0, 13, -2), (16, 6.5, 8), Material(PINK), 10)
    m.sphere((-18, 12, -2), (5, 2.5, 9), Material(WHITE), 8)
    m.sphere((-16, 18, -6), 5.2, Material(PEACH), 10)
    m.sphere((-17.6, 18.8, -4.4), 5.6, Material(BROWN), 10)
    for y in (16.4, 19.6):
        m.sphere((-13.6, y, -10.2), (0.55, 0.75, 0.5), Material(WHITE, emissive="#b8c8f0"), 6)
    for x, top in ((-24, 28), (24, 18)):
        block(m, (x, 4, 0), (1.5, top - 7, 24), CREAM)
        for z in (-12, 12):
            m.lathe([(1.2, 0), (1.2, top - 2), (2, top), (0, top + 2)], Material(CREAM), (x, 0, z), 6)


def _bear(m: Mesh) -> None:
    fur = Material(TAN)
    m.sphere((0, 0.9, 0), (0.85, 1, 0.75), fur)
    m.sphere((0, 2.3, -0.1), 0.72, fur, 10)
    m.sphere((0, 2.12, -0.72), (0.32, 0.25, 0.25), Material(CREAM), 6)
    m.sphere((0, 2.22, -0.95), 0.09, Material(BLACK), 5)
    for side in (-1, 1):
        m.sphere((side * 0.58, 2.88, 0), (0.27, 0.27, 0.14), fur, 6)
        m.sphere((side * 0.28, 2.48, -0.72), 0.09, Material(BLACK), 5)
        m.sphere((side * 0.88, 1.15, -0.25), (0.28, 0.6, 0.3), fur, 6)
        m.sphere((side * 0.6, 0.32, -0.85), (0.34, 0.34, 0.7), fur, 6)
