import json
import subprocess
import sys
from pathlib import Path

import gltf
import numpy as np
import pytest
from panda3d.core import NodePath

from fliperama.cli.command_line import run
from fliperama.gltf.asset import read_asset
from fliperama.gltf.conventions import front_of, part_names, to_engine
from fliperama.gltf.export import export
from fliperama.gltf.fitting import fitted
from fliperama_games.catalog import CATALOG

pytestmark = pytest.mark.slow

MODULES = Path(sys.prefix, "node", "node_modules")


@pytest.fixture(scope="module", params=CATALOG.owners)
def exported(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "made" / "here"
    assert run(CATALOG, ["export", request.param, str(folder)]) == 0
    return CATALOG.owners[request.param].models(), folder


def corners(mesh, size):
    """A row a triangle with all that is drawn of it, in an order that rounding cannot change."""
    columns = mesh.positions / size, mesh.colors.clip(0, 1), mesh.joints, mesh.normals
    traits = np.column_stack([mesh.dye, mesh.glow, mesh.outline])[mesh.triangles[:, 0]]
    rows = np.column_stack(columns)[mesh.triangles].reshape(len(traits), -1)
    rows = np.hstack([rows, traits])
    return np.sort(rows @ np.cos(np.outer(np.arange(rows.shape[1]), (1, 2, 3)) ** 2), axis=0)


def test_khronos_finds_no_error_or_warning_in_any_model(exported):
    models, folder = exported
    call = ["node", Path(__file__).with_name("validate.js"), MODULES, folder]
    assert json.loads(subprocess.check_output(call)) == {f"{name}.glb": [] for name in models}


def test_every_model_loads_back_the_same(exported):
    models, folder = exported
    for name, build in models.items():
        model = build()
        back = fitted(read_asset(folder / f"{name}.glb"), model)
        size = np.ptp(model.mesh.positions, axis=0).max()
        assert np.allclose(corners(back.mesh, size), corners(model.mesh, size), atol=1e-4), name
        assert np.allclose(back.baked_poses(), model.baked_poses(), atol=1e-4 * size), name


def test_every_exported_clip_poses_each_named_part_as_the_game_does(exported):
    models, folder = exported
    for name, build in models.items():
        model, asset = build(), read_asset(folder / f"{name}.glb")
        names, animations = part_names(model.skeleton), {a.name: a for a in asset.animations}
        assert asset.names[: len(names)] == names, name
        rest = np.linalg.inv(asset.scene_pose().matrices[: len(names)])
        for clip in model.clips:
            scene_pose = asset.scene_pose(animations.get(clip.name), clip.seconds / 4)
            theirs = (scene_pose.matrices[: len(names)] @ rest)[:, :3] @ (1, 2, 3, 1)
            ours = model.matrices([clip.pose(0.25)])[0, :, :3] @ (1, -3, 2, 1)
            assert np.allclose(to_engine(theirs), ours, atol=2e-3), (name, clip.name)


def test_panda3d_gltf_reads_every_model_upright_and_at_its_size(exported):
    models, folder = exported
    for name, build in models.items():
        settings = gltf.GltfSettings(skip_animations=True)
        loaded = NodePath(gltf.load_model(str(folder / f"{name}.glb"), settings))
        mesh = build().mesh
        drawn = mesh.positions[mesh.triangles.ravel()]
        bounds = drawn.min(axis=0), drawn.max(axis=0)
        assert np.allclose(loaded.get_tight_bounds(), bounds, atol=0.021 * np.ptp(drawn)), name


def test_up_is_y_and_a_figure_faces_z():
    soldier = CATALOG.by_id["squadx"].models().build("soldier")
    asset = read_asset(Path("soldier.glb"), export(soldier))
    assert asset.scene_pose().matrices[asset.names.index("head"), :3, 3] == pytest.approx(
        (0, 0.62, 0)
    )
    muzzle = max(part.attributes["POSITION"][:, 2].max() for part in asset.parts)
    assert muzzle == pytest.approx(-soldier.mesh.positions[:, 1].min(), abs=0.01)


def test_flat_art_keeps_the_order_in_which_it_is_painted():
    fish = CATALOG.by_id["recife"].models().build("clownfish")
    back = fitted(read_asset(Path("fish.glb"), export(fish)), fish).mesh
    assert front_of(back) is not None
    assert np.allclose(
        back.colors[back.triangles], fish.mesh.colors[fish.mesh.triangles], atol=1e-4
    )


def test_exporting_again_spares_a_file_that_has_been_edited(tmp_path, capsys):
    call = ["export", "launcher", str(tmp_path)]
    run(CATALOG, call)
    original = (tmp_path / "cabinet.glb").read_bytes()
    edited = original.replace(b'"root"', b'"toor"')
    (tmp_path / "cabinet.glb").write_bytes(edited)
    (tmp_path / "room.glb").write_bytes(original)
    run(CATALOG, call)
    assert "kept cabinet.glb:" in capsys.readouterr().out
    assert (tmp_path / "cabinet.glb").read_bytes() == edited
    assert (tmp_path / "room.glb").read_bytes() != original
    run(CATALOG, [*call, "--force"])
    assert (tmp_path / "cabinet.glb").read_bytes() == original
