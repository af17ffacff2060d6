"""What Arcana adds to the pause menu: the build so far, and options for the picture."""

from dataclasses import replace
from typing import Any

from fliperama import ui
from fliperama.app import App
from fliperama.ui import _, icons
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.content import POWERS
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view import explanations, names
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.screens.parts import Option, Pips, described, heading, page
from fliperama_games.arcana.view.screens.pickers import curse_row
from fliperama_games.arcana.view.screens.power_cards import evolution_notes
from fliperama_games.arcana.view.style import CATEGORY_COLORS
from fliperama_models.arcana.icons import ICONS


def extra_buttons(app: App, world: World, players: LocalPlayers) -> ui.Widget:
    return ui.Grid(
        ui.Button(_("Poderes"), lambda: app.ui.push(_powers_screen(app, world, players))),
        ui.Button(_("Visual"), lambda: app.ui.push(_picture_screen(app))),
        least=110,
    )


def _powers_screen(app: App, world: World, players: LocalPlayers) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        rows: list[ui.Widget] = []
        for hero in world.heroes.values():
            if hero.seat in players.seats:
                rows += [heading(players.name_of(hero)), _tiles(_held(hero))]
        curses = [curse_row(key) for key in world.setup.curses]
        if world.realm.cursed:
            name, icon = _(names.ENCOUNTER_NAMES["shrine"]), ui.Icon(ICONS["encounter.shrine"], 32)
            curses.append(described(icon, name, explanations.encounter("shrine")))
        if curses:
            rows += [heading(_("Maldições")), _tiles(curses)]
        return page(app, size, _("Poderes"), *rows, on_back=app.ui.pop, width=1140)

    return ui.Screen("powers", build, on_back=app.ui.pop, dim=0.9)


def _tiles(contents: list[ui.Widget]) -> ui.Widget:
    """A grid of focusable tiles, so that keys and a pad can scroll through them."""
    return ui.Grid(*(Option(each, lambda: None, padding=(10, 8)) for each in contents), least=300)


def _held(hero: Hero) -> list[ui.Widget]:
    def power(key: str, rank: int) -> ui.Widget:
        most, color = POWERS[key].ranks, CATEGORY_COLORS[POWERS[key].category]
        words = explanations.power(key, rank)
        if rank > 1 and POWERS[key].category != "weapon":  # a weapon's figures follow its rank
            words = _("Por grau: {effect}").format(effect=words)
        return described(
            ui.Icon(names.power_icon(key), 44),
            _(names.POWER_NAMES[key]),
            words,
            *([Pips(rank, most, color)] if most > 1 else []),
            *evolution_notes(hero.kind, hero.ranks, key),
        )

    attack, special = _(names.ATTACK_NAMES[hero.kind]), _(names.SPECIAL_NAMES[hero.special])
    return [
        described(ui.Icon(ICONS["spell"], 44), attack, explanations.attack(hero.kind)),
        described(
            ui.Icon(ICONS[f"special.{hero.special}"], 44),
            _("Especial: {name}").format(name=special),
            explanations.special(hero.special),
        ),
        *(power(*held) for held in hero.ranks.items()),
    ]


def _picture_screen(app: App) -> ui.Screen:
    def toggle(caption: str, name: str) -> ui.Toggle:
        def change(on: bool) -> None:
            changes: dict[str, Any] = {name: on}
            app.profile.update(PROGRESS, lambda progress: replace(progress, **changes))

        return ui.Toggle(caption, lambda: getattr(app.profile.read(PROGRESS), name), change)

    def build(size: ui.Size) -> ui.Widget:
        return ui.dialog(
            ui.Label(_("Visual"), ui.TITLE),
            toggle(_("Números de dano"), "damage_numbers"),
            toggle(_("Esmaecer meus efeitos"), "fade_own_effects"),
            footer=ui.Button(_("Voltar"), app.ui.pop, icons.back),
            width=360,
        )

    return ui.Screen("picture", build, on_back=app.ui.pop, dim=0.9)
