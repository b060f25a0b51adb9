"""The rooms, and the ways between them. Bounds are the middles of walls; north is -Z, and the south side is open."""

from dataclasses import dataclass

from .plastics import BLUE, BROWN, CREAM, GREY, LILAC, MINT, NAVY, PINK, PLUM, ROSE, SKY, TAN, TEAL, WHITE

WEST, EAST, BACK, FRONT = -11.0, 11.0, -5.5, 5.5
STOREY, CEILING, HALF_WALL = 3.4, 3.2, 0.08
LEAF = (1.3, 2.5, 0.08)
# The flights lie against the end walls, between these two Z.
FLIGHT_WIDTH, WELL_NORTH, WELL_SOUTH = 1.8, -2.9, 1.9


@dataclass(frozen=True)
class Room:
    id: str
    floor: int
    west: float
    east: float
    north: float
    south: float
    paper: str
    # "tiles", "boards" or "carpet", and its two colours.
    flooring: tuple[str, str, str]

    @property
    def y(self) -> float:
        return self.floor * STOREY

    @property
    def has_stairs(self) -> bool:
        return self.west == WEST or self.east == EAST


@dataclass(frozen=True)
class Way:
    """A gap in a wall that runs `along` "x" or "z": a doorway if it has a `door`, and otherwise an arch."""

    floor: int
    along: str
    x: float
    z: float
    door: str = ""

    @property
    def width(self) -> float:
        return LEAF[0] + 0.02 if self.door else 1.7

    @property
    def height(self) -> float:
        return LEAF[1] + 0.02 if self.door else 2.7

    @property
    def hinge(self) -> tuple[tuple[float, float, float], float]:
        """Its place and the leaf's facing. It is on the outer jamb, so that an open leaf is out of the way."""
        y, half = self.floor * STOREY, LEAF[0] / 2
        if self.along == "x":
            return ((self.x + half, y, self.z), 180) if self.x > 0 else ((self.x - half, y, self.z), 0)
        return ((self.x, y, self.z + half), 90) if self.z > 0 else ((self.x, y, self.z - half), 270)


PINE, OLD = ("boards", TAN, "#b8845c"), ("boards", "#947460", "#80604c")
ROOMS = {
    room.id: room
    for room in (
        Room("hall", 0, WEST, -7.2, BACK, FRONT, "candy", ("tiles", WHITE, PLUM)),
        Room("parlour", 0, -7.2, 0, 0.4, FRONT, "roses", ("carpet", TEAL, MINT)),
        Room("dining-room", 0, 0, 7.2, 0.4, FRONT, "harlequin", PINE),
        Room("music-room", 0, -7.2, -1.6, BACK, 0.4, "notes", ("tiles", TAN, BROWN)),
        Room("battery-passage", 0, -1.6, 1.8, BACK, -2.8, "bare", ("boards", GREY, "#9090a4")),
        Room("pantry", 0, -1.6, 1.8, -2.8, 0.4, "gingham", ("tiles", CREAM, TAN)),
        Room("kitchen", 0, 1.8, 7.2, BACK, 0.4, "cherries", ("tiles", WHITE, TEAL)),
        Room("scullery", 0, 7.2, EAST, BACK, FRONT, "ticking", ("tiles", GREY, BLUE)),
        Room("landing", 1, WEST, -7.2, BACK, FRONT, "candy", PINE),
        Room("gallery", 1, -7.2, 7.2, -1.8, 1.0, "eyes", OLD),
        Room("nursery", 1, -7.2, 0, 1.0, FRONT, "clouds", ("carpet", PINK, WHITE)),
        Room("bedroom", 1, 0, 7.2, 1.0, FRONT, "hearts", ("carpet", LILAC, PLUM)),
        Room("bathroom", 1, -7.2, -2.4, BACK, -1.8, "bubbles", ("tiles", WHITE, SKY)),
        Room("study", 1, -2.4, 2.6, BACK, -1.8, "regency", ("carpet", ROSE, BROWN)),
        Room("guest-room", 1, 2.6, 7.2, BACK, -1.8, "daisies", ("carpet", SKY, BLUE)),
        Room("back-landing", 1, 7.2, EAST, BACK, FRONT, "ticking", PINE),
        Room("top-landing", 2, WEST, -7.2, BACK, FRONT, "candy", PINE),
        Room("attic", 2, -7.2, 3.2, BACK, -1.0, "planks", OLD),
        Room("barracks", 2, 3.2, 7.2, BACK, -1.0, "bunting", ("tiles", GREY, NAVY)),
        Room("sewing-room", 2, -7.2, -2.2, -1.0, FRONT, "gingham", PINE),
        Room("linen-passage", 2, -2.2, 1.2, -1.0, 1.8, "ticking", OLD),
        Room("box-room", 2, -2.2, 1.2, 1.8, FRONT, "daisies", ("carpet", PINK, ROSE)),
        Room("schoolroom", 2, 1.2, 7.2, -1.0, FRONT, "regency", PINE),
        Room("loft", 2, 7.2, EAST, BACK, FRONT, "ticking", OLD),
    )
}

WAYS = (
    Way(0, "z", WEST, 3.7, "front"),
    Way(0, "z", -7.2, 3.7, "parlour"),
    Way(0, "z", -7.2, -4.1, "music-room"),
    Way(0, "x", -2.7, 0.4, "recital"),
    Way(0, "z", 0, 3.3),
    Way(0, "z", 7.2, 3.7, "dining-room"),
    Way(0, "x", 5.9, 0.4, "serving"),
    Way(0, "z", 7.2, -4.1, "kitchen"),
    Way(0, "z", 1.8, -1.2, "pantry"),
    Way(0, "z", 1.8, -4.1),
    Way(0, "z", -1.6, -4.1, "battery-passage"),
    Way(1, "z", -7.2, -0.4),
    Way(1, "z", 7.2, -0.4),
    Way(1, "z", -7.2, 3.7, "nursery"),
    Way(1, "x", -1.9, 1.0, "nanny"),
    Way(1, "z", 0, 3.7, "dressing"),
    Way(1, "z", 7.2, 3.7, "bedroom"),
    Way(1, "x", -4.2, -1.8, "bathroom"),
    Way(1, "x", 0.1, -1.8, "study"),
    Way(1, "x", 5.0, -1.8, "guest-room"),
    Way(1, "z", 7.2, -4.1, "maid"),
    Way(2, "z", -7.2, -4.1, "attic"),
    Way(2, "z", -7.2, 3.7, "sewing-room"),
    Way(2, "x", -5.0, -1.0, "rafters"),
    Way(2, "x", 2.2, -1.0, "truant"),
    Way(2, "z", -2.2, 0.4),
    Way(2, "z", 1.2, 0.4),
    Way(2, "x", 0.1, 1.8, "box-room"),
    Way(2, "z", 7.2, 3.7, "schoolroom"),
    Way(2, "z", 7.2, -4.1, "barracks"),
)

# Outside the front door: west, east, north, south.
PORCH = (-14.4, WEST, 1.9, FRONT)
