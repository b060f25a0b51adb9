"""The tenement that the player watches. `python -m tenement` writes stakeout/tenement.glb and tenement.toml.

It is a stage set, made to be seen from one window across the street: `checks` refuses a spot that cannot be seen from
there or walked to from its room's door.
"""
