"""Each figure of the routine, and each command."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama_games.horizonte.rules import events
from fliperama_games.horizonte.rules.balance import WORKPLACES
from fliperama_games.horizonte.rules.career import pass_time
from fliperama_games.horizonte.rules.chat import say
from fliperama_games.horizonte.rules.commands import Say, Setup, Use, Wear
from fliperama_games.horizonte.rules.events import Answer, Answered, Reason, Spoke
from fliperama_games.horizonte.rules.state import Citizen
from fliperama_games.horizonte.rules.step import create, summary
from fliperama_games.horizonte.title import parse_time
from tests.games.horizonte.outing import Outing

HALL, HOSPITAL, DEPOT = WORKPLACES


@pytest.fixture(scope="module")
def city():
    return Outing(cars=False, people=False)


@pytest.fixture
def out(city):
    return city.reset(8)


@pytest.fixture
def world(out):
    out.world.clock.tick = 0
    return out.world


def at(out, place, south=0.0):
    return out.stand(place.x, place.y - south)


def wait(world, ticks):
    happened = []
    for _ in range(ticks):
        pass_time(world, happened)
    return happened


def told(line, citizen):
    happened = []
    say(citizen, line, happened)
    return happened


def test_the_starting_values():
    assert summary(create(Setup(1))).items() >= {
        "money": 2500, "bank": 8000, "level": 1, "xp": 0, "karma": 50, "job": "Civil",
        "org": "Nenhuma", "clock": "08:00", "position": [0, 7, 0],
    }.items()  # fmt: skip


def test_the_hospital_is_north_east_and_the_depot_south_west():
    assert min(HOSPITAL.x, HOSPITAL.y) > 0 > max(DEPOT.x, DEPOT.y)


@pytest.mark.parametrize(
    ("place", "job"),
    [(HALL, "Servidor público"), (HOSPITAL, "Hospital"), (DEPOT, "Transportadora")],
)
def test_work_within_five_units_pays_80_and_35_xp_and_sets_the_job(out, world, place, job):
    assert at(out, place, 5.05).tick(Use()) == [events.Refused(Reason.NOTHING_HERE)]
    assert at(out, place, 4.95).tick(Use()) == [events.Worked(place)]
    assert world.citizen == Citizen(money=2580, xp=35, job=job)


def test_work_does_nothing_during_its_second_and_a_half(out):
    at(out, HALL)
    paid = [tick for tick in range(100) if events.Worked(HALL) in out.tick(Use())]
    assert paid == [0, 45, 90]


@pytest.mark.parametrize(
    ("band", "salary"), list(enumerate((180, 250, 340, 470, 650, 890, 1230, 1690, 2320, 3200)))
)
def test_payday_comes_every_minute_by_band_with_25_xp(world, band, salary):
    for level in (10 * band + 1, 10 * band + 10):
        world.citizen = Citizen(level=level)
        assert wait(world, 1799) == []
        assert wait(world, 1) == [events.Payday(salary, level)]
        assert world.citizen == Citizen(level=level, money=2500 + salary, xp=25)


@pytest.mark.parametrize(
    ("level", "xp", "after"),
    [
        (1, 99, (1, 134)),
        (1, 100, (2, 0)),
        (1, 130, (2, 0)),
        (10, 414, (10, 449)),
        (10, 415, (11, 0)),
        (100, 3590, (100, 3600)),
    ],
)
def test_a_level_takes_100_plus_35_a_level_and_the_excess_is_lost(out, world, level, xp, after):
    world.citizen = Citizen(level=level, xp=xp)
    happened = at(out, HALL).tick(Use())
    assert (world.citizen.level, world.citizen.xp) == after
    assert (events.LevelledUp(level + 1) in happened) == (after[0] > level)


def test_an_hour_takes_45_seconds_and_midnight_wraps(world):
    times = []
    for ticks in (1349, 1, 675, 675 + 14 * 1350):
        wait(world, ticks)
        times.append(world.clock.time_of_day)
    assert times == ["08:59", "09:00", "09:30", "00:00"]


def test_skin_and_work_both_set_the_job_and_the_latest_wins(out, world):
    jobs = []
    for command in (Wear("Polícia"), Use(), Wear("Exército"), Wear("Civil")):
        at(out, HALL).tick(command)
        jobs.append(world.citizen.job)
    assert jobs == ["Polícia · uniforme", "Servidor público", "Exército · uniforme", "Civil"]


@pytest.mark.parametrize(
    ("line", "answer", "changes"),
    [
        ("/setlevel THALLISON 42", Answer.LEVEL_SET, {"level": 42, "xp": 0}),
        ("/SetLevel  thallisson   100", Answer.LEVEL_SET, {"level": 100, "xp": 0}),
        ("/setlevel 7", Answer.LEVEL_SET, {"level": 7, "xp": 0}),
        ("/setlevel Maria 7", Answer.NOBODY_ELSE, {}),
        *(
            (f"/setmoney {typed}", Answer.MONEY_SET, {"money": 5000})
            for typed in ("5000", "5.000", "R$ 5.000,00", "r$5000,0", "5,000.00", "5 000")
        ),
        ("/setmoney 1.234.567", Answer.MONEY_SET, {"money": 1_234_567}),
        ("/setmoney 0", Answer.MONEY_SET, {"money": 0}),
        ("/setkarma 80", Answer.KARMA_SET, {"karma": 80}),
        ("/setkarma 250", Answer.KARMA_SET, {"karma": 100}),
        ("/setkarma -3", Answer.KARMA_SET, {"karma": 0}),
        (
            "/setorg Polícia Militar Coronel",
            Answer.ORGANISATION_SET,
            {"organisation": "Polícia Militar", "rank": "Coronel"},
        ),
        ("/setorg nenhuma", Answer.ORGANISATION_SET, {}),
        ("/god", Answer.GOD_ON, {"god": True}),
        ("/invisível", Answer.HIDDEN, {"invisible": True}),
        ("/INVISIVEL", Answer.HIDDEN, {"invisible": True}),
        ("/level", Answer.LEVEL, {}),
        ("/admin", Answer.ADMIN_PANEL, {}),
        ("/ajuda", Answer.HELP, {}),
        *((line, Answer.NOBODY_ELSE, {}) for line in ("/kick Zé", "/ban", "/setadmin Zé 3")),
        *((line, Answer.UNKNOWN, {}) for line in ("/voar", "/")),
        *(
            (f"/setlevel {bad}", Answer.USAGE, {})
            for bad in ("", "THALLISON", "0", "101", "-4", "2,5", "dez")
        ),
        *(
            (f"/setmoney {bad}", Answer.USAGE, {})
            for bad in ("", "-1", "muito", "5,50", "5.00.0", "1e9", "9" * 60, "nan")
        ),
        *(
            (line, Answer.USAGE, {})
            for line in (
                "/setkarma",
                "/setkarma bom",
                "/setorg",
                "/setorg PM",
                "/setorg PM " + "x" * 25,
                "/a",
            )
        ),
    ],
)
def test_commands(line, answer, changes):
    citizen = Citizen(xp=20)
    [event] = told(line, citizen)
    assert (event.answer, citizen) == (answer, replace(Citizen(xp=20), **changes))


def test_the_toggles_toggle_back():
    citizen = Citizen(god=True, invisible=True)
    assert told("/god", citizen) == [Answered(Answer.GOD_OFF, "god")]
    assert told("/invisível", citizen) == [Answered(Answer.SHOWN, "invisivel")]
    assert citizen == Citizen()


def test_chat_lines_stay_as_typed_less_control_characters():
    assert told(" {0} 100% \x01ação\x02\n", Citizen()) == [Spoke("{0} 100%  ação")]
    assert told("/a Olá, Equipe", Citizen()) == [Spoke("Olá, Equipe", to_admins=True)]
    assert told("  ", Citizen()) == []
    with pytest.raises(ValueError, match="at most 200"):
        Say("x" * 201)


@given(
    st.sampled_from(["/setlevel ", "/setmoney ", "/setkarma ", "/setorg ", "/", ""]),
    st.text(max_size=30) | st.integers().map(str),
)
def test_no_line_takes_a_figure_out_of_its_range(command, rest):
    citizen = Citizen()
    told(command + rest, citizen)
    assert (1 <= citizen.level <= 100, 0 <= citizen.karma <= 100, 0 <= citizen.money < 10**9) == (
        True,
    ) * 3


@pytest.mark.parametrize(
    ("text", "minute"), [("18", 1080), ("7:05", 425), ("18h30", 1110), ("0h", 0)]
)
def test_a_time_of_day_is_read_as_people_write_it(text, minute):
    assert parse_time(text) == minute
