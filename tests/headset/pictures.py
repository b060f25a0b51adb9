"""Measurements of what a display shows, on a grid coarse enough that the dither averages out."""

from collections.abc import Callable
from dataclasses import dataclass

from xr_rig import Picture

from game import OUTPUT, Game

CELL = 12
# Of 255: a cell that changes by less has not changed, and one that is darker is black.
NOTICEABLE = 12
BLACK = 2


@dataclass(frozen=True)
class View:
    """Each cell's brightness from 0 to 255, by its middle. X and Y run from -1 to 1, rightwards and downwards."""

    cells: dict[tuple[float, float], float]

    @staticmethod
    def of(picture: Picture, left: int, width: int) -> "View":
        def brightness(x: int, y: int) -> float:
            starts = (3 * (row * picture.width + left + x) for row in range(y, y + CELL))
            return sum(sum(picture.rgb[start : start + 3 * CELL]) for start in starts) / (3 * CELL * CELL)

        return View(
            {
                ((2 * x + CELL) / width - 1, (2 * y + CELL) / picture.height - 1): brightness(x, y)
                for y in range(0, picture.height - CELL + 1, CELL)
                for x in range(0, width - CELL + 1, CELL)
            }
        )

    def part(self, keep: Callable[[float, float], bool]) -> "View":
        return View({at: value for at, value in self.cells.items() if keep(*at)})

    def lit(self) -> float:
        """The share that is not black."""
        return sum(value > BLACK for value in self.cells.values()) / len(self.cells)

    def changes(self, other: "View") -> list[tuple[float, float]]:
        return [at for at, value in self.cells.items() if abs(value - other.cells[at]) > NOTICEABLE]

    def changed(self, other: "View") -> float:
        """The share that differs."""
        return len(self.changes(other)) / len(self.cells)


def until_seen(game: Game, name: str, condition: Callable[[View, View], object]) -> tuple[View, View]:
    """Waits for the compositor to show a left and a right eye that meet the condition. The last try is saved."""
    shown: list[Picture] = []

    def look() -> tuple[View, View] | None:
        shown[:] = [picture := Picture.capture()]
        half = picture.width // 2
        eyes = View.of(picture, 0, half), View.of(picture, half, half)
        return eyes if condition(*eyes) else None

    try:
        return game.until(f"the picture '{name}'", look)
    finally:
        for picture in shown:
            picture.save(OUTPUT / f"{name}.png")


def steady_view(game: Game, name: str) -> tuple[View, View]:
    """Both eyes, once the picture has caught up with the rig."""
    game.settle()
    game.settle()
    return until_seen(game, name, lambda left, right: min(left.lit(), right.lit()) > 0.9)


def mean_colour() -> tuple[float, ...]:
    """Of all that the compositor shows: red, green and blue, from 0 to 255."""
    rgb = Picture.capture().rgb
    return tuple(3 * sum(rgb[channel::3]) / len(rgb) for channel in range(3))
