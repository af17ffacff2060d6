import numpy as np
import pytest

from fliperama_games.catalog import CATALOG

MODELS = {
    f"{owner.package}.{name}": build
    for owner in (CATALOG.home, *CATALOG.titles)
    for name, build in owner.models().items()
}


@pytest.mark.parametrize("build", MODELS.values(), ids=MODELS)
def test_every_model_builds_soundly_at_both_levels_of_detail(build):
    model = build()
    for mesh in (model.mesh, model.light_mesh):
        assert np.isfinite(np.hstack([mesh.positions, mesh.normals, mesh.colors])).all()
        assert 0 <= mesh.triangles.min() <= mesh.triangles.max() < len(mesh.positions)
        assert mesh.joints.max() < len(model.skeleton.joints)
    assert len(model.light_mesh.triangles) <= len(model.mesh.triangles)
    assert np.isfinite(model.baked_poses()).all()


def test_the_benchmarks_figure_is_jointed_outlined_and_at_least_200_triangles():
    figure = CATALOG.home.crowd_figure()
    assert len(figure.light_mesh.triangles) >= 200
    assert figure.mesh.outline.mean() > 0.9
    assert len(figure.clips[figure.clip_index("walk")].pose(0.2)) >= 6
