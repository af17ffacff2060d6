"""What reaches the pixels, on a real OpenGL context."""

import math
from dataclasses import replace

import numpy as np
import pytest

from fliperama.app.scene import Scene
from fliperama.mesh import glows
from fliperama.mesh.color import WHITE, rgb
from fliperama.mesh.drawing import Drawing
from fliperama.mesh.model import STILL, Clip, Model, Move, Skeleton
from fliperama.mesh.shapes import oval, rectangle
from fliperama.mesh.solids import box, sphere
from fliperama.render.cameras import OrthographicCamera, PerspectiveCamera
from fliperama.render.crowd import Crowd
from fliperama.render.particles import MAX_PARTICLES, Burst, Particles
from fliperama.render.scenery import Piece, Scenery
from fliperama.render.sky import Sky
from fliperama.render.sprites import Sprites
from fliperama.render.stage import Light, Stage
from fliperama.render.textures import Atlas
from fliperama.ui.signs import Sign, Signs

SKY = (0, 0, 255)


class Empty(Scene):
    """One unit is one pixel, with the origin in the middle of a 400-pixel square."""

    name = "empty"

    def __init__(self, app, camera=None):
        camera = camera or OrthographicCamera(400, 400)
        self.stage = Stage(app.display, camera, Light(sky=rgb(0x0000FF)))


@pytest.fixture
def driver(drive):
    return drive(Empty, size=(400, 400), quality="medium")


@pytest.fixture
def stage(driver):
    return driver.app.scene.stage


def covered(picture):
    return (picture != SKY).any(axis=2)


def middle_of(mask):
    rows, columns = np.nonzero(mask)
    return columns.mean() - 199.5, 199.5 - rows.mean()


def square(color=WHITE, size=20):
    return Model(Drawing().fill(rectangle((0, 0), (size, size)), color).meshes(), flat=True)


def slider():
    skeleton = Skeleton()
    part = skeleton.add("part", (0, 0, 0))
    slide = Clip("slide", 2, lambda phase: {part: Move(shift=(100 * phase, 0, 0))})
    clips = STILL, slide, replace(slide, name="once", loops=False)
    return Model(box((10, 10, 10), WHITE).on(part), skeleton, clips)


def test_each_instance_has_its_own_place_and_tint(driver, stage):
    Crowd(stage, square()).draw([-100, 50], 0, [0, 80], tint=[rgb(0xFF0000), rgb(0x00FF00)])
    picture = driver.picture()
    assert picture[200, 100].tolist() == [255, 0, 0]
    assert picture[120, 250].tolist() == [0, 255, 0]


def test_no_instances_draw_nothing(driver, stage):
    crowd = Crowd(stage, square())
    assert not covered(driver.picture()).any()
    crowd.draw()
    assert covered(driver.picture()).any()
    crowd.hide()
    assert not covered(driver.picture()).any()


@pytest.mark.parametrize(
    ("clip", "phase", "x"), [(0, 0.5, 0), (1, 0.31, 31), (1, 2.75, 75), (2, 2.75, 100)]
)
def test_the_shader_poses_joints(driver, stage, clip, phase, x):
    Crowd(stage, slider()).draw(clip=clip, phase=phase)
    assert middle_of(covered(driver.picture())) == pytest.approx((x, 0), abs=1)


def test_a_playing_clip_follows_the_stages_time_and_loops(driver, stage):
    Crowd(stage, slider()).draw(clip=1, phase=0.5, playing=True)
    for seconds, x in ((0.4, 70), (1.4, 20)):
        stage.set_time(seconds)
        assert middle_of(covered(driver.picture())) == pytest.approx((x, 0), abs=1)


def test_two_clips_blend(driver, stage):
    Crowd(stage, slider(), blending=True).draw(blend=(1, 0.8, 0.25))
    assert middle_of(covered(driver.picture())) == pytest.approx((20, 0), abs=1)


