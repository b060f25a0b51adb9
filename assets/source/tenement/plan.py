"""The building's dimensions, in metres, and where its rooms and windows lie."""

from dataclasses import dataclass

from modelling import Point

# Left, bottom, right, top.
Rect = tuple[float, float, float, float]

EYE = (0.0, 8.5, 0.7)

HALF_WIDTH = 11.2
PAVEMENT = 0.15
FLOORS = (0.3, 3.8, 6.9, 10.0)
ROOF = 13.1
SLAB = 0.2
PARTITION = 0.15

# Planes of constant z, from the street backwards.
FRONT, INSIDE, CORRIDOR_FRONT, CORRIDOR_BACK, BACK = -13.6, -13.9, -17.85, -19.65, -19.8

STAIRWELL = 1.8
# The lowest half landing is raised, to clear the street door under it.
LANDINGS = (2.55, 5.35, 8.45)
STREET_DOOR: Rect = (-0.6, FLOORS[0], 0.6, 2.35)
STAIR_WINDOWS: tuple[Rect, ...] = ((-1.3, 3.15, 1.3, 4.85), (-1.3, 5.7, 1.3, 7.9), (-1.3, 8.8, 1.3, 12.3))
# The middle of the brick pier between two rooms on either side.
PIER = 6.45

# Facings in a room's frame. OUT is towards the end of the building, IN towards the stairwell.
REAR, OUT, WINDOW, IN = 0, 90, 180, 270


@dataclass(frozen=True)
class Bay:
    """A room's box. Its frame is mirrored with the building: u runs in from the outer wall, d back from the window."""

    id: str
    side: int
    outer: float
    floor: float
    width: float
    depth: float
    height: float
    opening: Rect
    # Where the middle of the door is along u: in the back wall upstairs, in the front on the ground floor.
    door: float

    def x(self, u: float) -> float:
        return self.side * (self.outer - u)

    def point(self, u: float, d: float, y: float = 0) -> Point:
        return (self.x(u), self.floor + y, INSIDE - d)

    def facing(self, degrees: float) -> float:
        return (-self.side * degrees) % 360

    def rect(self, u0: float, y0: float, u1: float, y1: float) -> Rect:
        left, right = sorted((self.x(u0), self.x(u1)))
        return (left, self.floor + y0, right, self.floor + y1)

    @property
    def window(self) -> Rect:
        return self.rect(*self.opening)

    @property
    def elevation(self) -> Rect:
        return self.rect(0, 0, self.width, self.height)

    @property
    def upstairs(self) -> bool:
        return self.floor > FLOORS[0]

    @property
    def doorway(self) -> Rect:
        half, height = (0.52, 2.1) if self.upstairs else (0.55, 2.3)
        return self.rect(self.door - half, 0, self.door + half, height)

    @property
    def threshold(self) -> tuple[float, float]:
        """Just inside the door."""
        return (self.door, self.depth - 0.1 if self.upstairs else 0.1)


def _flat(storey: int, letter: str) -> Bay:
    # The end rooms are seen so obliquely that the door is best in the corner that is hidden anyway.
    outer, start, door = (11.0, 0.45, 3.78) if letter in "ad" else (6.4, 0.3, 0.67)
    side = -1 if letter in "ab" else 1
    return Bay(
        f"{storey}{letter}", side, outer, FLOORS[storey], 4.45, 3.8, 2.9, (start, 0.45, start + 3.75, 2.65), door
    )


FLATS = {bay.id: bay for bay in (_flat(storey, letter) for storey in (1, 2, 3) for letter in "abcd")}
SHOP, CAFE = (
    Bay(name, side, 11.0, FLOORS[0], 9.05, 3.2, 3.3, (0.4, 0.45, 7.15, 3.0), 8.1)
    for name, side in (("shop", -1), ("cafe", 1))
)
