"""The players at this screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fliperama.ui import _
from fliperama_games.arcana.rules.commands import Command
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view import names
from fliperama_games.arcana.view.controls import Controls


@dataclass(frozen=True)
class LocalPlayers:
    controls: Sequence[Controls]
    name_of: Callable[[Hero], str] = lambda hero: _(names.HERO_NAMES[hero.kind])
    link: Callable[[], str] | None = None
    """A line about the connection, in a run over a network."""
    alert: Callable[[], str] = str
    """What is wrong with it, for as long as it is."""

    @property
    def seats(self) -> list[int]:
        return [controls.seat for controls in self.controls]

    def commands(self, world: World) -> list[Command]:
        return [command for own in self.controls for command in own.commands(world)]
