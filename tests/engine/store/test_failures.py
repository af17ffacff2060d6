"""A folder that cannot be written: what is loaded, what is said, and what is saved later."""

import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from fliperama.app.notices import NOTICE_TEXTS
from fliperama.store import lock, writer
from fliperama.store.copies import BACKUP, LOCK, MAIN
from fliperama.store.notice import Notice
from fliperama.store.profile import Profile
from tests.engine.store.saves import (
    WALLET,
    Wallet,
    coins_in,
    deposit,
    earn,
    run_sql,
    visit,
    wait_until,
)

MOUNTED = """
import subprocess, sys
from pathlib import Path
from tests.engine.store.saves import *
folder, target = Path(sys.argv[1]), Path(sys.argv[2])
subprocess.run(["mount", "--bind", "-o", "ro", target, target], check=True)
profile = Profile.open(folder)
print(profile.read(WALLET).coins, *(notice.name for notice in profile.take_notices()))
profile.update(WALLET, earn(1))
print(profile.flush(), profile.read(WALLET).coins, len(profile.take_notices()))
subprocess.run(["umount", target], check=True)
profile.close()
"""
VISIT = """
import sys
from pathlib import Path
from tests.engine.store.saves import *
coins, notices = visit(Path(sys.argv[1]))
print(coins, *(notice.name for notice in notices))
"""


def run_in_namespace(flags, code, *arguments):
    command = "unshare", flags, sys.executable, "-c", code, *arguments
    root = Path(__file__).parents[3]
    child = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=60)
    assert child.returncode == 0, child.stderr
    return child.stdout.splitlines()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_S", 0.02)
    monkeypatch.setattr(writer, "FIRST_RETRY_S", 0.02)


@pytest.mark.slow
@pytest.mark.parametrize("target", [".", MAIN, BACKUP, LOCK])
def test_on_a_read_only_mount_progress_is_loaded_and_play_goes_on(tmp_path, target):
    deposit(tmp_path, 7)
    said = run_in_namespace("-rm", MOUNTED, tmp_path, tmp_path / target)
    assert said == ["7 READ_ONLY", "False 8 0"]
    assert visit(tmp_path) == (8, [])


@pytest.mark.slow
@pytest.mark.parametrize("target", [".", MAIN, BACKUP, LOCK])
@pytest.mark.parametrize("has_lock_file", [False, True])
def test_without_permission_to_write_progress_is_loaded(tmp_path, target, has_lock_file):
    deposit(tmp_path, 7)
    if not has_lock_file and target != LOCK:
        (tmp_path / LOCK).unlink()
    (tmp_path / target).chmod(0o500)
    # A user namespace with no mapping takes away root's power over modes.
    assert run_in_namespace("-U", VISIT, tmp_path) == ["7 READ_ONLY"]
    assert stat.S_IMODE((tmp_path / target).stat().st_mode) == 0o500


@pytest.mark.slow
def test_a_read_only_folder_with_a_damaged_profile_shows_the_backup(tmp_path):
    deposit(tmp_path, 7)
    (tmp_path / MAIN).write_bytes(b"garbage")
    (tmp_path / LOCK).unlink()
    tmp_path.chmod(0o500)
    assert run_in_namespace("-U", VISIT, tmp_path) == ["7 READ_ONLY"]


def test_a_profile_locked_at_the_start_is_loaded(tmp_path, impatient):
    deposit(tmp_path, 7)
    (tmp_path / BACKUP).unlink()
    with closing(sqlite3.connect(tmp_path / MAIN)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert visit(tmp_path) == (7, [])


def test_a_failed_write_is_retried_with_no_further_change(tmp_path, impatient):
    deposit(tmp_path, 7)
    with closing(Profile.open(tmp_path)) as profile:
        with lock.locked(tmp_path / LOCK):
            profile.update(WALLET, earn(1))
            assert not profile.flush()
        wait_until(lambda: coins_in(tmp_path / BACKUP) == 8)
        assert profile.take_notices() == [Notice.LOCKED]


def test_closing_while_locked_out_loses_nothing(tmp_path, impatient):
    deposit(tmp_path, 7)
    with lock.locked(tmp_path / LOCK):
        deposit(tmp_path, 1)
        deposit(tmp_path, 2)
    assert visit(tmp_path) == (10, [])
    assert {path.name for path in tmp_path.iterdir()} == {MAIN, BACKUP, LOCK}


def test_another_cause_is_not_blamed_on_space(tmp_path, caplog):
    deposit(folder := tmp_path / "data", 7)
    with closing(Profile.open(folder)) as profile:
        shutil.rmtree(folder)
        folder.write_text("mine")
        profile.update(WALLET, earn(1))
        assert not profile.flush()
        assert profile.take_notices() == [Notice.WRITE_FAILED]
        assert f"Cannot save in {folder}" in caplog.text
        folder.unlink()
    assert visit(folder) == (8, [])


def test_every_notice_has_a_text_of_its_own():
    assert len({NOTICE_TEXTS[notice] for notice in Notice}) == len(Notice)


def test_a_repair_that_had_to_wait_does_not_stop_saving(tmp_path, impatient):
    deposit(tmp_path, 7)
    (tmp_path / BACKUP).unlink()
    run_sql(tmp_path / MAIN, "UPDATE documents SET body = '[]'")
    with closing(Profile.open(tmp_path)) as profile:
        with lock.locked(tmp_path / LOCK):
            assert profile.read(WALLET) == Wallet(0)
        profile.update(WALLET, earn(1))
    assert profile.take_notices() == [Notice.RESET]
    assert visit(tmp_path) == (1, [])
