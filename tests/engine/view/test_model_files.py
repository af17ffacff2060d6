"""glTF files as entities, on desktop OpenGL. `test_gles.py` draws them on OpenGL ES."""

import pytest

import fliperama as fl
from tests.support.gltf_files import Sample, picture
from tests.support.makers import game_of, mistake_in
from tests.support.seeing import BLUE, SIZE, about, look_of, where

SUN = "KHR_lights_punctual"


def from_the_front(view):
    """Twenty pixels a meter, with X across and Z up."""
    view.camera.orthographic(9, pitch=0)
    view.ground(None)
    view.sky("black")


def banner(assets):
    """Red and 2 m square. The 2 s of "go" move its top 4 m right, and "up" doubles its height."""
    (assets / "red.png").write_bytes(picture((255, 0, 0)))
    sample = Sample().textured("red.png").skinned()
    clips = []
    for name, keys in {
        "idle": [(0, 2, 0)] * 2,
        "go": [(0, 2, 0), (4, 2, 0)],
        "up": [(0, 4, 0)] * 2,
    }.items():
        clips.append(sample.animated(2, "translation", keys).json["animations"][0] | {"name": name})
    sample.json["animations"] = clips
    sample.json["nodes"][0]["name"], sample.json["nodes"][2]["name"] = "cloth", "tip"
    sample.save(assets / "banner.gltf")


def show(play, assets, look, update=None, **options):
    def start(world):
        world.banner = world.add("banner.gltf", **options)

    def both(view, world):
        from_the_front(view)
        look(view, world)

    banner(assets)
    return play(game_of(start, view=look_of(both, update), assets=assets), size=SIZE)


def test_height_fits_a_textured_file(play, assets):
    window = show(play, assets, lambda view, world: None, height=3, at=(2, 0, -1))
    assert where(window, 0) == about(2, 0.5, 3, 3)


@pytest.mark.parametrize(("speed", "width"), [(1, 4), (0.5, 3), (-0.5, 5)])
def test_a_skin_follows_its_clip_at_any_speed(play, assets, speed, width):
    def look(view, world):
        view.animate(world.banner, "go", speed=speed, fade=0)

    assert where(show(play, assets, look).wait(1), 0)[2:] == about(width, 2)


def test_a_cross_fade_passes_between_two_clips(play, assets):
    window = show(play, assets, lambda view, world: view.animate(world.banner, "up", fade=1))
    assert [where(window.wait(0.5), 0)[3] for _ in range(3)] == about(3, 4, 4)


def test_a_one_shot_gives_way_to_the_loop(play, assets):
    window = show(play, assets, lambda view, world: view.animate_once(world.banner, "up", speed=2))
    assert [where(window.wait(0.7), 0)[3] for _ in range(2)] == about(4, 2)


def test_each_instance_has_its_own_clip_in_one_set_of_draw_calls(play, assets):
    def calls_and_height(count):
        def start(world):
            world.tall = world.add("banner.gltf", at=(-4, 0, 0), color="white")
            world.add_many("banner.gltf", at=[(2, 0, -3)] * count)

        def look(view, world):
            from_the_front(view)
            view.animate(world.tall, "up", fade=0)

        window = play(game_of(start, view=look_of(look), assets=assets), size=SIZE).wait(0.2)
        return where(window, 0)[3], window.app.display.draw_calls()

    banner(assets)
    (height, calls), (_, more) = calls_and_height(1), calls_and_height(300)
    assert height == pytest.approx(7, abs=0.16) and calls == more


def test_what_is_on_a_bone_goes_with_it(play, assets):
    def look(view, world):
        view.animate(world.banner, "go", fade=0)
        view.add(fl.Sphere(0.4), at=(0, -1, 0), on=world.banner, bone="tip", color=BLUE)

    assert where(show(play, assets, look, scale=1.5).wait(1), 2)[:2] == about(3, 3)


def test_a_part_is_moved_and_hidden_by_name(play, assets):
    def update(view, world):
        view.part(world.banner, "tip").position = 0, 0, 1.5
        view.part(world.banner, "cloth").visible = world.time < 0.5

    window = show(play, assets, lambda view, world: None, update)
    assert where(window, 0)[2:] == about(2, 3.5)
    assert where(window.wait(1), 0) is None


