"""What a title's rules and bot offer the engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar

from fliperama.sim.events import Events

Outcome = Literal["won", "lost", "over", "running"]
Skill = Literal["good", "average", "idle"]
Summary = dict[str, Any]

World = TypeVar("World")
WorldSeen = TypeVar("WorldSeen", contravariant=True)


class Setup(Protocol):
    """A frozen dataclass that holds all that a match starts from."""

    @property
    def seed(self) -> int: ...


class Player(Protocol[WorldSeen]):
    """A source of commands: a person, a bot or a replay. It is asked once a tick."""

    def commands(self, world: WorldSeen, /) -> Sequence[object]: ...


@dataclass(frozen=True)
class Rules(Generic[World]):
    title: str
    version: int
    """Raise it whenever the same setup and commands would give another world."""
    setup_type: type
    command_types: tuple[type, ...]
    """Frozen dataclasses. They raise ValueError for values that no player could produce."""
    create: Callable[[Any], World]
    step: Callable[[World, Sequence[Any]], Events]
    outcome: Callable[[World], Outcome]
    summary: Callable[[World], Summary]
    bot: Callable[[Any, Skill], Player[World]]
    """Makes a bot from a setup."""
