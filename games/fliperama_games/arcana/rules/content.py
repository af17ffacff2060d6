"""Every named thing, as tables keyed by a stable name. Stored progress uses these keys.

A table column holds an index into one of the `*_KINDS` tuples. Distances are in units, speeds in
units a second, and times in seconds.
"""

from dataclasses import dataclass, field
from typing import Literal

Element = Literal["none", "frost", "fire", "thorn", "moon", "lightning"]
"""Frost slows, fire burns and thorns root. Fire, lightning and moon finish a combo."""


@dataclass(frozen=True)
class ShotKind:
    speed: float
    radius: float
    targets: int
    """How many enemies it hits before it is spent."""
    element: Element = "none"
    splash: float = 0.0
    """The radius within which others take a share of the damage."""


SHOTS = {
    "frost_bolt": ShotKind(520, 10, 1, "frost"),
    "fireball": ShotKind(460, 11, 1, "fire", splash=75),
    "thorn": ShotKind(580, 9, 3, "thorn"),
    "moon_blade": ShotKind(480, 24, 2, "moon"),
    "source_code": ShotKind(640, 14, 6, "frost", splash=75),
    "dawn_lance": ShotKind(660, 12, 2),
    "cosmic_orb": ShotKind(500, 16, 3),
    "shard": ShotKind(480, 8, 1, "frost"),
    "spirit": ShotKind(620, 10, 1),
}
SHOT_KINDS = tuple(SHOTS)
HOSTILE_SHOT_KINDS = ("ice", "spine", "star", "ember", "ray", "blade")


@dataclass(frozen=True)
class HeroKind:
    shot: str
    specials: tuple[str, str]
    """The usual one, and the one that Segundo feitiço offers."""
    signature: str | None = None
    health: float = 100
    damage: float = 14
    interval: float = 0.62
    speed: float = 190
    armour: float = 0
    shots: int = 1


HEROES = {
    "blue": HeroKind("frost_bolt", ("frost_nova", "hail"), "shard"),
    "red": HeroKind("fireball", ("meteor", "flame_aegis"), "burning_ground"),
    "green": HeroKind("thorn", ("thorn_garden", "bloom"), "ricochet"),
    "purple": HeroKind("moon_blade", ("moon_step", "eclipse"), "crescent"),
    "developer": HeroKind(
        "source_code", ("rewrite", "restore"), None, 500, 14 * 4, 0.62 / 2, 190 * 1.35, 12, 3
    ),
    "aurora": HeroKind(
        "dawn_lance", ("dawn", "dawn_crown"), None, 150, 14 * 1.35, 0.62 * 0.85, 190 * 1.1, 3
    ),
    "god": HeroKind(
        "cosmic_orb", ("big_bang", "constellation"), None, 500, 14 * 1.5, 0.62 * 0.85, 190 * 1.2, 12
    ),
}
MAGES = ("blue", "red", "green", "purple")
SECRET_HEROES = ("developer", "aurora")
"""Earned, not bought. The God is one of `UNLOCKS`."""


@dataclass(frozen=True)
class SpecialKind:
    damage: float
    """Times the hero's damage: once, or each second for one that lasts and strikes all along."""
    radius: float = 0.0
    seconds: float = 0.0
    """How long it lasts, freezes, or waits before it strikes."""
    shots: int = 0
    heal: float = 0.0
    """A share of full health."""
    protection: float = 0.0
    """Seconds."""


SPECIALS = {
    "frost_nova": SpecialKind(4, 280, 2),
    "hail": SpecialKind(2.4, 230, 3.5),
    "meteor": SpecialKind(9, 165, 0.6),
    "flame_aegis": SpecialKind(3, 125, 5),
    "thorn_garden": SpecialKind(2, 190, 4),
    "bloom": SpecialKind(3, 320, shots=16, heal=0.3),
    "moon_step": SpecialKind(3, 170, shots=8, protection=0.4),  # the radius is the blink's length
    "eclipse": SpecialKind(8, 230, 2.2),
    "rewrite": SpecialKind(24, 600, heal=0.5, protection=3),
    "restore": SpecialKind(0, 600, heal=1, protection=5),  # slays all; the radius is the healing's
    "dawn": SpecialKind(6, 300, protection=1.5),
    "dawn_crown": SpecialKind(3, shots=12),
    "big_bang": SpecialKind(6, 300, protection=1.5),
    "constellation": SpecialKind(3, shots=12),
}

