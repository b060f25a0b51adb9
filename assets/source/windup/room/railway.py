"""The railway: one long straight with no cover, walled in by a train on the next line."""

from collections.abc import Iterator

from modelling import Mesh

from .. import playthings as things
from ..paint import BLUE, CREAM, GREEN, NAVY, OAK, PINE, RED, TIN, WHITE, YELLOW, post, slab

LINE, SIDING = -2.0, -6.0


def parts() -> Iterator[Mesh]:
    yield _track()
    for name, cars in (("east", range(4, 8)), ("west", range(4))):
        train = Mesh(f"train-{name}")
        for car in cars:
            with train.at((-16.5 + 6.2 * car, 0, SIDING), facing=90):
                if car == 0:
                    things.engine(train)
                else:
                    things.carriage(train, (RED, BLUE, YELLOW)[car % 3])
        yield train
    yield _lineside()


def _track() -> Mesh:
    track = Mesh("track")
    for side in (-0.8, 0.8):
        track.span((-13, 0.05, LINE + side - 0.06), (24, 0.14, LINE + side + 0.06), TIN, omit="-y", cell=8)
    for i in range(31):
        track.box((-12.6 + 1.2 * i, 0.03, LINE), (0.42, 0.06, 2.3), OAK, omit="-y")
    slab(track, (-13.2, 0, LINE - 1), (-12.7, 1.1, LINE + 1), RED)
    things.burnt_toy(track, (6, 0, 0), 100)
    things.burnt_toy(track, (0.5, 0, -4), 200)
    return track


def _lineside() -> Mesh:
    mesh = Mesh("lineside")
    # The station and its wall keep the line narrow.
    with mesh.at((5.2, 0, 2)):
        things.house(mesh, (6.2, 2.8, 2), CREAM, GREEN)
        mesh.picture((0, 2.35, -1.04), (3.6, 0.6), NAVY)
        mesh.text("NOD HALT", (0, 2.35, -1.06), 0.36, WHITE)
    with mesh.at((10.2, 0, 2.1)):
        things.book_row(mesh, 4.8, 2.8, 2.0, first=2)
    with mesh.at((-16, 0, 2.3)):
        things.book_row(mesh, 10, 3.2, 2.4, first=4)
    for x in (19.5, -9):
        with mesh.at((x, 0, 0.3)):
            mesh.lathe([(0.4, 0), (0.1, 0.3), (0.08, 4)], WHITE, sides=5)
            mesh.box((0, 3.5, -0.6), (0.08, 0.4, 1.6), RED)
            post(mesh, 0.2, 4)
    with mesh.at((22.5, 0, 1.6)):
        for x, z in ((-0.7, -0.7), (0.7, -0.7), (-0.7, 0.7), (0.7, 0.7)):
            mesh.cylinder((x, 0, z), (0.8 * x, 2.6, 0.8 * z), 0.1, PINE, 4, caps=False)
        things.banded(mesh, [(0, 2.6), (1.1, 2.6), (1.1, 4.2), (0, 4.9)], (NAVY, BLUE, RED))
        post(mesh, 0.9, 4.2)
    with mesh.at((-26.5, 0, -1.2)):
        drum = [(2.2, 0), (2.2, 0.4), (2.1, 0.4), (2.1, 2.2), (2.2, 2.2), (2.2, 2.6), (2, 2.5), (0, 2.5)]
        things.banded(mesh, drum, (RED, RED, BLUE, RED, RED, RED, CREAM), 14)
        post(mesh, 2.2, 2.6)
    for x, z, paint in ((-16, 0, GREEN), (25, -3.8, RED)):
        things.button(mesh, (x, 0, z), paint)
    return mesh
