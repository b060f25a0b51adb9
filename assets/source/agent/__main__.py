"""Writes kit.glb, people.glb and the sounds, or only those of the three that are named."""

import argparse

from modelling import ASSETS

from . import cast, chip, kit

WRITERS = {"kit": kit.write, "people": cast.write, "sounds": chip.write}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m agent", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(WRITERS))
    wanted = parser.parse_args().parts or list(WRITERS)
    if unknown := set(wanted) - set(WRITERS):
        parser.error(f"no part is called {', '.join(sorted(unknown))}")
    if faults := [fault for part in wanted for fault in WRITERS[part](ASSETS / "agent")]:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
