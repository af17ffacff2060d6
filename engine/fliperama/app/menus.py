"""The screens that every title shares: pause, and the badge over a spectated match."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from fliperama.app.settings_screen import open_settings
from fliperama.app.title import Launch
from fliperama.ui import icons
from fliperama.ui.controls import Button, GlassButton
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Icon, Label
from fliperama.ui.layout import Box, Grid, Row
from fliperama.ui.panels import PILL, Panel, dialog
from fliperama.ui.screen import Screen
from fliperama.ui.text import EYEBROW, TITLE
from fliperama.ui.widget import Widget

if TYPE_CHECKING:
    from fliperama.app.app import App


def pause_screen(
    app: App,
    resume: Callable[[], None],
    restart: Callable[[], None] | None,
    extras: Callable[[], Sequence[Widget]],
) -> Screen:
    def build(size: Size) -> Widget:
        rows: list[Widget] = [
            *([Button(_("Recomeçar"), restart, icons.restart)] if restart else []),
            Button(_("Configurações"), lambda: open_settings(app), icons.gear),
            *extras(),
            Button(_("Sair do jogo"), app.leave, icons.home),
        ]
        paired = size.height < 210 + 64 * len(rows) and size.width >= 560 and len(rows) > 3
        if paired:  # a low window would hide the last of them
            buttons = [row for row in rows if isinstance(row, Button)]
            rows = [Grid(*buttons, least=200), *(row for row in rows if row not in buttons)]
        return dialog(
            Label(_("Pausa"), TITLE),
            Button(_("Continuar"), resume, icons.play, primary=True),
            *rows,
            width=560 if paired else 340,
            gap=16 if size.height > 400 else 8,
            padding=(30, 28 if size.height > 400 else 12),
        )

    return Screen("pause", build, on_back=resume, dim=0.9)


def sound_button(app: App) -> Widget:
    """Silences everything and brings it back, leaving the volumes as they are."""

    def toggle() -> None:
        app.preferences.change(muted=not app.settings.muted)

    return Box(
        GlassButton(_("Desligar o som"), toggle, icons.sound_on).when(
            lambda: not app.settings.muted
        ),
        GlassButton(_("Ligar o som"), toggle, icons.sound_off).when(lambda: app.settings.muted),
    )


def spectator_badge(launch: Launch) -> Widget:
    """Shows only while a bot or a replay is in command."""
    icon, text = (icons.robot, _("BOT")) if launch.bot else (icons.play, _("REPLAY"))
    content = Row(Icon(icon, 20), Label(text, EYEBROW), gap=7)
    return Panel(content, padding=(13, 6), radius=PILL).when(lambda: launch.spectating)
