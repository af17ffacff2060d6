"""The package as users get it: built, installed elsewhere, and run away from the checkout."""

import shutil
import subprocess
import sys

import pytest

from tests.support.program import ROOT, texts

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


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_plays(origin, source, window, tmp_path):
    wanted = f"git+{source.as_uri()}"
    if origin == "wheel":
        call(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source)
        [wanted] = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    offline = "--no-deps", "--no-index", "--no-build-isolation"
    call(sys.executable, "-m", "pip", "install", *offline, "--target", site, wanted)

    # -S skips the hook of the editable install, which would find the checkout's files.
    libraries = [str(site), *(path for path in sys.path if path.endswith("site-packages"))]
    command = sys.executable, "-S", site / "bin" / "fliperama"
    game = window(
        "--size", "640x480", "--lang", "en", command=command, PYTHONPATH=":".join(libraries)
    )
    game.click("Caça ao Recife")
    game.click("Start the dive")
    assert "POINTS" in texts(game.wait(lambda state: state["targets"]))
