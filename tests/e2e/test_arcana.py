"""Arcana in a real window, with a real mouse and keyboard."""

from itertools import cycle

import pytest

from tests.support.program import texts

pytestmark = pytest.mark.slow


def test_from_the_launcher_to_a_first_power_and_on_in_another_visit(window):
    game = window("--size", "640x400", "--quality", "low", "--seed", 1)
    game.click("Arcana Survivors")
    game.click("Jogar solo")
    game.click("Verde")
    game.click("Começar")
    state = game.wait_for_screen("play")
    # A small square, so that the hero keeps passing over what the horde drops.
    for key in cycle("dsaw"):
        if state["screen"] != "play":
            break
        game.xdotool("keydown", key)
        state = game.wait(
            lambda now, t=state["tick"]: now["screen"] != "play" or now["tick"] > t + 45
        )
        game.xdotool("keyup", key)
    assert (state["screen"], state["summary"]["level"]) == ("choice", 2)
    assert "Escolha um poder" in texts(state)
    game.wait(lambda now: now["tick"] > state["tick"] + 15)
    game.key("1")
    game.wait_for_screen("play")
    game.key("Escape")
    game.click("Suspender")
    game.wait_for_screen("menu")
    assert game.close() == ""

    again = window("arcana", "--size", "640x400", "--quality", "low")
    again.click("Continuar")
    assert again.wait_for_screen("play")["summary"]["level"] == 2
