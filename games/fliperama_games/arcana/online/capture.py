"""The host's world as a snapshot's tables: packed once, then cut to what each guest sees."""

import math

import numpy as np

from fliperama.sim import TICK_SECONDS, Array, Floats, Mask
from fliperama_games.arcana.online import tables
from fliperama_games.arcana.online.event_rows import EventLog
from fliperama_games.arcana.online.snapshots import Rows
from fliperama_games.arcana.rules import content
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.state import WALKING, Enemies, Hero, Missiles, World

_CHEST = content.DROP_KINDS.index("chest")
_WALKING_HEADINGS = 16
_STATUS_BITS = 1 << np.arange(len(tables.STATUSES))
_DISCOVERY = {key: n for n, key in enumerate(content.DISCOVERIES)}


class Capture:
    """One tick's world, packed for the guests in `seats`."""

    def __init__(self, world: World, log: EventLog, seats: list[int]) -> None:
        self._seats = seats
        self._eyes = np.array([(world.heroes[n].x, world.heroes[n].y) for n in seats]).T[..., None]
        self._seen: dict[str, Mask] = {}
        self._tables = {name: shape.empty for name, shape in tables.SHAPES.items()}
        self._tables |= _run(world) | {"lasting": log.lasting, "fleeting": log.fleeting}
        if log.fleeting.size:
            near = self._near(log.fleeting[2], log.fleeting[3]) | log.placeless
            self._seen["fleeting"] = near & ((log.audience < 0) | (log.audience == np.c_[seats]))
        self._add_crowds(world)

    def seen_from(self, seat: int) -> dict[str, Rows]:
        n = self._seats.index(seat)
        cut = {name: self._tables[name].compress(seen[n], 1) for name, seen in self._seen.items()}
        return self._tables | cut

    def _near(self, x: Array, y: Array) -> Mask:
        dx, dy = x - self._eyes[0], y - self._eyes[1]
        near: Mask = dx * dx + dy * dy <= tables.SIGHT**2
        return near

    def _add(self, name: str, seen: Mask, *lines: Array) -> None:
        self._tables[name] = tables.SHAPES[name].pack(lines)
        if not seen.all():
            self._seen[name] = seen

    def _add_crowds(self, world: World) -> None:
        """The guardian and the chests are sent at any distance: an arrow points to them."""
        tick = world.tick
        if len(foes := world.enemies):
            seen = self._near(foes.x, foes.y) | (foes.id == world.realm.boss_id)
            self._add("enemies", seen, *_enemies(foes, tick))
        if len(shots := world.shots):
            seen = self._near(shots.x, shots.y)
            self._add("shots", seen, *_flight(shots, tick), shots.owner, shots.source)
        if len(hostile := world.hostile_shots):
            self._add("hostile_shots", self._near(hostile.x, hostile.y), *_flight(hostile, tick))
        if len(zones := world.zones):
            lines = zones.id, zones.kind, zones.owner, zones.x, zones.y, zones.radius
            self._add("zones", self._near(zones.x, zones.y), *lines, zones.born, zones.ends_at)
        if len(areas := world.warnings):
            seen = self._near(areas.x, areas.y) | self._near(areas.end_x, areas.end_y)
            place = areas.x, areas.y, areas.end_x - areas.x, areas.end_y - areas.y, areas.radius
            times = areas.born, areas.strikes_at, areas.ends_at
            self._add("warnings", seen, areas.id, areas.look, *place, *times)
        if len(drops := world.drops):
            seen = self._near(drops.x, drops.y) | (drops.kind == _CHEST)
            times_of = drops.born, drops.ends_at - drops.born
            self._add("drops", seen, drops.id, drops.kind, drops.x, drops.y, drops.value, *times_of)


