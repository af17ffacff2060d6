"""A realm's patches and props, scattered over the endless floor, and its ambient particles."""

from dataclasses import dataclass

import numpy as np

from fliperama.mesh import CLEAR
from fliperama.sim import Floats, Stream
from fliperama_games.arcana.rules.content import REALMS as REALM_RULES
from fliperama_games.arcana.rules.ground import on_patches, patches_near
from fliperama_games.arcana.view.art import UNIT
from fliperama_games.arcana.view.field import Field
from fliperama_models.arcana import REALMS

_CELL, _CELLS, _OCCUPIED = 128.0, 64, 0.62
_TALLEST = 150.0
_MOTES = 46


@dataclass(frozen=True)
class _Motes:
    picture: str
    size: float
    wind: tuple[float, float]
    twinkle: float


_MOTES_BY_REALM = {
    "grove": _Motes("glow", 11, (8, 6), 1.0),
    "crypt": _Motes("snowflake", 5, (-26, -52), 0.2),
    "abyss": _Motes("glow", 9, (14, 62), 0.7),
    "swamp": _Motes("glow", 17, (-7, 13), 0.8),
    "citadel": _Motes("sparkle", 7, (0, 16), 1.0),
    "void": _Motes("sparkle", 7, (30, -9), 0.9),
}


class Scenery:
    """No prop stands within `clearing` of the origin."""

    def __init__(self, field: Field, realm: str, clearing: float = 0) -> None:
        self._clearing, self._ground = clearing, REALM_RULES[realm].ground
        self._field, self.realm, self._mote_style = field, realm, _MOTES_BY_REALM[realm]
        props = REALMS[realm].props
        draws = Stream(1, realm).uniforms(_CELLS * _CELLS * 6).reshape(_CELLS, _CELLS, 6)
        weights = np.cumsum([prop.weight for prop in props.values()])
        self._kinds = np.searchsorted(weights, draws[..., 0] * weights[-1])
        self._draws = draws
        self._pictures = np.array([field.art.first[name] for name in props])
        self._glows = np.array([prop.glow or CLEAR for prop in props.values()])
        self._cells: object = None

    def draw(self, seconds: float, *, reduce_motion: bool) -> None:
        field = self._field
        spans = []
        for pane in field.panes:
            width, height = pane.size
            left, right = pane.x - width / 2 - _CELL / 2, pane.x + width / 2 + _CELL / 2
            bottom, top = pane.y - height / 2 - _TALLEST, pane.y + height / 2 + _CELL / 2
            spans.append([int(edge // _CELL) for edge in (left, right, bottom, top)])
        if spans != self._cells:
            self._cells = spans
            self._scatter(spans)
        x, y, picture, scale, radius = self._props
        field.shadow(x, y, radius)
        lit_x, lit_y, color = self._lit
        flicker = 0.34 + 0.06 * np.sin(2.1 * seconds + lit_x)
        field.glow(field.floor, lit_x, lit_y, 74, color, flicker)
        field.standing.add(picture, x, y, scale, abs(scale))
        if not reduce_motion:
            self._drift(seconds)

    def draw_patches(self, spin: float) -> None:
        field = self._field
        middles = [(pane.x, pane.y) for pane in field.panes]
        x, y, radius, phase = patches_near(self._ground, middles, max(field.panes[0].size) / 2)
        seen = field.sees(x, y, float(radius.max()))
        turn = {"wells": spin * 0.8 + phase[seen], "briars": 6 * phase[seen]}.get(self._ground, 0)
        field.patches.add(
            field.spell[self._ground], x[seen], y[seen], radius[seen] * 1.05, roll=turn
        )

    def _scatter(self, spans: list[list[int]]) -> None:
        cells = {
            (column, row)
            for left, right, bottom, top in spans
            for column in range(left, right + 1)
            for row in range(bottom, top + 1)
        }
        column, row = np.array(sorted(cells)).T
        here = self._draws[column % _CELLS, row % _CELLS, 1] < _OCCUPIED
        here &= np.hypot(column + 0.5, row + 0.5) * _CELL > self._clearing
        column, row = column[here], row[here]
        draws, kind = (table[column % _CELLS, row % _CELLS] for table in (self._draws, self._kinds))
        x, y = (column + 0.1 + 0.8 * draws[:, 2]) * _CELL, (row + 0.1 + 0.8 * draws[:, 3]) * _CELL
        scale = UNIT * (0.85 + 0.3 * draws[:, 4]) * np.where(draws[:, 5] < 0.5, -1, 1)
        clear = ~on_patches(self._ground, x, y)
        x, y, scale, kind = x[clear], y[clear], scale[clear], kind[clear]
        picture = self._pictures[kind]
        radius = self._field.art.sheet.boxes[picture, 2] * abs(scale) * 0.4
        self._props = x, y, picture, scale, radius
        lit = self._glows[kind, 3] > 0
        self._lit: tuple[Floats, Floats, Floats] = x[lit], y[lit] + 8, self._glows[kind[lit]]

    def _drift(self, seconds: float) -> None:
        field, style = self._field, self._mote_style
        across, up, pace, phase = self._draws[0, :_MOTES, :4].T
        sway = np.sin(seconds * (0.6 + pace) + phase * 40)
        for n, pane in enumerate(field.panes):
            width, height = pane.size
            x = across * width + seconds * style.wind[0] * (0.6 + pace) + 16 * sway
            y = up * height + seconds * style.wind[1] * (0.6 + pace)
            x = pane.x + (x - pane.x) % width - width / 2
            y = pane.y + (y - pane.y) % height - height / 2
            opacity = 0.75 - style.twinkle * 0.35 * (1 + sway)
            for other in field.panes[:n]:  # skip the motes that an overlapping pane has drawn
                opacity *= (abs(x - other.x) > width / 2) | (abs(y - other.y) > height / 2)
            field.magic.add(
                field.spell[style.picture],
                x,
                y,
                style.size * (0.6 + 0.6 * pace),
                tint=REALMS[self.realm].mote,
                opacity=opacity,
                additive=0.8,
            )
