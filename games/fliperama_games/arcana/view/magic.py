"""The heroes' shots, and the areas that their spells leave."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fliperama.mesh import WHITE, Color, faded, rgb
from fliperama.sim import Floats, Ints
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import SHOT_KINDS, SOURCES, ZONE_KINDS
from fliperama_games.arcana.view.dangers import missile_positions
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.frame import Frame
from fliperama_games.arcana.view.style import (
    COSMOS,
    CYAN,
    GOLD,
    ICE,
    LEAF,
    MOON,
    SPARK,
    SPIRIT,
    SUN,
)
from fliperama_models.arcana.spells import SPELLFIRE, SPELLFIRE_EDGE


@dataclass(frozen=True)
class _ShotLook:
    picture: str
    size: float
    color: Color
    spin: float = 0.0
    upright: bool = False


_SHOTS = {
    "frost_bolt": _ShotLook("ice_bolt", 25, ICE),
    "fireball": _ShotLook("fireball", 25, SPELLFIRE),
    "thorn": _ShotLook("thorn", 26, LEAF),
    "moon_blade": _ShotLook("moon_blade", 23, MOON, spin=13),
    "source_code": _ShotLook("source_code", 17, CYAN, upright=True),
    "dawn_lance": _ShotLook("lance", 38, SUN),
    "cosmic_orb": _ShotLook("cosmic_orb", 32, COSMOS),
    "shard": _ShotLook("ice_bolt", 14, ICE),
    "spirit": _ShotLook("spirit", 19, SPIRIT),
}
_LOOKS = [_SHOTS[kind] for kind in SHOT_KINDS]
SHOT_COLORS = np.array([look.color for look in _LOOKS])
_SIZES, _SPINS = np.array([(look.size, look.spin) for look in _LOOKS]).T
_AIMED = np.array([not look.upright for look in _LOOKS])
_SPECIAL, _CRESCENT = SOURCES.index("special"), SOURCES.index("crescent")
_SPELL_EVOLUTIONS = "avalanche", "inferno", "bramble", "full_moon"

# Points that fill a disc evenly, however many of the first are taken.
_STEPS = np.arange(64)
_SPREAD = np.exp(1j * math.tau * 0.754878 * _STEPS) * np.sqrt((_STEPS * 0.56984 + 0.3) % 1)
_NIGHT, _UNDERGROWTH, _SCORCH = rgb(0x1A0838), rgb(0x06140C), rgb(0x2A1868)
_CLEARING, _CLEARING_EDGE = 44.0, 30.0


class Magic:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._pictures = np.array([field.spell[look.picture] for look in _LOOKS])

    def draw(self, frame: Frame) -> None:
        zones = frame.world.zones
        for kind in np.unique(zones.kind) if len(zones) else ():
            _ZONES[ZONE_KINDS[kind]](_Areas(self._field, frame, np.flatnonzero(zones.kind == kind)))
        if len(frame.world.shots):
            self._draw_shots(frame)

    def _draw_shots(self, frame: Frame) -> None:
        field, shots = self._field, frame.world.shots
        grandeur, evolved = np.ones(balance.MAX_PLAYERS), np.zeros(balance.MAX_PLAYERS, bool)
        for seat, hero in frame.world.heroes.items():
            evolved[seat] = any(key in hero.ranks for key in _SPELL_EVOLUTIONS)
            grandeur[seat] += 0.02 * hero.rank("might") + 0.08 * evolved[seat]
        x, y = missile_positions(shots, frame)
        size = _SIZES[shots.kind] * grandeur[shots.owner] * (1 + 0.35 * (shots.source == _SPECIAL))
        roll = np.arctan2(shots.vy, shots.vx) * _AIMED[shots.kind] + _SPINS[shots.kind] * frame.spin
        field.glow(field.magic, x, y, size * 1.3, SHOT_COLORS[shots.kind], 0.3 * frame.own)
        if (crowned := evolved[shots.owner]).any():
            field.magic.add(
                field.spell["sparkle"],
                x[crowned],
                y[crowned],
                size[crowned] * 0.9,
                roll=frame.spin * 5,
                tint=GOLD,
                opacity=0.6 * frame.own,
            )
        picture = self._pictures[shots.kind]
        picture[crowned & (shots.source == _CRESCENT)] = field.spell["full_moon"]
        field.magic.add(picture, x, y, size, roll=roll, opacity=frame.own)


class _Areas:
    """All the zones of one kind."""

    def __init__(self, field: Field, frame: Frame, rows: Ints) -> None:
        zones = frame.world.zones
        self.field, self.frame, self.owner = field, frame, zones.owner[rows]
        self.x, self.y, self.radius = zones.x[rows], zones.y[rows], zones.radius[rows]
        age, left = frame.now - zones.born[rows], zones.ends_at[rows] - frame.now
        self.share = np.clip(age / np.maximum(1, age + left), 0, 1)
        self.presence = np.clip(np.minimum(age / 4, left / 6), 0, 1)
        self.opacity = self.presence * frame.own

    def disc(self, color: Color, fill: float, rim: float = 0.7, glow: float = 34) -> None:
        self.field.zones.add(
            self.x,
            self.y,
            self.radius,
            fill=faded(color, fill),
            rim=faded(color, rim),
            rim_width=2.5,
            glow=glow,
            additive=0.6,
            opacity=self.opacity,
        )

    def shade(self, color: Color, opacity: float, softness: float) -> None:
        self.field.zones.add(
            self.x,
            self.y,
            self.radius,
            fill=color,
            softness=softness,
            opacity=self.opacity * opacity,
        )

    def emblem(self, picture: str, color: Color, spin: float, opacity: float = 0.5) -> None:
        self.field.floor.add(
            self.field.spell[picture],
            self.x,
            self.y,
            self.radius,
            roll=spin * self.frame.spin,
            tint=color,
            opacity=self.opacity * opacity,
            additive=0.7,
        )

    def points(self, spread: np.ndarray) -> tuple[Floats, Floats, Floats]:
        """Map points of a unit disc into each area. Returns x, y and each point's presence."""
        points = ((self.x + 1j * self.y)[:, None] + self.radius[:, None] * spread).ravel()
        return points.real, points.imag, np.repeat(self.presence, len(spread))

    def grow(self, picture: str, spread: np.ndarray, size: float, sway: float) -> None:
        """Draw swaying sprites over each area. They shrink near heroes, so as not to hide them."""
        x, y, presence = self.points(spread)
        for hero_x, hero_y in self.frame.places.values():
            away = np.hypot(x - hero_x, y - hero_y - 10)
            presence = presence * np.clip((away - _CLEARING) / _CLEARING_EDGE, 0, 1)
        wave = np.sin(self.frame.spin * sway + np.arange(len(x)) * 2.3)
        self.field.magic.add(
            self.field.spell[picture],
            x,
            y,
            size * presence,
            size * presence * (1 + 0.2 * wave),
            opacity=self.frame.own,
        )


