"""Windup's bedroom, its toys, the tin rabbit, Long Jack, and all their sounds.

Everything is twelve times life size, so that the rabbit is a metre tall.
"""

import bpy  # noqa: F401  (`mathutils` can be imported only after it)
