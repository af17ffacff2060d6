"""A guest's copy of the world, as the host's snapshots describe it."""

import math
from dataclasses import fields, replace
from typing import Any

import numpy as np

from fliperama.net import require
from fliperama.sim import TICK_RATE, TICK_SECONDS, Events, Floats, Stream, Table
from fliperama_games.arcana.online import tables
from fliperama_games.arcana.online.event_rows import check_events, read_events
from fliperama_games.arcana.online.messages import Start
from fliperama_games.arcana.online.playback import PlaybackFrame, blended
from fliperama_games.arcana.online.snapshots import Rows, Snapshot
from fliperama_games.arcana.rules import content, events
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.commands import Loadout, Setup, most_taken
from fliperama_games.arcana.rules.motion import Body
from fliperama_games.arcana.rules.state import Chance, Encounter, Hero, Marker, Missiles, World
from fliperama_games.arcana.rules.stats import stats_of

_ALL_UNLOCKS = (*content.UNLOCKS, *content.SECRET_HEROES)
_MOST_TAKEN = {key: most_taken(key) for key in content.POWERS}
_TELEPORT = 130.0
_SPEEDS, _BITES = np.array([(kind.speed, kind.damage) for kind in content.ENEMIES.values()]).T
_HOSTILE_DAMAGE = 15.0
"""An estimate for bots: snapshots do not carry it."""
_MOST_KILLS_A_TICK = 20
_WHOLE = "protected_until hurt_at attacked_at special_at level offer_until queued rerolls"
_HERO_COUNTS = (*_WHOLE.split(), "skips", "banishments", "spent", "kills", "rescues")


def hero_of(row: dict[str, float], before: Hero | None = None) -> Hero:
    loadout = Loadout(
        tables.HERO_KINDS[int(row["kind"])], {}, _ALL_UNLOCKS, None, bool(row["second_spell"])
    )
    in_order = (*(before.ranks if before else ()), *tables.POWER_KINDS)
    ranks = {key: int(rank) for key in in_order if (rank := row[f"rank {key}"])}
    offered = [int(row[f"offer {n}"]) for n in range(tables.OFFERED)]
    offer = [content.OPTIONS[n] for n in offered if n >= 0]
    relics = [key for n, key in enumerate(tables.RELIC_KINDS) if int(row["relics"]) >> n & 1]
    stats = stats_of(loadout, ranks, int(row["level"]), relics)
    cause = content.ATTACKERS[int(row["attacker"])], content.WOUNDS[int(row["wound"])]
    counts: dict[str, Any] = {name: int(row[name]) for name in _HERO_COUNTS}
    facing, dash = (
        (row["facing_x"], row["facing_y"]),
        (int(row["dash_left"]), int(row["dash_wait"])),
    )
    return Hero(
        int(row["seat"]),
        loadout,
        replace(stats, max_health=row["max_health"], speed=row["speed"]),
        Body(
            row["x"], row["y"], *facing, bool(row["moving"]), *dash, row["drift_x"], row["drift_y"]
        ),
        min(row["health"], row["max_health"]),
        tables.PRESENCES[int(row["presence"])],
        charge=row["charge"],
        downed=bool(row["downed"]),
        revival=row["revival"],
        xp=row["xp"],
        ranks=ranks,
        relics=relics,
        offer=tuple(key for key in offer if ranks.get(key, -1) != _MOST_TAKEN.get(key)),
        felled_by=cause if row["attacker"] >= 0 else None,
        earned=row["earned"],
        damage=[row[f"damage {source}"] for source in content.SOURCES],
        **counts,
    )


