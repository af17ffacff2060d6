"""What a player stored with the release 2f3e486 opens, whole. Never write these files again."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from dataclasses import asdict, replace

import pytest

from fliperama.app.settings import SETTINGS
from fliperama.dev.stored_result import stored_result
from fliperama.runs.replay_file import OtherRulesError, load_replay
from fliperama.store.copies import BACKUP, LOCK, MAIN
from fliperama.store.notice import Notice
from fliperama.store.profile import Profile
from fliperama_games.arcana.online.settings import ONLINE
from fliperama_games.arcana.progress import PROGRESS as ARCANA
from fliperama_games.horizonte.contract import RULES as HORIZONTE
from fliperama_games.madstick.progress import PROGRESS as MADSTICK
from fliperama_games.recife.record import RECORD
from fliperama_games.squadx.campaign import CAMPAIGN
from fliperama_games.squadx.contract import RULES as SQUADX
from tests.engine.store.saves import run_sql, store_without_history, visit
from tests.support.program import ROOT, fliperama, json_lines

DOCUMENTS = SETTINGS, RECORD, MADSTICK, CAMPAIGN, ARCANA, ONLINE


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(ROOT / "tests/released/2f3e486", tmp_path / "released")


def stored_json(path):
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute("SELECT name, body FROM documents").fetchall()
    return {name: json.loads(body) for name, body in rows}


def without_newer_fields(read, released):
    if isinstance(released, dict):
        return {key: without_newer_fields(read[key], value) for key, value in released.items()}
    if isinstance(released, list):
        return [without_newer_fields(*pair) for pair in zip(read, released, strict=True)]
    return read


def test_the_profile_opens_whole(released):
    folder = released / "profile"
    stored = stored_json(folder / "profile.sqlite3")
    with closing(Profile.open(folder)) as profile:
        values = {document.name: profile.read(document) for document in DOCUMENTS}
        assert profile.flush()
        assert profile.take_notices() == []
    assert values.keys() == stored.keys()
    for document in DOCUMENTS:
        value, expected = values[document.name], stored[document.name]
        assert value != document.schema()
        read = json.loads(json.dumps(asdict(value)))
        assert without_newer_fields(read, expected) == expected
    assert stored_json(folder / "profile.sqlite3") == stored
    assert {path.name for path in folder.iterdir()} == {MAIN, BACKUP, LOCK}


def test_the_release_can_still_read_what_is_written(released):
    """The release wants layout 1, its own table and trigger, and each row's checksum."""
    folder = released / "profile"
    layout = set(run_sql(folder / MAIN, "SELECT sql FROM sqlite_master"))
    with closing(Profile.open(folder)) as profile:
        profile.update(ARCANA, lambda progress: replace(progress, coins=12345))
    for path in (folder / MAIN, folder / BACKUP):
        assert run_sql(path, "PRAGMA user_version") == [(1,)]
        assert layout <= set(run_sql(path, "SELECT sql FROM sqlite_master"))
        for name, version, body, checksum in run_sql(path, "SELECT * FROM documents"):
            assert checksum == zlib.crc32(f"{name}\n{version}\n{body}".encode())
        assert stored_json(path)["arcana"]["coins"] == 12345


def earn_in_the_release(folder, coins, *files):
    body = json.dumps(stored_json(folder / MAIN)["arcana"] | {"coins": coins})
    store_without_history(folder, "arcana", body, *files)


@pytest.mark.parametrize("upgraded", [False, True])
def test_a_kill_between_the_releases_two_writes_is_silent(released, upgraded):
    folder = released / "profile"
    if upgraded:
        visit(folder, ARCANA)
    earn_in_the_release(folder, 12344, MAIN, BACKUP)
    earn_in_the_release(folder, 12345, MAIN)
    assert visit(folder, ARCANA) == (12345, [])
    assert stored_json(folder / BACKUP)["arcana"]["coins"] == 12345


@pytest.mark.parametrize("upgraded", ["never", "before", "after"])
def test_an_older_file_over_one_that_the_release_wrote_loses_nothing(released, upgraded):
    folder = released / "profile"
    if upgraded == "before":
        visit(folder, ARCANA)
    older = (folder / MAIN).read_bytes()
    earn_in_the_release(folder, 12345, MAIN, BACKUP)
    if upgraded == "after":
        visit(folder, ARCANA)
    (folder / MAIN).write_bytes(older)
    assert visit(folder, ARCANA) == (12345, [Notice.CONFLICT])
    assert (folder / "profile.conflict-1.sqlite3").read_bytes() == older
    assert visit(folder, ARCANA) == (12345, [])


def test_an_edit_of_the_released_profile_is_accepted(released):
    folder = released / "profile"
    edit = "UPDATE documents SET body = json_set(body, '$.coins', ?) WHERE name = 'arcana'"
    for coins in (12345, 5):
        run_sql(folder / MAIN, edit, coins)
        assert visit(folder, ARCANA) == (coins, [])


def test_recifes_replay_verifies(released):
    [verified] = json_lines(fliperama("replay", released / "recife.replay", "--verify", "--json"))
    assert (verified["ticks"], verified["hash"]) == (1800, "c2ea058f4142e2fc")


def test_squadxs_replay_opens_on_its_stored_result(released, drive):
    """Its rules have changed since."""
    with pytest.raises(OtherRulesError) as caught:
        load_replay(released / "squadx.replay", {"squadx": SQUADX})
    assert (caught.value.result.ticks, caught.value.result.hash) == (1720, "0943bf47c55d3226")
    assert "Vitória · 0:57" in drive(stored_result("Squad-X", caught.value)).texts


def test_horizontes_replay_opens_on_its_stored_result(released, drive):
    """Its rules have changed since."""
    with pytest.raises(OtherRulesError) as caught:
        load_replay(released / "horizonte.replay", {"horizonte": HORIZONTE})
    assert (caught.value.result.ticks, caught.value.result.summary["clock"]) == (3600, "10:40")
    assert any("2:00" in text for text in drive(stored_result("Horizonte", caught.value)).texts)
