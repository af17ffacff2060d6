from functools import partial

import numpy as np
import pytest

from fliperama.audio.sound import Effect
from fliperama.audio.synth.pitch import hertz
from fliperama.audio.synth.samples import frames
from fliperama_games.recife import sounds
from tests.engine.audio.listening import assert_clean_effect, assert_clean_loop, pitch

EFFECTS = [sound for sound in sounds.SOUNDS if isinstance(sound, Effect)]
CATCHES = [sounds.CATCH_BLUE, sounds.CATCH_TURTLE, sounds.CATCH_SEAHORSE, sounds.CATCH_CLOWNFISH]
TUNES = [(sounds.SHALLOWS, sounds.shallows_song)] + [
    (tune, partial(sounds.dive_song, bloom)) for bloom, tune in enumerate(sounds.DIVE_TUNES)
]
D_MAJOR = {2, 4, 6, 7, 9, 11, 1}


@pytest.mark.parametrize("effect", EFFECTS, ids=lambda effect: effect.name)
def test_effects_are_clean(effect):
    assert_clean_effect(effect)


@pytest.mark.parametrize("catch", CATCHES, ids=lambda effect: effect.name)
def test_a_catch_is_in_key_at_every_step_of_a_combo(catch):
    semitones = 12 * np.log2(pitch(catch.samples()[frames(0.1) :]) / hertz("C0"))
    assert abs(semitones - round(semitones)) + catch.pitch_spread < 0.1
    assert {(round(semitones) + step) % 12 for step in (0, 2, 4, 7, 9, 12)} <= D_MAJOR


def test_the_clownfish_rings_longest_and_loudest():
    assert max(CATCHES, key=lambda catch: len(catch.samples())) is sounds.CATCH_CLOWNFISH
    assert max(CATCHES, key=lambda catch: catch.volume) is sounds.CATCH_CLOWNFISH


@pytest.mark.slow
@pytest.mark.parametrize(("tune", "score"), TUNES, ids=["shallows", "dive", "budding", "in bloom"])
def test_tunes_loop_cleanly_in_the_key_of_the_catches(tune, score):
    song = score()
    assert_clean_loop(tune, song)
    assert {note.pitch % 12 for track in song.tracks for note in track.part.notes} == D_MAJOR
