"""The cards before and after a round."""

from collections.abc import Callable

from fliperama.app.app import App
from fliperama.app.menus import settings_button
from fliperama.app.session import Session
from fliperama.mesh.color import WHITE, faded, rgb
from fliperama.ui import icons
from fliperama.ui.controls import Button, GlassButton
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import N_, _, number
from fliperama.ui.labels import Counter, Icon, Label
from fliperama.ui.layout import END, START, STRETCH, Box, Column, Row, Spacer
from fliperama.ui.panels import Chip, dialog
from fliperama.ui.screen import Screen
from fliperama.ui.text import EYEBROW, NUMBER, PARAGRAPH, SMALL, TITLE
from fliperama.ui.widget import Widget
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


def start_screen(app: App, on_start: Callable[[], None]) -> Screen:
    def build(size: Size) -> Widget:
        roomy = _roomy(size)
        description = _(
            "Durante 60 segundos, clique nos personagens que passam nadando. Cada um vale uma "
            "pontuação — o Peixe Palhaço dourado é o mais valioso!"
        )
        heading = Column(
            Label(_("DESAFIO DO RECIFE"), EYEBROW.at(14 if roomy else 13), "accent"),
            Label("Caça ao Recife", TITLE.at(60 if roomy else 38), wrap=False),
            gap=2,
        )
        return _page(
            app,
            size,
            Widget(),
            heading,
            Label(description, PARAGRAPH.at(19 if roomy else 16), "muted"),
            Row(
                Button(_("Começar mergulho"), on_start, primary=True).sized(320 if roomy else 270),
                padding=(0, 4),
            ),
            _record_line(app.profile.read(RECORD)),
            _legend(size),
        )

    return Screen("start", build, on_back=app.leave)


def end_card(app: App, session: Session[World], new_record: bool, size: Size) -> Widget:
    tally = session.world.tally
    roomy, rank = _roomy(size), rank_of(tally.score)
    result = _("Você marcou {score} pontos e acertou seu combo máximo de {combo}.")
    if tally.score >= balance.PRAISE_SCORE:
        icon, message = marks.wave_icon, _("O recife inteiro notou sua pontaria!")
    else:
        icon, message = scallop_art, _("Tente de novo e supere sua marca!")
    stars = (
        Icon(marks.star_icon, side * (1 if roomy else 0.8), WHITE if n < rank else _UNLIT)
        for n, side in enumerate((50, 66, 50))
    )
    score = Counter(
        lambda: tally.score, NUMBER.at(68 if roomy else 52), "highlight", start=0, rate=7
    )
    flourish = Column(Row(*stars, gap=6, align=END), score)
    banner = Chip(
        Icon(icons.trophy, 22),
        Label(_("Novo recorde!"), NUMBER.at(17), "highlight"),
        padding=(16, 7),
        fill=faded(THEME.highlight, 0.14),
    )
    body = PARAGRAPH.at(19 if roomy else 16)
    return _page(
        app,
        size,
        session.badge(),
        Label(_(RANK_TITLES[rank]), TITLE.at(38 if roomy else 29)),
        *([] if size.low else [flourish]),
        Label(result.format(score=number(tally.score), combo=tally.best_combo), body),
        Row(Icon(icon, 26), Label(message, body, "accent"), gap=8),
        Row(
            Button(_("Jogar novamente"), session.restart, primary=True).sized(
                320 if roomy else 270
            ),
            padding=(0, 4),
        ),
        Column(
            *([Row(banner)] if new_record else []),
            _record_line(app.profile.read(RECORD)),
            gap=8,
        ),
    )


_UNLIT = rgb(0x2A4A8C, 0.55)


def _roomy(size: Size) -> bool:
    return size.width >= 600 and size.height >= 600


def _page(app: App, size: Size, badge: Widget, *rows: Widget) -> Widget:
    """A card, with the way out and the settings in the corners."""
    corners = Row(
        GlassButton(_("Sair do jogo"), app.leave, icons.home),
        Spacer(),
        badge,
        settings_button(app),
        gap=10,
        padding=16 if _roomy(size) else 8,
    )
    if _roomy(size):
        card = dialog(*rows, width=540, gap=18, padding=(40, 34))
    else:
        card = dialog(
            *rows,
            width=500,
            gap=6 if size.low else 11,
            padding=(16, 10 if size.low else 22),
        )
    if size.width >= 630:
        return Box(Column(corners, align=STRETCH, justify=START), card)
    return Column(corners, card.growing(), gap=-12, align=STRETCH)


def _record_line(record: Record) -> Widget:
    text = _("Recorde: {score} pontos · Maior combo: {combo}")
    label = Label(
        text.format(score=number(record.best_score), combo=record.best_combo), SMALL, "muted"
    )
    return Row(Icon(icons.trophy, 18), label, gap=7).when(lambda: record.best_score > 0)


def _legend(size: Size) -> Widget:
    roomy = _roomy(size)
    style = SMALL.at(16 if roomy else 13)
    chips = [
        Chip(
            Icon(LOOKS[species].icon, 38 if roomy else 26),
            Label(_(LOOKS[species].name), style, wrap=False),
            Label(
                f"+{balance.SPECIES[species].points}",
                NUMBER.at(style.size),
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
    return Column(Row(*chips[:2], gap=8), Row(*chips[2:], gap=8), gap=8, align=STRETCH)
