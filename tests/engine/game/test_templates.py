"""The platformer and the racer, as `fliperama new` makes them."""

import runpy
import sys

import numpy as np
import pytest

from fliperama.cli.new import write_project
from tests.support.makers import run_script
from tests.support.program import fliperama, json_lines


@pytest.fixture(scope="module", params=["platformer", "racer"])
def project(request, tmp_path_factory):
    write_project(folder := tmp_path_factory.mktemp(request.param), "Mine", request.param)
    return folder


def game_in(project):
    return runpy.run_path(str(project / "main.py"))["game"]


def test_it_is_at_most_200_lines(project):
    assert len((project / "main.py").read_text("utf-8").splitlines()) <= 200


@pytest.mark.slow
def test_it_passes_its_own_tests(project):
    tests = fliperama("-q", command=(sys.executable, "-m", "pytest"), cwd=project, timeout=300)
    assert tests.returncode == 0, tests.stdout


@pytest.mark.slow
def test_it_repeats_in_two_processes(project):
    checked = run_script(project / "main.py", "check", "--seconds", 20, timeout=200)
    assert checked.returncode == 0, checked.stdout + checked.stderr


@pytest.mark.parametrize("fps", [20, 240])
def test_a_window_at_any_frame_rate_plays_the_same_match(play, project, fps):
    game = game_in(project)
    window = play(game, size=(160, 90), quality="low", bot=True)
    match = window.app.session.match
    while match.tick < 135:
        window.frames(dt=1 / fps)
    assert match.result().hash == game.simulate(seconds=match.tick / 30).hash


def test_f3_draws_its_bodies(project):
    game = game_in(project)
    outlines = dict(game.title.colliders(game.simulate(seconds=0.1).world))
    assert {"solid", "prize"} <= outlines.keys()
    assert all(np.isfinite(it).all() and it.shape[1:] == (2, 3) for it in outlines.values())


@pytest.mark.slow
def test_a_replay_names_the_file_that_has_changed_and_still_shows_its_result(tmp_path):
    write_project(tmp_path, "Mine", "platformer")
    script, replay, assets = tmp_path / "main.py", tmp_path / "run.replay", tmp_path / "assets"
    [run] = json_lines(run_script(script, "sim", "--ticks", 40, "--record", replay, "--json"))
    assert "panda3d" in run["summary"]["_physics_build"]
    (assets / "grass.png").write_bytes((assets / "stone.png").read_bytes())
    assert run_script(script, "replay", replay, "--verify").returncode == 0
    (assets / "lift.glb").write_bytes((assets / "beam.glb").read_bytes())
    changed = run_script(script, "replay", replay, "--verify")
    assert changed.returncode and "lift.glb, which shaped its collisions" in changed.stderr
    assert "coins" in changed.stdout
