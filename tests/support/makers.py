"""Games as a maker would write them, for the tests of the engine's front door."""

import re
import sys
import textwrap

import pytest

import fliperama as fl
from tests.support.program import fliperama


def game_of(start=None, tick=None, *, assets=None, **options):
    """From two plain functions, each of which takes the world first."""
    hooks = {name: hook for name, hook in {"start": start, "tick": tick}.items() if hook}
    level = type("Level", (fl.World,), hooks)
    if assets is None:
        return fl.Game("Test", level, **options)
    # A game's folder is that of the script which makes it.
    script = compile('fl.Game("Test", level, **options)', assets.parent / "main.py", "eval")
    return eval(script, {"fl": fl, "level": level, "options": options})


def simulated(start=None, tick=None, seconds=0.0, **options):
    return game_of(start, tick).simulate(seconds=seconds, **options)


def mistake_in(action):
    """The message of the GameError that it raises."""
    with pytest.raises(fl.GameError) as raised:
        action()
    return str(raised.value)


def write_script(folder, source, name="main.py"):
    (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(source).lstrip(), "utf-8")
    return path


def python_blocks(page):
    return re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)


def run_script(script, *arguments, **options):
    return fliperama(*arguments, command=(sys.executable, str(script)), **options)
