"""Work, paydays, levels and uniforms."""

from fliperama.sim import Events, ticks_in
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.balance import Workplace
from fliperama_games.horizonte.rules.conduct import receive, record
from fliperama_games.horizonte.rules.events import Did, Dressed, LevelledUp, Payday, Worked
from fliperama_games.horizonte.rules.state import MINUTES_A_DAY, Act, Body, Citizen, Offer, World
from fliperama_games.horizonte.rules.verbs import Pose, Verb

SERVED_AT = ticks_in(0.3)
"""The ticks left of a shift when its paper, bandage or crate is done."""

_TASKS = (Pose.WORK, "stamp"), (Pose.BANDAGE, "bandage_roll"), (Pose.LIFT, "carried_crate")


def workplace_in_range(body: Body) -> Workplace | None:
    for place in balance.WORKPLACES:
        dx, dy = place.x - body.x, place.y - body.y
        if dx * dx + dy * dy < balance.WORK_RANGE * balance.WORK_RANGE:
            return place
    return None


def work(world: World, offer: Offer, events: Events) -> None:
    """It pays at once. He then steps up to his post, and whoever waits there is served."""
    place, (pose, prop) = balance.WORKPLACES[offer.index], _TASKS[offer.index]
    world.body.work_ticks = balance.WORK_TICKS
    world.act = Act(pose, balance.TASK_TICKS, prop, place.post, place.heading)
    world.unserved[offer.index] = True
    world.citizen.job = place.job
    record(world, "work")
    events.append(Worked(place))
    _reward(world.citizen, balance.WORK_PAY, balance.WORK_XP, events)


def pass_time(world: World, events: Events) -> None:
    clock, citizen = world.clock, world.citizen
    clock.tick += 1
    world.body.work_ticks = max(0, world.body.work_ticks - 1)
    if clock.tick % balance.PAYDAY_TICKS == 0:
        salary = balance.salary(citizen.level)
        events.append(Payday(salary, citizen.level))
        _reward(citizen, salary, balance.PAYDAY_XP, events)
    if clock.minute // MINUTES_A_DAY > clock.paid_days:
        clock.paid_days += 1
        earned = citizen.bank * balance.INTEREST_PERCENT // 100
        earned = min(earned, balance.MAX_MONEY - citizen.bank)
        if earned and clock.allows("interest", balance.INTEREST_PAUSE):
            citizen.bank += earned
            events.append(Did(Verb.INTEREST, amount=earned))


def job_of(skin: str) -> str:
    return skin if skin == balance.CIVILIAN else f"{skin} · uniforme"


def wear(citizen: Citizen, skin: str, events: Events) -> None:
    citizen.skin, citizen.job = skin, job_of(skin)
    events.append(Dressed(skin))


def _reward(citizen: Citizen, money: int, xp: int, events: Events) -> None:
    receive(citizen, money)
    needed = balance.xp_needed(citizen.level)
    citizen.xp = min(citizen.xp + xp, needed)
    if citizen.xp == needed and citizen.level < balance.MAX_LEVEL:
        citizen.level, citizen.xp = citizen.level + 1, 0
        events.append(LevelledUp(citizen.level))
