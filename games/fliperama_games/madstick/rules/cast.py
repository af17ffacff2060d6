"""The kinds of fighter and their weapons, as tables."""

from dataclasses import dataclass
from typing import Literal

Tactic = Literal["hero", "close", "keep", "dodge", "hold", "shield", "brute", "gunner", "bomber"]
WeaponName = Literal[
    "pistol", "baton", "shotgun", "rifle", "sniper", "minigun", "submachine_gun", "launcher"
]


@dataclass(frozen=True)
class Weapon:
    name: WeaponName
    damage: float
    reach: float
    """From how far its bearer attacks."""
    warning: float
    """Seconds for which the aim is shown before it fires."""
    rest: float
    speed: float = 0.0
    """Its bullets' speed, or 0 for a melee weapon."""
    drop: float = 2.0
    """Its bullets' downward acceleration."""
    burst: int = 1
    pellets: int = 1
    recoil: float = 0.0
    """The speed at which a shot throws the hero back."""
    throw: float = 11.5
    """The speed at which a killing shot throws the body."""
    rounds: int = 0
    """In one that the hero picks up."""
    piercing: bool = False
    explosive: bool = False


@dataclass(frozen=True)
class Kind:
    name: str
    health: float
    speed: float
    tactic: Tactic
    weapon: Weapon
    points: int = 100
    distance: float = 0.0
    """How far from the hero it likes to stand."""
    camouflage: bool = False
    helmet: bool = False
    """Whether it starts with a bucket on its head. `Figure.helmet` says if it still has it."""
    vest: bool = False
    scale: float = 1.0
    boss: bool = False
    drops: WeaponName | None = None
    """Which of GUNS it may leave behind."""


_HERO_PISTOL = Weapon("pistol", 15, 20, 0, 0.28, speed=38, drop=11, recoil=4.2)
_SCATTERGUN = Weapon(
    "shotgun", 14, 20, 0, 0.5, 34, 14, pellets=5, recoil=11.5, throw=14.5, rounds=6
)
_TWINS = Weapon("submachine_gun", 11, 20, 0, 0.25, 40, 9, burst=6, recoil=1.3, throw=11, rounds=48)
_PIERCER = Weapon("sniper", 65, 20, 0, 0.6, 60, 3, recoil=6.5, throw=13, rounds=5, piercing=True)
_LAUNCHER = Weapon("launcher", 0, 20, 0, 0.7, 20, 15, recoil=6, rounds=4, explosive=True)
GUNS = {gun.name: gun for gun in (_SCATTERGUN, _TWINS, _PIERCER, _LAUNCHER)}
"""What the hero can pick up. The pistol, which never runs dry, comes back when one is empty."""

_BATON = Weapon("baton", 9, 1.5, 0.4, 0.9)
_PISTOL = Weapon("pistol", 7, 10, 0.85, 1.6, speed=16)
_SPRAYER = Weapon("submachine_gun", 5, 10, 0.85, 1.6, speed=18, burst=2)
_SHOTGUN = Weapon("shotgun", 11, 6, 0.8, 1.8, speed=16, pellets=3)
_RIFLE = Weapon("rifle", 6, 11.5, 0.9, 2.0, speed=18, burst=3)
_SNIPER = Weapon("sniper", 14, 13, 1.3, 2.0, speed=26)
_MINIGUN = Weapon("minigun", 5, 13, 1.1, 2.2, speed=14, burst=12)
_CLUB = Weapon("baton", 16, 2.3, 0.55, 1.0)
_HAND_CANNON = Weapon("shotgun", 12, 12, 0.8, 1.5, speed=15, pellets=3)

HERO = Kind("hero", 100, 7.0, "hero", _HERO_PISTOL)
# fmt: off
ENEMIES = (
    Kind("thug", 40, 4.6, "close", _BATON, distance=1.0),
    Kind("recruit", 40, 3.0, "close", _PISTOL, distance=5.0, camouflage=True),
    Kind("sentry", 40, 0.0, "hold", _PISTOL, camouflage=True),
    Kind("bucket", 50, 3.4, "close", _SHOTGUN, 150, 3.5, helmet=True, drops="shotgun"),
    Kind("rifleman", 40, 3.2, "keep", _RIFLE, 150, 8.5, camouflage=True, vest=True, drops="sniper"),
    Kind("acrobat", 40, 5.0, "dodge", _SPRAYER, 200, 6.0, drops="submachine_gun"),
    Kind("sniper", 40, 0.0, "hold", _SNIPER, 200, camouflage=True, helmet=True, drops="sniper"),
    Kind("shield", 45, 2.4, "shield", _BATON, 250, 1.1),
    Kind("trooper", 60, 2.8, "keep", _RIFLE, 250, 6.5, camouflage=True, helmet=True, vest=True,
         drops="launcher"),
)
# fmt: on
BOSSES = (
    Kind("brute", 1230, 3.2, "brute", _CLUB, 2000, 1.6, helmet=True, scale=1.55, boss=True),
    Kind("gunner", 1020, 2.2, "gunner", _MINIGUN, 3000, 8, True, True, True, 1.35, boss=True),
    Kind("bomber", 1200, 4.5, "bomber", _HAND_CANNON, 5000, 8, True, scale=1.2, boss=True),
)
"""Their phases and weaknesses are in `bosses` and `harm`."""
KINDS = {kind.name: kind for kind in (HERO, *ENEMIES, *BOSSES)}
