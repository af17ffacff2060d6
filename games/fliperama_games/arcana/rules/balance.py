"""The tuning numbers that are no row of a content table.

Times are in seconds. A weapon's damage is a factor on its hero's. A tuple under a weapon holds a
value for each rank, from the first.
"""

MAX_PLAYERS = 4

# The field
SIGHT = 640.0
"""No camera shows further than this from its hero."""
SPAWN_DISTANCE = 700.0
STRAGGLER_DISTANCE = 980.0

# Heroes
HERO_RADIUS = 16.0
PICKUP_RADIUS = 105.0
LEAST_HIT = 2.0
ATTACK_RANGE = 480.0
SHOT_RANGE = 560.0
SHOT_SPREAD = 0.13
"""Radians between the shots of one attack."""
SELF_DEFENCE = 110.0
"""Attacks go for a guardian or a thief in range, unless something else is this close."""
SPLASH_SHARE = 0.6
DASH_SPEED, DASH_SECONDS, DASH_COOLDOWN = 850.0, 0.18, 4.0
ARRIVAL_PROTECTION = 3.0
LEVEL_HEAL = 0.10
LEVEL_DAMAGE = 0.06
"""The share of the first level's damage that each later one adds."""
SIGNATURE_LEVEL = 4
OFFER_SIZE = 3
SLOTS = {"weapon": 3, "passive": 4}
REROLLS, SKIPS, BANISHMENTS, SKIP_COINS = 1, 1, 1, 10
OFFER_WEIGHTS = {"passive": 1.0, "weapon": 1.2, "signature": 1.5, "coop": 0.7, "filler": 0.5}
OFFER_HELD_WEIGHT = 1.3
CHOICE_SECONDS = 15
HALO_DAMAGE, HALO_RANGE, HALO_INTERVAL = 2.5, 280.0, 5.0
PLANETS, PLANET_DAMAGE, PLANET_ORBIT, PLANET_RADIUS, PLANET_TURNS = 2, 1.5, 128.0, 20.0, 0.35
COUNTDOWN_SECONDS = 3
"""Before a suspended run moves again."""
CONSOLATION_COINS, CONSOLATION_RATE = 40, 2.0
"""A lost run pays at least this much a second, up to the coins: about what playing on pays."""
DEVELOPER_RECHARGE = 10.0
CRYSTAL_DELAY = 5.0
"""For this long after a special, crystals are not picked up: each would charge the next."""


def level_cost(level: int) -> float:
    """The XP from this level to the next."""
    return 5 + 3 * level + 1.8 * level * level


# Passives, a rank
MIGHT, CADENCE, SWIFTNESS = 1.12, 0.88, 1.08
VITALITY, ARMOUR, MAGNETISM = 14.0, 1.5, 55.0
CADENCE_WEAPONS, SWIFTNESS_DASH = 0.95, 0.9
"""Factors on the secondary weapons' intervals, and on the dash's cooldown."""

# Mastery: what a power gains each time that it is taken past its top rank
MOST_MASTERY = 99
WEAPON_MASTERY = 0.12
PASSIVE_MASTERY = {
    "might": 0.04,  # share of damage
    "cadence": 0.06,  # share of attacks a second
    "vitality": 6.0,
    "swiftness": 0.02,
    "multishot": 0.08,  # share of the spell's damage
    "magnetism": 25.0,
    "armour": 0.5,
}

# Fillers
FEAST_HEAL, PURSE_COINS = 0.4, 15

# Weapons and their evolutions
ORB_COUNT = (2, 3, 3, 4, 5)
ORB_DAMAGE = (1.0, 1.2, 1.5, 1.7, 2.0)
ORB_ORBIT, ORB_RADIUS, ORB_TURNS = 112.0, 20.0, 0.5
ORB_REST = 0.3
"""An enemy that an orb has struck is safe from orbs for this long. Likewise with planets."""
CONSTELLATION_ORBS, CONSTELLATION_DAMAGE = 2, 2.0
SOLAR_CROWN_DAMAGE = 1.3

AURA_RADIUS = (100.0, 112.0, 124.0, 136.0, 150.0)
AURA_DAMAGE = (0.45, 0.62, 0.8, 1.0, 1.25)
AURA_INTERVAL = 0.5
SANCTUARY_RADIUS, SANCTUARY_HEAL = 1.2, 1.0
"""A factor on the aura's radius, and the health a second for every hero inside."""

