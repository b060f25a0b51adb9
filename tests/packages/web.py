"""Plays dist/web in Chromium on $DISPLAY, with xdotool's keys and mouse: python web.py FOLDER-FOR-PICTURES"""

import functools
import math
import shutil
import sys
import threading
import unittest
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import BrowserContext, ConsoleMessage, expect, sync_playwright
from real_keys import ASSETS, ROOT, Ended, Player, Window, read_level

OUT = Path(sys.argv.pop(1)) if __name__ == "__main__" else Path()
# With no graphics card, these give WebGPU in software.
WEBGPU = ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader", "--use-angle=swiftshader"]
# Keeps the loudest sample that the page has played, while it was allowed to.
LISTEN = """
window.loudest = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...rest) {
  if (this.context.state === "running") loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
  return start.apply(this, rest);
};
"""
# Has the game take the software for a graphics card, and so draw as it will for most players.
IN_FULL = 'Object.defineProperty(GPUAdapterInfo.prototype, "isFallbackAdapter", { get: () => false });'


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Tab(Window):
    """Its console stands for the trace and the log."""

    def __init__(self, browser: BrowserContext, address: str) -> None:
        super().__init__(OUT)
        self.errors: list[str] = []
        self.page = browser.new_page()
        self.page.add_init_script(LISTEN)
        self.page.on("console", self.hear)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(address)

    def hear(self, message: ConsoleMessage) -> None:
        with (OUT / ("trace" if message.type == "debug" else "log")).open("a") as file:
            print(message.text, file=file)
        self.errors += [message.text] if message.type == "error" else []

    def rest(self) -> None:
        self.page.wait_for_timeout(10)

    def has_quit(self) -> bool:
        return bool(self.errors)

    def told(self, words: str) -> None:
        """Waits for some words in the log, and forgets it."""
        assert self.wait(lambda: words in self.log.read_text()), words
        self.log.write_text("")

    def begin(self) -> None:
        """Clicks Play, where it is on the screen."""
        self.page.get_by_role("button", name="Play").wait_for(timeout=120_000)
        middle = """() => {
            const it = document.querySelector("button").getBoundingClientRect();
            return [screenX + it.x + it.width / 2, screenY + outerHeight - innerHeight + it.y + it.height / 2];
        }"""
        self.send("mousemove", *map(round, self.page.evaluate(middle)), "click", 1)
        self.told("first frame")

    def run_for(self, seconds: float) -> None:
        assert self.wait(lambda: bool(self.lines), 60), f"not running: {self.errors}\n{self.log.read_text()}"
        end = self.lines[-1]["t"] + seconds
        assert self.wait(lambda: self.lines[-1]["t"] >= end)

    def picture(self, name: str) -> None:
        self.page.screenshot(path=OUT / f"{name}.png", timeout=120_000)


class Web(unittest.TestCase):
    def setUp(self) -> None:
        server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=str(ROOT / "dist/web")))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}/"
        self.playwright = self.enterContext(sync_playwright())

    def browser(self, flags: list[str] = WEBGPU) -> BrowserContext:
        flags = [*flags, "--window-size=640,480", "--window-position=0,0"]
        chromium = self.playwright.chromium.launch(executable_path=shutil.which("chromium"), headless=False, args=flags)
        self.addCleanup(chromium.close)
        return chromium.new_context(no_viewport=True)

    def test_a_browser_with_no_webgpu_is_told_so(self) -> None:
        tab = Tab(self.browser(["--disable-gpu"]), self.address)
        expect(tab.page.get_by_role("status")).to_contain_text("WebGPU, which this browser lacks")
        tab.picture("no-webgpu")

    def test_each_game_starts_from_the_menu_and_is_heard(self) -> None:
        browser = self.browser()
        browser.add_init_script(IN_FULL)
        tab = Tab(browser, f"{self.address}?trace")
        tab.page.get_by_role("button", name="Play").wait_for(timeout=120_000)
        tab.picture("start")
        self.assertEqual(tab.page.evaluate("loudest"), 0)
        tab.begin()
        tab.run_for(3.5)
        for place, level in enumerate(["tutorial", "bedroom", "lights-out", "abbey", "lobby"]):
            # After the first, the menu begins with Continue.
            tab.send("key", *["Down"] * (place + bool(place)), "Return", "Return")
            tab.told(f"playing {level}")
            tab.run_for(2)
            tab.page.evaluate("loudest = 0")
            tab.send("key", "space", "keydown", "w")
            tab.run_for(2)
            tab.send("keyup", "w")
            self.assertGreater(tab.page.evaluate("loudest"), 0.001, level)
            self.assertTrue(tab.page.evaluate("document.pointerLockElement !== null"), level)
            if not place:
                yaw = tab.lines[-1]["view"]["yaw"]
                tab.send("mousemove_relative", 100, 0)
                tab.run_for(1)
                self.assertAlmostEqual(yaw - tab.lines[-1]["view"]["yaw"], math.degrees(0.22), delta=3)
            tab.picture(level)
            tab.send("key", "Escape")
            tab.told("paused")
            tab.send("key", "Up", "Up", "Return")
            tab.told("playing street")
            tab.run_for(0.5)
        tab.picture("menu")
        self.assertEqual(tab.errors, [])

    def test_a_level_is_won_and_the_next_goes_on_after_a_reload(self) -> None:
        browser, level = self.browser(), read_level(ASSETS / "agent/lobby.toml", "agent")
        tab = Tab(browser, f"{self.address}?trace&mode=agent&seed=0")
        tab.begin()
        tab.run_for(0.5)
        player = Player(tab, level["plan"]["map"])
        with self.assertRaisesRegex(Ended, "^won$"):
            player.play(level["walkthrough"])
        player.steer(0)
        tab.picture("won")
        tab.log.write_text("")
        tab.send("key", "Return")
        tab.told("playing typing-pool")
        tab.run_for(1)
        start = tab.feet()
        tab.send("keydown", "w", "keydown", "d")
        tab.run_for(0.5)
        tab.send("keyup", "w", "keyup", "d")
        tab.run_for(1)
        tab.send("key", "Escape")
        tab.told("paused")
        left = tab.feet()
        self.assertGreater(abs(left - start), 0.2)

        other = browser.new_page()
        other.goto(self.address)
        expect(other.get_by_role("status")).to_contain_text("another tab", timeout=120_000)
        other.close()

        tab.page.goto(f"{self.address}?trace")
        tab.lines.clear()
        tab.begin()
        tab.send("key", "space", "Return")
        tab.told("playing typing-pool")
        tab.run_for(1)
        self.assertLess(abs(tab.feet() - left), 0.01)
        self.assertEqual(tab.errors, [])


if __name__ == "__main__":
    unittest.main(warnings="ignore")
