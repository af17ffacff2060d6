"""The medal that a score holds, and the bar to the next."""

from collections.abc import Callable

from fliperama import ui
from fliperama.mesh import rgb
from fliperama.ui import _
from fliperama_games.recife.rewards import (
    MEDAL_SCORES,
    medals_for,
    next_medal_score,
    share_of_next_medal,
)
from fliperama_games.recife.view.style import MEDAL_NAMES
from fliperama_models.recife.marks import medal_icon

_BAR = rgb(0x35C4F0), rgb(0xFFDF4F)


def held_medal(score: int) -> ui.IconArt | None:
    return medal_icon(medals_for(score) - 1) if medals_for(score) else None


def medal_name(score: int) -> str:
    return _("Medalha de {medal}").format(medal=_(MEDAL_NAMES[medals_for(score) - 1]))


def bar_to_next(score: Callable[[], int], size: float) -> ui.Widget:
    """The bar, and at its end the medal that it leads to."""
    last = len(MEDAL_SCORES) - 1
    return ui.Row(
        ui.Bar(lambda: share_of_next_medal(score()), _BAR, size / 3).growing(),
        ui.Icon.live(lambda: medal_icon(min(last, medals_for(score()))), size),
        gap=4,
    )


def medal_tile(score: int) -> ui.Widget:
    held, needed = held_medal(score), next_medal_score(score)
    if needed is None:
        goal = _("Uma rodada quase perfeita!")
    else:
        goal = _("Faltam {points} para {medal}").format(
            points=ui.number(needed - score), medal=_(MEDAL_NAMES[medals_for(score)])
        )
    words = ui.Column(
        *(
            [ui.Label(medal_name(score), ui.NUMBER.at(18), "highlight", align=ui.START)]
            if held
            else []
        ),
        *([bar_to_next(lambda: score, 26)] if needed else []),
        ui.Label(goal, ui.SMALL.at(14), "muted", align=ui.START),
        align=ui.STRETCH,
    )
    return ui.Tile(
        ui.Row(*([ui.Icon(held, 56)] if held else []), words.growing(), gap=10), padding=(12, 6)
    )
