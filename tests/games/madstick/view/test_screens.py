"""The menus, the HUD, and what they store."""

import weakref

import pytest

from fliperama.ui import icons
from fliperama.ui.i18n import _
from fliperama_games.madstick.progress import WARDROBE, Progress
from fliperama_games.madstick.rules.bodies import add_figure
from fliperama_games.madstick.rules.events import Stunt
from fliperama_games.madstick.rules.grades import CHALLENGES
from fliperama_games.madstick.view.challenges import _words
from fliperama_games.madstick.view.style import color_of, hero_outfit
from fliperama_models.madstick import headgear_icons
from tests.games.madstick.view.playing import (
    finish,
    madstick,
    profile_with,
    start_next_level,
    stored,
    until,
    world_of,
)
from tests.support.screens import WALKS, assert_tidy


@pytest.mark.parametrize("language", ["pt_BR", "en"])
@pytest.mark.parametrize(("size", "text_size"), WALKS, ids=str)
def test_every_screen_is_tidy(drive, size, text_size, language):
    def tidy(name):
        driver.frames(3, dt=0.2)
        assert driver.state["screen"] == name
        assert_tidy(driver)

    records = {str(level): 888_888 for level in range(2, 8)}
    profile = profile_with(best_scores=records, best_wave=12, endless_score=1_234_567)
    driver = drive(madstick(), size=size, text_size=text_size, language=language, profile=profile)
    tidy("start")
    driver.click(_("Fases"))
    tidy("levels")
    driver.press("escape").frames(3, dt=0.2).click(_("Guarda-roupa"))
    tidy("wardrobe")
    start_next_level(driver.press("escape").frames(3, dt=0.2))
    tidy("play")
    world = world_of(driver)
    vars(world.tally).update(score=888_888, combo=9, combo_left=4)
    add_figure(world, "brute", world.hero.x + 12, 0)
    driver.pointer("down", 180, 200, device="touch").pointer("up", 180, 200, device="touch")
    tidy("play")
    driver.press("escape")
    tidy("pause")
    finish(driver.press("escape"), True, kills=250, stunts=25, best_combo=12)
    tidy("result")
    finish(driver.click(_("Repetir")), False)
    tidy("result")


def test_a_win_is_stored_once_and_opens_the_next_level(drive):
    driver = finish(start_next_level(drive(madstick())), True, score=900, kills=7)
    assert {"Vitória!", "Novo recorde!", "Bandana: branco"} <= set(driver.texts)
    driver.click("Próxima fase").frames(2)
    assert world_of(driver).level.number == 2
    assert stored(driver) == Progress(
        best_scores={"1": 900}, kills=7, grades={"1": "C"}, challenges={"1": [2]}
    )


def test_a_match_that_is_left_still_counts_its_kills(drive):
    driver = start_next_level(drive(madstick()))
    world_of(driver).tally.kills = 3
    driver.press("escape").frames(3, dt=0.2).click("Menu do jogo").frames(2)
    assert (driver.state["screen"], stored(driver)) == ("start", Progress(kills=3))


def test_a_long_run_is_stored_as_it_goes_and_counted_once(drive):
    driver = start_next_level(drive(madstick()))
    world_of(driver).tally.kills = 3
    assert stored(driver.frames(50, dt=0.2)).kills == 3
    assert stored(finish(driver, False, kills=5)).kills == 5


@pytest.mark.parametrize("flags", [{"bot": True}, {"fase": 3}], ids=str)
def test_bots_and_short_cuts_store_nothing(drive, flags):
    driver = drive(madstick(**flags)).frames(5)
    world_of(driver).tally.kills, world_of(driver).won = 5, True
    driver.frames(30, dt=0.2).app.scenes.close_top()
    assert stored(driver) == Progress()


def test_retry_takes_one_key_and_one_frame(drive):
    driver = start_next_level(drive(madstick()))
    fallen = world_of(driver)
    fallen.hero.health = 0
    driver.frames(5).press("r")
    assert world_of(driver) is not fallen
    assert world_of(driver).hero.alive


def test_retrying_does_not_pile_up_physics_worlds(drive):
    driver, worlds = start_next_level(drive(madstick()).settle()), weakref.WeakSet()
    for _retry in range(6):
        worlds.add(world_of(driver).physics)
        driver.press("r").frames(2)
    assert len(worlds) <= 1


