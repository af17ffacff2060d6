"""A crowd leaves out what is not seen, and lightens what is small, with little change to see."""

from dataclasses import replace

import numpy as np
import pytest

from fliperama.dev.crowd_scene import CrowdScene
from fliperama.render import levels
from fliperama_games.catalog import CATALOG
from fliperama_models.squadx import MODELS as SQUAD


def crowd_from(drive, model, distance, target=(0, 0, 0)):
    """Its picture, less the ground, and how many triangles its bodies have."""

    def scene(app):
        made = CrowdScene(app, model, 150)
        made.stage.camera.orbit(target, distance, 0, 0.6)
        return made

    window = drive(scene, size=(480, 270), quality="high").frames(6, dt=0)
    picture, crowd = window.picture().astype(float), window.app.scenes.top._crowd
    meshes = crowd._levels._meshes if crowd._levels else {0: model.mesh}
    drawn = sum(it.count * len(meshes[level].triangles) for level, it in crowd._batches.items())
    return picture - picture[0, 0], drawn


def soldier():
    model = SQUAD.build("soldier")
    return replace(model, clips=(replace(model.clips[model.clip_index("run")], name="walk"),))


@pytest.mark.parametrize(
    ("model", "distance"), [(CATALOG.launcher.crowd_figure, 70), (soldier, 30), (soldier, 70)]
)
def test_a_distant_crowd_has_far_fewer_triangles_and_much_the_same_look(
    drive, monkeypatch, model, distance
):
    light, few = crowd_from(drive, model(), distance)
    monkeypatch.setattr(levels, "_PIXELS_A_CELL", 1e-6)
    whole, all_of_them = crowd_from(drive, model(), distance)
    assert few < 0.55 * all_of_them
    covered = [(np.abs(each).sum(axis=2) > 30).sum() for each in (light, whole)]
    assert covered[0] == pytest.approx(covered[1], rel=0.12)
    assert np.abs((light - whole).sum(axis=(0, 1)) / covered[1]).max() < 16


def test_culling_changes_no_pixel(drive, monkeypatch):
    figure = CATALOG.launcher.crowd_figure()
    culled, few = crowd_from(drive, figure, 6, target=(4, 0, 0))
    monkeypatch.setattr("fliperama.render.poses.Poses.reach", 1e3)
    whole, all_of_them = crowd_from(drive, figure, 6, target=(4, 0, 0))
    assert few < 0.7 * all_of_them and np.array_equal(culled, whole)
