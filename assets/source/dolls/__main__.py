"""Writes soldier.glb, dolls.glb, things.glb and the sounds, or only those of the four that are named."""

import argparse

from modelling import ASSETS

from . import figures, noises, things

WRITERS = {
    "soldier": figures.write_soldier,
    "dolls": figures.write_dolls,
    "things": things.write,
    "sounds": noises.write,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m dolls", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(WRITERS))
    wanted = parser.parse_args().parts or list(WRITERS)
    if unknown := set(wanted) - set(WRITERS):
        parser.error(f"no part is called {', '.join(sorted(unknown))}")
    if faults := [fault for part in wanted for fault in WRITERS[part](ASSETS / "dollhouse")]:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
