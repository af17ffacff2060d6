"""Squad-X's rules, as the engine takes them."""

from fliperama.sim import Rules
from fliperama_games.squadx.bot import Bot
from fliperama_games.squadx.rules import step
from fliperama_games.squadx.rules.commands import Lean, Setup, Steer

RULES = Rules(
    title="squadx",
    version=2,
    setup_type=Setup,
    command_types=(Steer, Lean),
    create=step.create,
    step=step.step,
    outcome=step.outcome,
    summary=step.summary,
    bot=Bot,
)
