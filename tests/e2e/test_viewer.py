import pytest

from tests.support.program import fliperama, texts

pytestmark = pytest.mark.slow


def test_the_gallery_is_searched_and_shaded_in_a_real_window(window):
    gallery = window("?galeria=1", "--quality", "low", "--size", "1100x640")
    gallery.click("Buscar")
    gallery.wait(lambda state: gallery.key("space") or "Buscar…" not in texts(state))
    gallery.key(*"yeti")
    gallery.wait(lambda state: "yeti" in texts(state))
    gallery.key("Return")
    gallery.wait(lambda state: "SQUAD-X · CHEFÕES" in texts(state))
    gallery.click("PBR")
    gallery.xdotool("windowsize", gallery.id, 1000, 600)
    gallery.wait(lambda state: state["size"] == [1000, 600])
    gallery.click("Sons")
    gallery.wait(lambda state: "Parar" in texts(state))
    gallery.key("Escape")
    gallery.wait(lambda state: state["title"] == "launcher")


def test_the_function_keys_work_on_a_replay_in_a_real_window(window, tmp_path):
    fliperama("sim", "recife", "--record", tmp_path / "r")
    player = window("replay", "r", "--quality", "low", "--size", "800x600")
    player.key("F3", "F5")
    tick = player.wait(lambda state: state["paused"])["tick"]
    player.key("F6", "F12")
    player.wait(lambda state: state["tick"] > tick and "QUADRO" in texts(state))
    player.key("Home")
    player.wait(lambda state: state["tick"] == 0)
    assert len(list((tmp_path / "data/screenshots").glob("recife-*.png"))) == 1
