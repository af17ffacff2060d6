"""The title as it is played, offscreen."""

import math
from dataclasses import astuple
from itertools import combinations

import numpy as np
import pytest

from fliperama.render.crowd import Crowd
from fliperama.runs.headless import verify
from fliperama.ui.i18n import _
from fliperama_games.horizonte.rules.balance import SKINS
from fliperama_models.horizonte.people import OWN_UNIFORM, UNIFORMS
from tests.games.horizonte.playing import city, position, tap, teleport
from tests.support.driver import PAD
from tests.support.program import centre, find_widget
from tests.support.screens import WALKS, assert_tidy


def test_the_hud_has_every_panel_in_its_corner(drive):
    driver = drive(city).press("t").frames().click("ADMIN").frames()
    corners = {}
    for widget in driver.state["widgets"]:
        x, y = centre(widget)
        corners.setdefault((x > 640, y > 290), []).append(widget["text"])
    assert corners[False, False] == [
        "HORIZONTE SUL RP",
        "Cidade aberta • servidor original",
        "Pausar",
    ]
    assert corners[True, False] == [
        "Prefeito-líder THALLISON", "Dinheiro R$ 2.500", "Banco R$ 8.000", "Level 1", "XP 0/135",
        "Emprego Civil", "Organização Nenhuma", "Karma 50/100", "Hora 08:00",
    ]  # fmt: skip
    assert corners[False, True] == [
        "[Sistema] Chat da cidade conectado.",
        "[Admin] THALLISON entrou como DONO/PREFEITO-LÍDER.",
        "Mensagem ou /comando",
        "Fechar",
        "WASD / setas: andar · Shift: correr · Espaço: pular",
        "F: alternar câmera · E: trabalhar no ponto marcado · T: chat · /admin abre painel",
        "SKINS", "Civil", "Polícia", "Exército", "Hospital", "Prefeitura", "Privada", "Admin",
    ]  # fmt: skip
    assert corners[True, True] == [
        "Painel administrativo", "Acesso: DONO/PREFEITO-LÍDER", "SERVIDOR LOCAL · 1 jogador",
        "/setadmin", "/kick", "/ban", "/setlevel", "/setorg", "/god", "/invisível", "CHAT", "ADMIN",
    ]  # fmt: skip


def test_work_payday_and_a_level_each_raise_their_toast(drive):
    driver = teleport(drive(city), 0, 33)
    assert "E · Trabalhar: Prefeitura" in driver.texts
    world = driver.app.session.world
    world.citizen.xp, world.clock.tick = 80, 1790
    shown = driver.press("e").frames(30).texts
    assert "Trabalho concluído: Prefeitura\n+R$ 80 · +35 XP" in shown
    assert "PAYDAY · R$ 180 · salário level 1 + bônus por atividade" in shown
    assert {"LEVEL UP! Agora você é level 2", "Dinheiro R$ 2.760", "XP 0/170"} <= set(shown)


def test_movement_is_relative_to_the_camera_which_a_drag_turns(drive):
    driver = teleport(drive(city), -130, 3)
    driver.pointer("down", 500, 300).pointer("move", 500 + math.pi / 2 / 0.006, 300).frames()
    driver.hold("w").frames(15).hold("w", 0).frames(2)
    assert position(driver) == pytest.approx([-130 + 3.5, 3, 0], abs=0.3)


def test_a_key_tapped_between_two_ticks_still_makes_a_step(drive):
    driver = drive(city).hold("w").frames(1, dt=0.001).hold("w", 0).frames(1, dt=0.001).frames(3)
    assert position(driver)[1] > 7.05


def test_a_pad_alone_walks_runs_looks_jumps_dresses_and_opens_the_admin_panel(drive):
    driver = drive(city).hold("left_stick_up", source=PAD).hold("rtrigger", source=PAD).frames(15)
    assert position(driver)[1] == pytest.approx(7 + 5.5, abs=0.4)
    driver.hold("left_stick_up", 0, PAD).hold("right_stick_right", source=PAD)
    driver.press("face_a", "rshoulder", "rshoulder", "face_y", source=PAD).frames(3)
    camera = driver.app.scene.camera
    assert (position(driver)[2] > 1, camera.heading < -0.3, camera.first_person) == (True,) * 3
    assert driver.state["summary"]["job"] == "Polícia · uniforme"
    assert any("LB / RB" in text for text in driver.texts)
    driver.press("start", source=PAD).frames()
    assert any("só para esta visita" in text for text in driver.texts)
    driver.press(*["dpad_down"] * 3, "face_a", source=PAD).frames()
    assert "Acesso: DONO/PREFEITO-LÍDER" in driver.texts


