"""How people come, stroll, wait their turn and go."""

import numpy as np

from fliperama.sim import TICK_SECONDS, Floats, Mask, ticks_in
from fliperama_games.horizonte.rules.balance import GLANCE_TICKS, WORKPLACES
from fliperama_games.horizonte.rules.career import SERVED_AT, workplace_in_range
from fliperama_games.horizonte.rules.plan import on_road
from fliperama_games.horizonte.rules.routes import walking_routes
from fliperama_games.horizonte.rules.state import People, World
from fliperama_games.horizonte.rules.timetable import QUEUE_GAP
from fliperama_games.horizonte.rules.traffic import BUMPER, FLANK, advance, gaps_ahead, seen_from

_PERSONAL_SPACE = 1.3
_UNNOTICED_BEYOND, _MOST_HOURS_LATE = 14.0, 0.5
_ROLL_CALL_TICKS = ticks_in(0.5)


def keep_hours(world: World) -> None:
    """Nobody appears or vanishes in the road, nor next to him unless they are late."""
    if world.clock.tick % _ROLL_CALL_TICKS:
        return
    people, body, hour = world.people, world.body, world.clock.hour
    due = world.clock.is_between(people.opens, people.closes)
    distance = np.maximum(np.abs(people.x - body.x), np.abs(people.y - body.y))
    far, queuing = distance > _UNNOTICED_BEYOND, people.queue >= 0
    is_guest = np.arange(len(people)) >= world.strollers
    changing = ~is_guest & far & ~on_road(people.x, people.y)
    people.present[changing] = due[changing]
    people.leaving |= is_guest & people.present & ~due & (far | ~queuing)
    # Or a crowd would never gather where he waits for it.
    lateness = (hour - np.where(due, people.opens, people.closes)) % 24
    discreet = distance > _UNNOTICED_BEYOND * (1 - lateness / _MOST_HOURS_LATE)
    gone = people.leaving & (people.distance >= people.legs.sum(axis=1)) & (discreet | queuing)
    people.present |= is_guest & due & discreet & ~queuing
    people.present[gone], people.leaving[gone], people.distance[gone] = False, False, 0
    _join_queues(world, due)


def _join_queues(world: World, due: Mask) -> None:
    """One at a time, as there is room. Where he works, clients come at any hour."""
    people = world.people
    at_work = workplace_in_range(world.body) if world.body.work_ticks else None
    for number, place in enumerate(WORKPLACES):
        own = people.queue == number
        coming = np.flatnonzero(own & ~people.present & (due | (place is at_work)))
        if len(coming) and not np.any(own & people.present & (people.distance < 1)):
            people.present[coming[0]] = True


def stroll(world: World) -> None:
    people, rows = world.people, slice(world.strollers)
    if world.clock.tick % GLANCE_TICKS == 2:
        people.waits[rows] = _must_wait(world)
    people.speed[rows] = people.pace[rows] * ~(
        people.waits[rows] | (people.gesture_ticks[rows] > 0)
    )
    advance(people, walking_routes(), rows)


def _must_wait(world: World) -> Mask:
    """People wait for each other, and beside a car's path while it passes.

    Once in its path they never wait for it, or each would wait for the other for good.
    """
    people, cars, rows = world.people, world.cars, slice(world.strollers)
    here_x, here_y = people.x[rows], people.y[rows]
    x, y = here_x + people.east[rows] * 0.8, here_y + people.north[rows] * 0.8
    blocked = gaps_ahead(people, walking_routes(), rows) < _PERSONAL_SPACE
    crossing = on_road(x, y).nonzero()[0]
    ahead, aside = seen_from(cars, here_x[crossing], here_y[crossing])
    _, aside_next = seen_from(cars, x[crossing], y[crossing])
    # A moving car is given the room that it needs to stop.
    alongside = (ahead > -BUMPER) & (ahead < BUMPER + 1 + cars.speed[:, None] * 0.45)
    about_to_pass = alongside & (aside >= FLANK) & (aside_next < FLANK) & cars.present[:, None]
    blocked[crossing] |= about_to_pass.any(axis=0)
    return blocked


def attend(world: World) -> None:
    """Guests walk to their spot, or to their place in its queue, and on from it when they leave."""
    people, rows = world.people, slice(world.strollers, None)
    goals = np.where(people.leaving, people.legs.sum(axis=1), people.legs[:, 0])
    _form_queues(world, goals)
    if world.act and world.act.seat:  # whoever comes for his seat waits beside it
        goals -= _PERSONAL_SPACE * people.bound_for(world.act.seat)
    walking = people.present[rows] & (people.gesture_ticks[rows] == 0)
    left = np.maximum(goals[rows] - people.distance[rows], 0)
    steps = np.minimum(people.pace[rows] * TICK_SECONDS, left) * walking
    people.distance[rows] += steps
    people.speed[rows] = steps / TICK_SECONDS
    displaced = people.aside_x[rows].any() or people.aside_y[rows].any()
    if displaced or steps.any() or world.clock.tick % _ROLL_CALL_TICKS == 0:
        _place_guests(people, rows)


def _form_queues(world: World, goals: Floats) -> None:
    people = world.people
    waiting = np.flatnonzero((people.queue >= 0) & people.present & ~people.leaving)
    waiting = waiting[np.argsort(-people.distance[waiting], kind="stable")]
    ranks = [0] * len(world.unserved)
    for row, queue in zip(waiting.tolist(), people.queue[waiting].tolist(), strict=True):
        at_the_front = people.distance[row] > goals[row] - 0.01
        if at_the_front and world.unserved[queue] and world.body.work_ticks <= SERVED_AT:
            world.unserved[queue], people.leaving[row] = False, True
        else:
            goals[row] -= QUEUE_GAP * ranks[queue]
            ranks[queue] += 1


def _place_guests(people: People, rows: slice) -> None:
    legs, distance = people.legs[rows], people.distance[rows, None]
    ends = legs.cumsum(axis=1)
    shares = np.minimum(np.maximum((distance - ends) / legs + 1, 0), 1)
    on_leg = (distance > ends - legs) & (distance <= ends)
    for way, place, ahead in (
        (people.way_x[rows], people.x, people.east),
        (people.way_y[rows], people.y, people.north),
    ):
        moves = way[:, 1:] - way[:, :-1]
        place[rows] = way[:, 0] + (moves * shares).sum(axis=1)
        ahead[rows] = (moves / legs * on_leg).sum(axis=1)
