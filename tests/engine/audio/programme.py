"""Plays a programme through the real mixer, for `test_output.py` to listen to.

Each scene has frequencies of its own, by which the test finds it in the recording.
"""

import time

import numpy as np

from fliperama.audio.mixer import Mixer
from fliperama.audio.sound import Effect, Tune
from fliperama.audio.synth.envelopes import fade
from fliperama.audio.synth.oscillators import sine


def tone(frequency, seconds=0.2, **settings):
    def render():
        return fade(sine(frequency, seconds), attack=0.005, release=0.02)

    return Effect(f"{frequency} Hz", render, **{"pitch_spread": 0.0, "volume": 0.5, **settings})


def drone(frequency):
    return Tune(f"{frequency} Hz", lambda: [np.stack([sine(frequency, 0.25)] * 2, axis=1)])


def perform():
    mixer = Mixer()

    def run(seconds):
        end = (last := time.monotonic()) + seconds
        while last < end:
            time.sleep(0.005)
            now = time.monotonic()
            mixer.update(now - last)
            last = now

    plain, varied = tone(500.0), tone(2000.0, 0.1, pitch_spread=2.0)
    crowd = [tone(4000.0 + 200 * index, 4.0, volume=1.0) for index in range(24)]
    limited = tone(3000.0, 4.0, max_voices=2)
    first, second = drone(200.0), drone(320.0)
    mixer.load([plain, varied, limited, *crowd, first, second])
    while mixer.busy:
        run(0.001)

    for settings in ({}, {"pitch": 1.5, "pan": -1.0}, {"pitch": 2.0, "volume": 0.5}):
        mixer.play(plain, **settings)
        run(0.3)
    for _ in range(5):
        mixer.play(varied)
        run(0.2)

    mixer.play_music(first, fade=0.05)
    run(0.4)
    mixer.play_music(first, fade=0.05)
    run(0.4)
    mixer.play_music(second, fade=0.4)
    run(0.7)
    for effect in crowd:
        mixer.play(effect, pan=1.0)
    run(0.4)
    mixer.unload(crowd)
    for step in range(5):
        mixer.play(limited, pitch=1 + step / 20)
        run(0.05)
    run(0.5)
    mixer.unload([limited])
    mixer.set_ducked(True)
    run(0.7)
    mixer.set_volumes(music=0.5, effects=0.0)
    mixer.play(plain, pitch=2.5)
    run(0.4)
    mixer.set_ducked(False)
    mixer.set_volumes(music=1.0, effects=1.0)
    mixer.set_speed(0.375)
    run(0.3)
    mixer.play(plain, pitch=3.2)
    run(0.4)
    mixer.close()


if __name__ == "__main__":
    perform()
