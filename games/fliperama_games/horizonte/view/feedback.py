"""Feedback for each event: toasts, chat lines, particles and sound."""

import math
from dataclasses import replace

import numpy as np

from fliperama import ui
from fliperama.app import App
from fliperama.audio import Effect, interface_sounds
from fliperama.mesh import rgb
from fliperama.render import Burst
from fliperama.sim import EventRouter, ticks_in
from fliperama.ui import _
from fliperama_games.horizonte import sounds
from fliperama_games.horizonte.rules import balance, events
from fliperama_games.horizonte.rules.events import Answer
from fliperama_games.horizonte.rules.plan import PROMENADE_EDGE, SHORE
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.view.camera import FollowCamera
from fliperama_games.horizonte.view.chat import answer_text
from fliperama_games.horizonte.view.city import City
from fliperama_games.horizonte.view.hud import Hud
from fliperama_games.horizonte.view.style import MONEY, WARNING, reais
from fliperama_models.horizonte import icons

_DUST = Burst(
    "dot",
    3,
    (0.25, 0.45),
    (0.14, 0.26),
    (0.6, 1.6),
    (1, 1, 0.3),
    (0, 0, 1.5),
    4,
    1.8,
    color=rgb(0xFFF6E0, 0.55),
)
_GLITTER = Burst(
    "sparkle",
    22,
    (0.6, 1.2),
    (0.25, 0.55),
    (2.5, 5),
    (1, 1, 1),
    (0, 0, -2),
    3,
    0.2,
    0.5,
    rgb(0xFFE27A),
    0.3,
)
_SPRAY = Burst(
    "dot",
    2,
    (0.9, 1.1),
    (0.1, 0.2),
    (1.6, 2.3),
    (1, 1, 0.1),
    (0, 0, -4.2),
    color=rgb(0xD8F6FF, 0.9),
)
_FOUNTAIN_TOP = (0, -5, 3.0)
_WAVE_SECONDS = 5.0
_CAR_HEARD_WITHIN = 23


