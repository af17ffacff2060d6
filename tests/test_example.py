"""The whole-game example, and the released example after the changelog's upgrade step."""

import re
import runpy
import sys

import pytest

from tests.support.makers import python_blocks
from tests.support.program import ROOT, fliperama, json_lines

pytestmark = pytest.mark.slow

EXAMPLE = ROOT / "examples" / "colheita.py"
RELEASED = ROOT / "tests" / "released" / "2f3e486" / "colheita.py.txt"


@pytest.fixture
def released(tmp_path):
    imports = python_blocks(ROOT / "CHANGELOG.md")[0]
    source = re.sub(r"(from (engine|games)\..*\n)+", imports, RELEASED.read_text("utf-8"))
    upgraded = tmp_path / "colheita.py"
    upgraded.write_text(source.replace('package="engine"', 'package="fliperama"'), "utf-8")
    return sys.executable, str(upgraded)


def test_the_example_is_a_third_of_the_released_ones_length():
    lengths = [len(path.read_text("utf-8").splitlines()) for path in (EXAMPLE, RELEASED)]
    assert 3 * lengths[0] <= lengths[1]


def test_the_examples_bot_gathers_and_its_result_is_shown(play):
    game = runpy.run_path(str(EXAMPLE))["game"]
    run = game.simulate()
    assert (run.outcome, run.ticks) == ("over", 600) and run.summary["score"] > 10
    window = play(game, size=(640, 360), bot=True).wait_for("result").assert_tidy()
    assert str(run.summary["score"]) in window.texts


def test_bots_play_the_released_one_and_it_exports(released, tmp_path):
    runs = json_lines(fliperama("sim", "colheita", "--runs", 2, "--json", command=released))
    assert [(run["outcome"], run["summary"]["score"] > 10) for run in runs] == [("over", True)] * 2
    assert fliperama("export", "colheita", tmp_path, command=released).returncode == 0
    assert sorted(path.name for path in tmp_path.glob("*.glb")) == ["apple.glb", "gardener.glb"]


def test_a_person_plays_the_released_one_from_the_launcher(released, window, tmp_path):
    flags = "--size", "1000x600", "--quality", "low", "--seed", 1, "--record", "run.replay"
    game = window(*flags, command=released)
    game.click("Colheita")
    game.wait_for_screen("play")
    game.xdotool("keydown", "d")
    game.wait(lambda state: state["tick"] > 45)
    game.xdotool("keyup", "d")
    game.key("Escape")
    game.click("Sair do jogo")
    game.wait_for_screen("home")
    words = "replay", tmp_path / "run.replay", "--verify", "--json"
    assert json_lines(fliperama(*words, command=released))[0]["ticks"] > 45
