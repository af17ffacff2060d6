"""The HUD's panels, each on its own. At a `scale` of 1 they suit a window of 960 by 540."""

from collections.abc import Callable
from functools import partial

from fliperama import ui
from fliperama.app import MOVING
from fliperama.input import Input
from fliperama.mesh import Color, faded
from fliperama.ui import N_, _
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.view.style import (
    MONEY,
    THEME,
    XP_COLORS,
    job_name,
    organisation_name,
    reais,
)
from fliperama_models.horizonte import icons

ADMIN_TAGS = ("/setadmin", "/kick", "/ban", "/setlevel", "/setorg", "/god", "/invisível")
DRIVING = N_("{move}: acelerar, frear e virar · {jump}: freio de mão")
DRIVING_BY_TOUCH = N_("Alavanca: para cima acelera, para baixo freia e dá ré")

_KEYS = (
    N_("{move}{arrows}: andar · {run}: correr · {jump}: pular"),
    N_(
        "{swap_view}: alternar câmera · {work}: trabalhar no ponto marcado · {chat}: chat · "
        "/admin abre painel"
    ),
)
_INSTRUCTIONS = {
    "pad": (
        N_("Analógicos: andar e olhar · {run}: correr · {jump}: pular · {chat}: chat"),
        N_(
            "{swap_view}: alternar câmera · {work}: trabalhar no ponto marcado · "
            "{previous_skin} / {next_skin}: skins"
        ),
    ),
    "touch": (
        N_("Alavanca: andar · Arraste a tela: olhar"),
        N_("Botões: correr, pular, alternar câmera e trabalhar no ponto marcado"),
    ),
}


def sheet(*rows: ui.Widget, gap: float = 4, padding: tuple[float, float] = (14, 10)) -> ui.Widget:
    content = ui.Column(*rows, gap=gap, padding=padding, align=ui.STRETCH)
    return ui.Panel(ui.Scroll(content), padding=0, radius=18, opacity=0.92)


def title(scale: float) -> ui.Widget:
    return sheet(
        ui.Label(
            "HORIZONTE SUL RP",
            ui.BUTTON.at(15 * scale),
            "highlight",
            align=ui.START,
            wrap=False,
        ),
        ui.Label(
            _("Cidade aberta • servidor original"),
            ui.SMALL.at(11 * scale),
            "muted",
            align=ui.START,
            wrap=False,
        ),
        gap=0,
        padding=(11 * scale, 6 * scale),
    )


def instructions(world: World, keys: Input, scale: float) -> ui.Widget:
    def arrows() -> str:
        return _(" / setas") if all(keys.bound.get(way) == way for way in MOVING) else ""

    def template(number: int) -> str:
        if world.driving and number == 0:
            return DRIVING_BY_TOUCH if keys.device == "touch" else DRIVING
        return _INSTRUCTIONS.get(keys.device, _KEYS)[number]

    def line(number: int) -> ui.Widget:
        return ui.Label(
            lambda: ui.with_keys(keys, _(template(number)), arrows=arrows()),
            ui.SMALL.at(10.8 * scale),
            "muted",
            align=ui.START,
        )

    return sheet(line(0), line(1), gap=0, padding=(10, 4 * scale))


class _Figure(ui.Steady):
    """A caption and its value, read as one line."""

    def __init__(
        self,
        icon: ui.IconArt,
        caption: str,
        value: Callable[[], str],
        scale: float,
        color: ui.Role | Color = "text",
    ) -> None:
        row = ui.Row(
            ui.Icon(icon, 13 * scale),
            ui.Label(
                caption, ui.SMALL.at(11 * scale), "muted", align=ui.START, wrap=False
            ).growing(),
            ui.Label(value, ui.BUTTON.at(12 * scale), color, align=ui.END, wrap=False).sized(
                100 * scale
            ),
            gap=4 * scale,
        )
        super().__init__(row, value)
        self.sized(184 * scale, 15 * scale)

    def accessible_text(self) -> str:
        return self.children_text()


def _xp_bar(world: World, thickness: float) -> ui.Widget:
    return ui.Bar(
        lambda: world.citizen.xp / balance.xp_needed(world.citizen.level), XP_COLORS, thickness
    )


def status(world: World, cash: Callable[[], int], scale: float) -> ui.Widget:
    citizen, figure = world.citizen, partial(_Figure, scale=scale)

    def xp() -> str:
        return f"{ui.number(citizen.xp)}/{ui.number(balance.xp_needed(citizen.level))}"

    name, style = _("Prefeito-líder THALLISON"), ui.BUTTON.at(13.5 * scale)
    return sheet(
        ui.Label(name, style, "highlight", align=ui.START, wrap=False).sized(height=17 * scale),
        figure(icons.money, _("Dinheiro"), lambda: reais(cash()), color=MONEY),
        figure(icons.bank, _("Banco"), lambda: reais(citizen.bank)),
        figure(icons.level, _("Level"), lambda: str(citizen.level)),
        figure(icons.bolt, _("XP"), xp, color="accent"),
        _xp_bar(world, 6 * scale),
        figure(icons.briefcase, _("Emprego"), lambda: job_name(citizen.job)),
        figure(icons.shield, _("Organização"), lambda: organisation_name(citizen)),
        figure(icons.level, _("Patente"), lambda: citizen.rank).when(lambda: bool(citizen.rank)),
        figure(icons.heart, _("Karma"), lambda: f"{citizen.karma}/{balance.MAX_KARMA}"),
        figure(icons.clock, _("Hora"), lambda: world.clock.time_of_day),
        gap=4 * scale - 3.5,
        padding=(8 * scale, 6 * scale),
    ).sized(200 * scale)


