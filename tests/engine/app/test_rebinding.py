"""Moving actions to other keys and buttons, in the running games."""

from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.input.actions import UP
from fliperama.runs.launch import Launch
from fliperama.store.profile import Profile
from fliperama.ui.i18n import _
from fliperama_games.catalog import CATALOG
from fliperama_games.horizonte import keys as horizonte
from tests.games.arcana.view.playing import arcana, hero_of, loaded, press_control, start_solo
from tests.support.driver import launcher
from tests.support.pads import DUALSENSE, SWITCH_PRO, plug_into
from tests.support.program import centre, find_widget
from tests.support.screens import SIZES, assert_tidy


def title(name):
    return lambda app: CATALOG.by_id[name].open(app, Launch(seed=1))


def open_controls(driver):
    return press_control(press_control(driver, _("Configurações")), _("Controles"))


def choose(driver, *texts):
    for text in texts:
        controls = driver.frames(2).app.ui.top.controls()
        next(each for each in controls if each.accessible_text() == text).on_press()
    return driver.frames(2)


def horizontes_controls(drive, **options):
    return choose(open_controls(drive(launcher, **options)), "Horizonte Sul RP")


def keys_of(driver, action):
    return horizonte.CONTROLS.bound(driver.app.settings.bindings)[action].keys


@pytest.mark.parametrize("language", ["pt_BR", "en"])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_controls_and_their_dialogs_are_tidy_with_the_way_back_in_view(drive, size, language):
    def check(screen):
        assert_tidy(driver.frames(3, dt=0.2))
        assert driver.state["screen"] == screen

    driver = open_controls(drive(launcher, size=size, language=language))
    plug_into(driver, DUALSENSE)
    for each in CATALOG.titles:
        press_control(driver, each.name)
        check("controls")
        place = (
            at / driver.app.ui.density for at in centre(find_widget(driver.state, _("Voltar")))
        )
        assert driver.app.ui.top.control_at(*place).accessible_text() == _("Voltar")
    choose(driver, "Mad Stick", "Shift")
    check("action")
    choose(driver, _("Shift dir."))
    check("binding")
    driver.press("space")
    check("swap")


@pytest.mark.slow
def test_keys_and_buttons_rebound_in_the_launcher_work_and_are_hinted_next_time(drive, tmp_path):
    with closing(Profile.open(tmp_path)) as profile:
        driver = choose(open_controls(drive(launcher, profile=profile)), "Arcana Survivors")
        pad = plug_into(driver)
        choose(driver, "Shift", "Shift esq.").press("f3")
        pad.tap("face_a")
        assert driver.frames().state["screen"] == "action"  # A was no key, and pressed "Cancelar"
        choose(choose(driver, "Shift esq.").press("space"), "Trocar", "Voltar")
        choose(choose(driver, "D / →", "D").press("l"), "Voltar", "RB", "RB")
        pad.tap("rtrigger")
        choose(driver.frames(2), "Trocar")  # it banished a power
        pad.unplug()
    with closing(Profile.open(tmp_path)) as profile:
        driver = start_solo(loaded(drive(arcana, profile=profile)))
        hero = hero_of(driver)
        assert any("WASL" in text for text in driver.hold("d").frames(5).texts)
        assert hero.x == 0
        assert hero_of(driver.hold("l").frames(5)).x > 20
        hero.charge = 1.0
        driver.press("space").frames(2)
        assert (hero.charge, hero.body.dash_wait > 0) == (1.0, True)
        assert hero_of(driver.press("lshift").frames(2)).charge < 0.1  # it got it in exchange
        plug_into(driver.frames(130)).tap("rtrigger")
        assert hero_of(driver.frames(3)).body.dash_wait > 100
        driver.app.scenes.close_top()


