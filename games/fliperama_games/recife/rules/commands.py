"""What a round starts from, and all that can be done to it."""

from dataclasses import dataclass

from fliperama.sim import MAX_SEED
from fliperama_games.recife.rules.balance import DEFAULT_OCEAN, MAX_OCEAN_SIDE


def _check_ocean(width: int, height: int) -> None:
    if not (0 < width <= MAX_OCEAN_SIDE and 0 < height <= MAX_OCEAN_SIDE):
        raise ValueError(f"an ocean cannot measure {width}x{height}")


@dataclass(frozen=True)
class Setup:
    seed: int
    width: int = DEFAULT_OCEAN[0]
    height: int = DEFAULT_OCEAN[1]

    def __post_init__(self) -> None:
        if not 0 <= self.seed <= MAX_SEED:
            raise ValueError(f"seed {self.seed} is out of range")
        _check_ocean(self.width, self.height)


@dataclass(frozen=True)
class Tap:
    x: int
    y: int


@dataclass(frozen=True)
class Resize:
    width: int
    height: int

    def __post_init__(self) -> None:
        _check_ocean(self.width, self.height)


Command = Tap | Resize
