"""Feedback for each event: sound, particles, shake, rumble and floating points."""

import math
from dataclasses import replace

import numpy as np

from fliperama import ui
from fliperama.app import App
from fliperama.audio import Effect
from fliperama.mesh import WHITE, Color, rgb
from fliperama.render import Burst, Crowd, Particles
from fliperama.sim import EventRouter
from fliperama.ui import _
from fliperama_games.madstick import sounds
from fliperama_games.madstick.rules import balance, events
from fliperama_games.madstick.rules.anatomy import PropKind
from fliperama_games.madstick.rules.state import HERO_ID, World
from fliperama_games.madstick.view import bursts
from fliperama_games.madstick.view.camera import SideCamera
from fliperama_games.madstick.view.fight import Fight
from fliperama_games.madstick.view.hud import GUN_ICONS, Hud
from fliperama_games.madstick.view.machines import emit_fumes
from fliperama_games.madstick.view.streetscape import Streetscape
from fliperama_games.madstick.view.style import BOSS_NAMES, DANGER, FOCUS, GOLD, GUN_NAMES, STYLES
from fliperama_games.madstick.view.timing import CRUSHING_BLOW, HEAVY_BLOW, Timing
from fliperama_models.madstick import MODELS, pictures

RUMBLE_ON_FIRING, RUMBLE_ON_HARM = 0.02, 0.05

_GUNS = {"shotgun": sounds.HEAVY_GUN, "sniper": sounds.HEAVY_GUN, "launcher": sounds.THUMP}
_LOUDEST_THUMP = 16_000


