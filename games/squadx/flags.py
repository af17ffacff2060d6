"""Readers for the values of Squad-X's flags."""

import re

from games.squadx.rules.balance import LEVELS
from games.squadx.rules.content import BOSS_NAMES, BossName

SHOPS = ("typical", "none")


def parse_level(text: str) -> int:
    if not re.fullmatch(r"\s*\d{1,9}\s*", text) or not 1 <= int(text) <= LEVELS:
        raise ValueError(f"unknown level {text!r}. Valid choices: 1 to {LEVELS}")
    return int(text)


def parse_levels(text: str) -> range:
    found = re.fullmatch(r"([^-–]+)[-–]([^-–]+)", text)
    first, last = map(parse_level, found.groups() if found else (text, text))
    if first > last:
        raise ValueError(f"the range {text!r} runs backwards: write it as {last}-{first}")
    return range(first, last + 1)


def parse_boss(text: str) -> BossName:
    for name in BOSS_NAMES:
        if text.strip().lower() == name:
            return name
    raise ValueError(f"unknown boss {text!r}. Valid choices: {', '.join(BOSS_NAMES)}")


def parse_shop(text: str) -> str:
    if (name := text.strip().lower()) not in SHOPS:
        raise ValueError(f"unknown shop {text!r}. Valid choices: {', '.join(SHOPS)}")
    return name
