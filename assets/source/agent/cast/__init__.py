"""The spy and the guard, on one squat skeleton. As in `people`, a figure faces +Y and stands along +Z."""

from pathlib import Path

import modelling
from people import scene

from . import bodies, gaits, gestures
from .puppet import SKELETON

TRIANGLES = 900
# How far a foot may fall short of where its clip puts it, in metres.
SLACK = 0.005


def write(folder: Path) -> list[str]:
    """Returns what is wrong with the result."""
    modelling.reset()
    armature = scene.add_armature("person", SKELETON)
    faults = []
    for dress in (bodies.spy, bodies.guard):
        body = dress()
        scene.add_body(armature, dress.__name__, body)
        if body.triangles >= TRIANGLES:
            faults.append(f"{dress.__name__} has {body.triangles} triangles, and must have under {TRIANGLES}")
    clips = {clip.action.__name__: (clip.seconds, clip.poses()) for clip in (*gaits.ALL, *gestures.ALL)}
    for name, (_, poses) in clips.items():
        if (shortfall := max(pose.shortfall for pose in poses)) > SLACK:
            faults.append(f"{name}: a leg is {shortfall:.3f} m short")
    scene.add_clips(armature, clips)
    scene.write(folder / "people.glb")
    return faults
