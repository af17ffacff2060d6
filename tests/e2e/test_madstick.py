"""Mad Stick in a real window, with a real mouse and keyboard."""

import pytest

from fliperama.runs.headless import verify
from fliperama.runs.replay_file import load_replay
from fliperama_games.madstick.contract import RULES
from fliperama_games.madstick.rules.commands import Aim, Fire

pytestmark = pytest.mark.slow


def test_keys_run_and_flip_and_the_mouse_shoots(window, tmp_path):
    game = window("madstick", "--size", "640x360", "--quality", "low", "--record", "run.replay")
    game.click("Jogar fase 1")
    start = game.wait_for_screen("play")["summary"]
    assert start["physics"] == "pybullet"

    def flipping(state):
        game.xdotool("key", "space", "sleep", 0.15, "key", "space", "sleep", 1.2)
        return state["summary"]["focus"] > start["focus"]

    game.wait(flipping)
    game.xdotool("keydown", "d", "mousemove", "--window", game.id, 600, 150, "mousedown", 1)
    game.wait(lambda state: state["summary"]["position"][0] > 6)
    game.xdotool("keyup", "d", "mouseup", 1)
    released = game.state()["tick"]
    game.wait(lambda state: state["tick"] > released + 20)
    game.key("Escape")
    game.click("Menu do jogo")
    game.wait_for_screen("start")
    assert game.close() == ""

    replay = load_replay(tmp_path / "run.replay", {"madstick": RULES})
    given = [command for commands in replay.commands.values() for command in commands]
    *aims, shot = (command for command in given if isinstance(command, Aim | Fire))
    assert ({type(aim) for aim in aims}, type(shot)) == ({Aim}, Fire)
    assert 0 < shot.radians < 0.8
    assert verify(replay)[1] is None