CHAIN_TARGETS = (2, 3, 4, 5, 6)
CHAIN_DAMAGE = (1.5, 1.75, 2.0, 2.25, 2.5)
CHAIN_INTERVAL = (2.4, 2.2, 2.0, 1.8, 1.6)
CHAIN_RANGE, CHAIN_JUMP = 360.0, 170.0
STORM_JUMPS, STORM_INTERVAL = 8, 1.0

RUNE_DAMAGE = (2.6, 3.1, 3.6, 4.1, 4.6)
RUNE_RADIUS = (80.0, 86.0, 92.0, 98.0, 104.0)
RUNE_INTERVAL = (3.0, 2.8, 2.6, 2.4, 2.2)
RUNE_TRIGGER, RUNE_ARMING, RUNE_SECONDS = 44.0, 0.4, 10.0
MINEFIELD_RUNES, MINEFIELD_RADIUS, MINEFIELD_SPREAD = 3, 1.25, 110.0
STORM_RUNE_TARGETS, STORM_RUNE_DAMAGE = 3, 1.0

FAMILIAR_TARGETS = (1, 1, 2, 2, 3)
FAMILIAR_DAMAGE = (1.3, 1.7, 1.7, 2.1, 2.1)
FAMILIAR_INTERVAL = (1.2, 1.1, 1.0, 0.9, 0.85)
FAMILIAR_RANGE, FAMILIAR_ORBIT, FAMILIAR_TURNS = 420.0, 46.0, 0.12
PACT_TARGETS, PACT_DAMAGE, PACT_INTERVAL = 2, 1.4, 0.75

# Signatures and their evolutions
SHARDS, AVALANCHE_SHARDS, SHARD_RANGE = 3, 8, 190.0
"""A frost bolt bursts into these where it strikes."""
SHARD_DAMAGE = (0.5, 0.6, 0.7, 0.8, 0.9)
FIRE_RADIUS, FIRE_SECONDS = 52.0, 2.0
FIRE_DAMAGE = (0.8, 1.0, 1.15, 1.3, 1.5)
"""The burning patch that a fireball leaves. Damage is per second, and patches do not stack."""
INFERNO_RADIUS, INFERNO_SECONDS = 76.0, 3.5
RICOCHET_RANGE = 260.0
RICOCHET_DAMAGE = (0.6, 0.75, 0.9, 1.05, 1.2)
"""A thorn that has struck for the first time throws a second at the nearest other enemy."""
BRAMBLE_TARGETS, BRAMBLE_DAMAGE = 2, 1.15
CRESCENT_REACH, CRESCENT_TARGETS = 380.0, 6
"""A blade returns once spent or after flying this far, and hits this many on the way back."""
CRESCENT_DAMAGE = (0.9, 1.0, 1.1, 1.25, 1.4)
FULL_MOON_DAMAGE = 1.6

# Relics. Their costs are in `content.RELICS`.
RELIC_DELAY = 2.4
"""From a guardian's fall to its offer, so that the fall is seen."""
BOOTS_RUNES, BOOTS_DAMAGE, BOOTS_RADIUS = 3, 4.0, 100.0
FANG_HEAL, FANG_REST = 1.0, 0.5
NEARBY = 420.0
"""A kill within this distance of a hero works that hero's relics."""
CLOAK_DAMAGE, CLOAK_RADIUS, CLOAK_REST = 5.0, 170.0, 1.0
SANDGLASS_SECONDS = 9.0
ANCHOR_DAMAGE = 1.8
SPUR_RADIUS, SPUR_SECONDS = 220.0, 2.0
SCYTHE_SHARE = 0.25
GLASS_SHARE, GLASS_DAMAGE = 0.8, 1.4
DRUM_SHARE, DRUM_PACE = 0.6, 1.7
WARD_REST, WARD_PROTECTION = 8.0, 0.5
KEG_DAMAGE, KEG_RADIUS, KEG_REST = 2.5, 90.0, 0.7
DAGGER_SHARE, DAGGER_REST = 0.12, 4.0
BELL_SECONDS = 1.0
MIDAS_SHOTS, MIDAS_DAMAGE = 6, 2.0
DIE_RANKS = 3
SPYGLASS_TARGETS = 2
SANDALS_DAMAGE, SANDALS_REST = 1.5, 0.4
CHALICE_CHARGE = 0.25
FEATHER_DASH = 0.4
HORN_DAMAGE = 1.5
VOW_WEAPONS, VOW_LEAST_WEAPONS = 1.45, 2
SCEPTRE_EVERY, SCEPTRE_SHOTS, SCEPTRE_DAMAGE = 4, 8, 1.0
GRAIL_DAMAGE, GRAIL_RADIUS = 6.0, 260.0
COMET_DAMAGE, COMET_RADIUS, COMET_FALL, COMET_REST = 6.0, 120.0, 0.6, 6.0
CANDLE_REST, CANDLE_PROTECTION = 180.0, 4.0

