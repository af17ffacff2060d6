"""The menus' backdrop: the chosen hero in a magic circle, and the horde round it."""

import math

import numpy as np

from fliperama import ui
from fliperama.mesh import faded
from fliperama_games.arcana.rules.content import REALMS as REALM_RULES
from fliperama_games.arcana.view.art import FRAMES, IDLE, INTERACT, MOVE, UNIT
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.panes import Pane
from fliperama_games.arcana.view.scenery import Scenery
from fliperama_games.arcana.view.style import HERO_COLORS, XP
from fliperama_models.arcana import REALMS

_PROWLERS = np.arange(34)
_HERO_SIZE = 1.5 * UNIT
_SIGHT = 420.0


class Camp:
    def __init__(self, field: Field, realm: str = "grove") -> None:
        self._field, self._realm = field, realm
        self._scenery = Scenery(field, realm, clearing=150)
        self._seconds = 0.0

    def draw(self, hero: str, window: ui.Size, dt: float, *, reduce_motion: bool) -> None:
        field, first, color = self._field, self._field.art.first, HERO_COLORS[hero]
        self._seconds += dt
        seconds, spin = self._seconds, 0 if reduce_motion else self._seconds
        zoom, wide = math.hypot(*window) / 2 / _SIGHT, window.width > 1.2 * window.height
        # The hero stands under the logo, clear of the buttons.
        across, down = (
            (min(window.width * 0.18, 240), window.height * 0.22)
            if wide
            else (0, -window.height * 0.04)
        )
        field.panes = [Pane(0, across / zoom, down / zoom, ui.Rect(0, 0, *window), zoom)]
        self._scenery.draw(seconds, reduce_motion=reduce_motion)

        rules = REALM_RULES[self._realm]
        kinds = np.array([first[kind] for kind in rules.creatures])
        pace = np.where(_PROWLERS % 2, 0.07, -0.05)
        turn, reach = _PROWLERS * 2.39996 + spin * pace, 175 + _PROWLERS * 7.0
        x, y = reach * np.cos(turn), reach * np.sin(turn) * 0.62
        clear = np.clip((150 - y) / 50, 0, 1)  # of the logo
        x, y, kind, clear = x[clear > 0], y[clear > 0], _PROWLERS[clear > 0], clear[clear > 0]
        stride = (seconds * 6 + kind).astype(int) % FRAMES
        field.shadow(x, y, 16 * clear)
        field.standing.add(
            kinds[kind % len(kinds)] + MOVE + stride,
            x,
            y,
            np.copysign(UNIT, -x),
            UNIT,
            opacity=clear,
        )

        field.glow(field.floor, 0, 0, 230, color, 0.5)
        field.floor.add(
            field.spell["magic_circle"], 0, 0, 130, 78, tint=color, additive=0.6, opacity=0.8
        )
        field.shadow(0, 0, 24)
        clip = INTERACT if seconds % 5 > 3.9 else IDLE
        field.standing.add(first[hero] + clip + int(seconds * 4) % FRAMES, 0, 0, _HERO_SIZE)
        turn = np.arange(3) * math.tau / 3 + spin * 1.3
        x, y = 84 * np.cos(turn), 46 * np.sin(turn)
        field.glow(field.magic, x, y + 28, 30, XP, 0.6)
        field.standing.add(field.spell["arcane_orb"], x, y, 9, lift=28)
        field.motes.update(dt)
        field.show(
            self._realm,
            faded(REALMS[self._realm].dusk, 0.85),
            window,
            dt,
            reduce_motion=reduce_motion,
        )