class FoldedStatus(ui.Control):
    """The figures that change most. Pressing it shows them all."""

    radius = 18.0
    swell = 0.0

    def __init__(self, world: World, cash: Callable[[], int], unfold: Callable[[], None]) -> None:
        style = ui.BUTTON.at(14)
        figures = ui.Row(
            ui.Label(lambda: reais(cash()), style, MONEY, align=ui.START, wrap=False).sized(76),
            ui.Label(lambda: f"{_('Level')} {world.citizen.level}", style, wrap=False).growing(),
            ui.Label(
                lambda: world.clock.time_of_day, style, "muted", align=ui.END, wrap=False
            ).sized(42),
            gap=4,
        )
        super().__init__(
            ui.Column(figures, _xp_bar(world, 7), gap=5, align=ui.STRETCH), unfold, (12, 6)
        )
        self.sized(216)

    def paint_surface(self, painter: ui.Painter) -> None:
        painter.panel(self.rect, self.radius, 0.92)
        super().paint_surface(painter)


def skins(world: World, wear: Callable[[str], None], scale: float) -> ui.Widget:
    def button(skin: str) -> ui.Widget:
        def chosen() -> bool:
            return world.citizen.skin == skin

        return ui.Segment(_(skin), chosen, lambda: wear(skin), 10.5 * scale).growing()

    heading = ui.Row(
        ui.Icon(icons.shirt, 11 * scale, "accent"),
        ui.Label(_("SKINS"), ui.EYEBROW.at(10 * scale), "accent"),
        gap=6,
        padding=(4, 0),
        justify=ui.START,
    )
    buttons = ui.Wrap(*map(button, balance.SKINS), gap=2 * scale)
    return sheet(heading, buttons, gap=1, padding=(5 * scale, 4 * scale))


class _Tag(ui.Control):
    radius = 12.0

    def __init__(self, command: str, use: Callable[[str], None], scale: float) -> None:
        super().__init__(
            ui.Label(command, ui.SMALL.at(11.5 * scale), "highlight", wrap=False),
            lambda: use(command),
            (5 * scale, 0),
        )

    def paint_surface(self, painter: ui.Painter) -> None:
        gold = painter.theme.highlight
        painter.box(
            self.rect.inset(0, 5),
            faded(gold, 0.1 + 0.15 * self.lit),
            radius=10,
            border=faded(gold, 0.5),
        )


def admin(use: Callable[[str], None], scale: float) -> ui.Widget:
    def line(text: str, style: ui.TextStyle, color: ui.Role | Color) -> ui.Widget:
        return ui.Label(text, style, color, align=ui.START, wrap=False)

    heading = ui.Column(
        line(_("Painel administrativo"), ui.BUTTON.at(14 * scale), "text"),
        line(_("Acesso: DONO/PREFEITO-LÍDER"), ui.SMALL.at(11 * scale), "highlight"),
        line(_("SERVIDOR LOCAL · 1 jogador"), ui.SMALL.at(10 * scale), MONEY),
        gap=0,
        align=ui.START,
    )
    tags = ui.Wrap(*(_Tag(tag, use, scale) for tag in ADMIN_TAGS), gap=2, justify=ui.START)
    return sheet(
        ui.Row(ui.Icon(icons.shield, 28 * scale), heading.growing(), gap=7),
        ui.Row(tags.growing()),
        gap=0,
        padding=(7 * scale, 4 * scale),
    ).sized(236 * scale)


def badges(world: World) -> list[ui.Widget]:
    def badge(icon: ui.IconArt, text: str) -> ui.Widget:
        return ui.Chip(
            ui.Icon(icon, 16), ui.Label(text, ui.EYEBROW.at(12), "highlight"), fill=THEME.panel
        )

    def speed() -> str:
        return f"{round(world.body.speed * 3.6)} km/h"

    speedometer = ui.Label(speed, ui.BUTTON.at(16), "accent", wrap=False).sized(70, 20)
    return [
        ui.Chip(speedometer, fill=THEME.panel).when(lambda: world.driving is not None),
        badge(icons.shield, _("GODMODE")).when(lambda: world.citizen.god),
        badge(icons.eye, _("INVISÍVEL")).when(lambda: world.citizen.invisible),
    ]
