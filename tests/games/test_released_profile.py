"""What a player stored with the release 2f3e486 opens, whole. Never write these files again."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict

import pytest

from fliperama.app.settings import SETTINGS
from fliperama.store.profile import Profile
from fliperama_games.arcana.online.settings import ONLINE
from fliperama_games.arcana.progress import PROGRESS as ARCANA
from fliperama_games.madstick.progress import PROGRESS as MADSTICK
from fliperama_games.recife.record import RECORD
from fliperama_games.squadx.campaign import CAMPAIGN
from tests.support.program import ROOT, fliperama, json_lines

DOCUMENTS = SETTINGS, RECORD, MADSTICK, CAMPAIGN, ARCANA, ONLINE


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(ROOT / "tests/released/2f3e486", tmp_path / "released")


def stored_json(path):
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute("SELECT name, body FROM documents").fetchall()
    return {name: json.loads(body) for name, body in rows}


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
        assert {key: read[key] for key in expected} == expected  # a newer field may be added
    assert stored_json(folder / "profile.sqlite3") == stored
    assert not list(folder.glob("*.damaged-*"))


@pytest.mark.parametrize(
    ("title", "ticks", "world_hash"),
    [("recife", 1800, "c2ea058f4142e2fc"), ("squadx", 1720, "0943bf47c55d3226")],
)
def test_a_replay_verifies(released, title, ticks, world_hash):
    [verified] = json_lines(fliperama("replay", released / f"{title}.replay", "--verify", "--json"))
    assert (verified["title"], verified["ticks"], verified["hash"]) == (title, ticks, world_hash)
