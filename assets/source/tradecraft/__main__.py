"""Writes tools.glb, whose nodes the game places, and fittings.glb, which stands where it is modelled."""

from modelling import ASSETS, bake_occlusion, export

from . import fittings, tools

if __name__ == "__main__":
    loose = [make() for make in tools.ALL]
    for mesh in loose:
        bake_occlusion([mesh], reach=0.04, darkest=0.65)
    export(ASSETS / "stakeout" / "tools.glb", loose)
    drawn, solid = fittings.build()
    bake_occlusion(drawn, reach=0.06, darkest=0.6)
    export(ASSETS / "stakeout" / "fittings.glb", [*drawn, solid])
    print(", ".join(f"{mesh.name} {mesh.triangles}" for mesh in loose + drawn))
