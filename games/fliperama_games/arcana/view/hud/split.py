"""The HUD of a split screen: each player's panels in their pane, and the clock between them."""

from collections.abc import Sequence

from fliperama.app.session import Session
from fliperama.mesh.color import mix
from fliperama.ui.geometry import Rect, Size
from fliperama.ui.layout import CENTRE, END, START, STRETCH, Box, Column, Row, Wrap
from fliperama.ui.painter import Painter
from fliperama.ui.steady import Steady
from fliperama.ui.toasts import Toasts
from fliperama.ui.widget import Widget
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.hud.panels import Panels
from fliperama_games.arcana.view.hud.parts import Placed
from fliperama_games.arcana.view.panes import pane_rects
from fliperama_games.arcana.view.screens.logo import Logo
from fliperama_games.arcana.view.style import INK

_CARD_WIDTH, _LIST_WIDTH, _MARGIN = 172, 140, 10
_LEAST_TO_TEACH = 420


class _Board(Box):
    """What fills the quarter that three players leave free."""

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, INK, mix(INK, painter.theme.accent, 0.2))
        super().paint(painter)


def split_layers(
    panels: Panels,
    controls: Sequence[Controls],
    toasts: Toasts,
    session: Session[World],
    size: Size,
) -> list[Widget]:
    rects = pane_rects(size, len(controls))
    cramped = size.width < 820 or rects[0].height < 300
    pane = _cramped_pane if cramped else _pane
    layers: list[Widget] = [
        Placed(pane(panels, own, rect), rect) for own, rect in zip(controls, rects, strict=True)
    ]
    free = pane_rects(size, 4)[3] if len(controls) == 3 else None
    width = min(420, (free or size).width - 12, max(240, size.width - 2 * _LIST_WIDTH - 24))
    clock: list[Widget] = [panels.clock(cramped or not free), Steady(session.pause_button())]
    rows = [
        Wrap(*clock, session.badge(), gap=6),
        panels.guardian().sized(min(width, 220 if cramped else 320)),
    ]
    toasts.sized(width).most = 1
    if cramped and not free:  # under the clock they would hide a hero
        layers.append(Box(toasts, padding=4, align=(CENTRE, 0.57 if rects[-1].y else END)))
    else:
        rows.append(toasts)
    shared = Column(*rows, gap=4)
    if free is None:
        return [*layers, Box(shared, padding=6, align=(CENTRE, START))]
    logo = [] if cramped else [Box(Logo(min(56, free.height / 7)), padding=14)]
    board = _Board(Column(*logo, shared, justify=START), padding=6)
    return [*layers, Placed(board, free)]


def _pane(panels: Panels, controls: Controls, rect: Rect) -> Widget:
    """The card and the buttons keep to the window's edge, clear of the clock."""
    side = END if rect.x else START
    buttons = panels.abilities(controls, 54).when(lambda: not panels.choosing(controls))
    return Box(
        Box(panels.card(controls.seat, True).sized(_CARD_WIDTH), align=(side, START)),
        _foot(panels, controls, Box(buttons, padding=(0, 6)), side),
        panels.strip(controls, Size(rect.width, rect.height)),
        padding=_MARGIN,
    )


def _cramped_pane(panels: Panels, controls: Controls, rect: Rect) -> Widget:
    side = END if rect.x else START
    offer = panels.strip(controls, Size(rect.width, rect.height), slim=True).sized(_LIST_WIDTH)
    own = Column(offer, panels.badge(controls.seat), gap=3, align=side)
    if rect.width < _LEAST_TO_TEACH:
        return Box(own, padding=4, align=(side, END))
    return Box(_foot(panels, controls, own, side), padding=4)


def _foot(panels: Panels, controls: Controls, corner: Widget, side: float) -> Widget:
    """The lesson takes the room that the corner leaves."""
    parts = corner, Box(panels.hint(controls, small=True), align=(CENTRE, END)).growing()
    return Column(Row(*parts[:: -1 if side else 1], gap=10, align=END), align=STRETCH, justify=END)
