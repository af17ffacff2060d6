"""Every code block of the manual runs."""

import shlex
import shutil

import pytest

from fliperama.cli.new import write_project
from tests.docs.following import blocks, follow
from tests.support.program import ROOT, fliperama

pytestmark = pytest.mark.slow

TUTORIAL = ROOT / "docs" / "makers" / "tutorial.md"
PAGES = [
    page
    for page in sorted((ROOT / "docs").rglob("*.md"))
    if page != TUTORIAL and any(language != "text" for language, _text in blocks(page))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_guide_runs_with_the_platformers_files(page, tmp_path):
    write_project(tmp_path, "Mine", "platformer")
    (tmp_path / "test_game.py").unlink()
    shutil.copy(tmp_path / "assets" / "icon.png", tmp_path / "assets" / "walker.png")
    follow(page, tmp_path)


def test_the_readmes_commands_start_a_game(tmp_path):
    """The frozen tests run its second, which builds."""
    [commands] = [text for language, text in blocks(ROOT / "README.md") if language == "sh"]
    new, build = (shlex.split(line, comments=True) for line in commands.splitlines())
    assert fliperama(*new[1:], cwd=tmp_path).returncode == 0
    assert (build[:2], (tmp_path / build[2] / "main.py").is_file()) == (
        ["fliperama", "build"],
        True,
    )


def test_the_tutorial_runs_from_an_empty_folder(tmp_path):
    follow(TUTORIAL, tmp_path)
    assert "def bot(world):" in (tmp_path / "main.py").read_text("utf-8")
