"""A player in a chair, with the mirror window on a display of its own."""

import os
import signal
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from pictures import View
from player import Playing, moved, turned
from xr_rig import Picture, Pose, State

from game import OUTPUT, PATIENCE, control_runtime

CHAIR = (0.8, 1.0, -0.5)
# Where the game's floor lies in the rig's room, when eyes in that chair are lifted to 1.62 m.
STAGE_ORIGIN = moved(CHAIR, y=-1.62)


class Desktop:
    """A second X server, which can be stopped without stopping the compositor's."""

    def __init__(self, folder: str) -> None:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", folder, "-noreset"]
        command += ["-nolisten", "tcp", "-nolisten", "unix", "-extension", "GLX"]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        with self.server.stdout as output:
            self.name = f":{output.readline().strip()}"
        self._framebuffer = Path(folder) / "Xvfb_screen0"

    def close(self) -> None:
        self.server.kill()
        self.server.wait()

    def view(self) -> View:
        picture = Picture.capture(self._framebuffer)
        picture.save(OUTPUT / "mirror.png")
        return View.of(picture, 0, picture.width)

    def act_on_mirror(self, *actions: str) -> None:
        command = ["xdotool", "search", "--name", "^Sightline$", *actions]
        subprocess.run(command, env=os.environ | {"DISPLAY": self.name}, check=True, timeout=PATIENCE)


class Seated(Playing):
    desktop: Desktop

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = Desktop(cls.enterClassContext(TemporaryDirectory()))
        cls.addClassCleanup(cls.desktop.close)
        cls.start(State(head=Pose(CHAIR)), "seated", "--seated", DISPLAY=cls.desktop.name)

    def setUp(self) -> None:
        self.body = State(head=Pose(CHAIR))
        self.move()

    def until_the_mirror_follows_a_turn(self) -> None:
        self.game.until_logged("the first picture is in the mirror")
        before = self.game.until("a picture", lambda: (view := self.desktop.view()).lit() > 0.9 and view or None)
        self.body.head.orientation = turned(yaw=180)
        self.move()
        self.game.until("the mirror to turn", lambda: self.desktop.view().changed(before) > 0.3)
        self.body.head.orientation = turned()
        self.move()
        self.game.until("the mirror to turn back", lambda: self.desktop.view().changed(before) < 0.1)

    def test_1_is_lifted_to_a_standing_height_in_the_middle_of_the_stage(self) -> None:
        self.assertIn("tracking in LOCAL space", self.game.log())
        self.until_near("player", (0, 0, 0))
        self.game.until_state("player", "standing")
        self.grab(self.body.right, "binoculars", STAGE_ORIGIN)

    def test_2_the_mirror_shows_what_the_player_sees(self) -> None:
        self.until_the_mirror_follows_a_turn()

    def test_3_a_frozen_mirror_does_not_stop_the_headset(self) -> None:
        self.game.until_logged("the first picture is in the mirror")
        self.desktop.server.send_signal(signal.SIGSTOP)
        try:
            # More frames than a window has images to run on.
            self.game.play_for(5)
            self.body.head.position = moved(CHAIR, x=0.3)
            self.move()
            self.until_near("player", (0.3, 0, 0))
        finally:
            self.desktop.server.send_signal(signal.SIGCONT)
        self.setUp()
        self.game.settle()
        self.until_the_mirror_follows_a_turn()

    def test_4_the_mirror_can_be_hidden_and_resized(self) -> None:
        for action in (
            ["windowunmap"],
            ["windowmap"],
            ["windowsize", "%1", "1", "1"],
            ["windowsize", "%1", "1280", "720"],
        ):
            self.desktop.act_on_mirror(*action)
            self.game.settle()
        self.until_the_mirror_follows_a_turn()

    def test_5_recentres_once_or_three_times_to_the_same_place(self) -> None:
        for times, chair in (1, (-0.4, 0.7, 0.3)), (3, (0.5, 1.2, 0.9)):
            self.body.head = Pose(chair, turned(yaw=-90))
            self.move()
            self.game.settle()
            for _ in range(times):
                control_runtime("-c")
            self.until_near("player", (0, 0, 0))
            self.game.settle()
            self.body.head.position = moved(chair, x=0.3)
            self.move()
            self.until_near("player", (0, 0, -0.3))
            self.game.until_state("player", "standing")

    def test_6_quitting_from_the_mirror_winds_the_session_down(self) -> None:
        self.desktop.act_on_mirror("windowfocus", "--sync", "%1", "key", "F10")
        self.assertEqual(self.game.exit_status(), 0)
        self.assertRegex(self.game.log(), r"(?s)is STOPPING.*is IDLE.*is EXITING.*drew \d+ frames")