class Feedback:
    def __init__(self, app: App, street: Streetscape, fight: Fight) -> None:
        self._app, self._street, self._fight = app, street, fight
        self.particles = Particles(street.stage, street.atlas)
        self._buckets = Crowd(street.stage, MODELS.build("bucket"))
        self._flying: list[list[float]] = []
        self.timing = Timing()

    def follow(
        self, world: World, router: EventRouter, camera: SideCamera, hud: Hud, *, blood: bool
    ) -> None:
        self._world, self._camera, self._hud, self.blood = world, camera, hud, blood
        self._flying, self.timing = [], Timing()
        router.on(events.Fired, self._fired)
        router.on(events.Warned, lambda event: self._play(sounds.COCKING, event))
        router.on(events.Ricochet, self._ricochet)
        router.on(events.Hurt, self._hurt)
        router.on(
            events.HelmetLost,
            lambda event: self._flying.append([event.x, event.z, event.vx, event.vz, 0]),
        )
        router.on(events.Killed, self._killed)
        router.on(events.Struck, self._struck)
        router.on(events.Thump, self._thump)
        router.on(events.Exploded, self._exploded)
        router.on(events.Slammed, self._slammed)
        router.on(events.Broke, self._broke)
        router.on(events.Moved, self._moved)
        router.on(events.Bowled, self._bowled)
        router.on(events.Dodged, lambda event: self._float(event, _("Esquiva!"), FOCUS, (), 20))
        router.on(events.Armed, self._armed)
        router.on(events.Tripped, self._tripped)
        router.on(events.Toppled, self._toppled)
        router.on(events.Enraged, self._enraged)
        router.on(events.Stunt, self._stunt)
        router.on(
            events.BulletTime,
            lambda event: self._app.mixer.play(sounds.SLOWING if event.on else sounds.QUICKENING),
        )
        router.on(events.WaveBegan, self._wave_began)
        router.on(events.ArenaCleared, self._arena_cleared)
        router.on(
            events.Ended,
            lambda event: self._app.mixer.play(sounds.VICTORY if event.won else sounds.DEFEAT),
        )

    def each_tick(self) -> None:
        world, bullets = self._world, self._world.bullets
        emit_fumes(world, self.particles, *self._street.span)
        own = np.flatnonzero(~bullets.hostile)
        if self._app.settings.reduce_motion or not len(own):
            return
        ago = world.dt * np.array([[1.0]] if world.bullet_time else [[1.0], [1.5]])
        x, z = bullets.x[own] - bullets.vx[own] * ago, bullets.z[own] - bullets.vz[own] * ago
        places = np.column_stack([x.ravel(), np.full(x.size, -0.3), z.ravel()])
        self.particles.emit(bursts.TRAIL, places)

    def update(self, dt: float) -> None:
        """`dt` is game time."""
        self.particles.update(dt)
        for bucket in self._flying:
            x, z, vx, vz, age = bucket
            vz -= balance.GRAVITY * dt
            if z < 0.1 and vz < 0:
                vx, vz = vx * 0.6, -vz * 0.4
            bucket[:] = x + vx * dt, z + vz * dt, vx, vz, age + dt
        self._flying = [bucket for bucket in self._flying if bucket[4] < 2.5]
        x, z, _vx, _vz, age = np.array(self._flying).reshape(-1, 5).T
        self._buckets.draw(
            x, -0.5, z + 0.15, roll=np.sqrt(age) * 11, scale=np.minimum(1, (2.5 - age) * 4)
        )

    def _fired(self, event: events.Fired) -> None:
        is_hero = event.figure == HERO_ID
        self._play(_GUNS.get(event.weapon, sounds.PISTOL if is_hero else sounds.ENEMY_GUN), event)
        if not self._app.settings.reduce_motion:
            self._emit(bursts.MUZZLE, event)
        if is_hero:
            self._camera.shake.hit(0.12 if event.weapon in _GUNS else 0.03)
            self._rumble(RUMBLE_ON_FIRING)

    def _ricochet(self, event: events.Ricochet) -> None:
        sound = {"concrete": sounds.RICOCHET, "crate": sounds.CRUNCH}.get(
            event.surface, sounds.CLANG
        )
        self._play(sound, event, 0.7)
        self._emit(
            replace(bursts.SPLINTERS, count=3) if event.surface == "crate" else bursts.SPARKS, event
        )

    def _hurt(self, event: events.Hurt) -> None:
        self._fight.flashes[event.figure] = 1.0
        splash = bursts.BLOOD if self.blood else replace(bursts.SPARKS, color=WHITE)
        push = 14 * math.cos(event.angle), 0, bursts.FALL[2]
        self._emit(
            replace(splash, count=splash.count * (1 + event.headshot), acceleration=push), event
        )
        self._play(sounds.PUNCH, event, 0.6)
        if event.figure == HERO_ID and event.damage:
            self._camera.shake.hit(0.14)
            self._hud.flash_damage()
            self._rumble(RUMBLE_ON_HARM)

    def _killed(self, event: events.Killed) -> None:
        self._app.mixer.play(
            sounds.CA_CHING, pitch=2 ** ((0, 3, 5, 7)[min(3, (event.combo - 1) // 2)] / 12)
        )
        self._camera.shake.hit(0.07)
        if event.last:
            self.timing.close_up(event.figure)
        if event.styles:
            self.timing.stop(HEAVY_BLOW)
        self._rumble(RUMBLE_ON_HARM)
        self._float(
            event,
            f"+{ui.number(event.points)}",
            GOLD,
            tuple(_(STYLES[style]) for style in event.styles),
        )

    def _bowled(self, event: events.Bowled) -> None:
        self._play(sounds.CRUNCH, event)
        self.timing.stop(HEAVY_BLOW)
        self._float(event, f"+{ui.number(event.points)}", GOLD, (_(STYLES["body"]),), 24)

    def _armed(self, event: events.Armed) -> None:
        self._play(sounds.COCKING, event, 1.6, pitch=0.8)
        self._emit(replace(bursts.SHOCKWAVE, growth=3, color=FOCUS), event)
        self._hud.toasts.show(_(GUN_NAMES[event.weapon]), GUN_ICONS[event.weapon], seconds=2)

    def _tripped(self, event: events.Tripped) -> None:
        left, right = self._street.span
        if not left - 4 < event.x < right + 4:
            return
        match event.kind:
            case "load" | "press" | "ball":
                self._play(sounds.CLANG, event, pitch=0.5)
                self._play(sounds.BLAST, event, 0.4, pitch=0.8)
                self._camera.shake.hit(0.25 if event.kind == "load" else 0.1)
                self._emit(replace(bursts.DUST, count=10, size=(0.4, 0.8), speed=(3, 9)), event)
                if event.kind == "load":
                    self._emit(replace(bursts.SPLINTERS, count=26, size=(0.25, 0.7)), event)
            case "glass":
                self._play(sounds.SHATTER, event)
                self.particles.emit(
                    bursts.SHARDS, np.array([(event.x, -0.4, z) for z in range(1, 5)])
                )
            case "slick" | "vent":
                self._play(sounds.HISS, event, pitch=0.5 if event.kind == "slick" else 1)
            case "mine" | "chute":
                self._play(sounds.COCKING, event, 1.5, pitch=1.6)

    def _toppled(self, event: events.Toppled) -> None:
        self._play(sounds.CLANG, event, pitch=0.6)
        self.timing.stop(CRUSHING_BLOW)
        self._float(event, _("Derrubado!"), GOLD, ())

    def _enraged(self, event: events.Enraged) -> None:
        self._app.mixer.play(sounds.SIREN)
        self._emit(replace(bursts.SHOCKWAVE, growth=9, color=DANGER), event)
        self._float(event, _("Fúria!"), DANGER, ())

    def _struck(self, event: events.Struck) -> None:
        self._play(sounds.PUNCH, event)
        self._emit(replace(bursts.SHOCKWAVE, size=(0.3, 0.3), growth=4), event)

    def _thump(self, event: events.Thump) -> None:
        force = min(1.0, event.force / _LOUDEST_THUMP)
        sound = {"figure": sounds.THUMP, "crate": sounds.CRUNCH, "barrel": sounds.CLANG}[event.what]
        self._play(sound, event, math.sqrt(force), pitch=1.25 - 0.45 * force)
        if force > 0.6:
            self._emit(bursts.DUST, event)

    def _exploded(self, event: events.Exploded) -> None:
        self._play(sounds.BLAST, event)
        self._camera.shake.hit(0.34)
        shock = replace(bursts.SHOCKWAVE, growth=2 * event.radius)
        flash = replace(bursts.MUZZLE, seconds=(0.16, 0.16), size=(event.radius,) * 2, growth=1.7)
        core = replace(bursts.FIREBALL, count=6, speed=(1, 5), color=rgb(0xFFE27A))
        for burst in (
            bursts.SMOKE,
            bursts.FIREBALL,
            core,
            *[flash] * (not self._app.settings.reduce_motion),
            shock,
            replace(bursts.SPLINTERS, speed=(6, 14), color=DANGER, count=9),
        ):
            self._emit(burst, replace(event, z=event.z + 0.4))

    def _slammed(self, event: events.Slammed) -> None:
        self._play(sounds.BLAST, event, 0.7, pitch=0.7)
        self._camera.shake.hit(0.3)
        self._emit(
            replace(bursts.DUST, count=22, size=(0.5, 0.9), speed=(4, 4 * event.radius)), event
        )

    def _broke(self, event: events.Broke) -> None:
        if event.kind == PropKind.CRATE:
            self._play(sounds.CRUNCH, event)
            self._emit(bursts.SPLINTERS, event)

    def _moved(self, event: events.Moved) -> None:
        if event.figure == HERO_ID and event.move in ("jump", "flip", "roll", "wall kick"):
            self._play(sounds.HOP if event.move == "jump" else sounds.WHIRL, event)
        if event.move == "step" and event.figure == HERO_ID:
            self._play(sounds.THUMP, event, 0.1, pitch=1.7)
            self._emit(replace(bursts.DUST, count=1), event)
        elif event.move not in ("flip", "step"):
            self._emit(bursts.DUST, event)

    def _stunt(self, event: events.Stunt) -> None:
        self._app.mixer.play(sounds.STUNT)
        name = _("Mortal") + (f" ×{event.turns}" if event.turns > 1 else "")
        gain = _("+ Vida") if event.healed else _("+ Foco")
        if event.points:
            self._float(event, f"+{ui.number(event.points)}", FOCUS, (name,))
        else:
            self._float(event, name, FOCUS, (), 28)
        # On a line of its own: as an aside it is too small to read against a pale sky.
        self._float(event, gain, FOCUS, (), 22)

    def _wave_began(self, event: events.WaveBegan) -> None:
        self._app.mixer.play(sounds.SIREN)
        text = _("Onda {number} de {of}") if event.of else _("Onda {number}")
        text = (
            _(BOSS_NAMES[event.boss])
            if event.boss
            else text.format(number=event.number, of=event.of)
        )
        self._hud.toasts.show(text, pictures.skull, "accent", seconds=2, style=ui.BUTTON.at(20))

    def _arena_cleared(self, event: events.ArenaCleared) -> None:
        self._app.mixer.play(sounds.STUNT)
        self._hud.toasts.show(
            _("Área limpa! Siga em frente"), pictures.heart if event.healed else None, "highlight"
        )

    def _float(
        self, at: events.At, text: str, color: Color, aside: tuple[str, ...], height: float = 32
    ) -> None:
        (across, down), size = self._street.to_window(at.x, at.z + 2.0), self._app.ui.size
        self._hud.floaters.add(
            across * size.width,
            max(down * size.height, self._hud.highest_floater(size)),
            text,
            color,
            aside,
            ui.NUMBER.at(height * (0.7 if size.low else 1)),
        )

    def _emit(self, burst: Burst, at: events.At) -> None:
        self.particles.emit(burst, (at.x, -0.6, at.z))

    def _play(self, sound: Effect, at: events.At, volume: float = 1.0, pitch: float = 1.0) -> None:
        side = (at.x - self._street.x) / self._street.half_width
        self._app.mixer.play_at(sound, side, volume=volume, pitch=pitch)

    def _rumble(self, seconds: float) -> None:
        if self._hud.session.device == "pad":
            self._app.devices.gamepads.rumble(seconds)
