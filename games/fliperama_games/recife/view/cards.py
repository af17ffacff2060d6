"""The cards before and after a round."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from fliperama import ui
from fliperama.app import App, Session, settings_button
from fliperama.mesh import WHITE, faded
from fliperama.ui import N_, _, icons
from fliperama_games.recife.logbook import LOGBOOK
from fliperama_games.recife.record import RECORD, Record
from fliperama_games.recife.rewards import Unlock
from fliperama_games.recife.round_log import RoundLog
from fliperama_games.recife.rules import balance
from fliperama_games.recife.rules.catching import rank_of
from fliperama_games.recife.rules.state import World
from fliperama_games.recife.view.album import album_screen, best_rounds_screen, unlock_icon
from fliperama_games.recife.view.medals import medal_tile
from fliperama_games.recife.view.style import (
    DARK_CHIP,
    LEGEND_ORDER,
    LOOKS,
    THEME,
    UNLIT,
    UNLOCK_NAMES,
)
from fliperama_models.recife import marks
from fliperama_models.recife.seabed import scallop_art

RANK_TITLES = (
    N_("A maré está só começando!"),
    N_("Bom olho, explorador!"),
    N_("Mergulhador de elite!"),
    N_("Lenda do recife!"),
)


@dataclass
class Dive:
    """What the end card tells of a round, beyond its world."""

    day: str = ""
    """Of a daily dive."""
    log: RoundLog = field(default_factory=RoundLog)
    new_record: bool = False
    unlocked: list[tuple[str, Unlock]] = field(default_factory=list)


def start_screen(
    app: App, today: Callable[[], str], on_start: Callable[[], None], on_daily: Callable[[], None]
) -> ui.Screen:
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
            _other_buttons(app, size, on_daily),
            _record_line(app.profile.read(RECORD), *_daily_facts(app, today())),
            _legend(app, size),
        )

    return ui.Screen("start", build, on_back=app.leave)


def end_card(
    app: App, session: Session[World], dive: Dive, on_menu: Callable[[], None], size: ui.Size
) -> ui.Widget:
    tally = session.world.tally
    roomy, rank = _roomy(size), rank_of(tally.score)
    result = _("Você marcou {score} pontos e acertou seu combo máximo de {combo}.")
    if tally.score >= balance.PRAISE_SCORE:
        icon, message = marks.wave_icon, _("O recife inteiro notou sua pontaria!")
    else:
        icon, message = scallop_art, _("Tente de novo e supere sua marca!")
    stars = (
        ui.Icon(marks.star_icon, side * (1 if roomy else 0.7), WHITE if n < rank else UNLIT)
        for n, side in enumerate((40, 52, 40))
    )
    score = ui.Counter(
        lambda: tally.score, ui.NUMBER.at(56 if roomy else 42), "highlight", start=0, rate=7
    )
    flourish = ui.Row(ui.Row(*stars, gap=2, align=ui.END), score, gap=14)
    news = [_news(icons.trophy, _("Novo recorde!"))] * dive.new_record + [
        _news(
            unlock_icon(shelf, each.key),
            _("No álbum: {name}").format(name=_(UNLOCK_NAMES[each.key])),
        )
        for shelf, each in dive.unlocked
    ]
    body = ui.PARAGRAPH.at(18 if roomy else 15)
    again = ui.Button(_("Jogar novamente"), session.restart, primary=True)
    menu = ui.Button(_("Menu"), on_menu).when(lambda: not session.launch.spectating)
    logbook = ui.Row(*_logbook_buttons(app), gap=6).when(lambda: not session.launch.spectating)
    # The rows scroll in a small window, so Menu stays in the footer where there is room for it.
    beside = size.width >= 480
    footer = ui.Row(again.sized(320 if roomy else 270), *[menu] * beside, gap=10)
    return _page(
        app,
        size,
        session.badge(),
        ui.Label(_(RANK_TITLES[rank]), ui.TITLE.at(36 if roomy else 27)),
        *([] if size.low else [flourish]),
        ui.Label(result.format(score=ui.number(tally.score), combo=tally.best_combo), body),
        ui.Row(ui.Icon(icon, 24), ui.Label(message, body, "accent"), gap=8),
        *([ui.Wrap(*news, gap=6)] if news else []),
        medal_tile(tally.score),
        _haul(app, dive.log),
        _record_line(app.profile.read(RECORD), *(_daily_facts(app, dive.day) if dive.day else ())),
        *[logbook] * roomy,
        *([] if beside else [ui.Row(menu)]),
        footer=footer,
    )


def _other_buttons(app: App, size: ui.Size, on_daily: Callable[[], None]) -> ui.Widget:
    daily, logbook = ui.Button(_("Mergulho do dia"), on_daily), _logbook_buttons(app)
    if size.width >= 480:
        return ui.Row(daily, *logbook, gap=8)
    return ui.Column(daily, ui.Row(*logbook, gap=6), gap=6)


def _logbook_buttons(app: App) -> list[ui.Widget]:
    return [
        ui.Button(_("Recordes"), lambda: app.ui.push(best_rounds_screen(app))),
        ui.Button(_("Álbum"), lambda: app.ui.push(album_screen(app))),
    ]


def _news(icon: ui.IconArt, text: str) -> ui.Widget:
    label = ui.Label(text, ui.NUMBER.at(17), "highlight", wrap=False)
    return ui.Chip(ui.Icon(icon, 24), label, padding=(14, 6), fill=faded(THEME.highlight, 0.14))


def _haul(app: App, log: RoundLog) -> ui.Widget:
    """The round's accuracy, and its catches by species."""

    def figure(above: ui.Widget, text: str) -> ui.Widget:
        return ui.Column(
            ui.Box(above).sized(height=32), ui.Label(text, ui.NUMBER.at(18), wrap=False)
        )

    accuracy = figure(
        ui.Label(_("Precisão"), ui.SMALL.at(14), "muted", wrap=False), f"{log.accuracy}%"
    )
    catches = (
        figure(ui.Icon(_icon_of(app, species), 32), f"×{log.catches[species]}").growing()
        for species in LEGEND_ORDER
    )
    return ui.Tile(ui.Row(accuracy.growing(), *catches, gap=4), padding=(8, 4))


