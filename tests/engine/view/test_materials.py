"""Materials, lights and a maker's shaders, in a real offscreen window."""

from pathlib import Path

import font_source_sans_pro
import numpy as np
import pytest
from PIL import Image

import fliperama as fl
from fliperama.errors import UserError
from tests.support.gltf_files import picture
from tests.support.makers import game_of, mistake_in
from tests.support.seeing import BLUE, RED, SIZE, about, color_at, from_above, look_of, where

UNLIT = fl.Material(shading="unlit")


@pytest.fixture
def scene(play, assets):
    """Opens a view from above, on black, of what a function adds to it."""

    def show(build, quality="medium"):
        def start(view):
            from_above(view)
            view.sky((0, 0, 0))
            build(view)

        return play(game_of(view=look_of(start), assets=assets), size=SIZE, quality=quality)

    return show


def shades(picture):
    return len(np.unique(picture[90, 104:216, 0] // 4))


def test_unlit_is_flat_toon_has_bands_and_smooth_has_none(scene):
    def ball(shading):
        material = fl.Material(shading=shading)
        return scene(lambda view: view.add(fl.Sphere(3), color=RED, material=material)).picture()

    assert shades(ball("unlit")) < shades(ball("toon")) < shades(ball("smooth"))


@pytest.mark.parametrize("shape", [fl.Plane(4), fl.Box(4)])
def test_a_texture_lies_upright_and_tiles(scene, assets, shape):
    (assets / "bands.png").write_bytes(picture((255, 0, 0), (0, 0, 255)))
    material = fl.Material(shading="unlit", texture="bands.png", tiling=2, pixelated=True)
    seen = scene(lambda view: view.add(shape, material=material)).picture()
    assert [color_at(seen, 0, y).argmax() for y in (1.5, 0.5, -0.5, -1.5)] == [0, 2, 0, 2]


def test_a_cut_out_has_holes_in_itself_and_in_its_shadow(scene, assets):
    (assets / "half.png").write_bytes(picture((255, 0, 0, 255), (0, 0, 0, 0)))

    def build(view):
        view.sun(direction=(1, 0, -1))
        view.add(fl.Plane(16), color="white")
        view.add(fl.Plane(2), at=(-2, 0, 4), texture="half.png")

    window = scene(build)
    assert where(window, 0) == about(-2, 0.5, 2, 1)
    shadow, hole, open_ground = (color_at(window.picture(), 2, y)[0] for y in (0.5, -0.5, -3))
    assert shadow < 0.8 * hole and hole == open_ground


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("second", [fl.Plane(4), fl.Box(4, 4, 0.1)], ids=["one kind", "two"])
def test_the_nearer_of_two_panes_is_blended_last(scene, order, second):
    def build(view):
        glass = fl.Material(shading="unlit", opacity=0.6)
        for shape, z, color in [(fl.Plane(4), 1, RED), (second, 2, BLUE)][::order]:
            view.add(shape, at=(0, 0, z), color=color, material=glass)

    red, _green, blue = color_at(scene(build, "low").picture(), 0, 0)
    assert (red, blue) == pytest.approx((0.24 * 255, 0.6 * 255), abs=4)


def test_an_emission_shines_at_night_and_blooms_only_at_high(scene):
    def build(view):
        view.sun(brightness=0)
        view.add(fl.Sphere(1), at=(-4, 0), color=RED, material=fl.Material(emission=1))
        view.add(fl.Sphere(1), at=(4, 0), material=UNLIT)

    plain, bloomed = (scene(build, quality).picture() for quality in ("medium", "high"))
    assert color_at(plain, -4, 0)[0] == 255
    assert color_at(bloomed, -2.7, 0)[0] > color_at(plain, -2.7, 0)[0] + 15
    assert color_at(bloomed, 2.7, 0) == pytest.approx(color_at(plain, 2.7, 0), abs=2)


def test_the_eight_nearest_lamps_shine(scene):
    places = [(x, y) for x in (-1.5, 0, 1.5) for y in (-1.5, 0, 1.5) if x or y]

    def build(view):
        view.sun(brightness=0)
        view.add(fl.Plane(16))
        for x, y in [(7, 0), *places]:
            view.add(fl.PointLight(RED, range=1), at=(x, y, 0.3))

    seen = scene(build).picture()
    assert all(color_at(seen, *place)[0] > 150 for place in places)
    assert color_at(seen, 7, 0)[0] < 30


def test_a_spot_lights_only_its_cone(scene):
    def build(view):
        view.sun(brightness=0)
        view.add(fl.Plane(16))
        view.add(fl.SpotLight(RED, range=20, angle=90), at=(2, 0, 2)).look_at((2, 0, 0))

    x, y, width, _height = where(scene(build), 0)
    assert (x, y) == about(2, 0) and 3 < width < 4


def test_a_panorama_is_the_sky(play, assets):
    (assets / "sky.png").write_bytes(picture((255, 0, 0), (0, 0, 255)))

    def look(view):
        view.camera.fixed((0, 0, 0), (0, 1, 0))
        view.ground(None)
        view.sky("sky.png")

    seen = play(game_of(view=look_of(look), assets=assets), size=SIZE).picture()
    assert (seen[20, 160].tolist(), seen[160, 160].tolist()) == ([255, 0, 0], [0, 0, 255])


def test_a_makers_shaders_color_and_move_every_instance_and_take_uniforms(scene, assets):
    (assets / "paint.frag").write_text(
        "// Pinta à esquerda\nuniform vec3 paint;\n"
        "void surface(inout Surface s) { s.color = s.position.x < 0.0 ? paint : paint.bgr; }",
        "utf-8-sig",
    )
    (assets / "drift.vert").write_text("void vertex(inout Vertex v) { v.position.y += time; }")

    def build(view):
        view.add_many(fl.Box(1), at=[(-3, 0, 0), (3, 0, 0)], shader=["paint.frag", "drift.vert"])
        view.uniforms(paint=RED)

    window = scene(build).wait(2)
    assert (where(window, 0)[:2], where(window, 2)[:2]) == (about(-3, 2), about(3, 2))


def test_an_effect_changes_the_scene_and_spares_the_hud(scene, assets):
    (assets / "mirror.frag").write_text("vec3 effect(vec2 uv) { return scene(1.0 - uv).bgr; }")
    (assets / "green.png").write_bytes(picture((0, 255, 0)))

    def build(view):
        view.add(fl.Box(1), at=(3, 1), color=RED)
        view.hud(fl.Image("green.png"))
        view.effect("mirror.frag")

    window = scene(build).wait(0.5)
    assert where(window, 2)[:2] == about(-3, -1)
    x, y, *_ = where(window, 1)
    assert x < -5 and y > 2


@pytest.mark.parametrize(
    ("start", "use"),
    [
        ("void surface(inout Surface s)", lambda view: view.add(fl.Box(1), shader="bad.glsl")),
        ("void vertex(inout Vertex v)", lambda view: view.add(fl.Box(1), shader="bad.glsl")),
        ("vec3 effect(vec2 uv)", lambda view: view.effect("bad.glsl")),
    ],
)
def test_an_error_in_a_shader_gives_its_file_and_line(scene, assets, start, use):
    (assets / "bad.glsl").write_text(f"/* two\nlines */\n{start} {{\n    float x = nonsense;\n}}")
    message = mistake_in(lambda: scene(use))
    assert "bad.glsl:4" in message and "nonsense" in message


def test_a_sprite_sheet_plays_the_clip_that_is_asked_for(scene, assets):
    cells = np.array([[(255, 0, 0), (0, 255, 0), (0, 0, 255)]], np.uint8)
    Image.fromarray(cells.repeat(8, 0).repeat(8, 1)).save(assets / "sheet.png")
    sheet = fl.Sprite("sheet.png", 2, frames=3, fps=2, clips={"idle": [1], "walk": [2, 0]})
    window = scene(lambda view: view.animate(view.add(sheet), "walk")).wait(0.2)
    assert [color_at(window.wait(0.5).picture(), 0, 0).argmax() for _ in range(3)] == [0, 2, 0]


def test_tiles_have_no_seams(scene, assets):
    (assets / "tile.png").write_bytes(picture((255, 0, 0)))
    tile, places = fl.Sprite("tile.png", pixelated=True), [(x + 0.013, 0) for x in range(-4, 5)]
    assert scene(lambda view: view.add_many(tile, places)).picture()[90, 80:240, 0].min() == 255


def test_a_makers_font_sets_the_hud(play, assets):
    light = next(Path(font_source_sans_pro.__file__).parent.rglob("*-ExtraLight.ttf"))
    (assets / "thin.ttf").write_bytes(light.read_bytes())

    def white_pixels(font):
        look = look_of(lambda view: view.hud("Hello, everyone"))
        window = play(game_of(view=look, font=font, assets=assets), size=(640, 360)).wait(0.5)
        return (window.picture()[:80, :300].min(axis=2) > 190).sum()

    assert 0 < white_pixels("thin.ttf") < 0.6 * white_pixels(None)
    (assets / "junk.ttf").write_text("junk")
    with pytest.raises(UserError, match=r"junk\.ttf"):
        white_pixels("junk.ttf")
