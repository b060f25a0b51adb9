"""Dollhouse's soldier, its dolls, the things that lie about, and its sounds.

As in `people`, a model is made facing +Y and standing along +Z, with all its colour in the vertices. The game is about
240 pixels high and dithered, so no detail is under a centimetre.
"""

import bpy  # noqa: F401  (`mathutils` can be imported only after it)
