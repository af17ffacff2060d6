"""The window under a real window manager, Openbox."""

import os
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest

from fliperama.app.placement import PLACEMENT
from fliperama.store import Profile
from tests.engine.net.namespaces import eventually
from tests.support.program import PATIENCE, ROOT, texts, x_server

pytestmark = pytest.mark.slow

LOW = "--quality", "low"
SMALL = "--size", "640x360", *LOW
# Counts the frames that reach the window. While the file `blocked` exists, each swap takes a
# second, as a covered window's does under XWayland.
COUNTING = """
import pathlib, time
from fliperama.render.display import Display
draw = Display.draw
def counted(display):
    if pathlib.Path("blocked").exists():
        time.sleep(1)
    draw(display)
    with open("frames", "a") as frames:
        frames.write(".")
Display.draw = counted
"""


def patched(patch):
    start = f"import sys; sys.path.insert(0, {str(ROOT)!r}); import main"
    return sys.executable, "-c", f"{start}\n{patch}\nsys.exit(main.main())"


@pytest.fixture(scope="module")
def x_display(tmp_path_factory):
    with x_server() as display:
        environment = os.environ | {"DISPLAY": display, "HOME": str(tmp_path_factory.mktemp("wm"))}
        manager = subprocess.Popen(
            ["openbox"], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        asking = {"env": environment, "capture_output": True, "check": False}
        eventually(lambda: subprocess.run(["wmctrl", "-m"], **asking).returncode == 0)
        yield display
        manager.terminate()
        manager.wait()


def geometry(game):
    return game.xdotool("getwindowgeometry", "--shell", game.id).split()[1:5]


def maximize(game, action):
    game.run("wmctrl", "-ir", game.id, "-b", f"{action},maximized_vert,maximized_horz")


def moved_and_resized(game):
    game.xdotool("windowmove", game.id, 210, 130, "windowsize", game.id, 700, 420)
    game.wait(lambda state: state["size"] == [700, 420])
    with closing(Profile.open(game.data_dir)) as profile:
        eventually(lambda: profile.reload() or profile.read(PLACEMENT).size == (700, 420))
    return geometry(game)


def frames_in(folder, seconds):
    before = (folder / "frames").stat().st_size
    time.sleep(seconds)
    return (folder / "frames").stat().st_size - before


@pytest.fixture
def take_the_focus(x_display):
    """Opens another program's window, which the manager focuses."""
    others = []

    def open_another(game):
        game.xdotool("mousemove", 0, 0)
        call = "xmessage", "-display", x_display, "-geometry", "+0+0", "another program"
        others.append(subprocess.Popen(call, stderr=subprocess.DEVNULL))
        eventually(lambda: game.xdotool("getwindowfocus").strip() != game.id)

    yield open_another
    for other in others:
        other.kill()
        other.wait()


def test_it_comes_back_with_its_size_and_place_and_a_flag_changes_neither(window):
    first = window(*LOW)
    place = moved_and_resized(first)
    first.close()
    window(*SMALL).close()
    for _start in range(2):  # the frame must not push it further each time
        again = window(*LOW)
        assert geometry(again) == place
        again.close()


def test_it_comes_back_maximized_and_remembers_what_it_was_before(window):
    first = window(*LOW)
    place = moved_and_resized(first)
    maximize(first, "add")
    first.wait(lambda state: state["size"][0] == 1600)
    first.close()
    again = window(*LOW)
    again.wait(lambda state: state["size"][0] == 1600)
    maximize(again, "remove")
    eventually(lambda: geometry(again) == place, lambda: (geometry(again), place), 10)


def test_alt_enter_toggles_fullscreen_presses_nothing_and_is_remembered(window):
    game = window(*LOW)
    place = moved_and_resized(game)
    game.key("alt+Return")
    assert game.wait(lambda state: state["size"] == [1600, 1000])["screen"] == "home"
    game.close()
    again = window(*LOW)
    again.wait(lambda state: state["size"] == [1600, 1000])
    again.key("alt+Return")
    eventually(lambda: geometry(again) == place, lambda: (geometry(again), place), 10)
    assert again.state()["title"] == "launcher"


@pytest.mark.parametrize("at_start", [True, False])
def test_a_fullscreen_that_fails_falls_back_to_a_window(window, at_start):
    # As on Windows, whose window then fails to open, or ignores the request.
    refusing = """
from fliperama.render.display import Display
open_output, shape = Display._open, Display._shape
Display._open = lambda it, pipe, s, f: None if s.get_fullscreen() else open_output(it, pipe, s, f)
Display._shape = lambda it, pipe, full: shape(it, pipe, full and not hasattr(it, "window"))
"""
    game = window(*SMALL, *["--fullscreen"] * at_start, command=patched(refusing))
    if not at_start:
        game.key("F11")
    state = game.wait(lambda state: any("tela cheia não" in text for text in texts(state)))
    assert state["size"] == [640, 360]


def test_paused_or_unfocused_it_draws_less_and_minimized_nothing(window, take_the_focus, tmp_path):
    game = window("recife", "--size", "200x200", *LOW, command=patched(COUNTING))
    game.key("Return")
    game.wait_for_screen("play")
    game.key("Escape")
    game.wait_for_screen("pause")
    assert 0 < frames_in(tmp_path, 2) <= 2 * 30 + 5
    take_the_focus(game)
    time.sleep(0.5)
    assert 0 < frames_in(tmp_path, 2) <= 2 * 15 + 3
    game.xdotool("windowminimize", "--sync", game.id)
    time.sleep(0.5)
    assert frames_in(tmp_path, 1) == 0
    game.xdotool("windowactivate", "--sync", game.id)
    eventually(lambda: frames_in(tmp_path, 0.2))


@pytest.mark.parametrize("hiding", ["minimized", "swap blocks"])
def test_a_hidden_host_keeps_its_ticks(window, take_the_focus, tmp_path, hiding):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    hosting = "arcana", "--host", f"127.0.0.1:{port}", "--players", 1, "--bot"
    game = window(*hosting, *SMALL, command=patched(COUNTING))
    game.wait(lambda state: state["tick"] > 30)
    take_the_focus(game)
    if hiding == "minimized":
        game.xdotool("windowminimize", "--sync", game.id)
    else:
        time.sleep(0.5)
        (tmp_path / "blocked").touch()
    tick, started = game.state()["tick"], time.monotonic()
    time.sleep(2)
    assert frames_in(tmp_path, 3) == 0
    assert game.state()["tick"] - tick == pytest.approx(30 * (time.monotonic() - started), abs=15)
    (tmp_path / "blocked").unlink(missing_ok=True)
    game.xdotool("windowactivate", "--sync", game.id)
    eventually(lambda: frames_in(tmp_path, 0.2))


def test_arcanas_first_load_waits_while_the_window_cannot_draw(window, tmp_path):
    # Between a request for a new size and the manager's answer, Panda3D draws nothing.
    resizing = """
from panda3d.core import WindowProperties
from fliperama.render.display import Display
draw_alone, widths = Display.draw_alone, list(range(640, 646))
def resized_first(display, buffer):
    if widths:
        display.window.request_properties(WindowProperties(size=(widths.pop(), 360)))
    draw_alone(display, buffer)
Display.draw_alone = resized_first
"""
    cache = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    window("arcana", *SMALL, command=patched(resizing), **cache).wait_for_screen("menu")


def test_with_no_terminal_an_error_at_the_start_shows_in_a_box(x_display, tmp_path):
    failing = patched(
        "from fliperama.render.display import Display; Display._open = lambda *anything: None"
    )
    environment = os.environ | {"DISPLAY": x_display}
    game = subprocess.Popen(failing, env=environment, stderr=subprocess.DEVNULL)
    try:
        asking = {"env": environment, "capture_output": True, "text": True}
        eventually(lambda: "Fliperama" in subprocess.run(["wmctrl", "-l"], **asking).stdout)
        subprocess.run(["wmctrl", "-a", "Fliperama"], env=environment, check=True)
        assert game.poll() is None
        enter = "xdotool", "key", "Return"
        eventually(lambda: subprocess.run(enter, env=environment) and game.poll() is not None)
        assert game.returncode == 2
    finally:
        game.kill()
    told = subprocess.run(failing, env=environment, capture_output=True, timeout=PATIENCE)
    assert (told.returncode, b"no usable OpenGL" in told.stderr) == (2, True)
