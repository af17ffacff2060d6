"""Chat lines, and the commands of the local server."""

import re
import unicodedata
from collections.abc import Callable

from fliperama.sim import Events
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.events import Answer, Answered, Emoted, Narrated, Spoke
from fliperama_games.horizonte.rules.state import Citizen
from fliperama_games.horizonte.rules.verbs import Pose

# 5000, 5.000, 5,000 or 5 000, with or without R$ and zero cents.
_AMOUNT = re.compile(r"(?:r?\$ ?)?([+-]?(?:\d+|\d{1,3}([., ])\d{3}(?:\2\d{3})*))(?:[.,]00?)?")
_OWN_NAME = re.compile("thalliss?on")

EMOTES = {
    **dict.fromkeys(("acenar", "wave"), Pose.WAVE),
    **dict.fromkeys(("dancar", "dance"), Pose.DANCE),
    **dict.fromkeys(("sentar", "sit"), Pose.SIT_DOWN),
}


def say(citizen: Citizen, line: str, events: Events) -> None:
    line = "".join(letter if letter.isprintable() else " " for letter in line).strip()
    if not line.startswith("/"):
        events += [Spoke(line)] * bool(line)
        return
    typed, _, rest = line.partition(" ")
    name, rest = plain(typed[1:]), rest.strip()
    if name == "a":
        events.append(Spoke(rest, to_admins=True) if rest else Answered(Answer.USAGE, name))
    elif name == "me":
        events.append(Narrated(rest) if rest else Answered(Answer.USAGE, name))
    elif name in EMOTES:
        events.append(Emoted(EMOTES[name]))
    elif name in COMMANDS:
        events.append(Answered(COMMANDS[name](citizen, rest), name))
    else:
        events.append(Answered(Answer.UNKNOWN, typed))


def plain(text: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFD", text.lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _amount(text: str) -> int | None:
    found = _AMOUNT.fullmatch(text.lower())
    return int(re.sub("[., ]", "", found[1])) if found else None


def _set_level(citizen: Citizen, rest: str) -> Answer:
    name, _, figure = rest.rpartition(" ")
    level = _amount(figure)
    if level is None or not 1 <= level <= balance.MAX_LEVEL:
        return Answer.USAGE
    if name and not _OWN_NAME.fullmatch(plain(name.strip())):
        return Answer.NOBODY_ELSE
    citizen.level, citizen.xp = level, 0
    return Answer.LEVEL_SET


def _set_money(citizen: Citizen, rest: str) -> Answer:
    money = _amount(rest)
    if money is None or not 0 <= money <= balance.MAX_MONEY:
        return Answer.USAGE
    citizen.money = money
    return Answer.MONEY_SET


def _set_karma(citizen: Citizen, rest: str) -> Answer:
    if (karma := _amount(rest)) is None:
        return Answer.USAGE
    citizen.karma = min(max(karma, 0), balance.MAX_KARMA)
    return Answer.KARMA_SET


def _set_organisation(citizen: Citizen, rest: str) -> Answer:
    """The last word is the rank, so that the organisation may have several."""
    name, _, rank = " ".join(rest.split()).rpartition(" ")
    if plain(rest) in ("nenhuma", "none"):
        name, rank = balance.NO_ORGANISATION, ""
    if not name or max(len(name), len(rank)) > balance.MAX_NAME_LENGTH:
        return Answer.USAGE
    citizen.organisation, citizen.rank = name, rank
    return Answer.ORGANISATION_SET


def _toggle_god(citizen: Citizen, rest: str) -> Answer:
    citizen.god = not citizen.god
    return Answer.GOD_ON if citizen.god else Answer.GOD_OFF


def _toggle_invisible(citizen: Citizen, rest: str) -> Answer:
    citizen.invisible = not citizen.invisible
    return Answer.HIDDEN if citizen.invisible else Answer.SHOWN


COMMANDS: dict[str, Callable[[Citizen, str], Answer]] = {
    "admin": lambda citizen, rest: Answer.ADMIN_PANEL,
    "level": lambda citizen, rest: Answer.LEVEL,
    "setlevel": _set_level,
    "setmoney": _set_money,
    "setkarma": _set_karma,
    "setorg": _set_organisation,
    "god": _toggle_god,
    **dict.fromkeys(("invisivel", "invisible"), _toggle_invisible),
    **dict.fromkeys(("ajuda", "help"), lambda citizen, rest: Answer.HELP),
    **dict.fromkeys(("kick", "ban", "setadmin"), lambda citizen, rest: Answer.NOBODY_ELSE),
}
