"""Builds the tenement, checks it, and writes its model and set file."""

import sys

from modelling import ASSETS, bake_occlusion, export

from . import checks, facade, flats, roof, shell, shops, stairs
from .stage import Stage

# What a software rasteriser can afford for this building.
MOST_TRIANGLES, MOST_PARTS = 52_000, 70


def build() -> Stage:
    stage = Stage()
    shell.structure(stage)
    shell.corridors(stage)
    for section in (flats, shops, stairs, facade, roof):
        section.build(stage)
    return stage


def main() -> None:
    stage = build()
    parts = list(stage.parts.values())
    triangles = sum(part.triangles for part in parts)
    faults = checks.problems(stage)
    if triangles > MOST_TRIANGLES or len(parts) > MOST_PARTS:
        faults.append(f"{triangles} triangles in {len(parts)} parts: over {MOST_TRIANGLES} or {MOST_PARTS}")
    if faults:
        sys.exit("\n".join(faults))
    # Doors move, so they neither darken their frames nor are darkened by them.
    bake_occlusion([part for part in parts if not part.name.startswith("door-")], reach=0.5, rays=12, darkest=0.45)
    export(ASSETS / "stakeout/tenement.glb", [*parts, stage.collision, stage.glass])
    stage.markers.write(ASSETS / "stakeout/tenement.toml")
    print(f"{triangles} triangles in {len(parts)} parts; {len(stage.spots)} spots, {len(stage.perches)} perches")


if __name__ == "__main__":
    main()
