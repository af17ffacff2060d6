"""The title's particles."""

from fliperama.mesh import rgb
from fliperama.render import Burst

_FLAT, FALL = (1, 0.3, 1), (0, 0, -16)
MUZZLE = Burst("flash", 1, (0.07, 0.07), (0.75, 0.95), growth=0.5, spin=2)
TRAIL = Burst(
    "puff",
    1,
    (0.35, 0.6),
    (0.1, 0.16),
    (0, 0.25),
    _FLAT,
    (0, 0, 0.7),
    growth=2.6,
    color=rgb(0xFFFFFF, 0.55),
)
BLOOD = Burst("block", 9, (0.4, 0.9), (0.06, 0.15), (2, 6.5), _FLAT, FALL, 1, 0.6, 2, rgb(0xE01E26))
SPARKS = Burst(
    "block", 6, (0.15, 0.35), (0.04, 0.09), (3, 8), _FLAT, FALL, 3, 0.3, color=rgb(0xFFD24D)
)
DUST = Burst(
    "puff",
    4,
    (0.3, 0.55),
    (0.18, 0.32),
    (1, 2.6),
    (1, 0.3, 0.25),
    (0, 0, 1),
    4,
    1.9,
    0.2,
    rgb(0xE6ECF5, 0.75),
)
SPLINTERS = Burst(
    "block", 16, (0.5, 1.0), (0.1, 0.26), (2, 7), _FLAT, FALL, 0.5, 1, 2, rgb(0xFF8A1F)
)
FIREBALL = Burst(
    "puff", 16, (0.35, 0.7), (1.5, 2.6), (4, 13), _FLAT, (0, 0, 9), 5, 0.3, 0.4, rgb(0xFF8A1F)
)
SMOKE = Burst(
    "puff", 9, (0.8, 1.5), (0.7, 1.3), (1.5, 6), _FLAT, (0, 0, 3), 3, 1.7, 0.15, rgb(0x394157, 0.7)
)
SHOCKWAVE = Burst("ring", 1, (0.28, 0.28), (1, 1), color=rgb(0xFFFFFF, 0.8))
FLAME = Burst(
    "puff", 1, (0.35, 0.6), (0.6, 1.0), (0, 1), _FLAT, (0, 0, 10), 1, 0.2, color=rgb(0xFF6A1F)
)
FLAME_CORE = Burst(
    "puff", 1, (0.2, 0.4), (0.4, 0.6), (0, 1), _FLAT, (0, 0, 9), 1, 0.2, color=rgb(0xFFE27A)
)
STEAM = Burst(
    "puff",
    2,
    (0.35, 0.55),
    (0.5, 0.8),
    (0.5, 2.5),
    _FLAT,
    (0, 0, 40),
    1,
    1.9,
    color=rgb(0xFFFFFF, 0.7),
)
SHARDS = Burst(
    "block", 9, (0.5, 1.0), (0.08, 0.28), (2, 7), _FLAT, FALL, 0.5, 0.7, 3, rgb(0xCFF4FF, 0.9)
)
