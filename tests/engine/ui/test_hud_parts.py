from types import SimpleNamespace

import pytest

from fliperama.app.scene import Scene
from fliperama.mesh.color import WHITE
from fliperama.render.cameras import OrthographicCamera
from fliperama.render.stage import Stage
from fliperama.ui.bars import Bar
from fliperama.ui.controls import Button
from fliperama.ui.labels import Label
from fliperama.ui.layout import Column
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Screen
from fliperama.ui.steady import Steady
from fliperama.ui.toasts import Toasts
from tests.support.program import centre, find_widget


def hud(build):
    class Hud(Scene):
        name = "hud"

        def __init__(self, app):
            self.stage = Stage(app.display, OrthographicCamera())
            app.ui.show(Screen("hud", lambda size: Column(build()), menu=False))

    return Hud


def test_a_steady_panel_looks_as_a_plain_one_does_through_changes_and_hovering(drive):
    def pictures(wrap):
        state = SimpleNamespace(text="antes")

        def build():
            content = Panel(Column(Label(lambda: state.text), Button("Botão", lambda: None)))
            return wrap(content, lambda: state.text)

        driver = drive(hud(build), size=(360, 360))
        seen = [driver.frames(40).picture()]
        state.text = "depois de uma longa espera"
        seen.append(driver.frames(40).picture())
        driver.pointer("move", *centre(find_widget(driver.state, "Botão")))
        return [*seen, driver.frames(40).picture()]

    plain, steady = pictures(lambda content, shows: content), pictures(Steady)
    assert all((a == b).all() for a, b in zip(plain, steady, strict=True))
    assert (plain[0] != plain[1]).any()
    assert (plain[1] != plain[2]).any()


def test_toasts_keep_the_newest_and_expire(drive):
    toasts = Toasts(most=2)
    driver = drive(hud(lambda: toasts), size=(360, 360))
    for text, seconds in (("um", 9), ("dois", 1), ("três", 2)):
        toasts.show(text, seconds=seconds)
    assert [driver.frames(ticks).texts for ticks in (1, 31, 31)] == [["dois", "três"], ["três"], []]


def test_a_bar_drops_at_once_and_its_trail_follows():
    state = SimpleNamespace(share=1.0)
    bar = Bar(lambda: state.share, (WHITE, WHITE), trail=True)
    state.share = 0.6
    bar.update(0.1)
    assert (bar.shown, bar.trail) == (0.6, 1.0)
    for _ in range(20):
        bar.update(0.1)
    assert bar.trail == pytest.approx(0.6)


def test_a_repeated_toast_takes_the_place_of_the_first(drive):
    toasts = Toasts()
    driver = drive(hud(lambda: toasts), size=(360, 360))
    for text in ("pago", "nível 2", "pago"):
        toasts.show(text)
    assert driver.frames().texts == ["nível 2", "pago"]
