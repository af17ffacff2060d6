"""A level's challenges in words, for the pause menu and the result."""

from collections.abc import Collection

from fliperama import ui
from fliperama.mesh import WHITE, faded
from fliperama.ui import N_, _
from fliperama_games.madstick.rules.grades import Challenge, achieved, challenges_of, is_met
from fliperama_games.madstick.rules.state import World
from fliperama_games.madstick.view.style import GOLD, STYLES
from fliperama_models.madstick import pictures

_WORDS = {
    "combo": N_("Faça um combo de {count}"),
    "health": N_("Termine com {count} de vida"),
    "seconds": N_("Termine em {count} s"),
    "topple": N_("Derrube o chefe {count} vezes"),
    "dodge": N_("Esquive de {count} tiros"),
    "wall kick": N_("Dê {count} chutes na parede"),
}


def _words(challenge: Challenge) -> str:
    if challenge.feat in _WORDS:
        return _(_WORDS[challenge.feat]).format(count=challenge.needed)
    style = _(STYLES[challenge.feat])
    return _("{count} abates: {style}").format(count=challenge.needed, style=style)


def star(lit: bool, size: float) -> ui.Widget:
    return ui.Icon(pictures.star, size, GOLD if lit else faded(WHITE, 0.25))


def challenge_rows(world: World, kept: Collection[int]) -> list[ui.Widget]:
    """`kept` are those met in earlier matches."""
    return [
        ui.Row(
            star(index in kept or is_met(world, challenge), 16),
            ui.Label(_words(challenge), ui.SMALL.at(14), align=ui.START).growing(),
            ui.Label(str(achieved(world, challenge)), ui.BUTTON.at(14), "muted", wrap=False),
            gap=8,
        )
        for index, challenge in enumerate(challenges_of(world.level.number))
    ]
