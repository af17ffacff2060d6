"""The fixed 30 Hz step, and the accumulator that feeds it from frames of any length."""

TICK_RATE = 30
"""How many times a second the rules are stepped."""
TICK_SECONDS = 1 / TICK_RATE
"""The length of one tick."""

# After a stall the game slows down rather than leaping ahead of the player.
MAX_TICKS_A_FRAME = 8

# Sixty frames of 1/60 s must add up to thirty ticks despite rounding.
_ROUNDING = 1e-9


def ticks_in(seconds: float) -> int:
    """The number of ticks nearest to this many seconds."""
    return round(seconds * TICK_RATE)


class TickClock:
    """A fixed-step accumulator: it turns frames of any length into whole ticks."""

    def __init__(self) -> None:
        self.alpha = 0.0
        """How far the present lies between the last two ticks, from 0 to 1."""

    def advance(self, seconds: float) -> int:
        """Let `seconds` pass, and return how many ticks are due."""
        owed = self.alpha + seconds * TICK_RATE
        due = int(owed + _ROUNDING)
        self.alpha = max(0.0, owed - due)
        return min(due, MAX_TICKS_A_FRAME)