def test_an_instance_turns_as_a_mesh_does(driver, stage):
    mesh, turn = box((6, 6, 6), WHITE).placed((90, 30, 40)), {"heading": 0.9, "roll": 0.5}
    Crowd(stage, Model(mesh)).draw(**turn)
    x, _, z = mesh.placed(**turn).positions.mean(axis=0)
    assert middle_of(covered(driver.picture())) == pytest.approx((x, z), abs=1)


def test_flat_art_has_smooth_edges_without_multisampling(driver, stage):
    Crowd(stage, Model(Drawing().fill(oval((0, 0), 90, 90), WHITE).meshes(), flat=True)).draw()
    red = driver.picture()[..., 0]
    assert ((red > 30) & (red < 225)).sum() > 300


def test_fading_art_does_not_show_its_lower_layers(driver, stage):
    art = Drawing().fill(oval((0, 0), 60), rgb(0xFF0000)).fill(oval((0, 0), 30), rgb(0x00FF00))
    Crowd(stage, Model(art.meshes(), flat=True), fading=True).draw(opacity=0.5)
    assert driver.picture()[200, 200] == pytest.approx((0, 128, 128), abs=2)


def test_toon_light_has_three_bands_and_an_outline_as_wide_near_as_far(drive):
    driver = drive(lambda app: Empty(app, PerspectiveCamera()), size=(400, 400), quality="medium")
    stage = driver.app.scene.stage
    stage.set_light(replace(stage.light, rim=(0, 0, 0, 1), outline_width=4, towards_sun=(1, 0, 0)))
    Crowd(stage, Model(sphere(0.4, rgb(0xC00000), 48))).draw()
    widths = []
    for distance in (2, 5):
        stage.camera.orbit((0, 0, 0), distance, 0, 0)
        picture = driver.picture()
        red = picture[200, covered(picture)[200], 0]
        widths.append((red < 60).sum() / 2)
        shades, counts = np.unique(red[red >= 60], return_counts=True)
        assert len(shades[counts > len(red) / 10]) == 3
    assert widths == pytest.approx([4, 4], abs=1)


def test_a_point_is_projected_where_it_is_drawn(drive):
    driver = drive(lambda app: Empty(app, PerspectiveCamera()), size=(400, 400), quality="medium")
    stage = driver.app.scene.stage
    stage.camera.orbit((0, 0, 1), 12, 0.7, 0.4)
    Crowd(stage, Model(sphere(0.2, WHITE))).draw(2, 1, 0)
    x, y = middle_of(covered(driver.picture()))
    assert stage.camera.project((2, 1, 0)) == pytest.approx(
        (0.5 + x / 400, 0.5 - y / 400), abs=0.005
    )
    assert stage.camera.project((40, -50, 30)) is None


def test_sprites_take_their_own_picture_and_additive_ones_add(driver, stage):
    atlas = Atlas.of({"ring": glows.ring(32), "dot": glows.dot(32)})
    Sprites(stage, atlas).draw(
        [-100, 0, 100], 0, 0, picture=[0, 1, 1], width=60, tint=rgb(0xFF0000), additive=[0, 0, 1]
    )
    assert driver.picture()[200, 100:301:100].tolist() == [list(SKY), [255, 0, 0], [255, 0, 255]]


def test_particles_fly_then_die_and_are_capped(driver, stage):
    particles = Particles(stage, Atlas.of({"dot": glows.dot(32)}))
    burst = Burst("dot", 3000, (1, 1), (6, 6), speed=(200, 200), spread=(1, 0, 1))
    particles.emit(burst, (0, 0, 0))
    particles.emit(burst, (0, 0, 0))
    assert len(particles) == MAX_PARTICLES
    particles.update(0.5)
    rows, columns = np.nonzero(covered(driver.picture()))
    assert np.hypot(rows - 199.5, columns - 199.5) == pytest.approx(100, abs=5)
    particles.update(0.6)
    assert not covered(driver.picture()).any()


