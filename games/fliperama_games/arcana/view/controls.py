"""Turns keys, a pad or a finger into one seat's commands."""

import math
from dataclasses import dataclass

from fliperama import ui
from fliperama.input import KEYBOARD, Action, Input, Latch, actions
from fliperama.ui import N_
from fliperama_games.arcana.keys import BANISH, CHOICES, DASH, PINGS, REROLL, SKIP, SPECIAL
from fliperama_games.arcana.rules.commands import (
    Banish,
    CastSpecial,
    Choose,
    Command,
    Dash,
    Move,
    Ping,
    Reroll,
    Skip,
)
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view.key_rest import KeyRest
from fliperama_games.arcana.view.panes import Pane

STICK_TRAVEL = 52.0
_DRAG_STARTS_AFTER = 8.0

MENU = Action("menu", ("escape",), ("back",))


@dataclass(frozen=True)
class Legend:
    """What the hints call each control."""

    move: str
    special: str
    dash: str
    choices: tuple[str, str, str]
    reroll: str
    skip: str
    banish: str
    pings: str


@dataclass(frozen=True)
class Scheme:
    source: int | None
    """None hears the keyboard, every pad and the pointer."""
    fixed_legend: Legend | None = None
    """For keys that cannot be rebound."""
    move: tuple[Action, ...] = actions.RIGHT, actions.LEFT, actions.UP, actions.DOWN
    special: Action = SPECIAL
    dash: Action = DASH
    reroll: Action = REROLL
    skip: Action = SKIP
    banish: Action = BANISH
    choices: tuple[Action, ...] = tuple(CHOICES)
    pings: tuple[Action, ...] = tuple(PINGS)

    def legend(self, keys: Input) -> Legend:
        if self.fixed_legend:
            return self.fixed_legend
        pad = self.source or keys.device == "pad"
        special, dash, reroll, skip, banish, first, second, third, *pings = (
            ui.action_name(keys, action, pad=pad)
            for action in (SPECIAL, DASH, REROLL, SKIP, BANISH, *CHOICES, *PINGS)
        )
        usual = pad and all(keys.bound.get(ping, ping).pad == ping.pad for ping in PINGS)
        signals = N_("Analógico direito") if usual else " ".join(pings)
        move = ui.with_keys(keys, "{move}", pad)
        return Legend(move, special, dash, (first, second, third), reroll, skip, banish, signals)


def _on_keys(bound: tuple[Action, ...], *keys: str) -> tuple[Action, ...]:
    return tuple(Action(action.name, (key,)) for action, key in zip(bound, keys, strict=True))


ANY = Scheme(None)
# Two players on one keyboard have fixed keys, or one could rebind the other's.
LEFT_HAND = Scheme(
    KEYBOARD,
    Legend("WASD", N_("Espaço"), N_("Shift esq."), ("1", "2", "3"), "R", "F", "G", "Q E X C"),
    _on_keys(ANY.move, *"daws"),
    Action("special", ("space",)),
    Action("dash", ("lshift",)),
    Action("reroll", ("r",)),
    Action("skip", ("f",)),
    Action("banish", ("g",)),
    _on_keys(ANY.choices, *"123"),
    _on_keys(ANY.pings, *"qexc"),
)
RIGHT_HAND = Scheme(
    KEYBOARD,
    Legend(N_("Setas"), "Enter", N_("Shift dir."), ("8", "9", "0"), "U", "I", "O", "J K L M"),
    _on_keys(ANY.move, "arrow_right", "arrow_left", "arrow_up", "arrow_down"),
    Action("special", ("enter",)),
    Action("dash", ("rshift",)),
    Action("reroll", ("u",)),
    Action("skip", ("i",)),
    Action("banish", ("o",)),
    _on_keys(ANY.choices, *"890"),
    _on_keys(ANY.pings, *"jklm"),
)


def pad_scheme(source: int) -> Scheme:
    return Scheme(source)


@dataclass
class Thumb:
    """A virtual stick that appears where a pointer is pressed, in dp."""

    pointer: int
    base: tuple[float, float]
    tip: tuple[float, float]
    dragged: bool = False


