"""Arcana's messages in a room. Each raises for values that the game itself never sends."""

from dataclasses import dataclass
from typing import Literal

from fliperama.net import plain_name, require
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.commands import (
    Banish,
    CastSpecial,
    Choose,
    Loadout,
    Ping,
    Reroll,
    Skip,
    require_known,
)
from fliperama_games.arcana.rules.content import CURSES, HEROES

ROOM_MODES = ("quick", "classic", "endless")
ROUNDS = 256
"""A run's number wraps here, to fit the first byte of each snapshot and input."""


@dataclass(frozen=True)
class Wish:
    """The loadout that a guest asks for. `Loadout` checks its ranks, unlocks and choices."""

    loadout: Loadout
    enter: bool
    """Whether to join a run that has already begun."""


@dataclass(frozen=True)
class Player:
    seat: int
    name: str
    hero: str
    present: bool
    ping: int
    """The round trip in milliseconds."""

    def __post_init__(self) -> None:
        require(0 <= self.seat < MAX_PLAYERS and 0 <= self.ping < 10_000, "a seat or a ping")
        require(self.name == plain_name(self.name), "a name")
        require_known("hero", [self.hero], HEROES)


@dataclass(frozen=True)
class Terms:
    """The host's choices for the next run."""

    mode: str = "quick"
    curses: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require_known("mode", [self.mode], ROOM_MODES)
        require_known("curse", self.curses, CURSES)
        require(len(set(self.curses)) == len(self.curses), "a curse named twice")


@dataclass(frozen=True)
class Lobby:
    players: tuple[Player, ...]
    terms: Terms
    phase: Literal["waiting", "running", "ended"]
    closed: bool

    def __post_init__(self) -> None:
        require(len({each.seat for each in self.players}) == len(self.players), "a seat twice")

    @property
    def present(self) -> int:
        return sum(each.present for each in self.players)

    def player(self, seat: int) -> Player | None:
        return next((each for each in self.players if each.seat == seat), None)


@dataclass(frozen=True)
class Start:
    """Tells a guest that its hero is in the run. Snapshots follow."""

    round: int
    terms: Terms
    practice: bool
    """A developer's flag started the run further on, so nobody stores it."""

    def __post_init__(self) -> None:
        require(0 <= self.round < 2**31, "a run's number")


ORDERS = CastSpecial, Choose, Reroll, Skip, Banish, Ping
"""The commands that a guest sends as they are. Its walk and dash go as inputs."""
FROM_GUEST = Wish, *ORDERS
FROM_HOST = Lobby, Start
