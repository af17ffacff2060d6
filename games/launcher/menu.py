"""The home screen: a card a title, settings and quit."""

from collections.abc import Callable, Sequence

from engine.app.app import App
from engine.app.menus import open_settings
from engine.app.title import POSTER_ASPECT, Title
from engine.ui import icons
from engine.ui.controls import Card, GlassButton, paint_primary
from engine.ui.geometry import Size
from engine.ui.i18n import _
from engine.ui.labels import Icon, Label, Picture
from engine.ui.layout import START, STRETCH, Column, Row, Wrap, centred
from engine.ui.painter import Painter
from engine.ui.scroll import Scroll
from engine.ui.text import BUTTON, SMALL, TITLE
from engine.ui.widget import Widget
from games.launcher.logo import Logo
from games.launcher.posters import LivePoster
from games.launcher.sounds import COIN

_GAP = 16
_NARROWEST_CARD, _WIDEST_CARD = 228, 420


class _PlayTag(Row):
    """Looks like a button, but the whole card is one."""

    def __init__(self) -> None:
        label = Label(_("Jogar"), BUTTON, "on_primary", wrap=False)
        super().__init__(Icon(icons.play, 14, "on_primary"), label, gap=7, padding=(18, 9))

    def paint(self, painter: Painter) -> None:
        paint_primary(painter, self.rect)
        super().paint(painter)


def home_page(
    app: App, size: Size, posters: Sequence[LivePoster], play: Callable[[Title], None]
) -> Widget:
    low = size.height < 560
    room = size.width - 2 * _GAP
    across = max(1, min(len(posters), int((room + _GAP) // (_NARROWEST_CARD + _GAP))))
    width = min(room, 560) if low else min(_WIDEST_CARD, (room + _GAP) / across - _GAP)
    cards = [_card(app, poster, play, width, sideways=low) for poster in posters]
    buttons = Row(
        GlassButton(_("Configurações"), lambda: open_settings(app), icons.gear, labelled=True),
        GlassButton(_("Sair"), app.leave, icons.power, labelled=True),
        gap=12,
    )
    page = Column(
        Logo(40 if low else min(84, size.width / 7.4)),
        Wrap(*cards, gap=_GAP, align=STRETCH),
        buttons,
        gap=12 if low else 24,
        padding=(_GAP, 12),
    )
    return Scroll(centred(page))


def _card(
    app: App,
    poster: LivePoster,
    play: Callable[[Title], None],
    width: float,
    *,
    sideways: bool,
) -> Widget:
    title = poster.title
    record = title.record(app.profile)
    status = Row(
        Icon(icons.trophy, 22),
        Label(
            record or _("Ainda sem recorde"), SMALL, "highlight" if record else "muted", align=START
        ).growing(),
        _PlayTag(),
        gap=8,
        padding=(0, 4),
    )
    words = Column(
        Label(title.name, TITLE.at(28 if width > 300 else 21), align=START, wrap=False),
        Label(
            _(title.tagline), SMALL.at(16 if width > 300 else 14), "muted", align=START
        ).growing(),
        status,
        gap=4,
        padding=(10, 4),
        align=STRETCH,
    ).growing()
    picture = Picture(lambda: poster.texture, POSTER_ASPECT, radius=18)
    if sideways:
        content: Widget = Row(picture.sized(width * 0.42), words, gap=6)
    else:
        content = Column(picture, words, gap=8, align=STRETCH)
    card = poster.card = Card(content, lambda: play(title), padding=10).sized(width)
    card.sound = COIN
    return card
