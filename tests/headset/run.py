"""Runs each suite beside this file on a runtime of its own, under both validation layers.

    run.py SIGHTLINE OUTPUT_FOLDER [SUITE[.Class.test]...]

The folder is left holding the games' logs and traces and the compositor's pictures.
"""

import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
RIG = HERE.parent / "xr-rig" / "run"
# Each suite, and what it asks of the rig.
SUITES = {"room": [], "seated": [], "runtimes": [], "case": [], "wands": ["--wands"]}


def run_inside(name: str, score: Path) -> None:
    """Runs tests on the rig that is up, and writes down how many passed and failed."""
    tests = unittest.defaultTestLoader.loadTestsFromName(name)
    count = tests.countTestCases()
    result = unittest.TextTestRunner(verbosity=2).run(tests)
    faults = len({test.id() for test, _ in result.failures + result.errors})
    failed = min(count, faults + count - result.testsRun)
    score.write_text(json.dumps([count - failed, failed]))


def run_on_rig(name: str, output: Path) -> tuple[int, int]:
    """How many passed and failed. A rig that does not get that far counts as one failure."""
    suite = name.partition(".")[0]
    score = output / f"{suite}.score"
    score.unlink(missing_ok=True)
    rig = [str(RIG), "--validate", "--log", str(output / f"{suite}.runtime.log"), *SUITES[suite]]
    subprocess.run([*rig, sys.executable, __file__, "--inside", name, str(score)], check=False)
    passed, failed = json.loads(score.read_text()) if score.exists() else (0, 1)
    return passed, failed


def main(binary: str, folder: str, names: list[str]) -> int:
    output = Path(folder).resolve()
    output.mkdir(parents=True, exist_ok=True)
    os.environ.update(SIGHTLINE_BINARY=str(Path(binary).resolve()), SIGHTLINE_TEST_OUTPUT=str(output))
    passed, failed = map(sum, zip(*(run_on_rig(name, output) for name in names or SUITES), strict=True))
    print(f"Logs, traces and pictures are in {output}")
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--inside", name, score]:
            run_inside(name, Path(score))
        case [binary, folder, *names] if all(name.partition(".")[0] in SUITES for name in names):
            sys.exit(main(binary, folder, names))
        case _:
            sys.exit(f"{__doc__}\nThe suites are {', '.join(SUITES)}.")
