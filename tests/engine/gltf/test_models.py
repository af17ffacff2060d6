"""A file as a game's model, against the viewer's reading of the same file."""

import numpy as np
import pytest

from fliperama.gltf.library import load_asset
from fliperama.gltf.models import model_of, posed
from fliperama.gltf.replacements import Replacements
from fliperama.mesh.clip_names import closest_clip
from fliperama_models.squadx import MODELS as SQUAD
from tests.support.gltf_files import Sample, picture

QUARTER_TURN = 0.5**0.5


def tangle(seed):
    """A skin of four weights on a chain of bones that turn, grow and move, under a scaled root."""
    chance, sample = np.random.default_rng(seed), Sample()
    weights = chance.dirichlet(np.ones(4), 4)
    bones = [chance.permutation(5)[:4] for _ in range(4)]
    binds = np.array([np.eye(4)] * 5)
    binds[:, 3, :3] = chance.uniform(-1, 1, (5, 3))
    sample.primitive["attributes"] |= {
        "JOINTS_0": sample.add(bones, np.uint8),
        "WEIGHTS_0": sample.add(weights),
    }
    chain = [{"children": [n + 1], "translation": [0, 0.5, 0.1]} for n in range(2, 6)]
    root = {"children": [2], "scale": [2, 2, 2], "rotation": [QUARTER_TURN, 0, 0, QUARTER_TURN]}
    sample.json["nodes"] = [{"mesh": 0, "skin": 0}, root, *chain, {"mesh": 1}]
    sample.json["meshes"].append({"primitives": [Sample().primitive]})
    sample.json["scenes"] = [{"nodes": [0, 1]}]
    sample.json["skins"] = [{"joints": [2, 3, 4, 5, 6], "inverseBindMatrices": sample.add(binds)}]
    turns = chance.normal(size=(3, 4))
    keys = {
        (3, "rotation"): turns / np.linalg.norm(turns, axis=1, keepdims=True),
        (4, "scale"): chance.uniform(0.5, 2, (3, 3)),
        (5, "translation"): chance.uniform(-1, 1, (3, 3)),
    }
    times = sample.add([0, 0.4, 1])
    samplers = [{"input": times, "output": sample.add(values)} for values in keys.values()]
    channels = [
        {"sampler": n, "target": {"node": node, "path": path}}
        for n, (node, path) in enumerate(keys)
    ]
    sample.json["animations"] = [{"name": "writhe", "samplers": samplers, "channels": channels}]
    return sample


@pytest.mark.parametrize("seed", range(8))
def test_a_game_poses_skins_and_plain_nodes_as_the_viewer_does(tmp_path, seed):
    asset = load_asset(tangle(seed).save(tmp_path / "tangle.gltf"))
    model = model_of(asset)
    frames = model.rig.bake(0)
    for frame in range(0, len(frames), 5):
        pose = asset.scene_pose(asset.animations[0], frame / (len(frames) - 1))
        viewers = np.concatenate([asset.placed(part, pose)[0] for part in asset.parts])
        assert posed(model.mesh, frames[frame]) == pytest.approx(viewers, abs=1e-4)


def test_a_file_is_read_once_until_it_or_its_texture_is_saved(tmp_path):
    (tmp_path / "skin.png").write_bytes(picture((255, 0, 0)))
    path = Sample().textured("skin.png").save(tmp_path / "flag.gltf")
    first = load_asset(path)
    assert load_asset(path) is first
    (tmp_path / "skin.png").write_bytes(picture((0, 0, 255), (9, 9, 9)))
    assert load_asset(path) is not first


@pytest.mark.parametrize(
    ("wanted", "names", "found"),
    [
        ("run", ["Survey", "Walk", "Run"], "Run"),
        ("idle", ["Run", "Walk", "Survey"], "Survey"),
        ("run", ["Idle", "Running_Strafe_Left", "Running_A", "Walking_A"], "Running_A"),
        ("shoot", ["Idle", "1H_Melee_Attack_Chop", "1H_Ranged_Shoot"], "1H_Ranged_Shoot"),
        ("attack", ["Armature|Idle", "Armature|AttackBite"], "Armature|AttackBite"),
        ("cheer", ["Walk", "idle"], "idle"),
    ],
)
def test_a_clip_is_found_by_its_usual_names(wanted, names, found):
    assert names[closest_clip(wanted, names)] == found


def test_a_huge_foreign_model_with_a_node_named_root_is_fitted_and_keeps_its_texture_and_clip(
    tmp_path,
):
    (folder := tmp_path / "models" / "squadx").mkdir(parents=True)
    (folder / "skin.png").write_bytes(picture((255, 0, 0)))
    sample = Sample().textured("skin.png").skinned()
    sample.animated(2, "translation", [(0, 2, 0), (1, 2, 0)])
    sample.json["nodes"][1] |= {"name": "root", "scale": [80, 80, 80]}
    sample.json["animations"][0]["name"] = "Gallop"
    sample.save(folder / "soldier.glb")
    soldier, replacements = SQUAD.build("soldier"), Replacements(tmp_path)
    model = replacements.of(soldier)
    assert not replacements.problems and model.materials[0].texture
    first, *_, last = (posed(model.mesh, it) for it in model.rig.bake(soldier.clip_index("run")))
    assert np.ptp(first, axis=0).max() == pytest.approx(np.ptp(soldier.mesh.positions, 0).max())
    assert np.abs(last - first).max() > 0.3
