"""Horizonte Sul in a real window."""

import subprocess

import pytest

from tests.support.program import fliperama, json_lines, texts

pytestmark = pytest.mark.slow


@pytest.fixture
def brazilian_keyboard(x_display):
    """xdotool maps a letter that the layout lacks only for a moment, which a slow frame misses."""
    subprocess.run(["setxkbmap", "-display", x_display, "br"], check=True)
    yield
    subprocess.run(["setxkbmap", "-display", x_display, "us"], check=True)


@pytest.mark.usefixtures("brazilian_keyboard")
def test_walking_typing_dressing_and_looking(window, tmp_path):
    game = window(
        "--size", "1024x640", "--quality", "low", "--record", "visit.replay", LC_ALL="C.UTF-8"
    )
    game.click("Horizonte Sul RP")
    game.wait_for_screen("play")
    game.xdotool("keydown", "w")
    game.wait(lambda state: state["summary"]["position"][1] > 9)
    game.xdotool("keyup", "w")

    game.key("t")
    there = game.wait(lambda state: "Mensagem ou /comando" in texts(state))["summary"]["position"]
    game.key("a", "ccedilla", "dead_tilde", "a", "o", "Return")
    game.wait(lambda state: "[Local] THALLISON: ação" in texts(state))
    game.xdotool("type", "--delay", 30, "/setmoney 5.0000")
    game.key("BackSpace", "Return")
    assert (
        game.wait(lambda state: "Dinheiro R$ 5.000" in texts(state))["summary"]["position"] == there
    )
    game.key("Escape")

    game.click("Exército")
    game.wait(lambda state: "Emprego Exército · uniforme" in texts(state))

    # In first person the mouse is captured, and moving it turns him.
    game.key("f")
    for _ in range(4):
        tick = game.state()["tick"]
        game.wait(lambda state, tick=tick: state["tick"] > tick + 6)
        game.xdotool("mousemove_relative", 140, 0)
    game.xdotool("keydown", "w")
    east, north, _ = game.wait(lambda state: state["summary"]["position"][0] > 1)["summary"][
        "position"
    ]
    game.xdotool("keyup", "w")
    assert abs(north - there[1]) < east
    assert game.close() == ""
    [verified] = json_lines(fliperama("replay", tmp_path / "visit.replay", "--verify", "--json"))
    assert verified["summary"]["job"] == "Exército · uniforme"


def test_buying_driving_and_parking(window):
    game = window("horizonte", "--size", "960x540", "--quality", "low", "--lang", "pt_BR")

    def hold(key, until):
        game.xdotool("keydown", key)
        state = game.wait(until)
        game.xdotool("keyup", key)
        return state["summary"]

    def offered(text):
        return lambda state: any(text in each for each in texts(state))

    hold("w", lambda state: state["summary"]["position"][1] > 13.6)
    hold("d", lambda state: state["summary"]["position"][0] > 16.8)
    hold("s", offered("Comprar: Bicicleta"))
    game.key("e")
    assert game.wait(offered("Dirigir: Bicicleta"))["summary"]["money"] == 2500 - 600
    game.key("e")
    game.wait(offered("Estacionar"))
    hold("w", lambda state: state["summary"]["driven"] > 4)
    game.key("e")
    parked = game.wait(lambda state: not state["summary"]["vehicle"])["summary"]
    assert {"buy", "drive"} <= set(parked["activities"])
    assert game.close() == ""
