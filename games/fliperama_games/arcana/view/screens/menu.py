"""The first screen."""

from collections.abc import Callable
from dataclasses import dataclass

from fliperama.app.app import App
from fliperama.app.menus import settings_button, sound_button
from fliperama.ui import icons as shared_icons
from fliperama.ui.controls import Button, Control, GlassButton
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _, format_time
from fliperama.ui.labels import Label
from fliperama.ui.layout import END, START, STRETCH, Box, Column, Grid, Row, Spacer
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Screen
from fliperama.ui.scroll import Scroll
from fliperama.ui.widget import Widget
from fliperama_games.arcana.progress import PROGRESS, Suspended
from fliperama_games.arcana.rules.content import REALM_KINDS
from fliperama_games.arcana.sounds import EFFECTS
from fliperama_games.arcana.view.lore import HERO_NAMES, REALM_NAMES
from fliperama_games.arcana.view.screens.logo import Logo
from fliperama_games.arcana.view.screens.parts import NOTE, Act, purse
from fliperama_models.arcana.icons import ICONS

_SECRET_KNOCKS = 7


@dataclass(frozen=True)
class MenuActions:
    solo: Act
    resume: Callable[[Suspended], object]
    daily: Act
    coop: Act
    grimoire: Act
    codex: Act


class _Knocker(Control):
    def paint_surface(self, painter: Painter) -> None:
        """Nothing tells that it can be pressed."""


def menu_screen(app: App, actions: MenuActions) -> Screen:
    knocks = 0

    def knock() -> None:
        nonlocal knocks
        knocks += 1
        if knocks >= _SECRET_KNOCKS and not app.profile.read(PROGRESS).has_hero("developer"):
            app.profile.update(PROGRESS, lambda progress: progress.revealing("developer"))
            app.mixer.play(EFFECTS["secret"])
            app.ui.notify(_("Segredo revelado: O Desenvolvedor entrou na seleção de heróis."))

    def build(size: Size) -> Widget:
        wide, low = size.width > 1.2 * size.height, size.low
        bar = Row(
            GlassButton(_("Voltar"), app.leave, shared_icons.back),
            Spacer(),
            purse(app),
            sound_button(app),
            settings_button(app),
            gap=6,
        )
        logo = _Knocker(Logo(min(116, size.width / (12 if wide else 5.6))), knock)
        panel = Panel(Scroll(_doors(app, actions, roomy=wide and not low)), (0, 2)).sized(340)
        if wide:
            margin = size.width * 0.05 * (not low)
            sides = (
                Box(logo, align=(0.5, START)).growing(),
                Box(panel, padding=(margin, 0), align=(END, 0.5)),
            )
            body: Widget = Row(*sides, align=STRETCH)
        else:
            body = Column(logo, Box(panel, align=(0.5, END)).growing())
        return Column(
            bar, body.growing(), gap=4, padding=10 if low or not wide else 18, align=STRETCH
        )

    return Screen("menu", build, on_back=app.leave)


def _doors(app: App, actions: MenuActions, *, roomy: bool) -> Widget:
    suspended = app.profile.read(PROGRESS).suspended
    rows: list[Widget] = []
    if suspended:
        resume = Button(
            _("Continuar"), lambda: actions.resume(suspended), shared_icons.play, primary=True
        )
        rows += [resume, Label(_where(suspended), NOTE, "muted")]
    rows += [
        Button(_("Jogar solo"), actions.solo, shared_icons.play, primary=not suspended),
        Button(_("Desafio diário"), actions.daily, ICONS["calendar"]),
        Button(_("Cooperativo"), actions.coop, ICONS["friends"]),
        Grid(
            Button(_("Grimório"), actions.grimoire, ICONS["book"]),
            Button(_("Códex"), actions.codex, ICONS["codex"]),
            least=400 if roomy else 130,
            gap=12 if roomy else 6,
        ),
    ]
    return Column(*rows, gap=12 if roomy else 7, padding=26 if roomy else 12, align=STRETCH)


def _where(suspended: Suspended) -> str:
    setup, saved = suspended.setup, suspended.setup.checkpoint
    assert saved is not None
    return _("{hero}, nível {level} · {realm} · {time}").format(
        hero=_(HERO_NAMES[setup.loadouts[0].hero]),
        level=saved.heroes[0].level,
        realm=_(REALM_NAMES[REALM_KINDS[saved.realm]]),
        time=format_time(saved.run_seconds),
    )
