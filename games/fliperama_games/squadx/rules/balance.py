"""Every tuning number outside the cast's tables. Change one, then run `fliperama calibrate`.

X runs across the track and Y along it. A full-size soldier is one unit tall.
"""

from fliperama.sim import ticks_in

LEVELS = 50
LEVELS_A_WORLD = 10
LEVELS_A_BOSS = 5
GENTLE_LEVELS = 2
"""The first ones, which can be won with no shop."""
FORGIVING_WORLDS = 2
"""The first ones, whose traps are lighter and whose raids come early enough to recover from."""

# The track
HALF_TRACK = 4.5
MARCH_SPEED = 6.5
RUSH_SPEED = 7.8
SIGHT = 70.0
"""Things appear this far ahead of the squad, where fog or the horizon must hide them."""
LEFT_BEHIND = 14.0
"""Things are removed this far behind the squad's front row."""

# The squad
STARTING_SOLDIERS = 4
MAX_SOLDIERS = 99_999
MAX_DRAWN = 180
MAX_COLUMNS = 12
LOOSE_SPACING, TIGHT_SPACING = 0.62, 0.3
SMALLEST_SCALE = 0.58
SLIDE_SPEED = 11.0
LEAN_AHEAD_TICKS = 2
MAX_VEHICLES = 4
VEHICLE_HALF_WIDTH, VEHICLE_HALF_LENGTH = 0.65, 1.1
VEHICLE_JOINING_TICKS = ticks_in(0.6)
WAITING_DISTANCE, FIRST_STEER = 9.0, 0.5
"""A squad that waits for its player halts this far from the first gate, until it is so far from
the middle."""

# What a rank of each upgrade gives
MAX_RANK = 30
DAMAGE_A_RANK = 0.1
SOLDIERS_A_RANK = 2
TOUGHNESS_A_RANK = 0.05
LOOT_A_RANK = 0.1

# Enemies
LANES = 10
LANE_WIDTH = 2 * HALF_TRACK / LANES
ENEMY_RADIUS = LANE_WIDTH / 2
WAKE_DISTANCE = 30.0
AMBUSH_DISTANCE = 17.0
AMBUSH_HASTE = 1.35
HOMING_DISTANCE = 18.0
FUNNEL = 0.16
"""How much wider than the squad a horde may be, on each side, for each unit between them."""
HOMING = 0.65
"""Sideways speed as a share of forward speed."""
LUNGE_DISTANCE, LUNGE = 4.0, 2.2
"""This near, they sidestep so many times faster, or a handful of soldiers could weave through."""
LAST_CHARGE = 2.2
"""They run so many times faster at a squad that has halted on the finish line."""
MAX_HORDE = 240
HORDE_SECONDS = 3.0
"""A horde of weight 1, at pressure 1, takes this many seconds of the expected squad's fire."""
HORDE_LUCK = 0.22
"""A horde is up to this much larger or smaller from one match to the next."""
MELEE_SHARE, MELEE_LEAST = 0.17, 12
"""Enemies at the squad's front take this share of it a second, and so many soldiers more."""
MELEE_MARCH, MELEE_FIRE = 0.45, 0.4
"""What is left of the march and of the soldiers' fire while they fight hand to hand."""
BOMBER_RADIUS, BOMBER_DAMAGE = 1.3, 14.0
SHOOTER_DISTANCE = 16.0
SHOOTER_TOO_CLOSE = 13.0
SHOOTER_RETREAT_SPEED = 4.2
SHOOTER_RELOAD_TICKS = ticks_in(1.3)
BULLET_SPEED, BULLET_BITE = 11.0, 2

# Barrels and hazards. A share is of the soldiers who are hit.
BARREL_RADIUS, BARREL_SHARE = 0.8, 0.25
SPIKES_SHARE, SPIKES_HALF_DEPTH = 0.4, 0.7
MINE_HEALTH, MINE_RADIUS, MINE_BLAST, MINE_SHARE = 14.0, 0.4, 1.7, 0.6
FIRST_RAID_LEVEL = 6
BOMB_SHARE = 0.3
BOMB_WARNING_TICKS = ticks_in(1.6)
RAID_PASS_TICKS = ticks_in(2.1)
CORRIDOR_HALF_WIDTH = 2.0
ZONE_HALF_DEPTH = 2.6

# Each world's mechanic
WIND_SPEED = 1.7
MOVING_GATE_HALF_WIDTH, GATE_SWING_TICKS = 1.5, ticks_in(3.2)
FORK_LENGTH, FORK_NOSE, FORK_WALL = 22.0, 4.0, 0.3
"""The wall is twice `FORK_WALL` thick, and turns the squad aside from `FORK_NOSE` before it."""
ICE_GRIP = 0.16
"""The share of the way to the wanted sideways speed that a squad on ice makes up in a tick."""
SLAB_HALF_WIDTH, SLAB_HALF_DEPTH, SLAB_SHARE = 2.0, 3.0, 0.4
SLAB_DISTANCE, SLAB_TICKS = 12.0, ticks_in(0.9)
"""A slab cracks when its near edge is this far from the squad, and falls so much later."""

