import numpy as np
import pytest

from fliperama.audio.sound import Effect, Tune
from fliperama.audio.synth.samples import SAMPLE_RATE
from fliperama_games.horizonte import sounds
from fliperama_models.horizonte import rides
from tests.engine.audio.listening import assert_clean_effect, assert_clean_loop, rms

EFFECTS = [sound for sound in sounds.SOUNDS if isinstance(sound, Effect)]
ONE_SHOTS = [effect for effect in EFFECTS if not effect.loops]
LOOPS = [effect for effect in EFFECTS if effect.loops]


@pytest.mark.parametrize("effect", ONE_SHOTS, ids=lambda effect: effect.name)
def test_effects_are_clean(effect):
    assert_clean_effect(effect, longest=7 if effect is sounds.SURF else 3)


@pytest.mark.parametrize("effect", LOOPS, ids=lambda effect: effect.name)
def test_loops_neither_click_nor_dip_where_they_join(effect):
    loop = effect.samples()
    assert 0.99 < np.abs(loop).max() <= 1.0001
    assert abs(loop.mean()) < 1e-3
    bends = np.abs(np.diff(np.concatenate([loop[-200:], loop[:200]]), 2))
    assert bends[198:200].max() <= np.delete(bends, [198, 199]).max()
    # The first stretch is the one round the join.
    stretch = SAMPLE_RATE // 200
    levels = [rms(part) for part in np.roll(loop, stretch * 3 // 4).reshape(-1, stretch)]
    assert levels[0] > 0.8 * min(levels[1:])


@pytest.mark.parametrize(
    ("tune", "song"), [(sounds.BOSSA, sounds.bossa), (sounds.FORRO, sounds.forro)]
)
def test_the_tunes_loop_cleanly(tune, song):
    assert_clean_loop(tune, song())


def test_every_sound_on_offer_is_loaded_under_a_name_of_its_own():
    offered = [it for it in vars(sounds).values() if isinstance(it, Effect | Tune)]
    offered += [*sounds.ENGINES.values(), *sounds.HORNS.values()]
    assert set(offered) == set(sounds.SOUNDS)
    assert len({sound.name for sound in sounds.SOUNDS}) == len(sounds.SOUNDS)


def test_engines_and_horns_are_named_after_rides():
    assert set(sounds.HORNS) <= set(sounds.ENGINES) <= set(rides.FITTINGS)
