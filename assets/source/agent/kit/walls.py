"""Walls, what hangs on them, and doors."""

from collections.abc import Iterator
from contextlib import contextmanager

from modelling import Mesh

from .shapes import BLACK, DARK, DIM, LIFT, LIGHT, MID, PALE, WHITE, dial, grey, lump, patch

HEIGHT, DOOR_HEIGHT, DOOR_THICKNESS = 1.5, 1.4, 0.18


def wall(mesh: Mesh) -> None:
    """The rim juts out of the tile, just under the top, so it is buried wherever another wall adjoins."""
    patch(mesh, (0, HEIGHT, 0), (1, 1), BLACK)
    patch(mesh, (0, HEIGHT - 0.02, 0), (1.14, 1.14), LIGHT)
    for facing in (0, 90, 180, 270):
        with mesh.at(facing=facing):
            for low, high, tone in ((0, 0.14, BLACK), (0.14, HEIGHT, grey(0.3))):
                mesh.picture((0, (low + high) / 2, -0.5), (1, high - low), tone)
            mesh.picture((0, 0.72, -0.5 - LIFT), (0.78, 0.8), MID)


@contextmanager
def _hung(mesh: Mesh, width: float) -> Iterator[None]:
    """A wall with a dark board on it, leaning back to face the camera. Inside, draw about the middle of the board."""
    wall(mesh)
    with mesh.at((0, 0.72, -0.6), pitch=10):
        mesh.box((0, 0, 0.04), (width, 1.14, 0.06), BLACK, omit="-y +z")
        yield


def wall_portrait(mesh: Mesh) -> None:
    """The Minister."""
    with _hung(mesh, 0.92):
        mesh.picture((0, 0, 0), (0.8, 1.06), PALE)
        mesh.picture((0, 0, -LIFT), (0.66, 0.86), BLACK)
        mesh.picture((0, -0.33, -2 * LIFT), (0.5, 0.2), MID)
        with mesh.at((0, 0.07, -3 * LIFT), scale=(1, 1.6, 1)):
            dial(mesh, (0, 0, 0), 0.19, WHITE)
        mesh.picture((0, -0.02, -4 * LIFT), (0.26, 0.11), BLACK)


def wall_clock(mesh: Mesh) -> None:
    with _hung(mesh, 0.8), mesh.at(scale=(1, 1.45, 1)):
        dial(mesh, (0, 0, 0), 0.35, WHITE, 12)
        mesh.picture((0, 0.11, -LIFT), (0.07, 0.3), BLACK)
        mesh.picture((-0.09, 0, -LIFT), (0.22, 0.08), BLACK)


def wall_notice(mesh: Mesh) -> None:
    with _hung(mesh, 0.94):
        for x, y, height, roll in ((-0.27, 0.1, 0.62, 6), (0.02, -0.14, 0.56, -5), (0.3, 0.16, 0.5, 4)):
            with mesh.at((x, y, 0), roll=roll):
                mesh.picture((0, 0, 0), (0.22, height), WHITE)
                mesh.picture((0, 0.08, -LIFT), (0.13, 0.1), DARK)


def door(mesh: Mesh) -> None:
    """Hinged at the origin, and shut along +X."""
    lump(mesh, (0.5, 0, 0), (1, DOOR_HEIGHT, DOOR_THICKNESS), LIGHT, PALE)
    for side in (1, -1):
        with mesh.at((0.5, 0, 0), scale=(1, 1, side)):
            for y, tone in ((1.02, DARK), (0.38, DIM)):
                mesh.picture((-0.04, y, -DOOR_THICKNESS / 2 - LIFT), (0.56, 0.42), tone)
    mesh.box((0.86, 0.7, 0), (0.11, 0.11, DOOR_THICKNESS + 0.2), WHITE, omit="-y")


def door_locked(mesh: Mesh) -> None:
    stripes = 7
    for i in range(stripes):
        lump(mesh, ((i + 0.5) / stripes, 0, 0), (1 / stripes, DOOR_HEIGHT, DOOR_THICKNESS), (WHITE, BLACK)[i % 2])
    lump(mesh, (0.5, 0.45, 0), (0.42, 0.5, DOOR_THICKNESS + 0.12), WHITE)
    mesh.box((0.5, 0.7, 0), (0.12, 0.26, DOOR_THICKNESS + 0.14), BLACK, omit="-y")


ALL = (wall, wall_portrait, wall_clock, wall_notice, door, door_locked)
