"""The cast: enemies, weapons, vehicles, bosses and worlds. A table's row number is its kind."""

from dataclasses import dataclass
from typing import Literal, get_args

from fliperama.sim import TICK_RATE

EnemyName = Literal["zombie", "sprinter", "brute", "riot", "bomber", "shooter"]
WeaponName = Literal["pistol", "rifle", "shotgun", "minigun", "plasma"]
VehicleName = Literal["jeep", "tank", "helicopter"]
BossName = Literal["general", "warlord", "mech", "yeti", "demon"]
WorldName = Literal["bridge", "desert", "city", "snow", "volcano"]
AttackName = Literal[
    "missiles",
    "barrage",
    "kegs",
    "big_keg",
    "laser",
    "sweep",
    "frost",
    "icicles",
    "meteors",
    "rift",
]
Mechanic = Literal["wind", "moving_gates", "fork", "ice", "collapse"]
Style = Literal["gates", "barrels", "mixed"]
Trait = Literal["swarm", "elite", "ambush", "scarcity", "rush", "traps"]

WORLDS: tuple[WorldName, ...] = get_args(WorldName)
MECHANICS: tuple[Mechanic, ...] = get_args(Mechanic)
"""One a world, in the same order."""
STYLES: tuple[Style, ...] = get_args(Style)
TRAITS: tuple[Trait, ...] = get_args(Trait)


@dataclass(frozen=True)
class Enemy:
    name: EnemyName
    health: float
    first_world: int
    """Counted from 1."""
    speed: float
    bite: int
    """How many soldiers it kills on contact."""
    least_squad: int
    """It stays out of hordes that are met with fewer soldiers than this."""
    shield: float = 1.0
    """The share of small-arms damage that gets through."""
    room: float = 0.85
    """The length of its lane that it keeps to itself."""

    @property
    def bulk(self) -> float:
        """The damage from soldiers that it takes to kill it."""
        return self.health / self.shield


ENEMIES = (
    Enemy("zombie", health=6, first_world=1, speed=2.4, bite=1, least_squad=0),
    Enemy("sprinter", health=4, first_world=2, speed=4.8, bite=1, least_squad=15),
    Enemy("brute", health=40, first_world=1, speed=1.9, bite=4, least_squad=35, room=1.6),
    Enemy("riot", health=34, first_world=2, speed=2.0, bite=4, least_squad=50, shield=0.45),
    Enemy("bomber", health=9, first_world=3, speed=3.0, bite=6, least_squad=50),
    Enemy("shooter", health=14, first_world=4, speed=2.6, bite=1, least_squad=40),
)
ZOMBIE, SPRINTER, BRUTE, RIOT, BOMBER, SHOOTER = range(len(ENEMIES))


@dataclass(frozen=True)
class Gun:
    damage: float
    reload_ticks: int
    reach: float
    spread: float = 0.0
    """Widens the lane that a shot hits, on each side."""
    splash: float = 0.0
    """The radius in which a shell also hurts the enemies around its target."""
    pierces_shields: bool = False

    @property
    def damage_per_second(self) -> float:
        return self.damage * TICK_RATE / self.reload_ticks


@dataclass(frozen=True)
class Weapon:
    name: WeaponName
    gun: Gun
    """Its damage is one soldier's."""
    first_level: int


WEAPONS = (
    Weapon("pistol", Gun(0.25, reload_ticks=12, reach=19), first_level=1),
    Weapon("rifle", Gun(0.2, reload_ticks=8, reach=21), first_level=1),
    Weapon("shotgun", Gun(0.45, reload_ticks=15, reach=19, spread=0.45), first_level=2),
    Weapon("minigun", Gun(0.14, reload_ticks=4, reach=21, spread=0.1), first_level=7),
    Weapon("plasma", Gun(0.36, reload_ticks=9, reach=23, spread=0.2), first_level=16),
)


@dataclass(frozen=True)
class VehicleKind:
    name: VehicleName
    gun: Gun
    first_level: int


# Weakest first: a fifth vehicle replaces one from an earlier row.
VEHICLES = (
    VehicleKind("jeep", Gun(2, reload_ticks=6, reach=21, spread=0.5), first_level=1),
    VehicleKind(
        "tank",
        Gun(24, reload_ticks=36, reach=24, spread=0.6, splash=1.2, pierces_shields=True),
        first_level=4,
    ),
    VehicleKind(
        "helicopter",
        Gun(5, reload_ticks=5, reach=24, spread=1.0, pierces_shields=True),
        first_level=12,
    ),
)


@dataclass(frozen=True)
class BossKind:
    name: BossName
    minion: int
    attacks: tuple[AttackName, AttackName]
    """Its own, and the one that takes turns with it in the second fight."""
    rest_seconds: float
    """Between one attack's launch and the next wind-up, while it is calm."""
    escort: int = BRUTE
    """What comes with its second fight's waves."""
    rematch_waves: float = 1.0
    """Multiplies the pressure on those waves, where its attacks are easy to dodge."""


BOSSES = (
    BossKind("general", ZOMBIE, ("missiles", "barrage"), rest_seconds=2.8),
    BossKind("warlord", SPRINTER, ("kegs", "big_keg"), rest_seconds=4.0),
    BossKind("mech", RIOT, ("laser", "sweep"), rest_seconds=5.0),
    BossKind("yeti", BRUTE, ("frost", "icicles"), rest_seconds=5.0, escort=RIOT, rematch_waves=2.5),
    BossKind(
        "demon", BOMBER, ("meteors", "rift"), rest_seconds=5.0, escort=RIOT, rematch_waves=2.5
    ),
)
BOSS_NAMES: tuple[BossName, ...] = tuple(boss.name for boss in BOSSES)
