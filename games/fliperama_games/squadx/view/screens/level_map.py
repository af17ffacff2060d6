"""The campaign's map: a world at a time, its ten levels along a winding road."""

from collections.abc import Callable
from dataclasses import dataclass

from fliperama import ui
from fliperama.app import App
from fliperama.mesh import WHITE, faded, mix, rgb
from fliperama.ui import _
from fliperama.ui import icons as shared_icons
from fliperama_games.squadx.campaign import CAMPAIGN, Campaign
from fliperama_games.squadx.rules.balance import LEVELS_A_WORLD
from fliperama_games.squadx.rules.content import WORLDS
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.view.screens.parts import UNLIT, camp_page
from fliperama_games.squadx.view.style import BOSSES, INK, WORLD_NAMES
from fliperama_models.squadx import icons

_WON, _LOCKED = (rgb(0x5CB8FF), rgb(0x2468DB)), (rgb(0x34426F), rgb(0x27335C))
_BOSS = rgb(0xFF6B6B), rgb(0xB81F45)
_A_ROW = LEVELS_A_WORLD // 2


@dataclass
class MapPage:
    """The index of the world that the map shows. The camp behind the menus follows it."""

    world: int

    def turn(self, by: int) -> None:
        self.world = (self.world + by) % len(WORLDS)


class _Stop(ui.Control):
    """One level, with its stars."""

    swell = 0.1

    def __init__(
        self,
        level: Callable[[], Level],
        campaign: Callable[[], Campaign],
        choose: Callable[[Level], None],
        side: float,
    ) -> None:
        super().__init__(
            ui.Widget().sized(side, side), lambda: choose(level()) if self.open else None
        )
        self._level, self._campaign = level, campaign

    @property
    def open(self) -> bool:
        return self._level().number <= self._campaign().next_level

    def paint_surface(self, painter: ui.Painter) -> None:
        level, rect = self._level(), self.rect
        stars, (x, y), side = self._campaign().stars(level.number), rect.centre, rect.width
        top, bottom = _LOCKED if not self.open else _WON if stars else painter.theme.primary
        if level.boss and stars:
            top, bottom = _BOSS
        if self.open and not stars:
            painter.box(rect, faded(top, 0.6), radius=ui.PILL, softness=26)
        painter.box(rect.moved(0, 4), mix(bottom, INK, 0.55), radius=ui.PILL)
        painter.box(
            rect,
            top,
            bottom,
            radius=ui.PILL,
            border=faded(WHITE, 0.15 + 0.3 * self.open),
            border_width=2,
        )
        text = ui.NUMBER.at(side * 0.42).layout(str(level.number))
        if level.boss:
            painter.icon(
                BOSSES[level.boss].icon,
                rect.inset(3).moved(0, -2),
                WHITE if self.open else rgb(0x8890B8),
            )
        else:
            ink = WHITE if stars else painter.theme.on_primary if self.open else rgb(0x7686BA)
            painter.text(text, x - text.width / 2, y - text.height / 2, ink)
        if not self.open:
            painter.icon(
                icons.padlock,
                ui.Rect.around(x + side * 0.34, y + side * 0.34, 18, 18),
                rgb(0xAAB4DC),
            )
        for n in range(3 if stars else 0):
            place = ui.Rect.around(
                x + (n - 1) * side * 0.32, rect.bottom - 3 * (n != 1), side * 0.38, side * 0.38
            )
            painter.icon(icons.gold_star, place, WHITE if n < stars else UNLIT)

    def accessible_text(self) -> str:
        text = _("Fase {level}") if self.open else _("Fase {level}, trancada")
        return text.format(level=self._level().number)


class _Road(ui.Column):
    """The stops run to the right, and wind back along the second row."""

    def __init__(self, stops: list[_Stop], gap: float) -> None:
        def row(part: list[_Stop]) -> ui.Row:
            spaced = [widget for stop in part for widget in (ui.Spacer(), stop)]
            return ui.Row(*spaced[1:])

        super().__init__(
            row(stops[:_A_ROW]),
            row(stops[: _A_ROW - 1 : -1]),
            gap=gap,
            padding=(2, 6),
            align=ui.STRETCH,
        )
        self._stops = stops

    def paint(self, painter: ui.Painter) -> None:
        for before, stop in zip(self._stops, self._stops[1:], strict=False):
            (x0, y0), (x1, y1) = before.rect.centre, stop.rect.centre
            link = ui.Rect.around(
                (x0 + x1) / 2, (y0 + y1) / 2, abs(x1 - x0) + 10, abs(y1 - y0) + 10
            )
            painter.box(link, painter.theme.highlight if stop.open else _LOCKED[1], radius=ui.PILL)
        super().paint(painter)


def map_screen(
    app: App, map_page: MapPage, *, on_level: Callable[[Level], None], on_shop: Callable[[], None]
) -> ui.Screen:
    def campaign() -> Campaign:
        return app.profile.read(CAMPAIGN)

    def stop(slot: int, side: float) -> _Stop:
        return _Stop(
            lambda: Level(map_page.world * LEVELS_A_WORLD + slot + 1), campaign, on_level, side
        )

    def build(size: ui.Size) -> ui.Widget:
        roomy, low = size.width >= 900 and not size.low, size.low
        name = ui.Column(
            ui.Label(
                lambda: _("MUNDO {number} DE {total}").format(
                    number=map_page.world + 1, total=len(WORLDS)
                ),
                ui.EYEBROW,
                "accent",
            ),
            ui.Label(
                lambda: _(WORLD_NAMES[WORLDS[map_page.world]]),
                ui.TITLE.at(42 if roomy else 28),
                wrap=False,
            ),
        )
        heading = ui.Row(
            ui.GlassButton(_("Mundo anterior"), lambda: map_page.turn(-1), shared_icons.back),
            name.growing(),
            ui.GlassButton(_("Próximo mundo"), lambda: map_page.turn(1), shared_icons.forward),
        )
        road = _Road(
            [stop(slot, 68 if roomy else 52) for slot in range(LEVELS_A_WORLD)], 34 if roomy else 18
        )
        done = ui.Label(_("Campanha concluída! Faltou alguma estrela?"), ui.SMALL, "highlight")
        upcoming = Level(campaign().next_level)
        play = ui.Button(
            _("Jogar fase {level}").format(level=upcoming.number),
            lambda: on_level(upcoming),
            primary=True,
        )
        footer = ui.Row(ui.Button(_("Loja"), on_shop, icons.cart), play.growing(), gap=10)
        rows = heading, road, done.when(lambda: campaign().finished and not low)
        return camp_page(app, size, *rows, footer=footer, on_back=app.leave, titled=True)

    return ui.Screen("map", build, on_back=app.leave)
