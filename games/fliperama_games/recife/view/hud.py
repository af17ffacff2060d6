"""The HUD: points, time, combo and the hint."""

from collections.abc import Callable

from fliperama import ui
from fliperama.app import Session
from fliperama.input import Input
from fliperama.ui import N_, _, icons
from fliperama_games.recife.rules.state import World
from fliperama_games.recife.view.medals import bar_to_next
from fliperama_games.recife.view.style import AHEAD, BEHIND, INK
from fliperama_models.recife.marks import star_icon

FINAL_SECONDS = 10

_CURSOR_HINT = N_("{move}: mover a mira · {catch}: capturar")


class Hud:
    """`lead` is how far the round is ahead of the record's at the same second, if there is one."""

    def __init__(
        self, session: Session[World], keys: Input, lead: Callable[[], int] | None
    ) -> None:
        self._session, self._keys, self._lead = session, keys, lead
        self.floaters = ui.Floaters(INK)
        self.stars = ui.Flyers(star_icon)
        self.screen = ui.Screen("play", self._build, menu=False, on_back=session.pause)

    def _build(self, size: ui.Size) -> ui.Widget:
        session, wide = self._session, size.width >= 700
        tally, clock = session.world.tally, session.world.clock
        digits, caption = ui.NUMBER.at(30 if wide else 23), ui.EYEBROW.at(13 if wide else 11)

        def pill(*parts: ui.Widget) -> ui.Widget:
            content = ui.Row(*parts, gap=10 if wide else 6)
            return ui.Panel(content, (20 if wide else 13, 0), ui.PILL, 0.8).sized(
                height=ui.TOUCH_SIZE + 4 * wide
            )

        self.stars.goal = score = ui.Counter(
            lambda: tally.score, digits, "highlight", pop=0.3 if wide else 0.14
        )
        time = ui.Counter(
            lambda: clock.seconds_left,
            digits,
            "accent",
            rate=1000,
            pop=lambda: 0.5 * (clock.seconds_left <= FINAL_SECONDS),
        ).sized(digits.size * 1.3)
        combo = pill(
            ui.Icon(icons.flame, 24),
            ui.Label(_("COMBO"), caption),
            ui.Counter(lambda: tally.combo, digits),
        )
        combo.when(lambda: tally.combo >= 2)
        extras = [combo, session.badge()]
        standing = self._standing(wide)
        top = ui.Row(
            pill(ui.Label(_("PONTOS"), caption), score),
            *(extras if wide else []),
            ui.Spacer(),
            session.pause_button(),
            pill(ui.Label(_("TEMPO"), caption), time),
            gap=10 if wide else 4,
        )
        bottom = ui.Column(
            *([] if wide else [ui.Wrap(*extras, gap=8), ui.Row(standing)]), self._hint(wide), gap=4
        )
        page = ui.Column(
            top,
            *([ui.Row(standing, justify=ui.START)] if wide else []),
            ui.Spacer(),
            bottom,
            gap=4,
            padding=16 if wide else 8,
            align=ui.STRETCH,
            justify=ui.START,
        )
        return ui.Box(self.floaters, page, self.stars)

    def _standing(self, wide: bool) -> ui.Widget:
        """A slim strip: the way to the next medal, and the race with the record."""
        tally, lead = self._session.world.tally, self._lead
        parts = [bar_to_next(lambda: tally.score, 22).sized(130 if wide else 100)]
        if lead:
            gap = ui.Label(
                lambda: ("−" if lead() < 0 else "+") + ui.number(abs(lead())),
                ui.NUMBER.at(15),
                lambda: BEHIND if lead() < 0 else AHEAD,
                wrap=False,
            )
            parts += [ui.Label(_("RECORDE"), ui.EYEBROW.at(10), "muted", wrap=False), gap]
        return ui.Panel(ui.Row(*parts, gap=6), (11, 0), ui.PILL, 0.7).sized(height=26)

    def _hint(self, wide: bool) -> ui.Widget:
        """The controls hint. On a phone it is one line, below the lowest creatures."""
        keys, session = self._keys, self._session
        style = ui.SMALL if wide else ui.SMALL.at(14)
        cursor = ui.Label(lambda: ui.with_keys(keys, _(_CURSOR_HINT)), style, "accent")
        lines = ui.Column(
            ui.Label(
                _("Toque ou clique nos personagens para marcar pontos"), style, "muted", wrap=False
            ),
            cursor.when(lambda: session.device in ("keyboard", "pad")),
        )
        return ui.Panel(lines, (16, 7) if wide else (10, 5), radius=18, opacity=0.75)
