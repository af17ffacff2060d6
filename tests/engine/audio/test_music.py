import re

import numpy as np
import pytest

from fliperama.audio.music.instruments import bell
from fliperama.audio.music.notation import Note, accompany, beat, melody, rest
from fliperama.audio.music.song import Song, Track
from fliperama.audio.synth.envelopes import fade
from fliperama.audio.synth.oscillators import sine
from fliperama.audio.synth.samples import frames
from tests.engine.audio.listening import assert_clean_effect, pitch, rms


def beep(frequency, held):
    return fade(sine(frequency, held), attack=0.001, release=0.001)


def render(*tracks, bpm=120, swing=0.0):
    return np.concatenate(list(Song(bpm, tracks, swing).render()))


def pitches(part):
    return [note.pitch for note in part.notes]


def test_steps_share_their_bar_and_hold_across_the_line():
    part = melody("C4 . F#4+Bb4 - | - A4")
    assert part.bars == 2
    assert part.notes == (
        Note(0, 0.25, 60, 1),
        Note(0.5, 1, 66, 1),
        Note(0.5, 1, 70, 1),
        Note(1.5, 0.5, 69, 1),
    )


def test_drum_hits_have_three_strengths():
    hits = [(note.start, note.strength) for note in beat("X. xo").notes]
    assert hits == [(0, 1.0), (0.5, 0.7), (0.75, 0.4)]


def test_accompaniment_follows_the_chords():
    assert pitches(accompany("Am | F G7", "1 5 3 8", lowest="E2")) == [
        *(45, 52, 48, 57),
        *(41, 48, 47, 55),
    ]
    assert pitches(accompany("Cmaj7", "x", lowest="G3")) == [55, 59, 60, 64]


def test_parts_join_and_repeat():
    part = rest(2) + melody("C4 | .") * 2
    assert (part.bars, [note.start for note in part.notes]) == (6, [2, 4])


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda: melody("C4 | D4 H4"), "Bar 2: 'H4' is not a note"),
        (lambda: melody(" "), "no bars"),
        (lambda: beat("x.?."), "Bar 1: '\\?' is not a drum hit"),
        (lambda: accompany("Cx", "x", lowest="C3"), "'Cx' is not a chord"),
        (lambda: accompany("C", "4", lowest="C3"), "'4' is not a chord degree"),
        (lambda: Song(90, [Track(beep, rest(4), 1), Track(beep, rest(3), 1)]), "Track 2 has 3"),
        (lambda: Song(90, [Track(beep, rest(4), 1)], swing=2), "Swing must be from 0 to 0.5"),
        (lambda: render(Track(beep, melody("C4 | - | - | -"), 1)), "8.0 s; the limit is 6 s"),
    ],
)
def test_a_mistake_in_the_score_is_named(write, message):
    with pytest.raises(ValueError, match=message):
        write()


def test_notes_sound_at_their_time_pitch_and_side():
    loop = render(
        Track(beep, melody("A4 . | . E5"), 0.3, pan=-1, echo=0),
        Track(beep, melody(". A3"), 0.3, pan=1, echo=0),
    )
    left, right = (np.split(side, 4) for side in loop.T)
    assert len(loop) == frames(4)
    assert [pitch(left[0]), pitch(left[3])] == pytest.approx([440, 659.3], abs=0.5)
    assert [pitch(right[1]), pitch(right[3])] == pytest.approx([220, 220], abs=0.5)
    assert max(rms(silent) for silent in (left[1], left[2], right[0], right[2])) < 1e-6


def test_swing_delays_only_the_offbeat_sixteenths():
    part = beat("..x. .x.. .... ....")
    loop = render(Track(lambda *_: beep(2000.0, 0.01), part, 0.5, echo=0), swing=0.4)
    loud = np.flatnonzero(np.abs(loop[:, 0]) > 0.01)
    onsets = loud[np.diff(loud, prepend=0) > 1000]
    assert onsets.tolist() == pytest.approx([frames(0.25), frames(0.675)], abs=10)


def test_the_loop_starts_with_the_tail_of_its_own_end():
    late, early = melody(". | . . . C5"), melody(". . . C5 | .")
    wrapped, whole = (render(Track(bell, part, 0.4, echo=0.8)) for part in (late, early))
    assert rms(wrapped[: frames(0.2)]) > 0.005
    np.testing.assert_allclose(wrapped, np.roll(whole, frames(2), axis=0), atol=1e-4)


def test_a_mix_that_is_too_loud_stays_in_range():
    loop = render(*[Track(beep, melody("A3"), 1.0)] * 4)
    assert 0.95 < np.abs(loop).max() <= 1


def test_the_manuals_examples_make_sound(pytestconfig):
    manual = (pytestconfig.rootpath / "docs/makers/synthesis.md").read_text(encoding="utf-8")
    names = {}
    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(example, names)
    assert_clean_effect(names["SHOT"])
    assert rms(np.concatenate(list(names["STROLL"].render()))) > 0.1


def test_a_pan_does_not_wrap_round():
    with pytest.raises(ValueError, match="Pan must be from -1 to 1, not 30"):
        Track(lambda frequency, held: None, melody("C4"), 0.3, pan=30)


def test_no_bar_of_a_pattern_is_dropped():
    with pytest.raises(ValueError, match="pattern has 2 bars, but the chords only 1"):
        accompany("C", "1 5 | 8 5", lowest="C2")
