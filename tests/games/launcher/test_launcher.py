import gc
import time

import pytest

from fliperama.app.scene import Scene
from fliperama.render.batch import Batch
from fliperama_games.catalog import CATALOG
from fliperama_games.recife.record import RECORD, Record
from tests.support.driver import PAD, launcher
from tests.support.program import find_widget
from tests.support.screens import ENLARGED, assert_tidy


def test_each_title_has_a_card_with_its_line_record_and_art(drive):
    driver = drive(launcher).settle()
    for title in CATALOG.titles:
        card = find_widget(driver.state, title.name)
        assert title.tagline in card["text"]
        x, y, width, _ = card["rect"]
        art = driver.picture()[y + 20 : y + width // 2, x + 20 : x + width - 20]
        assert len({tuple(pixel) for pixel in art.reshape(-1, 3)[::7] // 32}) > 25


def test_the_card_shows_the_record(drive):
    driver = drive(launcher)
    assert "Ainda sem recorde" in find_widget(driver.state, "Caça ao Recife")["text"]
    driver.app.profile.update(RECORD, lambda _: Record(2500, 9))
    driver = drive(launcher, profile=driver.app.profile)
    assert "Recorde: 2.500" in find_widget(driver.state, "Caça ao Recife")["text"]


def test_a_pad_alone_enters_a_title_comes_back_and_quits(drive):
    driver = drive(launcher).press("face_a", source=PAD).settle()
    assert driver.state["title"] == "recife"
    driver.press("face_b", source=PAD).settle()
    assert driver.state["title"] == "launcher"
    driver.press("dpad_up", "face_a", source=PAD).settle()
    assert driver.app.finished


def test_a_double_click_on_a_card_opens_it_once(drive):
    driver = drive(launcher).click("Caça ao Recife").click("Caça ao Recife").settle()
    assert driver.press("escape").settle().state["title"] == "launcher"


def resources(driver):
    app = driver.app
    deadline = time.monotonic() + 60
    while app.mixer.busy and time.monotonic() < deadline:
        driver.frames()
        time.sleep(0.005)
    driver.frames(90)
    for _ in range(3):  # the context frees what was released a frame late
        driver.frames().picture()
    gc.unfreeze()
    gc.collect()
    alive, context = gc.get_objects(), app.display.output.get_gsg().get_prepared_objects()
    return {
        "scenes": sum(
            isinstance(item, Scene) and getattr(item, "_app", 0) is app for item in alive
        ),
        "batches": sum(isinstance(item, Batch) for item in alive),
        "render targets": app.display.engine.get_num_windows(),
        "textures": context.get_num_prepared_textures(),
        "vertex buffers": context.get_num_prepared_vertex_buffers(),
        "index buffers": context.get_num_prepared_index_buffers(),
        "sounds": app.mixer.sound_count,
    }


@pytest.mark.slow
@pytest.mark.parametrize("title", CATALOG.titles, ids=lambda title: title.id)
def test_entering_and_leaving_a_title_leaves_nothing_behind(drive, title):
    driver = drive(launcher, mute=False, size=(640, 360))

    def visit():
        driver.app.enter(title.open_heaviest)
        driver.frames(100).picture()
        inside = resources(driver)
        driver.app.leave()
        driver.settle()
        return inside

    inside = visit()  # the first fills the caches of glyphs, icons and shaders
    before = resources(driver)
    visit()
    assert resources(driver) == before
    assert before["scenes"] == 1
    assert 0 < before["sounds"] < inside["sounds"]


@pytest.mark.parametrize("language", ["pt_BR", "en"])
@pytest.mark.parametrize("size", [(640, 360), (800, 360), (800, 600), *ENLARGED], ids=str)
def test_a_wide_window_shows_every_card_without_scrolling(drive, size, language):
    driver = drive(launcher, size=size, language=language)
    assert not driver.app.ui.top.scrolls()
    assert_tidy(driver)
