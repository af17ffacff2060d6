import pytest

from fliperama.audio.sound import Effect, Tune
from fliperama_games.madstick import sounds
from tests.engine.audio.listening import assert_clean_effect, assert_clean_loop

EFFECTS = [sound for sound in sounds.SOUNDS if isinstance(sound, Effect)]


@pytest.mark.parametrize("effect", EFFECTS, ids=lambda effect: effect.name)
def test_effects_are_clean(effect):
    assert_clean_effect(effect)


@pytest.mark.parametrize(("tune", "driving"), [(sounds.MENU, False), (sounds.FIGHT, True)])
def test_tunes_loop_cleanly(tune, driving):
    assert_clean_loop(tune, sounds.rock(driving=driving))


def test_every_sound_is_loaded():
    named = {sound for sound in vars(sounds).values() if isinstance(sound, Effect | Tune)}
    assert named == set(sounds.SOUNDS)
