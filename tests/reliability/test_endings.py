"""The real program, ended from outside."""

import os
import pty
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

from fliperama.runs.headless import verify
from fliperama.runs.replay_file import load_replay
from fliperama.sim import ticks_in
from fliperama.store.profile import Profile
from fliperama_games.catalog import CATALOG
from fliperama_games.madstick.progress import PROGRESS
from tests.support.program import COMMAND, PATIENCE, ROOT, Window, complaints

pytestmark = pytest.mark.slow

SMALL = "--size", "640x400", "--mute", "--quality", "low"
KNOWN = {title.id: title.rules for title in CATALOG.titles}
# Three kills that only a save at the end can store: the first autosave comes after ten seconds.
EARNING = f"""\
import sys
sys.path.insert(0, {str(ROOT)!r})
from fliperama_games.madstick.view.fight import Fight
draw = Fight.draw
def earning(fight, *arguments, **options):
    fight._world.tally.kills = 3
    draw(fight, *arguments, **options)
Fight.draw = earning
import main
sys.exit(main.main())
"""
# A real benchmark would end by itself before the test lost patience.
ENDLESS_BENCHMARKS = f"""\
import itertools, sys
sys.path.insert(0, {str(ROOT)!r})
from fliperama.cli import bench
bench._measure = lambda *arguments: [None for _ in itertools.count() if False]
import main
if __name__ == "__main__":
    sys.exit(main.main())
"""


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@contextmanager
def started(*call, **options):
    process = subprocess.Popen(list(map(str, call)), **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def own_server():
    """An X server that the test may end, and its display."""
    call = "Xvfb", "-displayfd", 1, "-screen", 0, "800x600x24", "-nolisten", "tcp", "-noreset"
    with started(*call, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield server, f":{server.stdout.readline().strip()}"
        server.terminate()  # which lets it remove its socket
        server.wait()


@pytest.mark.parametrize("ending", ["SIGHUP", "display", "both"])
def test_the_last_seconds_are_stored_and_recorded(own_server, tmp_path, ending):
    server, display = own_server
    command = sys.executable, "-c", EARNING
    window = Window(display, tmp_path, "madstick", *SMALL, "--record", "r", command=command)
    try:
        window.open().wait_for_screen("start")
        window.key("Return")
        seen = window.wait(lambda state: state["tick"] > 10)["tick"]
        if ending != "display":
            window.process.send_signal(signal.SIGHUP)
        if ending != "SIGHUP":
            server.terminate()
        status = window.process.wait(PATIENCE)
    finally:
        said = window.close()
    quiet, lost = (0, ""), (2, "fliperama: the connection to the display was lost\n")
    assert (status, said) in {"SIGHUP": [quiet], "display": [lost], "both": [quiet, lost]}[ending]
    assert seen <= load_replay(tmp_path / "r", KNOWN).result.ticks < ticks_in(10)
    with closing(Profile.open(tmp_path / "data")) as profile:
        assert profile.read(PROGRESS).kills == 3


def test_a_killed_game_leaves_all_but_its_last_seconds(x_display, tmp_path):
    window = Window(x_display, tmp_path, "recife", "--bot", *SMALL, "--record", "r")
    try:
        seen = window.wait(lambda state: state["tick"] > ticks_in(12))["tick"]
    finally:
        window.process.kill()
        window.close()
    replay = load_replay(tmp_path / "r", KNOWN)
    assert (seen - replay.result.ticks < ticks_in(10), verify(replay)[1]) == (True, None)


def test_under_nohup_it_plays_on(x_display, tmp_path):
    command = "sh", "-c", 'exec nohup "$@" >/dev/null </dev/null', "sh", *COMMAND
    window = Window(x_display, tmp_path, "recife", "--bot", *SMALL, command=command)
    try:
        seen = window.wait(lambda state: state["tick"])["tick"]
        window.process.send_signal(signal.SIGHUP)
        window.wait(lambda state: state["tick"] > seen + 30)
    finally:
        assert window.close() == ""


def test_closing_the_terminal_on_the_crash_screen_ends_as_sigterm_does(x_display, tmp_path):
    script = EARNING.replace("fight._world.tally.kills = 3", "raise RuntimeError")
    terminal, line = pty.openpty()
    call = "setsid", "--ctty", sys.executable, "-c", script, "madstick", "--bot", *SMALL
    seen = tmp_path / "seen"
    files = "--inspect", seen, "--data-dir", tmp_path
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), line)
    with started(*call, *files, env=os.environ | {"DISPLAY": x_display}, **streams) as game:
        os.close(line)
        os.set_blocking(terminal, False)

        def crashed():
            with suppress(BlockingIOError):
                os.read(terminal, 2**16)
            return seen.exists() and '"crash"' in seen.read_text("utf-8")

        until(crashed)
        os.close(terminal)
        assert game.wait(PATIENCE) == 1


def test_writing_to_a_terminal_that_is_gone_is_no_failure(tmp_path):
    terminal, line = pty.openpty()
    call = *COMMAND, "sim", "recife", "--runs", 12, "--json", "--record", tmp_path / "r"
    with started(*call, stdout=line, stderr=line) as sim:
        os.close(line)
        os.read(terminal, 1)
        os.close(terminal)
        assert sim.wait(PATIENCE) == 0
    assert (tmp_path / "r-12").exists()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP], ids=lambda each: each.name)
def test_a_signal_ends_a_screenshots_run_with_its_recording_and_no_picture(tmp_path, number):
    call = "horizonte", "--bot", "--record", "r", "--screenshot", "a.png", "--ticks", 10**7
    with started(*COMMAND, *call, *SMALL, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as game:
        until((tmp_path / "r").exists)
        game.send_signal(number)
        assert (game.wait(PATIENCE), complaints(game.stderr.read())) == (128 + number, "")
    assert verify(load_replay(tmp_path / "r", KNOWN))[1] is None
    assert not (tmp_path / "a.png").exists()


def test_sighup_while_a_title_loads_ends_it_well(x_display, tmp_path):
    script = EARNING.replace(
        "import main",
        "import os, signal\nfrom fliperama.app.app import App\nstart = App.start\n"
        "App.start = lambda *a: (os.kill(os.getpid(), signal.SIGHUP), start(*a))\nimport main",
    )
    window = Window(x_display, tmp_path, "arcana", *SMALL, command=(sys.executable, "-c", script))
    try:
        assert window.process.wait(PATIENCE) == 0
    finally:
        assert window.close() == ""


@pytest.mark.parametrize(
    "number", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL], ids=lambda each: each.name
)
@pytest.mark.parametrize(
    "call", ["sim recife --runs 3000", "calibrate --fase 1-9 --output t", "bench"]
)
def test_no_child_outlives_its_command(tmp_path, call, number):
    def alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE
        return False

    (tmp_path / "game.py").write_text(ENDLESS_BENCHMARKS)
    with started(sys.executable, "game.py", *call.split(), cwd=tmp_path) as parent:

        def working():
            with suppress(psutil.NoSuchProcess):
                found = psutil.Process(parent.pid).children()
                return [c for c in found if c.cpu_times().user > 0.3]
            return []

        children = until(working)
        parent.send_signal(number)
        try:
            until(lambda: not any(map(alive, children)))
        finally:
            for child in filter(alive, children):
                child.kill()
