import json
from contextlib import closing

import pytest

from fliperama.app.system_language import system_language
from fliperama.store.profile import Profile
from tests.support.program import fliperama, texts


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "pt_BR"),
        ({"LANG": "pt_PT@euro"}, "pt_BR"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "de"}, "pt_BR"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "POSIX"}, "pt_BR"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "pt_BR:en"}, "pt_BR"),
        ({"LC_ALL": ""}, "pt_BR"),
        ({"LANG": "pt_BR.UTF-8", "LC_MESSAGES": "en_GB.UTF-8"}, "en"),
        ({"LANG": "ca_ES.UTF-8", "LC_ALL": "", "LANGUAGE": ""}, "en"),
    ],
    ids=str,
)
def test_the_systems_language(monkeypatch, environment, expected):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert system_language() == expected


def speaks_english(folder, locale, *flags):
    outputs = "--screenshot", folder / "shot.png", "--inspect", folder / "state.json"
    small = "--size", "640x360", "--quality", "low", "--data-dir", folder / "data"
    finished = fliperama(*outputs, *small, *flags, LC_MESSAGES=locale, LANGUAGE="")
    assert finished.returncode == 0, finished.stderr
    return "Quit" in texts(json.loads((folder / "state.json").read_text("utf-8")))


@pytest.mark.slow
def test_only_the_first_start_asks_the_system_and_the_flag_wins_for_its_run(tmp_path):
    assert not speaks_english(tmp_path, "de_DE.UTF-8", "--lang", "pt_BR")
    assert speaks_english(tmp_path, "pt_BR.UTF-8")


@pytest.mark.slow
def test_a_profile_that_never_stored_a_setting_stays_in_portuguese(tmp_path):
    with closing(Profile.open(tmp_path / "data")):
        pass
    assert not speaks_english(tmp_path, "en_US.UTF-8")
