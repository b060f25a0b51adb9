"""Builds and switches quirks.c, which makes Monado behave as other runtimes and headsets do."""

import functools
import os
import subprocess
from pathlib import Path
from tempfile import mkdtemp

from game import OUTPUT


@functools.cache
def stand_in_loader() -> Path:
    """The folder that it is in."""
    folder = OUTPUT / "quirks"
    folder.mkdir(exist_ok=True)
    source, library = Path(__file__).with_suffix(".c"), folder / "libopenxr_loader.so.1"
    subprocess.run(["gcc", "-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", source, "-o", library], check=True)
    return folder


class Quirks:
    """The quirks of a program that is started with `environment`. They can be changed while it runs."""

    def __init__(self, *names: str) -> None:
        # The rig clears this folder away.
        self._folder = Path(mkdtemp(dir=os.environ["XDG_RUNTIME_DIR"]))
        self.environment = {"LD_LIBRARY_PATH": str(stand_in_loader()), "XR_QUIRKS": str(self._folder)}
        for name in names:
            self.begin(name)

    def begin(self, name: str) -> None:
        (self._folder / name).touch()

    def end(self, name: str) -> None:
        (self._folder / name).unlink()
