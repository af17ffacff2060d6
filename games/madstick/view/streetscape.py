"""The stage: the side camera, the city behind, and what a level builds on the concrete."""

import math
from functools import cache

import numpy as np

from engine.mesh import glows
from engine.mesh.colour import faded, mix, rgb
from engine.mesh.mesh import Mesh, join
from engine.mesh.model import Model
from engine.mesh.raster import rasterise
from engine.render.cameras import PerspectiveCamera
from engine.render.crowd import Crowd
from engine.render.display import Display
from engine.render.sprites import Sprites
from engine.render.stage import Light, Stage
from engine.render.textures import Atlas
from engine.sim.stream import Stream
from games.madstick.rules.layout import District, Level, Platform
from procedural_models.madstick import MODELS, PLATFORM_SIZES, city, pictures, props

FIELD_OF_VIEW = 20
_TANGENT = math.tan(math.radians(FIELD_OF_VIEW) / 2)
_USUAL_DISTANCE = 36
_LAYER_DEPTHS = (22, 64, 150)
_SKY_DEPTH = 260
_HORIZON_Z = 3.2
_LOWEST_EYE = 1.6  # an upright menu centres on a place under the floor
_MOTES = 46


@cache
def _district_models(district: District) -> tuple[Model, ...]:
    layers = "sky", "skyline.far", "skyline.middle", "skyline", "street"
    return tuple(MODELS.build(f"{district}_{layer}") for layer in layers)


def _platform(platform: Platform, display: Display) -> Mesh:
    width, height = platform.right - platform.left, platform.top - platform.bottom
    match platform.look:
        case look if own := display.replacements.find(MODELS, look):
            wide, high = PLATFORM_SIZES[look]
            mesh = own.mesh.placed(scale=(width / wide, 1, height / high))
        case "container":
            mesh = props.container(width, height, round(platform.left * 0.4))
        case "deck":
            mesh = props.deck(width, height, platform.bottom)
        case "beam":
            mesh = props.beam(width, height)
        case "block":
            mesh = props.block(width, height)
    return mesh.placed((platform.left + width / 2, 0, platform.bottom + height / 2))


class Streetscape:
    def __init__(self, display: Display) -> None:
        self.stage = Stage(display, PerspectiveCamera(FIELD_OF_VIEW, near=4, far=420))
        drawn = (
            pictures.block,
            pictures.puff,
            pictures.flash,
            pictures.slug,
            pictures.dart,
            pictures.alert,
            pictures.chevron,
        )
        self.atlas = Atlas.of(
            {art.__name__: rasterise(art(), 96) for art in drawn}
            | {"glow": glows.glow(96), "dot": glows.dot(96), "ring": glows.ring(96, 0.12)}
        )
        self._air = Sprites(self.stage, self.atlas)
        self._motes = Stream(1, "motes").uniforms(3 * _MOTES).reshape(3, -1)
        self._crowds: list[Crowd] = []
        self._built: Crowd | None = None
        self._district: District | None = None
        self._level: Level | None = None
        self.x, self.z, self.half_height = 0.0, 3.0, 6.0

    @property
    def half_width(self) -> float:
        return self.half_height * self.stage.camera.aspect

    def enter(self, district: District, level: Level | None = None) -> None:
        if district != self._district:
            self._district = district
            for crowd in self._crowds:
                crowd.remove()
            self._crowds = [Crowd(self.stage, model) for model in _district_models(district)]
            for order, crowd in enumerate(self._crowds[:-1]):
                crowd.node.set_bin("fixed", order - 20, 1)  # made late, but painted first
            light = Light(
                towards_sun=(-0.5, -0.55, 0.7),
                shade=(0.62, 0.66, 0.84, 1),
                rim=(0.3, 0.26, 0.24, 1),
                ink=rgb(0x0B0D14),
                ink_width=1.6,
                sky=city.PALETTES[district].haze,
            )
            self.stage.set_light(light)
        if level is not self._level:
            self._level = level
            if self._built is not None:
                self._built.remove()
            self._built = None
            if level and level.platforms:
                meshes = (_platform(each, self.stage.display) for each in level.platforms)
                self._built = Crowd(self.stage, Model(join(*meshes)))
                self._built.draw()

    def to_world(self, across: float, down: float) -> tuple[float, float]:
        """From shares of the window to the plane of play."""
        return self.x + (2 * across - 1) * self.half_width, self.z + (
            1 - 2 * down
        ) * self.half_height

    def to_window(self, x: float, z: float) -> tuple[float, float]:
        return (1 + (x - self.x) / self.half_width) / 2, (1 - (z - self.z) / self.half_height) / 2

    def draw(self, x: float, z: float, half_height: float, seconds: float) -> None:
        """Look squarely at (x, z), seeing `half_height` above and below it."""
        self.x, self.z, self.half_height = x, z, half_height
        distance = min(half_height, self.half_width) / _TANGENT
        self.stage.camera.look((x, -distance, max(z, _LOWEST_EYE)), (x, 0, z))
        self.stage.set_time(seconds)
        sky, *layers, street = self._crowds
        reach = (distance + _SKY_DEPTH) / distance
        sky.draw(
            x, _SKY_DEPTH, _HORIZON_Z, stretch=(self.half_width * reach * 1.01, 1, 6.4 * reach)
        )
        for layer, depth in zip(layers, _LAYER_DEPTHS[::-1], strict=True):
            scale = (_USUAL_DISTANCE + depth) / _USUAL_DISTANCE
            tiles = self._tiles(
                city.TILE * scale, (distance + depth) / distance, overhang=5 * scale
            )
            layer.draw(tiles, depth, _HORIZON_Z - 1.2 * scale, scale=scale)
        street.draw(self._tiles(city.TILE, (distance + city.BACK) / distance, overhang=1))
        self._draw_air(seconds)

    def _tiles(self, width: float, widening: float, overhang: float) -> list[float]:
        half = self.half_width * widening + overhang
        return [
            n * width
            for n in range(
                math.floor((self.x - half) / width), math.floor((self.x + half) / width) + 1
            )
        ]

    def _draw_air(self, seconds: float) -> None:
        """Scraps that blow down the street."""
        assert self._district is not None
        palette, (along, up, pace) = city.PALETTES[self._district], self._motes
        x = (along * 40 - seconds * (1 + 2 * pace) - self.x) % 40 + self.x - 20
        z = up * 11 + 0.4 * np.sin(seconds * (1 + pace) + along * 30)
        self._air.draw(
            x,
            2.5,
            z,
            picture=self.atlas.indices["block"],
            width=0.05 + 0.06 * pace,
            height=0.05,
            roll=seconds * 3 * pace,
            tint=faded(mix(palette.sun, rgb(0xFF8A1F), 0.6 * (self._district == "works")), 0.75),
        )
