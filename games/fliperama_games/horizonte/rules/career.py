"""Work, paydays, levels and uniforms."""

from fliperama.sim import Events
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.balance import Workplace
from fliperama_games.horizonte.rules.events import Dressed, LevelledUp, NoWorkHere, Payday, Worked
from fliperama_games.horizonte.rules.state import Body, Citizen, World


def workplace_in_range(body: Body) -> Workplace | None:
    for place in balance.WORKPLACES:
        dx, dy = place.x - body.x, place.y - body.y
        if dx * dx + dy * dy < balance.WORK_RANGE * balance.WORK_RANGE:
            return place
    return None


def work(world: World, events: Events) -> None:
    if world.body.work_ticks:
        return
    if (place := workplace_in_range(world.body)) is None:
        events.append(NoWorkHere())
        return
    world.body.work_ticks = balance.WORK_TICKS
    world.citizen.job = place.job
    events.append(Worked(place))
    _reward(world.citizen, balance.WORK_PAY, balance.WORK_XP, events)


def pass_time(world: World, events: Events) -> None:
    world.clock.tick += 1
    world.body.work_ticks = max(0, world.body.work_ticks - 1)
    if world.clock.tick % balance.PAYDAY_TICKS == 0:
        salary = balance.salary(world.citizen.level)
        events.append(Payday(salary, world.citizen.level))
        _reward(world.citizen, salary, balance.PAYDAY_XP, events)


def job_of(skin: str) -> str:
    return skin if skin == balance.CIVILIAN else f"{skin} · uniforme"


def wear(citizen: Citizen, skin: str, events: Events) -> None:
    citizen.skin, citizen.job = skin, job_of(skin)
    events.append(Dressed(skin))


def _reward(citizen: Citizen, money: int, xp: int, events: Events) -> None:
    citizen.money = min(citizen.money + money, balance.MAX_MONEY)
    needed = balance.xp_needed(citizen.level)
    citizen.xp = min(citizen.xp + xp, needed)
    if citizen.xp == needed and citizen.level < balance.MAX_LEVEL:
        citizen.level, citizen.xp = citizen.level + 1, 0
        events.append(LevelledUp(citizen.level))
