"""The package as users get it: built, installed elsewhere, and run away from the checkout."""

import re
import shutil
import subprocess
import sys

import pytest

from fliperama.dev.entity_benchmark import FIRST_PROGRAM
from tests.support.makers import python_blocks, write_script
from tests.support.program import ROOT, fliperama, json_lines, texts

pytestmark = pytest.mark.slow


def call(*arguments, cwd=None):
    finished = subprocess.run(list(map(str, arguments)), cwd=cwd, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the files that git tracks or would, as they are now."""
    copy = tmp_path_factory.mktemp("source")
    listed = call("git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    git = "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for step in ("init -q", "add -A", "commit -q --no-gpg-sign -m copy"):
        call(*git, *step.split(), cwd=copy)
    return copy


@pytest.fixture(scope="module", params=["wheel", "git"])
def site(request, source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    wanted = f"fliperama[online] @ git+file://localhost{source}"  # older pips want a host
    if request.param == "wheel":
        call(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, source)
        [wanted] = folder.glob("*.whl")
    offline = "--no-deps", "--no-index", "--no-build-isolation"
    call(sys.executable, "-m", "pip", "install", *offline, "--target", folder / "site", wanted)
    return folder / "site"


def search_path(site):
    """For `python -S`, which skips the editable install's hook to the checkout's files."""
    return ":".join([str(site), *(path for path in sys.path if path.endswith("site-packages"))])


def test_it_installs_only_names_that_start_with_fliperama(site):
    installed = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert installed == {"bin", "fliperama", "fliperama_games", "fliperama_models"}


def test_an_installed_copy_plays(site, window):
    command = sys.executable, "-S", site / "bin" / "fliperama"
    game = window(
        "--size", "640x480", "--lang", "en", command=command, PYTHONPATH=search_path(site)
    )
    game.click("Caça ao Recife")
    game.click("Start the dive")
    assert "POINTS" in texts(game.wait(lambda state: state["targets"]))


def test_the_readmes_first_program_is_the_one_that_is_measured_and_plays(site, window, tmp_path):
    readme = ROOT / "README.md"
    assert readme.read_text("utf-8").split("```")[1] == f"python\n{FIRST_PROGRAM}"
    command = sys.executable, "-S", write_script(tmp_path, python_blocks(readme)[0])
    flags = "--size", "480x320", "--record", "cube.replay"
    game = window(*flags, command=command, title="Cube", PYTHONPATH=search_path(site))
    game.xdotool("keydown", "d")
    game.wait(lambda state: state["tick"] > 45)
    game.xdotool("keyup", "d")
    game.key("Escape")
    game.click("Leave game")
    assert game.process.wait(30) == 0
    options = {"command": command, "cwd": tmp_path, "PYTHONPATH": search_path(site)}
    [played] = json_lines(fliperama("replay", "cube.replay", "--json", **options))
    idle = "sim", "--seed", played["seed"], "--ticks", played["ticks"], "--json"
    assert json_lines(fliperama(*idle, **options))[0]["hash"] != played["hash"]


def test_a_makers_own_modules_do_not_get_in_its_way(site, tmp_path):
    for name in ("engine", "games", "main", "procedural_models", "shaders"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('not ours')")
    shutil.copy(ROOT / "examples" / "colheita.py", tmp_path)
    for title, program in {
        "recife": ("-m", "fliperama", "recife"),
        "own": ("colheita.py",),
    }.items():
        finished = fliperama(
            *("--bot", "--size", "320x240", "--screenshot", f"{title}.png"),
            command=(sys.executable, "-S", *program),
            cwd=tmp_path,
            PYTHONPATH=search_path(site),
        )
        assert (finished.returncode, finished.stderr) == (0, "")
        assert (tmp_path / f"{title}.png").exists()


def test_mypy_knows_its_types_and_its_public_names(site, tmp_path):
    shutil.copy(ROOT / "examples" / "colheita.py", tmp_path)
    shutil.copy(site / "fliperama" / "templates" / "basic" / "main.py", tmp_path)
    wrong = """
        from fliperama import sim
        sim.Tabel
        sim.ticks_in("1")
        from colheita import Orchard
        def slips(world: Orchard) -> None:
            world.scroe
            world.gardener.position = "here"
            world.gardener.position.length.upper()
    """
    write_script(tmp_path, wrong, "wrong.py")
    command = sys.executable, "-m", "mypy", "--strict"
    finished = fliperama(".", command=command, cwd=tmp_path, timeout=300, PYTHONPATH=str(site))
    errors = re.findall(r"^(\S+): error.*\[(.+)]$", finished.stdout, re.MULTILINE)
    codes = {
        2: "attr-defined",
        3: "arg-type",
        6: "attr-defined",
        7: "assignment",
        8: "attr-defined",
    }
    assert errors == [(f"wrong.py:{line}", code) for line, code in codes.items()], finished.stdout
