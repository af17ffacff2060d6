"""The HUD's panels, which one player's window and a split screen each lay out in their own way."""

import math
from collections.abc import Callable
from functools import partial

from fliperama import ui
from fliperama.app import App, Session
from fliperama.mesh import rgb
from fliperama.sim import TICK_RATE
from fliperama.ui import _
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import CastSpecial, Dash
from fliperama_games.arcana.rules.content import PINGS
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view import names
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.hud.coach import Coach
from fliperama_games.arcana.view.hud.offer import choice_list, choice_strip
from fliperama_games.arcana.view.hud.parts import Ability
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.screens.build import Build, build_state
from fliperama_games.arcana.view.screens.parts import KeyedBox
from fliperama_games.arcana.view.screens.power_cards import offer_state
from fliperama_games.arcana.view.style import (
    GOLD,
    HERO_COLORS,
    ICE,
    INK,
    LIFE,
    LOW_HEALTH,
    MANA,
    MOON,
    WOUND,
    XP,
)
from fliperama_models.arcana.icons import ICONS
from fliperama_models.arcana.spells import HOSTILE

_HEALTHY, _WOUNDED = (rgb(0x3FCB6B), LIFE), (HOSTILE, WOUND)
_SMALL_BOLD = ui.BUTTON.at(14)


def _dash_share(hero: Hero) -> float:
    return max(0.0, 1 - hero.body.dash_wait / hero.stats.dash_cooldown)


