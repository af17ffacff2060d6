import numpy as np
import pytest

from fliperama.store.profile import Profile
from fliperama.ui.geometry import Rect
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.motion import Body
from fliperama_games.arcana.rules.powers import share_choice
from fliperama_games.arcana.rules.stats import stats_of
from fliperama_games.arcana.rules.vitals import share_coins
from tests.games.arcana.online.opening import arcana
from tests.support.screens import SIZES, assert_tidy

pytestmark = pytest.mark.slow


def seated(drive, players, **options):
    driver = arcana(drive, flags={"players": players, "chefao": "root"}, **options)
    driver.press("space").press("enter")
    for pad in range(1, players - 1):
        driver.press("face_a", source=pad)
    return driver.settle()


def test_players_press_to_join_pick_unique_heroes_and_each_steers_their_own(drive):
    profile = Profile.in_memory()
    driver = arcana(drive, profile=profile).click("Cooperativo").settle().click("Nesta tela")
    driver.settle().press("space").press("face_a", source=2).press("enter").press(
        "face_a", source=1
    )
    driver.press("face_b", source=1).press("d").press("space").press("enter")
    assert driver.state["screen"] == "couch"
    driver.press("face_a", source=2).settle().click("Clássico").click("Começar").settle()
    world = driver.app.scene.run.world
    assert [hero.kind for hero in world.heroes.values()] == ["purple", "red", "green"]
    assert world.setup.mode == "classic"
    before = np.array([(hero.x, hero.y) for hero in world.heroes.values()])
    driver.hold("a").hold("left_stick_up", source=2).hold("arrow_down").frames(10)
    moved = np.array([(hero.x, hero.y) for hero in world.heroes.values()]) - before
    assert np.sign(moved).tolist() == [[-1, 0], [0, 1], [0, -1]]

    share_choice(world)
    offers = [hero.offer for hero in driver.frames(2).app.scene.run.world.heroes.values()]
    driver.press("face_y", source=2).press("0").press("j").frames(2)
    assert [list(hero.ranks) for hero in world.heroes.values()] == [
        [],
        [offers[1][1]],
        [offers[2][2]],
    ]
    assert [(marker.seat, marker.kind) for marker in world.markers] == [(2, "come")]

    share_coins(world, 100)
    for hero in world.heroes.values():
        hero.downed = True
    assert driver.frames(90).state["screen"] == "result"
    assert {"Mago Roxo", "Mago Vermelho", "Mago Verde"} <= set(driver.texts)
    assert profile.read(PROGRESS).coins == world.heroes[0].coins >= 40


@pytest.mark.parametrize("size", SIZES)
def test_every_split_is_tidy(drive, size):
    driver = arcana(drive, size=size, flags={"players": 4})
    for key in ("space", "enter"):
        assert_tidy(driver.press(key).settle())
    for players in (2, 3, 4):
        driver = seated(drive, players, size=size)
        assert_tidy(driver)
        world = driver.app.scene.run.world
        share_choice(world)
        assert_tidy(driver.frames(3))


@pytest.mark.parametrize("quality", ["low", "high"])
def test_every_pane_shows_the_field(drive, quality):
    driver = arcana(drive, bot=True, flags={"players": 4}, size=(640, 360), quality=quality)
    green = driver.picture()[..., 1].reshape(2, 180, 2, 320)
    assert (np.median(green, axis=(1, 3)) > 40).all()


@pytest.mark.parametrize("players", [2, 4])
def test_at_960_by_540_cards_show_effect_and_recipe_and_leave_the_buttons_and_hero_in_view(
    drive, players
):
    driver = seated(drive, players, size=(960, 540))
    world = driver.app.scene.run.world
    for seat, hero in world.heroes.items():
        hero.body, hero.ranks = Body(2000.0 * seat), {}
        hero.offer, hero.offer_until = ("runes", "chain", "familiar"), 10**6
        hero.stats, hero.protected_until = stats_of(hero.loadout, {}), 10**6
    assert_tidy(driver.frames(30))
    for words in ("Um raio salta", "Pacto ancestral: Familiar arcano 1/5", "Esquiva", "Especial"):
        assert sum(text.startswith(words) for text in driver.texts) >= players, words
    for pane, hero in zip(driver.app.scene.field.panes, world.heroes.values(), strict=True):
        figure = Rect.around(*pane.on_screen(hero.x, hero.y + 20), 40, 40)
        assert all(Rect(*it["rect"]).overlap(figure).empty for it in driver.state["widgets"])
