"""The dialogs in which a player changes one action's keys, or its buttons."""

from collections.abc import Callable
from functools import partial

from fliperama.app.preferences import Bindings
from fliperama.app.shell import Shell
from fliperama.input.actions import Action
from fliperama.input.bindings import RESERVED, ControlKind, ControlSet
from fliperama.input.state import KEYBOARD, Input
from fliperama.ui import icons
from fliperama.ui.controls import Button, Control, Segment
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.key_names import control_name
from fliperama.ui.labels import Label
from fliperama.ui.layout import Row, Wrap
from fliperama.ui.panels import dialog
from fliperama.ui.screen import Screen
from fliperama.ui.text import PARAGRAPH, SMALL, TITLE
from fliperama.ui.widget import Widget

MOST_CONTROLS = 3


class BindingEditor:
    def __init__(self, app: Shell, controls: ControlSet, action: Action, side: ControlKind) -> None:
        self._app, self._controls, self._action, self._side = app, controls, action, side
        self._list = Screen("action", self._build_list, on_back=app.ui.pop, dim=0.9)

    @property
    def bound(self) -> tuple[str, ...]:
        """The action's keys or buttons."""
        return self._bound_to(self._action)

    def open(self) -> None:
        """List the action's controls. If it has none, ask for one at once."""
        if self.bound:
            self._app.ui.push(self._list)
        else:
            self._listen(None)

    def _build_list(self, size: Size) -> Widget:
        def row(control: str) -> Widget:
            name = self._name(control)
            replace = Segment(name, lambda: False, partial(self._listen, control), size=18)
            caption = _("Remover {control}").format(control=name)
            # In words, since a cross would look like a PlayStation pad's button.
            label = Label(_("Remover"), SMALL, "muted", wrap=False)
            remove = Control(label, partial(self._remove, control), (12, 0), name=caption)
            return Row(replace.growing(), remove, gap=6)

        add = Button(_("Adicionar"), partial(self._listen, None))
        back = Button(_("Voltar"), self._app.ui.pop, icons.back)
        note = (
            _("Escolha a tecla a substituir")
            if self._side == "keys"
            else _("Escolha o botão a substituir")
        )
        return dialog(
            Label(self._caption(self._action), TITLE.at(26)),
            *([Label(note, SMALL, "muted")] if self.bound else []),
            *map(row, self.bound),
            Wrap(*([add] if len(self.bound) < MOST_CONTROLS else []), back, gap=8),
            width=380,
            gap=8,
            padding=16,
        )

    def _listen(self, replacing: str | None) -> None:
        def hear(keys: Input) -> None:
            for source, control in keys.presses:
                if (source == KEYBOARD) == (self._side == "keys") and control not in RESERVED:
                    keys.swallow_presses()
                    self._app.ui.pop()
                    self._choose(control, replacing)
                    return

        def build(size: Size) -> Widget:
            asked = (
                _("Aperte a nova tecla, ou um botão do mouse que não seja o esquerdo")
                if self._side == "keys"
                else _("Aperte o novo botão do controle")
            )
            return dialog(
                Label(self._caption(self._action), TITLE.at(26)),
                Label(asked, PARAGRAPH, "muted"),
                Button(_("Cancelar"), self._app.ui.pop, icons.close),
                width=380,
            )

        self._push("binding", build, hear)

    def _choose(self, control: str, replacing: str | None) -> None:
        owner = self._controls.owner(self._app.settings.bindings, self._side, control)
        if owner is None or owner == self._action:
            self._bind(control, replacing)
        else:
            self._offer_swap(control, replacing, owner)

    def _offer_swap(self, control: str, replacing: str | None, owner: Action) -> None:
        def accept() -> None:
            self._app.ui.pop()
            self._bind(control, replacing)

        def build(size: Size) -> Widget:
            if replacing:
                outcome, answer = _("“{action}” ficará com {old} em troca."), _("Trocar")
            elif len(self._bound_to(owner)) > 1:
                outcome, answer = _("“{action}” ficará sem {control}."), _("Transferir")
            else:
                outcome, answer = _("“{action}” ficará sem nenhum comando."), _("Transferir")
            words = {
                "action": self._caption(owner),
                "control": self._name(control),
                "old": self._name(replacing) if replacing else "",
            }
            return dialog(
                Label(_("{control} já está em uso").format_map(words), TITLE.at(26)),
                Label(outcome.format_map(words), PARAGRAPH, "muted"),
                Button(answer, accept, primary=True),
                Button(_("Cancelar"), self._app.ui.pop, icons.close),
                width=380,
            )

        self._push("swap", build)

    def _bind(self, control: str, replacing: str | None) -> None:
        self._store(
            lambda now: self._controls.rebind(now, self._action, self._side, control, replacing)
        )

    def _remove(self, control: str) -> None:
        self._store(lambda now: self._controls.unbind(now, self._action, self._side, control))

    def _store(self, change: Callable[[Bindings], Bindings]) -> None:
        self._app.preferences.rebind(change)
        self._list.invalidate()

    def _push(
        self,
        name: str,
        build: Callable[[Size], Widget],
        on_keys: Callable[[Input], None] | None = None,
    ) -> None:
        self._app.ui.push(Screen(name, build, on_back=self._app.ui.pop, dim=0.9, on_keys=on_keys))

    def _bound_to(self, action: Action) -> tuple[str, ...]:
        return self._controls.controls(self._app.settings.bindings, self._side)[action]

    def _caption(self, action: Action) -> str:
        return _(self._controls.captions[action])

    def _name(self, control: str) -> str:
        return control_name(self._app.input, control)
