"""Pieces that several screens share."""

from collections.abc import Callable

from fliperama import ui
from fliperama.app import App
from fliperama.mesh import WHITE, Color, faded, mix, rgb
from fliperama.render import Sheet
from fliperama.ui import _
from fliperama.ui import icons as shared_icons
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.sounds import EFFECTS
from fliperama_games.arcana.view.art import FRAMES, IDLE
from fliperama_games.arcana.view.style import GOLD, WOUND
from fliperama_models.arcana.icons import ICONS

Act = Callable[[], object]

NOTE = ui.SMALL.at(14)

_CAPTION = ui.BUTTON.at(13)
_LARGEST = 125.0
"""Dp to a unit of a model. Beyond it, a sprite shows its pixels."""
_SILHOUETTE = rgb(0x0A0618)


class Figure(ui.Widget):
    """One of the sheet's figures, animated. `whole` leaves room for every clip."""

    def __init__(
        self,
        sheet: Sheet,
        key: ui.Live[str],
        *,
        clip: ui.Live[int] = IDLE,
        mirrored: ui.Live[bool] = False,
        known: ui.Live[bool] = True,
        whole: bool = False,
    ) -> None:
        super().__init__()
        self._sheet, self._key, self._clip = sheet, key, clip
        self._mirrored, self._known, self._frames = mirrored, known, FRAMES * (5 if whole else 1)
        self._seconds = 0.0
        self._bounds: dict[str, tuple[float, float, float, float]] = {}

    def update(self, dt: float) -> bool:
        self._seconds += dt
        return False

    def paint(self, painter: ui.Painter) -> None:
        key, clip, known = ui.current(self._key), ui.current(self._clip), ui.current(self._known)
        if key not in self._bounds:
            self._bounds[key] = self._sheet.bounds(key, self._frames)
        left, bottom, right, top = self._bounds[key]
        scale = min(self.rect.width / (right - left), self.rect.height / (top - bottom), _LARGEST)
        across = -scale if ui.current(self._mirrored) else scale
        x, y = self.rect.centre
        if not known:
            size = min(self.rect.width, self.rect.height) * 0.9
            halo = faded(painter.theme.accent, 0.5)
            painter.box(ui.Rect.around(x, y, size, size), halo, radius=ui.PILL, softness=size * 0.4)
        picture = self._sheet.first[key] + clip + int(self._seconds * (7 if clip else 4)) % FRAMES
        x, y = x - across * (left + right) / 2, y + scale * (bottom + top) / 2
        painter.cel(self._sheet, picture, x, y, (across, scale), WHITE if known else _SILHOUETTE)


class Option(ui.Control):
    """A tile to press, which shows a tick while it is chosen."""

    radius = 16.0
    swell = 0.025

    def __init__(
        self,
        content: ui.Widget,
        on_press: Callable[[], object],
        chosen: Callable[[], bool] = bool,
        *,
        color: Color = GOLD,
        padding: ui.Padding = (8, 6),
        name: str = "",
    ) -> None:
        super().__init__(content, on_press, padding, name)
        self._chosen, self._color = chosen, color

    def paint_surface(self, painter: ui.Painter) -> None:
        theme, rect = painter.theme, self.rect
        fill = mix(theme.chip, WHITE, 0.1 * self.lit)
        if not self._chosen():
            painter.box(rect, fill, radius=self.radius, border=faded(theme.border, 0.5))
            return
        lit = faded(self._color, 0.3)
        painter.box(rect, fill, lit, radius=self.radius, border=self._color, border_width=2.5)
        badge = ui.Rect(rect.right - 17, rect.y - 2, 19, 19)
        painter.box(badge, self._color, radius=ui.PILL)
        painter.icon(shared_icons.tick, badge.inset(4), theme.on_primary)


def name_label(text: str) -> ui.Label:
    """A name under a picture."""
    return ui.Label(text, _CAPTION, break_words=False)


