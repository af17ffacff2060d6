import sys

import pytest

from fliperama.cli import run
from fliperama_games.catalog import CATALOG
from tests.support.makers import run_script
from tests.support.program import fliperama, json_lines

FILES = [".gitignore", "README.md", "assets", "main.py", "pyproject.toml", "test_game.py"]


def new(*arguments):
    return run(CATALOG, ["new", *map(str, arguments)])


def test_a_new_project_passes_its_own_tests_at_once(tmp_path):
    folder = tmp_path / "meus jogos" / "star_hop"
    assert new(folder) == 0
    assert sorted(path.name for path in folder.iterdir()) == FILES
    assert (folder / "README.md").read_text("utf-8").startswith("# Star Hop\n")
    tests = fliperama("-q", command=(sys.executable, "-m", "pytest"), cwd=folder, timeout=200)
    assert "3 passed" in tests.stdout, tests.stdout


@pytest.mark.parametrize(
    ("folder", "game"), [('ação "2"\\', "acao-2"), ("fliperama", "my-game"), ("__", "my-game")]
)
def test_any_folder_name_makes_a_game_that_runs(tmp_path, folder, game):
    assert new(tmp_path / folder) == 0
    [played] = json_lines(run_script(tmp_path / folder / "main.py", "sim", "--ticks", 1, "--json"))
    assert played["title"] == game


def test_a_folder_with_files_is_left_as_it_is_and_a_bare_repository_is_used(tmp_path, capsys):
    (tmp_path / ".git").mkdir()
    (tmp_path / "main.py").write_text("mine")
    assert new(tmp_path) == new(tmp_path / "main.py") == 2
    first, second = capsys.readouterr().err.splitlines()
    assert "already has files, such as main.py" in first and "main.py" in second
    assert sorted(path.name for path in tmp_path.iterdir()) == [".git", "main.py"]
    assert (tmp_path / "main.py").read_text() == "mine"
    (tmp_path / "main.py").unlink()
    assert new(tmp_path) == 0


@pytest.mark.slow
def test_the_template_repeats_and_is_won_by_its_bot_and_not_by_standing_still(tmp_path):
    new(tmp_path)
    assert run_script(tmp_path / "main.py", "check", "--level", 3).returncode == 0

    def wins(*flags):
        runs = run_script(
            tmp_path / "main.py", "sim", "--runs", 8, "--level", "1-3", "--json", *flags
        )
        return sum(each["outcome"] == "won" for each in json_lines(runs))

    assert wins() >= 16 and wins("--skill", "idle", "--ticks", 300) == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ((), "main.py. Name the folder"),
        (("--platform", "windows"), "unknown platform 'windows'. Valid choices: host, all, linux"),
        (("empty.py",), "runs no game"),
    ],
)
def test_build_says_what_it_lacks_before_any_work(tmp_path, words, message):
    (tmp_path / "empty.py").touch()
    finished = fliperama("build", *words, cwd=tmp_path)
    assert finished.returncode == 2 and message in finished.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["empty.py"]
