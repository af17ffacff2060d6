"""The tuning numbers, in metres, seconds, kilograms and points. Enemies' are in `cast`."""

from fliperama.physics import PhysicsConfig

HERO_LAYER, ENEMY_LAYER, LIMP_LAYER, PROP_LAYER, SLIPPING_LAYER = 1, 2, 3, 4, 5
GRAVITY = 22.0
PHYSICS = PhysicsConfig(
    GRAVITY,
    collisions=(
        (HERO_LAYER, PROP_LAYER),
        (ENEMY_LAYER, PROP_LAYER),
        (LIMP_LAYER, PROP_LAYER),
        (SLIPPING_LAYER, PROP_LAYER),
        (PROP_LAYER, PROP_LAYER),
        (LIMP_LAYER, ENEMY_LAYER),
    ),
)
# A standing figure is moved by a force, and must not catch on the floor or cling to a wall.
STANDING_FRICTION, LIMP_FRICTION, PROP_FRICTION = 0.05, 0.7, 0.55
SUBSTEPS_A_TICK = 3
MOST_SPEED = 22.0

# Moving
GROUND_ACCELERATION, AIR_ACCELERATION = 60.0, 24.0
CROUCH_PACE, ROLL_PACE = 0.45, 1.25
JUMP_SPEED, FLIP_BOOST = 10.0, 7.0
FLIP_SPIN = 14.0
WALL_KICK_SPEED, WALL_KICK_PUSH = 11.0, 4.5
ROLL_SECONDS, ROLL_REST = 0.5, 0.25
GRACE_SECONDS = 0.12
"""A jump still counts this long before a landing or after a ledge."""
UPRIGHT_LANDING = 0.9
POISE_A_SECOND = 1.5

# The hero
FULL_FOCUS, FIRST_FOCUS = 100.0, 50.0
FOCUS_A_STUNT, FOCUS_A_REAL_SECOND = 30.0, 22.0
HEALTH_A_SPARE_FOCUS = 0.25
DARING_SECONDS = 2.0
"""How soon after a kill or a dodged shot a stunt must land, to heal."""
ARENA_HEALING, WAVE_HEALING = 20.0, 10.0
MERCY_SECONDS = 0.35
RECOIL_IMPULSE, RECOIL_POISE = 20.0, 0.42
MELEE_REACH, MELEE_DAMAGE, MELEE_REST, STRIKE_SECONDS = 1.15, 22.0, 0.55, 0.25
KICK_SPEED, KICK_LIFT = 19.0, 2.6

# Harm
HEADSHOT_FACTOR, VEST_FACTOR = 3.5, 0.5
BULLET_IMPULSE, KILL_SPEED = 95.0, 10.0
BULLET_RANGE = 22.0
MISSILE_SPEED, CRATE_DAMAGE, BODY_DAMAGE = 5.0, 60.0, 3.7
"""A flying body's damage is for each metre a second."""
HEADSHOT_THROW = 1.2
RICOCHET_FACTOR, MOST_BOUNCES = 3.0, 2
GRENADE_RADIUS = 3.0
FEROCITY = (0.8, 0.8, *(1.9,) * 10)
"""By level, what the damage of enemies' bullets is multiplied by."""
BLAST_RADIUS, BLAST_SPEED = 4.0, 14.0
BLAST_DAMAGE, BLAST_DAMAGE_TO_HERO = 130.0, 32.0
CHAIN_FUSE, KICKED_FUSE = 0.14, 1.1
THUMP_SPEED = 2.2
"""The least change of speed, from contact in one tick, that is heard."""

# Bosses
PHASES = 3
BOSS_ARMOUR, BOSS_HEADSHOT_FACTOR = 0.4, 2.0
TOPPLE_DAMAGE, TOPPLE_SECONDS, TOPPLE_REST = 90.0, 2.4, 6.0
RAGE_SECONDS = 2.5

# Score
STYLE_POINTS = {
    "headshot": 50, "aerial": 75, "crate": 100, "barrel": 75, "multi": 100, "melee": 25,
    "body": 150, "ricochet": 150, "load": 150, "fire": 100, "steam": 100, "ball": 150,
    "press": 150, "glass": 100, "mine": 125, "behind": 100,
}  # fmt: skip
STUNT_POINTS, BOWLING_POINTS, HEALTH_POINTS = 50, 100, 10
COMBO_SECONDS, MULTI_KILL_SECONDS, MOST_MULTIPLIER = 3.5, 0.6, 8
COMBO_A_HIT, COMBO_A_STUNT = 0.4, 1.5
"""Seconds that each gives back to a running combo."""

# What is simulated
WAKING_DISTANCE = 22.0
MOST_AT_ONCE, MOST_CORPSES = 5, 14
CORPSE_SECONDS = 6.0
ENDING_SECONDS = 1.6
LOITER_SECONDS = 30.0
BRAWL_RAGDOLLS, BRAWL_PROPS, BRAWL_SECONDS = 12, 30, 60.0
