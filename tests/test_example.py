"""The example of docs/new-title.md, run as that page says."""

import sys

from tests.support.program import ROOT, fliperama, json_lines

EXAMPLE = ROOT / "examples" / "colheita.py"
COMMAND = sys.executable, str(EXAMPLE)


def test_it_is_short():
    assert len(EXAMPLE.read_text("utf-8").splitlines()) < 150


def test_bots_play_it_and_it_exports(tmp_path):
    runs = json_lines(fliperama("sim", "colheita", "--runs", 2, "--json", command=COMMAND))
    assert [(run["outcome"], run["summary"]["score"] > 10) for run in runs] == [("over", True)] * 2
    assert fliperama("export", "colheita", tmp_path, command=COMMAND).returncode == 0
    assert sorted(path.name for path in tmp_path.glob("*.glb")) == ["apple.glb", "gardener.glb"]


def test_a_person_plays_it_from_the_launcher_and_the_replay_verifies(window, tmp_path):
    flags = "--size", "1000x600", "--quality", "low", "--seed", 1, "--record", "run.replay"
    game = window(*flags, command=COMMAND)
    game.click("Colheita")
    game.wait_for_screen("play")
    game.xdotool("keydown", "d")
    game.wait(lambda state: state["tick"] > 45)
    game.xdotool("keyup", "d")
    game.key("Escape")
    game.click("Sair do jogo")
    game.wait_for_screen("home")
    words = "replay", tmp_path / "run.replay", "--verify", "--json"
    assert json_lines(fliperama(*words, command=COMMAND))[0]["ticks"] > 45
