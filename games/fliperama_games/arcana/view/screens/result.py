"""The end of a run: how each player did, and where the damage came from."""

from collections.abc import Callable, Sequence

from fliperama import ui
from fliperama.app import Choice, result_card
from fliperama.render import Sheet
from fliperama.sim import TICK_RATE
from fliperama.ui import _
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view import explanations, names
from fliperama_games.arcana.view.art import ATTACK, IDLE, INTERACT
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.screens.build import Build
from fliperama_games.arcana.view.screens.parts import NOTE, Figure, heading
from fliperama_games.arcana.view.style import FIRE, GOLD, HERO_COLORS, RELIC, WOUND
from fliperama_models.arcana.icons import ICONS


def result_page(
    sheet: Sheet,
    world: World,
    local: LocalPlayers,
    news: Sequence[str],
    notice: Callable[[], str],
    choices: Sequence[Choice],
    size: ui.Size,
    *,
    paid: bool,
    next_goal: str,
) -> ui.Widget:
    """`news` are lines to announce, such as a record. `notice` says why a room has closed."""
    name_of = local.name_of
    tight = size.low or size.width < 600
    titles = {"won": _("Vitória!"), "lost": _("A horda venceu")}
    where = " · ".join(
        (
            _(names.MODE_NAMES[world.setup.mode]),
            _(names.REALM_NAMES[world.realm.key]),
            ui.format_time(world.tick / TICK_RATE),
        )
    )
    own = [hero for hero in world.heroes.values() if hero.seat in local.seats]
    players = [
        _player(sheet, world, hero, name_of(hero), paid, size.width < 440) for hero in world.results
    ]
    sources = [_sources(hero, name_of(hero) if len(own) > 1 else "") for hero in own]
    return result_card(
        size,
        ui.Label(
            titles.get(world.outcome, _("Fim da partida")),
            ui.TITLE.at(28 if tight else 44),
            WOUND if world.outcome == "lost" else GOLD,
        ),
        ui.Label(where, ui.SMALL, "muted"),
        *(
            _killer(sheet, hero.felled_by, name_of(hero) if len(own) > 1 else "")
            for hero in own
            if hero.downed and hero.felled_by
        ),
        ui.Label(notice, ui.SMALL, WOUND).when(lambda: bool(notice())),
        *(
            ui.Row(
                ui.Chip(
                    ui.Icon(ICONS["crown"], 22), ui.Label(line, ui.BUTTON.at(16), GOLD).growing()
                )
            )
            for line in news
        ),
        ui.Label(next_goal, NOTE, RELIC).when(lambda: bool(next_goal)),
        ui.Grid(*players, least=360),
        ui.Grid(*sources, least=360),
        choices=choices,
        width=680 if len(players) == 1 else 1000,
    )


def _killer(sheet: Sheet, cause: tuple[str, str], name: str) -> ui.Widget:
    attacker = cause[0]
    known = attacker in names.ENEMY_NAMES
    picture = (
        Figure(sheet, attacker, clip=ATTACK, whole=True).sized(60, 52)
        if known
        else ui.Icon(ICONS["skull"], 36)
    )
    words = " · ".join(filter(None, (name, explanations.defeat(*cause))))
    return ui.Row(ui.Chip(picture, ui.Label(words, ui.BUTTON.at(16), WOUND).growing()))


def _player(
    sheet: Sheet, world: World, hero: Hero, name: str, paid: bool, narrow: bool
) -> ui.Widget:
    def figure(caption: str, value: int) -> ui.Widget:
        return ui.Column(
            ui.Counter(lambda: value, ui.NUMBER.at(21), start=0, rate=5),
            ui.Label(caption, NOTE, "muted"),
        )

    figures = ui.Wrap(
        figure(_("Nível"), hero.level),
        figure(_("Abates"), hero.kills),
        figure(_("Dano"), round(sum(hero.damage))),
        figure(_("Resgates"), hero.rescues).when(lambda: world.coop),
        figure(_("Moedas"), hero.coins).when(lambda: paid),
        gap=9 if narrow else 14,
        justify=ui.START,
    )
    words = ui.Column(
        ui.Label(name, ui.BUTTON, HERO_COLORS[hero.kind], align=ui.START, wrap=False),
        figures,
        Build(lambda: hero, 30),
        gap=4,
        align=ui.STRETCH,
    )
    portrait = Figure(sheet, hero.kind, clip=INTERACT if world.outcome == "won" else IDLE).sized(
        44 if narrow else 70, 92
    )
    return ui.Tile(ui.Row(portrait, words.growing(), gap=8 if narrow else 14), padding=10)


def _sources(hero: Hero, name: str) -> ui.Widget:
    dealt = sorted(hero.damage_by_source.items(), key=lambda item: -item[1])

    def row(key: str, amount: float) -> ui.Widget:
        caption, icon = names.source_of_damage(key)
        return ui.Row(
            ui.Icon(icon, 22),
            ui.Label(caption, NOTE, align=ui.START, wrap=False).sized(116),
            ui.Bar(lambda: amount / dealt[0][1], (FIRE, GOLD), 9).growing(),
            ui.Label(ui.number(round(amount)), NOTE, align=ui.END, wrap=False).sized(70),
            gap=7,
        )

    title = heading(" · ".join(filter(None, (_("Dano por fonte"), name))))
    return ui.Box(
        ui.Column(
            title, *(row(*item) for item in dealt), gap=3, align=ui.STRETCH, justify=ui.START
        ),
        padding=4,
    )
