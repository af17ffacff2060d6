import zlib
from dataclasses import replace

import msgpack
import pytest

from fliperama.errors import UserError
from fliperama.runs.headless import run_bot, verify
from fliperama.runs.recorder import Recorder
from fliperama.runs.replay_file import MAGIC, MAX_BYTES, load_replay, save_replay
from fliperama_games.recife.contract import RULES
from fliperama_games.recife.rules.commands import Setup, Tap

KNOWN = {"recife": RULES}
HEADER = len(MAGIC) + 1


@pytest.fixture(scope="module")
def replay():
    return run_bot(RULES, "average", 400, Setup(3)).replay


@pytest.fixture
def path(replay, tmp_path):
    save_replay(replay, tmp_path / "round.replay")
    return tmp_path / "round.replay"


def edit(path, **changes):
    data = path.read_bytes()
    content = msgpack.unpackb(zlib.decompress(data[HEADER:])) | changes
    path.write_bytes(data[:HEADER] + zlib.compress(msgpack.packb(content)))


def one_command(tick, name, **columns):
    return {"ticks": [tick], "kinds": [0], "tables": {name: columns}}


def test_a_replay_loads_as_it_was_saved_and_verifies(replay, path):
    loaded = load_replay(path, KNOWN)
    assert loaded == replay
    assert loaded.commands
    played, difference = verify(loaded)
    assert (difference, played.replay.result) == (None, replay.result)


def test_verify_names_the_first_second_and_the_tables_that_differ(replay):
    first_catch = min(replay.commands)
    without = {tick: commands for tick, commands in replay.commands.items() if tick != first_catch}
    _, difference = verify(replace(replay, commands=without))
    assert difference == f"second {first_catch // 30 + 1}, in table tally, creatures"


def test_a_difference_after_the_last_whole_second_is_found(replay):
    _, difference = verify(replace(replay, commands=replay.commands | {399: (Tap(-500, -500),)}))
    assert difference == "second 14, in table tally"


def test_a_forged_result_is_found(replay):
    forged = replace(replay.result, summary=replay.result.summary | {"score": 99999})
    assert "stored result" in verify(replace(replay, result=forged))[1]


def test_every_truncation_is_called_one(path):
    whole = path.read_bytes()
    for length in range(1, whole.rindex(b"\nFliperama ")):  # it is whole without its last line
        path.write_bytes(whole[:length])
        with pytest.raises(UserError, match="truncated"):
            load_replay(path, KNOWN)


def test_no_damaged_byte_gives_a_crash_or_another_replay(replay, path):
    whole, refused = path.read_bytes(), 0
    for index in range(len(whole)):
        path.write_bytes(whole[:index] + bytes([whole[index] ^ 0x55]) + whole[index + 1 :])
        try:
            assert load_replay(path, KNOWN) == replay
        except UserError:
            refused += 1
    assert refused > 0.95 * len(whole)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"title": "tetris"}, "'tetris'.*; known: recife"),
        ({"rules_version": 99}, "cannot be re-simulated.*version 99 of recife's rules"),
        ({"setup": {"seed": -1}}, "damaged.*seed -1"),
        ({"setup": {"seed": 1, "width": 0}}, "damaged.*0x720"),
        ({"commands": one_command(1, "Cheat")}, "damaged.*Cheat"),
        ({"commands": one_command(1, "Tap", x=["left"], y=[2])}, "damaged"),
        ({"commands": one_command(4000, "Tap", x=[1], y=[2])}, "damaged.*tick 4000"),
        ({"commands": [[1]]}, "damaged"),
        ({"commands": one_command(1, "Tap", x=[], y=[2])}, "damaged"),
        ({"hashes": {"tally": b"1234"}}, "damaged.*1 hashes"),
    ],
)
def test_content_that_makes_no_sense_is_explained(path, changes, message):
    edit(path, **changes)
    with pytest.raises(UserError, match=message):
        load_replay(path, KNOWN)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\x89PNG and so on", "not a Fliperama replay"),
        (MAGIC + b"\x07", "format 7"),
        (MAGIC + b"\x01" + zlib.compress(msgpack.packb([1, 2])), "damaged"),
        (MAGIC + b"\x01" + zlib.compress(bytes(MAX_BYTES + 1)), "size limit of 32 MB"),
    ],
    ids=["empty", "foreign", "newer", "not a map", "too large"],
)
def test_other_files_are_refused(path, content, message):
    path.write_bytes(content)
    with pytest.raises(UserError, match=message):
        load_replay(path, KNOWN)


def test_a_match_that_is_not_recorded_hashes_nothing_and_still_has_a_replay(replay, tmp_path):
    match = Recorder(None).begin(RULES, replay.setup)
    for tick in range(replay.result.ticks):
        match.advance(replay.commands.get(tick, ()))
    save_replay(match.replay(), tmp_path / "r")
    loaded = load_replay(tmp_path / "r", KNOWN)
    assert loaded == replace(replay, hashes=[])
    assert verify(loaded)[1] is None
    assert "tally" in verify(replace(loaded, commands={}))[1]
