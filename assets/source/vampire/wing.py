"""The right half of a bat, flat and facing along -Z. The game draws it twice, and flaps it."""

from pathlib import Path

from modelling import Material, Mesh, export

# Round from the brow, by an ear and the leading edge, and back along the scallops to the tail.
FRONT = [(0, -0.17), (0.06, -0.27), (0.08, -0.08), (0.34, -0.24), (0.72, 0.04)]
BACK = [(0.53, 0.01), (0.46, 0.17), (0.34, 0.08), (0.23, 0.22), (0.11, 0.13), (0, 0.27)]


def write(folder: Path) -> list[str]:
    """Returns no faults."""
    wing = Mesh("wing")
    wing.polygon([(x, 0, z) for x, z in FRONT + BACK], Material("#100c18", 1, double_sided=True))
    export(folder / "wing.glb", [wing])
    return []
