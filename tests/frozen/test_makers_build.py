"""A maker's way from nothing to an archive, with the engine installed from its wheel."""

import shutil
import subprocess
import sys
import venv

import pytest

from tests.docs.following import follow
from tests.docs.test_blocks import TUTORIAL
from tests.frozen.test_builds import NO_PYTHON, bare
from tests.support.makers import write_script
from tests.support.program import ROOT, complaints, fliperama, json_lines, texts

pytestmark = [pytest.mark.frozen, pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")]


def call(*words, cwd):
    finished = subprocess.run(list(map(str, words)), cwd=cwd, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The template, with a module, a library, a catalog and a licence of the maker's own."""
    home = tmp_path_factory.mktemp("Meus jogos ção")
    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", home, ROOT, cwd=home)
    venv.create(home / "env", with_pip=True)
    tools = home / "env" / "bin"
    call(tools / "pip", "install", "--quiet", next(home.glob("*.whl")), "six", cwd=home)
    call(tools / "fliperama", "new", "star-hop", cwd=home)
    folder = home / "star-hop"
    assert "3 passed" in call(tools / "pytest", cwd=folder)
    write_script(folder, "import six\nSPEED = 6 * six.PY3", "parts/tuning.py")
    write_script(folder, 'msgid "Play"\nmsgstr "Jugar"', "locale/es.po")
    write_script(folder, "All rights reserved by the maker.", "LICENSE.txt")
    source = (folder / "main.py").read_text("utf-8")
    source = source.replace("HERO_Z = ", "from parts.tuning import SPEED\nHERO_Z = ", 1)
    write_script(folder, source.replace("levels=3,", 'levels=3, languages=["en", "es"],'))
    call(tools / "fliperama", "build", folder, "--platform", "host", "win_amd64", cwd=home)
    return folder


@pytest.fixture(scope="module")
def build(project, tmp_path_factory):
    shutil.unpack_archive(
        next(project.glob("dist/*linux*")), folder := tmp_path_factory.mktemp("x")
    )
    return folder / "star-hop"


def test_the_archives_are_small_and_hold_nothing_of_our_five(project, build):
    assert [path.stat().st_size <= 50_000_000 for path in project.glob("dist/*")] == [True, True]
    program = (build / "StarHop").read_bytes().lower()
    assert not any(word in program for word in (b"fliperama_games", b"arcana", b"recife"))
    licences = (build / "LICENSES.txt").read_text("utf-8")
    assert licences.startswith("Star Hop\n\nAll rights reserved by the maker.")
    assert all(name in licences for name in ("The Fliperama authors", "Carnegie Mellon", "six 1."))


def test_the_build_plays_as_its_source_does(project, build, tmp_path):
    source = fliperama(
        "sim", "--json", command=(project.parent / "env/bin/python", project / "main.py")
    )
    frozen = fliperama("sim", "--runs", 2, "--json", command=[build / "star-hop-cli"], **NO_PYTHON)
    first, _second = json_lines(frozen)
    assert (first["outcome"], first["hash"]) == ("won", json_lines(source)[0]["hash"])


@pytest.mark.parametrize("template", ["platformer", "racer"])
def test_a_template_with_files_and_physics_is_built_won_and_drawn(project, template, tmp_path):
    command = project.parent / "env" / "bin" / "fliperama"
    call(command, "new", template, "--template", template, cwd=tmp_path)
    call(command, "build", template, cwd=tmp_path)
    shutil.unpack_archive(next(tmp_path.glob("*/dist/*")), tmp_path / "unpacked")
    shutil.rmtree(tmp_path / template)
    program = [tmp_path / "unpacked" / template / f"{template}-cli"]
    [run] = json_lines(fliperama("sim", "--json", command=program, timeout=200, **NO_PYTHON))
    assert run["outcome"] == "won"
    flags = "--bot", "--ticks", 100, "--size", "320x180", "--screenshot", tmp_path / "a.png"
    drawn = fliperama(*flags, command=program, **NO_PYTHON)
    assert (drawn.returncode, drawn.stderr) == (0, "")


def test_a_player_opens_it_in_their_language_and_it_logs_in_its_own_folder(build, window, tmp_path):
    flags, program = ("--size", "640x400", "--lang", "es"), bare(build / "StarHop")
    game = window(*flags, command=program, title="Star Hop", HOME=str(tmp_path))
    game.click("Jugar")
    game.wait(lambda state: state["tick"] > 10 and "Coins left: 8" in texts(state))
    assert complaints(game.close()) == ""
    assert complaints((tmp_path / ".local/share/star-hop/output.log").read_text()) == ""


def test_the_tutorial_ends_in_a_build_that_its_bot_wins(project, tmp_path):
    tools = project.parent / "env" / "bin"
    (folder := tmp_path / "sky-hop").mkdir()
    follow(
        TUTORIAL,
        folder,
        python=tools / "python",
        build=lambda at: call(tools / "fliperama", "build", cwd=at),
    )
    shutil.unpack_archive(next(folder.glob("dist/*")), tmp_path / "unpacked")
    program = [tmp_path / "unpacked" / "sky-hop" / "sky-hop-cli"]
    [run] = json_lines(fliperama("sim", "--json", command=program, **NO_PYTHON))
    assert run["outcome"] == "won"
