"""Mad Stick's rules, as the engine takes them."""

from typing import get_args

from fliperama.sim import Rules
from fliperama_games.madstick.bot import new_bot
from fliperama_games.madstick.rules import step
from fliperama_games.madstick.rules.commands import Command, Setup
from fliperama_games.madstick.setups import create_world

RULES = Rules(
    title="madstick",
    version=3,
    setup_type=Setup,
    command_types=get_args(Command),
    create=create_world,
    step=step.step,
    outcome=step.outcome,
    summary=step.summary,
    bot=new_bot,
    release=step.release,
    skills=("good", "average", "idle", "masher"),
)
