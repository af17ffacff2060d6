import os

import numpy as np
import pytest
from PIL import Image

from fliperama.dev.gallery.file_scene import FileScene
from fliperama.gltf.asset import read_asset
from tests.support.gltf_files import Sample, picture
from tests.support.program import fliperama
from tests.support.screens import SIZES, assert_tidy

pytestmark = pytest.mark.slow

GREEN = [0, 1, 0, 1]


def view(drive, path, size=(480, 480)):
    return drive(lambda app: FileScene(app, read_asset(path)), size=size)


def green(driver):
    red, green, blue = driver.picture().transpose(2, 0, 1)
    return green > np.maximum(red, blue) + 50


def test_view_draws_a_textured_file_the_right_way_up_and_says_nothing(tmp_path):
    (tmp_path / "flag.png").write_bytes(picture((0, 255, 0), (255, 0, 0)))
    path = Sample().textured("flag.png").save(tmp_path / "flag.gltf", "flag.bin")
    finished = fliperama("view", path, "--screenshot", tmp_path / "a.png", "--size", "400x400")
    assert (finished.returncode, finished.stdout, finished.stderr) == (0, "", "")
    shown = np.array(Image.open(tmp_path / "a.png"))
    assert [shown[row, 200].argmax() for row in (150, 260)] == [1, 0]


@pytest.mark.parametrize("scale", [1e-6, 1, 1e6])
def test_any_size_at_any_place_is_framed(drive, tmp_path, scale):
    sample = Sample().painted(GREEN)
    sample.json["nodes"][0] |= {"scale": [-scale, scale, scale], "translation": [40 * scale, 0, 0]}
    rows, columns = np.nonzero(green(view(drive, sample.save(tmp_path / "a.gltf"))))
    assert 0.15 < len(rows) / 480**2 < 0.5
    assert (rows.mean(), columns.mean()) == pytest.approx((240, 240), abs=20)


@pytest.mark.parametrize(
    "sample",
    [
        Sample().animated(0, "translation", [(0, 0, 0), (4, 0, 0)]),
        Sample().skinned().animated(2, "translation", [(0, 2, 0), (4, 2, 0)]),
        Sample().morphing().animated(0, "weights", [0, 1]),
    ],
    ids=["node", "skin", "morph"],
)
def test_animations_play(drive, tmp_path, sample):
    driver = view(drive, sample.painted(GREEN).save(tmp_path / "a.gltf"))
    start = np.nonzero(green(driver))[1].mean()
    assert np.nonzero(green(driver.frames(50)))[1].mean() > start + 50


def test_a_part_may_shrink_to_nothing_and_grow_again(drive, tmp_path, capfd):
    sample = Sample().painted(GREEN).animated(0, "scale", [(0, 0, 0), (1, 1, 1)])
    driver = view(drive, sample.save(tmp_path / "a.gltf"))
    assert not green(driver).any()
    assert green(driver.frames(50)).mean() > 0.1
    assert capfd.readouterr().err == ""


def test_a_normal_map_with_no_tangents_leans_the_right_way(drive, tmp_path):
    def brightness(lean):
        (tmp_path / "bumps.png").write_bytes(picture(lean))
        sample = Sample().textured("bumps.png").painted(GREEN, normalTexture={"index": 0})
        return view(drive, sample.save(tmp_path / "a.gltf")).picture()[240, 240, 1]

    # The sun stands above and to the left.
    assert brightness((128, 218, 218)) > brightness((128, 38, 218)) + 20
    assert brightness((38, 128, 218)) > brightness((218, 128, 218)) + 20


def test_an_optional_extension_that_the_loader_lacks_is_named(drive, tmp_path, capsys):
    sample = Sample()
    sample.json["extensionsUsed"] = ["KHR_materials_sheen", "KHR_materials_unlit"]
    driver = view(drive, sample.save(tmp_path / "a.gltf"), (1280, 720))
    assert "Extensões ignoradas: KHR_materials_sheen" in driver.texts
    assert "KHR_materials_sheen" in capsys.readouterr().err


def test_a_saved_file_is_shown_again_unless_it_is_broken(drive, tmp_path):
    path = Sample().painted([1, 0, 0, 1]).save(tmp_path / "a.gltf")
    driver = view(drive, path)
    assert not green(driver).any()
    os.utime(Sample().painted(GREEN).save(path), (1, 1))
    assert green(driver.frames()).any()
    path.write_text("")
    assert green(driver.frames()).any()
    assert any("a.gltf is empty" in text for text in driver.texts)


@pytest.mark.parametrize("size", SIZES[:3], ids=str)
def test_the_viewer_is_tidy(drive, tmp_path, size):
    sample = Sample().skinned().animated(2, "scale", [(1, 1, 1)] * 2)
    assert_tidy(view(drive, sample.save(tmp_path / "a.gltf"), size).settle())