# Bosses
BOSS_DISTANCE = 14.0
BOSS_HALF_WIDTH = 2.4
BOSS_SECONDS, LAST_BOSS_SECONDS = 12, 18
"""A boss's health, in seconds of the expected squad's fire."""
FURY_BELOW = 0.5
FURY_HASTE = 0.7
ROAR_TICKS = ticks_in(1.4)
WIND_UP_TICKS = ticks_in(0.6)
STRIKE_TICKS = ticks_in(0.5)
MINION_HASTE = 1.5
FIRST_WAVE_TICKS = ticks_in(2.5)
MISSILE_TICKS, MISSILE_HALF_WIDTH, MISSILE_SHARE = ticks_in(1.9), 1.1, 0.3
MISSILE_RADIUS, MISSILE_SECONDS = 0.8, 0.3
FURY_MISSILES, FURY_MISSILE_GAP = 2, ticks_in(1.0)
KEG_SLOTS, KEG_FREE_SLOTS = 7, 3
KEG_SPEED, KEG_SECONDS, KEG_SHARE = 5.5, 0.5, 0.35
GAP_PLACES, GAP_HALF_WIDTH = (-1.7, -1.0, 1.0, 1.7), 1.6
SHIELD_DISTANCE = 3.0
"""In front of the boss."""
LASER_TICKS, LASER_SHARE = ticks_in(1.1), 0.5
FROST_TICKS, FROST_HALF_WIDTH = ticks_in(1.2), 1.6
FROZEN_TICKS, FROZEN_SLIDE = ticks_in(2.5), 0.25
SLAM_TICKS, SLAM_HALF_WIDTH, SLAM_SHARE = ticks_in(1.1), 1.5, 0.4
METEOR_TICKS, METEOR_SHARE = ticks_in(1.5), 0.3
FIRE_TICKS, FIRE_PULSE_TICKS, FIRE_SHARE = ticks_in(1.8), ticks_in(0.3), 0.05

# The attacks that a boss adds in its second fight
REMATCH_MINIONS = 50
"""In a wave. What a larger one would have over that comes as a heavy escort."""
REMATCH_HORDES = 1.2
"""The pressure on the track that leads to it."""
HALF_ROAD_BLAST = 2.2
"""The half width of a blow on one side of the road, which leaves the other free."""
BARRAGE_TICKS, BARRAGE_SHARE = (ticks_in(1.2), ticks_in(2.5)), 0.14
BIG_KEG_RADIUS, BIG_KEG_SECONDS, BIG_KEG_HOMING = 1.2, 0.8, 0.6
SWEEP_BEAMS, SWEEP_TICKS, SWEEP_STEP_TICKS, SWEEP_SHARE = 4, ticks_in(1.0), ticks_in(0.15), 0.25
ICICLE_TICKS, ICICLE_HALF_WIDTH, ICICLE_SHARE = ticks_in(1.5), 1.5, 0.3
GLAZE_TICKS = ticks_in(4.0)
RIFT_TICKS, RIFT_SHARE, RIFT_FIRE_TICKS = ticks_in(1.2), 0.25, ticks_in(3.0)

# The boss arena, and the siege that the benchmark draws
ARENA_SOLDIERS = 60
SIEGE_SOLDIERS, SIEGE_ENEMIES, SIEGE_TICKS = 240, 300, ticks_in(120)

# Coins
STAR_COINS = 25
REPEAT_PERCENTS = (100, 50, 25)
"""Of reward and loot, for the first, second and third win of a level."""
RECENT_LEVELS = 10
"""This many levels before the player's furthest keep paying the last of those percentages."""
REFUNDS = 2
PRICES = {
    "damage": (40, 72),
    "reinforcements": (45, 84),
    "toughness": (60, 100),
    "loot": (140, 215),
}
"""The price of the first rank, and what each further rank adds to it."""


def wave_seconds(wave: int) -> float:
    """The size of a wave of minions, counted from 0, in seconds of the expected squad's fire."""
    return 0.15 + 0.07 * wave


def ticks_after_wave(wave: int) -> int:
    return ticks_in(max(1.5, 5.2 - 0.3 * wave))


def overtime_haste(fight_ticks: int) -> float:
    """After 42 s a boss and its minions speed up, until no squad can hold them to a draw."""
    return min(10.0, 1 + max(0, fight_ticks - ticks_in(42)) / ticks_in(5))


def level_reward(level: int) -> int:
    return 50 + 10 * level


def barrel_coins(level: int) -> int:
    return 16 + 3 * level
