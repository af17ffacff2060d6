"""The profile holds a password: no other user may read it, and no message may quote it."""

import json
import os
import stat
import sys
import threading
import traceback
from contextlib import closing
from dataclasses import dataclass, replace

import pytest

from fliperama.store.copies import BACKUP, MAIN
from fliperama.store.document import Document, InvalidDocumentError
from fliperama.store.profile import Profile
from tests.engine.store.saves import (
    deposit,
    visit,
)

SECRET = "hunter2"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses file modes")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@posix_only
@pytest.mark.parametrize("umask", [0o000, 0o022, 0o277])
def test_every_file_is_private_from_its_first_byte(tmp_path, umask):
    folder, seen = tmp_path / "data", set()

    def look(frame, event, function):
        if event == "c_call" and function.__name__ in ("commit", "write", "replace"):
            seen.update((path.name, mode(path)) for path in folder.glob("*"))

    before = os.umask(umask)
    threading.setprofile(look)
    sys.setprofile(look)
    try:
        deposit(folder, 1)
        older = (folder / MAIN).read_bytes()
        deposit(folder, 1)
        for content in (older, b"garbage"):
            (folder / MAIN).write_bytes(content)
            deposit(folder, 1)
    finally:
        sys.setprofile(None)
        threading.setprofile(None)
        os.umask(before)
    assert {name for name, _ in seen} >= {
        f"{MAIN}-journal",
        "profile.draft",
        "profile.draft-journal",
        "profile.conflict-1.sqlite3",
        "profile.damaged-1.sqlite3",
        BACKUP,
    }
    assert {file_mode for _, file_mode in seen} == {0o600}
    assert mode(folder) == 0o700


@posix_only
def test_old_files_are_tightened_and_the_users_own_are_not(tmp_path):
    deposit(tmp_path, 7)
    ours = MAIN, BACKUP, "backup.damaged-1.sqlite3"
    for name in (*ours, "profile.png"):
        (tmp_path / name).touch()
        (tmp_path / name).chmod(0o644)
    tmp_path.chmod(0o755)
    assert visit(tmp_path) == (7, [])
    assert {mode(tmp_path / name) for name in ours} == {0o600}
    assert (mode(tmp_path), mode(tmp_path / "profile.png")) == (0o755, 0o644)


@dataclass(frozen=True)
class Login:
    password: str = ""
    port: int = 0
    hosts: tuple[str, ...] = ()

    def __post_init__(self):
        if self.port < 0:
            raise ValueError(f"bad port in {self}")


LOGIN = Document("login", Login)


@pytest.mark.parametrize("fields", [{"port": SECRET}, {"port": -1}, {"hosts": SECRET}])
def test_an_error_quotes_no_value(fields):
    text = json.dumps({"password": SECRET} | fields)
    with pytest.raises(InvalidDocumentError, match="login") as raised:
        LOGIN.checked(replace(LOGIN.decode(1, text), **fields))
    assert SECRET not in "".join(traceback.format_exception(raised.value))


def test_a_refused_change_logs_no_value(tmp_path, caplog):
    with closing(Profile.open(tmp_path)) as profile:
        with closing(Profile.open(tmp_path)) as other:
            other.update(LOGIN, lambda _: Login(SECRET, 5))
        profile.update(LOGIN, lambda login: replace(login, port=1 - login.port))
    assert "A change to login" in caplog.text
    assert SECRET not in caplog.text
