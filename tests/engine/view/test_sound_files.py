"""A maker's sound files, as OpenAL really mixes them."""

import numpy as np
import pytest
import soundfile

from tests.engine.audio.test_output import RATE, WINDOW, level
from tests.support.makers import game_of, mistake_in, run_script, write_script
from tests.support.program import complaints
from tests.support.seeing import look_of

GAME = """
    import sys

    import fliperama as fl


    class Yard(fl.World):
        def start(self):
            self.engine = self.add(fl.Box(1))
            self.after(1, self.emit, "left", (-6, 0, 0))
            self.after(1.5, self.emit, "far", (0, 24, 0))
            self.after(2, self.engine.remove)


    class Listen(fl.View):
        def start(self, world):
            self.camera.fixed((0, -10, 5))
            self.sounds(left="500.wav", far="1000.flac")
            self.loop("1500.ogg", world.engine, pitch=2)
            self.music("2000.ogg")

        def update(self, world):
            if world.time > 3.5:
                sys.exit()


    fl.Game("Yard", Yard, view=Listen).run()
"""


def record(folder, name, rate=44_100, channels=1, seconds=0.4, **options):
    tone = 0.5 * np.sin(2 * np.pi * int(name.split(".")[0]) * np.arange(seconds * rate) / rate)
    soundfile.write(folder / name, np.stack([tone] * channels, axis=1), rate, **options)


@pytest.mark.slow
def test_effects_loops_and_music_are_heard_from_their_places(assets, x_display):
    record(assets, "500.wav", 22_050, subtype="PCM_24")
    record(assets, "1000.flac", 48_000, channels=2)
    record(assets, "1500.ogg")
    record(assets, "2000.ogg", channels=2, seconds=1)
    (settings := assets.parent / "alsoft.conf").write_text(
        f"[general]\nfrequency={RATE}\nchannels=stereo\nsample-type=float32\n"
        f"[wave]\nfile={assets.parent / 'mix.wav'}\n"
    )
    flags = "--size", "320x240", "--quality", "low"
    script = write_script(assets.parent, GAME)
    devices = {"DISPLAY": x_display, "ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings)}
    run = run_script(script, *flags, **devices)
    assert (run.returncode, complaints(run.stderr)) == (0, "")
    data = (assets.parent / "mix.wav").read_bytes()
    mix = np.frombuffer(data[data.index(b"data") + 8 :], "<f4").reshape(-1, 2)
    mix = mix[: len(mix) // WINDOW * WINDOW]

    (left, right), (far, far_right) = (
        [level(mix, it, side).max() for side in (0, 1)] for it in (500, 1000)
    )
    assert left > 2 * right and far == pytest.approx(far_right, rel=0.05)
    assert 0.1 * left < far < 0.3 * left
    engine, music = (np.flatnonzero(level(mix, it) > 0.02) for it in (3000, 2000))
    assert len(engine) > 20, "a loop of 0.4 s goes on"
    assert len(music) > 40 and music[-1] > engine[-1] + 10, "music outlasts a removed entity's loop"


@pytest.mark.parametrize(
    ("name", "words"), [("junk.ogg", "not really Ogg Vorbis"), ("junk.mp3", "Convert it")]
)
def test_a_file_that_cannot_be_played_is_named(play, assets, name, words):
    (assets / name).write_bytes(bytes(range(256)))
    look = look_of(lambda view: view.play(name))
    message = mistake_in(lambda: play(game_of(view=look, assets=assets), size=(160, 90)))
    assert name in message and words in message