class Replica:
    """A guest's world. `validate` each snapshot as it comes, so that `show` cannot fail on it."""

    def __init__(self, start: Start, seat: int) -> None:
        host = Loadout(unlocks=_ALL_UNLOCKS)
        setup = Setup(0, (host,), start.terms.mode, start.terms.curses, coop=True)
        self.world = World(setup, Chance(*(Stream(0, each.name) for each in fields(Chance))))
        self._seat, self._practice = seat, start.practice
        self._shown: Snapshot | None = None
        self._last_event_ids = {"lasting": 0, "fleeting": 0}

    def validate(self, snapshot: Snapshot) -> Hero:
        """Refuse what would break the view or make a false record. Returns the guest's own hero."""
        for name in self._last_event_ids:
            check_events(snapshot.tables[name])
        heroes = tables.HEROES.unpack_each(snapshot.tables["heroes"])
        for row in heroes:
            require(row["id"] >= MAX_PLAYERS or row["id"] == row["seat"], "a hero out of its seat")
            require(row["spent"] <= row["earned"], "coins spent and never earned")
        own = [hero_of(row) for row in heroes if row["id"] == self._seat]
        runs = tables.RUN.unpack_each(snapshot.tables["run"])
        require(own and runs, "a snapshot without the guest or the run")
        if not self._practice:
            self._validate_record(runs[0], snapshot.tables["beaten"].shape[1], own[0])
        return own[0]

    def _validate_record(self, run: dict[str, float], beaten: int, hero: Hero) -> None:
        realms, tick, endless = len(content.REALMS), run["tick"], self.world.setup.mode == "endless"
        behind = run["lap"] * realms + run["index"]
        require(endless or not run["lap"], "a lap in a mode that has none")
        require(behind <= beaten <= behind + 1, "guardians that do not fit the realm")
        require(beaten * self.world.horde_ticks <= tick + beaten, "a run quicker than its hordes")
        won = tables.OUTCOMES[int(run["outcome"])] == "won"
        require(not won or (beaten == realms and not endless), "a win before the last guardian")
        require(hero.kills <= _MOST_KILLS_A_TICK * (tick + TICK_RATE), "too many kills")
        require(hero.level <= 50 + tick / TICK_RATE, "too high a level")

    def show(self, frame: PlaybackFrame) -> Events:
        shown, other = frame.shown, frame.other
        if shown is not self._shown:
            self._load(shown)
            self._shown = shown
        ticking = _tick_of(other) != _tick_of(shown)
        world, share = self.world, frame.share
        world.tick = _tick_of(shown) + frame.ticks * (ticking and world.outcome == "running")
        for name, table in (("enemies", world.enemies), ("drops", world.drops)):
            table.x, table.y = blended(_lines(shown, name), _lines(other, name), share, _TELEPORT)
        for name, shots in (("shots", world.shots), ("hostile_shots", world.hostile_shots)):
            start, flown = _lines(shown, name), (world.tick - shots.born) * TICK_SECONDS
            shots.x, shots.y = start["x"] + shots.vx * flown, start["y"] + shots.vy * flown
        x, y = blended(_lines(shown, "heroes"), _lines(other, "heroes"), share, _TELEPORT)
        for n, hero in enumerate(world.heroes.values()):
            hero.body = replace(hero.body, x=float(x[n]), y=float(y[n]))
        return [event for snapshot in frame.reached for event in self._new_events(snapshot)]

    def _new_events(self, snapshot: Snapshot) -> Events:
        happened: Events = []
        for name, told in self._last_event_ids.items():
            rows = snapshot.tables[name]
            if rows.size and rows[0, -1] > told:
                self._last_event_ids[name] = int(rows[0, -1])
                happened += read_events(rows[:, rows[0] > told])
        seats = {-1, *self.world.heroes}
        return [
            event
            for event in happened
            if getattr(event, "seat", -1) in seats or isinstance(event, events.PresenceChanged)
        ]

    def _load(self, snapshot: Snapshot) -> None:
        world, given = self.world, snapshot.tables
        run = {name: int(n) for name, n in tables.RUN.unpack_each(given["run"])[0].items()}
        world.outcome, world.peak_enemies = tables.OUTCOMES[run["outcome"]], run["peak_enemies"]
        told: dict[str, Any] = {
            key: run[key] for key in ("index", "lap", "clock", "boss_id", "fury")
        }
        phase = tables.PHASES[run["phase"]]
        world.realm = replace(world.realm, phase=phase, cursed=bool(run["cursed"]), **told)
        world.seen = [content.DISCOVERIES[n] for n in given["seen"][1]]
        world.boss_seconds = _lines(snapshot, "beaten")["seconds"].tolist()
        rows = tables.HEROES.unpack_each(given["heroes"])
        playing = [(int(row["id"]), row) for row in rows if row["id"] < MAX_PLAYERS]
        world.heroes = {seat: hero_of(row, world.heroes.get(seat)) for seat, row in playing}
        world.departed = [hero_of(row) for row in rows[len(playing) :]]
        world.encounters = list(map(_encounter, tables.ENCOUNTERS.unpack_each(given["encounters"])))
        world.markers = list(map(_marker, tables.MARKERS.unpack_each(given["markers"])))
        _fill(world.enemies, _enemies(_lines(snapshot, "enemies"), run["tick"]))
        _fill_shots(world.shots, _lines(snapshot, "shots"))
        _fill_shots(world.hostile_shots, _lines(snapshot, "hostile_shots"))
        _fill(world.zones, _lines(snapshot, "zones"))
        areas, drops = _lines(snapshot, "warnings"), _lines(snapshot, "drops")
        areas |= {f"end_{axis}": areas[axis] + areas.pop(f"reach_{axis}") for axis in "xy"}
        _fill(world.warnings, areas)
        drops["ends_at"] = drops["born"] + drops.pop("lasts")
        _fill(world.drops, drops)


