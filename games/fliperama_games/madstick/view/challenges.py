"""A level's challenges in words, for the pause menu and the result."""

from collections.abc import Collection

from fliperama import ui
from fliperama.mesh import WHITE, faded
from fliperama.ui import N_, _
from fliperama_games.madstick.rules.grades import Challenge, achieved, challenges_of, is_met
from fliperama_games.madstick.rules.state import World
from fliperama_games.madstick.view.style import GOLD
from fliperama_models.madstick import pictures

_WORDS = {
    "combo": N_("Faça um combo de {count}"),
    "health": N_("Termine com {count} de vida"),
    "seconds": N_("Termine em {count} s"),
    "topple": N_("Derrube o chefe {count} vezes"),
    "dodge": N_("Esquive de {count} tiros"),
    "wall kick": N_("Dê {count} chutes na parede"),
    "headshot": N_("Abata {count} com tiro na cabeça"),
    "aerial": N_("Abata {count} estando no ar"),
    "crate": N_("Abata {count} com caixas"),
    "barrel": N_("Abata {count} com explosões"),
    "body": N_("Abata {count} com corpos lançados"),
    "ricochet": N_("Abata {count} com ricochetes"),
    "behind": N_("Abata {count} pelas costas"),
    "load": N_("Abata {count} com cargas suspensas"),
    "fire": N_("Abata {count} com fogo"),
    "steam": N_("Abata {count} com vapor"),
    "ball": N_("Abata {count} com a bola de demolição"),
    "press": N_("Abata {count} com prensas"),
    "glass": N_("Abata {count} com vidro"),
    "mine": N_("Abata {count} com minas"),
}


def _words(challenge: Challenge) -> str:
    return _(_WORDS[challenge.feat]).format(count=challenge.needed)


def _progress(world: World, challenge: Challenge) -> str:
    """Health and time are limits to keep, so they show no total to reach."""
    figure = achieved(world, challenge)
    if challenge.feat in ("health", "seconds"):
        return str(figure)
    return f"{figure}/{challenge.needed}"


def star(lit: bool, size: float) -> ui.Widget:
    return ui.Icon(pictures.star, size, GOLD if lit else faded(WHITE, 0.25))


def challenge_rows(world: World, kept: Collection[int]) -> list[ui.Widget]:
    """`kept` are those met in earlier matches."""
    return [
        ui.Row(
            star(index in kept or is_met(world, challenge), 16),
            ui.Label(_words(challenge), ui.SMALL.at(14), align=ui.START).growing(),
            ui.Label(_progress(world, challenge), ui.BUTTON.at(14), "muted", wrap=False),
            gap=8,
        )
        for index, challenge in enumerate(challenges_of(world.level.number))
    ]
