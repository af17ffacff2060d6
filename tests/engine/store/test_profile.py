import json
import sqlite3
import sys
from contextlib import closing

import pytest

from fliperama.errors import UserError
from fliperama.store import lock
from fliperama.store.copies import BACKUP, LOCK, MAIN
from fliperama.store.document import Document
from fliperama.store.notice import Notice
from fliperama.store.profile import Profile
from fliperama.system import data_folder
from tests.engine.store.saves import (
    BANK,
    WALLET,
    Wallet,
    coins_in_conflicts,
    deposit,
    earn,
    run_sql,
    set_aside,
    visit,
)

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's folders")


def test_a_new_profile_has_defaults_and_no_notices(tmp_path):
    assert visit(tmp_path / "Área de jogo" / "#1?") == (0, [])


def test_documents_are_kept_apart_as_json(tmp_path):
    deposit(tmp_path, 3)
    deposit(tmp_path, 50, BANK)
    deposit(tmp_path, 4)
    assert visit(tmp_path) == (7, [])
    [(version, body)] = run_sql(
        tmp_path / MAIN, "SELECT version, body FROM documents WHERE name = 'bank'"
    )
    assert (version, json.loads(body)) == (1, {"coins": 50, "note": ""})


def test_a_profile_in_memory_lasts_for_the_visit():
    with closing(Profile.in_memory()) as profile:
        assert profile.update(WALLET, earn(2)) == profile.read(WALLET) == Wallet(2)
        assert profile.take_notices() == []
    assert Profile.in_memory().read(WALLET) == Wallet()


def test_update_does_not_wait_for_the_disk(tmp_path):
    with closing(Profile.open(tmp_path)) as profile:
        with lock.locked(tmp_path / LOCK):
            assert profile.update(WALLET, earn(2)) == Wallet(2)
            assert profile.update(WALLET, earn(3)) == profile.read(WALLET) == Wallet(5)
            assert not (tmp_path / MAIN).exists()
        profile.flush()
        assert profile.take_notices() == []
        assert visit(tmp_path) == (5, [])


def test_a_change_applies_to_what_another_window_stored(tmp_path):
    with closing(Profile.open(tmp_path)) as profile:
        deposit(tmp_path, 10)
        assert profile.update(WALLET, earn(1)) == Wallet(1)
        profile.flush()
        assert profile.read(WALLET) == Wallet(11)


def test_coins_that_another_window_spent_are_not_spent_again(tmp_path):
    deposit(tmp_path, 10)
    with closing(Profile.open(tmp_path)) as profile:
        deposit(tmp_path, -10)
        profile.update(WALLET, earn(-10))
        profile.update(BANK, earn(1))
        profile.flush()
        assert profile.take_notices() == [Notice.REFUSED]
        assert profile.read(WALLET) == Wallet(0)
    assert (visit(tmp_path), visit(tmp_path, BANK)) == ((0, []), (1, []))


def test_the_result_of_a_refused_change_is_set_aside(tmp_path):
    deposit(tmp_path, 10)
    with closing(Profile.open(tmp_path)) as profile:
        deposit(tmp_path, -8)
        profile.update(WALLET, earn(-4))
    assert visit(tmp_path) == (2, [])
    assert coins_in_conflicts(tmp_path) == [6]


@pytest.mark.parametrize("coins", [1.5, float("nan")])
def test_a_value_that_could_not_be_read_back_is_refused(tmp_path, coins):
    deposit(tmp_path, 7)
    with pytest.raises(ValueError, match=r"coins|JSON"):
        deposit(tmp_path, coins)
    assert visit(tmp_path) == (7, [])


def test_an_older_document_is_migrated_once(tmp_path):
    deposit(tmp_path, 7)
    in_cents = Document("wallet", Wallet, (lambda old: {"coins": old["coins"] * 100},))
    assert visit(tmp_path, in_cents) == (700, [])
    deposit(tmp_path, 1, in_cents)
    assert visit(tmp_path, in_cents) == (701, [])


def test_closing_twice_is_harmless(tmp_path):
    with closing(Profile.open(tmp_path)) as profile:
        profile.update(WALLET, earn(1))
        profile.close()
    assert visit(tmp_path) == (1, [])


@pytest.mark.parametrize("busy", [MAIN, LOCK])
def test_a_busy_file_is_not_damage(tmp_path, monkeypatch, busy):
    monkeypatch.setattr(lock, "PATIENCE_S", 0.02)
    deposit(tmp_path, 7)
    with closing(sqlite3.connect(tmp_path / busy)) as other:
        other.execute("BEGIN EXCLUSIVE")
        profile = Profile.open(tmp_path)
        for _ in range(2):
            profile.update(WALLET, earn(1))
            profile.flush()
        assert profile.read(WALLET) == Wallet(9)
        assert profile.take_notices() == [Notice.LOCKED]
    profile.close()
    assert visit(tmp_path) == (9, [])
    assert set_aside(tmp_path) == []


def test_a_failed_backup_is_retried_without_paying_twice(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_S", 0.02)
    deposit(tmp_path, 7)
    with closing(Profile.open(tmp_path)) as profile:
        with closing(sqlite3.connect(tmp_path / BACKUP)) as other:
            other.execute("BEGIN IMMEDIATE")
            profile.update(WALLET, earn(1))
            profile.flush()
        assert profile.take_notices() == [Notice.LOCKED]
    (tmp_path / MAIN).unlink()
    assert visit(tmp_path) == (8, [Notice.RESTORED])


def test_a_file_is_refused_as_the_folder(tmp_path):
    (file := tmp_path / "notes").write_text("mine")
    with pytest.raises(UserError, match="notes: it is a file"):
        Profile.open(file)
    with pytest.raises(UserError, match="inside: "):
        Profile.open(file / "inside")
    assert file.read_text() == "mine"


@linux_only
def test_a_folder_that_even_root_cannot_write_is_refused(tmp_path):
    (folder := tmp_path / "locked").symlink_to("/proc")
    with pytest.raises(UserError, match=r"Cannot save in the data folder .*locked: \w"):
        Profile.open(folder)


@linux_only
def test_the_default_folder_is_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert data_folder() == tmp_path / "fliperama"