Behaviour = Literal["walker", "charger", "splitter", "shooter", "exploder", "guardian"]


@dataclass(frozen=True)
class EnemyKind:
    health: float
    """A guardian's is the least that it can have: it is sized to the team."""
    speed: float
    damage: float
    radius: float
    behaviour: Behaviour = "walker"
    shot: str | None = None


CREATURES = {
    "mushroom": EnemyKind(22, 62, 9, 16),
    "beetle": EnemyKind(18, 94, 7, 14, "charger"),
    "slime": EnemyKind(34, 58, 9, 18, "splitter"),
    "slimelet": EnemyKind(10, 84, 5, 10),
    "skeleton": EnemyKind(30, 70, 11, 16),
    "wraith": EnemyKind(20, 104, 9, 15),
    "frost_eye": EnemyKind(30, 70, 12, 15, "shooter", "ice"),
    "imp": EnemyKind(26, 108, 10, 14),
    "scorpion": EnemyKind(55, 63, 16, 20, "charger"),
    "ember_bat": EnemyKind(18, 128, 6, 13, "exploder"),
    "magma_golem": EnemyKind(140, 47, 22, 28),
    "spore": EnemyKind(35, 66, 12, 16, "shooter", "spine"),
    "bog_soul": EnemyKind(28, 108, 11, 15),
    "sentinel": EnemyKind(48, 84, 14, 19, "charger"),
    "oracle": EnemyKind(40, 72, 14, 17, "shooter", "star"),
    "void_wing": EnemyKind(28, 124, 10, 14, "exploder"),
    "scarab": EnemyKind(48, 96, 14, 18, "charger"),
}
GUARDIANS = {
    "root": EnemyKind(2000, 62, 22, 56, "guardian", "spine"),
    "winter_king": EnemyKind(4000, 70, 26, 52, "guardian", "ice"),
    "caldera": EnemyKind(8000, 66, 34, 60, "guardian", "ember"),
    "matriarch": EnemyKind(12000, 72, 41, 58, "guardian", "spine"),
    "archon": EnemyKind(16000, 78, 48, 54, "guardian", "ray"),
    "sovereign": EnemyKind(20000, 84, 56, 62, "guardian", "blade"),
}
ENEMIES = CREATURES | GUARDIANS
ENEMY_KINDS = tuple(ENEMIES)
FIRST_GUARDIAN = len(CREATURES)
"""Kinds from this index on are guardians."""


Formation = Literal["ring", "wall", "pincer", "pack"]


@dataclass(frozen=True)
class Swarm:
    at: float
    """A share of the horde."""
    formation: Formation
    creature: str
    size: float = 1.0
    """A factor on the realm's usual swarm."""


@dataclass(frozen=True)
class RealmKind:
    guardian: str
    creatures: dict[str, float]
    """Each one's weight in a wave. The first is the commonest; the others come in one by one."""
    ground: str
    """What its patches are. `rules.ground` has their rules."""
    altar_at: float
    """A share of the horde."""
    swarms: tuple[Swarm, ...]


REALMS = {
    "grove": RealmKind(
        "root",
        {"mushroom": 5, "beetle": 2.5, "slime": 2},
        "briars",
        0.2,
        (Swarm(0.45, "ring", "mushroom"), Swarm(0.78, "pack", "beetle", 0.6)),
    ),
    "crypt": RealmKind(
        "winter_king",
        {"skeleton": 5, "wraith": 3.5, "frost_eye": 0.8},
        "ice",
        0.35,
        (
            Swarm(0.15, "wall", "skeleton", 0.7),
            Swarm(0.55, "wall", "wraith", 0.6),
            Swarm(0.82, "ring", "skeleton"),
        ),
    ),
    "abyss": RealmKind(
        "caldera",
        {"imp": 5, "scorpion": 2, "ember_bat": 1.5, "magma_golem": 0.7},
        "vents",
        0.1,
        (
            Swarm(0.38, "pack", "ember_bat", 0.3),
            Swarm(0.5, "ring", "imp"),
            Swarm(0.7, "pack", "ember_bat", 0.4),
            Swarm(0.8, "wall", "magma_golem", 0.2),
        ),
    ),
    "swamp": RealmKind(
        "matriarch",
        {"bog_soul": 4, "slime": 2.5, "spore": 0.8, "scorpion": 2},
        "mire",
        0.42,
        (
            Swarm(0.1, "ring", "slime", 0.6),
            Swarm(0.35, "pincer", "bog_soul", 0.8),
            Swarm(0.75, "ring", "slime", 0.8),
        ),
    ),
    "citadel": RealmKind(
        "archon",
        {"bog_soul": 4, "sentinel": 3, "oracle": 0.8, "magma_golem": 0.9},
        "seals",
        0.25,
        (
            Swarm(0.12, "wall", "sentinel", 0.4),
            Swarm(0.5, "pincer", "sentinel", 0.5),
            Swarm(0.7, "ring", "oracle", 0.15),
            Swarm(0.85, "ring", "bog_soul"),
        ),
    ),
    "void": RealmKind(
        "sovereign",
        {"bog_soul": 4, "scarab": 3, "void_wing": 2, "oracle": 0.8},
        "wells",
        0.05,
        (
            Swarm(0.25, "pincer", "void_wing", 0.3),
            Swarm(0.42, "ring", "bog_soul", 0.8),
            Swarm(0.55, "pack", "scarab", 0.3),
            Swarm(0.75, "wall", "void_wing", 0.3),
            Swarm(0.95, "ring", "scarab", 0.5),
        ),
    ),
}
REALM_KINDS = tuple(REALMS)