def test_two_thumbs_walk_look_and_jump_at_once(drive):
    driver = drive(city, size=(360, 640)).pointer("down", 180, 300, 9, "touch").frames(2)
    x, y = centre(find_widget(driver.state, "Alavanca"))
    driver.pointer("down", x, y - 60, 1, "touch").pointer("move", 200, 300, 9, "touch").frames(10)
    driver.pointer("down", *centre(find_widget(driver.state, "Pular")), 2, "touch").frames(5)
    east, north, up = position(driver)
    assert (east > 0.2, north > 9.5, up > 1) == (True,) * 3
    driver.pointer("up", x, y, 1, "touch").frames(15)
    assert position(driver.frames(5))[:2] == position(driver.frames(5))[:2]


def test_typing_takes_every_key_and_earlier_lines_come_back(drive):
    driver = drive(city).press("t").frames()
    driver.hold("w").type("wasd {x} 100%").press("space", "f", "p", "3", "t").type("\r").frames(5)
    assert (position(driver), driver.state["paused"]) == ([0, 7, 0], False)
    assert "[Local] THALLISON: wasd {x} 100%" in driver.texts
    driver.hold("w", 0).type("/a oi\rrascunho").press("arrow_up", "arrow_up", "home", "delete")
    assert {"[Admin] THALLISON: oi", "asd {x} 100%"} <= set(driver.texts)
    assert "rascunho" in driver.press("arrow_down", "arrow_down").texts
    assert "Fechar" not in driver.press("escape").frames().texts
    assert not driver.state["paused"]


def test_a_flood_of_long_lines_stays_inside_the_chat_and_scrolls(drive, tmp_path):
    driver = drive(lambda app: city(app, hora=3 * 60), record=tmp_path / "chat.replay")
    driver.press("t").frames()
    for _line in range(6):
        driver.type("W" * 500 + "\r")
    driver.type("\x01fim\r").frames(2)
    lines = [w for w in driver.state["widgets"] if w["text"].startswith("[")]
    assert [line["text"] for line in lines[-2:]] == [
        f"[Local] THALLISON: {'W' * 200}",
        "[Local] THALLISON: fim",
    ]
    assert max(line["rect"][0] + line["rect"][2] for line in lines) < 14 + 430
    driver.pointer("move", *centre(lines[-1])).wheel(50).settle()
    assert "[Sistema] Chat da cidade conectado." in driver.texts
    assert verify(driver.app.session.match.replay())[1] is None


def test_each_skin_changes_all_five_colors():
    assert tuple(UNIFORMS) == SKINS
    for first, second in combinations([OWN_UNIFORM, *UNIFORMS.values()], 2):
        assert all(a != b for a, b in zip(astuple(first), astuple(second), strict=True))


@pytest.mark.parametrize("size", [(960, 540), (1000, 640), (1100, 720), (1280, 720)], ids=str)
def test_the_panels_at_the_foot_leave_the_player_in_view(drive, size):
    driver = drive(city, size=size).settle()
    right_ends = [
        widget["rect"][0] + widget["rect"][2]
        for widget in driver.state["widgets"]
        if widget["text"] in SKINS or "/admin" in widget["text"]
    ]
    assert len(right_ends) == len(SKINS) + 1
    assert max(right_ends) < size[0] / 2 - 50


def test_wearing_a_skin_builds_nothing(drive, monkeypatch):
    driver, built = drive(city).settle(), []
    monkeypatch.setattr(Crowd, "build", lambda crowd, detail: built.append(crowd.model.key))
    for key in range(len(SKINS)):
        driver.press(str(key + 1)).frames(2)
    assert (built, driver.state["summary"]["job"]) == ([], "Admin · uniforme")


def test_the_player_is_recolored_hidden_and_looked_out_of(drive):
    driver = drive(city)

    def his_back():
        return driver.frames(50).picture()[535:550, 612:620].mean(axis=(0, 1))

    assert his_back().max() < 90
    assert "Skin aplicada: Privada" in driver.click("Privada").frames().texts
    red, _green, blue = his_back()
    assert red > 190 > 90 > blue
    driver.press("f")
    assert his_back().min() > 150
    driver.press("f").click("ADMIN").frames().click("/invisível")
    assert his_back().min() > 150
    assert "INVISÍVEL" in driver.texts


