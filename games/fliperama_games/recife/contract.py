"""Caça ao Recife's rules, as the engine takes them."""

from fliperama.sim import Rules
from fliperama_games.recife.bot import Bot
from fliperama_games.recife.rules import step
from fliperama_games.recife.rules.commands import Resize, Setup, Tap

RULES = Rules(
    title="recife",
    version=1,
    setup_type=Setup,
    command_types=(Tap, Resize),
    create=step.create,
    step=step.step,
    outcome=step.outcome,
    summary=step.summary,
    bot=Bot,
)
