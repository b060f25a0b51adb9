"""A scripted player, and a test case in which they all share one run of the game."""

import math
import unittest
from collections.abc import Sequence

from xr_rig import Controller, Quat, Rig, State, Vec3

from game import Game


def turned(yaw: float = 0, pitch: float = 0) -> Quat:
    """Degrees to the left, and then upwards."""
    y, p = math.radians(yaw) / 2, math.radians(pitch) / 2
    return math.cos(y) * math.sin(p), math.sin(y) * math.cos(p), -math.sin(y) * math.sin(p), math.cos(y) * math.cos(p)


def moved(point: Vec3, x: float = 0, y: float = 0, z: float = 0) -> Vec3:
    return point[0] + x, point[1] + y, point[2] + z


class Playing(unittest.TestCase):
    """Starting under validation is slow, so a suite starts once. Its tests run in the order of their names."""

    game: Game
    rig: Rig
    body: State

    @classmethod
    def start(cls, body: State, name: str, *arguments: str, **environment: str) -> None:
        cls.rig = cls.enterClassContext(Rig())
        cls.rig.send(body)
        cls.game = Game(name, *arguments, **environment)
        cls.addClassCleanup(cls.game.stop)
        cls.game.play_for(0.1)
        cls.game.assert_validated()

    def tearDown(self) -> None:
        self.game.assert_no_faults()

    def move(self) -> None:
        """Sends `body` as it now is."""
        self.rig.send(self.body)

    def until_near(self, name: str, place: Sequence[float], within: float = 0.02) -> None:
        self.game.until(f"{name} to be at {place}", lambda: math.dist(self.game.place(name), place) < within)

    def grab(self, hand: Controller, thing: str, stage_origin: Vec3 = (0, 0, 0)) -> None:
        """Reaches for a thing and closes the hand. `stage_origin` is where the game's stage is in the rig's room."""
        self.game.until_state(thing, "resting")
        hand.pose.position = moved(self.game.place(thing), *stage_origin)
        hand.squeeze = 1.0
        self.move()
        self.game.until_state(thing, "held")