def _run(world: World) -> dict[str, Rows]:
    realm = world.realm
    state = world.tick, tables.OUTCOMES.index(world.outcome), realm.index, realm.lap
    phase = tables.PHASES.index(realm.phase), realm.clock, realm.boss_id, realm.fury, realm.cursed
    gone = list(enumerate(world.departed, MAX_PLAYERS))[MAX_PLAYERS - tables.HEROES.most :]
    encounters = [
        (n, content.ENCOUNTERS.index(it.kind), it.x, it.y, it.radius, it.ends_at, it.progress)
        + (sum(1 << seat for seat in set(it.served)),)
        for n, it in enumerate(world.encounters)
    ]
    markers = [
        (n, it.seat, content.PINGS.index(it.kind), it.x, it.y, it.born, it.ends_at)
        for n, it in enumerate(world.markers)
    ]
    return {
        "run": tables.RUN.pack_each([(0, *state, *phase, world.peak_enemies)]),
        "seen": tables.SEEN.pack_each([(n, _DISCOVERY[key]) for n, key in enumerate(world.seen)]),
        "beaten": tables.BEATEN.pack_each(list(enumerate(world.boss_seconds))),
        "heroes": tables.HEROES.pack_each(
            [_hero(*each) for each in (*world.heroes.items(), *gone)]
        ),
        "encounters": tables.ENCOUNTERS.pack_each(encounters),
        "markers": tables.MARKERS.pack_each(markers),
    }


def _hero(number: int, hero: Hero) -> list[float]:
    body, offer = hero.body, [content.OPTIONS.index(key) for key in hero.offer]
    felled = -1, 0
    if hero.felled_by:
        felled = content.ATTACKERS.index(hero.felled_by[0]), content.WOUNDS.index(hero.felled_by[1])
    return [
        *(number, hero.seat, tables.HERO_KINDS.index(hero.kind), hero.loadout.second_spell),
        *(tables.PRESENCES.index(hero.presence), body.x, body.y, body.facing_x, body.facing_y),
        *(body.moving, body.dash_left, body.dash_wait, body.drift_x, body.drift_y),
        *(hero.stats.speed, hero.stats.max_health),
        # Rounded so that the living never show 0, and no special shows ready before it is.
        *(math.ceil(hero.health * 8) / 8, int(hero.charge * 200) / 200, hero.downed, hero.revival),
        *(hero.protected_until, hero.hurt_at, hero.attacked_at, hero.special_at),
        *(hero.level, hero.xp, hero.offer_until, hero.queued, hero.rerolls),
        *(hero.skips, hero.banishments, int(hero.earned), hero.spent, hero.kills, hero.rescues),
        *(sum(1 << tables.RELIC_KINDS.index(key) for key in hero.relics), *felled),
        *(offer + [-1] * tables.OFFERED)[: tables.OFFERED],
        *[hero.ranks.get(key, 0) for key in tables.POWER_KINDS],
        *hero.damage,
    ]


def _enemies(foes: Enemies, tick: int) -> tuple[Array, ...]:
    """The enemies' lines. Values that are never drawn are held constant, so they cost no bytes."""
    walking, turns = foes.state == WALKING, np.arctan2(foes.facing_y, foes.facing_x) / math.tau
    # A walker shows only whether it faces left or right, so its heading avoids straight up.
    rough = (np.floor(turns * _WALKING_HEADINGS) + 0.5) / _WALKING_HEADINGS
    gauged = (foes.rank > 0) | (foes.kind >= content.FIRST_GUARDIAN)
    statuses = _STATUS_BITS @ (np.array([getattr(foes, name) for name in tables.STATUSES]) > tick)
    return (
        *(foes.id, foes.kind, foes.x, foes.y, np.where(walking, rough, turns) * tables.HEADINGS),
        *(foes.radius, np.where(gauged, foes.health / foes.max_health, 1), foes.rank, foes.state),
        *(foes.state_until - tick, statuses, tick - foes.hurt_at, tick - foes.attacked_at),
    )


def _flight(shots: Missiles, tick: int) -> tuple[Array, ...]:
    flown: Floats = (tick - shots.born) * TICK_SECONDS
    heading = np.arctan2(shots.vy, shots.vx) * (tables.SHOT_HEADINGS / math.tau)
    start = shots.x - shots.vx * flown, shots.y - shots.vy * flown
    return shots.id, shots.kind, shots.born, *start, heading, np.hypot(shots.vx, shots.vy)
