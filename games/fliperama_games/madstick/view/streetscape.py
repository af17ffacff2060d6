"""The stage: the side camera, the city behind, and what a level builds on the concrete."""

import math
from functools import cache

import numpy as np

from fliperama.mesh import Mesh, Model, glows, join, rgb
from fliperama.render import Atlas, Crowd, Display, Light, PerspectiveCamera, Sprites, Stage
from fliperama.sim import Stream
from fliperama_games.madstick.rules.layout import District, Level, Platform
from fliperama_models.madstick import MODELS, PLATFORM_SIZES, pictures, props
from fliperama_models.madstick.places import INDOORS
from fliperama_models.madstick.sky import NEON, PALETTES
from fliperama_models.madstick.skyline import TILE
from fliperama_models.madstick.street import BACK

FIELD_OF_VIEW = 20
_TANGENT = math.tan(math.radians(FIELD_OF_VIEW) / 2)
_USUAL_DISTANCE = 36
_LAYER_DEPTHS = (22, 64, 150)
_SKY_DEPTH = 260
_SKY_SCALE = (_USUAL_DISTANCE + _SKY_DEPTH) / _USUAL_DISTANCE
_HORIZON_Z = 3.2
_LOWEST_EYE = 1.6  # an upright menu centres on a place under the floor
_MOTES, _GULLS = 46, 11
_STILL_PARTS = {
    "slick": "slick",
    "vent": "vent",
    "belt": "belt",
    "press": "press",
    "glass": "glass_frame",
    "chute": "chute",
}
"""What does not move of each fixture, which is built into the level."""
_RAIN = rgb(0xDCE8FF, 0.55)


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
        case "steel":
            mesh = props.steel(width, height)
        case "block":
            mesh = props.block(width, height)
    return mesh.placed((platform.left + width / 2, 0, platform.bottom + height / 2))


class Streetscape:
    def __init__(self, display: Display) -> None:
        self.stage = Stage(display, PerspectiveCamera(FIELD_OF_VIEW, near=4, far=420))
        drawn = (
            pictures.block,
            pictures.puff,
            pictures.gull,
            pictures.ray,
            pictures.flash,
            pictures.slug,
            pictures.dart,
            pictures.alert,
            pictures.chevron,
        )
        self.atlas = Atlas.of(
            {art.__name__: art().rasterize(96) for art in drawn}
            | {"glow": glows.glow(96), "dot": glows.dot(96), "ring": glows.ring(96, 0.12)}
        )
        self._ambient = Sprites(self.stage, self.atlas)
        self._motes = Stream(1, "motes").uniforms(3 * _MOTES).reshape(3, -1)
        self._crowds: list[Crowd] = []
        self._built: Crowd | None = None
        self._place: Crowd | None = None
        self._indoors = False
        self._district: District | None = None
        self._level: Level | None = None
        self.x, self.z, self.half_height = 0.0, 3.0, 6.0

    @property
    def half_width(self) -> float:
        return self.half_height * self.stage.camera.aspect

    @property
    def span(self) -> tuple[float, float]:
        """The x at the window's left and right."""
        return self.x - self.half_width, self.x + self.half_width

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
                outline=rgb(0x0B0D14),
                outline_width=1.6,
                sky=PALETTES[district].haze,
            )
            self.stage.set_light(light)
        if level is not self._level:
            self._level = level
            for crowd in filter(None, (self._built, self._place)):
                crowd.remove()
            self._built = self._place = None
            self._indoors = level is not None and level.place in INDOORS
            if level:
                self._build(level)

    def _build(self, level: Level) -> None:
        self._place = Crowd(self.stage, MODELS.build(level.place))
        meshes = [_platform(each, self.stage.display) for each in level.platforms]
        for kind, name in _STILL_PARTS.items():
            if places := [each.x for each in level.fixtures if each.kind == kind]:
                model = self.stage.display.replacements.find(MODELS, name) or MODELS.build(name)
                meshes += [model.mesh.placed((x, 0, 0)) for x in places]
        if meshes:
            self._built = Crowd(self.stage, Model(join(*meshes)))
            self._built.draw()

    def to_world(self, across: float, down: float) -> tuple[float, float]:
        """Convert fractions of the window to a point on the plane of play."""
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
        *distant, street = self._crowds
        street.draw(self._tiles(TILE, (distance + BACK) / distance, overhang=1))
        if self._place:
            self._place.draw(self._tiles(TILE, (distance + BACK + 2) / distance, overhang=3))
        if self._indoors:
            for crowd in distant:
                crowd.hide()
        else:
            self._draw_distance(distance)
        self._draw_ambient(seconds)

    def _draw_distance(self, distance: float) -> None:
        x, (sky, *layers, _) = self.x, self._crowds
        sky.draw(x, _SKY_DEPTH, _HORIZON_Z - 1.2 * _SKY_SCALE, scale=_SKY_SCALE)
        for layer, depth in zip(layers, _LAYER_DEPTHS[::-1], strict=True):
            if layer is layers[-1] and self._level and self._level.place != "quay":
                layer.hide()  # the level's own place stands in for the district's landmarks
                continue
            scale = (_USUAL_DISTANCE + depth) / _USUAL_DISTANCE
            tiles = self._tiles(TILE * scale, (distance + depth) / distance, overhang=5 * scale)
            layer.draw(tiles, depth, _HORIZON_Z - 1.2 * scale, scale=scale)

    def _tiles(self, width: float, widening: float, overhang: float) -> list[float]:
        half = self.half_width * widening + overhang
        return [
            n * width
            for n in range(
                math.floor((self.x - half) / width), math.floor((self.x + half) / width) + 1
            )
        ]

    def _draw_ambient(self, seconds: float) -> None:
        """Gulls over the docks, embers from the works, and rain downtown."""
        along, up, pace = self._motes[:, : _GULLS if self._district == "docks" else None]
        x = (along * 40 - seconds * (1 + 2 * pace) - self.x) % 40 + self.x - 20
        sway = np.sin(seconds * (1 + pace) + along * 30)
        draw, indices = self._ambient.draw, self.atlas.indices
        if self._district == "docks":
            z, span = 5.2 + 4 * up + 0.3 * sway, 0.35 + 0.3 * pace
            beat = span * (0.55 + 0.45 * np.sin(seconds * 6 + along * 50))
            draw(x, 6, z, picture=indices["gull"], width=span, height=beat, roll=0.2 * sway)
        elif self._district == "works":
            z, size = (up * 11 + seconds * (0.4 + pace)) % 11, 0.05 + 0.06 * pace
            draw(x + 0.3 * sway, 2.5, z, picture=indices["dot"], width=size, tint=NEON)
        else:
            z = (up * 13 - seconds * (9 + 5 * pace)) % 13
            draw(
                x, 2.5, z, picture=indices["block"], width=0.022, height=0.5, roll=-0.17, tint=_RAIN
            )
