"""Saved sources, in a package and a copy of the shaders that the tests own."""

import importlib
import shutil
import sys
from importlib.resources import files

import pytest

from fliperama import system
from fliperama.dev.gallery.libraries import Library
from fliperama.dev.gallery.reloading import source_folder
from fliperama.dev.gallery.scene import GalleryScene

REGISTRY = """\
from fliperama.mesh.registry import Registry
from toy_models.crates import crate

MODELS = Registry(__name__, {"items": {"crate": crate}})
"""
CRATE = """\
from fliperama.mesh.model import Model
from fliperama.mesh.solids import box

def crate():
    return Model(box((1, 1, 1), {color}))
"""
RED, GREEN, BLUE = range(3)


def load():
    return importlib.import_module("toy_models").MODELS


@pytest.fixture
def workshop(drive, tmp_path, monkeypatch):
    shutil.copytree(files("fliperama.shaders"), tmp_path / "toy_shaders")
    (tmp_path / "toy_models").mkdir()
    (tmp_path / "toy_models/__init__.py").write_text(REGISTRY)
    (tmp_path / "toy_models/crates.py").write_text(CRATE.format(color=(1, 0, 0, 1)))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "fliperama.shaders", importlib.import_module("toy_shaders"))
    driver = drive(lambda app: GalleryScene(app, [Library("Toys", load, tuple)]), size=(640, 480))
    yield driver
    del sys.modules["toy_models"], sys.modules["toy_models.crates"], sys.modules["toy_shaders"]


def save(driver, path, text):
    path.write_text(text)
    return driver.frames(8)


def color(driver):
    return driver.picture()[215, 320].argmax()


def test_a_saved_model_shows_in_place_and_an_error_keeps_the_last_good_one(workshop, tmp_path):
    source, orbit = tmp_path / "toy_models/crates.py", workshop.app.scene.model_preview.orbit
    assert color(workshop.wheel(2)) == RED
    distance = orbit.distance
    assert color(save(workshop, source, CRATE.format(color=(0, 1, 0, 1)))) == GREEN
    for broken, message in (
        ("(0, 0", "crates.py:5\nSyntaxError: "),
        ("TEAL", "crates.py:5\nNameError: name 'TEAL' is not defined"),
        ("(1, 1, 1, 1)).on(4", "ValueError: a part hangs from a joint"),
    ):
        assert color(save(workshop, source, CRATE.format(color=broken))) == GREEN
        assert any(text.startswith(message) for text in workshop.texts), workshop.texts
    assert color(save(workshop, source, CRATE.format(color=(1, 0, 0, 1)))) == RED
    assert not any("Erro" in text for text in workshop.texts)
    assert orbit.distance == distance


def test_a_saved_shader_shows_and_an_error_keeps_the_last_good_one(workshop, tmp_path, capfd):
    source = tmp_path / "toy_shaders/toon.frag"
    good = source.read_text()
    green = good.replace("vec4(mix(lit,", "vec4(mix(lit.grb,")
    assert color(workshop) == RED
    assert color(save(workshop, source, green)) == GREEN
    for broken, message in (
        (good.replace("float sun =", "float sun = teal +"), "teal"),
        ("uniform float teal;\n" + good.replace("float sun =", "float sun = teal +"), "teal"),
        ('#include "gone.glsl"\n' + good, "gone.glsl"),
    ):
        assert color(save(workshop, source, broken)) == GREEN
        assert any(message in text for text in workshop.texts), workshop.texts
    assert color(save(workshop, source, good)) == RED
    assert not any("Erro" in text for text in workshop.texts)


def test_a_frozen_build_has_no_source_to_watch(monkeypatch):
    assert source_folder("fliperama.shaders")
    monkeypatch.setattr(system, "FROZEN", True)
    assert source_folder("fliperama.shaders") is None
