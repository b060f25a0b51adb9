"""The residents of the street, their props and their clips, and the pigeon.

Everything here is in Blender's axes: a figure stands on the origin, faces +Y, and has its right hand at +X.
"""

import bpy  # noqa: F401  (`mathutils` can be imported only after it)
