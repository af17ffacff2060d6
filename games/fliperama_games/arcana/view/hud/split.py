"""The HUD of a split screen: each player's panels at the window's side, and the clock at its foot.

Nothing lies near the middle, where the heroes are when the panes merge.
"""

from collections.abc import Sequence

from fliperama import ui
from fliperama.app import Session
from fliperama.mesh import mix
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.hud.panels import Panels
from fliperama_games.arcana.view.hud.parts import Placed
from fliperama_games.arcana.view.panes import pane_rects
from fliperama_games.arcana.view.screens.logo import Logo
from fliperama_games.arcana.view.style import INK

_MARGIN, _ABILITIES_WIDTH = 6, 122
_LIST_WIDTH, _SLIM_LIST_WIDTH = 222, 152
_LEAST_FOR_DETAILS = ui.Size(440, 265)
_LEAST_FOR_CARD = 350


class _Board(ui.Box):
    """The panel in the quarter that three players leave free while they are apart."""

    def paint(self, painter: ui.Painter) -> None:
        painter.box(self.rect, INK, mix(INK, painter.theme.accent, 0.2))
        super().paint(painter)


def split_layers(
    panels: Panels,
    controls: Sequence[Controls],
    toasts: ui.Toasts,
    session: Session[World],
    field: Field,
    size: ui.Size,
) -> tuple[list[ui.Widget], list[ui.Widget]]:
    """The layers, and the containers whose children would hide an arrow."""
    rects = pane_rects(size, len(controls))
    layers: list[ui.Widget] = []
    solid: list[ui.Widget] = []
    for own, rect in zip(controls, rects, strict=True):
        corner = ui.END if rect.x else ui.START, ui.END if rect.y else ui.START
        parts = [_side(panels, own, rect, corner)]
        if _detailed(rect):
            parts.append(ui.Column(panels.abilities(own, 54), padding=(0, 12 * bool(rect.y))))
        solid += parts
        row = ui.Row(*parts[:: -1 if rect.x else 1], gap=8, align=corner[1])
        layers.append(Placed(ui.Box(row, padding=_MARGIN, align=corner), rect))
    if len(controls) == 3:
        free = pane_rects(size, 4)[3]
        logo = ui.Box(Logo(min(56, free.height / 7, free.width / 7)), align=(ui.CENTRE, 0.2))
        board = _Board(logo).when(lambda: len(field.panes) > 1)
        layers.append(Placed(board, free))
    side = _LIST_WIDTH + _ABILITIES_WIDTH if _detailed(rects[0]) else _SLIM_LIST_WIDTH
    width = max(200, min(360, size.width / 3, size.width - 2 * (side + 2 * _MARGIN)))
    toasts.sized(width).most = 1
    shared = ui.Column(
        toasts,
        panels.guardian().sized(width),
        ui.Wrap(panels.clock(True), ui.Steady(session.pause_button()), session.badge(), gap=6),
        gap=4,
    ).sized(width)
    if size.width >= 600:
        layers.append(ui.Box(shared, padding=_MARGIN, align=(ui.CENTRE, ui.END)))
    else:  # the lower corners reach the middle, so it goes between the panes, or under the heroes
        between = ui.Box(shared, align=(ui.CENTRE, ui.CENTRE)).when(lambda: len(field.panes) > 1)
        under = ui.Box(shared, align=(ui.CENTRE, 0.72)).when(lambda: len(field.panes) == 1)
        layers.append(ui.Box(between, under))
    return layers, [*solid, shared]


def _detailed(rect: ui.Rect) -> bool:
    return rect.width >= _LEAST_FOR_DETAILS.width and rect.height >= _LEAST_FOR_DETAILS.height


def _side(
    panels: Panels, controls: Controls, rect: ui.Rect, corner: tuple[float, float]
) -> ui.Widget:
    """One player's panels, from a corner of the window along its side."""
    detailed, (side, low) = _detailed(rect), corner
    width = _LIST_WIDTH if detailed else _SLIM_LIST_WIDTH
    roomy = detailed and rect.height >= _LEAST_FOR_CARD
    head = panels.card(controls.seat, True).sized(width) if roomy else panels.badge(controls.seat)
    if detailed and not roomy:  # the list needs the room, and the buttons show beside it
        head.when(lambda: not panels.choosing(controls))
    rows = [head, panels.offer_list(controls, detailed=detailed).sized(width)]
    if detailed:
        rows.append(panels.hint(controls, small=True).sized(width))
    return ui.Column(*rows[:: -1 if low else 1], gap=3, align=side)
