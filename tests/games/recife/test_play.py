"""The title as it is played, offscreen."""

import numpy as np
import pytest

from fliperama.runs.headless import run_bot, verify
from fliperama.runs.launch import Launch
from fliperama.runs.replay_file import load_replay
from fliperama.sim.statehash import world_hash
from fliperama.sim.stream import Stream
from fliperama.ui.i18n import _
from fliperama_games.recife.contract import RULES
from fliperama_games.recife.logbook import LOGBOOK, Logbook, Round
from fliperama_games.recife.record import RECORD, Record
from fliperama_games.recife.rules.balance import SPECIES
from fliperama_games.recife.rules.commands import Setup
from fliperama_games.recife.title import TITLE
from fliperama_games.recife.view.album import album_screen, best_rounds_screen
from fliperama_games.recife.view.seascape import bubble_places
from fliperama_models.recife import MODELS
from tests.support.driver import PAD, launcher
from tests.support.program import centre, find_widget
from tests.support.screens import WALKS, assert_tidy


def recife(app):
    return TITLE.open(app, Launch(seed=1))


def bot(app):
    return TITLE.open(app, Launch(seed=1, bot=True))


def diving(driver):
    return driver.click(_("Começar mergulho")).frames(75)


def catch(driver):
    target = driver.state["targets"][0]
    return driver.click_at(target["x"], target["y"])


def finish(driver, score, best_combo=3):
    world = driver.app.scene.world
    world.tally.score, world.tally.best_combo, world.clock.tick = score, best_combo, 1799
    return driver.frames(2)


def test_the_start_card(drive):
    assert drive(recife).texts[2:] == [
        "DESAFIO DO RECIFE",
        "Caça ao Recife",
        "Durante 60 segundos, clique nos personagens que passam nadando. Cada um vale uma "
        "pontuação — o Peixe Palhaço dourado é o mais valioso!",
        "Começar mergulho",
        "Mergulho do dia",
        "Recordes",
        "Álbum",
        "Peixe Palhaço +25",
        "Peixe Azul +10",
        "Tartaruga +15",
        "Cavalo-marinho +20",
    ]


def test_the_hud(drive):
    hint = "Toque ou clique nos personagens para marcar pontos"
    assert diving(drive(recife)).texts == ["PONTOS", "0", "Pausar", "TEMPO", "58", hint]


def test_the_sea_runs_from_turquoise_through_blue_to_navy(drive):
    picture = drive(recife).click("Começar mergulho").settle().picture()
    top, middle, bottom = (np.median(picture[row], axis=0) for row in (90, 360, 715))
    assert top[1] > 170 and top[1] > 0.85 * top[2]
    assert middle[2] > 130 and middle[1] < 0.7 * middle[2]
    assert bottom.max() < 60 and bottom[2] > 2 * bottom[0]


def test_34_bubbles_rise_drift_and_return_at_the_bottom(drive):
    driver = drive(recife)
    assert driver.app.scene.sea.seascape.bubbles.batch.count == 34
    traits = Stream(1, "test").uniforms(4)[:, None]
    x, z, _size = np.array([bubble_places(traits, 1280, 720, t) for t in range(80)])[..., 0].T
    rises = np.diff(z)
    assert ((rises > 10) & (rises < 40) | (rises < -700)).all()
    assert (rises < 0).any()
    assert 5 < np.ptp(x) < 30


@pytest.mark.parametrize("species", range(4))
def test_nearly_all_that_is_drawn_of_a_creature_takes_a_click(species):
    corners = MODELS.build(SPECIES[species].name).mesh.positions[:, ::2] / SPECIES[species].reach
    assert (np.hypot(*corners.T) <= 1).mean() > 0.88


def test_creatures_face_the_way_they_swim(drive):
    driver = drive(recife, quality="medium").click("Começar mergulho").settle().frames(30)
    creatures = driver.app.scene.world.creatures
    creatures.remove(creatures.free)
    creatures.add(
        2, species=1, x=(300, 900), lane=0.3, velocity=(1, -1), size=90, bob_rate=1e-3, reach_x=9
    )
    pupils = np.nonzero((driver.frames(2).picture()[150:350] == (11, 23, 48)).all(axis=2))[1]
    assert pupils[pupils < 600].mean() > 350
    assert pupils[pupils > 600].mean() < 850


