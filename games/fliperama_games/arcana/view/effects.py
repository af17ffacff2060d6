"""What each event of the rules looks like on the field."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import WHITE, Color, faded, mix, rgb
from fliperama.render import Burst
from fliperama.sim import EventRouter, Floats, Ints, Stream
from fliperama_games.arcana.rules import events, orbits
from fliperama_games.arcana.rules.content import FIRST_GUARDIAN, POWERS, SHOTS, WARNING_LOOKS
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.art import HURT
from fliperama_games.arcana.view.dangers import LOOK_COLORS, SHOT_HEIGHT
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.flares import Rings, Stamps
from fliperama_games.arcana.view.horde import scales
from fliperama_games.arcana.view.loot import ENCOUNTER_COLORS
from fliperama_games.arcana.view.magic import SHOT_COLORS
from fliperama_games.arcana.view.style import (
    GOLD,
    HERO_COLORS,
    ICE,
    LIFE,
    MANA,
    MOON,
    RELIC,
    SPARK,
    SUN,
    WOUND,
    XP,
)
from fliperama_models.arcana.spells import HOSTILE, SPELLFIRE

_FLAT = 1.0, 0.0, 1.0
SPARKS = Burst(
    "sparkle", 3, (0.15, 0.32), (9, 17), (70, 210), _FLAT, drag=5, growth=0.2, additive=0.4
)
SHOWER = Burst(
    "sparkle", 26, (0.4, 0.9), (12, 26), (120, 460), _FLAT, drag=4, growth=0.1, additive=0.4
)
_PUFF = Burst(
    "smoke",
    3,
    (0.25, 0.45),
    (13, 21),
    (30, 90),
    _FLAT,
    (0, 0, 70),
    4,
    0.15,
    0.4,
    rgb(0xD9CCF5, 0.7),
)
_RISING = replace(SHOWER, count=12, speed=(30, 110), acceleration=(0, 0, 420))
_HEALING = replace(_RISING, picture="plus", count=5, size=(9, 14), additive=0.2)
_DEBRIS = Burst("chip", 7, (0.3, 0.6), (9, 18), (120, 330), _FLAT, (0, 0, -500), 2, 0.3, 2)
_FLAMES = Burst("flame", 10, (0.3, 0.55), (28, 52), (100, 420), _FLAT, (0, 0, 260), 5, 0.2)
_BLAZE = replace(_FLAMES, picture="blaze", count=6, size=(36, 64), speed=(60, 300))

_SPLASHES = np.array([shot.splash for shot in SHOTS.values()])
_COMBOS = {
    "thermal_shock": (SPELLFIRE, ICE),
    "conduction": (SPARK, LIFE),
    "eclipse": (MOON, SPELLFIRE),
}
_PICKUPS = {"heart": WOUND, "crystal": MANA, "coin": GOLD, "chest": GOLD, "magnet": ICE, "xp": XP}
_ERUPTING = [WARNING_LOOKS.index(look) for look in ("root", "ice", "rift")]
_MOST_AT_ONCE = 14
_MOST_MOTES = 500
_COMBO_REST_TICKS = 5


class Effects:
    def __init__(
        self, field: Field, world: World, figures: Ints, reduce_motion: Callable[[], bool]
    ) -> None:
        self.field, self.world, self._figures, self.reduce_motion = (
            field,
            world,
            figures,
            reduce_motion,
        )
        self.rings = Rings(field.waves)
        self.decals, self.flashes = Stamps(field.floor), Stamps(field.magic)
        self._hostile, self._strikes = Stamps(field.standing), Rings(field.warnings)
        self._random = Stream(0, "effects")
        self._next_combo = 0

    def listen(self, router: EventRouter) -> None:
        router.on(events.Deaths, self._deaths)
        router.on(events.Impacts, self._impacts)
        router.on(events.Cast, self._cast)
        router.on(events.Lightning, self._lightning)
        router.on(events.Beam, self._beam)
        router.on(events.Blast, self._blast)
        router.on(events.WarningsStruck, self._warnings_struck)
        router.on(events.Combo, self._combo)
        router.on(events.Convergence, self._convergence)
        router.on(events.Picked, self._picked)
        router.on(events.LevelUp, lambda event: self._bless(event.seat, XP))
        router.on(events.Revived, lambda event: self._bless(event.seat, LIFE))
        router.on(events.SpecialReady, lambda event: self._bless(event.seat, MANA))
        router.on(events.Chosen, self._chosen)
        router.on(events.Healed, lambda event: self.emit(_HEALING, *self.at(event.seat), LIFE))
        router.on(events.Dashed, lambda event: self.emit(_PUFF, *self.at(event.seat)))
        router.on(events.Downed, lambda event: self.emit(SHOWER, *self.at(event.seat), WOUND))
        router.on(events.EncounterChanged, self._encounter)
        router.on(events.Fury, lambda event: self.burst(event.x, event.y, 260, WOUND, 11))
        router.on(events.GuardianFell, self._guardian_fell)

    def draw(self, dt: float, own: float) -> None:
        for flares in (self.rings, self.decals, self.flashes):
            flares.draw(dt, own)
        self._hostile.draw(dt)
        self._strikes.draw(dt)
        self.field.motes.update(dt, own)

    def at(self, seat: int) -> tuple[float, float]:
        hero = self.world.heroes.get(seat)
        return (hero.x, hero.y) if hero else (math.inf, math.inf)

    def emit(
        self, burst: Burst, x: ArrayLike, y: ArrayLike, color: Color | Floats | None = None
    ) -> None:
        if not self.reduce_motion() and len(self.field.motes) < _MOST_MOTES:
            places = np.zeros((np.size(x), 3))
            places[:, 0], places[:, 2] = x, np.add(y, SHOT_HEIGHT)
            self.field.motes.emit(burst, places, color)

    def flash(
        self, picture: str, x: float, y: float, size: float, color: Color, seconds: float = 0.35
    ) -> None:
        if not self.reduce_motion():
            self.flashes.add(
                self.field.spell[picture],
                x,
                y,
                (size * 0.4, size),
                color=color,
                additive=0.5,
                turn=0.5,
                seconds=seconds,
            )

    def burst(self, x: float, y: float, radius: float, color: Color, shake: float = 0) -> None:
        self.rings.spread(x, y, radius, color, 0.55, rim=9)
        self.flash("rays", x, y, radius, faded(color, 0.6), 0.55)
        self.emit(SHOWER, x, y, color)
        self.field.shake.hit(shake)

    def _deaths(self, event: events.Deaths) -> None:
        seen = np.flatnonzero(self.field.sees(event.x, event.y, 60))
        x, y, kind, rank = event.x[seen], event.y[seen], event.kind[seen], event.rank[seen]
        guardian, facing = kind >= FIRST_GUARDIAN, np.copysign(1, event.facing_x[seen])
        size = scales(kind, rank)
        self._hostile.add(
            self._figures[kind] + HURT + 1,
            x,
            y,
            np.outer(size, (1, 1.2)),
            facing=facing,
            squash=0.75,
            turn=0 if self.reduce_motion() else 0.35 * facing * ~guardian,
            wash=0.15,
            color=rgb(0xE6D8FF),
            seconds=np.where(guardian, 2.4, 0.34),
        )
        self.emit(_PUFF, x[:_MOST_AT_ONCE], y[:_MOST_AT_ONCE] - 8)
        for n in np.flatnonzero(rank > 0)[:3]:
            self.burst(x[n], y[n], 130, GOLD, 5)

    def _impacts(self, event: events.Impacts) -> None:
        x, y, kind = event.x[:_MOST_AT_ONCE], event.y[:_MOST_AT_ONCE], event.kind[:_MOST_AT_ONCE]
        self.emit(SPARKS, x, y, SHOT_COLORS[kind])
        if len(burst := _SPLASHES[kind].nonzero()[0][:1]):  # one splash: a volley's would overlap
            color = SHOT_COLORS[kind[burst]] * (1, 1, 1, 0.35)
            self.rings.spread(x[burst], y[burst], _SPLASHES[kind[burst]], color, 0.22, rim=2)

    def _cast(self, event: events.Cast) -> None:
        if (hero := self.world.heroes.get(event.seat)) is None:
            return
        if event.source == "aura":
            self.rings.spread(
                event.x, event.y, orbits.aura_radius(hero), faded(SUN, 0.22), fill=0, rim=2
            )
        elif event.source == "spell":
            x, y = event.x + event.aim_x * 22, event.y + event.aim_y * 22 + SHOT_HEIGHT
            self.flash("glow", x, y, 40, HERO_COLORS[hero.kind], 0.16)

    def _lightning(self, event: events.Lightning) -> None:
        hero, corners = self.world.heroes.get(event.seat), np.array(event.path) + (0, SHOT_HEIGHT)
        if len(corners) < 2:
            return
        steps = np.arange(4 * len(corners) - 3) / 4
        path = np.stack([np.interp(steps, np.arange(len(corners)), c) for c in corners.T], axis=1)
        path += self._random.uniforms(path.size, -13, 13).reshape(-1, 2) * (steps % 1 > 0)[:, None]
        color = {"chain": SPARK, "storm": XP, "storm_runes": MOON}[event.source]
        width = 1.2 + 0.22 * (hero.rank("chain") if hero else 1) + 0.8 * (event.source == "storm")
        self.rings.bolt(path, width, color)
        if event.source == "storm":
            x, y = corners[1]
            self.rings.bolt(
                np.array([(x + 40, y + 330), (x - 16, y + 190), (x + 18, y + 130), (x, y)]),
                3,
                color,
            )
        self.emit(SPARKS, corners[1:, 0], corners[1:, 1] - SHOT_HEIGHT, color)

    def _beam(self, event: events.Beam) -> None:
        self.rings.bolt(
            np.array([event.start, event.end]) + [(0, 58), (0, SHOT_HEIGHT)], 4, SUN, 0.35
        )
        self.flash("rays", *event.end, 80, SUN)

    def _blast(self, event: events.Blast) -> None:
        x, y, radius = event.x, event.y, event.radius
        if event.kind == "rune":
            hero = self.world.heroes.get(event.seat)
            color = SPELLFIRE if hero and hero.rank("minefield") else MOON
            self.rings.spread(x, y, radius, color, 0.35)
            self.flash("rune", x, y, radius * 0.7, color)
            self.emit(_DEBRIS, x, y, color)
        elif event.kind == "eclipse":
            self.burst(x, y, radius, MOON, 10)
        elif event.kind == "exploder":
            self._strikes.spread(x, y, radius, HOSTILE, 0.3, fill=0.4)
            self.emit(_BLAZE, x, y)
        elif event.kind in ("burst", "frost"):
            color = ICE if event.kind == "frost" else RELIC
            self.rings.spread(x, y, radius, color, 0.35)
            self.emit(_DEBRIS, x, y, color)
        else:
            self.burst(x, y, radius, SPELLFIRE, radius / 16)
            self.emit(_FLAMES, x, y)

    def _warnings_struck(self, event: events.WarningsStruck) -> None:
        columns = event.look, event.x, event.y, event.end_x, event.end_y, event.radius
        for look, x, y, end_x, end_y, radius in zip(*columns, strict=True):
            if WARNING_LOOKS[look] == "charge":
                continue
            color, length = LOOK_COLORS[look], math.hypot(end_x - x, end_y - y)
            along = np.linspace(0, 1, 1 + int(length / 46))
            across, up = x + (end_x - x) * along, y + (end_y - y) * along
            if length:
                self._strikes.bolt(np.array([(x, y), (end_x, end_y)]), radius * 0.3, HOSTILE, 0.35)
            else:
                self._strikes.spread(x, y, radius, HOSTILE, 0.35, fill=0.45)
            if look in _ERUPTING:
                tall = min(radius * 1.5, 90)
                self._hostile.add(
                    self.field.spell["spikes"],
                    across,
                    up,
                    (tall * 0.3, tall),
                    color=mix(tuple(color), HOSTILE, 0.6),
                    seconds=0.6,
                    age=-0.15 * along,
                )
            if WARNING_LOOKS[look] == "lava":
                self.emit(_BLAZE, x, y)
            self.emit(_DEBRIS, across[::3], up[::3], color)
        if self.field.sees(event.x, event.y, 0).any():
            self.field.shake.hit(4)

    def _combo(self, event: events.Combo) -> None:
        if self.world.tick < self._next_combo and not event.team:
            return
        self._next_combo = self.world.tick + _COMBO_REST_TICKS
        inner, outer = _COMBOS[event.key]
        size = 70 if event.team else 44
        self.rings.spread(event.x, event.y + SHOT_HEIGHT, size, outer, 0.3, rim=4)
        self.flash("sparkle", event.x, event.y + SHOT_HEIGHT, size, inner)

    def _convergence(self, event: events.Convergence) -> None:
        self.burst(event.x, event.y, event.radius, WHITE, 12)
        self.flash("magic_circle", event.x, event.y, event.radius, GOLD, 0.9)
        for seat in self.world.heroes.keys() & event.seats:
            path = np.array([self.at(seat), (event.x, event.y)])
            self.rings.bolt(path, 7, HERO_COLORS[self.world.heroes[seat].kind], 0.7)

    def _picked(self, event: events.Picked) -> None:
        (x, y), color = self.at(event.seat), _PICKUPS[event.kind]
        if event.kind in ("chest", "magnet"):
            self.burst(x, y, 520 if event.kind == "magnet" else 160, color)
        else:
            self.emit(SPARKS, x, y, color)

    def _chosen(self, event: events.Chosen) -> None:
        self._bless(event.seat, GOLD if event.power in POWERS else RELIC)
        if event.power in POWERS and POWERS[event.power].category == "evolution":
            self.burst(*self.at(event.seat), 300, GOLD, 6)

    def _bless(self, seat: int, color: Color) -> None:
        x, y = self.at(seat)
        self.rings.spread(x, y, 90, color)
        self.emit(_RISING, x, y, color)

    def _encounter(self, event: events.EncounterChanged) -> None:
        if event.change == "expired":
            self.emit(replace(_PUFF, count=14, size=(26, 44)), event.x, event.y)
        else:
            self.burst(event.x, event.y, 190, ENCOUNTER_COLORS[event.kind])

    def _guardian_fell(self, event: events.GuardianFell) -> None:
        self.burst(event.x, event.y, 700, GOLD, 18)
        for delay in (0.25, 0.5, 0.8):
            self.rings.spread(event.x, event.y, 520, WHITE, 0.7, delay=delay, fill=0.04)
        self.emit(
            replace(SHOWER, count=70, seconds=(0.8, 2), speed=(200, 900)), event.x, event.y, GOLD
        )
