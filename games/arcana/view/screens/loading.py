"""The progress bar shown while the sprites are baked."""

from collections.abc import Callable

from engine.ui.bars import Bar
from engine.ui.geometry import Size
from engine.ui.i18n import _
from engine.ui.labels import Label
from engine.ui.layout import Column, centred
from engine.ui.screen import Screen
from engine.ui.text import SMALL
from engine.ui.widget import Widget
from games.arcana.view.screens.logo import Logo
from games.arcana.view.style import GOLD, MOON


def loading_screen(share: Callable[[], float]) -> Screen:
    def build(size: Size) -> Widget:
        bar = Bar(share, (MOON, GOLD), 12).sized(280)
        caption = Label(_("Conjurando os seis reinos…"), SMALL, "muted")
        return centred(Column(Logo(min(84, size.width / 6)), bar, caption, gap=16))

    return Screen("loading", build)
