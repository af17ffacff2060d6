"""What Arcana offers the engine with no window: its rules, and the runs that tools play."""

from collections.abc import Mapping
from typing import Any

from fliperama import UserError
from fliperama.sim import Rules
from fliperama_games.arcana.bot import Bot
from fliperama_games.arcana.rules import step
from fliperama_games.arcana.rules.commands import COMMANDS, Setup
from fliperama_games.arcana.setups import at_guardian, at_realm, bot_setup

RULES = Rules(
    title="arcana",
    version=2,
    setup_type=Setup,
    command_types=COMMANDS,
    create=step.create,
    step=step.step,
    outcome=step.outcome,
    summary=step.summary,
    bot=Bot,
)


def started_at(setup: Setup, flags: Mapping[str, Any]) -> Setup:
    """The run from where `PLAY_FLAGS` say. A guardian comes before a realm."""
    if flags.get("chefao"):
        return at_guardian(setup, flags["chefao"])
    return at_realm(setup, flags.get("fase") or 1)


def sim_setups(seed: int, flags: Mapping[str, Any]) -> list[Setup]:
    upgraded = flags["meta"] == "max"
    if flags["mode"] == "daily" and (upgraded or flags["mare"] or flags["fase"] or flags["chefao"]):
        raise UserError(
            "the daily is the same for all: it takes no --meta, --mare, --fase or --chefao"
        )
    setup = bot_setup(seed, flags["mode"], flags["players"], upgraded, flags["mare"])
    return [started_at(setup, flags)]
