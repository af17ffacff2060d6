"""Horizonte Sul RP's rules, as the engine takes them."""

from fliperama.sim import Rules
from fliperama_games.horizonte.bot import Bot
from fliperama_games.horizonte.rules import step
from fliperama_games.horizonte.rules.commands import Jump, Move, Say, Setup, Wear, Work

RULES = Rules(
    title="horizonte",
    version=1,
    setup_type=Setup,
    command_types=(Move, Jump, Work, Wear, Say),
    create=step.create,
    step=step.step,
    outcome=step.outcome,
    summary=step.summary,
    bot=Bot,
)
