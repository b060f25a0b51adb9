"""The .toml that goes beside a set's .glb: its rooms, lights, doors, spots and perches."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any


class SetFile:
    """Collects tables, such as `add("perch", at=(3, 13.6, -13.5), facing=180)`, and writes them grouped by kind."""

    def __init__(self, script: str) -> None:
        self.script = script
        self.tables: dict[str, list[dict[str, Any]]] = {}

    def add(self, kind: str, /, **fields: Any) -> None:
        """Appends one `[[kind]]`. Fields that are None are left out; dicts become inline tables."""
        self.tables.setdefault(kind, []).append({key: value for key, value in fields.items() if value is not None})

    def write(self, path: Path) -> None:
        lines = [f"# Written by {self.script}. Edit the script, not this file."]
        for kind, tables in self.tables.items():
            for table in tables:
                lines += ["", f"[[{kind}]]", *(f"{key} = {_value(value)}" for key, value in table.items())]
        path.write_text("\n".join(lines) + "\n")


def _value(value: Any) -> str:
    if isinstance(value, str | bool | int):
        return json.dumps(value)
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(item)}" for key, item in value.items()) + " }"
    # Blender's vectors can be indexed but have no __iter__.
    if isinstance(value, Iterable) or hasattr(value, "to_tuple"):
        return "[" + ", ".join(_value(item) for item in value) + "]"
    # Adding zero turns -0.0 into 0.0.
    return repr(round(float(value), 3) + 0.0)
