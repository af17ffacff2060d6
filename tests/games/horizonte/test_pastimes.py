"""All that answers E, at every one of its spots."""

import math
from dataclasses import replace

import pytest

from fliperama_games.horizonte.rules import balance, football, plan
from fliperama_games.horizonte.rules.commands import Jump, Move, Use
from fliperama_games.horizonte.rules.events import Found, Reason
from fliperama_games.horizonte.rules.solids import front_of
from fliperama_games.horizonte.rules.spots import USES, spots
from fliperama_games.horizonte.rules.verbs import Pose, Verb
from tests.games.horizonte.outing import Outing


@pytest.fixture(scope="module")
def city():
    return Outing(cars=False, people=False)


@pytest.fixture
def out(city):
    return city.reset()


def in_front(thing):
    return plan.PLACES["bandstand"] if thing.kind == "bandstand" else front_of(thing)


def before(out, kind, number=0):
    return out.stand(*in_front([it.thing for it in spots() if it.thing.kind == kind][number]))


@pytest.mark.parametrize("kind", USES)
def test_every_spot_makes_its_offer_poses_him_and_lets_him_go(city, kind):
    found = [(index, spot) for index, spot in enumerate(spots()) if spot.thing.kind == kind]
    assert found
    for index, spot in found:
        out = city.reset(21)
        out.world.visit.has_flat = kind == "bed"
        offer = out.stand(*in_front(spot.thing)).world.offers[0]
        assert out.stands_free(), spot
        assert offer and (offer.verb, offer.index) == (spot.use.verb, index), spot
        out.tick(Use())
        act = out.world.act
        assert act and out.did(spot.use.verb), spot
        if spot.stand:
            out.wait(0.5)
            assert math.dist(out.here[:2], spot.stand) < 0.3, spot
        out.tick(Move(100, 0))
        assert out.wait(5, lambda act=act: city.world.act is not act), spot


def test_twelve_kinds_of_thing_have_a_pose_of_their_own(city):
    poses = set()
    for kind in USES:
        out = city.reset(21)
        out.world.visit.has_flat = kind == "bed"
        before(out, kind).tick(Use())
        poses.add(out.world.act.pose)
    assert len(poses) >= 12


@pytest.mark.parametrize(
    "kind", ["kiosk", "pastel_stall", "popcorn_cart", "fountain", "rent_sign", "bus_stop"]
)
def test_without_the_money_he_is_told_and_nothing_changes(out, kind):
    price = before(out, kind).world.offers[0].price
    out.citizen.money = price - 1
    citizen, visit = replace(out.citizen), replace(out.world.visit)
    [refusal] = out.tick(Use())
    assert (refusal.reason, refusal.price) == (Reason.NO_MONEY, price)
    assert (out.citizen, out.world.visit, out.world.act) == (citizen, visit, None)


def test_a_double_tap_buys_one_coconut_which_he_carries_and_drinks(out):
    before(out, "kiosk").tick(Use())
    out.tick(Use())
    assert (out.citizen.money, out.world.visit.snack) == (2500 - 12, "coconut")
    out.stand(-115, 0)
    for _ in range(200):
        out.tick(Use(second=True))
    assert (len(out.did(Verb.BITE)), out.world.visit.snack) == (4, "")


def test_the_pastel_stall_closes_at_night(city):
    out = before(city.reset(3), "pastel_stall")
    out.tick(Use())
    assert (out.refusals(), out.citizen.money) == ([Reason.CLOSED], 2500)


@pytest.mark.parametrize(
    ("money", "bank", "deposits", "after", "refusals"),
    [
        (2500, 8000, False, (3500, 7000), []),
        (2500, 8000, True, (1500, 9000), []),
        (0, 30, False, (30, 0), []),
        (30, 0, True, (0, 30), []),
        (5, 0, False, (5, 0), [Reason.EMPTY_BANK]),
        (0, 5, True, (0, 5), [Reason.EMPTY_POCKET]),
        (balance.MAX_MONEY - 7, 50, False, (balance.MAX_MONEY, 43), []),
        (50, balance.MAX_MONEY - 7, True, (43, balance.MAX_MONEY), []),
        (balance.MAX_MONEY, 50, False, (balance.MAX_MONEY, 50), [Reason.AT_THE_LIMIT]),
        (50, balance.MAX_MONEY, True, (50, balance.MAX_MONEY), [Reason.AT_THE_LIMIT]),
    ],
)
def test_the_cash_machine_moves_what_it_can(out, money, bank, deposits, after, refusals):
    out.citizen.money, out.citizen.bank = money, bank
    before(out, "cash_machine").tick(Use(second=deposits))
    assert ((out.citizen.money, out.citizen.bank), out.refusals()) == (after, refusals)


