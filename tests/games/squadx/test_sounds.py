import numpy as np
import pytest

from fliperama.audio.sound import Effect, Tune
from fliperama_games.squadx import sounds
from fliperama_games.squadx.rules.content import WEAPONS
from fliperama_games.squadx.sounds.music import boss_song, level_song, menu_song
from tests.engine.audio.listening import assert_clean_effect, assert_clean_loop, spectrum

EFFECTS = [sound for sound in sounds.SOUNDS if isinstance(sound, Effect)]
TUNES = [(sounds.MENU, menu_song), (sounds.LEVEL, level_song), (sounds.BOSS, boss_song)]
G_MAJOR = {7, 9, 11, 0, 2, 4, 6}


def brightness(effect):
    frequencies, levels = spectrum(effect.samples())
    return np.average(frequencies, weights=levels**2)


@pytest.mark.parametrize("effect", EFFECTS, ids=lambda effect: effect.name)
def test_effects_are_clean(effect):
    assert_clean_effect(effect)


@pytest.mark.slow
@pytest.mark.parametrize(("tune", "score"), TUNES, ids=["menu", "level", "boss"])
def test_tunes_loop_cleanly_in_the_key_of_the_jingles(tune, score):
    song = score()
    assert_clean_loop(tune, song)
    pitched = [track for track in song.tracks if len({n.pitch for n in track.part.notes}) > 1]
    assert {note.pitch % 12 for track in pitched for note in track.part.notes} == G_MAJOR


def test_every_sound_is_loaded_and_every_weapon_has_one():
    named = {sound for sound in vars(sounds).values() if isinstance(sound, Effect | Tune)}
    assert named | set(sounds.SHOTS.values()) == set(sounds.SOUNDS)
    assert list(sounds.SHOTS) == [weapon.name for weapon in WEAPONS]


def test_gunfire_stays_under_the_warning():
    assert max(shot.volume for shot in sounds.SHOTS.values()) < sounds.WARNING.volume


def test_good_news_sounds_brighter_than_bad():
    assert brightness(sounds.GATE_GOOD) > 2 * brightness(sounds.GATE_BAD)
    assert brightness(sounds.VICTORY) > brightness(sounds.DEFEAT)
