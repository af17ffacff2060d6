from fliperama.input import Input
from fliperama.ui import Lesson, Tutorial

WALK = Lesson("walk", done=lambda state: "walked" in state, least_seconds=2)
DUCK = Lesson("duck", touch="swipe", due=lambda state: "beam" in state, most_seconds=3)


def shown(tutorial, state, seconds, **options):
    lessons = []
    for _ in range(seconds):
        tutorial.update(state, 1, **options)
        lessons.append(tutorial.lesson)
    return lessons


def test_a_lesson_that_is_done_stays_long_enough_to_be_read():
    assert shown(Tutorial([WALK]), {"walked"}, 3) == [WALK, WALK, None]
    assert shown(Tutorial([WALK]), set(), 9) == [WALK] * 9


def test_a_lesson_waits_until_it_is_due_and_gives_up_after_its_time_on_screen():
    tutorial = Tutorial([DUCK, WALK])
    assert shown(tutorial, set(), 5) == [WALK] * 5
    assert shown(tutorial, {"beam"}, 5, hidden=True) == [None] * 5
    assert shown(tutorial, {"beam"}, 4) == [DUCK, DUCK, DUCK, WALK]


def test_a_lesson_that_is_taken_comes_once():
    tutorial = Tutorial([DUCK])
    assert [tutorial.take(state) for state in ((), {"beam"}, {"beam"})] == [None, DUCK, None]


def test_the_words_are_for_the_device_in_use():
    assert [DUCK.words(Input(device)) for device in ("touch", "pad")] == ["swipe", "duck"]