class Pips(ui.Widget):
    """A row of `most` pips, with `rank` of them lit."""

    def __init__(self, rank: ui.Live[int], most: int, color: Color = GOLD) -> None:
        super().__init__()
        self._rank, self._most, self._color = rank, most, color
        self.sized(most * 15 - 3, 7)

    def paint(self, painter: ui.Painter) -> None:
        for n in range(self._most):
            fill = self._color if n < ui.current(self._rank) else painter.theme.border
            painter.box(ui.Rect(self.rect.x + 15 * n, self.rect.y, 12, 7), fill, radius=3)


class KeyedBox(ui.Box):
    """A box that rebuilds its content whenever the value of `key()` changes."""

    def __init__(
        self,
        key: Callable[[], object],
        build: Callable[[], ui.Widget],
        align: tuple[float, float] | None = None,
    ) -> None:
        super().__init__(align=align)
        self._key, self._build = key, build
        self._built_for: object = self

    def update(self, dt: float) -> bool:
        if (key := self._key()) != self._built_for:
            self._built_for = key
            self.set_children([self._build()])
        return super().update(dt)


class Status:
    """The line at the foot of a page that says why something was refused."""

    def __init__(self, app: App) -> None:
        self._app, self._text = app, ""

    def refuse(self, text: str) -> None:
        self._app.mixer.play(EFFECTS["refuse"])
        self._text = text

    def clear(self) -> None:
        self._text = ""

    def label(self) -> ui.Widget:
        return ui.Label(lambda: self._text, ui.SMALL, WOUND).when(lambda: bool(self._text))


def heading(text: ui.Live[str], color: ui.Role | Color = "accent") -> ui.Label:
    return ui.Label(lambda: ui.current(text).upper(), ui.EYEBROW, color, align=ui.START)


def described(
    picture: ui.Widget, name: ui.Live[str], note: ui.Live[str], *more: ui.Widget
) -> ui.Widget:
    words = ui.Column(
        ui.Label(name, ui.BUTTON.at(16), align=ui.START),
        ui.Label(note, NOTE, "muted", align=ui.START),
        *more,
        gap=2,
        align=ui.START,
    )
    return ui.Row(picture, words.growing(), gap=10)


def purse(app: App) -> ui.Widget:
    coins = ui.Counter(lambda: app.profile.read(PROGRESS).coins, ui.NUMBER.at(20), "highlight")
    return ui.Panel(ui.Row(ui.Icon(ICONS["coin"], 24), coins, gap=6), (13, 0), ui.PILL, 0.85).sized(
        height=ui.TOUCH_SIZE
    )


def start_button(on_start: Act) -> ui.Widget:
    return ui.Button(_("Começar"), on_start, shared_icons.play, primary=True).sized(260, 52)


def page(
    app: App,
    size: ui.Size,
    title: str,
    *rows: ui.Widget,
    on_back: Callable[[], object],
    header: ui.Widget | None = None,
    footer: ui.Widget | None = None,
    action: ui.Widget | None = None,
    width: float = 960,
    tall: bool = False,
) -> ui.Widget:
    """A panel with a title bar, whose rows scroll between its header and its footer.

    `action` is a button for the end of the title bar.
    """
    tight = size.low or size.width < 600 or action is not None
    across, gap = (10, 6) if tight else (22, 10)
    bar = ui.Row(
        ui.GlassButton(_("Voltar"), on_back, shared_icons.back),
        ui.Label(title, ui.TITLE.at(24 if tight else 30), wrap=False).growing(),
        purse(app),
        *([action] if action else []),
        gap=8,
    )
    body = ui.Scroll(
        ui.Column(*rows, gap=gap, padding=(across, 5), align=ui.STRETCH, justify=ui.START)
    )
    above, below = (
        [ui.Box(part, padding=(across, 0)) for part in parts if part]
        for parts in ((bar, header), (footer,))
    )
    content = ui.Column(
        *above, body.growing(), *below, gap=gap / 2, padding=(0, gap + 2), align=ui.STRETCH
    )
    return ui.centred(
        ui.Panel(content, padding=0).sized(width, size.height if tall else None),
        padding=6 if tight else 14,
    )
