"""A citizen who keeps to the pavements, works at all three places, and goes to see the sea."""

from itertools import cycle

from fliperama.sim import Skill, portable
from fliperama_games.horizonte.rules.balance import START, WORKPLACES
from fliperama_games.horizonte.rules.career import workplace_in_range
from fliperama_games.horizonte.rules.commands import (
    FULL_TILT,
    Command,
    Jump,
    Move,
    Setup,
    Wear,
    Work,
)
from fliperama_games.horizonte.rules.state import World

_HALL, _HOSPITAL, _DEPOT = ((place.x, place.y) for place in WORKPLACES)
_ROUND = (
    _HALL, (4, 31.1), (42, 31.1), _HOSPITAL, (42, 31.1), (14.9, 31.1), (14.9, -14.9),
    (-31.1, -14.9), (-31.1, -60.9), (-44, -60.9), _DEPOT, (-48, -60.9), (-126.8, -60.9),
    (-126.8, 14.9), (0, 14.9),
)  # fmt: skip
_UNIFORMS = {_HALL: "Prefeitura", _HOSPITAL: "Hospital", _DEPOT: "Privada"}
_SHIFTS = {"good": 3, "average": 1}
_ARRIVED, _LOOK_AHEAD = 0.6, 4


class Bot:
    def __init__(self, setup: Setup, skill: Skill) -> None:
        self._skill = skill
        self._stops = cycle(_ROUND)
        self._origin: tuple[float, float] = START
        self._goal = next(self._stops)
        self._shifts_done = self._stuck_ticks = 0

    def commands(self, world: World) -> list[Command]:
        if self._skill == "idle":
            return []
        body = world.body
        remaining = float(portable.hypot(self._goal[0] - body.x, self._goal[1] - body.y))
        if remaining < _ARRIVED:
            return self._at_stop(world)
        # It makes for a point just ahead on its path, which brings it back after a detour.
        leg = self._goal[0] - self._origin[0], self._goal[1] - self._origin[1]
        short = max(0.0, remaining - _LOOK_AHEAD) / float(portable.hypot(*leg))
        dx, dy = self._goal[0] - leg[0] * short - body.x, self._goal[1] - leg[1] * short - body.y
        distance = float(portable.hypot(dx, dy))
        held_up = body.intent != Move() and body.speed < 3
        self._stuck_ticks = 4 if held_up else max(0, self._stuck_ticks - 1)
        if self._stuck_ticks:  # bear right, round whoever is in the way
            dx, dy = (dx + 1.5 * dy) / 1.8, (dy - 1.5 * dx) / 1.8
        east, north = (
            max(-FULL_TILT, min(FULL_TILT, 5 * round(20 * d / distance))) for d in (dx, dy)
        )
        move = Move(east, north, running=self._skill == "good" and remaining > 12)
        hop: list[Command] = [Jump()] if held_up and body.speed < 0.5 else []
        return hop if move == body.intent else [move, *hop]

    def _at_stop(self, world: World) -> list[Command]:
        if world.body.work_ticks:
            return []
        skin = _UNIFORMS.get(self._goal)
        if skin and workplace_in_range(world.body) and self._shifts_done < _SHIFTS[self._skill]:
            self._shifts_done += 1
            return [Move(), Work()] if world.citizen.skin == skin else [Move(), Wear(skin), Work()]
        self._origin, self._goal, self._shifts_done = self._goal, next(self._stops), 0
        return []
