"""The short scenes that stop a solo run: a chest that opens, and an evolution's reveal."""

import math
from collections.abc import Callable
from functools import partial

from fliperama import ui
from fliperama.audio import Mixer
from fliperama.mesh import WHITE, faded
from fliperama.render import Sheet
from fliperama.ui import _, icons
from fliperama_games.arcana.rules.content import POWERS
from fliperama_games.arcana.sounds import EFFECTS
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.art import FRAMES
from fliperama_games.arcana.view.key_rest import KeyRest
from fliperama_games.arcana.view.names import option_name, power_icon, requirement
from fliperama_games.arcana.view.screens.parts import NOTE, heading, name_label
from fliperama_games.arcana.view.style import GOLD, INK
from fliperama_models.arcana.icons import ICONS

_DIM = 1.55
"""Darker than a menu, since its words have no panel."""
_RATTLE, _LID, _EACH_PRIZE = 0.35, 0.25, 0.3
_FUSED, _REVEAL_SECONDS = 0.45, 3.2


class Ceremony:
    """A screen with a clock of its own. It is `over` at its end, or once it is skipped."""

    def __init__(
        self,
        name: str,
        length: float,
        content: Callable[["Ceremony", ui.Size], ui.Widget],
        rest: KeyRest,
    ) -> None:
        self.seconds, self._length, self._content = 0.0, length, content
        self.screen = ui.Screen(name, self._build, dim=_DIM, grace=0.25, on_keys=rest.guard)

    @property
    def over(self) -> bool:
        return self.seconds >= self._length

    def _skip(self) -> None:
        self.seconds = self._length

    def _build(self, size: ui.Size) -> ui.Widget:
        skip = ui.Button(_("Continuar"), self._skip, icons.forward)
        rows = ui.Column(self._content(self, size), skip, gap=6 if size.low else 18)
        return ui.centred(rows.sized(640), padding=8)


