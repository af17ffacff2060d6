"""The sound and particles that no event triggers: steps, engines, surf, crowds and music."""

import math
from dataclasses import replace

import numpy as np

from fliperama.audio import Tune
from fliperama.sim import ticks_in
from fliperama_games.horizonte import sounds
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.plan import PLACES, PROMENADE_EDGE, SHORE
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import Pose
from fliperama_games.horizonte.view.speaker import DUST, SMOKE, SPLASH, SPRAY, Speaker

_FOUNTAIN_TOP, _CLOCK_TOWER = (0, -5, 3.0), (0, 50)
_CAR_HEARD_WITHIN, _BAND_HEARD_WITHIN = 23, 45
_SKIDDING = 2.5
_NIGHT = (20, 5)
_WORK_SOUNDS = {Pose.WORK: sounds.STAMP, Pose.BANDAGE: sounds.BANDAGE, Pose.LIFT: sounds.CRATE}


class Ambience:
    def __init__(self, world: World, speaker: Speaker) -> None:
        self._world, self._speaker = world, speaker
        self._footfalls, self._hour = 0, int(world.clock.hour)
        self._cars_near = np.zeros(len(world.cars), bool)

    def tune(self) -> Tune:
        body, (x, y, _) = self._world.body, PLACES["bandstand"]
        near = math.hypot(x - body.x, y - body.y) < _BAND_HEARD_WITHIN
        playing = self._world.clock.is_between(*balance.BAND_HOURS)
        return sounds.FORRO if near and playing else sounds.BOSSA

    def each_frame(self) -> None:
        world, speaker, body = self._world, self._speaker, self._world.body
        if ride := world.driving:
            share, name = body.speed / ride.vehicle.top_speed, ride.vehicle.name
            idling = 0.0 if name == "bicycle" else 0.5 + 0.25 * bool(body.wheel.throttle)
            speaker.hold(sounds.ENGINES[name], idling + share / 1.5, 0.75 + 1.2 * share)
            speaker.hold(sounds.SKID, (ride.entity.slip - _SKIDDING) / 4 * ride.entity.grounded)
        elif world.trip and world.trip.bus is not None:
            speaker.hold(sounds.ENGINES["jitney"], 0.7, 0.8 + body.speed / 14)
        if world.lorry.away and not (ride and ride.vehicle.name == "truck"):
            speaker.hold_from(sounds.ENGINES["truck"], world.lorry.x, world.lorry.y, 45)
        if world.clock.is_between(*balance.MARKET_HOURS):
            speaker.hold_from(sounds.CROWD, *PLACES["market"][:2], 40)
        elif world.clock.is_between(*_NIGHT):
            speaker.hold(sounds.CRICKETS, 0.25 + body.z / 40)

    def each_tick(self, footfalls: int) -> None:
        world, speaker, body = self._world, self._speaker, self._world.body
        tick, act = world.clock.tick, world.act
        if footfalls != self._footfalls:
            self._footfalls = footfalls
            self._footfall()
        if act and act.pose in _WORK_SOUNDS and act.ticks == ticks_in(0.4):
            speaker.play(_WORK_SOUNDS[act.pose])
        if tick % ticks_in(5) == 1:
            speaker.play_from(sounds.SURF, min(SHORE - 5, body.x - 20), body.y, 130)
        if tick % ticks_in(11) == 90:
            speaker.play_from(sounds.GULL, SHORE, body.y + 15, 80)
        if tick % 3 == 0:
            self._passing_cars()
        if (hour := int(world.clock.hour)) != self._hour:
            self._hour = hour
            speaker.play_from(sounds.CHIME, *_CLOCK_TOWER, 110)
        if math.hypot(body.x - _FOUNTAIN_TOP[0], body.y - _FOUNTAIN_TOP[1]) < 30:
            speaker.emit(SPRAY, _FOUNTAIN_TOP)
        if (ride := world.driving) and ride.entity.grounded and ride.entity.slip > _SKIDDING:
            x, y, _ = ride.entity.position - ride.entity.forward * (ride.vehicle.size[1] * 0.35)
            speaker.emit(SMOKE, (x, y, body.z + 0.2))

    def _footfall(self) -> None:
        body, speaker, act = self._world.body, self._speaker, self._world.act
        if body.swimming:
            speaker.play(sounds.STROKE)
            speaker.emit_on_him(replace(SPLASH, count=7), balance.SEA_LEVEL - body.z)
        elif act and act.pose is Pose.DANCE:
            speaker.play(sounds.SHAKER)
        else:
            on_sand = body.x < PROMENADE_EDGE and body.z < 0.1
            speaker.play(sounds.SAND_STEP if on_sand else sounds.STEP)
            speaker.emit_on_him(replace(DUST, count=2 * body.intent.running), 0.1)

    def _passing_cars(self) -> None:
        cars, body = self._world.cars, self._world.body
        near = np.hypot(cars.x - body.x, cars.y - body.y) < _CAR_HEARD_WITHIN
        near &= (cars.speed > 4) & cars.present
        for row in np.flatnonzero(near & ~self._cars_near).tolist():
            x, y = cars.x[row] + cars.east[row] * 14, cars.y[row] + cars.north[row] * 14
            self._speaker.play_from(sounds.PASSING_CAR, x, y, 45)
        self._cars_near = near
