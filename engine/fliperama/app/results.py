"""The card that follows a match."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fliperama.ui.controls import Button
from fliperama.ui.geometry import Size
from fliperama.ui.layout import STRETCH, Column, Wrap, centred
from fliperama.ui.painter import IconArt
from fliperama.ui.panels import Panel
from fliperama.ui.scroll import Scroll
from fliperama.ui.widget import Widget


class Choice(NamedTuple):
    """A button of a result card. It is hidden whenever `available()` is false."""

    text: str
    on_press: Callable[[], object]
    icon: IconArt | None = None
    available: Callable[[], bool] = lambda: True


def result_card(
    size: Size, *rows: Widget, choices: Sequence[Choice], width: float, gap: float = 8
) -> Widget:
    """A card whose rows scroll above choices that stay in sight. The first is the main one."""
    tight = size.low or size.width < 600
    buttons = [
        Button(each.text, each.on_press, each.icon, primary=each is choices[0]).when(each.available)
        for each in choices
    ]
    if tight:
        buttons[0].sized(height=50)
    content = Column(*rows, gap=gap, padding=(12, 8) if tight else (24, 18), align=STRETCH)
    footer = Wrap(*buttons, gap=8, padding=(10, 8 if tight else 16))
    card = Panel(Column(Scroll(content).growing(), footer, align=STRETCH), padding=(0, 2))
    return centred(card.sized(width), padding=8)
