import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fliperama.net.problems import ProtocolError
from fliperama_games.arcana.online.inputs import MOST_PENDING, InputLog, InputQueue
from fliperama_games.arcana.online.playback import DELAY_TICKS, Playback, blended
from fliperama_games.arcana.online.snapshots import (
    Field,
    Shape,
    Snapshot,
    SnapshotReader,
    SnapshotWriter,
)

SHAPES = {
    "wide": Shape(20, a=Field(-2e9, 2e9), b=Field(0, 3)),
    "fine": Shape(5, x=Field(-10, 10, 4)),
}


def tables(shape):
    values = st.tuples(*(st.floats(f.low, f.high) for f in list(shape.fields.values())[1:]))
    entities = st.dictionaries(st.integers(0, 30), values, max_size=shape.most)
    return entities.map(lambda found: shape.pack_each([(n, *found[n]) for n in sorted(found)]))


WORLDS = st.fixed_dictionaries({name: tables(shape) for name, shape in SHAPES.items()})


@given(st.lists(st.tuples(WORLDS, st.booleans(), st.booleans()), max_size=12))
def test_whatever_is_lost_each_snapshot_that_arrives_is_whole(history):
    writer, reader = SnapshotWriter(SHAPES), SnapshotReader(SHAPES)
    for host_tick, (world, arrives, confirmed) in enumerate(history, 1):
        data = writer.write(Snapshot(host_tick, 7, world))
        if arrives:
            read = reader.read(data)
            assert (read.host_tick, read.applied) == (host_tick, 7)
            assert all(np.array_equal(read.tables[name], world[name]) for name in SHAPES)
            assert reader.read(data) is None
        if confirmed:
            writer.confirm(reader.latest)


@settings(max_examples=400)
@given(WORLDS, st.lists(st.tuples(st.integers(0), st.binary(max_size=4)), min_size=1, max_size=4))
def test_a_damaged_snapshot_is_refused_or_within_bounds(world, edits):
    data = SnapshotWriter(SHAPES).write(Snapshot(1, 0, world))
    body = bytearray(zlib.decompress(data[12:], -15))
    for place, replacement in edits:
        body[place % len(body) : place % len(body) + 1] = replacement
    try:
        read = SnapshotReader(SHAPES).read(data[:12] + zlib.compress(body, wbits=-15))
    except ProtocolError:
        return
    for name, shape in SHAPES.items():
        lines = shape.unpack(read.tables[name])
        assert len(set(lines["id"])) == len(lines["id"]) <= shape.most
        assert all(f.low <= v <= f.high for key, f in shape.fields.items() for v in lines[key])


@settings(max_examples=200)
@given(st.binary(max_size=60))
def test_noise_is_refused(noise):
    with pytest.raises(ProtocolError):
        SnapshotReader(SHAPES).read(struct.pack("<III", 1, 0, 0) + noise)


def test_a_snapshot_that_inflates_hugely_is_refused():
    bomb = zlib.compress(struct.pack("<II", 0, 30_000_000) + bytes(30_000_000), wbits=-15)
    with pytest.raises(ProtocolError):
        SnapshotReader(SHAPES).read(struct.pack("<III", 1, 0, 0) + bomb)


def test_one_line_is_not_spread_over_every_field():
    with pytest.raises(ValueError, match="a line for each"):
        SHAPES["wide"].pack([[1, 2, 3]])


def test_what_does_not_change_costs_next_to_nothing():
    rows = SHAPES["wide"].pack([range(20), np.arange(20) ** 7, np.arange(20) % 4])
    writer, world = SnapshotWriter(SHAPES), {"wide": rows, "fine": SHAPES["fine"].empty}
    whole = writer.write(Snapshot(1, 0, world))
    writer.confirm(1)
    assert len(writer.write(Snapshot(2, 0, world))) < 24 < len(whole) / 3


@pytest.mark.parametrize("pace", [0.97, 1.0, 1.03])
def test_playback_stays_a_tenth_of_a_second_behind_a_host_of_any_pace(pace):
    playback, lags = Playback(Snapshot(2, 0, {})), []
    for tick in range(3, 1500):
        if (host_tick := int(tick * pace) // 2 * 2) > playback.newest.host_tick:
            playback.add(Snapshot(host_tick, 0, {}))
        frame = playback.advance()
        assert 0 <= frame.share < 1
        lags.append(int(tick * pace) - frame.shown.host_tick - frame.ticks)
    assert np.mean(lags[100:]) == pytest.approx(DELAY_TICKS, abs=1.1)


def test_blending_follows_ids_and_spares_leaps():
    shown = {"id": np.array([1.0, 2, 3]), "x": np.zeros(3), "y": np.zeros(3)}
    other = {"id": np.array([2.0, 3]), "x": np.array([8.0, 500]), "y": np.array([4.0, 0])}
    assert np.array_equal(blended(shown, other, 0.5, 100), [[0, 4, 0], [0, 2, 0]])


def test_inputs_arrive_once_and_in_order_through_loss():
    log, queue, taken = InputLog(), InputQueue(1, lambda entry: None), []
    for tick in range(200):
        log.pending.append(bytes([tick]))
        if tick % 7 > 2:
            assert queue.receive(log.packet(tick)) == tick
        taken += queue.take()
        log.confirm(queue.applied)
    assert taken == [bytes([tick]) for tick in range(len(taken))]
    assert len(taken) > 190


def test_a_backlog_is_worked_off_and_an_overlong_packet_refused():
    log, queue = InputLog(), InputQueue(1, lambda entry: None)
    log.pending.extend([b"a"] * 30)
    for _ in range(70):
        log.pending.append(b"a")
        queue.receive(log.packet(0))
        queue.take()
        log.confirm(queue.applied)
    assert len(log.pending) <= 1
    log.pending.extend([b"a"] * (MOST_PENDING + 1))
    with pytest.raises(ProtocolError):
        queue.receive(log.packet(0))
