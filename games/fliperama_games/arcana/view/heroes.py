"""The heroes, and all that follows them round: orbs, aura, familiar, planets and halo."""

import math

import numpy as np

from fliperama.mesh import WHITE, Color, faded, mix
from fliperama_games.arcana.rules import balance, orbits
from fliperama_games.arcana.rules.state import Hero
from fliperama_games.arcana.view.art import ATTACK, FRAMES, HURT, IDLE, INTERACT, MOVE, UNIT
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.frame import Frame
from fliperama_games.arcana.view.style import (
    COSMOS,
    GOLD,
    HERO_COLORS,
    ICE,
    INK,
    LIFE,
    LOW_HEALTH,
    MANA,
    SPIRIT,
    SUN,
    WOUND,
    XP,
)
from fliperama_models.arcana.spells import SPELLFIRE

_CHEST_HEIGHT = 18.0
_TRAIL = np.arange(1, 6)[:, None]
_SIZE = 1.1 * UNIT
_EDGE = np.outer((3.6, 2.0), np.exp(1j * np.arange(8) * math.tau / 8)).ravel()
_EDGE_TINTS = np.repeat([INK, WHITE], 8, axis=0)
_TOPPLE_SECONDS = 0.45


def draw_heroes(field: Field, frame: Frame) -> None:
    present = [hero for hero in frame.world.heroes.values() if hero.seat in frame.places]
    for hero in sorted(present, key=lambda hero: -frame.places[hero.seat][1]):
        x, y = frame.places[hero.seat]
        field.shadow(x, y, balance.HERO_RADIUS)
        if hero.downed:
            _draw_fallen(field, frame, hero, x, y)
            continue
        if hero.standing:
            _draw_aura(field, frame, hero, x, y)
            _draw_orbs(field, frame, hero, x, y + _CHEST_HEIGHT / 2)
            _draw_companions(field, frame, hero, x, y)
        _draw_figure(field, frame, hero, x, y)


def _cel(hero: Hero, frame: Frame) -> int:
    now, body = frame.now, hero.body
    if frame.world.outcome == "won" or now - hero.special_at < 18:
        return INTERACT + int(frame.seconds * 8) % FRAMES
    if 0 <= (since := now - hero.hurt_at) < 8:
        return HURT + int(since / 2)
    if body.moving and not frame.world.frozen:
        return MOVE + int(now / 3) % FRAMES
    if 0 <= (since := now - hero.attacked_at) < 9:
        return ATTACK + 1 + int(since / 3)
    return IDLE + int(frame.seconds * 4) % FRAMES


def _edge(field: Field, picture: int, x: float, y: float, width: float, roll: float = 0) -> None:
    """A white outline inside a dark one, unique to heroes, so they stand out in a crowd."""
    x_of, y_of = x + _EDGE.real, y + _EDGE.imag
    field.top.add(picture, x_of, y_of, width, _SIZE, roll=roll, tint=_EDGE_TINTS, wash=1)


def _draw_figure(field: Field, frame: Frame, hero: Hero, x: float, y: float) -> None:
    color, body = HERO_COLORS[hero.kind], hero.body
    picture = field.art.first[hero.kind] + _cel(hero, frame)
    width = math.copysign(_SIZE, body.facing_x)
    field.glow(field.floor, x, y, 120, mix(color, WHITE, 0.4), 0.16)
    field.floor.add(field.spell["glow"], x, y + 22, 80, tint=INK, opacity=0.8)
    field.floor.add(field.spell["magic_circle"], x, y, 30, 17, tint=color, additive=0.5)
    if body.dash_left and not frame.reduce_motion:
        back = np.arange(1, 5) * 20.0
        field.magic.add(
            picture,
            x - body.facing_x * back,
            y - body.facing_y * back,
            width,
            _SIZE,
            tint=color,
            wash=0.8,
            opacity=0.6 - back / 170,
            additive=0.6,
        )
    blow = 0 if frame.reduce_motion else max(0.0, 1 - abs(frame.now - hero.hurt_at) / 6)
    opacity = 1.0 if hero.presence == "here" else 0.45
    if hero.presence == "here":
        _edge(field, picture, x, y, width)
    tint = mix(WHITE, WOUND, blow)
    field.top.add(picture, x, y, width, _SIZE, tint=tint, wash=0.45 * blow, opacity=opacity)
    if hero.protected_until > frame.now:
        field.waves.add(x, y + 28, 48, rim=faded(SUN, 0.8), rim_width=2, glow=20, additive=0.7)
    share = hero.health_share
    field.gauge(x, y - 15, 40, share, LIFE if share > LOW_HEALTH else WOUND)
    if hero.charge >= 1:
        turn = frame.spin * 3 + np.arange(3) * math.tau / 3
        field.top.add(
            field.spell["sparkle"], x + 27 * np.cos(turn), y + 12 * np.sin(turn), 7, tint=MANA
        )


