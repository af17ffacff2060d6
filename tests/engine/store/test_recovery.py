import random
from contextlib import closing
from dataclasses import replace

import pytest

from fliperama.store.copies import BACKUP, LOCK, MAIN
from fliperama.store.document import Document
from fliperama.store.notice import Notice
from fliperama.store.profile import Profile
from tests.engine.store.saves import (
    BANK,
    WALLET,
    Wallet,
    coins_in,
    deposit,
    earn,
    run_sql,
    set_aside,
    store_without_history,
    visit,
)

PAGE = 4096
DAMAGE = {
    "empty": lambda data: b"",
    "one byte": lambda data: data[:1],
    "one page": lambda data: data[:PAGE],
    "last byte cut": lambda data: data[:-1],
    "garbage": lambda data: random.Random(1).randbytes(len(data)),
    "inner page zeroed": lambda data: data[:PAGE] + bytes(PAGE) + data[2 * PAGE :],
    "write version": lambda data: data[:18] + b"\xff" + data[19:],
    "one digit": lambda data: data.replace(b'"coins": 7', b'"coins": 9'),
    "document name": lambda data: data.replace(b"wallet", b"wall\xfft"),
    "table definition": lambda data: data.replace(b"CREATE TABLE", b"CREATE \xffABLE"),
}
NEWER_WALLET = Document("wallet", Wallet, (dict,))


@pytest.fixture
def folder(tmp_path):
    with closing(Profile.open(tmp_path)) as profile:
        profile.update(BANK, earn(50))
        profile.update(WALLET, earn(3))
        profile.flush()
        profile.update(WALLET, earn(4))
    return tmp_path


def damage(path, kind="garbage"):
    path.write_bytes(data := DAMAGE[kind](path.read_bytes()))
    return data


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_last_write_restored(folder, kind):
    damaged = damage(folder / MAIN, kind)
    assert visit(folder) == (7, [Notice.RESTORED])
    assert visit(folder, BANK) == (50, [])
    assert set_aside(folder) == [damaged]


def test_a_long_document_is_restored_whichever_page_is_lost(folder):
    note = "long " * 3000
    with closing(Profile.open(folder)) as profile:
        profile.update(WALLET, lambda wallet: replace(wallet, note=note))
    whole = (folder / MAIN).read_bytes()
    for start in range(0, len(whole), PAGE):
        (folder / MAIN).write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        with closing(Profile.open(folder)) as profile:
            assert profile.read(WALLET) == Wallet(7, note)
            assert profile.take_notices() == [Notice.RESTORED]


def test_a_damaged_backup_is_renewed_in_silence(folder):
    damaged = damage(folder / BACKUP)
    assert visit(folder) == (7, [])
    assert set_aside(folder) == [damaged]
    damage(folder / MAIN)
    assert visit(folder) == (7, [Notice.RESTORED])


def test_with_every_file_damaged_the_profile_starts_again(folder):
    damaged = [damage(folder / BACKUP), damage(folder / MAIN, "one page")]
    (folder / LOCK).write_text("garbage")
    assert visit(folder) == (0, [Notice.RESET])
    assert set_aside(folder) == damaged
    deposit(folder, 1)
    assert visit(folder) == (1, [])


def test_without_a_backup_the_intact_documents_are_kept(folder):
    (folder / BACKUP).unlink()
    damage(folder / MAIN, "one digit")
    assert visit(folder) == (0, [Notice.RESET])
    assert visit(folder, BANK) == (50, [])


def test_nothing_set_aside_is_overwritten(folder):
    first = damage(folder / MAIN)
    visit(folder)
    second = damage(folder / MAIN, "empty")
    visit(folder)
    assert set_aside(folder) == [first, second]


def test_damage_during_a_visit_is_mended_by_the_next_write(folder):
    with closing(Profile.open(folder)) as profile:
        damage(folder / MAIN)
        profile.update(WALLET, earn(1))
    assert profile.take_notices() == [Notice.RESTORED]
    assert visit(folder) == (8, [])


@pytest.mark.parametrize("body", ["{oops", '{"coins": -5}', ""])
def test_a_bad_document_never_reaches_the_backup(folder, body):
    run_sql(folder / MAIN, "UPDATE documents SET body = ? WHERE name = 'wallet'", body)
    damaged = (folder / MAIN).read_bytes()
    assert visit(folder, BANK) == (50, [])
    assert visit(folder) == (7, [Notice.RESTORED])
    assert set_aside(folder) == [damaged]


def test_a_document_that_is_bad_in_both_files_is_reset_alone(folder):
    for name in (MAIN, BACKUP):
        run_sql(folder / name, "UPDATE documents SET body = '[]' WHERE name = 'wallet'")
    assert visit(folder) == (0, [Notice.RESET])
    assert (visit(folder), visit(folder, BANK)) == ((0, []), (50, []))
    assert len(set_aside(folder)) == 2