def test_he_rents_the_flat_and_sleeps_until_seven(city):
    out = before(city.reset(22), "bed")
    out.tick(Use())
    assert out.refusals() == [Reason.NOT_RENTED]
    before(out, "rent_sign").tick(Use())
    assert out.citizen.money == 1000 and out.offer is not Verb.RENT
    before(out, "bed").tick(Use())
    out.tick(Jump(), Move(100, 0))
    assert out.wait(4, lambda: out.did(Verb.WAKE))
    assert (out.world.clock.time_of_day, out.citizen.bank) == ("07:00", 8160)


def test_sleeping_day_after_day_earns_no_more_interest(out):
    out.world.visit.has_flat = True
    before(out, "bed")
    while len(out.did(Verb.WAKE)) < 3:
        out.tick(Use())
    assert out.citizen.bank == 8160


@pytest.mark.parametrize("ending", ["sell", "release", "walk off"])
def test_a_missed_bite_comes_again_and_the_catch_is_sold_or_released(out, ending):
    before(out, "fishing_spot").tick(Use())
    assert out.wait(20, lambda: len(out.did(Verb.NIBBLE)) == 2)
    out.tick(Use())
    price = out.world.offers[0].price
    out.tick({"sell": Use(), "release": Use(second=True), "walk off": Move(100, 0)}[ending])
    out.wait(1)
    gains = out.citizen.money - 2500, out.citizen.karma - 50
    assert price > 0 and gains == ((0, 3) if ending == "release" else (price, 0))


def test_fishing_with_attention_pays_better_than_tapping_and_best_by_night():
    seconds = 1 + sum(balance.BITE_WAIT_SECONDS) / 2
    day, night = (
        sum(getattr(it, odds) * it.price for it in balance.FISH)
        / sum(getattr(it, odds) for it in balance.FISH)
        / seconds
        for odds in ("by_day", "by_night")
    )
    work = 80 / 1.5
    assert work < day < night < 2.5 * work


@pytest.mark.parametrize("side", [-1, 1])
def test_a_kick_scores_and_the_ball_comes_back(out, side):
    x, y, _z = football.KICK_OFF
    out.stand(x - 3 * side, y).tick(Move(100 * side, 0))
    assert out.wait(1, lambda: out.offer is Verb.KICK)
    out.tick(Move(), Use())
    out.wait(5)
    assert len(out.did(Verb.GOAL)) == 1
    assert out.world.ball.position[:2] == pytest.approx((x, y), abs=0.05)


@pytest.mark.parametrize("y", [-120, -60, 0, 50, 120])
def test_he_swims_dives_and_wades_back(out, y):
    out.stand(-161, y).tick(Use())
    assert out.wait(3, lambda: out.body.swimming)
    assert out.wait(4, lambda: not out.world.act) and out.offer is Verb.DIVE
    out.tick(Move(100, 0))
    assert out.wait(4, lambda: out.body.x > plan.SHORE) and not out.body.swimming


def test_nobody_shares_a_seat():
    out = Outing(12, cars=False)
    people = out.world.people
    row = next(n for n in range(len(people)) if people.pose[n] == Pose.SIT and people.queue[n] < 0)
    bench = min(spots(), key=lambda it: math.dist(it.place[:2], (people.x[row], people.y[row])))
    assert out.stand(*front_of(bench.thing)).offer is not Verb.SIT
    out.reset(6.9).stand(*front_of(bench.thing)).tick(Use())
    assert out.world.act.seat == bench.place
    people.present[row] = True
    out.world.clock.first_minute += 60
    out.wait(10)
    assert math.dist(bench.place[:2], (people.x[row], people.y[row])) > 1


@pytest.mark.parametrize("name", plan.PLACES)
def test_each_place_is_found_once(out, name):
    out.stand(*plan.PLACES[name]).wait(0.2)
    assert out.all(Found) == [Found(name)]
