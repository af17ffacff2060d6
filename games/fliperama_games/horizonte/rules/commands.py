"""What a visit starts from, and all that the player can do."""

from dataclasses import dataclass

from fliperama.sim import MAX_SEED
from fliperama_games.horizonte.rules.balance import MAX_LINE_LENGTH, SKINS, START_MINUTE, VEHICLES

FULL_TILT = 100


@dataclass(frozen=True)
class Setup:
    seed: int
    minute: int = START_MINUTE
    """The time of day at the start."""
    vehicle: str = ""
    """One in which to start, on the seafront."""

    def __post_init__(self) -> None:
        if not (0 <= self.seed <= MAX_SEED and 0 <= self.minute < 24 * 60):
            raise ValueError(f"seed {self.seed} or minute {self.minute} is out of range")
        if self.vehicle and all(self.vehicle != each.name for each in VEHICLES):
            raise ValueError(f"there is no vehicle {self.vehicle!r}")


@dataclass(frozen=True)
class Move:
    """Walk, until the next `Move`. East and north are in hundredths of full speed."""

    east: int = 0
    north: int = 0
    running: bool = False

    def __post_init__(self) -> None:
        if max(abs(self.east), abs(self.north)) > FULL_TILT:
            raise ValueError(f"nobody moves by {self.east}, {self.north}")


@dataclass(frozen=True)
class Jump:
    pass


@dataclass(frozen=True)
class Drive:
    """Until the next `Drive`, in hundredths. A negative throttle brakes, and then reverses."""

    throttle: int = 0
    steer: int = 0
    handbrake: bool = False

    def __post_init__(self) -> None:
        if max(abs(self.throttle), abs(self.steer)) > FULL_TILT:
            raise ValueError(f"nobody drives by {self.throttle}, {self.steer}")


@dataclass(frozen=True)
class Use:
    """Take up what the place offers, or its `second` offer."""

    second: bool = False


@dataclass(frozen=True)
class Unstick:
    """Go to the nearest free piece of road."""


@dataclass(frozen=True)
class Wear:
    skin: str

    def __post_init__(self) -> None:
        if self.skin not in SKINS:
            raise ValueError(f"there is no skin {self.skin!r}")


@dataclass(frozen=True)
class Say:
    line: str

    def __post_init__(self) -> None:
        if len(self.line) > MAX_LINE_LENGTH:
            raise ValueError(f"a chat line has at most {MAX_LINE_LENGTH} characters")


Command = Move | Drive | Jump | Use | Unstick | Wear | Say
