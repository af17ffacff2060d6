"""Readers for the values of Squad-X's flags."""

from fliperama.app.flags import level_range, one_level, one_of
from fliperama_games.squadx.rules.balance import LEVELS
from fliperama_games.squadx.rules.content import BOSS_NAMES

SHOPS = ("typical", "none")

parse_level, parse_levels = one_level(LEVELS), level_range(LEVELS)
parse_boss, parse_shop = one_of("boss", BOSS_NAMES), one_of("shop", SHOPS)
