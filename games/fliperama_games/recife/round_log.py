"""What a round's events add up to. It stays outside the world, whose hash is released."""

from dataclasses import dataclass, field

from fliperama.sim import Events
from fliperama_games.recife.rules.balance import SPECIES
from fliperama_games.recife.rules.events import Caught, Missed, SecondPassed
from fliperama_games.recife.rules.state import World


@dataclass
class RoundLog:
    catches: list[int] = field(default_factory=lambda: [0] * len(SPECIES))
    """By species."""
    misses: int = 0
    pace: list[int] = field(default_factory=list)
    """The score at the end of each second."""

    @property
    def accuracy(self) -> int:
        """The percentage of taps that caught something. Only a round with no miss has 100."""
        hits = sum(self.catches)
        return 100 * hits // max(1, hits + self.misses)

    def note(self, world: World, events: Events) -> None:
        """It runs inside the step, because seeking in a replay drops the events outside it."""
        for event in events:
            match event:
                case Caught():
                    self.catches[event.species] += 1
                case Missed():
                    self.misses += 1
                case SecondPassed():
                    self.pace.append(world.tally.score)
