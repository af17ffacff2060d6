"""The city's sounds and music."""

from fliperama.audio import Effect, Tune
from fliperama_games.horizonte.sounds.ambience import CHIME, CRICKETS, CROWD, GULL, ROOSTER, SURF
from fliperama_games.horizonte.sounds.engines import ENGINES, SKID
from fliperama_games.horizonte.sounds.movement import (
    CREAK,
    JUMP,
    KICK,
    LAND,
    SAND_STEP,
    SPLASH,
    STEP,
    STROKE,
)
from fliperama_games.horizonte.sounds.music import BOSSA, FORRO, bossa, forro
from fliperama_games.horizonte.sounds.rewards import (
    CATCH,
    CHANGE_OF_CLOTHES,
    DISCOVERY,
    KARMA_DOWN,
    KARMA_UP,
    LEVEL_UP,
    PAYDAY,
    PURCHASE,
    REFUSED,
    TIDY,
    TILL,
    WISH,
)
from fliperama_games.horizonte.sounds.things import (
    BANDAGE,
    BITE,
    CASH_MACHINE,
    CAST,
    CRATE,
    GLUG,
    KEYS,
    KITE,
    PHONE,
    SHAKER,
    STAMP,
    TELESCOPE,
)
from fliperama_games.horizonte.sounds.traffic import (
    BONK,
    BUS_BELL,
    CLATTER,
    CRASH,
    DOOR,
    HORN,
    HORNS,
    PASSING_CAR,
    TOW,
)
from fliperama_games.horizonte.sounds.voices import CRUNCH, GASP, GOAL, SLURP, SNORE, VOICE

__all__ = [
    "BANDAGE", "BITE", "BONK", "BOSSA", "BUS_BELL", "CASH_MACHINE", "CAST", "CATCH",
    "CHANGE_OF_CLOTHES", "CHIME", "CLATTER", "CRASH", "CRATE", "CREAK", "CRICKETS", "CROWD",
    "CRUNCH", "DISCOVERY", "DOOR", "ENGINES", "FORRO", "GASP", "GLUG", "GOAL", "GULL", "HORN",
    "HORNS", "JUMP", "KARMA_DOWN", "KARMA_UP", "KEYS", "KICK", "KITE", "LAND", "LEVEL_UP",
    "PASSING_CAR", "PAYDAY", "PHONE", "PURCHASE", "REFUSED", "ROOSTER", "SAND_STEP", "SHAKER",
    "SKID", "SLURP", "SNORE", "SOUNDS", "SPLASH", "STAMP", "STEP", "STROKE", "SURF", "TELESCOPE",
    "TIDY", "TILL", "TOW", "VOICE", "WISH", "bossa", "forro",
]  # fmt: skip

SOUNDS: tuple[Effect | Tune, ...] = (
    SURF, GULL, CROWD, CRICKETS, ROOSTER, CHIME, *ENGINES.values(), SKID, STEP, SAND_STEP, JUMP,
    LAND, SPLASH, STROKE, CREAK, KICK, TILL, PAYDAY, LEVEL_UP, CHANGE_OF_CLOTHES, PURCHASE, REFUSED,
    KARMA_UP, KARMA_DOWN, DISCOVERY, WISH, CATCH, TIDY, GLUG, CASH_MACHINE, PHONE, KEYS, TELESCOPE,
    CAST, BITE, KITE, STAMP, BANDAGE, CRATE, SHAKER, HORN, PASSING_CAR, *HORNS.values(), DOOR,
    CRASH, CLATTER, BONK, BUS_BELL, TOW, VOICE, GASP, SLURP, CRUNCH, SNORE, GOAL, BOSSA, FORRO,
)  # fmt: skip
