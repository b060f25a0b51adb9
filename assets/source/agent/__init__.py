"""Agent's ministry, its people and its sounds.

The game looks steeply down, at about 18 pixels to the metre, and prints in five inks. So everything is grey, no
detail is under 6 cm, and a thing is known by its top.
"""

import bpy  # noqa: F401  (`mathutils` can be imported only after it)
