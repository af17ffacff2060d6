"""The real program, with a fault put into it."""

import sys

import pytest

from fliperama.store.profile import Profile
from fliperama_games.madstick.progress import PROGRESS
from tests.support.program import ROOT, Window, fliperama, texts

FAULTY = """\
import functools, sys
sys.path.insert(0, {root!r})
from {module} import {owner} as owner
sound = getattr(owner, {name!r})
@functools.wraps(sound)
def faulty(*arguments, **options):
    sound(*arguments, **options)
    world = {world}
    if world.seconds > 1:
        world.tally.kills += 3
        raise RuntimeError("out of the blue")
setattr(owner, {name!r}, faulty)
import main
sys.exit(main.main())
"""
IN_THE_RULES = {
    "module": "fliperama_games.madstick.rules",
    "owner": "scoring",
    "name": "fade_combo",
    "world": "arguments[0]",
}
IN_THE_VIEW = {
    "module": "fliperama_games.madstick.view.fight",
    "owner": "Fight",
    "name": "draw",
    "world": "arguments[0]._world",
}


def faulty(fault):
    return sys.executable, "-c", FAULTY.format(root=str(ROOT), **fault)


@pytest.mark.parametrize("fault", [IN_THE_RULES, IN_THE_VIEW], ids=["rules", "view"])
def test_a_crash_leaves_a_log_and_a_replay_that_reproduces_it(tmp_path, fault):
    window = "--data-dir", tmp_path, "--screenshot", tmp_path / "a.png", "--ticks", 90
    crashed = fliperama("madstick", "--bot", *window, command=faulty(fault))
    log, replay = sorted((tmp_path / "crashes").iterdir())
    assert crashed.returncode == 1
    assert f"log: {log}\n  replay: {replay}" in crashed.stderr
    assert "RuntimeError: out of the blue" in log.read_text()
    watched = fliperama("replay", replay, *window, command=faulty(fault))
    assert (watched.returncode, "out of the blue" in watched.stderr) == (1, True)
    if fault is IN_THE_RULES:
        verified = fliperama("replay", replay, "--verify", command=faulty(fault))
        assert verified.returncode == 1
        assert "out of the blue\nfliperama: " in verified.stderr
        assert fliperama("replay", replay, "--verify").returncode == 0


def test_a_players_progress_is_stored_and_the_window_says_where_the_files_are(x_display, tmp_path):
    window = Window(
        x_display, tmp_path, "madstick", "--size", "640x400", "--mute", command=faulty(IN_THE_RULES)
    ).open()
    try:
        window.wait_for_screen("start")
        window.key("Return")
        shown = texts(window.wait_for_screen("crash"))
        assert {str(path) for path in (tmp_path / "data/crashes").iterdir()} < set(shown)
        assert "Um erro inesperado parou o jogo. Seu progresso foi salvo." in shown
    finally:
        window.close()
    assert window.process.returncode == 1
    profile = Profile.open(tmp_path / "data")
    assert profile.read(PROGRESS).kills == 3
    profile.close()
