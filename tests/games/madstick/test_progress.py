"""Records and the wardrobe."""

from dataclasses import replace

import pytest

from fliperama.store.profile import Profile
from fliperama_games.madstick.progress import PROGRESS, WARDROBE, Progress, Result
from fliperama_games.madstick.title import TITLE


def item(place, name):
    return next(each for each in WARDROBE if (each.place, each.name) == (place, name))


def test_only_a_win_opens_the_next_level_and_the_best_score_stays():
    progress = Progress().with_result(Result(1, False, 900, kills=3))
    assert (progress.is_open(2), progress.best_score(1), progress.kills) == (False, None, 3)
    progress = progress.with_result(Result(1, True, 700)).with_result(Result(1, True, 500))
    assert (progress.is_open(2), progress.is_open(3), progress.best_score(1)) == (True, False, 700)


def test_the_endless_mode_keeps_its_own_record():
    progress = Progress().with_result(Result(0, False, 900, 6)).with_result(Result(0, False, 50, 2))
    assert (progress.endless_score, progress.best_wave, progress.levels_won) == (900, 6, 0)


def test_a_run_stored_as_it_goes_counts_once():
    early = Result(0, False, 100, 1, kills=2, headshots=1, stunts=1, prop_kills=1, best_combo=2)
    late = replace(early, score=900, wave=3, kills=9, headshots=4, stunts=2, prop_kills=3)
    in_parts = Progress().with_result(early).with_result(late.since(early))
    assert in_parts == Progress().with_result(late)


def test_only_what_is_earned_can_be_worn():
    start, white = Progress(), item("bandana", "white")
    outfit = [start.worn(place).name for place in ("bandana", "vest", "colour")]
    assert outfit == ["red", "none", "black"]
    with pytest.raises(ValueError, match="not been earned"):
        start.wearing(white)
    assert start.with_result(Result(1, True, 1)).wearing(white).worn("bandana") == white


def test_everything_can_be_earned():
    progress = Progress().with_result(Result(0, False, 1, 10, 1000, 100, 25, 30, 12))
    for level in range(1, 13):
        progress = progress.with_result(Result(level, True, 1, grade="S", challenges=(0, 1, 2)))
    assert (progress.earned, progress.next_level) == (WARDROBE, 12)


def test_progress_outlives_the_profile(tmp_path):
    profile = Profile.open(tmp_path)
    assert TITLE.record(profile) is None
    vest = item("vest", "orange")
    result = Result(1, True, 700, kills=31, prop_kills=30)
    profile.update(PROGRESS, lambda kept: kept.with_result(result).wearing(vest))
    profile.close()
    profile = Profile.open(tmp_path)
    assert profile.read(PROGRESS).worn("vest") == vest
    assert "31" in TITLE.record(profile)
    profile.close()


def test_the_best_grade_and_every_challenge_met_in_a_win_are_kept():
    progress = Progress().with_result(Result(1, True, 1, grade="A", challenges=(2,)))
    progress = progress.with_result(Result(1, True, 1, grade="B", challenges=(0,)))
    progress = progress.with_result(Result(1, False, 1, challenges=(1,)))
    assert (progress.grades, progress.challenges) == ({"1": "A"}, {"1": [0, 2]})


def test_a_first_version_save_keeps_its_wins_records_and_clothes():
    text = '{"best_scores": {"1": 9, "2": 8}, "best_wave": 7, "outfit": {"vest": "red"}}'
    progress = PROGRESS.decode(1, text)
    assert (progress.next_level, progress.best_wave, progress.worn("vest").name) == (3, 7, "red")
    assert (progress.stars, progress.worn("hat").name) == (0, "none")
