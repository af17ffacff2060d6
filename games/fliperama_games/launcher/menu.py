"""The home screen: a card for each title, settings and quit."""

from collections.abc import Callable, Sequence

from fliperama import ui
from fliperama.app import App, Poster, Title, settings_button
from fliperama.ui import _, icons
from fliperama_games.launcher.logo import Logo
from fliperama_games.launcher.posters import LivePoster
from fliperama_games.launcher.sounds import COIN

_GAP = 14
_NARROWEST_CARD, _WIDEST_CARD = 180, 330
_TWO_ROWS = 700
"""The height that they take."""


class _PlayTag(ui.Row):
    """A label that looks like a button. The real button is the whole card."""

    def __init__(self) -> None:
        label = ui.Label(_("Jogar"), ui.BUTTON, "on_primary", wrap=False)
        super().__init__(ui.Icon(icons.play, 14, "on_primary"), label, gap=7, padding=(18, 9))

    def paint(self, painter: ui.Painter) -> None:
        painter.primary_button(self.rect)
        super().paint(painter)


def home_page(
    app: App, size: ui.Size, posters: Sequence[LivePoster], play: Callable[[Title], None]
) -> ui.Widget:
    """The cards hang from the top, and leave the bottom of the window to the hall."""
    roomy, room = size.width >= 900 and size.height >= 560, size.width - 2 * _GAP
    across, gap = int((room + _GAP) // (_NARROWEST_CARD + _GAP)), _GAP
    if across < len(posters) and size.height < _TWO_ROWS and size.width >= 600:
        across, gap = len(posters), 6  # every title stays in sight, on a slimmer card
    listed = size.width < 480
    width = room if listed else min(_WIDEST_CARD, (room + gap) / min(across, len(posters)) - gap)
    cards = [_card(app, poster, play, width, sideways=listed) for poster in posters]
    leave = ui.GlassButton(_("Sair"), app.leave, icons.power, labeled=roomy)
    settings = settings_button(app, labeled=roomy)
    header = ui.Box(
        ui.centred(Logo(74 if roomy else min(44, size.width / 10))),
        ui.Row(leave, ui.Spacer(), settings, align=ui.START),
        padding=(_GAP, _GAP if roomy else 8),
    )
    shelf = ui.Wrap(*cards, gap=gap, padding=(_GAP, 10), align=ui.STRETCH)
    return ui.Column(
        header, ui.Scroll(ui.Column(shelf, justify=ui.START)).growing(), align=ui.STRETCH
    )


def _card(
    app: App, poster: LivePoster, play: Callable[[Title], None], width: float, *, sideways: bool
) -> ui.Widget:
    title, large = poster.title, width > 280 and not sideways
    slim = width < _NARROWEST_CARD
    record = title.record(app.profile)
    best = ui.Label(
        record or _("Ainda sem recorde"),
        ui.SMALL.at(12 if slim else 14),
        "highlight" if record else "muted",
        align=ui.START,
    )
    status = ui.Row(
        ui.Icon(icons.trophy, 15 if slim else 19),
        best.growing(),
        *[_PlayTag()] * large,
        gap=4 if slim else 6,
        padding=(0, 2),
    )
    words = ui.Column(
        ui.Label(
            title.name, ui.TITLE.at(25 if large else 16 if slim else 19), align=ui.START, wrap=slim
        ),
        ui.Box(
            ui.Label(
                _(title.tagline),
                ui.SMALL.at(15 if large else 12 if slim else 13),
                "muted",
                align=ui.START,
            ),
            align=(ui.START, ui.START),
        ).growing(),
        status,
        gap=3,
        padding=(8 if large else 4, 2),
        align=ui.STRETCH,
    ).growing()
    picture = ui.Picture(lambda: poster.texture, Poster.ASPECT, radius=18)
    if sideways:
        content: ui.Widget = ui.Row(picture.sized(width * 0.44), words, gap=6)
    else:
        content = ui.Column(picture, words, gap=6, align=ui.STRETCH)
    card = poster.card = ui.Card(content, lambda: play(title), padding=7 if slim else 9).sized(
        width
    )
    card.sound = COIN
    return card
