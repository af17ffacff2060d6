from itertools import combinations

import numpy as np
import pytest

from fliperama_models.arcana import FIGURES, ICONS, MODELS, REALMS, THINGS
from fliperama_models.arcana.rig import EYES, WINCE

HEROES, GUARDIANS = list(FIGURES)[:7], list(FIGURES)[24:]


def frames(model, clip):
    """Where every vertex is in each of the four baked frames."""
    phases = (np.arange(4) + (0 if clip.loops else 0.5)) / 4
    matrices = model.matrices([clip.pose(phase) for phase in phases])[
        :, model.mesh.joints.astype(int)
    ]
    return (
        np.einsum("fvij,vj->fvi", matrices[..., :3, :3], model.mesh.positions)
        + matrices[..., :3, 3]
    )


def assert_four_distinct_frames(model, clip):
    for one, other in combinations(frames(model, clip), 2):
        assert np.abs(one - other).max() > 0.01, clip.name


def test_the_bestiary_has_thirty_figures_and_no_name_is_used_twice():
    assert (len(FIGURES), HEROES[-1], GUARDIANS[0]) == (30, "god", "root")
    assert len(MODELS) == len(FIGURES) + len(THINGS) + sum(len(r.props) for r in REALMS.values())


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_has_five_clips_of_four_distinct_frames_within_its_budget(name):
    model = FIGURES[name]()
    assert [(clip.name, clip.loops) for clip in model.clips] == [
        ("idle", True),
        ("move", True),
        ("attack", False),
        ("interact", True),
        ("hurt", False),
    ]
    for clip in model.clips:
        assert_four_distinct_frames(model, clip)
    low, high, triangles = (
        (3.4, 4.4, 7000)
        if name in GUARDIANS
        else (1.6, 1.9, 3000)
        if name in HEROES
        else (0.7, 2.1, 3000)
    )
    assert low < model.mesh.positions[:, 2].max() < high
    assert len(model.mesh.triangles) <= triangles


def test_eyes_are_screwed_shut_only_when_hurt():
    for clip in FIGURES["mushroom"]().clips:
        pose = clip.pose(0.125)
        hidden = {joint for joint in (EYES, WINCE) if joint in pose and pose[joint].scale[0] < 0.01}
        assert hidden == {EYES if clip.name == "hurt" else WINCE}


@pytest.mark.parametrize("name", THINGS)
def test_a_thing_has_one_clip_that_moves(name):
    model = THINGS[name]()
    (idle,) = model.clips
    assert idle.name == "idle"
    assert np.ptp(frames(model, idle), axis=0).max() > 0.02


@pytest.mark.parametrize("name", REALMS)
def test_a_floor_is_an_opaque_quiet_pattern_with_no_seam(name):
    floor = REALMS[name].floor()
    assert floor.shape == (512, 512, 4)
    assert (floor[..., 3] == 1).all()
    light = floor[..., :3].mean(axis=2)
    assert 0.15 < light.mean() < 0.35
    assert 0.01 < light.std() < 0.06
    for axis in (0, 1):
        steps = np.abs(light - np.roll(light, 1, axis)).mean(axis=1 - axis)
        assert steps[0] <= 1.1 * steps[1:].max()
    assert np.array_equal(floor, REALMS[name].floor())


@pytest.mark.parametrize("name", REALMS)
def test_props_are_light_to_bake_and_landmarks_are_rare(name):
    props = REALMS[name].props.values()
    meshes = [prop.model().mesh for prop in props]
    assert len(meshes) >= 7
    assert max(len(mesh.triangles) for mesh in meshes) <= 1200
    heights = np.array([mesh.positions[:, 2].max() for mesh in meshes])
    assert 1.5 < heights.max() <= 3.2
    assert np.average(heights > 1.3, weights=[prop.weight for prop in props]) < 0.12


def test_icons_are_bold_at_their_smallest_and_only_upgrades_share_a_picture():
    owners = {}
    for name, draw in ICONS.items():
        picture = draw().rasterize(28)
        assert picture[..., 3].mean() > 0.2, name
        if not name.startswith("upgrade."):
            assert owners.setdefault(picture.tobytes(), name) == name
