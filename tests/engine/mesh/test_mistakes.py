"""Mistakes in a model that numpy or a dict would let pass."""

import numpy as np
import pytest

from fliperama.mesh.color import BLACK, WHITE, rgb
from fliperama.mesh.drawing import Drawing
from fliperama.mesh.model import STILL, Clip, Model, Move, Skeleton
from fliperama.mesh.registry import Registry, by_name
from fliperama.mesh.shapes import oval
from fliperama.mesh.solids import box, decal, sphere, tube

BLOCK = box((1, 1, 1), WHITE)


def crate():
    return Model(BLOCK)


@pytest.mark.parametrize("code", [0xFF8800FF, -1])
def test_a_color_code_has_six_digits(code):
    with pytest.raises(ValueError, match="0xRRGGBB"):
        rgb(code)


@pytest.mark.parametrize("color", [0xFF8800, (1, 0, 0), (0.5,)])
@pytest.mark.parametrize(
    "paint",
    [
        lambda color: box((1, 1, 1), color),
        lambda color: sphere(1, color),
        lambda color: tube([(0, 0, 0), (0, 0, 1)], 0.1, color),
        lambda color: BLOCK.with_gradient(2, color, color),
        lambda color: Drawing().fill(oval((0, 0), 1), color).mesh(),
    ],
)
def test_a_color_is_four_numbers(paint, color):
    with pytest.raises(ValueError, match="four numbers"):
        paint(color)


def test_a_gradient_needs_some_length():
    with pytest.raises(ValueError, match="flat along axis 1"):
        decal(oval((0, 0), 1), WHITE).with_gradient(1, WHITE, BLACK)


def test_a_misspelt_clip_lists_the_clips():
    model = Model(BLOCK, clips=(STILL, Clip("run", 1, lambda phase: {})))
    assert model.clip_index("run") == 1
    with pytest.raises(ValueError, match="no clip 'Run'; its clips are still, run"):
        model.clip_index("Run")


@pytest.mark.parametrize("joint", [1, -1, "root"])
def test_a_pose_moves_only_joints_that_exist(joint):
    model = Model(BLOCK, clips=(Clip("nod", 1, lambda phase: {joint: Move(pitch=phase)}),))
    with pytest.raises(ValueError, match=f"moves joint {joint!r}"):
        model.baked_poses()


@pytest.mark.parametrize("parent", [1, -1])
def test_a_joints_parent_comes_first(parent):
    with pytest.raises(ValueError, match=f"arm: its parent, joint {parent}"):
        Skeleton().add("arm", (0, 0, 0), parent)


def test_a_mesh_takes_no_negative_joint():
    with pytest.raises(ValueError, match="not -1"):
        BLOCK.on(-1)


def test_a_bend_passes_through_no_other_joint():
    assert np.unique(BLOCK.bent(2, {-0.5: 2, 0.5: 1}).joints).tolist() == [1, 2]
    with pytest.raises(ValueError, match="consecutive"):
        BLOCK.bent(2, {-0.5: 1, 0.5: 3})


def test_two_models_cannot_share_a_name():
    with pytest.raises(ValueError, match="named 'crate'"):
        by_name(crate, crate)
    with pytest.raises(ValueError, match="named 'crate'"):
        Registry("toy", {"items": by_name(crate), "scenery": by_name(crate)})


def test_a_misspelt_category_or_model_lists_the_right_ones():
    with pytest.raises(ValueError, match=r"'item' is not a category.*items"):
        Registry("toy", {"item": by_name(crate)})
    with pytest.raises(KeyError, match="no model 'create'; it has crate"):
        Registry("toy", {"items": by_name(crate)}).build("create")
