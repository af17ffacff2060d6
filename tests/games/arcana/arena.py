"""A quiet field for trying one rule at a time."""

import numpy as np

from fliperama.sim.clock import ticks_in
from fliperama_games.arcana.rules.commands import CastSpecial, Loadout, Setup, Skip
from fliperama_games.arcana.rules.content import (
    DROP_KINDS,
    ENEMY_KINDS,
    SECRET_HEROES,
    SOURCES,
    UNLOCKS,
)
from fliperama_games.arcana.rules.drops import scatter
from fliperama_games.arcana.rules.events import Hits, Offered
from fliperama_games.arcana.rules.guardians import summon
from fliperama_games.arcana.rules.hazards import fire_hostile
from fliperama_games.arcana.rules.motion import Body
from fliperama_games.arcana.rules.powers import grant
from fliperama_games.arcana.rules.realms import run_timetable
from fliperama_games.arcana.rules.spawning import spawn
from fliperama_games.arcana.rules.state import COMMON, FOREVER
from fliperama_games.arcana.rules.step import create, step

EVERYTHING = (*UNLOCKS, *SECRET_HEROES)
D = 14
STURDY = 1e6


def clear(table):
    table.remove(np.ones(len(table), bool))


class Arena:
    """The real step, with the realm's clock held so that no wave comes.

    The heroes stand at the origin, and cast their spell only if `spell` is set.
    """

    def __init__(self, *heroes, ranks=None, spell=False, second=False, upgrades=None, **setup):
        challenges = setup.pop("challenges", ())
        loadouts = tuple(
            Loadout(hero, upgrades or {}, EVERYTHING, second_spell=second, challenges=challenges)
            for hero in heroes or ("blue",)
        )
        realm, lap = setup.pop("realm", 0), setup.pop("lap", 0)
        self.world = create(Setup(setup.pop("seed", 1), loadouts, **setup))
        self.world.realm.index, self.world.realm.lap = realm, lap
        self.world.unreported.clear()
        self.enemies, self.hero, self.events = self.world.enemies, self.world.heroes[0], []
        clear(self.enemies)
        for hero in self.world.heroes.values():
            hero.body = Body()
            if not spell:
                hero.cooldowns["spell"] = 1e9
        self.grant(**ranks or {})

    def grant(self, seat=0, **ranks):
        for power, rank in ranks.items():
            for _ in range(rank):
                grant(self.world.heroes[seat], power)

    def place(self, seat, x, y=0.0):
        self.world.heroes[seat].body = Body(x, y)

    def creature(self, key, x, y=0.0, rank=COMMON):
        kinds, place = np.array([ENEMY_KINDS.index(key)]), np.array([[x], [y]], float)
        return int(spawn(self.world, kinds, *place, self.events, rank)[0])

    def dummy(self, x, y=0.0, health=STURDY, key="mushroom", rank=COMMON):
        """One that neither walks nor attacks."""
        target = self.creature(key, x, y, rank)
        enemies = self.enemies
        enemies.health[-1] = enemies.max_health[-1] = health
        enemies.speed[-1], enemies.attacked_at[-1], enemies.ready_at[-1] = 0, FOREVER, FOREVER
        return target

    def drop(self, key, x=0.0, y=0.0, value=1.0):
        scatter(self.world, np.array([DROP_KINDS.index(key)]), np.array([x]), np.array([y]), value)

    def hostile_shot(self, x, y=0.0):
        """One that hangs in the air."""
        self.dummy(x, y)
        way, rows = (np.zeros(1), np.zeros(1)), np.array([len(self.enemies) - 1])
        fire_hostile(self.world, rows, np.array([0]), way, 10.0, [])
        self.enemies.remove(self.enemies.id == self.enemies.id[-1])

    def of(self, enemy, column):
        row = self.enemies.rows_of(np.array([enemy]))[0]
        assert row >= 0, "it is gone"
        return getattr(self.enemies, column)[row]

    def has(self, enemy, status):
        return self.of(enemy, f"{status}_until") > self.world.tick

    def alive(self, enemy):
        return enemy in self.enemies.id

    def tick(self, *commands):
        if self.world.realm.phase == "horde":
            self.world.realm.clock = 0
        self.world.realm.owed = -100
        self.events += step(self.world, commands)
        return self

    def run(self, seconds):
        for _ in range(ticks_in(seconds)):
            self.tick()
        return self

    def until(self, kind, seconds=10):
        """Play on to the next event of this kind, and return it."""
        before = len(self.seen(kind))
        for _ in range(ticks_in(seconds)):
            if len(self.tick().seen(kind)) > before:
                return self.seen(kind)[before]
        raise AssertionError(f"no {kind.__name__} in {seconds} s")

    def offered(self):
        self.hero.offer, self.hero.queued = (), 1
        return self.tick().hero.offer

    def decline_relics(self):
        """After a guardian's fall: play on to its offer, and turn that down."""
        self.until(Offered)
        assert self.hero.choosing_relic
        return self.tick(Skip(0))

    def cast_once(self, seat=0):
        hero = self.world.heroes[seat]
        hero.cooldowns["spell"] = 0
        self.tick()
        hero.cooldowns["spell"] = 1e9
        return self

    def special(self, seat=0):
        self.world.heroes[seat].charge = 1.0
        return self.tick(CastSpecial(seat))

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def blows(self, source, enemy=None):
        """The size of each blow from this source, in a mage's starting damage."""
        return [
            round(amount / D, 4)
            for hits in self.seen(Hits)
            for amount, by, on in zip(hits.amount.tolist(), hits.source, hits.enemy_id, strict=True)
            if SOURCES[by] == source and enemy in (None, on)
        ]

    def struck(self, source):
        return {
            int(on)
            for hits in self.seen(Hits)
            for by, on in zip(hits.source, hits.enemy_id, strict=True)
            if SOURCES[by] == source
        }

    def loot(self, key):
        return self.world.drops.value[self.world.drops.kind == DROP_KINDS.index(key)]

    def guardian(self, share_left=1.0, x=300.0):
        """Summon the realm's guardian, beside heroes who cannot fall."""
        self.world.realm.phase = "boss"
        summon(self.world, self.events, share_left)
        self.enemies.x[-1], self.enemies.y[-1] = x, 0
        for hero in self.world.heroes.values():
            hero.health = STURDY
        return self.world.realm.boss_id


def played(world, ticks, player=None):
    """The events of a run that is left to its own timetable."""
    events = []
    for _ in range(ticks):
        events += step(world, player.commands(world) if player else ())
    return events


def timetable(world, seconds):
    """What the realm's clock alone brings, as (second, event). Enemies vanish as they come."""
    log, spawned = [], 0
    for _ in range(ticks_in(seconds)):
        events = []
        clear(world.enemies)
        world.tick += 1
        run_timetable(world, events)
        spawned += len(world.enemies)
        log += [(world.tick / 30, event) for event in events]
    return log, spawned
