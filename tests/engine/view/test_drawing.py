"""What a world's entities look like, in a real offscreen window."""

import math

import numpy as np
import pytest
from panda3d.core import CardMaker
from PIL import Image

import fliperama as fl
from fliperama.mesh import Clip, Drawing, Model, Move, Skeleton, rgb, shapes, solids
from tests.support.makers import game_of, mistake_in, run_script, write_script
from tests.support.seeing import BLUE, RED, SIZE, about, from_above, look_of, where


@pytest.mark.parametrize(
    ("rotation", "size"),
    [
        ((0, 0, 0), (4, 2)),
        ((0, 0, 90), (2, 4)),
        ((90, 0, 0), (4, 1)),
        ((0, 90, 0), (1, 2)),
        ((90, 0, 90), (1, 4)),
    ],
)
def test_a_box_is_drawn_at_its_place_size_and_full_rotation(play, rotation, size):
    def start(world):
        world.add(fl.Box(2, 1, 0.5), at=(3, 1), rotation=rotation, scale=2, color=RED)

    assert where(play(game_of(start, view=look_of(from_above)), size=SIZE), 0) == about(3, 1, *size)


def test_what_is_drawn_agrees_with_the_rules_through_parents_at_any_angle(play):
    def start(world):
        arm = world.add(fl.Empty(), at=(-1, 0, 0), rotation=(35, -50, 110), scale=1.5)
        world.tip = world.add(fl.Sphere(0.3), at=(1, 2, 1), color=BLUE, parent=arm)
        far = solids.sphere(0.3, rgb(0xFF0000)).placed((1, 2, 1))
        world.add(far, at=(1, 0, 0), rotation=(35, -50, 110), scale=1.5)

    window = play(game_of(start, view=look_of(from_above)), size=SIZE)
    x, y, _ = window.world.tip.world_position
    assert (where(window, 2)[:2], where(window, 0)[:2]) == (about(x, y), about(x + 2, y))


def test_motion_is_blended_between_ticks_but_a_jump_is_not(play):
    def start(world):
        world.ball = world.add(fl.Sphere(0.5), at=(-6, 0), color=RED)

    def tick(world):
        world.ball.x += 2 if world.time < 0.08 else 8

    def scenery(view, world):
        from_above(view)
        view.add(fl.Sphere(0.5), at=(0, 2), color=BLUE, on=world.ball)

    window = play(game_of(start, tick, view=look_of(scenery)), size=SIZE)
    window.frames(2).frames(dt=1 / 120)
    assert (where(window, 0)[:2], where(window, 2)[:2]) == (about(-3.5, 0), about(-3.5, 2))
    assert where(window.frames(), 0)[:2] == about(6, 0)


def test_hidden_and_removed_entities_vanish_with_all_that_they_carry(play):
    def start(world):
        world.ball = world.add(fl.Empty())
        world.add(fl.Sphere(), color=RED, parent=world.ball)
        world.after(0.1, setattr, world.ball, "visible", False)
        world.after(0.2, setattr, world.ball, "visible", True)
        world.after(0.3, world.ball.remove)

    def scenery(view, world):
        view.add(fl.Box(), at=(2, 0), color=BLUE, on=world.ball)

    window, seen = play(game_of(start, view=look_of(scenery)), size=SIZE), []
    for _ in range(4):
        seen.append((bool(where(window, 0)), bool(where(window, 2))))
        window.wait(0.1)
    assert seen == [(True, True), (False, False)] * 2


def test_draw_calls_do_not_grow_with_the_count_or_the_sizes(play):
    def calls(count):
        def start(world):
            for n in range(count):
                world.add(fl.Box(1 + n / count), at=(n, 0), color=(n / count, 0, 0))
                world.add(fl.Circle(1 + n / count), at=(n, 1))

        window = play(game_of(start), size=(64, 64))
        window.picture()
        return window.app.display.draw_calls()

    assert calls(2) == calls(60) < 16


def test_the_default_camera_holds_everything_and_follows_a_lone_entity(play):
    def start(world):
        world.add(fl.Box(3), at=(-30, 5), color=RED)
        world.add(fl.Box(3), at=(25, -20), color=BLUE)

    window = play(game_of(start), size=(240, 400))
    assert where(window, 0) and where(window, 2)

    def walk(world):
        world.cube.x += 0.2

    alone = game_of(lambda world: setattr(world, "cube", world.add(fl.Box(), color=RED)), walk)
    assert abs(where(play(alone, size=SIZE).wait(5), 0)[0]) < 2


def flag():
    return Drawing().fill(shapes.rectangle((0, 0), (40, 20)), rgb(0x00FF00))