def test_a_catch_shows_its_base_value_with_the_bonus_beside_it_for_a_second(drive):
    driver = catch(catch(diving(drive(recife))))
    floaters = driver.app.scene._hud.floaters
    first, second = floaters.alive
    assert (first.aside, second.aside) == ((), ("+2", "combo 2"))
    assert int(first.text) + int(second.text) + 2 == driver.state["summary"]["score"]
    start = second.height
    driver.frames(25)
    assert second in floaters.alive
    assert second.height < start - 30
    driver.frames(6)
    assert floaters.alive == []


@pytest.mark.parametrize(
    ("score", "title", "message"),
    [
        (79, "A maré está só começando!", "Tente de novo e supere sua marca!"),
        (159, "Bom olho, explorador!", "Tente de novo e supere sua marca!"),
        (160, "Mergulhador de elite!", "O recife inteiro notou sua pontaria!"),
        (260, "Lenda do recife!", "O recife inteiro notou sua pontaria!"),
    ],
)
def test_the_end_card(drive, score, title, message):
    shown = finish(diving(drive(recife)), score).texts
    result = f"Você marcou {score} pontos e acertou seu combo máximo de 3."
    assert {title, result, message, "Jogar novamente"} <= set(shown)
    assert not {"PONTOS", "TEMPO"} & set(shown)


def test_play_again_waits_06_seconds_and_then_resets_everything(drive):
    driver = finish(catch(diving(drive(recife))), 300)
    button = centre(next(w for w in driver.state["widgets"] if w["text"] == "Jogar novamente"))
    driver.frames(14).click_at(*button).press("enter")
    assert driver.state["screen"] == "end"
    driver.frames(2).click_at(*button)
    assert driver.state["summary"] == {"score": 0, "combo": 0, "best_combo": 0, "seconds_left": 60}
    assert len(driver.app.scene.world.creatures) == 7


def test_the_best_score_and_the_best_combo_are_kept_apart_and_shown(drive):
    driver = finish(diving(drive(recife)), 1200, best_combo=4)
    assert "Novo recorde!" in driver.texts
    finish(driver.settle().click("Jogar novamente"), 90, best_combo=6)
    assert "Novo recorde!" not in driver.texts
    assert driver.app.profile.read(RECORD) == Record(1200, 6)
    assert {"Recorde: 1.200 pontos", "Maior combo: 6"} <= set(driver.settle().press("escape").texts)


def test_the_bot_plays_under_a_badge_never_pauses_and_stores_nothing(drive):
    driver = drive(bot).frames(300).press("p")
    assert ("BOT" in driver.texts, driver.state["paused"]) == (True, False)
    assert finish(driver, 500).app.profile.read(RECORD) == Record()
    assert driver.app.profile.read(LOGBOOK) == Logbook()


@pytest.mark.parametrize(
    ("source", "names"),
    [(0, "d a s w space"), (PAD, "dpad_right dpad_left dpad_down dpad_up face_a")],
)
def test_the_cursor_catches_by_keyboard_and_by_pad(drive, source, names):
    right, left, down, up, confirm = names.split()
    driver = drive(recife).press(confirm, source=source).frames(75)
    scene = driver.app.scene
    assert driver.state["summary"]["score"] == 0
    for _frame in range(90):
        at, target = scene.cursor.tap(scene.world), driver.state["targets"][0]
        dx, dy = target["x"] - at.x, target["y"] - at.y
        for name, wanted in ((right, dx > 8), (left, dx < -8), (down, dy > 8), (up, dy < -8)):
            driver.hold(name, float(wanted), source)
        driver.frames()
    assert any("mover a mira" in text for text in driver.texts)
    assert driver.press(confirm, source=source).state["summary"]["combo"] == 1


def test_pausing_stops_the_clock_and_no_menu_click_counts_as_a_miss(drive):
    driver = catch(diving(drive(recife))).click("Pausar")
    tick = driver.state["tick"]
    driver.frames(60).click_at(5, 300).click("Configurações").frames().press("p", "escape")
    assert (driver.state["screen"], driver.state["tick"]) == ("pause", tick)
    state = driver.click("Continuar").frames(3).state
    assert (state["paused"], state["tick"], state["summary"]["combo"]) == (False, tick + 4, 1)


