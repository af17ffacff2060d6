"""How the rides, the pastimes and the people are played and shown."""

import numpy as np
import pytest

from fliperama.render.crowd import Crowd
from fliperama.ui.geometry import Rect
from fliperama.ui.panels import Panel
from fliperama_games.horizonte.rules import balance, plan
from fliperama_games.horizonte.rules.commands import Say
from fliperama_games.horizonte.rules.events import Reason
from fliperama_games.horizonte.rules.manners import TOPICS
from fliperama_games.horizonte.rules.verbs import Pose, Verb
from fliperama_games.horizonte.view import feedback, remarks, words
from fliperama_games.horizonte.view.bubbles import HIMSELF
from tests.games.horizonte.playing import city, tap, teleport
from tests.support.driver import PAD
from tests.support.program import centre, find_widget
from tests.support.screens import assert_tidy

BY_THE_BICYCLE = 18.6, 8.1, -0.15


def summary(driver):
    return driver.state["summary"]


def touch(driver, text):
    return tap(driver, *centre(find_widget(driver.state, text)))


def test_a_pad_buys_drives_honks_and_parks(drive):
    driver = teleport(drive(city), *BY_THE_BICYCLE).press("face_x", source=PAD).frames(30)
    assert (summary(driver)["money"], "X · Dirigir: Bicicleta" in driver.texts) == (1900, True)
    driver.press("face_x", source=PAD).frames(2).hold("left_stick_up", source=PAD).frames(40)
    assert any(text.endswith("Buzinar") for text in driver.texts)
    driver.hold("left_stick_up", 0, PAD).press("face_x", source=PAD).frames(30)
    assert (summary(driver)["vehicle"], summary(driver)["driven"] > 3) == ("", True)


def test_one_finger_gets_in_stuck_unstuck_and_out(drive):
    driver = tap(teleport(drive(city, size=(800, 360)), *BY_THE_BICYCLE), 400, 250)
    driver.app.input.one_pointer_only = True
    touch(touch(driver, "Comprar").frames(30), "Dirigir")
    x, y = centre(find_widget(driver.state, "Alavanca"))
    driver.pointer("down", x, y - 60, 1, "touch").frames(150)  # into the shops across the street
    assert_tidy(driver.pointer("up", x, y, 1, "touch").frames(5))
    touch(driver, "Desatolar").frames(10)
    assert summary(driver)["position"][0] == pytest.approx(23, abs=0.3)
    assert summary(touch(driver, "Estacionar").frames(30))["vehicle"] == ""


def test_a_refusal_says_the_price_the_cash_and_where_to_get_more(drive):
    driver = teleport(drive(city), 18.6, 2.6, -0.15).press("e").frames(3)
    reason = "Dinheiro insuficiente: custa R$ 3.200, e você tem R$ 2.500."
    assert f"{reason} Saque num caixa eletrônico." in driver.texts