def test_a_valid_edit_is_accepted(folder):
    run_sql(folder / MAIN, """UPDATE documents SET body = '{"coins": 99}' WHERE name = 'wallet'""")
    assert visit(folder) == (99, [])


@pytest.mark.parametrize(
    ("before", "after"), [(b'9, "note"', b'9, "nota"'), (b"wallet\x02{", b"wallet\x03{")]
)
def test_damage_to_an_edited_row_is_not_a_newer_release(folder, before, after):
    deposit(folder, 0, NEWER_WALLET)
    body = '{"coins": 9, "note": ""}'
    run_sql(folder / MAIN, "UPDATE documents SET body = ? WHERE name = 'wallet'", body)
    whole = (folder / MAIN).read_bytes()
    (folder / MAIN).write_bytes(damaged := whole.replace(before, after))
    assert visit(folder, NEWER_WALLET) == (7, [Notice.RESTORED])
    assert set_aside(folder) == [damaged]


def test_an_unknown_field_with_a_good_checksum_is_left_alone(folder):
    store_without_history(folder, "wallet", '{"coins": 7, "gems": 3}', MAIN, BACKUP)
    deposit(folder, 1)
    assert visit(folder) == (0, [Notice.NEWER_VERSION])
    assert run_sql(folder / MAIN, "SELECT 1 FROM documents WHERE body LIKE '%gems%'") == [(1,)]


def flipped(data, bit):
    damaged = bytearray(data)
    damaged[bit // 8] ^= 1 << bit % 8
    return bytes(damaged)


def check_flips(folder, name, bits):
    whole = {file: (folder / file).read_bytes() for file in (MAIN, BACKUP)}
    for bit in bits:
        for path in folder.iterdir():
            path.unlink()
        for file, data in whole.items():
            (folder / file).write_bytes(flipped(data, bit) if file == name else data)
        with closing(Profile.open(folder)) as profile:
            assert (profile.read(WALLET), profile.read(BANK)) == (Wallet(7), Wallet(50)), bit
            profile.update(WALLET, earn(1))
            assert profile.flush(), bit
            assert profile.take_notices() in ([], [Notice.RESTORED] * (name == MAIN)), bit
        assert (coins_in(folder / MAIN), coins_in(folder / BACKUP)) == (8, 8), bit


@pytest.mark.parametrize("name", [MAIN, BACKUP])
def test_a_flipped_bit_in_the_layout_number_is_not_a_newer_release(folder, name):
    check_flips(folder, name, range(60 * 8, 64 * 8))


def test_the_same_flipped_layout_number_in_both_files_loses_nothing(folder):
    for name in (MAIN, BACKUP):
        (folder / name).write_bytes(flipped((folder / name).read_bytes(), 63 * 8 + 1))
    assert visit(folder) == (7, [Notice.RESTORED])


@pytest.mark.slow
@pytest.mark.parametrize("name", [MAIN, BACKUP])
def test_no_flipped_bit_costs_progress_or_stops_saving(folder, name):
    data, dice = (folder / name).read_bytes(), random.Random(1)
    in_use = [bit for bit in range(100 * 8, len(data) * 8) if data[bit // 8]]
    anywhere = dice.sample(range(len(data) * 8), 100)
    check_flips(folder, name, [*range(100 * 8), *dice.sample(in_use, 400), *anywhere])


def test_a_newer_document_is_left_alone_while_others_are_saved(folder):
    deposit(folder, 1, NEWER_WALLET)
    with closing(Profile.open(folder)) as profile:
        profile.update(WALLET, earn(2))
        profile.update(BANK, earn(2))
        profile.flush()
        assert profile.read(WALLET) == Wallet(2)
        assert profile.take_notices() == [Notice.NEWER_VERSION]
    assert (visit(folder, NEWER_WALLET), visit(folder, BANK)) == ((8, []), (52, []))


def test_a_document_upgraded_by_another_window_is_left_alone(folder):
    with closing(Profile.open(folder)) as profile:
        deposit(folder, 1, NEWER_WALLET)
        profile.update(WALLET, earn(100))
    assert profile.take_notices() == [Notice.NEWER_VERSION]
    assert visit(folder, NEWER_WALLET) == (8, [])


@pytest.mark.parametrize("newer", [[MAIN], [BACKUP], [MAIN, BACKUP]])
def test_a_newer_layout_is_left_alone(folder, newer):
    for name in newer:
        run_sql(folder / name, "PRAGMA user_version = 2")
        run_sql(folder / name, "PRAGMA application_id = 2")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with closing(Profile.open(folder)) as profile:
        changed = profile.update(WALLET, earn(1))
        assert changed.coins == (8 if len(newer) == 1 else 1)
        profile.flush()
        assert profile.read(WALLET) == changed
        assert profile.take_notices() == [Notice.NEWER_VERSION]
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
