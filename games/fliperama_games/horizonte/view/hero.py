"""Draws the player: his uniform, his gait, and his aura."""

import math

import numpy as np

from fliperama import ui
from fliperama.mesh import Vector, mix, rgb
from fliperama.render import Crowd, Light, Sprites
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.state import Body, World
from fliperama_games.horizonte.view.city import City
from fliperama_models.horizonte import MODELS, THALLISONS, gaits

_CROSSFADE_SECONDS = 0.12
_STRIDES = {
    gaits.STROLL: gaits.STROLL_STRIDE,
    gaits.WALK: gaits.WALK_STRIDE,
    gaits.RUN: gaits.RUN_STRIDE,
}
_SPOTLIGHT = (1.15, 1.1, 1.05, 1.0)


def clip_for(body: Body) -> int:
    if not body.grounded:
        return gaits.JUMP
    if body.speed < 0.3:
        return gaits.WORK if body.work_ticks else gaits.IDLE
    if body.speed < 3:
        return gaits.STROLL
    return gaits.RUN if body.speed > balance.WALK_SPEED + 1 else gaits.WALK


class Hero:
    def __init__(self, city: City) -> None:
        self._stage, self._atlas = city.stage, city.atlas
        # Build every uniform now: building one when it is first worn would stall a frame.
        self._crowds = {
            skin: Crowd(city.stage, MODELS.build(name), blending=True)
            for skin, name in THALLISONS.items()
        }
        self._worn = self._crowds[None]
        self._lit_by: Light | None = None
        self._aura = Sprites(city.stage, city.atlas)

    def follow(self, world: World) -> None:
        self._world = world
        self._was = self._is = world.body.x, world.body.y, world.body.z
        self.heading, self.clip, self.footfalls = math.pi, gaits.IDLE, 0
        self._phase, self._before, self._fading = 0.0, (gaits.IDLE, 0.0), 0.0
        self._seconds = 0.0

    def capture(self) -> None:
        body = self._world.body
        self._was, self._is = self._is, (body.x, body.y, body.z)

    def place(self, alpha: float) -> Vector:
        x, y, z = (a + (b - a) * alpha for a, b in zip(self._was, self._is, strict=True))
        return x, y, z

    def draw(self, at: Vector, dt: float, *, shown: bool) -> None:
        citizen = self._world.citizen
        self._animate(self._world.body, dt)
        shown, crowd = shown and not citizen.invisible, self._crowds[citizen.skin]
        if crowd is not self._worn or not shown:
            self._worn.hide()
            self._worn, self._lit_by = crowd, None
        if shown:
            self._light()
            blend = *self._before, self._fading
            crowd.draw(*at, heading=self.heading, clip=self.clip, phase=self._phase, blend=blend)
        self._draw_aura(at, 9 * (shown and citizen.god))

    def _light(self) -> None:
        """Light the player more than the street, or a dark uniform would be lost at night."""
        if (light := self._stage.light) is not self._lit_by:
            self._lit_by = light
            sun, shade = (mix(color, _SPOTLIGHT, 0.5)[:3] for color in (light.sun, light.shade))
            self._worn.node.set_shader_inputs(sun_color=sun, shade_color=shade)

    def _animate(self, body: Body, dt: float) -> None:
        self._seconds += dt
        if body.intent.east or body.intent.north:
            turn = math.remainder(
                math.atan2(body.intent.east, -body.intent.north) - self.heading, math.tau
            )
            self.heading += turn - ui.approach(turn, 0, 16, dt)
        if (clip := clip_for(body)) != self.clip:
            self._before, self._fading = (self.clip, self._phase), 1.0
            self._phase *= clip in _STRIDES and self.clip in _STRIDES  # gaits keep in step
            self.clip = clip
        self._fading = max(0.0, self._fading - dt / _CROSSFADE_SECONDS)
        if clip == gaits.JUMP:
            self._phase = 0.5 - 0.5 * body.rise / balance.JUMP_SPEED
        elif clip in _STRIDES:
            before, self._phase = self._phase, self._phase + body.speed * dt / _STRIDES[clip]
            self.footfalls += int(2 * self._phase) - int(2 * before)
        else:
            self._phase += dt / gaits.CLIPS[clip].seconds

    def _draw_aura(self, at: Vector, count: int) -> None:
        if not (count or self._aura.batch.count):
            return
        n = np.arange(count)
        turn, rise, halo = self._seconds * 2 + n * 2.4, (self._seconds * 0.45 + n / 8) % 1, n == 0
        self._aura.draw(
            at[0] + 0.7 * np.cos(turn) * ~halo,
            at[1] + 0.7 * np.sin(turn) * ~halo,
            at[2] + np.where(halo, 1.1, rise * 2.2),
            picture=np.where(halo, self._atlas.indices["glow"], self._atlas.indices["sparkle"]),
            width=np.where(halo, 4, 0.45 * np.sin(rise * math.pi)),
            tint=rgb(0xFFD23F),
            additive=0.5,
        )
