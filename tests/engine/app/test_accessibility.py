"""Rebinding, text size, sensitivity, vibration and game speed, in the running games."""

from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.input.gamepads import Gamepads
from fliperama.runs.launch import Launch
from fliperama.store.profile import Profile
from fliperama.ui.i18n import _
from fliperama_games.catalog import CATALOG
from tests.engine.input.test_input import Pad
from tests.games.arcana.view.playing import arcana, hero_of, loaded, press_control, start_solo
from tests.support.driver import PAD, launcher
from tests.support.program import find_widget
from tests.support.screens import SIZES, assert_tidy


def title(name):
    return lambda app: CATALOG.by_id[name].open(app, Launch(seed=1))


def open_controls(driver):
    return press_control(press_control(driver, _("Configurações")), _("Controles"))


def click_exactly(driver, text):
    next(each for each in driver.app.ui.top.controls() if each.accessible_text() == text).on_press()
    return driver.frames(2)


@pytest.mark.parametrize("language", ["pt_BR", "en"])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_each_titles_controls_are_tidy(drive, size, language):
    driver = open_controls(drive(launcher, size=size, language=language))
    for each in CATALOG.titles:
        assert_tidy(press_control(driver, each.name).frames(3, dt=0.2))
    assert_tidy(click_exactly(driver, "Start").frames(3, dt=0.2))
    assert driver.state["screen"] == "binding"


def test_a_key_and_a_button_rebound_in_the_launcher_work_and_are_hinted_next_time(drive, tmp_path):
    with closing(Profile.open(tmp_path)) as profile:
        driver = open_controls(drive(launcher, profile=profile)).click("Arcana Survivors").frames(2)
        click_exactly(driver, "Shift").press("f3").press("face_a", source=PAD)
        assert driver.state["screen"] == "controls"  # A was no key, and pressed "Cancelar"
        click_exactly(driver, "Shift").press("space").frames(2)
        click_exactly(driver, "D / →").press("l").frames(2)
        click_exactly(driver, "RB").press("rtrigger", source=PAD).frames(2)
    with closing(Profile.open(tmp_path)) as profile:
        driver = start_solo(loaded(drive(arcana, profile=profile)))
        hero = hero_of(driver)
        assert any("WASL" in text for text in driver.hold("d").frames(5).texts)
        assert hero.x == 0
        assert hero_of(driver.hold("l").frames(5)).x > 20
        hero.charge = 1.0
        driver.press("space").frames(2)
        assert (hero.charge, hero.body.dash_wait > 0) == (1.0, True)
        assert hero_of(driver.press("lshift").frames(2)).charge < 0.1  # it got Shift in exchange
        driver.frames(130).press("rtrigger", source=PAD).frames(2)
        assert hero.body.dash_wait > 100
        driver.app.scenes.close_top()


def test_hints_follow_a_rebinding_and_menus_do_not(drive):
    def hints():
        return " ".join(driver.frames(2).texts)

    driver = drive(title("horizonte"))
    assert "WASD / setas: andar · Shift: correr · Espaço: pular" in hints()
    open_controls(driver.press("escape").frames(2))
    click_exactly(driver, "S / ↓").press("k").frames(2)
    click_exactly(driver, "Espaço").press("arrow_down").frames(2).press("escape").frames(2)
    focus = driver.app.ui.top.focus
    assert driver.press("s").app.ui.top.focus is not focus
    driver.press("escape").frames(2).press("escape")
    assert "WAKD: andar · Shift: correr · ↓: pular" in hints()
    press_control(open_controls(driver.press("escape").frames(2)), "Restaurar")
    assert driver.app.settings.bindings == {}


@given(data=st.data())
@pytest.mark.parametrize("controls", [each.controls for each in CATALOG.titles], ids=CATALOG.by_id)
def test_no_rebinding_leaves_one_key_with_two_actions(controls, data):
    actions, stored = list(controls.captions), {}
    pool = sorted({key for action in actions for key in action.keys} | {"v", "b"})
    for _step in range(12):
        action, key = data.draw(st.sampled_from(actions)), data.draw(st.sampled_from(pool))
        before = controls.bound(stored)
        stored = controls.rebind(stored, action, "keys", key)
        bound = controls.bound(stored)
        keys = [key for each in bound.values() for key in each.keys]
        assert (bound[action].keys, len(keys)) == ((key,), len(set(keys)))
        assert not before[action].keys or all(
            bound[each].keys for each in bound if before[each].keys
        )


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


@pytest.mark.parametrize(("switch", "felt"), [(True, 1.0), (False, None)])
def test_the_vibration_switch(drive, switch, felt):
    app, pad = drive(launcher).app, Pad()
    app.devices.gamepads = Gamepads(lambda: [pad])
    app.preferences.change(vibration=switch)
    app.update(0)
    app.devices.gamepads.rumble(0.1)
    assert getattr(pad, "vibration", None) == felt


@pytest.mark.parametrize(("door", "ticks"), [("Jogar solo", 36), ("Desafio diário", 60)])
def test_game_speed_slows_a_run_but_not_the_daily(drive, door, ticks):
    driver = loaded(drive(arcana, game_speed=0.6)).click(door).frames(2).click("Começar")
    before = driver.state["tick"]
    assert driver.frames(60).state["tick"] - before == pytest.approx(ticks, abs=1)