# Each realm's ground
PATCH_RADIUS = {"briars": 105, "ice": 150, "vents": 78, "mire": 125, "seals": 82, "wells": 140}
ICE_GRIP, ICE_SPEED = 0.11, 1.2
"""The share of a change of pace that takes hold in a tick, and a factor on the top speed."""
MIRE_SPEED = 0.65
VENT_SECONDS, VENT_WARNING, VENT_DAMAGE = 7, 1.3, 14.0
SEAL_CHARGE = 0.2
"""A second."""
WELL_PULL = 70.0

# Statuses and combos
SLOW_SECONDS, SLOW, GUARDIAN_SLOW = 1.2, 0.4, 0.15
BURN_SECONDS, BURN_DAMAGE = 2.0, 0.2
"""Damage is per second."""
ROOT_SECONDS = 0.35
COMBO_DAMAGE = {"thermal_shock": 1.5, "conduction": 1.5, "eclipse": 1.5}
COMBO_REST = 1.0
"""The least time between two combos on one enemy."""
ZONE_PULSE = 0.5
EMBER_SECONDS, EMBER_DAMAGE = 3.0, 1.0
ECLIPSE_PULL = 170.0
SPECIAL_AIM_RANGE = 400.0

# Co-op
REVIVE_RADIUS, REVIVE_SECONDS, REVIVE_HEALTH, REVIVE_PROTECTION = 44.0, 4.0, 0.4, 3.0
COOP_RADIUS = 260.0
LINK = 0.08
"""Each rank takes this share off the attack interval of its holder and nearby allies."""
BOND = 1.0
"""Health a second for each rank, given to allies near its holder."""
GUARDIAN_SPEED, GUARDIAN_HEALTH = 0.5, 0.15
"""What a rank adds to the pace of a rescue, and to the share of health that it gives."""
TEAM_COMBO_DAMAGE, TEAM_COMBO_CHARGE = 2.0, 0.04
CONVERGENCE_SECONDS, CONVERGENCE_REACH = 1.5, 420.0
CONVERGENCE_DAMAGE, CONVERGENCE_RADIUS = 6.0, 320.0
PING_SECONDS, PING_REST = 4.0, 0.5
CATCH_UP = 0.8
"""A latecomer gets this share of the XP that the leading hero has gathered."""
PLAYER_ENEMIES, PLAYER_GUARDIAN = 0.3, 0.6
"""What each extra player adds to the health of enemies, and of guardians."""

# Drops
DROP_LIMIT = 220
DROP_ODDS = {"heart": 0.05, "crystal": 0.20, "coin": 0.20}
PERISHABLE_LIMIT, MERGE_DISTANCE = 100, 120.0
DROP_SECONDS = 20.0
"""For hearts, crystals and coins. Nothing else expires."""
HEART_HEAL, CRYSTAL_CHARGE = 25.0, 0.25
PULL_SPEED = 620.0
XP_TIERS = (4.0, 15.0, 60.0)
"""A gem changes colour at each of these values."""
XP_BASE, XP_FACTOR, ELITE_XP = 0.3, 0.075, 4.0
"""An enemy's XP is the base, plus the factor times the square root of its health."""
GUARDIAN_XP = 8.0
CHEST_COINS, GUARDIAN_COINS = 5, 30
CHEST_RANKS = (1, 3, 5)
CHEST_ODDS = ((92, 8, 0), (84, 14, 2), (80, 17, 3), (76, 20, 4), (72, 22, 6), (66, 26, 8))
"""For each realm, the weight of each size of chest."""

