"""The bosses' phases and weaknesses."""

import pytest

from fliperama.physics.backends import BACKENDS
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import PropKind
from fliperama_games.madstick.rules.cast import BOSSES
from fliperama_games.madstick.rules.commands import Jump
from fliperama_games.madstick.rules.events import Enraged, Hurt, Toppled
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.layout import Arena
from tests.games.madstick.yard import Yard

pytestmark = pytest.mark.parametrize("backend", BACKENDS)


@pytest.mark.parametrize("kind", BOSSES, ids=lambda kind: kind.name)
def test_no_blow_skips_a_phase_and_each_new_one_calls_for_help(backend, kind):
    yard = Yard(backend, arenas=[Arena(-10, 20, ((kind.name,),))])
    yard.hero.health = 10_000
    yard.wait(3, lambda: yard.world.boss)
    boss = yard.world.boss
    for phase in (2, 3):
        for _ in range(2):
            strike(yard.world, boss, Blow("bullet", 99_999, 0), yard.events)
        assert (boss.phase, boss.health) == (phase, pytest.approx(kind.health * (4 - phase) / 3))
        yard.wait(balance.RAGE_SECONDS + 0.1)
    assert len(yard.seen(Enraged)) == 2
    assert yard.world.next_figure == 6
    strike(yard.world, boss, Blow("bullet", 99_999, 0), yard.events)
    assert not boss.alive


def test_the_brute_is_floored_by_the_gate_when_his_charge_misses(backend):
    yard = Yard(backend, half=9)
    brute = yard.enemy("brute", 7)
    yard.wait(3, lambda: brute.ploy == "charge" and brute.x < 3.5)
    yard.tick(Jump())
    assert yard.wait(3, lambda: yard.seen(Toppled))
    assert (brute.limp, brute.x < -6, yard.hero.health) == (True, True, 100)


def test_the_gunner_is_floored_by_a_crate_and_then_has_no_armour(backend):
    yard = Yard(backend)
    gunner = yard.dummy("gunner", 8)
    strike(yard.world, gunner, Blow("bullet", 10, 0), yard.events)
    yard.prop(PropKind.CRATE, 4)
    yard.wait(0.2)
    yard.shoot(4, 0.4)
    assert yard.wait(1, lambda: yard.seen(Toppled))
    strike(yard.world, gunner, Blow("bullet", 10, 0), yard.events)
    assert [hurt.damage for hurt in yard.seen(Hurt)] == [2, balance.TOPPLE_DAMAGE, 5]


def test_the_bomber_is_floored_by_the_barrel_that_he_lifts(backend):
    yard = Yard(backend)
    bomber, props = yard.enemy("bomber", 8), yard.world.props
    yard.wait(3, lambda: bomber.ploy == "lob")
    yard.wait(0.4)
    yard.shoot(props.x[0], props.z[0])
    assert (len(yard.seen(Toppled)), bomber.limp) == (1, True)
