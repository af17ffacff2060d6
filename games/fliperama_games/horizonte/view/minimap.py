"""The city from above, with north up."""

import math
from collections.abc import Callable
from typing import Any

from panda3d.core import Texture

from fliperama import ui
from fliperama.mesh import WHITE, Drawing, rgb, shapes
from fliperama.render import picture_texture
from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.rules.balance import WORKPLACES
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.view.style import INK, WORK_COLORS
from fliperama_games.horizonte.view.words import PLACES
from fliperama_models.horizonte import icons

_MIDDLE_X, _SPAN, _HEIGHT = 2, 424, 284
_PROPORTION = _HEIGHT / _SPAN
_TEXELS = 400
_SIGNS = icons.town_hall, icons.cross, icons.lorry


def _map_texture() -> Texture:
    def land(west: float, code: int) -> None:
        east = _MIDDLE_X + _SPAN / 2
        art.fill(shapes.rectangle(((west + east) / 2, 0), (east - west, _HEIGHT)), rgb(code))

    art = Drawing()
    land(_MIDDLE_X - _SPAN / 2, 0x2B9BE0)
    land(plan.SHORE, 0xF2D488)
    land(plan.PROMENADE_EDGE, 0xF2EFE6)
    land(-plan.CITY_EDGE, 0x4F8F5A)
    art.fill(shapes.stroke([point[:2] for point in plan.HILL_ROAD[::3]], 9), rgb(0x262C40))
    x, y, _z = plan.PLACES["pier"]
    art.fill(shapes.stroke([(plan.PROMENADE_EDGE, y), (x, y)], 7), rgb(0xA86B3C))
    art.fill(shapes.rectangle((0, 0), (2 * plan.CITY_EDGE,) * 2), rgb(0x262C40))
    for x in plan.BLOCKS:
        for y in plan.BLOCKS:
            green = plan.LANDMARKS.get((x, y)) in ("square", "pitch")
            art.fill(
                shapes.rectangle((x, y), (plan.BLOCK,) * 2, 4), rgb(0x8FD470 if green else 0x7F90AE)
            )
    margin = round(_TEXELS * (1 - _PROPORTION) / 2) + 2
    return picture_texture(art.rasterize(_TEXELS)[margin:-margin, 1:-1])


class Minimap(ui.Widget):
    """It marks the workplaces, the places that he has found, and where he has parked."""

    def __init__(self, world: Callable[[], World], heading: Callable[[], float]) -> None:
        super().__init__()
        self._world, self._heading = world, heading
        self._texture = _map_texture()
        self._painted: tuple[object, Any] | None = None

    def across(self, width: float) -> "Minimap":
        return self.sized(width, width * _PROPORTION)

    def marker(self, x: float, y: float, size: float) -> ui.Rect:
        (middle_x, middle_y), scale = self.rect.centre, self.rect.width / _SPAN
        return ui.Rect.around(middle_x + (x - _MIDDLE_X) * scale, middle_y - y * scale, size, size)

    def paint(self, painter: ui.Painter) -> None:
        world, unit = self._world(), self._unit()
        shows = len(world.visit.found), self.rect, painter.state()
        if self._painted and self._painted[0] == shows:
            painter.repeat(self._painted[1])
        else:
            self._painted = shows, painter.record(self._paint_places)
        for ride in world.rides:
            if not ride.at_home and ride is not world.driving:
                painter.icon(icons.key, self.marker(ride.entity.x, ride.entity.y, 16 * unit))
        arrow = self.marker(world.body.x, world.body.y, 17 * unit)
        painter.icon(icons.arrow, arrow, turn=self._heading() + math.pi)

    def _unit(self) -> float:
        return max(0.62, self.rect.width / 220)

    def _paint_places(self, painter: ui.Painter) -> None:
        unit = self._unit()
        painter.box(
            self.rect,
            radius=16 * unit,
            border=painter.theme.panel,
            border_width=3,
            picture=self._texture,
        )
        world = self._world()
        for name, (x, y, _z) in plan.PLACES.items():
            if name in world.visit.found or name == "showroom":  # the first hints send him there
                disc = self.marker(x, y, 16 * unit)
                painter.box(disc, INK, radius=ui.PILL, border=WHITE, border_width=1)
                painter.icon(PLACES[name][1], disc.inset(2 * unit))
            else:
                painter.icon(icons.place_unknown, self.marker(x, y, 13 * unit))
        for place, color, sign in zip(WORKPLACES, WORK_COLORS, _SIGNS, strict=True):
            disc = self.marker(place.x, place.y, 17 * unit)
            painter.box(disc, color, radius=ui.PILL, border=WHITE, border_width=1.2)
            painter.icon(sign, disc.inset(3 * unit))
