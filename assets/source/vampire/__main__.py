"""Writes paladin.glb, hands.glb, stone.glb, wing.glb and the sounds, or only those that are named."""

import argparse

from modelling import ASSETS

from . import hands, noises, paladin, stone, wing

WRITERS = {
    "paladin": paladin.write,
    "hands": hands.write,
    "stone": stone.write,
    "wing": wing.write,
    "sounds": noises.write,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m vampire", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(WRITERS))
    wanted = parser.parse_args().parts or list(WRITERS)
    if unknown := set(wanted) - set(WRITERS):
        parser.error(f"no part is called {', '.join(sorted(unknown))}")
    if faults := [fault for part in wanted for fault in WRITERS[part](ASSETS / "vampire")]:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
