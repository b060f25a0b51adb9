"""The tutorial, won with a head and a right hand that stay within reach of a play area of 2 x 1.5 m."""

import json
import math

from pictures import steady_view, until_seen
from player import Playing, moved, turned
from xr_rig import Pose, State, Vec3

from game import STAGE, run

HEAD = (0.0, 1.62, -0.5)
# In the world, as desk.toml has them. The board has swung out to be in reach.
SWITCH, TELEPHONE, FAX = (-0.78, 7.69, 0.46), (1.42, 7.79, 0.74), (1.47, 7.8, 1.28)
CARDS, FORM = {"painter": (1.37, 8.635, 0.534), "singer": (1.37, 8.845, 0.682)}, (1.37, 8.845, 1.274)
# Where a right fist is on the camera, and how far it is tipped.
GRIP, GRIP_PITCH = (0.1, -0.015, 0.035), 80


def on_stage(point: Vec3) -> Vec3:
    return moved(point, *(-origin for origin in STAGE))


def in_view(yaw: float, pitch: float, offset: Vec3) -> Vec3:
    """A point that is given from the head, which is turned so."""
    (x, y, z), a, b = offset, math.radians(yaw), math.radians(pitch)
    y, z = y * math.cos(b) - z * math.sin(b), y * math.sin(b) + z * math.cos(b)
    return moved(HEAD, x * math.cos(a) + z * math.sin(a), y, z * math.cos(a) - x * math.sin(a))


class Case(Playing):
    @classmethod
    def setUpClass(cls) -> None:
        cls.body = State(head=Pose(HEAD, turned(yaw=-100, pitch=-10)))
        cls.body.left.active = False
        cls.start(cls.body, "case", "--no-mirror", "--level", "tutorial")

    def reach(self, point: Vec3) -> None:
        self.body.right.pose = Pose(on_stage(point))
        self.move()
        self.game.settle()

    def press(self, deed: str, *, squeeze: float | None = None) -> None:
        """Works the trigger, or else closes or opens the hand, and waits for what that should do."""
        mark, hand = len(self.game.trace()), self.body.right
        hand.trigger, hand.squeeze = (1.0, hand.squeeze) if squeeze is None else (0.0, squeeze)
        self.move()
        self.game.until(deed, lambda: deed in self.game.deeds(mark))
        hand.trigger = 0.0
        self.move()
        self.game.settle()

    def trigger(self, seconds: float) -> None:
        self.body.right.trigger = 1.0
        self.move()
        self.game.play_for(seconds)
        self.body.right.trigger = 0.0
        self.move()
        self.game.settle()

    def test_the_tutorial_is_won(self) -> None:
        game = self.game
        spy = json.loads(run("sim", "stakeout", "--level", "tutorial", "--seed", "1", "--seconds", "0").stdout)["spy"]
        self.reach(SWITCH)
        self.press("lamp")
        self.reach(TELEPHONE)
        self.press("answer", squeeze=1)
        steady_view(game, "telephone")
        self.press("drop", squeeze=0)
        self.grab(self.body.right, "camera")

        game.until_state(spy, "transmitting")
        x, y, z = (there - here for there, here in zip(moved(game.place(spy), y=1), HEAD, strict=True))
        yaw, pitch = math.degrees(math.atan2(-x, -z)), math.degrees(math.atan2(y, math.hypot(x, z)))
        self.body.head.orientation = turned(yaw, pitch)
        self.body.right.pose = Pose(in_view(yaw, pitch, moved(GRIP, z=-0.19)), turned(yaw, pitch + GRIP_PITCH))
        self.move()
        game.until_state("player", "watching")
        self.trigger(0.7)
        until_seen(game, "viewfinder", lambda left, _: left.lit() > 0.5)
        # At the rig's few frames a second, a tap can last long enough to count as a zoom instead.
        mark = len(game.trace())
        for _ in range(6):
            if "photograph" not in game.deeds(mark):
                self.trigger(0.1)

        self.body.head.orientation = turned(yaw=-100, pitch=-10)
        self.reach(moved(FAX, x=-0.1, y=0.1))
        self.press("send")
        self.reach((-0.2, 7.8, 0.3))
        self.press("drop", squeeze=0)
        self.reach(CARDS[spy])
        self.press("mark")
        self.press("mark")
        self.reach(FORM)
        self.press("grab", squeeze=1)
        self.reach(moved(FAX, y=0.1))
        desk, _ = until_seen(game, "accusation", lambda left, _: left.lit() > 0.3)
        self.body.right.squeeze = 0.0
        self.move()
        game.until_logged("the run is Won")
        until_seen(game, "debrief", lambda left, _: left.changed(desk) > 0.1)
