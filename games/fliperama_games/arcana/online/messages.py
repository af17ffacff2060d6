"""Arcana's messages in a room. Each refuses values that no honest program sends."""

from dataclasses import dataclass
from typing import Literal

from fliperama.net.messages import plain_name, require
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.commands import (
    CastSpecial,
    Choose,
    Loadout,
    Ping,
    Reroll,
    require_known,
)
from fliperama_games.arcana.rules.content import CURSES, HEROES

ROOM_MODES = ("quick", "classic", "endless")
ROUNDS = 256
"""A run's number wraps here, to fit the first byte of each snapshot and input."""


@dataclass(frozen=True)
class Wish:
    """What a guest brings. `Loadout` checks its ranks, unlocks and choices."""

    loadout: Loadout
    enter: bool
    """Into a run that has already begun."""


@dataclass(frozen=True)
class Player:
    seat: int
    name: str
    hero: str
    present: bool
    ping: int
    """Milliseconds there and back."""

    def __post_init__(self) -> None:
        require(0 <= self.seat < MAX_PLAYERS and 0 <= self.ping < 10_000, "a seat or a ping")
        require(self.name == plain_name(self.name), "a name")
        require_known("hero", [self.hero], HEROES)


@dataclass(frozen=True)
class Terms:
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
    """To a guest whose hero is in the run. Snapshots follow."""

    round: int
    terms: Terms
    practice: bool
    """It began further on, by a developer's flag: nobody stores it."""

    def __post_init__(self) -> None:
        require(0 <= self.round < 2**31, "a run's number")


ORDERS = CastSpecial, Choose, Reroll, Ping
"""The commands that a guest sends as they are. Its walk and dash go as inputs."""
FROM_GUEST = Wish, *ORDERS
FROM_HOST = Lobby, Start
