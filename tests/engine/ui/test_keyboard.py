import string

import pytest

from fliperama.app.scene import Scene
from fliperama.render.cameras import OrthographicCamera
from fliperama.render.stage import Light, Stage
from fliperama.ui.entry import TextEntry
from fliperama.ui.layout import centred
from fliperama.ui.screen import Screen
from tests.support.driver import PAD
from tests.support.program import centre
from tests.support.screens import SIZES, assert_tidy


class Form(Scene):
    name = "form"

    def __init__(self, app, length=5):
        self.stage, self.sent = Stage(app.display, OrthographicCamera(9, 9), Light()), []
        self.entry = TextEntry("Nome", length, on_send=self.sent.append, on_cancel=lambda: None)
        app.ui.show(Screen("form", lambda size: centred(self.entry)))


def tap(driver, *faces):
    for face in faces:
        place = centre(next(w for w in driver.state["widgets"] if w["text"] == face))
        for phase in ("down", "up"):
            driver.pointer(phase, *place, device="touch")
        driver.frames(3)
    return driver


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_finger_types_capitals_accents_and_digits_up_to_the_limit(drive, size):
    driver = tap(drive(Form, size=size), "Nome")
    assert_tidy(driver)
    tap(driver, "Aa", "S", "Aa", "á:@", "ã")
    assert_tidy(driver)
    tap(driver, "á:@", "o", "x", "Apagar", "espaço", "1", "2", "OK")
    assert (driver.app.scene.sent, driver.state["screen"]) == (["São 1"], "form")


def test_the_keys_are_qwerty_on_a_phone_and_type_all_that_is_needed(drive):
    driver = tap(drive(Form, size=(360, 640)), "Nome")
    letters = "".join(text for text in driver.texts if len(text) == 1)
    assert "qwertyuiopasdfghjklçzxcvbnm" in letters
    signs = "".join(text for text in tap(driver, "á:@").texts if len(text) == 1)
    assert set(letters + signs) >= set(f"{string.digits}{string.punctuation}áàãâéêíóôõú")
    driver.app.ui.clipboard.copy("oi\n")
    assert tap(driver, "Colar").app.scene.entry.text == "oi"


def test_a_pad_types_and_a_mouse_is_left_to_the_real_keyboard(drive):
    driver = drive(Form).press("face_a", source=PAD).frames(2)
    driver.press("face_a", "dpad_right", "face_a", source=PAD)
    assert driver.app.scene.entry.text == "as"
    assert driver.press("face_b", source=PAD).frames(2).state["screen"] == "form"
    assert driver.click(driver.app.scene.entry.text).frames(2).state["screen"] == "form"


def test_a_real_key_puts_the_screens_keys_away(drive):
    driver = tap(drive(Form), "Nome").type("oi\r").frames(2)
    assert (driver.app.scene.sent, driver.state["screen"]) == (["oi"], "form")
