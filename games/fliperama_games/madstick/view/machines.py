"""Draws what moves of a level's fixtures, and the guns that lie about."""

import math
from collections import defaultdict
from dataclasses import replace

import numpy as np

from fliperama.render import Crowd, Particles, Stage
from fliperama_games.madstick.rules import machinery
from fliperama_games.madstick.rules.cast import GUNS
from fliperama_games.madstick.rules.fixtures import VENT_SHARE
from fliperama_games.madstick.rules.state import Device, World
from fliperama_games.madstick.view import bursts
from fliperama_models.madstick import MODELS

_MODELS = "load", "cable", "ball", "cleat", "ram", "glass", "mine", *GUNS
_REHANGING_SECONDS, _CLEAT_GAP = 0.5, 0.75
_LONGEST_REACH = 7.0

_Part = tuple[str, float, float, float, float]
"""A model, its x and z, its roll, and how white it is."""


class Machines:
    def __init__(self, stage: Stage) -> None:
        self._crowds = {name: Crowd(stage, MODELS.build(name)) for name in _MODELS}
        self._shown: dict[str, list[tuple[float, ...]]] = {}

    def draw(self, world: World, alpha: float, left: float, right: float) -> None:
        early = (1 - alpha) * world.dt
        parts = defaultdict[str, list[tuple[float, ...]]](list)
        for device in world.devices:
            if left - _LONGEST_REACH < device.fixture.x < right + _LONGEST_REACH:
                shown = replace(device, age=max(0.0, device.age - early))
                for name, *place in _parts_of(shown, world.seconds - early):
                    parts[name].append(tuple(place))
        for gun in world.pickups:
            bob = 0.08 * math.sin(4 * world.seconds)
            parts[gun.gun].append((gun.x - 0.45, gun.z + bob - 0.1, math.pi / 2 + bob, 0.15))
        for name in self._shown.keys() - parts.keys():
            self._crowds[name].hide()
        for name, rows in parts.items():
            if rows == self._shown.get(name):
                continue
            x, z, roll, flash = np.array(rows).T
            self._crowds[name].draw(x, 0, z, roll=roll, flash=flash, scale=1 + 0.5 * (name in GUNS))
        self._shown = dict(parts)

    def hide(self) -> None:
        self._shown = {}
        for crowd in self._crowds.values():
            crowd.hide()


def _parts_of(device: Device, seconds: float) -> list[_Part]:
    fixture, x = device.fixture, device.fixture.x
    match fixture.kind:
        case "load":
            hook = machinery.LOAD_BOTTOM + 2.3
            if device.state == "spent":
                return [("cable", x, hook + 4 * device.age, 0, 0)]
            lowering = device.uses and device.state == "ready"
            above = 8 * max(0.0, 1 - device.age / _REHANGING_SECONDS) ** 2 if lowering else 0.0
            bottom = machinery.load_height(device) + above
            return [("cable", x, hook + above, 0, 0), ("load", x, bottom, 0, 0)]
        case "ball":
            return [("ball", x, machinery.BALL_PIVOT, machinery.ball_angle(fixture, seconds), 0)]
        case "belt":
            first = x - fixture.width / 2 + seconds * fixture.speed % _CLEAT_GAP
            count = round(fixture.width / _CLEAT_GAP)
            return [("cleat", first + _CLEAT_GAP * n, 0, 0, 0) for n in range(count)]
        case "press":
            return [("ram", x, machinery.press_height(fixture, seconds), 0, 0)]
        case "glass" | "mine" if device.state != "spent":
            return [(fixture.kind, x, 0, 0, 0.7 * (device.state == "active"))]
    return []


def emit_fumes(world: World, particles: Particles, left: float, right: float) -> None:
    """A tick's flames and steam."""
    for device in world.devices:
        fixture = device.fixture
        if not left - 3 < fixture.x < right + 3:
            continue
        if fixture.kind == "slick" and device.state == "active":
            along = (world.seconds * 7.3 + np.arange(3) / 3) % 1 - 0.5
            places = np.column_stack([fixture.x + along * fixture.width, [-0.4] * 3, [0.2] * 3])
            particles.emit(bursts.FLAME, places)
            particles.emit(bursts.FLAME_CORE, places[:2] - (0, 0.2, 0))
        elif fixture.kind == "vent":
            if machinery.cycle(fixture, world.seconds) < VENT_SHARE:
                particles.emit(bursts.STEAM, (fixture.x, -0.4, 0.3))
            elif machinery.seconds_to_go(fixture, world.seconds) < machinery.WARNING_SECONDS:
                particles.emit(
                    bursts.TRAIL, (fixture.x + 0.6 * math.sin(world.seconds * 40), 0, 0.3)
                )
