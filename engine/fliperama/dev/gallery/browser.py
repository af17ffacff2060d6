"""The gallery's list of models and sounds: by title and group, or by search over all titles."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from fliperama.dev.gallery.libraries import GROUPS, Entry, Library
from fliperama.dev.gallery.parts import choice
from fliperama.mesh.color import faded
from fliperama.ui.controls import Control, Segment
from fliperama.ui.entry import TextEntry
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label
from fliperama.ui.layout import START, STRETCH, Box, Column, Row
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Panel
from fliperama.ui.scroll import Scroll
from fliperama.ui.text import BUTTON, EYEBROW, SMALL
from fliperama.ui.widget import Widget

_MOST_FOUND = 40


class _Line(Control):
    radius = 12.0
    swell = 0.0

    def __init__(
        self, name: str, note: str, chosen: Callable[[], bool], choose: Callable[[], None]
    ) -> None:
        label = Label(
            name,
            BUTTON.at(16),
            lambda: "highlight" if chosen() else "text",
            align=START,
            wrap=False,
        )
        aside = Label(note, SMALL.at(12), "muted", wrap=False)
        super().__init__(Row(label.growing(), aside, gap=6), choose, padding=(12, 0), name=name)
        self._chosen = chosen

    def paint_surface(self, painter: Painter) -> None:
        super().paint_surface(painter)
        if self._chosen():
            lit = painter.theme.highlight
            painter.box(self.rect, faded(lit, 0.13), radius=self.radius, border=faded(lit, 0.6))


class _Heading(Control):
    radius = 12.0
    swell = 0.0

    def __init__(self, name: str, count: int, toggle: Callable[[], None]) -> None:
        label = Label(name.upper(), EYEBROW, "accent", align=START, wrap=False)
        row = Row(label.growing(), Label(str(count), SMALL, "muted"))
        super().__init__(row, toggle, padding=(12, 0), name=name)

    def paint_surface(self, painter: Painter) -> None:
        painter.box(self.rect.inset(0, 3), painter.theme.chip, radius=self.radius)
        super().paint_surface(painter)


class Browser:
    """The gallery's list and search. `on_choice` is called whenever `entry` changes."""

    def __init__(self, libraries: Sequence[Library], on_choice: Callable[[], None]) -> None:
        self.libraries, self._on_choice = libraries, on_choice
        self.sounds = False
        self.entry = libraries[0].entries(sounds=False)[0]
        self._open: str | None = self.entry.group
        self._search = TextEntry(
            lambda: _("Buscar…"), 40, on_send=self._send, on_cancel=self._clear
        )
        self._query = ""
        self._list = Column(padding=(14, 4), align=STRETCH, justify=START)
        self._scroll = Scroll(self._list)
        self._lines: dict[Entry, Widget] = {}
        self._revealing = 0

    def update(self, *, pressed_elsewhere: bool) -> None:
        if pressed_elsewhere:
            self._search.end()
        if self._query != self._search.text:
            self._query = self._search.text
            self._scroll.scroll_by(-1e9, at_once=True)
            self.refill()
        self._revealing -= 1
        if self._revealing == 0 and (line := self._lines.get(self.entry)):  # once it is laid out
            self._scroll.reveal(line.rect)

    def choose(self, entry: Entry) -> None:
        self._search.end()
        self.entry, self._open, self._revealing = entry, entry.group, 2
        if entry not in self._lines:
            self.refill()
        self._on_choice()

    def step(self, by: int) -> None:
        if entries := self._listed():
            place = entries.index(self.entry) + by if self.entry in entries else 0
            self.choose(entries[place % len(entries)])

    def library_buttons(self) -> list[Widget]:
        def button(library: Library) -> Widget:
            return Segment(
                library.name, lambda: self.entry.library is library, partial(self._turn_to, library)
            )

        return [button(library) for library in self.libraries] if len(self.libraries) > 1 else []

    def panel(self, *first: Widget) -> Widget:
        """Build the list's panel. `first` goes above the list and scrolls with it."""
        tabs = choice({False: _("Modelos"), True: _("Sons")}, lambda: self.sounds, self._set_tab)
        head = Column(tabs, self._search, gap=8, padding=(12, 0), align=STRETCH)
        self.refill()
        if first:
            above = Column(*first, gap=8, padding=(12, 0), align=STRETCH)
            self._scroll = Scroll(
                Column(
                    above, head, self._list, gap=8, padding=(0, 10), align=STRETCH, justify=START
                )
            )
            return Panel(self._scroll, padding=(0, 2), radius=22)
        self._scroll = Scroll(self._list)
        return Panel(Column(head, self._scroll.growing(), gap=4, align=STRETCH), (0, 12), 22)

    def refill(self) -> None:
        entries, self._lines = self._listed(), {}
        rows: list[Widget] = []
        if self._query.strip():
            rows = [self._line(entry, entry.library.name) for entry in entries[:_MOST_FOUND]]
            more = _("e mais {count}").format(count=len(entries) - _MOST_FOUND)
            if not 0 < len(entries) <= _MOST_FOUND:
                rows.append(
                    Box(
                        Label(more if entries else _("Nada encontrado"), SMALL, "muted"), padding=12
                    )
                )
        else:
            for group, found in groupby(entries, lambda entry: entry.group):
                members = list(found)
                rows.append(_Heading(_(GROUPS[group]), len(members), partial(self._toggle, group)))
                rows += [self._line(entry, "") for entry in members if group == self._open]
        self._list.set_children(rows)

    def _listed(self) -> list[Entry]:
        libraries = self.libraries if self._query.strip() else [self.entry.library]
        entries = (entry for library in libraries for entry in library.entries(sounds=self.sounds))
        found = (entry for entry in entries if entry.matches(self._query))
        return sorted(found, key=lambda entry: entry.rank(self._query))

    def _line(self, entry: Entry, note: str) -> Widget:
        line = _Line(entry.name, note, lambda: self.entry == entry, partial(self.choose, entry))
        self._lines[entry] = line
        return line

    def _toggle(self, group: str) -> None:
        self._open = None if self._open == group else group
        self.refill()

    def _turn_to(self, library: Library) -> None:
        self._search.text = self._query = ""
        self._lines = {}
        self.choose(library.entries(sounds=self.sounds)[0])

    def _set_tab(self, sounds: bool) -> None:
        if sounds != self.sounds:
            self.sounds = sounds
            self._turn_to(self.entry.library)

    def _send(self, line: str) -> None:
        self._search.begin(line)
        self._query = line
        self.refill()
        if found := self._listed():
            self.choose(found[0])

    def _clear(self) -> None:
        self._search.begin("")
        self._search.end()