def test_the_endless_mode_keeps_its_record(drive):
    driver = drive(madstick()).click("Infinito")
    until(driver, lambda: world_of(driver).course.wave)
    finish(driver, False, score=4200).click("Menu").frames(3, dt=0.2)
    assert "Infinito: onda 1 · 4.200 pontos" in driver.texts


def test_a_locked_level_does_not_open(drive):
    driver = drive(madstick(), profile=profile_with(best_scores={"1": 5}))
    driver.click("Fases").frames(3, dt=0.2).click("Fase 3, trancada").frames(2)
    assert driver.state["screen"] == "levels"
    assert world_of(driver.click("Fase 2").frames(2)).level.number == 2


def test_only_what_was_earned_can_be_worn(drive):
    driver = drive(madstick(), profile=profile_with(stunts=25, headshots=40))
    driver.click("Guarda-roupa").frames(3, dt=0.2).click("Colete: branco").frames(2)
    assert "Tiros na cabeça: 40/100" in driver.texts
    assert stored(driver).outfit == {}
    progress = stored(driver.click("Bandana: ciano"))
    assert progress.outfit == {"bandana": "cyan"}
    assert hero_outfit(progress).bandana == color_of(progress.worn("bandana"))


def test_r_retries_from_the_result_too(drive):
    driver = finish(drive(madstick(fase=1)), won=False).press("r")
    assert (driver.state["screen"], driver.state["tick"]) == ("play", 1)


def test_a_defeat_past_a_gate_resumes_there_and_a_restart_does_not(drive):
    driver = start_next_level(drive(madstick()))
    vars(world_of(driver).course).update(next_arena=1, gate_score=700)
    world = world_of(finish(driver, False).click("Voltar ao portão").frames(2))
    assert (world.hero.x > world.level.arenas[0].right, world.tally.score) == (True, 700)
    world = world_of(finish(driver, False).click("Tentar de novo").frames(2))
    assert (world.hero.x < 1, world.tally.score) == (True, 0)


@pytest.mark.parametrize("size", [(1280, 720), (640, 360)], ids=str)
def test_the_result_leaves_the_body_in_view(drive, size):
    driver = finish(start_next_level(drive(madstick(), size=size)), False).frames(10, dt=0.2)
    hero = world_of(driver).hero
    across, down = driver.app.scene.street.to_window(hero.x, hero.z)
    card = min(each["rect"][0] for each in driver.state["widgets"] if "Abata" in each["text"])
    assert 0.05 * size[0] < across * size[0] < card - 60
    assert 0.3 < down < 0.95


def test_the_pause_menu_says_what_each_challenge_asks_and_how_far_it_is(drive):
    driver = start_next_level(drive(madstick()))
    world_of(driver).tally.count("crate")
    shown = set(driver.press("escape").frames(3, dt=0.2).texts)
    assert {"Abata 3 com caixas", "1/3", "Termine com 80 de vida", "100"} <= shown


def test_every_challenge_has_words():
    assert all(str(each.needed) in _words(each) for level in CHALLENGES for each in level)


def test_the_endless_mode_s_hud_keeps_the_wave_in_sight(drive):
    driver = drive(madstick(), size=(640, 360)).click("Infinito").frames(12)
    world_of(driver).course.wave = 17
    assert "Onda 17" in driver.frames(2).texts
    assert_tidy(driver)


def test_each_hat_and_mask_has_its_own_shape_in_the_wardrobe():
    worn = [item.name for item in WARDROBE if item.place in ("hat", "mask") and item.color]
    pictures = {headgear_icons.ICONS[name]().rasterize(32)[..., 3].tobytes() for name in worn}
    assert len(pictures) == len(worn) == 7


def test_the_house_is_kept_for_leaving_the_game(drive):
    assert drive(madstick()).app.scene.back_choice().icon is icons.back
    assert drive(madstick(fase=2)).app.scene.back_choice().icon is icons.home


@pytest.mark.parametrize("size", [(640, 360), (960, 540)], ids=str)
def test_points_won_high_up_stay_below_the_panels(drive, size):
    driver = drive(madstick(), size=size).click("Infinito").frames(12)
    world, scene = world_of(driver), driver.app.scene
    vars(world.tally).update(combo=3, combo_left=4)
    scene.feedback._stunt(Stunt(world.hero.x, 30, turns=1, points=200, healed=0))
    floater = scene.hud.floaters.alive[0]
    widgets = driver.frames(28).state["widgets"]
    _x, y, _width, height = next(each["rect"] for each in widgets if "COMBO" in each["text"])
    assert floater.height - floater.style.size / 2 > y + height
