"""The light, sky and ground that a game has without asking."""

import math
from dataclasses import replace

import numpy as np

from fliperama.mesh.color import WHITE, Color, mix, rgb
from fliperama.render.floor import Floor
from fliperama.render.sky import Sky
from fliperama.render.stage import Light, Stage
from fliperama.view.director import Director
from fliperama.view.view import Requests
from fliperama.world.store import Store
from fliperama.world.volumes import volumes

_DAY, _BACKDROP = rgb(0x4A9FF5), rgb(0x1E2547)
_LIGHT = Light(
    towards_sun=(-0.5, -0.42, 0.8), sun=(1.04, 1.01, 0.96, 1), shade=(0.6, 0.63, 0.82, 1)
)
_NO_FOG = Light().fog
_LEAST_FLOOR_SIDE = 5.0


class Surroundings:
    def __init__(self, stage: Stage, requests: Requests, world: Store) -> None:
        self._stage, self._requests = stage, requests
        self._sky, self._floor = Sky(stage, _DAY), Floor(stage)
        self._lowest, self._own_floor = _floors(world)
        self._span = _span(world)
        self._built_for: object = None

    def update(self, director: Director) -> None:
        requests, shot, stage = self._requests, director.shot, self._stage
        seen = max(shot.frame) * 1.5 if shot.frame else director.distance
        # In steps, so that zooming seldom changes the light or makes another shadow map.
        scope = 2.0 ** math.ceil(math.log2(max(seen, 12) / 12))
        ground = None if shot.top_down else requests.ground
        height = self._lowest if requests.ground_height is None else requests.ground_height
        state = scope, shot.frame is None, shot.top_down, requests.sky, ground is None, height
        if state != self._built_for:
            self._built_for = state
            self._relight(requests.sky or (_BACKDROP if shot.top_down else _DAY), scope, director)
            (self._floor.node.show if ground else self._floor.node.hide)()
            shadowed = height if ground else math.inf
            stage.root.set_shader_inputs(
                floor_height=min(shadowed, 1e9) if self._own_floor is None else self._own_floor,
                square_side=2 * max(1, scope / 2),
            )
        x, y, _ = director.focus
        if ground:
            self._floor.draw(x, y, height, max(200 * scope, 5 * self._span), ground)
        if stage.sun:
            ahead = director.level(0, 0.4 * stage.sun.reach * (not shot.frame))
            stage.sun.aim(director.focus + ahead, _LIGHT.towards_sun)

    def _relight(self, sky: Color, scope: float, director: Director) -> None:
        stage, flat = self._stage, director.shot.frame is not None
        horizon = sky if flat else mix(sky, WHITE, 0.62 * max(sky[:3]) ** 2)
        far = max(100 * scope, 2.5 * self._span)
        fog = _NO_FOG if flat else (0.12 * far, far)
        stage.set_light(replace(_LIGHT, sky=horizon, fog=fog))
        self._sky.set(sky)
        (self._sky.node.hide if flat else self._sky.node.show)()
        solid = any(kind.model for kind in self._requests.models) or not director.shot.top_down
        if solid and (stage.sun is None or stage.sun.reach != 22 * scope):
            stage.cast_shadows(22 * scope)


def _span(world: Store) -> float:
    """How far apart the entities start. The fog must not hide a level's far side."""
    if not len(rows := world.shown()):
        return 0.0
    low, high = volumes(world, rows).bounds()
    return min(1000.0, float((high.max(axis=0) - low.min(axis=0)).max()))


def _floors(world: Store) -> tuple[float, float | None]:
    """The lowest point of all, and the top of the widest entity if that looks like a floor."""
    if not len(rows := world.shown()):
        return 0.0, None
    low, high = volumes(world, rows).bounds()
    size = high - low
    sides = np.minimum(size[:, 0], size[:, 1])
    widest = int(sides.argmax())
    is_floor = sides[widest] >= max(_LEAST_FLOOR_SIDE, 4 * size[widest, 2])
    return min(0.0, float(low[:, 2].min())), float(high[widest, 2]) if is_floor else None
