"""The camera, hit-stop, the close-up and floating points."""

import pytest

from fliperama_games.madstick.rules.bodies import add_figure, add_velocity
from fliperama_games.madstick.rules.commands import Jump
from fliperama_games.madstick.rules.events import Killed
from fliperama_games.madstick.view.camera import RESTING
from tests.games.madstick.view.playing import madstick, world_of


def test_the_camera_closes_in_on_a_fight_and_keeps_a_thrown_hero_and_the_floor(drive):
    driver = drive(madstick(fase=1))
    world, street = world_of(driver), driver.app.scene.street
    add_figure(world, "sentry", 5, 0).rest = 99
    driver.frames(8, dt=0.2)
    assert street.half_height < RESTING - 0.3
    driver.app.scene.controls.send(Jump())
    driver.frames(2)
    add_velocity(world, world.hero, -8, 12)
    for _frame in range(45):
        across, down = driver.frames().app.scene.street.to_window(world.hero.x, world.hero.z)
        assert (0.15 < across < 0.85, 0.25 < down < 0.9) == (True, True)
        assert street.to_window(0, 0)[1] < 1


def test_on_a_phone_the_controls_lie_under_the_floor(drive):
    driver = drive(madstick(fase=1), size=(640, 360))
    driver.pointer("down", 300, 150, device="touch").pointer("cancel", 300, 150, device="touch")
    scene = driver.frames(8, dt=0.2).app.scene
    assert scene.street.to_window(0, 0)[1] * 360 < scene.controls.aim_stick.rect.y


@pytest.mark.parametrize("reduce_motion", [False, True])
def test_an_arenas_last_kill_is_slow_and_close_unless_motion_is_reduced(drive, reduce_motion):
    driver = drive(madstick(fase=1), reduce_motion=reduce_motion)
    before = driver.state["tick"]
    driver.app.session.events.dispatch([Killed(0, 1, 0, 100, ("headshot",), 1, last=True)])
    ticks = driver.frames(20).state["tick"] - before
    assert ticks >= 19 if reduce_motion else 3 < ticks < 7
    assert (driver.app.scene.street.half_height < 3.5) != reduce_motion


def test_a_flip_before_any_kill_shows_its_name_and_no_points(drive):
    driver = drive(madstick(fase=1)).frames(9).press("space").frames(5).press("space").frames(36)
    assert [each.text for each in driver.app.scene.hud.floaters.alive] == ["Mortal", "+ Foco"]
