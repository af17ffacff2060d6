"""Horizonte Sul RP's rules, as the engine takes them."""

import fliperama as fl
from fliperama.sim import Rules
from fliperama_games.horizonte.bot import Bot
from fliperama_games.horizonte.rules import step
from fliperama_games.horizonte.rules.commands import (
    Drive,
    Jump,
    Move,
    Say,
    Setup,
    Unstick,
    Use,
    Wear,
)

RULES = Rules(
    title="horizonte",
    version=2,
    setup_type=Setup,
    command_types=(Move, Drive, Jump, Use, Unstick, Wear, Say),
    create=step.create,
    step=step.step,
    outcome=step.outcome,
    summary=step.summary,
    bot=Bot,
    mismatch=fl.EmbeddedWorld.mismatch,
)