def test_hints_follow_a_rebinding_and_menus_do_not(drive):
    def hints():
        return " ".join(driver.frames(2).texts)

    driver = drive(title("horizonte"))
    assert "WASD / setas: andar · Shift: correr · Espaço: pular" in hints()
    open_controls(driver.press("escape").frames(2))
    choose(choose(driver, "S / ↓", "S").press("k"), "Voltar")
    choose(driver, "Shift", "Remover Shift esq.", "Voltar")
    choose(choose(driver, "Espaço", "Espaço").press("mouse3"), "Voltar", "Voltar")
    focus = driver.app.ui.top.focus
    assert driver.press("s").app.ui.top.focus is not focus
    driver.press("escape").frames(2).press("escape")
    assert "WAKD: andar · Shift dir.: correr · Mouse dir.: pular" in hints()
    press_control(open_controls(driver.press("escape").frames(2)), "Restaurar")
    assert driver.app.settings.bindings == {}


def test_a_taken_key_moves_only_if_the_player_agrees(drive):
    driver = choose(horizontes_controls(drive), "Espaço", "Adicionar").press("e").frames(2)
    assert "“Trabalhar e usar” ficará sem nenhum comando." in driver.texts
    assert choose(driver, "Cancelar").app.settings.bindings == {}
    choose(choose(driver, "Adicionar").press("w"), "Transferir")
    assert (keys_of(driver, horizonte.JUMP), keys_of(driver, UP)) == (("space", "w"), ("arrow_up",))


def test_holding_down_on_a_pad_visits_every_row_before_the_footer(drive):
    driver = horizontes_controls(drive, size=(640, 360))
    screen, visited = driver.app.ui.top, set()
    screen.set_focus(next(each for each in screen.controls() if "W / " in each.accessible_text()))
    plug_into(driver.settle()).hold("dpad_down")
    for _frame in range(120):
        visited.add(screen.focus)
        driver.frames()
    assert screen.focus.accessible_text() in ("Restaurar", "Voltar")
    assert len(visited) == len(horizonte.CONTROLS.captions) + 1


def test_hints_change_with_the_pad_in_hand(drive):
    driver = drive(title("horizonte"))
    for model, hint in (
        (DUALSENSE, "R2: correr · ✕: pular"),
        (SWITCH_PRO, "ZR: correr · A: pular"),
    ):
        plug_into(driver, model).tap("face_a")
        assert hint in " ".join(driver.frames(2).texts)


def test_each_seat_of_a_split_screen_names_its_own_pad(drive):
    driver = choose(loaded(drive(arcana)), "Cooperativo")
    press_control(driver, "Nesta tela")
    pads = plug_into(driver, DUALSENSE), plug_into(driver, SWITCH_PRO)
    assert "✕ / A (controle)" in " ".join(driver.frames(2).texts)
    for pad in pads:
        pad.tap("face_a")
    assert {"✕: pronto · ○: sair", "A: pronto · B: sair"} <= set(driver.settle().texts)


def test_a_d_pad_that_was_bound_on_a_mac_keeps_its_action():
    bound = horizonte.CONTROLS.bound({"horizonte/jump/pad": ("hat_up",)})
    assert (bound[horizonte.JUMP].pad, bound[UP].pad) == (("dpad_up",), ("left_stick_up",))


@given(data=st.data())
@pytest.mark.parametrize("controls", [each.controls for each in CATALOG.titles], ids=CATALOG.by_id)
def test_a_rebinding_keeps_the_other_keys_and_gives_no_key_two_actions(controls, data):
    actions, stored = list(controls.captions), {}
    pool = sorted({key for action in actions for key in action.keys} | {"v", "mouse3"})
    for _step in range(8):
        action, key = data.draw(st.sampled_from(actions)), data.draw(st.sampled_from(pool))
        before = controls.controls(stored, "keys")
        replacing = data.draw(st.sampled_from([None, *before[action]]))
        stored = controls.rebind(stored, action, "keys", key, replacing)
        after = controls.controls(stored, "keys")
        everyones = [each for keys in after.values() for each in keys]
        assert len(everyones) == len(set(everyones))
        assert set(after[action]) == set(before[action]) - {replacing} | {key}
        for other in set(actions) - {action}:
            exchanged = {replacing} - {None} if key in before[other] else set()
            assert set(after[other]) == set(before[other]) - {key} | exchanged
