"""The scenery. The stage's units are dp: x to the right, z upward from the surface at 0."""

import math
from collections.abc import Callable

import numpy as np

from fliperama.mesh import WHITE, Color, Model, mix, rgb
from fliperama.render import Atlas, Crowd, Sprites, Stage
from fliperama.sim import Floats, Ints, Stream
from fliperama_games.recife.view.garden import Flowers, Pollen
from fliperama_games.recife.view.variants import Variants
from fliperama_models.recife import MODELS, backdrop, seabed
from fliperama_models.recife.terrain import TILE_WIDTH, Waves, height_at

BUBBLES = 34
SHAFT_SLANT = 0.36
_SHAFT_SPACING = 215
_MINNOWS, _SCHOOLS = 14, 3
# Deep water dims the reef, and leaves the creatures the brightest things in the sea.
_DEPTH_TINT, _DRAINED_TINT = rgb(0x8FA6D2), rgb(0x3A4560)
_BLOOM_LIGHT, _BLOOM_MINNOWS = rgb(0xFFE9A0), rgb(0xBFF6FF, 0.3)
_BLOOM_GROWTH = 0.3

Planting = tuple[Callable[[], Model], tuple[tuple[float, float], ...]]
"""A model, and where in each tile it stands: x and size. A negative size mirrors it."""