def test_low_quality_switches_to_the_light_mesh_and_back(driver, stage):
    Crowd(stage, Model(lambda light: box((40 if light else 80,) * 3, WHITE))).draw()
    for quality, side in (("low", 40), ("high", 80)):
        driver.app.preferences.change(quality=quality)
        assert math.sqrt(covered(driver.picture()).sum()) == pytest.approx(side, abs=4)


def test_the_sun_casts_shadows_only_where_the_quality_has_them(drive):
    driver = drive(lambda app: Empty(app, PerspectiveCamera()), size=(400, 400), quality="medium")
    stage = driver.app.scene.stage
    stage.set_light(replace(stage.light, towards_sun=(-1, 0, 1)))
    stage.camera.orbit((0, 0, 0), 20, 0, 1.4)
    stage.cast_shadows(reach=15).aim((0, 0, 0), (-1, 0, 1))
    Scenery(stage, [Piece(Model(box((30, 30, 0.1), rgb(0xC0C0C0))))])
    Crowd(stage, Model(box((2, 2, 2), WHITE)), blending=True).draw(0, 0, 4)

    def ground_at(x):
        across, down = stage.camera.project((x, 0, 0))
        return driver.picture()[round(400 * down), round(400 * across), 0]

    assert ground_at(4) < 0.6 * ground_at(-4)
    driver.app.preferences.change(quality="low")
    assert ground_at(4) == ground_at(-4)


def test_scenery_draws_near_pieces_in_full_far_ones_lightly_and_yields_to_the_camera(drive):
    driver = drive(lambda app: Empty(app, PerspectiveCamera()), size=(400, 400), quality="medium")
    stage = driver.app.scene.stage
    model = Model(lambda light: box((2, 2, 2), rgb(0x00FF00 if light else 0xFF0000)).glowing())
    scenery = Scenery(stage, [Piece(model, hides_near_camera=True), Piece(model, (0, -900, 0))])
    seen = []
    for distance in (8, 60, 1.2):
        stage.camera.orbit((0, 0, 0), distance, 0, 0)
        scenery.update()
        seen.append(tuple(driver.picture()[200, 200]))
    assert seen == [(255, 0, 0), (0, 255, 0), SKY]


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_signs_stand_in_the_world_and_the_sky_fills_what_is_left(drive, quality):
    driver = drive(lambda app: Empty(app, PerspectiveCamera()), size=(400, 400), quality=quality)
    stage = driver.app.scene.stage
    stage.camera.orbit((0, 0, 0), 10, 0, 0)
    Sky(stage, rgb(0x00FF00))
    Crowd(stage, Model(box((3, 1, 2), rgb(0)).glowing())).draw(-1.5, -2, 0)
    Signs(stage).draw([Sign("HHHH", (0, 0, 0), 1, rgb(0xFF0000), heading=0)])
    picture = driver.picture()
    letters = np.nonzero(picture[..., 0] > 200)[1]
    assert 200 <= letters.min() < 225 < letters.max() < 290
    assert picture[0, 300, 1] > 180
    assert tuple(picture[390, 300]) == SKY


@pytest.mark.parametrize("on_top", [False, True])
def test_signs_are_as_sharp_at_low_quality_even_on_a_slanting_wall(drive, on_top):
    driver = drive(lambda app: Empty(app, PerspectiveCamera()), size=(400, 400), quality="low")
    stage = driver.app.scene.stage
    stage.camera.orbit((0, 0, 0), 10, 1.0, 0.2)
    wall = Crowd(stage, Model(box((9, 1, 4), rgb(0)).glowing()))
    wall.draw(0, -1 if on_top else 0.51, 0)
    Signs(stage, on_top=on_top).draw([Sign("Padaria", (0, 0, 0), 1, rgb(0xFF0000), heading=0)])
    reds = []
    for quality in ("low", "medium", "low"):
        driver.app.preferences.change(quality=quality)
        reds.append(driver.frames(1).picture()[..., 0].astype(int))
        assert driver.app.quality.name == quality
    assert (reds[1] > 200).sum() > 500
    assert np.abs(reds[0] - reds[1]).max() < 40
    assert np.array_equal(reds[0], reds[2])
