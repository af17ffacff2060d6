"""A view's timers, the room that its HUD gives, and slips with widgets."""

import pytest

import fliperama as fl
from fliperama import ui
from fliperama.mesh import rgb
from tests.support.makers import game_of, mistake_in


def viewed(play, start, **options):
    view = type("Look", (fl.View,), {"start": start})
    return play(game_of(view=view, languages=["en"]), **options)


def test_a_view_tweens_its_own_entities_in_every_frame(play):
    done = []

    def start(view):
        view.gun = view.add(fl.Box(1))
        view.tween(view.gun, 1, z=6, ease="linear", then=lambda: view.after(0.5, done.append, view))

    window = viewed(play, start).frames(3, dt=1 / 120)
    assert window.app.scene.shown.runner.view.gun.z == pytest.approx(6 * 3 / 120)
    assert (len(window.wait(1.3) and done), len(window.wait(0.4) and done)) == (0, 1)


@pytest.mark.parametrize("size", [(640, 360), (800, 600)], ids=str)
def test_a_row_of_buttons_has_the_width_that_the_corners_leave(play, size):
    def start(view):
        buttons = (
            ui.Button(f"{name} 50", print, primary=True) for name in ("Cannon", "Frost", "Fire")
        )
        view.hud(ui.Panel(ui.Row(*buttons, gap=8)), at="bottom")
        view.hud("Gold", at="top")

    widgets = viewed(play, start, size=size).assert_tidy().state["widgets"]
    left, _top, width, _height = next(it["rect"] for it in widgets if it["text"] == "Gold")
    assert left + width / 2 == pytest.approx(size[0] / 2, abs=2)


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (lambda view: ui.Bar(lambda: 0.5, "red"), "a Bar takes two colors"),
        (lambda view: ui.Bar(lambda: 0.5, rgb(0xFF0000)), "a Bar takes two colors"),
        (lambda view: ui.Row("a"), "Put a text in a ui.Label"),
        (lambda view: ui.Button("a", None), "takes a function to call"),
        (lambda view: ui.Button("a", print, primary=bool), "use ui.Segment"),
        (lambda view: view.tweeen, "Look has no tweeen"),
    ],
)
def test_a_slip_is_told_at_its_line(play, slip, told):
    message = mistake_in(lambda: viewed(play, slip))
    assert told in message and "test_view_helpers.py" in message
