"""The scenery. The stage's units are dp: x to the right, z upward from the surface at 0."""

import math
from collections.abc import Callable

import numpy as np

from engine.arrays import Floats, Ints
from engine.mesh.colour import rgb
from engine.mesh.model import STILL, Model
from engine.render.crowd import Crowd
from engine.render.sprites import Sprites
from engine.render.stage import Stage
from engine.render.textures import Atlas
from engine.sim.stream import Stream
from procedural_models.recife import backdrop, seabed
from procedural_models.recife.terrain import TILE_WIDTH, Waves, height_at

BUBBLES = 34
SHAFT_SLANT = 0.36
_SHAFT_SPACING = 215
_MINNOWS, _SCHOOLS = 14, 3
# Deep water dims the reef, and leaves the creatures the brightest things in the sea.
_DEPTH_TINT = rgb(0x8FA6D2)

Planting = tuple[Callable[[], Model], tuple[tuple[float, float], ...]]
"""A model, and where in each tile it stands: x and size. A negative size mirrors it."""

_BEHIND_REEF: tuple[Planting, ...] = (
    (
        seabed.kelp,
        (
            (28, 1.1),
            (92, -0.72),
            (338, -0.62),
            (560, 0.5),
            (868, 0.62),
            (1140, 0.8),
            (1232, -1.15),
            (1390, 0.7),
        ),
    ),
    (seabed.sea_fan, ((172, 1.05), (742, -0.72), (1060, -0.95))),
    (seabed.staghorn, ((268, -0.85), (620, 0.66), (968, 0.95), (1330, -0.8))),
    (seabed.sponges, ((420, 0.85), (812, -0.62), (1186, -0.95))),
)
_ON_REEF: tuple[Planting, ...] = (
    (
        seabed.sea_grass,
        ((132, 0.7), (305, -0.6), (478, 0.75), (690, -0.5), (915, -0.7), (1105, 0.6), (1275, 0.8)),
    ),
    (seabed.brain_coral, ((218, 0.8), (520, 0.55), (1012, 0.7), (1365, 0.9))),
    (seabed.anemone, ((66, 0.95), (372, -0.7), (858, 0.66), (1152, -0.85))),
)
_ON_SAND: tuple[Planting, ...] = (
    (seabed.starfish, ((160, 0.9), (935, -0.7), (1215, 0.8))),
    (seabed.scallop, ((292, 0.8), (1078, -0.9))),
)


