"""Two windows on one folder."""

from contextlib import closing

import pytest

from fliperama.store import lock, writer
from fliperama.store.copies import LOCK, MAIN
from fliperama.store.notice import Notice
from fliperama.store.profile import Profile
from tests.engine.store.saves import BANK, WALLET, Wallet, deposit, earn, run_sql, wait_until


@pytest.fixture
def windows(tmp_path):
    deposit(tmp_path, 7)
    with closing(Profile.open(tmp_path)) as first, closing(Profile.open(tmp_path)) as second:
        assert first.read(WALLET) == second.read(WALLET) == Wallet(7)
        yield first, second


@pytest.fixture
def transactions(windows, monkeypatch):
    """Grows by one each time a window asks for the lock."""
    asked, open_copies = [], writer.open_copies

    def counting(*arguments):
        asked.append(arguments)
        return open_copies(*arguments)

    monkeypatch.setattr(writer, "open_copies", counting)
    return asked


def save(profile, coins, document=WALLET):
    profile.update(document, earn(coins))
    assert profile.flush()


def test_each_change_of_another_window_is_seen_and_reported_once(windows):
    first, second = windows
    for coins in range(8, 20):
        save(first, 1)
        second.reload()
        assert second.read(WALLET) == Wallet(coins)
        assert [second.changed_elsewhere(), second.changed_elsewhere()] == [True, False]
        assert not first.changed_elsewhere()


def test_a_look_that_does_not_wait_gets_there(windows):
    first, second = windows
    save(first, 1)
    second.reload(wait=False)
    wait_until(second.changed_elsewhere)
    assert second.read(WALLET) == Wallet(8)


def test_own_writes_are_never_reported(windows):
    first, _ = windows
    for _ in range(200):
        first.update(WALLET, earn(1))
        first.reload(wait=False)
        assert not first.changed_elsewhere()
    first.reload()
    assert not first.changed_elsewhere()
    assert first.read(WALLET) == Wallet(207)


def test_a_document_that_was_never_read_is_not_reported(windows):
    first, second = windows
    save(first, 1, BANK)
    second.reload()
    assert second.read(BANK) == Wallet(1)
    assert not second.changed_elsewhere()


def test_a_change_found_while_writing_is_reported(windows):
    first, second = windows
    save(first, 10)
    save(second, 1)
    assert second.changed_elsewhere()
    assert second.read(WALLET) == Wallet(18)


def test_with_nothing_changed_a_look_takes_no_lock(windows, transactions):
    first, second = windows
    save(first, 1)
    for window in (first, second) * 3:
        window.reload()
    assert len(transactions) == 2  # the write, and the other window's first look


def test_looks_do_not_pile_up(tmp_path, windows):
    first, second = windows
    save(first, 1)
    with lock.locked(tmp_path / LOCK):
        for _ in range(100):
            second.reload(wait=False)
            assert not second.changed_elsewhere()
        assert second._writer._thread._work_queue.qsize() <= 1
    wait_until(second.changed_elsewhere)


def test_a_look_that_cannot_lock_still_reads_and_is_no_failed_save(tmp_path, windows, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_S", 0.02)
    first, second = windows
    save(first, 1)
    with lock.locked(tmp_path / LOCK):
        second.reload()
        assert second.read(WALLET) == Wallet(8)
        assert second.flush()
    assert second.take_notices() == []


def test_a_look_repairs_a_bad_edit(tmp_path, windows):
    _, second = windows
    run_sql(tmp_path / MAIN, "UPDATE documents SET body = '[]'")
    second.reload()
    assert second.take_notices() == [Notice.RESTORED]
    assert not second.changed_elsewhere()


def test_a_closed_or_unsaved_profile_has_nothing_to_see(windows):
    first, second = windows
    second.close()
    save(first, 1)
    for profile in (second, Profile.in_memory()):
        profile.reload()
        assert not profile.changed_elsewhere()
