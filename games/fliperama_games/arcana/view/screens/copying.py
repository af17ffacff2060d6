"""Buttons that put something on the clipboard."""

from collections.abc import Callable

from fliperama import ui
from fliperama.app import App
from fliperama.net import Problem
from fliperama.ui import _, icons
from fliperama_games.arcana.view.problems import INSTALL_ONLINE


def copy_button(app: App, text: str) -> ui.Widget:
    button = ui.GlassButton(_("Copiar"), lambda: _copy(app, text), icons.copy)
    return button.when(lambda: app.ui.clipboard.available)


def copy_command_button(app: App, problem: Callable[[], Problem | None]) -> ui.Widget:
    """Shown while the problem is one that a command mends."""
    button = ui.Button(_("Copiar o comando"), lambda: _copy(app, INSTALL_ONLINE), icons.copy)
    return button.when(lambda: problem() == "no_extra")


def _copy(app: App, text: str) -> None:
    copied = app.ui.clipboard.copy(text)
    app.ui.notify(_("Copiado.") if copied else _("O sistema não deixou copiar."))
