"""The page that lists each title's actions, with their keys and buttons."""

from collections.abc import Sequence
from functools import partial

from fliperama.app.binding_editor import BindingEditor
from fliperama.app.shell import Shell
from fliperama.input.actions import Action
from fliperama.input.bindings import ControlKind, ControlSet
from fliperama.ui import icons
from fliperama.ui.controls import Button, Segment
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.key_names import control_names
from fliperama.ui.labels import Label
from fliperama.ui.layout import START, STRETCH, Column, Row, Spacer, Wrap, centred
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Screen
from fliperama.ui.scroll import Scroll
from fliperama.ui.text import EYEBROW, PARAGRAPH, TITLE
from fliperama.ui.widget import Widget

_DP_A_LETTER = 8.5


def controls_screen(app: Shell, sets: Sequence[ControlSet]) -> Screen:
    chosen = sets[0]

    def build(size: Size) -> Widget:
        table, cell = Column(gap=4, align=STRETCH), min(170, size.width * 0.29)

        def turn_to(index: int) -> None:
            nonlocal chosen
            chosen = sets[index]
            heads = (
                Label(text, EYEBROW, "muted").sized(cell) for text in (_("TECLADO"), _("CONTROLE"))
            )
            rows = (_row(app, chosen, action, cell) for action in chosen.captions)
            table.set_children([Row(Spacer(), *heads, gap=4), *rows])

        def reset() -> None:
            app.preferences.rebind(chosen.reset)

        def tab(index: int) -> Widget:
            controls, text_size = sets[index], 13 if size.width < 760 else 15
            turn = partial(turn_to, index)
            return Segment(controls.name, lambda: controls is chosen, turn, text_size).growing()

        turn_to(sets.index(chosen))
        tabs = Wrap(*map(tab, range(len(sets))), gap=4)
        # A low window has room for the heading only beside the buttons.
        heading = Label(_("Controles"), TITLE.at(26) if size.low else TITLE)
        parts = *([] if size.low else [heading]), *([tabs] if len(sets) > 1 else []), table
        body = Scroll(Column(*parts, gap=10, padding=(14, 12), align=STRETCH))
        footer = Row(
            *([heading, Spacer()] if size.low else []),
            Button(_("Restaurar"), reset, icons.restart),
            Button(_("Voltar"), app.ui.pop, icons.back),
            gap=8,
            padding=(16, 10),
        )
        panel = Panel(Column(body.growing(), footer, align=STRETCH), padding=(0, 2))
        return centred(panel.sized(800 if len(sets) > 1 else 600), padding=12)

    return Screen("controls", build, on_back=app.ui.pop, dim=0.9)


def _row(app: Shell, controls: ControlSet, action: Action, width: float) -> Widget:
    def cell(side: ControlKind) -> Widget:
        editor = BindingEditor(app, controls, action, side)
        names = partial(_summary, app, editor, width)
        return Segment(names, lambda: False, editor.open).sized(width).growing(0)

    caption = Label(_(controls.captions[action]), PARAGRAPH.at(16), align=START)
    return Row(caption.growing(), cell("keys"), cell("pad"), gap=4)


def _summary(app: Shell, editor: BindingEditor, width: float) -> str:
    """As many names as fit in a cell, and always the first."""
    names = control_names(app.input, editor.bound)
    while len(names) > 1 and len(" / ".join(names)) * _DP_A_LETTER > width:
        names.pop()
    return " / ".join(names) or "—"
