import pytest

from fliperama.app.scene import Scene
from fliperama.render.cameras import OrthographicCamera
from fliperama.render.stage import Stage
from fliperama.ui.controls import Button
from fliperama.ui.layout import Row
from fliperama.ui.panels import dialog
from fliperama.ui.screen import Screen
from tests.support.driver import PAD
from tests.support.program import centre, find_widget


class Buttons(Scene):
    """Twenty rows of two buttons: more than fit."""

    name = "buttons"

    def __init__(self, app):
        self.stage = Stage(app.display, OrthographicCamera())
        self.pressed = []
        app.ui.show(Screen("buttons", self._build, on_back=lambda: self.pressed.append("back")))

    def _build(self, size):
        def button(name):
            return Button(name, lambda: self.pressed.append(name))

        return dialog(*(Row(button(f"L{n:02}"), button(f"R{n:02}"), gap=8) for n in range(20)))


@pytest.fixture
def driver(drive):
    return drive(Buttons, size=(400, 400)).settle()


@pytest.fixture
def pressed(driver):
    return driver.app.scene.pressed


def place(driver, text):
    return centre(find_widget(driver.state, text))


def test_a_press_counts_on_release_over_the_same_control(driver, pressed):
    left, right = place(driver, "L01"), place(driver, "R01")
    driver.pointer("down", *left).frames()
    assert pressed == []
    driver.pointer("up", *left).pointer("down", *left).pointer("up", *right).frames()
    driver.pointer("down", *right).pointer("cancel", *right).frames()
    assert pressed == ["L01"]


def test_two_fingers_press_two_controls(driver, pressed):
    for phase in ("down", "up"):
        for finger, text in enumerate(("L00", "R02")):
            driver.pointer(phase, *place(driver, text), pointer=finger, device="touch")
        driver.frames()
    assert pressed == ["L00", "R02"]


def test_dragging_scrolls_and_presses_nothing(driver, pressed):
    x, y = place(driver, "L04")
    driver.pointer("down", x, y).pointer("move", x, y - 200).frames()
    driver.pointer("up", x, y - 200).frames()
    assert place(driver, "L04") == (x, y - 200)
    assert (pressed, find_widget(driver.state, "L00")) == ([], None)


def test_the_wheel_scrolls_no_further_than_the_end(driver):
    driver.pointer("move", 200, 200).wheel(-100).settle()
    assert 300 < place(driver, "R19")[1] < 380


def test_arrows_move_the_focus_and_scroll_it_into_view(driver, pressed):
    driver.press("arrow_right", *["arrow_down"] * 12, "enter").settle()
    assert pressed == ["R12"]
    assert find_widget(driver.state, "R12")["rect"][3] == 48


def test_a_pad_and_tab_navigate_too(driver, pressed):
    driver.press("dpad_down", "left_stick_right", "face_a", "face_b", source=PAD)
    driver.press("tab", "space").hold("lshift").press("tab", "tab", "tab", "tab", "tab", "enter")
    assert pressed == ["R01", "back", "L02", "R19"]


def test_the_focus_survives_a_change_of_language(driver, pressed):
    driver.press("arrow_down", "arrow_down")
    driver.app.preferences.change(language="en")
    driver.frames().press("enter")
    assert pressed == ["L02"]


def test_notices_are_shown_one_after_another(driver):
    driver.app.ui.notify("primeiro")
    driver.app.ui.notify("segundo")
    for expected in ({"primeiro"}, {"segundo"}, set()):
        assert {"primeiro", "segundo"} & set(driver.frames().texts) == expected
        driver.frames(72, dt=0.1)


def test_a_key_held_since_before_a_menu_opened_does_not_walk_through_it(driver, pressed):
    driver.hold("arrow_down").frames(2)
    driver.app.ui.push(Screen("second", driver.app.scene._build))
    driver.frames(30).press("enter")
    driver.hold("arrow_down", 0).hold("arrow_down").frames(30).press("enter")
    assert pressed[0] == "L00"
    assert pressed[1] > "L03"
