"""Short spells of `fliperama soak`. The long ones are in docs/contributors/reliability.md."""

import pytest

from fliperama_games.catalog import CATALOG
from tests.games.madstick.view.playing import madstick
from tests.support.program import fliperama, json_lines

pytestmark = pytest.mark.slow


def test_the_bot_goes_on_from_match_to_match_and_memory_stays_level():
    [report] = json_lines(fliperama("soak", "recife", "--minutes", 3, "--json", timeout=600))
    assert (report["matches"] >= 3, len(report["samples_mb"])) == (True, 3)
    assert report["growth_percent"] < 10


def test_an_unknown_name_is_refused_with_the_choices():
    refused = fliperama("soak", "nothing")
    assert refused.returncode == 2
    assert all(name in refused.stderr for name in (*CATALOG.by_id, "changes"))


def test_mad_stick_holds_one_physics_world_however_many_matches_it_has_played(drive):
    pybullet = pytest.importorskip("pybullet")

    def worlds():
        return sum(pybullet.isConnected(client) for client in range(64))

    driver = drive(madstick(fase=1, fisica="pybullet"))
    before = worlds()
    for _ in range(3):
        driver.app.session.restart()
        driver.frames()
    assert 1 <= worlds() <= before
