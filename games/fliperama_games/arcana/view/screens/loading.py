"""The progress bar shown while the sprites are baked."""

from collections.abc import Callable

from fliperama import ui
from fliperama.ui import _
from fliperama_games.arcana.view.screens.logo import Logo
from fliperama_games.arcana.view.style import GOLD, MOON


def loading_screen(share: Callable[[], float]) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        bar = ui.Bar(share, (MOON, GOLD), 12).sized(280)
        caption = ui.Label(_("Conjurando os seis reinos…"), ui.SMALL, "muted")
        return ui.centred(ui.Column(Logo(min(84, size.width / 6)), bar, caption, gap=16))

    return ui.Screen("loading", build)
