"""The real program in the rig's headset, watched through its log and its trace."""

import json
import os
import re
import subprocess
import time
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from xr_rig import Vec3

T = TypeVar("T")

BINARY = os.environ["SIGHTLINE_BINARY"]
OUTPUT = Path(os.environ["SIGHTLINE_TEST_OUTPUT"])
PLAYER = tomllib.loads((Path(__file__).resolve().parents[2] / "assets/stakeout/player.toml").read_text())
# Where the level puts the middle of the play area. The stage is not turned.
STAGE: Vec3 = PLAYER["player"]["stage"]["at"]
# Seconds after which something is taken never to be going to happen. No test waits this long unless it is failing.
PATIENCE = float(os.environ.get("SIGHTLINE_TEST_PATIENCE", 180))
FAULT = re.compile(r"Validation Error|VALID_ERROR|panicked|refused the bindings|would not vibrate")


def wait_for(what: str, condition: Callable[[], T | None]) -> T:
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return value


def run(*arguments: str, **environment: str) -> subprocess.CompletedProcess[str]:
    """Runs the program to its end."""
    return subprocess.run(
        [BINARY, *arguments],
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


def control_runtime(*arguments: str) -> None:
    subprocess.run([os.environ["XR_RIG_CONTROL"], *arguments], check=True, capture_output=True, timeout=PATIENCE)


class Game:
    """One run of `sightline play stakeout --vr`."""

    def __init__(self, name: str, *arguments: str, **environment: str) -> None:
        self._log = OUTPUT / f"{name}.log"
        trace = OUTPUT / f"{name}.jsonl"
        trace.write_text("")
        self._trace = trace.open()
        self._unfinished = ""
        self._lines: list[dict[str, Any]] = []
        # The validation layers print to standard output, which would otherwise be held back until the end.
        command = ["stdbuf", "-oL", BINARY, "play", "stakeout", "--vr", "--seed", "1", "--trace", str(trace)]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, *arguments],
                env=os.environ | {"SIGHTLINE_HOME": str(OUTPUT / "home")} | environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def stop(self) -> None:
        """Ends it, if it is still running."""
        self.process.kill()
        self.process.wait()
        self._trace.close()

    def log(self) -> str:
        return self._log.read_text(errors="replace")

    def trace(self) -> list[dict[str, Any]]:
        """Every whole line so far."""
        *whole, self._unfinished = (self._unfinished + self._trace.read()).split("\n")
        self._lines.extend(map(json.loads, whole))
        return self._lines

    def actor(self, name: str) -> dict[str, Any]:
        return next(actor for actor in self.trace()[-1]["actors"] if actor["id"] == name)

    def state(self, name: str) -> str:
        return str(self.actor(name)["state"])

    def place(self, name: str) -> Vec3:
        """Where an actor is, on the stage."""
        x, y, z = (world - origin for world, origin in zip(self.actor(name)["pos"], STAGE, strict=True))
        return x, y, z

    def history(self, name: str, since: int) -> list[dict[str, Any]]:
        """An actor in every line of the trace from that one on, for what may be over before it is looked for."""
        return [actor for line in self.trace()[since:] for actor in line["actors"] if actor["id"] == name]

    def deeds(self, since: int) -> list[str]:
        """The kinds of the player's events, from that line of the trace on."""
        return [event["kind"] for line in self.trace()[since:] for event in line["events"] if event["by"] == "player"]

    def until(self, what: str, condition: Callable[[], T | None]) -> T:
        """Waits, and fails at once if the game ends first."""

        def check() -> T | None:
            ended = self.process.poll() is not None
            value = condition()
            assert value or not ended, f"the game ended before {what}:\n{self.log()[-3000:]}"
            return value

        return wait_for(what, check)

    def until_logged(self, text: str, since: int = 0) -> None:
        self.until(f"'{text}' in the log", lambda: text in self.log()[since:])

    def until_state(self, name: str, state: str) -> None:
        self.until(f"{name} to be {state}", lambda: self.state(name) == state)

    def play_for(self, seconds: float) -> None:
        """Waits for that much more of the game's own time to pass."""
        lines = len(self.trace()) + round(10 * seconds)
        self.until(f"{seconds} s of play", lambda: len(self.trace()) >= lines)

    def settle(self) -> None:
        """Waits until the game has begun a frame with what the rig was last sent. One frame plays 0.5 s at most."""
        self.play_for(1.1)

    def exit_status(self) -> int:
        status = self.process.wait(PATIENCE)
        self.assert_no_faults()
        return status

    def assert_no_faults(self) -> None:
        log = self.log()
        fault = FAULT.search(log)
        assert not fault, f"{self._log} has a fault:\n{log[fault.start() :][:2000]}"

    def assert_validated(self) -> None:
        """That a log has no validation error means something only if both layers were loaded."""
        libraries = Path(f"/proc/{self.process.pid}/maps").read_text()
        for layer in "libVkLayer_khronos_validation", "libXrApiLayer_core_validation":
            assert layer in libraries, f"{layer} is not loaded"
