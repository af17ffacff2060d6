"""The logbook's two screens: the five best rounds, and the album of colours and backdrops."""

from collections.abc import Callable
from datetime import date

from fliperama import ui
from fliperama.app import App
from fliperama.mesh import WHITE, faded
from fliperama.ui import N_, _
from fliperama_games.recife.logbook import BACKDROP, LOGBOOK, SHELVES, Round
from fliperama_games.recife.record import RECORD
from fliperama_games.recife.rewards import Unlock
from fliperama_games.recife.rules.balance import SPECIES
from fliperama_games.recife.view.medals import held_medal, medal_tile
from fliperama_games.recife.view.style import LEGEND_ORDER, LOOKS, UNLIT, UNLOCK_NAMES
from fliperama_models.recife import marks


def unlock_icon(shelf: str, key: str) -> ui.IconArt:
    return marks.backdrop_icon(key) if shelf == BACKDROP else marks.creature_icon(shelf, key)


def _page(app: App, name: str, title: str, rows: Callable[[], list[ui.Widget]]) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        heading = ui.Label(_(title), ui.TITLE.at(26 if size.low else 32))
        back = ui.Button(_("Voltar"), app.ui.pop)
        return ui.dialog(heading, *rows(), footer=back, width=520, gap=8, padding=(14, 14))

    return ui.Screen(name, build, on_back=app.ui.pop)


def best_rounds_screen(app: App) -> ui.Screen:
    def rows() -> list[ui.Widget]:
        record = app.profile.read(RECORD)
        rounds = app.profile.read(LOGBOOK).best_rounds(record)
        empty = ui.Label(_("Suas cinco melhores rodadas aparecem aqui."), ui.PARAGRAPH, "muted")
        lines = [_round_line(place, dive) for place, dive in enumerate(rounds, 1)]
        return [*(lines or [empty]), medal_tile(record.best_score)]

    return _page(app, "best_rounds", N_("Melhores rodadas"), rows)


def _round_line(place: int, dive: Round) -> ui.Widget:
    details = []
    if dive.day:
        day = date.fromisoformat(dive.day)
        when = _("{day:02}/{month:02}/{year}").format(day=day.day, month=day.month, year=day.year)
        details = [
            _("Combo {combo}, precisão {accuracy}%").format(
                combo=dive.best_combo, accuracy=dive.accuracy
            ),
            _("{date}, mergulho do dia").format(date=when) if dive.daily else when,
        ]
    lines = (ui.Label(text, ui.SMALL.at(13), "muted", align=ui.END) for text in details)
    row = ui.Row(
        ui.Label(str(place), ui.NUMBER.at(17), "accent", wrap=False),
        ui.Icon.live(lambda: held_medal(dive.score), 34),
        ui.Label(ui.number(dive.score), ui.NUMBER.at(23), "highlight", wrap=False),
        ui.Column(*lines, align=ui.STRETCH).growing(),
        gap=7,
    )
    return ui.Tile(row, padding=(10, 6))


class _Swatch(ui.Control):
    """One colour or backdrop: lit while chosen, and until unlocked a shadow with its price."""

    radius = 14.0

    def __init__(self, app: App, shelf: str, unlock: Unlock) -> None:
        self._profile, self._shelf, self._key = app.profile, shelf, unlock.key
        held = app.profile.read(LOGBOOK).caught(shelf) >= unlock.catches
        name = _(UNLOCK_NAMES[unlock.key])
        price = ui.Label(ui.number(unlock.catches), ui.SMALL.at(13), "muted", wrap=False)
        content = ui.Column(
            ui.Icon(unlock_icon(shelf, unlock.key), 46, WHITE if held else UNLIT),
            ui.Label(name, ui.SMALL.at(13), wrap=False)
            if held
            else ui.Row(ui.Icon(marks.padlock_icon, 13), price, gap=3),
        )
        locked = _("{name}: {count} capturas").format(name=name, count=unlock.catches)
        super().__init__(content, self._choose, padding=(2, 4), name=name if held else locked)

    def _choose(self) -> None:
        shelf, key = self._shelf, self._key
        self._profile.update(LOGBOOK, lambda logbook: logbook.choosing(shelf, key))

    def paint_surface(self, painter: ui.Painter) -> None:
        super().paint_surface(painter)
        if self._profile.read(LOGBOOK).choice(self._shelf) == self._key:
            gold = painter.theme.highlight
            painter.box(
                self.rect, faded(gold, 0.2), radius=self.radius, border=gold, border_width=2
            )


def album_screen(app: App) -> ui.Screen:
    def shelf(key: str, name: str) -> ui.Widget:
        count = _("Capturas: {count}").format(
            count=ui.number(app.profile.read(LOGBOOK).caught(key))
        )
        heading = ui.Row(
            ui.Label(name, ui.BUTTON.at(16), align=ui.START).growing(),
            ui.Label(count, ui.SMALL.at(14), "accent", wrap=False),
        )
        swatches = (_Swatch(app, key, unlock).sized(60).growing() for unlock in SHELVES[key])
        return ui.Tile(
            ui.Column(heading, ui.Row(*swatches, gap=4), gap=2, align=ui.STRETCH), padding=(8, 6)
        )

    def rows() -> list[ui.Widget]:
        species = (shelf(SPECIES[each].name, _(LOOKS[each].name)) for each in LEGEND_ORDER)
        return [shelf(BACKDROP, _("Cenários")), *species]

    return _page(app, "album", N_("Álbum"), rows)