class _Appearing(ui.Box):
    """Content that pops in at a moment of the ceremony, and keeps its room until then."""

    def __init__(
        self,
        ceremony: Ceremony,
        at: float,
        content: ui.Widget,
        on_appear: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(content)
        self._ceremony, self._at, self._on_appear = ceremony, at, on_appear

    def update(self, dt: float) -> bool:
        if self._on_appear and self._ceremony.seconds >= self._at:
            self._on_appear()
            self._on_appear = None
        return super().update(dt)

    def paint(self, painter: ui.Painter) -> None:
        if (age := self._ceremony.seconds - self._at) > 0:
            scale = 1 if painter.reduce_motion else 0.3 + 0.7 * ui.overshoot(age * 4)
            with painter.transformed(self.rect.centre, scale=scale, opacity=min(1, age * 8)):
                super().paint(painter)


class _Stage(ui.Widget):
    """A picture that is painted anew for each moment of the ceremony."""

    def __init__(
        self, ceremony: Ceremony, side: float, draw: Callable[[ui.Painter, ui.Rect, float], None]
    ) -> None:
        super().__init__()
        self._ceremony, self._draw = ceremony, draw
        self.sized(side, side)

    def paint(self, painter: ui.Painter) -> None:
        self._draw(painter, self.rect, self._ceremony.seconds)


def _shine(sheet: Sheet, painter: ui.Painter, rect: ui.Rect, age: float) -> None:
    """Rays, and a ring of sparks that flies out, `age` seconds after the moment."""
    if age <= 0:
        return
    (x, y), grown = rect.centre, ui.ease_out(min(1.0, age * 2.5))
    painter.box(rect, faded(GOLD, 0.35 * grown), radius=ui.PILL, softness=rect.width * 0.7)
    reach = rect.width * 1.35 * grown
    painter.cel(sheet, sheet.first["spell.rays"], x, y, (reach, reach), faded(GOLD, 0.8))
    for n in range(0 if painter.reduce_motion else 18):
        life, turn = (age * 0.7 + n * 0.37) % 1, n * 2.39996
        away, size = rect.width * (0.3 + 0.9 * life) * grown, 20 * (1 - life)
        place = x + away * math.cos(turn), y + away * math.sin(turn) * 0.7
        painter.cel(sheet, sheet.first["spell.sparkle"], *place, (size, size), WHITE)
    painter.end_layer()


def chest_ceremony(sheet: Sheet, mixer: Mixer, powers: tuple[str, ...], rest: KeyRest) -> Ceremony:
    opened = _RATTLE + _LID

    def draw(painter: ui.Painter, rect: ui.Rect, seconds: float) -> None:
        _shine(sheet, painter, rect, seconds - _RATTLE)
        frame = max(0, min(FRAMES - 1, math.ceil((seconds - _RATTLE) / _LID * (FRAMES - 1))))
        shake = 0 if frame or painter.reduce_motion else 5 * math.sin(seconds * 60)
        x, y, scale = rect.centre[0] + shake, rect.y + rect.height * 0.8, rect.width * 0.92
        painter.cel(sheet, sheet.first["opening_chest"] + frame, x, y, (scale, scale), WHITE)

    def content(ceremony: Ceremony, size: ui.Size) -> ui.Widget:
        small = size.low or size.width < 600

        def prize(n: int, icon: ui.IconArt, name: str) -> ui.Widget:
            face = ui.Column(ui.Icon(icon, 36 if small else 64), name_label(name), justify=ui.START)
            tile = ui.Panel(face, 4 if small else 8, 16).sized(100 if small else 116)
            chime = partial(mixer.play, EFFECTS["choose"], pitch=2 ** (n / 6))
            return _Appearing(ceremony, opened + n * _EACH_PRIZE, tile, chime)

        prizes = [(power_icon(key), f"+1 {option_name(key)}") for key in powers]
        prizes.append((ICONS["unknown"], _("À sua escolha")))
        title = _("Baú de {ranks} graus!").format(ranks=len(prizes)) if powers else _("Um baú!")
        words = ui.Label(title, ui.TITLE.at(24 if small else 44), GOLD, outline=INK)
        return ui.Column(
            _Stage(ceremony, 100 if size.low else 170 if small else 260, draw),
            _Appearing(ceremony, _RATTLE, words),
            ui.Wrap(*(prize(n, *each) for n, each in enumerate(prizes)), gap=8, align=ui.STRETCH),
            gap=6 if small else 14,
        )

    length = opened + _EACH_PRIZE * len(powers) + (1.7 if powers else 0.7)
    return Ceremony("chest", length, content, rest)


def evolution_ceremony(sheet: Sheet, key: str, rest: KeyRest) -> Ceremony:
    def draw(painter: ui.Painter, rect: ui.Rect, seconds: float) -> None:
        (x, y), age = rect.centre, seconds - _FUSED
        _shine(sheet, painter, rect, age)
        if age > 0:
            side = rect.width * (1 if painter.reduce_motion else 0.5 + 0.5 * ui.overshoot(age * 3))
            painter.icon(power_icon(key), ui.Rect.around(x, y, side, side))
            return
        share = 0 if painter.reduce_motion else seconds / _FUSED
        apart, side = rect.width * 0.7 * (1 - share * share), rect.width * 0.6
        for sign, need in zip((-1, 1), POWERS[key].needs, strict=True):
            painter.icon(power_icon(need), ui.Rect.around(x + sign * apart, y, side, side))

    def content(ceremony: Ceremony, size: ui.Size) -> ui.Widget:
        small = size.low or size.width < 600
        words = ui.Column(
            heading(_("Evolução"), GOLD),
            ui.Label(option_name(key), ui.TITLE.at(28 if small else 52), GOLD, outline=INK),
            ui.Label(explanations.power(key), ui.PARAGRAPH.at(16 if small else 20), outline=INK),
            ui.Label(requirement(key), NOTE, "muted"),
            gap=2 if small else 6,
        )
        stage = _Stage(ceremony, 110 if size.low else 150 if small else 190, draw)
        return ui.Column(stage, _Appearing(ceremony, _FUSED, words), gap=8 if small else 24)

    return Ceremony("evolution", _REVEAL_SECONDS, content, rest)
