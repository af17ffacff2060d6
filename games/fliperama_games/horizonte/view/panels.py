"""The HUD's panels, each on its own."""

from collections.abc import Callable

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


def title(*, compact: bool) -> ui.Widget:
    return sheet(
        ui.Label(
            "HORIZONTE SUL RP",
            ui.BUTTON.at(15 if compact else 21),
            "highlight",
            align=ui.START,
            wrap=False,
        ),
        ui.Label(
            _("Cidade aberta • servidor original"),
            ui.SMALL.at(11 if compact else 14),
            "muted",
            align=ui.START,
            wrap=False,
        ),
        gap=0,
        padding=(11, 7) if compact else (16, 10),
    )


def instructions(keys: Input) -> ui.Widget:
    def arrows() -> str:
        return _(" / setas") if all(keys.bound.get(way) == way for way in MOVING) else ""

    def line(number: int) -> ui.Widget:
        return ui.Label(
            lambda: ui.with_keys(
                keys, _(_INSTRUCTIONS.get(keys.device, _KEYS)[number]), arrows=arrows()
            ),
            ui.SMALL.at(13.5),
            "muted",
            align=ui.START,
        )

    return sheet(line(0), line(1), gap=1, padding=(14, 8))


class _Figure(ui.Steady):
    """A caption and its value, read as one line."""

    def __init__(
        self,
        icon: ui.IconArt,
        caption: str,
        value: Callable[[], str],
        color: ui.Role | Color = "text",
    ) -> None:
        row = ui.Row(
            ui.Icon(icon, 16),
            ui.Label(caption, ui.SMALL.at(14), "muted", align=ui.START, wrap=False).growing(),
            ui.Label(value, ui.BUTTON.at(15), color, align=ui.END, wrap=False).sized(150),
            gap=7,
        )
        super().__init__(row, value)
        self.sized(256, 20)

    def accessible_text(self) -> str:
        return self.children_text()


def _xp_bar(world: World, thickness: float) -> ui.Widget:
    return ui.Bar(
        lambda: world.citizen.xp / balance.xp_needed(world.citizen.level), XP_COLORS, thickness
    )


def status(world: World, cash: Callable[[], int]) -> ui.Widget:
    citizen = world.citizen

    def xp() -> str:
        return f"{ui.number(citizen.xp)}/{ui.number(balance.xp_needed(citizen.level))}"

    return sheet(
        ui.Label(
            _("Prefeito-líder THALLISON"), ui.BUTTON.at(17), "highlight", align=ui.START, wrap=False
        ).sized(height=24),
        _Figure(icons.money, _("Dinheiro"), lambda: reais(cash()), MONEY),
        _Figure(icons.bank, _("Banco"), lambda: reais(citizen.bank)),
        _Figure(icons.level, _("Level"), lambda: str(citizen.level)),
        _Figure(icons.bolt, _("XP"), xp, "accent"),
        _xp_bar(world, 9),
        _Figure(icons.briefcase, _("Emprego"), lambda: job_name(citizen.job)),
        _Figure(icons.shield, _("Organização"), lambda: organisation_name(citizen)),
        _Figure(icons.level, _("Patente"), lambda: citizen.rank).when(lambda: bool(citizen.rank)),
        _Figure(icons.heart, _("Karma"), lambda: f"{citizen.karma}/{balance.MAX_KARMA}"),
        _Figure(icons.clock, _("Hora"), lambda: world.clock.time_of_day),
    ).sized(284)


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


def skins(world: World, wear: Callable[[str], None], *, narrow: bool = False) -> ui.Widget:
    """The skin picker. A `narrow` one has two even rows."""

    def button(skin: str) -> ui.Widget:
        segment = ui.Segment(_(skin), lambda: world.citizen.skin == skin, lambda: wear(skin), 13)
        return segment.sized(100 if narrow else None).growing()

    heading = ui.Row(
        ui.Icon(icons.shirt, 14, "accent"),
        ui.Label(_("SKINS"), ui.EYEBROW.at(12), "accent"),
        gap=6,
        justify=ui.START,
    )
    return sheet(heading, ui.Wrap(*map(button, balance.SKINS), gap=4), gap=5, padding=(10, 8))


class _Tag(ui.Control):
    radius = 12.0

    def __init__(self, command: str, use: Callable[[str], None]) -> None:
        super().__init__(
            ui.Label(command, ui.SMALL, "highlight", wrap=False), lambda: use(command), (9, 0)
        )

    def paint_surface(self, painter: ui.Painter) -> None:
        gold = painter.theme.highlight
        painter.box(
            self.rect.inset(0, 7),
            faded(gold, 0.1 + 0.15 * self.lit),
            radius=10,
            border=faded(gold, 0.5),
        )


def admin(use: Callable[[str], None]) -> ui.Widget:
    heading = ui.Column(
        ui.Label(_("Painel administrativo"), ui.BUTTON.at(19), align=ui.START),
        ui.Label(_("Acesso: DONO/PREFEITO-LÍDER"), ui.SMALL.at(14), "highlight", align=ui.START),
        align=ui.START,
    )
    local = ui.Chip(
        ui.Label(_("SERVIDOR LOCAL · 1 jogador"), ui.EYEBROW.at(11), MONEY), fill=faded(MONEY, 0.12)
    )
    return sheet(
        ui.Row(ui.Icon(icons.shield, 36), heading.growing(), gap=10),
        ui.Row(local, justify=ui.START, padding=(0, 2)),
        ui.Row(ui.Wrap(*(_Tag(tag, use) for tag in ADMIN_TAGS), gap=2, justify=ui.START).growing()),
    ).sized(330)


def badges(world: World) -> list[ui.Widget]:
    def badge(icon: ui.IconArt, text: str) -> ui.Widget:
        return ui.Chip(
            ui.Icon(icon, 16), ui.Label(text, ui.EYEBROW.at(12), "highlight"), fill=THEME.panel
        )

    return [
        badge(icons.shield, _("GODMODE")).when(lambda: world.citizen.god),
        badge(icons.eye, _("INVISÍVEL")).when(lambda: world.citizen.invisible),
    ]
