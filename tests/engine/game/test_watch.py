"""`--watch`: real files are saved under a real app."""

import os
import runpy
import sys
from itertools import count

import numpy as np
import pytest
from PIL import Image

from tests.support.makers import run_script, write_script
from tests.support.program import json_lines, texts

MAIN = """
    import fliperama as fl
    from tuning import SPEED

    class Walk(fl.World):
        def start(self):
            self.x = 0
            self.add(fl.Sprite("hero.png", 9))

        def tick(self, player):
            self.x += SPEED * player.move.x  # rules

    class Look(fl.View):
        def start(self, world):
            self.hud(lambda: "label")  # view

    game = fl.Game("Walk", Walk, view=Look)
    if __name__ == "__main__":
        game.run()
"""
_stamps = count(1)


def save(folder, source, name="main.py"):
    os.utime(write_script(folder, source, name), (next(_stamps),) * 2)


def paint(folder, color):
    (folder / "assets").mkdir(exist_ok=True)
    Image.fromarray(np.full((4, 4, 3), color, np.uint8)).save(folder / "assets" / "hero.png")
    os.utime(folder / "assets" / "hero.png", (next(_stamps),) * 2)


@pytest.fixture
def project(tmp_path):
    save(tmp_path, MAIN)
    save(tmp_path, "SPEED = 1", "tuning.py")
    paint(tmp_path, (255, 0, 0))
    return tmp_path


@pytest.fixture
def watched(play, project, monkeypatch):
    """It has walked right for 20 ticks, and then stood for 10."""
    monkeypatch.syspath_prepend(project)
    game = runpy.run_path(str(project / "main.py"))["game"]
    window = play(game, size=(640, 360), flags={"watch": True})
    yield window.hold("d").frames(20).release("d").frames(10)
    sys.modules.pop("tuning", None)


def notice(window):
    """Let it look at the files, with no tick played."""
    window.app.scene.look_for_changes()
    return window.frames(2, dt=0)


def place(window):
    return window.state["tick"], window.state["summary"]["x"]


def test_a_saved_module_is_played_up_to_the_same_tick_and_control_comes_back(watched, project):
    save(project, "SPEED = 3", "tuning.py")
    assert place(notice(watched)) == (30, 60)
    assert place(watched.hold("a").frames(5)) == (35, 45)
    save(project, MAIN.replace("SPEED *", "-SPEED *").replace('"label"', '"new"'))
    assert place(notice(watched)) == (35, -45) and "new" in watched.texts


def test_a_saved_asset_is_shown(watched, project):
    paint(project, (0, 0, 255))
    assert notice(watched).picture()[180, 320].tolist() == [0, 0, 255]
    assert place(watched) == (30, 20)


BREAKS = {
    "syntax": ("# rules", "+", "SyntaxError"),
    "import": ("import SPEED", "import SPED", "ImportError"),
    "in the replay": ("# rules", "/ (self.time - 0.5)", "ZeroDivisionError"),
    "a mistake": ('"hero.png"', '"her.png"', "no file 'her.png'"),
    "in the view": ("# view", "; world.x = 1", "only reads it"),
    "an exit": ("game = ", "raise SystemExit(3); game = ", "SystemExit"),
}


@pytest.mark.parametrize(("old", "new", "words"), BREAKS.values(), ids=BREAKS)
def test_an_error_shows_while_the_last_good_version_plays_on(watched, project, old, new, words):
    save(project, MAIN.replace(old, new))
    [error] = [text for text in notice(watched).texts if words in text]
    assert "main.py:" in error
    assert place(watched.hold("d").frames(3)) == (33, 23)
    save(project, MAIN)
    assert not any(words in text for text in notice(watched).texts) and place(watched) == (33, 23)


@pytest.mark.parametrize(
    ("old", "new"),
    [("# rules", "+ 0 // (self.time < 1.1)"), ('"label"', "str(1 // (world.time < 1.1))")],
    ids=["rules", "hud"],
)
def test_an_error_in_play_holds_the_match_until_it_is_mended(watched, project, old, new):
    save(project, MAIN.replace(old, new))
    held_at = place(notice(watched).wait(1))
    assert held_at[0] in (32, 33) and any("ZeroDivisionError" in text for text in watched.texts)
    save(project, MAIN)
    assert place(notice(watched)) == held_at
    assert place(watched.frames(4))[0] == held_at[0] + 4


@pytest.mark.slow
def test_in_a_real_window_and_with_a_recording(window, project):
    command = sys.executable, project / "main.py"
    game = window(
        "--watch", "--size", "400x300", "--record", "a.replay", command=command, title="Walk"
    )
    game.xdotool("keydown", "d")
    game.wait(lambda state: state["summary"]["x"] > 5)
    game.xdotool("keyup", "d")
    save(project, "SPEED = -1", "tuning.py")
    game.wait(lambda state: state["summary"]["x"] < -5 and "label" in texts(state))
    game.process.terminate()
    assert game.process.stderr.read().count("walk: reloaded, at tick") == 1
    [last] = json_lines(run_script(project / "main.py", "replay", project / "a-2.replay", "--json"))
    assert last["summary"]["x"] < -5
