"""Follows a page of the manual as a reader would: saves each file, and runs each command."""

import re
import shlex
import sys

import numpy as np
from PIL import Image

from tests.support.makers import write_script
from tests.support.program import fliperama

_FILE_NAME = re.compile(r"(?:#|//) (\S+\.\w+)\n")
_SHORT_LOOK = "--ticks", 60, "--size", "320x180", "--quality", "low", "--screenshot", "look.png"
_SUBCOMMANDS = "sim", "replay", "check"


def blocks(page):
    """Each fenced block's language and text."""
    return re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text("utf-8"), re.S | re.M)


def follow(page, folder, *, python=sys.executable, build=None):
    """`build` runs `fliperama build`. Without it that line is passed over, as it takes minutes."""
    for language, text in blocks(page):
        if language == "sh":
            for line in text.splitlines():
                _command(shlex.split(line, comments=True), folder, python, build)
        elif language == "diff":
            write_script(folder, patched((folder / "main.py").read_text("utf-8"), text))
            _play(folder, python)
        elif language != "text":
            named = _FILE_NAME.match(text)
            assert named or language == "python", f"a {language} block must name its file"
            write_script(folder, text, named[1] if named else "main.py")
            if not named:
                _play(folder, python)


def patched(source, diff):
    for hunk in diff.split("@@\n"):
        lines = [line if line.strip() else " \n" for line in hunk.splitlines(keepends=True)]
        before, after = ("".join(it[1:] for it in lines if it[0] != sign) for sign in "+-")
        assert source.count(before) == 1, f"these lines are not in the file once:\n{before}"
        source = source.replace(before, after)
    return source


def _command(words, folder, python, build):
    match words:
        case ["python", "main.py", first, *rest] if first in _SUBCOMMANDS:
            _run(folder, python, "main.py", first, *rest)
        case ["python", "main.py", *flags]:
            _play(folder, python, *flags)
        case ["pytest"]:
            _run(folder, python, "-m", "pytest", "-p", "no:cacheprovider")
        case ["fliperama", "build"]:
            if build:
                build(folder)
        case _:
            raise AssertionError(f"no test runs the command {words}")


def _play(folder, python, *flags):
    if "fl.Game(" not in (folder / "main.py").read_text("utf-8"):
        _run(folder, python, "main.py")
        return
    (picture := folder / "look.png").unlink(missing_ok=True)
    _run(folder, python, "main.py", *flags, *_SHORT_LOOK)
    assert np.array(Image.open(picture).convert("RGB")).std(axis=(0, 1)).max() > 5


def _run(folder, python, *words):
    finished = fliperama(*words, command=(python,), cwd=folder, timeout=180)
    assert (finished.returncode, finished.stderr) == (0, ""), finished.stdout + finished.stderr
