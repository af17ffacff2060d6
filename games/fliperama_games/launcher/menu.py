"""The home screen: a card a title, settings and quit."""

from collections.abc import Callable, Sequence

from fliperama.app.app import App
from fliperama.app.menus import settings_button
from fliperama.app.title import Poster, Title
from fliperama.ui import icons
from fliperama.ui.controls import Card, GlassButton
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Icon, Label, Picture
from fliperama.ui.layout import START, STRETCH, Box, Column, Row, Spacer, Wrap, centred
from fliperama.ui.painter import Painter
from fliperama.ui.scroll import Scroll
from fliperama.ui.text import BUTTON, SMALL, TITLE
from fliperama.ui.widget import Widget
from fliperama_games.launcher.logo import Logo
from fliperama_games.launcher.posters import LivePoster
from fliperama_games.launcher.sounds import COIN

_GAP = 14
_NARROWEST_CARD, _WIDEST_CARD = 180, 330
_TWO_ROWS = 700
"""The height that they take."""


class _PlayTag(Row):
    """Looks like a button, but the whole card is one."""

    def __init__(self) -> None:
        label = Label(_("Jogar"), BUTTON, "on_primary", wrap=False)
        super().__init__(Icon(icons.play, 14, "on_primary"), label, gap=7, padding=(18, 9))

    def paint(self, painter: Painter) -> None:
        painter.primary_button(self.rect)
        super().paint(painter)


def home_page(
    app: App, size: Size, posters: Sequence[LivePoster], play: Callable[[Title], None]
) -> Widget:
    """The cards hang from the top, and leave the bottom of the window to the hall."""
    roomy, room = size.width >= 900 and size.height >= 560, size.width - 2 * _GAP
    across, gap = int((room + _GAP) // (_NARROWEST_CARD + _GAP)), _GAP
    if across < len(posters) and size.height < _TWO_ROWS and size.width >= 600:
        across, gap = len(posters), 6  # every title stays in sight, on a slimmer card
    listed = size.width < 480
    width = room if listed else min(_WIDEST_CARD, (room + gap) / min(across, len(posters)) - gap)
    cards = [_card(app, poster, play, width, sideways=listed) for poster in posters]
    leave = GlassButton(_("Sair"), app.leave, icons.power, labeled=roomy)
    settings = settings_button(app, labeled=roomy)
    header = Box(
        centred(Logo(74 if roomy else min(44, size.width / 10))),
        Row(leave, Spacer(), settings, align=START),
        padding=(_GAP, _GAP if roomy else 8),
    )
    shelf = Wrap(*cards, gap=gap, padding=(_GAP, 10), align=STRETCH)
    return Column(header, Scroll(Column(shelf, justify=START)).growing(), align=STRETCH)


def _card(
    app: App, poster: LivePoster, play: Callable[[Title], None], width: float, *, sideways: bool
) -> Widget:
    title, large = poster.title, width > 280 and not sideways
    slim = width < _NARROWEST_CARD
    record = title.record(app.profile)
    best = Label(
        record or _("Ainda sem recorde"),
        SMALL.at(12 if slim else 14),
        "highlight" if record else "muted",
        align=START,
    )
    status = Row(
        Icon(icons.trophy, 15 if slim else 19),
        best.growing(),
        *[_PlayTag()] * large,
        gap=4 if slim else 6,
        padding=(0, 2),
    )
    words = Column(
        Label(title.name, TITLE.at(25 if large else 16 if slim else 19), align=START, wrap=slim),
        Box(
            Label(
                _(title.tagline),
                SMALL.at(15 if large else 12 if slim else 13),
                "muted",
                align=START,
            ),
            align=(START, START),
        ).growing(),
        status,
        gap=3,
        padding=(8 if large else 4, 2),
        align=STRETCH,
    ).growing()
    picture = Picture(lambda: poster.texture, Poster.ASPECT, radius=18)
    if sideways:
        content: Widget = Row(picture.sized(width * 0.44), words, gap=6)
    else:
        content = Column(picture, words, gap=6, align=STRETCH)
    card = poster.card = Card(content, lambda: play(title), padding=7 if slim else 9).sized(width)
    card.sound = COIN
    return card
