"""Hats. They hang from a bone of their own, so that a sleeper can do without."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from .model import Model, oval, placed, turned, vec
from .rig import SIDES


def _worn(model: Model, lean: float = -10, tilt: float = 0, height: float = 1.69) -> AbstractContextManager[None]:
    """Hats are pushed back, so that a lamp overhead still finds the face."""
    return model.on("hat", placed((0, 0, height), turned(lean, tilt)))


def brimmed(
    model: Model, felt: str, band: str, brim: float, crown: Sequence[tuple[float, float]], curl: float, tilt: float = 0
) -> None:
    """`crown` is the profile above the band; `curl` lifts the sides of the brim."""
    edge = [point + vec(z=curl * (point.x / brim) ** 2) for point in oval(-0.004, brim, brim * 1.12, brim * 1.05, 16)]
    rings = [oval(z, r, r * 1.1, r * 1.12, 16) for r, z in ((0.126, 0.008), (0.123, 0.042), *crown)]
    with _worn(model, tilt=tilt):
        model.loft([[vec(z=0.005)] * 16, edge], felt)
        model.loft([edge, *rings], [felt, band] + [felt] * len(crown))


def fedora(model: Model, felt: str, band: str) -> None:
    brimmed(model, felt, band, 0.215, ((0.098, 0.14), (0, 0.11)), 0.03, tilt=7)


def bowler(model: Model, felt: str, band: str) -> None:
    brimmed(model, felt, band, 0.165, ((0.118, 0.1), (0.075, 0.152), (0, 0.168)), 0.03)


def pork_pie(model: Model, felt: str, band: str) -> None:
    brimmed(model, felt, band, 0.175, ((0.118, 0.085), (0, 0.078)), 0.012, tilt=-10)


def cartwheel(model: Model, felt: str, band: str, plume: str) -> None:
    brimmed(model, felt, band, 0.34, ((0.1, 0.09), (0, 0.1)), -0.045, tilt=11)
    with _worn(model, tilt=11):
        path = [(-0.11, 0.05, 0.03), (-0.15, 0, 0.17), (-0.13, -0.09, 0.27), (-0.07, -0.22, 0.25)]
        model.tube(path, (0.012, 0.045, 0.05, 0), plume, 4)


def beret(model: Model, felt: str) -> None:
    with _worn(model, -12, 17, 1.705):
        model.lathe([(0.115, -0.005), (0.185, 0.035), (0.14, 0.08), (0, 0.095)], felt, 14, (0.015, 0, 0))
        model.tube([(0.015, 0, 0.09), (0.02, 0, 0.14)], (0.014, 0.004), felt, 3)


def sailor_cap(model: Model, cloth: str, band: str, pompom: str) -> None:
    with _worn(model, -14, -10, 1.7):
        model.lathe([(0.122, -0.005), (0.125, 0.035), (0.175, 0.065), (0, 0.095)], [band, cloth, cloth], 14, depth=1.08)
        model.ball((0, 0, 0.112), (0.04, 0.04, 0.032), pompom, 5)


def peaked_cap(model: Model, cloth: str, band: str, badge: str) -> None:
    with _worn(model, -6):
        model.lathe([(0.12, -0.005), (0.122, 0.045)], band, 10, depth=1.12)
        top = [point + vec(z=point.y * 0.22) for point in oval(0.1, 0.175, 0.19, 0.17, 10)]
        model.loft([oval(0.045, 0.122, 0.137, 0.137, 10), top, [vec(z=0.125)] * 10], cloth)
        peak = [oval(-0.018, 0.122, 0.215, 0.1, 10), oval(0.01, 0.12, 0.13, 0.1, 10)]
        model.sheet([ring[-2:] + ring[:3] for ring in peak], "#1f1c20", "#1f1c20")
        model.ball((0, 0.155, 0.07), (0.028, 0.014, 0.034), badge, 4, 2)


def winged_cap(model: Model, linen: str, cross: str) -> None:
    with _worn(model, -16, height=1.715):
        model.lathe([(0.112, -0.005), (0.125, 0.085), (0, 0.07)], linen, 8)
        for side in SIDES:
            wing = [(side * 0.07, 0, 0.03), (side * 0.16, -0.01, 0.065), (side * 0.27, -0.03, 0.15)]
            model.tube(wing, (0.05, 0.065, 0), linen, 4, flat=0.4)
        for x, z in ((0.03, 0.01), (0.01, 0.03)):
            model.polygon([(a * x, 0.127, 0.045 + b * z) for a, b in ((1, -1), (-1, -1), (-1, 1), (1, 1))], cross)
