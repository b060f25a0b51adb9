"""Writes street.glb with block.toml, and flat.glb with flat.toml."""

import argparse

from modelling import ASSETS, Mesh, bake_occlusion

from . import block, flat, ground, kerbside, skyline, wires
from .layout import FAR_FRONT, TENEMENT_BACK, TENEMENT_EDGE, TENEMENT_ROOF
from .stage import Stage

OUTPUT = ASSETS / "stakeout"


def write_street() -> None:
    stage = Stage("street.glb")
    for module in (ground, block, skyline, kerbside, wires):
        module.build(stage)
    tenement = Mesh("tenement")
    tenement.span((-TENEMENT_EDGE, 0, TENEMENT_BACK), (TENEMENT_EDGE, TENEMENT_ROOF, FAR_FRONT))
    bake_occlusion(stage.meshes, [tenement], reach=1.1, darkest=0.36)
    stage.write(OUTPUT, "block.toml", triangles=22_000, meshes=45)


def write_flat() -> None:
    stage = Stage("flat.glb")
    flat.build(stage)
    bake_occlusion(stage.meshes, reach=0.45, rays=32, darkest=0.36)
    stage.write(OUTPUT, "flat.toml", triangles=12_000, meshes=12)


def main() -> None:
    writers = {"street": write_street, "flat": write_flat}
    parser = argparse.ArgumentParser(prog="python -m street", description=__doc__)
    parser.add_argument("--only", choices=writers)
    only = parser.parse_args().only
    for name in [only] if only else writers:
        writers[name]()


if __name__ == "__main__":
    main()
