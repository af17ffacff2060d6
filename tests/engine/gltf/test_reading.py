import copy
from pathlib import Path

import numpy as np
import pytest

from fliperama.cli.command_line import run
from fliperama.errors import UserError
from fliperama.gltf.asset import read_asset
from fliperama.gltf.document import MAX_BYTES
from fliperama.gltf.export import export
from fliperama.gltf.fitting import still_mesh
from fliperama.mesh.color import WHITE
from fliperama.mesh.model import Model
from fliperama.mesh.solids import box
from fliperama_games.catalog import CATALOG
from tests.support.gltf_files import Sample, picture

CUBE = export(Model(box((1, 1, 1), WHITE)))
STILL, HALF_TURN = (0, 0, 0), (0, 0, 1, 0)


@pytest.mark.parametrize(
    ("sample", "right"),
    [
        (Sample().animated(0, "translation", [STILL, (4, 0, 0)]), 2),
        (Sample().animated(0, "translation", [STILL, (4, 0, 0)], "STEP"), 1),
        (
            Sample().animated(0, "translation", [STILL] * 4 + [(4, 0, 0), STILL], "CUBICSPLINE"),
            1.625,
        ),
        (Sample().animated(0, "rotation", [(0, 0, 0, 1), HALF_TURN]), 0.5**0.5),
        (Sample().animated(0, "scale", [(1, 1, 1), (5, 1, 1)]), 2),
        (Sample().skinned().animated(2, "translation", [(0, 2, 0), (8, 2, 0)]), 3),
        (Sample().morphing().animated(0, "weights", [0, 1]), 1.5),
    ],
    ids=["linear", "step", "spline", "rotation", "scale", "skin", "sparse morph"],
)
def test_each_kind_of_animation_a_quarter_of_the_way(tmp_path, sample, right):
    asset = read_asset(sample.save(tmp_path / "a.gltf"))
    assert np.allclose(asset.bounds, [(-1, 0, 0), (1, 0, 2)])
    assert asset.extent(asset.scene_pose(asset.animations[0], 0.5))[1][0] == pytest.approx(right)


@pytest.mark.parametrize(("mode", "order"), [(5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])])
def test_strips_and_fans_face_the_front(tmp_path, mode, order):
    sample = Sample()
    sample.primitive |= {"mode": mode, "indices": sample.add(order, np.uint8)}
    assert np.allclose(
        still_mesh(read_asset(sample.save(tmp_path / "a.gltf"))).normals, [(0, -1, 0)] * 6
    )


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_files_beside_it_may_have_spaces_and_accents_and_it_may_have_a_byte_order_mark(
    tmp_path, kind
):
    (tmp_path / "céu azul.img").write_bytes(picture((0, 0, 255), (255, 0, 0), kind=kind))
    path = Sample().textured("c%C3%A9u%20azul.img").save(tmp_path / "a.gltf", "my data.bin")
    path.write_text(path.read_text("utf-8"), "utf-8-sig")
    mesh = still_mesh(read_asset(path))
    assert np.allclose(mesh.colors[mesh.positions[:, 2] > 1.5], (0, 0, 1, 1), atol=0.05)
    assert np.allclose(mesh.colors[mesh.positions[:, 2] < 0.5], (1, 0, 0, 1), atol=0.05)


def with_json(**changes):
    def make(path):
        sample = Sample()
        sample.json |= changes
        sample.save(path)

    return make


def textured_with(content):
    def make(path):
        path.with_name("wood.png").write_bytes(content)
        Sample().textured("wood.png").save(path)

    return make


def too_large(path):
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)


BAD_FILES = {
    "cannot read bad.gltf: No such file": lambda path: None,
    "not a regular file": Path.mkdir,
    "bad.gltf is empty": Path.touch,
    "bad.gltf is not a glTF file": lambda path: path.write_bytes(picture((1, 2, 3))),
    "is not a glTF file": lambda path: path.write_text('{"name": "a package"}'),
    "bad.gltf is truncated": lambda path: path.write_bytes(CUBE[:-9]),
    "truncated or damaged JSON": lambda path: path.write_text(Sample().save(path).read_text()[:-9]),
    "a.bin, a buffer of bad.gltf: No": lambda path: (
        Sample().save(path, "a.bin").with_name("a.bin").unlink()
    ),
    "wood.png, a texture of bad.gltf: No such": lambda path: (
        Sample().textured("wood.png").save(path)
    ),
    "wood.png, a texture of bad.gltf, is truncated": textured_with(picture((1, 2, 3))[:-20]),
    "neither a PNG nor a JPEG": textured_with(picture((1, 2, 3), kind="BMP")),
    "only local files": lambda path: Sample().textured("https://example.invalid/a.png").save(path),
    "KHR_draco_mesh_compression": with_json(extensionsRequired=["KHR_draco_mesh_compression"]),
    "is glTF 1.0": with_json(asset={"version": "1.0"}),
    "no mesh to show": with_json(nodes=[{}]),
    "form a loop": with_json(nodes=[{"mesh": 0, "children": [0]}]),
    "number 7 of its 1 meshes": with_json(nodes=[{"mesh": 7}]),
    "size limit of 128 MB": too_large,
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_gets_one_line_that_names_the_cause(tmp_path, monkeypatch, capfd, message):
    monkeypatch.chdir(tmp_path)
    BAD_FILES[message](Path("bad.gltf"))
    assert run(CATALOG, ["view", "bad.gltf", "--screenshot", "a.png"]) == 2
    (line,) = capfd.readouterr().err.splitlines()
    assert message in line


def test_every_truncation_of_a_glb_is_called_one():
    for length in range(1, len(CUBE), 7):
        with pytest.raises(UserError, match="truncated"):
            read_asset(Path("cube.glb"), CUBE[:length])


def places(value, path=()):
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield (*path, key)
        yield from places(value[key], (*path, key))


def test_no_wrong_value_anywhere_in_the_json_gives_a_traceback(tmp_path):
    (tmp_path / "a.png").write_bytes(picture((9, 9, 9)))
    sample = Sample().textured("a.png").skinned().morphing().animated(2, "scale", [(1, 1, 1)] * 2)
    sound, refused = sample.json, 0
    for *parents, key in places(sound):
        for wrong in (None, -1, 10**30, "x", [], {}):
            holder = sample.json = copy.deepcopy(sound)
            for parent in parents:
                holder = holder[parent]
            holder[key] = wrong
            try:
                still_mesh(read_asset(sample.save(tmp_path / "a.gltf")))
            except UserError:
                refused += 1
    assert refused > 600
