"""Runs the two archives in dist/, the Windows one under Wine, on $DISPLAY: python desktop.py SCRATCH-FOLDER"""

import json
import os
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

from real_keys import ROOT

OUT = Path(sys.argv.pop(1)) if __name__ == "__main__" else Path()
LINUX, WINDOWS = OUT / "été/sightline/sightline", OUT / "été/Sightline/sightline.exe"
LEVELS = dict(stakeout="tutorial", windup="bedroom", dollhouse="lights-out", vampire="abbey", agent="lobby")
# Wine 8 lacks the library from which Rust takes its random numbers.
PRNG = """char __stdcall SystemFunction036(void *, unsigned long);
__declspec(dllexport) int __stdcall ProcessPrng(void *to, unsigned long long n) { return SystemFunction036(to, n); }"""


def run(*words: object, code: int = 0) -> subprocess.CompletedProcess[str]:
    ended = subprocess.run([*map(str, words)], cwd=OUT, capture_output=True, text=True, timeout=600, check=False)
    assert ended.returncode == code, ended
    return ended


def mounted(mounts: str, *words: object, code: int = 0) -> subprocess.CompletedProcess[str]:
    """Runs a command with some mounts that it alone has."""
    return run("unshare", "--map-root-user", "--mount", "sh", "-ec", f'{mounts}; exec "$@"', "sh", *words, code=code)


def until_logged(words: str) -> None:
    log, deadline = OUT / "home/logs/latest.log", time.monotonic() + 240
    while words not in log.read_text():
        assert time.monotonic() < deadline, f"no '{words}' in:\n{log.read_text()}"
        time.sleep(0.2)


def press_in_window(key: str) -> None:
    run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Sightline$", "windowactivate", "--sync")
    run("xdotool", "key", key)


def setUpModule() -> None:
    for folder in ("été", "home"):
        shutil.rmtree(OUT / folder, ignore_errors=True)
    os.environ.update(SIGHTLINE_HOME=str(OUT / "home"), WINEPREFIX=str(OUT / "wine"), WINEDEBUG="-all")
    for archive in (ROOT / "dist").glob("sightline-*"):
        shutil.unpack_archive(archive, OUT / "été")


class Linux(unittest.TestCase):
    def test_it_plays_from_a_folder_that_is_read_only(self) -> None:
        played = mounted("mount -o bind,ro été été; ! touch été/file", LINUX, "play", "agent", "--seconds", 2)
        self.assertIn("drew ", played.stderr)
        self.assertIn("Mozilla Public License", LINUX.with_name("NOTICES.txt").read_text())

    def test_a_home_that_is_read_only_or_full_is_told_of_and_keeps_what_it_had(self) -> None:
        run(LINUX, "play", "agent", "--seconds", 1)
        save = (OUT / "home/saves/agent-lobby.save").read_bytes()
        fill = "cp -rT home copy; mount -t tmpfs -o size=1m none home; cp -rT copy home; ! cat /dev/zero >home/junk"
        then = '"$0" play agent --seconds 2 || { cp home/saves/agent-lobby.save after; exit 1; }'
        for mounts, cause in [("mount -o bind,ro home home", "read-only"), (fill, "no storage space")]:
            told = mounted(mounts, "sh", "-c", then, LINUX, code=1).stderr.splitlines()[-1]
            self.assertRegex(told, f"^sightline: .* cannot be written: {cause}")
            self.assertEqual((OUT / "after").read_bytes(), save)


class Windows(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        run("wineboot", "--init")
        cls.addClassCleanup(run, "wineserver", "--wait")
        (OUT / "prng.c").write_text(PRNG)
        run("x86_64-w64-mingw32-gcc", "-shared", "prng.c", "-o", "wine/drive_c/windows/system32/bcryptprimitives.dll")

    def test_every_game_runs_as_on_linux_and_verifies_a_recording_made_there(self) -> None:
        for mode, level in LEVELS.items():
            words = ["sim", mode, "--level", level, "--seed", 3, "--player", "walkthrough", "--seconds", 120]
            here, there = run(LINUX, *words, "--record", "linux.recording"), run("wine", WINDOWS, *words)
            verified = run("wine", WINDOWS, "replay", "linux.recording", "--verify")
            self.assertEqual(len({json.loads(it.stdout)["state_hash"] for it in (here, there, verified)}), 1, mode)

    def test_it_has_no_console_and_plays_in_a_window(self) -> None:
        for program in (WINDOWS, WINDOWS.with_name("Play in VR.exe")):
            self.assertRegex(run("x86_64-w64-mingw32-objdump", "-p", program).stdout, r"(?s)Windows GUI.*\.rsrc")
        self.assertIn("drew ", run("wine", WINDOWS, "play", "windup", "--seconds", 3).stderr)
        self.assertTrue((OUT / "home/saves/windup-bedroom.save").exists())

    def test_the_loader_beside_it_is_found(self) -> None:
        self.assertIn("no OpenXR runtime", run("wine", WINDOWS, "play", "--vr", code=1).stderr)

    def test_a_console_gets_its_output(self) -> None:
        typed = f"wine cmd /c start /wait /unix '{WINDOWS}' levels"
        self.assertIn("lights-out", run("script", "--quiet", "--command", typed, os.devnull).stdout)

    def test_with_no_headset_the_launcher_asks_in_a_dialog_and_then_plays_flat(self) -> None:
        # The game outlives its launcher, and would hold a pipe open.
        launch = ["wine", str(WINDOWS.with_name("Play in VR.exe"))]
        subprocess.run(launch, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        press_in_window("Return")
        until_logged("first frame")
        press_in_window("alt+F4")
        until_logged("drew ")


if __name__ == "__main__":
    unittest.main()