class Controls:
    def __init__(self, seat: int, scheme: Scheme = ANY) -> None:
        self.seat, self.scheme = seat, scheme
        self.thumb: Thumb | None = None
        self.walked = False
        self.rest = KeyRest()
        self.sees_cards = True
        """Whether an offer, if there is one, is on screen and ready to be answered."""
        self._banishing_from: tuple[str, ...] = ()
        self._last_sent = Move(seat, 0, 0)
        self._move = Latch(self._last_sent)
        self._waiting: list[Command] = []

    def legend(self, keys: Input) -> Legend:
        return self.scheme.legend(keys)

    def send(self, command: Command) -> None:
        self._waiting.append(command)

    def read(self, keys: Input, world: World, pane: Pane, density: float) -> None:
        """Turn this frame's input into commands."""
        scheme, hero = self.scheme, world.heroes.get(self.seat)
        if hero is None:
            return
        right, left, up, down = (keys.strength(action, scheme.source) for action in scheme.move)
        tilt = self._tilt(keys, world, pane, density) if scheme.source is None else (0.0, 0.0)
        move = Move.toward(self.seat, right - left + tilt[0], up - down + tilt[1])
        self._move.hold(move)
        self.walked |= bool(move.x or move.y)
        if keys.pressed(scheme.special, scheme.source) and not world.frozen:
            self.send(CastSpecial(self.seat))
        if keys.pressed(scheme.dash, scheme.source) and not world.frozen:
            self.send(Dash(self.seat))
        if hero.offer:
            self._read_choice(keys, hero)
        for action in scheme.pings if world.coop else ():
            if keys.pressed(action, scheme.source):
                self.ping(action.name, hero)

    def ping(self, kind: str, hero: Hero) -> None:
        ahead = 220 * (kind == "look")
        x, y = hero.x + hero.body.facing_x * ahead, hero.y + hero.body.facing_y * ahead
        self.send(Ping(self.seat, kind, round(x), round(y)))

    def release(self) -> None:
        self.thumb = None
        self._move.release()

    def commands(self, world: World) -> list[Command]:
        move = self._move.take()
        moves = [move] if move != self._last_sent else []
        waiting, self._waiting = self._waiting, []
        self._last_sent = move
        return [*moves, *waiting]

    def banishing(self, hero: Hero) -> bool:
        """Whether the next card that is picked will be banished."""
        return bool(hero.offer and hero.banishments) and hero.offer == self._banishing_from

    def toggle_banishing(self, hero: Hero) -> None:
        if hero.banishments and not hero.choosing_relic:
            self._banishing_from = () if self.banishing(hero) else hero.offer

    def pick(self, hero: Hero, option: str) -> None:
        self.send((Banish if self.banishing(hero) else Choose)(self.seat, option))
        self._banishing_from = ()

    def _read_choice(self, keys: Input, hero: Hero) -> None:
        def meant(action: Action) -> bool:
            pressed = keys.pressed(action, self.scheme.source)
            return pressed and self.rest.press(action) and self.sees_cards

        for action, option in zip(self.scheme.choices, hero.offer, strict=False):
            if meant(action):
                self.pick(hero, option)
        if meant(self.scheme.reroll):
            self.send(Reroll(self.seat))
        if meant(self.scheme.skip):
            self.send(Skip(self.seat))
        if meant(self.scheme.banish):
            self.toggle_banishing(hero)

    def _tilt(self, keys: Input, world: World, pane: Pane, density: float) -> tuple[float, float]:
        for event in keys.pointer_events:
            place, thumb = (event.x / density, event.y / density), self.thumb
            if event.phase == "down":
                self.thumb = thumb or Thumb(event.pointer, place, place)
            elif thumb and thumb.pointer == event.pointer:
                thumb.tip = place
                thumb.dragged |= math.dist(thumb.base, place) > _DRAG_STARTS_AFTER
                if event.phase == "up" and not thumb.dragged and world.coop:
                    self.send(Ping(self.seat, "look", *map(round, pane.in_world(*place))))
        if self.thumb and self.thumb.pointer not in keys.pointers_down:
            self.thumb = None
        if not (thumb := self.thumb) or not thumb.dragged:
            return 0.0, 0.0
        # The base trails the finger, so that turning round never takes a long swipe.
        across, down = thumb.tip[0] - thumb.base[0], thumb.tip[1] - thumb.base[1]
        kept = STICK_TRAVEL / max(STICK_TRAVEL, math.hypot(across, down))
        thumb.base = thumb.tip[0] - across * kept, thumb.tip[1] - down * kept
        return across / (0.7 * STICK_TRAVEL), -down / (0.7 * STICK_TRAVEL)
