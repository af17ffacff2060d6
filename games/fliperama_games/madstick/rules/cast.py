"""The kinds of fighter and their weapons, as tables."""

from dataclasses import dataclass
from typing import Literal

Tactic = Literal["hero", "close", "keep", "dodge", "hold", "brute", "gunner", "bomber"]
WeaponName = Literal["pistol", "baton", "shotgun", "rifle", "sniper", "minigun"]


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


_HERO_PISTOL = Weapon("pistol", 20, 20, 0, 0.28, speed=38, drop=11)
_BATON = Weapon("baton", 9, 1.5, 0.4, 0.9)
_PISTOL = Weapon("pistol", 7, 10, 0.85, 1.6, speed=13)
_SHOTGUN = Weapon("shotgun", 11, 6, 0.8, 1.8, speed=13, pellets=3)
_RIFLE = Weapon("rifle", 6, 11.5, 0.9, 2.0, speed=15, burst=3)
_SNIPER = Weapon("sniper", 14, 13, 1.3, 2.0, speed=26)
_MINIGUN = Weapon("minigun", 5, 13, 1.1, 2.2, speed=14, burst=12)
_CLUB = Weapon("baton", 16, 2.3, 0.55, 1.0)
_HAND_CANNON = Weapon("shotgun", 12, 12, 0.8, 1.5, speed=15, pellets=3)

HERO = Kind("hero", 100, 7.0, "hero", _HERO_PISTOL)
ENEMIES = (
    Kind("thug", 40, 4.6, "close", _BATON, distance=1.0),
    Kind("recruit", 40, 3.0, "close", _PISTOL, distance=5.0, camouflage=True),
    Kind("bucket", 50, 3.4, "close", _SHOTGUN, 150, distance=3.5, helmet=True),
    Kind("rifleman", 40, 3.2, "keep", _RIFLE, 150, distance=8.5, camouflage=True, vest=True),
    Kind("acrobat", 40, 5.0, "dodge", _PISTOL, 200, distance=6.0),
    Kind("sniper", 40, 0.0, "hold", _SNIPER, 200, camouflage=True, helmet=True),
    Kind("trooper", 60, 2.8, "keep", _RIFLE, 250, 6.5, camouflage=True, helmet=True, vest=True),
)
BOSSES = (
    Kind("brute", 900, 3.2, "brute", _CLUB, 2000, 1.6, helmet=True, scale=1.55, boss=True),
    Kind("gunner", 750, 2.2, "gunner", _MINIGUN, 3000, 8, True, True, True, 1.35, boss=True),
    Kind("bomber", 1100, 4.5, "bomber", _HAND_CANNON, 5000, 8, True, scale=1.2, boss=True),
)
"""The brute charges and slams the floor, the gunner sweeps it, and the bomber lobs lit barrels."""
KINDS = {kind.name: kind for kind in (HERO, *ENEMIES, *BOSSES)}
