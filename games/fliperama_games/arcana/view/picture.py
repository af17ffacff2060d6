"""Draws a run: every part of the field, interpolated between the last two ticks."""

import math
from functools import partial

import numpy as np

from fliperama.app import App
from fliperama.mesh import faded, mix
from fliperama.sim import TICK_SECONDS, EventRouter
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules import balance, events
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.dangers import draw_dangers, missile_positions
from fliperama_games.arcana.view.effects import Effects
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.frame import Frame
from fliperama_games.arcana.view.heroes import draw_heroes
from fliperama_games.arcana.view.horde import Horde
from fliperama_games.arcana.view.loot import Loot
from fliperama_games.arcana.view.magic import Magic
from fliperama_games.arcana.view.numbers import Numbers
from fliperama_games.arcana.view.panes import Cameras, Place
from fliperama_games.arcana.view.scenery import Scenery
from fliperama_games.arcana.view.specials import show_special
from fliperama_games.arcana.view.style import INK, LOW_HEALTH, WOUND
from fliperama_models.arcana import REALMS
from fliperama_models.arcana.spells import HOSTILE

DUSK = 0.62
_FADED_EFFECTS = 0.35
_FADE_SECONDS = 0.6
_TELEPORT = 100.0


class RunPicture:
    """Draws a run, as the local players in `seats` see it."""

    def __init__(
        self, app: App, field: Field, world: World, router: EventRouter, seats: list[int]
    ) -> None:
        self._app, self.field, self._world, self._seats = app, field, world, seats
        self._horde, self._loot, self._magic = Horde(field), Loot(field), Magic(field)
        self._numbers = Numbers(field)
        self._effects = Effects(field, world, self._horde.first, lambda: app.settings.reduce_motion)
        self._scenery = Scenery(field, world.realm.key)
        self._ticks = world.tick, world.tick
        self._moves: dict[int, tuple[Place, Place]] = {}
        self._seconds = self._damage_flash = self._ending = 0.0
        self._fade = 1.0
        self.places: dict[int, Place] = {}
        self.capture()
        starts = {seat: self._moves[seat][1] for seat in seats}
        self._cameras = Cameras(starts)
        field.panes = self._cameras.panes(app.ui.size, starts, None, (), 0)
        self._effects.listen(router)
        router.on(events.SpecialCast, partial(show_special, self._effects))
        router.on(events.Hits, self._hits)
        router.on(events.Hurt, self._hurt)
        router.on(events.Picked, self._picked)

    def capture(self) -> None:
        """Record positions for interpolation. Call it after each tick."""
        world = self._world
        self._horde.capture(world.enemies)
        self._loot.capture(world.drops)
        self._ticks = self._ticks[1], world.tick
        moves = {}
        for seat, hero in world.heroes.items():
            now = hero.x, hero.y
            before = self._moves.get(seat, (now, now))[1]
            moves[seat] = before if math.dist(before, now) < _TELEPORT else now, now
        self._moves = moves

    def draw(self, alpha: float, dt: float) -> None:
        app, field, world = self._app, self.field, self._world
        reduce_motion, options = app.settings.reduce_motion, app.profile.read(PROGRESS)
        self._seconds += dt
        self._ending += dt * (world.outcome != "running")
        self.places = {
            seat: (x + (to_x - x) * alpha, y + (to_y - y) * alpha)
            for seat, ((x, y), (to_x, to_y)) in self._moves.items()
        }
        boss = world.boss_row
        guardian = None if boss is None else (world.enemies.x[boss], world.enemies.y[boss])
        choosing = [seat for seat, hero in world.heroes.items() if hero.offer]
        field.panes = self._cameras.panes(app.ui.size, self.places, guardian, choosing, dt)
        if self._scenery.realm != world.realm.key:
            self._scenery = Scenery(field, world.realm.key)
        now = self._ticks[0] + (self._ticks[1] - self._ticks[0]) * alpha
        own = _FADED_EFFECTS if options.fade_own_effects else 1.0
        light = app.quality.light_models
        frame = Frame(
            world, now, alpha, self._seconds, self.places, own, reduce_motion, light, self._ending
        )
        self._scenery.draw(self._seconds, reduce_motion=reduce_motion)
        self._scenery.draw_patches(frame.spin)
        self._horde.draw(frame)
        self._magic.draw(frame)
        self._loot.draw(frame)
        draw_heroes(field, frame)
        self._effects.draw(dt, own)
        self._numbers.draw(dt, app.ui.size, missile_positions(world.hostile_shots, frame))
        draw_dangers(field, frame)
        self._draw_fade(dt)
        self._damage_flash = max(0.0, self._damage_flash - 2.5 * dt)
        alarm = max(
            0 if reduce_motion else 0.55 * self._damage_flash, self._low_health_pulse(frame)
        )
        dusk = mix(REALMS[world.realm.key].dusk, HOSTILE, alarm)
        field.show(world.realm.key, faded(dusk, DUSK), app.ui.size, dt, reduce_motion=reduce_motion)

    def _low_health_pulse(self, frame: Frame) -> float:
        """The strength of the pulse at the screen's edges while a local hero's health is low."""
        heroes = (hero for hero in frame.world.standing if hero.seat in self._seats)
        if any(hero.health_share <= LOW_HEALTH for hero in heroes):
            return 0.6 + 0.2 * math.sin(5 * frame.spin)
        return 0.0

    def _draw_fade(self, dt: float) -> None:
        """Fade out and in, to hide the change from one realm's floor to the next."""
        realm, field = self._world.realm, self.field
        left = balance.TRANSITION_SECONDS - realm.clock * TICK_SECONDS
        closing = realm.phase == "transition" and left < _FADE_SECONDS + 0.1
        step = dt / _FADE_SECONDS
        self._fade = min(1.0, max(0.0, self._fade + (step if closing else -step)))
        if self._fade and self._seconds > _FADE_SECONDS:
            x, y = np.array([(pane.x, pane.y) for pane in field.panes]).T
            field.top.add(field.spell["square"], x, y, 800, tint=INK, opacity=self._fade)

    def _hits(self, hits: events.Hits) -> None:
        if self._app.profile.read(PROGRESS).damage_numbers:
            self._numbers.show_hits(hits, self._seats)

    def _picked(self, event: events.Picked) -> None:
        if event.kind == "chest":
            x, y = self._effects.at(event.seat)
            self._loot.open_chest(x + 52, y + 6)

    def _hurt(self, event: events.Hurt) -> None:
        if event.seat in self._seats:
            x, y = self._effects.at(event.seat)
            self._damage_flash = 1.0
            self.field.shake.hit(5)
            self._app.devices.gamepads.rumble(0.06, 0.6)
            if self._app.profile.read(PROGRESS).damage_numbers:
                self._numbers.show(event.amount, x, y + 72, WOUND)
