"""The world around the track: its light, its stretches of scenery, its horizon and its weather."""

import math
from dataclasses import dataclass, replace

import numpy as np

from fliperama.mesh import Color, Vector, rgb
from fliperama.render import Atlas, Crowd, Light, Sprites, Stage
from fliperama.sim import Stream
from fliperama_games.squadx.rules.content import WorldName
from fliperama_games.squadx.view.region import Region
from fliperama_models.squadx.worlds import LANDSCAPES
from fliperama_models.squadx.worlds.plot import LENGTH, VARIANTS
from fliperama_models.squadx.worlds.skyline import HALF_WIDTH

SIGHT, LIGHT_SIGHT = 78.0, 56.0
"""From the camera to where the haze closes, in full and with light models."""

_AIR = np.array([44.0, 44.0, 11.0])
"""The box of weather that repeats around the camera."""


@dataclass(frozen=True)
class Weather:
    picture: str
    count: int
    size: tuple[float, float]
    wind: Vector
    color: Color
    additive: float = 0.0


_SUN = Light(towards_sun=(-0.55, -0.42, 0.78), outline_width=1.5)
_CLIMATES: dict[WorldName, tuple[Light, Weather]] = {
    "bridge": (
        replace(_SUN, shade=(0.62, 0.66, 0.86, 1)),
        Weather("sparkle", 30, (0.22, 0.22), (0.6, 0, 0.2), rgb(0xFFFFFF, 0.7), 1),
    ),
    "desert": (
        replace(_SUN, sun=(1.06, 1.0, 0.9, 1), shade=(0.7, 0.56, 0.72, 1)),
        Weather("dot", 90, (0.45, 0.045), (9, -1, 0.2), rgb(0xFFF0C8, 0.6)),
    ),
    "city": (
        replace(
            _SUN, sun=(1.02, 0.97, 1.04, 1), shade=(0.6, 0.56, 0.85, 1), rim=(0.28, 0.08, 0.2, 1)
        ),
        Weather("dot", 260, (0.03, 0.7), (0, 0, -15), rgb(0xD5E5FF, 0.5)),
    ),
    "snow": (
        replace(
            _SUN, sun=(1.02, 1.01, 1.0, 1), shade=(0.64, 0.7, 0.92, 1), rim=(0.1, 0.1, 0.08, 1)
        ),
        Weather("dot", 320, (0.13, 0.13), (0.8, 0, -1.6), rgb(0xFFFFFF, 0.95)),
    ),
    "volcano": (
        replace(
            _SUN, sun=(1.08, 0.97, 0.92, 1), shade=(0.68, 0.5, 0.68, 1), rim=(0.4, 0.16, 0.02, 1)
        ),
        Weather("dot", 170, (0.1, 0.1), (0.5, 0, 1.7), rgb(0xFFB43D), 0.7),
    ),
}


class Surroundings:
    def __init__(self, stage: Stage, atlas: Atlas) -> None:
        self._stage = stage
        self._sun = stage.cast_shadows(36)
        self._weather = Sprites(stage, atlas)
        self._crowds: list[Crowd] = []

    def enter(self, region: Region) -> None:
        for crowd in self._crowds:
            crowd.remove()
        self._crowds = [Crowd(self._stage, model) for model in (region.skyline, *region.stretches)]
        horizon = self._crowds[0].node
        horizon.reparent_to(self._stage.camera.node)
        horizon.set_bin("fixed", -2, 1)  # behind all else that is painted
        light, self._climate = _CLIMATES[region.world]
        self._light = replace(light, sky=LANDSCAPES[region.world].haze)
        self._motes = Stream(1, "weather").uniforms(3 * self._climate.count).reshape(-1, 3) * _AIR
        self._sight = 0.0
        self._laid = range(0)

    def draw(self, seconds: float, *, light: bool, reduce_motion: bool) -> float:
        """Call once the camera is in place. Returns the y at which the road meets the haze."""
        stage, sight = self._stage, LIGHT_SIGHT if light else SIGHT
        if sight != self._sight:
            self._sight = sight
            stage.set_light(replace(self._light, fog=(sight * 0.74, sight)))
            stage.camera.lens.set_far(sight + 1)
        stage.set_time(seconds)
        x, y, z = stage.camera.node.get_pos()
        pitch = -math.radians(stage.camera.node.get_p())
        foot = (sight * math.sin(pitch) - z) / math.cos(pitch)
        half_view = sight * math.tan(math.radians(stage.camera.lens.get_hfov() / 2))
        self._crowds[0].draw(0, sight, foot, scale=max(half_view / HALF_WIDTH * 1.02, sight / 15))
        horizon = y + sight * math.cos(pitch) + foot * math.sin(pitch)
        self._lay(range(math.floor((y + 4) / LENGTH), math.ceil(horizon / LENGTH)))
        self._sun.aim((0, y + 33, 0), self._light.towards_sun)
        self._draw_weather(
            0 if reduce_motion else seconds, (x - _AIR[0] / 2, y + 6, 0), light=light
        )
        return horizon

    def _lay(self, stretches: range) -> None:
        if stretches != self._laid:
            self._laid = stretches
            for variant, crowd in enumerate(self._crowds[1:]):
                y = LENGTH * np.array([n for n in stretches if n % VARIANTS == variant])
                crowd.draw(0 * y, y, phase=variant / VARIANTS, playing=True)

    def _draw_weather(self, seconds: float, corner: Vector, *, light: bool) -> None:
        weather = self._climate
        motes = self._motes[: weather.count // (1 + light)] + np.multiply(weather.wind, seconds)
        x, y, z = ((motes - corner) % _AIR + corner).T
        self._weather.draw(
            x + 0.3 * np.sin(seconds + self._motes[: len(x), 1]),
            y,
            z,
            picture=self._weather.atlas.indices[weather.picture],
            width=weather.size[0],
            height=weather.size[1],
            tint=weather.color,
            additive=weather.additive,
        )
