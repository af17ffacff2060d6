"""Keys, mouse, pad and fingers, through the real app, as a world's `player` sees them."""

import pytest

import fliperama as fl
from tests.support.driver import PAD
from tests.support.makers import game_of

SIZE = 640, 360


def game_with(
    camera=lambda view, world: view.camera.fixed((0, -10, 10)), asks=("jump",), **options
):
    def start(world):
        world.hero = world.add(fl.Capsule(), tag="hero")
        world.crate = world.add(fl.Box(2), at=(0, 6, 1), rotation=(0, 0, 30), tag="crate")
        world.ball = world.add(fl.Sphere(1), at=(4, 0, 1), tag="ball")
        world.presses = []

    def tick(world, player):
        world.move, world.point, world.aim = player.move, player.point, player.aim
        world.target = player.target and player.target.tags[0]
        world.presses += [(name, world.target) for name in asks if player.pressed(name)]
        world.held = [name for name in asks if player.held(name)]

    return game_of(start, tick, view=type("Look", (fl.View,), {"start": camera}), **options)


def place_of(window, tag):
    return next((it["x"], it["y"]) for it in window.state["targets"] if it["kind"] == tag)


def middle_of(window, text):
    x, y, width, height = next(it["rect"] for it in window.state["widgets"] if it["text"] == text)
    return x + width / 2, y + height / 2


@pytest.mark.parametrize(
    ("eye", "ahead"), [((0, -9, 5), (0, 1)), ((9, 0, 5), (-1, 0)), ((0, 0, 9), (0, 1))]
)
def test_moving_is_turned_to_the_camera(play, eye, ahead):
    window = play(game_with(lambda view: view.camera.fixed(eye)), size=SIZE)
    assert window.hold("w").frames().world.move == (*ahead, 0)
    window.release("w").hold("left_stick_up", 0.5, PAD)
    assert window.frames().world.move * 2 == (*ahead, 0)


def test_a_tap_between_two_ticks_arrives_once(play):
    window = play(game_with(), size=SIZE)
    window.hold("space").frames(dt=0.001).release("space").frames(dt=0.001)
    assert window.frames().world.held == ["jump"]
    assert (window.frames(3).world.presses, window.world.held) == ([("jump", None)], [])


def test_own_actions_get_keys_and_buttons_and_can_be_rebound_in_the_settings(play):
    own = ["dash", fl.Action("look_back", keys=("b",))]
    window = play(game_with(asks=("dash", "look_back"), actions=own), size=(900, 700))
    window.press("q", "b").press("face_y", source=PAD)
    assert [name for name, _ in window.world.presses] == ["dash", "look_back", "dash"]
    window.press("escape").settle().click("Settings").settle().click("Controls").settle()
    assert {"Dash", "Look back"} <= set(window.texts) and "Jump" not in window.texts
    [controls] = window.app.bindable
    dash = next(action for action in controls.captions if action.name == "dash")
    window.app.preferences.rebind(lambda stored: controls.rebind(stored, dash, "keys", "k", "q"))
    window.app.session.resume()
    assert len(window.settle().press("q", "k").world.presses) == 4


CAMERAS = {
    "fixed": lambda view, world: view.camera.fixed((3, -12, 9), (0, 2, 0)),
    "follow": lambda view, world: view.camera.follow(world.hero, 16, heading=-20),
    "isometric": lambda view, world: view.camera.orthographic(14, pitch=35, heading=45),
    "top-down": lambda view, world: view.camera.orthographic(16),
}


@pytest.mark.parametrize("camera", CAMERAS.values(), ids=CAMERAS)
def test_the_mouse_picks_entities_and_points_at_the_ground(play, camera):
    window = play(game_with(camera, asks=("click",)), size=SIZE)
    for tag in ("crate", "ball"):
        window.click_at(*place_of(window, tag))
    assert window.world.presses == [("click", "crate"), ("click", "ball")]
    x, y = window.app.scene.stage.camera.project((-3, 1, 0))
    world = window.pointer("move", x * SIZE[0], y * SIZE[1]).frames().world
    assert (world.target, world.point) == (None, pytest.approx((-3, 1, 0), abs=0.01))


def test_sprites_are_picked_by_their_shape_and_the_front_one_wins(play):
    def start(world):
        world.add(fl.Circle(2), at=(0, 0, 1), name="disc")
        world.add(fl.Rectangle(8, 1), rotation=(0, 0, 45), name="bar")

    def tick(world, player):
        world.under = player.target and player.target.name

    window = play(game_of(start, tick), size=SIZE)
    places = (0, 0), (2.5, 2.5), (1.8, -1.8)
    seen = [
        window.pointer("move", 320 + 40 * x, 180 - 40 * y).frames().world.under for x, y in places
    ]
    assert seen == ["disc", "bar", None]


def test_a_drag_turns_an_orbit_and_the_wheel_zooms_it(play):
    window = play(game_with(lambda view: view.camera.orbit(distance=10)), size=SIZE)
    dp = window.app.ui.density
    window.pointer("down", 100, 200).pointer("move", 100 + 300 * dp, 200).frames().wheel(2)
    assert window.hold("w").frames().world.move == (1, 0, 0)
    assert window.app.scene.stage.camera.node.get_pos().length() == pytest.approx(8.1)


def test_first_person_looks_with_the_mouse_aims_ahead_and_hides_its_own_body(play):
    game = game_with(lambda view, world: view.camera.first_person(world.hero), asks=("fire",))
    window = play(game, size=SIZE).frames()
    assert window.app.input.wants_capture and window.world.target == "crate"
    assert window.picture()[20, 20, 2] > 200  # the sky, and not the inside of an outline
    window.report(look=(750, 0)).frames(2).click_at(5, 5)
    assert window.world.aim == pytest.approx((1, 0, 0), abs=1e-4)
    assert window.world.presses == [("fire", "ball")]


def test_a_pad_moves_a_cursor_for_a_game_that_points(play):
    window = play(game_with(lambda view: view.camera.orthographic(16), asks=("click",)), size=SIZE)
    window.frames().hold("right_stick_right", 1, PAD).frames(8).release("right_stick_right", PAD)
    assert window.press("rshoulder", source=PAD).world.presses == [("click", "ball")]


def test_fingers_get_a_stick_and_a_button_for_each_action_that_the_rules_ask_about(play):
    window = play(game_with(), size=(360, 640), touch=True).settle().assert_tidy()
    assert window.texts == ["Pause", "Stick", "Jump"]
    x, y = middle_of(window, "Stick")
    assert window.pointer("down", x + 60, y, 1, "touch").frames().world.move == (1, 0, 0)
    window.pointer("down", *middle_of(window, "Jump"), 2, "touch").frames(3)
    assert (window.world.presses, window.world.held) == ([("jump", None)], ["jump"])
