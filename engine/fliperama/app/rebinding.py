"""The screens on which a player moves actions to other keys and buttons."""

from collections.abc import Sequence
from functools import partial

from fliperama.app.preferences import Bindings
from fliperama.app.shell import Shell
from fliperama.input.actions import Action
from fliperama.input.bindings import RESERVED, ControlKind, ControlSet
from fliperama.input.state import KEYBOARD, Input
from fliperama.ui import icons
from fliperama.ui.controls import Button, Segment
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.key_names import control_name
from fliperama.ui.labels import Label
from fliperama.ui.layout import START, STRETCH, Column, Grid, Row, Spacer, Wrap
from fliperama.ui.panels import dialog
from fliperama.ui.screen import Screen
from fliperama.ui.text import EYEBROW, PARAGRAPH, TITLE
from fliperama.ui.widget import Widget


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

        turn_to(sets.index(chosen))
        names = {index: each.name for index, each in enumerate(sets)}
        tabs = Grid(*Segment.group(names, lambda: sets.index(chosen), turn_to), least=140, gap=4)
        buttons = Wrap(
            Button(_("Restaurar"), reset, icons.restart),
            Button(_("Voltar"), app.ui.pop, icons.back),
            gap=8,
        )
        parts = Label(_("Controles"), TITLE), *([tabs] if len(sets) > 1 else []), table, buttons
        return dialog(*parts, width=800 if len(sets) > 1 else 600, gap=10, padding=(12, 16))

    return Screen("controls", build, on_back=app.ui.pop, dim=0.9)


def _row(app: Shell, controls: ControlSet, action: Action, width: float) -> Widget:
    def cell(side: ControlKind) -> Widget:
        def names() -> str:
            bound = getattr(controls.bound(app.settings.bindings)[action], side)
            shown = list(dict.fromkeys(control_name(app.input, control) for control in bound))
            return " / ".join(shown[: 1 if side == "pad" and len("".join(shown)) > 9 else 3]) or "—"

        listen = partial(_listen, app, controls, action, side)
        return Segment(names, lambda: False, listen).sized(width).growing(0)

    caption = Label(_(controls.captions[action]), PARAGRAPH.at(16), align=START)
    return Row(caption.growing(), cell("keys"), cell("pad"), gap=4)


def _rebound(
    controls: ControlSet, action: Action, side: ControlKind, control: str, stored: Bindings
) -> Bindings:
    return controls.rebind(stored, action, side, control)


def _listen(app: Shell, controls: ControlSet, action: Action, side: ControlKind) -> None:
    def hear(keys: Input) -> None:
        for source, control in keys.presses:
            if (source == KEYBOARD) == (side == "keys") and control not in RESERVED:
                keys.swallow_presses()
                app.preferences.rebind(partial(_rebound, controls, action, side, control))
                app.ui.pop()
                return

    def build(size: Size) -> Widget:
        asked = _("Aperte a nova tecla") if side == "keys" else _("Aperte o novo botão do controle")
        return dialog(
            Label(_(controls.captions[action]), TITLE.at(26)),
            Label(asked, PARAGRAPH, "muted"),
            Button(_("Cancelar"), app.ui.pop, icons.close),
            width=380,
        )

    app.ui.push(Screen("binding", build, on_back=app.ui.pop, dim=0.9, on_keys=hear))
