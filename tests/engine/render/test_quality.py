from fliperama.render.quality import HIGH, LADDER, LOW, MEDIUM, Governor


def play(governor, costs, seconds):
    """The quality of each frame on a machine where each level takes this many ms."""
    history = []
    while seconds > 0:
        frame = costs[LADDER.index(governor.quality)] / 1000
        history.append(governor.quality)
        governor.observe(frame)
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
    assert play(governor, [50] * 5, 10)[-1] == LOW
    assert play(governor, [10] * 5, 20)[-1] == HIGH


def test_software_rendering_climbs_only_with_time_to_spare():
    assert set(play(Governor(software=True), [28, 45, 70, 90, 150], 60)) == {LOW}
    assert play(Governor(software=True), [5] * 5, 60)[-1] == MEDIUM
