"""Mistakes in drawing that would otherwise give a wrong picture and no error."""

import numpy as np
import pytest

from fliperama.mesh import glows
from fliperama.mesh.color import WHITE
from fliperama.render.cameras import OrthographicCamera
from fliperama.render.crowd import Crowd
from fliperama.render.display import Display
from fliperama.render.layers import Cels
from fliperama.render.particles import Burst, Particles
from fliperama.render.sheet import Cel, Sheet
from fliperama.render.sprites import Sprites
from fliperama.render.stage import Stage
from fliperama.render.textures import Atlas
from tests.engine.render.test_drawing import slider

DOT = glows.dot(8)


@pytest.fixture(scope="module")
def stage():
    display = Display((16, 16), offscreen=True)
    yield Stage(display, OrthographicCamera())
    display.close()


def two_cels():
    return Sheet(Sheet.pack({"first": [Cel.centred(DOT)], "second": [Cel.centred(DOT)]}))


@pytest.mark.parametrize(("clip", "wrong"), [(-1, -1), (3, 3), ([0, -2], -2), ([7, 1], 7)])
@pytest.mark.parametrize("playing", [False, True])
def test_a_clip_number_does_not_wrap(stage, clip, wrong, playing):
    with pytest.raises(IndexError, match=f"no clip {wrong}: they run from 0 to 2"):
        Crowd(stage, slider()).draw([0, 1], clip=clip, playing=playing)


@pytest.mark.parametrize("clip", ["slide", 1.5])
def test_a_clip_is_given_by_its_number(stage, clip):
    with pytest.raises(TypeError, match="clip_index"):
        Crowd(stage, slider()).draw(clip=clip)


def test_booleans_choose_clips_rather_than_mask_them(stage):
    crowd, (by_flag, by_number) = Crowd(stage, slider()), [Crowd.rows([0, 1, 2]) for _ in "ab"]
    crowd.show(by_flag, np.array([False, False, True]), 1.25)
    crowd.show(by_number, [0, 0, 1], 1.25)
    assert by_flag[:, 8].tolist() == by_number[:, 8].tolist()


def test_a_crowd_either_blends_or_plays(stage):
    with pytest.raises(ValueError, match="blending=True"):
        Crowd(stage, slider()).draw(blend=(1, 0.0, 0.5))
    with pytest.raises(ValueError, match="cannot be `playing`"):
        Crowd(stage, slider(), blending=True).draw(playing=True)


@pytest.mark.parametrize("rows", [np.zeros((2, 16)), np.zeros((2, 12), np.float32)])
def test_rows_of_another_kind_are_not_sent_to_the_gpu(stage, rows):
    crowd = Crowd(stage, slider())
    stage.build(light_models=False)
    with pytest.raises(ValueError, match="16 float32 values"):
        crowd.show(rows)


def test_a_color_code_is_no_tint(stage):
    with pytest.raises(ValueError, match="four numbers"):
        Crowd(stage, slider()).draw(tint=0xFF0000)
    with pytest.raises(ValueError, match="four numbers"):
        Sprites(stage, Atlas.of({"dot": DOT})).draw(0, 0, 0, picture=0, width=1, tint=0xFF0000)
    with pytest.raises(ValueError, match="four numbers"):
        Cels(stage, stage.root, two_cels()).add(0, 0, 0, 1, tint=0xFF0000)


@pytest.mark.parametrize("picture", [-1, 2])
def test_a_picture_number_does_not_wrap(stage, picture):
    with pytest.raises(IndexError, match=f"no picture {picture}"):
        Sprites(stage, Atlas.of({"a": DOT, "b": DOT})).draw(0, 0, 0, picture=picture, width=1)
    cels = Cels(stage, stage.root, two_cels())
    cels.add(picture, 0, 0, 1)
    with pytest.raises(IndexError, match=f"no picture {picture}"):
        cels.flush()


def test_an_atlas_refuses_a_repeated_name_and_another_size():
    atlas = Atlas(8, 4)
    atlas.add("dot", DOT)
    with pytest.raises(ValueError, match="already has a picture named 'dot'"):
        atlas.add("dot", DOT)
    with pytest.raises(ValueError, match=r"'row' has the shape \(1, 8, 4\)"):
        atlas.add("row", DOT[:1])
    assert atlas.add("other", DOT) == 1


def test_a_picture_brighter_than_white_stays_white():
    assert Cel.centred(np.full((1, 1, 4), (1.2, -0.1, 0.5, 1))).pixels.tolist() == [
        [[128, 0, 255, 255]]
    ]


def test_a_strips_bounds_take_in_no_other_strip():
    with pytest.raises(ValueError, match="'first' has 1 frames, not 2"):
        two_cels().bounds("first", 2)


def test_a_picture_too_wide_for_a_sheet_is_named():
    with pytest.raises(ValueError, match="5000 pixels wide"):
        Sheet.pack({"wide": [Cel.centred(np.ones((1, 5000, 4)))]})


def test_bursts_take_a_color_each_and_a_known_picture(stage):
    particles = Particles(stage, Atlas.of({"dot": DOT}))
    with pytest.raises(ValueError, match="3 colors were given for 2 bursts"):
        particles.emit(Burst("dot", 1, (1, 1), (1, 1)), np.zeros((2, 3)), np.array([WHITE] * 3))
    with pytest.raises(KeyError, match="no picture 'dots'; it has dot"):
        particles.emit(Burst("dots", 1, (1, 1), (1, 1)), (0, 0, 0))
    assert len(particles) == 0
