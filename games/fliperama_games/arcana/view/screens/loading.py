"""The progress bar shown while the sprites are baked."""

from collections.abc import Callable

from fliperama.ui.bars import Bar
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label
from fliperama.ui.layout import Column, centred
from fliperama.ui.screen import Screen
from fliperama.ui.text import SMALL
from fliperama.ui.widget import Widget
from fliperama_games.arcana.view.screens.logo import Logo
from fliperama_games.arcana.view.style import GOLD, MOON


def loading_screen(share: Callable[[], float]) -> Screen:
    def build(size: Size) -> Widget:
        bar = Bar(share, (MOON, GOLD), 12).sized(280)
        caption = Label(_("Conjurando os seis reinos…"), SMALL, "muted")
        return centred(Column(Logo(min(84, size.width / 6)), bar, caption, gap=16))

    return Screen("loading", build)
