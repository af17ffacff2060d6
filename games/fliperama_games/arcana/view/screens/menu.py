"""The first screen."""

from dataclasses import dataclass

from fliperama import ui
from fliperama.app import App, settings_button, sound_button
from fliperama.ui import _
from fliperama.ui import icons as shared_icons
from fliperama_games.arcana.progress import PROGRESS, Suspended
from fliperama_games.arcana.rules.content import REALM_KINDS
from fliperama_games.arcana.sounds import EFFECTS
from fliperama_games.arcana.view.names import HERO_NAMES, REALM_NAMES
from fliperama_games.arcana.view.screens.logo import Logo
from fliperama_games.arcana.view.screens.parts import NOTE, Act, purse
from fliperama_models.arcana.icons import ICONS

_SECRET_PRESSES = 7


@dataclass(frozen=True)
class MenuActions:
    solo: Act
    resume: Act
    daily: Act
    coop: Act
    grimoire: Act
    codex: Act
    challenges: Act


class _HiddenButton(ui.Control):
    def paint_surface(self, painter: ui.Painter) -> None:
        """Paint nothing, so that it does not look like a button."""


def menu_screen(app: App, actions: MenuActions) -> ui.Screen:
    presses = 0

    def count_press() -> None:
        nonlocal presses
        presses += 1
        if presses >= _SECRET_PRESSES and not app.profile.read(PROGRESS).has_hero("developer"):
            app.profile.update(PROGRESS, lambda progress: progress.revealing("developer"))
            app.mixer.play(EFFECTS["secret"])
            app.ui.notify(_("Segredo revelado: O Desenvolvedor entrou na seleção de heróis."))

    def build(size: ui.Size) -> ui.Widget:
        wide, low = size.width > 1.2 * size.height, size.low
        bar = ui.Row(
            ui.GlassButton(_("Voltar"), app.leave, shared_icons.back),
            ui.Spacer(),
            purse(app),
            sound_button(app),
            settings_button(app),
            gap=6,
        )
        logo = _HiddenButton(Logo(min(116, size.width / (12 if wide else 5.6))), count_press)
        panel = ui.Panel(ui.Scroll(_doors(app, actions, roomy=wide and not low)), (0, 2)).sized(340)
        if wide:
            margin = size.width * 0.05 * (not low)
            sides = (
                ui.Box(logo, align=(0.5, ui.START)).growing(),
                ui.Box(panel, padding=(margin, 0), align=(ui.END, 0.5)),
            )
            body: ui.Widget = ui.Row(*sides, align=ui.STRETCH)
        else:
            body = ui.Column(logo, ui.Box(panel, align=(0.5, ui.END)).growing())
        return ui.Column(
            bar, body.growing(), gap=4, padding=10 if low or not wide else 18, align=ui.STRETCH
        )

    return ui.Screen("menu", build, on_back=app.leave)


def _doors(app: App, actions: MenuActions, *, roomy: bool) -> ui.Widget:
    suspended = app.profile.read(PROGRESS).suspended
    rows: list[ui.Widget] = []
    if suspended:
        resume = ui.Button(_("Continuar"), actions.resume, shared_icons.play, primary=True)
        rows += [resume, ui.Label(_where(suspended), NOTE, "muted")]
    rows += [
        ui.Button(_("Jogar solo"), actions.solo, shared_icons.play, primary=not suspended),
        ui.Button(_("Desafio diário"), actions.daily, ICONS["calendar"]),
        ui.Grid(
            ui.Button(_("Cooperativo"), actions.coop, ICONS["friends"]),
            ui.Button(_("Grimório"), actions.grimoire, ICONS["book"]),
            ui.Button(_("Códex"), actions.codex, ICONS["codex"]),
            ui.Button(_("Desafios"), actions.challenges, ICONS["crown"]),
            least=400 if roomy else 130,
            gap=12 if roomy else 6,
        ),
    ]
    return ui.Column(*rows, gap=12 if roomy else 7, padding=26 if roomy else 12, align=ui.STRETCH)


def _where(suspended: Suspended) -> str:
    setup, saved = suspended.setup, suspended.setup.checkpoint
    assert saved is not None
    return _("{hero}, nível {level} · {realm} · {time}").format(
        hero=_(HERO_NAMES[setup.loadouts[0].hero]),
        level=saved.heroes[0].level,
        realm=_(REALM_NAMES[REALM_KINDS[saved.realm]]),
        time=ui.format_time(saved.run_seconds),
    )
