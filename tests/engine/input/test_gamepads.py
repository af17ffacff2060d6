"""Pads, through SDL's virtual ones."""

import subprocess
import sys
import time

import pytest

from fliperama.input.actions import CONFIRM, RIGHT, Action
from fliperama.input.gamepads import Gamepads
from fliperama.input.state import Input
from fliperama.ui.key_names import action_name, control_name
from tests.support import pads
from tests.support.pads import VirtualPad
from tests.support.program import PATIENCE

GAS = Action("gas", pad=("rtrigger",))


class Reader:
    def __init__(self):
        self.keys, self.gamepads = Input(), Gamepads()
        self.gamepads.start()

    def frame(self, focused=True):
        self.keys.begin_frame(1 / 30)
        self.lost = self.gamepads.poll(self.keys, focused=focused)
        return self.keys

    def plug(self, model=pads.XBOX_360):
        pad = VirtualPad(model)
        self.frame()
        return pad


@pytest.fixture
def reader():
    return Reader()


@pytest.mark.parametrize("model", [pads.XBOX_ONE, pads.DUALSENSE, pads.SWITCH_PRO])
def test_a_pad_at_rest_does_nothing(reader, model):
    VirtualPad(model)
    keys = reader.frame()
    assert (list(reader.gamepads.sources.values()), keys.presses, keys.device) == ([1], [], "mouse")
    assert keys.strength(GAS) == 0


def test_a_press_shorter_than_a_frame_arrives_under_its_name(reader):
    pad = reader.plug()
    for name in (*pads.BUTTONS, *pads.TRIGGERS):
        pad.tap(name)
        assert reader.frame().presses == [(1, name)]
        held = reader.frame().strength(Action(name, pad=(name,)))
        assert not held or name == "guide"  # which SDL keeps down for a quarter of a second


@pytest.mark.parametrize("stick", ["left", "right"])
def test_each_stick_points_its_own_way(reader, stick):
    pad = reader.plug()
    for way, tilt in {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}.items():
        pad.tilt(*tilt, stick)
        assert reader.frame().presses == [(1, f"{stick}_stick_{way}")]


@pytest.mark.parametrize(("tilt", "expected"), [(0.15, 0), (0.6, 0.5), (1, 1), (-1, -1)])
def test_a_stick_has_a_dead_zone(reader, tilt, expected):
    reader.plug().tilt(tilt, 0)
    assert reader.frame().direction() == pytest.approx((expected, 0), abs=0.001)


@pytest.mark.parametrize(("pull", "expected"), [(0.03, 0), (0.24, 0.2), (0.81, 0.8), (1, 1)])
def test_a_trigger_is_analog(reader, pull, expected):
    reader.plug().hold("rtrigger", pull)
    keys = reader.frame()
    assert keys.strength(GAS) == pytest.approx(expected, abs=0.001)
    assert keys.pressed(GAS) == (expected > 0.5)


def test_pads_come_and_go_leaving_nothing_held(reader):
    first, _second = reader.plug().tilt(1, 0), VirtualPad().hold("face_a")
    keys = reader.frame()
    assert (keys.pressed(CONFIRM, source=1), keys.pressed(CONFIRM, source=2)) == (False, True)
    assert (keys.strength(RIGHT), keys.device, reader.lost) == (1, "pad", False)

    first.unplug()
    third = VirtualPad(pads.DUALSENSE)
    reader.frame()
    assert (keys.strength(RIGHT), keys.strength(CONFIRM, source=2), reader.lost) == (0, 1, True)
    assert keys.pad_layouts == {1: "ps5", 2: "xbox"}
    third.tap("face_b")
    assert reader.frame().presses == [(1, "face_b")]


def test_a_pad_that_comes_and_goes_within_a_frame_is_never_seen(reader):
    VirtualPad().tap("face_a").unplug()
    assert (reader.frame().presses, reader.gamepads.sources, reader.lost) == ([], {}, False)


