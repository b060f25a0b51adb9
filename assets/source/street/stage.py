"""A set under construction: its named parts, its collision and its tables."""

from pathlib import Path

from modelling import Mesh, Point, SetFile, export


class Stage:
    def __init__(self, model: str) -> None:
        self.model = model
        self.parts: dict[str, Mesh] = {}
        self.tables = SetFile("assets/source/street")
        self.tables.add("prop", model=model)

    @property
    def meshes(self) -> list[Mesh]:
        return list(self.parts.values())

    def part(self, name: str) -> Mesh:
        """The root node of that name, made on first use."""
        return self.parts.setdefault(name, Mesh(name))

    def beside(self, mesh: Mesh, name: str) -> Mesh:
        """Another part, put into the frame that `mesh` is in now: for what glows or collides."""
        other = self.part(name)
        other.transform = mesh.transform
        return other

    def solid(self, mesh: Mesh, low: Point, high: Point, name: str = "collision-things") -> None:
        """A collision box in the frame that `mesh` is in now."""
        self.beside(mesh, name).span(low, high)

    def write(self, folder: Path, tables: str, triangles: int, meshes: int) -> None:
        """Exports the set, unless it draws more `triangles` or `meshes` than it may."""
        drawn = {name: mesh.triangles for name, mesh in self.parts.items() if not name.startswith("collision")}
        summary = f"{self.model}: {sum(drawn.values())} triangles in {len(drawn)} meshes"
        if sum(drawn.values()) > triangles or len(drawn) > meshes:
            raise SystemExit(f"{summary}, over the budget of {triangles} in {meshes}: {drawn}")
        export(folder / self.model, self.meshes)
        self.tables.write(folder / tables)
        print(summary)
