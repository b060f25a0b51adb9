"""Places to hide, each empty and then with the spy not quite inside it."""

from modelling import Mesh, Point

from .shapes import BLACK, DARK, DIM, LIFT, LIGHT, MID, PALE, WHITE, around, block, disc, drum, lump, patch


def _hat(mesh: Mesh, at: Point, pitch: float = 18) -> None:
    """Pushed back, to show the eyes from above."""
    with mesh.at(at, pitch=pitch):
        disc(mesh, (0, -0.02, 0), 0.35, BLACK)
        disc(mesh, (0, 0, 0), 0.3, WHITE)
        mesh.lathe([(0.2, 0), (0.15, 0.09)], BLACK, sides=6)
        drum(mesh, (0, 0.09, 0), 0.14, 0.1, WHITE, WHITE, 6)


def _eyes(mesh: Mesh, at: Point) -> None:
    """Far too big, on a dark ground that faces forwards and up."""
    with mesh.at(at, pitch=-50):
        patch(mesh, (0, 0, 0), (0.52, 0.28), BLACK)
        for x in (-0.12, 0.12):
            patch(mesh, (x, LIFT, 0), (0.17, 0.18), WHITE)
            patch(mesh, (x + 0.035, 2 * LIFT, -0.02), (0.08, 0.1), BLACK)


def _shoes(mesh: Mesh, z: float) -> None:
    for side in (-1, 1):
        with mesh.at((side * 0.15, 0, z), facing=-side * 20):
            lump(mesh, (0, 0, 0), (0.15, 0.1, 0.3), PALE, WHITE)


def hide_plant(mesh: Mesh) -> None:
    mesh.lathe([(0.24, 0), (0.34, 0.45), (0.27, 0.45)], LIGHT, sides=6)
    disc(mesh, (0, 0.43, 0), 0.28, BLACK, 6)
    disc(mesh, (0, LIFT * 2, 0), 0.48, BLACK)
    outer = [(360 * i / 7, 0.6, 0.8, LIGHT) for i in range(7)]
    inner = [(90 * i + 45, 0.36, 1.12, PALE) for i in range(4)]
    for facing, reach, height, tone in outer + inner:
        with mesh.at(facing=facing):
            ridge = reach * 0.55
            points = [(0, 0.42, 0), (-0.1, height, ridge), (0, height - 0.08, reach), (0.1, height, ridge)]
            mesh.add(points, [(0, 1, 3), (1, 2, 3)], tone)
            mesh.add(points, [(0, 3, 1), (0, 2, 3), (0, 1, 2)], DARK)


def hide_plant_full(mesh: Mesh) -> None:
    hide_plant(mesh)
    drum(mesh, (0, 0.45, 0), 0.16, 0.85, BLACK, BLACK, 5)
    _eyes(mesh, (0, 1.14, -0.28))
    _hat(mesh, (0, 1.32, 0.08))


def _bin(mesh: Mesh) -> None:
    mesh.lathe([(0.34, 0), (0.45, 0.8)], DARK, sides=10)
    disc(mesh, (0, 0.8, 0), 0.45, BLACK, 10)
    for i in range(10):
        with mesh.at(facing=36 * i + 18), mesh.at((0, 0.4, -0.39), pitch=-7.5):
            mesh.picture((0, 0, 0), (0.12, 0.66), WHITE)


def _lid(mesh: Mesh) -> None:
    mesh.lathe([(0.39, 0), (0.3, 0.07)], PALE, sides=10)
    disc(mesh, (0, 0.07, 0), 0.3, DARK, 10)
    disc(mesh, (0, 0.07 + LIFT, 0), 0.23, PALE, 10)
    lump(mesh, (0, 0.07, 0), (0.26, 0.08, 0.08), BLACK)


def hide_bin(mesh: Mesh) -> None:
    _bin(mesh)
    with mesh.at((0, 0.81, 0)):
        _lid(mesh)


def hide_bin_full(mesh: Mesh) -> None:
    _bin(mesh)
    _eyes(mesh, (0, 0.92, -0.26))
    with mesh.at((0, 1.02, 0.1), pitch=24):
        _lid(mesh)
        _hat(mesh, (0, 0.17, 0), 0)


def _tiers(mesh: Mesh) -> None:
    for radius, y, sides in ((0.5, 0, 10), (0.36, 0.36, 8)):
        drum(mesh, (0, y, 0), radius, 0.26, DARK, DARK, sides)
        drum(mesh, (0, y + 0.26, 0), radius, 0.1, PALE, PALE, sides)
    for x, y, z in around(8, 0.42, 0.36 + LIFT):
        disc(mesh, (x, y, z), 0.055, BLACK, 4)


def hide_cake(mesh: Mesh) -> None:
    _tiers(mesh)
    drum(mesh, (0, 0.72, 0), 0.22, 0.28, DARK, PALE)
    drum(mesh, (0, 1, 0), 0.05, 0.3, BLACK, BLACK, 4)
    mesh.sphere((0, 1.38, 0), (0.08, 0.12, 0.08), WHITE, 4)


def hide_cake_full(mesh: Mesh) -> None:
    """He wears the candle."""
    _tiers(mesh)
    drum(mesh, (0, 0.72, 0), 0.2, 0.34, BLACK, BLACK, 5)
    _eyes(mesh, (0, 0.88, -0.27))
    _hat(mesh, (0, 1.08, 0.08))
    drum(mesh, (0, 1.24, 0.14), 0.05, 0.26, BLACK, BLACK, 4)
    mesh.sphere((0, 1.58, 0.14), (0.08, 0.12, 0.08), WHITE, 4)


