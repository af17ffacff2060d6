"""The command line, replays, and repeating a match."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from fliperama.app.title import Catalog
from fliperama.cli.command_line import run
from fliperama.physics.backends import BACKENDS
from fliperama.runs.headless import run_bot
from fliperama.runs.replay_file import OtherRulesError, load_replay, save_replay
from fliperama_games.catalog import CATALOG
from fliperama_games.madstick.contract import RULES
from fliperama_games.madstick.setups import level_setup
from fliperama_games.madstick.title import TITLE

ALONE = Catalog(CATALOG.home, (TITLE,))


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


def test_importing_the_title_loads_no_bullet():
    code = (
        "import sys, fliperama_games.madstick.title;"
        "print({'panda3d', 'pybullet'} & set(sys.modules))"
    )
    assert python(code).stdout == "set()\n"


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_seed_gives_the_same_hash_in_another_process(backend):
    code = (
        "from fliperama.runs.headless import run_bot;"
        "from fliperama_games.madstick import setups, title;"
        f"setup = setups.level_setup(7, 3, {backend!r});"
        "print(run_bot(title.RULES, 'good', 400, setup).report()['hash'])"
    )
    first, other = (
        run_bot(RULES, "good", 400, level_setup(seed, 3, backend)).report() for seed in (7, 8)
    )
    assert python(code).stdout.strip() == first["hash"] != other["hash"]


@pytest.mark.parametrize("backend", BACKENDS)
def test_sim_names_its_backend_and_its_replay_verifies(backend, tmp_path, capsys):
    file = str(tmp_path / "match.replay")
    words = ["sim", "madstick", "--level", "7", "--physics", backend, "--ticks", "300", "--json"]
    assert run(ALONE, [*words, "--record", file]) == 0
    summary = json.loads(capsys.readouterr().out)["summary"]
    assert (summary["physics"], summary["level"]) == (backend, 7)
    assert summary.keys() >= {"score", "health", "focus", "kills", "position"}
    assert run(ALONE, ["replay", file, "--verify"]) == 0


def test_a_replay_from_another_build_says_so(tmp_path, capsys):
    replay = run_bot(RULES, "good", 5, level_setup(1, 1)).replay
    foreign = replace(replay, setup=replace(replay.setup, platform="win32 AMD64 pybullet 1"))
    save_replay(foreign, tmp_path / "foreign")
    assert run(ALONE, ["replay", str(tmp_path / "foreign"), "--verify"]) == 2
    assert "recorded on win32 AMD64 pybullet 1" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--fase", "13"], "'13'. Valid choices: 1 to 12"),
        (["--fase", "5-2"], "write it as 2-5"),
        (["--fase", "all"], "like 3 or 1-12"),
        (["--fisica", "ode"], "pybullet, panda"),
        (["--fisica", "pybullet"], "pip install"),
    ],
)
def test_bad_flags_are_explained(words, message, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "pybullet", None)
    assert run(ALONE, ["sim", "madstick", *words]) == 2
    assert message in capsys.readouterr().err


def test_sim_plays_the_endless_mode_and_only_this_title_has_a_masher(capsys):
    words = ["--skill", "masher", "--ticks", "60", "--json"]
    assert run(ALONE, ["sim", "madstick", "--fase", "Infinito", *words]) == 0
    summary = json.loads(capsys.readouterr().out)["summary"]
    assert (summary["level"], summary["wave"]) == (0, 1)
    assert run(CATALOG, ["sim", "recife", *words]) == 2
    assert "Valid choices: good, average, idle" in capsys.readouterr().err


def test_a_replay_of_earlier_rules_opens_on_its_stored_result(tmp_path):
    replay = run_bot(replace(RULES, version=RULES.version - 1), "good", 5, level_setup(1, 1)).replay
    save_replay(replay, tmp_path / "old")
    with pytest.raises(OtherRulesError) as raised:
        load_replay(tmp_path / "old", {"madstick": RULES})
    assert raised.value.result == replay.result
