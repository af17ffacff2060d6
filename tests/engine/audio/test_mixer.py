"""What the mixer holds and frees, on OpenAL's null device."""

import itertools
import threading
import time

import numpy as np
import psutil
import pytest

from fliperama.audio.mixer import Mixer
from fliperama.audio.sound import Effect, Tune
from fliperama.audio.synth.oscillators import sine
from tests.engine.audio.programme import drone, tone

BLIP, HUM = tone(440.0, max_voices=3), drone(200.0)
SECOND = np.zeros((32_000, 2), dtype=np.float32)


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    mixer = Mixer()
    assert mixer.available
    yield mixer
    mixer.close()


def update_until(mixer, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        mixer.update(0.0)
        time.sleep(0.001)


def load(mixer, *sounds):
    mixer.load(sounds)
    update_until(mixer, lambda: not mixer.busy)


def endless_tune():
    begun = threading.Event()

    def render():
        begun.set()
        while True:
            time.sleep(0.001)
            yield SECOND[:1]

    return Tune("endless", render), begun


def test_a_silent_mixer_synthesises_nothing():
    mixer = Mixer(silent=True)
    tune, begun = endless_tune()
    mixer.load([tune, BLIP])
    mixer.play(BLIP)
    mixer.play_music(tune)
    mixer.update(0.1)
    assert (mixer.available, mixer.busy, mixer.sound_count) == (False, False, 0)
    mixer.close()
    assert not begun.is_set()


def test_loads_are_counted(mixer):
    load(mixer, BLIP, HUM)
    load(mixer, BLIP, HUM)
    mixer.play(BLIP)
    mixer.unload([BLIP, HUM])
    assert mixer.sound_count == 4
    mixer.unload([BLIP, HUM])
    assert mixer.sound_count == 0
    mixer.unload([BLIP, HUM])
    load(mixer, BLIP)
    assert mixer.sound_count == 3


def test_a_playing_tune_fades_before_it_is_freed(mixer):
    mixer.play_music(HUM)
    load(mixer, HUM)
    mixer.update(1.0)
    mixer.unload([HUM])
    mixer.update(0.6)
    assert mixer.sound_count == 1
    mixer.update(0.6)
    assert mixer.sound_count == 0


def test_a_fading_tune_can_be_taken_up_again(mixer):
    load(mixer, HUM)
    mixer.play_music(HUM)
    mixer.update(1.0)
    mixer.unload([HUM])
    mixer.update(0.5)
    mixer.load([HUM])
    assert not mixer.busy
    mixer.update(5.0)
    assert mixer.sound_count == 1


def test_effects_and_the_awaited_tune_overtake_other_work(mixer):
    tune, begun = endless_tune()
    mixer.load([tune])
    assert begun.wait(30)
    mixer.load([HUM, BLIP])
    mixer.play(BLIP)
    update_until(mixer, lambda: mixer.sound_count == 3)
    mixer.play_music(HUM)
    update_until(mixer, lambda: mixer.sound_count == 4)
    assert mixer.busy
    mixer.unload([tune])
    assert not mixer.busy


def test_closing_in_mid_synthesis_leaves_nothing(mixer):
    load(mixer, BLIP)
    tune, begun = endless_tune()
    mixer.load([tune])
    assert begun.wait(30)
    mixer.close()
    assert (mixer.available, mixer.busy, mixer.sound_count) == (False, False, 0)
    assert "synthesis" not in [thread.name for thread in threading.enumerate()]


def test_freed_sounds_give_their_memory_back(mixer):
    tune = Tune("8 MB", lambda: itertools.repeat(SECOND, 60))
    effect = tone(440.0, 4.0)
    used = []
    for _ in range(6):
        load(mixer, tune, effect)
        mixer.play_music(tune)
        mixer.play(effect)
        mixer.update(1.0)
        mixer.unload([tune, effect])
        mixer.update(1.0)
        used.append(psutil.Process().memory_info().rss)
    assert used[-1] - used[0] < 16e6


def test_a_broken_sound_is_named_on_the_main_thread(mixer):
    with pytest.raises(RuntimeError, match="'mute': The signal is silent"):
        load(mixer, Effect("mute", lambda: 0 * sine(440.0, 0.1)))
    load(mixer, BLIP)
    assert mixer.sound_count == 3