def _armour(mesh: Mesh) -> None:
    block(mesh, (0, 0, 0), (0.84, 0.1, 0.76), DARK, BLACK, DIM)
    mesh.lathe([(0.24, 0.46), (0.17, 0.62), (0.27, 0.88), (0, 1.02)], MID, sides=6)
    for side in (-1, 1):
        mesh.cylinder((side * 0.14, 0.1, -0.14), (side * 0.11, 0.5, 0), 0.095, LIGHT, 4, caps=False)
        mesh.lathe([(0.08, 0.5), (0.14, 0.9), (0, 1)], PALE, (side * 0.3, 0, 0), 4)
    drum(mesh, (0, 0.98, 0), 0.18, 0.28, PALE, WHITE, 6)
    mesh.cylinder((0.4, 0.1, -0.2), (0.4, 1.55, -0.2), 0.04, PALE, 4, caps=False)
    with mesh.at((0.4, 1.36, -0.2), pitch=40):
        mesh.extrude([(-0.06, 0), (0.2, -0.18), (0.2, 0.18)], -0.02, 0.02, WHITE)
    with mesh.at((-0.24, 0.46, -0.28), pitch=28):
        mesh.extrude([(0, -0.34), (0.19, -0.06), (0.19, 0.24), (-0.19, 0.24), (-0.19, -0.06)], 0, 0.03, PALE)
        mesh.picture((0, 0, -LIFT), (0.08, 0.46), BLACK)
        mesh.picture((0, 0.06, -LIFT), (0.36, 0.08), BLACK)


def hide_armour(mesh: Mesh) -> None:
    _armour(mesh)
    mesh.box((0, 1.13, -0.14), (0.28, 0.1, 0.12), BLACK)
    mesh.tube([(0, 1.24, -0.02), (0, 1.44, 0.08), (0, 1.36, 0.32)], [0.04, 0.09, 0.03], LIGHT, 4)


def hide_armour_full(mesh: Mesh) -> None:
    _armour(mesh)
    _eyes(mesh, (0, 1.12, -0.27))
    _hat(mesh, (0, 1.32, 0.08))


def _shade(mesh: Mesh) -> None:
    mesh.lathe([(0.42, 0), (0.37, 0.08)], DARK, sides=10)
    mesh.lathe([(0.37, 0.08), (0.17, 0.42)], PALE, sides=10)
    disc(mesh, (0, 0.42, 0), 0.17, BLACK, 10)
    disc(mesh, (0, 0.42 + LIFT, 0), 0.08, WHITE, 6)


def hide_lamp(mesh: Mesh) -> None:
    mesh.lathe([(0.26, 0), (0.05, 0.1), (0.05, 1.2)], LIGHT, sides=6)
    with mesh.at((0, 1.1, 0)):
        _shade(mesh)


def hide_lamp_full(mesh: Mesh) -> None:
    """Standing very straight, with his arms out as brackets."""
    _shoes(mesh, -0.26)
    mesh.lathe([(0.32, 0.12), (0.23, 0.52)], WHITE)
    mesh.lathe([(0.23, 0.52), (0.24, 0.64)], BLACK)
    mesh.lathe([(0.24, 0.64), (0.27, 0.9), (0.1, 1.2)], WHITE)
    for side in (-1, 1):
        mesh.tube([(side * 0.2, 0.86, 0), (side * 0.5, 0.66, -0.06), (side * 0.54, 0.95, -0.06)], 0.075, WHITE, 4)
    _eyes(mesh, (0, 1.04, -0.3))
    with mesh.at((0, 1.24, 0.1), pitch=22, roll=10):
        _shade(mesh)


def _carton(mesh: Mesh) -> None:
    block(mesh, (0, 0, 0), (0.8, 0.7, 0.76), LIGHT, BLACK, LIGHT)
    for facing in (0, 180):
        with mesh.at((0, 0, 0), facing=facing):
            # "This way up", pointing down.
            mesh.polygon([(0, 0.08, -0.39), (-0.18, 0.36, -0.39), (0.18, 0.36, -0.39)], BLACK)
            mesh.picture((0, 0.46, -0.39), (0.12, 0.22), BLACK)


def _flaps(mesh: Mesh, roll: float) -> None:
    """`roll` is how far they are opened, in degrees."""
    for side in (-1, 1):
        with mesh.at(scale=(side, 1, 1)), mesh.at((-0.4, 0.72, 0), roll=roll):
            mesh.box((0.16, 0, 0), (0.32, 0.02, 0.76), PALE)


def hide_box(mesh: Mesh) -> None:
    _carton(mesh)
    _flaps(mesh, 125)


def hide_box_full(mesh: Mesh) -> None:
    with mesh.at((0, 0.1, 0)):
        _carton(mesh)
        _flaps(mesh, 25)
    _shoes(mesh, -0.42)
    _eyes(mesh, (0, 0.94, -0.27))
    _hat(mesh, (0, 1.1, 0.08))


ALL = (
    *(hide_plant, hide_bin, hide_cake, hide_armour, hide_lamp, hide_box),
    *(hide_plant_full, hide_bin_full, hide_cake_full, hide_armour_full, hide_lamp_full, hide_box_full),
)
