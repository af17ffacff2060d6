"""The archives that `make dist` left in dist/. This machine's is unpacked elsewhere and played."""

import json
import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil
import pytest
from PIL import Image

from build_config import other_cpu
from build_config.project import PROJECT, ROOT
from fliperama.packaging.audit import faults_in
from fliperama.packaging.targets import DESKTOPS, host
from fliperama_games.catalog import CATALOG
from tests.engine.net.namespaces import PATIENCE, STUN, Internet
from tests.games.test_committed_replays import FOLDER, RECORDINGS
from tests.support.program import Window, fliperama, json_lines, texts

pytestmark = [pytest.mark.frozen, pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")]

DIST, GAME, CONSOLE = ROOT / "dist", "Fliperama", "fliperama-cli"
NO_PYTHON = {"PATH": "/nowhere", "PYTHONPATH": "", "PYTHONHOME": "/nowhere"}
SMALL = "--size", "640x400", "--quality", "low"


def unpacked(target, folder):
    archives = sorted(DIST.glob(f"*_{target.name}.*"), key=os.path.getmtime)
    if not archives and target != host():
        pytest.skip("it was not built")
    shutil.unpack_archive(archives[-1], folder)
    return folder / "fliperama"


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return unpacked(host(), tmp_path_factory.mktemp("Meus jogos ção"))


@pytest.fixture
def run(build, tmp_path):
    return lambda *words: fliperama(*words, command=[build / CONSOLE], cwd=tmp_path, **NO_PYTHON)


def bare(program):
    """For a window, whose test still needs xdotool on its own PATH."""
    return shutil.which("env"), *(f"{name}={value}" for name, value in NO_PYTHON.items()), program


@pytest.mark.parametrize("title", CATALOG.by_id)
def test_each_bot_plays_and_the_picture_is_the_sources(run, tmp_path, title):
    flags = title, "--bot", "--seed", 3, "--ticks", 240, "--lang", "en", *SMALL
    frozen = run(*flags, "--screenshot", "frozen.png", "--inspect", "state.json")
    assert (frozen.returncode, frozen.stderr) == (0, "")
    assert json.loads((tmp_path / "state.json").read_text())["tick"] >= 200
    assert fliperama(*flags, "--screenshot", tmp_path / "source.png").returncode == 0
    ours, wanted = (np.array(Image.open(tmp_path / f"{n}.png"), int) for n in ("frozen", "source"))
    assert wanted.std() > 15
    assert np.abs(ours - wanted).mean() < 2


@pytest.mark.parametrize("backend", ["pybullet", "panda"])
def test_both_bullets_play_on_all_cores(run, backend):
    runs = json_lines(run("sim", "madstick", "--fisica", backend, "--runs", 2, "--json"))
    assert [(each["outcome"], each["summary"]["physics"]) for each in runs] == [
        ("won", backend)
    ] * 2


@pytest.fixture(scope="module")
def on_the_other_cpu(tmp_path_factory):
    if not other_cpu.is_on_offer():
        pytest.skip("it needs Debian's libraries")
    cpu, libraries = other_cpu.CPU, other_cpu.LIBRARIES
    program = unpacked(DESKTOPS[f"linux_{cpu}"], tmp_path_factory.mktemp(cpu)) / CONSOLE
    search = "LD_LIBRARY_PATH=" + ":".join(map(str, libraries))
    return f"qemu-{cpu}", "-L", other_cpu.FOLDER, "-E", search, program


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_committed_replay_verifies_on_the_other_cpu(on_the_other_cpu, name):
    words = "replay", FOLDER / f"{name}.replay", "--verify", "--json"
    [verified] = json_lines(fliperama(*words, command=on_the_other_cpu, timeout=600))
    assert verified["ticks"] >= 1000


def test_a_model_is_exported_and_viewed(run, tmp_path):
    assert run("export", "squadx", "models").returncode == 0
    viewed = run("view", next((tmp_path / "models").glob("*.glb")), "--screenshot", "view.png")
    assert (viewed.returncode, viewed.stderr) == (0, "")


def test_the_game_keeps_a_log_and_a_profile_that_it_reads_back(build, window, tmp_path):
    game = window("arcana", *SMALL, command=bare(build / GAME), HOME=str(tmp_path))
    game.click("Jogar solo")
    game.click("Verde")
    game.click("Começar")
    game.wait(lambda state: state["screen"] == "play" and state["tick"] > 60)
    assert game.close() == ""
    assert (tmp_path / ".local/share/fliperama/output.log").is_file()
    again = window("arcana", *SMALL, command=bare(build / GAME), HOME=str(tmp_path))
    again.wait(lambda state: any("Verde, nível 1" in text for text in texts(state)))


def test_the_game_loads_its_own_sdl(build, window):
    game = window("recife", "--bot", *SMALL, command=bare(build / CONSOLE))
    game.wait(lambda state: state["tick"] > 10)
    mapped = {each.path for each in psutil.Process(game.process.pid).memory_maps()}
    assert {path for path in mapped if "SDL2" in path} == {str(build / "libSDL2-2.0.so")}
    assert game.close() == ""  # it would say so if the pads had not started


@pytest.mark.parametrize("way", ["address", "code"])
def test_two_copies_play_together(build, x_display, tmp_path, way):
    windows = []

    def launch(machine, *flags):
        (folder := tmp_path / str(len(windows))).mkdir()
        command = *machine.prefix, *map(str, bare(build / CONSOLE))
        flags = "arcana", "--bot", *SMALL, "--fps", 10, *flags
        windows.append(Window(x_display, folder, *flags, command=command))
        return windows[-1]

    with closing(Internet(tmp_path)) as internet:
        try:
            if way == "address":
                first = launch(internet.hub, "--host", "127.0.0.1:7777", "--players", 2)
                first.wait_for_screen("lobby")
                launch(internet.hub, "--join", "127.0.0.1:7777")
            else:
                internet.coturn()
                flags = "--tracker", internet.tracker()[0], "--stun", STUN
                first = launch(internet.machine(nat="cone"), *flags, "--host", "--players", 2)
                lobby = first.wait(lambda state: "Na internet" in " ".join(texts(state)), PATIENCE)
                code = next(text for text in texts(lobby) if len(text) == 11 and text[5] == "-")
                launch(internet.machine(nat="cone"), *flags, "--join", code)
            for each in windows:
                playing = each.wait(lambda state: state["summary"].get("kills"), PATIENCE)
                assert playing["summary"]["players"] == 2
        finally:
            endings = [(each.close(), each.process.returncode) for each in windows]
    assert endings == [("", 0)] * 2


@pytest.mark.parametrize("target", DESKTOPS.values(), ids=DESKTOPS)
def test_an_archive_holds_all_that_it_needs_and_the_audit_would_notice(target, tmp_path):
    tree = unpacked(target, tmp_path)
    assert list(faults_in(PROJECT, target, tree)) == []
    licences = next(tree.rglob("LICENSES.txt")).read_text("utf-8")
    for name in ("Fliperama", "Carnegie Mellon", "NumPy Developers", "SIL OPEN FONT", "aiortc"):
        assert name in licences
    assert "Simple DirectMedia Layer" in licences
    runtime = "vcruntime140_1.dll" if target.system == "windows" else "libp3dtool.*"
    parts = "libp3openal_audio.*", "toon.frag", "FredokaOne*", "_sqlite3.*", "*SDL2*"
    for pattern in (runtime, *parts):
        gone = Path(next(tree.rglob(pattern)))
        gone.unlink()
        assert any(gone.stem.lower() in fault.lower() for fault in faults_in(PROJECT, target, tree))
    shutil.rmtree(tree)
