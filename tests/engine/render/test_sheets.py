"""Baked sheets, and the flat layers that are drawn from them."""

import math

import numpy as np
import pytest

from fliperama.mesh.color import rgb
from fliperama.mesh.model import Model
from fliperama.mesh.solids import box
from fliperama.render.baking import bake
from fliperama.render.layers import Cels, Strokes
from fliperama.render.sheet import Cel, Sheet
from tests.engine.render.test_drawing import Empty, covered, middle_of

RED, GREEN = (1, 0, 0, 1), (0, 1, 0, 1)


@pytest.fixture
def driver(drive):
    return drive(Empty, size=(400, 400), quality="medium")


def patch(color, width=16, height=16):
    return Cel.centred(np.full((height, width, 4), color, np.float32))


def test_packing_keeps_every_picture_whole_and_apart():
    sizes = np.random.default_rng(1).integers(1, 300, (120, 2))
    cels = [Cel(np.full((h, w, 4), n + 1, np.uint8), (0, 0), 1) for n, (w, h) in enumerate(sizes)]
    packed = Sheet.pack({"first": cels[:20], "second": cels[20:]})
    assert Sheet(packed).first == {"first": 0, "second": 20}
    scale = np.tile(packed["pixels"].shape[1::-1], 2)
    for cel, (x, y, w, h) in zip(cels, np.rint(packed["areas"] * scale).astype(int), strict=True):
        margin = ((1, 1), (1, 1), (0, 0))
        np.testing.assert_equal(packed["pixels"][y : y + h, x : x + w], np.pad(cel.pixels, margin))


def test_a_baked_model_stands_on_its_anchor_at_its_scale(driver):
    model = Model(box((1, 1, 2), rgb(0xFF0000)).placed((0, 0, 1)))
    [cel] = bake(driver.app.display, model, frames=1, unit=40)
    assert cel.pixels.shape[:2] == pytest.approx((80, 40), abs=2)
    assert cel.anchor == pytest.approx((20, 0), abs=1)
    blue, green, red, alpha = cel.pixels[40, 20].tolist()
    assert (alpha, red > 2 * max(green, blue)) == (255, True)


@pytest.mark.parametrize(("standing", "on_top"), [(False, (0, 255, 0)), (True, (255, 0, 0))])
def test_the_later_cel_lies_on_top_unless_the_lower_stands_in_front(driver, standing, on_top):
    stage = driver.app.scene.stage
    sheet = Sheet(Sheet.pack({"red": [patch(RED)], "green": [patch(GREEN)]}))
    cels = Cels(stage, stage.root, sheet, standing=standing)
    cels.add(0, 50, -10, 40)
    cels.add(1, 50, 10, 40)
    cels.flush()
    picture = driver.picture()
    assert tuple(picture[200, 250]) == on_top
    assert middle_of(covered(picture)) == pytest.approx((50, 0), abs=1)
    cels.flush()
    assert not covered(driver.picture()).any()


def test_a_stroke_covers_its_capsule_however_many_there_are(driver):
    stage = driver.app.scene.stage
    strokes = Strokes(stage, stage.root)
    strokes.add(np.full(1000, 5000.0), 0, 5, fill=RED)
    strokes.add(-100, 0, 30, to=(100, 0), fill=RED)
    strokes.flush()
    assert covered(driver.picture()).sum() == pytest.approx(200 * 60 + math.pi * 900, rel=0.05)