def test_nothing_done_without_the_focus_counts_or_sticks(reader):
    pad = reader.plug().hold("rtrigger")
    keys = reader.frame()
    reader.gamepads.rumble(60)
    pad.hold("face_a").tilt(1, 0)
    reader.frame(focused=False)
    reader.gamepads.rumble(60)
    assert (keys.presses, keys.strength(GAS), keys.direction(), pad.motor) == ([], 0, (0, 0), 0)

    pad.tap("start")
    assert reader.frame().presses == []
    pad.tilt(0.9, 0).hold("rtrigger", 0.9)
    assert (reader.frame().presses, keys.strength(GAS), keys.strength(CONFIRM)) == ([], 0, 0)

    pad.tilt(0, 0).release("face_a").release("rtrigger")
    reader.frame()
    pad.tilt(1, 0).hold("face_a").hold("rtrigger")
    assert len(reader.frame().presses) == 3


def test_a_rumble_ends_by_itself(reader):
    pad, deadline = reader.plug(), time.monotonic() + PATIENCE
    reader.gamepads.rumble(0.02, 0.6)
    assert pad.motor == pytest.approx(0.6)
    while pad.motor:
        assert time.monotonic() < deadline
        reader.frame()


def test_a_short_rumble_does_not_end_a_long_one(reader):
    pad = reader.plug()
    reader.gamepads.rumble(60)
    reader.gamepads.rumble(0.001)
    time.sleep(0.01)
    reader.frame()
    assert pad.motor == 1


def test_unplugging_during_a_rumble_leaves_the_others_rumbling(reader):
    gone, kept = reader.plug(), reader.plug()
    reader.gamepads.rumble(60)
    gone.unplug()
    reader.gamepads.rumble(60, 0.2)
    reader.frame()
    assert (reader.lost, kept.motor) == (True, pytest.approx(0.2))


@pytest.mark.parametrize(
    ("model", "names"),
    [
        (pads.XBOX_360, "A B X Y LB RT LS Start Back"),
        (pads.XBOX_ONE, "A B X Y LB RT LS Menu View"),
        (pads.DUALSHOCK_3, "✕ ○ □ △ L1 R2 L3 Start Select"),
        (pads.DUALSHOCK_4, "✕ ○ □ △ L1 R2 L3 Options Share"),
        (pads.DUALSENSE, "✕ ○ □ △ L1 R2 L3 Options Create"),
        (pads.SWITCH_PRO, "A B X Y L ZR LS + \N{MINUS SIGN}"),
    ],
)
def test_buttons_go_by_their_pads_own_names(reader, model, names):
    reader.plug(model)
    controls = "face_a face_b face_x face_y lshoulder rtrigger lstick start back"
    assert [control_name(reader.keys, each) for each in controls.split()] == names.split()


def test_hints_name_the_pad_used_last_or_the_one_asked_for(reader):
    reader.plug(pads.SWITCH_PRO)
    reader.plug(pads.DUALSENSE).tap("face_a")
    keys = reader.frame()
    names = [action_name(keys, GAS, pad=pad) for pad in (None, True, 1, 2, False)]
    assert names == ["R2", "R2", "ZR", "R2", "—"]


def test_without_the_library_there_are_no_pads_and_it_is_said_once(tmp_path, monkeypatch):
    (tmp_path / "libSDL2.so").write_text("damaged")
    monkeypatch.setenv("PYSDL2_DLL_PATH", str(tmp_path))
    script = """
from fliperama.input.gamepads import Gamepads
from fliperama.input.state import Input
for pads in (Gamepads(), Gamepads()):
    pads.start()
    pads.rumble(1)
    print(pads.poll(Input()), pads.sources)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout == "False {}\n" * 2
    [line] = run.stderr.splitlines()
    assert "no gamepads" in line
    assert str(tmp_path) in line
