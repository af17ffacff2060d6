import numpy as np
import pytest

from fliperama.audio.synth.samples import SAMPLE_RATE
from fliperama_games.arcana.sounds import ALL, EFFECTS, TUNES
from fliperama_games.arcana.sounds.music import SONGS
from fliperama_models.arcana.icons import ICONS
from tests.engine.audio.listening import assert_clean_effect, assert_clean_loop, spectrum

D_MINOR = {2, 4, 5, 7, 9, 10, 0}
CASTS = [name for name in EFFECTS if name.startswith("cast_")]


def brightness(name):
    frequencies, levels = spectrum(EFFECTS[name].samples())
    return np.average(frequencies, weights=levels**2)


@pytest.mark.parametrize("name", EFFECTS)
def test_effects_are_clean(name):
    assert_clean_effect(EFFECTS[name])


@pytest.mark.slow
@pytest.mark.parametrize("name", TUNES)
def test_tunes_loop_cleanly_in_the_key_of_the_jingles(name):
    song = SONGS[name]()
    assert_clean_loop(TUNES[name], song)
    pitched = [track for track in song.tracks if len({n.pitch for n in track.part.notes}) > 1]
    assert {note.pitch % 12 for track in pitched for note in track.part.notes} == D_MINOR


def test_fury_is_the_boss_theme_made_busier():
    boss, fury = SONGS["boss"](), SONGS["fury"]()
    assert (fury.bpm, fury.bars, fury.tracks[0].part) == (boss.bpm, boss.bars, boss.tracks[0].part)
    assert max(len(t.part.notes) for t in fury.tracks) >= 2 * max(
        len(t.part.notes) for t in boss.tracks
    )


def test_every_hero_and_special_has_a_sound_that_is_loaded():
    specials = {name.replace(".", "_") for name in ICONS if name.startswith("special.")}
    assert specials == {name for name in EFFECTS if name.startswith("special_")}
    assert (len(CASTS), len(specials)) == (7, 14)
    assert set(ALL) == {*EFFECTS.values(), *TUNES.values()}


@pytest.mark.parametrize("name", [*CASTS, "hit", "kill", "gem"])
def test_what_a_horde_repeats_is_short_and_stays_under_the_warning(name):
    effect = EFFECTS[name]
    energy = effect.samples() ** 2
    assert energy[: SAMPLE_RATE // 5].sum() > 0.95 * energy.sum()
    assert effect.volume * effect.max_voices < EFFECTS["warning"].volume
    assert brightness(name) < 3000


@pytest.mark.parametrize(
    ("good", "bad"),
    [("victory", "defeat"), ("blessing", "curse"), ("buy", "refuse"), ("revived", "downed")],
)
def test_good_news_sounds_brighter_than_bad(good, bad):
    assert brightness(good) > 1.5 * brightness(bad)
