"""Keys, mouse, thumbs and pad, through the real interface and real physics."""

import math

import pytest

from fliperama_games.madstick.rules import events
from fliperama_games.madstick.view.feedback import RUMBLE_ON_FIRING
from tests.games.madstick.view.playing import (
    heard,
    madstick,
    profile_with,
    start_next_level,
    until,
    world_of,
)
from tests.support.driver import PAD
from tests.support.program import centre, find_widget


@pytest.fixture
def driver(drive):
    return start_next_level(drive(madstick()))


def touch(driver, phase, place, dx=0, dy=0, finger=1):
    return driver.pointer(phase, place[0] + dx, place[1] + dy, finger, "touch")


def sticks(driver):
    touch(touch(driver, "down", (640, 300)), "cancel", (640, 300)).frames(3)
    controls = driver.app.scene.controls
    return controls.move_stick.rect.centre, controls.aim_stick.rect.centre


def test_two_thumbs_run_and_aim_at_once_and_lifting_one_fires(driver):
    (left, right), world, shots = sticks(driver), world_of(driver), heard(driver, events.Fired)
    touch(touch(driver, "down", left), "down", right, finger=2).frames()
    touch(touch(driver, "move", left, 60), "move", right, 40, -40, finger=2).frames(10)
    assert world.hero.vx > 0.9 * world.hero.kind.speed
    assert world.controls.aim == pytest.approx(math.pi / 4, abs=0.01)
    assert not shots
    touch(driver, "up", right, 40, -40, finger=2).frames(2)
    assert [shot.angle for shot in shots] == [pytest.approx(math.pi / 4, abs=0.01)]
    assert world.controls.move.run == 100


def test_a_thumb_brought_back_to_the_centre_fires_nothing(driver):
    (_, right), shots = sticks(driver), heard(driver, events.Fired)
    touch(touch(driver, "down", right), "move", right, 50).frames(3)
    assert world_of(driver).controls.aim == 0
    touch(touch(driver, "move", right, 2), "up", right, 2).frames(5)
    assert (shots, world_of(driver).controls.aim) == ([], None)


def test_the_jump_button_jumps_and_then_flips(driver):
    sticks(driver)
    moves, button = heard(driver, events.Moved), centre(find_widget(driver.state, "Pular"))
    for _press in range(2):
        touch(touch(driver, "down", button), "up", button).frames(3)
    assert [each.move for each in moves] == ["jump", "flip"]


def test_the_mouse_fires_on_release_through_the_place_under_it(driver):
    world, street = world_of(driver), driver.app.scene.street
    driver.frames(60).pointer("down", 900, 300).frames(10)
    assert not len(world.bullets)
    target_x, target_z = street.to_world(900 / 1280, 300 / 720)
    driver.pointer("up", 900, 300).frames()
    until(driver, lambda: world.bullets.x[0] > target_x, 30)
    x, z, vx, vz = (getattr(world.bullets, name)[0] for name in ("x", "z", "vx", "vz"))
    assert z - vz / vx * (x - target_x) == pytest.approx(target_z, abs=0.15)


def test_keys_alone_run_roll_and_shoot(driver):
    moves, shots = heard(driver, events.Moved), heard(driver, events.Fired)
    driver.hold("d").frames(8).press("s").hold("d", 0).frames(25)
    assert "roll" in [each.move for each in moves]
    driver.hold("j").hold("i").frames(12).hold("j", 0).frames(2)
    assert [0.25 < shot.angle < 1 for shot in shots] == [True]


def test_a_pads_stick_fires_when_let_go_and_cancels_when_eased_back(driver, monkeypatch):
    shots, rumbles = heard(driver, events.Fired), []
    monkeypatch.setattr(driver.app.devices.gamepads, "rumble", rumbles.append)
    for tilt in (1, 0.9, 0.7, 0.6, 0.5, 0.45, 0.4, 0.35, 0.2, 0):
        driver.hold("right_stick_up", tilt, PAD).frames()
    assert not shots
    driver.hold("right_stick_up", 1, PAD).frames(3).hold("right_stick_up", 0, PAD).frames(3)
    assert [shot.angle for shot in shots] == [pytest.approx(math.pi / 2, abs=0.01)]
    assert rumbles == [RUMBLE_ON_FIRING]


def test_with_one_finger_he_runs_on_and_a_drag_aims(drive):
    driver = start_next_level(drive(madstick(), profile=profile_with(one_finger=True)))
    shots = heard(driver, events.Fired)
    assert world_of(driver).hero.vx > 3
    assert {"Pular", "Rolar"} <= set(driver.texts)
    touch(touch(driver, "down", (600, 400)), "move", (600, 400), -80).frames(2)
    touch(driver, "up", (600, 400), -80).frames(2)
    assert [math.cos(shot.angle) for shot in shots] == [pytest.approx(-1, abs=0.01)]


def test_a_screen_with_one_finger_gets_that_scheme_unasked(drive):
    driver = drive(madstick())
    driver.app.input.one_pointer_only = True
    button = centre(find_widget(driver.state, "Jogar fase 1"))
    touch(touch(driver, "down", button), "up", button).frames(4)
    assert world_of(driver).controls.auto_run


def test_an_aim_held_into_a_pause_does_not_fire_after_it(driver):
    shots = heard(driver, events.Fired)
    driver.pointer("down", 900, 300).frames(2).press("escape").pointer("up", 900, 300).frames(9)
    driver.press("escape").frames(9)
    assert (driver.state["screen"], shots) == ("play", [])


def test_shift_slows_the_game_and_its_sound(driver, monkeypatch):
    speeds = []
    monkeypatch.setattr(driver.app.mixer, "set_speed", speeds.append)
    driver.hold("lshift").frames(15)
    assert world_of(driver).time_scale < 0.5
    assert speeds[-1] < 0.7
    driver.hold("lshift", 0).frames(30)
    assert (world_of(driver).time_scale, speeds[-1]) == (1, pytest.approx(1, abs=0.01))


def test_one_finger_cancels_by_coming_back_and_the_next_tap_still_fires(drive):
    driver = start_next_level(drive(madstick(), profile=profile_with(one_finger=True)))
    shots, place = heard(driver, events.Fired), (600, 400)
    touch(touch(driver, "down", place), "move", place, 80).frames(2)
    touch(touch(driver, "move", place, 3), "up", place, 3).frames(4)
    assert (shots, world_of(driver).controls.aim) == ([], None)
    touch(touch(driver, "down", place), "up", place).frames(2)
    assert len(shots) == 1
