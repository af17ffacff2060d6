"""The city from above, with north up."""

import math
from collections.abc import Callable

from panda3d.core import Texture

from fliperama import ui
from fliperama.mesh import WHITE, Drawing, rgb, shapes
from fliperama.render import picture_texture
from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.rules.balance import WORKPLACES
from fliperama_games.horizonte.rules.state import Body
from fliperama_games.horizonte.view.style import WORK_COLORS
from fliperama_models.horizonte import icons

_MIDDLE_X, _SPAN = -26, 330
_SIGNS = icons.town_hall, icons.cross, icons.lorry


def _map_texture() -> Texture:
    def land(west: float, code: int) -> None:
        east = _MIDDLE_X + _SPAN / 2
        art.fill(shapes.rectangle(((west + east) / 2, 0), (east - west, _SPAN)), rgb(code))

    art = Drawing()
    land(_MIDDLE_X - _SPAN / 2, 0x2B9BE0)
    land(plan.SHORE, 0xF2D488)
    land(plan.PROMENADE_EDGE, 0xF2EFE6)
    land(-plan.CITY_EDGE, 0x6F9670)
    art.fill(shapes.rectangle((0, 0), (2 * plan.CITY_EDGE,) * 2), rgb(0x262C40))
    for x in plan.BLOCKS:
        for y in plan.BLOCKS:
            green = plan.LANDMARKS.get((x, y)) in ("square", "pitch")
            art.fill(
                shapes.rectangle((x, y), (plan.BLOCK,) * 2, 4), rgb(0x8FD470 if green else 0x7F90AE)
            )
    return picture_texture(art.rasterize(320)[1:-1, 1:-1])


class Minimap(ui.Widget):
    def __init__(self, body: Callable[[], Body], heading: Callable[[], float]) -> None:
        super().__init__()
        self._body, self._heading = body, heading
        self._texture = _map_texture()

    def marker(self, x: float, y: float, size: float) -> ui.Rect:
        (middle_x, middle_y), scale = self.rect.centre, self.rect.width / _SPAN
        return ui.Rect.around(middle_x + (x - _MIDDLE_X) * scale, middle_y - y * scale, size, size)

    def paint(self, painter: ui.Painter) -> None:
        unit = max(0.68, self.rect.width / 150)
        painter.box(
            self.rect,
            radius=16 * unit,
            border=painter.theme.panel,
            border_width=3,
            picture=self._texture,
        )
        for place, color, sign in zip(WORKPLACES, WORK_COLORS, _SIGNS, strict=True):
            disc = self.marker(place.x, place.y, 20 * unit)
            painter.box(disc, color, radius=ui.PILL, border=WHITE, border_width=1.2)
            painter.icon(sign, disc.inset(4 * unit))
        body = self._body()
        painter.icon(
            icons.arrow, self.marker(body.x, body.y, 17 * unit), turn=self._heading() + math.pi
        )
