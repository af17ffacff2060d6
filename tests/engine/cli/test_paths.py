"""Paths and values as people type them, and the files that must never be overwritten."""

import os
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from fliperama.cli.command_line import run
from fliperama.runs.recorder import Recorder
from fliperama.runs.replay_file import load_replay
from fliperama.store.profile import Profile
from fliperama_games.catalog import CATALOG
from fliperama_games.recife.contract import RULES
from fliperama_games.recife.record import RECORD, Record
from tests.support.gltf_files import Sample, picture
from tests.support.program import COMMAND, fliperama

SIM = "sim", "recife", "--ticks", "5"
SMALL = "--size", "64x64"
PATH_ARGUMENTS = [
    "replay {} --verify",
    "view {}",
    "export launcher {}",
    "sim recife --ticks 1 --record {}",
    "recife --record {}",
    "--screenshot {}",
    "--inspect {}",
    "--data-dir {}",
    "calibrate --output {}",
]


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def seed_of(name):
    return load_replay(Path(name), {"recife": RULES}).setup.seed


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_sim_passes_over_numbered_files_that_exist_and_says_where_it_wrote(capsys):
    Path("run.replay").write_text("named")
    Path("run-2.replay").write_text("mine")
    Path("run-4.replay").symlink_to("nowhere")
    assert run(CATALOG, [*SIM, "--runs", "3", "--record", "run.replay"]) == 0
    assert [seed_of(f"run{number}.replay") for number in ("", "-3", "-5")] == [1, 2, 3]
    assert (Path("run-2.replay").read_text(), Path("run-4.replay").is_symlink()) == ("mine", True)
    assert "run-3.replay to run-5.replay" in capsys.readouterr().err


def test_play_passes_over_numbered_files_that_exist():
    Path("run-2.replay").write_text("mine")
    recorder = Recorder(Path("run.replay"))
    for seed in (7, 8):
        recorder.begin(RULES, RULES.setup_type(seed))
    recorder.finish()
    assert (seed_of("run.replay"), seed_of("run-3.replay")) == (7, 8)
    assert Path("run-2.replay").read_text() == "mine"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("replay r --screenshot r", "would overwrite r"),
        ("replay r --inspect data/../r", "would overwrite r"),
        ("replay soft --screenshot r", "would overwrite soft"),
        ("replay r --screenshot soft", "would overwrite r"),
        ("replay r --screenshot hard", "would overwrite r"),
        ("view m.gltf --screenshot m.gltf", "would overwrite m.gltf"),
        ("view m.gltf --screenshot skin.png", "would overwrite skin.png"),
        ("view m.gltf --inspect m.bin", "would overwrite m.bin"),
        ("--data-dir data --screenshot data/models/recife/a.glb", "would overwrite"),
        ("--screenshot new --inspect data/../new", "name the same file"),
        ("recife --record new --screenshot new", "name the same file"),
        ("recife --record new.x --inspect new-2.x", "a later match"),
    ],
)
def test_an_output_never_lands_on_an_input_or_on_another_output(capsys, call, message):
    run(CATALOG, [*SIM, "--record", "r"])
    Path("soft").symlink_to("r")
    Path("hard").hardlink_to("r")
    Path("skin.png").write_bytes(picture((255, 0, 0)))
    Sample().textured("skin.png").save(Path("m.gltf"), buffer="m.bin")
    Path("data/models/recife").mkdir(parents=True)
    Path("data/models/recife/a.glb").write_text("mine")
    before = contents()
    assert run(CATALOG, call.split()) == 2
    assert message in capsys.readouterr().err
    assert contents() == before


@pytest.mark.parametrize(
    "call", ["sim recife --record", "recife --record", "--screenshot", "calibrate --output"]
)
def test_an_output_never_lands_on_a_file_of_the_profile(capsys, call):
    with closing(Profile.open(Path("data"))) as profile:
        profile.update(RECORD, lambda record: Record(5, 1))
    before = contents()
    Path("link").symlink_to("data/profile.sqlite3")
    assert len(before) >= 2
    for path in (*before, "link"):
        assert run(CATALOG, [*call.split(), str(path)]) == 2
        assert "belongs to a profile" in capsys.readouterr().err
    assert before.items() <= contents().items()


@pytest.mark.parametrize("name", ["what?.r", "a?b=1", "?x", "~model.r", "~root", "n" * 255])
def test_an_odd_name_is_taken_as_typed(name):
    assert run(CATALOG, [*SIM, "--record", name]) == 0
    assert [path.name for path in Path().iterdir()] == [name]
    assert run(CATALOG, ["replay", name, "--verify"]) == 0
    assert run(CATALOG, ["replay", name, "?verify=1"]) == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", ["~model.gltf", "a?b.gltf", os.fsdecode(b"caf\xe9.gltf")])
def test_a_window_takes_odd_names_as_typed(name):
    Sample().save(Path(name))
    outputs = "--screenshot", f"{name}.png", "--inspect", f"{name}.json", "--data-dir", f"{name}.d"
    finished = fliperama("view", name, *outputs, *SMALL)
    assert (finished.returncode, finished.stderr) == (0, "")
    assert all(Path(output).exists() for output in outputs[1::2])


def test_a_value_that_is_a_titles_name_names_no_title():
    assert run(CATALOG, ["sim", "--record", "recife", "squadx", "--fase", "2", "--ticks", "1"]) == 0


@pytest.mark.parametrize(
    "call", ["sim recife?seed=9&ticks=1", "sim recife ?seed=9&ticks=1", "sim?seed=9&ticks=1 recife"]
)
def test_each_url_spelling_gives_flags_and_a_tilde_is_home(call, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert run(CATALOG, [*call.split(), "?record=~/r"]) == 0
    assert seed_of("r") == 9


@pytest.mark.parametrize("call", PATH_ARGUMENTS)
@pytest.mark.parametrize("path", ["x" * 300, "x" * 300 + "/a", "loop/a", "a\0b"], ids=range(4))
def test_an_impossible_path_gives_one_line_and_exit_2(capsys, call, path):
    Path("loop").symlink_to("loop")
    assert run(CATALOG, call.format(path).split()) == 2
    said = capsys.readouterr().err
    assert (said.count("\n"), path[:4] in said or "null" in said) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "call",
    [
        "--version",
        "--help",
        "sim recife --ticks 1",
        "sim recife --ticks 1 --runs 50 --json",
        "replay r --verify",
        "export launcher art",
        "bench horde --count 5 --seconds 1",
        "stress --skill idle --json",
    ],
)
def test_stdout_on_a_full_disk_gives_one_line_and_exit_2(call):
    run(CATALOG, [*SIM, "--record", "r"])
    with Path("/dev/full").open("w") as full:
        finished = subprocess.run(
            [*COMMAND, *call.split()], stdout=full, stderr=subprocess.PIPE, text=True, timeout=90
        )
    said = "fliperama: cannot write to stdout: No space left on device\n"
    assert (finished.returncode, finished.stderr) == (2, said)


def test_stderr_on_a_full_disk_leaves_the_exit_status_alone():
    with Path("/dev/full").open("w") as full:
        assert subprocess.run([*COMMAND, "tetris"], stderr=full, timeout=60).returncode == 2
