"""What other runtimes do and Monado does not, by way of quirks.c. None of these runs has an optional extension."""

import math
import re
import time
import unittest

from pictures import mean_colour, steady_view
from player import Playing, moved, turned
from quirks import Quirks
from xr_rig import Pose, Rig, State

from game import PLAYER, Game, run

HEAD = (0.0, 1.62, 0.0)
# Values of VkFormat.
ONE_CHANNEL, RGBA_LINEAR, RGBA_SRGB, BGRA_SRGB = 9, 37, 43, 50


def facing_the_room() -> State:
    return State(head=Pose(HEAD, turned(yaw=180)))


class Meta(Playing):
    """Touch controllers, and a session that stops whenever the headset comes off."""

    quirks: Quirks

    @classmethod
    def setUpClass(cls) -> None:
        cls.quirks = Quirks("no-index_controller")
        cls.start(State(), "meta", "--no-mirror", **cls.quirks.environment)

    def test_1_grabs_with_a_touch_controller_and_feels_it(self) -> None:
        self.game.until_logged("/user/hand/left is bound as /interaction_profiles/oculus/touch_controller")
        self.body = State()
        self.grab(self.body.left, "book")
        pulse = PLAYER["player"]["hands"]["grab"]
        self.game.until_logged(f"/user/hand/left buzzes at {pulse['strength']:.2f} for {pulse['seconds']:.3f} s")

    def test_2_a_hundred_untracked_frames_have_no_layer(self) -> None:
        self.quirks.begin("untracked")

        def layers() -> list[str]:
            return re.findall(r"an untracked frame has (\d+) layers", self.game.log())

        self.game.until("a hundred frames", lambda: len(layers()) >= 100)
        self.quirks.end("untracked")
        self.game.until_logged("the head is tracked again")
        self.assertEqual(set(layers()), {"0"})
        self.assertEqual(self.game.state("book"), "held")
        places = (actor["pos"] for line in self.game.trace() for actor in line["actors"])
        self.assertNotIn(None, (number for place in places for number in place), "JSON writes NaN as null")
        steady_view(self.game, "tracked-again")

    def test_3_frames_whose_time_is_refused_do_not_end_the_game(self) -> None:
        since = len(self.game.log())
        self.quirks.begin("mistimed")
        self.game.until("ten frames", lambda: self.game.log().count("a frame's time is refused") >= 10)
        self.quirks.end("mistimed")
        self.game.until_logged("the head is tracked again", since)
        self.game.play_for(0.6)
        self.assertEqual(self.game.state("book"), "held")

    def test_4_taking_the_headset_off_keeps_the_game_paused(self) -> None:
        for _ in range(3):
            since = len(self.game.log())
            self.quirks.begin("taken-off")
            self.game.until_logged("paused", since)
            lines = len(self.game.trace())
            time.sleep(0.5)  # Long enough for a game that was not paused to add to its trace.
            self.assertEqual(len(self.game.trace()), lines)
            self.quirks.end("taken-off")
            self.game.play_for(0.6)
        self.assertEqual(self.game.state("book"), "held")

    def test_5_quits_when_the_runtime_asks(self) -> None:
        self.quirks.begin("quit")
        self.assertEqual(self.game.exit_status(), 0)


class Spartan(Playing):
    """Controllers of no known make, in a room that was never measured."""

    quirks: Quirks

    @classmethod
    def setUpClass(cls) -> None:
        cls.quirks = Quirks("no-index_controller", "no-touch_controller", "no-floor")
        cls.start(State(head=Pose(HEAD)), "spartan", "--no-mirror", **cls.quirks.environment)

    def test_plays_with_one_button_and_no_floor(self) -> None:
        self.assertIn("tracking in LOCAL space", self.game.log())
        self.game.until_logged("/user/hand/right is bound as /interaction_profiles/khr/simple_controller")
        self.body = State(head=Pose(HEAD))
        self.game.until_state("mug", "resting")
        hand = self.body.right
        hand.pose.position, hand.trigger, hand.trigger_click = self.game.place("mug"), 1.0, True
        self.move()
        self.game.until_state("mug", "held")
        hand.pose.position = moved(hand.pose.position, y=0.3)
        self.move()
        self.until_near("mug", hand.pose.position)
        self.quirks.begin("quit")
        self.assertEqual(self.game.exit_status(), 0)


class Offers(unittest.TestCase):
    def colour_in(self, vulkan_format: int, name: str) -> tuple[float, ...]:
        quirks = Quirks(f"format-{vulkan_format}")
        game = Game(name, "--no-mirror", **quirks.environment)
        self.addCleanup(game.stop)
        steady_view(game, name)
        colour = mean_colour()
        self.assertIn(f"the eyes are drawn in {name}\n", game.log())
        quirks.begin("quit")
        self.assertEqual(game.exit_status(), 0)
        return colour

    def test_the_picture_is_the_same_in_any_format(self) -> None:
        with Rig() as rig:
            rig.send(facing_the_room())
            usual = self.colour_in(RGBA_SRGB, "Rgba8UnormSrgb")
            # The room is warm, so swapping red and blue would show. Encoding twice, or never, moves a mid grey by 60.
            self.assertGreater(usual[0], usual[2] + 10)
            for other in self.colour_in(BGRA_SRGB, "Bgra8UnormSrgb"), self.colour_in(RGBA_LINEAR, "Rgba8Unorm"):
                self.assertLess(math.dist(other, usual), 6, (other, usual))

    def test_eyes_that_are_too_large_to_keep_up_with_are_shaded_at_less(self) -> None:
        with Rig() as rig:
            rig.send(facing_the_room())
            quirks = Quirks("eyes-1100")
            game = Game("large-eyes", "--no-mirror", **quirks.environment)
            self.addCleanup(game.stop)
            game.until_logged("each eye is shaded at 91% of its width")
            game.play_for(0.2)
            quirks.begin("quit")
            self.assertEqual(game.exit_status(), 0)

    def test_a_room_in_which_nothing_can_be_located_is_played_seated(self) -> None:
        with Rig() as rig:
            rig.send(facing_the_room())
            game = Game("unmeasured", "--no-mirror", **Quirks("unmeasured").environment)
            self.addCleanup(game.stop)
            game.until_logged("the first picture is in the headset")
            self.assertRegex(game.log(), r"(?s)tracking in STAGE space.*tracking in LOCAL space.*the first picture")

    def test_no_format_and_no_headset_get_plain_messages(self) -> None:
        for quirk, message in (
            (f"format-{ONE_CHANNEL}", "takes no picture format"),
            ("unplugged", "finds no headset. Plug"),
        ):
            result = run("play", "stakeout", "--vr", **Quirks(quirk).environment)
            self.assertEqual(result.returncode, 1, result.stderr)
            self.assertRegex(result.stderr, f"sightline: .*{message}.*\nTo play flat")

    def test_sound_goes_to_the_speakers_that_the_runtime_names_unless_told_otherwise(self) -> None:
        environment = Quirks("speakers").environment
        self.assertIn("its sound goes to {headset-speakers}", run("doctor", **environment).stdout)
        for arguments, device in ([], "{headset-speakers}"), (["--audio-device", "desk"], "desk"):
            game = Game("speakers", "--no-mirror", *arguments, **environment)
            self.addCleanup(game.stop)
            game.until_logged(f"sound is for {device}")
            game.stop()