class Panels:
    def __init__(self, app: App, session: Session[World], players: LocalPlayers) -> None:
        self._app, self._session, self._players = app, session, players
        self._world = world = session.world
        self._known = dict(world.heroes)
        records = app.profile.read(PROGRESS).records.values()
        # On a split screen, the profile says nothing of the other players' experience.
        experienced = len(players.controls) == 1 and any(score.guardians for score in records)
        self._coaches = {
            own: Coach(world, own, experienced=experienced, resumed=session.options.resumed)
            for own in players.controls
        }

    def hero(self, seat: int) -> Hero:
        """The seat's hero, or its last known state if the player has left."""
        hero = self._known[seat] = self._world.heroes.get(seat) or self._known[seat]
        return hero

    def choosing(self, controls: Controls) -> bool:
        offered = self._world.coop and bool(self.hero(controls.seat).offer)
        return offered and self._session.device is not None

    def strip(self, controls: Controls, room: ui.Size) -> ui.Widget:
        return self._offer(controls, partial(choice_strip, room=room), (ui.CENTRE, ui.END))

    def offer_list(self, controls: Controls, *, detailed: bool) -> ui.Widget:
        return self._offer(controls, partial(choice_list, detailed=detailed), None)

    def _offer(
        self, controls: Controls, build: Callable[..., ui.Widget], align: tuple[float, float] | None
    ) -> ui.Widget:
        hero = partial(self.hero, controls.seat)
        box = KeyedBox(
            lambda: offer_state(hero()),
            lambda: build(self._world, hero(), controls, self._app.input),
            align,
        )
        return box.when(lambda: self.choosing(controls))

    def countdown(self) -> ui.Widget:
        world = self._world
        seconds = ui.Label(
            lambda: str(math.ceil(world.countdown / TICK_RATE)), ui.NUMBER.at(64), GOLD, outline=INK
        )
        words = ui.Label(_("Prepare-se"), ui.TITLE.at(24), outline=INK)
        return ui.Column(words, seconds).when(lambda: world.countdown > 0)

    def alert(self) -> ui.Widget:
        text = self._players.alert
        return ui.Panel(ui.Label(text, ui.BUTTON, WOUND), (20, 12), ui.PILL).when(
            lambda: bool(text())
        )

    def card(self, seat: int, small: bool) -> ui.Widget:
        hero, side = partial(self.hero, seat), 15 if small else 19

        def share() -> float:
            return hero().health_share

        def figure(icon: str, value: Callable[[], int]) -> list[ui.Widget]:
            label = ui.Label(
                lambda: ui.number(value()), ui.BUTTON.at(side - 2), align=ui.START, wrap=False
            )
            return [ui.Icon(ICONS[icon], side), label.sized(side * 2.7)]

        level = ui.Label(
            lambda: _("Nv {level}").format(level=hero().level),
            ui.BUTTON.at(side),
            HERO_COLORS[hero().kind],
            align=ui.START,
            wrap=False,
        )
        life = ui.Box(
            ui.Bar(share, lambda: _HEALTHY if share() > LOW_HEALTH else _WOUNDED, side, trail=True),
            ui.Label(
                lambda: f"{math.ceil(hero().health)} / {round(hero().stats.max_health)}",
                ui.BUTTON.at(side - 4),
                outline=INK,
            ).sized(100),
        )
        rows = ui.Column(
            ui.Row(
                level.sized(side * 2.8),
                ui.Spacer(),
                *figure("coin", lambda: hero().coins),
                *figure("skull", lambda: hero().kills),
                gap=2,
            ),
            life,
            ui.Bar(lambda: hero().xp / balance.level_cost(hero().level), (XP, MOON), side * 0.5),
            ui.Steady(Build(hero, 21.5 if small else 31), lambda: build_state(hero())),
            gap=3 if small else 5,
            align=ui.STRETCH,
        )
        return ui.Panel(rows, (8, 6) if small else (12, 9), 16, 0.8)

    def badge(self, seat: int) -> ui.Widget:
        """A compact stand-in for the card, with bars for the special and the dash."""
        hero = partial(self.hero, seat)
        level = ui.Label(
            lambda: _("Nv {level}").format(level=hero().level),
            _SMALL_BOLD,
            HERO_COLORS[hero().kind],
            wrap=False,
        )
        bars = ui.Column(
            ui.Bar(lambda: hero().health_share, _HEALTHY, 7),
            ui.Bar(lambda: hero().charge, (MANA, MANA), 5),
            ui.Bar(lambda: _dash_share(hero()), (ICE, ICE), 3),
            gap=2,
            align=ui.STRETCH,
        )
        return ui.Panel(ui.Row(level.sized(42), bars.growing(), gap=5), (8, 4), 12, 0.8).sized(124)

    def allies(self) -> ui.Widget:
        def others() -> list[int]:
            return [seat for seat in self._world.heroes if seat not in self._players.seats]

        def row(seat: int) -> ui.Widget:
            hero = partial(self.hero, seat)

            def words() -> str:
                state = (
                    _("caiu")
                    if hero().downed
                    else _("reconectando")
                    if hero().presence == "away"
                    else ""
                )
                return " · ".join(filter(None, (self._players.name_of(hero()), state)))

            name = ui.Label(
                words,
                _SMALL_BOLD,
                HERO_COLORS[hero().kind],
                align=ui.START,
                wrap=False,
                outline=INK,
            )
            life = ui.Bar(lambda: hero().health_share, _HEALTHY, 6)
            return ui.Column(name, life, align=ui.STRETCH).sized(150)

        rows = KeyedBox(
            others, lambda: ui.Column(*map(row, others()), gap=3), align=(ui.START, ui.START)
        )
        return rows.when(lambda: self._world.coop)

    def clock(self, small: bool) -> ui.Widget:
        world = self._world

        def place() -> str:
            return f"{world.realm.number} · {_(names.REALM_NAMES[world.realm.key])}"

        def left() -> str:
            if world.realm.phase != "horde":
                return _("Guardião") if world.realm.phase == "boss" else _("Portal")
            return ui.format_time(math.ceil((world.horde_ticks - world.realm.clock) / TICK_RATE))

        rows = ui.Column(
            ui.Label(left, ui.NUMBER.at(20 if small else 26), wrap=False),
            ui.Label(place, ui.BUTTON.at(12 if small else 14), "muted", wrap=False),
            align=ui.STRETCH,
        )
        return ui.Panel(rows, (6, 4 if small else 6), 16, 0.8).sized(140 if small else 176)

    def guardian(self) -> ui.Widget:
        world = self._world

        def name() -> str:
            fury = " · " + _("Fúria") + " " + "I" * world.realm.fury if world.realm.fury else ""
            return _(names.ENEMY_NAMES[world.realm.guardian]) + fury

        bar = ui.Bar(
            lambda: world.guardian_left or 0.0, _WOUNDED, 14, trail=True, marks=balance.FURY_HEALTH
        )
        rows = ui.Column(
            ui.Label(name, ui.BUTTON.at(17), GOLD, outline=INK, wrap=False),
            bar,
            gap=3,
            align=ui.STRETCH,
        )
        return rows.when(lambda: world.realm.phase == "boss")

    def abilities(self, controls: Controls, side: float) -> ui.Widget:
        hero, keys, seat = partial(self.hero, controls.seat), self._app.input, controls.seat

        def caption(name: str, control: str) -> Callable[[], str]:
            may_touch = controls.scheme.source is None
            return lambda: (
                name
                if may_touch and keys.device == "touch"
                else _(getattr(controls.legend(keys), control))
            )

        def ping(kind: str) -> ui.Widget:
            return ui.ActionButton(
                _(names.PING_WORDS[kind]),
                ICONS[f"ping.{kind}"],
                lambda: controls.ping(kind, hero()),
                48,
            )

        dash = Ability(
            _("Esquiva"),
            ICONS["dash"],
            partial(controls.send, Dash(seat)),
            max(48, side * 0.74),
            ICE,
            lambda: _dash_share(hero()),
            caption(_("Esquiva"), "dash"),
        )
        special = Ability(
            _("Especial"),
            ICONS[f"special.{hero().special}"],
            partial(controls.send, CastSpecial(seat)),
            side,
            MANA,
            lambda: hero().charge,
            caption(_("Especial"), "special"),
        )
        pings = ui.Row(*map(ping, PINGS[:3]), gap=2)
        online = self._world.coop and controls.scheme.source is None
        return ui.Column(
            pings.when(lambda: online and keys.device == "touch"),
            ui.Row(dash, special, gap=10, align=ui.END),
            gap=8,
            align=ui.END,
        )

    def teach(self) -> None:
        """Advance each player's tutorial. Call it each frame."""
        for controls, coach in self._coaches.items():
            busy = self.choosing(controls) or bool(self._players.alert())
            coach.watch(self.hero(controls.seat), busy=busy)

    def hint(self, controls: Controls, *, small: bool = False) -> ui.Widget:
        coach = self._coaches[controls]
        tutorial, style = coach.tutorial, ui.SMALL.at(13) if small else ui.BUTTON.at(16)
        icon = ui.Icon.live(lambda: tutorial.icon, 20 if small else 28)
        words = ui.Label(lambda: coach.words(self._app.input), style).growing()
        panel = ui.Panel(ui.Row(icon, words, gap=8), (10, 5) if small else (16, 9), 20, 0.9)
        return panel.when(lambda: tutorial.lesson is not None)
