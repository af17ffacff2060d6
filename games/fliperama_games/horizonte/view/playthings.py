"""Draws what moves about loose: bins, cones, the ball, the fishing line and the kite."""

import math
from typing import Any

import numpy as np

import fliperama as fl
from fliperama.render import Crowd
from fliperama.sim import TICK_SECONDS
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.state import Act, World
from fliperama_games.horizonte.rules.verbs import Pose
from fliperama_games.horizonte.view.city import City
from fliperama_games.horizonte.view.placement import Placement, columns
from fliperama_models.horizonte import MODELS, props

_SIGHT = 60.0
_CAST_LENGTH, _KITE_LINE = 16.0, (1.0, -14.0, 4.6)


class Playthings:
    def __init__(self, city: City) -> None:
        self._camera = city.stage.camera
        names = "litter_bin", "cone", "football", "bobber", "cord", "kite"
        self._crowds = {
            name: Crowd(city.stage, MODELS.build(name), pitching=True) for name in names
        }
        self._shown: set[str] = set()

    def follow(self, world: World) -> None:
        self._world = world
        self._kinds = [*(each.kind for each in world.litter), "football"]
        self._was = self._is = self._all()
        self._places = np.array([each.at for each in self._is])

    def capture(self) -> None:
        self._was, self._is = self._is, self._all()
        for number, (was, now) in enumerate(zip(self._was, self._is, strict=True)):
            if was != now:
                self._places[number] = now.at

    def draw(self, alpha: float, seconds: float, hero: Placement, sight: float) -> None:
        groups: dict[str, list[Placement]] = {}
        away, seen = self._camera.sees(self._places, 1.5)
        for number in np.flatnonzero(seen & (away < _SIGHT * sight)).tolist():
            was, now = self._was[number], self._is[number]
            place = now if was == now else was.towards(now, alpha)
            groups.setdefault(self._kinds[number], []).append(place)
        drawn: dict[str, dict[str, Any]] = {name: columns(it) for name, it in groups.items()}
        if (act := self._world.act) and act.stand is None:
            drawn |= _tethered(act, (act.ticks + alpha) * TICK_SECONDS, seconds, hero)
        for name in self._shown - drawn.keys():
            self._crowds[name].hide()
        for name, values in drawn.items():
            self._crowds[name].draw(**values)
        self._shown = set(drawn)

    def _all(self) -> list[Placement]:
        world: Any = self._world
        return [Placement(each.position, each.rotation) for each in (*world.litter, world.ball)]


def _tethered(act: Act, age: float, seconds: float, hero: Placement) -> dict[str, dict[str, Any]]:
    """The bobber or the kite, and the line to it."""
    if act.pose in (Pose.FISH, Pose.REEL):
        start, (x, y, _) = hero.moved(props.ROD_TIP).at, hero.moved((0, -_CAST_LENGTH, 0)).at
        biting = act.pose is Pose.REEL
        bob = 0.14 * math.sin(seconds * 24) - 0.08 if biting else 0.04 * math.sin(seconds * 3)
        end = fl.Vec3(x, y, balance.SEA_LEVEL + bob)
        return {"bobber": columns([Placement.level(end, 0)]), "cord": _cord(start, end)}
    if act.pose is Pose.KITE:
        start, paid_out = hero.moved(props.KITE_HAND).at, 1 - 0.9 * math.exp(-age / 1.2)
        sway = fl.Vec3(3 * math.sin(seconds * 0.8), 0, math.sin(seconds * 1.6))
        end = start + hero.turned((sway + _KITE_LINE) * paid_out)
        kite = Placement(end, (20, -18 * math.cos(seconds * 0.8), hero.degrees[2] + 180))
        return {"kite": columns([kite]) | {"phase": seconds}, "cord": _cord(start, end)}
    return {}


def _cord(start: fl.Vec3, end: fl.Vec3) -> dict[str, Any]:
    x, y, z = line = end - start
    degrees = -math.degrees(math.atan2(z, math.hypot(x, y))), 0, math.degrees(math.atan2(x, -y))
    return columns([Placement(start, degrees)]) | {"stretch": (1, line.length, 1)}
