"""Choosing a hero, a mode, curses and gear: for a solo run, and in a room."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from fliperama import ui
from fliperama.app import App
from fliperama.render import Sheet
from fliperama.ui import _
from fliperama_games.arcana.progress import PROGRESS, Choices, Progress
from fliperama_games.arcana.rules.content import CURSES, HEROES, WEAPONS
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.art import IDLE, MOVE
from fliperama_games.arcana.view.names import (
    ATTACK_NAMES,
    CURSE_NAMES,
    HERO_NAMES,
    MODE_NAMES,
    POWER_NAMES,
    SPECIAL_NAMES,
    power_icon,
)
from fliperama_games.arcana.view.screens.parts import (
    NOTE,
    Figure,
    Option,
    Status,
    described,
    heading,
    name_label,
)
from fliperama_games.arcana.view.style import HERO_COLORS, ICE, WOUND
from fliperama_models.arcana.icons import ICONS


class Pickers:
    """Each choice is stored at once, or refused with its reason."""

    def __init__(
        self, app: App, sheet: Sheet, taken: Callable[[str], bool] = lambda hero: False
    ) -> None:
        self._app, self._sheet, self._taken = app, sheet, taken
        self.status = Status(app)

    @property
    def progress(self) -> Progress:
        return self._app.profile.read(PROGRESS)

    @property
    def choices(self) -> Choices:
        return self.progress.choices

    def choose(self, **changes: Any) -> None:
        wanted = replace(self.choices, **changes)
        if reason := self.progress.refusal_to_play(wanted):
            how = f" {explanations.hint(wanted.hero)}" if reason == "hero_locked" else ""
            self.status.refuse(explanations.refusal(reason) + how)
        elif "hero" in changes and self._taken(wanted.hero):
            self.status.refuse(explanations.refusal("hero_taken"))
        else:
            self.status.clear()
            self._app.profile.update(PROGRESS, lambda progress: progress.choosing(wanted))

    def heroes(self, size: ui.Size, *, squat: bool = False) -> ui.Widget:
        """`squat` puts the names beside the figures, unless the secret hero crowds the row."""
        shown = [key for key in HEROES if key != "developer" or self.progress.has_hero(key)]
        beside = squat and "developer" not in shown
        height = 56 if size.low or size.width < 600 or squat else 78
        return ui.Grid(*(self._hero(key, height, beside=beside) for key in shown), least=76)

    def _hero(self, key: str, height: float, *, beside: bool) -> ui.Widget:
        def chosen() -> bool:
            return self.choices.hero == key

        owned = self.progress.has_hero(key)
        figure = Figure(self._sheet, key, clip=lambda: MOVE if chosen() else IDLE, known=owned)
        lock = ui.Box(ui.Icon(ICONS["lock"], 22), align=(ui.END, ui.END)).when(
            lambda: not owned or self._taken(key)
        )
        picture, name = ui.Box(figure, lock), name_label(_(HERO_NAMES[key]))
        content = (
            ui.Row(picture.sized(height, height), name.sized(0).growing(), gap=2)
            if beside
            else ui.Column(
                picture.sized(height=height), name, gap=3, align=ui.STRETCH, justify=ui.START
            )
        )
        return Option(
            content, partial(self.choose, hero=key), chosen, color=HERO_COLORS[key], padding=(3, 6)
        )

    def abilities(self) -> ui.Widget:
        def special(second: bool) -> ui.Widget:
            def key() -> str:
                return HEROES[self.choices.hero].specials[second]

            open_to_use = not second or self.progress.rank("second_spell")
            icon = ui.Icon.live(lambda: ICONS[f"special.{key()}" if open_to_use else "lock"], 40)
            content = described(
                icon,
                lambda: _("Especial: {name}").format(name=_(SPECIAL_NAMES[key()])),
                lambda: explanations.special(key()),
            )
            choose = partial(self.choose, second_spell=second)
            return Option(content, choose, lambda: self.choices.second_spell == second)

        attack = described(
            ui.Icon(ICONS["spell"], 40),
            lambda: _(ATTACK_NAMES[self.choices.hero]),
            lambda: explanations.attack(self.choices.hero),
        )
        return ui.Column(
            ui.Label(lambda: explanations.hero_figures(self.choices.hero), NOTE, "highlight"),
            ui.Grid(ui.Box(attack, padding=(8, 4)), special(False), special(True), least=260),
            gap=6,
            align=ui.STRETCH,
        )

    def arsenal(self) -> ui.Widget:
        def weapon(key: str) -> ui.Widget:
            def press() -> None:
                self.choose(weapon=None if self.choices.weapon == key else key)

            icon = ui.Icon(power_icon(key) if self.progress.rank("arsenal") else ICONS["lock"], 28)
            content = ui.Row(
                icon,
                ui.Label(_(POWER_NAMES[key]), ui.BUTTON.at(14), align=ui.START).growing(),
                gap=8,
            )
            return Option(content, press, lambda: self.choices.weapon == key)

        return _section(_("Arma inicial"), "", ui.Grid(*map(weapon, WEAPONS), least=150))

    def modes(self, *, tide: bool = True) -> ui.Widget:
        names = {key: _(name) for key, name in MODE_NAMES.items() if key != "daily"}
        tabs = ui.Segment.group(
            names, lambda: self.choices.mode, lambda mode: self.choose(mode=mode)
        )
        lock = ui.Box(ui.Icon(ICONS["lock"], 18), align=(ui.END, ui.START))
        options = [
            tab if self.progress.has_mode(key) else ui.Box(tab, lock).growing()
            for key, tab in zip(names, tabs, strict=True)
        ]
        note = ui.Label(lambda: explanations.mode(self.choices.mode), NOTE, "muted", align=ui.START)
        cells: list[ui.Widget] = [
            ui.Row(*options, gap=6, align=ui.STRETCH),
            ui.Box(note, padding=(8, 0)),
        ]
        if tide:
            content = described(ui.Icon(ICONS["wave"], 34), _("Maré"), explanations.tide())
            cells.append(
                Option(
                    content,
                    lambda: self.choose(tide=not self.choices.tide),
                    lambda: self.choices.tide,
                    color=ICE,
                )
            )
        return _section(_("Modo"), "", ui.Grid(*cells, least=260))

    def curses(self) -> ui.Widget:
        def curse(key: str) -> ui.Widget:
            def toggle() -> None:
                chosen = set(self.choices.curses) ^ {key}
                self.choose(curses=tuple(each for each in CURSES if each in chosen))

            return Option(
                curse_row(key),
                toggle,
                lambda: key in self.choices.curses,
                color=WOUND,
                padding=(8, 3),
            )

        return _section(
            _("Maldições"),
            lambda: explanations.curse_reward(self.choices.curses),
            ui.Grid(*map(curse, CURSES), least=300, gap=6),
        )


def curse_row(key: str) -> ui.Widget:
    note = f"{explanations.curse(key)} · {explanations.curse_reward((key,))}"
    return described(ui.Icon(ICONS[f"curse.{key}"], 32), _(CURSE_NAMES[key]), note)


def _section(title: str, aside: str | Callable[[], str], content: ui.Widget) -> ui.Widget:
    bar = ui.Row(heading(title), ui.Spacer(), ui.Label(aside, NOTE, "highlight"))
    return ui.Column(bar, content, gap=3, align=ui.STRETCH)
