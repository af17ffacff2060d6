"""What a title's rules and bot offer the engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar

from fliperama.sim.events import Events

Outcome = Literal["won", "lost", "over", "running"]
"""How a match stands. It is "over" when it has ended with neither a win nor a loss."""
Skill = Literal["good", "average", "idle", "masher"]
"""How well a bot is asked to play. A "masher" presses everything, without looking."""
Summary = dict[str, Any]
"""A match's figures by name, as `fliperama sim` prints them and a replay stores them."""


def figures(summary: Summary) -> Summary:
    """Those to show. One whose name starts with _ is only stored."""
    return {name: value for name, value in summary.items() if not name.startswith("_")}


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
    """A game with no picture: how its world starts, changes and ends.

    Give it named functions: with a lambda, `fliperama sim` cannot use more than one core.
    """

    title: str
    """The game's id, on the command line and in its replays."""
    version: int
    """Raise it whenever the same setup and commands would give another world."""
    setup_type: type
    command_types: tuple[type, ...]
    """Frozen dataclasses. They raise ValueError for values that no player could produce."""
    create: Callable[[Any], World]
    """Makes a world from a setup."""
    step: Callable[[World, Sequence[Any]], Events]
    """Plays one tick with its commands: a function, or a `Schedule` of systems."""
    outcome: Callable[[World], Outcome]
    summary: Callable[[World], Summary]
    bot: Callable[[Any, Skill], Player[World]]
    """Makes a bot from a setup."""
    release: Callable[[World], None] | None = None
    """Frees what a world holds outside Python, such as its physics, once its match is closed."""
    mismatch: Callable[[Summary], str | None] | None = None
    """From a replay's stored summary, why it would not repeat on this machine, if it would not."""
    skills: tuple[Skill, ...] = ("good", "average", "idle")
    """Those that its bot has."""
