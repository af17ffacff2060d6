"""Draws the player: his uniform, his pose, what he holds, and his aura."""

import math
from typing import Any

import numpy as np

import fliperama as fl
from fliperama import ui
from fliperama.mesh import WHITE, Vector, mix, rgb
from fliperama.render import Crowd, Light, Sprites
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import Pose
from fliperama_games.horizonte.view.city import City
from fliperama_games.horizonte.view.fleet import Drawn
from fliperama_games.horizonte.view.placement import Placement, columns
from fliperama_models.horizonte import MODELS, THALLISONS, gaits

_CROSSFADE_SECONDS = 0.14
_STRIDES = {
    gaits.STROLL: gaits.STROLL_STRIDE,
    gaits.WALK: gaits.WALK_STRIDE,
    gaits.RUN: gaits.RUN_STRIDE,
}
_SPOTLIGHT = (1.15, 1.1, 1.05, 1.0)
_PROPS = (
    *balance.SNACKS, "banknotes", "keys", "stamp", "bandage_roll", "carried_crate", "rod",
    "caught_fish", "coin", "spool", "receiver", "goggles", "sunglasses", "newspaper", "nightcap",
    "maracas",
)  # fmt: skip
_FISH_COLORS = tuple(map(rgb, (0xB8D4E8, 0x9AA8B8, 0xD8E0B0, 0xC8704A, 0xFFD23F)))
_FREE_HANDED = gaits.IDLE, gaits.JUMP, gaits.SIT, gaits.LOUNGE, gaits.SIT_DOWN, *_STRIDES


def clip_for(world: World) -> int:
    body, act = world.body, world.act
    if act and act.stand is None and (body.swimming or act.pose is not Pose.DIVE):
        clip: int = getattr(gaits, act.pose.name)
        return clip
    if body.swimming:
        return gaits.SWIM if body.speed > 0.5 else gaits.TREAD
    if not body.grounded and abs(body.rise) > 0.01:
        return gaits.JUMP
    if body.speed < 0.3:
        return gaits.IDLE
    if body.speed < 3:
        return gaits.STROLL
    return gaits.RUN if body.speed > balance.WALK_SPEED + 1 else gaits.WALK


class Hero:
    def __init__(self, city: City) -> None:
        self._stage, self._atlas = city.stage, city.atlas

        def crowd(name: str) -> Crowd:
            return Crowd(city.stage, MODELS.build(name), blending=True, pitching=True)

        # Build everything now: building a thing when it is first worn would stall a frame.
        self._uniforms = {skin: crowd(name) for skin, name in THALLISONS.items()}
        self._props = {name: crowd(name) for name in _PROPS}
        self._shown: list[Crowd] = []
        self._lit_by: tuple[Light, Crowd] | None = None
        self._aura = Sprites(city.stage, city.atlas)

    def follow(self, world: World) -> None:
        self._world, body = world, world.body
        self._was = self._is = Placement.level((body.x, body.y, body.z), 0)
        self.place = Placement.level(self._is.at, body.heading)
        """Where he is drawn: on his feet, on a seat, or afloat."""
        self.heading, self.clip, self.footfalls = body.heading, gaits.IDLE, 0
        self._phase, self._before, self._fading = 0.0, (gaits.IDLE, 0.0), 0.0
        self._seconds, self._act = 0.0, world.act
        self._shift = fl.Vec3()

    def capture(self) -> None:
        body = self._world.body
        self._was, self._is = self._is, Placement.level((body.x, body.y, body.z), 0)

    def feet(self, alpha: float) -> fl.Vec3:
        """Where his body stands."""
        return self._was.towards(self._is, alpha).at

    def pose(self, feet: fl.Vec3, aboard: Drawn | None, dt: float) -> None:
        world, self._aboard = self._world, aboard
        self._seconds += dt
        if aboard:
            self._animate(aboard.fitting.clip, dt)
            self.place = aboard.place.moved(aboard.fitting.seat or (0, 0, 0))
            self.heading, self._shift = aboard.place.heading, fl.Vec3()
            if self.clip == gaits.PEDAL:
                self._phase = aboard.phase
            return
        self._animate(clip_for(world), dt)
        turn = math.remainder(world.body.heading - self.heading, math.tau)
        self.heading += turn - ui.approach(turn, 0, 16, dt)
        shift = fl.Vec3(*world.act.seat) - feet if world.act and world.act.seat else fl.Vec3()
        if world.body.swimming:
            shift = fl.Vec3(0, 0, balance.SEA_LEVEL - feet.z)
        self._shift = shift + (self._shift - shift) * ui.approach(1, 0, 12, dt)
        self.place = Placement.level(feet + self._shift, self.heading)

    def draw(self, *, shown: bool) -> None:
        citizen, aboard = self._world.citizen, self._aboard
        shown = shown and not citizen.invisible and not (aboard and aboard.fitting.seat is None)
        worn, prop = self._uniforms[citizen.skin], self._prop()
        crowds = [worn, *([self._props[prop]] if prop else [])] if shown else []
        for crowd in self._shown:
            if crowd not in crowds:
                crowd.hide()
        self._shown = crowds
        if shown:
            self._light(worn)
            blend = *self._before, self._fading
            pose: dict[str, Any] = {"clip": self.clip, "phase": self._phase, "blend": blend}
            tint = _FISH_COLORS[self._world.visit.catch] if prop == "caught_fish" else WHITE
            for crowd in crowds:
                crowd.draw(**columns([self.place]), **pose, tint=tint)
        self._draw_aura(self.place.at, 9 * (shown and citizen.god))

    def _prop(self) -> str:
        world = self._world
        if world.act and world.act.prop and world.act.stand is None:
            return world.act.prop
        if world.body.swimming:
            return "goggles"
        return world.visit.snack if self.clip in _FREE_HANDED else ""

    def _light(self, worn: Crowd) -> None:
        """Light the player more than the street, or a dark uniform would be lost at night."""
        light = self._stage.light
        if not self._lit_by or self._lit_by[0] is not light or self._lit_by[1] is not worn:
            self._lit_by = light, worn
            sun, shade = (mix(color, _SPOTLIGHT, 0.5)[:3] for color in (light.sun, light.shade))
            worn.node.set_shader_inputs(sun_color=sun, shade_color=shade)

    def _animate(self, clip: int, dt: float) -> None:
        body, act = self._world.body, self._world.act
        anew = act is not None and act is not self._act and not gaits.CLIPS[clip].loops
        if clip != self.clip or anew:
            self._before, self._fading = (self.clip, self._phase), 1.0
            self._phase *= clip in _STRIDES and self.clip in _STRIDES  # gaits keep in step
        self.clip, self._act = clip, act
        self._fading = max(0.0, self._fading - dt / _CROSSFADE_SECONDS)
        before = self._phase
        if clip == gaits.JUMP:
            self._phase = 0.5 - 0.5 * body.rise / balance.JUMP_SPEED
        elif clip in _STRIDES:
            self._phase += body.speed * dt / _STRIDES[clip]
        else:
            self._phase += dt / gaits.CLIPS[clip].seconds
        if clip in _STRIDES or clip in (gaits.SWIM, gaits.DANCE):
            self.footfalls += int(2 * self._phase) - int(2 * before)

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
