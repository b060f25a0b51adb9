"""The street's cars, van and bus. `python -m vehicles` writes them."""
