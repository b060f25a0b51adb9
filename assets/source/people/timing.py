"""Curves over one loop of a clip, whose time `t` runs from 0 to 1. Every one ends as it began."""

import math
from itertools import pairwise

from mathutils import Vector

from .model import Point, ramp


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def wave(t: float, cycles: int = 1, delay: float = 0) -> float:
    """A sine from -1 to 1; `delay` is in cycles."""
    return math.sin(math.tau * (t * cycles - delay))


def beat(t: float, cycles: int = 1, delay: float = 0) -> float:
    """Rises from 0 to 1 and falls again, `cycles` times."""
    return 0.5 + 0.5 * wave(t, cycles, delay + 0.25)


def during(t: float, start: float, end: float, fade: float = 0.1) -> float:
    """Eases from 0 up to 1 after `start`, and is back at 0 by `end`, which may lie in the next loop."""
    since = (t - start) % 1
    return ease(ramp(since, 0, fade)) * ease(ramp(since, end - start, end - start - fade))


def blend(first: Point, second: Point, share: float) -> Vector:
    return Vector(first).lerp(Vector(second), share)


def path(t: float, *keys: tuple[float, Point]) -> Vector:
    """Eases from key to key, the first of which is at time 0, and from the last back to the first."""
    for (start, before), (end, after) in pairwise([*keys, (1, keys[0][1])]):
        if t % 1 < end:
            return blend(before, after, ease(ramp(t % 1, start, end)))
    raise ValueError(f"time {t} is outside the keys")
