"""Writes hands.glb and loose.glb. Run it from assets/source, as `python -m handheld`."""

from modelling import ASSETS, Mesh, bake_occlusion, export

from . import hands, things
from .binoculars import binoculars

HAND_TRIANGLES, THING_TRIANGLES, BINOCULAR_TRIANGLES = 900, 500, 1200


def write_loose() -> list[tuple[Mesh, int]]:
    """Returns each mesh with its budget."""
    budgets = [(binoculars(), BINOCULAR_TRIANGLES), *((make(), THING_TRIANGLES) for make in things.ALL)]
    for mesh, _ in budgets:
        bake_occlusion([mesh], reach=0.04, darkest=0.6)
    export(ASSETS / "stakeout" / "loose.glb", [mesh for mesh, _ in budgets])
    return budgets


if __name__ == "__main__":
    made = write_loose() + [(mesh, HAND_TRIANGLES) for mesh in hands.write(ASSETS / "common" / "hands.glb")]
    print(", ".join(f"{mesh.name} {mesh.triangles}" for mesh, _ in made))
    if over := [f"{mesh.name} is over its {budget} triangles" for mesh, budget in made if mesh.triangles > budget]:
        raise SystemExit("\n".join(over))
