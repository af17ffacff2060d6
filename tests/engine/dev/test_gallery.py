import json
import threading
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from fliperama.audio.interface_sounds import INTERFACE_SOUNDS
from fliperama.dev.gallery.libraries import libraries_of
from fliperama.dev.gallery.scene import GalleryScene
from fliperama.ui.geometry import Rect
from fliperama_games.catalog import CATALOG
from tests.support.program import fliperama
from tests.support.screens import SIZES, assert_tidy

pytestmark = pytest.mark.slow


def gallery(app):
    return GalleryScene(app, libraries_of(CATALOG, None))


def find(driver, query):
    return driver.click("Buscar").type(f"{query}\r").frames(2)


def middle(driver):
    return driver.frames(dt=0).picture()[130:660, 320:960]


def changed(before, after):
    return (np.abs(after - before).max(axis=2) > 24).mean()


def synthesised(driver):
    for thread in threading.enumerate():
        if thread.name == "waveform":
            thread.join()
    return driver.frames(2)


def test_every_model_and_sound_of_every_title_is_listed():
    for library, owner in zip(libraries_of(CATALOG, None), CATALOG.owners.values(), strict=True):
        listed = [name for entry in library.entries(sounds=False) for name in entry.variants]
        assert sorted(listed) == sorted(owner.models())
        plain = [entry for entry in library.entries(sounds=False) if entry.name in library.models]
        assert all(entry.variants[0] == entry.name for entry in plain)
        sounds = {*owner.sounds(), *(INTERFACE_SOUNDS if owner is CATALOG.home else ())}
        assert len(library.entries(sounds=True)) == len(sounds) > 1


def test_a_model_is_reached_by_title_and_group_or_by_search(drive):
    driver = drive(gallery).click("Squad-X").click("Chefões").click("yeti").frames()
    assert "SQUAD-X · CHEFÕES" in driver.texts
    assert driver.press("page_down").texts.count("demon") == 2
    driver.click("Buscar").type("ARCANA chefoes").frames()
    assert {"root", "sovereign"} <= set(driver.texts)
    assert "yeti" not in driver.texts
    assert "Nada encontrado" in driver.type("zzz").frames().texts
    find(driver.press("escape").frames(), "surf shop")
    assert "HORIZONTE SUL RP · CONSTRUÇÕES" in driver.texts


def test_a_model_that_has_only_variants_opens_on_its_first(drive):
    driver = find(drive(gallery), "stall")
    assert "stall.fruit" in driver.texts
    assert not any("has no model" in text for text in driver.texts)
    fruit = middle(driver)
    assert changed(fruit, middle(driver.click("fish"))) > 0.01


def test_dragging_orbits_and_the_wheel_zooms(drive):
    driver = drive(gallery)
    orbit = driver.app.scene.model_preview.orbit
    heading, distance, before = orbit.heading, orbit.distance, middle(driver)
    driver.pointer("down", 640, 360).pointer("move", 740, 360).pointer("up", 740, 360).wheel(2)
    assert (orbit.heading < heading - 0.5, orbit.distance < distance) == (True, True)
    assert changed(before, middle(driver)) > 0.05


def test_each_choice_changes_the_picture_and_the_count_follows(drive):
    driver = find(drive(gallery), "soldier").settle()
    models = CATALOG.by_id["squadx"].models()
    assert f"{len(models.build('soldier').mesh.triangles):,}".replace(",", ".") in driver.texts
    for choice in ("cheer", "minigun", "Aramado", "Aramado", "Leve", "PBR", "die", "Toon"):
        before = middle(driver)
        driver.click(choice)
        assert changed(before, middle(driver)) > 0.01, choice
    assert str(len(models.build("soldier.minigun").light_mesh.triangles)) in driver.texts


def test_both_shadings_show_the_same_pose_and_leave_no_buffer_behind(drive):
    driver = find(drive(gallery), "turtle").frames(9)
    buffers, toon = driver.app.display.engine.get_num_windows(), middle(driver)
    driver.app.scene.model_preview._set("pbr", True)
    pbr = middle(driver)
    shells = [picture[..., 1] > picture[..., 2] + 20 for picture in (toon, pbr)]
    assert (shells[0] & shells[1]).sum() > 0.85 * (shells[0] | shells[1]).sum() > 10_000
    driver.click("Toon").picture()
    assert driver.app.display.engine.get_num_windows() == buffers


def test_the_sound_tab_plays_an_effect_once_and_a_tune_until_stopped(drive, monkeypatch):
    driver, heard = drive(gallery), []
    monkeypatch.setattr(driver.app.mixer, "play", heard.append)
    monkeypatch.setattr(driver.app.mixer, "play_music", lambda tune, fade: heard.append(tune))
    sound_preview = driver.app.scene.sound_preview
    synthesised(driver.click("Fliperama").click("Sons"))
    assert heard[-1] is sound_preview.waveform.sound
    assert sound_preview.waveform.seconds > 10
    red, _green, blue = middle(driver.settle()).transpose(2, 0, 1)
    assert ((blue > 240) & (red < 120)).sum() > 2000
    driver.click("Parar")
    assert (heard[-1], sound_preview.playhead) == (None, None)
    synthesised(driver.click("Próximo")).frames(90)
    assert (heard.count(sound_preview.waveform.sound), sound_preview.playhead) == (1, None)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("language", ["pt_BR", "en"])
def test_the_gallery_is_tidy(drive, size, language):
    driver = drive(gallery, size=size, language=language)
    scene = driver.app.scene
    scene.browser.choose(scene.browser.libraries[4].entries(sounds=False)[0])
    for sounds in (False, True):
        scene.browser._set_tab(sounds)
        assert_tidy(driver.settle())
        for sheet in {"Lista", "List", "Opções", "Options"} & set(driver.texts):
            assert_tidy(driver.click(sheet).settle())
            driver.press("escape").settle()


def test_the_contact_sheet_shows_every_model_over_its_name(tmp_path):
    sheet, seen = tmp_path / "sheet.png", tmp_path / "seen.json"
    assert fliperama("madstick?galeria=1", "--screenshot", sheet, "--inspect", seen).returncode == 0
    _heading, *labels = json.loads(seen.read_text("utf-8"))["widgets"]
    assert sorted(label["text"] for label in labels) == sorted(CATALOG.by_id["madstick"].models())
    rects, picture = [Rect(*label["rect"]) for label in labels], np.array(Image.open(sheet))
    assert all(a.overlap(b).empty for a, b in combinations(rects, 2))
    for label, rect in zip(labels, rects, strict=True):
        x = round(rect.centre[0])
        cell = picture[rect.y - 135 : rect.y - 10, x - 72 : x + 72]
        assert np.ptp(cell, axis=1).max() > 15, label["text"]
