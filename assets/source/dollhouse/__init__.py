"""The house of Dollhouse. `python -m dollhouse` writes dollhouse/house.glb and house.toml.

`plan` lays out the rooms and the ways between them, `shell` and `stairs` build them, and `rooms` furnishes them. It is
made to be chased through: `checks` refuses furniture that stops a door, or cuts off a room or a hiding place.
"""
