"""The cards before and after a round."""

from collections.abc import Callable

from fliperama import ui
from fliperama.app import App, Session, settings_button
from fliperama.mesh import WHITE, faded, rgb
from fliperama.ui import N_, _, icons
from fliperama_games.recife.record import RECORD, Record
from fliperama_games.recife.rules import balance
from fliperama_games.recife.rules.catching import rank_of
from fliperama_games.recife.rules.state import World
from fliperama_games.recife.view.style import LOOKS, THEME
from fliperama_models.recife import marks
from fliperama_models.recife.seabed import scallop_art

RANK_TITLES = (
    N_("A maré está só começando!"),
    N_("Bom olho, explorador!"),
    N_("Mergulhador de elite!"),
    N_("Lenda do recife!"),
)

_LEGEND_ORDER = balance.CLOWNFISH, balance.BLUEFISH, balance.TURTLE, balance.SEAHORSE
_DARK_CHIP = rgb(0x020D22, 0.45)


def start_screen(app: App, on_start: Callable[[], None]) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        roomy = _roomy(size)
        description = _(
            "Durante 60 segundos, clique nos personagens que passam nadando. Cada um vale uma "
            "pontuação — o Peixe Palhaço dourado é o mais valioso!"
        )
        heading = ui.Column(
            ui.Label(_("DESAFIO DO RECIFE"), ui.EYEBROW.at(14 if roomy else 13), "accent"),
            ui.Label("Caça ao Recife", ui.TITLE.at(60 if roomy else 38), wrap=False),
            gap=2,
        )
        return _page(
            app,
            size,
            ui.Widget(),
            heading,
            ui.Label(description, ui.PARAGRAPH.at(19 if roomy else 16), "muted"),
            ui.Row(
                ui.Button(_("Começar mergulho"), on_start, primary=True).sized(
                    320 if roomy else 270
                ),
                padding=(0, 4),
            ),
            _record_line(app.profile.read(RECORD)),
            _legend(size),
        )

    return ui.Screen("start", build, on_back=app.leave)


def end_card(app: App, session: Session[World], new_record: bool, size: ui.Size) -> ui.Widget:
    tally = session.world.tally
    roomy, rank = _roomy(size), rank_of(tally.score)
    result = _("Você marcou {score} pontos e acertou seu combo máximo de {combo}.")
    if tally.score >= balance.PRAISE_SCORE:
        icon, message = marks.wave_icon, _("O recife inteiro notou sua pontaria!")
    else:
        icon, message = scallop_art, _("Tente de novo e supere sua marca!")
    stars = (
        ui.Icon(marks.star_icon, side * (1 if roomy else 0.8), WHITE if n < rank else _UNLIT)
        for n, side in enumerate((50, 66, 50))
    )
    score = ui.Counter(
        lambda: tally.score, ui.NUMBER.at(68 if roomy else 52), "highlight", start=0, rate=7
    )
    flourish = ui.Column(ui.Row(*stars, gap=6, align=ui.END), score)
    banner = ui.Chip(
        ui.Icon(icons.trophy, 22),
        ui.Label(_("Novo recorde!"), ui.NUMBER.at(17), "highlight"),
        padding=(16, 7),
        fill=faded(THEME.highlight, 0.14),
    )
    body = ui.PARAGRAPH.at(19 if roomy else 16)
    return _page(
        app,
        size,
        session.badge(),
        ui.Label(_(RANK_TITLES[rank]), ui.TITLE.at(38 if roomy else 29)),
        *([] if size.low else [flourish]),
        ui.Label(result.format(score=ui.number(tally.score), combo=tally.best_combo), body),
        ui.Row(ui.Icon(icon, 26), ui.Label(message, body, "accent"), gap=8),
        ui.Row(
            ui.Button(_("Jogar novamente"), session.restart, primary=True).sized(
                320 if roomy else 270
            ),
            padding=(0, 4),
        ),
        ui.Column(
            *([ui.Row(banner)] if new_record else []), _record_line(app.profile.read(RECORD)), gap=8
        ),
    )


_UNLIT = rgb(0x2A4A8C, 0.55)


def _roomy(size: ui.Size) -> bool:
    return size.width >= 600 and size.height >= 600


def _page(app: App, size: ui.Size, badge: ui.Widget, *rows: ui.Widget) -> ui.Widget:
    """A card, with the way out and the settings in the corners."""
    corners = ui.Row(
        ui.GlassButton(_("Sair do jogo"), app.leave, icons.home),
        ui.Spacer(),
        badge,
        settings_button(app),
        gap=10,
        padding=16 if _roomy(size) else 8,
    )
    if _roomy(size):
        card = ui.dialog(*rows, width=540, gap=18, padding=(40, 34))
    else:
        card = ui.dialog(
            *rows, width=500, gap=6 if size.low else 11, padding=(16, 10 if size.low else 22)
        )
    if size.width >= 630:
        return ui.Box(ui.Column(corners, align=ui.STRETCH, justify=ui.START), card)
    return ui.Column(corners, card.growing(), gap=-12, align=ui.STRETCH)


def _record_line(record: Record) -> ui.Widget:
    text = _("Recorde: {score} pontos · Maior combo: {combo}")
    label = ui.Label(
        text.format(score=ui.number(record.best_score), combo=record.best_combo), ui.SMALL, "muted"
    )
    return ui.Row(ui.Icon(icons.trophy, 18), label, gap=7).when(lambda: record.best_score > 0)


def _legend(size: ui.Size) -> ui.Widget:
    roomy = _roomy(size)
    style = ui.SMALL.at(16 if roomy else 13)
    chips = [
        ui.Chip(
            ui.Icon(LOOKS[species].icon, 38 if roomy else 26),
            ui.Label(_(LOOKS[species].name), style, wrap=False),
            ui.Label(
                f"+{balance.SPECIES[species].points}",
                ui.NUMBER.at(style.size),
                LOOKS[species].color,
                wrap=False,
            ),
            padding=(8 if roomy else 4, 3),
            fill=_DARK_CHIP,
        ).growing()
        for species in _LEGEND_ORDER
    ]
    for chip in chips if size.width > 460 else ():
        chip.sized(200)
    return ui.Column(ui.Row(*chips[:2], gap=8), ui.Row(*chips[2:], gap=8), gap=8, align=ui.STRETCH)
