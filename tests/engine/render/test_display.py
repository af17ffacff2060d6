"""Several displays in one process, each on a real OpenGL context."""

import gc
import os
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

from fliperama.mesh.color import WHITE, rgb
from fliperama.mesh.model import Model
from fliperama.mesh.solids import box
from fliperama.render.cameras import OrthographicCamera
from fliperama.render.compositor import Compositor
from fliperama.render.crowd import Crowd
from fliperama.render.display import Display
from fliperama.render.quality import MEDIUM
from fliperama.render.stage import Light, Stage
from fliperama.render.target import RenderTarget
from tests.support.driver import pixels_of

RED, GREEN, BLUE = 0xFF0000, 0x00FF00, 0x0000FF


class Show:
    """A display with a white block in the middle of a colored background."""

    def __init__(self, sky, **options):
        self.display = Display((64, 64), **options)
        self.compositor = Compositor(self.display)
        self.stage = Stage(self.display, OrthographicCamera(4, 4))
        Crowd(self.stage, Model(box((2, 2, 2), WHITE).glowing())).draw()
        self.set_sky(sky)

    def set_sky(self, sky):
        self.stage.set_light(Light(sky=rgb(sky), rim=(0, 0, 0, 1)))
        self.compositor.show(self.stage, MEDIUM, 1)

    def seen(self):
        """The colors at a corner and in the middle."""
        picture = pixels_of(self.display)
        return [int.from_bytes(bytes(picture[n, n].tolist())) for n in (2, 32)]

    def drawn(self):
        for _ in range(2):  # a window shows the frame before
            self.display.draw()
        return self.seen()


@pytest.fixture
def show():
    shows = []

    def open_show(sky):
        shows.append(Show(sky, offscreen=True))
        return shows[-1]

    yield open_show
    for each in shows:
        each.display.close()


def close_one_of_two(**options):
    for closed in (0, 1):
        shows = [Show(RED, **options), Show(GREEN, **options)]
        assert [each.drawn() for each in shows] == [[RED, 0xFFFFFF], [GREEN, 0xFFFFFF]]
        gone, [kept] = shows.pop(closed), shows
        gone.display.close()
        assert gone.display.closed and not kept.display.closed
        del gone
        gc.collect()
        kept.set_sky(BLUE)
        assert kept.drawn() == [BLUE, 0xFFFFFF]
        kept.display.close()


@pytest.mark.slow
@pytest.mark.parametrize("options", ["offscreen=True", "offscreen=True, gles=True", ""])
def test_a_display_still_draws_after_another_closes(options, x_display):
    # Panda3D's renderers cannot all be loaded into one process.
    code = f"from tests.engine.render.test_display import *; close_one_of_two({options})"
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"DISPLAY": x_display},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


def test_closing_a_buffer_spares_the_other_displays_buffers(show):
    first, second = show(RED), show(GREEN)
    first.drawn(), second.drawn()
    first.compositor.show(first.stage, MEDIUM, 2)  # which replaces its buffers
    second.set_sky(BLUE)
    assert [second.drawn(), first.drawn()] == [[BLUE, 0xFFFFFF], [RED, 0xFFFFFF]]


def test_drawing_one_display_leaves_the_other_as_it_was(show):
    first, second = show(RED), show(GREEN)
    second.drawn()
    second.set_sky(BLUE)
    first.drawn()
    target = RenderTarget(first.display, (8, 8), 0, depth=True)
    first.display.draw_alone(target.buffer)
    assert second.seen() == [GREEN, 0xFFFFFF]


def test_draw_calls_are_counted_for_one_display(show):
    first = show(RED)
    first.drawn()
    alone = first.display.draw_calls()
    show(GREEN).drawn()
    assert first.display.draw_calls() == alone > 0


def test_opening_and_closing_leaves_nothing_behind():
    def open_and_close():
        each = Show(RED, offscreen=True)
        each.drawn()
        each.display.close()
        assert each.display.engine.get_num_windows() == 0
        return weakref.ref(each.display)

    def files_and_threads():
        gc.collect()
        return [len(list(Path("/proc/self", kind).iterdir())) for kind in ("fd", "task")]

    open_and_close()
    before = files_and_threads()
    displays = [open_and_close() for _ in range(8)]
    after = files_and_threads()
    assert after[0] <= before[0] and after[1] <= before[1]
    assert not any(display() for display in displays)