def test_night_is_darker_than_noon_but_readable_and_its_windows_are_lit(drive):
    noon, night = (
        drive(lambda app, h=hour: city(app, hora=h * 60)).picture()[90:700, 260:980]
        for hour in (12, 23)
    )
    glass, lamplight = noon[..., 2] > noon[..., 0] + 60, night[..., 0] > night[..., 2] + 60
    assert 0.4 * noon.mean() < night.mean() < 0.7 * noon.mean()
    assert (glass & lamplight).mean() > 0.005


@pytest.mark.parametrize("language", ["pt_BR", "en"])
@pytest.mark.parametrize(("size", "text_size"), [*WALKS, ((960, 540), 1.0)], ids=str)
def test_every_panel_is_tidy(drive, size, text_size, language):
    driver = teleport(drive(city, size=size, text_size=text_size, language=language), 0, 33)
    assert_tidy(
        driver.pointer("down", 1, 1, device="touch").pointer("up", 1, 1, device="touch").frames(2)
    )
    driver.press("t").frames().type(
        "/setmoney 999999999\r/god\r/invisível\r/setorg Corpo de Bombeiros Comandante\r"
    )
    assert_tidy(driver.frames(20))
    hud = driver.app.scene.hud
    for sheet in ("admin", "skins", "status", "help"):
        hud.toggle(sheet)
        assert_tidy(driver.frames(2))
    assert_tidy(driver.click(_("Pausar")).frames(2))


def test_the_guide_moves_on_as_it_is_followed(drive):
    driver = drive(city, size=(640, 360))
    assert "WASD: ande até o anel da Prefeitura, logo à frente" in driver.texts
    assert "Dentro de um anel, E trabalha e rende dinheiro e XP" in teleport(driver, 0, 33).texts
    assert "Arraste a tela para olhar em volta" in tap(driver.press("e").frames(), 320, 250).texts


@pytest.mark.parametrize("device", ["keyboard", "pad", "touch"])
def test_the_guide_says_all_within_a_minute_to_one_who_does_nothing(drive, device):
    driver, said = drive(city, size=(640, 360)), set()
    driver.app.input.device = device
    hud = driver.app.scene.hud
    for _second in range(60):
        text = hud.tutorial.words(driver.app.input)
        if text and text not in said:
            said.add(text)
            assert text in driver.frames(dt=0).texts
            assert_tidy(driver)
        hud.teach(1)
    assert (len(said), hud.tutorial.lesson) == (7, None)


def test_the_work_button_stays_under_the_finger_when_a_toast_comes(drive):
    driver = tap(teleport(drive(city, size=(360, 800)), 0, 33), 180, 450)
    button = centre(find_widget(driver.state, "Trabalhar"))
    tap(tap(driver, *button).frames(50), *button)
    assert driver.state["summary"]["money"] == 2500 + 2 * 80


def test_a_tap_on_the_city_folds_a_panel_away(drive):
    driver = drive(city, size=(360, 800)).click("SKINS").frames()
    assert "Polícia" in driver.texts
    assert "Polícia" not in tap(driver, 180, 300).texts
    assert "Alavanca" in driver.texts


@pytest.mark.parametrize("one_finger", [False, True])
def test_the_view_follows_the_stick_only_where_no_second_finger_could_turn_it(drive, one_finger):
    driver = tap(drive(city, size=(800, 360)), 400, 200)
    driver.app.input.one_pointer_only = one_finger
    x, y = centre(find_widget(driver.state, "Alavanca"))
    driver.pointer("down", x + 55, y, 1, "touch").frames(20)
    assert (driver.app.scene.camera.heading < -0.5) == one_finger


def test_a_pad_reaches_the_folded_figures(drive):
    driver = drive(city, size=(640, 360)).press("start", source=PAD).frames(2)
    for way in ("down", "right", "down"):
        driver.press(f"dpad_{way}", source=PAD)
    assert "Banco R$ 8.000" in driver.press("face_a", source=PAD).frames(6).texts


def test_a_low_window_shows_the_whole_pause_menu(drive):
    driver = drive(city, size=(800, 360)).click("Pausar").frames(12)
    assert not driver.app.ui.top.scrolls()


def test_a_workplaces_sign_gives_way_to_the_prompt(drive):
    def red_above_the_head(y):
        teleport(driver, 46, y).frames(5)
        red, _green, blue = driver.picture()[290:400, 560:720].reshape(-1, 3).T
        return np.mean(red - blue > 90)

    driver = drive(city)
    assert red_above_the_head(28.8) > 0.15 > 3 * red_above_the_head(29.5)