def _runes(areas: _Areas) -> None:
    field, heroes = areas.field, areas.frame.world.heroes
    colors = np.tile(MOON, (balance.MAX_PLAYERS, 1))
    for seat, hero in heroes.items():
        colors[seat] = (
            SPARK if hero.rank("storm_runes") else SPELLFIRE if hero.rank("minefield") else MOON
        )
    size, color = areas.radius * 0.19 * (0.5 + 0.5 * areas.presence), colors[areas.owner]
    field.glow(field.floor, areas.x, areas.y, size * 2.4, color, areas.opacity * 0.6)
    field.floor.add(
        field.spell["rune"],
        areas.x,
        areas.y,
        size,
        roll=areas.frame.spin,
        tint=color,
        opacity=areas.opacity * 0.75,
    )


def _fire(areas: _Areas) -> None:
    """A dark scorch with a few low flames: dozens burn at once, and enemies must read over them."""
    areas.shade(_SCORCH, 0.42, 22)
    inferno = areas.radius.max() > balance.FIRE_RADIUS
    areas.grow("flame", _SPREAD[: 4 if inferno else 3] * 0.7, 17 if inferno else 14, 13)


def _embers(areas: _Areas) -> None:
    areas.shade(_SCORCH, 0.5, 50)
    areas.grow("flame", _SPREAD[:12] * 0.9, 17, 13)


