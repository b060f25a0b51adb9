"""Writes people.glb, the portraits and pigeon.glb. Run it from assets/source, as `python -m people`."""

import modelling

from . import pigeon, portraits, scene
from .bodies import CAST
from .clips import CLIPS
from .model import Model
from .pose import Pose
from .rig import HUMAN

FOLDER = modelling.ASSETS / "stakeout"
BODY_TRIANGLES, PROP_TRIANGLES, PIGEON_TRIANGLES = 1900, 250, 170
# How far a hand or foot may fall short of where its clip puts it, in metres.
SLACK = 0.005


def _over_budget(name: str, model: Model, budget: int) -> list[str]:
    return [f"{name} has {model.triangles} triangles, over its {budget}"] if model.triangles > budget else []


def write_people() -> list[str]:
    """Returns what is wrong with the result."""
    modelling.reset()
    armature = scene.add_armature("person", HUMAN)
    faults = []
    for dress in CAST:
        name, body = f"body-{dress.__name__}", dress()
        scene.add_body(armature, name, body)
        portraits.write(FOLDER / "portraits" / f"{dress.__name__}.png", body)
        faults += _over_budget(name, body, BODY_TRIANGLES)
    poses = {clip.name: clip.poses() for clip in CLIPS}
    for clip in CLIPS:
        for suffix, prop in zip(("", "-2"), clip.props):
            scene.add_prop(armature, f"prop-{clip.name}{suffix}", prop)
            faults += _over_budget(f"prop-{clip.name}{suffix}", prop.model, PROP_TRIANGLES)
        shortfall, key = max((pose.shortfall, key) for key, pose in enumerate(poses[clip.name]))
        if shortfall > SLACK:
            faults.append(f"{clip.name}: a limb is {shortfall:.3f} m short at {key / clip.keys_per_second:.2f} s")
    scene.add_clips(armature, {clip.name: (clip.seconds, poses[clip.name]) for clip in CLIPS})
    scene.write(FOLDER / "people.glb")
    return faults


def write_pigeon() -> list[str]:
    """Returns what is wrong with the result."""
    modelling.reset()
    armature, bird = scene.add_armature("bird", pigeon.PIGEON), pigeon.model()
    scene.add_body(armature, "pigeon", bird)
    clips = {}
    for action, seconds in pigeon.CLIPS:
        count = round(seconds * (scene.FRAME_RATE if seconds < 1 else 30))
        poses = [Pose(pigeon.PIGEON) for _ in range(count + 1)]
        for key, pose in enumerate(poses):
            action(pose, key / count)
        clips[action.__name__] = (seconds, poses)
    scene.add_clips(armature, clips)
    scene.write(FOLDER / "pigeon.glb")
    return _over_budget("pigeon", bird, PIGEON_TRIANGLES)


if __name__ == "__main__":
    if faults := write_people() + write_pigeon():
        raise SystemExit("\n".join(faults))
