"""A real window on a real X server, with a real mouse and keyboard."""

import time

import numpy as np
import pytest

from tests.support.program import find_widget, fliperama, json_lines, texts

SMALL = "--size", "640x480", "--quality", "low"


def catch_one(game):
    def well_inside(state):
        return [target for target in state["targets"] if 60 < target["x"] < state["size"][0] - 60]

    state = game.wait(lambda state: well_inside(state) or state["screen"] == "end")
    for target in well_inside(state)[-1:]:
        game.click_at(target["x"], target["y"])
    return game.wait(lambda later: later["tick"] > state["tick"] + 12 or later["screen"] == "end")


def dive(game):
    game.click("Começar mergulho")
    return game.wait_for_screen("play")


@pytest.mark.slow
def test_a_whole_round_by_mouse_is_heard_stored_and_verifies_as_a_replay(window, tmp_path):
    (tmp_path / "alsoft.conf").write_text(
        f"[wave]\nfile = {tmp_path / 'heard.wav'}\n[general]\nsample-type = int16\n"
    )
    capture = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(tmp_path / "alsoft.conf")}
    game = window(*SMALL, "--record", "round.replay", **capture)
    game.click("Caça ao Recife")
    dive(game)
    state = catch_one(game)
    assert state["summary"]["score"] in (10, 15, 20, 25)
    game.wait(lambda later: str(state["summary"]["score"]) in texts(later))

    game.xdotool("windowsize", game.id, 800, 400)
    state = game.wait(lambda state: state["size"] == [800, 400])
    while state["screen"] == "play":
        state = catch_one(game)
    assert (state["tick"], "Lenda do recife!" in texts(state)) == (1800, True)
    game.click("Sair do jogo")
    game.wait_for_screen("home")
    assert game.close() == ""

    [verified] = json_lines(fliperama("replay", tmp_path / "round.replay", "--verify", "--json"))
    assert (verified["outcome"], verified["summary"]) == ("over", state["summary"])
    record = f"Recorde: {state['summary']['score']:,}".replace(",", ".")
    assert record in find_widget(window(*SMALL).state(), "Caça ao Recife")["text"]
    heard = np.frombuffer((tmp_path / "heard.wav").read_bytes()[1024:], np.int16) / 32768
    assert heard.std() > 0.01
    assert np.abs(heard).max() < 0.999


def test_keys_alone_play_pause_and_quit_with_no_audio_device(window):
    game = window(*SMALL, ALSOFT_DRIVERS="no-such-driver")
    game.key("Return")
    game.wait_for_screen("start")
    game.key("space")
    game.wait(lambda state: any("mover a mira" in text for text in texts(state)))
    game.key("Escape")
    game.wait(lambda state: state["paused"])
    game.key("s", "Down", "Down", "Return")
    game.wait_for_screen("home")
    game.key("Up", "Return")
    assert game.process.wait(20) == 0


def test_losing_focus_pauses(window):
    game = window("recife", *SMALL)
    dive(game)
    root = game.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
    game.xdotool("windowfocus", root)
    tick = game.wait(lambda state: state["paused"])["tick"]
    time.sleep(0.5)
    assert game.state()["tick"] == tick


def test_a_click_counts_where_it_fell_though_the_hand_has_moved_on(window):
    game = window(*SMALL, "--fps", 5)
    x, y, *_ = find_widget(game.state(), "Configurações")["rect"]
    move = "mousemove", "--window", game.id
    game.xdotool(*move, x + 30, y + 20, "mousedown", 1, "mouseup", 1, *move, 3, 3)
    assert game.wait_for_screen("settings")["device"] == "mouse"


def test_touch_and_fullscreen(window):
    game = window(*SMALL, "--touch")
    game.click("Configurações")
    game.click("Tela cheia")
    assert game.wait(lambda state: state["size"] == [1600, 1000])["device"] == "touch"
    game.key("F11")
    game.wait(lambda state: state["size"] == [640, 480])
