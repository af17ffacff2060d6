from contextlib import closing

import numpy as np
import pytest

from fliperama.app.settings import SETTINGS, Settings
from fliperama.store.profile import Profile
from tests.support.driver import launcher
from tests.support.program import find_widget, texts
from tests.support.screens import assert_tidy


def test_every_setting_is_applied_and_remembered(drive, tmp_path):
    with closing(Profile.open(tmp_path)) as profile:
        driver = drive(launcher, profile=profile).click("Configurações").frames()
        driver.press("arrow_left", "arrow_left", "arrow_down", "arrow_right")
        driver.click("Tela cheia").click("Reduzir movimento").click("Média").click("English")
        driver.frames().click("Vibration").click("125%").frames().click("120%")
        assert "Settings" in driver.frames().texts
        assert driver.state["quality"] == "medium"
    with closing(Profile.open(tmp_path)) as profile:
        chosen = {"vibration": False, "text_size": 1.25, "game_speed": 1.2}
        assert profile.read(SETTINGS) == Settings(0.6, 0.85, True, "en", "medium", True, **chosen)
        assert "Quit" in drive(launcher, profile=profile).texts


def test_a_flag_lasts_for_one_visit(drive):
    driver = drive(launcher, language="en").click("Settings").frames().click("Reduce motion")
    assert driver.app.profile.read(SETTINGS) == Settings(reduce_motion=True)


def test_a_slider_follows_a_drag_past_its_ends_but_not_a_click_on_its_caption(drive):
    driver = drive(launcher).click("Configurações").frames()
    x, y, width, _ = find_widget(driver.state, "Música")["rect"]
    driver.click_at(x + 20, y + 20)
    assert driver.app.settings.music_volume == 0.7
    driver.pointer("down", x + width / 2, y + 20).frames().pointer("move", 0, 0).frames()
    assert "Música 0%" in driver.texts
    driver.pointer("move", 5000, 0).frames()
    assert driver.app.settings.music_volume == 1


def test_text_is_as_sharp_at_low_quality_as_at_high(drive):
    def white_of_the_quit_button(quality):
        driver = drive(launcher, quality=quality).settle()
        x, y, width, height = find_widget(driver.state, "Sair")["rect"]
        return (driver.picture()[y : y + height, x : x + width] == 255).all(axis=2)

    low, high = white_of_the_quit_button("low"), white_of_the_quit_button("high")
    assert low.sum() > 150
    assert np.count_nonzero(low != high) < 10


@pytest.mark.parametrize("damage", [b"", b"not a database" * 400])
def test_a_damaged_profile_is_restored_and_the_player_is_told(drive, tmp_path, damage):
    with closing(Profile.open(tmp_path)) as profile:
        profile.update(SETTINGS, lambda _: Settings(language="en"))
    (tmp_path / "profile.sqlite3").write_bytes(damage)
    with closing(Profile.open(tmp_path)) as profile:
        assert any(
            "restored the last good copy" in t for t in drive(launcher, profile=profile).texts
        )


def test_muted_volumes_show_as_zero_until_one_is_moved(drive):
    driver = drive(launcher, muted=True).click("Configurações").frames()
    assert {"Música 0%", "Efeitos 0%"} <= set(driver.texts)
    assert {"Música 5%", "Efeitos 80%"} <= set(driver.press("arrow_right").texts)


def test_touch_controls_begin_at_once_and_are_stored(drive):
    driver = drive(launcher).click("Configurações").frames().click("Tela de toque")
    keys = driver.app.input
    assert (keys.device, keys.one_pointer_only) == ("touch", True)
    assert drive(launcher, profile=driver.app.profile).app.input.device == "touch"


def test_the_way_back_stays_in_view_and_the_arrows_skip_no_row_for_it(drive):
    driver = drive(launcher, size=(640, 360)).click("Configurações").settle()
    screen, visited = driver.app.ui.top, []
    for _ in range(12):
        assert_tidy(driver)
        assert find_widget(driver.state, "Voltar")
        visited.append(screen.focus.accessible_text())
        driver.press("arrow_down").frames(3)
    assert {"Tela cheia", "Vibração", "Tela de toque"} <= set(visited)
    assert visited[-1] in ("Controles", "Voltar")


@pytest.mark.slow
def test_a_real_mouse_becomes_a_finger_in_the_middle_of_a_game(window):
    game = window("horizonte", "--size", "1024x640", "--quality", "low")
    for text in ("Pausar", "Configurações", "Tela de toque", "Voltar", "Continuar", "CHAT"):
        game.click(text)
    game.click("Mensagem ou /comando")
    assert "espaço" in texts(game.wait_for_screen("keyboard"))