Category = Literal["passive", "weapon", "signature", "coop", "evolution", "filler"]


@dataclass(frozen=True)
class Power:
    category: Category
    ranks: int = 1
    needs: dict[str, int] = field(default_factory=dict)
    """The ranks that an evolution asks for. The first is the power that it changes."""

    @property
    def has_mastery(self) -> bool:
        """Whether it can still be taken at its top rank, for a smaller gain."""
        return self.category in ("passive", "weapon", "signature")


POWERS = {
    "might": Power("passive", 5),
    "cadence": Power("passive", 5),
    "vitality": Power("passive", 5),
    "swiftness": Power("passive", 5),
    "multishot": Power("passive", 3),
    "magnetism": Power("passive", 4),
    "armour": Power("passive", 5),
    "orbs": Power("weapon", 5),
    "aura": Power("weapon", 5),
    "chain": Power("weapon", 5),
    "runes": Power("weapon", 5),
    "familiar": Power("weapon", 5),
    "shard": Power("signature", 5),
    "burning_ground": Power("signature", 5),
    "ricochet": Power("signature", 5),
    "crescent": Power("signature", 5),
    "link": Power("coop", 3),
    "bond": Power("coop", 3),
    "guardian": Power("coop", 2),
    "constellation": Power("evolution", needs={"orbs": 5, "might": 3}),
    "sanctuary": Power("evolution", needs={"aura": 5, "vitality": 3}),
    "storm": Power("evolution", needs={"chain": 5, "cadence": 3}),
    "minefield": Power("evolution", needs={"runes": 5, "magnetism": 3}),
    "pact": Power("evolution", needs={"familiar": 5, "swiftness": 3}),
    "avalanche": Power("evolution", needs={"shard": 5, "multishot": 3}),
    "inferno": Power("evolution", needs={"burning_ground": 5, "aura": 3}),
    "bramble": Power("evolution", needs={"ricochet": 5, "chain": 3}),
    "full_moon": Power("evolution", needs={"crescent": 5, "orbs": 3}),
    "storm_runes": Power("evolution", needs={"runes": 5, "chain": 3}),
    "solar_crown": Power("evolution", needs={"orbs": 5, "aura": 3}),
    "feast": Power("filler", 0),  # fillers act at once, and are never held
    "purse": Power("filler", 0),
}
WEAPONS = tuple(key for key, power in POWERS.items() if power.category == "weapon")
FILLERS = tuple(key for key, power in POWERS.items() if power.category == "filler")


@dataclass(frozen=True)
class Relic:
    """A guardian's gift. It changes a rule, and `rules.relics` says where."""

    cost: str
    """The figure that pays for it."""
    factor: float
    """What it multiplies that figure by."""


