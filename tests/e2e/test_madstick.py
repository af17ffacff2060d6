"""Mad Stick in a real window, with a real mouse and keyboard."""

from tests.support.program import fliperama, json_lines, texts


def test_keys_run_and_flip_and_the_mouse_shoots(window, tmp_path):
    game = window("madstick", "--size", "640x360", "--quality", "low", "--record", "run.replay")
    game.click("Jogar fase 1")
    start = game.wait_for_screen("play")["summary"]
    assert start["physics"] == "pybullet"

    def flipping(state):
        game.xdotool("key", "space", "sleep", 0.15, "key", "space", "sleep", 1.2)
        return state["summary"]["focus"] > start["focus"]

    game.wait(flipping)

    def hurdling(state):
        game.xdotool("key", "space", "sleep", 0.2)
        return any("mirar" in text for text in texts(state))

    game.xdotool("keydown", "d")
    game.wait(hurdling)
    game.xdotool("keyup", "d")

    def shooting(state):
        game.xdotool("mousemove", "--window", game.id, 630, 235, "click", 1, "sleep", 0.3)
        return state["summary"]["kills"] > 0

    game.wait(shooting)
    game.xdotool("key", "Escape")
    game.click("Menu do jogo")
    game.wait_for_screen("start")
    assert game.close() == ""
    [verified] = json_lines(fliperama("replay", tmp_path / "run.replay", "--verify", "--json"))
    assert verified["summary"]["kills"] > 0
