"""How each shift is staged."""

import numpy as np
import pytest

from fliperama_games.horizonte.rules.balance import WORKPLACES
from fliperama_games.horizonte.rules.commands import Use
from fliperama_games.horizonte.rules.events import Worked
from fliperama_games.horizonte.rules.verbs import Pose, Verb
from tests.games.horizonte.outing import Outing

DEPOT = WORKPLACES[-1]


@pytest.mark.parametrize("hour", [10, 3])
@pytest.mark.parametrize("queue", [0, 1], ids=["town hall", "hospital"])
def test_a_client_leaves_with_each_shift_however_fast_he_taps(queue, hour):
    place = WORKPLACES[queue]
    out = Outing(hour, cars=False).stand(place.x, place.y)
    people, left = out.world.people, 0
    out.wait(1)
    assert not people.leaving[people.queue == queue].any()
    for _ in range(45 * 16):
        before = people.leaving.copy()
        out.tick(Use())
        left += np.count_nonzero(people.leaving & ~before & (people.queue == queue))
    assert left == len(out.all(Worked)) == 16


@pytest.mark.parametrize(
    ("place", "pose"), list(zip(WORKPLACES, (Pose.WORK, Pose.BANDAGE, Pose.LIFT), strict=True))
)
def test_he_steps_up_to_his_post_from_all_round_the_ring(place, pose):
    out = Outing(cars=False, people=False)
    for east, north in ((0, 0), (4.5, 0), (0, -4.5), (3, -3), (-3, -3), (3, 3), (-4.5, 0), (-3, 3)):
        out.reset().stand(place.x + east, place.y + north).tick(Use())
        out.wait(1)
        assert out.world.act.pose is pose
        assert out.here[:2] == pytest.approx(place.post, abs=0.3), (east, north)


def test_three_crates_send_the_lorry_off_and_it_comes_back_empty():
    out = Outing().stand(DEPOT.x, DEPOT.y)
    lorry, loads = out.world.lorry, []
    bay = lorry.x, lorry.y
    for _ in range(3):
        out.tick(Use())
        out.wait(1.5)
        loads.append(lorry.load)
    assert loads == [1, 2, 3] and len(out.did(Verb.DISPATCH)) == 1
    assert out.wait(30, lambda: lorry.y > -30)
    assert out.wait(40, lambda: not lorry.away)
    assert (lorry.x, lorry.y, lorry.load) == pytest.approx((*bay, 0))
