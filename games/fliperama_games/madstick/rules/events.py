"""What a tick tells the view. `figure` is a key of `World.figures`; the hero's is HERO_ID."""

from dataclasses import dataclass
from typing import Literal

from fliperama_games.madstick.rules.anatomy import PropKind
from fliperama_games.madstick.rules.cast import WeaponName
from fliperama_games.madstick.rules.layout import FixtureKind

Trap = Literal["load", "fire", "steam", "ball", "press", "glass", "mine"]
Cause = Literal["bullet", "melee", "crate", "barrel", "body", "slam", "crash"] | Trap
Style = (
    Literal["headshot", "aerial", "crate", "barrel", "multi", "melee", "body", "ricochet", "behind"]
    | Trap
)


@dataclass(frozen=True)
class At:
    x: float
    z: float


@dataclass(frozen=True)
class Fired(At):
    """A gun was fired. The place is the muzzle's."""

    figure: int
    angle: float
    weapon: WeaponName


@dataclass(frozen=True)
class Warned(At):
    """An enemy has begun to aim, or to wind up a blow."""

    figure: int


@dataclass(frozen=True)
class Ricochet(At):
    """A bullet, flying at `angle`, ended on something that does not bleed."""

    angle: float
    surface: Literal["concrete", "crate", "barrel", "helmet", "steel"]


@dataclass(frozen=True)
class Hurt(At):
    """A figure was struck toward `angle`. For a corpse, `damage` is 0."""

    figure: int
    angle: float
    damage: float
    cause: Cause
    headshot: bool = False


@dataclass(frozen=True)
class HelmetLost(At):
    """A bucket was shot off. From here on, only the view simulates it."""

    figure: int
    vx: float
    vz: float


@dataclass(frozen=True)
class Killed(At):
    """An enemy died. `points` includes the styles and the combo."""

    figure: int
    points: int
    styles: tuple[Style, ...]
    combo: int
    last: bool = False
    """Whether it clears an arena."""


@dataclass(frozen=True)
class Struck(At):
    """A blow was dealt: the hero's kick (of an enemy or a prop) or whip, or an enemy's swing."""

    figure: int
    blow: Literal["kick", "whip", "swing"]


@dataclass(frozen=True)
class Thump(At):
    """A body hit something. `force` is the contacts' net force over the tick, in newtons: about
    1,000 for a crate's nudge, 5,000 for a stumble and 25,000 for a body thrown at a wall."""

    force: float
    what: Literal["figure", "crate", "barrel"]


@dataclass(frozen=True)
class Exploded(At):
    radius: float


@dataclass(frozen=True)
class Slammed(At):
    """The brute landed. Whoever stands within `radius` is thrown."""

    radius: float


@dataclass(frozen=True)
class Broke(At):
    """A prop fell to pieces, and is gone."""

    kind: PropKind


@dataclass(frozen=True)
class Moved(At):
    """A figure jumped, flipped, rolled, landed or took a step. The place is at its feet."""

    figure: int
    move: Literal["jump", "flip", "roll", "land", "step", "wall kick"]


@dataclass(frozen=True)
class Stunt(At):
    """The hero landed upright after whole turns."""

    turns: int
    points: int
    healed: float


@dataclass(frozen=True)
class Bowled(At):
    """A flying body or crate felled an enemy, and did not kill him."""

    points: int


@dataclass(frozen=True)
class Dodged(At):
    """A shot passed close by the hero, as he rolled or leapt."""


@dataclass(frozen=True)
class Armed(At):
    """The hero picked up a gun."""

    weapon: WeaponName


@dataclass(frozen=True)
class Tripped(At):
    """A fixture did its work: a load landed, a press struck, glass broke, and so on."""

    kind: FixtureKind


@dataclass(frozen=True)
class Toppled(At):
    """A boss was floored by its weakness, and has no armour until it gets up."""


@dataclass(frozen=True)
class Enraged(At):
    """A boss began its second or third phase."""

    phase: int


@dataclass(frozen=True)
class BulletTime:
    on: bool


@dataclass(frozen=True)
class WaveBegan:
    number: int
    """From 1. The first shuts the gate behind the hero."""
    of: int
    """0 in the endless mode."""
    boss: str | None


@dataclass(frozen=True)
class ArenaCleared:
    """The gate ahead has opened."""

    healed: float


@dataclass(frozen=True)
class Ended:
    """The match is decided. It runs on for ENDING_SECONDS, so that the bodies can fall."""

    won: bool
