"""The screens that every title shares: settings, pause, and the badge over a spectated match."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from engine.app.title import Launch
from engine.render.quality import QualityChoice
from engine.ui import icons
from engine.ui.controls import Button, GlassButton, Segment, Slider, Toggle, segments
from engine.ui.geometry import Size
from engine.ui.i18n import LANGUAGE_NAMES, _
from engine.ui.labels import Icon, Label
from engine.ui.layout import START, STRETCH, Box, Column, Row
from engine.ui.panels import PILL, Panel, dialog
from engine.ui.screen import Screen
from engine.ui.text import EYEBROW, PARAGRAPH, TITLE
from engine.ui.widget import Widget

if TYPE_CHECKING:
    from engine.app.app import App


def open_settings(app: App) -> None:
    app.ui.push(Screen("settings", lambda size: _settings(app, size), on_back=app.ui.pop, dim=0.9))


def _settings(app: App, size: Size) -> Widget:
    change = app.preferences.change
    qualities: dict[QualityChoice, str] = {
        "auto": _("Auto"),
        "low": _("Baixa"),
        "medium": _("Média"),
        "high": _("Alta"),
    }

    def choice(caption: str, options: list[Segment]) -> Widget:
        label = Label(caption, PARAGRAPH, align=START)
        if size.width >= 520:
            return Row(label.sized(92), *options, gap=6, padding=(10, 4))
        return Column(label, Row(*options, gap=6), gap=4, padding=(10, 3), align=STRETCH)

    rows = Column(
        Slider(
            _("Música"),
            lambda: app.settings.music_volume * (not app.settings.muted),
            lambda v: change(music_volume=v, muted=False),
        ),
        Slider(
            _("Efeitos"),
            lambda: app.settings.effects_volume * (not app.settings.muted),
            lambda v: change(effects_volume=v, muted=False),
        ),
        Toggle(_("Tela cheia"), lambda: app.settings.fullscreen, lambda v: change(fullscreen=v)),
        Toggle(
            _("Reduzir movimento"),
            lambda: app.settings.reduce_motion,
            lambda v: change(reduce_motion=v),
        ),
        choice(
            _("Qualidade"),
            segments(qualities, lambda: app.settings.quality, lambda v: change(quality=v)),
        ),
        choice(
            _("Idioma"),
            segments(LANGUAGE_NAMES, lambda: app.settings.language, lambda v: change(language=v)),
        ),
        gap=4,
        align=STRETCH,
    )
    back = Row(Button(_("Voltar"), app.ui.pop, icons.back).sized(200))
    padding = 24 if size.width >= 520 else 12, 22 if size.height >= 520 else 8
    return dialog(Label(_("Configurações"), TITLE), rows, back, width=500, padding=padding)


def pause_screen(
    app: App,
    resume: Callable[[], None],
    restart: Callable[[], None] | None,
    extras: Callable[[], Sequence[Widget]],
) -> Screen:
    def build(size: Size) -> Widget:
        return dialog(
            Label(_("Pausa"), TITLE),
            Button(_("Continuar"), resume, icons.play, primary=True),
            *([Button(_("Recomeçar"), restart, icons.restart)] if restart else []),
            Button(_("Configurações"), lambda: open_settings(app), icons.gear),
            Button(_("Sair do jogo"), app.leave, icons.home),
            *extras(),
            width=340,
            gap=16 if size.height > 400 else 10,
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
