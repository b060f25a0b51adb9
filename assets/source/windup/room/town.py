"""Block town: three streets that run to and fro, between houses that give shadow and fences that do not."""

from collections.abc import Iterator

from modelling import Mesh

from .. import playthings as things
from ..paint import BLUE, BRIGHTS, CREAM, GREEN, NAVY, PINE, PINK, RED, SOOT, TIN, YELLOW, slab, tone

# Each row's Z, the X at which it begins, and what stands along it: a house's width and height, a fence's length, or
# a stack of letters.
ROWS: tuple[tuple[float, float, tuple[tuple[float, float] | float | str, ...]], ...] = (
    (18.6, 10.1, ((3.0, 3.8), 4.6, "AB", (2.2, 2.8), 3.2)),
    (11.4, 14.4, ((2.4, 3.9), 7.0, "XY", (3.9, 3.9))),
    (4.2, 10.1, ("CD", (2.8, 5.1), 4.4, (2.4, 5.1), 3.6)),
)
WALLS, ROOFS = (CREAM, YELLOW, PINK, PINE, BLUE), (RED, BLUE, GREEN)


def parts() -> Iterator[Mesh]:
    for index, (z, x, row) in enumerate(ROWS):
        mesh = Mesh(f"town-row-{index + 1}")
        for place, item in enumerate(row):
            x += _building(mesh, item, x, z, 2 * index + place)
        yield mesh
    yield _west_wall()
    yield _streets()


def _building(mesh: Mesh, item: tuple[float, float] | float | str, x: float, z: float, number: int) -> float:
    """Returns its width."""
    if isinstance(item, tuple):
        with mesh.at((x + item[0] / 2, 0, z)):
            things.house(mesh, (*item, 2), WALLS[number % 5], ROOFS[number % 3])
        return item[0]
    if isinstance(item, str):
        for floor, letter in enumerate(item):
            with mesh.at((x + 1, 2 * floor, z), facing=9 * floor):
                things.letter_block(mesh, letter, BRIGHTS[(number + floor) % 4], sides=(0, 90, 180, 270))
        return 2
    with mesh.at((x, 0, z)):
        things.stick_fence(mesh, item)
    return item


def _west_wall() -> Mesh:
    mesh = Mesh("town-wall")
    with mesh.at((9.2, 0, 21.6), facing=90):
        things.arch(mesh, 4.8, 4.8, 1.8, RED)
        mesh.extrude([(-2.5, 4.8), (2.5, 4.8), (0, 6.4)], -1, 1, YELLOW)
        for facing in (0, 180):
            with mesh.at(facing=facing):
                things.disc(mesh, (0, 5.35, -1.02), 0.45, CREAM)
    for z, height, paint in ((24.9, 4.6, BLUE), (18.2, 5.4, BLUE), (9, 4.6, GREEN)):
        with mesh.at((9.2, 0, z)):
            things.tower(mesh, 1.05, height, paint, RED)
    for z, width, height, number in ((15.4, 3.6, 2.8, 0), (11.8, 3.6, 3.9, 1), (6.3, 3.4, 2.8, 3), (2.8, 3.6, 3.9, 2)):
        with mesh.at((9.2, 0, z), facing=90):
            things.house(mesh, (width, height, 1.8), WALLS[number], ROOFS[number % 3])
    with mesh.at((27.5, 0, 4.2)):
        things.arch(mesh, 4.4, 4.4, 2, GREEN)
    return mesh


def _streets() -> Mesh:
    mesh = Mesh("town-streets")
    # A printed mat: tarmac, with a broken line down each street.
    mesh.quad([(10.1, 0.02, 25.6), (29.6, 0.02, 25.6), (29.6, 0.02, 3), (10.1, 0.02, 3)], tone(TIN, 0.72), cell=1.4)
    with mesh.at((0, 0.035, 0), pitch=90):
        for z in (22.4, 15, 7.8):
            for dash in range(12, 28, 2):
                mesh.picture((dash, z, 0), (1, 0.16), CREAM)
    # The xylophone fills the second street, where the fence lets the light in.
    for i in range(6):
        x, half = 22.6 - 0.9 * i, 2.55 - 0.04 * i
        paint = (RED, YELLOW, GREEN, BLUE, NAVY, PINK)[i]
        slab(mesh, (x - 0.39, 0.06, 15 - half), (x + 0.39, 0.2, 15 + half), paint, 0.05)
        for z in (13.4, 16.6):
            mesh.lathe([(0.11, 0.2), (0, 0.26)], TIN, (x, 0, z), 5)
    for z in (13.4, 16.6):
        mesh.span((17.5, 0, z - 0.15), (23.2, 0.1, z + 0.15), PINE, omit="-y")
    for x, z in ((13, 24.8), (19, 24.9), (24, 24.7), (28.6, 24.4), (11, 16.7), (11, 6.2)):
        with mesh.at((x, 0, z), facing=20 * x):
            things.tree(mesh)
    for x, z, facing, paint in ((21.4, 24.2, 84, RED), (16.5, 9.5, 96, YELLOW)):
        with mesh.at((x, 0, z), facing):
            slab(mesh, (-0.5, 0.15, -1.1), (0.5, 0.6, 1.1), paint, 0.15)
            slab(mesh, (-0.42, 0.5, -0.35), (0.42, 0.98, 0.75), CREAM, 0.18, hard=False)
            things.wheels(mesh, 0.5, (-0.65, 0.65), 0.22, SOOT)
    things.burnt_toy(mesh, (15.4, 0.03, 23), 70)
    return mesh