def ground_of(snapshot: Snapshot) -> str:
    index = int(tables.RUN.unpack_each(snapshot.tables["run"])[0]["index"])
    return content.REALMS[content.REALM_KINDS[index]].ground


def _tick_of(snapshot: Snapshot) -> int:
    rows: Rows = snapshot.tables["run"]
    return int(rows[1, 0])


def _lines(snapshot: Snapshot, name: str) -> dict[str, Floats]:
    return tables.SHAPES[name].unpack(snapshot.tables[name])


def _fill(table: Table, lines: dict[str, Any]) -> None:
    ids = lines.pop("id")
    table.remove(np.ones(len(table), np.bool_))
    if len(ids):
        table.add(len(ids), **lines)
        table.id = ids


def _fill_shots(shots: Missiles, lines: dict[str, Floats]) -> None:
    turn, speed = lines.pop("heading") * (math.tau / tables.SHOT_HEADINGS), lines.pop("speed")
    flight = {"vx": speed * np.cos(turn), "vy": speed * np.sin(turn), "damage": _HOSTILE_DAMAGE}
    _fill(shots, lines | flight)


def _enemies(lines: dict[str, Floats], tick: int) -> dict[str, Any]:
    turn, kind = lines.pop("heading") * (math.tau / tables.HEADINGS), lines["kind"].astype(int)
    statuses = lines.pop("statuses").astype(int)
    derived = {
        "facing_x": np.cos(turn),
        "facing_y": np.sin(turn),
        "max_health": 1.0,
        "state_until": tick + lines.pop("state_left"),
        "hurt_at": tick - lines.pop("hurt_ago"),
        "attacked_at": tick - lines.pop("attacked_ago"),
        "speed": _SPEEDS[kind],
        "damage": _BITES[kind],
    }
    held = {
        name: (statuses >> n & 1) * (tick + TICK_RATE) for n, name in enumerate(tables.STATUSES)
    }
    return lines | derived | held


def _encounter(row: dict[str, float]) -> Encounter:
    served = [seat for seat in range(MAX_PLAYERS) if int(row["served"]) >> seat & 1]
    kind, place = content.ENCOUNTERS[int(row["kind"])], (row["x"], row["y"], row["radius"])
    return Encounter(kind, *place, int(row["ends_at"]), row["progress"], served)


def _marker(row: dict[str, float]) -> Marker:
    kind, times = content.PINGS[int(row["kind"])], (int(row["born"]), int(row["ends_at"]))
    return Marker(int(row["seat"]), kind, row["x"], row["y"], *times)
