"""Writes Windup's models and sounds, or only the groups named. Run it from assets/source, as `python -m windup`."""

import argparse

import modelling

from . import jack, noises, rabbit, room, toys

GROUPS = {"bedroom": room.write, "toys": toys.write, "rabbit": rabbit.write, "jack": jack.write, "sounds": noises.write}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m windup", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    wanted = parser.parse_args().groups or list(GROUPS)
    if unknown := set(wanted) - set(GROUPS):
        parser.error(f"no group is called {', '.join(sorted(unknown))}")
    for group in wanted:
        GROUPS[group](modelling.ASSETS / "windup")


if __name__ == "__main__":
    main()
