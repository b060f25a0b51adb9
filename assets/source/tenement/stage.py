"""Everything built so far: the drawn parts, the collision and the markers of the set file."""

from collections.abc import Sequence
from dataclasses import dataclass

from modelling import Material, Mesh, Point, SetFile

# Deeper than a real bulb, since the blue of the sky is added to it indoors too.
WARM = "#ffbe68"


@dataclass(frozen=True)
class Place:
    """Where one person's feet go, in the world."""

    at: Point
    facing: float


@dataclass(frozen=True)
class Spot:
    activity: str
    room: str
    places: Sequence[Place]


class Stage:
    def __init__(self) -> None:
        self.parts: dict[str, Mesh] = {}
        self.collision = Mesh("collision")
        self.glass = Mesh("collision-glass")
        self.markers = SetFile("assets/source/tenement")
        self.markers.add("prop", model="tenement.glb")
        self.spots: list[Spot] = []
        self.perches: list[Point] = []

    def part(self, name: str, origin: Point = (0, 0, 0)) -> Mesh:
        """The root node of that name, made on first use."""
        return self.parts.setdefault(name, Mesh(name, origin))

    def spot(self, activities: str, room: str, *places: Place) -> None:
        """One spot at these places for each of the space-separated activities."""
        for activity in activities.split():
            self.spots.append(Spot(activity, room, places))
            self.markers.add("spot", activity=activity, room=room, places=[vars(place) for place in places])

    def perch(self, at: Point, facing: float = 180) -> None:
        self.perches.append(at)
        self.markers.add("perch", at=at, facing=facing)

    def light(
        self,
        name: str,
        at: Point,
        aim: Point,
        candela: float,
        reach: float,
        when: str,
        room: str | None,
        colour: str = WARM,
        bounce: float | None = None,
    ) -> Mesh:
        """A spotlight; returns the part, of the same name, whose glow follows it.

        The `bounce` of all a room's lamps adds up, so a room with several gives each less.
        """
        cone = {"colour": colour, "candela": candela, "range": reach, "cone": (44, 64)}
        self.markers.add("light", id=name, at=at, aim=aim, **cone, when=when, room=room, bounce=bounce, part=name)
        return self.part(name)


def glowing(colour: str, glow: str = "#ffcf8a", strength: float = 1.6) -> Material:
    """A lampshade's material: `colour` while the lamp is off."""
    return Material(colour, emissive=glow, strength=strength)
