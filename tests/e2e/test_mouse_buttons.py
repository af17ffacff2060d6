"""A real window's mouse buttons and Shift keys, as the rebinding page hears them."""

import pytest

from tests.support.program import texts

pytestmark = pytest.mark.slow


def test_each_button_can_be_bound_and_the_back_button_then_does_its_action(window):
    def wait_for_text(wanted):
        game.wait(lambda state: any(wanted in text for text in texts(state)))

    game = window("horizonte", "--size", "1280x720", "--quality", "low", "--lang", "pt_BR")
    game.wait_for_screen("play")
    game.xdotool("mousemove", 600, 300, "click", 8)
    game.wait_for_screen("pause")
    for text in ("Configurações", "Controles", "Shift", "Remover Shift esq."):
        game.click(text)
    # The row below moves up, so a click before this would land where it was.
    game.wait(lambda state: "Shift esq." not in texts(state))
    bound = "Shift dir."
    for words, name in (
        (("key", 50), "Shift esq."),
        (("click", 2), "Mouse meio"),
        (("click", 3), "Mouse dir."),
        (("click", 9), "Mouse 5"),
        (("click", 8), "Mouse 4"),
    ):
        game.click(bound)
        game.wait_for_screen("binding")
        game.xdotool(*words)
        game.wait_for_screen("action")
        wait_for_text(bound := name)
    for screen in ("controls", "settings", "pause", "play"):
        game.key("Escape")
        game.wait_for_screen(screen)
    wait_for_text("Mouse 4: correr")
    game.xdotool("click", 8)
    tick = game.state()["tick"]
    assert not game.wait(lambda state: state["paused"] or state["tick"] > tick + 30)["paused"]
