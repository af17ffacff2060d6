"""What the first world says about each thing on the track, the first time that it comes near."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from fliperama.ui.i18n import N_
from fliperama.ui.painter import IconArt
from fliperama_games.squadx.rules.state import World
from fliperama_models.squadx import icons

_NEAR = 24
"""Units ahead of the squad: time enough to read and then to steer."""


@dataclass(frozen=True)
class Tip:
    text: str
    icon: IconArt
    places: Callable[[World], Iterable[float]]


TIPS = (
    Tip(
        N_("Passe pelo portal que der mais soldados"),
        icons.gate,
        lambda world: (gate.y for gate in world.gates),
    ),
    Tip(
        N_("Portal com cadeado não muda a tiros: desvie"),
        icons.bad_gate,
        lambda world: (gate.y for gate in world.gates if gate.harmful and gate.padlocked),
    ),
    Tip(
        N_("Portal negativo sem cadeado sobe a tiros"),
        icons.bad_gate,
        lambda world: (gate.y for gate in world.gates if gate.harmful and not gate.padlocked),
    ),
    Tip(
        N_("Quebre o barril a tiros para levar o prêmio"),
        icons.barrel,
        lambda world: (barrel.y for barrel in world.barrels),
    ),
    Tip(
        N_("Espinhos não quebram: mude de faixa"),
        icons.spikes,
        lambda world: (spikes.y for spikes in world.spikes),
    ),
    Tip(
        N_("Atire na mina de longe, ou desvie"),
        icons.mine,
        lambda world: (mine.y for mine in world.mines),
    ),
)


class Tips:
    """Each is given once a visit."""

    def __init__(self) -> None:
        self._untold = list(TIPS)

    def due(self, world: World) -> Tip | None:
        if world.course.mode == "campaign" and world.course.level.world_index == 0:
            for tip in self._untold:
                if any(0 < y - world.squad.y < _NEAR for y in tip.places(world)):
                    self._untold.remove(tip)
                    return tip
        return None
