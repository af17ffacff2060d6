"""The city's clips, props and rides keep the measures that the game places them by."""

import numpy as np
import pytest

from fliperama_models.horizonte import gaits, props, rides
from fliperama_models.horizonte.holding import frames_of, hand_path
from fliperama_models.horizonte.skeleton import RIGHT

SIZES = {
    "bicycle": (0.7, 1.9, 1.1),
    "scooter": (0.8, 2.0, 1.2),
    "own_van": (1.9, 4.1, 2.4),
    "patrol_car": (1.9, 4.3, 1.7),
    "ambulance": (2.2, 4.8, 2.6),
    "jeep": (1.9, 3.8, 1.8),
    "truck": (2.6, 8.8, 3.8),
    "flatbed": (2.4, 7, 2.8),
    "jitney": (2.0, 4.6, 2.6),
}


def test_looping_clips_end_as_they_start():
    for number, clip in enumerate(gaits.CLIPS):
        frames = gaits.baked()[frames_of(number)]
        assert not clip.loops or np.allclose(frames[0], frames[-1], atol=1e-3), clip.name


def test_the_kite_string_starts_in_the_hand():
    assert np.allclose(hand_path(RIGHT)[frames_of(gaits.KITE)], props.KITE_HAND, atol=0.01)


def test_the_fishing_line_starts_at_the_rods_tip():
    rod = props.rod()
    tip = rod.mesh.positions[rod.mesh.positions[:, 2].argmax()]
    path = rod.baked_poses()[frames_of(gaits.FISH), 1, :3] @ (*tip, 1)
    assert np.allclose(path, props.ROD_TIP, atol=0.05)


@pytest.mark.parametrize("build", [props.rod, props.head_bandage, props.maracas, props.coin])
def test_a_props_clips_give_the_poses_that_it_is_drawn_with(build):
    model = build()
    posed = model.matrices([clip.pose(0.25) for clip in model.clips])
    assert np.allclose(posed, model.baked_poses()[9::37], atol=1e-3)


@pytest.mark.parametrize("build", rides.BUILDERS)
def test_rides_stand_centred_on_the_ground_at_their_size(build):
    low, high = build().mesh.bounds()
    assert np.allclose(high - low, SIZES[build.__name__], atol=0.2)
    assert np.allclose([*(low + high)[:2], low[2]], 0, atol=0.1)
