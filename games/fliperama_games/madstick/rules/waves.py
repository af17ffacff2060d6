"""The enemy waves of the modes that have no scripted level."""

from fliperama.sim import Stream
from fliperama_games.madstick.rules.cast import BOSSES, ENEMIES

WAVES_A_BOSS = 5
_ROAMERS = tuple(kind.name for kind in ENEMIES if kind.tactic != "hold")
"""From the weakest to the strongest."""


def any_roamer(stream: Stream, among: int = len(_ROAMERS)) -> str:
    return _ROAMERS[stream.below(min(among, len(_ROAMERS)))]


def endless_wave(number: int, stream: Stream) -> list[str]:
    kinds = [any_roamer(stream, 2 + number // 2) for _ in range(2 + number)]
    if number % WAVES_A_BOSS:
        return kinds
    return [BOSSES[(number // WAVES_A_BOSS - 1) % len(BOSSES)].name, *kinds[::2]]


def endless_ferocity(number: int) -> float:
    """What enemies' damage is multiplied by, so that every run ends."""
    return 1 + 0.08 * max(0, number - 1)