class Seascape:
    def __init__(self, stage: Stage, atlas: Atlas) -> None:
        self._atlas = atlas
        self._water = Crowd(stage, backdrop.water())
        self._far_ridge = Crowd(stage, backdrop.far_ridge(), fading=True)
        self._minnows = Crowd(stage, backdrop.minnow())
        self._near_ridge = Crowd(stage, backdrop.near_ridge(), fading=True)
        self._shafts = Sprites(stage, atlas)
        self._surface = Crowd(stage, backdrop.surface())
        self._beds = [
            _Bed(stage, each, seabed.REEF_LEVEL - 6, seabed.REEF_WAVES) for each in _BEHIND_REEF
        ]
        self._reef = Crowd(stage, seabed.reef())
        self._beds += [
            _Bed(stage, each, seabed.REEF_LEVEL - 24, seabed.REEF_WAVES) for each in _ON_REEF
        ]
        self._beds += [
            _Bed(stage, each, seabed.SAND_LEVEL - 8, seabed.SAND_WAVES) for each in _ON_SAND
        ]
        self.bubbles = Sprites(stage, atlas)

        random = Stream(1, "seascape").uniforms
        self._bubble_traits = random(4 * BUBBLES).reshape(4, BUBBLES)
        self._minnow_traits = random(3 * _MINNOWS * _SCHOOLS, -1, 1).reshape(3, -1)
        self._size = (0.0, 0.0)
        self._swayed_to: float | None = None

    def draw(self, width: float, height: float, seconds: float, sway_seconds: float) -> None:
        """`sway_seconds` drives the weed, the light and the ripples, and may stand still."""
        if self._size != (width, height):
            self._size, self._swayed_to = (width, height), None
            self._lay_out(width, height)
        if self._swayed_to != sway_seconds:
            self._swayed_to = sway_seconds
            self._draw_light(width, height, sway_seconds)
            for bed in self._beds:
                bed.sway(sway_seconds)
        self._draw_minnows(width, height, seconds)
        self._draw_bubbles(width, height, seconds)

    def _lay_out(self, width: float, height: float) -> None:
        scale = min(1.0, height / 680)  # a low window gets a lower reef
        tiles = np.arange(math.ceil(width / scale / TILE_WIDTH)) * TILE_WIDTH
        self._water.draw(stretch=(width, 1, height))
        for ridge, distance, tint in (
            (self._far_ridge, 200, rgb(0x06306E, 0.26)),
            (self._near_ridge, 100, rgb(0x05265A, 0.55)),
        ):
            ridge.draw(tiles * scale, distance, -height, scale=scale, tint=tint)
        self._reef.draw(tiles * scale, 0, -height, scale=scale)
        for bed in self._beds:
            bed.lay_out(tiles, scale, width, height)

    def _draw_light(self, width: float, height: float, seconds: float) -> None:
        n = np.arange(math.ceil(width / _SHAFT_SPACING) + 1)
        length = height * (0.86 + 0.16 * np.sin(n * 2.1))
        slant = SHAFT_SLANT + 0.03 * np.sin(seconds * 0.31 + n * 1.3)
        top = (n - 0.6) * _SHAFT_SPACING + 45 * np.sin(n * 2.7)
        self._shafts.draw(
            top + np.sin(slant) * length / 2,
            0,
            36 - np.cos(slant) * length / 2,
            picture=self._atlas.indices["shaft"],
            width=150 + 62 * np.sin(n * 4.4 + 1),
            height=length,
            roll=slant,
            tint=rgb(0xC8FFF0),
            opacity=0.2 + 0.07 * np.sin(seconds * 0.6 + n * 2.4),
            additive=0.45,
        )
        tiles = np.arange(math.ceil(width / TILE_WIDTH) + 1) * TILE_WIDTH
        drifts = np.array([[seconds * 14], [500 - seconds * 9]]) % TILE_WIDTH
        depths = np.repeat([0.8, 1.7], len(tiles))
        self._surface.draw(
            (tiles - drifts).ravel(), stretch=(1, 1, depths), opacity=1.25 - depths / 2
        )

    def _draw_minnows(self, width: float, height: float, seconds: float) -> None:
        along, across, beat = self._minnow_traits
        school = np.arange(len(along)) % _SCHOOLS
        facing = 1 - 2 * (school % 2)
        span = max(width, 900) + 300
        travelled = (seconds * (15 + 4 * school) + span * (0.2 + 0.29 * school)) % span - 150
        x = np.where(facing > 0, travelled, width - travelled) + along * 80
        z = -height * (0.3 + 0.14 * school) + across * 30 * (1.2 - along**2) + 12 * np.sin(x / 70)
        size = 12 + 2.5 * beat
        phase = seconds * 2 + beat
        self._minnows.draw(
            x, 0, z, scale=size, stretch=(facing, 1, 1), phase=phase, tint=rgb(0x073F80, 0.3)
        )

    def _draw_bubbles(self, width: float, height: float, seconds: float) -> None:
        x, z, size = bubble_places(self._bubble_traits, width, height, seconds)
        self.bubbles.draw(x, 0, z, picture=self._atlas.indices["bubble"], width=size, opacity=0.85)


def bubble_places(
    traits: Floats, width: float, height: float, seconds: float
) -> tuple[Floats, Floats, Floats]:
    """The x, z and diameter of bubbles that rise, drift, and come in again at the bottom."""
    across, start, size, drift = traits
    span = height + 40
    z = (start * span + seconds * (14 + 22 * size)) % span - span + 20
    x = across * width + (6 + 8 * drift) * np.sin(seconds * (0.5 + drift) + start * 40)
    return x, z, 7 + 14 * size * size


class _Bed:
    """All the plants of one kind."""

    def __init__(self, stage: Stage, planting: Planting, level: float, waves: Waves) -> None:
        model, places = planting
        self._crowd = Crowd(stage, model())
        self._x, self._sizes = np.array(places).T
        self._z = height_at(self._x, level, waves)

    def lay_out(self, tiles: Ints, scale: float, width: float, height: float) -> None:
        x = (tiles[:, None] + self._x).ravel() * scale
        seen = x < width + 80
        z, sizes = (np.tile(values, len(tiles))[seen] * scale for values in (self._z, self._sizes))
        self._laid = x[seen], z - height, sizes
        self._draw(0)

    def sway(self, seconds: float) -> None:
        if self._crowd.model.clips[0] is not STILL:
            self._draw(seconds)

    def _draw(self, seconds: float) -> None:
        x, z, sizes = self._laid
        phase = seconds / self._crowd.model.clips[0].seconds - x / 530
        self._crowd.draw(x, 0, z, stretch=(sizes, 1, np.abs(sizes)), phase=phase, tint=_DEPTH_TINT)
