from dataclasses import replace

import numpy as np
import pytest

from fliperama.gltf.export import export
from fliperama.gltf.replacements import Replacements
from fliperama.mesh.color import WHITE
from fliperama.mesh.model import Model
from fliperama.mesh.solids import box
from fliperama.render import crowd
from fliperama.runs.launch import Launch
from fliperama_games.catalog import CATALOG
from tests.support.driver import launcher
from tests.support.gltf_files import Sample
from tests.support.program import fliperama

SQUAD = CATALOG.by_id["squadx"].models()


def place(data_dir, title, name, content):
    path = data_dir / "models" / title / f"{name}.glb"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def repainted(model):
    """Pure green, which no game's light or art has."""
    mesh = model.mesh
    green = replace(mesh, colors=mesh.colors * (0, 0, 0, 1) + (0, 1, 0, 0), dye=0 * mesh.dye)
    return export(replace(model, meshes=green))


def green_pixels(driver):
    red, green, blue = driver.picture().transpose(2, 0, 1)
    return int(((green > 110) & (red < 0.2 * green) & (blue < 0.2 * green)).sum())


def playing(drive, name, data_dir, **flags):
    def scene(app):
        if name == "launcher":
            return launcher(app)
        title = CATALOG.by_id[name]
        defaults = {flag.names[0]: flag.default for flag in title.play_flags}
        return title.open(app, Launch(seed=1, bot=True, flags=defaults | flags))

    driver = drive(scene, size=(640, 360), data_dir=data_dir, quality="medium")
    while driver.app.loading:
        driver.frames(dt=0)
    return driver.frames(12)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("recife", ["bluefish", "clownfish"]),
        ("horizonte", ["thallison"]),
        ("horizonte", ["lamp", "tree"]),
        ("madstick", ["head"]),
        ("squadx", ["soldier"]),
        ("arcana", ["blue", "red", "green", "purple"]),
        ("launcher", ["room"]),
    ],
)
def test_a_file_in_the_data_folder_replaces_the_model_in_play(drive, tmp_path, title, names):
    before = playing(drive, title, tmp_path)
    plain, calls = green_pixels(before), before.app.display.draw_calls()
    for name in names:
        place(tmp_path, title, name, repainted(CATALOG.owners[title].models().build(name)))
    after = playing(drive, title, tmp_path)
    assert green_pixels(after) > plain + 40
    assert after.app.display.draw_calls() == calls


@pytest.mark.slow
@pytest.mark.parametrize("title", ["recife", "horizonte", "madstick", "squadx", "launcher"])
def test_what_a_title_draws_comes_from_its_registry(drive, monkeypatch, title):
    keys, make = [], crowd.Crowd.__init__

    def noting(self, stage, model, **options):
        keys.append(model.key)
        make(self, stage, model, **options)

    monkeypatch.setattr(crowd.Crowd, "__init__", noting)
    playing(drive, title, None)
    # The bars beside a replay's ocean, a level's joined platforms, and two posters' grounds.
    assert keys.count(None) == {"recife": 1, "madstick": 1, "launcher": 2}.get(title, 0)


def test_parts_that_keep_their_names_move_and_the_others_follow_their_parent(tmp_path):
    zombie = SQUAD.build("zombie")
    head = [joint.name for joint in zombie.skeleton.joints].index("head")
    sample = Sample()
    sample.json["nodes"] = [
        {"name": "Head.001", "translation": [0, 1.5, 0], "children": [1]},
        {"name": "hat", "mesh": 0},
        {"name": "Cube", "mesh": 0},
    ]
    sample.json["scenes"] = [{"nodes": [0, 2]}]
    sample.save(place(tmp_path, "squadx", "Zombie", b""))
    own = Replacements(tmp_path).of(zombie)
    assert own.mesh.joints.tolist() == [0] * 6 + [head] * 6
    assert own.skeleton.joints[head].pivot == (0, 0, 1.5)
    assert own.clips == zombie.clips


def test_a_variant_takes_its_own_file_or_else_its_familys(tmp_path):
    place(tmp_path, "squadx", "soldier", export(Model(box((1, 1, 1), WHITE))))
    place(tmp_path, "squadx", "soldier.rifle", export(Model(box((1, 1, 2), WHITE))))
    files = Replacements(tmp_path)
    heights = [
        np.ptp(files.of(SQUAD.build(f"soldier.{gun}")).mesh.positions[:, 2])
        for gun in ("rifle", "plasma")
    ]
    assert heights == [2, 1]
    assert files.of(tank := SQUAD.build("tank")) is tank


def test_a_foreign_model_in_other_units_is_brought_to_size(tmp_path):
    place(
        tmp_path,
        "squadx",
        "barrel",
        export(Model(box((90, 90, 90), WHITE))).replace(b"root", b"Cube"),
    )
    barrel = SQUAD.build("barrel")
    sizes = [
        np.ptp(model.mesh.positions, axis=0).max()
        for model in (Replacements(tmp_path).of(barrel), barrel)
    ]
    assert sizes[0] == pytest.approx(sizes[1])


def test_a_broken_file_is_reported_once_and_the_built_in_model_is_drawn(drive, tmp_path, capsys):
    plain = playing(drive, "squadx", tmp_path).picture()
    place(tmp_path, "squadx", "soldier", repainted(SQUAD.build("soldier"))[:3000])
    driver = playing(drive, "squadx", tmp_path)
    assert any("soldier.glb is truncated" in text for text in driver.texts)
    assert capsys.readouterr().err.count("soldier.glb is truncated") == 1
    assert (driver.picture()[180:] == plain[180:]).all()


def test_a_misspelt_name_is_reported_and_play_without_files_imports_no_reader(tmp_path):
    place(tmp_path, "recife", "clowfish", b"")
    call = "recife", "--data-dir", tmp_path, "--screenshot", tmp_path / "a.png", "--size", "320x240"
    finished = fliperama(*call, PYTHONPROFILEIMPORTTIME="1")
    assert finished.returncode == 0
    assert "Did you mean clownfish.glb?" in finished.stderr
    imported = {line.rpartition("|")[2].strip() for line in finished.stderr.splitlines()}
    assert "fliperama.gltf.replacements" in imported
    assert not imported & {"gltf", "simplepbr", "fliperama.gltf.asset", "fliperama.dev.overlay"}
