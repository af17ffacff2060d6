"""What a tick reports to the view."""

from dataclasses import dataclass
from enum import Enum, auto

from fliperama_games.horizonte.rules.balance import Workplace


@dataclass(frozen=True)
class Jumped:
    pass


@dataclass(frozen=True)
class Landed:
    pass


@dataclass(frozen=True)
class Worked:
    place: Workplace


@dataclass(frozen=True)
class NoWorkHere:
    pass


@dataclass(frozen=True)
class Payday:
    salary: int
    level: int


@dataclass(frozen=True)
class LevelledUp:
    level: int


@dataclass(frozen=True)
class Dressed:
    skin: str


@dataclass(frozen=True)
class Honked:
    x: float
    y: float


@dataclass(frozen=True)
class Spoke:
    text: str
    to_admins: bool = False


class Answer(Enum):
    """How the server answers a command. The view has the words."""

    ADMIN_PANEL = auto()
    HELP = auto()
    LEVEL = auto()
    LEVEL_SET = auto()
    MONEY_SET = auto()
    KARMA_SET = auto()
    ORGANISATION_SET = auto()
    GOD_ON = auto()
    GOD_OFF = auto()
    HIDDEN = auto()
    SHOWN = auto()
    NOBODY_ELSE = auto()
    USAGE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Answered:
    answer: Answer
    command: str