_BEHIND_REEF: tuple[Planting, ...] = (
    (
        MODELS["kelp"],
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
    (MODELS["sea_fan"], ((172, 1.05), (742, -0.72), (1060, -0.95))),
    (MODELS["staghorn"], ((268, -0.85), (620, 0.66), (968, 0.95), (1330, -0.8))),
    (MODELS["sponges"], ((420, 0.85), (812, -0.62), (1186, -0.95))),
)
_ON_REEF: tuple[Planting, ...] = (
    (
        MODELS["sea_grass"],
        ((132, 0.7), (305, -0.6), (478, 0.75), (690, -0.5), (915, -0.7), (1105, 0.6), (1275, 0.8)),
    ),
    (MODELS["brain_coral"], ((218, 0.8), (520, 0.55), (1012, 0.7), (1365, 0.9))),
    (MODELS["anemone"], ((66, 0.95), (372, -0.7), (858, 0.66), (1152, -0.85))),
)
_ON_SAND: tuple[Planting, ...] = (
    (MODELS["starfish"], ((160, 0.9), (935, -0.7), (1215, 0.8))),
    (MODELS["scallop"], ((292, 0.8), (1078, -0.9))),
)


class Seascape:
    def __init__(self, stage: Stage, atlas: Atlas) -> None:
        self._atlas, self._stage = atlas, stage
        self._water = Variants(stage, "water", backdrop.WATERS)
        self._far_ridge = Variants(stage, "far_ridge", backdrop.WATERS)
        self._minnows = Crowd(stage, MODELS.build("minnow"))
        self._near_ridge = Variants(stage, "near_ridge", backdrop.WATERS)
        self._shafts = Crowd(stage, MODELS.build("light_shaft"))
        self._surface = Crowd(stage, MODELS.build("surface"))
        self.flowers = [Flowers(stage, "sea_plume", 85, (4, 10))]
        self._beds = [
            _Bed(stage, each, seabed.REEF_LEVEL - 6, seabed.REEF_WAVES) for each in _BEHIND_REEF
        ]
        self._reef = Crowd(stage, MODELS.build("reef"))
        self.sand = Sprites(stage, atlas)
        self._beds += [
            _Bed(stage, each, seabed.REEF_LEVEL - 24, seabed.REEF_WAVES) for each in _ON_REEF
        ]
        self._beds += [
            _Bed(stage, each, seabed.SAND_LEVEL - 8, seabed.SAND_WAVES) for each in _ON_SAND
        ]
        self.flowers.append(Flowers(stage, "sea_lily", 34, (10, 62)))
        self._pollen = Pollen(stage, atlas)
        self.bubbles = Sprites(stage, atlas)

        random = Stream(1, "seascape").uniforms
        self._bubble_traits = random(4 * BUBBLES).reshape(4, BUBBLES)
        self._minnow_traits = random(3 * _MINNOWS * _SCHOOLS, -1, 1).reshape(3, -1)
        self._size = (0.0, 0.0)
        self._grown: dict[_Bed, tuple[float, float]] = {}
        self._turn = 0

    def choose(self, name: str) -> None:
        """Change the backdrop."""
        for layer in (self._water, self._far_ridge, self._near_ridge):
            layer.choose(name)
        self._size = (0.0, 0.0)

    def draw(
        self,
        width: float,
        height: float,
        seconds: float,
        sway_seconds: float,
        bloom: float = 0.0,
        pallor: float = 0.0,
    ) -> None:
        """`sway_seconds` drives the weed, the light and the ripples, and may stand still."""
        if self._size != (width, height):
            self._size, self._grown = (width, height), {}
            self._lay_out(width, height)
        self._grow(width, height, round(bloom, 3), round(pallor, 2))
        self._pollen.draw(width, height, sway_seconds, bloom)
        self._stage.set_time(sway_seconds)
        self._draw_minnows(width, height, seconds, bloom)
        self._draw_bubbles(width, height, seconds)

    def _lay_out(self, width: float, height: float) -> None:
        scale, tiles = _tiling(width, height)
        self._water.crowd.draw(stretch=(width, 1, height - backdrop.HIDDEN_WATER * scale))
        for ground in (self._far_ridge.crowd, self._near_ridge.crowd, self._reef):
            ground.draw(tiles * scale, 0, -height, scale=scale)
        self._scatter_sand(width, height, scale)
        self._lay_surface(width)

    def _grow(self, width: float, height: float, bloom: float, pallor: float) -> None:
        """Bring the plants up to date. A frame does the flowers, and one bed in its turn."""
        state, (scale, tiles) = (bloom, pallor), _tiling(width, height)
        self._turn = (self._turn + 1) % len(self._beds)
        for bed in self._beds[self._turn : self._turn + 1] if self._grown else self._beds:
            if self._grown.get(bed) != state:
                self._grown[bed] = state
                tint = mix(mix(_DEPTH_TINT, WHITE, bloom), _DRAINED_TINT, pallor)
                bed.lay_out(tiles, scale, width, height, 1 + _BLOOM_GROWTH * (bloom - pallor), tint)
                self._let_light_in(width, height, bloom, pallor)
        for flowers in self.flowers:
            flowers.draw(scale, width, height, bloom)

    def _scatter_sand(self, width: float, height: float, scale: float) -> None:
        count = round(width / 9)
        across, up, size = Stream(1, "sand").uniforms(3 * count).reshape(count, 3).T
        crest = height_at(across * width / scale, seabed.REEF_LEVEL, seabed.REEF_WAVES)
        self.sand.draw(
            across * width,
            0,
            (3 + up * up * (crest - 22)) * scale - height,
            picture=self._atlas.indices["dot"],
            width=2.2 + 2.6 * size * size,
            tint=rgb(0xFFD873),
            opacity=0.95 - 0.5 * up,
        )

    def _let_light_in(self, width: float, height: float, bloom: float, pallor: float) -> None:
        n = np.arange(math.ceil(width / _SHAFT_SPACING) + 1)
        self._shafts.draw(
            (n - 0.6) * _SHAFT_SPACING + 45 * np.sin(n * 2.7),
            0,
            30,
            roll=SHAFT_SLANT,
            stretch=(140 + 58 * np.sin(n * 4.4 + 1), 1, height * (0.8 + 0.14 * np.sin(n * 2.1))),
            phase=n * 0.37,
            playing=True,
            tint=mix(WHITE, _BLOOM_LIGHT, bloom),
            opacity=(0.3 + 0.08 * np.sin(n * 2.4)) * (1 + 0.9 * bloom) * (1 - 0.8 * pallor),
        )

    def _lay_surface(self, width: float) -> None:
        tiles = np.arange(math.ceil(width / TILE_WIDTH) + 1) * TILE_WIDTH
        layer = np.repeat([0, 1], len(tiles))
        self._surface.draw(
            np.tile(tiles, 2),
            stretch=(1, 1, 0.8 + layer),
            clip=layer,
            phase=0.3 * layer,
            playing=True,
            opacity=0.9 - 0.45 * layer,
        )

    def _draw_minnows(self, width: float, height: float, seconds: float, bloom: float) -> None:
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
            x,
            0,
            z,
            scale=size,
            stretch=(facing, 1, 1),
            phase=phase,
            tint=mix(rgb(0x073F80, 0.3), _BLOOM_MINNOWS, bloom),
        )

    def _draw_bubbles(self, width: float, height: float, seconds: float) -> None:
        x, z, size = bubble_places(self._bubble_traits, width, height, seconds)
        self.bubbles.draw(x, 0, z, picture=self._atlas.indices["bubble"], width=size, opacity=0.85)


def _tiling(width: float, height: float) -> tuple[float, Ints]:
    """The reef's scale, which is less in a low window, and where each of its tiles starts."""
    scale = min(1.0, height / 680)
    return scale, np.arange(math.ceil(width / scale / TILE_WIDTH)) * TILE_WIDTH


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

    def lay_out(
        self, tiles: Ints, scale: float, width: float, height: float, growth: float, tint: Color
    ) -> None:
        x = (tiles[:, None] + self._x).ravel() * scale
        seen = x < width + 80
        z, sizes = (np.tile(values, len(tiles))[seen] * scale for values in (self._z, self._sizes))
        self._crowd.draw(
            x[seen],
            0,
            z - height,
            scale=growth,
            stretch=(sizes, 1, np.abs(sizes)),
            phase=x[seen] / -530,
            playing=True,
            tint=tint,
        )
