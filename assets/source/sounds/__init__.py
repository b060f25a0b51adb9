"""Every sound in the game, synthesised from sines and seeded noise. `python -m sounds [NAME...]` writes them."""
