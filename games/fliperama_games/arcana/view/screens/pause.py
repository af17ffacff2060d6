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
from fliperama_games.arcana.view.names import evolutions_of
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.screens.challenges import relic_row
from fliperama_games.arcana.view.screens.parts import NOTE, Option, Pips, described, heading, page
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
        rows: list[ui.Widget] = [ui.Label(explanations.ground(world.realm.ground), NOTE, "muted")]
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
    def power(key: str) -> ui.Widget:
        """With its evolutions, so that only the figures that hold now are shown."""
        forms = evolutions_of(key, hero.ranks) or [key]
        name = " · ".join(map(names.option_name, forms))
        return described(
            ui.Icon(names.power_icon(forms[-1]), 44),
            name + (f" +{hero.mastery(key)}" if hero.mastery(key) else ""),
            explanations.held_power(hero, key),
            Pips(hero.rank(key), POWERS[key].ranks, CATEGORY_COLORS[POWERS[key].category]),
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
        *(power(key) for key in hero.ranks if POWERS[key].category != "evolution"),
        *map(relic_row, hero.relics),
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
