"""The light, sky and ground, which a game has without asking."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from fliperama.mesh.color import WHITE, Color, mix, rgb
from fliperama.mesh.material import Bitmap, Material
from fliperama.render.floor import Floor
from fliperama.render.materials import texture_of
from fliperama.render.sky import Sky
from fliperama.render.stage import Light, Stage
from fliperama.view.director import Director
from fliperama.view.requests import Requests, Sunlight
from fliperama.world.store import Store
from fliperama.world.vector import Vec3
from fliperama.world.volumes import volumes

_DAY, _BACKDROP = rgb(0x4A9FF5), rgb(0x1E2547)
_LIGHT = Light(
    towards_sun=(-0.5, -0.42, 0.8), sun=(1.04, 1.01, 0.96, 1), shade=(0.6, 0.63, 0.82, 1)
)
_LEAST_FLOOR_SIDE = 5.0
_SHADOW_REACH = 22
_NOWHERE = 1e9


class Surroundings:
    def __init__(self, stage: Stage, requests: Requests, world: Store) -> None:
        self._stage, self._requests, self._world = stage, requests, world
        self._sky, self._floor = Sky(stage, _DAY), Floor(stage)
        self._lowest, self._own_floor, self._span = _survey(world)
        suns = (kind.sun for kind in world.kinds if kind.sun)
        self._files_sun = next(
            (Sunlight(Vec3(*tint), 1, Vec3(*way), None) for way, tint in suns), None
        )
        self._built_for: object = None

    def update(self, director: Director) -> None:
        asked, shot, stage = self._requests, director.shot, self._stage
        seen = max(shot.frame) * 1.5 if shot.frame else director.distance
        # In steps, so that zooming seldom changes the light or makes another shadow map.
        scope = 2.0 ** math.ceil(math.log2(max(seen, 12) / 12))
        # Bodies would fall through it.
        unwanted = shot.top_down or (self._world.physics and not asked.asked_for_ground)
        ground = None if unwanted else asked.ground
        height = self._lowest if asked.ground_height is None else asked.ground_height
        looks = asked.sky, asked.horizon, asked.fog, asked.sun, bool(asked.models)
        if (
            state := (scope, not shot.frame, shot.top_down, looks, ground, height)
        ) != self._built_for:
            self._built_for = state
            self._relight(director, scope)
            (self._floor.node.show if ground else self._floor.node.hide)()
            under = height if ground else _NOWHERE
            stage.root.set_shader_inputs(
                floor_height=under if self._own_floor is None else self._own_floor,
                square_side=2 * max(1, scope / 2),
            )
        x, y, _ = director.focus
        if ground:
            self._floor.draw(x, y, height, min(2 * stage.light.fog[1], 2000 * scope), ground)
        if stage.sun:
            ahead = director.level(0, 0.4 * stage.sun.reach * (not shot.frame))
            stage.sun.aim(director.focus + ahead, stage.light.towards_sun)

    def _relight(self, director: Director, scope: float) -> None:
        asked, stage, shot = self._requests, self._stage, director.shot
        sky, panorama = asked.sky or (_BACKDROP if shot.top_down else _DAY), None
        if isinstance(sky, Bitmap):
            panorama = texture_of(sky, Material(wrap=("repeat", "clamp")), stage.display)
            sky = horizon = _horizon_of(sky)
        else:
            horizon = sky if shot.frame else mix(sky, WHITE, 0.62 * max(sky[:3]) ** 2)
        far = max(100 * scope, 2.5 * self._span)
        fog = _LIGHT.fog if shot.frame else asked.fog or (0.12 * far, far)
        light = _lit_by(asked.sun or self._files_sun)
        stage.set_light(replace(light, sky=asked.horizon or horizon, fog=fog))
        self._sky.set(sky, stars=max(0.0, 1 - 2.2 * max(sky[:3])))
        self._sky.set_panorama(panorama)
        (self._sky.node.hide if shot.frame else self._sky.node.show)()
        solid = asked.models or not shot.top_down
        if solid and (stage.sun is None or stage.sun.reach != _SHADOW_REACH * scope):
            stage.cast_shadows(_SHADOW_REACH * scope)


def _lit_by(sun: Sunlight | None) -> Light:
    if sun is None:
        return _LIGHT
    lit = sun.color * _LIGHT.sun[:3] * sun.brightness
    # The shade is the sky's light, which dims less than the sun's and keeps some of its blue.
    dimmed = (sun.color + (1, 1, 1)) * _LIGHT.shade[:3] * (min(sun.brightness, 1) ** 0.6 * 0.5)
    shade = dimmed if sun.shade is None else sun.shade
    x, y, z = map(max, lit, shade)
    towards = _LIGHT.towards_sun if sun.direction is None else -sun.direction
    return replace(
        _LIGHT, towards_sun=towards, sun=(x, y, z, 1), shade=(shade.x, shade.y, shade.z, 1)
    )


@lru_cache(maxsize=4)
def _horizon_of(panorama: Bitmap) -> Color:
    """The fog's color, so that far ground meets the picture."""
    pixels = panorama.decode()
    red, green, blue = pixels[len(pixels) * 48 // 100, :, :3].mean(axis=0) / 255
    return float(red), float(green), float(blue), 1.0


def _survey(world: Store) -> tuple[float, float | None, float]:
    """The lowest point of all; the top of the widest entity, if that looks like a floor; and how
    far apart they are, because the fog must not hide a level's far side.
    """
    if not len(rows := world.shown()):
        return 0.0, None, 0.0
    low, high = volumes(world, rows).bounds()
    size = high - low
    sides = np.minimum(size[:, 0], size[:, 1])
    widest = int(sides.argmax())
    is_floor = sides[widest] >= max(_LEAST_FLOOR_SIDE, 4 * size[widest, 2])
    return (
        min(0.0, float(low[:, 2].min())),
        float(high[widest, 2]) if is_floor else None,
        min(1000.0, float((high.max(axis=0) - low.min(axis=0)).max())),
    )
