"""Writes each vehicle as a .glb."""

from modelling import ASSETS

from .bus import bus
from .cars import coupe, sedan, taxi
from .van import van


def main() -> None:
    for build in (sedan, coupe, taxi, van, bus):
        build().write(ASSETS / "stakeout")


if __name__ == "__main__":
    main()
