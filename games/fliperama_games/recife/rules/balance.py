"""Every tuning number. Lengths are density-independent units (dp), with y growing downward."""

from dataclasses import dataclass

from fliperama.sim import ticks_in


@dataclass(frozen=True)
class Species:
    name: str
    points: int
    odds: float
    size: float
    """The body's radius."""
    speed: float
    reach: tuple[float, float]
    """Half the width and height of the oval that takes a click, in radii: tail and fins count."""


# From the back to the front: the big and slow never hide the small or the valuable.
SPECIES = (
    Species("turtle", points=15, odds=0.18, size=38, speed=63, reach=(1.5, 1.05)),
    Species("bluefish", points=10, odds=0.44, size=29, speed=92, reach=(1.55, 1.05)),
    Species("seahorse", points=20, odds=0.23, size=27, speed=78, reach=(1.1, 1.65)),
    Species("clownfish", points=25, odds=0.15, size=34, speed=116, reach=(1.5, 1.05)),
)
TURTLE, BLUEFISH, SEAHORSE, CLOWNFISH = range(len(SPECIES))

SIZE_VARIATION = 0.10
SPEED_VARIATION = 0.15
MIN_TOUCH_RADIUS = 24

ROUND_TICKS = ticks_in(60)
OPENING_CREATURES = 7
SPAWN_INTERVAL_MS = 720
MAX_CREATURES = 12
COMBO_BONUS = 2

# The opening creatures come into view one after another over this long.
OPENING_SECONDS = 0.9
TOP_MARGIN = 92
BOTTOM_MARGIN = 110
GONE_MARGIN = 40
"""How far beyond its own length a creature swims off the side before it is removed."""

BOB_HEIGHT = (6.0, 14.0)
BOB_RADIANS_A_SECOND = (1.6, 2.6)

FADE_TICKS = ticks_in(0.9)
FADE_RISE_SPEED = 42

RANK_SCORES = (80, 160, 260)
PRAISE_SCORE = 160

DEFAULT_OCEAN = (1280, 720)
MAX_OCEAN_SIDE = 100_000
