from fliperama.render.quality import HIGH, LADDER, LOW, MEDIUM, Governor


def play(governor, costs, seconds, refresh=0.0):
    """The quality of each frame on a machine where each level takes this many ms."""
    history = []
    while seconds > 0:
        frame = costs[LADDER.index(governor.quality)] / 1000
        history.append(governor.quality)
        waited = -frame % refresh if refresh else 0.0
        frame += waited
        governor.observe(frame, waited)
        seconds -= frame
    return history


def test_a_fast_machine_stays_at_high_despite_a_stall():
    governor = Governor(software=False)
    governor.observe(2.0)
    assert set(play(governor, [16.7] * 5, 30)) == {HIGH}


def test_a_slow_machine_settles_at_the_best_level_that_it_holds():
    history = play(Governor(software=False), [16.7, 16.7, 30, 40, 70], 300)
    assert history[-1] == LADDER[1]
    assert history.count(LADDER[1]) > 0.98 * len(history)


def test_quality_comes_back_when_the_load_has_passed():
    governor = Governor(software=False)
    assert play(governor, [50, 60, 70, 80, 90], 10)[-1] == LOW
    assert play(governor, [10] * 5, 20)[-1] == HIGH


def test_software_rendering_climbs_only_with_time_to_spare():
    assert set(play(Governor(software=True), [28, 45, 70, 90, 150], 60)) == {LOW}
    assert play(Governor(software=True), [5] * 5, 60)[-1] == MEDIUM


def test_waiting_for_a_slow_screen_costs_no_quality():
    assert set(play(Governor(software=False), [5] * 5, 30, refresh=1 / 30)) == {HIGH}


def test_steps_that_gained_nothing_are_undone_and_not_tried_again():
    history = play(Governor(software=False), [40, 40.5, 41, 41, 60], 120)
    assert set(history[200:]) == {MEDIUM}


def test_it_looks_again_when_frames_get_notably_slower():
    governor = Governor(software=False)
    assert play(governor, [40] * 5, 20)[-1] == HIGH
    assert play(governor, [40, 60, 80, 90, 120], 20)[-1] == LOW
