"""Tips, shown the first time that each kind of thing comes near."""

from collections.abc import Callable
from typing import Any

from fliperama import ui
from fliperama.ui import N_
from fliperama_games.squadx.rules.content import Mechanic
from fliperama_games.squadx.rules.forecast import Danger, forecasts
from fliperama_games.squadx.rules.state import World
from fliperama_games.squadx.view.style import MECHANICS
from fliperama_models.squadx import icons

_NEAR, _HORDE_NEAR = 24, 34
"""Units ahead of the squad: time enough to read and then to steer."""


Due = Callable[[World], bool]


def _in_first_world(world: World) -> bool:
    return world.course.mode == "campaign" and world.course.level.world_index == 0


def _near(things: str, which: Callable[[Any], bool] = lambda thing: True) -> Due:
    return lambda world: (
        _in_first_world(world)
        and any(0 < it.y - world.squad.y < _NEAR and which(it) for it in getattr(world, things))
    )


def _horde(*dangers: Danger) -> Due:
    def due(world: World) -> bool:
        close = world.enemies.y < world.squad.y + _HORDE_NEAR
        return (
            _in_first_world(world)
            and bool(close.any())
            and any(forecast.danger in dangers for forecast in forecasts(world)[:1])
        )

    return due


def _mechanic(mechanic: Mechanic) -> ui.Lesson:
    def due(world: World) -> bool:
        places = {
            "moving_gates": [gate.y for gate in world.gates if gate.swing],
            "collapse": [slab.y for slab in world.slabs],
        }.get(mechanic, [each.near for each in world.stretches if each.kind == mechanic])
        return any(0 < y - world.squad.y < _NEAR for y in places)

    return ui.Lesson(MECHANICS[mechanic].note, icon=MECHANICS[mechanic].icon, due=due)


TIPS = (
    ui.Lesson(
        N_("Fique de frente para a horda: o tiro vai reto"),
        icon=icons.safe_horde,
        due=_horde("safe", "costly", "deadly"),
    ),
    ui.Lesson(
        N_("O selo da horda mostra quantos soldados ela vai custar"),
        icon=icons.costly_horde,
        due=_horde("costly", "deadly"),
    ),
    *map(_mechanic, MECHANICS),
    ui.Lesson(N_("Passe pelo portal que der mais soldados"), icon=icons.gate, due=_near("gates")),
    ui.Lesson(
        N_("Portal roxo troca a arma, e mostra o ganho de dano"),
        icon=icons.damage,
        due=_near("gates", lambda gate: gate.operation == "weapon"),
    ),
    ui.Lesson(
        N_("Portal com cadeado não muda a tiros: desvie"),
        icon=icons.bad_gate,
        due=_near("gates", lambda gate: gate.harmful and gate.padlocked),
    ),
    ui.Lesson(
        N_("Atire no portal negativo sem cadeado: ele melhora"),
        icon=icons.bad_gate,
        due=_near("gates", lambda gate: gate.harmful and not gate.padlocked),
    ),
    ui.Lesson(
        N_("Quebre o barril a tiros para levar o prêmio"), icon=icons.barrel, due=_near("barrels")
    ),
    ui.Lesson(N_("Espinhos não quebram: mude de faixa"), icon=icons.spikes, due=_near("spikes")),
    ui.Lesson(N_("Atire na mina de longe, ou desvie"), icon=icons.mine, due=_near("mines")),
)
