"""Arcana's flags, and readers for their values."""

from collections.abc import Callable, Collection

from engine.app.flags import Flag, whole_number
from games.arcana.rules.balance import MAX_PLAYERS
from games.arcana.rules.content import GUARDIANS, MODES, REALMS

METAS = ("none", "max")


def _one_of(what: str, choices: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if (name := text.strip().lower().replace("-", "_")) not in choices:
            raise ValueError(f"unknown {what} {text!r}. Valid choices: {', '.join(choices)}")
        return name

    return parse


parse_mode = _one_of("mode", MODES)
parse_meta = _one_of("meta", METAS)
parse_boss = _one_of("boss", GUARDIANS)
parse_realm = whole_number(1, len(REALMS))
parse_players = whole_number(1, MAX_PLAYERS)

PLAY_FLAGS = (
    Flag(("fase", "level"), "start at this realm, with a typical build", parse_realm, None, "N"),
    Flag(("chefao", "boss"), f"start at {', '.join(GUARDIANS)}", parse_boss, None, "NAME"),
)
SIM_FLAGS = (
    Flag(("mode",), "the mode (default: quick)", parse_mode, "quick", "|".join(MODES)),
    Flag(("players",), "how many bots play together (default: 1)", parse_players, 1, "N"),
    Flag(("meta",), "the permanent upgrades held (default: none)", parse_meta, "none", "none|max"),
    Flag.switch(("mare",), "the huge horde"),
    *PLAY_FLAGS,
)
