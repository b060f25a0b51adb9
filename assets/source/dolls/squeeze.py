"""Halves a .glb from Blender, within core glTF: small integers for floats, and nothing stored twice."""

import json
import struct
from collections.abc import Container
from pathlib import Path
from typing import Any

import numpy as np

Json = dict[str, Any]
COMPONENTS = {5121: "u1", 5122: "<i2", 5123: "<u2", 5126: "<f4"}
CODES = {np.dtype(name): code for code, name in COMPONENTS.items()}
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}
KINDS = {width: kind for kind, width in WIDTHS.items()}


class Store:
    """The new file's accessors. Each vertex attribute has a view of its own, and all else shares the first."""

    def __init__(self) -> None:
        self.accessors: list[Json] = []
        self.views = [bytearray()]
        self._known: dict[tuple[bytes, str], int] = {}

    def add(self, values: np.ndarray, attribute: bool = False, normalized: bool = False, bounds: bool = False) -> int:
        accessor: Json = {"componentType": CODES[values.dtype], "count": len(values), "type": KINDS[values.shape[1]]}
        key = values.tobytes(), str((accessor, attribute, normalized, bounds))
        if key not in self._known:
            if attribute:
                self.views.append(bytearray())
            view = len(self.views) - 1 if attribute else 0
            accessor |= {"bufferView": view, "byteOffset": len(self.views[view])}
            if normalized:
                accessor["normalized"] = True
            if bounds:
                accessor |= {"min": values.min(0).tolist(), "max": values.max(0).tolist()}
            self.views[view] += _padded(values.tobytes(), b"\0")
            self._known[key] = len(self.accessors)
            self.accessors.append(accessor)
        return self._known[key]


def squeeze(path: Path, faceted: Container[str] = ()) -> None:
    """Rewrites a file that has no textures or morph targets, and whose clips are linear. The meshes named in `faceted`
    lose their normals, and so are drawn flat."""
    document, arrays = _read(path)
    store = Store()
    for mesh in document["meshes"]:
        for primitive in mesh["primitives"] if mesh["name"] in faceted else ():
            del primitive["attributes"]["NORMAL"]
    for primitive in (primitive for mesh in document["meshes"] for primitive in mesh["primitives"]):
        primitive["indices"] = store.add(arrays[primitive["indices"]])
        for name, index in primitive["attributes"].items():
            share = name in ("COLOR_0", "WEIGHTS_0")
            values = _in_bytes(arrays[index], name) if share else arrays[index]
            primitive["attributes"][name] = store.add(values, True, share, name == "POSITION")
    for skin in document.get("skins", []):
        skin["inverseBindMatrices"] = store.add(arrays[skin["inverseBindMatrices"]])
    for clip in document.get("animations", []):
        for sampler in clip["samplers"]:
            times, values = arrays[sampler["input"]], arrays[sampler["output"]]
            rotates = values.shape[1] == 4
            if rotates:
                values = np.round(values * 32767).astype("<i2")
            # Of a pose that is held to the end, only the first key and the last are needed.
            moving = np.flatnonzero((values != values[-1]).any(1))
            kept = np.unique([*range(moving.max(initial=-1) + 2), len(values) - 1])
            sampler.clear()
            sampler |= {"input": store.add(times[kept], bounds=True), "output": store.add(values[kept], False, rotates)}
    _write(path, document, store)


def _in_bytes(values: np.ndarray, name: str) -> np.ndarray:
    shares = values / (1 if values.dtype.kind == "f" else np.iinfo(values.dtype).max)
    result = np.round(255 * np.pad(shares, ((0, 0), (0, 4 - shares.shape[1])), constant_values=1))
    if name == "WEIGHTS_0":
        result[:, 0] += 255 - result.sum(1)
    return result.astype("u1")


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


def _read(path: Path) -> tuple[Json, list[np.ndarray]]:
    """The document, and the values of each of its accessors."""
    data = path.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    document = json.loads(data[20 : 20 + length])
    arrays = []
    for accessor in document["accessors"]:
        start = 28 + length + document["bufferViews"][accessor["bufferView"]].get("byteOffset", 0)
        count, width = accessor["count"], WIDTHS[accessor["type"]]
        arrays.append(
            np.frombuffer(data, COMPONENTS[accessor["componentType"]], count * width, start).reshape(-1, width)
        )
    return document, arrays


def _write(path: Path, document: Json, store: Store) -> None:
    binary = b""
    document["bufferViews"] = []
    for view in store.views:
        document["bufferViews"].append({"buffer": 0, "byteOffset": len(binary), "byteLength": len(view)})
        binary += view
    document |= {"accessors": store.accessors, "buffers": [{"byteLength": len(binary)}]}
    text = _padded(json.dumps(document, separators=(",", ":")).encode(), b" ")
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN") + binary
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