# The horde. A pair holds the values at the start and at the end of a realm's horde.
CROWD, SWARM_CURSE_CROWD = 180, 1.2
REALM_HEALTH = (0.6, 1.9, 3.7, 5.8, 8.0, 11.5)
REALM_DAMAGE = (0.9, 1.15, 1.55, 1.95, 2.25, 2.7)
REALM_RATE = ((1.8, 5.0), (4.5, 9.0), (6.5, 12.0), (7.0, 12.0), (9.0, 15.0), (11.0, 18.0))
"""Enemies a second."""
HEALTH_GROWTH = (1.5, 0.6, 0.6, 0.6, 0.6, 0.6)
"""The share that health gains over a horde."""
WAVE_INTERVAL = 1.0
OPENING_WAVE = (10, 22, 30, 38, 46, 54)
SWARM_SIZE = (26, 40, 50, 60, 70, 80)
ELITE_TIMES = (0.3, 0.6, 0.9)
"""As shares of the horde."""
ELITE_HEALTH, ELITE_SIZE, ELITE_DAMAGE = 7.0, 1.35, 1.3
LAP_HEALTH, LAP_GUARDIAN, LAP_DAMAGE = 0.6, 0.9, 0.15
TRANSITION_SECONDS = 4.0

TIDE_CROWD = 2000
TIDE_NUMBERS = (3.0, 5.0, 6.0, 7.0, 7.0, 7.0)
TIDE_HEALTH, TIDE_DAMAGE = 0.4, 0.42
"""Maré's factors on common enemies."""
TIDE_XP, TIDE_DROPS = 0.22, 0.18
TIDE_SWARM = (120, 350, 600, 900, 1250, 1600)

# Creatures
BITE_INTERVAL = 0.9
CHARGE_RANGE, CHARGE_WINDUP, CHARGE_SECONDS, CHARGE_SPEED, CHARGE_REST = 230.0, 0.6, 0.6, 380.0, 4.0
SHOOTER_RANGE, SHOOTER_STANDOFF, SHOOTER_WINDUP, SHOOTER_REST = 400.0, 290.0, 0.5, 3.5
HOSTILE_SHOT_SPEED, HOSTILE_SHOT_RADIUS, HOSTILE_SHOT_SECONDS = 200.0, 8.0, 3.6
HOSTILE_SHOT_LIMIT = 60
"""Creatures hold their fire above it. Guardians do not."""
FUSE_RANGE, FUSE_SECONDS, BLAST_RADIUS, BLAST_DAMAGE = 62.0, 0.7, 78.0, 2.5
SLIMELETS = 2

# Guardians
GUARDIAN_SECONDS = (45, 54, 63, 72, 81, 90)
TYPICAL_DPS = (215.0, 420.0, 640.0, 1000.0, 1250.0, 1550.0)
"""A hero's estimated damage a second on meeting each guardian."""
REACHES_GUARDIAN = {
    "orbs": 0.04,
    "aura": 0.4,
    "chain": 0.55,
    "runes": 0.4,
    "familiar": 1.0,
    "burning_ground": 0.5,
}
"""The share of each weapon's own blows that the estimate expects to land."""
SPECIALS_AND_COMBOS = (2.55, 2.55, 2.35, 2.4, 2.18, 2.2)
"""In each realm, the factor by which specials, combos and relics raise that estimate."""
FURY_HEALTH = (0.66, 0.33)
FURY_MINIONS = (8, 14)
FURY_SHOCK_RADIUS, FURY_SHOCK_WARNING = 230.0, 1.1
ATTACK_REST = (2.8, 2.3, 1.8)
"""The pause between a guardian's attacks, at each level of fury."""
GUARDIAN_WAVES = 0.4
"""The share of the realm's opening rate that keeps coming during the fight."""
GUARDIAN_CHARGE_SPEED, GUARDIAN_CHARGE_LENGTH = 620.0, 520.0
GUARDIAN_CAST, GUARDIAN_CHARGE_WARNING = 0.7, 1.0
GUARDIAN_HURRY_DISTANCE, GUARDIAN_HURRY, FURY_SPEED = 380.0, 2.2, 0.15
GUARDIAN_HEAL = 0.35
LINGER_PULSE, LINGER_SHARE = 0.5, 0.3

# Encounters
ENCOUNTER_TIME = 0.6
"""As a share of the horde."""
ENCOUNTER_DISTANCE, ENCOUNTER_SECONDS = 420.0, 45.0
ALTAR_RADIUS, ALTAR_SECONDS, ALTAR_WAVES, ALTAR_COINS = 140.0, 15.0, 1.4, 10
MERCHANT_RADIUS, MERCHANT_SECONDS, MERCHANT_PRICE = 64.0, 1.0, 20
SHRINE_RADIUS, SHRINE_SECONDS, SHRINE_COINS, SHRINE_DAMAGE = 64.0, 2.0, 25, 1.3
THIEF_SECONDS, THIEF_SPEED, THIEF_WARINESS, THIEF_COINS = 20.0, 135.0, 460.0, 15

SIEGE_SECONDS = 120
