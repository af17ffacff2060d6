"""What there is to chase: medals for a round, and the album's unlocks for a lifetime."""

from bisect import bisect_right
from dataclasses import dataclass

MEDAL_SCORES = (750, 1800, 3500, 6000, 8500)
"""The last takes about 85 of a round's 90 creatures with no miss."""

FULL_BLOOM_COMBO = 50


@dataclass(frozen=True)
class Unlock:
    key: str
    """As it is stored, and the variant of the models that show it."""
    catches: int


# A colour takes catches of its own species: about three good rounds' worth, and then ten or more.
COLORS = {
    "turtle": (Unlock("", 0), Unlock("lagoon", 35), Unlock("cherry", 150)),
    "bluefish": (Unlock("", 0), Unlock("violet", 80), Unlock("lime", 350)),
    "seahorse": (Unlock("", 0), Unlock("rose", 50), Unlock("mint", 220)),
    "clownfish": (Unlock("", 0), Unlock("ruby", 40), Unlock("gold", 130)),
}
# A backdrop takes catches of any species.
BACKDROPS = (Unlock("", 0), Unlock("sunset", 120), Unlock("emerald", 450), Unlock("night", 1200))


def medals_for(score: int) -> int:
    return bisect_right(MEDAL_SCORES, score)


def next_medal_score(score: int) -> int | None:
    return next((needed for needed in MEDAL_SCORES if needed > score), None)


def share_of_next_medal(score: int) -> float:
    """How far the score has come from the last medal to the next; 1 once it has them all."""
    held, needed = (0, *MEDAL_SCORES)[medals_for(score)], next_medal_score(score)
    return (score - held) / (needed - held) if needed else 1.0
