"""The street around the tenement, and the flat that looks out on it. Run `python -m street` from assets/source."""
