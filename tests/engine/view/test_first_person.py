import pytest

import fliperama as fl
from tests.support.makers import game_of, mistake_in
from tests.support.seeing import RED, SIZE, about, look_of, where


def gallery(look, tick=None):
    def start(world):
        world.hero, world.can = world.add(fl.Empty()), world.add(fl.Box(1), (9, 0, 5))

    def both(view, world):
        view.camera.first_person(world.hero, 1.5)
        world_view.append(view)
        look(view)

    def bot(world):
        eye = world.hero.position + (0, 0, 1.5)
        return fl.Input(aim=world.can.position - eye, eye=eye)

    world_view = []
    return game_of(start, tick, view=look_of(both), bot=bot), world_view


def test_a_bot_aims_and_the_camera_follows_it_with_what_it_holds(play):
    def look(view):
        view.add(fl.Sphere(0.1), (0.3, 1, -0.2), on=view.camera, color=RED)

    game, views = gallery(look, lambda world, player: setattr(world, "seen", player.target))
    window = play(game, size=SIZE, bot=True)
    before = where(window, 0)[:2]
    assert window.wait(1).world.seen is window.world.can
    assert views[-1].camera.forward == pytest.approx(fl.Vec3(9, 0, 3.5).normalized(), abs=0.01)
    assert (
        before[0] > 1 and before[1] < -1 and where(window, 0)[:2] == pytest.approx(before, abs=0.3)
    )


def test_a_wider_view_makes_things_smaller(play):
    def width(fov):
        def look(view):
            view.camera.fov = fov
            view.add(fl.Plane(2), (0, 4.5, 1.5), rotation=(90, 0, 0), color=RED)

        return where(play(gallery(look)[0], size=SIZE), 0)[2]

    assert (width(90), width(53.13)) == about(2, 4)


def test_a_camera_is_not_placed_by_assignment(play):
    game, _ = gallery(lambda view: setattr(view.camera, "position", (0, 0, 9)))
    assert "Call fixed(at, look_at)" in mistake_in(lambda: play(game, size=SIZE))


def test_a_popup_stays_over_its_place_while_the_camera_moves(play):
    def look(view, world):
        view.camera.orthographic(9, target=world.hero)
        view.popup((0, 0), "+1")

    def start(world):
        world.hero = world.add(fl.Circle())

    game = game_of(start, lambda world: setattr(world.hero, "x", 3), view=look_of(look))
    window = play(game, size=(640, 360)).wait(0.8)
    [text] = window.app.scenes.top.shown.popups.alive
    assert text.x / window.app.ui.size.width == pytest.approx(0.5 - 3 / 16, abs=0.01)


def test_a_group_faces_a_direction_each():
    def start(world):
        world.three = world.add_many(fl.Box(1), [(0, 0)] * 3, rotation=(0, 0, 180))
        world.three.face([(1, 0), (0, -2), (0, 0)])

    ways = [each.forward for each in game_of(start).simulate(seconds=0).world.three]
    assert ways == [pytest.approx(way, abs=1e-6) for way in [(1, 0, 0), (0, -1, 0), (0, 1, 0)]]
