"""The package as users get it: built, installed elsewhere, and run away from the checkout."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.program import ROOT, fliperama, texts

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


def test_a_makers_own_modules_do_not_get_in_its_way(site, tmp_path):
    for name in ("engine", "games", "main", "procedural_models", "shaders"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('not ours')")
    shutil.copy(ROOT / "examples" / "colheita.py", tmp_path)
    for *program, title in (("-m", "fliperama", "recife"), ("colheita.py", "colheita")):
        finished = fliperama(
            *(title, "--bot", "--size", "320x240", "--screenshot", f"{title}.png"),
            command=(sys.executable, "-S", *program),
            cwd=tmp_path,
            PYTHONPATH=search_path(site),
        )
        assert (finished.returncode, finished.stderr) == (0, "")
        assert (tmp_path / f"{title}.png").exists()


def test_mypy_knows_its_types_and_its_public_names(site, tmp_path):
    shutil.copy(ROOT / "examples" / "colheita.py", tmp_path)
    (tmp_path / "wrong.py").write_text("from fliperama import sim\nsim.Tabel\nsim.ticks_in('1')\n")
    command = sys.executable, "-m", "mypy", "--strict"
    finished = fliperama(".", command=command, cwd=tmp_path, timeout=300, PYTHONPATH=str(site))
    errors = re.findall(r"^(\S+): error.*\[(.+)]$", finished.stdout, re.MULTILINE)
    assert errors == [("wrong.py:2", "attr-defined"), ("wrong.py:3", "arg-type")], finished.stdout
