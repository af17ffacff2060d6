"""The HUD of a split screen: each player's panels in their pane, and the clock between them."""

from collections.abc import Sequence

from fliperama import ui
from fliperama.app import Session
from fliperama.mesh import mix
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.hud.panels import Panels
from fliperama_games.arcana.view.hud.parts import Placed
from fliperama_games.arcana.view.panes import pane_rects
from fliperama_games.arcana.view.screens.logo import Logo
from fliperama_games.arcana.view.style import INK

_CARD_WIDTH, _LIST_WIDTH, _MARGIN = 172, 140, 10
_LEAST_TO_TEACH = 420


class _Board(ui.Box):
    """The panel in the quarter that three players leave free."""

    def paint(self, painter: ui.Painter) -> None:
        painter.box(self.rect, INK, mix(INK, painter.theme.accent, 0.2))
        super().paint(painter)


def split_layers(
    panels: Panels,
    controls: Sequence[Controls],
    toasts: ui.Toasts,
    session: Session[World],
    size: ui.Size,
) -> list[ui.Widget]:
    rects = pane_rects(size, len(controls))
    cramped = size.width < 820 or rects[0].height < 300
    pane = _cramped_pane if cramped else _pane
    layers: list[ui.Widget] = [
        Placed(pane(panels, own, rect), rect) for own, rect in zip(controls, rects, strict=True)
    ]
    free = pane_rects(size, 4)[3] if len(controls) == 3 else None
    width = min(420, (free or size).width - 12, max(240, size.width - 2 * _LIST_WIDTH - 24))
    clock: list[ui.Widget] = [panels.clock(cramped or not free), ui.Steady(session.pause_button())]
    rows = [
        ui.Wrap(*clock, session.badge(), gap=6),
        panels.guardian().sized(min(width, 220 if cramped else 320)),
    ]
    toasts.sized(width).most = 1
    if cramped and not free:  # under the clock they would hide a hero
        layers.append(ui.Box(toasts, padding=4, align=(ui.CENTRE, 0.57 if rects[-1].y else ui.END)))
    else:
        rows.append(toasts)
    shared = ui.Column(*rows, gap=4)
    if free is None:
        return [*layers, ui.Box(shared, padding=6, align=(ui.CENTRE, ui.START))]
    logo = [] if cramped else [ui.Box(Logo(min(56, free.height / 7)), padding=14)]
    board = _Board(ui.Column(*logo, shared, justify=ui.START), padding=6)
    return [*layers, Placed(board, free)]


def _pane(panels: Panels, controls: Controls, rect: ui.Rect) -> ui.Widget:
    """A pane's HUD. The card and the buttons keep to the window's edge, clear of the clock."""
    side = ui.END if rect.x else ui.START
    buttons = panels.abilities(controls, 54).when(lambda: not panels.choosing(controls))
    return ui.Box(
        ui.Box(panels.card(controls.seat, True).sized(_CARD_WIDTH), align=(side, ui.START)),
        _foot(panels, controls, ui.Box(buttons, padding=(0, 6)), side),
        panels.strip(controls, ui.Size(rect.width, rect.height)),
        padding=_MARGIN,
    )


def _cramped_pane(panels: Panels, controls: Controls, rect: ui.Rect) -> ui.Widget:
    side = ui.END if rect.x else ui.START
    offer = panels.strip(controls, ui.Size(rect.width, rect.height), slim=True).sized(_LIST_WIDTH)
    own = ui.Column(offer, panels.badge(controls.seat), gap=3, align=side)
    if rect.width < _LEAST_TO_TEACH:
        return ui.Box(own, padding=4, align=(side, ui.END))
    return ui.Box(_foot(panels, controls, own, side), padding=4)


def _foot(panels: Panels, controls: Controls, corner: ui.Widget, side: float) -> ui.Widget:
    """A pane's bottom row: `corner`, and the tutorial hint in the remaining width."""
    parts = corner, ui.Box(panels.hint(controls, small=True), align=(ui.CENTRE, ui.END)).growing()
    return ui.Column(
        ui.Row(*parts[:: -1 if side else 1], gap=10, align=ui.END), align=ui.STRETCH, justify=ui.END
    )
