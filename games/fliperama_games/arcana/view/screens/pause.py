"""What Arcana adds to the pause menu: the build so far, and options for the picture."""

from dataclasses import replace
from typing import Any

from fliperama.app.app import App
from fliperama.ui import icons
from fliperama.ui.controls import Button, Toggle
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Icon, Label
from fliperama.ui.layout import Grid
from fliperama.ui.panels import dialog
from fliperama.ui.screen import Screen
from fliperama.ui.text import TITLE
from fliperama.ui.widget import Widget
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.content import POWERS
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view import explanations, lore
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.screens.parts import Option, Pips, described, heading, page
from fliperama_games.arcana.view.screens.pickers import curse_row
from fliperama_games.arcana.view.screens.power_cards import evolution_notes
from fliperama_games.arcana.view.style import CATEGORY_COLORS
from fliperama_models.arcana.icons import ICONS


def extra_buttons(app: App, world: World, players: LocalPlayers) -> Widget:
    return Grid(
        Button(_("Poderes"), lambda: app.ui.push(_powers_screen(app, world, players))),
        Button(_("Visual"), lambda: app.ui.push(_picture_screen(app))),
        least=110,
    )


def _powers_screen(app: App, world: World, players: LocalPlayers) -> Screen:
    def build(size: Size) -> Widget:
        rows: list[Widget] = []
        for hero in world.heroes.values():
            if hero.seat in players.seats:
                rows += [heading(players.name_of(hero)), _tiles(_held(hero))]
        curses = [curse_row(key) for key in world.setup.curses]
        if world.realm.cursed:
            name, icon = _(lore.ENCOUNTER_NAMES["shrine"]), Icon(ICONS["encounter.shrine"], 32)
            curses.append(described(icon, name, explanations.encounter("shrine")))
        if curses:
            rows += [heading(_("Maldições")), _tiles(curses)]
        return page(app, size, _("Poderes"), *rows, on_back=app.ui.pop, width=1140)

    return Screen("powers", build, on_back=app.ui.pop, dim=0.9)


def _tiles(contents: list[Widget]) -> Widget:
    """They take the focus, so that keys and a pad can scroll through them."""
    return Grid(*(Option(each, lambda: None, padding=(10, 8)) for each in contents), least=300)


def _held(hero: Hero) -> list[Widget]:
    def power(key: str, rank: int) -> Widget:
        most, color = POWERS[key].ranks, CATEGORY_COLORS[POWERS[key].category]
        words = explanations.power(key, rank)
        if rank > 1 and POWERS[key].category != "weapon":  # a weapon's figures follow its rank
            words = _("Por grau: {effect}").format(effect=words)
        return described(
            Icon(lore.power_icon(key), 44),
            _(lore.POWER_NAMES[key]),
            words,
            *([Pips(rank, most, color)] if most > 1 else []),
            *evolution_notes(hero.kind, hero.ranks, key),
        )

    attack, special = _(lore.ATTACK_NAMES[hero.kind]), _(lore.SPECIAL_NAMES[hero.special])
    return [
        described(Icon(ICONS["spell"], 44), attack, explanations.attack(hero.kind)),
        described(
            Icon(ICONS[f"special.{hero.special}"], 44),
            _("Especial: {name}").format(name=special),
            explanations.special(hero.special),
        ),
        *(power(*held) for held in hero.ranks.items()),
    ]


def _picture_screen(app: App) -> Screen:
    def toggle(caption: str, name: str) -> Toggle:
        def change(on: bool) -> None:
            changes: dict[str, Any] = {name: on}
            app.profile.update(PROGRESS, lambda progress: replace(progress, **changes))

        return Toggle(caption, lambda: getattr(app.profile.read(PROGRESS), name), change)

    def build(size: Size) -> Widget:
        return dialog(
            Label(_("Visual"), TITLE),
            toggle(_("Números de dano"), "damage_numbers"),
            toggle(_("Esmaecer meus efeitos"), "fade_own_effects"),
            Button(_("Voltar"), app.ui.pop, icons.back),
            width=360,
        )

    return Screen("picture", build, on_back=app.ui.pop, dim=0.9)
