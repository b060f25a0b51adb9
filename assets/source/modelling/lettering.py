"""Letters as triangles, in the font that is built into Blender."""

from functools import cache

import bpy
import numpy as np


@cache
def outline_text(words: str, bold: float) -> tuple[list[list[float]], list[list[int]]]:
    """Points and faces of centred text, one unit high, that faces +Z."""
    curve = bpy.data.curves.new("text", "FONT")
    curve.body, curve.align_x, curve.resolution_u, curve.offset = words, "CENTER", 2, bold
    curve.space_character = 1 + 3 * bold
    holder = bpy.data.objects.new("text", curve)
    mesh = holder.to_mesh()
    points = np.array([vertex.co for vertex in mesh.vertices])
    faces = [list(face.vertices)[:: 1 if face.normal.z > 0 else -1] for face in mesh.polygons]
    bpy.data.objects.remove(holder)
    bpy.data.curves.remove(curve)
    low, high = points.min(axis=0), points.max(axis=0)
    return ((points - (low + high) / 2) / (high - low)[1]).tolist(), faces
