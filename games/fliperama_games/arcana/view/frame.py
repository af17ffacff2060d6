"""What every part of the picture needs to know about the moment being drawn."""

from dataclasses import dataclass

from fliperama_games.arcana.rules.state import World


@dataclass(frozen=True)
class Frame:
    world: World
    now: float
    """The world's tick, with its fraction."""
    alpha: float
    seconds: float
    """For what only decorates."""
    places: dict[int, tuple[float, float]]
    """Where each seat's hero is drawn."""
    own: float
    """The opacity of the heroes' effects."""
    reduce_motion: bool
    light: bool
    ending: float
    """Seconds since the run was won or lost."""

    @property
    def spin(self) -> float:
        """Seconds for things that turn or sway, which stand still when motion is reduced."""
        return 0.0 if self.reduce_motion else self.seconds
