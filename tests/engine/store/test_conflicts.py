"""Files that a sync tool or the player replaces or deletes, with the game closed or open."""

import shutil
from contextlib import closing

import pytest

from fliperama.store.copies import BACKUP, MAIN
from fliperama.store.notice import Notice
from fliperama.store.profile import Profile
from fliperama.store.row import HISTORY_LENGTH
from tests.engine.store.saves import (
    BANK,
    WALLET,
    Wallet,
    coins_in,
    coins_in_conflicts,
    deposit,
    earn,
    run_sql,
    visit,
)


def snapshot(folder):
    return {name: (folder / name).read_bytes() for name in (MAIN, BACKUP)}


def put(folder, files, *names):
    for name in names:
        (folder / name).write_bytes(files[name])


@pytest.fixture
def older(tmp_path):
    """The files as they were with 3 coins. The folder now holds 7, and 50 in the bank."""
    deposit(tmp_path, 3)
    files = snapshot(tmp_path)
    deposit(tmp_path, 4)
    deposit(tmp_path, 50, BANK)
    return files


def test_an_older_profile_is_set_aside(tmp_path, older):
    put(tmp_path, older, MAIN)
    assert visit(tmp_path) == (7, [Notice.CONFLICT])
    assert visit(tmp_path, BANK) == (50, [])
    assert (tmp_path / "profile.conflict-1.sqlite3").read_bytes() == older[MAIN]


def test_an_older_backup_is_renewed_in_silence(tmp_path, older):
    put(tmp_path, older, BACKUP)
    assert visit(tmp_path) == (7, [])
    assert (coins_in(tmp_path / BACKUP), coins_in_conflicts(tmp_path)) == (7, [])


@pytest.mark.parametrize("earned", [0, 1])
@pytest.mark.parametrize("replaced", [[MAIN], [MAIN, BACKUP]])
def test_older_files_under_an_open_game_are_set_aside(tmp_path, older, replaced, earned):
    with closing(Profile.open(tmp_path)) as profile:
        put(tmp_path, older, *replaced)
        if earned:
            profile.update(WALLET, earn(earned))
    assert profile.take_notices() == [Notice.CONFLICT]
    assert (visit(tmp_path), visit(tmp_path, BANK)) == ((7 + earned, []), (50, []))
    assert coins_in_conflicts(tmp_path) == [3]


def test_a_copy_put_over_both_files_of_a_closed_game_is_used(tmp_path, older):
    for name in (MAIN, BACKUP):
        (tmp_path / name).write_bytes(older[MAIN])
    assert visit(tmp_path) == (3, [])


@pytest.mark.parametrize(("saves", "kept", "aside"), [(1, 9, 107), (2, 207, 9), (3, 307, 9)])
def test_of_two_machines_the_one_with_more_saves_wins(tmp_path, saves, kept, aside):
    deposit(here := tmp_path / "here", 7)
    there = shutil.copytree(here, tmp_path / "there")
    for _ in range(2):
        deposit(here, 1)
    for _ in range(saves):
        deposit(there, 100)
    deposit(there, 50, BANK)
    put(here, snapshot(there), MAIN)
    assert visit(here) == (kept, [Notice.CONFLICT])
    assert visit(here, BANK) == (50, [])
    assert coins_in_conflicts(here) == [aside]


def test_what_only_an_open_game_holds_is_set_aside_when_it_loses(tmp_path):
    deposit(here := tmp_path / "here", 7)
    for _ in range(2):
        deposit(tmp_path / "there", 100)
    with closing(Profile.open(here)) as profile:
        put(here, snapshot(tmp_path / "there"), MAIN, BACKUP)
        profile.reload()
        assert (profile.read(WALLET), profile.take_notices()) == (Wallet(200), [Notice.CONFLICT])
    assert coins_in_conflicts(here) == [7]


def test_a_profile_older_than_the_history_is_set_aside(tmp_path, older):
    with closing(Profile.open(tmp_path)) as profile:
        for _ in range(HISTORY_LENGTH):
            profile.update(WALLET, earn(1))
    put(tmp_path, older, MAIN)
    assert visit(tmp_path) == (7 + HISTORY_LENGTH, [Notice.CONFLICT])


def test_edits_under_an_open_game_are_accepted_and_can_be_undone(tmp_path):
    deposit(tmp_path, 7)
    with closing(Profile.open(tmp_path)) as profile:
        for coins in (99, 1, 7, 20):
            run_sql(tmp_path / MAIN, "UPDATE documents SET body = ?", WALLET.encode(Wallet(coins)))
            profile.reload()
            assert profile.read(WALLET) == Wallet(coins)
        profile.update(WALLET, earn(1))
    assert profile.take_notices() == []
    assert (coins_in(tmp_path / BACKUP), coins_in_conflicts(tmp_path)) == (21, [])


@pytest.mark.parametrize("earned", [0, 1])
def test_a_folder_deleted_in_play_is_made_again_with_every_document(tmp_path, earned):
    deposit(folder := tmp_path / "data" / "game", 7)
    deposit(folder, 50, BANK)
    with closing(Profile.open(folder)) as profile:
        shutil.rmtree(folder.parent)
        if earned:
            profile.update(WALLET, earn(earned))
            assert profile.flush()
            assert coins_in(folder / BACKUP) == 8
    assert profile.take_notices() == []
    assert (visit(folder), visit(folder, BANK)) == ((7 + earned, []), (50, []))


def test_deleting_the_folder_of_a_closed_game_starts_again(tmp_path):
    deposit(folder := tmp_path / "data", 7)
    shutil.rmtree(folder)
    assert visit(folder) == (0, [])
