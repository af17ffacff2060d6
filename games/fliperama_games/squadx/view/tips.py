"""The first world's tips, shown the first time that each kind of thing comes near."""

from collections.abc import Callable
from typing import Any

from fliperama import ui
from fliperama.ui import N_
from fliperama_games.squadx.rules.state import World
from fliperama_models.squadx import icons

_NEAR = 24
"""Units ahead of the squad: time enough to read and then to steer."""


def _near(
    things: str, which: Callable[[Any], bool] = lambda thing: True
) -> Callable[[World], bool]:
    def due(world: World) -> bool:
        if world.course.mode != "campaign" or world.course.level.world_index:
            return False
        return any(0 < it.y - world.squad.y < _NEAR and which(it) for it in getattr(world, things))

    return due


TIPS = (
    ui.Lesson(N_("Passe pelo portal que der mais soldados"), icon=icons.gate, due=_near("gates")),
    ui.Lesson(
        N_("Portal com cadeado não muda a tiros: desvie"),
        icon=icons.bad_gate,
        due=_near("gates", lambda gate: gate.harmful and gate.padlocked),
    ),
    ui.Lesson(
        N_("Portal negativo sem cadeado sobe a tiros"),
        icon=icons.bad_gate,
        due=_near("gates", lambda gate: gate.harmful and not gate.padlocked),
    ),
    ui.Lesson(
        N_("Quebre o barril a tiros para levar o prêmio"), icon=icons.barrel, due=_near("barrels")
    ),
    ui.Lesson(N_("Espinhos não quebram: mude de faixa"), icon=icons.spikes, due=_near("spikes")),
    ui.Lesson(N_("Atire na mina de longe, ou desvie"), icon=icons.mine, due=_near("mines")),
)
