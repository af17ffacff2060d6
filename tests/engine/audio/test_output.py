"""Listens to what OpenAL really mixes, with its own limiter off."""

import os
import subprocess
import sys

import numpy as np
import pytest

from fliperama.audio.playback.effect_bus import MAX_VOICES
from tests.engine.audio.listening import pitch

RATE = 48_000
WINDOW = RATE // 20


def run_python(root, *arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=root,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
        check=True,
    )


@pytest.fixture(scope="module")
def recording(tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("openal")
    (folder / "alsoft.conf").write_text(
        f"[general]\nfrequency={RATE}\nchannels=stereo\nsample-type=float32\n"
        f"output-limiter=false\n[wave]\nfile={folder / 'mix.wav'}\n"
    )
    run = run_python(
        pytestconfig.rootpath,
        *("-m", "tests.engine.audio.programme"),
        ALSOFT_DRIVERS="wave",
        ALSOFT_CONF=str(folder / "alsoft.conf"),
    )
    assert run.stderr == ""
    data = (folder / "mix.wav").read_bytes()
    mix = np.frombuffer(data[data.index(b"data") + 8 :], "<f4").reshape(-1, 2)
    return mix[: len(mix) // WINDOW * WINDOW]


def level(recording, frequency, side=1):
    """The amplitude of one frequency in each twentieth of a second."""
    taper = np.hanning(WINDOW)
    probe = taper * np.exp(2j * np.pi * frequency * np.arange(WINDOW) / RATE)
    return 2 * np.abs(recording[:, side].reshape(-1, WINDOW) @ probe) / taper.sum()


@pytest.mark.slow
def test_pitch_volume_and_pan_are_heard(recording):
    def loudest(frequency):
        return [level(recording, frequency, side).max() for side in (0, 1)]

    assert loudest(500) == pytest.approx([0.3, 0.3], rel=0.1)
    assert loudest(1000) == pytest.approx([0.15, 0.15], rel=0.1)
    left, right = loudest(750)
    assert left > 3 * right > 0.1


def test_pitch_varies_within_the_spread(recording):
    loud = np.flatnonzero(np.abs(recording[:, 0]) > 0.05)
    sounds = np.split(loud, np.flatnonzero(np.diff(loud) > RATE // 50) + 1)
    heard = [pitch(recording[sound[0] : sound[-1], 0], RATE) for sound in sounds[3:8]]
    assert all(1780 < frequency < 2246 for frequency in heard)
    assert max(heard) - min(heard) > 2


def test_a_tune_loops_without_a_gap_or_a_restart(recording):
    first, second = level(recording, 200), level(recording, 320)
    alone = np.flatnonzero((first > 0.44) & (second < 0.005))
    played = recording[(alone[0] + 1) * WINDOW : (alone[-1] - 1) * WINDOW, 0]
    assert len(played) > 2 * 0.25 * RATE
    period = RATE // 200
    assert np.abs(played[period:] - played[:-period]).max() < 0.01


def test_tunes_cross_fade(recording):
    first, second = level(recording, 200), level(recording, 320)
    both = (first > 0.05) & (second > 0.05)
    assert both.sum() >= 3
    assert (first + second)[both] == pytest.approx(0.45, abs=0.05)
    # Only the next second: a later change of speed, and the end, are clicks at every frequency.
    after = np.flatnonzero(both)[-1] + 4
    assert first[after : after + RATE // WINDOW].max() < 0.01


def test_a_horde_over_music_is_limited_and_never_clips(recording):
    crowd = np.array([level(recording, 4000 + 200 * index) for index in range(24)])
    thick = np.flatnonzero((crowd > 0.01).sum(axis=0) >= 8)
    assert (crowd[:, thick[len(thick) // 2]] > 0.005).sum() == MAX_VOICES
    assert 0.5 < np.abs(recording).max() < 1


def test_an_effect_keeps_only_its_newest_voices(recording):
    copies = np.array([level(recording, 3000 + 150 * step) for step in range(5)])
    moment = np.flatnonzero(copies[4] > 0.05)[4]
    assert (copies[:, moment] > 0.01).tolist() == [False, False, False, True, True]


def test_ducking_and_sliders_turn_sound_down(recording):
    music = level(recording, 320)
    for expected in (0.45, 0.45 * 0.3, 0.45 * 0.3 * 0.25):
        assert np.isclose(music, expected, rtol=0.03).sum() >= 3
    assert level(recording, 1250).max() < 0.03


def test_slow_motion_lowers_the_music_and_the_effects(recording):
    assert level(recording, 320 * 0.375).max() > 0.3
    assert level(recording, 500 * 3.2 * 0.375).max() > 0.2


def test_without_a_device_it_is_silent_and_says_nothing(pytestconfig):
    program = (
        "from fliperama.audio.mixer import Mixer\n"
        "from fliperama.audio.interface_sounds import PRESS\n"
        "mixer = Mixer(); mixer.load([PRESS]); mixer.play(PRESS); mixer.update(0.1)\n"
        "print(mixer.available, mixer.busy, mixer.sound_count); mixer.close()\n"
        "import sys; print('still open', file=sys.stderr)"
    )
    run = run_python(pytestconfig.rootpath, "-c", program, ALSOFT_DRIVERS="missing")
    assert (run.stdout, run.stderr) == ("False False 0\n", "still open\n")