RELICS = {
    "rune_boots": Relic("dash", 1.5),
    "fang": Relic("hearts", 0),
    "thorn_cloak": Relic("speed", 0.92),
    "mirror": Relic("spell", 0.85),
    "sandglass": Relic("crystals", 0),
    "anchor": Relic("damage", 0.9),
    "frost_spur": Relic("harm", 1.15),
    "scythe": Relic("guardians", 0.85),
    "glass_heart": Relic("health", 0.8),
    "war_drum": Relic("healing", 0.75),
    "ward": Relic("health", 0.8),
    "keg": Relic("xp", 0.85),
    "dagger": Relic("healing", 0.8),
    "bell": Relic("crystals", 0.6),
    "lodestone": Relic("pickup", 0.6),
    "midas": Relic("coins", 0.7),
    "loaded_die": Relic("options", 2 / 3),
    "spyglass": Relic("interval", 1.15),
    "ember_sandals": Relic("dash", 1.4),
    "chalice": Relic("harm", 1.1),
    "prism": Relic("spell", 0.85),
    "feather": Relic("harm", 1.15),
    "horn": Relic("creatures", 0.88),
    "vow": Relic("spell", 0),
    "sceptre": Relic("weapons", 0.88),
    "grail": Relic("hearts", 0.6),
    "comet": Relic("special", 0.6),
    "last_candle": Relic("healing", 0.8),
}
OPTIONS = (*POWERS, *RELICS)
"""All that an offer may hold. No two share a key."""

COMBOS = ("thermal_shock", "conduction", "eclipse")
ENCOUNTERS = ("altar", "merchant", "shrine", "thief")
PINGS = ("come", "help", "danger", "look")

SOURCES = (
    "spell",
    "special",
    *WEAPONS,
    "shard",
    "burning_ground",
    "ricochet",
    "crescent",
    "halo",
    "planets",
    "burn",
    "combo",
    "convergence",
    "relic",
)
"""The weapons and effects to which a hero's damage is credited."""

ZONE_KINDS = (
    *("rune", "fire", "embers", "hail", "meteor"),
    *("flame_aegis", "thorn_garden", "eclipse", "burst"),
)
ATTACKERS = (*ENEMY_KINDS, "vents")
WOUNDS = ("bite", "shot", "blast", "area")
"""Who can hurt a hero, and how."""
WARNING_LOOKS = ("root", "ice", "lava", "poison", "sun", "rift", "charge", "shock")
DROP_KINDS = ("xp", "heart", "crystal", "coin", "chest", "magnet")


@dataclass(frozen=True)
class Curse:
    strength: float
    """The factor on what it changes."""
    coins: float
    """The share that it adds to coins."""


CURSES = {
    "swarm": Curse(1.35, 0.25),  # waves; `balance.SWARM_CURSE_CROWD` raises the limit too
    "frenzy": Curse(1.15, 0.20),  # enemy speed
    "frailty": Curse(1.25, 0.25),  # damage taken
    "hunger": Curse(0.5, 0.15),  # healing
    "tyranny": Curse(1.4, 0.25),  # guardian health
    "nobility": Curse(2, 0.20),  # elites
}


@dataclass(frozen=True)
class Mode:
    horde_seconds: int = 120
    xp: float = 1.25
    boss_health: float = 0.8
    coins: float = 1.0


MODES = {"quick": Mode(), "classic": Mode(300, 0.5, 1.0, 0.4), "endless": Mode(), "daily": Mode()}


@dataclass(frozen=True)
class Upgrade:
    step: float
    """What a rank gives."""
    prices: tuple[int, ...]


UPGRADES = {
    "vigour": Upgrade(6, (40, 90, 160, 250, 360)),  # health
    "potency": Upgrade(0.03, (50, 110, 190, 290, 420)),  # share of damage
    "celerity": Upgrade(0.03, (70, 150, 260, 400)),  # share off the interval
    "agility": Upgrade(0.04, (45, 110, 200)),  # share of speed
    "aegis": Upgrade(0.5, (60, 130, 230, 360)),  # armour
    "reach": Upgrade(15, (30, 70, 130)),  # pickup radius
    "wisdom": Upgrade(0.03, (45, 100, 170, 260, 380)),  # share of XP
    "greed": Upgrade(0.10, (60, 140, 260)),  # share of coins
    "channelling": Upgrade(0.20, (55, 130, 240)),  # starting charge
    "fate": Upgrade(1, (80, 180, 320)),  # rerolls
    "familiar_pact": Upgrade(1, (450,)),  # starting rank of the familiar
    "phoenix": Upgrade(0.5, (600,)),  # share of health on the one revival
}
UNLOCKS = {"arsenal": 300, "second_spell": 400, "endless": 500, "god": 60_000}
"""The price of each."""

DISCOVERIES = (*(key for key in POWERS if key not in FILLERS), *COMBOS, *ENEMIES, *ENCOUNTERS)
"""All that the Códex records. No two share a key."""