class Feedback:
    def __init__(
        self,
        app: App,
        city: City,
        camera: FollowCamera,
        world: World,
        hud: Hud,
        router: EventRouter,
    ) -> None:
        self._app, self._city, self._camera, self._world, self._hud = app, city, camera, world, hud
        self._footfalls = 0
        self._cars_near = np.zeros(len(world.cars), bool)
        router.on(events.Jumped, lambda event: self._at_feet(sounds.JUMP, 5))
        router.on(events.Landed, lambda event: self._at_feet(sounds.LAND, 9))
        router.on(events.Honked, lambda event: self._play_from(sounds.HORN, event.x, event.y, 40))
        router.on(events.Worked, self._worked)
        router.on(events.NoWorkHere, self._no_work_here)
        router.on(events.Payday, self._payday)
        router.on(events.LevelledUp, self._levelled_up)
        router.on(events.Dressed, self._dressed)
        router.on(events.Spoke, self._spoke)
        router.on(events.Answered, self._answered)

    def each_tick(self, footfalls: int) -> None:
        """Ambient sound and particles, which no event triggers: steps, surf, traffic, fountain."""
        body, cars, tick = self._world.body, self._world.cars, self._world.clock.tick
        if footfalls != self._footfalls:
            self._footfalls = footfalls
            self._at_feet(
                sounds.SAND_STEP if body.x < PROMENADE_EDGE else sounds.STEP,
                2 * body.intent.running,
            )
        if tick % ticks_in(_WAVE_SECONDS) == 1:
            self._play_from(sounds.SURF, SHORE - 5, body.y, 130)
        if tick % ticks_in(11) == 90:
            self._play_from(sounds.GULL, SHORE, body.y + 15, 80)
        if tick % 3 == 0:
            near = (np.hypot(cars.x - body.x, cars.y - body.y) < _CAR_HEARD_WITHIN) & (
                cars.speed > 4
            )
            for row in np.flatnonzero(near & ~self._cars_near).tolist():
                passing = cars.x[row] + cars.east[row] * 14, cars.y[row] + cars.north[row] * 14
                self._play_from(sounds.PASSING_CAR, *passing, 45)
            self._cars_near = near
        if math.hypot(body.x - _FOUNTAIN_TOP[0], body.y - _FOUNTAIN_TOP[1]) < 30:
            self._city.particles.emit(_SPRAY, _FOUNTAIN_TOP)

    def _worked(self, event: events.Worked) -> None:
        text = _("Trabalho concluído: {place}\n+{pay} · +{xp} XP")
        pay = reais(balance.WORK_PAY)
        self._hud.toasts.show(
            text.format(place=_(event.place.name), pay=pay, xp=balance.WORK_XP), icons.briefcase
        )
        self._celebrate(sounds.TILL, replace(_GLITTER, color=MONEY, count=12))
        width, height = self._app.ui.size
        self._hud.floaters.add(
            width / 2,
            height / 2 - 16,
            f"+{pay}",
            MONEY,
            (f"+{balance.WORK_XP} XP",),
            ui.NUMBER.at(32),
        )

    def _no_work_here(self, event: events.NoWorkHere) -> None:
        self._hud.toasts.show(
            _("Vá até um anel de trabalho: veja os pontos no mapa"), icons.briefcase, "muted"
        )
        self._app.mixer.play(interface_sounds.BACK)

    def _payday(self, event: events.Payday) -> None:
        text = _("PAYDAY · {salary} · salário level {level} + bônus por atividade")
        self._hud.toasts.show(
            text.format(salary=reais(event.salary), level=event.level),
            icons.money,
            MONEY,
            seconds=5,
        )
        self._app.mixer.play(sounds.PAYDAY)

    def _levelled_up(self, event: events.LevelledUp) -> None:
        text = _("LEVEL UP! Agora você é level {level}").format(level=event.level)
        self._hud.toasts.show(text, icons.level, "highlight", seconds=5)
        self._celebrate(sounds.LEVEL_UP, replace(_GLITTER, count=46))

    def _dressed(self, event: events.Dressed) -> None:
        self._hud.toasts.show(_("Skin aplicada: {skin}").format(skin=_(event.skin)), icons.shirt)
        self._celebrate(sounds.CHANGE_OF_CLOTHES, replace(_GLITTER, color=rgb(0xFFFFFF), count=14))

    def _spoke(self, event: events.Spoke) -> None:
        self._hud.chat.hear(event)
        self._app.mixer.play(interface_sounds.TOGGLE)

    def _answered(self, event: events.Answered) -> None:
        text = answer_text(event, self._world.citizen)
        refused = event.answer in (Answer.USAGE, Answer.UNKNOWN, Answer.NOBODY_ELSE)
        self._hud.chat.tell(text, refused=refused)
        self._app.mixer.play(interface_sounds.BACK if refused else interface_sounds.TOGGLE)
        if event.answer is Answer.ADMIN_PANEL:
            self._hud.toggle("admin")
        if event.answer is not Answer.HELP:
            self._hud.toasts.show(text, icons.shield, WARNING if refused else "text")

    def _celebrate(self, sound: Effect, burst: Burst) -> None:
        self._app.mixer.play(sound)
        self._emit(burst, 1.2)

    def _at_feet(self, sound: Effect, puffs: int) -> None:
        self._app.mixer.play(sound)
        self._emit(replace(_DUST, count=puffs), 0.1)

    def _emit(self, burst: Burst, height: float) -> None:
        body = self._world.body
        if burst.count and not (self._app.settings.reduce_motion or self._camera.first_person):
            self._city.particles.emit(burst, (body.x, body.y, body.z + height))

    def _play_from(self, sound: Effect, x: float, y: float, heard_within: float) -> None:
        dx, dy = x - self._world.body.x, y - self._world.body.y
        distance, (right_x, right_y) = max(1.0, math.hypot(dx, dy)), self._camera.to_world(1, 0)
        if distance < heard_within:
            side = (dx * right_x + dy * right_y) / distance
            self._app.mixer.play_at(sound, side, volume=(1 - distance / heard_within) ** 2)
