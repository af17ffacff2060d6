"""Text size, sensitivity, vibration and game speed, in the running games."""

import pytest

from fliperama.runs.launch import Launch
from fliperama_games.catalog import CATALOG
from tests.games.arcana.view.playing import arcana, loaded
from tests.support.driver import launcher
from tests.support.pads import plug_into
from tests.support.program import find_widget
from tests.support.screens import assert_tidy


def title(name):
    return lambda app: CATALOG.by_id[name].open(app, Launch(seed=1))


def test_larger_text_grows_the_interface_while_it_fits(drive):
    def height(size, text_size):
        driver = drive(launcher, size=size, text_size=text_size).settle()
        assert_tidy(driver)
        return find_widget(driver.state, "Configurações")["rect"][3]

    assert height((1280, 720), 1.5) == pytest.approx(1.5 * height((1280, 720), 1.0), abs=1)
    assert height((360, 640), 1.5) == height((360, 640), 1.0)


def test_on_a_phone_larger_text_grows_the_small_print_of_menus(drive):
    def height(text_size):
        driver = drive(launcher, size=(360, 640), text_size=text_size).settle()
        assert_tidy(driver.click("Configurações").settle())
        return next(w["rect"][3] for w in driver.state["widgets"] if w["text"] == "Qualidade")

    assert height(1.5) == pytest.approx(1.25 * height(1.0), abs=1)


def test_a_quarter_more_sensitivity_turns_the_camera_twice_as_far(drive):
    def turn(sensitivity):
        driver = drive(title("horizonte"), sensitivity=sensitivity)
        before = driver.app.scene.camera.heading
        return driver.hold("x").frames(5).app.scene.camera.heading - before

    assert turn(0.75) == pytest.approx(2 * turn(0.5)) != 0


@pytest.mark.parametrize(("switch", "felt"), [(True, 1.0), (False, 0.0)])
def test_the_vibration_switch(drive, switch, felt):
    driver = drive(launcher, vibration=switch)
    pad = plug_into(driver)
    driver.app.devices.gamepads.rumble(0.1)
    assert pad.motor == felt


@pytest.mark.parametrize(("door", "ticks"), [("Jogar solo", 36), ("Desafio diário", 60)])
def test_game_speed_slows_a_run_but_not_the_daily(drive, door, ticks):
    driver = loaded(drive(arcana, game_speed=0.6)).click(door).frames(2).click("Começar")
    before = driver.state["tick"]
    assert driver.frames(60).state["tick"] - before == pytest.approx(ticks, abs=1)