@pytest.mark.parametrize("size", [(960, 540), (1000, 640), (1280, 720), (1920, 1080)], ids=str)
def test_with_chat_and_admin_open_two_thirds_of_the_view_are_clear(drive, size):
    driver = drive(city, size=size).press("t").frames().click("ADMIN").frames(10)
    ui = driver.app.ui
    covered = np.zeros((round(ui.size.height), round(ui.size.width)), bool)
    for widget, seen in ui.top.widgets():
        if isinstance(widget, Panel) or widget in ui.top.controls():
            x, y, width, height = map(round, seen)
            covered[y : y + height, x : x + width] = True
    assert 0.1 < covered.mean() < 1 / 3
    middle = covered.shape[1] // 2
    assert not covered[covered.shape[0] // 3 :, middle - 45 : middle + 45].any()
    assert {"SKINS", "Banco R$ 8.000", "Painel administrativo", "Fechar"} <= set(driver.texts)


@pytest.mark.parametrize("size", [(960, 540), (1280, 720), (640, 360), (360, 640)], ids=str)
def test_no_toast_covers_the_floating_pay(drive, size):
    driver = teleport(drive(city, size=size), 0, 33)
    world, hud = driver.app.session.world, driver.app.scene.hud
    world.citizen.xp, world.clock.tick = 120, 1795
    driver.press("e")
    for _ in range(8):
        [pay] = driver.frames(3).app.scene.hud.floaters.alive
        assert hud.toasts.children
        assert Rect.around(pay.x, pay.height, 120, 32).overlap(hud.toasts.rect).empty


@pytest.mark.parametrize(("line", "answer"), [("/god", "Godmode ativado."), ("/xyz", "/xyz.")])
@pytest.mark.parametrize("chat_open", [False, True])
def test_a_command_is_answered_once(drive, line, answer, chat_open):
    driver = drive(city).press(*["t"] * chat_open).frames()
    driver.app.session.send(Say(line))
    assert sum(answer in text for text in driver.frames(4).texts) == 1


def test_somebody_near_answers_in_a_bubble_and_in_the_chat(drive):
    driver = teleport(drive(city), -23, 0, -0.15).press("t").frames()
    driver.type("Que HORAS são?\r").frames(25)
    said = {person: it.text for person, it in driver.app.scene.hud.bubbles.alive.items()}
    assert said[HIMSELF] == "Que HORAS são?"
    assert "São 08:00." in said.values()
    assert any(text.endswith(": São 08:00.") for text in driver.texts)
    assert "* THALLISON sorri" in driver.type("/me sorri\r").frames(2).texts


def test_every_topic_deed_place_and_verb_has_its_words_or_its_sound():
    assert set(TOPICS) - {"tip"} <= set(remarks._LINES)
    assert set(words.DEEDS) == set(balance.KARMA)
    assert set(words._REASONS) == set(Reason)
    assert set(words.PLACES) == set(plan.PLACES)
    assert set(Verb) == {*words._OFFERS, *feedback._SOUNDS}


def test_the_town_halls_clock_tells_the_time(drive, monkeypatch):
    rolls, draw = [], Crowd.draw

    def watched(crowd, *places, **options):
        if crowd.model.key == ("horizonte", "clock_hand"):
            rolls.append(options["roll"][:2])
        draw(crowd, *places, **options)

    monkeypatch.setattr(Crowd, "draw", watched)
    drive(lambda app: city(app, hora=15 * 60 + 30)).frames()
    assert -np.degrees(rolls[-1]) % 360 == pytest.approx([105, 180], abs=2)


def test_no_parasol_hides_him(drive):
    parasol = next(it for it in plan.things() if it.kind == "red_parasol" and it.x > -150)
    driver = teleport(drive(city), parasol.x - 3.5, parasol.y + 0.5)
    driver.app.scene.camera.heading = np.pi / 2
    his_head = driver.frames(30).picture()[470:500, 630:650]
    assert his_head.mean() < 90


def test_the_map_marks_a_place_once_he_has_found_it(drive):
    driver = teleport(drive(city), *plan.PLACES["lookout"])
    assert "Novo lugar no mapa: Mirante (1 de 7)" in driver.frames(2).texts
    x, y, width, height = map(round, driver.app.scene._minimap.marker(185, 55, 16))

    def mark():
        return driver.frames(2).picture()[y : y + height, x : x + width].astype(int)

    teleport(driver, 0, 7)
    found = mark()
    driver.app.session.world.visit.found.clear()
    assert np.abs(found - mark()).mean() > 20


def test_a_sign_that_the_camera_passes_through_is_put_away(drive):
    driver = teleport(drive(city), 0, 40.4).frames(5)
    assert driver.app.scene.city.attended.name == "Prefeitura"


def test_tapping_all_the_time_catches_no_fish(drive):
    driver = teleport(drive(city, size=(320, 180)), -197, -85, 1.2)
    for _ in range(30):
        driver.press("e").frames(12)
    assert "Cedo demais! Espere a boia afundar." in driver.texts
    assert summary(driver)["money"] == 2500


def test_the_flats_sign_changes_once_it_is_rented(drive):
    driver = teleport(drive(city), *plan.PLACES["rooftop"])
    before = set(driver.app.scene.city.signs)
    after = set(driver.press("e").frames(3).app.scene.city.signs)
    changes = [sign.text for sign in (*(before - after), *(after - before))]
    assert changes == ["ALUGA-SE", "ALUGADO"]


@pytest.mark.parametrize(("hour", "bathers"), [(12, 10), (22, 0)])
def test_bathers_are_in_the_sea_only_by_day(drive, hour, bathers):
    people = drive(lambda app: city(app, hora=60 * hour)).app.session.world.people
    swimming = (people.pose == Pose.TREAD) & people.present
    assert np.count_nonzero(swimming & (people.x < plan.SHORE - 6)) == swimming.sum() == bathers
