"""The example of docs/new-title.md, and the released one after the changelog's upgrade step."""

import re
import sys

import pytest

from tests.support.program import ROOT, fliperama, json_lines

pytestmark = pytest.mark.slow

EXAMPLE = ROOT / "examples" / "colheita.py"
RELEASED = ROOT / "tests" / "released" / "2f3e486" / "colheita.py.txt"


@pytest.fixture(params=["current", "released"])
def command(request, tmp_path):
    if request.param == "current":
        return sys.executable, str(EXAMPLE)
    imports = re.search(r"```python\n(.*?)```", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.S)[1]
    source = re.sub(r"(from (engine|games)\..*\n)+", imports, RELEASED.read_text("utf-8"))
    upgraded = tmp_path / "colheita.py"
    upgraded.write_text(source.replace('package="engine"', 'package="fliperama"'), "utf-8")
    return sys.executable, str(upgraded)


def test_it_is_short():
    assert len(EXAMPLE.read_text("utf-8").splitlines()) < 150


def test_bots_play_it_and_it_exports(command, tmp_path):
    runs = json_lines(fliperama("sim", "colheita", "--runs", 2, "--json", command=command))
    assert [(run["outcome"], run["summary"]["score"] > 10) for run in runs] == [("over", True)] * 2
    assert fliperama("export", "colheita", tmp_path, command=command).returncode == 0
    assert sorted(path.name for path in tmp_path.glob("*.glb")) == ["apple.glb", "gardener.glb"]


def test_a_person_plays_it_from_the_launcher_and_the_replay_verifies(command, window, tmp_path):
    flags = "--size", "1000x600", "--quality", "low", "--seed", 1, "--record", "run.replay"
    game = window(*flags, command=command)
    game.click("Colheita")
    game.wait_for_screen("play")
    game.xdotool("keydown", "d")
    game.wait(lambda state: state["tick"] > 45)
    game.xdotool("keyup", "d")
    game.key("Escape")
    game.click("Sair do jogo")
    game.wait_for_screen("home")
    words = "replay", tmp_path / "run.replay", "--verify", "--json"
    assert json_lines(fliperama(*words, command=command))[0]["ticks"] > 45
