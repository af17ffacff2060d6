"""Input that comes at an awkward moment."""

from fliperama.runs.launch import Launch
from fliperama_games.arcana.setups import bot_setup
from fliperama_games.arcana.view.controls import LEFT_HAND, pad_scheme
from fliperama_games.catalog import CATALOG
from tests.games.arcana.view.playing import arcana, loaded
from tests.reliability.rampage import short_replay
from tests.support.driver import launcher
from tests.support.pads import plug_into
from tests.support.program import centre, find_widget


def test_two_fingers_on_one_button_press_it_once(drive):
    driver = drive(launcher).settle().click("Configurações").settle()
    place = centre(find_widget(driver.state, "Voltar"))
    for phase in ("down", "up"):
        for finger in (1, 2):
            driver.pointer(phase, *place, finger, "touch")
    assert driver.frames().state["screen"] == "home"


def test_seeking_from_under_the_settings_leaves_no_dead_pause_menu(drive):
    title = CATALOG.by_id["recife"]
    driver = drive(lambda app: title.open(app, Launch(replay=short_replay(title, 1))))
    driver.settle().press("escape").settle().click("Configurações").settle()
    assert driver.click("Avançar 5 s").settle().state["screen"] == "play"


def test_a_split_screen_pauses_for_a_lost_pad_whoever_moved_last(drive):
    driver = loaded(drive(arcana))
    players, spare = plug_into(driver), plug_into(driver)
    driver.app.scene.play_here(bot_setup(1, players=2), None, list, [LEFT_HAND, pad_scheme(1)])
    driver.press("d").frames(2)
    spare.unplug()
    assert not driver.frames(2).state["paused"]
    players.unplug()
    assert driver.frames(2).state["paused"]


def test_a_timeline_that_is_held_as_its_replay_closes_seeks_nothing(drive):
    title = CATALOG.by_id["recife"]
    driver = drive(launcher, lambda app: title.open(app, Launch(replay=short_replay(title, 1))))
    x, y, _width, height = find_widget(driver.settle().state, "Linha do tempo")["rect"]
    driver.pointer("down", x + 2, y + height // 2).frames()
    driver.app.leave()
    assert driver.settle().state["screen"] == "home"
