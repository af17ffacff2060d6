"""How people make way, greet and answer, and what earns their respect."""

import math

import numpy as np
import pytest

from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.commands import Drive, Move, Say, Use, Wear
from fliperama_games.horizonte.rules.conduct import judge
from fliperama_games.horizonte.rules.events import Narrated, Reason, Remarked
from fliperama_games.horizonte.rules.verbs import Pose, Verb
from tests.games.horizonte.outing import EAST, NORTH, SOUTH, Outing, nobody_is_in_a_wall

TALKERS = -8.6, 4.6


@pytest.fixture(scope="module")
def city():
    return Outing(10, cars=False)


@pytest.fixture
def out(city):
    city.reset()
    return city.stand(TALKERS[0] + 1.6, TALKERS[1])


@pytest.mark.parametrize("name", ["scooter", "patrol_car", "truck"])
@pytest.mark.parametrize(
    ("hour", "start", "swerve"),
    [
        (10, (-127, -100, NORTH), 0),
        (10, (-127, 60, SOUTH), 40),
        (10, (-110, -77.3, EAST), 0),
        (10, (-24.2, -16, NORTH), 0),
        (13, (-158.5, -70, NORTH), 0),
        (13, (-143, 100, SOUTH), 0),
        (22, (-142, -54, NORTH), 0),
    ],
    ids=["promenade", "slalom", "pavement", "market", "shore", "beach", "dance"],
)
def test_nobody_is_ever_under_his_vehicle(city, name, hour, start, swerve):
    out = city.reset(hour)
    car = out.board(name, *start)
    car.velocity = car.forward * out.ride(name).vehicle.top_speed
    stepped = set()
    for tick in range(130):
        out.tick(Drive(100, round(swerve * math.cos(tick / 5))))
        assert out.run_over() == []
        stepped |= set(np.flatnonzero(out.world.people.aside_x + out.world.people.aside_y))
        if tick % 3 == 0:
            nobody_is_in_a_wall(out)
    assert stepped


def test_a_fright_costs_karma_and_a_slow_pass_does_not(city):
    for speed, frightens in ((3, False), (15, True)):
        out = city.reset(10)
        car = out.board("scooter", -141.5, 3, NORTH)
        for _ in range(round(30 * 11 / speed)):
            car.velocity = (0, speed, car.velocity.z)
            out.tick()
        assert (out.citizen.karma < 50) == frightens
        assert any(it.topic == "scared" for it in out.all(Remarked)) == frightens


def test_people_step_aside_for_him_on_foot_and_go_back(out):
    people = out.world.people
    row = np.hypot(people.x - TALKERS[0], people.y - TALKERS[1]).argmin()
    home, gaps = (people.x[row], people.y[row]), []
    out.stand(home[0], home[1] - 6).tick(Move(0, 100))
    out.wait(1.6, lambda: gaps.append(math.dist(out.here[:2], (people.x[row], people.y[row]))))
    assert 0.6 < min(gaps) < 1.5
    out.tick(Move())
    out.wait(2)
    assert (people.x[row], people.y[row]) == pytest.approx(home)


@pytest.mark.parametrize(
    ("karma", "skin", "pose", "topic"),
    [
        (50, "Civil", Pose.WAVE, "hello"),
        (69, "Hospital", Pose.WAVE, "hello"),
        (70, "Civil", Pose.CHEER, "loved"),
        (30, "Civil", Pose.SHUN, "shunned"),
        (50, "Polícia", Pose.SALUTE, "saluted"),
        (90, "Exército", Pose.SALUTE, "saluted"),
        (10, "Polícia", Pose.SHUN, "shunned"),
    ],
)
def test_the_greeting_follows_karma_and_uniform(city, karma, skin, pose, topic):
    out = city.reset()
    out.citizen.karma = karma
    out.tick(Wear(skin))
    out.stand(TALKERS[0] + 3, TALKERS[1]).wait(0.5)
    [remark] = out.all(Remarked)
    assert (remark.topic, out.world.people.gesture[remark.person]) == (topic, pose)


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("OLÁ!", "hello"),
        ("oiii", "hello"),
        ("E aí?", "hello"),
        ("Que HORAS são?", "time"),
        ("bom dia, onde fica o PÍER?", "fish"),
        ("Tem Forró hoje?", "music"),
        ("cadê o ônibus", "drive"),
        ("tudo  bem?", "well"),
        ("Até logo", "bye"),
        ("OTÁRIO", "rude"),
        ("Vote no Prefeito", "mayor"),
        ("oito marmotas", "other"),
        ("Qual é o seu time?", "football"),
        ("what time is it", "time"),
        ("{0} 100%", "other"),
    ],
)
def test_the_nearest_person_answers_by_keyword(out, line, topic):
    assert [it.topic for it in out.tick(Say(line)) if getattr(it, "is_reply", 0)] == [topic]


def test_nobody_answers_from_afar_or_on_the_admin_channel(out):
    out.tick(Say("/a oi"))
    out.stand(-200, 0, -1.3).tick(Say("oi"))
    assert not any(it.is_reply for it in out.all(Remarked))


@pytest.mark.parametrize(
    ("line", "pose"), [("/acenar", Pose.WAVE), ("/Dançar", Pose.DANCE), ("/SENTAR", Pose.SIT_DOWN)]
)
def test_an_emote_poses_him_until_he_walks_and_needs_his_feet(out, line, pose):
    out.tick(Say(line))
    out.wait(1)
    people = out.world.people
    assert out.world.act.pose is pose
    assert pose is Pose.SIT_DOWN or pose in people.gesture[people.gesture_ticks > 0]
    out.tick(Move(100, 0))
    assert out.world.act is None
    out.board("bicycle", 23, -40, NORTH)
    out.tick(Say(line))
    assert (out.refusals(), out.world.act) == ([Reason.NOT_ON_FOOT], None)


def test_me_narrates_as_typed(out):
    assert Narrated("toma um Café") in out.tick(Say("/ME toma um Café"))


def test_kindness_and_rudeness_move_karma(out):
    karmas = []
    for command in (Say("obrigado"), Say("obrigado"), Use(), Say("idiota")):
        out.tick(command)
        karmas.append(out.citizen.karma)
    assert karmas == [51, 51, 52, 48]


@pytest.mark.parametrize("deed", [deed for deed, gain in balance.KARMA.items() if gain > 0])
def test_no_one_deed_makes_him_loved_in_a_day(out, deed):
    clock = out.world.clock
    for clock.tick in range(0, 24 * balance.TICKS_AN_HOUR, 30):
        clock.minutes_slept += 24 * 60
        judge(out.world, deed, [])
    by_night = out.citizen.karma
    clock.tick += 400 * 30
    judge(out.world, deed, [])
    assert 50 < by_night < balance.LOVED
    assert out.citizen.karma > by_night


def test_a_greeting_is_offered_beside_somebody_unless_he_is_invisible(out):
    assert out.offer is Verb.GREET
    out.tick(Say("/invisivel"))
    assert out.offer is None