def test_clicks_land_on_a_large_window(drive):
    assert catch(diving(drive(recife, size=(2560, 1440)))).state["summary"]["combo"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("fps", [20, 60, 240])
def test_any_frame_rate_gives_the_hash_of_the_headless_run(drive, fps):
    driver = drive(bot).frames(60 * fps, dt=1 / fps)
    assert driver.state["screen"] == "end"
    assert (
        world_hash(driver.app.scene.world)
        == run_bot(RULES, "good", None, Setup(1)).replay.result.hash
    )


def test_each_round_is_recorded_in_its_own_file_and_can_be_watched(drive, tmp_path):
    driver = catch(diving(drive(launcher, recife, record=tmp_path / "a.replay")))
    driver.press("escape").frames().click("Recomeçar").frames(40)
    driver.press("escape").frames().click("Sair do jogo").settle()
    first, second = (
        load_replay(tmp_path / name, {"recife": RULES}) for name in ("a.replay", "a-2.replay")
    )
    assert (verify(first)[1], verify(second)[1]) == (None, None)
    assert first.result.summary["score"] > second.result.summary["score"] == 0

    watcher = drive(lambda app: TITLE.open(app, Launch(replay=first)), size=(500, 800))
    watcher.frames(30).click_at(250, 400).frames(100)
    assert "REPLAY" in watcher.texts
    assert world_hash(watcher.app.scene.world) == first.result.hash
    assert watcher.app.profile.read(RECORD) == Record()


def test_reduced_motion_stills_the_weed_and_the_sparks(drive):
    driver = diving(drive(recife, reduce_motion=True)).frames(60)
    assert len(catch(driver).app.scene.sea.particles) == 1
    kelp = driver.frames(45).picture()[480:640, :20]  # once it has grown with the combo
    assert np.median(np.abs(driver.frames(30).picture()[480:640, :20] - kelp).max(axis=2)) == 0


@pytest.mark.parametrize("language", ["pt_BR", "en"])
@pytest.mark.parametrize(("size", "text_size"), WALKS, ids=str)
def test_every_screen_is_tidy(drive, size, text_size, language):
    driver = drive(launcher, size=size, text_size=text_size, language=language)
    driver.app.profile.update(RECORD, lambda record: Record(10_000, 90))
    dive, catches = Round(9000, 88, 100, "2030-12-28", daily=True), {"bluefish": 1199}
    driver.app.profile.update(LOGBOOK, lambda logbook: logbook.with_round(dive, catches, ()))
    assert_tidy(driver)
    assert_tidy(driver.click(_("Configurações")).frames())
    assert_tidy(driver.press("escape").frames().click("Caça ao Recife").settle())
    for page in (best_rounds_screen, album_screen):
        driver.app.ui.push(page(driver.app))
        assert_tidy(driver.frames())
        driver.press("escape").frames()
    tally = catch(diving(driver)).app.scene.world.tally
    tally.score, tally.combo = 10_000, 90
    assert_tidy(driver.press("arrow_up").frames(40))
    assert_tidy(driver.press("escape").frames())
    assert_tidy(finish(driver.press("escape"), 10_260).frames(60))
    assert find_widget(driver.state, _("Jogar novamente"))
    assert_tidy(finish(driver.click(_("Jogar novamente")), 0).frames(60))


@pytest.mark.parametrize("size", [(960, 540), (640, 360)])
def test_a_small_end_card_keeps_menu_beside_play_again(drive, size):
    driver = finish(diving(drive(recife, size=size)), 5330).frames(60)
    menu, again = (find_widget(driver.state, text) for text in ("Menu", "Jogar novamente"))
    assert centre(menu)[1] == pytest.approx(centre(again)[1], abs=1)
    assert driver.click("Menu").frames(2).state["screen"] == "start"


@pytest.mark.parametrize("language", ["pt_BR", "en"])
def test_the_start_card_s_small_buttons_are_evenly_spaced(drive, language):
    state = drive(recife, size=(960, 540), language=language).frames(3, dt=0.2).state
    daily, records, album = (
        find_widget(state, _(text))["rect"] for text in ("Mergulho do dia", "Recordes", "Álbum")
    )
    first, second = records[0] - daily[0] - daily[2], album[0] - records[0] - records[2]
    assert first == pytest.approx(second, abs=1)
