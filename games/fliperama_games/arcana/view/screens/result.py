"""The end of a run: how each player did, and where the damage came from."""

from collections.abc import Callable, Sequence

from fliperama.app.results import Choice, result_card
from fliperama.render.sheet import Sheet
from fliperama.sim.clock import TICK_RATE
from fliperama.ui.bars import Bar
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _, format_time, number
from fliperama.ui.labels import Counter, Icon, Label
from fliperama.ui.layout import END, START, STRETCH, Box, Column, Grid, Row, Wrap
from fliperama.ui.panels import Chip, Tile
from fliperama.ui.text import BUTTON, NUMBER, SMALL, TITLE
from fliperama.ui.widget import Widget
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view import lore
from fliperama_games.arcana.view.art import IDLE, INTERACT
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.screens.parts import NOTE, Figure, heading
from fliperama_games.arcana.view.style import FIRE, GOLD, HERO_COLORS, WOUND
from fliperama_models.arcana.icons import ICONS


def result_page(
    sheet: Sheet,
    world: World,
    local: LocalPlayers,
    news: Sequence[str],
    notice: Callable[[], str],
    choices: Sequence[Choice],
    size: Size,
) -> Widget:
    """`news` are lines to announce, such as a record. `notice` says why a room has closed."""
    name_of = local.name_of
    tight, won = size.low or size.width < 600, world.outcome == "won"
    titles = {"won": _("Vitória!"), "lost": _("A horda venceu")}
    where = " · ".join(
        (
            _(lore.MODE_NAMES[world.setup.mode]),
            _(lore.REALM_NAMES[world.realm.key]),
            format_time(world.tick / TICK_RATE),
        )
    )
    own = [hero for hero in world.heroes.values() if hero.seat in local.seats]
    players = [_player(sheet, hero, name_of(hero), won, size.width < 440) for hero in world.results]
    sources = [_sources(hero, name_of(hero) if len(own) > 1 else "") for hero in own]
    return result_card(
        size,
        Label(
            titles.get(world.outcome, _("Fim da partida")),
            TITLE.at(28 if tight else 44),
            WOUND if world.outcome == "lost" else GOLD,
        ),
        Label(where, SMALL, "muted"),
        Label(notice, SMALL, WOUND).when(lambda: bool(notice())),
        *(
            Row(Chip(Icon(ICONS["crown"], 22), Label(line, BUTTON.at(16), GOLD).growing()))
            for line in news
        ),
        Grid(*players, least=360),
        Grid(*sources, least=360),
        choices=choices,
        width=680 if len(players) == 1 else 1000,
    )


def _player(sheet: Sheet, hero: Hero, name: str, won: bool, narrow: bool) -> Widget:
    def figure(caption: str, value: int) -> Widget:
        return Column(
            Counter(lambda: value, NUMBER.at(21), start=0, rate=5), Label(caption, NOTE, "muted")
        )

    figures = Wrap(
        figure(_("Nível"), hero.level),
        figure(_("Abates"), hero.kills),
        figure(_("Dano"), round(sum(hero.damage))),
        figure(_("Resgates"), hero.rescues),
        figure(_("Moedas"), hero.coins),
        gap=9 if narrow else 14,
        justify=START,
    )
    build = Wrap(*(Icon(lore.power_icon(key), 24) for key in hero.ranks), gap=2, justify=START)
    words = Column(
        Label(name, BUTTON, HERO_COLORS[hero.kind], align=START, wrap=False),
        figures,
        build,
        gap=4,
        align=STRETCH,
    )
    portrait = Figure(sheet, hero.kind, clip=INTERACT if won else IDLE).sized(
        44 if narrow else 70, 92
    )
    return Tile(Row(portrait, words.growing(), gap=8 if narrow else 14), padding=10)


def _sources(hero: Hero, name: str) -> Widget:
    dealt = sorted(hero.damage_by_source.items(), key=lambda item: -item[1])

    def row(key: str, amount: float) -> Widget:
        caption, icon = lore.source_of_damage(key)
        return Row(
            Icon(icon, 22),
            Label(caption, NOTE, align=START, wrap=False).sized(116),
            Bar(lambda: amount / dealt[0][1], (FIRE, GOLD), 9).growing(),
            Label(number(round(amount)), NOTE, align=END, wrap=False).sized(70),
            gap=7,
        )

    title = heading(" · ".join(filter(None, (_("Dano por fonte"), name))))
    return Box(
        Column(title, *(row(*item) for item in dealt), gap=3, align=STRETCH, justify=START),
        padding=4,
    )