def test_sprites_need_no_camera_and_lie_in_the_order_of_z(play):
    def start(world):
        world.add(fl.Rectangle(2, 1), at=(-4, 2, 1), rotation=(0, 0, 90), color=RED)
        world.add(fl.Circle(2), at=(-4, 2), color=BLUE)
        world.after(0.1, lambda: world.add(fl.Sprite(flag, height=1.5), at=(5, -3)))

    window = play(game_of(start), size=SIZE).wait(0.2)
    assert where(window, 0) == about(-4, 2, 1, 2)
    assert where(window, 2) == about(-4, 2, 4, 4)
    assert where(window, 1) == about(5, -3, 3, 1.5)


@pytest.mark.slow
def test_a_sprite_comes_from_the_projects_assets_whatever_the_working_directory(tmp_path):
    source = """
        import sys
        import fliperama as fl

        class Flat(fl.World):
            def start(self):
                self.add(fl.Sprite(sys.argv.pop(), height=9, pixelated=True))

        fl.Game("Flat", Flat).run(sys.argv[1:-1])
    """
    script = write_script(tmp_path / "my game", source)
    (script.parent / "assets" / "art").mkdir(parents=True)
    pixels = np.array([[(255, 0, 0, 255), (0, 0, 0, 0)], [(0, 0, 255, 255), (0, 255, 0, 255)]])
    Image.fromarray(pixels.astype(np.uint8)).save(script.parent / "assets" / "art" / "Hero.png")
    flags = "--size", "320x180", "--screenshot", "shot.png"
    assert run_script(script, *flags, "art\\Hero.png", cwd=tmp_path).returncode == 0
    shot = np.array(Image.open(tmp_path / "shot.png").convert("RGB"))
    corners = [shot[y, x].tolist() for y in (85, 95) for x in (155, 165)]
    assert corners == [[255, 0, 0], shot[90, 5].tolist(), [0, 0, 255], [0, 255, 0]]
    wrong = run_script(script, *flags, "art/hero.png", cwd=tmp_path)
    assert wrong.returncode == 2 and "is spelled 'art/Hero.png'" in wrong.stderr


def pointer():
    bones = Skeleton()
    hand = bones.add("hand", (0, 0, 0))
    mesh = solids.sphere(0.4, rgb(0xFF0000)).placed((3, 0, 0)).on(hand)
    left = Clip("left", 1, lambda phase: {hand: Move(heading=math.pi)})
    return Model(mesh, bones, (Clip("right", 1, lambda phase: {}), left))


def test_a_jointed_model_fades_to_the_clip_that_the_view_asks_for(play):
    def start(world):
        world.hand = world.add(pointer)

    def update(view, world):
        view.animate(world.hand, "left" if world.time > 0.1 else "right", fade=0.4)

    window = play(game_of(start, view=look_of(from_above, update)), size=SIZE)
    first, between, last = (where(window.frames(count), 0)[0] for count in (1, 6, 12))
    assert (first, last) == about(3, -3) and 0.5 < between < 2
    wrong = game_of(start, view=look_of(lambda view, world: view.animate(world.hand, "lfet")))
    assert "The clips are right, left" in mistake_in(lambda: play(wrong, size=SIZE))


def test_a_view_can_attach_a_panda3d_node_of_its_own(play):
    def start(view):
        from_above(view)
        card = view.root.attach_new_node(CardMaker("card").generate())
        card.set_pos_hpr(2, 1, 0, 0, -90, 0)
        card.set_color(1, 0, 0, 1)

    assert where(play(game_of(view=look_of(start)), size=SIZE), 0) == about(2.5, 1.5, 1, 1)


WRITES = {
    "an entity": lambda world: world.hero.turn(z=1),
    "an attribute": lambda world: setattr(world, "score", 1),
    "a column": lambda world: world.all().position.__iadd__(1),
    "a new entity": lambda world: world.add(fl.Box()),
    "a timer": lambda world: world.after(1, print),
    "its chance": lambda world: world.random().uniform(),
    "a list": lambda world: world.items.append(1),
    "a kept stream": lambda world: world.dice.uniform(),
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_a_view_that_writes_is_stopped_at_its_line(play, write):
    def start(world):
        world.hero, world.items, world.dice = world.add(fl.Box()), [], world.random("dice")

    game = game_of(start, view=look_of(from_above, lambda view, world: write(world)))
    message = mistake_in(lambda: play(game, size=(64, 64)))
    assert f"test_drawing.py:{write.__code__.co_firstlineno}: " in message
    assert "A view or a bot only reads it" in message
