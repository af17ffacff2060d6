"""The screens and buttons that every title shares."""

from collections.abc import Callable, Sequence

from fliperama.app.settings_screen import open_settings
from fliperama.app.shell import Shell
from fliperama.ui import icons
from fliperama.ui.controls import Button, GlassButton
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label
from fliperama.ui.layout import STRETCH, Box, Column, Grid
from fliperama.ui.panels import dialog
from fliperama.ui.screen import Screen
from fliperama.ui.text import PARAGRAPH, TITLE
from fliperama.ui.widget import Widget


def pause_screen(
    app: Shell,
    *,
    resume: Callable[[], None],
    restart: Callable[[], None] | None,
    leave: Callable[[], None],
    extras: Callable[[], Sequence[Widget]],
) -> Screen:
    def build(size: Size) -> Widget:
        rows: list[Widget] = [
            *([Button(_("Recomeçar"), restart, icons.restart)] if restart else []),
            Button(_("Configurações"), lambda: open_settings(app), icons.gear),
            *extras(),
            Button(_("Sair do jogo"), leave, icons.home),
        ]
        paired = size.height < 210 + 64 * len(rows) and size.width >= 560 and len(rows) > 3
        if paired:  # a low window would hide the last of them
            buttons = [row for row in rows if isinstance(row, Button)]
            pairs = buttons[: len(buttons) // 2 * 2]  # an odd one takes a whole row
            rows = [Grid(*pairs, least=200), *(row for row in rows if row not in pairs)]
        return dialog(
            Label(_("Pausa"), TITLE),
            Button(_("Continuar"), resume, icons.play, primary=True),
            *rows,
            width=560 if paired else 340,
            gap=16 if size.height > 400 else 8,
            padding=(30, 28 if size.height > 400 else 12),
        )

    return Screen("pause", build, on_back=resume, dim=0.9)


def confirm_screen(
    app: Shell,
    question: str,
    warning: str,
    *,
    keep: str,
    discard: str,
    on_discard: Callable[[], object],
) -> Screen:
    """A question to push before something is thrown away. The focus is on `keep`, as is Back."""

    def answer_yes() -> None:
        app.ui.dismiss(screen)
        on_discard()

    def build(size: Size) -> Widget:
        return dialog(
            Label(question, TITLE.at(30)),
            Box(Label(warning, PARAGRAPH, "muted"), padding=(0, 4)),
            footer=Column(
                Button(keep, app.ui.pop, icons.back, primary=True),
                Button(discard, answer_yes),
                gap=14,
                align=STRETCH,
            ),
        )

    screen = Screen("confirm", build, on_back=app.ui.pop, dim=0.9)
    return screen


def settings_button(app: Shell, *, labeled: bool = False) -> Widget:
    """A round button that opens the settings."""
    return GlassButton(_("Configurações"), lambda: open_settings(app), icons.gear, labeled=labeled)


def sound_button(app: Shell) -> Widget:
    """A round button that silences everything and brings it back. The volumes are kept."""

    def toggle() -> None:
        app.preferences.change(muted=not app.settings.muted)

    return Box(
        GlassButton(_("Desligar o som"), toggle, icons.sound_on).when(
            lambda: not app.settings.muted
        ),
        GlassButton(_("Ligar o som"), toggle, icons.sound_off).when(lambda: app.settings.muted),
    )
