"""A recording while its match is played, and the release that a replay names."""

import threading
import zlib
from dataclasses import dataclass, replace

import msgpack
import pytest

from fliperama.assets import version
from fliperama.cli.command_line import run
from fliperama.runs import replay_file
from fliperama.runs.command_columns import CommandPacker, from_columns
from fliperama.runs.headless import run_bot, verify
from fliperama.runs.launch import Launch
from fliperama.runs.live import LiveMatch
from fliperama.runs.recorder import Recorder
from fliperama.runs.replay_file import MAGIC, encode_replay, load_replay
from fliperama.sim import ticks_in
from fliperama_games.catalog import CATALOG
from fliperama_games.madstick.setups import level_setup
from tests.support.counting import RULES, Setup
from tests.support.program import ROOT, fliperama

RELEASED = ROOT / "tests/released/2f3e486/recife.replay"


def play(live, recorder, seconds):
    """As in real time, each write has ended before the next second has."""
    for _ in range(ticks_in(seconds)):
        live.play_tick()
        if writing := recorder._recording._writing:
            writing.exception()


@pytest.mark.parametrize("name", ["recife", "horizonte", "madstick", "arcana", "squadx"])
def test_a_match_in_play_has_a_replay_that_verifies(tmp_path, name):
    title, recorder = CATALOG.by_id[name], Recorder(path := tmp_path / "r")
    [setup] = title.setups_for(1, {flag.names[0]: flag.default for flag in title.sim_flags})
    live = LiveMatch(Launch(bot=True), title.rules, setup, recorder=recorder)
    play(live, recorder, 11)
    replay = load_replay(path, {name: title.rules})
    assert (replay.result.ticks, verify(replay)[1]) == (ticks_in(10), None)
    whole = live.match.replay()
    live.close()
    assert load_replay(path, {name: title.rules}) == whole
    assert list(tmp_path.iterdir()) == [path]


def test_a_stuck_disk_holds_up_no_tick_and_loses_nothing(tmp_path, monkeypatch):
    freed, compress = threading.Event(), zlib.compress
    monkeypatch.setattr(zlib, "compress", lambda data: freed.wait(20) and compress(data))
    live = LiveMatch(Launch(bot=True), RULES, Setup(1), recorder=Recorder(path := tmp_path / "r"))
    for _ in range(ticks_in(30)):
        live.play_tick()
    assert not path.exists()
    freed.set()
    live.close()
    assert load_replay(path, {"counting": RULES}) == live.match.replay()


def test_a_failing_disk_is_told_once_and_the_recording_catches_up(tmp_path):
    recorder = Recorder(path := tmp_path / "later/r")
    live = LiveMatch(Launch(bot=True), RULES, Setup(1), recorder=recorder)
    play(live, recorder, 17)
    assert len(recorder.problems) == 1
    path.parent.mkdir()
    play(live, recorder, 4)
    replay = load_replay(path, {"counting": RULES})
    assert (replay.result.ticks, verify(replay)[1]) == (ticks_in(20), None)
    live.close()


def test_a_match_that_outgrows_the_size_limit_keeps_its_last_readable_file(tmp_path, monkeypatch):
    monkeypatch.setattr(replay_file, "MAX_BYTES", 1500)
    recorder = Recorder(path := tmp_path / "r")
    live = LiveMatch(Launch(bot=True), RULES, Setup(1), recorder=recorder)
    play(live, recorder, 30)
    live.close()
    assert "size limit" in str(recorder.problems[0])
    assert verify(load_replay(path, {"counting": RULES}))[1] is None


def test_a_column_may_stop_being_whole_numbers():
    @dataclass(frozen=True)
    class Aim:
        at: int | None

    packer, early, late = CommandPacker(), {0: (Aim(5),), 1: (Aim(9),)}, {2: (Aim(None),)}
    packer.extend(early)
    assert msgpack.unpackb(packer.packed())["tables"] == {"Aim": {"at": [5, 4]}}
    packer.extend(late)
    assert from_columns(msgpack.unpackb(packer.packed()), [Aim], 3) == early | late


def rewritten(last_line=b"", format_byte=1, **changes):
    content = msgpack.unpackb(zlib.decompress(RELEASED.read_bytes()[len(MAGIC) + 1 :]))
    packed = zlib.compress(msgpack.packb(content | changes))
    return MAGIC + bytes([format_byte]) + packed + last_line


def test_a_new_replay_is_the_released_format_and_a_last_line():
    old = load_replay(RELEASED, {"recife": CATALOG.by_id["recife"].rules})
    unzipper = zlib.decompressobj()
    content = msgpack.unpackb(unzipper.decompress(encode_replay(old)[len(MAGIC) + 1 :]))
    assert content == msgpack.unpackb(zlib.decompress(RELEASED.read_bytes()[len(MAGIC) + 1 :]))
    assert (old.release, unzipper.unused_data) == ("0.1.0", f"\nFliperama {version()}\n".encode())


NEWER = b"\nFliperama 7.1.0\n"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rules_version": 0}, "Fliperama 0.1.0 can play it"),
        ({"rules_version": 9, "last_line": NEWER, "weather": 1}, "Fliperama 7.1.0 can play it"),
        ({"format_byte": 2, "last_line": NEWER}, "Fliperama 7.1.0 can play it"),
        ({"format_byte": 2}, "a newer Fliperama can play it"),
        ({"title": "tetris", "last_line": NEWER}, "recorded with Fliperama 7.1.0"),
        ({"weather": 1, "last_line": NEWER}, "Fliperama 7.1.0 recorded it"),
    ],
)
def test_a_replay_that_cannot_be_played_names_its_release(tmp_path, capsys, changes, message):
    (tmp_path / "r").write_bytes(rewritten(**changes))
    assert run(CATALOG, ["replay", str(tmp_path / "r"), "--verify"]) == 2
    assert message in capsys.readouterr().err


def test_the_stored_result_names_the_release_and_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(replay_file, "version", lambda: "7.1.0")
    replay = run_bot(CATALOG.by_id["madstick"].rules, "good", 5, level_setup(1, 1)).replay
    foreign = replace(replay, setup=replace(replay.setup, platform="win32 AMD64 pybullet 1"))
    (tmp_path / "r").write_bytes(encode_replay(foreign))
    finished = fliperama("replay", "r", "--screenshot", "a.png", "--inspect", "seen", cwd=tmp_path)
    assert "Fliperama 7.1.0 can play it on the system that recorded it" in finished.stderr
    seen = (tmp_path / "seen").read_text("utf-8")
    assert "O Fliperama 7.1.0 pode reproduzi-lo, no sistema" in seen
    assert "win32 AMD64 pybullet 1" in seen