def _hail(areas: _Areas) -> None:
    field, frame = areas.field, areas.frame
    areas.disc(ICE, 0.14)
    areas.emblem("snowflake", ICE, 0.3, 0.12)
    areas.grow("icicles", _SPREAD[40:54] * 0.95, 22, 0)
    x, y, presence = areas.points(_SPREAD[:40])
    height = (1 - (frame.spin * 2.4 + np.arange(len(x)) * 0.37) % 1) * 170
    opacity = presence * frame.own * np.minimum(1, 3 - height / 57)
    field.magic.add(
        field.spell["ice_bolt"], x + height * 0.3, y + height, 20, roll=-1.86, opacity=opacity
    )


def _meteor(areas: _Areas) -> None:
    field, height = areas.field, (1 - areas.share) * 620
    areas.opacity = np.full(len(height), areas.frame.own)
    areas.emblem("magic_circle", SPELLFIRE, 1.5, 0.8)
    x, y = areas.x + 30 + height * 0.6, areas.y + 55 + height
    size = 0.6 * areas.radius
    field.glow(field.magic, x, y, 1.4 * size, SPELLFIRE_EDGE, areas.opacity)
    field.magic.add(field.spell["meteor"], x, y, size, roll=-2.11, opacity=areas.opacity)


def _flame_aegis(areas: _Areas) -> None:
    places = areas.frame.places
    owners = zip(areas.owner.tolist(), areas.x, areas.y, strict=True)
    areas.x, areas.y = np.array([places.get(seat, (x, y)) for seat, x, y in owners]).T
    areas.disc(SPELLFIRE_EDGE, 0.1, 0.8, 40)
    areas.emblem("swirl", SPELLFIRE, -4, 0.3)
    areas.grow("flame", np.exp(1j * (_STEPS[:20] * math.tau / 20 + areas.frame.spin * 2)), 28, 13)


def _thorn_garden(areas: _Areas) -> None:
    areas.shade(_UNDERGROWTH, 0.6, 14)
    areas.disc(LEAF, 0.0, 0.55, 22)
    areas.emblem("magic_circle", LEAF, 0.2, 0.14)
    areas.grow("bramble", _SPREAD[:24] * 0.9, 28, 3)
    hedge = np.exp(1j * _STEPS[:26] * math.tau / 26)
    areas.grow("bramble", hedge, 44, 3)
    x, y, presence = areas.points(hedge[::2])
    blossom = areas.field.spell["blossom"]
    areas.field.magic.add(blossom, x, y - 1, 7 * presence, lift=20, opacity=areas.frame.own)


def _eclipse(areas: _Areas) -> None:
    field, x, y = areas.field, areas.x, areas.y
    areas.shade(_NIGHT, 0.7, 60)
    areas.disc(MOON, 0.0)
    areas.emblem("swirl", MOON, 5, 0.55)
    core = 22 + 30 * areas.share
    field.magic.add(
        field.spell["rays"],
        x,
        y + 30,
        core * 3.2,
        roll=areas.frame.spin,
        tint=MOON,
        opacity=areas.opacity,
    )
    field.magic.add(field.spell["dot"], x, y + 30, core * 1.12, tint=WHITE, opacity=areas.opacity)
    field.magic.add(field.spell["dot"], x, y + 30, core, tint=_NIGHT, opacity=areas.opacity)


_ZONES: dict[str, Callable[[_Areas], None]] = {
    "rune": _runes,
    "fire": _fire,
    "embers": _embers,
    "hail": _hail,
    "meteor": _meteor,
    "flame_aegis": _flame_aegis,
    "thorn_garden": _thorn_garden,
    "eclipse": _eclipse,
    "burst": lambda areas: None,  # it lasts a tick, and its blast is what shows
}
