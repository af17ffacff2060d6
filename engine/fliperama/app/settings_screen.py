"""The settings that every title shares."""

from collections.abc import Callable
from typing import Any

from fliperama import identity
from fliperama.app.rebinding import controls_screen
from fliperama.app.settings import GAME_SPEEDS, TEXT_SIZES
from fliperama.app.shell import Shell
from fliperama.render.quality import QualityChoice
from fliperama.system import ANDROID
from fliperama.ui import icons
from fliperama.ui.controls import Button, Segment, Slider, Toggle
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import LANGUAGE_NAMES, _
from fliperama.ui.labels import Label
from fliperama.ui.layout import START, STRETCH, Column, Grid, Row, Wrap
from fliperama.ui.panels import dialog
from fliperama.ui.screen import Screen
from fliperama.ui.text import PARAGRAPH, SMALL, TITLE
from fliperama.ui.widget import Widget

_MOST_IN_A_ROW = 4


def open_settings(app: Shell) -> None:
    app.ui.push(Screen("settings", lambda size: _settings(app, size), on_back=app.ui.pop, dim=0.9))


def _settings(app: Shell, size: Size) -> Widget:
    def field(name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return (
            lambda: getattr(app.settings, name),
            lambda value: app.preferences.change(**{name: value}),
        )

    def volume(caption: str, name: str) -> Widget:
        return Slider(
            caption,
            lambda: getattr(app.settings, name) * (not app.settings.muted),
            lambda value: app.preferences.change(**{name: value}, muted=False),
        )

    def choice(caption: str, options: list[Segment]) -> Widget:
        label = Label(caption, PARAGRAPH, align=START)
        if len(options) > _MOST_IN_A_ROW:
            return Column(label, Grid(*options, least=96), gap=4, padding=(10, 3), align=STRETCH)
        if size.width >= 520:
            return Row(label.sized(110), *options, gap=6, padding=(10, 4))
        return Column(label, Row(*options, gap=6), gap=4, padding=(10, 3), align=STRETCH)

    def shares(values: tuple[float, ...]) -> dict[float, str]:
        return {value: f"{value:.0%}" for value in values}

    qualities: dict[QualityChoice, str] = {
        "auto": _("Auto"),
        "low": _("Baixa"),
        "medium": _("Média"),
        "high": _("Alta"),
    }
    languages = {code: LANGUAGE_NAMES[code] for code in identity.current().languages}
    presentation = [
        volume(_("Música"), "music_volume"),
        volume(_("Efeitos"), "effects_volume"),
        Toggle(_("Tela cheia"), *field("fullscreen")),
        Toggle(_("Reduzir movimento"), *field("reduce_motion")),
        choice(_("Qualidade"), Segment.group(qualities, *field("quality"))),
    ]
    if len(languages) > 1:
        presentation.append(choice(_("Idioma"), Segment.group(languages, *field("language"))))
    play = [
        Slider(_("Sensibilidade"), *field("sensitivity")),
        Toggle(_("Vibração"), *field("vibration")),
        *([] if ANDROID else [Toggle(_("Tela de toque"), *field("touch"))]),
        choice(_("Texto"), Segment.group(shares(TEXT_SIZES), *field("text_size"))),
        choice(_("Velocidade"), Segment.group(shares(GAME_SPEEDS), *field("game_speed"))),
    ]
    if identity.current().folder is None:  # a maker's game has neither
        play.append(Label(_("A velocidade não vale online nem no desafio diário."), SMALL, "muted"))
    columns = (Column(*rows, gap=4, align=STRETCH, justify=START) for rows in (presentation, play))
    sets = app.bindable
    rebind = Button(_("Controles"), lambda: app.ui.push(controls_screen(app, sets)), icons.keys)
    buttons = Wrap(*[rebind] * bool(sets), Button(_("Voltar"), app.ui.pop, icons.back), gap=10)
    return dialog(
        Label(_("Configurações"), TITLE),
        Grid(*columns, least=420, gap=14 if size.width >= 940 else 4),
        footer=buttons,
        width=980 if size.width >= 940 else 520,
        padding=(24 if size.width >= 520 else 12, 8 if size.low else 22),
    )
