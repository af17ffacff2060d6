"""What lies over a round: points, time, combo and the hint."""

from fliperama.app.session import Session
from fliperama.input.state import Input
from fliperama.ui import icons
from fliperama.ui.floaters import Floaters
from fliperama.ui.flyers import Flyers
from fliperama.ui.geometry import PILL, TOUCH_SIZE, Size
from fliperama.ui.i18n import N_, _
from fliperama.ui.key_names import with_keys
from fliperama.ui.labels import Counter, Icon, Label
from fliperama.ui.layout import START, STRETCH, Box, Column, Row, Spacer, Wrap
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Screen
from fliperama.ui.text import EYEBROW, NUMBER, SMALL
from fliperama.ui.widget import Widget
from fliperama_games.recife.rules.state import World
from fliperama_games.recife.view.style import INK
from fliperama_models.recife.marks import star_icon

FINAL_SECONDS = 10

_CURSOR_HINT = N_("{move}: mover a mira · {catch}: capturar")


class Hud:
    def __init__(self, session: Session[World], keys: Input) -> None:
        self._session, self._keys = session, keys
        self.floaters = Floaters(INK)
        self.stars = Flyers(star_icon)
        self.screen = Screen("play", self._build, menu=False, on_back=session.pause)

    def _build(self, size: Size) -> Widget:
        session, wide = self._session, size.width >= 700
        tally, clock = session.world.tally, session.world.clock
        digits, caption = NUMBER.at(30 if wide else 23), EYEBROW.at(13 if wide else 11)

        def pill(*parts: Widget) -> Widget:
            content = Row(*parts, gap=10 if wide else 6)
            return Panel(content, (20 if wide else 13, 0), PILL, 0.8).sized(
                height=TOUCH_SIZE + 4 * wide
            )

        self.stars.goal = score = Counter(
            lambda: tally.score, digits, "highlight", pop=0.3 if wide else 0.14
        )
        time = Counter(
            lambda: clock.seconds_left,
            digits,
            "accent",
            rate=1000,
            pop=lambda: 0.5 * (clock.seconds_left <= FINAL_SECONDS),
        ).sized(digits.size * 1.3)
        combo = pill(
            Icon(icons.flame, 24), Label(_("COMBO"), caption), Counter(lambda: tally.combo, digits)
        )
        combo.when(lambda: tally.combo >= 2)
        extras = [combo, session.badge()]
        top = Row(
            pill(Label(_("PONTOS"), caption), score),
            *(extras if wide else []),
            Spacer(),
            session.pause_button(),
            pill(Label(_("TEMPO"), caption), time),
            gap=10 if wide else 4,
        )
        bottom = Column(*([] if wide else [Wrap(*extras, gap=8)]), self._hint(wide), gap=4)
        page = Column(
            top, Spacer(), bottom, padding=16 if wide else 8, align=STRETCH, justify=START
        )
        return Box(self.floaters, page, self.stars)

    def _hint(self, wide: bool) -> Widget:
        """On a phone it keeps to one line, below the lowest swimmers."""
        keys, session = self._keys, self._session
        style = SMALL if wide else SMALL.at(14)
        cursor = Label(lambda: with_keys(keys, _(_CURSOR_HINT)), style, "accent")
        lines = Column(
            Label(
                _("Toque ou clique nos personagens para marcar pontos"), style, "muted", wrap=False
            ),
            cursor.when(lambda: session.device in ("keyboard", "pad")),
        )
        return Panel(lines, (16, 7) if wide else (10, 5), radius=18, opacity=0.75)