def _draw_fallen(field: Field, frame: Frame, hero: Hero, x: float, y: float) -> None:
    first = field.art.first
    if frame.world.coop:
        field.top.add(first["tombstone"], x, y, UNIT)
        field.warnings.add(
            x,
            y,
            balance.REVIVE_RADIUS,
            fill=faded(LIFE, 0.4),
            filled=hero.revival,
            rim=LIFE,
            rim_width=3,
            glow=14,
        )
        rise = 34 + 4 * math.sin(frame.spin * 2.5)
        field.top.add(
            first[hero.kind] + HURT, x, y + rise, UNIT * 0.8, tint=SPIRIT, wash=0.4, opacity=0.7
        )
    else:
        fallen = 1.0 if frame.reduce_motion else min(1.0, frame.ending / _TOPPLE_SECONDS) ** 2
        picture, at_x, roll = first[hero.kind] + HURT + 1, x + 24 * fallen, 1.4 * fallen
        _edge(field, picture, at_x, y, _SIZE, roll)
        field.top.add(picture, at_x, y, _SIZE, roll=roll, tint=mix(WHITE, COSMOS, fallen))
        rise = min(1.0, max(0.0, frame.ending - _TOPPLE_SECONDS) / 1.6)
        opacity = 3.2 * rise * (1 - rise)
        ghost = first[hero.kind] + IDLE
        field.top.add(ghost, x, y + 110 * rise, _SIZE, tint=SPIRIT, wash=0.6, opacity=opacity)


def _draw_aura(field: Field, frame: Frame, hero: Hero, x: float, y: float) -> None:
    if not (radius := orbits.aura_radius(hero)):
        return
    rank, holy, own = hero.rank("aura"), hero.rank("sanctuary"), frame.own
    color = mix(SUN, LIFE, 0.45) if holy else SUN
    field.zones.add(
        x,
        y,
        radius,
        fill=faded(color, 0.015 + 0.004 * rank),
        rim=faded(color, 0.3 + 0.03 * rank),
        rim_width=1.5 + 0.25 * rank,
        glow=12 + 2 * rank,
        additive=0.8,
        opacity=own,
    )
    if rank >= 3:
        field.floor.add(
            field.spell["magic_circle"],
            x,
            y,
            radius * 0.97,
            roll=frame.spin * 0.25,
            tint=color,
            opacity=own * (0.03 * rank - 0.03 + 0.02 * holy),
            additive=0.8,
        )
    count = 2 + 2 * rank
    turn = np.arange(count) * math.tau / count - frame.spin * 0.4
    picture = field.spell["blossom" if holy else "sparkle"]
    rim_x, rim_y = x + radius * np.cos(turn), y + radius * np.sin(turn)
    field.floor.add(picture, rim_x, rim_y, 8, tint=WHITE if holy else color, opacity=own)


def _draw_orbs(field: Field, frame: Frame, hero: Hero, x: float, y: float) -> None:
    across, up = orbits.orb_offsets(hero, frame.now)
    if not len(across):
        return
    solar, starry, own = hero.rank("solar_crown"), hero.rank("constellation"), frame.own
    color: Color = SPELLFIRE if solar else XP
    size = 11 + 0.8 * hero.rank("orbs") + 1.5 * starry
    if not frame.reduce_motion:
        behind = np.arctan2(up, across) - 0.1 * _TRAIL
        trail = x + balance.ORB_ORBIT * np.cos(behind), y + balance.ORB_ORBIT * np.sin(behind)
        sizes = np.repeat(size * (2.1 - 0.3 * _TRAIL), len(across))
        field.glow(field.magic, trail[0].ravel(), trail[1].ravel(), sizes, color, 0.45 * own)
    x_of, y_of = x + across, y + up
    if starry:
        ends = np.roll(x_of, 2), np.roll(y_of, 2)
        field.waves.add(x_of, y_of, 1.2, to=ends, fill=ICE, additive=1, opacity=0.4 * own)
    field.glow(field.magic, x_of, y_of, size * 2.4, color, 0.6 * own)
    if solar:
        field.magic.add(
            field.spell["rays"], x_of, y_of, size * 2.0, roll=frame.spin * 2, tint=GOLD, opacity=own
        )
    picture = field.spell["sun_orb" if solar else "arcane_orb"]
    field.magic.add(picture, x_of, y_of, size, opacity=own)
    if starry:
        field.magic.add(
            field.spell["sparkle"], x_of, y_of, size * 0.9, roll=frame.spin, opacity=own
        )


def _draw_companions(field: Field, frame: Frame, hero: Hero, x: float, y: float) -> None:
    first, flap = field.art.first, int(frame.seconds * 8) % FRAMES
    if offset := orbits.familiar_offset(hero, frame.now):
        pact, at_x, at_y = hero.rank("pact"), x + offset[0], y + offset[1]
        size = UNIT * (0.8 + 0.06 * hero.rank("familiar") + 0.25 * pact)
        field.glow(field.magic, at_x, at_y + 26, size * 1.1, GOLD if pact else SPIRIT, 0.55)
        field.magic.add(first["familiar"] + flap, at_x, at_y + 8, size)
        if pact:
            top = field.art.sheet.bounds("familiar")[3] * size
            field.magic.add(field.spell["crown"], at_x, at_y + top + 4, 9)
    across, up = orbits.planet_offsets(hero, frame.now)
    if len(across):
        field.zones.add(
            x, y, balance.PLANET_ORBIT, rim=faded(COSMOS, 0.2), rim_width=1.5, additive=1
        )
        field.glow(field.magic, x + across, y + up + 8, 46, COSMOS, 0.6 * frame.own)
        planets = np.array([first["planet_ringed"], first["planet_blue"]]) + flap
        middles = field.art.sheet.boxes[planets, 1] * UNIT * 1.3
        field.magic.add(planets, x + across, y + up + 8 - middles, UNIT * 1.3)
    if hero.rank("link") or hero.rank("bond"):
        color = LIFE if hero.rank("bond") else XP
        for ally in frame.world.standing:
            end = frame.places.get(ally.seat, (x, y))
            if 0 < math.dist(end, (x, y)) <= balance.COOP_RADIUS:
                field.zones.add(
                    x, y, 4, to=end, fill=color, softness=4, additive=1, opacity=0.5 * frame.own
                )
