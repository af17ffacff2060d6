"""A title with a name, rules and a scene, and nothing else, works in every command."""

import json
from dataclasses import replace

import pytest

from fliperama.app import Launch, Title, TitleScene
from fliperama.cli import run
from fliperama.render import Light, OrthographicCamera, Stage
from fliperama_games.catalog import CATALOG
from tests.support.counting import RULES, Setup
from tests.support.screens import assert_tidy


class Counting(TitleScene):
    rules = RULES

    def __init__(self, app, launch):
        super().__init__(app, launch)
        self.stage = Stage(app.display, OrthographicCamera(), Light())
        self.begin()


SMALLEST = replace(CATALOG, titles=(Title(name="Counting", rules=RULES, open=Counting),))


@pytest.fixture
def shown(tmp_path):
    def take_picture(*words):
        seen = tmp_path / "seen.json"
        flags = "--screenshot", tmp_path / "a.png", "--inspect", seen, "--size", "320x240"
        flags += "--quality", "low", "--lang", "en", "--data-dir", tmp_path, "--ticks", 5
        assert run(SMALLEST, list(map(str, (*words, *flags)))) == 0
        return json.loads(seen.read_text("utf-8"))

    return take_picture


def test_a_person_and_the_bot_play_it_and_its_replay_is_watched(shown, tmp_path):
    assert shown("counting")["summary"] == {"total": 0}
    played = shown("counting", "--bot", "--record", tmp_path / "run.replay")
    assert played["summary"] == {"total": 500}
    assert shown("replay", tmp_path / "run.replay")["summary"] == {"total": 500}


def test_it_ends_on_a_result_that_leads_to_another_match_or_out(drive):
    driver = drive(lambda app: Counting(app, Launch()))
    driver.app.scene.play(Setup(1, seconds=1))
    driver.frames(60)
    assert {"Vitória · 0:01", "total"} <= set(driver.texts)
    assert_tidy(driver)
    state = driver.click("Repetir").state
    assert (state["tick"], state["screen"]) == (1, None)
    assert driver.frames(60).click("Sair").settle().app.finished


def test_a_restart_closes_the_pause_menu(drive):
    driver = drive(lambda app: Counting(app, Launch())).frames(9).press("p").frames(2)
    state = driver.click("Recomeçar").state
    assert (state["tick"], state["screen"], state["paused"]) == (1, None, False)


def test_the_launcher_and_the_gallery_open(shown):
    assert any("Counting" in widget["text"] for widget in shown()["widgets"])
    assert shown("--gallery")["widgets"]


def test_bots_play_it_and_it_is_measured(capsys):
    assert run(SMALLEST, ["sim", "counting", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["outcome"] == "won"
    flags = "--json", "--seconds", "1", "--size", "64x64", "--mute"
    assert run(SMALLEST, ["bench", "counting", *flags]) == 0
    assert json.loads(capsys.readouterr().out)["name"] == "counting"


def test_its_own_gallery_says_that_it_has_no_models(capsys):
    assert run(SMALLEST, ["counting", "--gallery"]) == 2
    assert "Counting has no models" in capsys.readouterr().err
