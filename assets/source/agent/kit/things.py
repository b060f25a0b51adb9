"""What the spy picks up, switches off, and is watched by."""

from modelling import Mesh

from .shapes import BLACK, DARK, DIM, LIFT, LIGHT, MID, SHINING, WHITE, block, dial, disc, drum, lump, patch

# Posts stand this far back in their tile, in metres.
POST_Z = 0.35


def secret(mesh: Mesh) -> None:
    lump(mesh, (0, 0, 0), (0.68, 0.04, 0.54), BLACK)
    lump(mesh, (0, 0.04, 0), (0.58, 0.04, 0.44), SHINING)
    lump(mesh, (-0.16, 0.04, -0.26), (0.26, 0.04, 0.1), SHINING)
    with mesh.at((0, 0.08 + LIFT, 0), facing=18):
        patch(mesh, (0, 0, 0), (0.4, 0.22), BLACK)
        patch(mesh, (0, LIFT, 0), (0.28, 0.08), SHINING)


def key(mesh: Mesh) -> None:
    """Lies on a larger, black copy of itself, which outlines it."""
    for y, margin, tone in ((0, 0.05, BLACK), (0.04, 0, SHINING)):
        drum(mesh, (-0.17, y, 0), 0.17 + margin, 0.04, tone, tone)
        lump(mesh, (0.14, y, 0), (0.38 + 2 * margin, 0.04, 0.09 + 2 * margin), tone)
        for x in (0.15, 0.29):
            lump(mesh, (x, y, 0.1), (0.08 + 2 * margin, 0.04, 0.14 + 2 * margin), tone)
    disc(mesh, (-0.17, 0.08 + LIFT, 0), 0.075, BLACK, 6)


def duck(mesh: Mesh) -> None:
    """Modelled side on, which is how a duck is known."""
    with mesh.at(facing=90, scale=1.15):
        _duck(mesh)


def _duck(mesh: Mesh) -> None:
    mesh.sphere((0, 0.13, 0.04), (0.19, 0.13, 0.23), SHINING)
    mesh.cylinder((0, 0.15, 0.16), (0, 0.3, 0.34), 0.11, SHINING, 4, 0.01)
    drum(mesh, (0, 0.22, -0.08), 0.14, 0.03, DARK, DARK, 6)
    mesh.sphere((0, 0.37, -0.1), 0.125, SHINING, 6)
    lump(mesh, (0, 0.3, -0.27), (0.13, 0.05, 0.15), MID, LIGHT)
    for side in (-1, 1):
        mesh.box((side * 0.085, 0.43, -0.13), (0.055, 0.055, 0.055), BLACK)


def camera(mesh: Mesh) -> None:
    """Turns about the origin, and looks along -Z."""
    block(mesh, (0, 0, -0.04), (0.38, 0.26, 0.58), LIGHT, WHITE)
    mesh.cylinder((0, 0.13, -0.33), (0, 0.13, -0.54), 0.1, BLACK, 6, 0.19)
    mesh.cylinder((0, 0.13, -0.54), (0, 0.13, -0.6), 0.19, WHITE, 6)
    dial(mesh, (0, 0.13, -0.6 - LIFT), 0.12, BLACK, 6)
    lump(mesh, (0, 0.26, 0.08), (0.09, 0.05, 0.09), BLACK)


def camera_post(mesh: Mesh) -> None:
    lump(mesh, (0, 0, POST_Z), (0.36, 0.08, 0.3), DARK, MID)
    for i in range(5):
        mesh.lathe([(0.08, 0.26 * i), (0.08, 0.26 * (i + 1))], (LIGHT, BLACK)[i % 2], (0, 0, POST_Z), 4)
    disc(mesh, (0, 1.3, POST_Z), 0.08, LIGHT, 4)


def switch(mesh: Mesh) -> None:
    lump(mesh, (0, 0, POST_Z), (0.2, 0.6, 0.2), DIM)
    with mesh.at((0, 0.62, POST_Z - 0.08), pitch=-25):
        block(mesh, (0, 0, 0), (0.7, 0.12, 0.44), DARK, BLACK, LIGHT)
        # Thrown to one side, so that its length shows from above.
        mesh.cylinder((0.12, 0.12, -0.08), (-0.2, 0.5, 0.22), 0.05, SHINING, 4)
        mesh.sphere((-0.23, 0.54, 0.25), 0.14, SHINING, 6)


LOOSE = (secret, key, duck, camera)
FIXED = (camera_post, switch)
