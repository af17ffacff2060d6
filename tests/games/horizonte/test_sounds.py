import pytest

from fliperama.audio.sound import Effect
from fliperama_games.horizonte import sounds
from tests.engine.audio.listening import assert_clean_effect, assert_clean_loop

EFFECTS = [sound for sound in sounds.SOUNDS if isinstance(sound, Effect)]


@pytest.mark.parametrize("effect", EFFECTS, ids=lambda effect: effect.name)
def test_effects_are_clean(effect):
    assert_clean_effect(effect, longest=7 if effect is sounds.SURF else 3)


def test_the_bossa_loops_cleanly():
    assert_clean_loop(sounds.BOSSA, sounds.bossa())