@pytest.mark.parametrize(
    ("look", "words"),
    [
        (lambda view, world: view.animate(world.banner, "Go"), ["no clip 'Go'", "idle, go, up"]),
        (lambda view, world: view.part(world.banner, "top"), ["no part or bone 'top'", "tip"]),
        (lambda view, world: view.add("baner.gltf"), ["my game", "banner.gltf"]),
        (lambda view, world: view.add("Banner.gltf"), ["spelled 'banner.gltf'"]),
        (lambda view, world: view.add("../main.glb"), ["outside"]),
        (lambda view, world: world.banner.marker("spawn"), ["no object 'spawn'", "cloth"]),
    ],
)
def test_a_wrong_name_is_told_with_the_right_ones(play, assets, look, words):
    message = mistake_in(lambda: show(play, assets, look))
    assert all(each in message for each in words), message


def test_a_texture_whose_case_differs_fails_on_every_system(assets):
    (assets / "Skin.png").write_bytes(picture((255, 0, 0)))
    Sample().textured("skin.png").save(assets / "flag.gltf")
    game = game_of(lambda world: world.add("flag.gltf"), assets=assets)
    assert "skin.png" in mistake_in(game.simulate)


def test_a_scene_has_markers_with_properties(assets):
    sample = Sample()
    sample.json["nodes"] += [
        {"name": "coin.010", "translation": [3, 0, 0]},
        {"name": "coin.002", "translation": [1, 2, -3], "extras": {"worth": 5}},
        {"name": "coinage"},
    ]
    sample.json["scenes"] = [{"nodes": [0, 1, 2, 3]}]
    sample.save(assets / "level.gltf")

    def start(world):
        world.level_file = world.add("level.gltf", at=(10, 0, 0), scale=2)

    coins = game_of(start, assets=assets).simulate(seconds=0).world.level_file.markers("coin")
    assert [(it.name, it, it.properties) for it in coins] == [
        ("coin.002", (12, 6, 4), {"worth": 5}),
        ("coin.010", (16, 0, 0), {}),
    ]


def test_a_scene_brings_its_copies_and_its_lights(play, assets):
    sample = Sample().painted([1, 1, 1, 1])
    copies = {"TRANSLATION": sample.add([(-5, 0, 0), (0, 0, 0), (2, 0, 0)])}
    sample.json["nodes"] = [
        {"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": copies}}},
        {"translation": [-5, 1, 1], "extensions": {SUN: {"light": 0}}},
        {"translation": [1, 1, 1], "extensions": {SUN: {"light": 1}}},
    ]
    lights = [{"type": "point", "color": it, "range": 4} for it in ([1, 0, 0], [0, 0, 1])]
    sample.json |= {"scenes": [{"nodes": [0, 1, 2]}], "extensions": {SUN: {"lights": lights}}}
    sample.json["extensionsRequired"] = ["EXT_mesh_gpu_instancing"]
    sample.save(assets / "level.gltf")

    def look(view):
        from_the_front(view)
        view.sun(brightness=0)

    game = game_of(lambda world: world.add("level.gltf"), view=look_of(look), assets=assets)
    window = play(game, size=SIZE)
    assert (where(window, 0), where(window, 2)) == (about(-5, 1, 2, 2), about(1, 1, 4, 2))


def test_a_model_file_leaves_out_the_parts_that_it_hides(play, assets):
    sample = Sample()
    spare = {"mesh": 0, "name": "spare", "translation": [3, 0, 0]}
    sample.json["nodes"] = [{"mesh": 0, "name": "body"}, spare]
    sample.json["scenes"] = [{"nodes": [0, 1]}]
    sample.save(assets / "pair.gltf")

    def shown(**options):
        def start(world):
            world.add(fl.ModelFile("pair.gltf", **options), color=BLUE)

        view = look_of(lambda view, world: from_the_front(view))
        return where(play(game_of(start, view=view, assets=assets), size=SIZE), 2)

    assert shown() == about(1.5, 1, 5, 2)
    assert shown(hide="spare") == about(0, 1, 2, 2)
    assert "Did you mean 'spare'?" in mistake_in(lambda: shown(hide=["spar"]))