def _icon_of(app: App, species: int) -> ui.IconArt:
    name = balance.SPECIES[species].name
    return marks.creature_icon(name, app.profile.read(LOGBOOK).choice(name))


def _roomy(size: ui.Size) -> bool:
    return size.width >= 600 and size.height >= 600


def _page(
    app: App, size: ui.Size, badge: ui.Widget, *rows: ui.Widget, footer: ui.Widget | None = None
) -> ui.Widget:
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
        card = ui.dialog(*rows, footer=footer, width=560, gap=12, padding=(36, 24))
    else:
        card = ui.dialog(
            *rows,
            footer=footer,
            width=500,
            gap=6 if size.low else 8,
            padding=(16, 10 if size.low else 14),
        )
    if size.width >= 630:
        return ui.Box(ui.Column(corners, align=ui.STRETCH, justify=ui.START), card)
    return ui.Column(corners, card.growing(), gap=-12, align=ui.STRETCH)


def _daily_facts(app: App, day: str) -> list[str]:
    daily = app.profile.read(LOGBOOK).daily
    best = _("Melhor do dia: {score}").format(score=ui.number(daily.best_score))
    streak = _("Dias seguidos: {days}").format(days=daily.streak_on(day))
    return [best] * (daily.day == day) + [streak] * (daily.streak_on(day) > 0)


def _record_line(record: Record, *others: str) -> ui.Widget:
    """Each fact wraps as a whole, with nothing between two that could start a line."""

    def fact(icon: ui.IconArt, text: str) -> ui.Widget:
        return ui.Row(ui.Icon(icon, 18), ui.Label(text, ui.SMALL, "muted", wrap=False), gap=6)

    facts = ui.Wrap(
        fact(icons.trophy, _("Recorde: {score} pontos").format(score=ui.number(record.best_score))),
        fact(icons.flame, _("Maior combo: {combo}").format(combo=record.best_combo)),
        *(fact(marks.wave_icon, text) for text in others),
        gap=8,
    )
    return facts.when(lambda: record.best_score > 0)


def _legend(app: App, size: ui.Size) -> ui.Widget:
    roomy = _roomy(size)
    style = ui.SMALL.at(16 if roomy else 13)
    chips = [
        ui.Chip(
            ui.Icon.live(partial(_icon_of, app, species), 38 if roomy else 26),
            ui.Label(_(LOOKS[species].name), style, wrap=False),
            ui.Label(
                f"+{balance.SPECIES[species].points}",
                ui.NUMBER.at(style.size),
                LOOKS[species].color,
                wrap=False,
            ),
            padding=(8 if roomy else 4, 3),
            fill=DARK_CHIP,
        ).growing()
        for species in LEGEND_ORDER
    ]
    for chip in chips if size.width > 460 else ():
        chip.sized(200)
    return ui.Column(ui.Row(*chips[:2], gap=8), ui.Row(*chips[2:], gap=8), gap=8, align=ui.STRETCH)
