"""Shrinks a .glb that Blender has written by a third, within plain glTF.

Colours and skin weights become bytes, and flat faces lose their normals, which a reader must work out for itself.
"""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np

# The material of faces that are shaded flat.
FLAT = "flat"
TYPES = {5121: np.uint8, 5123: np.uint16, 5125: np.uint32, 5126: np.float32}
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}


def pack(path: Path) -> None:
    raw = path.read_bytes()
    (length,) = struct.unpack_from("<I", raw, 12)
    gltf, binary = json.loads(raw[20 : 20 + length]), raw[28 + length :]
    old, views, data = gltf["accessors"], gltf["bufferViews"], bytearray()
    gltf["accessors"], gltf["bufferViews"] = [], []
    known: dict[tuple[bytes, int], int] = {}

    def read(index: int) -> np.ndarray:
        accessor, width = old[index], WIDTHS[old[index]["type"]]
        start = views[accessor["bufferView"]].get("byteOffset", 0)
        values = np.frombuffer(binary, TYPES[accessor["componentType"]], accessor["count"] * width, start)
        return values.reshape(-1, width)

    def write(values: np.ndarray, like: int, **changes: Any) -> int:
        key = values.tobytes(), values.shape[1]
        if key not in known:
            known[key] = len(known)
            kind = next(code for code, dtype in TYPES.items() if dtype == values.dtype)
            placed = {"bufferView": known[key], "componentType": kind, "count": len(values)}
            gltf["accessors"].append(old[like] | placed | changes)
            gltf["bufferViews"].append({"buffer": 0, "byteOffset": len(data), "byteLength": values.nbytes})
            data.extend(values.tobytes() + bytes(-values.nbytes % 4))
        return known[key]

    for primitive in (primitive for mesh in gltf["meshes"] for primitive in mesh["primitives"]):
        sources = primitive["attributes"]
        columns = _slimmed({name: read(index) for name, index in sources.items()})
        if gltf["materials"][primitive["material"]]["name"] == FLAT:
            del columns["NORMAL"]
        _, kept, merged = np.unique(np.hstack([*columns.values()]), axis=0, return_index=True, return_inverse=True)
        primitive["indices"] = write(merged.ravel()[read(primitive["indices"])].astype(np.uint16), primitive["indices"])
        primitive["attributes"] = {
            name: write(values[kept], sources[name], **({"normalized": True} if name == "WEIGHTS_0" else {}))
            for name, values in columns.items()
        }
    samplers = [sampler for clip in gltf.get("animations", []) for sampler in clip["samplers"]]
    for holders, key in ((samplers, "input"), (samplers, "output"), (gltf.get("skins", []), "inverseBindMatrices")):
        for holder in holders:
            holder[key] = write(read(holder[key]), holder[key])

    gltf["buffers"] = [{"byteLength": len(data)}]
    text = json.dumps(gltf, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def _slimmed(columns: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    colours = np.round(columns.pop("COLOR_0") / 257).astype(np.uint8)
    if colours.min() < 255:
        columns["COLOR_0"] = colours
    if "WEIGHTS_0" in columns:
        weights = np.floor(columns["WEIGHTS_0"] * 255).astype(np.uint8)
        weights[:, 0] += 255 - weights.sum(axis=1, dtype=np.uint8)
        columns["WEIGHTS_0"] = weights
    return columns
