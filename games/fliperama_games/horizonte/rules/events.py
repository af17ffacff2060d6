"""What a tick reports to the view."""

from dataclasses import dataclass
from enum import Enum, auto

from fliperama_games.horizonte.rules.balance import Workplace
from fliperama_games.horizonte.rules.verbs import Pose, Verb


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
class Did:
    """He has taken up an offer, or something has come of one."""

    verb: Verb
    subject: str = ""
    amount: int = 0


class Reason(Enum):
    NOTHING_HERE = auto()
    NO_MONEY = auto()
    EMPTY_POCKET = auto()
    EMPTY_BANK = auto()
    AT_THE_LIMIT = auto()
    NO_UNIFORM = auto()
    CLOSED = auto()
    NOT_RENTED = auto()
    NOT_ON_FOOT = auto()
    TOO_SOON = auto()


@dataclass(frozen=True)
class Refused:
    reason: Reason
    price: int = 0
    skin: str = ""


@dataclass(frozen=True)
class KarmaChanged:
    deed: str
    change: int


@dataclass(frozen=True)
class Found:
    place: str


@dataclass(frozen=True)
class Struck:
    """His vehicle has hit a "wall", or he has knocked over a "cone" or a "litter_bin"."""

    what: str
    x: float
    y: float
    z: float


@dataclass(frozen=True)
class Remarked:
    """Somebody in the street says something. The view has the words."""

    person: int
    topic: str
    is_reply: bool = False


@dataclass(frozen=True)
class Narrated:
    text: str


@dataclass(frozen=True)
class Emoted:
    pose: Pose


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
